"""Everything that a journal can say. State is these, folded in order, and nothing else."""

from typing import Literal

from oracle.campaign.cards import CardTurned, DeckTag
from oracle.campaign.discoveries import Discovery
from oracle.campaign.edits import Edit
from oracle.campaign.effects import Effect
from oracle.campaign.plot_events import PlotEvent
from oracle.campaign.terms import Amendment as Amendment
from oracle.campaign.terms import Answer as Answer
from oracle.campaign.terms import Call as Call
from oracle.campaign.terms import ClockStyle as ClockStyle
from oracle.campaign.terms import ClockTerm as ClockTerm
from oracle.campaign.terms import Kind as Kind
from oracle.campaign.terms import Offer as Offer
from oracle.campaign.terms import PremisePart as PremisePart
from oracle.campaign.terms import StrikeOutcome as StrikeOutcome
from oracle.campaign.terms import Subject as Subject
from oracle.records import record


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
