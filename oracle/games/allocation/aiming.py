"""Whom a roll's damage is for, and what it would do to them."""

from collections.abc import Sequence

from oracle.campaign.events import Kind, Purchase, Spent
from oracle.campaign.members import Member
from oracle.campaign.names import key, name_words, search_key
from oracle.campaign.state import Campaign
from oracle.games.allocation import sheet


def foes(campaign: Campaign) -> list[Member]:
    """The foes still standing in this scene, or else of the whole campaign."""
    here = [m for m in campaign.in_scene() if m.kind is Kind.FOE and m.active]
    return here or [m for m in campaign.cast if m.kind is Kind.FOE and m.active]


def target(campaign: Campaign) -> Member | None:
    """The foe that the action named, or else the only one, or else the last one hit."""
    standing, points = foes(campaign), campaign.rolls.points
    action = points.action if points else ""
    in_full = [foe for foe in standing if f"{search_key(foe.name)} " in f"{search_key(action)} "]
    in_part = [foe for foe in standing if name_words(foe.name) & name_words(action)]
    if in_full:  # "Thug 2" has all of "Thug" in it
        return max(in_full, key=lambda foe: len(foe.name))
    if in_part:
        return in_part[0] if len(in_part) == 1 else None
    return standing[0] if len(standing) == 1 else _last_hit(campaign, standing)


def _last_hit(campaign: Campaign, standing: list[Member]) -> Member | None:
    for entry, event in reversed(campaign.timeline.story):
        if entry < campaign.timeline.scene_began:
            break
        if isinstance(event, Spent) and (hit := [p for p in event.purchases if p.item == "damage"]):
            victim = campaign.cast.named(hit[-1].target)
            return next((foe for foe in standing if foe is victim), None)
    return None


def damage_to(purchases: Sequence[Purchase], foe: Member) -> int:
    """Under any of their names, since a foe may be renamed between two goes."""
    names = {*map(key, foe.names)}
    return sum(p.cost for p in purchases if p.item == "damage" and key(p.target) in names)


def damage_so_far(campaign: Campaign, foe: Member) -> int:
    """What the latest roll has already bought."""
    return damage_to(campaign.rolls.points.bought, foe) if campaign.rolls.points else 0


def _defense_left(campaign: Campaign, foe: Member) -> int:
    """Defense counts once against a roll, however many goes the damage is bought in."""
    return max(sheet.defense_now(foe) - damage_so_far(campaign, foe), 0)


def enough(campaign: Campaign, foe: Member) -> int | None:
    """The least damage that kills. None for a foe who can choose between pools."""
    pool = sheet.pools(foe).get(sheet.PLAIN_POOL)
    return _defense_left(campaign, foe) + pool.left + 1 if pool else None


def forecast(campaign: Campaign, foe: Member, damage: int) -> str:
    defense, pool = _defense_left(campaign, foe), sheet.pools(foe).get(sheet.PLAIN_POOL)
    through = max(damage - defense, 0)
    if not through:
        return f"Defense stops {defense}" + (f"; {pool.left} HP" if pool else "")
    if not pool:
        return f"{through} gets through"
    return "kills" if through > pool.left else f"leaves {pool.left - through} of {pool.size} HP"
