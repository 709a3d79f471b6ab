"""Finding typed words among the player's own, however the file has had to write them."""

import re
from collections.abc import Iterator
from functools import cache
from unicodedata import normalize

from oracle.journal.blocks import Block
from oracle.journal.revisions.passages import Passage, latest_first, read_passage
from oracle.journal.tags import TAG
from oracle.problems import Refusal
from oracle.text import folded, shortened

STAND_IN = "Qzxjq"  # put in a match's place, to see what the reader takes that place for
LONGEST_SOUGHT = 2000  # characters
# A letter or an accent, unless its script puts no spaces between words.
_LETTER = r"(?:[^\W_\u0e00-\u0eff\u2e80-\u9fff]|[\u0300-\u036f])"
_ALIKE = {"'": "'’‘", '"': '"“”'}
_QUOTES = re.compile(f"[{''.join(_ALIKE.values())}]")

Span = tuple[int, int]


def patterns(words: str, *, whole_only: bool = False) -> Iterator[re.Pattern[str]]:
    """From the strictest: whole words before parts of words, and the case as typed before any."""
    if len(words) > LONGEST_SOUGHT:
        raise Refusal(f"Give only a few of the words: at most {LONGEST_SOUGHT:,} characters.")
    words = normalize("NFC", words)
    body = r"\s++".join("".join(map(_written, word)) for word in words.split())
    start = f"(?<!{_LETTER})" if re.match(_LETTER, words) else ""
    end = f"(?!{_LETTER})" if re.match(_LETTER, words[-1]) else ""
    for sought in (start + body + end, body)[: 1 if whole_only else 2]:
        for flags in (re.NOFLAG, re.IGNORECASE):
            yield re.compile(rf"(?P<words>{sought})|&#\w{{1,7}};", flags)


def _written(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    forms = {form for c in _ALIKE.get(character, character) for form in (c, normalize("NFD", c))}
    backslash = "" if character.isalnum() else r"\\?"
    return f"(?:&#{ord(character)};|{backslash}(?:{'|'.join(map(re.escape, sorted(forms)))}))"


def filled(text: str, spans: list[Span], words: list[str]) -> str:
    parts, at = [], 0
    for (start, end), new in zip(spans, words, strict=True):
        parts += [text[at:start], new]
        at = end
    return "".join([*parts, text[at:]])


def _own_spans(text: str, pattern: re.Pattern[str], passage: Passage) -> list[Span]:
    """The matches in one block that are the player's words."""
    outside_tags = TAG.sub(lambda tag: "\0" * len(tag[0]), text)
    spans = [found.span() for found in pattern.finditer(outside_tags) if found["words"]]
    return _own(text, spans, passage.frame) if spans else []


def _own(text: str, spans: list[Span], frame: tuple[object, ...]) -> list[Span]:
    marked = read_passage(filled(text, spans, [STAND_IN] * len(spans)))
    count = sum(TAG.sub("", words).count(STAND_IN) for words in marked.words)
    if marked.frame == frame and count == len(spans):
        return spans
    half = len(spans) // 2
    return [*_own(text, spans[:half], frame), *_own(text, spans[half:], frame)] if half else []


def places(
    text: str, words: str, *, whole_only: bool = False
) -> Iterator[tuple[Block, list[Span]]]:
    """Each block with these words, latest first, by the strictest pattern that finds any."""
    blocks, in_notation, read = [*latest_first(text)], False, cache(read_passage)
    first_word = _unquoted(words).partition(" ")[0]
    for pattern in patterns(words, whole_only=whole_only):
        any_found = False
        for block in blocks:
            if not any(found["words"] for found in pattern.finditer(block.text)):
                continue
            passage = read(block.text)
            might_be = first_word in _unquoted(" ".join(passage.words))
            if might_be and (spans := _own_spans(block.text, pattern, passage)):
                any_found = True
                yield block, spans
            in_notation = True
        if any_found:
            return
    if in_notation:
        raise Refusal(
            f'"{shortened(words)}" is only in the record of the game, and not in your own words. '
            "/rename changes a name, and /edit anything else."
        )
    what = "the whole word" if whole_only else "the words"
    raise Refusal(f'You have not written {what} "{shortened(words)}". /find searches the story.')


def _unquoted(words: str) -> str:
    return _QUOTES.sub("", folded(words))


def is_written(text: str, words: str) -> bool:
    try:
        return any(places(text, words, whole_only=True))
    except Refusal:
        return False
