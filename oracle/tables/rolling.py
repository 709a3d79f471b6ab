"""Rolling on a table, and on every table that its row refers to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from oracle import dice
from oracle.dice import Chance
from oracle.problems import Refusal
from oracle.records import record
from oracle.tables import template
from oracle.tables.library import Library
from oracle.tables.model import COLUMN_MARK, Row, Table
from oracle.tables.template import AGAIN, Alternatives, InlineDice, Reference, Template

LONGEST_RESULT = 100_000
REFERENCE_COST = 10  # even one that comes to nothing counts, or loops could run free
REROLLS = 200


@record
class Result:
    text: str
    total: int | None = None  # what the table's die showed
    parts: tuple[tuple[str, str], ...] = ()  # a generator's parts, or a row's named columns

    def part(self, label: str) -> str:
        return next(iter(self.all(label)), "")

    def all(self, label: str) -> list[str]:
        return [text for name, text in self.parts if name == label and text]


@dataclass(slots=True)
class _Scope:
    """What one whole result remembers while it is worked out."""

    names: dict[str, str] = field(default_factory=dict)
    shared: dict[str, Result] = field(default_factory=dict)  # rows whose columns are in use
    rolled: set[tuple[str, Row]] = field(default_factory=set)
    work: int = 0

    def spend(self, characters: int, table: Table) -> None:
        self.work += characters
        if self.work > LONGEST_RESULT:
            raise Refusal(
                f'"{table.id}" expands past {LONGEST_RESULT:,} characters, which is the limit. '
                "Look for tables that refer to each other: oracle tables check."
            )


class Roller:
    """Rolls tables, dealing plain lists without repeats.

    `history` maps each card ("table/id 12") dealt before to when it was last dealt. `slots` gives
    the words for <@npc> and its like.
    """

    def __init__(
        self, library: Library, chance: Chance, history: Mapping[str, int] | None = None
    ) -> None:
        self.library = library
        self.chance = chance.behind_screen()
        self.slots: Mapping[str, str] = {}
        self.dealt: list[str] = []
        self._history = history or {}
        self._dealt_at: dict[str, int] = {}

    def text(self, table_id: str) -> str:
        return self.roll(self.library.get(table_id)).text

    def roll(
        self,
        table: Table,
        total: int | None = None,
        wanted: Callable[[Row], bool] | None = None,
    ) -> Result:
        """One result: the row for `total` if that is given, else any row that is `wanted`."""
        result = self._table(table, _Scope(), 0, total, wanted)
        parts = tuple((label, template.with_articles(text)) for label, text in result.parts)
        return Result(template.with_articles(result.text), result.total, parts)

    def _table(
        self,
        table: Table,
        scope: _Scope,
        depth: int,
        total: int | None = None,
        wanted: Callable[[Row], bool] | None = None,
    ) -> Result:
        if depth > template.DEEPEST:
            raise template.too_deep(table.id)
        if table.parts:
            parts = tuple(
                (label, self._fill(template.parse(text), table, scope, depth))
                for label, text in table.parts
            )
            return Result("; ".join(f"{label}: {text}" for label, text in parts), None, parts)
        if table.dealt and total is None:
            owner, row = self._deal(table, wanted)
            rows, total, table = [row], row.low if owner is table else None, owner
        else:
            rows, total = self._throw(table, total, wanted)
        scope.rolled.update((table.id, row) for row in rows)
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

    def _deal(self, table: Table, wanted: Callable[[Row], bool] | None) -> tuple[Table, Row]:
        deck = {f"{owner.id} {row.low}": (owner, row) for owner, row in self.library.deck(table)}
        cards = [card for card, (_, row) in deck.items() if not wanted or wanted(row)] or [*deck]
        if not cards:
            raise Refusal(f'"{table.id}" has no rows. Add some in {table.path}.')
        fresh = [c for c in cards if c not in self._history and c not in self._dealt_at]
        if not fresh:
            # The deck is used up, so deal from the half that was seen longest ago.
            cards.sort(key=lambda c: (self._dealt_at.get(c, 0), self._history.get(c, 0)))
            fresh = cards[: len(cards) // 2 + 1]
        card = self.chance.pick(fresh)
        self.dealt.append(card)
        self._dealt_at[card] = len(self.dealt)
        return deck[card]

    def _throw(
        self, table: Table, total: int | None, wanted: Callable[[Row], bool] | None
    ) -> tuple[list[Row], int]:
        def rows_at(total: int) -> list[Row]:
            return [row for row in table.rows if row.covers(total)][: None if table.stacks else 1]

        if total is not None:
            if rows := rows_at(total):
                return rows, total
            raise Refusal(f'"{table.name}" has no row for {total}. It is rolled on {table.dice}.')
        die = dice.parse(table.dice)
        for _ in range(REROLLS):
            total = die.roll(self.chance).total
            if (rows := rows_at(total)) and (not wanted or wanted(rows[0])):
                return rows, total
        # So little of the die is covered that rolling again might never end.
        totals = die.totals()
        reachable = [
            low
            for row in table.rows
            if row.low is not None and row.covers(low := max(row.low, totals[0])) and low in totals
        ]
        if not reachable:
            raise Refusal(f'{table.dice} never lands on a row of "{table.id}". See {table.path}.')
        total = self.chance.pick(reachable)
        return rows_at(total), total

    def _fill(self, pieces: Template, table: Table, scope: _Scope, depth: int) -> str:
        if depth > template.DEEPEST:
            raise template.too_deep(table.id)
        filled = []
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
            filled.append(text)
            scope.spend(len(text) if isinstance(piece, str) else REFERENCE_COST, table)
        return "".join(filled)

    def _follow(self, reference: Reference, table: Table, scope: _Scope, depth: int) -> str:
        target = reference.target
        columns = [m for m in reference.modifiers if m not in template.MODIFIERS]
        if target in scope.names:
            text = scope.names[target]
            scope.work += len(text)
        elif target.startswith("@"):
            text = self._slot(reference, table)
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
            text = template.CAPITALS.get(modifier, str)(text)
        return text

    def _several(self, table: Table, reference: Reference, scope: _Scope, depth: int) -> str:
        def wanted(row: Row) -> bool:
            return template.ANY in reference.modifiers or (table.id, row) not in scope.rolled

        texts = []
        for _ in range(reference.times):
            scope.spend(REFERENCE_COST, table)
            texts.append(self._table(table, scope, depth, wanted=wanted).text)
        return "; ".join(texts)

    def _column(self, table: Table, column: str, scope: _Scope, depth: int) -> str:
        """Columns of one table that are used in one result all come from the same row."""
        if not (label := table.label_of(column)):
            raise Refusal(f'"{table.id}" has no column called {column}. See {table.path}.')
        if table.id not in scope.shared:
            scope.shared[table.id] = self._table(table, scope, depth)
        text = scope.shared[table.id].part(label)
        scope.work += len(text)
        return text

    def _slot(self, reference: Reference, table: Table) -> str:
        text = self.slots.get(reference.target[1:], reference.fallback)
        if text is None:
            raise Refusal(
                f'"{table.id}" needs <{reference.target}> from a campaign, and there is none to '
                "name. Roll it with /table in a journal that has one."
            )
        return text


def slots_of(row: Row) -> set[str]:
    """What a row needs from the campaign."""
    return {
        reference.target[1:]
        for reference in template.references(row.text)
        if reference.target.startswith("@") and reference.fallback is None
    }
