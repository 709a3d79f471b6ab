"""Giving something a new name, while its old ones are still understood."""

from typing import Any

from oracle.campaign.events import Renamed
from oracle.campaign.members import MOST_KEPT_IN_ORDER, Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign

MOST_FORMER = 20  # names that answer to a prefix. Older ones still answer in full


def rename(campaign: Campaign, renamed: Renamed) -> None:
    old, new = campaign.current(renamed.what, renamed.old), key(renamed.new)
    groups = _groups(campaign, renamed.what)
    thing = next((group[old] for group in groups if old in group), None)
    if not thing or (new != old and any(new in group for group in groups)):
        return
    thing.former = (*thing.former[-MOST_FORMER:], thing.name)
    thing.name = renamed.new
    campaign.aliases[renamed.what, old] = thing
    campaign.aliases.pop((renamed.what, new), None)
    for group in groups:
        if old in group:
            _rekey(group, old, new)
    if isinstance(thing, Member):
        campaign.mention(thing)


def _groups(campaign: Campaign, what: str) -> list[dict[str, Any]]:
    """Everywhere that such a thing is kept by its name."""
    if what == "cast":
        return [campaign.cast, campaign.recent, campaign.pcs, *campaign.holders.values()]
    if what == "clock":
        return [campaign.clocks, campaign.hidden, campaign.ticking]
    return [campaign.threads, campaign.unresolved]


def _rekey(group: dict[str, Any], old: str, new: str) -> None:
    if len(group) > MOST_KEPT_IN_ORDER:
        group[new] = group.pop(old)
        return
    in_order = [(new if name == old else name, thing) for name, thing in group.items()]
    group.clear()
    group.update(in_order)
