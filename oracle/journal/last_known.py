"""The copy of a journal's last known text, in the player's own folder for application data.

It is one line of JSON, which holds what has left the journal, and then the journal's bytes. So an
entry is only appended to it, and the two parts are always replaced together. Trouble with it never
stops play.
"""

import json
import os
import zlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from oracle import folders
from oracle.journal import disk
from oracle.journal.merging import Lost
from oracle.records import record

LARGEST_FOLDER = 500 * 2**20  # bytes, past which the copies played least lately are deleted


@record
class Kept:
    data: bytes | bytearray
    lost: list[Lost]
    reworded: list[str]


def folder() -> Path:
    return folders.home() / "recovery"


class LastKnown:
    def __init__(self, journal: Path) -> None:
        self._journal = os.path.normcase(journal)
        name = folders.safe_name(journal.stem.lower().encode("ascii", "ignore").decode()[:40])
        self.path = folder() / f"{name}-{zlib.crc32(os.fsencode(self._journal)):08x}.txt"
        self._start: int | None = None  # of the journal's bytes
        self._failed = False

    @property
    def is_current(self) -> bool:
        return self._start is not None

    def read(self) -> Kept | None:
        """Nothing, if there is no copy or it could not be kept up to date."""
        self._start = None
        if self._failed:
            return None
        with (
            suppress(OSError, ValueError, KeyError, TypeError, RecursionError),
            self.path.open("rb") as file,
        ):
            header = file.readline()
            fields = json.loads(header)
            if fields["journal"] == self._journal:
                lost = [_lost(**each) for each in fields["lost"]]
                kept = Kept(file.read(), lost, [*map(str, fields["reworded"])])
                self._start = len(header)
                return kept
        return None

    def write(self, kept: Kept) -> None:
        lost = [asdict(each) for each in kept.lost]
        fields = {"journal": self._journal, "lost": lost, "reworded": kept.reworded}
        # A path that is not Unicode becomes JSON's own escapes.
        header = json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        self._start, self._failed = None, True
        with suppress(OSError):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            disk.replace(self.path, header, kept.data)
            self._start, self._failed = len(header), False
            disk.make_room(self.path, "*.txt", LARGEST_FOLDER)

    def append(self, data: bytes, *, at: int) -> bool:
        """Not flushed: after a power cut, a copy that is behind the journal does no harm."""
        with suppress(OSError), self.path.open("r+b") as file:
            if self._start is not None and file.seek(0, os.SEEK_END) == self._start + at:
                file.write(data)
                file.flush()
                return True
        return False

    def cut(self, size: int) -> None:
        with suppress(OSError):
            if self._start is not None and self.path.stat().st_size > self._start + size:
                os.truncate(self.path, self._start + size)


def _lost(text: str, line: int, save: int, undo_log_size: int) -> Lost:
    """A damaged copy must fail here, and not in the middle of play."""
    return Lost(str(text), max(int(line), 0), int(save), int(undo_log_size))
