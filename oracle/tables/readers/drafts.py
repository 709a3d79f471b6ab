"""From the rows that a reader found to a table: its ranges, its die and its id."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import PurePath
from typing import NamedTuple

from oracle import dice
from oracle.problems import Refusal
from oracle.tables import template
from oracle.tables.model import OPEN, Reading, Row, Table, die_of, weighted_rows
from oracle.tables.readers import keys
from oracle.text import counted, shortened, slug

_ROLL_AGAIN = re.compile(
    r"(?i)(?:re-?roll|roll (?=\w))\s?(?:again ?)?(?:on this table )?"
    r"(twice|thrice|(?:two|three|2|3)(?: more)? times)?(?: more| again)?(?: on this table)?"
    r"(?:,? \(?(?:and |then )?(?:combin|ignor|re-?roll|use|using|keep|tak|appl)[\w ,-]{0,60}\)?)?"
    r"[.!]?"
)


class Entry(NamedTuple):
    key: str  # as the file has it, or empty
    text: str  # in the syntax of `template`
    line: int = 0


@dataclass(frozen=True, slots=True)
class Draft:
    name: str  # empty to take the file's
    entries: Sequence[Entry]
    dice: str = ""
    numbers: str = ""  # "ranges", "tops" or "weights", where the file says which its keys are
    columns: tuple[str, ...] = ()
    id: str = ""  # below the file's, where the file gives one
    description: str = ""
    source: str = ""
    licence: str = ""
    stacks: bool = False
    line: int = 0


def add(reading: Reading, drafts: Sequence[Draft]) -> None:
    """Put a file's tables in its reading. A lone table takes the id of the file itself."""
    taken: dict[str, int] = {}
    for draft in drafts:
        if not (table := finished(draft, reading)):
            continue
        table_id = reading.file_id
        if draft.id or len(drafts) > 1:
            table_id += f"/{draft.id or slug(draft.name)[:60].strip('-') or 'table'}"
        while table_id in taken:
            taken[table_id] += 1
            table_id += f"-{taken[table_id]}"
        taken[table_id] = 1
        reading.tables.append(replace(table, id=table_id))


def finished(draft: Draft, reading: Reading) -> Table | None:
    name = draft.name or PurePath(reading.path).stem
    entries = [entry._replace(text=rolling_again(entry.text)) for entry in draft.entries]
    if not any(entry.text for entry in entries):
        return None
    draft = replace(draft, name=name, entries=entries, dice=reading.hints.dice or draft.dice)
    blank = Table(
        *(slug(name), name, "", ()),
        columns=draft.columns,
        stacks=draft.stacks,
        description=draft.description,
        source=draft.source,
        licence=draft.licence,
        path=reading.path,
        line=draft.line,
    )
    stated = checked_die(draft.dice, draft.line, reading)
    if not any(entry.key for entry in entries):
        return listed(blank, entries, stated, reading)
    numbers = reading.hints.numbers or draft.numbers or _meaning(draft, reading)
    if numbers == "weights":
        return _weighted(blank, entries, reading)
    if numbers == "tops":
        entries = _from_tops(entries, stated)
    return ranged(blank, entries, stated, reading) if numbers else None


def rolling_again(text: str) -> str:
    """A row that says no more than "Roll twice" does so."""
    found = _ROLL_AGAIN.fullmatch(text)
    if not found or not (found[1] or re.match("(?i)re-?roll|roll again", text)):
        return text
    times = 1 if not found[1] else 2 if found[1].lower().startswith(("tw", "2")) else 3
    return template.reference(template.AGAIN, text, times)


def checked_die(notation: str, line: int, reading: Reading) -> str:
    """The notation if a table can be rolled on it, and otherwise nothing."""
    try:
        if notation and dice.parse(notation).totals():
            return notation
    except Refusal as refusal:
        message = f'"{shortened(notation)}" cannot be rolled, so the die is taken from the rows'
        reading.warn(line, message, str(refusal))
    return ""


def outcomes(notation: str) -> int:
    """How many totals the dice can show: none, if they are not dice."""
    return len(dice.parse(notation).totals()) if checked_die(notation, 0, Reading()) else 0


def fits(notation: str, covered: Sequence[keys.Span]) -> bool:
    """Whether the rows reach both ends of the die."""
    if not outcomes(notation):
        return False
    totals = dice.parse(notation).totals()
    ends = (totals[0], totals[-1])
    return all(any(low <= end <= high for low, high in covered) for end in ends)


