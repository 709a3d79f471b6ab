"""Bringing characters, places and factions into the story."""

import re

from oracle.campaign.edits import ALL_ASPECTS, ASPECT, CONCEPT, TROUBLE, Edit, assign
from oracle.campaign.events import Kind, Playing, Renamed, Subject, Tag
from oracle.campaign.members import PEOPLE, Member
from oracle.campaign.register import UNREGISTERED
from oracle.commands import completing
from oracle.commands.arguments import (
    NAME_AND_ITEMS,
    ROLL_IT,
    Misuse,
    NameAndItems,
    as_items,
    name_and_items,
    someone,
)
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.gm import cards, generators
from oracle.problems import Refusal
from oracle.rules import traits
from oracle.tables.results import Result
from oracle.views.lines import hint
from oracle.views.sheets import card

TITLE = "Cast"
_PARTS = ("name", "role", "concept", "trouble", "aspect", "gear", "look", "manner", "drive")


def introduced(
    turn: Turn, kind: Kind, given: NameAndItems, deck: str = ""
) -> tuple[Member, list[Edit]]:
    """Who `Name: items` means, new or not, and what it gives them. A lone ? rolls a whole card."""
    campaign, name, items = turn.campaign, given.name, given.items
    rolled: Result | None = None
    deck, is_blank = deck or kind.value, items in ([], [ROLL_IT])
    if name in ("", ROLL_IT) and is_blank:
        (name, rolled), items = cards.stranger(turn.roller, campaign.cast, deck), []
    elif name in ("", ROLL_IT):
        facts = cards.facts_of(Member("", kind), turn.library, items) - {"they"}
        name, _ = cards.stranger(turn.roller, campaign.cast, deck, "name", facts)
    member = campaign.cast.named(name) or Member(name, kind)
    if items == [ROLL_IT]:
        rolled, items = cards.card_for(turn.roller, deck, member), []
    if member.kind is not kind and not (member.is_person and kind in PEOPLE):
        raise Refusal(f"{member.name} is already a {member.kind}. Choose another name.")
    edits = generators.filling_in(member, rolled) if rolled else []
    open_parts = [p for p in (CONCEPT, TROUBLE) if kind is Kind.PC and not member.has_any(p)]
    for item in items:
        if member.category_of(item) in ALL_ASPECTS:
            continue
        part = open_parts.pop(0) if open_parts else ASPECT
        if item == ROLL_IT:
            item = generators.aspect(turn.roller, part or generators.aspect_kind(member), member)
        if item:
            edits += member.adding(part, item)
    return member, edits


def _bring_in(turn: Turn, kind: Kind, given: NameAndItems) -> Steps:
    member, edits = introduced(turn, kind, given)
    is_known = member.id != UNREGISTERED
    yield member.tag(*edits)
    if is_known and not edits:
        yield from card(member, turn.campaign)


@command(
    "/pc [NAME: CONCEPT; TROUBLE; ASPECT; ASPECT]",
    NAME_AND_ITEMS,
    "/pc Ines: Retired Smuggler; Too Well Remembered; Reads Any Current",
    "/pc Tomas: ?",
    "/pc",
)
def pc(turn: Turn, given: NameAndItems) -> Steps:
    """Make a player character, or roll one.

    Any part can wait, and a ? in its place rolls it. The first character is the one you play.
    """
    campaign, playing = turn.campaign, turn.campaign.pc
    member, edits = introduced(turn, Kind.PC, given)
    is_known = member.id != UNREGISTERED
    is_new = not is_known or member.kind is not Kind.PC
    rolled = given.items == [ROLL_IT] or given.name in ("", ROLL_IT)
    of_the_game = turn.rules.new_character(turn.roller, member, is_new=is_new, rolled=rolled)
    yield Tag(Kind.PC, member.name, (*edits, *of_the_game))
    if is_known and not edits:
        yield from card(member, campaign)
    if is_new and not rolled and not any(pc.stats for pc in campaign.cast.pcs):
        yield from turn.rules.after_new_character(member)
    if is_new and playing and not playing.alive:
        yield Playing(member.name)
    elif is_new and playing:
        yield hint(f"You are still playing {playing.name}. /as {member.name} switches.")


