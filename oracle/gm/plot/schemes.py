"""The words of a scheme, from its first omen to its outcome."""

from oracle.campaign.effects import Cue, Cued
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.plots import Scheme
from oracle.campaign.state import Campaign
from oracle.gm.cards import DRIVE, facts_of, is_creature
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot import aims, beats
from oracle.gm.plot.casting import (
    called,
    in_the_story,
    is_against_you,
    is_hostile,
    is_somebody,
    rivals,
)
from oracle.gm.situation import Situation
from oracle.tables.rolling import Roller
from oracle.text import capitalised, full_stop

TRIES = 12
MOST_OFFERS = 2  # of one owner's scheme, among the suggestions that are remembered


def situation_of(knowledge: Knowledge, roller: Roller, owner: Member, drive: str) -> Situation:
    aim, situation = aims.read(roller.library, drive), Situation(knowledge, roller.chance)
    name = called(knowledge, owner)
    if knowledge.reader.is_plural(owner.name):  # every row takes its owner to be singular
        situation.slots["faction"] = name
        leaders = deal(roller, situation, "scheme/leaders")
        name = leaders.text if leaders else name
    parts = {"aim": aim.want, "plan": aim.plan, "effort": aim.effort, "motive": aim.motive}
    situation.slots = {"owner": name, **{slot: text for slot, text in parts.items() if text}}
    situation.facts |= {f"aim {aim.sort}"} if aim.sort else set()
    situation.facts |= {"beast"} if knowledge.sort(owner) == "beast" else set()
    return situation


def name_for(knowledge: Knowledge, roller: Roller, owner: Member) -> str:
    situation = Situation(knowledge, roller.chance)
    slot = "owner" if owner.is_person and not knowledge.reader.is_plural(owner.name) else "faction"
    situation.slots[slot] = called(knowledge, owner)
    named = deal(roller, situation, "scheme/heading")
    return capitalised(named.text) if named else owner.name


def drive_for(knowledge: Knowledge, roller: Roller, owner: Member) -> str:
    """For one who has none. That of one who is against you has to do with you."""
    facts = facts_of(owner, roller.library)
    if is_creature(facts):
        return roller.text("creature/urge", facts)
    if is_against_you(knowledge, owner):
        return roller.text("scheme/grudge")
    for _ in range(TRIES):
        drive = roller.text("npc/drive" if owner.is_person else "scheme/cause", facts)
        if aims.read(roller.library, drive).plan:
            break
    return drive


def news(knowledge: Knowledge, roller: Roller, scheme: Scheme) -> str:
    """What is heard of a scheme whose clock has moved."""
    clock = scheme.clock
    if clock.filled < scheme.filled:
        step = "setback"
    elif clock.filled >= clock.size - 1:
        step = "outcome" if clock.full else "attempt"
    else:
        step = "omen" if clock.filled <= 1 else "preparation"
    if written := _from_its_adventure(knowledge, scheme, step):
        return written
    situation = situation_of(knowledge, roller, scheme.owner, scheme.drive)
    idea = _closest(roller, situation, f"scheme/{step}s")
    return full_stop(idea.text if idea else f"{scheme.owner.name}: {scheme.drive}")


def _closest(roller: Roller, situation: Situation, table: str) -> Idea | None:
    """A row that tells the owner's own plan, or else one for that sort of aim, or else any."""
    return (
        deal(roller, situation, table, wanted=lambda row: "<@plan>" in row.text)
        or deal(roller, situation, table, wanted=lambda row: "<@effort>" in row.text)
        or deal(roller, situation, table, wanted=lambda row: bool(row.needs))
        or deal(roller, situation, table, wanted=lambda row: "<@aim>" in row.text)
        or deal(roller, situation, table, wanted=lambda row: "<@motive>" in row.text)
        or deal(roller, situation, table)
    )


def _from_its_adventure(knowledge: Knowledge, scheme: Scheme, step: str) -> str:
    if not (outline := beats.adventure_of(knowledge.campaign, scheme)):
        return ""
    text = beats.as_things_are(knowledge, outline, outline.part(step))
    return "" if text in scheme.news else text


def sequel(knowledge: Knowledge, roller: Roller, scheme: Scheme) -> Idea | None:
    situation = situation_of(knowledge, roller, scheme.owner, scheme.drive)
    return deal(roller, situation, "scheme/sequel")


def scheme_of(campaign: Campaign, owner: Member) -> Scheme | None:
    return next((each for each in campaign.plots.live() if each.owner is owner), None)


def threat(knowledge: Knowledge, roller: Roller) -> Idea | None:
    """A proposal that is fit to be made unasked."""
    owners = (each for each in rivals(knowledge) if _might_scheme(knowledge, each))
    return next((_beginning(knowledge, roller, owner) for owner in owners), None)


def proposal(knowledge: Knowledge, roller: Roller) -> Idea | None:
    """Failing a threat, somebody who has been in the story might act on their drive."""
    if idea := threat(knowledge, roller):
        return idea
    owners = [each for each in in_the_story(knowledge) if _might_scheme(knowledge, each)]
    driven = [each for each in owners if aims.read(roller.library, each.one(DRIVE)).want]
    blank = [each for each in owners if not each.has_any(DRIVE)]
    hostile = [each for each in blank if is_hostile(knowledge, each)]
    options = [*driven, *hostile] or blank
    return _beginning(knowledge, roller, roller.chance.pick(options)) if options else None


def _beginning(knowledge: Knowledge, roller: Roller, owner: Member) -> Idea | None:
    drive = owner.one(DRIVE) or drive_for(knowledge, roller, owner)
    situation = situation_of(knowledge, roller, owner, drive)
    idea = _closest(roller, situation, "scheme/beginning")
    cue = Cue(Cued.SCHEME, owner.name, "" if owner.has_any(DRIVE) else drive)
    return idea and Idea(idea.text, cue)


def _might_scheme(knowledge: Knowledge, member: Member) -> bool:
    campaign = knowledge.campaign
    if member.kind is not Kind.FACTION and not is_somebody(knowledge, member):
        return False
    offers = (*campaign.offers.passed_over, *campaign.offers.current.values())
    cues = [each.effect for each in offers if isinstance(each.effect, Cue)]
    declined = sum(cue.what is Cued.SCHEME and cue.who == member.name for cue in cues)
    drives = [each.drive for each in campaign.plots.schemes.values() if each.owner is member]
    is_spent = bool(drives) and member.one(DRIVE) in ("", *drives)
    is_busy = beats.is_busy(campaign, member)
    return declined < MOST_OFFERS and not (is_spent or is_busy or scheme_of(campaign, member))
