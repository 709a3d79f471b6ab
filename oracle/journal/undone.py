"""The side file, which keeps whatever has left the journal. It only grows."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from oracle import folders
from oracle.journal.file import append_synced
from oracle.problems import Refusal


def keep(side_file: Path, place: str, text: str, data: bytes) -> None:
    """`place` says where in the journal it belongs. The text is there for people to read."""
    record = {"text": text, "place": place, "bytes": b64encode(data).decode()}
    line = json.dumps(record, ensure_ascii=False).encode(errors="replace")
    try:
        # The line end comes first, so that a record cut short cannot spoil the next.
        append_synced(side_file, b"\n" + line, create=True)
    except OSError as error:
        raise Refusal(
            f"Could not keep a copy in {side_file}: {folders.reason(error)}. The journal is "
            "unchanged. Free some space or make the folder writable, and try again."
        ) from error


def kept(side_file: Path) -> Iterator[tuple[str, bytes]]:
    """Each place with its bytes, latest first."""
    lines: list[bytes] = []
    with suppress(OSError):
        lines = side_file.read_bytes().split(b"\n")
    for line in reversed(lines):
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            record = json.loads(line)
            yield record["place"], b64decode(record["bytes"])
