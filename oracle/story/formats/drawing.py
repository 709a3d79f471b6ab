"""A progress clock as SVG paths. It is also the book's emblem."""

import math
from collections.abc import Iterator

from oracle.story.model import Dial

MOST_WEDGES = 12  # more could not be told apart at the size of a letter


def wedges(dial: Dial, radius: float) -> Iterator[tuple[str, bool]]:
    """Each segment's outline, clockwise from noon around the origin, and whether it is filled."""
    if dial.size <= MOST_WEDGES:
        turns = [(n / dial.size, (n + 1) / dial.size, n < dial.filled) for n in range(dial.size)]
    else:
        turns = [(0, dial.filled / dial.size, True), (dial.filled / dial.size, 1, False)]
    for start, end, filled in turns:
        if end > start:
            # Two arcs, because one cannot draw a whole circle.
            arcs = (f"A{radius} {radius} 0 0 1 {_at(t, radius)}" for t in ((start + end) / 2, end))
            yield f"M0 0L{_at(start, radius)}{''.join(arcs)}Z", filled


def _at(turn: float, radius: float) -> str:
    angle = turn * math.tau
    return f"{round(radius * math.sin(angle), 1):g} {round(-radius * math.cos(angle), 1):g}"
