"""A table as a reader found it, and the way from there to a table with an id, ranges and a die."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from oracle.tables import template
from oracle.tables.model import Reading, Table
from oracle.tables.readers.core import odds
from oracle.tables.readers.core.odds import DraftRow, Numbers
from oracle.text import slug

_ROLL_AGAIN = re.compile(
    r"(?i)(?:re-?roll|roll (?=\w))\s?(?:again ?)?(?:on this table )?"
    r"(twice|thrice|(?:two|three|2|3)(?: more)? times)?(?: more| again)?(?: on this table)?"
    r"(?:,? \(?(?:and |then )?(?:combin|ignor|re-?roll|use|using|keep|tak|appl)[\w ,-]{0,60}\)?)?"
    r"[.!]?"
)


@dataclass(frozen=True, slots=True)
class Draft:
    name: str  # empty to take the file's
    rows: Sequence[DraftRow]
    dice: str = ""
    numbers: Numbers | None = None  # where the file says what its keys are
    columns: tuple[str, ...] = ()
    id: str = ""  # below the file's, where the file gives one
    main: bool = False  # if it is the first, it takes the file's own id in spite of the others
    description: str = ""
    source: str = ""
    licence: str = ""
    stacks: bool = False
    line: int = 0


def tables(drafts: Sequence[Draft], reading: Reading) -> list[Table]:
    """A file's tables. A lone one takes the id of the file itself."""
    found = []
    taken: dict[str, int] = {}
    for draft in drafts:
        if not (table := finished(draft, reading)):
            continue
        table_id = reading.file_id
        if draft.id or (len(drafts) > 1 and not (draft.main and draft is drafts[0])):
            table_id += f"/{draft.id or short_id(draft.name) or 'table'}"
        found.append(replace(table, id=claim(table_id, taken)))
    return found


def short_id(name: str) -> str:
    return slug(name)[:60].strip("-")


def claim(wanted: str, taken: dict[str, int]) -> str:
    """The id, numbered if need be. `taken` counts how often each has been asked for."""
    while wanted in taken:
        taken[wanted] += 1
        wanted += f"-{taken[wanted]}"
    taken[wanted] = 1
    return wanted


def finished(draft: Draft, reading: Reading) -> Table | None:
    name = draft.name or PurePath(reading.path).stem
    rows = [DraftRow(key, rolling_again(text), line) for key, text, line in draft.rows]
    if not any(row.text for row in rows):
        return None
    blank = Table(
        id=slug(name),
        name=name,
        dice="",
        rows=(),
        columns=draft.columns,
        stacks=draft.stacks,
        description=draft.description,
        source=draft.source,
        licence=draft.licence,
        path=reading.path,
        line=draft.line,
    )
    die = odds.checked_die(reading.hints.dice or draft.dice, draft.line, reading)
    if not any(row.key for row in rows):
        return odds.listed(blank, [row for row in rows if row.text], die, reading)
    match reading.hints.numbers or draft.numbers or odds.meaning_of(rows, die, reading):
        case None:
            return None
        case Numbers.WEIGHTS:
            return odds.weighted(blank, rows, reading)
        case Numbers.TOPS:
            return odds.ranged(blank, odds.from_tops(rows, die), die, reading)
        case _:
            return odds.ranged(blank, rows, die, reading)


def rolling_again(text: str) -> str:
    """A row that says no more than "Roll twice" does so."""
    found = _ROLL_AGAIN.fullmatch(text)
    if not found or not (found[1] or re.match("(?i)re-?roll|roll again", text)):
        return text
    times = 1 if not found[1] else 2 if found[1].lower().startswith(("tw", "2")) else 3
    return template.reference(template.AGAIN, text, times)
