"""Enemies, their strikes, and where the damage goes."""

import re

from oracle.campaign.edits import Stat
from oracle.campaign.events import Kind, Note, Strike, StrikeOutcome, Tag
from oracle.campaign.members import PEOPLE, Member
from oracle.campaign.names import choose
from oracle.commands import completing
from oracle.commands.arguments import (
    MEMBER_AND_TEXT,
    NAME_AND_ITEMS,
    MemberAndText,
    Misuse,
    NameAndItems,
    name_and_items,
    plain,
)
from oracle.commands.asking import unasked
from oracle.commands.cast import introduced
from oracle.commands.declaring import command
from oracle.commands.foes import add_foes
from oracle.commands.turn import ConfirmationNeeded, Steps, Turn
from oracle.games.allocation import aiming, harm, sheet, views
from oracle.games.allocation.sheet import Pool
from oracle.games.allocation.sheet_commands import STAT, stat_name
from oracle.gm import suggestions
from oracle.problems import Refusal
from oracle.rules import numbers
from oracle.text import listed
from oracle.views.lines import hint

TITLE = "Action"
_RANK = re.compile("ordinary|scary")


@command(
    "/foe [NAME: hp N; defense N; ASPECT]",
    NAME_AND_ITEMS,
    "/foe Bailiff: hp 7; defense 2",
    "/foe ? scary",
    "/foe Hound: ordinary",
)
def foe(turn: Turn, given: NameAndItems) -> Steps:
    """Add an enemy, or roll an ordinary or a scary one.

    With no hp, its numbers are rolled. Health, armor and shields may be given in place of hp.
    """
    given, ranks = given.without(_RANK)
    given, typed = given.without(STAT)
    stats = {stat_name(found[1]): int(found[2] + found[3]) for found in typed}
    three_pools = any(name in stats for name in sheet.POOLS)
    if min(stats.values(), default=0) < 0 or (three_pools and sheet.PLAIN_POOL in stats):
        raise Misuse("Give hp, or else the three pools, each 0 or more.")
    scary = any(found[0] == "scary" for found in ranks)
    yield from add_foes(
        turn,
        given,
        lambda one: _add_foe(turn, one, stats, scary=scary),
        bare=not (ranks or typed),
    )


def _add_foe(turn: Turn, given: NameAndItems, typed: dict[str, int], *, scary: bool) -> Steps:
    stats = dict(typed)
    member, changes = introduced(turn, Kind.FOE, given, "tough" if scary else "mook")
    if any(name in stats for name in sheet.POOLS):
        stats = dict.fromkeys(sheet.POOLS, 0) | stats
    elif not sheet.pools(member) and sheet.PLAIN_POOL not in stats:
        stats = harm.rolled_enemy(turn.chance, scary=scary) | stats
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
    name_and_items(
        completing.name_then(completing.cast(*PEOPLE), names=completing.cast(Kind.FOE)),
        takes_faces=True,
    ),
    "/strike Bailiff",
)
def strike(turn: Turn, given: NameAndItems) -> Steps:
    """Roll an enemy's attack, and see what each pool would do with the hit."""
    campaign = turn.campaign
    enemies = [campaign.cast.find(given.name)] if given.name else aiming.foes(campaign)
    if len(enemies) != 1:
        raise Misuse(
            f"Say who strikes: {listed([e.name for e in enemies[:8]], 'or') or 'add a /foe'}."
        )
    if enemies[0].kind is Kind.PC:
        raise Refusal(f"{enemies[0].name} attacks with an action: @ ACTION, then /spend damage.")
    for event in harm.strike(enemies[0], campaign.cast.find(plain(given.tail or "")), turn.chance):
        yield event
        if isinstance(event, Strike):
            outcome = event.outcome
    if outcome is StrikeOutcome.COSTLY:
        yield from unasked(
            turn, lambda: [suggestions.enemy_cost(turn.knowledge(), turn.roller, enemies[0])]
        )


@command(
    "/absorb [NAME:] POOL",
    name_and_items(completing.one_of(completing.fixed(*sheet.POOLS))),
    "/absorb armor",
)
def absorb(turn: Turn, given: NameAndItems) -> Steps:
    """Take the whole of a waiting hit in one pool.

    A hit bigger than the size of Health marks only 1. Armor takes 1 less. Anything that the pool
    cannot hold kills.
    """
    campaign = turn.campaign
    typed = given.name if given.tail is None else given.tail
    waiting = (member for member in campaign.cast.everyone() if harm.incoming(member))
    member = next(waiting, None) if given.tail is None else campaign.cast.find(given.name)
    if not member or not harm.incoming(member):
        raise Refusal("There is no hit to absorb. An enemy attacks with /strike FOE.")
    if not typed:
        yield from views.choices(campaign, member)
        return
    hit = harm.blow(_pool(member, typed), harm.incoming(member))
    if hit.kills and turn.at_terminal and not turn.confirmed:
        raise ConfirmationNeeded(f"That kills {member.name}. Are you sure?")
    yield harm.absorbed(member, hit)
    if hit.kills and member.kind is Kind.PC:
        yield hint("/undo takes it back, and /pc makes somebody to carry on.")


def _pool(member: Member, typed: str) -> Pool:
    held = sheet.pools_needed(member)
    return choose(stat_name(typed), held.items(), "pool", f"Choose from {', '.join(held)}.")


@command(
    "/adjust [NAME:] STAT N; REASON",
    MEMBER_AND_TEXT,
    "/adjust defense +1; borrowed breastplate",
    "/adjust health 8; a week in bed",
)
def adjust(_: Turn, about: MemberAndText) -> Steps:
    """Change Defense, or what is left in a pool, by hand.

    A number with a sign adds or takes away. 3/8 sets a pool's size too.
    """
    member, stats = about.member, [*filter(None, map(STAT.fullmatch, about.items))]
    reason = "; ".join(item for item in about.items if not STAT.fullmatch(item))
    if not stats or not reason:
        raise Misuse("Give a number to change, and the reason.")
    changes = []
    for name, sign, number, size in (found.groups("") for found in stats):
        amount = int(sign + number)
        if stat_name(name) == "defense":
            old, new_size = Stat("Defense", sheet.defense(member)), None
        else:
            pool = _pool(member, name)
            old, new_size = pool.at(pool.left), int(size) if size else None
        changes.append(numbers.changed(old, amount, new_size, relative=bool(sign), least=0))
    yield Note("adjusted", reason)
    yield member.tag(*changes)
