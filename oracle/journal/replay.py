"""Reading a journal's text into state and problems, and going on as entries come and go."""

import pickle
from collections.abc import Iterable

from oracle.campaign.events import Event, Flaw, Heading, Hidden, Note
from oracle.campaign.fold import fold
from oracle.campaign.state import Campaign
from oracle.journal import headings
from oracle.journal.blocks import Block, blocks
from oracle.journal.escapes import unescaped
from oracle.journal.reading import Located, Reader, outline
from oracle.problems import Problem

TAIL = 1_000  # lines that can be undone without reading the whole journal again
MOST_PROBLEMS = 10_000


class Replay:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.campaign = Campaign()
        self.length = _lines_in(text)
        self.starts: list[int] = []  # the index of each entry's first line
        self.fixed = 0  # how many entries are the journal's opening, which undo leaves alone
        self.missing = ""  # what would close a fence or comment left open at the end
        self._reader = Reader()
        self._flaws: list[tuple[int, Flaw, str]] = []
        self._checkpoint = b""  # the state a little before the end. It never leaves memory
        self._tail: list[Block] = []  # what has been read since

        fields, rest = outline(text)
        self.newer = headings.is_newer(fields)
        for event in headings.front_events(fields):
            if flaw := fold(self.campaign, event):
                self._flaws.append((0, flaw, ""))
        self._read(rest, checkpoint_at=self.length - TAIL)

    def append(self, text: str) -> None:
        """Read whole entries that were added to the end of the file."""
        self._read(blocks(text, line=self.length))
        self.length += _lines_in(text)

    def cut(self, length: int) -> bool:
        """Go back to the first `length` lines, if they reach as far as the checkpoint."""
        if not self._tail or length <= self._tail[0].start:
            return False
        self.campaign, self._reader = pickle.loads(self._checkpoint)
        del self.starts[self.campaign.entries :]
        self._flaws = [flaw for flaw in self._flaws if flaw[0] < self._tail[0].start]
        kept = [block for block in self._tail if block.start < length]
        self._tail, self.length = [], length
        self._read(kept)
        return True

    def _read(self, new: Iterable[Block], checkpoint_at: int = 0) -> None:
        campaign, starts, events = self.campaign, self.starts, self._reader.events
        for block in new:
            if block.opens_entry and block.start > checkpoint_at > 0:
                self._checkpoint, checkpoint_at = pickle.dumps((campaign, self._reader)), 0
            if self._checkpoint:
                self._tail.append(block)
            located = events(block)
            if block.opens_entry:
                if self.fixed == len(starts) and not campaign.sessions and _is_opening(located):
                    self.fixed += 1
                starts.append(block.start)
                campaign.entries += 1
            lines = None
            for index, event in located:
                if (flaw := fold(campaign, event)) and len(self._flaws) < MOST_PROBLEMS:
                    lines = lines or block.text.split("\n")
                    excerpt = "" if isinstance(event, Hidden) else lines[index - block.start]
                    self._flaws.append((index, flaw, excerpt))
            self.missing = block.missing

    def problems(self) -> list[Problem]:
        veiled = self.campaign.veiled
        return [
            Problem(self.path, index + 1, veiled(f.message), f.remedy, self.excerpt(line), f.error)
            for index, f, line in self._flaws
        ]

    def excerpt(self, line: str) -> str:
        """A line to show with a problem. A hidden clock's name may be in it, escaped."""
        plain = unescaped(line)
        veiled = self.campaign.veiled(plain)
        return line if veiled == plain else veiled


def _lines_in(text: str) -> int:
    unfinished = text and not text.endswith("\n")
    return text.count("\n") + (1 if unfinished else 0)


def _is_opening(located: list[Located]) -> bool:
    return bool(located) and all(_opens(event) for _, event in located)


def _opens(event: Event) -> bool:
    match event:
        case Heading("title" | "session") | Note("game" | "genre" | "date"):
            return True
    return False
