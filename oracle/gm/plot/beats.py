"""The next thing to happen in a thread: from its outline while that holds, else from the tables."""

import re
from collections.abc import Iterator

from oracle.campaign.members import Member
from oracle.campaign.plot_events import Outlined, Stage
from oracle.campaign.plots import Course, Scheme
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.gm import situation as situations
from oracle.gm.dealing import deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot.casting import called, is_somebody
from oracle.gm.situation import Situation
from oracle.records import record
from oracle.tables.model import COLUMN_MARK
from oracle.tables.rolling import Roller
from oracle.text import capitalised, full_stop

PATRON, OPPONENT, WARD = ROLES = ("patron", "opponent", "ward")
STAGES = tuple(Stage)
# The parts of an outline that are played at each stage. One that it lacks is dealt.
PATH = {
    Stage.HOOK: ("hook",),
    Stage.TROUBLE: ("lead", "trouble", "respite"),
    Stage.TURN: ("turn", "approach"),
    Stage.CLIMAX: ("climax",),
    Stage.AFTERMATH: ("aftermath",),
}


@record
class Beat:
    stage: Stage
    title: str
    text: str
    outlined: bool = False


def beat_of(stage: Stage, row: str, *, outlined: bool = False) -> Beat:
    title, _, text = row.partition(COLUMN_MARK)
    return Beat(stage, capitalised(title), capitalised(full_stop(text or title)), outlined)


def player_of(campaign: Campaign, outline: Outlined, role: str) -> Member | None:
    return campaign.cast.named(name) if (name := outline.part(role)) else None


def scheme_of(campaign: Campaign, outline: Outlined) -> Scheme | None:
    clock = campaign.clocks.named(outline.part("clock"))
    return campaign.plots.schemes.get(clock.id) if clock else None


def under_way(campaign: Campaign) -> list[Outlined]:
    courses = map(campaign.plots.course, campaign.threads.open())
    return [course.outline for course in courses if course.outline]


def adventure_of(campaign: Campaign, scheme: Scheme) -> Outlined | None:
    own = (each for each in under_way(campaign) if scheme_of(campaign, each) is scheme)
    return next(own, None)


def is_busy(campaign: Campaign, member: Member) -> bool:
    """Whether they have a part in an adventure."""
    return any(who is member for each in under_way(campaign) for _, who in _cast(campaign, each))


def is_a_case(campaign: Campaign, thread: Thread) -> bool:
    """A mystery has a true answer, which a dealt step could contradict."""
    return any(map(campaign.mysteries.named, thread.names))


def is_too_late(campaign: Campaign, outline: Outlined) -> bool:
    scheme = scheme_of(campaign, outline)
    return bool(scheme and scheme.clock.full)


def _cast(campaign: Campaign, outline: Outlined) -> Iterator[tuple[str, Member]]:
    return ((role, who) for role in ROLES if (who := player_of(campaign, outline, role)))


def lost(campaign: Campaign, outline: Outlined) -> list[str]:
    """The roles whose players are dead, or for an opponent, beaten."""
    return [
        role
        for role, member in _cast(campaign, outline)
        if not (member.active if role == OPPONENT else member.alive)
    ]


def as_things_are(knowledge: Knowledge, outline: Outlined, text: str) -> str:
    """An outline's words with today's names. Nothing, if they need somebody who is gone."""
    campaign = knowledge.campaign
    for role, member in _cast(campaign, outline):
        was = re.compile(rf"(?i:\b{re.escape(outline.part(f'{role}-called'))})(?!\w)")
        if role in lost(campaign, outline) and was.search(text):
            return ""
        if member.name != outline.part(role):
            text = was.sub(called(knowledge, member).replace("\\", r"\\"), text)
    return text


def following(course: Course) -> tuple[Stage, int] | None:
    """The stage and step that come next."""
    if course.outline and course.step + 1 < len(PATH[course.stage]):
        return course.stage, course.step + 1
    later = STAGES[STAGES.index(course.stage) + 1 :]
    return (later[0], 0) if later else None


def situation_of(knowledge: Knowledge, roller: Roller, thread: Thread) -> Situation:
    """Only those who have to do with the thread are named."""
    campaign = knowledge.campaign
    situation = situations.of_the_scene(knowledge, roller.chance)
    situation.facts = set()  # the next scene may be anywhere
    situation.slots["thread"] = thread.name
    situation.facts |= situations.of_a_thread(knowledge, thread.name)
    if outline := campaign.plots.course(thread).outline:
        gone = lost(campaign, outline)
        for role, member in _cast(campaign, outline):
            situation.slots["fallen" if role in gone else role] = called(knowledge, member)
        return situation
    situations.add_the_plot(plot := Situation(knowledge, roller.chance))
    named = [m for m in knowledge.candidates(thread.name) if is_somebody(knowledge, m)]
    # Whoever the thread is about may be missing or dead, so cannot walk in with news of it.
    if (npc := plot.slots.get("npc")) and npc not in [called(knowledge, m) for m in named]:
        situation.slots["npc"], situation.whom = npc, plot.whom
        situation.facts |= plot.facts & {"npc ally", "npc enemy"}
    if place := plot.slots.get("place"):
        situation.slots["place"] = place
    return situation


def next_beat(knowledge: Knowledge, roller: Roller, thread: Thread) -> Beat | None:
    place = following(knowledge.campaign.plots.course(thread))
    return beat_at(knowledge, roller, thread, *place) if place else None


def unheard_beat(knowledge: Knowledge, roller: Roller, thread: Thread) -> Beat | None:
    """The next, unless the player has passed over every row that it could be."""
    course = knowledge.campaign.plots.course(thread)
    if course.outline or not (place := following(course)):
        return next_beat(knowledge, roller, thread)
    return _dealt(knowledge, roller, thread, place[0], "plot/step", only_fresh=True)


def beat_at(
    knowledge: Knowledge, roller: Roller, thread: Thread, stage: Stage, step: int = 0
) -> Beat | None:
    campaign = knowledge.campaign
    outline = campaign.plots.course(thread).outline
    if is_a_case(campaign, thread):
        return None
    if not outline:
        return _dealt(knowledge, roller, thread, stage, "plot/step")
    gone = lost(campaign, outline)
    if OPPONENT in gone or is_too_late(campaign, outline):
        # What was planned cannot happen now, so the story makes for its end.
        stage = max(stage, Stage.CLIMAX, key=STAGES.index)
        table = "plot/unopposed" if OPPONENT in gone else "plot/belated"
        return _dealt(knowledge, roller, thread, stage, table)
    if row := as_things_are(knowledge, outline, outline.part(PATH[stage][step])):
        return beat_of(stage, row, outlined=True)
    return _dealt(knowledge, roller, thread, stage, "plot/bereft" if gone else "plot/interlude")


def _dealt(
    knowledge: Knowledge,
    roller: Roller,
    thread: Thread,
    stage: Stage,
    table: str,
    *,
    only_fresh: bool = False,
) -> Beat | None:
    situation = situation_of(knowledge, roller, thread)
    situation.facts.add(f"stage {stage}")
    idea = deal(roller, situation, table, only_fresh=only_fresh) or deal(
        roller, situation, "plot/step", only_fresh=only_fresh
    )
    return beat_of(stage, idea.text) if idea else None
