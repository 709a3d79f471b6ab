"""Which moments each word is in, so that a search need not look through every page.

What is sought may be part of a word, so the list of words is searched first. That list grows far
more slowly than the story does.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from string import ascii_lowercase, digits

CAPITAL = "\2"  # goes before a second copy of each word that has one, to tell Will from "will"
# The rest of ASCII parts words. A zero parts moments.
_KEPT = f"\0{CAPITAL}'{ascii_lowercase}{digits}".encode()
_SPACED = bytes(c if c in _KEPT or c > 127 else ord(" ") for c in range(256))


class Concordance:
    """Of the first so many pages. Their moments are numbered straight through."""

    def __init__(self) -> None:
        self._moments: dict[bytes, array[int]] = defaultdict(partial(array, "I"))
        self._words = b""  # each with a space after it. Made again once a page has been added
        self._starts = [0]  # of each page, and of the next

    def __len__(self) -> int:
        return len(self._starts) - 1

    def add(self, keys: bytes) -> None:
        """The next page."""
        moments, rows = self._moments, keys.translate(_SPACED).split(b"\0")
        for number, row in enumerate(rows, self._starts[-1]):
            for word in {*row.split()}:
                moments[word].append(number)
        self._starts.append(self._starts[-1] + len(rows))
        self._words = b""

    def pages(self, sought: Iterable[bytes]) -> Sequence[int]:
        """In order, all that could hold any of these."""
        pages, with_it = set[int](), cache(self._with)  # somebody's names have words in common
        for key in sought:
            if not (words := key.translate(_SPACED).split()):
                return range(len(self))
            rarest = min(map(with_it, words), key=lambda found: sum(map(len, found)))
            if sum(map(len, rarest)) > 2 * len(self):  # it is on most of them
                return range(len(self))
            pages.update(bisect_right(self._starts, n) - 1 for each in rarest for n in each)
        return sorted(pages)

    def _with(self, part: bytes) -> list[Sequence[int]]:
        return [self._moments[word] for word in self._words_with(part)]

    def _words_with(self, part: bytes) -> Iterator[bytes]:
        words = self._words = self._words or b" ".join([*self._moments, b""])
        end = 0
        while (at := words.find(part, end)) >= 0:
            end = words.index(b" ", at)
            yield words[words.rfind(b" ", 0, at) + 1 : end]
