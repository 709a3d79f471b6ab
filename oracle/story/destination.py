"""Whether a story may be written where it was asked for."""

import os
from collections.abc import Sequence
from pathlib import Path

from oracle import folders
from oracle.campaign.events import Flaw, Heading, Prose
from oracle.encoding import decode
from oracle.journal import finding
from oracle.journal.reading import scan
from oracle.problems import Refusal

_ENOUGH = 200_000  # bytes of a file in which a journal shows what it is
_BOOKS = (b"%PDF", b"PK\x03\x04", b"<!DOCTYPE html>")


def checked(output: Path, journals: Sequence[Path], *, force: bool) -> Path:
    """The file to write, with any links followed."""
    try:
        target = Path(os.path.realpath(output))
        if not target.exists():
            return target
        if not target.is_file():
            raise Refusal(f"{output} is not an ordinary file. Choose another name.")
        if any(path.exists() and target.samefile(path) for path in journals) or _is_journal(target):
            raise Refusal(f"{output} is a journal, and is never written over. Choose another name.")
    except (OSError, ValueError) as error:
        reason = folders.reason(error) if isinstance(error, OSError) else str(error)
        raise Refusal(f"Could not write {output}: {reason}. Choose another name.") from error
    if not force:
        raise Refusal(
            f"{output} already exists. Choose another name, or replace it with --force"
            " (in a game, add the word force)."
        )
    return target


def _is_journal(path: Path) -> bool:
    """Judged by what it holds, because a hard link can give a journal any name."""
    with path.open("rb") as file:
        head = file.read(_ENOUGH)
    is_text = path.suffix.lower() in finding.SUFFIXES
    if not head or head.startswith(_BOOKS) or (is_text and finding.is_export(path)):
        return False
    if path.suffix == ".md" and path.parent == folders.journals().resolve():
        return True
    for _, event in scan(decode(head)):
        match event:
            case Prose() | Flaw() | Heading("title"):
                continue
        return True
    return False
