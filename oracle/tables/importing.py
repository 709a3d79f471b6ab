"""Files that a player names: reading them, and adding them to the user's library."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from oracle import folders
from oracle.problems import Refusal
from oracle.tables import readers
from oracle.tables.model import GENRES, Hints, Reading, id_of
from oracle.tables.shelf import Shelf, file_id_of
from oracle.text import slug

PASTE = "-"


def readings(source: str, hints: Hints, name: str = "") -> Iterator[Reading]:
    """Of a file, of a paste, or of each file in a folder that has anything to do with tables."""
    path, name = Path(source), id_of(name)
    if path.is_dir():
        prefix = f"{name}/" if name else ""
        for file, file_id in Shelf(path).files():
            shown = path / Path(file).relative_to(path.absolute())
            reading = readers.read_file(shown, prefix + file_id, hints)
            if reading.tables or reading.errors:
                yield reading
        return
    if source == PASTE:
        reading = _pasted(hints, name)
    else:
        reading = readers.read_file(path, name or file_id_of(path.stem), hints)
    if not reading.tables and not reading.errors:
        remedy = "Give a list, numbered rows or a sheet. If each line is a row, add --format text."
        reading.fail(0, "no table was found in it", remedy)
    yield reading


def _pasted(hints: Hints, name: str) -> Reading:
    data = sys.stdin.buffer.read(readers.LARGEST_FILE + 1)
    reading = readers.read_bytes(data, name or "pasted", name or "pasted", hints)
    title = slug(reading.tables[0].name[:60]) if len(reading.tables) == 1 else ""
    return _moved(reading, title) if title and not name else reading


def in_genre(reading: Reading, genre: str) -> Reading:
    if not genre or reading.file_id.partition("/")[0] in GENRES:
        return reading
    return _moved(reading, f"{genre}/{reading.file_id}")


def apart(found: Sequence[Reading]) -> Iterator[Reading]:
    """Files that differ only in their suffix would get one name, so later ones keep theirs."""
    taken = set()
    for reading in found:
        while reading.tables and reading.file_id in taken:
            reading = _moved(
                reading, f"{reading.file_id}-{slug(PurePath(reading.path).suffix) or 2}"
            )
        taken.add(reading.file_id if reading.tables else "")
        yield reading


def _moved(reading: Reading, file_id: str) -> Reading:
    tables = [replace(t, id=file_id + t.id.removeprefix(reading.file_id)) for t in reading.tables]
    return replace(reading, file_id=file_id, tables=tables)


def add(
    reading: Reading, shelf: Shelf, *, force: bool, source: str = "", licence: str = ""
) -> Path:
    """Save a file's tables on the user's shelf as our YAML, and say where."""
    from oracle.tables.writing import as_yaml

    steps = reading.file_id.split("/")
    if any(slug(folders.safe_name(step)) != step for step in steps):
        raise Refusal(f"The name of {reading.path} is too long. Give it another with --name.")
    target = shelf.root.joinpath(*map(folders.safe_name, steps[:-1]))
    target /= f"{folders.safe_name(steps[-1])}.yaml"
    holders = [Path(table.path) for new in reading.tables if (table := shelf.find(new.id))]
    if not force and (clash := target if target.exists() else next(iter(holders), None)):
        raise Refusal(
            f'{reading.path} was not added, because "{reading.file_id}" is already in {clash}. '
            "Replace it with --force, or choose another name with --name."
        )
    if other := next((holder for holder in holders if holder != target), None):
        raise Refusal(f"{other} would hide these tables. Remove it, or choose another --name.")
    tables = [
        replace(
            table,
            source=source or table.source or PurePath(reading.path).name,
            licence=licence or table.licence,
        )
        for table in reading.tables
    ]
    folders.write_whole(target, as_yaml(tables, reading.file_id).encode())
    return target
