"""Everything that a journal can say. State is these, folded in order, and nothing else."""

from enum import StrEnum
from typing import Literal

from oracle.campaign.cards import CardTurned, DeckTag
from oracle.campaign.discoveries import Discovery
from oracle.campaign.edits import Edit
from oracle.campaign.effects import Effect
from oracle.campaign.plot_events import PlotEvent
from oracle.campaign.premise_parts import PremisePart as PremisePart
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
    THING = "thing"
    ZONE = "zone"
    BACKDROP = "backdrop"  # the scene and the world, which carry aspects too


class Amendment(StrEnum):
    NUDGE = "nudge"
    REROLL = "reroll"
    SOFTEN = "soften"
    WORSEN = "worsen"


class ClockStyle(StrEnum):
    CLOCK = "Clock"
    TRACK = "Track"
    TIMER = "Timer"


class ClockTerm(StrEnum):
    AFTER = "after"
    RACES = "vs"
    FELLS = "for"
    WHEN_FULL = "when full"
    NAME_ONLY = "name only"
    GOAL = "goal"


class Subject(StrEnum):
    """Each has its own names, so a clock may be called after a foe."""

    CAST = "cast"
    CLOCK = "clock"
    THREAD = "thread"


class Offer(StrEnum):
    PERHAPS = "perhaps"
    BARGAIN = "bargain"
    NEXT_SCENE = "next scene"
    ADVENTURE = "adventure"
    ENDING = "ending"


class StrikeOutcome(StrEnum):
    FAILURE = "failure"
    COSTLY = "success at a cost"
    SUCCESS = "success"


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

    how: Amendment
    answer: Answer
    turned: tuple[int, int] | tuple[()] = ()  # one die's face before and after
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
    """Out of the story, and for the reader only."""

    label: str
    text: str


@record
class CardNote:
    name: str
    text: str


@record
class GameNamed:
    name: str  # as written, which may be a game that we do not run


@record
class Stated:
    part: PremisePart
    text: str


@record
class Dated:
    date: str


@record
class Playing:
    name: str


@record
class Tag:
    kind: Kind
    name: str  # empty for the current character
    edits: tuple[Edit, ...] = ()


@record
class ClockTag:
    name: str
    filled: float | None  # for a timer, what is left. None only mentions it
    size: int | None = None
    style: ClockStyle = ClockStyle.CLOCK
    relative: bool = False
    ended: bool = False
    fresh: bool = False  # another clock, though the name has been used before


@record
class ClockRule:
    name: str
    term: ClockTerm
    detail: str = ""


@record
class ThreadTag:
    name: str
    open: bool | None = True  # None only mentions it


@record
class Renamed:
    subject: Subject
    old: str
    new: str


@record
class Merged:
    """Two of the cast are one. What the card that goes had on it follows in a tag."""

    gone: str
    kept: str


@record
class Combat:
    begins: bool


@record
class ConflictNamed:
    title: str


@record
class TurnTaken:
    name: str


@record
class Stakes:
    """What a success on the latest roll wins."""

    effect: Effect


@record
class Round:
    number: int


@record
class Suggestion:
    offer: Offer
    number: int  # 1 starts a new list
    text: str
    effect: Effect | None = None


@record
class Taken:
    which: int | str  # a suggestion's number, or the words of an earlier one


@record
class Suggesting:
    on: bool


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
    outcome: StrikeOutcome
    damage: int


@record
class Flaw:
    """Something that could not be read as it stands."""

    message: str
    remedy: str
    error: bool = False


Event = (
    (Heading | Prose | Question | Action | Consequence | Note | CardNote)
    | (GameNamed | Stated | Dated | Playing)
    | (Roll | Amend | Stakes | Verdict | TableResult | TableDefined | Attempt | Spent | Strike)
    | (Tag | ClockTag | ClockRule | ThreadTag | Renamed | Merged | CardTurned | DeckTag)
    | PlotEvent
    | (Combat | ConflictNamed | Round | TurnTaken)
    | (Suggestion | Taken | Suggesting | Drawn | Hidden | Flaw | Discovery)
)


def is_feared(asked: Event | None) -> bool:
    """Whether a roll answers a question to which the player fears a yes."""
    return isinstance(asked, Question) and asked.text.endswith("?!")
