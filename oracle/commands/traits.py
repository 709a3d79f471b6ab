"""Giving, changing and taking away what describes a member of the cast."""

import re
from collections.abc import Callable

from oracle.campaign.cast import SCENE
from oracle.campaign.edits import ASPECT, CONDITION, DETAILS, GEAR, TRAITS, Edit, Loss, assign
from oracle.campaign.events import TableResult
from oracle.campaign.members import Member
from oracle.campaign.names import matches
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.arguments import (
    MEMBER_AND_SENTENCE,
    MEMBER_AND_TEXT,
    MEMBER_AND_TRAIT,
    ROLL_IT,
    MemberAndText,
    Misuse,
    NameAndItems,
    as_items,
    member_and_text,
    name_and_items,
    plain,
)
from oracle.commands.declaring import Argument, command
from oracle.commands.threads import can_close, closing
from oracle.commands.turn import Steps, Turn
from oracle.gm import generators
from oracle.rules import traits
from oracle.views.lines import hint

TITLE = "Traits"
_FOR_THE_SCENE = re.compile(r"(?i)(?:^| )(?:\((?:this |for the )?scene\)|for the scene)$|^scene$")


def _given(member: Member, category: str, items: list[str], roll: Callable[[], str]) -> Steps:
    """Add items, rolling each ? and noting which are to last only for the scene."""
    all_brief = bool(category) and bool(_FOR_THE_SCENE.fullmatch(items[-1])) and len(items) > 1
    held: dict[str, list[str]] = {}
    for item in items[:-1] if all_brief else items:
        lasting = (_FOR_THE_SCENE.sub("", item) if category else "") or item
        where = f"scene-{category}" if all_brief or lasting != item else category
        held.setdefault(where, []).append(roll() if lasting == ROLL_IT else lasting.strip())
    if all(set(new) <= set(member.all(where)) for where, new in held.items()):
        yield hint(f"{member.name} already has that.")
    yield member.tag(*(edit for where, new in held.items() for edit in member.adding(where, *new)))


@command(
    "/aspect [NAME[: TEXT; TEXT]]",
    name_and_items(completing.name_then(completing.fixed())),
    "/aspect Bram: Sleeps with the Keys",
    "/aspect Scene: ?",
    "/aspect ? place",
    "/aspect",
)
def aspect(turn: Turn, given: NameAndItems) -> Steps:
    """Give an aspect to anyone, the Scene or the World, or roll one.

    Alone, it rolls one for nobody. After ? you can ask for a kind: person, concept, trouble,
    place, object, faction, region or scene.
    """
    is_kind = given.name.lower() in generators.ASPECT_KINDS and given.name.lower() != SCENE
    if given.tail is None and (given.name[:1] in ("", ROLL_IT) or is_kind):
        yield TableResult("Aspect", generators.aspect(turn.roller, given.name.lstrip("? ")))
        return
    member = turn.campaign.cast.find(given.name)
    kind = generators.aspect_kind(member)
    items = [item for item in given.items if item] or [ROLL_IT]
    for number, item in enumerate(items):
        if of_a_kind := re.fullmatch(r"\? (\w+)", item):
            items[number] = generators.aspect(turn.roller, of_a_kind[1])
    yield from _given(member, ASPECT, items, lambda: generators.aspect(turn.roller, kind, member))


@command("/gear [NAME:] TEXT; TEXT", MEMBER_AND_TEXT, "/gear Boathook", "/gear Bram: ?")
def gear(turn: Turn, about: MemberAndText) -> Steps:
    """Give somebody a notable piece of gear."""
    return _given(about.member, GEAR, about.items, lambda: turn.roller.text("item/gear"))


def _on_somebody_or_gear(text: str, campaign: Campaign) -> MemberAndText:
    """Gear has no card, so its condition goes on its owner's: Jammed (Pistol)."""
    given, pc = NameAndItems.of(text), campaign.pc
    is_gear = pc and given.tail and not campaign.cast.fitting(given.name)
    fits = matches(given.name, [(gear, gear) for gear in pc.gear]) if pc and is_gear else []
    if not pc or len(fits) != 1:
        return member_and_text(text, campaign)
    return MemberAndText(pc, as_items(_of_gear(item, fits[0][0]) for item in given.items if item))


def _of_gear(condition: str, gear: str) -> str:
    lasting = _FOR_THE_SCENE.sub("", condition)
    return f"{lasting} ({gear}){condition.removeprefix(lasting)}" if lasting else condition


@command(
    "/condition [NAME:] TEXT; TEXT",
    Argument(_on_somebody_or_gear, MEMBER_AND_TEXT.complete),
    "/condition Sprained Wrist",
    "/condition Bram: Rattled (scene)",
    "/condition Scene: ?",
)
def condition(turn: Turn, about: MemberAndText) -> Steps:
    """Give a condition, which lasts until it is dropped.

    With (scene) after it, it ends when the next scene starts.
    """
    kinds = ["body", "mind"] if about.member.is_person else ["surroundings"]
    table = f"condition/{turn.chance.pick(kinds)}"
    return _given(about.member, CONDITION, about.items, lambda: turn.roller.text(table))


@command("/drive [NAME:] TEXT", MEMBER_AND_SENTENCE, "/drive Wants her boat back", "/drive Bram: ?")
def drive(turn: Turn, about: MemberAndText) -> Steps:
    """Say what somebody wants, what stops them, and what they will do about it."""
    text = turn.roller.text("npc/drive") if about.text == ROLL_IT else plain(about.text)
    yield about.member.tag(assign("drive", text))


@command("/describe [NAME:] TEXT", MEMBER_AND_SENTENCE, "/describe Sixty, and brown as a rope")
def describe(turn: Turn, about: MemberAndText) -> Steps:
    """Describe somebody or somewhere."""
    text = turn.roller.text("npc/look") if about.text == ROLL_IT else plain(about.text)
    yield about.member.tag(assign("description", text))


@command(
    "/drop [NAME:] TRAIT; TRAIT",
    Argument(lambda text, _: text, MEMBER_AND_TRAIT.complete),
    "/drop wrist",
)
def drop(turn: Turn, text: str) -> Steps:
    """Take away an aspect, a piece of gear or a condition; in Allocation, a Skill or Style too."""
    campaign, also = turn.campaign, turn.rules.droppable
    is_own = campaign.pc and matches(plain(text), traits.held_by(campaign.pc, *also))
    if not is_own and can_close(campaign, plain(text)):
        yield from closing(campaign, plain(text))
        return
    about = member_and_text(text, campaign)
    member = about.member
    dropped = [traits.held(member, item, *also) for item in about.items]
    edits: list[Edit] = [Loss(ASPECT, trait) for category, trait in dropped if category == ASPECT]
    for category in dict.fromkeys(category for category, _ in dropped if category != ASPECT):
        kept = [trait for trait in member.all(category) if (category, trait) not in dropped]
        edits.append(assign(category, *kept))
    yield member.tag(*edits)
    yield from (hint(f"Dropped {trait}.") for category, trait in dropped if category not in TRAITS)


@command("/change [NAME:] OLD > NEW", MEMBER_AND_TRAIT, "/change boathook > Broken Boathook")
def change(_: Turn, about: MemberAndText) -> Steps:
    """Turn a trait into another. This is how characters grow."""
    mark = next((m for m in (" > ", " → ", " -> ", "→", ">") if m in about.text), ">")
    old, _mark, new = map(plain, about.text.partition(mark))
    if not old or not new:
        raise Misuse("Give the old words and the new ones.")
    yield traits.changed(about.member, *traits.held(about.member, old, *DETAILS), new)
