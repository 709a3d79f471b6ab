"""What changes to the cast, the clocks and the threads amount to, for a reader."""

from collections.abc import Iterator

from oracle.campaign import events as e
from oracle.campaign.changes import ClockChanged, MemberChanged, ThreadChanged
from oracle.campaign.clocks import Visibility
from oracle.campaign.edits import ALL_CONDITIONS, ALL_GEAR, Stat
from oracle.campaign.members import Member
from oracle.campaign.numbers import COUNT, amount
from oracle.rulesets import NO_GAME, game_of
from oracle.story.games import Games
from oracle.story.happenings import (
    Affliction,
    Chronicle,
    Entrance,
    Fate,
    Happening,
    ThreadCourse,
    Tidings,
)
from oracle.story.language import Language
from oracle.story.model import Dial


class Ledger:
    def __init__(self, chronicle: Chronicle, language: Language, games: Games) -> None:
        self._chronicle, self._language, self._games = chronicle, language, games
        self._entrances: dict[int, Entrance] = {}
        self._unplayed: set[int] = set()  # cards made since the story last moved

    def story_moved(self) -> None:
        self._unplayed.clear()

    def member(self, tag: e.Tag, change: MemberChanged) -> Iterator[Happening]:
        member, gained, lost = change.member, change.gained, change.lost
        self._chronicle.first_tagged.setdefault(member.id, len(self._chronicle.passages) - 1)
        if entrance := self._entrances.get(member.id):
            if any(trait in entrance.aspects for trait in lost):
                kept = [aspect for aspect in entrance.aspects if aspect not in lost]
                entrance.aspects = [a for a in member.aspects if a in kept or a in gained]
                if member.id in self._unplayed:  # a reroll, of which nothing is told
                    gained = lost = ()
        elif _is_worth_introducing(member):
            self._entrances[member.id] = Entrance(member, member.aspects, change.is_new)
            self._unplayed.add(member.id)
            gained = tuple(trait for trait in gained if trait not in member.aspects)
            yield self._entrances[member.id]
        if member.standing is not change.standing_was:
            yield Fate(member, member.standing)
        if member.is_person and not change.is_new:
            yield from (Affliction(member, trait) for trait in gained if trait in member.conditions)
        stats = [edit for edit in tag.edits if isinstance(edit, Stat)]
        for game in self._games.all:
            game.member_changed(member)
        changes = [self._number(member, stat) for stat in stats]
        changes += [self._gain(member, trait) for trait in gained]
        changes += [self._language.say("small.loses", trait=trait) for trait in lost]
        if small := ", ".join(filter(None, changes)):
            is_nobodys = member.kind is e.Kind.BACKDROP and not tag.name  # there is no character
            yield Tidings(small=small, about=None if is_nobodys else member)

    def _number(self, member: Member, stat: Stat) -> str:
        # Another game's Edge or Health is not ours.
        for game in () if game_of(self._chronicle.campaign) == NO_GAME else self._games.all:
            if (words := game.number(member, stat)) is not None:
                return words
        name = "×" if stat.name == COUNT else f"{stat.name} "
        return f"{name}{stat.value:+}" if stat.relative else f"{name}{amount(stat)}"

    def _gain(self, member: Member, trait: str) -> str:
        category = member.category_of(trait)
        if category in ALL_GEAR:
            return self._language.say("small.gear", trait=trait)
        phrase = "small.condition" if category in ALL_CONDITIONS else "small.gains"
        return self._language.say(phrase, trait=trait)

    def clock(self, change: ClockChanged) -> Iterator[Happening]:
        clock = change.clock
        unmoved = (clock.filled, clock.size) == change.last_seen_at
        if clock.visibility is not Visibility.VISIBLE or unmoved:
            return
        if clock.full and not change.was_full and not clock.foe:  # a foe's fall is told by itself
            phrase = "light.achieved" if clock.goal else "light.fills"
            phrase = "light.runs_out" if clock.counts_down else phrase
            yield Tidings(self._language.say(phrase, clock=clock.name))
        dial = Dial(int(clock.shown), clock.size)
        yield Tidings(small=f"{clock.name} {clock.shown}/{clock.size}", dial=dial)

    def thread(self, change: ThreadChanged) -> Iterator[Happening]:
        thread, passages = change.thread, self._chronicle.passages
        if thread.open == change.was_open:
            return
        course = self._chronicle.threads.setdefault(thread.id, ThreadCourse(len(passages) - 1))
        course.closed = None if thread.open else len(passages) - 1
        course.closed_after = len(passages[-1].happenings)
        phrase = "small.opened" if thread.open else "small.closed"
        yield Tidings(small=self._language.say(phrase, thread=thread.name))


def _is_worth_introducing(member: Member) -> bool:
    if member.kind in (e.Kind.ZONE, e.Kind.BACKDROP):
        return False
    return member.kind is e.Kind.FOE or bool(member.aspects or member.all("role"))
