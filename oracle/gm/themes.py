"""What the parts of a card are about, and how well one more would sit beside them."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from functools import lru_cache

from oracle.records import record
from oracle.tables import needs
from oracle.tables.library import Library
from oracle.tables.model import Row
from oracle.text import words

# What counts against a row. One that would contradict the card loses to any that would not.
CLASH, ECHO, SECOND_STRAY, FIRST_STRAY = 20, 10, 4, 1
# What counts for it: sharing a theme or a word with the lead, a theme with another part, or a term.
WITH_LEAD, WITH_PART, SAME_TERM = 4, 2, 3
ENOUGH = 3  # parts on one theme; more would make a caricature

_STEM = 5  # letters: enough to match Arcade with Arcades, and to pass over most small words
_CLAUSE_END = re.compile(r"[,;:.?!|]")
_REFERENCE = re.compile(r"<[^<>]*>")
_TELLING_TERMS = {*needs.TONES, *needs.LANDS, *needs.FAMILIES["body"], "grand"}


@record
class Gist:
    themes: frozenset[str]
    denied: frozenset[str]  # as "Won't Touch a Gun" denies the theme of guns
    stems: frozenset[str]  # of its telling words

    @property
    def mentioned(self) -> frozenset[str]:
        return self.themes | self.denied


class Themes:
    """The tables under `words/themes`."""

    def __init__(self, library: Library) -> None:
        def rows(table_id: str) -> list[tuple[str, ...]]:
            return [words(row.text) for row in library.rows_of(f"words/{table_id}")]

        subjects, tempers = rows("themes/subjects"), rows("themes/tempers")
        self.subjects = {row[0] for row in subjects if row}
        self._shown_by: dict[str, tuple[str, ...]] = {}
        for row in (*subjects, *tempers):
            for word in row[1:]:
                self._shown_by[word] = (*self._shown_by.get(word, ()), row[0])
        self._opposites = [set(row) for row in rows("themes/opposites")]
        self._denials = {word for row in rows("themes/denials") for word in row}
        self._endings = tuple(word for row in rows("themes/endings") for word in row)
        self._dull = {word for row in rows("dull") for word in row}
        self.gist = lru_cache(maxsize=4096)(self._gist)

    def _gist(self, text: str) -> Gist:
        themes, denied, stems = set[str](), set[str](), set[str]()
        for clause in _CLAUSE_END.split(_REFERENCE.sub(" ", text)):
            found = themes
            for word in words(clause):
                if word in self._denials:
                    found = denied
                if word in self._shown_by:
                    found.update(self._shown_by[word])
                elif word.endswith(self._endings):
                    found.update(self._shown_by_root(word))
                if len(word) > 3 and word not in self._dull:
                    stems.add(word[:_STEM])
        return Gist(frozenset(themes), frozenset(denied - themes), frozenset(stems))

    def _shown_by_root(self, word: str) -> Sequence[str]:
        for ending in filter(word.endswith, self._endings):
            bare = word.removesuffix(ending)
            # Bake and baker share a letter with the ending.
            if shown := self._shown_by.get(bare + ending[0]) or self._shown_by.get(bare):
                return shown
        return ()

    def opposed_to(self, themes: Set[str]) -> set[str]:
        return {other for pair in self._opposites if pair & themes for other in pair - themes}


class CardSoFar:
    """`said` begins with the lead, whose `terms` these are. A row must not repeat the `spent`."""

    def __init__(
        self, themes: Themes, said: Sequence[str], terms: Set[str], spent: Sequence[str]
    ) -> None:
        self._themes, self._terms = themes, _TELLING_TERMS.intersection(terms)
        lead, *others = gists = [themes.gist(text) for text in said]
        self._own = lead.themes | (themes.subjects & self._terms)
        self._times = Counter([*self._own, *(theme for gist in others for theme in gist.themes)])
        self._has_stray = bool(themes.subjects & (self._times.keys() - self._own))
        used = [themes.gist(text) for text in spent]
        self._stems = {stem for gist in (*others, *used) for stem in gist.stems}
        self._lead_stems = lead.stems
        # Two aspects of a sailor may both be about the sea, but not both about being stubborn.
        self._spent = {theme for gist in used for theme in gist.mentioned}
        self._spent -= self._own & themes.subjects
        denied = {theme for gist in gists for theme in gist.denied}
        self._ruled_out = denied | themes.opposed_to(self._times.keys())

    def misfit(self, row: Row) -> int:
        """The lower, the better this row would suit the card."""
        gist = self._themes.gist(row.text)
        clashes = gist.themes & self._ruled_out or gist.denied & self._times.keys()
        kinship = self._kinship(gist)
        return (
            CLASH * bool(clashes)
            + ECHO * bool(gist.stems & self._stems or gist.mentioned & self._spent)
            + self._straying(gist, needs.SUBPLOT in row.needs, kinship)
            - kinship
            - SAME_TERM * len(self._terms.intersection(needs.stated(row.needs)))
        )

    def _straying(self, gist: Gist, is_subplot: bool, kinship: int) -> int:
        """One subject beside the lead's is a surprise. A second is somebody else."""
        strays = len(self._themes.subjects & gist.mentioned - self._times.keys())
        if kinship == WITH_LEAD:  # it ties its other subjects to the card
            return FIRST_STRAY * strays
        strays += is_subplot
        if strays and not self._has_stray:
            return FIRST_STRAY + SECOND_STRAY * (strays - 1)
        return SECOND_STRAY * strays

    def _kinship(self, gist: Gist) -> int:
        shared = {theme for theme in gist.themes if 0 < self._times[theme] < ENOUGH}
        if shared & self._own or gist.stems & self._lead_stems:
            return WITH_LEAD
        return WITH_PART if shared else 0


@lru_cache(maxsize=4)
def themes_of(library: Library) -> Themes:
    return Themes(library)
