"""Rows of cells, from a spreadsheet or a Markdown table: the header, the rolls and the results."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from oracle.tables import template
from oracle.tables.model import COLUMN_MARK, Reading
from oracle.tables.readers import drafts, keys, layouts
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.layouts import Cells
from oracle.text import shortened

WIDEST = 200
_WEIGHT = re.compile(r"(?i)weights?|wt|chance|odds|freq(?:uency)?|prob(?:ability)?|percent|%")
_ROLL = re.compile(r"(?i)(?:dice |die )?(?:rolls?|range)|dic?e|#|no\.?|num(?:ber)?|min|from|low")
_GENERIC = re.compile(r"(?i)results?|text|entry|entries|outcomes?|value|description|effects?|")
_COMMON_LABEL = re.compile(r"(?i)names?|items?|type|notes?|details?|cost|price|event|encounter")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"(?i)\d\d?[-. ]+{_MONTH}|{_MONTH}-\d\d|\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}")


@dataclass(slots=True)
class _Block:
    above: list[Cells] = field(default_factory=list)  # titles, then perhaps a header
    rows: list[Cells] = field(default_factory=list)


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
    dated = next((row for row in rows if _DATE.fullmatch(row.cells[0])), None)
    if dated and any(keys.spans(row.cells[0]) or _is_roll_label(row.cells[0]) for row in rows):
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
        for block in _blocks(rows, reading)
        for draft in _numbered(block, reading, title, tops)
    ]


def is_label(cell: str) -> bool:
    """Whether a cell says what a header says."""
    labels = (_WEIGHT, _GENERIC, _COMMON_LABEL)
    return bool(cell) and (_is_roll_label(cell) or any(p.fullmatch(cell) for p in labels))


def has_header(rows: list[Cells]) -> bool:
    first = next((row.cells for row in rows if len(row.cells) > 1), [])
    return any(is_label(cell.strip()) for cell in first)


def _is_roll_label(cell: str) -> bool:
    return bool(_ROLL.fullmatch(cell) or (keys.die_in(cell) and not keys.without_die(cell)))


def _key_column(rows: list[Cells], headed: bool) -> int | None:
    width = len(rows[0].cells)
    if width == 1:
        return None
    full = [row for row in rows if sum(map(bool, row.cells)) > 1] or rows
    for index in range(width):
        cells = [cell for cell in layouts.column(full, index) if cell]
        rolls = [cell for cell in cells if keys.spans(cell)]
        if any(map(_WEIGHT.fullmatch, cells[:2])) and any(map(drafts.weight_of, cells)):
            return index
        if not rolls or 2 * len(rolls) < len(cells) - 1:
            continue
        # Away from the first column a number is a price or the like, unless it is plainly a roll.
        ranges = layouts.counts_up(rolls) and not all(map(str.isdecimal, rolls))
        unlabelled = width == 2 and not headed and rolls == cells
        if not index or ranges or unlabelled or any(map(_is_roll_label, cells[:2])):
            return index
    return None


def _is_row(row: Cells) -> bool:
    return bool(keys.spans(row.cells[0])) or drafts.weight_of(row.cells[0]) is not None


def _blocks(rows: list[Cells], reading: Reading) -> list[_Block]:
    """One block a table. Another begins where the rolls start again after a title or header."""
    blocks, pending = [_Block()], []
    if reading.hints.header and _is_row(rows[0]):
        rows = [Cells(["", *rows[0].cells[1:]], rows[0].line), *rows[1:]]
    for row in rows:
        block = blocks[-1]
        second_die = block.rows and not row.cells[0] and keys.spans(row.cells[1])
        if not (_is_row(row) or second_die):
            pending.append(row)
            continue
        if not block.rows:
            block.above = pending
        elif any(p.cells[0] for p in pending) and _starts_again(block, row):
            blocks.append(_Block(pending))
        else:
            _strays(pending, block, reading)
        blocks[-1].rows.append(row)
        pending = []
    _strays(pending, blocks[-1], reading)
    return blocks


def _starts_again(block: _Block, row: Cells) -> bool:
    first, here = keys.spans(block.rows[0].cells[0]), keys.spans(row.cells[0])
    last = keys.spans(block.rows[-1].cells[0])
    return bool(first and here and last) and here[0][0] <= min(first[0][0] + 2, last[0][0])


def _strays(rows: list[Cells], block: _Block, reading: Reading) -> None:
    """Rows with no roll: the header again, more of the row above, or a mistake."""
    weights = any(_WEIGHT.fullmatch(row.cells[0]) for row in block.above)
    for row in rows:
        excerpt = COLUMN_MARK.join(filter(None, row.cells))
        if any(row.cells == above.cells for above in block.above[-3:]):
            continue
        if not row.cells[0] and weights:
            block.rows.append(row)
            reading.note(row.line, "this row has no weight, so it is given 1")
        elif not row.cells[0] and block.rows:
            cells = block.rows[-1].cells
            cells[:] = (f"{a} {b}".strip() for a, b in zip(cells, row.cells, strict=True))
            reading.note(row.line, "this row has no roll, so it is joined to the one above")
        elif any(row.cells[1:]):
            message = f'"{shortened(row.cells[0])}" is not a roll, so its row is left out'
            reading.warn(row.line, message, "Write a roll as 4, 1-3 or 12+.", excerpt)
        else:
            reading.note(row.line, f'skipped "{shortened(excerpt)}"')


def _numbered(block: _Block, reading: Reading, title: str, tops: bool) -> Iterator[Draft]:
    if not block.rows:
        return
    titles, header = block.above, [""] * len(block.rows[0].cells)
    if titles and (any(titles[-1].cells[1:]) or is_label(titles[-1].cells[0])):
        titles, header = titles[:-1], [template.readable(cell) for cell in titles[-1].cells]
        if re.match(r"[0-9]", header[0]) and not keys.die_in(header[0]):
            message = f'"{shortened(header[0])}" is not a roll, so its row is taken as the header'
            reading.warn(block.above[-1].line, message, "Write a roll as 4, 1-3 or 12+.")
    line = (block.above or block.rows)[0].line
    own_title = _title(titles, reading)
    for labels, rows in layouts.side_by_side(*layouts.one_key(header, block.rows)):
        entries = [Entry(row.cells[0], _joined(row.cells[1:]), row.line) for row in rows]
        numbers = "weights" if _WEIGHT.fullmatch(labels[0]) else ""
        if tops and not block.above and _are_tops([entry.key for entry in entries]):
            numbers = "tops"
        # A table's name may stand over its results, or over its rolls where they have no label.
        over = labels[1] if len(labels) == 2 and not _GENERIC.fullmatch(labels[1]) else ""
        corner = (
            "" if is_label(labels[0]) or (labels[1] and not keys.die_in(labels[0])) else labels[0]
        )
        names = map(keys.without_die, (own_title, corner, over, title))
        yield Draft(
            next(filter(None, names), ""),
            entries,
            keys.die_in(labels[0]) or keys.die_in(own_title) or _die_if_fitting(title, entries),
            numbers,
            _columns(labels[1:]),
            line=line,
        )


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
        if full <= 3 and (has_header(rows[full:]) or all(all(r.cells) for r in rows[full:])):
            titles, rows = rows[:full], rows[full:]
    elif len(rows) > 2 and not headed and is_label(rows[1].cells[0]):
        titles, rows = rows[:1], rows[1:]
    first = rows[0].cells
    header = reading.hints.header
    if header is None:
        header = headed or any(map(is_label, first)) or _tops_numbers(rows)
        if not headed:
            taken, option = ("the header", "--no-header") if header else ("a row", "--header")
            reading.note(
                rows[0].line, f'"{shortened(first[0])}" is taken as {taken}; {option} changes that'
            )
    labels = [template.readable(cell) if header else "" for cell in first]
    body = [row for row in rows if not header or row.cells != first]
    over = labels[0] if len(labels) == 1 and not _GENERIC.fullmatch(labels[0]) else ""
    own_title = _title(titles, reading)
    return Draft(
        next(filter(None, map(keys.without_die, (own_title, over, title))), ""),
        [Entry("", _joined(row.cells), row.line) for row in body],
        keys.die_in(own_title) or keys.die_in(over),
        columns=_columns(labels),
        line=rows[0].line,
    )


def _tops_numbers(rows: list[Cells]) -> bool:
    """Whether the first row has a word over a column of numbers."""
    columns = (layouts.column(rows, index) for index in range(len(rows[0].cells)))
    return len(rows) > 2 and any(
        top and not keys.spans(top) and all(map(keys.spans, below)) for top, *below in columns
    )


def _title(titles: list[Cells], reading: Reading) -> str:
    texts = [template.readable(" ".join(filter(None, row.cells))).lstrip("# ") for row in titles]
    for row, text in zip(titles[1:], texts[1:], strict=True):
        reading.note(row.line, f'skipped "{shortened(text)}"')
    return texts[0] if texts else ""


def _joined(cells: list[str]) -> str:
    last = max((index for index, cell in enumerate(cells) if cell), default=0)
    return COLUMN_MARK.join(cells[: last + 1]).replace("  ", " ").strip()


def _columns(labels: list[str]) -> tuple[str, ...]:
    return tuple(label or str(n) for n, label in enumerate(labels, 1)) if len(labels) > 1 else ()
