"""Giving, changing and taking away what describes a member of the cast."""

import re
from collections.abc import Callable

from oracle.campaign.events import Kind, TableResult
from oracle.campaign.members import DETAILS, TRAITS, Member, Standing, setting
from oracle.campaign.state import SCENE, Rules
from oracle.commands import completing
from oracle.commands.arguments import (
    ABOUT,
    ABOUT_A_TRAIT,
    ROLL_IT,
    SOMEONE,
    About,
    Listing,
    Misuse,
    listing,
    plain,
)
from oracle.commands.declaring import Outcome, Play, command
from oracle.gm import generators
from oracle.problems import Refusal
from oracle.rules import traits
from oracle.views import overview
from oracle.views.lines import hint

TITLE = "Traits"
_FOR_THE_SCENE = re.compile(r"(?i)(?:^| )(?:\((?:this |for the )?scene\)|for the scene)$|^scene$")


def _given(member: Member, category: str, items: list[str], roll: Callable[[], str]) -> Outcome:
    """Add items, rolling each ? and noting which are to last only for the scene."""
    all_brief = bool(category) and bool(_FOR_THE_SCENE.fullmatch(items[-1])) and len(items) > 1
    held: dict[str, list[str]] = {}
    for item in items[:-1] if all_brief else items:
        lasting = (_FOR_THE_SCENE.sub("", item) if category else "") or item
        where = f"scene-{category}" if all_brief or lasting != item else category
        held.setdefault(where, []).append(roll() if lasting == ROLL_IT else lasting.strip())
    if all(set(new) <= set(member.all(where)) for where, new in held.items()):
        yield hint(f"{member.name} already has that.")
    yield member.tag(*(member.adding(where, *new) for where, new in held.items()))


@command(
    "/aspect [NAME[: TEXT; TEXT]]",
    listing(completing.name_then(completing.fixed())),
    "/aspect Bram: Sleeps with the Keys",
    "/aspect Scene: ?",
    "/aspect ? place",
    "/aspect",
)
def aspect(play: Play, given: Listing) -> Outcome:
    """Give an aspect to anyone, the Scene or the World, or roll one.

    Alone, it rolls one for nobody. After ? you can ask for a kind: person, concept, trouble,
    place, object, faction, region or scene.
    """
    is_kind = given.name.lower() in generators.ASPECT_KINDS and given.name.lower() != SCENE
    if given.tail is None and (given.name[:1] in ("", ROLL_IT) or is_kind):
        yield TableResult("Aspect", generators.aspect(play.roller, given.name.lstrip("? ")))
        return
    member = play.campaign.member(given.name)
    kind = generators.aspect_kind(member)
    items = [item for item in given.items if item] or [ROLL_IT]
    asked = [re.fullmatch(r"\? (\w+)", item) for item in items]
    items = [
        generators.aspect(play.roller, a[1]) if a else i for a, i in zip(asked, items, strict=True)
    ]
    yield from _given(member, "", items, lambda: generators.aspect(play.roller, kind))


@command("/gear [NAME:] TEXT; TEXT", ABOUT, "/gear Boathook", "/gear Bram: ?")
def gear(play: Play, about: About) -> Outcome:
    """Give somebody a notable piece of gear."""
    return _given(about.member, "gear", about.items, lambda: play.roller.text("item/gear"))


@command(
    "/condition [NAME:] TEXT; TEXT",
    ABOUT,
    "/condition Sprained Wrist",
    "/condition Bram: Rattled (scene)",
    "/condition Scene: ?",
)
def condition(play: Play, about: About) -> Outcome:
    """Give a condition, which lasts until it is dropped.

    With (scene) after it, it ends when the next scene starts.
    """
    kinds = ["body", "mind"] if traits.is_person(about.member) else ["surroundings"]
    table = f"condition/{play.chance.pick(kinds)}"
    return _given(about.member, "condition", about.items, lambda: play.roller.text(table))


@command("/drive [NAME:] TEXT", ABOUT, "/drive Wants her boat back", "/drive Bram: ?")
def drive(play: Play, about: About) -> Outcome:
    """Say what somebody wants, what stops them, and what they will do about it."""
    text = play.roller.text("npc/drive") if about.text == ROLL_IT else plain(about.text)
    yield about.member.tag(setting("drive", text))


@command("/describe [NAME:] TEXT", ABOUT, "/describe Sixty, and brown as a rope")
def describe(play: Play, about: About) -> Outcome:
    """Describe somebody or somewhere."""
    text = play.roller.text("npc/look") if about.text == ROLL_IT else plain(about.text)
    yield about.member.tag(setting("description", text))


@command("/drop [NAME:] TRAIT; TRAIT", ABOUT_A_TRAIT, "/drop wrist")
def drop(_: Play, about: About) -> Outcome:
    """Take away an aspect, a piece of gear or a condition; in Allocation, a Skill or Style too."""
    member = about.member
    dropped = [traits.held(member, item, "skills", "styles") for item in about.items]
    changes = [member.removing("", trait) for category, trait in dropped if not category]
    for category in dict.fromkeys(category for category, _ in dropped if category):
        kept = [trait for trait in member.all(category) if (category, trait) not in dropped]
        changes.append(setting(category, *kept))
    yield member.tag(*changes)
    yield from (hint(f"Dropped {trait}.") for category, trait in dropped if category not in TRAITS)


@command("/change [NAME:] OLD > NEW", ABOUT_A_TRAIT, "/change boathook > Broken Boathook")
def change(_: Play, about: About) -> Outcome:
    """Turn a trait into another. This is how characters grow."""
    mark = next((m for m in (" > ", " → ", " -> ", "→", ">") if m in about.text), ">")
    old, _mark, new = map(plain, about.text.partition(mark))
    if not old or not new:
        raise Misuse("Give the old words and the new ones.")
    yield traits.changed(about.member, *traits.held(about.member, old, *DETAILS), new)


@command("/out [NAME]", SOMEONE, "/out Bailiff")
def out(play: Play, member: Member) -> Outcome:
    """Take somebody out of the fight. It does not kill them."""
    if not traits.is_person(member):
        raise Refusal(f"{member.name} cannot be taken out. Give it a /condition instead.")
    if not member.alive:
        raise Refusal(f"{member.name} is dead. /back {member.name} undoes that.")
    yield traits.standing(member, Standing.TAKEN_OUT)
    if play.campaign.rules is Rules.HIGHLOW and member.kind is Kind.PC and member.edge > 0:
        yield hint(f"/edge soften {member.name} avoids it.")
    yield overview.whose_turn


@command("/kill [NAME]", SOMEONE, "/kill Bram")
def kill(play: Play, member: Member) -> Outcome:
    """Record a death. Nothing else in HIGH/LOW kills."""
    if not traits.is_person(member) and member.kind is not Kind.FACTION:
        raise Refusal(f"{member.name} cannot die. Give it a /condition instead.")
    if not member.alive:
        raise Refusal(f"{member.name} is already dead.")
    yield traits.standing(member, Standing.DEAD)
    yield overview.whose_turn


@command("/back [NAME]", SOMEONE, "/back Bram")
def back(play: Play, member: Member) -> Outcome:
    """Bring back somebody who was taken out, conceded or died."""
    if member.active:
        raise Refusal(f"{member.name} is already in play.")
    yield traits.standing(member, Standing.ACTIVE)
    yield overview.whose_turn
