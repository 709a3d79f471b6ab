"""What follows in the plot from a clock that moves, a thread that closes or a scene that begins."""

from oracle.campaign import events as e
from oracle.campaign.clocks import Clock
from oracle.campaign.plot_events import Narrated, Narrative
from oracle.campaign.plots import Scheme
from oracle.campaign.threads import Thread
from oracle.commands import adventures, offering
from oracle.commands.offering import offered
from oracle.commands.turn import Steps, Turn
from oracle.gm import suggestions
from oracle.gm.plot import beats, endings, pacing, pressing, schemes
from oracle.rules import clocks
from oracle.views.clocks import as_it_stands
from oracle.views.lines import hint

SETTLING_IN = 2  # scenes before anything is offered unasked
REMINDERS = (2, 4, 7)  # scenes since an adventure last moved. After that the path has been left


def ticked(turn: Turn, clock: Clock) -> Steps:
    if scheme := turn.campaign.plots.schemes.get(clock.id):
        if scheme.filled != clock.filled:
            yield from _news(turn, scheme)
            yield from _sequel(turn, scheme)
    elif clock.full and not clock.when_full and not clock.foe and turn.campaign.offers.automatic:
        is_a_phase = any(each.after == clock.id for each in turn.campaign.clocks.running())
        if not (is_a_phase and clock.goal):
            yield from offered(turn, endings.landings(turn.knowledge(), turn.roller, clock))


def _news(turn: Turn, scheme: Scheme) -> Steps:
    knowledge, clock = turn.knowledge(), scheme.clock
    if not (clock.full and clock.when_full):
        yield Narrated(
            Narrative.MEANWHILE, clock.name, schemes.news(knowledge, turn.roller, scheme)
        )


def _sequel(turn: Turn, scheme: Scheme) -> Steps:
    campaign = turn.campaign
    if scheme.clock.full and campaign.offers.automatic and not beats.adventure_of(campaign, scheme):
        yield from offered(turn, [schemes.sequel(turn.knowledge(), turn.roller, scheme)])


def closed(turn: Turn, thread: Thread) -> Steps:
    campaign = turn.campaign
    yield from adventures.end_its_scheme(turn, thread)
    if not campaign.offers.automatic:
        return
    knowledge = turn.knowledge()
    yield from offered(turn, endings.epilogues(knowledge, turn.roller, thread), e.Offer.ENDING)
    yield from offered(turn, [endings.growth(knowledge, turn.roller, thread)])
    if not campaign.threads.open():
        yield hint("No threads are open. /adventure offers something new.")


def new_scene(turn: Turn, *, busy: bool) -> Steps:
    campaign = turn.campaign
    if not (pace := pacing.pace_of(campaign)):
        return
    eases = pacing.wants_respite(campaign)
    if scheme := pacing.due(campaign, turn.chance.behind_screen(), pace, busy=eases):
        clock = scheme.clock
        ticking = clocks.ticked(campaign, [(clock, 1)])
        turn.apply(next(ticking))  # its face is shown after the news
        yield from _news(turn, scheme)
        yield as_it_stands(campaign, clock)
        yield from ticking
        yield from _sequel(turn, scheme)
    if not busy and not offering.count(turn) and not campaign.conflict:
        yield from _reminder(turn)
        if not (scheme or eases or offering.count(turn)):
            yield from _unasked(turn, pace)


def _reminder(turn: Turn) -> Steps:
    campaign = turn.campaign
    for thread in pressing.unfinished(campaign):
        course = campaign.plots.course(thread)
        if course.outline and campaign.timeline.scenes - course.scene in REMINDERS:
            idea = pressing.scene_for(turn.knowledge(), turn.roller, thread)
            yield from offered(turn, [idea], e.Offer.NEXT_SCENE)
            return


def _unasked(turn: Turn, pace: pacing.Pace) -> Steps:
    campaign, chance = turn.campaign, turn.chance.behind_screen()
    if campaign.timeline.scenes <= SETTLING_IN:
        return
    if len(campaign.plots.live()) < pace.schemes and pacing.happens(chance, pace.offers):
        yield from offered(turn, [schemes.threat(turn.knowledge(), turn.roller)])
    if not offering.count(turn) and pacing.happens(chance, pace.interrupts):
        yield from offered(turn, [suggestions.interruption(turn.knowledge(), turn.roller)])
