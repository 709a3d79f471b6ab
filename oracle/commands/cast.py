"""Bringing characters, places and factions into the story."""

import re
from collections.abc import Mapping

from oracle.campaign.events import Edit, Kind, Note, Renamed, Stat, Tag
from oracle.campaign.members import PEOPLE, STARTING_EDGE, Member, setting
from oracle.campaign.names import choose, key, matches, shortlist
from oracle.campaign.state import Campaign, Clock, Rules, Thread
from oracle.commands import completing
from oracle.commands.arguments import (
    NAME_AND_ITEMS,
    ROLL_IT,
    Listing,
    Misuse,
    listing,
    someone,
)
from oracle.commands.declaring import Outcome, Play, command
from oracle.gm import generators
from oracle.problems import Refusal
from oracle.rules import traits
from oracle.views.lines import hint
from oracle.views.sheets import card_of

TITLE = "Cast"
_PARTS = ("name", "role", "concept", "trouble", "aspect", "gear", "look", "manner", "drive")


def introduced(play: Play, kind: Kind, given: Listing, deck: str = "") -> tuple[Member, list[Edit]]:
    """Who `Name: items` means, new or not, and what it gives them. A lone ? rolls a whole card."""
    campaign, name, items = play.campaign, given.name, given.items
    changes: list[Edit] = []
    if name in ("", ROLL_IT) or items == [ROLL_IT]:
        rolled_name, result = generators.stranger(play.roller, campaign, deck or kind.value)
        name = rolled_name if name in ("", ROLL_IT) else name
        if items in ([], [ROLL_IT]):
            changes, items = generators.changes(result), []
    member = campaign.named(name) or Member(name, kind)
    if member.kind is not kind and not (traits.is_person(member) and kind in PEOPLE):
        raise Refusal(f"{member.name} is already a {member.kind}. Choose another name.")
    # Rolling for somebody who is known fills in the blanks, and replaces nothing.
    changes = [
        change for change in changes if not (change.category and member.all(change.category))
    ]
    open_parts = [p for p in ("concept", "trouble") if kind is Kind.PC and not member.all(p)]
    for item in items:
        part = open_parts.pop(0) if open_parts else ""
        if item == ROLL_IT:
            item = generators.aspect(play.roller, part or generators.aspect_kind(member))
        if item:
            changes.append(member.adding(part, item))
    return member, changes


def _bring_in(play: Play, kind: Kind, given: Listing) -> Outcome:
    member, changes = introduced(play, kind, given)
    yield member.tag(*changes)
    if play.campaign.named(member.name) and not changes:
        yield card_of(member.name)


@command(
    "/pc [NAME: CONCEPT; TROUBLE; ASPECT; ASPECT]",
    NAME_AND_ITEMS,
    "/pc Ines: Retired Smuggler; Too Well Remembered; Reads Any Current",
    "/pc Tomas: ?",
    "/pc",
)
def pc(play: Play, given: Listing) -> Outcome:
    """Make a player character, or roll one.

    Any part can wait, and a ? in its place rolls it. The first character is the one you play.
    """
    campaign = play.campaign
    member, edits = introduced(play, Kind.PC, given)
    changes: list[Edit | Stat] = [*edits]
    is_new = key(member.name) not in campaign.pcs
    is_rolled = given.items == [ROLL_IT] or given.name in ("", ROLL_IT)
    if campaign.rules is Rules.HIGHLOW and is_new:
        changes.append(Stat("Edge", STARTING_EDGE))
    elif campaign.rules is Rules.ALLOCATION and is_rolled:
        changes += generators.allocation_sheet(play.roller, member)
    yield Tag(Kind.PC, member.name, tuple(changes))
    if campaign.named(member.name) and not edits:
        yield card_of(member.name)
    if campaign.rules is Rules.ALLOCATION and is_new and not is_rolled:
        yield hint("/sheet, /style and /skill fill in the sheet, or /sheet ? rolls it.")
    if is_new and campaign.pc and not campaign.pc.alive:
        yield Note("playing", member.name)
    elif is_new and campaign.pc:
        yield hint(f"You are still playing {campaign.pc.name}. /as {member.name} switches.")


