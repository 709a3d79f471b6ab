"""Giving something a new name."""

from collections.abc import Iterator
from typing import Any

from oracle.campaign.clocks import Clock
from oracle.campaign.edits import ASPECT, DETAILS, STATUS, TRAITS, assign
from oracle.campaign.events import Event, Renamed, Subject, ThreadTag
from oracle.campaign.members import Member
from oracle.campaign.names import choose, has_words, key, matches
from oracle.campaign.register import Named, Register
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.commands.arguments import NAME_AND_ITEMS, Misuse, NameAndItems
from oracle.commands.declaring import command
from oracle.commands.merging import merge
from oracle.commands.revising import part_named, retitle
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.views.lines import hint

TITLE = "Cast"


def _registers(campaign: Campaign) -> dict[Subject, Register[Any]]:
    return {
        Subject.CAST: campaign.cast.members,
        Subject.CLOCK: campaign.clocks.register,
        Subject.THREAD: campaign.threads.register,
    }


def _is_offered(thing: Named) -> bool:
    return not (isinstance(thing, Clock) and thing.hidden)


def meant(campaign: Campaign, typed: str) -> tuple[Subject, Named]:
    """A member, a clock or a thread. The cast wins where a word fits several."""
    registers = _registers(campaign)
    likely = [(s, thing) for s in registers for thing in registers[s].likely(typed)]
    named = [(name, pair) for pair in likely if _is_offered(pair[1]) for name in pair[1].names]
    fits = matches(typed, named)
    if any(subject is Subject.CAST for _, (subject, _) in fits):
        return Subject.CAST, campaign.cast.find(typed)
    everything = ((t.name, (s, t)) for s in registers for t in registers[s] if _is_offered(t))
    return choose(typed, fits or everything, "one called")


@command("/rename OLD: NEW", NAME_AND_ITEMS, "/rename Bram: Bram Oyelaran")
def rename(turn: Turn, given: NameAndItems) -> Steps:
    """Rename somebody, a place, a clock or a thread. The old name is still understood.

    If the new name has a card already, the two cards become one.
    `/rename S3: TITLE` and `/rename session 2: TITLE` give a scene or a session its title.
    """
    if given.tail is None and " > " in given.head:  # as /fix and /change are written
        given = NameAndItems.of(given.head.replace(" > ", ": ", 1))
    campaign, new = turn.campaign, "; ".join(given.items)
    if not given.name or not new:
        raise Misuse("Give the old name and the new one.")
    is_a_name = any(register.is_taken(given.name) for register in _registers(campaign).values())
    if (part := part_named(given.name)) and not is_a_name:
        yield from retitle(turn, part, new)
        return
    subject, thing = meant(campaign, given.name)
    register = _registers(campaign)[subject]
    if register.is_taken(new) and (other := register.named(new)) is not thing:
        if not (isinstance(thing, Member) and isinstance(other, Member)):
            raise Refusal("That name is taken. Choose another.")
        yield from merge(turn, thing, other)
        return
    old = thing.name
    yield Renamed(subject, old, new)
    if key(old) != key(new):
        turn.record(_restated(thing, old))
    if isinstance(thing, Member):
        others = (m for m in campaign.cast.members.worded_in(new) if m.is_person == thing.is_person)
        for namesake in [m.name for m in others if m is not thing and has_words(new, m.name)][:1]:
            yield hint(f"If that is {namesake}, /rename {new}: {namesake} makes their cards one.")


def _restated(thing: Named, old: str) -> Iterator[Event]:
    """Lonelog has no renaming, so other tools need the tag again under its new name."""
    if isinstance(thing, Clock):
        yield clocks.written(thing)
    elif isinstance(thing, Thread):
        if thing.open:
            yield from (ThreadTag(old, open=False), ThreadTag(thing.name))
    elif isinstance(thing, Member):
        aspects = thing.adding(ASPECT, *thing.all(ASPECT))
        listed = [c for c in (*TRAITS, *DETAILS, STATUS) if c != ASPECT and thing.has_any(c)]
        numbers = [stat for stat in thing.stats.values() if not stat.relative]
        yield thing.tag(*aspects, *(assign(c, *thing.all(c)) for c in listed), *numbers)
