"""One picture of who and what runs through which chapters."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from oracle.records import record
from oracle.story import typography
from oracle.story.figures import framed
from oracle.story.model import Drawing, Part

MOST_COLUMNS, MOST_LINES = 44, 28
LONGEST_NAME = 27  # characters
_WIDTH, _NAMES, _TOP, _ROW = 580, 230, 30, 22


@record
class Lifeline:
    name: str
    parts: tuple[int, ...]  # indexes into the story's parts
    is_thread: bool = False
    is_open: bool = False


@record
class _Row:
    name: str
    columns: list[int]
    line: Lifeline


def drawn(lines: Sequence[Lifeline], parts: Sequence[Part], caption: str) -> Drawing | None:
    """None when there is too little to make a picture of."""
    column_of, bands = _columns(parts)
    rows = [
        _Row(_cut(line.name), columns, line)
        for line in lines
        if (columns := sorted({column_of[part] for part in line.parts if part in column_of}))
    ]
    longest = {id(row) for row in sorted(rows, key=lambda r: -len(r.columns))[:MOST_LINES]}
    rows = [row for row in rows if id(row) in longest]
    count = max(column_of.values(), default=-1) + 1
    if count < 3 or len(rows) < 2:
        return None
    return Drawing(_svg(rows, bands, count, caption), _text(rows, bands, count), caption)


def _cut(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    return f"{name[:LONGEST_NAME].rpartition(' ')[0] or name[: LONGEST_NAME - 1]}…"


def _columns(parts: Sequence[Part]) -> tuple[dict[int, int], dict[int, str]]:
    """Each part's column, and the labels at the top by the column where each begins.

    A column is a scene. In a long book it is several.
    """
    shown = [
        i for i, part in enumerate(parts) if part.kind == "scene" or (part.title and part.blocks)
    ]
    each = math.ceil(len(shown) / MOST_COLUMNS)
    column_of = {index: place // each for place, index in enumerate(shown)}
    chapters = [i for i, part in enumerate(parts) if part.kind == "chapter"] or shown
    least_gap = math.ceil(len(shown) / max(each, 1) / 16)
    bands: dict[int, str] = {}
    for number, start in enumerate(chapters, 1):
        column = next((column_of[index] for index in shown if index >= start), None)
        if column is not None and (not bands or column - max(bands) >= least_gap):
            bands[column] = str(parts[start].number or number)
    return column_of, bands


def _svg(rows: list[_Row], bands: dict[int, str], count: int, caption: str) -> str:
    step, height = (_WIDTH - _NAMES - 10) / count, _TOP + _ROW * len(rows) + 6
    shapes = []
    for number, (start, end) in enumerate(zip(bands, [*[*bands][1:], count], strict=True)):
        x, width = _NAMES + start * step, (end - start) * step
        shade = 0.03 if number % 2 else 0.08
        shapes.append(
            f'<rect x="{x:.1f}" width="{width:.1f}" height="{height}" opacity="{shade}"/>'
        )
        shapes.append(
            f'<text x="{x + width / 2:.1f}" y="18" text-anchor="middle">{bands[start]}</text>'
        )
    for number, row in enumerate(rows):
        shapes += _row(row, _TOP + _ROW * number + _ROW // 2, step)
    return framed(shapes, _WIDTH, height, caption)


def _row(row: _Row, y: int, step: float) -> Iterator[str]:
    style = ' font-style="italic"' * row.line.is_thread
    yield f'<text x="{_NAMES - 10}" y="{y + 4}" text-anchor="end"{style}>{escape(row.name)}</text>'
    xs = [round(_NAMES + (column + 0.5) * step, 1) for column in row.columns]
    if not row.line.is_thread:
        yield f'<path d="M{xs[0]} {y}H{xs[-1]}" stroke="currentColor" opacity=".45"/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="{min(4, step * 0.4):.1f}"/>' for x in xs)
        return
    start, end = xs[0] - 4, _WIDTH - 10 if row.line.is_open else xs[-1] + 4
    yield f'<path d="M{start:.1f} {y - 2.5}H{end:.1f}v5H{start:.1f}z" opacity=".45"/>'
    ending = "v-6l9 6l-9 6z" if row.line.is_open else "v-6h2v12h-2z"
    yield f'<path d="M{end:.1f} {y}{ending}"/>'


def _text(rows: list[_Row], bands: dict[int, str], count: int) -> str:
    margin = max(typography.columns(row.name) for row in rows) + 2
    cell = 3 if count <= 13 else 2 if count <= 20 else 1
    top = ""
    for column, label in bands.items():
        if not top or len(top) < column * cell:  # else it would touch the label before
            top = top.ljust(column * cell) + label
    lines = [" " * margin + top]
    for row in rows:
        first, last = row.columns[0], row.columns[-1]
        if row.line.is_thread:
            marks = "━" * ((last - first) * cell) + ("▶" if row.line.is_open else "┫")
        else:
            cells = ("●" if column in row.columns else "─" for column in range(first, last + 1))
            marks = ("─" * (cell - 1)).join(cells)
        lines.append(
            row.name + " " * (margin - typography.columns(row.name) + first * cell) + marks
        )
    return "\n".join(lines)
