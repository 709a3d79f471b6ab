"""What presses most: the next step of an adventure, a clock that is nearly full, a ripe thread."""

from collections.abc import Iterator
from itertools import islice

from oracle.campaign.clocks import Clock, Visibility
from oracle.campaign.effects import Cue, Cued
from oracle.campaign.events import Offer
from oracle.campaign.plot_events import Stage
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.gm import suggestions
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot import beats, leaving_off, schemes
from oracle.gm.situation import FRESH_IN_MIND, Situation, of_the_plot
from oracle.rules import clocks
from oracle.tables.rolling import Roller
from oracle.text import capitalised

RIPE_AFTER = 2  # scenes


def unfinished(campaign: Campaign) -> list[Thread]:
    """The most neglected first."""
    course = campaign.plots.course
    latest = campaign.threads.open()[-FRESH_IN_MIND:]
    threads = (thread for thread in latest if not beats.is_a_case(campaign, thread))
    going = (thread for thread in threads if course(thread).stage is not Stage.AFTERMATH)
    return sorted(going, key=lambda thread: course(thread).scene)


def nearly_full(campaign: Campaign) -> list[Clock]:
    return [
        clock
        for clock in clocks.live(campaign)[-FRESH_IN_MIND:]
        if clock.visibility is Visibility.VISIBLE and clocks.is_free(campaign, clock)
        if clock.filled and 4 * clock.filled >= 3 * clock.size
    ]


def matters(campaign: Campaign) -> list[Thread | Clock]:
    """The most pressing first."""
    course, now = campaign.plots.course, campaign.timeline.scenes
    threads = unfinished(campaign)
    adventures = [thread for thread in threads if course(thread).outline]
    others = [thread for thread in threads if not course(thread).outline]
    ripe = [thread for thread in others if now - course(thread).scene >= RIPE_AFTER]
    return [*adventures, *nearly_full(campaign), *ripe]


def scenes(knowledge: Knowledge, roller: Roller) -> Iterator[Idea]:
    if first := leaving_off.way_out(knowledge, roller):
        yield first
    for matter in matters(knowledge.campaign):
        if isinstance(matter, Thread):
            idea = scene_for(knowledge, roller, matter)
        else:
            idea = of_a_clock(knowledge, roller, matter, "plot/brink")
        if idea:
            yield Idea(capitalised(idea.text), idea.effect)


def scene_for(knowledge: Knowledge, roller: Roller, thread: Thread) -> Idea | None:
    """An outline's words stay sealed until the scene is taken."""
    beat = beats.unheard_beat(knowledge, roller, thread)
    if not beat:
        return None
    return Idea(beat.title, Cue(Cued.ADVANCE, thread.name, "" if beat.outlined else beat.text))


def of_a_clock(knowledge: Knowledge, roller: Roller, clock: Clock, table: str) -> Idea | None:
    if scheme := knowledge.campaign.plots.schemes.get(clock.id):
        situation = schemes.situation_of(knowledge, roller, scheme.owner, scheme.drive)
    else:
        situation = Situation(knowledge, roller.chance)
        situation.slots["goal" if clock.goal else "clock"] = clock.name
    return deal(roller, situation, table)


def leads(knowledge: Knowledge, roller: Roller) -> Iterator[tuple[Offer, Idea]]:
    """Things that might happen next, each about something else, the most pressing first."""
    if not knowledge.campaign.conflict:
        seen = set()
        for offer, idea in _of_the_plot(knowledge, roller):
            if idea and idea not in seen:
                seen.add(idea)
                yield offer, idea
    twists = suggestions.twists(knowledge, roller, suggestions.interruption(knowledge, roller))
    yield from ((Offer.PERHAPS, idea) for idea in twists if idea)


def _of_the_plot(knowledge: Knowledge, roller: Roller) -> Iterator[tuple[Offer, Idea | None]]:
    campaign = knowledge.campaign
    yield Offer.NEXT_SCENE, leaving_off.way_out(knowledge, roller)
    threads = sorted(unfinished(campaign), key=lambda each: not campaign.plots.course(each).outline)
    yield from (_of_a_thread(knowledge, roller, thread) for thread in threads[:2])
    urgent = nearly_full(campaign)[:1]
    for clock in urgent:
        yield Offer.NEXT_SCENE, of_a_clock(knowledge, roller, clock, "plot/brink")
    for scheme in [each for each in campaign.plots.live() if each.clock not in urgent][:1]:
        yield Offer.NEXT_SCENE, of_a_clock(knowledge, roller, scheme.clock, "plot/inquiry")
    yield Offer.PERHAPS, schemes.proposal(knowledge, roller)
    for thread in threads[:1]:
        yield Offer.PERHAPS, _from_the_opponent(knowledge, roller, thread)
    for _ in range(2):
        situation = of_the_plot(knowledge, roller.chance)
        yield Offer.PERHAPS, deal(roller, situation, "plot/stirring")


def _from_the_opponent(knowledge: Knowledge, roller: Roller, thread: Thread) -> Idea | None:
    if knowledge.campaign.plots.course(thread).stage is Stage.CLIMAX:
        return None  # they are in front of you
    return deal(roller, beats.situation_of(knowledge, roller, thread), "plot/pressure")


def _of_a_thread(knowledge: Knowledge, roller: Roller, thread: Thread) -> tuple[Offer, Idea | None]:
    if knowledge.campaign.plots.course(thread).outline:
        return Offer.NEXT_SCENE, scene_for(knowledge, roller, thread)
    if not (beat := beats.next_beat(knowledge, roller, thread)):
        return Offer.PERHAPS, None
    cue = Cue(Cued.ADVANCE, thread.name, beat.text)
    return Offer.PERHAPS, Idea(f"{beat.title}. {beat.text}", cue)


def next_scene(knowledge: Knowledge, roller: Roller) -> Idea | None:
    """Each time that it is asked again, with nothing played between, it goes down the list."""
    campaign = knowledge.campaign
    passed_over = campaign.offers.scenes_proposed(campaign.timeline.entries)
    pressing, dealt = scenes(knowledge, roller), len(roller.dealt)
    for _ in islice(pressing, passed_over):
        roller.put_back(dealt)
    return next(pressing, None) or suggestions.next_scene(knowledge, roller)
