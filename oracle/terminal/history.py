"""Typed lines, kept across restarts. A refused or unfinished line can be fetched back from here."""

import json
from contextlib import suppress

from oracle import folders

LOOKED_BACK = 300_000  # bytes, so that years of play do not slow the launch


def earlier() -> list[str]:
    """Oldest first."""
    data, lines = b"", []
    with suppress(OSError), (folders.home() / "history").open("rb") as file:
        file.seek(max(file.seek(0, 2) - LOOKED_BACK, 0))
        data = file.read()
    for record in data.split(b"\n"):
        if record.startswith(b'"'):
            with suppress(ValueError):
                lines.append(json.loads(record))
    return lines


def keep(text: str) -> None:
    with suppress(OSError):  # a full disk must not stop play before the journal can say so
        folders.home().mkdir(parents=True, exist_ok=True)
        with (folders.home() / "history").open("ab") as file:
            file.write(json.dumps(text, ensure_ascii=False).encode(errors="replace") + b"\n")
