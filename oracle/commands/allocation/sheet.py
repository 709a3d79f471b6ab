"""Filling in a sheet, and advancing it."""

import re
from collections.abc import Callable, Iterable

from oracle.campaign.events import Kind, Stat
from oracle.campaign.members import Member
from oracle.campaign.names import choose, key, matches
from oracle.commands import completing
from oracle.commands.arguments import (
    ABOUT,
    NAME_AND_ITEMS,
    ROLL_IT,
    About,
    Listing,
    Misuse,
    items_of,
    listing,
)
from oracle.commands.declaring import Outcome, Play, Request, Untold, command
from oracle.gm import generators
from oracle.problems import Refusal
from oracle.rules.allocation import actions, sheet
from oracle.rules.allocation.sheet import Style
from oracle.text import nearest
from oracle.views import allocation as view
from oracle.views.lines import Line
from oracle.views.telling import Afterwards

TITLE = "Sheet"

STAT = re.compile(
    r"(?i)(health|armou?r|shields?|hp|defen[cs]e) ?([-+]?)([0-9]{1,6})(?:/([0-9]{1,6}))?"
)
_SPELLINGS = {"armour": "armor", "shield": "shields", "defence": "defense"}
_SIGNED = re.compile(r"(?s)\(?([-+−])\)? ?(.+)")


def stat_name(typed: str) -> str:
    return _SPELLINGS.get(typed.lower(), typed.lower())


def _shown(member: Member, *parts: Callable[[Member], Iterable[Line]]) -> Afterwards:
    return lambda after: (row for part in parts for row in part(after.member(member.name)))


@command(
    "/sheet [NAME:] health N; armor N; shields N",
    NAME_AND_ITEMS,
    "/sheet Ines: health 8; armor 7; shields 5",
)
def sheet_(play: Play, given: Listing) -> Outcome:
    """Share 20 points between Health, Armor and Shields, or show the sheet.

    ? rolls whatever the sheet still lacks.
    """
    campaign, name, items = play.campaign, given.name, given.items
    if given.tail is None and (name == ROLL_IT or STAT.match(name)):
        name, items = "", items_of(given.head)
    known = [(member.name, member) for member in campaign.cast.values()]
    is_new = name and items and not matches(name, known) and not nearest(name, dict(known))
    member = Member(name, Kind.PC) if is_new else campaign.member(name)
    if items == [ROLL_IT]:
        yield Untold([member.tag(*generators.allocation_sheet(play.roller, member))])
    elif items:
        stats = [STAT.fullmatch(item) for item in items if item]
        sizes = {stat_name(found[1]): int(found[2] + found[3]) for found in stats if found}
        if len(sizes) < len(stats) or sheet.PLAIN_POOL in sizes:
            raise Misuse("Give each pool once, with a whole number.")
        defense = Stat("Defense", max(sizes.pop("defense", sheet.defense(member)), 0))
        yield Untold([member.tag(*sheet.allocated(member, sizes or {"health": 0}), defense)])
    else:
        sheet.pools_needed(member)
    yield _shown(member, view.sheet_rows)


def _style(text: str, positive: bool | None = None) -> Style:
    found = _SIGNED.fullmatch(text)
    if not found and positive is not None:
        return Style(text, positive)
    if not found:
        raise Misuse(f"Is {text} positive or negative? Put + or - before it.")
    if positive is not None and (found[1] == "+") != positive:
        sign = "+" if positive else "-"
        raise Refusal(f"The new Style must be of the opposite sign. Try {sign}{found[2]}.")
    return Style(found[2].strip(), found[1] == "+")


@command(
    "/style [NAME:] +STYLE; -STYLE",
    ABOUT,
    "/style +Patient; +Nimble; -Surly; -Showy",
)
def style(_: Play, about: About) -> Outcome:
    """Give a character their four Styles: adjectives, each positive or negative."""
    yield sheet.styled(about.member, [_style(item) for item in about.items])
    yield _shown(about.member, view.style_rows)


@command("/skill [NAME:] SKILL; SKILL", ABOUT, "/skill Rowing; Knots; Lying; Brawling")
def skill(play: Play, about: About) -> Outcome:
    """Give a character Skills. They start with four, and /drop takes one away."""
    member = about.member
    if signed := next(filter(_SIGNED.fullmatch, about.items), None):
        raise Misuse(f"A Skill has no sign. To remove one: /drop {signed[1:].strip()}.")
    rolled = generators.different(play.roller, "allocation/skill", about.items.count(ROLL_IT))
    typed = [item for item in about.items if item != ROLL_IT]
    yield member.tag(sheet.skilled(member, [sheet.read_skill(text) for text in typed + rolled]))
    yield _shown(member, view.skill_rows)


def _full_styles(play: Play) -> list[tuple[str, str]]:
    pc = actions.advancing(play.campaign)
    return [(style.name, "full") for style in sheet.styles(pc) if style.full] if pc else []


@command(
    "/advance STYLE: NEW STYLE[; SKILL]",
    listing(completing.one_of(_full_styles)),
    "/advance Surly: +Courteous; Haggling",
)
def advance(play: Play, given: Listing) -> Outcome:
    """Trade a full Style for a new one of the opposite sign.

    A negative Style also teaches a new Skill. A positive one adds 1 to the Skill just used, unless
    you give `none` for it. ? rolls the new Style or Skill.
    """
    if not (pc := actions.advancing(play.campaign)):
        raise Refusal("No Style has its fourth mark yet. /status NAME shows the marks.")
    if not given.items:
        yield from [Request.ADVANCE] if play.at_terminal else view.next_steps(play.campaign)
        return
    old = choose(given.name, [(s.name, s) for s in sheet.styles(pc)], "Style", "See /sheet.")
    new, learnt = [*given.items, ""][:2]
    if len(given.items) > 2 or not new:
        raise Misuse("Give one new Style, and at most one Skill.")
    if ROLL_IT in (new, learnt):
        ideas = generators.advancements(play.roller, pc, old)
        new, learnt = new.replace(ROLL_IT, ideas[0][0]), learnt.replace(ROLL_IT, ideas[1][0])
    declined = old.positive and key(learnt) == "none"
    yield actions.advance(pc, old, _style(new, not old.positive).name, None if declined else learnt)
    yield _shown(pc, view.style_rows, view.skill_rows)
    yield view.next_steps
    yield Request.ADVANCE
