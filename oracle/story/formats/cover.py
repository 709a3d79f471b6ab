"""A cover drawn from the title, which also chooses the colour of its cloth."""

import textwrap
import zlib
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from importlib.util import find_spec
from pathlib import Path

from oracle.story.formats.drawing import emblem
from oracle.story.model import Image, Story
from oracle.story.typography import SVG_FONTS, columns

WIDTH, HEIGHT = 1200, 1800
_CLOTHS = ("#1d3440", "#47202a", "#22392e", "#2a2745", "#43301f", "#23272e")
_GILT, _PAPER = "#d2b072", "#f4ecda"
_MEASURE = 900  # the widest that a line may be
_LETTER = 0.56  # a letter's width in ems, generously, since the reader's font is not known
_ONE_PICTURE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), width: int(sys.inputs.width) * 1pt)"""


def drawn(story: Story) -> Image:
    """A PNG if typst is there to draw one, since many e-readers show an SVG cover badly."""
    if not find_spec("typst"):
        return Image(Path(), "cover.svg", "image/svg+xml", svg(story).encode())
    is_ascii = (story.title + story.subtitle + story.author).isascii()
    return Image(Path(), "cover.png", "image/png", _png(svg(story), own_fonts_suffice=is_ascii))


@lru_cache(maxsize=1)
def _png(drawing: str, *, own_fonts_suffice: bool) -> bytes:
    import typst

    inputs = {"svg": drawing, "width": str(WIDTH)}
    png = typst.compile(
        _ONE_PICTURE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=own_fonts_suffice
    )
    assert isinstance(png, bytes)
    return png


def svg(story: Story) -> str:
    seed = zlib.crc32(story.title.encode())
    shapes = (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_CLOTHS[seed % len(_CLOTHS)]}"/>',
        _frame(56, 5),
        _frame(74, 1.5),
        *_lines(story.title, 480, 150, 4, f'fill="{_PAPER}"'),
        *_lines(story.subtitle, 830, 54, 2, f'fill="{_GILT}" font-style="italic"'),
        f'<g transform="translate({WIDTH // 2 - 220} 950)">{emblem(_GILT, 440)}</g>',
        *_lines(story.author, 1560, 64, 2, f'fill="{_PAPER}"'),
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        f' height="{HEIGHT}" font-family="{SVG_FONTS}" text-anchor="middle">{"".join(shapes)}</svg>'
    )


def _frame(inset: int, weight: float) -> str:
    box = f'x="{inset}" y="{inset}" width="{WIDTH - 2 * inset}" height="{HEIGHT - 2 * inset}"'
    return f'<rect {box} fill="none" stroke="{_GILT}" stroke-width="{weight}"/>'


def _lines(text: str, middle: int, largest: int, most: int, style: str) -> Iterator[str]:
    """Text centred on a height, as large as will fit in so many lines."""
    if not text:
        return
    cells = max(columns(text), len(text)) / len(text)  # 2 for Chinese and Japanese
    longest_word = max(map(len, text.split()), default=1)
    for size in range(largest, largest // 3, -4):
        letters = int(_MEASURE / (size * _LETTER * cells))
        whole_words = longest_word <= letters or cells > 1
        if whole_words and len(textwrap.wrap(text[:500], letters)) <= most:
            break
    lines = textwrap.wrap(text[:500], letters, max_lines=most, placeholder="…")
    for number, line in enumerate(lines):
        y = middle + round(size * (1.15 * (number - (len(lines) - 1) / 2) + 0.3))
        yield f'<text x="{WIDTH // 2}" y="{y}" font-size="{size}" {style}>{escape(line)}</text>'
