"""What happened in a journal, in order, before anything is chosen or worded."""

from dataclasses import field
from typing import Literal

from oracle.campaign import events as e
from oracle.campaign.discoveries import Suspect
from oracle.campaign.members import Member, Standing
from oracle.campaign.moves import Move
from oracle.campaign.state import Campaign
from oracle.records import mutable, record
from oracle.story.language import Language
from oracle.story.model import Dial, PageBlock
from oracle.story.sources import Source

RollResult = e.Roll | e.Verdict | e.Attempt | e.Strike
WritingSort = Literal["prose", "consequence", "truth"]


@mutable
class Writing:
    """The player's own words, which every level prints."""

    markdown: str  # with no tags, wikilinks or comments
    sort: WritingSort = "prose"
    hero: Member | None = None


@mutable
class Beat:
    """A question or an action, and its outcome after any amendment."""

    asked: e.Question | e.Action | None = None
    hero: Member | None = None  # the current character
    actor: Member | None = None
    move: Move | None = None
    target: Member | None = None  # of the move
    in_conflict: bool = False
    outcome: RollResult | None = None
    amends: tuple[e.Amend, ...] = ()
    bought: tuple[e.Purchase, ...] = ()
    lead: str = ""  # what the oracle offered for an open question

    @property
    def text(self) -> str:
        return self.asked.text if self.asked else ""

    @property
    def is_question(self) -> bool:
        return isinstance(self.asked, e.Question)

    @property
    def damage(self) -> list[e.Purchase]:
        return [each for each in self.bought if each.item == "damage"]

    @property
    def answer(self) -> e.Answer | None:
        """The ladder's last word on it."""
        if not isinstance(self.outcome, e.Roll):
            return None
        return self.amends[-1].answer if self.amends else self.outcome.answer


@mutable
class Suggested:
    """A suggestion that was taken. It is in a table's voice: "you reach the top"."""

    text: str
    hero: Member | None = None
    completes: Beat | None = None  # whose "but" or "and" it is
    opens_with_name: bool = False  # so its capital stays in the middle of a sentence
    is_late: bool = False  # the game had moved on from the roll that it was offered for


@mutable
class Entrance:
    member: Member
    aspects: list[str]  # those that they came with, or that replaced those
    is_new: bool = True


@mutable
class Offstage:
    """Somebody is rolled up whom the story does not name here. A "she" may yet mean them."""


@mutable
class Fate:
    """Somebody falls, or gets up again."""

    member: Member
    standing: Standing


@mutable
class Affliction:
    """Somebody gains a condition."""

    member: Member
    condition: str


@mutable
class Renaming:
    member: Member
    old: str
    new: str


@mutable
class ConflictEdge:
    """A conflict begins or ends."""


@mutable
class Tidings:
    """Anything else, already worded. A level at which it is empty leaves it out."""

    light: str = ""  # a sentence for `light` and `full`
    prose: str = ""  # English in the present tense, with "you" for the hero; it will be retold
    small: str = ""  # the small print of `full`
    dial: Dial | None = None
    block: PageBlock | None = None  # set in the story as it is, at every level but `none`
    found: str | Suspect = ""  # what the block says, for `prose` to retell if it can retell it all
    about: Member | None = None  # it is left out if the story never names them
    hero: Member | None = None
    is_an_ending: bool = False


Happening = (
    Writing
    | Beat
    | Suggested
    | Entrance
    | Offstage
    | Fate
    | Affliction
    | Renaming
    | ConflictEdge
    | Tidings
)


@record
class Telling:
    """What a function in `additions` has to go on."""

    campaign: Campaign  # just after the event, or for a page at the back, as the book leaves it
    language: Language


@mutable
class Passage:
    """What lies between two headings."""

    source: Source
    heading: e.Heading | None = None
    heading_word: str = ""  # what the heading counts: "Session", "Day"
    number: int = 0
    told: bool = True  # it is within the range that was asked for
    date: str = ""
    happenings: list[Happening] = field(default_factory=list)


@mutable
class ThreadCourse:
    """The passages in which a thread opened and closed, by their indexes."""

    opened: int
    closed: int | None = None
    closed_after: int = 0  # how many of that passage's happenings came first


@mutable
class Chronicle:
    campaign: Campaign = field(default_factory=Campaign)  # as it stands when the range ends
    title: str = ""
    passages: list[Passage] = field(default_factory=list)
    threads: dict[int, ThreadCourse] = field(default_factory=dict)  # by id
    first_tagged: dict[int, int] = field(default_factory=dict)  # a member's id: a passage's index
    named_by_tag: set[tuple[int, int]] = field(default_factory=set)  # within the player's prose


def text_of(happening: Happening) -> str:
    """Whatever words of a happening may name somebody."""
    match happening:
        case Writing(text) | Suggested(text):
            return text
        case Beat():
            return f"{happening.text}\n{happening.lead}" if happening.lead else happening.text
        case Tidings(light, prose):
            return light or prose
    return ""
