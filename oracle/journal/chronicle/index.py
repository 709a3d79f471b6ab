"""Every moment of a journal, in pages that can be searched without being opened.

A page is made when it is first needed, and kept until its entries change. It holds its moments, and
their words folded for plain search. Both are compressed: as objects they would double the memory.
A search opens the latest pages, and of the rest only those that the concordance points to.
"""

import marshal
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from oracle.campaign.names import key
from oracle.journal.blocks import blocks
from oracle.journal.chronicle.concordance import CAPITAL, Concordance
from oracle.journal.chronicle.moments import HEADINGS, STORY, Moment, Part, moments_of
from oracle.journal.entries import entries
from oracle.journal.reading import Reader, outline
from oracle.text import folded

if TYPE_CHECKING:
    from oracle.journal.document import Document

PAGE = 128  # entries
RECENT = 8  # pages at the end that are read one by one, so that a launch never reads them all
ABOUT = "\1"  # goes before each name that a moment is about, among its words
_MAY_BE_A_NAME = re.compile(r"[^\W\d_a-z][^\W\d_]+")
_TOLD = {*HEADINGS, *STORY}

Row = tuple[int, str, tuple[str, ...], str, str, int]  # a moment, as marshal can keep it


class Place(NamedTuple):
    page: int
    row: int


class Page:
    __slots__ = ("_keys", "_rows", "headings", "parts")

    def __init__(self, moments: Sequence[Moment]) -> None:
        self._keys = b""  # until it is searched, which the opening recap never does
        self.parts = bytes(each.part for each in moments)
        self.headings = "".join(_numbered(m.part, m.label) for m in moments if m.part in HEADINGS)
        self._rows = zlib.compress(marshal.dumps([(int(m[0]), *m[1:]) for m in moments]))

    def keys(self) -> bytes:
        if self._keys:
            return zlib.decompress(self._keys)
        keys = _key("\0".join(map(_searchable, self.rows())))
        self._keys = zlib.compress(keys)
        return keys

    def rows(self) -> list[Row]:
        rows: list[Row] = marshal.loads(zlib.decompress(self._rows))
        return rows


def _numbered(part: Part, label: str) -> str:
    return f"{part:c}{key(label)}\0"


def _sought(texts: Iterable[str]) -> set[bytes]:
    return {each for each in map(_key, texts) if each and 0 not in each}


def _rows_with(keys: bytes, sought: Iterable[bytes]) -> Iterator[int]:
    for each in sought:
        row, start = 0, 0
        while (at := keys.find(each, start)) >= 0:
            row += keys.count(0, start, at)
            yield row
            start = at + len(each)


def _searchable(row: Row) -> str:
    part, words, names, answer, _, _ = row
    if part == Part.ASIDE:
        return ""
    about = "".join(ABOUT + name for name in names)
    text = f"{words} {answer}{about}".replace("\0", " ")
    return f" {CAPITAL}".join([text, *filter(str.istitle, _MAY_BE_A_NAME.findall(text))])


def _key(text: str) -> bytes:
    return folded.__wrapped__(text).encode(errors="replace")  # too long to be worth caching


