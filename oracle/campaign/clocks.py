"""Clocks, tracks and timers, and adding up what is written about them."""

import math
from dataclasses import field
from enum import StrEnum

from oracle.campaign.events import ClockRule, ClockStyle, ClockTag, ClockTerm, Flaw
from oracle.campaign.numbers import segments
from oracle.campaign.register import Named, Register, keep_if
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable

UNNAMED_SECRET = "(a hidden clock)"


class Visibility(StrEnum):
    VISIBLE = "visible"
    NAME_ONLY = "name only"
    HIDDEN = "hidden"


@mutable
class Clock(Named):
    filled: float = 0  # a track may have part of a segment
    size: int = 4
    style: ClockStyle = ClockStyle.CLOCK
    visibility: Visibility = Visibility.VISIBLE
    after: int | None = None  # the clock that must fill first
    rival: int | None = None
    foe: str = ""  # who is taken out when it fills
    when_full: str = ""
    goal: bool = False  # filling it is good news
    ended: bool = False
    sighted: int = 0  # its place in the order in which clocks came into view

    @property
    def full(self) -> bool:
        return self.filled >= self.size

    @property
    def counts_down(self) -> bool:
        return self.style is ClockStyle.TIMER

    @property
    def shown(self) -> float:
        """The number on its face, which for a timer is what is left."""
        return segments(self.size - self.filled) if self.counts_down else self.filled

    @property
    def running(self) -> bool:
        return self.filled < self.size and not self.ended

    @property
    def hidden(self) -> bool:
        return self.visibility is Visibility.HIDDEN

    @property
    def shown_name(self) -> str:
        """What to call it in anything that the player will read."""
        return UNNAMED_SECRET if self.hidden else self.name


@mutable
class Clocks:
    """Only `named` and `secret` ever give a hidden clock, so none is listed by mistake."""

    log: RollbackLog
    register: Register[Clock]
    _sightings: int = 0
    _running: dict[int, Clock] = field(default_factory=dict)
    _secret: dict[int, Clock] = field(default_factory=dict)

    def named(self, name: str) -> Clock | None:
        return self.register.named(name)

    def in_sight(self) -> list[Clock]:
        """Full and closed ones too, but not one whose name has gone to a new clock."""
        seen = (c for c in self.register if not c.hidden and self.named(c.name) is c)
        return sorted(seen, key=lambda clock: clock.sighted)

    def running(self) -> list[Clock]:
        return list(self._running.values())

    def secret(self) -> list[Clock]:
        return list(self._secret.values())

    def before(self, clock: Clock) -> Clock | None:
        return None if clock.after is None else self.register[clock.after]

    def rival_of(self, clock: Clock) -> Clock | None:
        return None if clock.rival is None else self.register[clock.rival]

    def count(self, tag: ClockTag, *, hidden: bool = False) -> Flaw | None:
        if tag.size == 0:
            return Flaw(f'"{tag.name}" has no segments', "Skipped. Give it 1 or more.", error=True)
        clock = self.named(tag.name)
        if tag.filled is None:  # only a mention, which may still put it away
            if clock and tag.ended:
                self._end(clock)
            return None
        if (tag.fresh or not clock) and tag.size is None and tag.style is not ClockStyle.TIMER:
            remedy = "Skipped. Give its size first, as in [Clock:Name 0/4]."
            return Flaw(f'"{tag.name}" has not been given a size', remedy)
        if tag.fresh or not clock:
            clock = self._add(tag, replacing=clock)
        self.log.keep(clock)
        filled = segments(_resize_and_fill(clock, tag, tag.filled))
        clock.filled, clock.ended = min(max(filled, 0), clock.size), tag.ended
        self._file(clock, clock.visibility if hidden else Visibility.VISIBLE)
        if filled == clock.filled or tag.relative:
            return None
        return Flaw(
            f'the clock "{clock.name}" has {clock.size} segments, but {filled} are filled',
            f"Read as {clock.filled}/{clock.size}. Change either number to fix it.",
            error=True,
        )

    def link(self, rule: ClockRule) -> Flaw | None:
        clock, other = self.named(rule.name), self.named(rule.detail)
        if not clock or (rule.term in (ClockTerm.AFTER, ClockTerm.RACES) and not other):
            missing = rule.detail if clock else rule.name
            remedy = "Skipped. Make the clock above this line."
            return Flaw(f'there is no clock "{missing}" yet', remedy)
        self.log.keep(clock)
        match rule.term:
            case ClockTerm.AFTER if other:
                clock.after = other.id
            case ClockTerm.RACES if other:
                self.log.keep(other)
                clock.rival, other.rival = other.id, clock.id
            case ClockTerm.FELLS:
                clock.foe, clock.goal = rule.detail, True
            case ClockTerm.WHEN_FULL:
                clock.when_full = rule.detail
            case ClockTerm.GOAL:
                clock.goal = True
            case ClockTerm.NAME_ONLY:
                self._file(clock, Visibility.NAME_ONLY)
        return None

    def _add(self, tag: ClockTag, replacing: Clock | None) -> Clock:
        if replacing:
            self._end(replacing)
            self._secret.pop(replacing.id, None)
        is_goal = tag.style is ClockStyle.TRACK
        return self.register.add(Clock(tag.name, 0, 1, tag.style, Visibility.HIDDEN, goal=is_goal))

    def _end(self, clock: Clock) -> None:
        self.log.keep(clock)
        clock.ended = True
        self._file(clock, clock.visibility)

    def _file(self, clock: Clock, visibility: Visibility) -> None:
        hidden = visibility is Visibility.HIDDEN
        if not hidden and not clock.sighted:
            self._sightings += 1
            clock.sighted = self._sightings
        clock.visibility = visibility
        keep_if(hidden, self._secret, clock.id, clock)
        keep_if(not hidden and clock.running, self._running, clock.id, clock)


def _resize_and_fill(clock: Clock, tag: ClockTag, number: float) -> float:
    """Resize the clock, and say how much of it is filled. A timer's number is what is left."""
    if clock.counts_down and tag.size is None:
        left = number + clock.size - clock.filled if tag.relative else number
        clock.size = max(clock.size, math.ceil(left))
        return clock.size - left
    clock.size = tag.size or clock.size
    return clock.filled + number if tag.relative else number
