"""What the player is told about each event, just after it has been applied."""

from collections.abc import Iterator

from oracle.campaign import events as e
from oracle.campaign.cast import SURROUNDINGS
from oracle.campaign.changes import Change, ClockChanged, MemberChanged, ThreadChanged
from oracle.campaign.edits import SIDE, STATUS, TRAITS, ZONE, Stat
from oracle.campaign.effects import (
    Clue,
    Cue,
    Effect,
    Give,
    OpenThread,
    Stance,
    StartClock,
    write_effect,
)
from oracle.campaign.events import Event
from oracle.campaign.facts import stated
from oracle.campaign.members import Member, Standing
from oracle.campaign.names import key
from oracle.campaign.plot_events import Narrated, Staged
from oracle.campaign.premise import SETTINGS
from oracle.campaign.state import Campaign
from oracle.rulesets import rules_of
from oracle.text import capitalised, full_stop, listed
from oracle.views import clocks, facts, plots, rolls
from oracle.views.lines import Line, accent, bad, hint, line, quiet, strong
from oracle.views.sheets import card
from oracle.views.status import scene_name

_UNSPOKEN = (SIDE, "rank", "helping", "shrugging")
_STANDINGS = {Standing.ACTIVE: "is back in play", Standing.CONCEDED: "concedes"}


def tell(campaign: Campaign, event: Event, change: Change | None) -> Iterator[Line]:
    match change:
        case MemberChanged() if isinstance(event, e.Tag):
            yield from _member(campaign, event, change)
        case ClockChanged():
            yield from clocks.changed(campaign, change)
        case ThreadChanged(thread):
            state = "opened" if thread.open else "closed"
            yield line(quiet(f"Thread {state}: "), thread.name, hang=2)
        case e.Flaw(message, remedy):
            yield hint(f"Note: {message}. {remedy}")
        case _:
            yield from _event(campaign, event)


def _event(campaign: Campaign, event: Event) -> Iterator[Line]:
    latest = campaign.rolls.latest
    match event:
        case e.Roll() if latest:
            yield from rolls.rolled(event, feared=latest.feared)
        case e.Amend() if latest:
            yield from rolls.amended(event, latest)
        case e.Consequence(text):
            yield line(strong(text), hang=2)
        case Staged() | Narrated():
            yield from plots.told(event)
        case e.Suggestion():
            yield suggestion(event, bare=_needs_no_reminder(campaign, event))
        case e.Heading("scene"):
            yield line(strong(scene_name(event)), hang=2)
        case e.Heading("session"):
            yield line(strong(f"Session {event.label}"))
        case e.Renamed(_, old, new):
            yield line(f"{old} is now ", strong(new), ".")
        case e.Merged(gone, kept):
            yield line(f"{gone} and ", strong(kept), " are one, and now share a card:", hang=2)
        case e.Round(number):
            yield line(strong(f"Round {number}"))
        case e.Note("race", text):
            yield line(capitalised(f"{text}."), hang=2)
        case e.Playing(name):
            yield line(f"You are playing {name}.", hang=2)
        case e.Stated(e.PremisePart.TRUTH, text):
            yield line(f"It is true: {text}", hang=2)
        case e.Stated(part, text) if part not in SETTINGS:  # a handler sums those up
            yield line(quiet(f"{part.title()}: "), text, hang=2)
        case e.TableResult(name, text, roll):
            yield line(quiet(f"{name} {roll}".strip() + ": "), text, hang=2)
        case _:
            yield from rules_of(campaign).tell(campaign, event)


def _needs_no_reminder(campaign: Campaign, offered: e.Suggestion) -> bool:
    """Of /take, after a roll. One of a list keeps its number, and an effect is always shown."""
    if not campaign.habits.takes or offered.number > 1 or _gives(offered):
        return False
    story = campaign.timeline.story
    entry, latest = story[-1] if story else (0, None)
    return entry == campaign.timeline.entries and isinstance(latest, e.Roll | e.Amend)


def suggestion(offered: e.Suggestion, *, bare: bool = False) -> Line:
    text = offered.text if offered.offer is e.Offer.NEXT_SCENE else full_stop(offered.text)
    take = "/take" if offered.number == 1 else f"/take {offered.number}"
    take += _gives(offered)
    reminder = [] if bare else [quiet(f"  {take}")]
    return line(accent(f"{capitalised(offered.offer)}: "), text, *reminder, hang=2)


def as_offered(offered: e.Suggestion) -> str:
    """Its words, and those of its effect."""
    return offered.text + _gives(offered)


def _gives(offered: e.Suggestion) -> str:
    gives = ["earns a token"] if offered.offer is e.Offer.BARGAIN else []
    gives += [_effect(offered.effect)] if offered.effect else []
    return f" ({'; '.join(gives)})" if gives else ""


def _effect(effect: Effect) -> str:
    match effect:
        case Give(who, trait):
            return f"{who}: {trait}" if who else trait
        case Clue(_, price):
            return f"a clue; {_effect(price)}" if price else "a clue"
        case Cue():
            return plots.promise(effect)
        case OpenThread(name):
            return f"opens a thread: {name}"
        case Stance(who, stance):
            return f"{who}: {stance}"
        case StartClock(name):
            return f"starts a clock: {name}"
    return write_effect(effect)


def _member(campaign: Campaign, tag: e.Tag, change: MemberChanged) -> Iterator[Line]:
    member, rules = change.member, rules_of(campaign)
    if change.is_new and member.kind in SURROUNDINGS:
        traits = "; ".join(member.traits)
        yield line(quiet("Zone: "), strong(member.name), quiet(f"  {traits}"), hang=2)
        return
    if change.is_new:
        yield from card(member, campaign)
        return
    yield from _traits(change)
    for edit in tag.edits:
        if isinstance(edit, Stat):
            yield from rules.tell_number(campaign, member, edit)
        elif edit.category not in (*TRAITS, *_UNSPOKEN, *rules.on_its_sheet):
            yield from _detail(member, edit.category)


def _traits(change: MemberChanged) -> Iterator[Line]:
    member, gained, lost = change.member, change.gained, change.lost
    subject = f"The {key(member.name)}" if member.kind is e.Kind.BACKDROP else member.name
    losses = [quiet(f" loses {listed(lost)}{', and' if gained else ''}")] if lost else []
    gains = [quiet(" gains "), strong(listed(gained))] if gained else []
    if losses or gains:
        yield line(subject, *losses, *gains, ".", hang=2)


def _detail(member: Member, category: str) -> Iterator[Line]:
    text = member.one(category)
    if category == STATUS:
        told = _STANDINGS.get(member.standing, f"is {member.standing}")
        yield line(f"{member.name} ", (strong if member.active else bad)(told), ".")
    elif stated(member, category):
        yield facts.changed(member, category)
    elif category == ZONE and text:
        yield line(f"{member.name} is in {text}.")
    elif text:
        yield line(quiet(f"{member.name}'s {category}: "), text, hang=2)
