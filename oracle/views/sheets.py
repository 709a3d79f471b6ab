"""One member of the cast, as a card."""

from collections.abc import Callable, Iterator

from oracle.campaign.events import Kind
from oracle.campaign.members import DETAILS, TRAITS, Member
from oracle.campaign.state import Campaign, Rules
from oracle.rules.allocation import sheet
from oracle.rules.highlow.conflict import clock_of
from oracle.text import capitalised
from oracle.views import allocation, clocks
from oracle.views.lines import Line, bad, drawing, labelled, line, quiet, strong

_KINDS = {Kind.PC: "player character", Kind.NPC: "", Kind.BACKDROP: ""}
_ON_THE_SHEET = ("edge", "defense", "boost", "incoming", sheet.PLAIN_POOL, *sheet.POOLS)
_SHOWN_ELSEWHERE = (*TRAITS, "role", "status", "rank", "styles", "skills", "practised")
_LABELS = {"description": "About"}


def _lasting(member: Member, category: str) -> str:
    brief = [f"{trait} (this scene)" for trait in member.all(f"scene-{category}")]
    return "; ".join([*member.all(category), *brief])


def card_of(name: str) -> Callable[[Campaign], Iterator[Line]]:
    """Somebody's card, as it will stand once the entry is saved."""
    return lambda campaign: card(campaign.member(name), campaign)


def card(member: Member, campaign: Campaign) -> Iterator[Line]:
    kind = " ".join(filter(None, (member.one("rank"), _KINDS.get(member.kind, member.kind.value))))
    role = member.one("role") or kind
    state = [] if member.active else [bad(f"  {member.standing}")]
    yield line(strong(member.name), quiet(f", {role}" if role else ""), *state, hang=2)
    rows = {
        "Concept": member.one("concept"),
        "Trouble": member.one("trouble"),
        "Aspects": "; ".join(member.all("")),
        "Gear": _lasting(member, "gear"),
        "Conditions": _lasting(member, "condition"),
    }
    for category in (*DETAILS, *member.values):
        if category not in _SHOWN_ELSEWHERE:
            rows[_LABELS.get(category, capitalised(category))] = member.one(category)
    yield from (labelled(label, text) for label, text in rows.items() if text)
    allocating = campaign.rules is Rules.ALLOCATION
    for name, stat in member.stats.items():
        if name != "edge" and not (allocating and name in _ON_THE_SHEET):
            yield labelled(stat.name, f"{stat.value}{f'/{stat.size}' if stat.size else ''}")
    if allocating:
        yield from allocation.sheet_rows(member)
        yield from allocation.choices(campaign, member)
    elif member.kind is Kind.PC:
        yield labelled("Edge", drawing(f"{'◆' * min(member.edge, 10)} ".lstrip()), str(member.edge))
    if member.kind is Kind.FOE and (clock := clock_of(campaign, member)):
        yield labelled("Clock", *clocks.face(clock))
