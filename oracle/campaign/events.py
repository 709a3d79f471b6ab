"""Everything that a journal can say. State is these, folded in order, and nothing else."""

from enum import StrEnum
from typing import Literal

from oracle.records import record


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


@record
class Heading:
    level: Literal["title", "session", "scene"]
    title: str = ""
    label: str = ""  # "2" for a session; "5", "5a" or "T2-S1" for a scene


@record
class Prose:
    markdown: str  # as it stands in the file, with any tags and escapes


@record
class Question:
    text: str


@record
class Action:
    text: str
    actor: str = ""


@record
class Consequence:
    markdown: str  # with any tags


@record
class Roll:
    call: Call
    dice: tuple[int, ...]
    kept: int
    answer: Answer
    helps: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    shrugged: tuple[str, ...] = ()
    hindered: bool = False  # the worst die is kept


@record
class Amend:
    """An edge token's change to the latest roll."""

    how: str  # nudge, reroll, soften or worsen
    answer: Answer
    turned: tuple[int, ...] = ()  # one die's face before and after
    dice: tuple[int, ...] = ()  # empty when `turned` says it all
    kept: int = 0


@record
class Verdict:
    """Plain dice, or the outcome of a roll in some other game."""

    text: str
    working: str = ""


@record
class TableResult:
    name: str
    text: str
    roll: str = ""  # d6=3


@record
class TableDefined:
    name: str
    dice: str
    rows: tuple[str, ...]


@record
class Note:
    """Out of the story. Some labels carry state: see `fold`."""

    label: str
    text: str


@record
class Edit:
    """A change to a tag's words. With no category, they are aspects."""

    how: Literal["add", "remove", "replace", "set"]
    category: str
    values: tuple[str, ...]  # for "replace", the old and the new


@record
class Stat:
    name: str
    value: int
    size: int | None = None
    relative: bool = False


@record
class Tag:
    kind: Kind
    name: str  # empty for the current character
    changes: tuple[Edit | Stat, ...] = ()


@record
class Counter:
    name: str
    filled: int | None  # for a timer, what is left
    size: int | None = None
    label: str = "Clock"  # or Track, or Timer
    relative: bool = False
    ended: bool = False


@record
class ClockRule:
    name: str
    rule: str  # after, vs, for (a foe), when full, name only or goal
    detail: str = ""


@record
class Thread:
    name: str
    open: bool | None = True  # None only mentions it


@record
class Renamed:
    what: str  # cast, clock or thread
    old: str
    new: str


@record
class Combat:
    begins: bool


@record
class Round:
    number: int


@record
class Suggestion:
    label: str  # perhaps, bargain or next scene
    number: int  # 1 starts a new list
    text: str
    effect: str = ""


@record
class Drawn:
    """Table rows that have been dealt, and will not be again until their table is used up."""

    cards: tuple[str, ...]


@record
class Hidden:
    event: "Event"


@record
class Attempt:
    """An Allocation roll."""

    die: int
    points: int
    skill: str = ""
    skill_bonus: int = 0
    style: str = ""
    style_bonus: int = 0


@record
class Purchase:
    item: str
    cost: int
    target: str = ""


@record
class Spent:
    purchases: tuple[Purchase, ...]
    left: int


@record
class Strike:
    """An Allocation enemy's attack."""

    die: int
    outcome: str  # failure, success at a cost or success
    damage: int


@record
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


def is_feared(asked: Event | None) -> bool:
    """Whether a roll answers a question to which the player fears a yes."""
    return isinstance(asked, Question) and asked.text.endswith("?!")