@command(
    "/npc [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/npc", "/npc Bram: Counts Twice", "/npc Yeva: ?"
)
def npc(play: Play, given: Listing) -> Outcome:
    """Add somebody to the story, or roll somebody.

    A rolled person has a role, two aspects, a look, a manner and a drive. /reroll changes a part.
    """
    return _bring_in(play, Kind.NPC, given)


@command("/place [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/place The Weir: Louder Than Talk")
def place(play: Play, given: Listing) -> Outcome:
    """Add a place, or roll one."""
    return _bring_in(play, Kind.PLACE, given)


@command("/faction [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/faction The Lock-keepers: ?")
def faction(play: Play, given: Listing) -> Outcome:
    """Add a faction, or roll one."""
    return _bring_in(play, Kind.FACTION, given)


@command(
    "/reroll [NAME:] PART",
    listing(completing.name_then(completing.fixed(*_PARTS))),
    "/reroll manner",
    "/reroll Bram: aspect 1",
)
def reroll(play: Play, given: Listing) -> Outcome:
    """Roll one part of a card again: name, role, aspect, look, manner, drive and so on.

    With no name, it is whoever came up last. To reroll dice, see /edge reroll.
    """
    campaign = play.campaign
    typed = given.name if given.tail is None else given.tail
    found = re.fullmatch(r"(\D+?) ?([1-9])?", typed)
    if not found or not campaign.recent:
        raise Misuse("Say which part of whose card. To reroll dice, use /edge reroll.")
    member = (
        next(reversed(campaign.recent.values()))
        if given.tail is None
        else campaign.member(given.name)
    )
    deck = (member.one("rank") or "mook") if member.kind is Kind.FOE else member.kind.value
    part, number = generators.part_named(play.roller, deck, found[1]), int(found[2] or 0)
    name, result = generators.stranger(play.roller, campaign, deck, only=part)
    aspects = member.all("")
    if part == "name":
        yield Renamed("cast", member.name, name)
    elif part != "aspect":
        yield member.tag(setting(generators.category(part), result.part(part)))
    elif not aspects or number > len(aspects):
        raise Refusal(f"{member.name} has no such aspect. Add one with /aspect {member.name}: ?")
    else:
        yield traits.changed(member, "", aspects[number - 1], result.part(part))


@command("/as NAME", someone(Kind.PC), "/as Tomas")
def as_(_: Play, member: Member) -> Outcome:
    """Switch to another of your characters."""
    if member.kind is not Kind.PC:
        raise Refusal(f"{member.name} is not a player character. /pc {member.name} makes them one.")
    yield Note("playing", member.name)


def _names(campaign: Campaign) -> dict[str, Mapping[str, Member | Clock | Thread]]:
    return {"cast": campaign.cast, "clock": campaign.clocks, "thread": campaign.threads}


def _renamable(campaign: Campaign, typed: str) -> tuple[str, str]:
    """What sort of thing is meant, and its name. The cast wins where a word fits several."""
    groups = _names(campaign)
    likely = [(what, thing) for what in groups for thing in shortlist(typed, groups[what])]
    for thing in campaign.renamed():
        likely += [(what, thing) for what in groups if groups[what].get(key(thing.name)) is thing]
    named = [
        (name, (what, thing.name)) for what, thing in likely for name in (thing.name, *thing.former)
    ]
    fits = {meant: (name, meant) for name, meant in matches(typed, named)}.values()
    people = [fit for fit in fits if fit[1][0] == "cast"]
    everything = ((t.name, (what, t.name)) for what in groups for t in groups[what].values())
    return choose(typed, people or fits or everything, "one called")


@command("/rename OLD: NEW", NAME_AND_ITEMS, "/rename Bram: Bram Oyelaran")
def rename(play: Play, given: Listing) -> Outcome:
    """Rename somebody, a place, a clock or a thread. The old name is still understood."""
    campaign, new = play.campaign, "; ".join(given.items)
    if not given.name or not new:
        raise Misuse("Give the old name and the new one.")
    what, old = _renamable(campaign, given.name)
    taken = key(new) in _names(campaign)[what] or (what == "clock" and key(new) in campaign.hidden)
    if taken and key(new) != key(old):
        raise Refusal(f"The name {new} is taken. Choose another.")
    yield Renamed(what, old, new)
