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
NEWCOMER = 60  # entries since somebody was met, or about an evening


def in_the_story(knowledge: Knowledge) -> Iterator[Member]:
    """Those who could take a hand in it, the latest named first."""
    lately = islice(knowledge.campaign.cast.mentions.since(), FRESH_IN_MIND)
    return (m for m in lately if _can_act(knowledge, m) and knowledge.has_been_in_story(m))


def _can_act(knowledge: Knowledge, member: Member) -> bool:
    return member.active and not knowledge.is_out_of_reach(member)


def rivals(knowledge: Knowledge) -> list[Member]:
    """Those who are against you, and whom the player has kept writing of. Enemies come first."""
    passages = knowledge.last_words(LATELY)
    named = Counter(i for each in passages for i in {m.id for m in knowledge.named_in(each.text)})
    members = (knowledge.campaign.cast.members[i] for i in sorted(named) if named[i] >= OFTEN)
    against = (m for m in members if _can_act(knowledge, m) and is_against_you(knowledge, m))
    return sorted(against, key=lambda member: not is_hostile(knowledge, member))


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


def is_against_you(knowledge: Knowledge, member: Member) -> bool:
    """A wary newcomer may be. An old acquaintance who is wary has only been put out."""
    is_new = knowledge.campaign.timeline.entries - member.first_entry <= NEWCOMER
    return is_hostile(knowledge, member) or (is_new and knowledge.stance(member) == "wary")


def called(knowledge: Knowledge, member: Member) -> str:
    """As in the middle of a sentence."""
    is_one = member.is_person and not knowledge.reader.is_plural(member.name)
    name = being(knowledge, member).words if is_one else member.name
    return in_a_sentence(name)
