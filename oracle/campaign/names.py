"""Forgiving names: any case, with or without accents, any unique word or prefix."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar
from unicodedata import normalize

from oracle.problems import Refusal
from oracle.text import did_you_mean, folded, listed, shortened, words

MOST_LISTED = 8
MOST_COMPARED = 60
_WORD = re.compile(r"[^\W_]{2,}")
_TOO_COMMON = {"the", "of", "an", "and"}

T = TypeVar("T")


def key(name: str) -> str:
    """What makes two names one. Only letter case, and how accents are stored, may drift."""
    return normalize("NFC", name).casefold()


@lru_cache(maxsize=32768)
def search_key(name: str) -> str:
    """A name's words in a row, each after a space, so that plain search finds where one begins."""
    return "".join(f" {word}" for word in words(name))


def name_words(text: str) -> set[str]:
    """The words by which a name could be found in a text. "Bram's" has "bram"."""
    return (
        set(_WORD.findall(folded.__wrapped__(text))) - _TOO_COMMON
    )  # too long to be worth caching


def has_words(typed: str, name: str) -> bool:
    wanted = words(typed)
    return bool(wanted) and set(wanted) <= set(words(name))


def has_prefixes(typed: str, name: str) -> bool:
    return bool(words(typed)) and all(f" {word}" in search_key(name) for word in words(typed))


def first_word(typed: str) -> str:
    """It is in the search key of every name that could fit, and rules most others out quickly."""
    return "".join(f" {word}" for word in words(typed)[:1])


NameTest = Callable[[str, str], bool]
WHOLE_WORDS: tuple[NameTest, ...] = (
    lambda typed, name: key(typed) == key(name),
    lambda typed, name: folded(typed) == folded(name),
    has_words,
)
PREFIXES = (*WHOLE_WORDS, has_prefixes)


def matches(
    typed: str, named: Sequence[tuple[str, T]], tests: Iterable[NameTest] = PREFIXES
) -> list[tuple[str, T]]:
    """The closest fits, with each thing once however many of its names fit."""
    clue = first_word(typed)
    named = [pair for pair in named if clue in search_key(pair[0])]
    for test in tests:
        fits = {id(thing): (name, thing) for name, thing in reversed(named) if test(typed, name)}
        if fits:
            return [*reversed(fits.values())]
    return []


def choose(typed: str, named: Iterable[tuple[str, T]], what: str, remedy: str = "") -> T:
    """The one thing that a player means, or a refusal that helps them say it."""
    known = list(named)
    fits = matches(typed, known)
    if len(fits) == 1:
        return fits[0][1]
    if fits:
        raise ambiguous(typed, [name for name, _ in fits])
    nearest = did_you_mean(typed, _worth_comparing(typed, [name for name, _ in known]))
    raise Refusal(f'There is no {what} "{shortened(typed)}".{nearest or " " + remedy}'.strip())


def choose_word(typed: str, options: Sequence[str], what: str, remedy: str = "") -> str:
    """One of a few fixed words. Unless there is another remedy, a refusal lists them."""
    named = [(option, option) for option in options]
    return choose(typed, named, what, remedy or f"Try {listed(options, 'or')}.")


def _worth_comparing(typed: str, names: list[str]) -> list[str]:
    """Of a great many, the latest and those that begin or end alike, because comparing is slow."""
    if len(names) <= MOST_COMPARED:
        return names
    start, end = first_word(typed)[:4], first_word(typed)[-3:]
    alike = [name for name in names if start in search_key(name) or end in search_key(name)]
    return alike[-MOST_COMPARED:] + names[-MOST_LISTED:]


def ambiguous(typed: str, names: Sequence[str]) -> Refusal:
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    choices = listed([*names[:MOST_LISTED], *more], "or")
    return Refusal(f'"{shortened(typed)}" could be {choices}. Type more of the name.')
