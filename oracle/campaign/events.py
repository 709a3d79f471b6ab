"""Everything that a journal can say. State is these, folded in order, and nothing else."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Call(StrEnum):
    HIGH = "high"
    LOW = "low"


class Answer(StrEnum):
    YES_AND = "Yes, and"
    YES = "Yes"
    YES_BUT = "Yes, but"
    NO_BUT = "No, but"
    NO = "No"
    NO_AND = "No, and"


class Kind(StrEnum):
    PC = "pc"
    NPC = "npc"
    FOE = "foe"
    PLACE = "place"
    FACTION = "faction"
    ZONE = "zone"
    BACKDROP = "backdrop"  # the scene and the world, which carry aspects too


@dataclass(frozen=True, slots=True)
class Heading:
    level: Literal["title", "session", "scene"]
    title: str = ""
    label: str = ""  # "2" for a session; "5", "5a" or "T2-S1" for a scene


@dataclass(frozen=True, slots=True)
class Prose:
    markdown: str  # as it stands in the file, with any tags and escapes


@dataclass(frozen=True, slots=True)
class Question:
    text: str

    @property
    def feared(self) -> bool:
        return self.text.endswith("?!")


@dataclass(frozen=True, slots=True)
class Action:
    text: str
    actor: str = ""


@dataclass(frozen=True, slots=True)
class Consequence:
    markdown: str  # with any tags


@dataclass(frozen=True, slots=True)
class Roll:
    call: Call
    dice: tuple[int, ...]
    kept: int
    answer: Answer
    helps: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    shrugged: tuple[str, ...] = ()
    hindered: bool = False  # the worst die is kept


@dataclass(frozen=True, slots=True)
class Amend:
    """An edge token's change to the latest roll."""

    how: str  # nudge, reroll, soften or worsen
    answer: Answer
    turned: tuple[int, ...] = ()  # one die's face before and after
    dice: tuple[int, ...] = ()  # empty when `turned` says it all
    kept: int = 0


@dataclass(frozen=True, slots=True)
class Verdict:
    """Plain dice, or the outcome of a roll in some other game."""

    text: str
    working: str = ""


@dataclass(frozen=True, slots=True)
class TableResult:
    name: str
    text: str
    roll: str = ""  # d6=3


@dataclass(frozen=True, slots=True)
class TableDefined:
    name: str
    dice: str
    rows: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Note:
    """Out of the story. Some labels carry state: see `fold`."""

    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Edit:
    """A change to a tag's words. With no category, they are aspects."""

    how: Literal["add", "remove", "replace", "set"]
    category: str
    values: tuple[str, ...]  # for "replace", the old and the new


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    value: int
    size: int | None = None
    relative: bool = False


@dataclass(frozen=True, slots=True)
class Tag:
    kind: Kind
    name: str  # empty for the current character
    changes: tuple[Edit | Stat, ...] = ()


@dataclass(frozen=True, slots=True)
class Counter:
    name: str
    filled: int | None  # for a timer, what is left
    size: int | None = None
    label: str = "Clock"  # or Track, or Timer
    relative: bool = False
    ended: bool = False


@dataclass(frozen=True, slots=True)
class ClockRule:
    name: str
    rule: str  # after, vs, for (a foe), when full, name only or goal
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Thread:
    name: str
    open: bool | None = True  # None only mentions it


@dataclass(frozen=True, slots=True)
class Renamed:
    what: str  # cast, clock or thread
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Combat:
    begins: bool


@dataclass(frozen=True, slots=True)
class Round:
    number: int


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str  # perhaps, bargain or next scene
    number: int  # 1 starts a new list
    text: str
    effect: str = ""


@dataclass(frozen=True, slots=True)
class Drawn:
    """Table rows that have been dealt, and will not be again until their table is used up."""

    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Hidden:
    event: "Event"


@dataclass(frozen=True, slots=True)
class Attempt:
    """An Allocation roll."""

    die: int
    points: int
    skill: str = ""
    skill_bonus: int = 0
    style: str = ""
    style_bonus: int = 0


@dataclass(frozen=True, slots=True)
class Purchase:
    item: str
    cost: int
    target: str = ""


@dataclass(frozen=True, slots=True)
class Spent:
    purchases: tuple[Purchase, ...]
    left: int


@dataclass(frozen=True, slots=True)
class Strike:
    """An Allocation enemy's attack."""

    die: int
    outcome: str  # failure, success at a cost or success
    damage: int


@dataclass(frozen=True, slots=True)
class Flaw:
    """Something that could not be read as it stands."""

    message: str
    remedy: str
    error: bool = False


Event = (
    (Heading | Prose | Question | Action | Consequence | Note)
    | (Roll | Amend | Verdict | TableResult | TableDefined | Attempt | Spent | Strike)
    | (Tag | Counter | ClockRule | Thread | Renamed | Combat | Round)
    | (Suggestion | Drawn | Hidden | Flaw)
)
