"""A table as a move: rolled with a modifier, with other dice, or on a roll that it declares."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from oracle import dice
from oracle.campaign.events import Verdict
from oracle.commands.dice import throw, written
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules.numbers import named_in
from oracle.tables import searching
from oracle.tables.model import STAT, Table
from oracle.views.dice import doubles, working
from oracle.views.lines import line, strong

MOST_WORDS = 12

_HAS_DICE = r"(?<![^\W\d])[dD][0-9%F(]"
_AGAINST = r"(?i) (?=(?:vs\.?|versus|under) )"


def table_and_roll(turn: Turn, typed: str) -> tuple[Table, str]:
    """The table that the first words name, and what follows them."""
    search = partial(searching.search, turn.library)
    if plus := re.search(r"(?<=[^\W\d]) ?\+", typed):
        with suppress(Refusal):  # the plus may be part of a name, or come after a stat
            dice.parse(typed[plus.start() :], named_in(turn.campaign))
            return search(typed[: plus.start()]), typed[plus.start() :].strip()
    try:
        return search(typed), ""
    except Refusal:
        gaps = [gap.start() for gap in re.finditer(r" |(?<=[^\W\d])(?=-[0-9]|\+)", typed)]
        for gap in reversed(gaps[:MOST_WORDS]):
            name, rest = typed[:gap], typed[gap:].strip()
            try:
                table = search(name)
            except Refusal:
                continue
            if STAT in table.dice or _is_a_roll(turn, rest):
                return table, rest
        raise


def _is_a_roll(turn: Turn, text: str) -> bool:
    if text[0] in "+-−" or re.search(_HAS_DICE, text):
        return True
    try:
        dice.parse(text, named_in(turn.campaign))
    except Refusal:
        return False
    return not text.isdecimal()  # which might be a count, or the player's own roll


def declares_its_roll(table: Table) -> bool:
    """Whether its dice name a number, or a target."""
    return bool(re.search(r"[^\W\d]{2}", re.sub(r"(?i)[0-9]*d[0-9%f]+[\w!<>=]*", "", table.dice)))


def played(turn: Turn, table: Table, typed: str, row_for: Callable[[int], str]) -> Steps:
    if table.parts or not table.rows:
        raise Refusal(f'"{table.id}" has no numbered rows, so it takes no modifier or dice.')
    notation = _with_own_total(turn.chance, _notation(table, typed))
    thrown = throw(turn, dice.parse(notation, named_in(turn.campaign)))
    by_beats = isinstance(dice.parse(table.dice), dice.Contest)
    total = thrown.beats if by_beats or thrown.targets else thrown.rolled.total
    text = row_for(_on_the_table(table, total))
    turn.apply(Verdict(text, written(table.name, thrown)))
    yield line(*working(table.name, thrown), ".", *doubles(thrown), hang=2)
    yield line(strong(text), hang=2)


def _notation(table: Table, typed: str) -> str:
    own, *against = re.split(_AGAINST, table.dice, maxsplit=1)
    is_signed = typed[:1] in ("+", "-", "−")
    if re.search(_AGAINST, typed) and not is_signed:
        return typed
    if re.search(_HAS_DICE, re.split("[-+−]", typed)[0]):
        return " ".join([typed, *against])
    if STAT not in table.dice:
        return " ".join([own + (typed if is_signed or not typed else f"+{typed}"), *against])
    if not typed:
        raise Refusal(
            f"{table.name} is rolled on {table.dice}. "
            f"Follow its name with a number, or the name of one: /table {table.id} +1"
        )
    return re.sub(rf"(\+ *)?{STAT}( *)(?=(.?))", lambda at: _in_place(typed, at), table.dice)


def _in_place(typed: str, at: re.Match[str]) -> str:
    """A stat with its modifiers, in brackets unless it is simply added."""
    typed, (plus, gap, after) = typed.removeprefix("+"), at.groups("")
    if after in ("*", "/", "x") or (not plus and at.start() and re.search("[-+−]", typed)):
        return f"{plus}({typed}){gap}"
    return f"{'' if typed[0] in '-−' else plus}{typed}{gap}"


def _with_own_total(chance: dice.Chance, notation: str) -> str:
    """As on any table, one number from the player is what their dice came to."""
    found = re.fullmatch(r"([2-9]d[0-9]+)([-+−].*)?", notation)
    if not found or chance.asking or len(chance.faces) != 1 or re.search(_HAS_DICE, found[2] or ""):
        return notation
    if (total := chance.faces.pop()) not in dice.parse(found[1]).totals():
        raise Refusal(f"{found[1]} cannot come to {total}. Give the dice before any modifier.")
    return f"{total}{found[2] or ''}"


def _on_the_table(table: Table, total: int) -> int:
    """A total beyond either end takes the row at that end."""
    ends = [end for row in table.rows for end in (row.low, row.high) if end is not None]
    return min(max(total, min(ends, default=total)), max(ends, default=total))
