"""A journal's file, the state that its text adds up to, and its recovery copy, kept in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.encoding import decode
from oracle.journal.blocks import stands_alone
from oracle.journal.file import JournalFile
from oracle.journal.recovery import Recovery
from oracle.journal.replay import TAIL, Replay
from oracle.journal.undo_log import UndoLog
from oracle.problems import NotSaved, Refusal

if TYPE_CHECKING:
    from oracle.journal.checkpoint import Checkpoint
    from oracle.journal.chronicle.index import Chronicle

LONG = 80_000  # bytes. A shorter journal is read sooner than a checkpoint is


class Document:
    def __init__(self, path: Path, opening: Callable[[], str]) -> None:
        self.file = JournalFile(path)
        if self.file.exists:
            self.file.load()
        self.opening = opening
        self._checkpoint = _checkpoint_of(self.file)
        self.replay = self._read()
        self.log = UndoLog(self.file)
        self.recovery = Recovery(self.file, self.log)
        self.added = 0  # entries in this sitting, less those undone
        self._chronicle: Chronicle | None = None

    @property
    def gone(self) -> bool:
        return self.file.known and not self.file.exists

    @property
    def is_blank(self) -> bool:
        return len(self.replay.starts) <= self.replay.fixed

    def text(self) -> str:
        return self.opening() if self.file.empty else self.file.text()

    def chronicle(self) -> "Chronicle":
        from oracle.journal.chronicle.index import Chronicle  # late: most commands never look back

        self._chronicle = self._chronicle or Chronicle(self)
        self._chronicle.bring_up_to_date()
        return self._chronicle

    def bytes_from(self, line: int) -> bytes:
        return bytes(self.file.data[self.file.start_of_last(self.replay.length - line) :])

    def text_from(self, line: int) -> str:
        return decode(self.bytes_from(line), self.file.encoding)

    def _replay_of(self, text: str) -> Replay:
        return Replay(str(self.file.path), text, self._checkpoint)

    def _read(self) -> Replay:
        return self._replay_of(self.text())

    def load(self, *, afresh: bool = False) -> None:
        """Read the file again. If it has only grown, only the new entries are replayed."""
        file = self.file
        before, encoding = file.data, file.encoding
        # A short journal is read afresh, because more text could complete its front matter.
        afresh = afresh or self.replay.length <= TAIL or bool(self.repair())
        try:
            file.load()
        except Refusal as refusal:
            raise NotSaved(str(refusal)) from None
        if afresh or file.encoding != encoding or not file.data.startswith(before):
            self.replay = self._read()
        else:
            self._replay_added(decode(file.data[len(before) :], encoding))

    def _replay_added(self, text: str) -> None:
        if _are_entries(text):
            self.replay.append(text)
        elif text:
            self.replay = self._read()

    def repair(self) -> bytes:
        """What it takes to finish the last line, and a fence or comment that was left open."""
        missing = self.replay.missing
        return self.file.unfinished_line() + self.file.encoded(f"{missing}\n" if missing else "")

    def check_writable(self) -> None:
        path = self.file.path
        if self.gone:
            raise NotSaved(f"Nothing was saved, because {path} has gone. /redo restores it.")
        if self.replay.newer:
            raise NotSaved(f"A newer version of oracle wrote {path}. Upgrade to go on.")

    def append(self, lead: bytes, entry: bytes) -> None:
        self.check_writable()
        afresh = lead or self.file.empty
        self.file.append(lead + entry)
        self.recovery.appended(lead + entry)
        if afresh:
            self.replay = self._read()
        else:
            self._replay_added(decode(entry, self.file.encoding))
        self.added += bool(entry)

    def cut(self, length: int) -> None:
        """Keep only the first `length` lines."""
        entry = self.bytes_from(length)
        size = len(self.file.data) - len(entry)
        self.recovery.will_cut(size)
        try:
            self.file.cut(size)
        except Refusal:
            self.recovery.appended(entry)
            raise
        if not (stands_alone(decode(entry, self.file.encoding)) and self.replay.cut(length)):
            self.replay = self._read()
        self.added = max(self.added - 1, 0)

    @contextmanager
    def becoming(self, data: bytearray, line: int) -> Iterator[None]:
        """Replay these bytes, which differ from this line on, for a block that will write them."""
        try:
            if not self._replay_ending(data, line):
                self.replay = self._replay_of(decode(data, self.file.encoding))
            yield
        except BaseException:
            self.replay = self._read()
            raise
        if self.file.empty:
            self.replay = self._read()

    def _replay_ending(self, data: bytearray, line: int) -> bool:
        """Go back to the entry that has the line, and on from there, if that would be exact."""
        file, replay = self.file, self.replay
        if (kept := replay.gap_above(line)) is None:
            return False
        at = file.start_of_last(replay.length - kept)
        old, new = (decode(each[at:], file.encoding) for each in (file.data, data))
        if not (all(map(_are_entries, filter(None, (old, new)))) and replay.cut(kept)):
            return False
        replay.append(new)
        return True


def _are_entries(text: str) -> bool:
    """Whole ones, which can come or go at the end and leave the rest as it was."""
    return text.startswith("\n") and stands_alone(text)


def _checkpoint_of(file: JournalFile) -> "Checkpoint | None":
    if len(file.data) < LONG:
        return None
    from oracle.journal.checkpoint import Checkpoint

    return Checkpoint(file.real_path())
