"""Spending a roll's points. An order is bought whole or not at all."""

from collections.abc import Iterator, Sequence

from oracle.campaign.edits import Edit, Stat
from oracle.campaign.events import Event, Purchase, Spent
from oracle.campaign.members import Member
from oracle.campaign.names import choose, key
from oracle.campaign.rolls import Points
from oracle.campaign.state import Campaign
from oracle.games.allocation import actions, aiming, harm, sheet
from oracle.games.allocation.prices import BOOSTS, PRICES, SUCCESSES, Price
from oracle.journal.pending import PendingEntry
from oracle.problems import Refusal
from oracle.records import record
from oracle.text import counted, listed


@record
class OrderItem:
    item: str
    count: int = 1
    detail: str = ""  # a Style, a pool or a foe
    foe: str = ""  # whose pool is targeted
    just_enough: bool = False  # as much damage as kills


def open_points(campaign: Campaign) -> Points:
    if not campaign.rolls.points:
        raise Refusal("There are no points to spend. Roll for some: @ ACTION +SKILL +STYLE")
    return campaign.rolls.points


def spend(campaign: Campaign, order: Sequence[OrderItem]) -> Iterator[Event]:
    points = open_points(campaign)
    pc = campaign.cast.named(points.actor)
    if pc and not pc.alive:
        harm.check_ready(pc)
    purchases: list[Purchase] = []
    for wanted in sorted(order, key=lambda wanted: wanted.item not in SUCCESSES):
        purchases += _priced(campaign, points, wanted, purchases)
    total = sum(purchase.cost for purchase in purchases)
    if total > points.left:
        raise Refusal(
            f"That costs {counted(total, 'point')}, and you have {points.left}. "
            "Nothing was bought. /spend alone shows the prices."
        )
    yield Spent(tuple(purchases), points.left - total)
    if pc and (changes := _on_self(pc, points, purchases)):
        yield pc.tag(*changes)
    yield from _on_foes(campaign, points, purchases, [w.foe for w in order if w.foe])


def left_after(campaign: Campaign, order: Sequence[OrderItem]) -> int | None:
    """The points that an order would leave, or None if it would be refused."""
    trial = PendingEntry()
    try:
        for event in spend(campaign, order):
            trial.add(campaign, event)
        return campaign.rolls.points_left
    except Refusal:
        return None
    finally:
        trial.roll_back()


def obstacle(item: str, bought: Sequence[Purchase]) -> str:
    """Why something cannot be bought after these, whatever it costs."""
    price, items = PRICES[item], [purchase.item for purchase in bought]
    succeeded = any(each in SUCCESSES for each in items)
    if item in SUCCESSES and succeeded:
        return "A roll buys one success at most."
    if price.needs_success and not succeeded:
        return f'"{item}" needs a success. Buy one first: /spend success'
    return f'"{item}" can be bought once a roll.' if item in items and not price.repeats else ""


def is_affordable(price: Price, points: Points, pc: Member | None) -> bool:
    if price.cost > points.left or obstacle(price.item, points.bought):
        return False
    if price.item in sheet.POOLS:
        pool = sheet.pools(pc).get(price.item) if pc else None
        return pool is not None and pool.left < pool.size
    if price.item.startswith("mark"):
        room = [style.name for style in sheet.styles(pc) if not style.full] if pc else []
        used = points.attempt.style
        return used in room if price.item == "mark" else bool({*room} - {used})
    return pc is not None or price.item not in BOOSTS


def _priced(
    campaign: Campaign, points: Points, wanted: OrderItem, in_order: Sequence[Purchase]
) -> list[Purchase]:
    """One item of an order, after those that are `in_order` already."""
    price, bought = PRICES[wanted.item], [*points.bought, *in_order]
    if reason := obstacle(wanted.item, bought):
        raise Refusal(reason)
    if wanted.count < 1 or (wanted.count > 1 and not price.repeats):
        most = "1 or more" if price.repeats else "only one"
        raise Refusal(f'You can buy {most} of "{wanted.item}". Change the number.')
    if wanted.item == "damage":
        victim = _victim(campaign, wanted.detail, bought)
        amount = _to_kill(campaign, victim, in_order) if wanted.just_enough else wanted.count
        return [Purchase("damage", amount, victim.name)]
    if wanted.item == "target":
        pool = choose(wanted.detail, [(p, p) for p in sheet.POOLS], "pool", "Try target armor.")
        return [Purchase("target", price.cost, pool)]
    if wanted.item.startswith("mark"):
        mark = _mark(campaign.cast.find(points.actor), points, wanted)
        return [mark] * min(wanted.count, sheet.BOXES + 1)
    if wanted.item in sheet.POOLS:
        room = _to_recover(campaign.cast.find(points.actor), wanted.item, in_order)
        return [Purchase(wanted.item, price.cost)] * min(wanted.count, room, points.left + 1)
    if wanted.item in BOOSTS:
        campaign.cast.find(points.actor)  # a boost needs somebody to protect
    return [Purchase(wanted.item, price.cost)]


