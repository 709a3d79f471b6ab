"""Datasworn packages, versions 0.0.10 to 0.2: Ironsworn, Starforged and their kin."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from oracle.tables import template
from oracle.tables.model import COLUMN_MARK, Reading, Table, name_from
from oracle.tables.readers.core import drafts, fields, keys
from oracle.tables.readers.core.drafts import Draft
from oracle.tables.readers.core.fields import Fields
from oracle.tables.readers.core.file import TableFile
from oracle.tables.readers.core.odds import DraftRow, Numbers
from oracle.tables.readers.markup.plain import datasworn_id, plain, words
from oracle.text import capitalised, slug

NAME = "Datasworn"
_TEXTS = ("text", "text2", "text3")
_PLACEHOLDER = re.compile(r"\{\{(\w{1,20})[:>]([^{}]{1,300})\}\}")
_STRUCTURE = ("contents", "collections", "options", "table")


def recognises(file: TableFile) -> bool:
    return any(_is_table(found) for _, found in file.objects)


def read(file: TableFile) -> list[Table]:
    tables = [(place, table) for place, table in file.objects if _is_table(table)]
    return drafts.tables(_drafts(file.objects[0][1], tables, file.reading), file.reading)


def _is_table(table: Fields) -> bool:
    return "oracle_type" in table and isinstance(table.get("rows"), list)


def _drafts(
    package: Fields, tables: Sequence[tuple[tuple[str, ...], Fields]], reading: Reading
) -> list[Draft]:
    name = "" if _is_table(package) else fields.text(package.get("_id"))
    paths = [
        datasworn_id(fields.text(table.get("_id")))
        or datasworn_id("/".join([name, *(step for step in place if step not in _STRUCTURE)]))
        for place, table in tables
    ]
    columns = {path: _columns(table) for path, (_, table) in zip(paths, tables, strict=True)}
    # A file that is named after its package need not say so twice in every id.
    own_name = reading.file_id.rpartition("/")[2] + "/"
    return [
        Draft(
            fields.text(table.get("name")) or _long_name(path),
            [_row(fields.mapping(row), path, columns, reading) for row in table["rows"]],
            keys.notation(fields.text(table.get("dice"))) or "1d100",
            numbers=Numbers.RANGES,
            columns=columns[path],
            id=path.removeprefix(own_name),
            description=words(fields.text(table.get("summary"))),
            source=_source(fields.mapping(table.get("_source")) or package),
            licence=fields.text(
                fields.mapping(table.get("_source")).get("license") or package.get("license")
            ),
        )
        for path, (_, table) in zip(paths, tables, strict=True)
    ]


def _long_name(path: str) -> str:
    """A truth's table has no name of its own: `truths/exodus/1` is "Exodus 1"."""
    return capitalised(" ".join(path.split("/")[-2:]).replace("-", " "))


def _source(credit: Fields) -> str:
    authors = [fields.mapping(author).get("name") for author in fields.items(credit.get("authors"))]
    details = [credit.get("title"), *authors, credit.get("url")]
    return ", ".join(filter(None, map(fields.text, details)))


def _columns(table: Fields) -> tuple[str, ...]:
    labels = fields.mapping(table.get("column_labels"))
    rows = [fields.mapping(row) for row in table["rows"]]
    width = max((n for n, key in enumerate(_TEXTS, 1) if any(r.get(key) for r in rows)), default=1)
    return tuple(fields.text(labels.get(key)) or key for key in _TEXTS[:width] if width > 1)


def _row(row: Fields, path: str, columns: dict[str, tuple[str, ...]], reading: Reading) -> DraftRow:
    bounds = fields.mapping(row.get("roll")) or row
    templates = fields.mapping(row.get("template"))
    cells = [
        _filled(fields.text(templates.get(key)) or fields.text(row.get(key)), columns)
        for key in _TEXTS
    ]
    if not templates:
        cells[0] = _with_rolls(row, path, reading) or cells[0]
    while cells and not cells[-1]:
        cells.pop()
    key = fields.key([bounds.get("min"), bounds.get("max")])
    return DraftRow(key, COLUMN_MARK.join(cells).strip())


def _filled(text: str, columns: dict[str, tuple[str, ...]]) -> str:
    """Text in which each {{text>id}} is rolled. Any other placeholder is just named."""

    def as_link(found: re.Match[str]) -> str:
        path = _moved(datasworn_id(found[2]), columns)
        words = name_from(path)
        if found[1] not in _TEXTS or not path:
            return words
        label = "".join(columns.get(path, ())[_TEXTS.index(found[1]) :][:1])
        return f"[{words}](roll:{path}{'.' + slug(label) if slug(label) else ''})"

    def linker(words: str, address: str) -> str | None:
        return template.reference(address[5:], words) if address.startswith("roll:") else None

    return plain(_PLACEHOLDER.sub(as_link, text), markdown=True, linker=linker)


def _moved(path: str, known: Collection[str]) -> str:
    """Starforged 0.0.10 asks for `factions/legacy`, and keeps it at `factions/name/legacy`."""
    if path in known:
        return path
    folder, _, name = path.rpartition("/")
    below = [k for k in known if k.startswith(f"{folder}/") and k.endswith(f"/{name}")]
    return below[0] if len(below) == 1 else path


def _with_rolls(row: Fields, path: str, reading: Reading) -> str:
    """The row with the further rolls that it makes. Those not marked `auto` are the player's."""
    rolls: Counter[str] = Counter()
    modifiers = {}
    for roll in map(fields.mapping, fields.items(row.get("oracle_rolls"))):
        if fields.is_set(roll.get("auto")):
            target = datasworn_id(fields.text(roll.get("oracle"))) or path
            rolls[target] += fields.number(roll.get("number_of_rolls")) or 1
            repeats = roll.get("duplicates") in ("keep", "make_it_worse")
            modifiers[target] = f".{template.ANY}" if repeats else ""
            if die := fields.text(roll.get("dice")):
                reading.note(0, f"{path} asks for {die} on {target}, which keeps its own die")
    if not rolls:
        return ""

    def reference(target: str, words: str) -> str:
        name = template.AGAIN if target == path else target
        return template.reference(name + modifiers[target], words, rolls.pop(target))

    def linker(words: str, address: str) -> str | None:
        return reference(datasworn_id(address), words) if datasworn_id(address) in rolls else None

    text = plain(fields.text(row.get("text")), markdown=True, linker=linker)
    if list(rolls) == [path] and drafts.rolling_again(text) != text:
        return reference(path, text)
    further = [reference(t, "roll again" if t == path else _long_name(t)) for t in list(rolls)]
    return f"{text} ({'; '.join(further)})" if further else text
