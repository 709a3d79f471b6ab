"""The one shape that every table takes, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from oracle.problems import Problem

GENRES = ("fantasy", "scifi", "noir", "horror", "wasteland", "modern")
COMMON = "common"
COLUMN_MARK = " | "


@dataclass(frozen=True, slots=True)
class Row:
    low: int | None  # None for a row that is never rolled
    high: int | None
    text: str  # in the syntax of `template`
    line: int = 0

    def covers(self, total: int) -> bool:
        return self.low is not None and self.high is not None and self.low <= total <= self.high


@dataclass(frozen=True, slots=True)
class Table:
    id: str  # slugs joined by slashes: noir/aspect/place
    name: str
    dice: str
    rows: tuple[Row, ...]
    dealt: bool = False  # it states no odds, so rows are dealt like cards and do not repeat
    columns: tuple[str, ...] = ()
    parts: tuple[tuple[str, str], ...] = ()  # a generator's labels and templates
    include: tuple[str, ...] = ()  # tables whose rows are dealt along with these
    stacks: bool = False  # every row that covers a roll applies, not just the first
    description: str = ""
    source: str = ""
    licence: str = ""
    path: str = ""
    line: int = 0


@dataclass(slots=True)
class Reading:
    """All that was understood of one file."""

    tables: list[Table] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def weighted_rows(entries: Sequence[tuple[str, int, int]]) -> tuple[str, tuple[Row, ...]]:
    """The die and the rows for (text, weight, line) entries. Weight 0 is never rolled."""
    rows, top = [], 0
    for text, weight, line in entries:
        rows.append(
            Row(top + 1, top + weight, text, line) if weight else Row(None, None, text, line)
        )
        top += weight
    return die_of(top), tuple(rows)


def die_of(faces: int) -> str:
    """Notation for one die. d66 means two dice, so a die with 66 faces is written d066."""
    return f"d0{faces}" if faces in (66, 666, 6666) else f"d{faces}"
