"""The campaign at a glance: status, recap, the conflict and the toolbar."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice

from oracle.campaign import events as e
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.state import SCENE, WORLD, Campaign, Rules, Visibility
from oracle.journal.escapes import as_typed
from oracle.journal.tags import TAG
from oracle.rules import clocks as clock_rules
from oracle.rules.allocation import sheet
from oracle.rules.highlow import conflict
from oracle.text import capitalised, counted, listed, shortened
from oracle.views import allocation, clocks
from oracle.views.lines import Line, Span, accent, hint, labelled, line, quiet, strong

MOST_LISTED = 12
RECAP_LINES = 5
_GROUPS = {Kind.NPC: "People", Kind.FOE: "Foes", Kind.FACTION: "Factions", Kind.PLACE: "Places"}


def scene_name(heading: e.Heading) -> str:
    number = f"S{heading.label}" if heading.label[:1].isdigit() else heading.label
    return f"{number} {heading.title}".strip()


def _rows(label: str, rows: Sequence[Sequence[str | Span]]) -> Iterator[Line]:
    for number, parts in enumerate(rows[-MOST_LISTED:]):
        yield labelled("" if number else label, *parts)
    if len(rows) > MOST_LISTED:
        yield labelled("", quiet(f"and {len(rows) - MOST_LISTED} earlier"))


def _heading(campaign: Campaign) -> Line:
    facts = [campaign.rules.shown, campaign.genre, counted(campaign.sessions, "session")]
    facts.append(counted(campaign.scenes, "scene"))
    return line(
        strong(campaign.title or "Untitled"), quiet(f"  {', '.join(filter(None, facts))}"), hang=2
    )


def _pools(member: Member) -> list[str]:
    return [f"{pool.title} {pool.left}/{pool.size}" for pool in sheet.pools(member).values()]


def _in_brief(campaign: Campaign, member: Member) -> str:
    facts = [] if member.active else [str(member.standing)]
    if zone := member.one("zone"):
        facts.append(f"in {zone}")
    facts += member.conditions
    if campaign.rules is Rules.ALLOCATION:
        facts += _pools(member) if member.alive else []
    elif member.kind is Kind.PC:
        facts.append(counted(member.edge, "edge token"))
    return f"{member.name} ({', '.join(facts)})" if facts else member.name


def clock_rows(campaign: Campaign) -> Iterator[Line]:
    return _rows("Clocks", [clocks.described(campaign, c) for c in clock_rules.live(campaign)])


def thread_rows(campaign: Campaign) -> Iterator[Line]:
    return _rows("Threads", [[thread.name] for thread in campaign.open_threads()])


def _what_is_open(campaign: Campaign) -> Iterator[Line]:
    yield from _rows("Playing", [[_in_brief(campaign, pc)] for pc in campaign.pcs.values()])
    yield from clock_rows(campaign)
    yield from thread_rows(campaign)
    yield from conflict_rows(campaign)
    if campaign.rules is Rules.ALLOCATION:
        if campaign.points and campaign.points.left:
            yield labelled("Points", f"{campaign.points.left} left to /spend")
        for pc in campaign.pcs.values():
            yield from allocation.choices(campaign, pc)


def status(campaign: Campaign) -> Iterator[Line]:
    yield _heading(campaign)
    premise = {label: text for label, text in campaign.premise.items() if label != "genre"}
    yield from (labelled(capitalised(label), text) for label, text in premise.items())
    yield from _rows("Issues", [[issue] for issue in campaign.issues])
    yield from _rows("World", [[t] for t in campaign.backdrops[WORLD].traits + campaign.truths])
    scene = [scene_name(campaign.scene)] if campaign.scene else []
    traits = "; ".join(campaign.backdrops[SCENE].traits)
    yield from _rows("Scene", [[text] for text in (*scene, traits) if text])
    for kind, label in _GROUPS.items():
        members = [member for member in campaign.recent.values() if member.kind is kind]
        names = [_in_brief(campaign, member) for member in members[-3 * MOST_LISTED :]]
        if names:
            earlier = len(members) - len(names)
            yield labelled(
                label, "; ".join(names), quiet(f"; and {earlier} more" if earlier else "")
            )
    yield from _what_is_open(campaign)


def conflict_rows(campaign: Campaign) -> Iterator[Line]:
    if not (fight := campaign.conflict):
        return
    yield labelled("Conflict", strong(fight.title or "Under way"), quiet(f", round {fight.round}"))
    for side in conflict.sides(campaign).values():
        names = "; ".join(_in_brief(campaign, member) for member in side)
        yield labelled("", quiet(f"{side[0].one('side')}: "), names)
    zones: list[list[str | Span]] = [
        [z.name, quiet(f": {'; '.join(z.traits)}" if z.traits else "")]
        for z in campaign.zones.values()
    ]
    yield from _rows("Zones", zones)
    yield from whose_turn(campaign)


def whose_turn(campaign: Campaign) -> Iterator[Line]:
    if not campaign.conflict or not (sides := conflict.sides(campaign)):
        return
    beaten = conflict.beaten_sides(campaign)
    if beaten:
        yield line(f"Out of the fight: {listed(beaten)}. ", accent("/end"), " finishes it.")
    if beaten and len(sides) - len(beaten) < 2:
        return
    if waiting := conflict.yet_to_act(campaign):
        yield hint(f"Yet to act: {listed([member.name for member in waiting])}.")
    else:
        yield hint("Everyone has acted. The next turn starts a new round.")


def if_decided(campaign: Campaign) -> Iterable[Line]:
    return whose_turn(campaign) if campaign.conflict and conflict.beaten_sides(campaign) else ()


def last_lines(campaign: Campaign) -> list[str]:
    told: list[str] = []
    asked = ""
    for event in campaign.story:
        match event:
            case e.Prose(text) | e.Consequence(text):
                told.append(as_typed(TAG.sub("", text[:2000])))
            case e.Question(asked) | e.Action(asked):
                told.append(asked)
            case e.Roll() | e.Amend():
                # The answer joins its question, and an amendment replaces the answer.
                joins = asked and told and told[-1].startswith(asked)
                told[len(told) - bool(joins) :] = [f"{asked} - {event.answer}".lstrip(" -")]
            case e.Verdict(text) | e.TableResult(_, text) | e.Strike(_, text) if text:
                told.append(text)
    return [shortened(" ".join(text.split()), 300) for text in told[-RECAP_LINES:]]


def recap(campaign: Campaign, today: date) -> Iterator[Line]:
    yield _heading(campaign)
    if campaign.scene:
        yield labelled("Scene", scene_name(campaign.scene))
    yield from _rows("Last", [[text] for text in last_lines(campaign)])
    yield from _what_is_open(campaign)
    if campaign.date[:1].isdigit() and campaign.date[:10] < today.isoformat():
        yield line(
            f"The last session was on {campaign.date}. ", accent("/session"), " starts a new one."
        )


def _short_name(pc: Member) -> str:
    first = pc.name.split()[0] if len(pc.name) > 10 else pc.name
    return shortened(first if len(first) > 3 else pc.name, 16)


def toolbar(campaign: Campaign) -> list[str]:
    """Its cells, most important first: the newest clocks come before the older."""
    cells = [scene_name(campaign.scene) if campaign.scene else campaign.title or "oracle"]
    if (pc := campaign.pc) and campaign.rules is Rules.ALLOCATION:
        cells.append(" ".join([f"{_short_name(pc)}:", *(_pools(pc) if pc.alive else ["dead"])]))
    elif pc:
        cells.append(f"{_short_name(pc)} {f'◆ {pc.edge}' if pc.active else pc.standing}")
    if campaign.points and campaign.points.left:
        cells.append(counted(campaign.points.left, "point"))
    if campaign.conflict:
        cells.append(f"Round {campaign.conflict.round}")
    running = (c for c in reversed(campaign.clocks.values()) if c.running)
    shown = [*islice((c for c in running if not clock_rules.beaten(campaign, c)), MOST_LISTED)]
    for clock in shown:
        progress = f"{clock.filled}/{clock.size}" if clock.visibility is Visibility.VISIBLE else "?"
        cells.append(f"{shortened(clock.name, 18)} {progress}")
    return [campaign.veiled(cell) for cell in cells if cell]
