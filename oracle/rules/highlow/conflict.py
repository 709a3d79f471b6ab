"""Conflicts: sides, turns, zones, and the ways out of one."""

from collections.abc import Iterator, Sequence

from oracle.campaign.events import Combat, Edit, Event, Kind, Note, Round, Tag
from oracle.campaign.members import CONDITIONS, Member, Standing, setting
from oracle.campaign.names import key
from oracle.campaign.state import Campaign, Clock, Conflict
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.rules.highlow import edge
from oracle.rules.traits import is_person, standing

STANCE = "Defensive Stance"
HEROES, FOES = "heroes", "foes"
_TOUCHED_BY_CONFLICT = ("side", "zone", "status", *CONDITIONS)


def under_way(campaign: Campaign) -> Conflict:
    if not campaign.conflict:
        raise Refusal("There is no conflict under way. Start one with /conflict TITLE.")
    return campaign.conflict


def fighters(campaign: Campaign) -> list[Member]:
    return campaign.holding("side")


def sides(campaign: Campaign) -> dict[str, list[Member]]:
    grouped: dict[str, list[Member]] = {}
    for member in fighters(campaign):
        grouped.setdefault(key(member.one("side")), []).append(member)
    return grouped


def joining(member: Member) -> list[Edit]:
    side = HEROES if member.kind is Kind.PC else FOES
    return [] if member.one("side") else [setting("side", side)]


def check_person(member: Member) -> None:
    if not is_person(member):
        raise Refusal(f"{member.name} is not a person or a foe. Add one with /foe NAME.")


def enlisted(member: Member) -> Iterator[Tag]:
    check_person(member)
    if changes := joining(member):
        yield member.tag(*changes)


def begin(campaign: Campaign, title: str) -> Iterator[Event]:
    """The player's characters are in it, with any foes met in this scene since the last one."""
    if campaign.conflict:
        raise Refusal("A conflict is already under way. Finish it with /end.")
    yield Combat(begins=True)
    if title:
        yield Note("conflict", title)
    foes = [m for m in campaign.in_scene() if m.kind is Kind.FOE and m.seen > campaign.peace_began]
    for member in [*campaign.pcs.values(), *foes]:
        if member.active:
            yield from enlisted(member)


def end(campaign: Campaign) -> Iterator[Event]:
    """The living return to play with their conditions."""
    under_way(campaign)
    own_clocks = (clock for clock in campaign.running_clocks() if clock.foe)
    yield from map(clocks.closed, own_clocks)
    for member in campaign.cast.values():
        if member.values.keys().isdisjoint(_TOUCHED_BY_CONFLICT):
            continue  # most of a long campaign's cast took no part
        changes = [setting(category) for category in ("side", "zone") if member.all(category)]
        changes += _stance_ending(member)
        if member.alive and not member.active:
            changes.append(setting("status", Standing.ACTIVE.value))
        if changes:
            yield member.tag(*changes)
    yield Combat(begins=False)


def zone(name: str, aspects: Sequence[str]) -> Tag:
    return Tag(Kind.ZONE, name, (Edit("add", "", tuple(aspects)),) if aspects else ())


def has_acted(campaign: Campaign, member: Member) -> bool:
    return any(campaign.named(name) is member for name in under_way(campaign).acted)


def yet_to_act(campaign: Campaign) -> list[Member]:
    return [m for m in fighters(campaign) if m.active and not has_acted(campaign, m)]


def holds_turn(campaign: Campaign) -> Member | None:
    """Who has been given the turn, and has not yet used it."""
    conflict = campaign.conflict
    return campaign.named(conflict.turn) if conflict and not conflict.turn_used else None


def is_out_of_turn(campaign: Campaign, member: Member) -> bool:
    """Acting twice before all have acted is allowed, but pointed out."""
    return has_acted(campaign, member) and bool(yet_to_act(campaign))


def turn(campaign: Campaign, member: Member) -> Iterator[Event]:
    conflict = under_way(campaign)
    check_able(member)
    yield from enlisted(member)
    if has_acted(campaign, member) and not yet_to_act(campaign):
        yield Round(conflict.round + 1)
    yield Note("turn", member.name)


def stance_dropped(member: Member) -> Iterator[Tag]:
    if changes := _stance_ending(member):
        yield member.tag(*changes)


def _stance_ending(member: Member) -> list[Edit]:
    category = member.category_of(STANCE)
    return [] if category is None else [member.removing(category, STANCE)]


def check_able(member: Member) -> None:
    if not member.active:
        raise Refusal(
            f"{member.name} cannot act ({member.standing}). "
            f"/back {member.name} brings them back, or /as NAME plays someone else."
        )


def clock_of(campaign: Campaign, foe: Member) -> Clock | None:
    own = (c for c in campaign.running_clocks() if campaign.named(c.foe or c.name) is foe)
    return next(own, None)


def only_enemy(campaign: Campaign, actor: Member) -> Member:
    others = [m for m in fighters(campaign) if m.active and m.one("side") != actor.one("side")]
    if len(others) != 1:
        raise Refusal("Say who is attacked: /attack NAME")
    return others[0]


def attack_stakes(campaign: Campaign, target: Member) -> str:
    """A success takes out a mook, or ticks a tougher foe's clock. Otherwise the player decides."""
    if not target.active:
        raise Refusal(f"{target.name} is already out of the fight ({target.standing}).")
    if clock := clock_of(campaign, target):
        return f"tick {clock.name}"
    is_mook = target.kind is Kind.FOE and target.one("rank").lower() != "tough"
    return f"out {target.name}" if is_mook else ""


def across_zones(one: Member, other: Member) -> bool:
    here, there = key(one.one("zone")), key(other.one("zone"))
    return bool(here and there) and here != there


def concede(campaign: Campaign, member: Member) -> Tag:
    """It earns a token, once for each character in a conflict."""
    conflict = under_way(campaign)
    check_able(member)
    paid = any(campaign.named(name) is member for name in conflict.conceded)
    if member.kind is Kind.PC and not paid:
        return edge.earn(member, setting("status", Standing.CONCEDED.value), *joining(member))
    return standing(member, Standing.CONCEDED, *joining(member))


def beaten_sides(campaign: Campaign) -> list[str]:
    return [
        side[0].one("side") for side in sides(campaign).values() if not any(m.active for m in side)
    ]
