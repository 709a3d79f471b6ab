"""Rolling on a table, and on every table that its row refers to."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager

from oracle import dice
from oracle.dice.chance import Chance
from oracle.problems import Refusal
from oracle.tables import needs, template, throwing
from oracle.tables.dealing import Card, Dealer, RowTest
from oracle.tables.deck import Deck
from oracle.tables.inflection import with_articles
from oracle.tables.library import Library
from oracle.tables.model import COLUMN_MARK, Row, Table
from oracle.tables.results import Judge, Scope
from oracle.tables.results import Result as Result
from oracle.tables.template import AGAIN, Alternatives, InlineDice, Reference, Template
from oracle.text import capitalised

REFERENCE_COST = 10  # even one that comes to nothing counts, or loops could run free


def _any_row(row: Row) -> bool:
    return True


class _NothingFits(Exception):
    """A table has no row for the situation, so the row that referred to it cannot be used."""


class Roller:
    """Rolls tables, dealing plain lists without repeats.

    `history` maps each card ("table/id 12") dealt before to when it was last dealt. `slots` gives
    the words for <@npc> and its like, and `facts` the terms that hold. A row that fails `allowed`
    is never given, at any depth. Each result takes its names from one of the `cultures`.
    """

    def __init__(
        self, library: Library, chance: Chance, history: Mapping[str, int] | None = None
    ) -> None:
        self.library = library
        self.chance = chance.behind_screen()
        self.slots: Mapping[str, str] = {}
        self.facts: Set[str] = frozenset()
        self.cultures: Sequence[str] = ()  # one that is listed twice is twice as likely
        self.allowed: RowTest = _any_row
        self._dealer = Dealer(self.chance, history or {})
        self.dealt = self._dealer.dealt

    def text(self, table_id: str, facts: Collection[str] = ()) -> str:
        return self.roll(self.library.get(table_id), facts=facts).text

    def roll(
        self,
        table: Table,
        total: int | None = None,
        wanted: RowTest | None = None,
        *,
        facts: Collection[str] = (),
        lead: str = "",
        judge: Judge | None = None,
    ) -> Result:
        """One result: the row for `total` if that is given, else the best that there is.

        `facts` hold for this roll only. If no row fits and is `wanted`, another is given.
        A generator's `lead` part keeps close to what is known, and settles what it leaves unsaid.
        With a `judge`, each of its parts is the best of a few.
        """
        for insisting in (False, True):
            scope = Scope(frozenset({*self.facts, *facts}), insisting=insisting, lead=lead)
            scope.judge = judge
            with self._attempt(scope):
                return _finished(self._table(table, scope, 0, total, wanted or _any_row), scope)
        raise Refusal(
            f'"{table.id}" has no row that this game allows. See what is kept out with /avoid, '
            f"or add rows in {table.path}."
        )

    def deal(
        self,
        *table_ids: str,
        wanted: RowTest | None = None,
        facts: Collection[str] = (),
        strict: Collection[str] = (),
        only_fresh: bool = False,
    ) -> Result | None:
        """One row from these tables as a single deck, or nothing if none fits and is `wanted`.

        An id that names no table is passed over. `strict` families get no leniency.
        """
        tables = [table for table in map(self.library.find, table_ids) if table]
        scope = Scope(frozenset({*self.facts, *facts}), strict, only_fresh=only_fresh)
        scope.known = scope.known.union(*(table.facts for table in tables))
        with self._attempt(scope):
            return _finished(self._deal(tables, scope, 0, wanted or _any_row), scope)
        return None

    def put_back(self, keeping: int) -> None:
        """Return all but the first rows that were dealt, as nobody saw the others."""
        self._dealer.put_back(keeping)

    @contextmanager
    def _attempt(self, scope: Scope) -> Iterator[None]:
        """If nothing fits in this block, it leaves no trace and the code after it runs."""
        dealt, known, learned = len(self.dealt), scope.known, scope.learned
        names, shared = dict(scope.names), dict(scope.shared)
        try:
            yield
        except _NothingFits:
            self._dealer.put_back(dealt)
            scope.known, scope.learned, scope.names, scope.shared = known, learned, names, shared

    def _table(
        self,
        table: Table,
        scope: Scope,
        depth: int,
        total: int | None = None,
        wanted: RowTest = _any_row,
    ) -> Result:
        if depth > template.DEEPEST:
            raise template.too_deep(table.id)
        scope.known = scope.known.union(table.facts)
        if table.parts:
            return self._generate(table, scope, depth)
        if total is not None:
            return self._expand(table, self._rows_at(table, total, scope), total, scope, depth)
        if table.dealt:
            return self._deal([table], scope, depth, wanted)
        return self._throw(table, scope, depth, wanted)

    def _rows_at(self, table: Table, total: int, scope: Scope) -> list[Row]:
        if not (rows := throwing.rows_at(table, total)):
            raise Refusal(f'"{table.name}" has no row for {total}. It is rolled on {table.dice}.')
        if any(scope.facts.avoids(row.needs) or not self.allowed(row) for row in rows):
            raise Refusal(f"Row {total} has a subject that this game avoids. Roll again.")
        return rows

    def _generate(self, table: Table, scope: Scope, depth: int) -> Result:
        parts: list[tuple[str, str]] = []
        scope.on_card, lead_terms = True, frozenset[str]()
        for label, text in table.parts:
            scope.leading = is_lead = depth == 0 and label == scope.lead
            if scope.judge and depth == 0:
                columns = [part for row in scope.shared.values() for part in row.parts]
                scope.misfit = scope.judge(label, [*parts, *columns], lead_terms)
            parts.append((label, self._fill(template.parse(text), table, scope, depth)))
            if is_lead:
                lead_terms = scope.learned
                scope.known |= needs.ordinary(scope.known | scope.learned)
            scope.known |= needs.assumed(scope.known | scope.learned)
        return Result("; ".join(f"{label}: {text}" for label, text in parts), None, tuple(parts))

    def _deal(self, tables: Sequence[Table], scope: Scope, depth: int, wanted: RowTest) -> Result:
        deck = Deck(self.library, tables)
        if scope.insisting and deck.is_empty:
            raise Refusal(f'"{tables[0].id}" has no rows. Add some in {tables[0].path}.')
        if self.cultures and needs.CULTURE not in scope.known and deck.is_by_culture:
            scope.known |= {needs.CULTURE, f"{needs.CULTURE} {self.chance.pick(self.cultures)}"}
        leading, scope.leading = scope.leading, False  # not the names that its row goes on to use
        misfit, scope.misfit = scope.misfit, None
        for piles in deck.choices(scope.facts, self.slots.keys(), insisting=scope.insisting):
            if leading:
                closeness = scope.facts.closeness
                piles = [
                    pile._replace(weight=pile.weight * closeness(pile.needs)) for pile in piles
                ]
            for test in (wanted, _any_row) if scope.insisting else (wanted,):
                cards = self._dealer.order(piles, self.allowed, test)
                if scope.only_fresh and not depth:
                    cards = filter(self._dealer.is_fresh, cards)
                for card in self._dealer.best_first(cards, misfit) if misfit else cards:
                    with self._attempt(scope):
                        return self._play(card, card.table is tables[0], scope, depth, test)
        raise _NothingFits

    def _play(self, card: Card, own: bool, scope: Scope, depth: int, wanted: RowTest) -> Result:
        scope.spend(REFERENCE_COST, card.table)
        if card.row is None:
            return self._table(card.table, scope, depth, None, wanted)
        self._dealer.take(card)
        return self._expand(card.table, [card.row], card.row.low if own else None, scope, depth)

    def _throw(self, table: Table, scope: Scope, depth: int, wanted: RowTest) -> Result:
        def fits(row: Row) -> bool:
            return template.slots(row.text) <= self.slots.keys() and wanted(row)

        for test in (fits, _any_row) if scope.insisting else (fits,):
            for total, rows in throwing.throws(table, self.chance):
                if all(map(self.allowed, rows)) and test(rows[0]):
                    with self._attempt(scope):
                        return self._expand(table, rows, total, scope, depth)
        raise _NothingFits

    def _expand(
        self, table: Table, rows: Sequence[Row], total: int | None, scope: Scope, depth: int
    ) -> Result:
        for row in rows:
            scope.rolled.add((table.id, row))
            if row.needs:
                scope.learned |= scope.facts.taught_by(row.needs, self.chance.pick)
        filled = [
            [
                self._fill(template.parse(cell), table, scope, depth)
                for cell in template.cells(row.text, len(table.columns))
            ]
            for row in rows
        ]
        text = "; ".join(COLUMN_MARK.join(filter(None, cells)) for cells in filled)
        parts = tuple(part for cells in filled for part in zip(table.columns, cells, strict=False))
        return Result(text, total, parts)

    def _fill(self, pieces: Template, table: Table, scope: Scope, depth: int) -> str:
        if depth > template.DEEPEST:
            raise template.too_deep(table.id)
        filled: list[str] = []
        for piece in pieces:
            match piece:
                case str():
                    text = piece
                case InlineDice(notation):
                    text = str(dice.parse(notation).roll(self.chance).total)
                case Alternatives(options):
                    text = self._fill(self.chance.pick(options), table, scope, depth + 1)
                case Reference():
                    text = self._follow(piece, table, scope, depth + 1)
                    if piece.target.startswith("@") and filled and filled[-1].endswith(". "):
                        text = capitalised(text)  # "the foreman", opening a sentence
            filled.append(text)
            scope.spend(len(text) if isinstance(piece, str) else REFERENCE_COST, table)
        return "".join(filled)

    def _follow(self, reference: Reference, table: Table, scope: Scope, depth: int) -> str:
        target = reference.target
        columns = [m for m in reference.modifiers if m not in template.MODIFIERS]
        if target in scope.names:
            text = scope.names[target]
            scope.work += len(text)
        elif target.startswith("@"):
            text = self._slot(reference, table, scope)
        elif target == AGAIN:
            text = self._several(table, reference, scope, depth)
        elif not (other := self.library.resolve(target, table)):
            if reference.fallback is None:
                raise Refusal(
                    f'"{table.id}" refers to <{target}>, and there is no such table. Correct it '
                    f"in {table.path}, or write \\< for a plain bracket."
                )
            text = reference.fallback
        elif columns:
            text = self._column(other, columns[0], scope, depth)
        elif reference.times > 1:
            text = self._several(other, reference, scope, depth)
        else:
            text = self._table(other, scope, depth).text
        if reference.binding:
            scope.names[reference.binding] = text
        for modifier in reference.modifiers:
            text = template.FORMS.get(modifier, str)(text)
        return text

    def _several(self, table: Table, reference: Reference, scope: Scope, depth: int) -> str:
        def wanted(row: Row) -> bool:
            return template.ANY in reference.modifiers or (table.id, row) not in scope.rolled

        texts = []
        for _ in range(reference.times):
            scope.spend(REFERENCE_COST, table)
            learned = scope.learned  # what one of several is says nothing of the next
            texts.append(self._another(table, scope, depth, wanted).text)
            scope.learned = learned
        return "; ".join(texts)

    def _another(self, table: Table, scope: Scope, depth: int, unused: RowTest) -> Result:
        with self._attempt(scope):
            return self._table(table, scope, depth, wanted=unused)
        return self._table(table, scope, depth)

    def _column(self, table: Table, column: str, scope: Scope, depth: int) -> str:
        """Columns of one table that are used in one result all come from the same row."""
        if not (label := table.label_of(column)):
            raise Refusal(f'"{table.id}" has no column called {column}. See {table.path}.')
        if table.id not in scope.shared:
            scope.shared[table.id] = self._table(table, scope, depth)
        text = scope.shared[table.id].part(label)
        scope.work += len(text)
        return text

    def _slot(self, reference: Reference, table: Table, scope: Scope) -> str:
        text = self.slots.get(reference.target[1:], reference.fallback)
        if text is None and not scope.insisting:
            raise _NothingFits
        if text is None:
            raise Refusal(
                f'"{table.id}" needs <{reference.target}> from a campaign, and there is none to '
                "name. Roll it with /table in a journal that has one."
            )
        return text


def _finished(result: Result, scope: Scope) -> Result:
    parts = tuple((label, with_articles(text)) for label, text in result.parts)
    return Result(with_articles(result.text), result.total, parts, scope.learned)
