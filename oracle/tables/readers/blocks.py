"""A sheet may hold several tables, one below another, and rows that have no roll."""

from dataclasses import dataclass, field

from oracle.tables.model import Reading
from oracle.tables.readers import drafts, headers, keys, layouts
from oracle.tables.readers.layouts import Cells
from oracle.text import shortened


@dataclass(slots=True)
class Block:
    above: list[Cells] = field(default_factory=list)  # titles, then perhaps a header
    rows: list[Cells] = field(default_factory=list)

    @property
    def weighted(self) -> bool:
        return any(headers.WEIGHT.fullmatch(row.cells[0]) for row in self.above[-1:])


def blocks_of(rows: list[Cells], reading: Reading) -> list[Block]:
    """One block a table, from rows whose first cell is the place for a roll."""
    blocks = [Block()]
    pending: list[Cells] = []
    if reading.hints.header and _is_numbered(rows[0]):
        rows = [Cells(["", *rows[0].cells[1:]], rows[0].line), *rows[1:]]
    for row in rows:
        block = blocks[-1]
        if not (_is_numbered(row) or (block.rows and _is_numbered_further_on(row))):
            pending.append(row)
            continue
        if not block.rows:
            block.above = pending
        elif _starts_again(block, pending, row):
            blocks.append(Block(pending))
        else:
            _place_strays(pending, block, reading)
        blocks[-1].rows.append(row)
        pending = []
    _place_strays(pending, blocks[-1], reading)
    return [block for block in blocks if block.rows]


def _is_numbered(row: Cells) -> bool:
    return bool(keys.spans(row.cells[0])) or drafts.weight_of(row.cells[0]) is not None


def _is_numbered_further_on(row: Cells) -> bool:
    """By a second die, or in a longer table that stands beside this one."""
    first, *others = filter(None, row.cells)
    return not row.cells[0] and bool(others and keys.spans(first))


def _starts_again(block: Block, between: list[Cells], row: Cells) -> bool:
    """Whether the rolls go back to the start, after a title, a header or a blank row."""
    first, last, here = (keys.spans(r.cells[0]) for r in (block.rows[0], block.rows[-1], row))
    if any(stray.cells[0] for stray in between):
        if block.weighted:
            return any(headers.WEIGHT.fullmatch(stray.cells[0]) for stray in between)
        return bool(first and last and here) and here[0][0] <= min(first[0][0] + 2, last[0][0])
    if block.weighted or len(block.rows) < 2 or not (first and here and first[0][0] == here[0][0]):
        return False
    spaced = row.line - block.rows[-1].line > block.rows[1].line - block.rows[0].line
    return spaced and layouts.counts_up(layouts.column(block.rows, 0))


def _place_strays(rows: list[Cells], block: Block, reading: Reading) -> None:
    """A row with no roll is the header again, more of the row above, or a mistake."""
    for row in rows:
        if any(row.cells == above.cells for above in block.above[-3:]):
            continue
        if not row.cells[0] and block.weighted:
            block.rows.append(row)
            reading.note(row.line, "this row has no weight, so it is given 1")
        elif not row.cells[0] and block.rows:
            cells = block.rows[-1].cells
            cells[:] = (f"{a} {b}".strip() for a, b in zip(cells, row.cells, strict=True))
            reading.note(row.line, "this row has no roll, so it is joined to the one above")
        elif any(row.cells[1:]):
            drafts.not_a_roll(row.cells[0], row.line, reading)
        else:
            reading.note(row.line, f'skipped "{shortened(row.cells[0])}"')
