"""Finding a table: by its id, by a reference in a row, or by any words of its path."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from oracle import folders
from oracle.problems import Problem, Refusal
from oracle.tables.model import COMMON, GENRES, Label, Row, Table, id_of
from oracle.tables.shelf import Shelf
from oracle.text import did_you_mean, slug, words

MOST_CHOICES = 12


class Library:
    """Every shelf in search order. The first table with an id hides those below it."""

    def __init__(self, paths: Sequence[Path] = (), beside: Path | None = None, genre: str = ""):
        for path in paths:
            if not path.exists():
                raise Refusal(f"There is no {path}. Give --tables a table file or a folder.")
        self.genre = genre
        self.from_journal: list[Table] = []
        self.previewed: dict[str, Table] = {}  # of a file being looked at, ahead of every shelf
        self._paths, self._beside = paths, beside
        self._shelves: list[Shelf] = []
        self._by_name: dict[str, list[str]] = {}

    @property
    def shelves(self) -> list[Shelf]:
        if not self._shelves:
            built_in = folders.built_in_tables()
            self._shelves = [Shelf(path) for path in self._paths]
            if self._beside:
                self._shelves.append(Shelf(self._beside, loose=True))
                if (self._beside / "tables").resolve() != built_in.resolve():
                    self._shelves.append(Shelf(self._beside / "tables"))
            self._shelves += [Shelf(folders.user_tables()), Shelf(built_in)]
        return self._shelves

    def refresh(self) -> None:
        """Look at the files again on the next roll, in case they were edited."""
        self._by_name.clear()
        for shelf in self._shelves:
            shelf.refresh()

    def new_problems(self) -> list[Problem]:
        """What was wrong with the files read since this was last asked."""
        return [problem for shelf in self._shelves for problem in shelf.new_problems()]

    def _with_id(self, table_id: str) -> Iterator[Table]:
        first, _, rest = table_id.partition("/")
        if first == COMMON:
            ids = [rest]
        elif first in GENRES:
            ids = [table_id, rest]
        else:
            ids = [f"{self.genre}/{table_id}", table_id] if self.genre else [table_id]
        yield from (table for table in self.from_journal if table.id == table_id)
        yield from filter(None, map(self.previewed.get, ids))
        for shelf in self.shelves:
            yield from filter(None, map(shelf.find, ids))

    def find(self, table_id: str) -> Table | None:
        """The genre's table with this id, or else the common one."""
        return next(self._with_id(table_id), None)

    def get(self, table_id: str) -> Table:
        if table := self.find(table_id):
            return table
        raise Refusal(f'There is no table "{table_id}". See them all with: oracle tables list')

    def resolve(self, reference: str, origin: Table) -> Table | None:
        """What <reference> means in a row: the nearest table of that name to the row's own."""
        steps = [slug(step) for step in reference.split("/")]
        folder = origin.id.split("/")
        outermost = 0 if steps[0] in (*GENRES, COMMON) else len(folder)
        for depth in range(outermost, -1, -1):
            table_id = "/".join(folder[:depth] + steps)
            if table := self.find(table_id):
                return table
        return self._elsewhere(steps)

    def _elsewhere(self, steps: list[str]) -> Table | None:
        """Other tools link by a note's or table's name, wherever it is kept."""
        if not self._by_name:
            for label in self._unsorted_labels():
                for name in {label.id.rpartition("/")[2], slug(label.name)}:
                    self._by_name.setdefault(name, []).append(label.id)
        named = self._by_name.get(steps[-1], [])
        found = [table_id for table_id in named if table_id.endswith("/" + "/".join(steps))]
        if len(steps) == 1:
            found = found or named
        return self.find(found[0]) if len(found) == 1 or (found and len(steps) > 1) else None

    def deck(self, table: Table) -> list[tuple[Table, Row]]:
        """A table's own rows and those it includes, each with the table that it belongs to."""
        tables = [table]
        for owner in tables:
            for reference in owner.include:
                included = self.resolve(reference, owner)
                if included is owner:  # it extends the table that it replaces
                    included = next((t for t in self._with_id(reference) if t is not owner), None)
                if not included:
                    raise Refusal(
                        f'"{owner.id}" includes "{reference}", and there is no such table. '
                        f"Correct it in {owner.path}."
                    )
                if not any(included is seen for seen in tables):
                    tables.append(included)
        return [(owner, row) for owner in tables for row in owner.rows if row.low is not None]

    def labels(self) -> list[Label]:
        """Every table there is, in any genre, without reading rows where that can be helped."""
        return sorted(self._unsorted_labels())

    def _unsorted_labels(self) -> list[Label]:
        at_hand = (*self.from_journal, *self.previewed.values())
        labels = {table.id: Label(table.id, table.name, table.dice) for table in at_hand}
        for shelf in self.shelves:
            for label in shelf.labels():
                labels.setdefault(label.id, label)
        return list(labels.values())

    def labels_in_genre(self) -> list[Label]:
        """The tables of this genre, with the common ones that it falls back on."""
        labels = self.labels()
        hidden = {label.id.removeprefix(f"{self.genre}/") for label in labels if self._own(label)}
        return [
            label
            for label in labels
            if self._own(label) or not (label.id in hidden or _genre_of(label))
        ]

    def _own(self, label: Label) -> bool:
        return bool(self.genre) and _genre_of(label) == self.genre

    def matching(self, query: str, among: Sequence[Label] = ()) -> list[Label]:
        """Tables whose path or name holds a word beginning with each word of the query."""
        typed = words(query)

        def fits(label: Label) -> bool:
            path = f"{label.id} {label.name}"
            if path.isascii() and not all(
                start in path.lower().replace("'", "") for start in typed
            ):
                return False  # most are ruled out without being split into words
            known = words(path)
            return all(any(word.startswith(start) for word in known) for start in typed)

        if among:
            return [*filter(fits, among)]
        return [*filter(fits, self.labels_in_genre())] or [*filter(fits, self.labels())]

    def search(self, query: str) -> Table:
        """The one table that a player means, or a refusal that lists the choices."""
        query = query.rpartition("oracle_rollable:")[2]  # how Datasworn begins an id
        if table := self.find(id_of(query)):
            return table
        typed, matches = words(query), self.matching(query)
        narrower = (
            [m for m in matches if words(m.name) == typed],
            [m for m in matches if words(m.id)[-len(typed) :] == typed],
            [m for m in matches if words(m.id)[-1:] == typed[-1:] or words(m.name) == typed[-1:]],
            [m for m in matches if set(typed) <= set(words(f"{m.id} {m.name}"))],
        )
        best = next(filter(None, narrower), matches)
        if len(best) == 1:
            return self.get(best[0].id)
        if not best:
            hint = did_you_mean(query, (label.id for label in self.labels_in_genre()))
            raise Refusal(f'No table matches "{query}".{hint} See them all: oracle tables list')
        choices = [f"  {label.id}" for label in best[:MOST_CHOICES]]
        if len(best) > MOST_CHOICES:
            choices.append(f"  and {len(best) - MOST_CHOICES} more")
        raise Refusal("\n".join([f'Several tables match "{query}". Add a word:', *choices]))


def _genre_of(label: Label) -> str:
    first, slash, _ = label.id.partition("/")
    return first if slash and first in GENRES else ""
