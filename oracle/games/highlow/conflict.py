"""Conflicts: sides, turns, zones, and the ways out of one."""

from collections.abc import Iterator, Sequence

from oracle.campaign.conflict import Conflict
from oracle.campaign.edits import ASPECT, SIDE, STATUS, ZONE, Edit, Gain, assign
from oracle.campaign.effects import Effect, TakeOut, Tick
from oracle.campaign.events import Combat, ConflictNamed, Event, Kind, Round, Tag, TurnTaken
from oracle.campaign.members import Member, Standing
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.games.highlow import edge
from oracle.problems import Refusal
from oracle.rules import clocks, sides
from oracle.rules.traits import standing

STANCE = "Defensive Stance"
HEROES, FOES = "heroes", "foes"


def under_way(campaign: Campaign) -> Conflict:
    if not campaign.conflict:
        raise Refusal("There is no conflict under way. Start one with /conflict TITLE.")
    return campaign.conflict


def joining(member: Member) -> list[Edit]:
    side = HEROES if member.kind is Kind.PC else FOES
    return [] if member.one(SIDE) else [assign(SIDE, side)]


def check_person(member: Member) -> None:
    if not member.is_person:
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
        yield ConflictNamed(title)
    newcomers = campaign.cast.mentions.since(
        max(campaign.timeline.scene_began, campaign.timeline.peace_began + 1)
    )
    foes = [member for member in newcomers if member.kind is Kind.FOE]
    for member in [*campaign.cast.pcs, *foes]:
        if member.active:
            yield from enlisted(member)


def returning(campaign: Campaign) -> list[Member]:
    """Those whom this conflict put out of play, and who will be back when it ends."""
    ids = under_way(campaign).fallen | {member.id for member in sides.fighters(campaign)}
    members = (campaign.cast.members[identity] for identity in sorted(ids))
    return [member for member in members if member.alive and not member.active]


def end(campaign: Campaign) -> Iterator[Event]:
    """The living return to play with their conditions."""
    cast, back = campaign.cast, {member.id for member in returning(campaign)}
    placed = {member.id for member in (*cast.holding(SIDE), *cast.holding(ZONE))}
    yield from (clocks.closed(clock) for clock in campaign.clocks.running() if clock.foe)
    for identity in sorted(under_way(campaign).involved | placed):
        member = cast.members[identity]
        edits: list[Edit] = [assign(each) for each in (SIDE, ZONE) if member.has_any(each)]
        edits += _stance_ending(member)
        if identity in back:
            edits.append(assign(STATUS, Standing.ACTIVE.value))
        if edits:
            yield member.tag(*edits)
    yield Combat(begins=False)


def zone(name: str, aspects: Sequence[str]) -> Tag:
    return Tag(Kind.ZONE, name, tuple(Gain(ASPECT, aspect) for aspect in aspects if aspect))


def is_out_of_turn(campaign: Campaign, member: Member) -> bool:
    """Acting twice before all have acted is allowed, but pointed out."""
    return sides.has_acted(campaign, member) and bool(sides.yet_to_act(campaign))


def turn_of(campaign: Campaign, member: Member) -> Iterator[Event]:
    conflict = under_way(campaign)
    check_able(member)
    yield from enlisted(member)
    if sides.has_acted(campaign, member) and not sides.yet_to_act(campaign):
        yield Round(conflict.round + 1)
    yield TurnTaken(member.name)


def stance_dropped(member: Member) -> Iterator[Tag]:
    if changes := _stance_ending(member):
        yield member.tag(*changes)


def _stance_ending(member: Member) -> list[Edit]:
    category = member.category_of(STANCE)
    return [] if category is None else [member.removing(category, STANCE)]


def check_able(member: Member) -> None:
    if not member.active:
        instead = ", or /as NAME plays someone else" if member.kind is Kind.PC else ""
        raise Refusal(
            f"{member.name} cannot act ({member.standing}). "
            f"/back {member.name} brings them back{instead}."
        )


def opponents_left(campaign: Campaign, member: Member) -> list[Member]:
    """None may have come yet, but it is refused if all that came are out."""
    if not (others := sides.opponents(campaign, member)) and sides.beaten_sides(campaign):
        raise Refusal("No enemy is left. /end finishes the conflict, and @ faces any other danger.")
    return others


def only_enemy(campaign: Campaign, actor: Member) -> Member:
    others = opponents_left(campaign, actor)
    if len(others) != 1:
        raise Refusal("Say who is attacked: /attack NAME")
    return others[0]


def attack_stakes(campaign: Campaign, target: Member) -> Effect | None:
    """A success takes out a mook, or ticks a tougher foe's clock. Otherwise the player decides."""
    if not target.active:
        raise Refusal(f"{target.name} is already out of the fight ({target.standing}).")
    if clock := clocks.clock_of(campaign, target):
        return Tick(clock.name)
    is_mook = target.kind is Kind.FOE and target.one("rank").lower() != "tough"
    return TakeOut(target.name) if is_mook else None


def across_zones(one: Member, other: Member) -> bool:
    here, there = key(one.one(ZONE)), key(other.one(ZONE))
    return bool(here and there) and here != there


def concede(campaign: Campaign, member: Member) -> Tag:
    """It earns a token, once for each character in a conflict."""
    conflict = under_way(campaign)
    check_able(member)
    if member.kind is Kind.PC and member.id not in conflict.conceded:
        return edge.earn(member, assign(STATUS, Standing.CONCEDED.value), *joining(member))
    return standing(member, Standing.CONCEDED, *joining(member))
