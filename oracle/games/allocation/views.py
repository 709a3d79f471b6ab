"""Allocation's sheet, rolls, price list and hits."""

from collections.abc import Iterator

from oracle.campaign.edits import Stat
from oracle.campaign.events import Attempt, Purchase, Spent, Strike, StrikeOutcome
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.games.allocation import actions, aiming, harm, sheet, spending
from oracle.games.allocation.prices import PRICES
from oracle.text import counted, listed
from oracle.views.lines import (
    Line,
    Span,
    Tone,
    accent,
    bad,
    drawing,
    good,
    hint,
    labelled,
    line,
    quiet,
    strong,
)


def boxes(marked: int, size: int) -> Span:
    return drawing(f"{'■' * marked}{'□' * (size - marked)} " if 0 < size <= 30 else "")


def sheet_rows(member: Member) -> Iterator[Line]:
    for pool in sheet.pools(member).values():
        marks = boxes(max(pool.size - pool.left, 0), pool.size)
        yield labelled(pool.title, marks, f"{pool.left} of {pool.size} left")
    if sheet.pools(member):
        boost = member.number("boost")
        brief = f" (+{boost} for the next attack)" if boost else ""
        yield labelled("Defense", f"{sheet.defense(member)}{brief}")
    yield from style_rows(member)
    yield from skill_rows(member)


def style_rows(member: Member) -> Iterator[Line]:
    for number, style in enumerate(sheet.styles(member)):
        marks = drawing("", plain=f", {counted(style.marks, 'mark')}")
        name = (good if style.positive else bad)(f"{style.sign}{style.name}")
        yield labelled("" if number else "Styles", boxes(style.marks, sheet.BOXES), name, marks)


def skill_rows(member: Member) -> Iterator[Line]:
    if skills := sheet.skills(member):
        yield labelled("Skills", "; ".join(skill.written for skill in skills))


def attempted(roll: Attempt) -> Line:
    skill = f" +{roll.skill_bonus} {roll.skill}" if roll.skill else ""
    style = f" {roll.style_bonus:+} {roll.style}" if roll.style else ""
    total = accent(counted(roll.points, "point"))
    return line("Rolled ", strong(str(roll.die)), f"{skill}{style}: ", total, " to spend.", hang=2)


def _bought(purchase: Purchase, count: int) -> str:
    names = {"costly": "success at a cost", "mark-other": "mark", "defense2": "defense +2"}
    name = " ".join(filter(None, (names.get(purchase.item, purchase.item), purchase.target)))
    if purchase.item == "damage":
        return f"{purchase.cost * count} damage to {purchase.target}"
    return f"{name} x{count}" if count > 1 else name


def spent(event: Spent, campaign: Campaign) -> Line:
    items = [_bought(p, event.purchases.count(p)) for p in dict.fromkeys(event.purchases)]
    hit = dict.fromkeys(p.target for p in event.purchases if p.item == "damage")
    foes = filter(None, map(campaign.cast.named, hit))
    blocked = [
        f"{foe.name}'s Defense stops {_stopped(campaign, foe)}. "
        for foe in foes
        if sheet.defense_now(foe)
    ]
    left = quiet(f"{''.join(blocked)}{counted(event.left, 'point')} left.")
    return line(f"Bought {listed(items)}. ", left, hang=2)


def _stopped(campaign: Campaign, foe: Member) -> str:
    is_all = aiming.damage_so_far(campaign, foe) <= sheet.defense_now(foe)
    return "all of it" if is_all else f"{sheet.defense_now(foe)} a roll"


def struck(strike: Strike) -> Line:
    if strike.outcome is StrikeOutcome.FAILURE:
        tone, harmed = good, ""
    elif strike.damage:
        tone, harmed = bad, f", {strike.damage} damage"
    else:
        tone, harmed = bad, ", no damage: Defense stops the blow"
    return line("Rolled ", strong(str(strike.die)), ": ", tone(f"a {strike.outcome}"), f"{harmed}.")


def choices(campaign: Campaign, member: Member) -> Iterator[Line]:
    """What each pool would do with the waiting hit, before the player chooses."""
    if not (damage := harm.incoming(member)):
        return
    whose = "" if member is campaign.pc else f"{member.name}: "
    yield line(f"{member.name} must take ", bad(f"{damage} damage"), ".")
    for pool in sheet.pools(member).values():
        hit = harm.blow(pool, damage)
        leaves = f"marks {hit.marks}, leaving {pool.left - hit.marks} of {pool.size}"
        result = bad(f"kills: it has {pool.left} left") if hit.kills else Span(leaves)
        yield line(accent(f"/absorb {whose}{pool.name:<9}"), result, hang=2)


def price_list(campaign: Campaign) -> Iterator[Line]:
    points = spending.open_points(campaign)
    pc = campaign.cast.named(points.actor)
    yield line(accent(counted(points.left, "point")), " to spend. /spend ITEM; ITEM buys:")
    for price in PRICES.values():
        able = spending.is_affordable(price, points, pc)
        name = f"{price.cost:>2} {price.item} {price.detail}"
        tone = Tone.NORMAL if able else Tone.QUIET
        yield line(
            Span(f"{name:<21}", tone),
            quiet(price.summary if able else f"{price.summary} (not now)"),
        )


def next_steps(campaign: Campaign) -> Iterator[Line]:
    points = campaign.rolls.points
    if points and points.left and not points.bought:
        offers = {"success": "buys a success", "costly": "buys a success at a cost"}
        able = (
            f"/spend {item} {buys}"
            for item, buys in offers.items()
            if PRICES[item].cost <= points.left
        )
        best = next(able, "")
        if not campaign.habits.spends:
            yield hint(f"{best or 'Too few for a success'}; /spend alone shows all.")
        elif not best:
            yield hint("Too few for a success.")
    pc = campaign.cast.named(points.actor) if points else campaign.pc
    if pc and (full := actions.due(pc)):
        example = "-NEW STYLE" if full.positive else "+NEW STYLE; NEW SKILL"
        yield line(
            good(f"{full.name} is full. "), accent(f"/advance {full.name}: {example}"), hang=2
        )


def pools_in_brief(member: Member) -> list[str]:
    return [f"{pool.title} {pool.left}/{pool.size}" for pool in sheet.pools(member).values()]


def number_changed(campaign: Campaign, member: Member, stat: Stat) -> Iterator[Line]:
    name = key(stat.name)
    if name == "incoming":
        yield from choices(campaign, member)
    elif name in (*sheet.POOLS, sheet.PLAIN_POOL) and stat.size is not None:
        marks = boxes(stat.size - stat.value, stat.size)
        yield line(f"{member.name}'s {stat.name} ", marks, f"{stat.value} of {stat.size} left")
        if name == sheet.PLAIN_POOL and not stat.value and member.active:
            yield hint(
                f"Exactly full survives. Any more kills, or /out {member.name} ends it here."
            )
    elif name == "boost" and stat.value:
        yield hint(f"{member.name} has +{stat.value} Defense against the next attack.")
    elif name == "defense":
        yield line(f"{member.name}'s Defense is {stat.value}.")
