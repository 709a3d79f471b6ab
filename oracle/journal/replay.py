"""Reading a journal's text into state and problems, and going on as entries come and go."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from oracle.campaign import events as e
from oracle.campaign.fold import fold
from oracle.campaign.secrets import redacted
from oracle.campaign.state import Campaign
from oracle.journal import headings
from oracle.journal.blocks import Block, blocks
from oracle.journal.entries import Entry, entries
from oracle.journal.escapes import unescaped
from oracle.journal.reading import Reader, outline
from oracle.problems import Problem

if TYPE_CHECKING:
    from oracle.journal.checkpoint import Checkpoint, Progress

TAIL = 1_000  # lines that can be undone without reading the whole journal again
WORTH_SAVING = 200  # lines past the last checkpoint, or a hundredth of a longer journal
MOST_PROBLEMS = 10_000


class Replay:
    def __init__(self, path: str, text: str, checkpoint: "Checkpoint | None" = None) -> None:
        self.path = path
        self.campaign = Campaign()
        self.length = _lines_in(text)
        self.starts: list[int] = []  # the index of each entry's first line
        self.fixed = 0  # how many entries are the journal's opening, which undo leaves alone
        self.missing = ""  # what would close a fence or comment left open at the end
        self.intact = 0  # entries that no cut has reached since the chronicle last looked
        self._reader = Reader()
        self._problems: list[Problem] = []
        self._mark: int | None = None  # in the campaign, a little before the end
        self._tail: list[tuple[Entry, Reader]] = []  # each since, and the reader as it left it
        fields, rest = outline(text)
        self.newer = headings.is_newer(fields)
        if checkpoint and (found := checkpoint.load(text)):
            at, progress = found
            self._resume(progress)
            rest, known = blocks(text, at, progress.line), progress.line
        else:
            self._begin(fields)
            known = 0
        unread = entries(rest, self._reader)
        if self.length > TAIL and (last := self._fold(unread, until=self.length - TAIL)):
            if checkpoint and last.start - known > max(WORTH_SAVING, known // 100):
                self._save(checkpoint, text, last)
            self._mark = self.campaign.mark()
        self._fold(unread)

    def _begin(self, front_matter: dict[str, str]) -> None:
        for event in headings.front_events(front_matter):
            if flaw := fold(self.campaign, event):
                self._report(0, flaw, "")

    def _resume(self, progress: "Progress") -> None:
        self.campaign, self.starts, self.fixed = progress.campaign, progress.starts, progress.fixed
        self._problems = [replace(each, path=self.path) for each in progress.problems]
        self._reader = progress.reader

    def _save(self, checkpoint: "Checkpoint", text: str, last: Block) -> None:
        """Only after a blank line, where nothing that follows could change what is above."""
        from oracle.journal.checkpoint import Progress

        line, at = last.start + last.text.count("\n") + 2, len(text)
        for _ in range(self.length - line + text.endswith("\n")):
            at = text.rfind("\n", 0, at)
        is_clear = at > headings.LONGEST_FRONT_MATTER and text[at - 1 : at + 1] == "\n\n"
        if is_clear and self._reader.is_settled:
            state = self.campaign, self.starts, self.fixed, self._problems, self._reader
            checkpoint.save(text, at + 1, Progress(line, *state))

    def append(self, text: str) -> None:
        """Read whole entries that were added to the end of the file."""
        self._fold(entries(blocks(text, line=self.length), self._reader))
        self.length += _lines_in(text)

    def gap_above(self, line: int) -> int | None:
        """The line before the entry that has this one, if it is recent and nothing is left open."""
        starts = (entry.start for entry, _ in reversed(self._tail) if entry.start <= line)
        return next((start - 1 for start in starts), None) if self._reader.is_settled else None

    def cut(self, length: int) -> bool:
        """Go back to the first `length` lines, if they reach as far as the mark."""
        kept = [(entry, reader) for entry, reader in self._tail if entry.start < length]
        if self._mark is None or not kept:
            return False
        (first, _), (last, reader) = kept[0], kept[-1]
        if last.blocks[-1].unclosed:  # which reads differently as the end of the file
            return False
        self.campaign.rewind(self._mark)
        self._mark = self.campaign.mark()
        del self.starts[self.campaign.timeline.entries :]
        self._problems = [each for each in self._problems if each.line <= first.start]
        self._fold(entry for entry, _ in kept)
        self._tail, self._reader, self.length = kept, reader.copy(), length
        self.intact = min(self.intact, len(self.starts))
        return True

    def _fold(self, new: Iterable[Entry], until: int = sys.maxsize) -> Block | None:
        """Stop after the first entry that starts past line `until`. Gives the last block read."""
        campaign, starts, timeline = self.campaign, self.starts, self.campaign.timeline
        last: Block | None = None
        for entry in new:
            start, last = entry.blocks[0].start, entry.blocks[-1]
            if self._mark is not None:
                self._tail.append((entry, self._reader.copy()))
            if self.fixed == len(starts) and not timeline.sessions and _is_opening(entry):
                self.fixed += 1
            starts.append(start)
            timeline.entries += 1
            for index, event in entry.events:
                if (flaw := fold(campaign, event)) and len(self._problems) < MOST_PROBLEMS:
                    self._report(index, flaw, "" if type(event) is e.Hidden else entry.line(index))
            if start > until:
                break
        if last:
            self.missing = last.missing
        return last

    def _report(self, index: int, flaw: e.Flaw, excerpt: str) -> None:
        problem = Problem(self.path, index + 1, flaw.message, flaw.remedy, excerpt, flaw.error)
        self._problems.append(problem)

    def problems(self) -> list[Problem]:
        return [
            replace(p, message=redacted(self.campaign, p.message), excerpt=self.excerpt(p.excerpt))
            for p in self._problems
        ]

    def excerpt(self, line: str) -> str:
        """A line to show with a problem. A hidden clock's name may be in it, escaped."""
        plain = unescaped(line)
        shown = redacted(self.campaign, plain)
        return line if shown == plain else shown


def _lines_in(text: str) -> int:
    unfinished = text and not text.endswith("\n")
    return text.count("\n") + (1 if unfinished else 0)


def _is_opening(entry: Entry) -> bool:
    return bool(entry.events) and all(_opens(event) for _, event in entry.events)


def _opens(event: e.Event) -> bool:
    match event:
        case e.Heading("title" | "session") | e.GameNamed() | e.Dated():
            return True
    return isinstance(event, e.Stated) and event.part is e.PremisePart.GENRE
