"""Filling in a sheet, and advancing it."""

import re

from oracle.campaign.edits import Stat
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.names import choose, key, matches
from oracle.commands import completing
from oracle.commands.arguments import (
    MEMBER_AND_TEXT,
    NAME_AND_ITEMS,
    ROLL_IT,
    MemberAndText,
    Misuse,
    NameAndItems,
    items_of,
    name_and_items,
)
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.games.allocation import actions, ideas, prompts, sheet, views
from oracle.games.allocation.sheet import Style
from oracle.gm import generators
from oracle.problems import Refusal
from oracle.text import nearest

TITLE = "Sheet"

STAT = re.compile(
    r"(?i)(health|armou?r|shields?|hp|defen[cs]e) ?([-+]?)([0-9]{1,6})(?:/([0-9]{1,6}))?"
)
_SPELLINGS = {"armour": "armor", "shield": "shields", "defence": "defense"}
_SIGNED = re.compile(r"(?s)\(?([-+−])\)? ?(.+)")


def stat_name(typed: str) -> str:
    return _SPELLINGS.get(typed.lower(), typed.lower())


@command(
    "/sheet [NAME:] health N; armor N; shields N",
    NAME_AND_ITEMS,
    "/sheet Ines: health 8; armor 7; shields 5",
)
def sheet_(turn: Turn, given: NameAndItems) -> Steps:
    """Share 20 points between Health, Armor and Shields, or show the sheet.

    ? rolls whatever the sheet still lacks.
    """
    campaign, name, items = turn.campaign, given.name, given.items
    if given.tail is None and (name == ROLL_IT or STAT.match(name)):
        name, items = "", items_of(given.head)
    known = [(member.name, member) for member in campaign.cast]
    is_new = name and items and not matches(name, known) and not nearest(name, dict(known))
    member = Member(name, Kind.PC) if is_new else campaign.cast.find(name)
    if items == [ROLL_IT]:
        turn.apply(member.tag(*ideas.rest_of_sheet(turn.roller, member)))
    elif items:
        stats = [STAT.fullmatch(item) for item in items if item]
        sizes = {stat_name(found[1]): int(found[2] + found[3]) for found in stats if found}
        if len(sizes) < len(stats) or sheet.PLAIN_POOL in sizes:
            raise Misuse("Give each pool once, with a whole number.")
        defense = Stat("Defense", max(sizes.pop("defense", sheet.defense(member)), 0))
        turn.apply(member.tag(*sheet.allocated(member, sizes), defense))
    else:
        sheet.pools_needed(member)
    yield from views.sheet_rows(campaign.cast.find(member.name))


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
    MEMBER_AND_TEXT,
    "/style +Patient; +Nimble; -Surly; -Showy",
)
def style(_: Turn, about: MemberAndText) -> Steps:
    """Give a character their four Styles: adjectives, each positive or negative."""
    yield sheet.styled(about.member, [_style(item) for item in about.items])
    yield from views.style_rows(about.member)


@command("/skill [NAME:] SKILL; SKILL", MEMBER_AND_TEXT, "/skill Rowing; Knots; Lying; Brawling")
def skill(turn: Turn, about: MemberAndText) -> Steps:
    """Give a character Skills. They start with four, and /drop takes one away."""
    member = about.member
    if signed := next(filter(_SIGNED.fullmatch, about.items), None):
        raise Misuse(f"A Skill has no sign. To remove one: /drop {signed[1:].strip()}.")
    rolled = generators.different(turn.roller, "allocation/skill", about.items.count(ROLL_IT))
    typed = [item for item in about.items if item != ROLL_IT]
    yield member.tag(sheet.skilled(member, [sheet.read_skill(text) for text in typed + rolled]))
    yield from views.skill_rows(member)


def _full_styles(turn: Turn) -> list[tuple[str, str]]:
    pc = actions.advancing(turn.campaign)
    return [(style.name, "full") for style in sheet.styles(pc) if style.full] if pc else []


@command(
    "/advance STYLE: NEW STYLE[; SKILL]",
    name_and_items(completing.one_of(_full_styles)),
    "/advance Surly: +Courteous; Haggling",
)
def advance(turn: Turn, given: NameAndItems) -> Steps:
    """Trade a full Style for a new one of the opposite sign.

    A negative Style also teaches a new Skill. A positive one adds 1 to the Skill just used, unless
    you give `none` for it. ? rolls the new Style or Skill.
    """
    if not (pc := actions.advancing(turn.campaign)):
        raise Refusal("No Style has its fourth mark yet. /status NAME shows the marks.")
    if not given.items:
        yield from [prompts.ADVANCE] if turn.at_terminal else views.next_steps(turn.campaign)
        return
    old = choose(given.name, [(s.name, s) for s in sheet.styles(pc)], "Style", "See /sheet.")
    new, learnt = [*given.items, ""][:2]
    if len(given.items) > 2 or not new:
        raise Misuse("Give one new Style, and at most one Skill.")
    if ROLL_IT in (new, learnt):
        styles, skills = ideas.advancements(turn, pc, old)
        if new.lstrip("+-−() ") == ROLL_IT:  # it may be given its sign
            new = new.replace(ROLL_IT, styles[0])
        learnt = skills[0] if learnt == ROLL_IT else learnt
    declined = old.positive and key(learnt) == "none"
    yield actions.advance(pc, old, _style(new, not old.positive).name, None if declined else learnt)
    yield from (*views.style_rows(pc), *views.skill_rows(pc))
    yield from views.next_steps(turn.campaign)
    yield prompts.ADVANCE
