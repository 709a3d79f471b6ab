"""Comparing, listing and cleaning words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

# In Latin script, Chinese and Japanese, Arabic and Ethiopic. With "!", a yes is feared.
QUESTION_ENDINGS = ("?", "?!", "？", "？！", "？!", "؟", "؟!", "፧")

_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_WORD = re.compile(r"[^\W_]+")
# Letters that people type as plain ones, but that Unicode does not decompose.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


@lru_cache(maxsize=16384)
def folded(text: str) -> str:
    """Text as it is compared: no case, no accents, single spaces."""
    if not text.isascii():
        text = re.sub(r"[^\0-\x7f]+", lambda run: _unaccented(run[0]), text)
    return " ".join(text.lower().split())


@lru_cache(maxsize=4096)
def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_PLAIN)


@lru_cache(maxsize=16384)
def words(text: str) -> tuple[str, ...]:
    """Folded words. An apostrophe does not end one."""
    return tuple(_WORD.findall(folded(text).replace("'", "")))


def slug(text: str) -> str:
    return "-".join(words(text))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """What a mistyped name was probably meant to be, judged whole or by any one of its words."""
    from difflib import get_close_matches

    names = list(known)
    spellings = {word: name for name in names for word in words(name)}
    spellings |= {folded(name): name for name in names}
    close = get_close_matches(folded(typed)[:100], spellings, n=1, cutoff=0.65)
    return spellings[close[0]] if close else None


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to follow a refusal, or nothing."""
    name = nearest(typed, known)
    return f" Did you mean {name}?" if name else ""


def listed(items: Sequence[str], joiner: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def full_stop(text: str) -> str:
    return text if text.rstrip("\"'”’").endswith(tuple(".!?…")) else f"{text}."


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 3].rstrip() + "..."


def printable(text: str) -> str:
    """Text that cannot move the cursor, change colours or reorder a line."""
    return text if text.isprintable() else re.sub(_CONTROL, "\ufffd", text)


def unlinked(text: str) -> str:
    """With each of Obsidian's [[Folder/Page|links]] as the words that it shows."""

    def shown(link: re.Match[str]) -> str:
        target, _, alias = link[1].partition("|")
        page, _, section = target.partition("#")
        return alias or page.rpartition("/")[2].removesuffix(".md") or section

    return re.sub(r"\[\[([^\[\]]++)\]\]", shown, text) if "[[" in text else text
