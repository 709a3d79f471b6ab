"""Prose that was rolled for only because it ends in a question mark. It is still the player's."""

import re
from collections.abc import Sequence

from oracle.journal.chronicle import wording
from oracle.story.english.grammar import AUXILIARIES, MODALS
from oracle.story.english.pointing import keys_of
from oracle.story.happenings import Beat, Happening, Suggested, Writing
from oracle.story.plan import is_longer

SEVERAL_SENTENCES = 14  # words, past which they are more than a question and its setting
WHOLE_PARAGRAPH = 40  # words, past which they are prose however they end


def as_written(happenings: Sequence[Happening]) -> list[Happening]:
    """With such a roll as prose again, and without whatever was suggested for it."""
    rolls = (each for each in happenings if isinstance(each, Beat) and each.is_question)
    prose = {id(roll): Writing(roll.text, hero=roll.hero) for roll in rolls if _is_prose(roll.text)}
    return [
        prose.get(id(each), each)
        for each in happenings
        if not (isinstance(each, Suggested) and id(each.completes) in prose)
    ]


def _is_prose(text: str) -> bool:
    if not is_longer(text, SEVERAL_SENTENCES):
        return False
    *earlier, last = wording.sentences(text)
    openings = {key for part in re.split("[,:;]", last) for key in keys_of(part)[:2]}
    asks = not openings.isdisjoint({*AUXILIARIES, *MODALS})
    return bool(earlier) and (not asks or is_longer(text, WHOLE_PARAGRAPH))
