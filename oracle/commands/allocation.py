"""Allocation: the sheet, spending and advancement."""

import re
from collections.abc import Callable, Iterable, Iterator

from oracle.campaign.events import Kind, Stat
from oracle.campaign.members import Member
from oracle.campaign.names import choose, key, matches
from oracle.campaign.state import Campaign, Rules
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
from oracle.commands.asking import shade
from oracle.commands.declaring import Argument, Choice, Outcome, Play, Request, Untold, command
from oracle.gm import generators
from oracle.problems import Refusal
from oracle.rules.allocation import actions, sheet, spending
from oracle.rules.allocation.prices import PRICES
from oracle.rules.allocation.sheet import Style
from oracle.rules.allocation.spending import Wish
from oracle.rules.ladder import LEAST_SUCCESS
from oracle.text import nearest
from oracle.views import allocation as view
from oracle.views.lines import Line
from oracle.views.telling import Afterwards

TITLE = "Allocation"
GAME = Rules.ALLOCATION

STAT = re.compile(
    r"(?i)(health|armou?r|shields?|hp|defen[cs]e) ?([-+]?)([0-9]{1,6})(?:/([0-9]{1,6}))?"
)
_SPELLINGS = {"armour": "armor", "shield": "shields", "defence": "defense", "boost": "defense"}
_SPELLINGS |= {"cost": "costly", "success at a cost": "costly", "success at cost": "costly"}
_SPELLINGS |= {"resources": "thrifty", "awkward": "steady", "heal": "health", "steering": "steer"}
_SIGNED = re.compile(r"(?s)\(?([-+−])\)? ?(.+)")


def stat_name(typed: str) -> str:
    return _SPELLINGS.get(typed.lower(), typed.lower())


def _shown(member: Member, *parts: Callable[[Member], Iterable[Line]]) -> Afterwards:
    return lambda after: (row for part in parts for row in part(after.member(member.name)))


@command(
    "/sheet [NAME:] health N; armor N; shields N",
    NAME_AND_ITEMS,
    "/sheet Ines: health 8; armor 7; shields 5",
    game=GAME,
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
    game=GAME,
)
def style(_: Play, about: About) -> Outcome:
    """Give a character their four Styles: adjectives, each positive or negative."""
    yield sheet.styled(about.member, [_style(item) for item in about.items])
    yield _shown(about.member, view.style_rows)


@command("/skill [NAME:] SKILL; SKILL", ABOUT, "/skill Rowing; Knots; Lying; Brawling", game=GAME)
def skill(play: Play, about: About) -> Outcome:
    """Give a character Skills. They start with four."""
    member = about.member
    rolled = generators.different(play.roller, "allocation/skill", about.items.count(ROLL_IT))
    typed = [item for item in about.items if item != ROLL_IT]
    yield member.tag(sheet.skilled(member, [sheet.read_skill(text) for text in typed + rolled]))
    yield _shown(member, view.skill_rows)


def _wish(text: str) -> Wish:
    text = re.sub(r"(?i)^recover ", "", text)
    first, _, rest = text.partition(" ")
    if first.isdecimal() and rest:  # "4 damage" means "damage 4"
        first, _, rest = " ".join([*rest.split(" ")[:1], first, *rest.split(" ")[1:]]).partition(
            " "
        )
    if stat_name(text) in PRICES:
        first, rest = text, ""
    remedy = "/spend alone shows the price list."
    item = choose(stat_name(first), [(name, name) for name in PRICES], "price called", remedy)
    amount = re.search(r"^[x+]?(-?[0-9]{1,9})(?: |$)(?:to )?", rest)
    if item.startswith("mark"):
        amount = amount or re.search(r" x?([0-9]{1,9})$", rest)
    count = int(amount[1]) if amount else 1
    detail = (rest.replace(amount[0], "", 1) if amount else rest).strip()
    if item == "defense" and count == 2:
        item, count = "defense2", 1
    if item == "target":
        parts = detail.replace(":", " ").split()
        pool = next((word for word in parts if stat_name(word) in sheet.POOLS), detail)
        return Wish(item, count, stat_name(pool), " ".join(w for w in parts if w != pool != detail))
    if detail and not PRICES[item].detail and item != "mark":
        raise Misuse(f'"{item}" takes no words after it. Put ; between purchases.')
    return Wish(item, count, detail)


def _prices(typed: str, play: Play) -> Iterator[Choice]:
    options = ((price.item, f"{price.cost}: {price.summary}") for price in PRICES.values())
    fragment = typed.rpartition(";")[2].lstrip()
    if found := re.fullmatch(r"damage [0-9]+ (.*)", fragment):
        return completing.offer(found[1], completing.cast(Kind.FOE)(play))
    return completing.offer(fragment, options)


@command(
    "/spend [ITEM; ITEM]",
    Argument(lambda text, _: [_wish(item) for item in items_of(text) if item], _prices),
    "/spend success; quiet",
    "/spend",
    game=GAME,
)
def spend(play: Play, wishes: list[Wish]) -> Outcome:
    """Spend the points of your last roll. Alone, it opens the price list.

    Give a number for what repeats: shields 2, damage 4 Bailiff, mark Surly 2. `defense 2` is the
    bigger boost. Points last until the next roll or scene.
    """
    spending.open_points(play.campaign)
    if not wishes:
        yield from [Request.SPEND] if play.at_terminal else view.price_list(play.campaign)
        return
    yield from spending.spend(play.campaign, wishes)
    if any(wish.item == "costly" for wish in wishes):
        yield from shade(play, LEAST_SUCCESS, question=False)
    yield view.next_steps
    yield Request.ADVANCE


def advancing(campaign: Campaign) -> Member | None:
    return next((pc for pc in campaign.everyone() if pc.alive and actions.due(pc)), None)


def _full_styles(play: Play) -> list[tuple[str, str]]:
    pc = advancing(play.campaign)
    return [(style.name, "full") for style in sheet.styles(pc) if style.full] if pc else []


@command(
    "/advance STYLE: NEW STYLE[; SKILL]",
    listing(completing.one_of(_full_styles)),
    "/advance Surly: +Courteous; Haggling",
    game=GAME,
)
def advance(play: Play, given: Listing) -> Outcome:
    """Trade a full Style for a new one of the opposite sign.

    A negative Style also teaches a new Skill. A positive one adds 1 to the Skill just used, unless
    you give `none` for it. ? rolls the new Style or Skill.
    """
    if not (pc := advancing(play.campaign)):
        raise Refusal("No Style has its fourth mark yet. /status NAME shows the marks.")
    if not given.items:
        yield from [Request.ADVANCE] if play.at_terminal else view.next_steps(play.campaign)
        return
    old = choose(given.name, [(s.name, s) for s in sheet.styles(pc)], "Style", "See /sheet.")
    new, learnt, *extra = *given.items, *[""] * (len(given.items) < 2)
    if extra or not new:
        raise Misuse("Give one new Style, and at most one Skill.")
    if ROLL_IT in (new, learnt):
        ideas = generators.advancements(play.roller, pc, old)
        new, learnt = new.replace(ROLL_IT, ideas[0][0]), learnt.replace(ROLL_IT, ideas[1][0])
    declined = old.positive and key(learnt) == "none"
    yield actions.advance(pc, old, _style(new, not old.positive).name, None if declined else learnt)
    yield _shown(pc, view.style_rows, view.skill_rows)
    yield view.next_steps
    yield Request.ADVANCE
