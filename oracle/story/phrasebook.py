"""Reading the files that hold a book's words: ours, and any that a player adds."""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from oracle import folders
from oracle.encoding import decode
from oracle.problems import Refusal


def shipped_file(package: str, name: str) -> Path:
    """`importlib.resources` would find it too, but is slow to load."""
    return Path(import_module(package).__path__[0], name)


@cache
def read_toml(package: str, name: str) -> dict[str, Any]:
    """Empty if the package has no such file."""
    file = shipped_file(package, name)
    return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}


def users_toml(name: str) -> dict[str, Any]:
    path = folders.home() / "phrases" / name
    try:
        return tomllib.loads(decode(path.read_bytes())) if path.is_file() else {}
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise Refusal(f"{path} could not be read: {error}. Mend it, or move it away.") from error
