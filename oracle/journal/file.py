"""A journal's bytes on disk. They are only ever appended to, or cut back by an undo."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from oracle import folders
from oracle.encoding import decode, encoding_of, length_of_mark
from oracle.journal import locking
from oracle.journal.finding import LARGEST, read_bytes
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

    def _real(self) -> Path:
        return Path(os.path.realpath(self.path))

    def beside(self, suffix: str) -> Path:
        real = self._real()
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

    def append(self, data: bytes) -> None:
        if len(self.data) + len(data) > LARGEST:
            raise NotSaved(f"{self.path} has reached 200 MB, the limit. Go on in a new journal.")
        with self._writing(creating=not self.known):
            append_synced(self._real(), data, create=not self.known)
        self.data += data
        self.known = True

    def restore(self) -> None:
        """Write a file that has gone again, from memory."""
        self._stamp = None
        with self._writing(creating=True):
            append_synced(self._real(), bytes(self.data), create=True)

    def cut(self, size: int) -> None:
        with self._writing(), self.path.open("r+b") as file:
            file.truncate(size)
            os.fsync(file.fileno())
        del self.data[size:]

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
                self._real().parent.mkdir(parents=True, exist_ok=True)
            else:
                self.permissions()
            with self.locked(creating=creating):
                if self.changed():
                    raise Overtaken(f"{self.path} keeps changing. Wait a moment, and try again.")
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


def append_synced(path: Path, data: bytes, *, create: bool, mode: int = 0o666) -> None:
    """All of it is on the disk when this returns, and none of it when this raises."""
    new = create and not path.exists()
    flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0) | (os.O_CREAT if create else 0)
    with os.fdopen(os.open(path, flags, mode), "ab", buffering=0) as file:
        size, rest = os.fstat(file.fileno()).st_size, memoryview(data)
        try:
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except BaseException:
            with suppress(OSError):
                file.truncate(size)
                if new:
                    file.close()  # Windows cannot delete a file that is open
                    path.unlink()
            raise
    if new:
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """A new file's name must reach the disk too. Windows cannot open a folder, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
