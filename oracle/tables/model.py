"""The one shape that every table takes, whatever file it came from."""

from collections.abc import Sequence
from dataclasses import field
from typing import NamedTuple

from oracle import folders
from oracle.problems import Problem
from oracle.records import mutable, record
from oracle.text import capitalised, slug

COMMON = "common"
GENRE_FILE = "genre.toml"
# The built-in ones. A library knows the player's too.
GENRES = tuple(
    sorted(f.name for f in folders.built_in_tables().iterdir() if (f / GENRE_FILE).is_file())
)
COLUMN_MARK = " | "
SLOTS = (
    *("pc", "actor", "trouble", "aspect", "gear", "condition"),
    *("target", "him", "his", "target-want", "target-manner", "object"),
    *("subject", "rest", "claim"),
    *("npc", "npc-aspect", "npc-want", "ally", "foe", "beast"),
    *("place", "faction", "scene-aspect", "issue", "clock", "goal", "thread", "hour"),
    *("owner", "aim", "plan", "effort", "motive", "patron", "opponent", "ward", "fallen"),
)
STAT = "STAT"  # in a table's dice, the number that the player names
OPEN = 10**9  # the far end of a range such as 12+


@record
class Row:
    low: int | None  # None for a row that is never rolled
    high: int | None
    text: str  # in the syntax of `template`
    line: int = 0
    needs: tuple[str, ...] = ()  # in the syntax of `needs`

    def covers(self, total: int) -> bool:
        return self.low is not None and self.high is not None and self.low <= total <= self.high


@record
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
    facts: tuple[str, ...] = ()  # terms that hold while it is rolled

    def label_of(self, column: str) -> str | None:
        """The column or part that a reference such as <table.first-name> means."""
        labels = (*self.columns, *(label for label, _ in self.parts))
        return next((label for label in labels if slug(label) == slug(column)), None)


class Label(NamedTuple):
    id: str
    name: str
    dice: str


@record
class Hints:
    """The player's answers to what a file leaves open. Whatever is empty is worked out."""

    format: str = ""
    encoding: str = ""
    delimiter: str = ""
    header: bool | None = None
    numbers: str = ""
    dice: str = ""


NO_HINTS = Hints()


@mutable
class Reading:
    """All that was understood of one file."""

    path: str = ""
    file_id: str = ""  # what the ids of its tables begin with
    hints: Hints = NO_HINTS
    format: str = ""
    tables: list[Table] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)  # assumed or skipped, by line

    def note(self, line: int, message: str) -> None:
        self.notes.append((line, message))

    def warn(self, line: int, message: str, remedy: str, excerpt: str = "") -> None:
        self.problems.append(Problem(self.path, line, message, remedy, excerpt))

    def fail(self, line: int, message: str, remedy: str, excerpt: str = "") -> None:
        """Record something that could not be read at all."""
        self.problems.append(Problem(self.path, line, message, remedy, excerpt, error=True))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.error]


def weighted_rows(entries: Sequence[tuple[str, int, int]]) -> tuple[str, tuple[Row, ...]]:
    """The die and the rows for (text, weight, line) entries. Weight 0 is never rolled."""
    rows, top = [], 0
    for text, weight, line in sorted(entries, key=lambda entry: not entry[1]):
        rows.append(
            Row(top + 1, top + weight, text, line) if weight else Row(None, None, text, line)
        )
        top += weight
    return die_of(top), tuple(rows)


def id_of(path: str) -> str:
    """`NPCs/Old Friends` as the id `npcs/old-friends`."""
    return "/".join(filter(None, map(slug, path.split("/"))))


def name_from(table_id: str) -> str:
    """`npcs/old-friends` as the name `Old friends`."""
    return capitalised(table_id.rpartition("/")[2].replace("-", " "))


def die_of(faces: int) -> str:
    """Notation for one die. d66 means two dice, so a die with 66 faces is written d066."""
    return f"d0{faces}" if faces in (66, 666, 6666) else f"d{faces}"


def key_of(low: int, high: int) -> str:
    """A range as a player writes it."""
    if high == OPEN:
        return f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 or high == 0 else f"{low}-{high}"
