"""Adding up what is written about clocks, tracks and timers."""

from oracle.campaign.events import ClockRule, Counter, Flaw
from oracle.campaign.names import key
from oracle.campaign.state import Campaign, Clock, Visibility, keep_if


def count(campaign: Campaign, counter: Counter, *, hidden: bool = False) -> Flaw | None:
    if counter.size == 0:
        return Flaw(f'"{counter.name}" has no segments', "Skipped. Give it 1 or more.", error=True)
    clock = campaign.clock_named(counter.name)
    if counter.filled is None:  # only a mention, which may still put it away
        if clock and counter.ended:
            clock.ended = True
            _place(campaign, clock, clock.visibility)
        return None
    if not clock and counter.size is None and counter.label != "Timer":
        remedy = "Skipped. Give its size first, as in [Clock:Name 0/4]."
        return Flaw(f'"{counter.name}" has not been given a size', remedy)
    clock = clock or _new(counter)
    filled = _filled(clock, counter, counter.filled)
    clock.filled, clock.ended = min(max(filled, 0), clock.size), counter.ended
    _place(campaign, clock, clock.visibility if hidden else Visibility.VISIBLE)
    if filled == clock.filled or counter.relative:
        return None
    return Flaw(
        f'the clock "{clock.name}" has {clock.size} segments, but {filled} are filled',
        f"Read as {clock.filled}/{clock.size}. Change either number to fix it.",
        error=True,
    )


def _new(counter: Counter) -> Clock:
    label = counter.label
    return Clock(counter.name, 0, 1, label, Visibility.HIDDEN, goal=label == "Track")


def _filled(clock: Clock, counter: Counter, number: int) -> int:
    """Resize the clock, and say how much of it is filled. A timer's number is what is left."""
    if clock.label == "Timer" and counter.size is None:
        left = number + clock.size - clock.filled if counter.relative else number
        clock.size = max(clock.size, left)
        return clock.size - left
    clock.size = counter.size or clock.size
    return clock.filled + number if counter.relative else number


def _place(campaign: Campaign, clock: Clock, visibility: Visibility) -> None:
    name, seen = key(clock.name), visibility is not Visibility.HIDDEN
    clock.visibility = visibility
    keep_if(not seen, campaign.hidden, name, clock)
    keep_if(seen, campaign.clocks, name, clock)
    keep_if(seen and clock.running, campaign.ticking, name, clock)


def link(campaign: Campaign, rule: ClockRule) -> Flaw | None:
    clock, other = campaign.clock_named(rule.name), campaign.clock_named(rule.detail)
    if not clock or (rule.rule in ("after", "vs") and not other):
        missing = rule.detail if clock else rule.name
        return Flaw(
            f'there is no clock "{missing}" yet', "Skipped. Make the clock above this line."
        )
    match rule.rule:
        case "after":
            clock.after = rule.detail
        case "vs" if other:
            clock.rival, other.rival = other.name, clock.name
        case "for":
            clock.foe, clock.goal = rule.detail, True
        case "when full":
            clock.when_full = rule.detail
        case "goal":
            clock.goal = True
        case "name only":
            _place(campaign, clock, Visibility.NAME_ONLY)
    return None
