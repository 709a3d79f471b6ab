"""Rows of cells, from a spreadsheet or a Markdown table: the header, the rolls and the results."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from oracle.tables import template
from oracle.tables.model import COLUMN_MARK, Reading
from oracle.tables.readers.core import keys, odds
from oracle.tables.readers.core.drafts import Draft
from oracle.tables.readers.core.odds import DraftRow, Numbers
from oracle.tables.readers.grids import headers, key_columns, layouts
from oracle.tables.readers.grids.layouts import GridRow
from oracle.tables.readers.grids.sections import Section, sections_of
from oracle.text import shortened

WIDEST = 200
# As a label, and not as the start of "Summer" or "Total darkness".
_TOTAL = re.compile(r"(?i)(?:total[es]?|sum|summ[ae])(?: weights?)?\b(?![ -]*[^\W\d])")


@dataclass(frozen=True, slots=True)
class Context:
    """What a grid's format and surroundings say about it."""

    title: str = ""
    headed: bool = False  # its first row is known to be no result
    tops: bool = False  # rising numbers with no header are the tops of ranges
    weights_last: bool = False  # numbers after the results, with no header, are weights


def read(rows: list[GridRow], context: Context, reading: Reading) -> list[Draft]:
    """The tables in a grid."""
    if wide := next((row for row in rows if any(row.cells[WIDEST:])), None):
        reading.fail(wide.line, f"this row is past the limit of {WIDEST} columns", "Split it.")
        return []
    rows = layouts.upright(layouts.squared(rows))
    if not rows or _has_dates_for_rolls(rows, reading):
        return []
    if reading.hints.numbers == "text":
        return [_unnumbered(rows, context, reading)]
    if scales := key_columns.one_grid_a_scale(rows):
        return _by_scale(scales, context, reading)
    rows = headers.without_index(rows)
    index = key_columns.key_column(rows, weights_last=context.weights_last)
    if index is None:
        return [_unnumbered(rows, context, reading)]
    if index:
        rows = [layouts.with_first(row, index) for row in rows]
    context = replace(context, weights_last=context.weights_last and index > 0)
    return [
        draft
        for section in sections_of(rows, reading)
        for draft in _numbered(section, context, reading)
    ]


def _has_dates_for_rolls(rows: list[GridRow], reading: Reading) -> bool:
    firsts = layouts.column(rows, 0)
    dated = next((row for row in rows if key_columns.DATE.fullmatch(row.cells[0])), None)
    if not dated or not any(keys.spans(cell) or headers.is_roll_label(cell) for cell in firsts):
        return False
    message = f'"{dated.cells[0]}" looks like a range that a spreadsheet made into a date'
    reading.fail(dated.line, message, "Format the column as text and type the range again.")
    return True


def _by_scale(
    scales: list[tuple[str, list[GridRow]]], context: Context, reading: Reading
) -> list[Draft]:
    """A table for each column of ranges. The first is the one that the file's name rolls."""
    found: list[Draft] = []
    for label, (header, *rows) in scales:
        for draft in _numbered(Section([header], rows), context, reading):
            words = template.readable(label)
            name = keys.without_die(words) or f"{draft.name} {draft.dice or words}".strip()
            found.append(replace(draft, name=name, main=not found))
    reading.note(found[0].line, "each column of ranges is a table of its own")
    return found


def _numbered(section: Section, context: Context, reading: Reading) -> Iterator[Draft]:
    titles, header = _titles_and_header(section, reading)
    line = (section.above or section.rows)[0].line
    own_title = headers.title_in(titles, reading)
    for labels, cells in layouts.side_by_side(*layouts.one_key(header, section.rows)):
        rows = [DraftRow(row.cells[0], _joined(row.cells[1:]), row.line) for row in cells]
        if len(rows) > 2 and _is_total(rows):
            reading.note(rows.pop().line, "skipped the total")
        column = [row.key for row in rows]
        numbers = Numbers.WEIGHTS if headers.WEIGHT.fullmatch(labels[0]) else None
        if context.weights_last and not labels[0] and not layouts.counts_up(column):
            numbers = Numbers.WEIGHTS
            reading.note(line, "the numbers are taken as weights; --numbers changes that")
        elif context.tops and not section.above and _are_tops(column):
            numbers = Numbers.TOPS
        for row in rows:
            if not row.key and numbers != Numbers.WEIGHTS:
                reading.warn(row.line, "this row has no roll, so it never comes up", "Give it one.")
        names = map(keys.without_die, (own_title, headers.name_in(labels), context.title))
        die = keys.die_in(labels[0]) or keys.die_in(own_title)
        yield Draft(
            next(filter(None, names), ""),
            rows,
            die or _die_if_fitting(context.title, rows),
            numbers,
            headers.column_names(labels[1:]),
            line=line,
        )


