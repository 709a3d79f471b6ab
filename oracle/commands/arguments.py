"""The shapes that a command's argument can take."""

import re
from collections.abc import Iterable

from oracle.campaign.events import Kind
from oracle.campaign.members import PEOPLE, Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.declaring import Argument, Completer
from oracle.commands.trailing import split_modifiers
from oracle.problems import Refusal
from oracle.records import record
from oracle.rules.ladder import HELP, HINDRANCE
from oracle.rules.traits import near
from oracle.rulesets import rules_of

ROLL_IT = "?"

_COLON = re.compile(r"(?<!\\)(?!(?<=[0-9]):[0-9]{2}):")  # but not the one in 10:30
_SEVERAL_WORDS = re.compile(r" [-+]\w\S* [^-+\s]")


class Misuse(Refusal):
    """The argument has the wrong shape. The command's usage is added to the message."""


def plain(text: str) -> str:
    return re.sub(r"\\([:;])", r"\1", text.strip())


def escaped_items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"(?<!\\);", text)] if text.strip() else []


def items_of(text: str) -> list[str]:
    return [*map(plain, escaped_items(text))]


def as_items(items: Iterable[str]) -> str:
    """Text that `items_of` parts in the same places."""
    return "; ".join(item.replace(";", "\\;") for item in items)


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text := text.strip().replace("−", "-")):
        raise Misuse(f"{what} must be a whole number, below a billion.")
    return int(text)


@record
class NameAndItems:
    """`Name: item; item`. With no colon, all of it is in `head`."""

    head: str
    tail: str | None

    @staticmethod
    def of(text: str) -> "NameAndItems":
        head, *tail = _COLON.split(text, maxsplit=1)
        return NameAndItems(head.strip(), tail[0].strip() if tail else None)

    @property
    def name(self) -> str:
        return plain(self.head)

    @property
    def items(self) -> list[str]:
        return items_of(self.tail or "")

    def without(self, keyword: re.Pattern[str]) -> tuple["NameAndItems", list[re.Match[str]]]:
        """Take out the items that are keywords. `? tough` and `tough` name nobody."""
        if self.tail is None and (alone := keyword.fullmatch(self.head.lstrip("? "))):
            return NameAndItems("", None), [alone]
        items = escaped_items(self.tail or "")
        others = ";".join(item for item in items if not keyword.fullmatch(item))
        return NameAndItems(self.head, others), [*filter(None, map(keyword.fullmatch, items))]


@record
class MemberAndText:
    """`[Name:] item; item`, about the current character if nobody is named."""

    member: Member
    text: str

    @property
    def items(self) -> list[str]:
        return [item for item in items_of(self.text) if item]


@record
class TextAndTraits:
    """A question or an action, with its trailing helps and hindrances as they were typed."""

    text: str
    helps: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()


def _with_quotes(text: str, campaign: Campaign) -> str:
    """A trait, Skill or Style that is typed in full needs no quotes, however many words it has."""
    if not _SEVERAL_WORDS.search(text):
        return text
    names = [trait for member in near(campaign) for trait in member.traits]
    names += rules_of(campaign).modifier_names(near(campaign))
    for name in sorted(names, key=len, reverse=True):
        if " " in name and '"' not in name and key(name) in key(text):
            text = re.sub(rf"(?i)(?<= [-+]){re.escape(name)}(?= [-+]|$)", r'"\g<0>"', text)
    return text


def text_and_traits(text: str, campaign: Campaign) -> TextAndTraits:
    text, modifiers = split_modifiers(_with_quotes(f" {text.strip()}", campaign))
    helps = tuple(word or HELP for sign, word in modifiers if sign == "+")
    hindrances = tuple(word or HINDRANCE for sign, word in modifiers if sign == "-")
    return TextAndTraits(text, helps, hindrances)


def member_and_text(text: str, campaign: Campaign) -> MemberAndText:
    given = NameAndItems.of(text)
    member = campaign.cast.find("" if given.tail is None else given.name)
    found = MemberAndText(member, given.head if given.tail is None else given.tail)
    if not found.items:
        raise Misuse("Something is missing.")
    return found


def _member_and_sentence(text: str, campaign: Campaign) -> MemberAndText:
    """A sentence may have a colon of its own, after words that are nothing like a name."""
    given = NameAndItems.of(text)
    if given.tail and len(given.name.split()) > 2 and not campaign.cast.fitting(given.name):
        return MemberAndText(campaign.cast.find(""), text)
    return member_and_text(text, campaign)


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
    return Argument(lambda text, campaign: campaign.cast.find(plain(text)), complete)


def name_and_items(complete: Completer, *, takes_faces: bool = False) -> Argument[NameAndItems]:
    return Argument(lambda text, _: NameAndItems.of(text), complete, takes_faces)


def action(complete: Completer = lambda *_: ()) -> Argument[TextAndTraits]:
    return Argument(text_and_traits, completing.or_modifiers(complete), True)


NOTHING = Argument(_nothing)
TEXT = words(required=True)
OPTIONAL_TEXT = words()
SOMEONE = someone(*PEOPLE)
NAME_AND_ITEMS = name_and_items(completing.name_then(completing.fixed()))
MEMBER_AND_TEXT = Argument(member_and_text, completing.name_then(completing.fixed()))
MEMBER_AND_SENTENCE = Argument(_member_and_sentence, MEMBER_AND_TEXT.complete)
MEMBER_AND_TRAIT = Argument(member_and_text, completing.name_then())