def _to_kill(campaign: Campaign, foe: Member, in_order: Sequence[Purchase]) -> int:
    if not (enough := aiming.enough(campaign, foe)):
        raise Refusal(f"{foe.name} chooses which pool takes a hit. Give a number.")
    if (missing := enough - aiming.damage_to(in_order, foe)) < 1:
        raise Refusal(f'That order already kills {foe.name}. Leave out "enough".')
    return missing


def _to_recover(pc: Member, name: str, in_order: Sequence[Purchase]) -> int:
    pool = sheet.pools_needed(pc).get(name)
    room = pool.size - pool.left - sum(p.item == name for p in in_order) if pool else 0
    if room < 1:
        raise Refusal(f"{name.title()} has nothing to recover. Spend the points elsewhere.")
    return room


def _mark(pc: Member, points: Points, wanted: OrderItem) -> Purchase:
    typed = wanted.detail or (points.attempt.style if wanted.item == "mark" else "")
    if not typed:
        raise Refusal("Say which Style to mark: /spend mark STYLE")
    style = choose(typed, [(s.name, s) for s in sheet.styles(pc)], "Style", "Mark another.")
    item = "mark" if key(style.name) == key(points.attempt.style) else "mark-other"
    return Purchase(item, PRICES[item].cost, style.name)


def _aimed_at(campaign: Campaign) -> list[Member]:
    foe = aiming.target(campaign)
    return [foe] if foe else aiming.foes(campaign)


def _victim(campaign: Campaign, typed: str, bought: Sequence[Purchase]) -> Member:
    names = [typed] if typed else [p.target for p in bought if p.item == "damage"][-1:]
    choices = [campaign.cast.find(name) for name in names] or _aimed_at(campaign)
    if len(choices) != 1:
        known = listed([foe.name for foe in choices[:8]], "or") or "add one with /foe"
        raise Refusal(f"Say who takes the damage, as in damage 4 NAME: {known}.")
    if not choices[0].alive:
        raise Refusal(f"{choices[0].name} is already dead. Choose another target.")
    return choices[0]


def _on_self(pc: Member, points: Points, purchases: Sequence[Purchase]) -> list[Edit]:
    items = [purchase.item for purchase in purchases]
    changes: list[Edit] = [
        pool.at(pool.left + items.count(name))
        for name, pool in sheet.pools(pc).items()
        if name in items
    ]
    if boosts := [BOOSTS[item] for item in items if item in BOOSTS]:
        changes.append(Stat("Boost", max(pc.number("boost"), *boosts)))  # they do not stack
    styles = {style.name: style for style in sheet.styles(pc)}
    if marks := [styles[p.target] for p in purchases if p.item.startswith("mark")]:
        changes += actions.marked(pc, marks, points.attempt.skill)
    return changes


def _on_foes(
    campaign: Campaign, points: Points, purchases: Sequence[Purchase], named: list[str]
) -> Iterator[Event]:
    bought = [*points.bought, *purchases]
    aimed_at = next((p.target for p in bought if p.item == "target"), "")
    is_aiming = any(p.item == "target" for p in purchases)
    hit = [p.target for p in (bought if is_aiming else purchases) if p.item == "damage"]
    victims = [campaign.cast.find(name) for name in dict.fromkeys(hit)]
    for foe in victims or [*map(campaign.cast.find, named)] or _only(_aimed_at(campaign)):
        held = sheet.pools(foe)
        checked = is_aiming or (victims and sheet.PLAIN_POOL not in held)
        if aimed_at and checked and not (aimed_at in held and held[aimed_at].size):
            raise Refusal(
                f"{foe.name} has no {aimed_at.title()} to target. See /status {foe.name}."
            )
    for foe in victims:
        # Defense counts once against a roll, however many goes the damage is bought in.
        before, after = (
            max(aiming.damage_to(so_far, foe) - sheet.defense_now(foe), 0)
            for so_far in (points.bought, bought)
        )
        yield from harm.wounded(foe, after - before, aimed_at)


def _only(members: list[Member]) -> list[Member]:
    return members if len(members) == 1 else []
