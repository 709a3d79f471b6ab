"""The formats that a story can be written in. A new one needs a module, and a row here."""

from collections.abc import Callable
from pathlib import Path

from oracle.journal.finding import EXPORT_MARK, PLAIN_EXPORT_MARK
from oracle.problems import Refusal
from oracle.records import record
from oracle.story.formats import html, markdown, pdf, text
from oracle.story.model import Image, Story
from oracle.story.options import Report
from oracle.text import listed


@record
class Printing:
    """What a format may need besides the story."""

    address_of: Callable[[Image], str]  # for a format that links to its pictures
    warn: Report


@record
class BookFormat:
    name: str
    suffixes: tuple[str, ...]
    write: Callable[[Story, Printing], bytes]
    check_installed: Callable[[], None] = lambda: None
    links_pictures: bool = False


def _markdown(story: Story, printing: Printing) -> bytes:
    return f"{markdown.write(story, printing.address_of)}\n{EXPORT_MARK}\n".encode()


def _text(story: Story, _: Printing) -> bytes:
    return f"{text.write(story)}\n\n{PLAIN_EXPORT_MARK}\n".encode()


def _epub(story: Story, _: Printing) -> bytes:
    from oracle.story.formats import epub  # late, since zipfile and hashlib are slow to load

    return epub.write(story)


FORMATS = (
    BookFormat("Markdown", (".md", ".markdown"), _markdown, links_pictures=True),
    BookFormat("text", (".txt",), _text),
    BookFormat("HTML", (".html", ".htm"), lambda story, _: html.write(story).encode()),
    BookFormat("EPUB", (".epub",), _epub),
    BookFormat("PDF", (".pdf",), lambda story, to: pdf.write(story, to.warn), pdf.require_typst),
)


def format_of(output: Path) -> BookFormat:
    for each in FORMATS:
        if output.suffix.lower() in each.suffixes:
            return each
    suffixes = listed([each.suffixes[0] for each in FORMATS], "or")
    raise Refusal(f"{output} names no format. End it with {suffixes}.")