def _titles_and_header(section: Section, reading: Reading) -> tuple[list[GridRow], list[str]]:
    last = section.above[-1] if section.above else None
    if not last or not (any(last.cells[1:]) or headers.is_label(last.cells[0])):
        return section.above, [""] * len(section.rows[0].cells)
    header = [template.readable(cell) for cell in last.cells]
    if headers.may_be_a_row(header, section.rows):
        message = f'"{shortened(header[0])}" is not a roll, so its row is taken as the header'
        reading.warn(last.line, message, "Write a roll as 4, 1-3 or 12+.")
    return section.above[:-1], header


def _is_total(rows: list[DraftRow]) -> bool:
    if not _TOTAL.match(rows[-1].text):
        return False
    *others, total = (odds.weight_of(row.key) or 0 for row in rows)
    return total > 0 and abs(sum(others) - total) < 0.01


def _are_tops(column: list[str]) -> bool:
    if not all(key.isdecimal() for key in column) or all(map(keys.follows, column, column[1:])):
        return False
    return all(keys.spans(a) < keys.spans(b) for a, b in pairwise(column))


def _die_if_fitting(title: str, entries: list[DraftRow]) -> str:
    """A heading may stand over several tables, so its die counts only where the rolls agree."""
    die = keys.die_in(title)
    spans = [span for entry in entries for span in keys.spans(entry.key)]
    return die if die and spans and odds.fits(die, spans) else ""


def _below_titles(rows: list[GridRow]) -> int:
    """Where a grid with no rolls starts, after the lines of one cell that stand over it."""
    if len(rows[0].cells) == 1:
        return 1 if len(rows) > 2 and headers.is_label(rows[1].cells[0]) else 0
    start = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    rest = rows[start:]
    stands_apart = headers.has_header(rest) or all(all(row.cells) for row in rest)
    return start if start <= 3 and stands_apart else 0


def _starts_with_a_header(rows: list[GridRow], context: Context, reading: Reading) -> bool:
    if reading.hints.header is not None:
        return reading.hints.header
    if context.headed:
        return True
    cells, line = rows[0]
    header = any(map(headers.is_label, cells)) or headers.tops_numbers(rows)
    taken, option = ("the header", "--no-header") if header else ("a row", "--header")
    reading.note(line, f'"{shortened(cells[0])}" is taken as {taken}; {option} changes that')
    return header


def _unnumbered(rows: list[GridRow], context: Context, reading: Reading) -> Draft:
    start = 0 if context.headed else _below_titles(rows)
    titles, rows = rows[:start], rows[start:]
    first, header = rows[0].cells, _starts_with_a_header(rows, context, reading)
    labels = [template.readable(cell) if header else "" for cell in first]
    body = [row for row in rows if not header or row.cells != first]
    over = labels[0] if len(labels) == 1 and not headers.GENERIC.fullmatch(labels[0]) else ""
    own_title = headers.title_in(titles, reading)
    return Draft(
        next(filter(None, map(keys.without_die, (own_title, over, context.title))), ""),
        [DraftRow("", _joined(row.cells), row.line) for row in body],
        keys.die_in(own_title) or keys.die_in(over),
        columns=headers.column_names(labels),
        line=rows[0].line,
    )


def _joined(cells: list[str]) -> str:
    last = max((index for index, cell in enumerate(cells) if cell), default=0)
    return COLUMN_MARK.join(cells[: last + 1]).replace("  ", " ").strip()
