"""Forgiving names: any case, with or without accents, any unique word or prefix."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from oracle.problems import Refusal
from oracle.text import did_you_mean, folded, listed, shortened, words

MOST_LISTED = 8

T = TypeVar("T")


def key(name: str) -> str:
    """What makes two names the same one. Only letter case may drift."""
    return name.casefold()


def has_words(typed: str, name: str) -> bool:
    wanted = words(typed)
    return bool(wanted) and set(wanted) <= set(words(name))


def has_prefixes(typed: str, name: str) -> bool:
    wanted, known = words(typed), words(name)
    return bool(wanted) and all(any(word.startswith(w) for word in known) for w in wanted)


Test = Callable[[str, str], bool]
WHOLE_WORDS: tuple[Test, ...] = (
    lambda typed, name: key(typed) == key(name),
    lambda typed, name: folded(typed) == folded(name),
    has_words,
)
PREFIXES = (*WHOLE_WORDS, has_prefixes)


def matches(
    typed: str, named: Sequence[tuple[str, T]], tests: Iterable[Test] = PREFIXES
) -> list[tuple[str, T]]:
    """The closest fits, with each thing once however many of its names fit."""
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
    nearest = did_you_mean(typed, (name for name, _ in known))
    raise Refusal(f'There is no {what} "{shortened(typed)}".{nearest or " " + remedy}'.strip())


def ambiguous(typed: str, names: Sequence[str]) -> Refusal:
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    choices = listed([*names[:MOST_LISTED], *more], "or")
    return Refusal(f'"{shortened(typed)}" could be {choices}. Type more of the name.')
