"""Exporting journals as one book. This module is the Python API."""

from collections.abc import Callable, Sequence
from pathlib import Path

from oracle.folders import write_whole
from oracle.journal.finding import EXPORT_MARK, PLAIN_EXPORT_MARK
from oracle.problems import Refusal
from oracle.story import destination
from oracle.story.formats import epub, html, pdf, text
from oracle.story.formats import markdown as markdown_format
from oracle.story.model import Story
from oracle.story.options import Mechanics, Options
from oracle.story.sources import read_sources
from oracle.story.telling import tell

__all__ = ["Mechanics", "Options", "export", "markdown"]

LONG = 200_000  # characters of journal from which an export is worth a progress report
FORMATS = {
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".txt": "text",
    ".html": "HTML",
    ".htm": "HTML",
    ".epub": "EPUB",
    ".pdf": "PDF",
}
_USUAL = Options()

Report = Callable[[str], None]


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
    kind = FORMATS.get(output.suffix.lower())
    if not kind:
        raise Refusal(f"{output} names no format. End it with .md, .txt, .html, .epub or .pdf.")
    target = destination.checked(output, journals, force=force)
    if kind == "PDF":
        pdf.require_typst()
    warnings: list[str] = []
    story = _story(journals, options, kind, warnings.append, progress)
    write_whole(target, _written(story, kind, target.parent, warnings.append))
    return warnings


def markdown(
    journals: Sequence[Path],
    options: Options = _USUAL,
    *,
    warn: Report | None = None,
    progress: Report | None = None,
) -> str:
    """The story as Markdown. Its pictures are linked from the current folder."""
    story = _story(journals, options, "Markdown", warn or _unheard, progress)
    return markdown_format.write(story, Path.cwd())


def _story(
    journals: Sequence[Path], options: Options, kind: str, warn: Report, progress: Report | None
) -> Story:
    sources = read_sources(journals)
    if not progress or sum(len(source.text) for source in sources) < LONG:
        progress = _unheard
    story = tell(sources, options, warn, progress)
    progress(f"Writing the {kind}")
    return story


def _written(story: Story, kind: str, folder: Path, warn: Report) -> bytes:
    match kind:
        case "Markdown":
            return f"{markdown_format.write(story, folder)}\n{EXPORT_MARK}\n".encode()
        case "text":
            return f"{text.write(story)}\n\n{PLAIN_EXPORT_MARK}\n".encode()
        case "HTML":
            return html.write(story).encode()
        case "EPUB":
            return epub.write(story)
    return pdf.write(story, warn)


def _unheard(message: str) -> None:
    pass
