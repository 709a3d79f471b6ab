"""How far an earlier reading of a long journal got, so that a launch need read only the rest.

It is only a shortcut, kept in oracle's own cache folder. One SHA-256 seals together the text that
was read, the code that read it and the result. If any of them differs, or anything at all goes
wrong, the whole journal is read.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from oracle import __version__, folders
from oracle.campaign.state import Campaign
from oracle.journal import disk
from oracle.journal.reading import Reader
from oracle.problems import Problem
from oracle.records import record

LARGEST_FOLDER = 100 * 2**20  # bytes, past which the oldest are deleted
_CHUNK = 2**20  # characters hashed at once, so that the text is never copied whole
_READING_CODE = ("", "campaign", "dice", "journal", "journal/ironvault")  # folders of oracle/


@record
class Progress:
    """A reading that has stopped between two entries."""

    line: int
    campaign: Campaign
    starts: list[int]
    fixed: int
    problems: list[Problem]
    reader: Reader


_OTHER_CLASSES = {
    ("collections", "deque"),
    *((each.__module__, each.__name__) for each in (Progress, Problem, Reader)),
}


def folder() -> Path:
    return folders.home() / "cache" / "journals"


class Checkpoint:
    def __init__(self, journal: Path) -> None:
        self.path = folder() / f"{zlib.crc32(os.fsencode(journal)):08x}"
        with suppress(OSError):
            _code()  # now, while the files are those that were imported

    def load(self, text: str) -> tuple[int, Progress] | None:
        """How many characters of this text have been read before, and what came of them."""
        with suppress(Exception):
            length, seal, body = self.path.read_bytes().split(b"\n", 2)
            if 0 < int(length) <= len(text) and seal == _seal(text, int(length), body):
                progress = _Unpickler(BytesIO(body)).load()
                return (int(length), progress) if isinstance(progress, Progress) else None
        return None

    def save(self, text: str, length: int, progress: Progress) -> None:
        with suppress(Exception):
            _Pickler(stream := BytesIO()).dump(progress)
            if len(body := stream.getvalue()) <= LARGEST_FOLDER:
                self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
                disk.replace(self.path, b"%d\n%s\n" % (length, _seal(text, length, body)), body)
                disk.make_room(self.path, "*", LARGEST_FOLDER)


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """Some Pythons would keep an enum as a call to `getattr`, which is not let back in."""
        return (type(thing), (thing.value,)) if isinstance(thing, Enum) else NotImplemented


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        """Only the classes that the state is made of, so that loading can call nothing else."""
        if module.startswith("oracle.campaign.") or (module, name) in _OTHER_CLASSES:
            found = vars(sys.modules[module])[name]
            if isinstance(found, type) and found.__module__ == module:
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a campaign")


def _seal(text: str, length: int, body: bytes) -> bytes:
    digest = sha256(f"{_code()} {length}\n".encode())
    for start in range(0, length, _CHUNK):
        digest.update(text[start : min(start + _CHUNK, length)].encode(errors="surrogatepass"))
    digest.update(body)
    return digest.hexdigest().encode()


@cache
def _code() -> str:
    """Changes with Python, with oracle's version, and with any edit to the code that reads."""
    return ascii((sys.version, __version__, sorted(_stamps())))


def _stamps() -> Iterator[tuple[str, int, int, int]]:
    for name in _READING_CODE:
        for each in os.scandir(Path(__file__).parent.parent / name):
            if each.name.endswith(".py"):
                stat = each.stat()
                yield each.path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
