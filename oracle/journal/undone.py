"""The side file, which keeps whatever has left the journal. It only grows."""

import json
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator
from contextlib import suppress

from oracle import folders
from oracle.journal.file import JournalFile, append_synced
from oracle.problems import Refusal
from oracle.records import record


@record
class Kept:
    text: str
    place: str  # where in the journal it belongs
    data: bytes  # exactly as it stood there
    saved_as: str  # the journal's encoding and line end at the time


class SideFile:
    def __init__(self, journal: JournalFile) -> None:
        self._journal = journal
        self.path = journal.beside("undone")

    def _saved_as(self) -> str:
        return self._journal.encoding + self._journal.newline

    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    def keep(self, place: str, text: str, data: bytes) -> None:
        """One line of JSON, with the text first, for people to read."""
        exact = b2a_base64(data, newline=False).decode()
        fields = {"text": text, "place": place, "bytes": exact, "saved as": self._saved_as()}
        line = json.dumps(fields, ensure_ascii=False).encode(errors="replace")
        mode = self._journal.permissions()  # a private journal's words stay private
        try:
            # The line end comes first, so that a record cut short cannot spoil the next.
            append_synced(self.path, b"\n" + line, create=True, mode=mode)
        except OSError as error:
            raise Refusal(
                f"Could not keep a copy in {self.path}: {folders.reason(error)}. The journal is "
                "unchanged. Free some space or make the folder writable, and try again."
            ) from error

    def kept(self, since: int = 0) -> Iterator[Kept]:
        """What has been kept since the file had that size, latest first."""
        lines: list[bytes] = []
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(since)
            lines = file.read().split(b"\n")
        for line in reversed(lines):
            with suppress(ValueError, KeyError, TypeError, RecursionError):
                fields = json.loads(line)
                data = a2b_base64(fields["bytes"])
                yield Kept(str(fields["text"]), fields["place"], data, fields.get("saved as"))

    def entry_at(self, place: str) -> bytes:
        """What last left this place, fit to append even if the journal has been converted since."""
        for kept in self.kept():
            if kept.place == place:
                same = kept.saved_as == self._saved_as()
                return kept.data if same else self._journal.encoded(kept.text)
        return b""
