"""One folder or file of tables. A file is read only when one of its tables is wanted."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from oracle.problems import Problem
from oracle.tables import readers
from oracle.tables.model import COMMON, Table
from oracle.text import slug


class Label(NamedTuple):
    id: str
    name: str
    dice: str


class Shelf:
    """A table's id begins with its file's path, so an id says which few files could hold it."""

    def __init__(self, root: Path, *, loose: bool = False) -> None:
        self.root = root
        self._loose = loose  # a folder of other things, where only YAML at the top is a table
        self._listings: dict[Path, dict[str, list[os.DirEntry[str]]]] = {}
        self._files: dict[Path, tuple[tuple[int, int], dict[str, Table]]] = {}
        self._problems: list[Problem] = []

    def refresh(self) -> None:
        self._listings.clear()

    def new_problems(self) -> list[Problem]:
        problems, self._problems = self._problems, []
        return problems

    def find(self, table_id: str) -> Table | None:
        for path, file_id in self._files_for(table_id):
            if table := self._tables(path, file_id).get(table_id):
                return table
        return None

    def labels(self) -> list[Label]:
        return [
            Label(table.id, table.name, table.dice)
            for path, file_id in self.files()
            for table in self._tables(path, file_id).values()
        ]

    def files(self) -> Iterator[tuple[Path, str]]:
        """Every file that may hold tables, with the id that its tables' ids begin with."""
        return self._files_for(None)

    def _files_for(self, table_id: str | None) -> Iterator[tuple[Path, str]]:
        if self.root.is_file():
            yield self.root, file_id_of(self.root.stem)
            return
        folders: list[tuple[Path, list[str]]] = [(self.root, [])]
        seen = set()  # a link can lead back to a folder above it
        steps = table_id.split("/") if table_id is not None else None
        for folder, above in folders:
            if (real := os.path.realpath(folder)) in seen:
                continue
            seen.add(real)
            listing = self._listing(folder)
            names = listing if steps is None else [*steps[len(above) : len(above) + 1], COMMON]
            for name in names:
                for entry in listing.get(name, ()):
                    if not entry.is_dir():
                        yield Path(entry.path), "/".join([*above, name])
                    else:
                        below = above if name == COMMON and not above else [*above, name]
                        folders.append((Path(entry.path), below))

    def _listing(self, folder: Path) -> dict[str, list[os.DirEntry[str]]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except OSError:
                entries = []
            suffixes = readers.YAML_SUFFIXES if self._loose else readers.SUFFIXES
            for entry in entries:
                stem, _, suffix = entry.name.rpartition(".")
                if entry.name.startswith("."):
                    continue
                if entry.is_dir() and not self._loose:
                    listing.setdefault(file_id_of(entry.name), []).append(entry)
                elif entry.is_file() and suffix.lower() in suffixes and stem.lower() != "readme":
                    listing.setdefault(file_id_of(stem), []).append(entry)
        return self._listings[folder]

    def _tables(self, path: Path, file_id: str) -> dict[str, Table]:
        try:
            stat = path.stat()
        except OSError:
            return {}
        stamp = stat.st_mtime_ns, stat.st_size
        if path not in self._files or self._files[path][0] != stamp:
            reading = readers.read_file(path, file_id)
            self._problems += [problem for problem in reading.problems if problem.error]
            self._files[path] = stamp, {table.id: table for table in reading.tables}
        return self._files[path][1]


def file_id_of(stem: str) -> str:
    return slug(stem) or "table"
