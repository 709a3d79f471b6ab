"""What a row may assume and whom it may name: the facts that hold, and the words for each slot."""

import re
from collections.abc import Sequence
from dataclasses import field
from itertools import islice

from oracle.campaign import facts
from oracle.campaign.edits import ASPECT, CONCEPT, TROUBLE
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.dice import Chance
from oracle.gm.knowledge import Knowledge
from oracle.gm.listening import being
from oracle.gm.plot import aims
from oracle.gm.reading.model import Being, LineReading
from oracle.records import mutable
from oracle.rules import clocks

FRESH_IN_MIND = 40  # members, clocks and threads
MOSTLY = (True, True, True, False)
_PRONOUNS = {"he": ("him", "his"), "she": ("her", "her"), "it": ("it", "its")}
_BY_HAND = ("fight", "tend")
_TO_A_WHOLE_GROUP = ("calm", "command", "distract", "perform")
_WE_AND_HIM = {"together", "pronoun"}
# A line with one of these may be meant for somebody who is not in the scene.
_SOMEBODY_ELSE = {"pronoun", "remote", "wordless"}


@mutable
class Situation:
    knowledge: Knowledge
    chance: Chance
    facts: set[str] = field(default_factory=set)
    slots: dict[str, str] = field(default_factory=dict)
    # The words in a slot, and whom an effect on them falls on. None for one outside the cast.
    whom: dict[str, str | None] = field(default_factory=dict)

    def offer(self, slot: str, options: Sequence[str]) -> None:
        if options:
            self.slots[slot] = self.chance.pick(options)

    def name(self, slot: str, who: Being) -> None:
        self.slots[slot] = who.words
        self.whom[who.words] = who.name if who.known else None

    def cast(self, slot: str, options: Sequence[Member]) -> Member | None:
        """Put one of the cast in a slot. Two who go by one short name are given in full."""
        if not options:
            return None
        member = self.chance.pick(options)
        who = being(self.knowledge, member)
        is_clear = self.whom.get(who.words, member.name) == member.name
        self.name(slot, who if is_clear else Being(member.name, member.name, known=True))
        return member


def of_the_scene(knowledge: Knowledge, chance: Chance) -> Situation:
    situation = Situation(knowledge, chance, set(knowledge.scene))
    campaign = knowledge.campaign
    if campaign.conflict:
        situation.facts.add("conflict")
    if any(knowledge.sort(member) == facts.PERSON for member in _bystanders(situation)):
        situation.facts.add("company")
    if (pc := campaign.pc) and pc.alive:
        situation.slots["pc"] = pc.name
    return situation


def of_a_line(
    knowledge: Knowledge, chance: Chance, reading: LineReading, used: Sequence[str] = ()
) -> Situation:
    """Only the actor, the target and what is in the scene. `used` are the traits in the roll."""
    situation = of_the_scene(knowledge, chance)
    situation.facts |= (
        {reading.kind, f"{reading.kind} {reading.way}"} if reading.way else {reading.kind}
    )
    situation.facts.discard("")
    situation.facts |= {f"line {detail}" for detail in reading.details}
    if reading.actor:
        situation.facts.add("other")
        situation.name("actor", reading.actor)
    if thing := reading.object:
        situation.slots["object"] = thing.words
        situation.facts |= {"object", *([] if thing.plural else ["object singular"])}
        situation.facts |= {f"object {thing.category}"} if thing.category else set()
    if (echo := reading.echo) and reading.kind and not reading.way:
        if echo.claim:
            situation.slots |= {"subject": echo.subject, "rest": echo.rest, "claim": echo.claim}
        situation.facts.add(f"asked {echo.form}")
    target = _named_target(knowledge, reading) or _obvious_target(situation, reading)
    has_fallen = bool(target) and not _aim(situation, target, reading)
    busy = {who.name for who in (target, reading.actor) if who}
    if not (target and target.guessed):  # any bystander might be the "he"
        _cast_bystanders(situation, [m for m in _bystanders(situation) if m.name not in busy])
    if not has_fallen:
        _cast_foe(situation, target, reading)
    if target and _is_for_them_all(knowledge, target, reading):
        situation.slots.pop("target", None)
    _quote_traits(situation, used)
    return situation


def _is_for_them_all(knowledge: Knowledge, target: Being, reading: LineReading) -> bool:
    """After "Calm the horses", it is no answer that one of the horses settles."""
    as_one = reading.way in _TO_A_WHOLE_GROUP or target.sort == facts.BEAST
    return reading.kind == "talk" and as_one and knowledge.reader.is_several(target.words)


