"""How often the world moves unasked, and which scheme moves."""

from itertools import islice

from oracle.campaign.events import PremisePart
from oracle.campaign.plot_events import Stage
from oracle.campaign.plots import Scheme
from oracle.campaign.state import Campaign
from oracle.dice import Chance
from oracle.gm.plot import beats
from oracle.gm.plot.leaving_off import failures
from oracle.records import record

LONGEST_SILENCE = 6  # scenes
MOST_SCHEMES = LONGEST_SILENCE  # as only one moves in a scene
BAD_RUN = 3  # failures
ADVENTURES_REST = 3  # scenes, so that an opponent does not win before the climax can be reached
OFF, USUAL = "off", "steady"


@record
class Pace:
    """The odds are in a hundred, for each new scene."""

    rest: int  # scenes before a scheme may move again
    moves: int
    offers: int
    interrupts: int
    schemes: int  # no more are offered while this many are live


PACES = {
    "calm": Pace(rest=4, moves=40, offers=25, interrupts=0, schemes=1),
    USUAL: Pace(rest=2, moves=55, offers=50, interrupts=6, schemes=2),
    "wild": Pace(rest=1, moves=85, offers=70, interrupts=35, schemes=4),
}


def name_of(campaign: Campaign) -> str:
    stated = campaign.premise.stated.get(PremisePart.PACE, "").lower()
    return stated if stated in (OFF, *PACES) else USUAL


def pace_of(campaign: Campaign) -> Pace | None:
    return PACES.get(name_of(campaign)) if campaign.offers.automatic else None


def happens(chance: Chance, odds: int) -> bool:
    return chance.pick(range(100)) < odds


def wants_respite(campaign: Campaign) -> bool:
    """In a fight, or after a run of failures in the last few moments."""
    failed = failures([event for _, event in islice(reversed(campaign.timeline.story), 30)][::-1])
    return bool(campaign.conflict) or failed[-BAD_RUN:] == [True] * BAD_RUN


def due(campaign: Campaign, chance: Chance, pace: Pace, *, busy: bool) -> Scheme | None:
    """The most neglected. If the scene is `busy`, only one that can wait no longer."""
    now = campaign.timeline.scenes
    waiting = sorted(campaign.plots.live(), key=lambda scheme: scheme.scene)
    # Each must be reached in time, even though all those ahead of it go first.
    if any(now - each.scene + ahead >= LONGEST_SILENCE for ahead, each in enumerate(waiting)):
        return waiting[0]
    rested = [each for each in waiting if now - each.scene >= _rest(campaign, each, pace)]
    return rested[0] if rested and not busy and happens(chance, pace.moves) else None


def _rest(campaign: Campaign, scheme: Scheme, pace: Pace) -> int:
    if not scheme.owner.active:
        return LONGEST_SILENCE
    if not (outline := beats.adventure_of(campaign, scheme)):
        return pace.rest
    thread = campaign.threads.named(outline.thread)
    is_on_stage = thread and campaign.plots.course(thread).stage is Stage.CLIMAX
    if is_on_stage or scheme.clock.filled + 1 >= scheme.clock.size:
        return LONGEST_SILENCE
    return max(pace.rest, ADVENTURES_REST) if scheme.news else pace.rest
