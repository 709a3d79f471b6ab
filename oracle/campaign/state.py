"""Where a campaign stands now."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from oracle.campaign import events
from oracle.campaign.events import Action, Attempt, Kind, Purchase, Question, Roll, Suggestion
from oracle.campaign.members import Member
from oracle.campaign.names import choose, key, matches, shortlist
from oracle.problems import Refusal
from oracle.records import record

SCENE, WORLD = "scene", "world"
PASSING = ("side", "zone", "scene-gear", "scene-condition")  # what a scene or a conflict ends
VEIL = "(a hidden clock)"

T = TypeVar("T")


class Rules(StrEnum):
    HIGHLOW = "highlow"
    ALLOCATION = "allocation"

    @property
    def shown(self) -> str:
        return "HIGH/LOW" if self is Rules.HIGHLOW else "Allocation"


class Visibility(StrEnum):
    VISIBLE = "visible"
    NAME_ONLY = "name only"
    HIDDEN = "hidden"


@dataclass(slots=True)
class Clock:
    name: str
    filled: int = 0
    size: int = 4
    label: str = "Clock"
    visibility: Visibility = Visibility.VISIBLE
    after: str = ""  # the clock that must fill first
    rival: str = ""
    foe: str = ""  # who is taken out when it fills
    when_full: str = ""
    goal: bool = False  # filling it is good news
    ended: bool = False
    former: tuple[str, ...] = ()

    @property
    def full(self) -> bool:
        return self.filled >= self.size

    @property
    def running(self) -> bool:
        return self.filled < self.size and not self.ended


@dataclass(slots=True)
class Thread:
    name: str
    open: bool = True
    former: tuple[str, ...] = ()


@record
class LatestRoll:
    """The high/low roll that an edge token can still amend."""

    roll: Roll
    asked: Question | Action | None
    stakes: str = ""  # the effect of a success, which an amendment may win or lose
    closed: bool = False

    @property
    def feared(self) -> bool:
        return events.is_feared(self.asked)

    @property
    def actor(self) -> str:
        return self.asked.actor if isinstance(self.asked, Action) else ""


@dataclass(slots=True)
class Points:
    """An Allocation roll, being spent."""

    attempt: Attempt
    actor: str
    left: int
    bought: tuple[Purchase, ...] = ()


@dataclass(slots=True)
class Conflict:
    title: str = ""
    round: int = 1
    turn: str = ""
    turn_used: bool = False
    acted: list[str] = field(default_factory=list)
    conceded: list[str] = field(default_factory=list)  # each earns its token only once


def keep_if(wanted: bool, group: dict[str, T], name: str, thing: T) -> None:
    if wanted:
        group[name] = thing
    else:
        group.pop(name, None)


Named = TypeVar("Named", Member, Thread)


def _by_name(things: Iterable[Named]) -> list[tuple[str, Named]]:
    return [(name, each) for each in things for name in _names(each)]


def _names(thing: Member | Thread) -> tuple[str, ...]:
    return (thing.name, *thing.former)


def _holders() -> dict[str, dict[str, Member]]:
    return {category: {} for category in PASSING}


def _backdrops() -> dict[str, Member]:
    return {name: Member(name.title(), Kind.BACKDROP) for name in (SCENE, WORLD)}


@dataclass(slots=True)
class Campaign:
    title: str = ""
    rules: Rules = Rules.HIGHLOW
    premise: dict[str, str] = field(default_factory=dict)  # genre, setting, scale and tone
    issues: list[str] = field(default_factory=list)
    truths: list[str] = field(default_factory=list)

    entries: int = 0
    sessions: int = 0
    scenes: int = 0
    last_number: dict[str, int] = field(default_factory=dict)  # of sessions, and of scenes
    date: str = ""
    scene: events.Heading | None = None
    scene_began: int = 0  # an entry's number, like `Member.seen`
    peace_began: int = 0
    story: deque[events.Event] = field(default_factory=lambda: deque(maxlen=12))

    cast: dict[str, Member] = field(default_factory=dict)
    recent: dict[str, Member] = field(default_factory=dict)  # the cast, by last mention
    pcs: dict[str, Member] = field(default_factory=dict)
    playing: str = ""
    backdrops: dict[str, Member] = field(default_factory=_backdrops)
    zones: dict[str, Member] = field(default_factory=dict)
    clocks: dict[str, Clock] = field(default_factory=dict)
    hidden: dict[str, Clock] = field(default_factory=dict)  # apart, so that none shows by mistake
    threads: dict[str, Thread] = field(default_factory=dict)
    aliases: dict[tuple[str, str], Member | Clock | Thread] = field(default_factory=dict)
    # The few that matter now, so that no command has to look through years of play.
    ticking: dict[str, Clock] = field(default_factory=dict)  # visible, and running
    unresolved: dict[str, Thread] = field(default_factory=dict)
    holders: dict[str, dict[str, Member]] = field(default_factory=_holders)

    asked: Question | Action | None = None
    latest: LatestRoll | None = None
    last_call: events.Call = events.Call.HIGH
    points: Points | None = None
    conflict: Conflict | None = None

    suggesting: bool = True
    suggestions: dict[int, Suggestion] = field(default_factory=dict)
    passed_over: deque[Suggestion] = field(default_factory=lambda: deque(maxlen=30))
    drawn: dict[str, int] = field(default_factory=dict)  # card: the entry that last dealt it
    tables: dict[str, events.TableDefined] = field(default_factory=dict)

    @property
    def genre(self) -> str:
        return self.premise.get("genre", "")

    @property
    def pc(self) -> Member | None:
        """The current character."""
        return self.pcs.get(self.current("cast", self.playing)) or next(
            iter(self.pcs.values()), None
        )

    def current(self, what: str, name: str) -> str:
        """The key that a name goes by now, after any renaming."""
        renamed = self.aliases.get((what, key(name)))
        return key(renamed.name if renamed else name)

    def named(self, name: str) -> Member | None:
        return self.cast.get(self.current("cast", name))

    def mention(self, member: Member) -> None:
        name, member.seen = key(member.name), self.entries
        self.recent.pop(name, None)
        self.cast[name] = self.recent[name] = member
        keep_if(member.kind is Kind.PC, self.pcs, name, member)

    def clock_named(self, name: str) -> Clock | None:
        now = self.current("clock", name)
        return self.clocks.get(now) or self.hidden.get(now)

    def everyone(self) -> Iterator[Member]:
        """All that carries traits, nearest to the action first."""
        if pc := self.pc:
            yield pc
        yield self.backdrops[SCENE]
        yield from self.zones.values()
        yield from (member for member in reversed(self.recent.values()) if member is not pc)
        yield from (member for name, member in self.backdrops.items() if name != SCENE)

    def in_scene(self) -> Iterator[Member]:
        for member in reversed(self.recent.values()):
            if member.seen < self.scene_began:
                return
            yield member

    def member(self, typed: str) -> Member:
        """Who a player means. With no name, that is the current character."""
        if not typed:
            if pc := self.pc:
                return pc
            raise Refusal("That needs a character. Make one with /pc NAME, or /pc to roll one.")
        if found := self.somebody(typed):
            return found
        everyone = _by_name(self.everyone())
        return choose(typed, everyone, "one called", "Add them with /npc, /pc or /place.")

    def somebody(self, typed: str) -> Member | None:
        """The one member that a name fits, with no time spent on what else was meant."""
        if exact := self.named(typed):
            return exact
        renamed = [each for each in self.renamed() if isinstance(each, Member)]
        settings = [*self.backdrops.values(), *self.zones.values()]
        likely = [*shortlist(typed, self.cast), *renamed, *settings]
        fits = matches(typed, _by_name(likely))
        return fits[0][1] if len(fits) == 1 else None

    def renamed(self) -> list[Member | Clock | Thread]:
        return list({id(thing): thing for thing in self.aliases.values()}.values())

    def thread(self, typed: str) -> Thread:
        threads = _by_name(self.threads.values())
        return choose(typed, threads, "thread", "Open one with /thread TEXT.")

    def running_clocks(self) -> list[Clock]:
        return list(self.ticking.values())

    def open_threads(self) -> list[Thread]:
        return list(self.unresolved.values())

    def holding(self, category: str) -> list[Member]:
        """The cast who have something in one of the PASSING categories."""
        return list(self.holders[category].values())

    def veiled(self, text: str) -> str:
        """The one visibility filter for words: no hidden clock's name gets past it."""
        lowered = key(text)
        for name, clock in self.hidden.items():
            if name in lowered:
                text = re.sub(rf"(?i)(?<!\w){re.escape(clock.name)}(?!\w)", VEIL, text)
        return text