@command(
    "/npc [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/npc", "/npc Bram: Counts Twice", "/npc Yeva: ?"
)
def npc(turn: Turn, given: NameAndItems) -> Steps:
    """Add somebody to the story, or roll somebody.

    A rolled person has a role, two aspects, a look, a manner and a drive. /reroll changes a part.
    """
    return _bring_in(turn, Kind.NPC, given)


@command("/place [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/place The Weir: Louder Than Talk")
def place(turn: Turn, given: NameAndItems) -> Steps:
    """Add a place, or roll one."""
    return _bring_in(turn, Kind.PLACE, given)


@command("/faction [NAME: ASPECT; ASPECT]", NAME_AND_ITEMS, "/faction The Lock-keepers: ?")
def faction(turn: Turn, given: NameAndItems) -> Steps:
    """Add a faction, or roll one."""
    return _bring_in(turn, Kind.FACTION, given)


@command(
    "/thing NAME[: ASPECT; ASPECT]", NAME_AND_ITEMS, "/thing The Toll Ledger: Two Pages Missing"
)
def thing(turn: Turn, given: NameAndItems) -> Steps:
    """Add an object that matters to the story. A ? rolls an aspect for it."""
    if given.name in ("", ROLL_IT):
        raise Misuse("A thing needs a name. /table loot gives an idea.")
    items = (generators.aspect(turn.roller, "object") if i == ROLL_IT else i for i in given.items)
    return _bring_in(turn, Kind.THING, NameAndItems(given.head, as_items(items)))


def _name_and_part(text: str) -> tuple[str, str]:
    """With no colon, the part is the last word, and its number if it has one."""
    found = re.fullmatch(rf"(?i)(.+) ((?:{'|'.join(_PARTS)})(?: ?[1-9])?)", text)
    return (found[1], found[2]) if found else ("", text)


@command(
    "/reroll [NAME:] PART",
    name_and_items(completing.name_then(completing.fixed(*_PARTS))),
    "/reroll manner",
    "/reroll Bram: aspect 1",
)
def reroll(turn: Turn, given: NameAndItems) -> Steps:
    """Roll one part of a card again: name, role, aspect, look, manner, drive and so on.

    With no name, it is whoever came up last. To reroll dice, see /edge reroll.
    """
    campaign = turn.campaign
    name, typed = (given.name, given.tail) if given.tail else _name_and_part(given.name)
    found = re.fullmatch(r"(\D+?) ?([1-9])?", typed)
    latest = next(campaign.cast.mentions.since(), None)
    if not found or not latest:
        raise Misuse("Say which part of whose card. To reroll dice, use /edge reroll.")
    member = campaign.cast.find(name) if name else latest
    deck = (member.one("rank") or "mook") if member.kind is Kind.FOE else member.kind.value
    part, number = generators.part_named(turn.roller, deck, found[1]), int(found[2] or 0)
    facts = cards.facts_of(member, turn.library)
    if part == "name":  # a new name may bring a pronoun to one who had none
        name, _ = cards.stranger(turn.roller, campaign.cast, deck, part, facts - {"they"})
        yield Renamed(Subject.CAST, member.name, name)
        return
    result = cards.card(turn.roller, deck, part, facts, member)
    aspects = member.all(ASPECT)
    if part != "aspect":
        yield member.tag(assign(generators.category(part), result.part(part)))
    elif not aspects or number > len(aspects):
        raise Refusal(f"{member.name} has no such aspect. Add one with /aspect {member.name}: ?")
    else:
        yield traits.changed(member, ASPECT, aspects[number - 1], result.part(part))


@command("/as NAME", someone(Kind.PC), "/as Tomas")
def as_(_: Turn, member: Member) -> Steps:
    """Switch to another of your characters."""
    if member.kind is not Kind.PC:
        raise Refusal(f"{member.name} is not a player character. /pc {member.name} makes them one.")
    yield Playing(member.name)
