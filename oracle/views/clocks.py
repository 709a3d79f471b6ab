"""Clocks, drawn as far as each may be seen."""

from collections.abc import Iterator

from oracle.campaign.state import Campaign, Clock, Visibility
from oracle.rules import clocks
from oracle.views.lines import Line, Span, Tone, drawing, hint, line, quiet

MOST_DRAWN = 24


def face(clock: Clock) -> list[Span]:
    if clock.visibility is not Visibility.VISIBLE:
        return [Span(clock.name), quiet(" (progress unknown)")]
    pips = (
        "●" * clock.filled + "○" * (clock.size - clock.filled) if clock.size <= MOST_DRAWN else ""
    )
    tone = Tone.ACCENT if not clock.full else Tone.GOOD if clock.goal else Tone.BAD
    return [
        Span(clock.name),
        drawing(f" {pips}".rstrip(), tone),
        Span(f" {clock.filled}/{clock.size}"),
    ]


def described(campaign: Campaign, clock: Clock) -> list[Span]:
    before = clocks.waiting_for(campaign, clock)
    rival = campaign.clock_named(clock.rival) if clock.rival else None
    notes = [f"locked until {before.name} fills"] if before else []
    notes += [f"racing {rival.name}"] if rival and rival.visibility is not Visibility.HIDDEN else []
    notes += ["full"] if clock.full else ["closed"] if clock.ended else []
    return [*face(clock), quiet(f"  {', '.join(notes)}")] if notes else face(clock)


def after_change(campaign: Campaign, name: str, *, was_full: bool) -> Iterator[Line]:
    clock = campaign.clock_named(name)
    if not clock or clock.visibility is Visibility.HIDDEN:
        yield hint("Somewhere out of sight, a clock moves.")
        return
    yield line(*described(campaign, clock), hang=2)
    if clock.full and not was_full:
        waiting = (c for c in campaign.running_clocks() if c.after)
        for following in (c for c in waiting if campaign.clock_named(c.after) is clock):
            yield hint(f"{following.name} is unlocked.")
