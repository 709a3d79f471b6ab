"""Rows of cells, from a spreadsheet or a Markdown table: the header, the rolls and the results."""

import re
from collections.abc import Iterator
from itertools import pairwise

from oracle.tables import template
from oracle.tables.model import COLUMN_MARK, Reading
from oracle.tables.readers import drafts, headers, keys, layouts
from oracle.tables.readers.blocks import Block, blocks_of
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.layouts import Cells
from oracle.text import shortened

WIDEST = 200
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
DATE = re.compile(rf"(?i)\d\d?[-. ]+{_MONTH}|{_MONTH}-\d\d|\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}")


def read(
    rows: list[Cells],
    reading: Reading,
    title: str = "",
    *,
    headed: bool = False,
    tops: bool = False,
) -> list[Draft]:
    """The tables in a grid. It is `headed` if its first row is known to be no result."""
    if wide := next((row for row in rows if any(row.cells[WIDEST:])), None):
        reading.fail(wide.line, f"this row is past the limit of {WIDEST} columns", "Split it.")
        return []
    rows = layouts.upright(layouts.squared(rows))
    if not rows:
        return []
    rows = headers.without_index(rows)
    dated = next((row for row in rows if DATE.fullmatch(row.cells[0])), None)
    if dated and any(
        keys.spans(row.cells[0]) or headers.is_roll_label(row.cells[0]) for row in rows
    ):
        message = f'"{dated.cells[0]}" looks like a range that a spreadsheet made into a date'
        reading.fail(dated.line, message, "Format the column as text and type the range again.")
        return []
    index = None if reading.hints.numbers == "text" else _key_column(rows, headed)
    if index is None:
        return [_unnumbered(rows, reading, title, headed)]
    rows = [
        Cells([row.cells[index], *row.cells[:index], *row.cells[index + 1 :]], row.line)
        for row in rows
    ]
    return [
        draft
        for block in blocks_of(rows, reading)
        for draft in _numbered(block, reading, title, tops, trailing=index > 0)
    ]


def _key_column(rows: list[Cells], headed: bool) -> int | None:
    width = len(rows[0].cells)
    if width == 1:
        return None
    full = [row for row in rows if sum(map(bool, row.cells)) > 1] or rows
    for index in range(width):
        cells = [cell for cell in layouts.column(full, index) if cell]
        rolls = [cell for cell in cells if keys.spans(cell)]
        if any(map(headers.WEIGHT.fullmatch, cells[:2])) and any(map(drafts.weight_of, cells)):
            return index
        if not rolls or 2 * len(rolls) < len(cells) - 1:
            continue
        # Away from the first column a number is a price or the like, unless it is plainly a roll.
        ranges = layouts.counts_up(rolls) and not all(map(str.isdecimal, rolls))
        unlabelled = width == 2 and not headed and rolls == cells
        if not index or ranges or unlabelled or any(map(headers.is_roll_label, cells[:2])):
            return index
    return None


def _numbered(
    block: Block, reading: Reading, title: str, tops: bool, *, trailing: bool
) -> Iterator[Draft]:
    titles, header = block.above, [""] * len(block.rows[0].cells)
    if titles and (any(titles[-1].cells[1:]) or headers.is_label(titles[-1].cells[0])):
        titles, header = titles[:-1], [template.readable(cell) for cell in titles[-1].cells]
        if headers.may_be_a_row(header, block.rows):
            message = f'"{shortened(header[0])}" is not a roll, so its row is taken as the header'
            reading.warn(block.above[-1].line, message, "Write a roll as 4, 1-3 or 12+.")
    line = (block.above or block.rows)[0].line
    own_title = headers.title_in(titles, reading)
    for labels, rows in layouts.side_by_side(*layouts.one_key(header, block.rows)):
        entries = [Entry(row.cells[0], _joined(row.cells[1:]), row.line) for row in rows]
        if len(entries) > 2 and _is_total(entries):
            reading.note(entries.pop().line, "skipped the total")
        column = [entry.key for entry in entries]
        numbers = "weights" if headers.WEIGHT.fullmatch(labels[0]) else ""
        if trailing and not labels[0] and not layouts.counts_up(column):
            numbers = "weights"
            reading.note(line, "the numbers are taken as weights; --numbers changes that")
        elif tops and not block.above and _are_tops(column):
            numbers = "tops"
        for entry in entries:
            if not entry.key and numbers != "weights":
                reading.warn(
                    entry.line, "this row has no roll, so it never comes up", "Give it one."
                )
        names = map(keys.without_die, (own_title, headers.name_in(labels), title))
        yield Draft(
            next(filter(None, names), ""),
            entries,
            keys.die_in(labels[0]) or keys.die_in(own_title) or _die_if_fitting(title, entries),
            numbers,
            headers.column_names(labels[1:]),
            line=line,
        )


def _is_total(entries: list[Entry]) -> bool:
    *others, total = (drafts.weight_of(entry.key) or 0 for entry in entries)
    return entries[-1].text.lower().startswith(("total", "sum")) and abs(sum(others) - total) < 0.01


def _are_tops(column: list[str]) -> bool:
    if not all(key.isdecimal() for key in column) or all(map(keys.follows, column, column[1:])):
        return False
    return all(keys.spans(a) < keys.spans(b) for a, b in pairwise(column))


def _die_if_fitting(title: str, entries: list[Entry]) -> str:
    """A heading may stand over several tables, so its die counts only where the rolls agree."""
    die = keys.die_in(title)
    spans = [span for entry in entries for span in keys.spans(entry.key)]
    return die if die and spans and drafts.fits(die, spans) else ""


def _unnumbered(rows: list[Cells], reading: Reading, title: str, headed: bool) -> Draft:
    titles = []
    if len(rows[0].cells) > 1 and not headed:
        full = next((i for i, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
        if full <= 3 and (
            headers.has_header(rows[full:]) or all(all(r.cells) for r in rows[full:])
        ):
            titles, rows = rows[:full], rows[full:]
    elif len(rows) > 2 and not headed and headers.is_label(rows[1].cells[0]):
        titles, rows = rows[:1], rows[1:]
    first = rows[0].cells
    header = reading.hints.header
    if header is None:
        header = headed or any(map(headers.is_label, first)) or headers.tops_numbers(rows)
        if not headed:
            taken, option = ("the header", "--no-header") if header else ("a row", "--header")
            reading.note(
                rows[0].line, f'"{shortened(first[0])}" is taken as {taken}; {option} changes that'
            )
    labels = [template.readable(cell) if header else "" for cell in first]
    body = [row for row in rows if not header or row.cells != first]
    over = labels[0] if len(labels) == 1 and not headers.GENERIC.fullmatch(labels[0]) else ""
    own_title = headers.title_in(titles, reading)
    return Draft(
        next(filter(None, map(keys.without_die, (own_title, over, title))), ""),
        [Entry("", _joined(row.cells), row.line) for row in body],
        keys.die_in(own_title) or keys.die_in(over),
        columns=headers.column_names(labels),
        line=rows[0].line,
    )


def _joined(cells: list[str]) -> str:
    last = max((index for index, cell in enumerate(cells) if cell), default=0)
    return COLUMN_MARK.join(cells[: last + 1]).replace("  ", " ").strip()
