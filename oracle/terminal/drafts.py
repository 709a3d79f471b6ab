"""Words that have been typed but are not yet in the journal.

They are written down as they change, because a program that is killed gets no last word. Each
running oracle has a file of its own and holds it open, so a file that nobody holds was left behind.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from oracle import folders

# Not imported late: Python can swallow a Ctrl-C that comes during an import, as a key is saved.
if sys.platform != "win32":
    import fcntl


class Draft(NamedTuple):
    unplayed: str = ""  # a line that is waiting for its call, or was dropped with Ctrl-C
    typing: str = ""  # what stands at the prompt
    page: str = ""  # what stands in /write


class DraftFile:
    def __init__(self, journal: Path | None) -> None:
        self._journal = str(journal.resolve()) if journal else ""
        self._path = folders.home() / "drafts" / f"{time.time_ns()}-{os.getpid()}.json"
        self._file: BinaryIO | None = None
        self.draft = Draft()

    def update(self, **parts: str) -> bool:
        """Whether the draft is safe. A full disk must not stop play, so nothing is raised."""
        draft = self.draft._replace(**parts)
        try:
            if draft != self.draft:
                self._write(draft)
        except OSError:
            return False
        finally:
            self.draft = draft
        return True

    def _write(self, draft: Draft) -> None:
        if not any(draft):
            if file := self._file:
                self._file = None
                file.close()
                self._path.unlink()
            return
        if not self._file:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file = self._path.open("wb", buffering=0)
            _lock(self._file)
        # Only the first line is read, so a kill between writing and truncating does no harm.
        record = json.dumps({"journal": self._journal, **draft._asdict()}, ensure_ascii=False)
        self._file.seek(0)
        self._file.write(record.encode(errors="backslashreplace") + b"\n")
        self._file.truncate()

    def recover(self, keep: Callable[[list[str]], None]) -> list[str]:
        """Take over the drafts left in this journal, or in one that is not there.

        Their pages become this draft's page. Their lines go to `keep`, and are returned.
        """
        lines: list[str] = []
        for path in sorted(self._path.parent.glob("*.json")):
            with suppress(OSError, ValueError, TypeError, KeyError):
                journal, left = _left_behind(path)
                if journal == self._journal or not Path(journal).is_file():
                    keep(found := [*filter(str.strip, (left.unplayed, left.typing))])
                    lines += found
                    if self.update(page="\n\n".join(filter(None, (self.draft.page, left.page)))):
                        path.unlink()
        return lines


def _left_behind(path: Path) -> tuple[str, Draft]:
    """Raises OSError while the oracle that writes it is running."""
    if sys.platform == "win32":
        path.rename(path.with_suffix(".left")).rename(path)  # an open file cannot be renamed
    with path.open("rb") as file:
        _lock(file)
        record = json.loads(file.readline())
    return record["journal"], Draft(*(str(record[part]) for part in Draft._fields))


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:  # some network drives have no locks
            pass
