"""Rolling on a table in play."""

import re
from functools import partial

from oracle import dice
from oracle.campaign.events import Kind, TableResult
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.commands import completing, numbers, table_moves
from oracle.commands.arguments import (
    Misuse,
    items_of,
    words,
)
from oracle.commands.declaring import Choice, command
from oracle.commands.turn import Steps, Turn
from oracle.dice import Chance
from oracle.gm import dealing
from oracle.gm.situation import of_the_plot
from oracle.problems import Refusal
from oracle.tables import searching
from oracle.tables.model import Table
from oracle.tables.needs import LANDS
from oracle.tables.results import Result
from oracle.views.lines import hint

TITLE = "Chance"
MOST_AT_ONCE = 100

_OWN_CAST = {"npcs": Kind.NPC, "places": Kind.PLACE, "factions": Kind.FACTION, "foes": Kind.FOE}
_OWN = (*_OWN_CAST, "threads", "clocks")
_TIMES = re.compile(r"(?i) (?:[x×]|-n ?)([0-9]{1,9})$")


def _choices(typed: str, turn: Turn) -> list[Choice]:
    own = completing.offer(typed.rpartition(";")[2], ((name, "this campaign's") for name in _OWN))
    tables = [*own, *completing.table_names(typed, turn)]
    last_word = re.split(r"[-+ ]", typed)[-1]
    return tables if tables else [*completing.offer(last_word, numbers.names(turn))]


@command(
    "/table NAME [MODIFIER or DICE] [xN][; NAME]",
    words(_choices, takes_faces=True),
    "/table rumour",
    "/table weather; loot x2",
    "/table threads",
    "/table weather +1",
)
def table(turn: Turn, typed: str) -> Steps:
    """Roll on a table, named by any words of its path.

    A trailing =42 is your own roll. npcs, places, factions, foes, threads and clocks draw from
    this campaign's own. With a modifier, a number's name or other dice, a table is a move.
    """
    wanted = [_name_and_count(item) for item in items_of(typed) if item]
    if not wanted:
        raise Misuse("Say which table. Tab lists them.")
    rolls = sum(count for _, count in wanted)
    if not 1 <= rolls <= MOST_AT_ONCE:
        raise Refusal(f"Roll 1 to {MOST_AT_ONCE} at once. For more: oracle tables roll -n")
    for name, count in wanted:
        if key(name) in _OWN and not turn.library.find(key(name)):
            yield from (_from_campaign(turn, key(name)) for _ in range(count))
            continue
        found, roll = table_moves.table_and_roll(turn, name)
        for _ in range(count):
            if roll or table_moves.declares_its_roll(found):
                yield from table_moves.played(turn, found, roll, partial(row_text, turn, found))
            else:
                yield _rolled(turn, found, _own_total(turn.chance, found, alone=rolls == 1))
        for other in searching.nearer(turn.library, name, found)[:1]:
            yield hint(f"That was {found.id}. For the one kept with this game: /table {other.id}")


def _name_and_count(item: str) -> tuple[str, int]:
    times = _TIMES.search(item)
    return (item[: times.start()], int(times[1])) if times else (item, 1)


def _own_list(campaign: Campaign, name: str) -> list[str]:
    if name in _OWN_CAST:
        members = (member for member in campaign.cast if member.kind is _OWN_CAST[name])
        return [m.name for m in members if (m.active if m.kind is Kind.FOE else m.alive)]
    things = campaign.threads.open() if name == "threads" else campaign.clocks.running()
    return [thing.name for thing in things]


def _from_campaign(turn: Turn, name: str) -> TableResult:
    if not (rows := _own_list(turn.campaign, name)):
        raise Refusal(f"This campaign has no {name} in play. Add some first: /{name[:-1]}")
    (face,) = turn.chance.roll(1, range(1, len(rows) + 1))
    title = "NPCs" if name == "npcs" else name.title()
    return TableResult(title, rows[face - 1], f"d{len(rows)}={face}")


def _own_total(chance: Chance, found: Table, *, alone: bool) -> int | None:
    """What the player rolled. One number for a table is its total, and several are its dice."""
    if found.parts or not (chance.faces or (chance.asking and not found.dealt)):
        return None
    if not chance.asking and (len(chance.faces) == 1 or not alone):
        return chance.faces.pop(0)
    return dice.parse(found.dice).roll(chance).total


def _result(turn: Turn, found: Table, total: int | None) -> Result:
    roller = turn.roller
    situation = of_the_plot(turn.knowledge(), roller.chance)
    dealing.fill_slots(roller, situation)
    return roller.roll(found, total, facts=situation.facts - {*LANDS})


def row_text(turn: Turn, found: Table, total: int | None) -> str:
    return dealing.without_effect(_result(turn, found, total).text)


def _rolled(turn: Turn, found: Table, total: int | None) -> TableResult:
    result = _result(turn, found, total)
    roll = "" if result.total is None else f"{found.dice}={result.total}"
    return TableResult(found.name, dealing.without_effect(result.text), roll)
