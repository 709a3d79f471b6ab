"""The shapes that a command's argument can take."""

import re

from oracle.campaign.events import Kind
from oracle.campaign.members import PEOPLE, Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.declaring import Argument, Completer
from oracle.dice import read_faces
from oracle.problems import Refusal
from oracle.records import record
from oracle.rules.allocation import sheet
from oracle.rules.ladder import HELP, HINDRANCE
from oracle.rules.traits import near

ROLL_IT = "?"

# These read a line backwards, so that only its trailing words are ever looked at.
_FACES_REVERSED = re.compile(r"((?:[0-9]++[-+]?(?: ?, ?| )?)++ ?)=(?:\s++|$)")
_MODIFIER_REVERSED = re.compile(
    r'(?:["”]([^"“”]*+)["“]([-+])|([^\s"]*[^\s"+-])([-+])|([-+]++))(?:\s++|$)'
)
_SEVERAL_WORDS = re.compile(r" [-+]\w\S* [^-+\s]")


class Misuse(Refusal):
    """The argument has the wrong shape. The command's usage is added to the message."""


def plain(text: str) -> str:
    return re.sub(r"\\([:;])", r"\1", text.strip())


def items_of(text: str) -> list[str]:
    return [plain(item) for item in re.split(r"(?<!\\);", text)] if text.strip() else []


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text := text.strip().replace("−", "-")):
        raise Misuse(f"{what} must be a whole number, below a billion.")
    return int(text)


@record
class Listing:
    """`Name: item; item`. With no colon, all of it is in `head`."""

    head: str
    tail: str | None

    @staticmethod
    def of(text: str) -> "Listing":
        head, *tail = re.split(r"(?<!\\):", text, maxsplit=1)
        return Listing(head.strip(), tail[0].strip() if tail else None)

    @property
    def name(self) -> str:
        return plain(self.head)

    @property
    def items(self) -> list[str]:
        return items_of(self.tail or "")

    def without(self, keyword: re.Pattern[str]) -> tuple["Listing", list[re.Match[str]]]:
        """Take out the items that are keywords. `? tough` and `tough` name nobody."""
        if self.tail is None and (alone := keyword.fullmatch(self.head.lstrip("? "))):
            return Listing("", None), [alone]
        items = [item.strip() for item in re.split(r"(?<!\\);", self.tail or "")]
        others = ";".join(item for item in items if not keyword.fullmatch(item))
        return Listing(self.head, others), [*filter(None, map(keyword.fullmatch, items))]


@record
class About:
    """`[Name:] item; item`, about the current character if nobody is named."""

    member: Member
    text: str

    @property
    def items(self) -> list[str]:
        return [item for item in items_of(self.text) if item]


@record
class Deed:
    """A question or an action, with its trailing helps and hindrances as they were typed."""

    text: str
    helps: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()


def split_faces(text: str) -> tuple[str, list[int]]:
    """Take a trailing `=5,4` off a line, from among its helps and hindrances if need be."""
    backwards, at = text.rstrip()[::-1], 0
    while not (found := _FACES_REVERSED.match(backwards, at)):
        if not (modifier := _MODIFIER_REVERSED.match(backwards, at)):
            return text, []
        at = modifier.end()
    rest = backwards[: found.start()] + backwards[found.end() :]
    return rest[::-1].strip(), read_faces(found[1][::-1])


def _with_quotes(text: str, campaign: Campaign) -> str:
    """A trait, Skill or Style that is typed in full needs no quotes, however many words it has."""
    if not _SEVERAL_WORDS.search(text):
        return text
    members = near(campaign)
    names = [trait for member in members for trait in member.traits]
    names += [skill.name for member in members for skill in sheet.skills(member)]
    names += [style.name for member in members for style in sheet.styles(member)]
    for name in sorted(names, key=len, reverse=True):
        if " " in name and '"' not in name and key(name) in key(text):
            text = re.sub(rf"(?i)(?<= [-+]){re.escape(name)}(?= [-+]|$)", r'"\g<0>"', text)
    return text


def deed(text: str, campaign: Campaign) -> Deed:
    backwards, at = _with_quotes(f" {text.strip()}", campaign).strip()[::-1], 0
    found: list[tuple[str, str]] = []
    while modifier := _MODIFIER_REVERSED.match(backwards, at):
        at = modifier.end()
        if modifier[5]:
            found += [(sign, "") for sign in modifier[5]]
        else:
            found.append(
                (modifier[2] or modifier[4], (modifier[1] or modifier[3] or "")[::-1].strip())
            )
    helps = tuple(word or HELP for sign, word in reversed(found) if sign == "+")
    hindrances = tuple(word or HINDRANCE for sign, word in reversed(found) if sign == "-")
    return Deed(backwards[at:][::-1], helps, hindrances)


def about(text: str, campaign: Campaign) -> About:
    listing = Listing.of(text)
    member = campaign.member("" if listing.tail is None else listing.name)
    found = About(member, listing.head if listing.tail is None else listing.tail)
    if not found.items:
        raise Misuse("Something is missing.")
    return found


def _nothing(text: str, _: Campaign) -> None:
    if text:
        raise Misuse("That takes nothing after it.")


def _required(text: str, _: Campaign) -> str:
    if not text:
        raise Misuse("Something is missing.")
    return text


def words(
    complete: Completer = lambda *_: (), *, required: bool = False, takes_faces: bool = False
) -> Argument[str]:
    return Argument(_required if required else lambda text, _: text, complete, takes_faces)


def someone(*kinds: Kind) -> Argument[Member]:
    complete = completing.one_of(completing.cast(*kinds))
    return Argument(lambda text, campaign: campaign.member(plain(text)), complete)


def listing(complete: Completer, *, takes_faces: bool = False) -> Argument[Listing]:
    return Argument(lambda text, _: Listing.of(text), complete, takes_faces)


def action(complete: Completer = lambda *_: ()) -> Argument[Deed]:
    return Argument(deed, completing.or_modifiers(complete), True)


NOTHING = Argument(_nothing)
TEXT = words(required=True)
OPTIONAL_TEXT = words()
SOMEONE = someone(*PEOPLE)
NAME_AND_ITEMS = listing(completing.name_then(completing.fixed()))
ABOUT = Argument(about, completing.name_then(completing.fixed()))
ABOUT_A_TRAIT = Argument(about, completing.name_then())
