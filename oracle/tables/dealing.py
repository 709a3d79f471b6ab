"""The order in which the rows of a deck come up: fresh ones first, and close fits most often."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from oracle.dice import Chance
from oracle.tables import template
from oracle.tables.model import Row, Table
from oracle.tables.needs import Rank

# The odds are between ranks and not rows, so three exact rows outweigh any number of vague ones.
RANK_ODDS = {Rank.GENERAL: 1, Rank.KIND: 24, Rank.WAY: 576}

SHORTLIST = 20  # rows: enough that one usually suits, and too few for it always to be the same one

RowTest = Callable[[Row], bool]
Misfit = Callable[[Row], int]  # the lower, the better a row suits


class Card(NamedTuple):
    table: Table
    row: Row | None  # None for a table with odds of its own, which is rolled if this comes up

    @property
    def key(self) -> str:
        """How a journal remembers that it was dealt."""
        return f"{self.table.id} {self.row.low if self.row else 0}"


class Group:
    """The rows of a table that have the same needs, so that one test serves them all."""

    def __init__(self, needs: tuple[str, ...]) -> None:
        self.needs = needs
        self.rows: list[Row] = []

    @cached_property
    def by_slots(self) -> dict[frozenset[str], list[Row]]:
        """Worked out only for a group whose needs have been met."""
        found: dict[frozenset[str], list[Row]] = {}
        for row in self.rows:
            found.setdefault(template.slots(row.text), []).append(row)
        return found


class Pile(NamedTuple):
    """Rows that may be dealt now, and are equally likely."""

    table: Table
    rows: Sequence[Row | None]
    needs: tuple[str, ...]
    rank: Rank
    weight: int


def groups_of(table: Table) -> list[Group]:
    groups: dict[tuple[str, ...], Group] = {}
    for row in table.rows:
        if row.low is not None:
            if row.needs not in groups:
                groups[row.needs] = Group(row.needs)
            groups[row.needs].rows.append(row)
    return list(groups.values())


class Dealer:
    """Remembers what has been dealt: `history` maps a card's key to when it last was."""

    def __init__(self, chance: Chance, history: Mapping[str, int]) -> None:
        self.dealt: list[str] = []
        self._chance, self._history = chance, history
        self._turns: dict[str, list[int]] = {}

    def take(self, card: Card) -> None:
        self.dealt.append(card.key)
        self._turns.setdefault(card.key, []).append(len(self.dealt))

    def put_back(self, keeping: int) -> None:
        """Forget all but the first cards that were dealt, as nobody saw the others."""
        while len(self.dealt) > keeping:
            if turns := self._turns.get(self.dealt.pop()):
                turns.pop()

    def is_fresh(self, card: Card) -> bool:
        return self._last_dealt(card) is None

    def order(self, piles: Sequence[Pile], *tests: RowTest) -> Iterator[Card]:
        """Every card that passes the tests, best first. Only those asked for are looked at."""
        for card in self._fresh_first(piles):
            if card.row is None or all(test(card.row) for test in tests):
                yield card

    def best_first(self, cards: Iterator[Card], misfit: Misfit) -> Iterator[Card]:
        """The same cards, with the first few sorted. None comes again any sooner for suiting."""
        shortlist = [*islice(cards, SHORTLIST)]
        fresh = sum(map(self.is_fresh, shortlist))
        due = fresh or (len(shortlist) + 1) // 2
        yield from sorted(shortlist[:due], key=lambda card: misfit(card.row) if card.row else 0)
        yield from shortlist[due:]
        yield from cards

    def _fresh_first(self, piles: Sequence[Pile]) -> Iterator[Card]:
        seen = []
        for card in self._by_rank(piles):
            if self.is_fresh(card):
                yield card
            else:
                seen.append(card)
        # The deck is used up, so deal from the half that was seen longest ago.
        oldest = sorted(seen, key=lambda card: self._last_dealt(card) or (0, 0))
        due = {card.key for card in oldest[: (len(seen) + 1) // 2]}
        yield from (card for card in seen if card.key in due)
        yield from (card for card in oldest if card.key not in due)

    def _last_dealt(self, card: Card) -> tuple[int, int] | None:
        key = card.key
        if turns := self._turns.get(key):
            return turns[-1], 0
        return (0, self._history[key]) if key in self._history else None

    def _by_rank(self, piles: Sequence[Pile]) -> Iterator[Card]:
        ranks = sorted({pile.rank for pile in piles})
        while ranks:
            rank = ranks.pop(self._weighted(RANK_ODDS[rank] for rank in ranks))
            yield from self._shuffled([pile for pile in piles if pile.rank is rank])

    def _shuffled(self, piles: Sequence[Pile]) -> Iterator[Card]:
        left = [list(pile.rows) for pile in piles]
        for _ in range(sum(map(len, left))):
            at = self._weighted(p.weight * len(rows) for p, rows in zip(piles, left, strict=True))
            rows = left[at]
            chosen = self._chance.pick(range(len(rows)))
            rows[chosen], rows[-1] = rows[-1], rows[chosen]
            yield Card(piles[at].table, rows.pop())

    def _weighted(self, weights: Iterable[int]) -> int:
        """The place of one of the weights, chosen in proportion to them."""
        tops = list(accumulate(weights))
        return bisect_right(tops, self._chance.pick(range(tops[-1]))) if len(tops) > 1 else 0
