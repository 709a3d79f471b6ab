"""Reading a journal's text into state and problems, and going on as entries come and go."""

import pickle
from collections.abc import Iterable

from oracle.campaign.events import Event, Flaw, Heading, Hidden, Note
from oracle.campaign.fold import fold
from oracle.campaign.state import Campaign
from oracle.journal import headings
from oracle.journal.blocks import blocks
from oracle.journal.reading import Reader
from oracle.problems import Problem

TAIL = 1_000  # lines that can be undone without reading the whole journal again
MOST_PROBLEMS = 10_000


class Replay:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.campaign = Campaign()
        self.starts: list[int] = []  # the index of each entry's first line
        self.fixed = 0  # how many entries are the journal's opening, which undo leaves alone
        self.missing = ""  # what would close a fence or comment left open at the end
        self._flaws: list[tuple[int, Flaw, str]] = []
        self._checkpoint: tuple[int, bytes] | None = None

        lines = text.split("\n")
        if not lines[-1]:
            lines.pop()
        self.length = len(lines)
        fields, top = headings.front_matter(lines)
        self.newer = headings.is_newer(fields)
        for event in headings.front_events(fields):
            if flaw := fold(self.campaign, event):
                self._flaws.append((0, flaw, ""))
        self._tail: list[str] = []  # the lines since the checkpoint
        self._read(lines, top, 0, Reader())

    def append(self, text: str) -> None:
        """Read whole lines that were added to the end of the file."""
        lines = text.removesuffix("\n").split("\n")
        self._tail += lines
        self._read(lines, 0, self.length, Reader(titled=True))
        self.length += len(lines)

    def cut(self, length: int) -> bool:
        """Go back to the first `length` lines, if they reach as far as the checkpoint."""
        if not self._checkpoint or length < self._checkpoint[0]:
            return False
        self.length, saved = self._checkpoint
        self.campaign = pickle.loads(saved)  # made below, and never stored
        del self.starts[self.campaign.entries :]
        self._flaws = [flaw for flaw in self._flaws if flaw[0] < self.length]
        kept, self._tail, self.missing = self._tail[: length - self.length], [], ""
        if kept:
            self.append("\n".join(kept) + "\n")
        return True

    def _read(self, lines: list[str], top: int, offset: int, reader: Reader) -> None:
        campaign, starts, late = self.campaign, self.starts, len(lines) - TAIL
        for block in blocks(lines, top):
            if block.opens_entry:
                if not self._checkpoint and block.start > late > 0 and not offset:
                    self._checkpoint = block.start - 1, pickle.dumps(campaign)
                    self._tail = lines[block.start - 1 :]
                starts.append(offset + block.start)
                campaign.entries += 1
            located: Iterable[tuple[int, Event]] = reader.events(block)
            if self.fixed >= len(starts) - 1:
                located = list(located)
                opening = all(_is_opening(event) for _, event in located) and not campaign.sessions
                if block.opens_entry:
                    self.fixed += opening and bool(located)
            for index, event in located:
                if (flaw := fold(campaign, event)) and len(self._flaws) < MOST_PROBLEMS:
                    excerpt = "" if isinstance(event, Hidden) else lines[index]
                    self._flaws.append((offset + index, flaw, excerpt))
            self.missing = block.missing

    def problems(self) -> list[Problem]:
        veiled = self.campaign.veiled
        return [
            Problem(self.path, index + 1, veiled(f.message), f.remedy, veiled(excerpt), f.error)
            for index, f, excerpt in self._flaws
        ]


def _is_opening(event: Event) -> bool:
    match event:
        case Heading("title" | "session") | Note("game" | "genre" | "date"):
            return True
    return False
