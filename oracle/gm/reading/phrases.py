"""Matching the phrases of a word table against a line. docs/reading.md has their syntax."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from oracle.gm.reading.words import BOUNDARIES, Word

ANY_GAP, NO_GAP, CLAUSE_END = "...", "+", "END"
LONGEST_NOUN_PHRASE = 4
WIDE_CLASSES = {"DET": 2, "THING": 3, "WHO": 3}  # and their weights

Label = tuple[str, ...]
Step = tuple[str, list[str]]  # the gap that may come before a word, and the choices for it


class Match(NamedTuple):
    label: Label
    places: tuple[int, ...]  # of the words that the phrase spells out
    end: int  # the place after its last word


class Phrasebook:
    """A phrase is parsed only when its first word is met: indexing thousands would be felt."""

    def __init__(self, rows: Iterable[tuple[Label, str]]) -> None:
        self._rows = list(rows)
        self._by_first: dict[str, list[tuple[list[Step], int, Label]]] = {}

    def at(self, words: Sequence[Word], start: int) -> Match | None:
        """The fullest phrase that begins at this word. Of equals, the closest, then the first."""
        return next(iter(self.each(words, start)), None)

    def each(self, words: Sequence[Word], start: int) -> list[Match]:
        """All the phrases that begin at this word, the best first."""
        ranked = []
        ahead = {CLAUSE_END}.union(*(word.tags for word in words[start + 1 :]))
        for first in words[start].tags if start < len(words) else ():
            if first not in self._by_first:
                self._by_first[first] = list(self._beginning(first))
            for steps, order, label in self._by_first[first]:
                if steps and ahead.isdisjoint(steps[-1][1]):
                    continue
                if (found := _follow(steps, words, start + 1)) is None:
                    continue
                found = [(first, start), *found]
                weight = sum(_weight(met) for met, _ in found)
                rank = (weight + len(steps) + 1 - len(found), -found[-1][1], -order)
                spelt = tuple(place for met, place in found if not met.isupper())
                ranked.append((rank, Match(label, spelt, found[-1][1] + 1)))
        return [match for _, match in sorted(ranked, reverse=True)]

    def everywhere(self, words: Sequence[Word]) -> list[tuple[int, Match]]:
        """Each match with its start, from left to right and without overlaps."""
        found, free = [], 0
        for start in range(len(words)):
            if start >= free and (match := self.at(words, start)):
                found.append((start, match))
                free = match.end
        return found

    def _beginning(self, first: str) -> Iterator[tuple[list[Step], int, Label]]:
        """What follows this word, in each phrase that begins with it."""
        for order, (label, phrases) in enumerate(self._rows):
            if first not in phrases:
                continue
            for phrase in [phrase for phrase in phrases.split(",") if first in phrase]:
                firsts, *rest = phrase.replace(NO_GAP, f" {NO_GAP} ").split()
                if first in firsts.split("/"):
                    yield _steps(rest), order, label


def _weight(met: str) -> int:
    """A word says more than its class, and a narrow class more than a wide one."""
    return WIDE_CLASSES.get(met, 4) if met.isupper() else 6


def _steps(parts: list[str]) -> list[Step]:
    gaps = (ANY_GAP, NO_GAP)
    pairs = zip(["", *parts], parts, strict=False)
    return [
        (gap if gap in gaps else "", part.split("/")) for gap, part in pairs if part not in gaps
    ]


def _follow(steps: list[Step], words: Sequence[Word], start: int) -> list[tuple[str, int]] | None:
    """Each word that the steps meet, with its place, or None if a step is not met."""
    if not steps:
        return []
    gap, choices = steps[0]
    if choices == [CLAUSE_END]:
        following = next((word for word in words[start:] if "ADVERB" not in word.tags), None)
        return [] if not following or following.has("JOINER", "ASIDE", "BREAK") else None
    skipped = False
    for place in range(start, len(words)):
        word = words[place]
        if not word.tags.isdisjoint(choices):
            if skipped and word.has("PREP") and not word.has("SEPARABLE"):
                break  # "knock him out" is "knock out", but "run the shop for her" is not "run for"
            if (later := _follow(steps[1:], words, place + 1)) is not None:
                return [(next(choice for choice in choices if choice in word.tags), place), *later]
        if gap == ANY_GAP or "ADVERB" in word.tags:
            continue
        if gap or place - start >= LONGEST_NOUN_PHRASE or not BOUNDARIES.isdisjoint(word.tags):
            break
        skipped = True
    return None