def of_the_plot(knowledge: Knowledge, chance: Chance) -> Situation:
    """All that has been in the story, near or far. Never the dead, the closed or the hidden."""
    situation = of_the_scene(knowledge, chance)
    add_the_plot(situation)
    _cast_bystanders(situation, _bystanders(situation), npc=False)
    _cast_foe(situation, None, LineReading())
    if (pc := knowledge.campaign.pc) and pc.alive:
        _quote_traits(situation, [*pc.traits, *knowledge.campaign.cast.scene.traits])
    else:
        _quote_traits(situation, knowledge.campaign.cast.scene.traits)
    return situation


def add_the_plot(situation: Situation, besides: str = "") -> None:
    knowledge, campaign = situation.knowledge, situation.knowledge.campaign
    lately = {
        m.id: m for m in (*knowledge.here(), *islice(campaign.cast.mentions.since(), FRESH_IN_MIND))
    }
    known = [
        m
        for m in lately.values()
        if m.active and m.name != besides and knowledge.has_been_in_story(m)
        if not knowledge.is_out_of_reach(m)
    ]
    people = [m for m in known if m.kind is Kind.NPC and _is_one_person(knowledge, m)]
    near = [member for member in people if knowledge.is_here(member)]
    for slot in ("npc", "npc-aspect", "npc-want"):
        situation.slots.pop(slot, None)
    situation.facts -= {fact for fact in situation.facts if fact.startswith("npc ")}
    stays_close = bool(near) and situation.chance.pick(MOSTLY)
    _cast_npc(situation, near if stays_close else people)
    for kind in (Kind.PLACE, Kind.FACTION):
        situation.offer(kind.value, [in_a_sentence(m.name) for m in known if m.kind is kind])
    running = campaign.clocks.running()[-FRESH_IN_MIND:]
    free = [c for c in running if clocks.is_free(campaign, c)]
    situation.offer("clock", [clock.name for clock in free if not clock.goal])
    situation.offer("goal", [clock.name for clock in free if clock.goal])
    situation.offer("issue", campaign.premise.issues)
    situation.offer("thread", [thread.name for thread in campaign.threads.open()[-FRESH_IN_MIND:]])
    situation.facts -= {fact for fact in situation.facts if fact.startswith("thread ")}
    if thread := situation.slots.get("thread"):
        situation.facts |= of_a_thread(knowledge, thread)


def of_a_thread(knowledge: Knowledge, name: str) -> set[str]:
    """A puzzle may be named as a task, such as "Unmask the spy", and that has no answer."""
    kinds = (knowledge.reader.thread(name), "question" * name.endswith("?"))
    return {f"thread {kind}" for kind in kinds if kind}


def in_a_sentence(name: str) -> str:
    return re.sub(r"^The ", "the ", name)


def _is_one_person(knowledge: Knowledge, member: Member) -> bool:
    return knowledge.sort(member) == facts.PERSON and not knowledge.reader.is_plural(member.name)


def _bystanders(situation: Situation) -> list[Member]:
    """Whoever is surely here, and able to act. Being alone leaves only animals and enemies."""
    knowledge, alone = situation.knowledge, facts.ALONE in situation.knowledge.scene
    peace_began = knowledge.campaign.timeline.peace_began
    return [
        member
        for member in knowledge.here()
        if member.is_person and member.active and knowledge.takes_part(member)
        if member.kind is not Kind.FOE or knowledge.last_seen[member.id] > peace_began
        if not alone or knowledge.sort(member) != facts.PERSON or member.has_any("side")
    ]


def _enemies(situation: Situation) -> list[Member]:
    return [m for m in _bystanders(situation) if situation.knowledge.stance(m) == facts.ENEMY]


def _named_target(knowledge: Knowledge, reading: LineReading) -> Being | None:
    """In "we offer him the medicine", an ally is one of "we", and so cannot be "him"."""
    target = reading.target
    if target and target.known and reading.kind == "talk" and reading.details >= _WE_AND_HIM:
        member = knowledge.campaign.cast.named(target.name)
        if member and knowledge.stance(member) == facts.ALLY:
            return None
    return target


