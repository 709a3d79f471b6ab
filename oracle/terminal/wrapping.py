"""Wrapping the line being typed between words. prompt_toolkit alone breaks it anywhere."""

import re
from bisect import bisect_right

from prompt_toolkit.formatted_text import fragment_list_to_text
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.utils import get_cwidth

MARGIN = 2  # the prompt, and the same again on each further row
LONGEST = 20_000  # characters; beyond this, laying it out on every key would be felt


class WordWrap(Processor):
    """Pads each row with spaces, on the screen only, so that a word starts the next."""

    def apply_transformation(self, given: TransformationInput) -> Transformation:
        text, width = fragment_list_to_text(given.fragments), max(given.width - MARGIN, 1)
        if len(text) > LONGEST:
            return Transformation(given.fragments)
        shown, starts, padding, column = [], [0], [0], 0
        for word in re.finditer(r"\S+|\s", text):
            size = get_cwidth(word[0])
            if column + size > width >= size:
                shown.append(" " * (width - column))
                starts.append(word.start())
                padding.append(padding[-1] + width - column)
                column = 0
            shown.append(word[0])
            column = (column + size) % width
        on_screen = [start + pad for start, pad in zip(starts, padding, strict=True)]
        return Transformation(
            [("", "".join(shown))],
            source_to_display=lambda at: at + padding[bisect_right(starts, at) - 1],
            display_to_source=lambda at: at - padding[bisect_right(on_screen, at) - 1],
        )
