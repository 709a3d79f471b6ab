"""Exporting journals as one book. This module is the Python API."""

from collections.abc import Callable, Sequence
from pathlib import Path

from oracle.problems import Refusal
from oracle.story.options import Mechanics, Options

__all__ = ["Mechanics", "Options", "export", "markdown"]

_USUAL = Options()


def export(
    journals: Sequence[Path],
    output: Path,
    options: Options = _USUAL,
    *,
    force: bool = False,
    progress: Callable[[str], None] | None = None,
) -> list[str]:
    """Write the story in the format of the output's suffix, and return any warnings."""
    raise Refusal("Export is not ready yet.")


def markdown(journals: Sequence[Path], options: Options = _USUAL) -> str:
    """The story as Markdown."""
    raise Refusal("Export is not ready yet.")
