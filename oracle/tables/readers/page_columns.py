"""Text from a page on which the rows stand in two or more columns."""

import re
from collections.abc import Iterator

from oracle.tables.readers import keys
from oracle.tables.readers.runs import Candidate, Line, candidates

_LATER_ROW = re.compile(rf"(?<=\s)(?=[0-9])({keys.KEY})[.):]?\s+(?=\S)")
_MOST_COLUMNS = 4


def in_one_column(lines: list[Line]) -> Iterator[Line]:
    """The lines, with rows that stand side by side put one below another."""
    rows = [row for row in candidates(lines) if row.text]
    done = start = 0
    for end in range(1, len(rows) + 1):
        if (
            end < len(rows)
            and rows[end].low > rows[end - 1].low
            and rows[end].at < rows[end - 1].at + 4
        ):
            continue
        block, start = rows[start:end], end
        yield from lines[done : block[0].at]
        done = block[-1].at + 1
        yield from _unfolded(lines[block[0].at : done])
    yield from lines[done:]


def _unfolded(lines: list[Line]) -> list[Line]:
    for _ in range(_MOST_COLUMNS):
        rows = candidates(lines)
        # The next column goes on from the foot of this one, or each row from the one beside it.
        if cuts := _cuts(rows, lines, down=True):
            left, right = _cut(lines, cuts)
            return left + _unfolded(right)
        if not (cuts := _cuts(rows, lines, down=False)):
            break
        left, right = _cut(lines, cuts)
        lines = sorted(left + right, key=lambda line: line.number)
    return lines


def _cuts(rows: list[Candidate], lines: list[Line], *, down: bool) -> dict[int, int]:
    """Where, in each line, a row that carries on the count begins."""
    cuts: dict[int, int] = {}
    taken = set() if down else {row.low for row in rows}
    before = rows[-1].key if rows else ""
    for row in rows:
        text, before = lines[row.at].text, before if down else row.key
        for found in _LATER_ROW.finditer(text, len(text) - len(row.text) + 1):
            spans = keys.spans(found[1])
            if spans and spans[0][0] not in taken and keys.follows(before, found[1]):
                cuts[row.at], before = found.start(), found[1]
                break
    return cuts if len(cuts) >= max(2, len(rows) - 2 if down else len(rows) // 4) else {}


def _cut(lines: list[Line], cuts: dict[int, int]) -> tuple[list[Line], list[Line]]:
    left: list[Line] = []
    right: list[Line] = []
    edge = 0
    for at, line in enumerate(lines):
        if at in cuts:
            cut, edge = cuts[at], line.indent + cuts[at]
        else:  # a wrapped line is cut where the columns last met, if there is a gap there
            cut = max(edge - line.indent, 0)
            if not edge or line.text[max(cut - 2, 0) : cut].strip():
                cut = len(line.text)
        for side, text in ((left, line.text[:cut]), (right, line.text[cut:])):
            if text.strip():
                side.append(line._replace(text=text.strip()))
    return left, right
