"""Reading the files that are named to `oracle tables`, and the options that say how."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oracle.cli.arguments import expanded
from oracle.problems import Refusal

if TYPE_CHECKING:
    from oracle.tables.library import Library
    from oracle.tables.model import Hints, Reading
    from oracle.terminal.screen import Screen

FileFormat = StrEnum("FileFormat", "text csv markdown json yaml perchance")
Meaning = StrEnum("Meaning", "ranges tops weights text")

Format = Annotated[FileFormat | None, typer.Option("--format", help="Read the file as this.")]
Numbers = Annotated[Meaning | None, typer.Option(help="What the numbers before the rows are.")]
Header = Annotated[bool | None, typer.Option(help="Whether the first line is a header.")]
Delimiter = Annotated[str, typer.Option(help="What divides the cells: one character, or tab.")]
Dice = Annotated[str, typer.Option(help="The dice that the table is rolled on.")]
Encoding = Annotated[str, typer.Option(help="The file's encoding, such as cp1251.")]


def hints_from(
    file_format: Format, encoding: str, delimiter: str, header: Header, numbers: Numbers, dice: str
) -> "Hints":
    from oracle.dice import parse
    from oracle.tables.model import Hints

    delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
    if len(delimiter) > 1 or delimiter.isalnum() or delimiter in ('"', "\n", "\r", " "):
        raise Refusal("Give --delimiter one mark, such as ';', or the word tab.")
    if dice:
        parse(dice)
    return Hints(file_format or "", encoding, delimiter, header, numbers or "", dice)


def are_files(names: list[str], library: "Library") -> bool:
    """A folder that happens to share a table's name does not hide the table."""
    from oracle.tables.readers import SUFFIXES

    first = names[0]
    if Path(first).is_dir():
        return len(names) == 1 and not library.find(first)
    return first == "-" or Path(first).exists() or Path(first).suffix[1:].lower() in SUFFIXES


def read(
    sources: list[str], hints: "Hints", library: "Library", name: str = "", *, required: bool = True
) -> "list[Reading]":
    """Read what was named, and let its tables find one another in the library."""
    from oracle.tables import importing

    if importing.PASTE in sources and sys.stdin.isatty():
        ending = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the table, then press {ending} on a new line.", file=sys.stderr)
    sources = expanded(sources)
    readings = [found for source in sources for found in importing.readings(source, hints, name)]
    if required and not readings:
        raise Refusal(f"No table was found in {', '.join(sources)}. Name a file to see why.")
    preview(readings, library)
    return readings


def preview(readings: "list[Reading]", library: "Library") -> None:
    library.previewed = {t.id: t for reading in reversed(readings) for t in reading.tables}
    library.refresh()


def report(reading: "Reading", screen: "Screen") -> None:
    from oracle.views.tables import notes

    screen.show(notes(reading), sys.stderr)
    for problem in reading.problems:
        screen.warn(str(problem))
