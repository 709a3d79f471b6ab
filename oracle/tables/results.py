"""What a roll gives, and what is kept in mind on the way there."""

from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import field

from oracle.problems import Refusal
from oracle.records import mutable, record
from oracle.tables.dealing import Misfit
from oracle.tables.model import Row, Table
from oracle.tables.needs import ONLY_ON_CARDS, Facts

LONGEST_RESULT = 100_000

Parts = Sequence[tuple[str, str]]  # each with its label
# Given a part's label, the parts before it and the terms of the lead, how to choose its row.
Judge = Callable[[str, Parts, Set[str]], Misfit | None]


@record
class Result:
    text: str
    total: int | None = None  # what the table's die showed
    parts: tuple[tuple[str, str], ...] = ()  # a generator's parts, or a row's named columns
    facts: frozenset[str] = frozenset()  # the terms of the rows that were dealt

    def part(self, label: str) -> str:
        return next(iter(self.all(label)), "")

    def all(self, label: str) -> list[str]:
        return [text for name, text in self.parts if name == label and text]


@mutable
class Scope:
    """What one whole result remembers while it is worked out."""

    known: frozenset[str]
    strict: Collection[str] = ()
    insisting: bool = False  # some row must be given, fitting or not
    only_fresh: bool = False  # no row is better than one that has been dealt before
    on_card: bool = False  # a generator is at work
    lead: str = ""  # the label of the part that says what a card is
    leading: bool = False  # that part is being rolled
    judge: Judge | None = None
    misfit: Misfit | None = None  # what the judge made of the part that is being rolled
    learned: frozenset[str] = frozenset()
    names: dict[str, str] = field(default_factory=dict)
    shared: dict[str, Result] = field(default_factory=dict)  # rows whose columns are in use
    rolled: set[tuple[str, Row]] = field(default_factory=set)
    work: int = 0

    @property
    def facts(self) -> Facts:
        strict = self.strict if self.on_card else (*self.strict, *ONLY_ON_CARDS)
        return Facts(self.known | self.learned, strict)

    def spend(self, characters: int, table: Table) -> None:
        self.work += characters
        if self.work > LONGEST_RESULT:
            raise Refusal(
                f'"{table.id}" expands past {LONGEST_RESULT:,} characters, which is the limit. '
                "Look for tables that refer to each other: oracle tables check."
            )
