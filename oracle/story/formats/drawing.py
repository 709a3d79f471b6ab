"""Drawings in SVG: a progress clock, and the compass rose that is every book's emblem."""

import math
from collections.abc import Iterator
from functools import lru_cache

from oracle.story.model import Dial

MOST_WEDGES = 12  # more could not be told apart at the size of a letter


@lru_cache(maxsize=256)
def clock(dial: Dial) -> str:
    return _svg("dial", 16, 7, "".join(_wedges(dial)))


def emblem(colour: str = "currentColor", side: int = 64) -> str:
    shapes = ['<circle r="66" fill="none"/><circle r="71" fill="none" stroke-width=".6"/>']
    for point in range(8):
        tip = _at(point / 8, 60 if point % 2 else 98)
        for turn, filled in ((point + 0.5, True), (point - 0.5, False)):
            shapes.append(_path(f"M0 0L{tip}L{_at(turn / 8, 22)}Z", filled))
    return _svg("rose", side, 1.2, "".join(shapes)).replace("currentColor", colour)


def _svg(kind: str, side: int, weight: float, shapes: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" viewBox="-100 -100 200 200"'
        f' width="{side}" height="{side}" stroke="currentColor" stroke-width="{weight}"'
        f' stroke-linejoin="round" aria-hidden="true">{shapes}</svg>'
    )


def _path(outline: str, filled: bool) -> str:
    return f'<path d="{outline}" fill="{"currentColor" if filled else "none"}"/>'


def _wedges(dial: Dial) -> Iterator[str]:
    if dial.size <= MOST_WEDGES:
        turns = [(n / dial.size, (n + 1) / dial.size, n < dial.filled) for n in range(dial.size)]
    else:
        turns = [(0, dial.filled / dial.size, True), (dial.filled / dial.size, 1, False)]
    for start, end, filled in turns:
        if end > start:
            # Two arcs, because one cannot draw a whole circle.
            arcs = (f"A90 90 0 0 1 {_at(turn, 90)}" for turn in ((start + end) / 2, end))
            yield _path(f"M0 0L{_at(start, 90)}{''.join(arcs)}Z", filled)


def _at(turn: float, radius: float) -> str:
    angle = turn * math.tau
    return f"{round(radius * math.sin(angle))} {round(-radius * math.cos(angle))}"
