"""Who can be given a part in the plot, and what a row calls them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from oracle.campaign import facts
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.gm.knowledge import Knowledge
from oracle.gm.listening import being
from oracle.gm.situation import FRESH_IN_MIND, in_a_sentence

LATELY = 30  # of the player's own passages, or two or three scenes
OFTEN = 2  # of those


def in_the_story(knowledge: Knowledge) -> Iterator[Member]:
    """The latest named first."""
    lately = islice(knowledge.campaign.cast.mentions.since(), FRESH_IN_MIND)
    return (each for each in lately if each.active and knowledge.has_been_in_story(each))


def rivals(knowledge: Knowledge) -> list[Member]:
    """Those who are against you, and whom the player has kept writing of. Enemies come first."""
    passages = knowledge.last_words(LATELY)
    named = Counter(i for each in passages for i in {m.id for m in knowledge.named_in(each.text)})
    members = (knowledge.campaign.cast.members[i] for i in sorted(named) if named[i] >= OFTEN)
    stances = [(knowledge.stance(member), member) for member in members if member.active]
    return [m for wanted in (facts.ENEMY, "wary") for stance, m in stances if stance == wanted]


def is_somebody(knowledge: Knowledge, member: Member) -> bool:
    """One person with a name of their own: no beast, no crowd and no nameless guard."""
    reader = knowledge.reader
    if member.kind not in (Kind.NPC, Kind.FOE) or reader.is_plural(member.name):
        return False
    if knowledge.sort(member) not in (facts.PERSON, None):
        return False
    is_extra = member.rolled or called(knowledge, member).startswith("the ")
    return member.kind is Kind.NPC or member.has_any("drive") or not is_extra


def is_hostile(knowledge: Knowledge, member: Member) -> bool:
    return knowledge.stance(member) == facts.ENEMY


def called(knowledge: Knowledge, member: Member) -> str:
    """As in the middle of a sentence."""
    is_one = member.is_person and not knowledge.reader.is_plural(member.name)
    name = being(knowledge, member).words if is_one else member.name
    return in_a_sentence(name)
