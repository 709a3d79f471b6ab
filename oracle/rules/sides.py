"""Who is in a conflict, on which side, and who has yet to act."""

from oracle.campaign.edits import SIDE
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign


def fighters(campaign: Campaign) -> list[Member]:
    return campaign.cast.holding(SIDE)


def _side_of(member: Member) -> str:
    return key(member.one(SIDE))


def sides(campaign: Campaign) -> list[list[Member]]:
    grouped: dict[str, list[Member]] = {}
    for member in fighters(campaign):
        grouped.setdefault(_side_of(member), []).append(member)
    return list(grouped.values())


def beaten_sides(campaign: Campaign) -> list[str]:
    return [side[0].one(SIDE) for side in sides(campaign) if not any(m.active for m in side)]


def opponents(campaign: Campaign, member: Member) -> list[Member]:
    return [m for m in fighters(campaign) if m.active and _side_of(m) != _side_of(member)]


def has_acted(campaign: Campaign, member: Member) -> bool:
    return bool(campaign.conflict and member.id in campaign.conflict.acted)


def yet_to_act(campaign: Campaign) -> list[Member]:
    return [m for m in fighters(campaign) if m.active and not has_acted(campaign, m)]


def holds_turn(campaign: Campaign) -> Member | None:
    """Who has been given the turn, and can still use it."""
    conflict = campaign.conflict
    if not conflict or conflict.turn is None or conflict.turn_used:
        return None
    member = campaign.cast.members[conflict.turn]
    return member if member.active else None
