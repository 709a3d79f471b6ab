"""One open journal: its file, and the state that its text adds up to, kept in step."""

import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path

from oracle.campaign.events import Event
from oracle.campaign.state import Campaign
from oracle.encoding import decode
from oracle.journal import undone, writing
from oracle.journal.file import JournalFile
from oracle.journal.finding import sync_copies
from oracle.journal.replay import Replay
from oracle.problems import NotSaved, Problem, Refusal
from oracle.text import counted

MOST_WARNINGS = 3


class Journal:
    """State never comes from a command, only from reading back the text that it wrote."""

    def __init__(self, path: Path, opening: str = "") -> None:
        """If there is no such file yet, it will be made with `opening` and its first entry."""
        self.path = path
        self.file = JournalFile(path)
        self._opening = opening
        self._written: list[bytes] = []  # in this sitting
        self._lost: list[bytes] = []
        if path.exists():
            self.file.load()
        self._replay = self._read()

    @property
    def campaign(self) -> Campaign:
        return self._replay.campaign

    @property
    def gone(self) -> bool:
        return self.file.known and not self.path.exists()

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but its opening."""
        return len(self._replay.starts) <= self._replay.fixed

    def text(self) -> str:
        return self.file.text() if self.file.data else self._opening

    def _read(self) -> Replay:
        return Replay(str(self.path), self.text())

    def reload(self) -> None:
        self.file.load()
        self._replay = self._read()

    def problems(self) -> list[Problem]:
        remedy = "Copy over anything that you want from it, then delete it."
        copies = [
            Problem(str(self.path), 0, f"a sync tool left a conflict copy, {copy.name}", remedy)
            for copy in sync_copies(self.path)
        ]
        return copies + self._replay.problems()

    def warnings(self) -> list[str]:
        """The first few problems, for a player who has not asked for them."""
        problems = self.problems()
        more = f'See all {len(problems)} problems with: oracle check "{self.path}"'
        return [*map(str, problems[:MOST_WARNINGS]), *[more] * (len(problems) > MOST_WARNINGS)]

    def refresh(self) -> list[str]:
        """Take in what others have done to the file, and say what the player should know."""
        if self.gone:
            return [f"{self.path} has gone. Put it back, or /redo writes it again from memory."]
        if not self.file.changed():
            return []
        before, known = self.file.text(), {(p.message, p.excerpt) for p in self._replay.problems()}
        encoding = self.file.encoding
        self.reload()
        news = [str(p) for p in self._replay.problems() if (p.message, p.excerpt) not in known]
        return self._notice_losses(before, encoding) + news[:MOST_WARNINGS]

    def _notice_losses(self, before: str, encoding: str) -> list[str]:
        """A stale editor buffer takes away the latest entries, so look from the end."""
        before, now, lost = _squeezed(before), _squeezed(self.file.text()), list[str]()
        side_file = self.file.beside("undone")
        # Another program's undo is no loss: it leaves the file at a place that it has recorded.
        if any(place == self._place() for place, _ in undone.kept(side_file)):
            return []
        while self._written:
            text = decode(self._written[-1], encoding)
            entry = _squeezed(text)
            if before.count(entry) - lost.count(text) <= now.count(entry):
                break
            lost.insert(0, text)
            self._written.pop()
        if not lost:
            return []
        self._lost += map(self.file.encoded, lost)
        entries = counted(len(lost), "entry", "entries")
        notice = (
            f"The journal was saved from elsewhere, and has lost {entries} that you played just "
            "now. /redo puts back what is missing."
        )
        try:
            undone.keep(side_file, self._place(), "".join(lost), self.file.encoded("".join(lost)))
        except Refusal as refusal:
            return [notice, str(refusal)]
        return [notice]

    def forget_sitting(self) -> None:
        self._written = []

    def create(self) -> None:
        self._append(b"")

    def add(self, events: Sequence[Event]) -> None:
        self._append(self.file.encoded(f"\n{writing.entry(events)}\n"))

    def _append(self, entry: bytes) -> None:
        self._check_writable()
        file, missing = self.file, self._replay.missing
        repair = file.unfinished_line() + file.encoded(f"{missing}\n" if missing else "")
        lead = repair if file.data else file.encoded(self._opening)
        file.append(lead + entry, create=not file.known)
        if lead:
            self._replay = self._read()
        else:
            self._replay.append(decode(entry, file.encoding))
        self._written += [entry] if entry else []

    def _check_writable(self) -> None:
        if self.gone:
            raise NotSaved(f"Nothing was saved, because {self.path} has gone. /redo restores it.")
        if self._replay.newer:
            raise NotSaved(f"A newer version of oracle wrote {self.path}. Upgrade to go on.")

    def undo(self) -> str:
        """Take the last entry out, once it is safe in the side file. Returns its text."""
        self._check_writable()
        replay, file = self._replay, self.file
        if self.is_blank:
            raise Refusal("There is nothing to undo.")
        length = replay.starts[-1] - (len(replay.starts) > 1)  # its blank line goes with it
        size = file.start_of_last(replay.length - length)
        entry = bytes(file.data[size:])
        text = decode(entry, file.encoding)
        undone.keep(file.beside("undone"), self._place(size, len(replay.starts) - 1), text, entry)
        if file.changed():
            raise Refusal("The journal changed at that very moment. Look at it, and try again.")
        file.cut(size)
        if self._written[-1:] == [entry]:
            self._written.pop()
        if not replay.cut(length):
            self._replay = self._read()
        return text

    def redo(self) -> str:
        """Put back the file, the entries lost from it, or the last one undone. Returns the text."""
        if self.gone:
            self.file.restore()
            return ""
        side_file, place = self.file.beside("undone"), self._place()
        entry = b"".join(self._lost) or next(
            (data for at, data in undone.kept(side_file) if at == place), b""
        )
        if not entry:
            older = f" Whatever was undone earlier is kept in {side_file}." * side_file.exists()
            raise Refusal(f"There is nothing to redo here.{older}")
        self._append(entry)
        self._lost = []
        return decode(entry, self.file.encoding)

    def _place(self, size: int | None = None, entries: int | None = None) -> str:
        """A name for a point in the journal, which survives edits further up."""
        size = len(self.file.data) if size is None else size
        ending = zlib.crc32(self.file.data[max(size - 256, 0) : size])
        return f"{len(self._replay.starts) if entries is None else entries}:{ending:08x}"


def _squeezed(text: str) -> str:
    """Text without the differences that saving it again can make."""
    return unicodedata.normalize("NFC", text).replace(" ", "").replace("\t", "").replace("\n", "")
