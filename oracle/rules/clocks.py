"""Progress clocks: making, linking and ticking them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oracle.campaign.events import ClockRule, Consequence, Counter, Event, Hidden, Note
from oracle.campaign.members import Standing
from oracle.campaign.names import choose, key, matches
from oracle.campaign.state import Campaign, Clock, Visibility
from oracle.problems import Refusal
from oracle.rules.traits import standing

USUAL_SIZE = 4
PROJECT_SIZE = 8


def find(campaign: Campaign, typed: str) -> Clock:
    """The clock that a player means. A hidden one answers to its name, but is never offered."""
    if exact := campaign.clock_named(typed):
        return exact
    named = [(name, c) for c in campaign.clocks.values() for name in (c.name, *c.former)]
    fits = matches(typed, named)
    ready = [c for _, c in fits if c.running and not waiting_for(campaign, c)]
    secret = matches(typed, [(clock.name, clock) for clock in campaign.hidden.values()])
    if len(ready) == 1:
        return ready[0]
    if not fits and len(secret) == 1:
        return secret[0][1]
    return choose(typed, named, "clock", "Make one with /clock NAME 4.")


def waiting_for(campaign: Campaign, clock: Clock) -> Clock | None:
    before = campaign.clock_named(clock.after) if clock.after else None
    return before if before and before.running else None


def beaten(campaign: Campaign, clock: Clock) -> bool:
    rival = campaign.clock_named(clock.rival) if clock.rival else None
    return bool(rival and rival.full)


def live(campaign: Campaign) -> list[Clock]:
    """The clocks that still matter."""
    return [clock for clock in campaign.running_clocks() if not beaten(campaign, clock)]


def written(clock: Clock) -> Event:
    """A clock's numbers, out of sight unless it is visible."""
    if clock.label == "Timer":
        counter = Counter(clock.name, clock.size - clock.filled, None, "Timer", ended=clock.ended)
    else:
        counter = Counter(clock.name, clock.filled, clock.size, clock.label, ended=clock.ended)
    return counter if clock.visibility is Visibility.VISIBLE else Hidden(counter)


def closed(clock: Clock) -> Event:
    return written(replace(clock, ended=True))


def made(campaign: Campaign, clock: Clock) -> Iterator[Event]:
    if clock.size < 1:
        raise Refusal(f"A clock needs at least one segment. Try /clock {clock.name} 4.")
    _check_links(campaign, clock)
    yield written(clock)
    details = {
        "after": clock.after,
        "vs": clock.rival,
        "for": clock.foe,
        "when full": clock.when_full,
    }
    rules = [ClockRule(clock.name, rule, detail) for rule, detail in details.items() if detail]
    if clock.goal and not clock.foe:
        rules.append(ClockRule(clock.name, "goal"))
    for rule in rules:
        secret = clock.visibility is not Visibility.VISIBLE or key(rule.detail) in campaign.hidden
        yield Hidden(rule) if secret else rule
    if clock.visibility is Visibility.NAME_ONLY:
        yield ClockRule(clock.name, "name only")


def _check_links(campaign: Campaign, clock: Clock) -> None:
    chain, link = [key(clock.name)], clock.after
    while link and (before := campaign.clock_named(link)) and key(before.name) not in chain[1:]:
        chain.append(key(before.name))
        link = before.after
    if chain[0] in (*chain[1:], key(clock.rival)):
        raise Refusal("A clock cannot wait for itself, or race itself. Name another clock.")


def project(campaign: Campaign, phases: Sequence[str]) -> Iterator[Event]:
    """A long-term project is a chain of eight-segment clocks."""
    if len({*map(key, phases)}) < len(phases) or any(map(campaign.clock_named, phases)):
        raise Refusal("A clock already has one of those names. Give the project another.")
    for before, name in zip(["", *phases], phases, strict=False):
        yield from made(campaign, Clock(name, size=PROJECT_SIZE, after=before, goal=True))


def ticked(campaign: Campaign, ticks: Sequence[tuple[Clock, int]]) -> Iterator[Event]:
    """Ticks stop at empty and at full. A clock shows itself on filling."""
    now: dict[str, Clock] = {}
    for clock, segments in ticks:
        before = waiting_for(campaign, clock)
        if before and now.get(before.name, before).running:
            raise Refusal(f"{clock.name} is locked until {before.name} fills. Tick that first.")
        filled = min(max(now.get(clock.name, clock).filled + segments, 0), clock.size)
        shown = Visibility.VISIBLE if filled == clock.size else clock.visibility
        now[clock.name] = replace(clock, filled=filled, visibility=shown, ended=False)
    yield from map(written, now.values())
    were = {clock.name: clock for clock, _ in ticks}
    filled_now = [clock for clock in now.values() if clock.full and not were[clock.name].full]
    yield from _races(campaign, filled_now)
    yield from (Consequence(clock.when_full) for clock in filled_now if clock.when_full)
    for clock in now.values():
        foe = campaign.named(clock.foe) if clock.foe else None
        if foe and foe.alive and clock.full != were[clock.name].full:
            yield standing(foe, Standing.TAKEN_OUT if clock.full else Standing.ACTIVE)


def _races(campaign: Campaign, filled: list[Clock]) -> Iterator[Note]:
    names = [clock.name for clock in filled]
    for clock in filled:
        rival = campaign.clock_named(clock.rival) if clock.rival else None
        if rival and rival.name in names[names.index(clock.name) :]:
            yield Note("race", f"{clock.name} and {rival.name} fill together: a tie")
        elif rival and rival.running and rival.name not in names:
            yield Note("race", campaign.veiled(f"{clock.name} wins the race against {rival.name}"))