def listed(table: Table, entries: Sequence[Entry], stated: str, reading: Reading) -> Table:
    """Rows with no numbers share out the die. A repeated row is that much likelier."""
    totals = dice.parse(stated).totals() if stated else ()
    if len(totals) % len(entries):
        message = f"{stated} does not fit {counted(len(entries), 'row')}, so all are equally likely"
        reading.warn(table.line, message, "Look for a missing or extra row, or change the die.")
        totals = ()
    die = stated if totals else die_of(len(entries))
    dealt = not totals and len({entry.text for entry in entries}) == len(entries)
    totals = totals or range(1, len(entries) + 1)
    rows, start = [], 0
    for text, run in groupby(entries, key=lambda entry: entry.text):
        same = list(run)
        end = start + len(same) * (len(totals) // len(entries))
        rows.append(Row(totals[start], totals[end - 1], text, same[0].line))
        start = end
    return replace(table, dice=die, rows=tuple(rows), dealt=dealt)


def ranged(table: Table, entries: Sequence[Entry], stated: str, reading: Reading) -> Table | None:
    rows: list[Row] = []
    for key, text, line in entries:
        covered = keys.spans(key)
        if covered == ((0, 0),) and rows and rows[-1].high == 9 and rows[0].low == 1:
            covered = ((10, 10),)  # as a d10 shows it
        if not text:
            reading.warn(line, f"row {key} is empty, so it is left out", "Give it some words.")
            continue
        if any(low > high for low, high in covered):
            reading.warn(line, f"the range {key} runs backwards", "Put the lower number first.")
        rows += [Row(min(span), max(span), text, line) for span in covered]
        if key and not covered:
            not_a_roll(key, line, reading)
        elif not covered:
            rows.append(Row(None, None, text, line))
    spans = [(row.low, row.high) for row in rows if row.low is not None and row.high is not None]
    if not spans:
        reading.fail(table.line, f'no row of "{table.name}" can be rolled', "Number its rows.")
        return None
    die = stated or keys.implied_die(spans)
    if re.fullmatch(r"1?d66+", stated) and min(spans)[0] == 1:
        die = stated.replace("d", "d0")  # one die with 66 faces after all
    if not stated:
        if not checked_die(die, table.line, reading):
            return None
        reading.note(table.line, f'"{table.name}" names no die; its numbers suggest {die}')
    rows.sort(key=lambda row: OPEN if row.low is None else row.low)
    return replace(table, dice=die, rows=tuple(rows))


def not_a_roll(key: str, line: int, reading: Reading) -> None:
    message = f'"{shortened(key)}" is not a roll, so its row is left out'
    reading.warn(line, message, "Write a roll as 4, 1-3 or 12+.")


def by_weight(
    table: Table, entries: Sequence[tuple[str, int, int]], reading: Reading
) -> Table | None:
    if not 0 < sum(weight for _, weight, _ in entries) <= dice.MOST_FACES:
        message = f'the weights of "{table.name}" must add up to between 1 and {dice.MOST_FACES:,}'
        reading.fail(table.line, message, "Change the weights.")
        return None
    die, rows = weighted_rows(entries)
    return replace(table, dice=die, rows=rows)


def weight_of(key: str) -> float | None:
    found = re.fullmatch(r"[x×]?([0-9]{0,7}[.,]?[0-9]{1,17}) ?[x×%]?", keys.plain_number(key))
    return float(found[1].replace(",", ".")) if found else None


def _weighted(table: Table, entries: Sequence[Entry], reading: Reading) -> Table | None:
    weights = []
    for key, _, line in entries:
        if (weight := weight_of(key or "1")) is None:
            reading.fail(line, f'"{key}" is not a weight', "Write a number, or use --numbers.")
            return None
        weights.append(weight)
    scale = next((s for s in (1, 10, 100) if all(round(w * s, 6) % 1 == 0 for w in weights)), 1000)
    whole = [(e.text, round(w * scale), e.line) for e, w in zip(entries, weights, strict=True)]
    return by_weight(table, [entry for entry in whole if entry[0]], reading)


def _from_tops(entries: Sequence[Entry], stated: str) -> list[Entry]:
    low, ranges = dice.parse(stated).totals()[0] if stated else 1, []
    for entry in entries:
        if covered := keys.spans(entry.key):
            entry = entry._replace(key=f"{min(low, covered[-1][1])} to {covered[-1][1]}")
            low = covered[-1][1] + 1
        ranges.append(entry)
    return ranges


def _meaning(draft: Draft, reading: Reading) -> str:
    """What a column of single numbers stands for, or nothing if there is no telling."""
    column = [entry.key for entry in draft.entries if keys.spans(entry.key)]
    covered = [span for key in column for span in keys.spans(key)]
    if any(low != high or low < 0 for low, high in covered) or len(column) < 2:
        return "ranges"
    numbers = [low for low, _ in covered]
    steps = sum(keys.follows(*pair) for pair in pairwise(column))
    rising = all(a < b for a, b in pairwise(numbers))
    if steps >= 0.6 * (len(column) - 1):
        return "ranges"
    if sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers))):
        meaning, words = "ranges", "rolls, out of order"
    elif rising and numbers[-1] in keys.USUAL_DICE:
        meaning, words = "tops", "the tops of ranges"
    elif draft.dice and sum(numbers) != 100:
        return "ranges"
    elif not rising or sum(numbers) == 100:
        meaning, words = "weights", "weights"
    else:
        shown = shortened(", ".join(column), 30)
        message = f"the numbers {shown} could be rolls, the tops of ranges, or weights"
        remedy = "Say which, with --numbers ranges, --numbers tops or --numbers weights."
        reading.fail(draft.entries[0].line, message, remedy)
        return ""
    reading.note(draft.entries[0].line, f"the numbers are taken as {words}; --numbers changes that")
    return meaning
