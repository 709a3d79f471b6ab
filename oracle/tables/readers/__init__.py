"""One reader a format, each giving the one table model."""

from pathlib import Path

from oracle import encoding, folders
from oracle.problems import Problem
from oracle.tables.model import Reading

LARGEST_FILE = 50_000_000
YAML_SUFFIXES = ("yaml", "yml")
SUFFIXES = YAML_SUFFIXES


def read_file(path: Path, file_id: str) -> Reading:
    """Never raises: whatever is wrong with the file is among the problems."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            return _failed(path, "it is over 50 MB, the limit for a table file", "Split it.")
        text = encoding.decode(path.read_bytes())
    except OSError as error:
        return _failed(path, folders.reason(error), "Check the path and its permissions.")
    from oracle.tables.readers import native

    return native.read(text, str(path), file_id)


def _failed(path: Path, message: str, remedy: str) -> Reading:
    return Reading(problems=[Problem(str(path), 0, message, remedy, error=True)])
