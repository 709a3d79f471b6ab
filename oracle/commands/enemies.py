"""Allocation: enemies, their strikes, and where the damage goes."""

import re
from dataclasses import replace

from oracle.campaign.events import Kind, Note, Stat, Strike, Tag
from oracle.campaign.members import Member
from oracle.campaign.names import choose
from oracle.campaign.state import Rules
from oracle.commands import completing
from oracle.commands.allocation import STAT, stat_name
from oracle.commands.arguments import (
    ABOUT,
    NAME_AND_ITEMS,
    PEOPLE,
    About,
    Listing,
    Misuse,
    listing,
    plain,
)
from oracle.commands.cast import introduced
from oracle.commands.declaring import ConfirmationNeeded, Outcome, Play, command
from oracle.gm import suggestions
from oracle.problems import Refusal
from oracle.rules.allocation import harm, sheet, spending
from oracle.rules.allocation.sheet import Pool
from oracle.views import allocation as view
from oracle.views.lines import hint

TITLE = "Enemies"
GAME = Rules.ALLOCATION
_RANKS = ("ordinary", "scary")


@command(
    "/foe [NAME: hp N; defense N; ASPECT]",
    NAME_AND_ITEMS,
    "/foe Bailiff: hp 7; defense 2",
    "/foe ? scary",
    "/foe Hound: ordinary",
    game=GAME,
)
def foe(play: Play, given: Listing) -> Outcome:
    """Add an enemy, or roll an ordinary or a scary one.

    Numbers that you leave out are rolled. Health, armor and shields may be given in place of hp.
    """
    items = [item.strip() for item in re.split(r"(?<!\\);", given.tail or "")]
    if given.tail is None and given.head.lstrip("? ") in _RANKS:
        given, items = Listing("", None), [given.head.lstrip("? ")]
    stats = {stat_name(f[1]): int(f[2] + f[3]) for f in map(STAT.fullmatch, items) if f}
    if any(n < 0 for n in stats.values()) or (
        sheet.PLAIN_POOL in stats and {*stats} & {*sheet.POOLS}
    ):
        raise Misuse("Give hp, or else the three pools, each 0 or more.")
    aspects = ";".join(item for item in items if not STAT.fullmatch(item) and item not in _RANKS)
    scary = "scary" in items
    member, changes = introduced(
        play, Kind.FOE, replace(given, tail=aspects), "tough" if scary else "mook"
    )
    if not sheet.pools(member):
        usual = harm.rolled_enemy(play.chance, scary=scary)
        stats = (usual | {"defense": sheet.STARTING_DEFENSE} if stats else usual) | stats
    if {*stats} & {*sheet.POOLS}:
        stats = dict.fromkeys(sheet.POOLS, 0) | {n: v for n, v in stats.items() if n != "hp"}
    defense = stats.pop("defense", sheet.defense(member))
    pools = [Pool(name, size, size).at(size) for name, size in stats.items()]
    yield Tag(Kind.FOE, member.name, (*changes, *pools, Stat("Defense", defense)))
    if stats and not harm.is_advisable(sum(stats.values()), defense):
        yield hint(
            "Note: that is outside the suggested range. Most enemies have 5 to 10 HP and 1 to 3 "
            "Defense; a scary one has 20 HP or up to 5 Defense, not both."
        )


@command(
    "/strike [FOE][: TARGET]",
    listing(
        completing.name_then(completing.cast(*PEOPLE), names=completing.cast(Kind.FOE)),
        takes_faces=True,
    ),
    "/strike Bailiff",
    game=GAME,
)
def strike(play: Play, given: Listing) -> Outcome:
    """Roll an enemy's attack, and see what each pool would do with the hit."""
    campaign = play.campaign
    enemies = [campaign.member(given.name)] if given.name else spending.foes(campaign)
    if len(enemies) != 1:
        raise Misuse("Say who strikes. /foe adds an enemy.")
    if enemies[0].kind is Kind.PC:
        raise Refusal(f"{enemies[0].name} attacks with an action: @ ACTION, then /spend damage.")
    events = list(harm.strike(enemies[0], campaign.member(plain(given.tail or "")), play.chance))
    yield from events
    if campaign.suggesting and any(
        isinstance(e, Strike) and e.outcome == harm.COSTLY for e in events
    ):
        yield suggestions.enemy_cost(play.roller, enemies[0])


@command(
    "/absorb [NAME:] POOL",
    listing(completing.one_of(completing.fixed(*sheet.POOLS))),
    "/absorb armor",
    game=GAME,
)
def absorb(play: Play, given: Listing) -> Outcome:
    """Take the whole of a waiting hit in one pool.

    A hit bigger than the size of Health marks only 1. Armor takes 1 less. Anything that the pool
    cannot hold kills.
    """
    campaign = play.campaign
    typed = given.name if given.tail is None else given.tail
    waiting = (member for member in campaign.everyone() if harm.incoming(member))
    member = next(waiting, None) if given.tail is None else campaign.member(given.name)
    if not member or not harm.incoming(member):
        raise Refusal("There is no hit to absorb. An enemy attacks with /strike FOE.")
    if not typed:
        yield from view.choices(campaign, member)
        return
    hit = harm.blow(_pool(member, typed), harm.incoming(member))
    if hit.kills and play.at_terminal and not play.confirmed:
        raise ConfirmationNeeded(f"That kills {member.name}. Are you sure?")
    yield harm.absorbed(member, hit)
    if hit.kills and member.kind is Kind.PC:
        yield hint("/undo takes it back, and /pc makes somebody to carry on.")


def _pool(member: Member, typed: str) -> Pool:
    held = sheet.pools_needed(member)
    return choose(stat_name(typed), held.items(), "pool", f"Choose from {', '.join(held)}.")


@command(
    "/adjust [NAME:] STAT N; REASON",
    ABOUT,
    "/adjust defense +1; borrowed breastplate",
    "/adjust health 8; a week in bed",
    game=GAME,
)
def adjust(_: Play, about: About) -> Outcome:
    """Change Defense, or what is left in a pool, by hand.

    A number with a sign adds or takes away. 3/8 sets a pool's size too.
    """
    member, stats = about.member, [*filter(None, map(STAT.fullmatch, about.items))]
    reason = "; ".join(item for item in about.items if not STAT.fullmatch(item))
    if not stats or not reason:
        raise Misuse("Give a number to change, and the reason.")
    changes = []
    for name, sign, number, size in (found.groups("") for found in stats):
        if stat_name(name) == "defense":
            now = int(sign + number) + sheet.defense(member) * bool(sign)
            changes.append(Stat("Defense", max(now, 0)))
        else:
            pool = _pool(member, name)
            resized = replace(pool, size=int(size or pool.size))
            changes.append(resized.at(int(sign + number) + pool.left * bool(sign)))
    yield Note("adjusted", reason)
    yield member.tag(*changes)
