"""Writing to a file so that a crash or a full disk leaves all of the change, or none."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from oracle.folders import flush

PRIVATE = 0o600
_BINARY = getattr(os, "O_BINARY", 0)


def append(path: Path, data: bytes, *, create: bool, mode: int = 0o666) -> None:
    """All of it is on the disk when this returns, and none of it when this raises."""
    new = create and not path.exists()
    flags = os.O_WRONLY | os.O_APPEND | _BINARY | (os.O_CREAT if create else 0)
    with os.fdopen(os.open(path, flags, mode), "ab", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        try:
            _write(file.fileno(), data)
        except BaseException:
            with suppress(OSError):
                file.truncate(size)
                if new:
                    file.close()  # Windows cannot delete a file that is open
                    path.unlink()
            raise
    if new:
        _flush_folder(path.parent)


def replace(
    path: Path, *parts: bytes | bytearray, prepare: Callable[[Path], None] | None = None
) -> None:
    """Rename a finished draft over the file. The draft is private unless `prepare` changes that."""
    draft = path.with_name(f".{path.name}.part")  # one name, so that kills cannot pile drafts up
    try:
        draft.unlink(missing_ok=True)
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY
        with os.fdopen(os.open(draft, flags, PRIVATE), "wb", buffering=0) as file:
            _write(file.fileno(), *parts)
        if prepare:
            prepare(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _flush_folder(path.parent)


def overwrite(path: Path, data: bytes | bytearray) -> None:
    """For a file with hard links, which a rename would break. A failed write is rolled back."""
    with path.open("r+b", buffering=0) as file:
        old = file.readall()
        try:
            _write(file.fileno(), data[len(old) :])  # first, so that a full disk spoils nothing
            file.seek(0)
            _write(file.fileno(), data)
            file.truncate(len(data))
            flush(file.fileno())
        except BaseException:
            with suppress(OSError):
                file.truncate(len(old))
                file.seek(0)
                _write(file.fileno(), old)
            raise


def copy_permissions(source: Path, target: Path) -> None:
    import shutil

    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(target, source.stat().st_uid, source.stat().st_gid)
    with suppress(OSError):  # some drives have no permissions
        shutil.copystat(source, target)
        os.utime(target)  # or editors and sync tools would not see the change


def make_room(newest: Path, pattern: str, most_bytes: int) -> None:
    """Delete the oldest of its fellows in the folder, until all of them fit."""
    files = [(path.stat(), path) for path in newest.parent.glob(pattern)]
    total = sum(stat.st_size for stat, _ in files)
    for stat, path in sorted(files, key=lambda file: file[0].st_mtime_ns):
        if total > most_bytes and path != newest:
            path.unlink()
            total -= stat.st_size


def _write(descriptor: int, *parts: bytes | bytearray) -> None:
    for part in parts:
        rest = memoryview(part)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
    flush(descriptor)


def _flush_folder(folder: Path) -> None:
    """A new file's name must reach the disk too. Windows cannot open a folder, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)
