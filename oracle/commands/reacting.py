"""What the world does about a turn, whichever command it was: it is all one entry.

The plot is imported late, because most lines set nothing going.
"""

from collections.abc import Sequence

from oracle.campaign.events import ClockTag, Event, Heading, Renamed, Tag, ThreadTag
from oracle.campaign.plot_events import Staged
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.views.lines import hint


def reactions(turn: Turn) -> Steps:
    events = [*turn.pending.events]
    try:
        for reaction in (_to_the_cast, _to_clocks, _to_threads, _to_a_new_scene):
            yield from reaction(turn, events)
    except Refusal as refusal:  # a broken table must not cost the player their line
        yield hint(f"No suggestion: {refusal}")


def _to_the_cast(turn: Turn, events: Sequence[Event]) -> Steps:
    """A scheme dies with its owner."""
    if any(isinstance(each, Tag) for each in events):
        for clock in turn.campaign.clocks.running():
            if (scheme := turn.campaign.plots.schemes.get(clock.id)) and not scheme.owner.alive:
                yield clocks.closed(clock)


def _to_clocks(turn: Turn, events: Sequence[Event]) -> Steps:
    if any(isinstance(each, Renamed) for each in events):
        return  # its tag is written again for other tools, but the clock has not moved
    for name in dict.fromkeys(each.name for each in events if isinstance(each, ClockTag)):
        if (clock := turn.campaign.clocks.named(name)) and not clock.ended:
            from oracle.commands.upshots import ticked

            yield from ticked(turn, clock)


def _to_threads(turn: Turn, events: Sequence[Event]) -> Steps:
    for tag in (each for each in events if isinstance(each, ThreadTag) and each.open is False):
        # A renaming also closes the old name, for other tools, but the thread goes on.
        if (thread := turn.campaign.threads.named(tag.name)) and not thread.open:
            from oracle.commands.upshots import closed

            yield from closed(turn, thread)


def _to_a_new_scene(turn: Turn, events: Sequence[Event]) -> Steps:
    if any(isinstance(each, Heading) and each.level == "scene" for each in events):
        from oracle.commands.upshots import new_scene

        yield from new_scene(turn, busy=any(isinstance(each, Staged) for each in events))
