"""The side file, which keeps whatever was undone or revised. It only grows.

Each line is a JSON object for one step, with any words first, for people to read. Going through
the steps in order gives what can now be undone and redone.
"""

import json
import os
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import field
from enum import StrEnum
from typing import Any

from oracle import folders
from oracle.journal import disk
from oracle.journal.file import JournalFile
from oracle.journal.splices import Splice
from oracle.problems import Refusal
from oracle.records import mutable, record


class Did(StrEnum):
    PLAY = "play"  # written only once after any other step
    UNDO = "undo"
    REDO = "redo"
    REVISE = "revise"
    MERGE = "merge"
    UNDO_REVISION = "undo revision"
    REDO_REVISION = "redo revision"


@record
class Step:
    did: Did | None  # the first release kept only entries, and did not say
    text: str = ""  # the entry, or what the revision was
    place: str = ""  # where the journal then ended
    data: bytes = b""  # the entry exactly as it stood
    saved_as: str = ""  # the journal's encoding and line end at the time
    way_back: tuple[Splice, ...] = ()
    checksums: tuple[int, ...] = ()  # of the journal, before a revision and after
    of: int = -1  # the position of the step that this one reverses
    position: int = 0  # in the file


@mutable
class Stacks:
    revisions: list[Step] = field(default_factory=list)  # that stand
    undone: list[Step] = field(default_factory=list)
    unmarked: list[Step] = field(default_factory=list)  # from the first release
    last_entry: int = -1  # the position at which an entry last came or went

    def take(self, step: Step) -> None:
        if step.did in (Did.PLAY, Did.REVISE):
            self.undone.clear()
        if step.did in (Did.REDO, Did.REDO_REVISION):
            while self.undone and self.undone[-1].position >= step.of >= 0:
                self.undone.pop()
        if step.did is Did.UNDO_REVISION:
            self.revisions = [each for each in self.revisions if each.position != step.of]
        if step.did in (Did.UNDO, Did.UNDO_REVISION):
            self.undone.append(step)
        if step.did in (Did.REVISE, Did.MERGE, Did.REDO_REVISION):
            self.revisions.append(step)
        if step.did in (Did.PLAY, Did.UNDO, Did.REDO):
            self.last_entry = step.position
        if step.did is None:
            self.unmarked.append(step)


class UndoLog:
    def __init__(self, journal: JournalFile) -> None:
        self._journal = journal
        self.path = journal.beside("undone")

    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    def keep(self, step: Step) -> None:
        mode = self._journal.permissions()  # a private journal's words stay private
        try:
            disk.append(self.path, _line(step), create=True, mode=mode)
        except OSError as error:
            raise Refusal(
                f"Could not keep a copy in {self.path}: {folders.reason(error)}. The journal is "
                "unchanged. Free some space or make the folder writable, and try again."
            ) from error

    @contextmanager
    def keeping(self, step: Step) -> Iterator[None]:
        """Log a step before it is taken, and take it out again if it is refused."""
        size = self.size()
        self.keep(step)
        try:
            yield
        except Refusal:
            with suppress(OSError):
                os.truncate(self.path, size)
            raise

    def note(self, step: Step) -> None:
        """For a step that has been taken, and holds no words that are not kept already."""
        with suppress(Refusal):
            self.keep(step)

    def played(self) -> None:
        mark = _line(Step(Did.PLAY))
        if (size := self.size()) and self._read(max(size - len(mark), 0)) != mark:
            self.note(Step(Did.PLAY))

    def stacks(self) -> Stacks:
        stacks, steps = Stacks(), [*_steps(self._read())]
        if steps and steps[-1].of >= 0 and self._is_at(steps[-1].checksums[:1]):
            steps.pop()  # a kill came between logging this reversal and making it
        for step in steps:
            stacks.take(step)
        return stacks

    def _is_at(self, checksums: tuple[int, ...]) -> bool:
        return any(each == zlib.crc32(self._journal.data) for each in checksums)

    def has_revisions(self) -> bool:
        return b'"way back"' in self._read()

    def explains(self, before: bytes | bytearray) -> bool:
        """Whether the last step turned these bytes into the journal: a kill came just after it."""
        last = next(_steps(self._read().rpartition(b"\n")[2]), None)
        if not last or not last.checksums:
            return False
        return last.checksums == (zlib.crc32(before), zlib.crc32(self._journal.data))

    def _read(self, start: int = 0) -> bytes:
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(start)
            return file.read()
        return b""


def _line(step: Step) -> bytes:
    fields = {
        "text": step.text,
        "did": step.did,
        "place": step.place,
        "bytes": _base64(step.data),
        "saved as": step.saved_as,
        "way back": [(s.line, s.old, s.new, s.above, _base64(s.exact)) for s in step.way_back],
        "checksums": step.checksums,
    }
    given = {name: value for name, value in fields.items() if value}
    text = json.dumps(given | ({"of": step.of} if step.of >= 0 else {}), ensure_ascii=False)
    # The line end comes first, so that a record cut short cannot spoil the next.
    return b"\n" + text.encode(errors="replace")


def _base64(data: bytes | None) -> str:
    return b2a_base64(data or b"", newline=False).decode()


def _steps(data: bytes) -> Iterator[Step]:
    position = 0
    for line in data.split(b"\n"):
        with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
            yield _step(json.loads(line), position)
        position += len(line) + 1


def _step(fields: dict[str, Any], position: int) -> Step:
    way_back = (
        Splice(int(line), str(old), str(new), str(above), a2b_base64(exact) or None)
        for line, old, new, above, exact in fields.get("way back", ())
    )
    return Step(
        Did(fields["did"]) if "did" in fields else None,
        str(fields.get("text", "")),
        str(fields.get("place", "")),
        a2b_base64(fields.get("bytes", "")),
        str(fields.get("saved as", "")),
        tuple(way_back),
        tuple(fields.get("checksums", ())),
        int(fields.get("of", -1)),
        position,
    )