def _obvious_target(situation: Situation, reading: LineReading) -> Being | None:
    """A blow or a word with nobody named is for the only one whom it could be for."""
    if reading.kind == "fight" and reading.way != "protect" and not reading.object:
        options = _enemies(situation)
    elif reading.kind == "talk" and not reading.object and facts.CROWD not in situation.facts:
        options = _bystanders(situation)
        is_ours = any(situation.knowledge.stance(member) == facts.ALLY for member in options)
        if is_ours or reading.details & _SOMEBODY_ELSE:
            return None
    else:
        return None
    only = options[0] if len(options) == 1 else None
    return being(situation.knowledge, only) if only and not reading.actor else None


def _aim(situation: Situation, target: Being | None, reading: LineReading) -> bool:
    """Make somebody the target, unless they are past doing anything."""
    knowledge = situation.knowledge
    member = knowledge.campaign.cast.named(target.name) if target and target.known else None
    if not target or (member and not member.active):
        return False
    situation.name("target", target)
    stance = knowledge.stance(member) if member else target.stance
    is_here = _is_at_hand(knowledge, member, reading)
    if member and not is_here and reading.kind == "talk":
        situation.facts.add("line remote")
    holds = [target.sort, stance, "here" * is_here, "known" * target.known]
    situation.facts |= {"target", *(f"target {fact}" for fact in holds if fact)}
    if target.pronoun in _PRONOUNS:
        situation.slots["him"], situation.slots["his"] = _PRONOUNS[target.pronoun]
    if member:
        situation.offer("target-want", _wants(knowledge, member))
        situation.offer("target-manner", member.all("manner"))
    if (
        is_here
        and target.sort == facts.PERSON
        and not facts.stated(knowledge.campaign.cast.scene, facts.COMPANY)
    ):
        situation.facts.discard(facts.ALONE)
    return True


def _is_at_hand(knowledge: Knowledge, target: Member | None, reading: LineReading) -> bool:
    if "remote" in reading.details:
        return False
    if not target:
        return reading.kind == "deed" if reading.open else reading.kind not in ("fact", "mind")
    is_away = facts.stated(target, facts.PRESENCE) == facts.AWAY
    return knowledge.is_here(target) or (reading.kind in _BY_HAND and not is_away)


def _cast_bystanders(situation: Situation, members: list[Member], *, npc: bool = True) -> None:
    knowledge = situation.knowledge
    friends = [m for m in members if knowledge.stance(m) in (facts.ALLY, facts.FRIENDLY)]
    situation.cast("ally", [m for m in friends if _is_one_person(knowledge, m)])
    situation.cast("beast", [m for m in friends if knowledge.sort(m) == facts.BEAST])
    if npc:
        _cast_npc(
            situation, [m for m in members if m.kind is Kind.NPC and _is_one_person(knowledge, m)]
        )


def _cast_npc(situation: Situation, options: list[Member]) -> None:
    if not (npc := situation.cast("npc", options)):
        return
    knowledge = situation.knowledge
    situation.facts.add("npc here" if knowledge.is_here(npc) else "npc away")
    if stance := {facts.FRIENDLY: facts.ALLY}.get(
        knowledge.stance(npc) or "", knowledge.stance(npc)
    ):
        situation.facts.add(f"npc {stance}")
    situation.offer("npc-aspect", npc.aspects)
    situation.offer("npc-want", _wants(knowledge, npc))


def _wants(knowledge: Knowledge, member: Member) -> list[str]:
    drive = member.one("drive")
    want = aims.read(knowledge.library, drive).want if drive else ""
    return [want] if want else []


def _cast_foe(situation: Situation, target: Being | None, reading: LineReading) -> None:
    hostile = "target enemy" in situation.facts or (
        reading.kind == "fight" and reading.way != "protect"
    )
    if target and hostile:
        situation.name("foe", target)
        sort = target.sort
    elif foe := situation.cast("foe", _enemies(situation)):
        sort = situation.knowledge.sort(foe)
    else:
        return
    situation.facts |= {f"foe {sort}"} if sort else set()


def _quote_traits(situation: Situation, traits: Sequence[str]) -> None:
    campaign = situation.knowledge.campaign
    owned = {"scene-aspect": campaign.cast.scene.traits}
    if (pc := campaign.pc) and "other" not in situation.facts:
        owned |= {"trouble": pc.all(TROUBLE), "aspect": pc.held.all(CONCEPT, ASPECT)}
        owned |= {"gear": pc.gear, "condition": pc.conditions}
    for slot, held in owned.items():
        situation.offer(slot, [trait for trait in held if trait in traits])
