"""Exporting journals as one book. This module is the Python API."""

from collections.abc import Sequence
from pathlib import Path

from oracle.folders import write_whole
from oracle.problems import Refusal
from oracle.story import destination
from oracle.story.formats import markdown as markdown_format
from oracle.story.formats.registry import Printing, format_of
from oracle.story.model import Image, Story
from oracle.story.options import Mechanics, Options, Report
from oracle.story.sources import read_sources
from oracle.story.telling import tell

__all__ = ["Mechanics", "Options", "export", "markdown"]

LONG = 200_000  # characters of journal from which an export is worth a progress report
_USUAL = Options()


def export(
    journals: Sequence[Path],
    output: Path,
    options: Options = _USUAL,
    *,
    force: bool = False,
    progress: Report | None = None,
) -> list[str]:
    """Write the story in the format of the output's suffix, and return any warnings.

    A `Refusal` means that nothing was written. `progress` hears the steps of a long export.
    """
    book_format = format_of(output)
    target = destination.checked(output, journals, force=force)
    book_format.check_installed()
    warnings: list[str] = []
    story = _story(journals, options, book_format.name, warnings.append, progress)
    copies: dict[Path, Path] = {}
    if options.copy_pictures and book_format.links_pictures:
        folder = target.with_name(f"{target.stem}-pictures")
        for image in story.images:
            copies[image.path] = destination.checked(folder / image.name, journals, force=force)

    def address_of(image: Image) -> str:
        return markdown_format.address(copies.get(image.path, image.path), target.parent)

    book = book_format.write(story, Printing(address_of, warnings.append))
    for image in story.images if copies else ():
        write_whole(copies[image.path], image.data)
    write_whole(target, book)
    return warnings


def markdown(
    journals: Sequence[Path],
    options: Options = _USUAL,
    *,
    warn: Report | None = None,
    progress: Report | None = None,
) -> str:
    """The story as Markdown. Its pictures are linked from the current folder."""
    if options.copy_pictures:
        raise Refusal("Pictures can be copied only beside a file. Name one with -o story.md.")
    story = _story(journals, options, "Markdown", warn or _unheard, progress)
    return markdown_format.write(
        story, lambda image: markdown_format.address(image.path, Path.cwd())
    )


def _story(
    journals: Sequence[Path], options: Options, kind: str, warn: Report, progress: Report | None
) -> Story:
    sources = read_sources(journals)
    if not progress or sum(len(source.text) for source in sources) < LONG:
        progress = _unheard
    story = tell(sources, options, warn, progress)
    progress(f"Writing the {kind}")
    return story


def _unheard(message: str) -> None:
    pass