class Chronicle:
    """Get it afresh from the journal for each command: it is in step only as of then."""

    def __init__(self, document: "Document") -> None:
        self._document = document
        self._replay = document.replay
        self._pages: dict[int, Page] = {}
        self._opened: dict[int, list[Row]] = {}
        self._concordance = Concordance()
        self._seal = 0, 0  # the length and the checksum of the bytes that it was made from

    def bring_up_to_date(self) -> None:
        replay = self._document.replay
        intact = replay.intact // PAGE if replay is self._replay else self._untouched()
        self._pages = {number: page for number, page in self._pages.items() if number < intact}
        if intact < len(self._concordance):
            self._concordance = Concordance()
        self._replay, self._opened, replay.intact = replay, {}, len(replay.starts)

    def _untouched(self) -> int:
        """The pages that outlast a new reading of the file. A revision is seldom far back."""
        pages, (length, checksum) = len(self._concordance), self._seal
        now, before = (r.starts[: pages * PAGE + 1] for r in (self._document.replay, self._replay))
        return pages if now == before and self._checksum(length) == checksum else 0

    def _checksum(self, length: int) -> int:
        with memoryview(self._document.file.data) as data:
            return zlib.crc32(data[:length])

    def __getitem__(self, place: Place) -> Moment:
        if place.page not in self._opened:
            if len(self._opened) > RECENT:
                self._opened.clear()
            self._opened[place.page] = self._page(place.page).rows()
        row = self._opened[place.page][place.row]
        return Moment(Part(row[0]), *row[1:])

    def after(self, place: Place | None = None) -> Iterator[Place]:
        """What follows a place, or else everything."""
        first, row = place or (0, -1)
        for number in range(first, self._length):
            rows = range(row + 1 if number == first else 0, len(self._page(number).parts))
            yield from (Place(number, each) for each in rows)

    def latest_first(self) -> Iterator[Moment]:
        for number in reversed(range(self._length)):
            rows = reversed(range(len(self._page(number).parts)))
            yield from (self[Place(number, row)] for row in rows)

    def of_entry(self, entry: int) -> Place | None:
        """Its first moment, or else the next after it."""
        places = self.after(Place(max(entry - 1, 0) // PAGE, -1))
        return next((place for place in places if self[place].entry >= entry), None)

    def holding(self, words: str, *, latest_first: bool = False) -> Iterator[Place]:
        """The moments with these words, in any case and with or without accents."""
        sought = _sought([words])
        return self._search(sought, lambda _, keys: _rows_with(keys, sought), latest_first)

    def naming(
        self, clues: Sequence[str], names: Sequence[str], *, latest_first: bool = False
    ) -> Iterator[Place]:
        """The story's moments that hold a clue, and any whose notation gives one of the names.

        A clue that is one word with a capital is only found with its capital.
        """
        sought = _sought(CAPITAL * clue.istitle() + clue for clue in clues)
        given = _sought(ABOUT + name for name in names)

        def rows(page: Page, keys: bytes) -> list[int]:
            told = (row for row in _rows_with(keys, sought) if page.parts[row] in _TOLD)
            return [*told, *_rows_with(keys, given)]

        return self._search(sought | given, rows, latest_first)

    def _search(
        self, sought: set[bytes], rows: Callable[[Page, bytes], Iterable[int]], latest_first: bool
    ) -> Iterator[Place]:
        for number in self._pages_for(sought, latest_first):
            page = self._page(number)
            found = sorted({*rows(page, page.keys())}, reverse=latest_first)
            yield from (Place(number, row) for row in found)

    def _pages_for(self, sought: set[bytes], latest_first: bool) -> Iterator[int]:
        """A search that the latest pages satisfy never waits for the concordance to be made."""
        recent = range(max(self._length - RECENT, 0), self._length)
        if latest_first:
            yield from reversed(recent)
        older = [number for number in self._settled().pages(sought) if number < recent.start]
        yield from reversed(older) if latest_first else (*older, *recent)

    def _settled(self) -> Concordance:
        if numbers := range(len(self._concordance), self._length - RECENT):
            for number in numbers:
                self._concordance.add(self._page(number).keys())
            lines_after = self._replay.length - self._replay.starts[numbers.stop * PAGE]
            length = self._document.file.start_of_last(lines_after)
            self._seal = length, self._checksum(length)
        return self._concordance

    def numbered(self, part: Part, label: str) -> Place | None:
        """A scene or a session. Of two with one number, the later."""
        wanted = _numbered(part, label)
        for number in reversed(range(self._length)):
            if wanted in (page := self._page(number)).headings:
                places = self.headings(part, Place(number, len(page.parts)))
                return next((at for at in places if key(self[at].label) == key(label)), None)
        return None

    def headings(self, part: Part, before: Place | None = None) -> Iterator[Place]:
        """Scenes or sessions, latest first, from a place or from the end."""
        last, row = before or (self._length - 1, None)
        for number in range(last, -1, -1):
            marks = self._page(number).parts
            end = row + 1 if number == last and row is not None else len(marks)
            while (end := marks.rfind(part, 0, end)) >= 0:
                yield Place(number, end)

    def heading_over(self, place: Place) -> Moment | None:
        """Its scene, or its session if the player begins no scenes."""
        found = next(self.headings(Part.SCENE, place), None)
        found = found or next(self.headings(Part.SESSION, place), None)
        return self[found] if found else None

    @property
    def _length(self) -> int:
        return -(-len(self._replay.starts) // PAGE)

    def _page(self, number: int) -> Page:
        if number in self._pages:
            return self._pages[number]
        document, starts = self._document, self._replay.starts[::PAGE]
        if number >= self._length - RECENT:
            text = document.text_from(starts[number]) if number else document.text()
            self._pages[number] = _read(number, text)
        else:
            for each, text in enumerate(document.file.divided_at({*starts[1:]})):
                self._pages[each] = self._pages.get(each) or _read(each, text)
        return self._pages[number]


def _read(number: int, text: str) -> Page:
    """The page with which a text begins."""
    rest = blocks(text) if number else outline(text)[1]
    numbered = enumerate(islice(entries(rest, Reader()), PAGE), number * PAGE + 1)
    return Page(moments_of((n, [event for _, event in each.events]) for n, each in numbered))
