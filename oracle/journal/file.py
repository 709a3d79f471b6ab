"""A journal's bytes on disk. They are only ever appended to, or cut back by an undo."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from oracle import folders
from oracle.encoding import decode, encoding_of
from oracle.journal.finding import LARGEST, read_bytes
from oracle.problems import NotSaved

PATIENCE = 20  # seconds to wait for another program's turn
COMPARED = 65_536  # bytes at the end, where an edit could hide within one tick of the file's clock


class JournalFile:
    """It is opened by path for each write, because editors save by renaming a new file over it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = bytearray()
        self.encoding, self.newline = "utf-8", "\n"
        self._stamp: tuple[int, ...] | None = None

    @property
    def known(self) -> bool:
        """Whether it has ever been on disk."""
        return self._stamp is not None

    def beside(self, suffix: str) -> Path:
        real = Path(os.path.realpath(self.path))
        return real.with_name(f".{real.name}.{suffix}")

    def load(self) -> None:
        stamp = self._stat()
        self.data, self._stamp = bytearray(read_bytes(self.path)), stamp
        self.encoding = encoding_of(self.data)
        head = self.data[:COMPARED].decode(self.encoding, "replace")
        self.newline = next((end for end in ("\r\n", "\n", "\r") if end in head), "\n")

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
            return self.known

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Take turns with other programs. Where no lock can be made, reading still works."""
        from filelock import FileLock, Timeout

        with ExitStack() as held:
            try:
                if not self.known or self.path.exists():  # a lock would remake a lost folder
                    held.enter_context(FileLock(self.beside("lock")).acquire(PATIENCE, 0.002))
            except Timeout:
                raise NotSaved(
                    f"Another program is holding {self.path}. Close it, and try again."
                ) from None
            except (OSError, NotImplementedError):
                pass
            yield

    def encoded(self, text: str) -> bytes:
        """Text in the file's own line ends and encoding. What that lacks becomes an entity."""
        return text.replace("\n", self.newline).encode(self.encoding, "xmlcharrefreplace")

    def unfinished_line(self) -> bytes:
        """What it takes to end the last line, if a crash or an editor left it open."""
        padding = b"\0" * (-len(self.data) % len(" ".encode(self.encoding)))
        ended = not self.data or self.data.endswith(self._line_end())
        return padding + (b"" if ended and not padding else self.encoded("\n"))

    def _line_end(self) -> bytes:
        return self.newline[-1].encode(self.encoding)

    def start_of_last(self, lines: int) -> int:
        mark = self._line_end()
        at = len(self.data) - len(mark) * self.data.endswith(mark)
        while lines and (at := self.data.rfind(mark, 0, at)) >= 0:
            lines -= at % len(mark) == 0
        return at + len(mark) if at >= 0 else 0

    def append(self, data: bytes, *, create: bool = False) -> None:
        if len(self.data) + len(data) > LARGEST:
            raise NotSaved(f"{self.path} has reached 200 MB, the limit. Go on in a new journal.")
        with self._writing(create=create):
            append_synced(self.path, data, create=create)
        self.data += data

    def restore(self) -> None:
        with self._writing(create=True):
            append_synced(self.path, bytes(self.data), create=True)

    def cut(self, size: int) -> None:
        with self._writing(), self.path.open("r+b") as file:
            file.truncate(size)
            os.fsync(file.fileno())
        del self.data[size:]

    @contextmanager
    def _writing(self, *, create: bool = False) -> Iterator[None]:
        try:
            if not create and not self.path.stat().st_mode & 0o222:  # binding on root too
                raise PermissionError("it is read-only")
            yield
        except OSError as error:
            raise NotSaved(
                f"Could not save to {self.path}: {folders.reason(error)}. The journal is "
                "unchanged. Free some space or make it writable, then enter the line again."
            ) from error
        self._stamp = self._stat()


def append_synced(path: Path, data: bytes, *, create: bool) -> None:
    """All of it is on the disk when this returns, and none of it when this raises."""
    new = create and not path.exists()
    if new:
        path.parent.mkdir(parents=True, exist_ok=True)
    flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0) | (os.O_CREAT if create else 0)
    with os.fdopen(os.open(path, flags, 0o666), "ab", buffering=0) as file:
        size, rest = os.fstat(file.fileno()).st_size, memoryview(data)
        try:
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except BaseException:
            with suppress(OSError):
                file.truncate(size)
                if new:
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
