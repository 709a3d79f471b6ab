"""Plain text, wrapped for an e-mail or an old e-reader."""

import textwrap
from collections.abc import Iterator

from wcwidth import wcswidth

from oracle.story import model as m
from oracle.story.language import Language

WIDTH = 72
MOST_BEADS = 12
_INDENT = "    "


def write(story: m.Story) -> str:
    return "\n\n".join(_book(story)) + "\n"


def beads(dial: m.Dial | None) -> str:
    """A clock drawn in characters, with a space after it."""
    if not dial or dial.size > MOST_BEADS:
        return ""
    return f"{'●' * dial.filled}{'○' * (dial.size - dial.filled)} "


def hanging(text: str, first: str, rest: str) -> str:
    head, *lines = text.split("\n")
    return "\n".join(line.rstrip() for line in (first + head, *(rest + line for line in lines)))


def _book(story: m.Story) -> Iterator[str]:
    yield _underlined(story.title, "=")
    if credits := [line for line in (story.subtitle, story.author, story.dates) if line]:
        yield "\n".join(credits)
    for part in story.parts:
        if part.title:
            major = part.kind != "scene" and story.chaptered
            yield "\n" + _underlined(part.heading, "=" if major else "-")
        if part.date:
            yield part.date
        if part.entries:
            lines = (": ".join(filter(None, (each.name, each.about))) for each in part.entries)
            yield "\n".join(hanging(_wrapped(line, WIDTH - 4), "", _INDENT) for line in lines)
        yield from (_block(block, WIDTH, story.language) for block in part.blocks)


def _underlined(title: str, mark: str) -> str:
    return f"{_wrapped(title, WIDTH)}\n{mark * min(_width(title), WIDTH)}"


def _width(text: str) -> int:
    return max(int(wcswidth(text)), 0)


def _wrapped(text: str, width: int) -> str:
    return "\n".join(
        textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
        if len(line) > width
        else line
        for line in text.split("\n")
    )


def _block(block: m.Block, width: int, language: Language) -> str:
    def inset(blocks: m.Blocks, first: str) -> str:
        text = "\n\n".join(_block(each, width - len(first), language) for each in blocks)
        return hanging(text, first, first if first == "> " else " " * len(first))

    match block:
        case m.Paragraph(words) | m.Speech("", words) | m.Subheading(_, words):
            return _wrapped(_words(words, language), width)
        case m.Speech(speaker, words):
            return _wrapped(f"{speaker}: {_words(words, language)}", width)
        case m.Aside(remarks):
            lines = (_wrapped(_remark(remark), width - 6) for remark in remarks)
            return "\n".join(hanging(line, _INDENT, f"{_INDENT}  ") for line in lines)
        case m.Quote(blocks):
            return inset(blocks, "> ")
        case m.Listing(items, None):
            return "\n".join(inset(item, "  - ") for item in items)
        case m.Listing(items, int(start)):
            return "\n".join(inset(item, f"  {n}. ") for n, item in enumerate(items, start))
        case m.Verbatim(text):
            return hanging(text, _INDENT, _INDENT)
        case m.Table(rows):
            return _table([[_words(cell, language) for cell in row] for row in rows])
    return "*   *   *".center(width).rstrip()


def _remark(remark: m.Remark) -> str:
    note = f"({beads(remark.dial)}{remark.note})" if remark.note else ""
    return f"{m.plain(remark.words)} {note}".strip()


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    padded = (
        [cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _words(words: m.Words, language: Language) -> str:
    return "".join(_word(word, language) for word in words)


def _word(word: str | m.Span | m.Picture, language: Language) -> str:
    match word:
        case str():
            return word
        case m.Picture(image, alt):
            return f"[{language.say('picture')}: {alt or image.name}]"
        case m.Span("break"):
            return "\n"
    text = _words(word.content, language)
    return f"{text} ({word.href})" if word.href and text not in word.href else text
