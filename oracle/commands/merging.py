"""Two cards that turn out to be one person, place or thing."""

from collections.abc import Iterator

from oracle.campaign.edits import ALL_ASPECTS, ASPECT, STATUS, Edit, assign
from oracle.campaign.events import Kind, Merged
from oracle.campaign.members import Member
from oracle.campaign.state import Campaign
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules.clues import as_suspect
from oracle.views.lines import hint
from oracle.views.sheets import card


def merge(turn: Turn, gone: Member, kept: Member) -> Steps:
    _check(turn.campaign, gone, kept)
    inherited = kept.tag(*_traits(gone, kept), *_the_rest(gone, kept))
    yield Merged(gone.name, kept.name)
    turn.apply(inherited)
    yield from card(kept, turn.campaign)
    yield hint("Either name will do from now on. /undo parts them again.")


def _check(campaign: Campaign, gone: Member, kept: Member) -> None:
    if gone.kind is not kept.kind and not (gone.is_person and kept.is_person):
        raise Refusal(f"That name is taken by the {kept.kind} {kept.name}. Choose another.")
    if Kind.PC in (gone.kind, kept.kind):
        raise Refusal("That name is taken, and your own card is never merged. Choose another.")
    if campaign.sites.of(gone):
        other_way = f"/rename {kept.name}: {gone.name} merges them the other way."
        remedy = "Choose another." if campaign.sites.of(kept) else other_way
        raise Refusal(f"That name is taken, and the map of {gone.name} would be lost. {remedy}")
    for mystery in campaign.mysteries.unsolved():
        if as_suspect(campaign, mystery, gone) and as_suspect(campaign, mystery, kept):
            raise Refusal(f'Both are suspects in "{mystery.name}". /accuse somebody first.')


def _traits(gone: Member, kept: Member) -> Iterator[Edit]:
    """A second concept or trouble becomes a plain aspect."""
    for category in gone.held:
        if new := [trait for trait in gone.all(category) if kept.category_of(trait) is None]:
            is_second = category in ALL_ASPECTS and kept.has_any(category)
            yield from kept.adding(ASPECT if is_second else category, *new)


def _the_rest(gone: Member, kept: Member) -> Iterator[Edit]:
    """Where both cards say something, the one that stays is right. But the dead stay dead."""
    for category in gone.details:
        if not kept.has_any(category) or (category == STATUS and kept.alive and not gone.active):
            yield assign(category, *gone.all(category))
    yield from (stat for name, stat in gone.stats.items() if name not in kept.stats)
