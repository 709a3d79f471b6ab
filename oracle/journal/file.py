"""A journal's bytes on disk. They are appended to, cut back by an undo, or replaced whole."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from oracle import folders
from oracle.encoding import decode, encoding_of, length_of_mark
from oracle.journal import disk, locking
from oracle.journal.finding import LARGEST, read_bytes
from oracle.journal.splices import CONTEXT, Splice, lines_of, way_back
from oracle.problems import NotSaved

COMPARED = 65_536  # bytes at the end, where an edit could hide within one tick of the file's clock


class Overtaken(NotSaved):
    """The file changed after it was last read, so the line must be played afresh."""


class JournalFile:
    """It is opened by path for each write, because editors save by renaming a new file over it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = bytearray()
        self.encoding, self.newline = "utf-8", "\n"
        self.known = False  # whether it has ever been on disk
        self._stamp: tuple[int, ...] | None = None
        self._holds_lock = False

    @property
    def exists(self) -> bool:
        return self._stat() is not None

    @property
    def empty(self) -> bool:
        return len(self.data) == length_of_mark(self.data)

    @property
    def saved_as(self) -> str:
        return self.encoding + self.newline

    def real_path(self) -> Path:
        return Path(os.path.realpath(self.path))

    def beside(self, suffix: str) -> Path:
        real = self.real_path()
        return real.with_name(f".{real.name}.{suffix}")

    def load(self) -> None:
        stamp = self._stat()
        self.data, self._stamp, self.known = bytearray(read_bytes(self.path)), stamp, True
        self.encoding = encoding_of(self.data)
        head = self.data[:COMPARED].decode(self.encoding, "replace")
        if "\n" in head:
            self.newline = "\r\n" if head.count("\r\n") * 2 > head.count("\n") else "\n"
        else:
            self.newline = "\r" if "\r" in head.rstrip() else "\n"

    def text(self) -> str:
        return decode(self.data, self.encoding)

    def _stat(self) -> tuple[int, ...] | None:
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino

    def changed(self) -> bool:
        if self._stat() != self._stamp:
            return True
        try:
            with self.path.open("rb") as file:
                file.seek(max(len(self.data) - COMPARED, 0))
                return file.read() != self.data[-COMPARED:]
        except OSError:
            return self._stamp is not None

    @contextmanager
    def locked(self, *, creating: bool = False) -> Iterator[None]:
        """Take turns with other programs. Until there is a file, there is nothing to guard."""
        if self._holds_lock or not (creating or self.exists):
            yield
            return
        with ExitStack() as held:
            try:
                held.enter_context(locking.turn(self.beside("lock")))
            except TimeoutError:
                raise NotSaved(
                    f"Another program is holding {self.path}. Close it, and try again."
                ) from None
            self._holds_lock = True
            try:
                yield
            finally:
                self._holds_lock = False

    def encoded(self, text: str) -> bytes:
        """Text in the file's own line ends and encoding. What that lacks becomes an entity."""
        return text.replace("\n", self.newline).encode(self.encoding, "xmlcharrefreplace")

    def unfinished_line(self) -> bytes:
        """What it takes to end the last line, if a crash or an editor left it open."""
        # Half a UTF-16 character must stay nonsense: a zero could make it close a fence.
        padding = b"\xff" * (-len(self.data) % len(self._line_end()))
        if not padding and (self.empty or self.data.endswith(self._line_end())):
            return b""
        return padding + self.encoded("\n")

    def _line_end(self) -> bytes:
        return self.newline[-1].encode(self.encoding)

    def start_of_last(self, lines: int) -> int:
        mark = self._line_end()
        at = len(self.data) - (0 if self.unfinished_line() else len(mark))
        while lines and (at := self.data.rfind(mark, 0, at)) >= 0:
            if at % len(mark) == 0:  # in UTF-16, the same bytes can straddle two characters
                lines -= 1
        return at + len(mark) if at >= 0 else length_of_mark(self.data)

    def spliced(
        self, splices: Sequence[Splice], length: int
    ) -> tuple[bytearray, tuple[Splice, ...]]:
        """The bytes with these changes, and the changes that would give the old bytes back.

        Most are near the end, so their lines are counted back from the file's `length` in lines.
        """
        first = max(splices[0].line - CONTEXT, 0) if splices else 0
        top = self.start_of_last(length - first) if first else length_of_mark(self.data)
        starts, back, at = [*self._line_starts(top)], [], top
        undoings = way_back(decode(self.data[top:], self.encoding), splices, first)
        data = self.data[:top]
        for splice, undoing in zip(splices, undoings, strict=True):
            line = splice.line - first
            start, end = starts[line], starts[line + len(lines_of(splice.old))]
            old = bytes(self.data[start:end])
            data += self.data[at:start] + (splice.exact or self._encoded_like(old, splice.new))
            back.append(replace(undoing, exact=old if old != self.encoded(splice.old) else None))
            at = end
        data += self.data[at:]
        return data, tuple(back)

    def divided_at(self, lines: set[int]) -> Iterator[str]:
        """The text from the top, in parts that end before these lines, and never all at once."""
        starts = self._line_starts(length_of_mark(self.data))
        cuts = [start for line, start in enumerate(starts) if line in lines]
        for start, end in pairwise([0, *cuts, len(self.data)]):
            yield decode(self.data[start:end], self.encoding)

    def _line_starts(self, top: int) -> Iterator[int]:
        mark = self._line_end()
        ends = (found.end() for found in re.compile(mark).finditer(self.data, top))
        yield top
        yield from (end for end in ends if end % len(mark) == 0)
        yield len(self.data)

    def _encoded_like(self, old: bytes, text: str) -> bytes:
        """In a file of mixed line ends, a line keeps its own."""
        ends = (end for end in ("\r\n", "\n") if old.endswith(end.encode(self.encoding)))
        newline = next(ends, self.newline)
        return text.replace("\n", newline).encode(self.encoding, "xmlcharrefreplace")

    def append(self, data: bytes) -> None:
        self._check_size(len(self.data) + len(data))
        with self._writing(creating=not self.known):
            disk.append(self.real_path(), data, create=not self.known)
        self.data += data
        self.known = True

    def restore(self) -> None:
        """Write a file that has gone again, from memory."""
        self._stamp = None
        with self._writing(creating=True):
            disk.append(self.real_path(), bytes(self.data), create=True)

    def cut(self, size: int) -> None:
        with self._writing(), self.path.open("r+b") as file:
            file.truncate(size)
            folders.flush(file.fileno())
        del self.data[size:]

    def rewrite(self, data: bytearray) -> None:
        self._check_size(len(data))
        real = self.real_path()

        def prepare(draft: Path) -> None:
            disk.copy_permissions(real, draft)
            self._check_unchanged()  # again, because a long draft takes a while to write

        with self._writing():
            if real.stat().st_nlink > 1:
                disk.overwrite(real, data)
            else:
                disk.replace(real, data, prepare=prepare)
        self.data = data

    def _check_size(self, size: int) -> None:
        if size > LARGEST:
            raise NotSaved(f"{self.path} has reached 200 MB, the limit. Go on in a new journal.")

    def _check_unchanged(self) -> None:
        if self.changed():
            raise Overtaken(f"{self.path} keeps changing. Wait a moment, and try again.")

    def permissions(self) -> int:
        """Raises NotSaved for a read-only file, even to root, whom the system would let write."""
        with self._explained():
            mode = self.path.stat().st_mode & 0o666
            if not mode & 0o222:
                raise PermissionError("it is read-only")
        return mode

    @contextmanager
    def _writing(self, *, creating: bool = False) -> Iterator[None]:
        with self._explained():
            if creating:
                self.real_path().parent.mkdir(parents=True, exist_ok=True)
            else:
                self.permissions()
            with self.locked(creating=creating):
                self._check_unchanged()
                yield
                self._stamp = self._stat()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise NotSaved(
                f"Could not save to {self.path}: {folders.reason(error)}. The journal is "
                "unchanged. Free some space or make it writable, then enter the line again."
            ) from error
