"""Taking turns with other programs that play the same journal."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PATIENCE = 20  # seconds to wait for another program's turn
POLL = 0.002


@contextmanager
def turn(lock_file: Path) -> Iterator[None]:
    """Raises TimeoutError if the turn never comes. Where no lock can be had, play goes on."""
    with ExitStack() as held:
        if not _lock_folder(lock_file.parent, held):
            _lock_file(lock_file, held)
        yield


def _lock_folder(folder: Path, held: ExitStack) -> bool:
    """This leaves no file behind, and outlasts an editor that replaces the journal."""
    if sys.platform == "win32":
        return False
    import fcntl

    deadline = time.monotonic() + PATIENCE
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return True
            time.sleep(POLL)
    except OSError:  # some network drives cannot lock a folder
        return False
    raise TimeoutError


def _lock_file(lock_file: Path, held: ExitStack) -> None:
    from filelock import FileLock, Timeout

    try:
        held.enter_context(FileLock(lock_file).acquire(PATIENCE, POLL))
    except Timeout:
        raise TimeoutError from None
    except (OSError, NotImplementedError):
        pass
