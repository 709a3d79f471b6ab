"""Plain text, wrapped for an e-mail or an old e-reader."""

import textwrap
from collections.abc import Callable, Iterator

from oracle.story import model as m
from oracle.story.typography import columns, is_finished

WIDTH = 72
MOST_BEADS = 12
_INDENT = "    "


def write(story: m.Story) -> str:
    return "\n\n".join(_Writer(story).book()) + "\n"


def beads(dial: m.Dial | None) -> str:
    """A clock drawn in characters, with a space after it."""
    if not dial or dial.size > MOST_BEADS:
        return ""
    return f"{'●' * dial.filled}{'○' * (dial.size - dial.filled)} "


def hanging(text: str, first: str, rest: str) -> str:
    head, *lines = text.split("\n")
    return "\n".join(line.rstrip() for line in (first + head, *(rest + line for line in lines)))


def after_name(name: str) -> str:
    return " " if is_finished(name) else ": "


def linked(where: m.Whereabouts, link: Callable[[int], str]) -> str:
    runs = (
        link(a) if a == b else f"{link(a)} – {link(b)}" for a, b in where.chapters or where.runs()
    )
    return " · ".join(runs)


def _underlined(title: str, mark: str) -> str:
    return f"{_wrapped(title, WIDTH)}\n{mark * min(columns(title), WIDTH)}"


def _wrapped(text: str, width: int) -> str:
    return "\n".join(
        textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
        if len(line) > width
        else line
        for line in text.split("\n")
    )


class _Writer:
    def __init__(self, story: m.Story) -> None:
        self._story = story
        self._notes: list[str] = []

    def book(self) -> Iterator[str]:
        story = self._story
        yield _underlined(story.title, "=")
        if credits := [line for line in (story.subtitle, story.author, story.dates) if line]:
            yield "\n".join(credits)
        for part in story.parts:
            if part.title:
                major = part.kind != "scene" and story.chaptered
                yield "\n" + _underlined(part.heading, "=" if major else "-")
            if part.date:
                yield part.date
            printed = len(self._notes)
            yield from (self._block(block, WIDTH) for block in part.blocks)
            yield from (_indented_after_first(note) for note in self._notes[printed:])

    def _block(self, block: m.PageBlock, width: int) -> str:
        def inset(blocks: m.PageBlocks, first: str) -> str:
            text = "\n\n".join(self._block(each, width - len(first)) for each in blocks)
            return hanging(text, first, first if first == "> " else " " * len(first))

        match block:
            case m.Paragraph(words) | m.Speech("", words) | m.Subheading(_, words):
                return _wrapped(self._words(words), width)
            case m.Speech(speaker, words):
                return _wrapped(f"{speaker}: {self._words(words)}", width)
            case m.Aside(remarks):
                lines = (_wrapped(_remark(remark), width - 6) for remark in remarks)
                return "\n".join(hanging(line, _INDENT, f"{_INDENT}  ") for line in lines)
            case m.Quote(blocks, kind):
                return inset(blocks, _INDENT if kind in ("premise", "document") else "> ")
            case m.ItemList(items, None, tasks):
                return "\n".join(inset(item, "  " if tasks else "  - ") for item in items)
            case m.ItemList(items, int(start)):
                return "\n".join(inset(item, f"  {n}. ") for n, item in enumerate(items, start))
            case m.Verbatim(text):
                return hanging(text, _INDENT, _INDENT)
            case m.TextTable(rows):
                return _table([[*map(self._words, row)] for row in rows])
            case m.IndexEntry(name, about, where):
                line = name + after_name(name) * bool(about) + self._words(about)
                return _indented_after_first(f"{line}\n{self._words(where)}".rstrip())
            case m.Drawing(_, text, caption):
                return f"{text}\n\n{_wrapped(caption, width)}".rstrip()
        return "*   *   *".center(width).rstrip()

    def _words(self, words: m.Words) -> str:
        return "".join(map(self._word, words))

    def _word(self, word: m.Inline) -> str:
        match word:
            case str():
                return word
            case m.Picture(image, alt):
                return f"[{self._story.language.say('picture')}: {alt or image.name}]"
            case m.Footnote(words):
                mark = f"[{len(self._notes) + 1}]"
                self._notes.append(f"{mark} {self._words(words)}")
                return mark
            case m.Whereabouts():
                titles = linked(word, self._story.link_text)
                return f"“{titles}”" if word.by_title else titles
            case m.Styled("em", content):
                return f"_{self._words(content)}_"
            case m.Styled("break"):
                return "\n"
        text = self._words(word.content)
        return f"{text} ({word.href})" if word.href and text not in word.href else text


def _indented_after_first(text: str) -> str:
    return hanging(_wrapped(text, WIDTH - len(_INDENT)), "", _INDENT)


def _remark(remark: m.Remark) -> str:
    note = f"({beads(remark.dial)}{remark.note})" if remark.note else ""
    return f"{m.plain(remark.words)} {note}".strip()


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    padded = (
        [cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)
