"""Telling entries that a stale editor buffer took away from those that were only edited."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

ALIKE = 0.75
NEAR_THE_END = 50  # paragraphs, among which an edited entry is looked for


def squeezed(text: str) -> str:
    """Text without the differences that saving it again can make."""
    text = unicodedata.normalize("NFC", text)
    return text.replace(" ", "").replace("\t", "").replace("\n", "")


def missing(written: Sequence[str], before: str, now: str, *, shorter: bool) -> int:
    """How many of the latest `written` entries were in the text `before`, but are not `now`.

    A stale buffer takes the latest entries, so the search ends at the first that is still there.
    Unless the journal is `shorter` by an entry or more, one with a near twin was edited on purpose.
    """
    edits = [] if shorter else _new_paragraphs(before, now)
    before, now = squeezed(before), squeezed(now)
    gone = Counter[str]()
    for entry in map(squeezed, reversed(written)):
        if before.count(entry) - gone[entry] <= now.count(entry) or _has_twin(entry, edits):
            break
        gone[entry] += 1
    return gone.total()


def are_back(lost: Sequence[str], before: str, now: str) -> bool:
    entries = squeezed("".join(lost))
    return squeezed(now).count(entries) > squeezed(before).count(entries)


def _new_paragraphs(before: str, now: str) -> list[str]:
    last = now.rsplit("\n\n", NEAR_THE_END)[-NEAR_THE_END:]
    return [squeezed(paragraph) for paragraph in last if paragraph not in before]


def _has_twin(entry: str, others: list[str]) -> bool:
    from difflib import SequenceMatcher

    def words(text: str) -> str:
        return text.removeprefix("```lonelog")[:500]

    pairs = (SequenceMatcher(None, words(entry), words(other), autojunk=False) for other in others)
    return any(pair.ratio() >= ALIKE for pair in pairs)
