"""The frame that every `Drawing` has."""

from collections.abc import Iterable
from html import escape

from oracle.story.typography import SVG_FONTS


def framed(shapes: Iterable[str], width: int, height: int, label: str) -> str:
    """An SVG picture in the book's ink and type. `label` is for those who cannot see it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" fill="currentColor" font-family="{SVG_FONTS}" font-size="14"'
        f' role="img" aria-label="{escape(label)}">{"".join(shapes)}</svg>'
    )
