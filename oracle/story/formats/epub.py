"""EPUB 3: a zip of XHTML files, with a package that lists them.

The container is written here because the usual library, ebooklib, is under the AGPL.
"""

import hashlib
import io
import uuid
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime
from html import escape

from oracle.story.formats import cover
from oracle.story.formats.xhtml import (
    Markup,
    contents,
    element,
    language_of,
    stylesheet,
    title_page,
)
from oracle.story.model import Image, Story

LONGEST_FILE = 200_000  # characters; e-readers are slow to open more
_XML = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = (
    f'{_XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
    '<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)


def write(story: Story) -> bytes:
    texts, homes = _texts(story)
    front = story.cover or cover.drawn(story)
    images = [image for image in story.images if image is not front]
    picture = f'<img src="{front.name}" alt="{escape(story.title)}"/>'
    pages = {
        "cover.xhtml": f'<p class="cover">{picture}</p>',
        "title.xhtml": title_page(story),
        "contents.xhtml": _navigation(story, homes),
        **texts,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        book.writestr("META-INF/container.xml", _CONTAINER)
        book.writestr("book/package.opf", "\n".join(_package(story, pages, front, images)))
        book.writestr("book/book.css", stylesheet("book.css"))
        for name, body in pages.items():
            book.writestr(f"book/{name}", _page(story, body))
        for image in (front, *images):
            book.writestr(f"book/{image.name}", image.data, zipfile.ZIP_STORED)
    return buffer.getvalue()


def _texts(story: Story) -> tuple[dict[str, str], list[str]]:
    """The story's files by name, and the name of the file that each part is in."""
    files: dict[str, list[str]] = {}
    homes: list[str] = []

    def address_of(part: int) -> str:
        return f"{homes[part]}#part-{part}"  # links point only backwards

    markup = Markup(story, lambda image: image.name, address_of, epub=True)
    length, previous = 0, ""
    for index, part in enumerate(story.parts):
        is_first_appendix = part.kind == "appendix" and previous != "appendix"
        if not files or part.kind == "chapter" or is_first_appendix or length > LONGEST_FILE:
            name, length = f"text-{len(files) + 1}.xhtml", 0
        section = markup.part(part, index)
        files.setdefault(name, []).append(section)
        homes.append(name)
        length, previous = length + len(section), part.kind
    return {name: "\n".join(sections) for name, sections in files.items()}, homes


def _page(story: Story, body: str) -> str:
    tag = story.language.tag
    return (
        f'{_XML}<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml"'
        f' xmlns:epub="http://www.idpf.org/2007/ops" {language_of(story)} xml:lang="{tag}">\n'
        f'<head>{element("title", story.title)}<link rel="stylesheet" href="book.css"/></head>\n'
        f"<body>\n{body}\n</body>\n</html>\n"
    )


def _navigation(story: Story, homes: list[str]) -> str:
    start, title = homes[0] if homes else "title.xhtml", escape(story.title)
    links = contents(story, lambda index: f"{homes[index]}#part-{index}")
    if not story.parts or not story.parts[0].title:
        links = f'<li class="to-scene"><a href="{start}">{title}</a></li>\n{links}'
    heading = element("h2", story.language.say("contents"))
    return (
        f'<nav epub:type="toc" class="contents">{heading}<ol>\n{links}\n</ol></nav>\n'
        '<nav epub:type="landmarks" hidden="hidden"><ol>'
        f'<li><a epub:type="bodymatter" href="{start}">{title}</a></li></ol></nav>'
    )


def _package(
    story: Story, pages: dict[str, str], front: Image, images: list[Image]
) -> Iterator[str]:
    # From the words, so that a library takes the same book for the same, and a longer one for new.
    digest = hashlib.sha256("".join(pages.values()).encode()).hexdigest()
    yield _XML.strip()
    yield '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">'
    yield '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">'
    yield f'<dc:identifier id="id">{uuid.uuid5(uuid.NAMESPACE_OID, digest).urn}</dc:identifier>'
    yield element("dc:title", story.title)
    yield element("dc:creator", story.author)
    yield element("dc:language", story.language.tag)
    yield f'<meta property="dcterms:modified">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>'
    yield f'<meta name="cover" content="{front.name}"/>'
    yield "</metadata>\n<manifest>"
    yield _item("book.css", "text/css")
    yield _item(front.name, front.media_type, "cover-image")
    for name, body in pages.items():
        properties = "nav" if name == "contents.xhtml" else "svg" if "<svg" in body else ""
        yield _item(name, "application/xhtml+xml", properties)
    yield from (_item(image.name, image.media_type) for image in images)
    yield "</manifest>"
    yield '<spine page-progression-direction="rtl">' if story.language.right_to_left else "<spine>"
    yield from (f'<itemref idref="{name}"/>' for name in pages)
    yield "</spine>\n</package>"


def _item(name: str, media_type: str, properties: str = "") -> str:
    more = f' properties="{properties}"' if properties else ""
    return f'<item id="{name}" href="{name}" media-type="{media_type}"{more}/>'
