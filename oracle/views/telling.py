"""What the player is told about the events of one entry."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import partial

from oracle.campaign import events as e
from oracle.campaign.events import Event, Kind
from oracle.campaign.members import TRAITS, Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.rules.allocation import sheet
from oracle.text import capitalised, full_stop, listed
from oracle.views import allocation, clocks, edge, rolls
from oracle.views.lines import Line, accent, bad, hint, line, quiet, strong
from oracle.views.overview import scene_name
from oracle.views.sheets import card_of

# Lines that are drawn from the campaign as it stands once the entry is saved.
Afterwards = Callable[[Campaign], Iterable[Line]]

_BOOKKEEPING = ("styles", "skills", "practised", "side", "rank", "helping", "shrugging")
_STANDINGS = {"active": "is back in play", "conceded": "concedes"}
_EFFECTS = {"thread": "opens a thread", "clock": "starts a clock: {}"}
_NOTES = {"race": "{}.", "truth": "It is true: {}", "playing": "You are playing {}."}


def tell(event: Event, before: Campaign, previous: Event | None) -> Iterator[Line | Afterwards]:
    match event:
        case e.Roll():
            yield from rolls.rolled(event, feared=e.is_feared(previous))
        case e.Amend() if before.latest:
            yield from rolls.amended(event, before.latest)
        case e.Tag():
            yield from _tag(event, before)
        case e.Counter(name) | e.Hidden(e.Counter(name)):
            clock = before.clock_named(name)
            yield partial(clocks.after_change, name=name, was_full=bool(clock and clock.full))
        case e.Consequence(text) if previous:  # one that the player has just typed needs no echo
            yield line(strong(text), hang=2)
        case e.Suggestion():
            yield suggestion(event)
        case e.Heading("scene"):
            yield line(strong(scene_name(event)), hang=2)
        case e.Heading("session"):
            yield line(strong(f"Session {event.label}"))
        case e.Thread(name, is_open):
            yield line(quiet(f"Thread {'opened' if is_open else 'closed'}: "), name, hang=2)
        case e.Renamed(_, old, new):
            yield line(f"{old} is now ", strong(new), ".")
        case e.Round(number):
            yield line(strong(f"Round {number}"))
        case e.Note(label, text) if label in _NOTES:
            yield line(capitalised(_NOTES[label].format(text)), hang=2)
        case e.Note("genre" | "setting" | "scale" | "tone" | "issue" as label, text):
            yield line(quiet(f"{label.title()}: "), text, hang=2)
        case e.TableResult(name, text, roll):
            yield line(quiet(f"{name} {roll}".strip() + ": "), text, hang=2)
        case e.Attempt():
            yield allocation.attempted(event)
        case e.Spent():
            yield allocation.spent(event, before)
        case e.Strike():
            yield allocation.struck(event)


def suggestion(offer: e.Suggestion) -> Line:
    text = offer.text if offer.label == "next scene" else full_stop(offer.text)
    verb, _, rest = offer.effect.partition(" ")
    gives = [rest if verb in ("condition", "gear") else _EFFECTS.get(verb, offer.effect)]
    if offer.label == "bargain":
        gives.insert(0, "earns a token")
    take = "/take" if offer.number == 1 else f"/take {offer.number}"
    if given := "; ".join(filter(None, gives)):
        take += f" ({given.replace('{}', rest)})"
    return line(accent(f"{capitalised(offer.label)}: "), text, quiet(f"  {take}"), hang=2)


def _tag(tag: e.Tag, before: Campaign) -> Iterator[Line | Afterwards]:
    group = {Kind.ZONE: before.zones, Kind.BACKDROP: before.backdrops}.get(tag.kind)
    member = before.named(tag.name) if group is None else group.get(key(tag.name))
    if not member:
        if group is None:
            yield card_of(tag.name)
            return
        aspects = [v for c in tag.changes if isinstance(c, e.Edit) for v in c.values]
        yield line(quiet("Zone: "), strong(tag.name), quiet(f"  {'; '.join(aspects)}"), hang=2)
        return
    yield from _traits(member, [change for change in tag.changes if isinstance(change, e.Edit)])
    for change in tag.changes:
        yield from _stat(member, change) if isinstance(change, e.Stat) else _detail(member, change)


def _traits(member: Member, edits: list[e.Edit]) -> Iterator[Line]:
    """Categories are written whole, so what changed is found by trying the edits on a copy."""
    after = deepcopy(member)
    for edit in edits:
        after.apply(edit)
    had, has = dict.fromkeys(member.traits), dict.fromkeys(after.traits)
    lost, gained = [t for t in had if t not in has], [t for t in has if t not in had]
    subject = f"The {key(member.name)}" if member.kind is Kind.BACKDROP else member.name
    gains = [quiet(" gains "), strong(listed(gained))] if gained else []
    if lost:
        yield line(
            subject, quiet(f" loses {listed(lost)}{', and' if gained else ''}"), *gains, ".", hang=2
        )
    elif gained:
        yield line(subject, *gains, ".", hang=2)


def _detail(member: Member, edit: e.Edit) -> Iterator[Line]:
    text = ", ".join(edit.values)
    if edit.category == "status":
        told = _STANDINGS.get(text, f"is {text}")
        yield line(f"{member.name} ", (strong if text == "active" else bad)(told), ".")
    elif edit.category == "zone" and text:
        yield line(f"{member.name} is in {text}.")
    elif text and edit.category not in (*TRAITS, *_BOOKKEEPING):
        yield line(quiet(f"{member.name}'s {edit.category}: "), text, hang=2)


def _stat(member: Member, stat: e.Stat) -> Iterator[Line | Afterwards]:
    name = key(stat.name)
    if name == "edge":
        yield edge.tokens(member.name, stat.value)
    elif name == "incoming":
        yield lambda after: allocation.choices(after, after.member(member.name))
    elif name in (*sheet.POOLS, sheet.PLAIN_POOL) and stat.size is not None:
        marks = allocation.boxes(stat.size - stat.value, stat.size)
        yield line(f"{member.name}'s {stat.name} ", marks, f"{stat.value} of {stat.size} left")
        if name == sheet.PLAIN_POOL and not stat.value:
            yield lambda after: _barely_standing(after.member(member.name))
    elif name == "boost" and stat.value:
        yield hint(f"{member.name} has +{stat.value} Defense against the next attack.")
    elif name == "defense":
        yield line(f"{member.name}'s Defense is {stat.value}.")


def _barely_standing(foe: Member) -> Iterator[Line]:
    if foe.active:
        yield hint(f"Exactly full survives. Any more kills, or /out {foe.name} ends it here.")
