"""From what a keyboard types to what a printer sets."""

import re

from oracle.text import printable

SVG_FONTS = "'Libertinus Serif', Palatino, 'Palatino Linotype', Georgia, serif"
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_SPACE = re.compile("[\t\n\r\u2028\u2029]")
_TYPED = re.compile(r"""'|"|--+|\.\.\.+|-(?<=[^\d\s] -)(?= \D)|://[^\s"]+""")
_ELISION = re.compile(r"(?i)(?:\d0s|tis|twas|em|til|cause|n)\b")
_ONE_COLUMN_EACH = re.compile("[ -~À-ž–—‘’“”…]*")
_BEFORE_OPENING = "([{—–-/“‘¿¡"
_ENDINGS = ".!?…:;—–。！？؟"
_CLOSERS = "\"'”’»)*_"


def harmless(text: str) -> str:
    """Text with no character that a terminal obeys or that XML forbids."""
    return text if text.isprintable() else _NOT_IN_XML.sub("\ufffd", printable(text))


def typeset(text: str, before: str = " ", after: str = " ") -> str:
    """One line with proper quotes, dashes and ellipses, given the characters on either side."""
    if not text.isprintable():
        text = harmless(_SPACE.sub(" ", text))
    if not _TYPED.search(text):
        return text
    opened_at = -1  # where the latest opening quote ends: one that follows at once opens too

    def proper(found: re.Match[str]) -> str:
        nonlocal opened_at
        mark, start, end = found[0], found.start(), found.end()
        left, right = text[start - 1] if start else before, text[end : end + 1] or after
        if mark[0] == "-":
            return _dash(mark, left, right)
        if mark not in ('"', "'"):
            return "…" if mark == "..." else mark
        after_gap = left.isspace() or left in _BEFORE_OPENING or start == opened_at
        opens = after_gap and not right.isspace() and (right not in ",;)" or left.isspace())
        if opens and not (mark == "'" and _ELISION.match(text, end)):
            opened_at = end
            return "“" if mark == '"' else "‘"
        return "”" if mark == '"' else "’"

    return _TYPED.sub(proper, text)


def _dash(hyphens: str, left: str, right: str) -> str:
    if len(hyphens) > 3 or right == ">":
        return hyphens
    between_numbers, spaced = left.isdigit() and right.isdigit(), left == right == " "
    return "–" if len(hyphens) < 3 and (between_numbers or spaced) else "—"


def is_finished(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(tuple(_ENDINGS))


def finished(text: str) -> str:
    """A sentence, with a full stop if it had no ending."""
    return text if not text or is_finished(text) else f"{text.rstrip(', ')}."


def as_question(text: str, language: str) -> str:
    """With one question mark. The "!" of a feared question is the game's, not the story's."""
    text = re.sub(r"\?[?!]+$", "?", text)
    if text.endswith(" ?") and language != "fr":  # where a space before the mark is right
        text = f"{text[:-1].rstrip(' ')}?"
    return text if is_finished(text) else f"{text}?"


def columns(text: str) -> int:
    """How wide text is in a terminal's font, where a Chinese character takes two."""
    if text.isascii() or _ONE_COLUMN_EACH.fullmatch(text):
        return len(text)
    from wcwidth import wcswidth  # which is slow to load

    return max(int(wcswidth(text)), 0)
