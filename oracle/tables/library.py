"""Finding a table by its id, or by a reference in a row."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from oracle import folders
from oracle.problems import Problem, Refusal
from oracle.tables.dealing import Group, groups_of
from oracle.tables.genres import Genres
from oracle.tables.model import COMMON, Label, Row, Table, id_of
from oracle.tables.shelf import Shelf
from oracle.text import slug

VOCABULARY = "words"  # the folder of words that the program listens for, which nobody rolls


class Library:
    """Every shelf in search order. The first table with an id hides those below it."""

    def __init__(self, paths: Sequence[Path] = (), beside: Path | None = None, genre: str = ""):
        for path in paths:
            if not path.exists():
                raise Refusal(f"There is no {path}. Give --tables a table file or a folder.")
        self.from_journal: list[Table] = []
        self.previewed: dict[str, Table] = {}  # of a file being looked at, ahead of every shelf
        self._paths, self._beside = paths, beside
        self._shelves: list[Shelf] = []
        self._by_name: dict[str, list[str]] = {}
        self._groups: dict[tuple[str, str], tuple[Table, list[Group]]] = {}
        self.genres = Genres(lambda: self.shelves)
        self.genre = self.genres.get(genre) if genre else ""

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

    @property
    def shelves_of_this_game(self) -> list[Shelf]:
        """All but the user's library and the built-in one."""
        return self.shelves[:-2]

    def refresh(self) -> None:
        """Look at the files again on the next roll, in case they were edited."""
        self._by_name.clear()
        self.genres.refresh()
        for shelf in self._shelves:
            shelf.refresh()

    def new_problems(self) -> list[Problem]:
        """What was wrong with the files read since this was last asked."""
        of_tables = [problem for shelf in self._shelves for problem in shelf.new_problems()]
        return [*self.genres.new_problems(), *of_tables]

    def genre_of(self, table_id: str) -> str:
        """The genre whose folder holds a table, or nothing for a common one."""
        first, slash, _ = table_id.partition("/")
        return first if slash and (first == self.genre or self.genres.is_declared(first)) else ""

    def without_genre(self, table_id: str) -> str:
        return table_id.removeprefix(f"{self.genre_of(table_id)}/")

    def _with_id(self, table_id: str) -> Iterator[Table]:
        first, _, rest = table_id.partition("/")
        if first == COMMON:
            ids = [rest]
        elif self.genre_of(table_id):
            ids = [*(f"{genre}/{rest}" for genre in self.genres.lineage(first)), rest]
        else:
            ids = [*(f"{genre}/{table_id}" for genre in self.genres.lineage(self.genre)), table_id]
        yield from (table for table in self.from_journal if table.id == table_id)
        yield from filter(None, map(self.previewed.get, ids))
        for shelf in self.shelves:
            yield from filter(None, map(shelf.find, ids))

    def find(self, table_id: str) -> Table | None:
        """The genre's table with this id, else an inherited one, else the common one."""
        return next(self._with_id(table_id), None)

    def get(self, table_id: str) -> Table:
        if table := self.find(table_id):
            return table
        raise Refusal(f'There is no table "{table_id}". See them all with: oracle tables list')

    def resolve(self, reference: str, origin: Table) -> Table | None:
        """What <reference> means in a row: the nearest table of that name to the row's own."""
        steps = [slug(step) for step in reference.split("/")]
        folder = origin.id.split("/")
        if self.genre_of(origin.id) in self.genres.lineage(self.genre):
            folder[0] = self.genre  # an inherited row draws on the tables of the genre in play
        outermost = 0 if steps[0] == COMMON or self.genre_of("/".join(steps)) else len(folder)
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
        found = [*filter(self.is_players, found)] or found
        return self.find(found[0]) if len(found) == 1 or (found and len(steps) > 1) else None

    def deck(self, table: Table) -> list[tuple[Table, Row]]:
        """A table's own rows and those it includes, each with the table that it belongs to."""
        tables = self.with_included(table)
        return [(owner, row) for owner in tables for row in owner.rows if row.low is not None]

    def rows_of(self, table_id: str) -> list[Row]:
        """For reading a table as data. A missing one or a bad include must not stop a roll."""
        if not (table := self.find(table_id)):
            return []
        try:
            return [row for _, row in self.deck(table)]
        except Refusal:  # `tables check` reports it
            return list(table.rows)

    def with_included(self, *first: Table) -> list[Table]:
        """These tables and all that they include, each once."""
        tables = list({id(table): table for table in first}.values())
        for owner in tables:
            for reference in owner.include:
                if not (included := self._included(reference, owner)):
                    raise Refusal(
                        f'"{owner.id}" includes "{reference}", and there is no such table. '
                        f"Correct it in {owner.path}."
                    )
                if not any(included is seen for seen in tables):
                    tables.append(included)
        return tables

    def _included(self, reference: str, owner: Table) -> Table | None:
        """A table that includes its own id extends the one that it hides."""
        genre = self.genre_of(owner.id)
        own_id = owner.id.removeprefix(f"{genre}/")
        found = self.resolve(reference, owner)
        if found is not owner and id_of(reference) != own_id:
            return found
        in_order = list(self._with_id(owner.id if genre else own_id))
        after = next((at + 1 for at, table in enumerate(in_order) if table is owner), 0)
        return next((t for t in in_order[after:] if (t.id, t.path) != (owner.id, owner.path)), None)

    def groups(self, table: Table) -> list[Group]:
        """A table's rows by their needs, sorted out once for as long as its file is unchanged."""
        key = table.id, table.path
        if key not in self._groups or self._groups[key][0] is not table:
            self._groups[key] = table, groups_of(table)
        return self._groups[key][1]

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
        """The tables of this genre, with the inherited and common ones that it falls back on."""
        by_genre: dict[str, list[Label]] = {}
        for label in self._unsorted_labels():
            by_genre.setdefault(self.genre_of(label.id), []).append(label)
        nearest: dict[str, Label] = {}
        for genre in (*self.genres.lineage(self.genre), ""):
            for label in by_genre.get(genre, ()):
                nearest.setdefault(label.id.removeprefix(f"{genre}/"), label)
        return sorted(label for label in nearest.values() if not self.is_vocabulary(label.id))

    def is_vocabulary(self, table_id: str) -> bool:
        in_words = self.without_genre(table_id).startswith(f"{VOCABULARY}/")
        return in_words and not self.is_players(table_id)

    def is_players(self, table_id: str) -> bool:
        """Whether no built-in table has this id."""
        return not self.shelves[-1].holds(table_id)
