"""A story's parts as markup that is both HTML and XML, for the web page and the e-book."""

import re
from collections.abc import Callable, Iterator
from html import escape

from oracle.story import model as m
from oracle.story.formats.drawing import clock, emblem
from oracle.story.formats.text import linked
from oracle.story.phrasebook import shipped_file

_ELEMENTS = {
    "em": ("<em>", "</em>"),
    "strong": ("<strong>", "</strong>"),
    "strike": ("<s>", "</s>"),
    "mark": ("<mark>", "</mark>"),
    "code": ("<code>", "</code>"),
    "break": ("<br/>", ""),
    "name": ('<span class="name">', "</span>"),
    "outcome": ('<b class="outcome">', "</b>"),
}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


def stylesheet(name: str) -> str:
    return shipped_file("oracle.story.formats", name).read_text("utf-8")


def element(name: str, text: str, kind: str = "") -> str:
    """An element around plain text, or nothing if there is no text."""
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(text, quote=False)}</{name}>" if text else ""


def language_of(story: m.Story) -> str:
    """The attributes of the root element."""
    return f'lang="{story.language.tag}"' + ' dir="rtl"' * story.language.right_to_left


def title_page(story: m.Story) -> str:
    lines = (
        element("h1", story.title),
        element("p", story.subtitle, "subtitle"),
        f'<p class="emblem">{emblem()}</p>',
        element("p", story.author, "author"),
        element("p", story.dates, "date"),
    )
    return f'<header class="title-page">{"".join(lines)}</header>'


def contents(story: m.Story, address: Callable[[int], str]) -> str:
    """Nested lists of links. `address` says where the part with a given index is."""
    groups: list[tuple[str, list[str]]] = []
    in_chapter = False
    for index, part in enumerate(story.parts):
        link = f'<a href="{address(index)}">{escape(part.heading, quote=False)}</a>'
        if part.kind == "scene" and in_chapter:
            groups[-1][1].append(f"<li>{link}</li>")
        elif part.title:
            groups.append((f'<li class="to-{part.kind}">{link}', []))
            in_chapter = part.kind == "chapter"
    return "\n".join(
        f"{item}<ol>{''.join(scenes)}</ol></li>" if scenes else f"{item}</li>"
        for item, scenes in groups
    )


class Markup:
    def __init__(
        self,
        story: m.Story,
        source_of: Callable[[m.Image], str],
        address_of: Callable[[int], str],
        *,
        epub: bool = False,
    ) -> None:
        self._story, self._source_of, self._address_of = story, source_of, address_of
        self._epub = epub
        self._scene_rank = 3 if story.chaptered else 2
        self._rank = 1  # of the latest part's heading
        self._notes: list[str] = []  # of the part that is being set
        self._note_count = 0

    def part(self, part: m.Part, index: int) -> str:
        lines = [f'<section class="{part.kind}" id="part-{index}">', *self._part(part)]
        notes, self._notes = self._notes, []
        return "\n".join((*lines, *notes, "</section>"))

    def _part(self, part: m.Part) -> Iterator[str]:
        if part.title:
            self._rank = self._scene_rank if part.kind == "scene" else 2
            label = element("span", part.label, "label") + " " * bool(part.label)
            title = f"<h{self._rank}>{label}{escape(part.title, quote=False)}</h{self._rank}>"
            yield f"<header>{title}{element('p', part.date, 'date')}</header>"
        yield from map(self._block, part.blocks)

    def _blocks(self, blocks: m.PageBlocks) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: m.PageBlock) -> str:
        match block:
            case m.Paragraph((m.Picture() as picture,)):
                caption = element("figcaption", picture.alt)
                return f"<figure>{self._word(picture)}{caption}</figure>"
            case m.Paragraph(words):
                return self._paragraph(self._words(words))
            case m.Speech(speaker, words):
                cue = element("span", f"{speaker}:", "name") + " " if speaker else ""
                return self._paragraph(cue + self._words(words), "speech")
            case m.Aside(remarks):
                return f'<div class="mechanics">{" ".join(map(self._remark, remarks))}</div>'
            case m.Subheading(_, words):
                name = f"h{self._rank + 1}"
                return f'<{name} class="subheading">{self._words(words)}</{name}>'
            case m.Quote(blocks, kind):
                return f'<blockquote class="{kind}">{self._blocks(blocks)}</blockquote>'
            case m.ItemList(items, start, tasks):
                inside = "\n".join(f"<li>{self._blocks(item)}</li>" for item in items)
                if start is not None:
                    return f'<ol start="{start}">{inside}</ol>'
                return f'<ul class="tasks">{inside}</ul>' if tasks else f"<ul>{inside}</ul>"
            case m.IndexEntry(name, about, where):
                small = f' <span class="where">{self._words(where)}</span>' if where else ""
                line = f"{element('span', name, 'name')} {self._words(about)}{small}"
                return self._paragraph(line, "entry")
            case m.Drawing(svg, _, caption):
                inside = svg + element("figcaption", caption)
                return f'<figure class="drawing" dir="ltr">{inside}</figure>'
            case m.Verbatim(text):
                return element("pre", text)
            case m.TextTable():
                return self._table(block)
        return "<hr/>"

    def _paragraph(self, inside: str, kind: str = "") -> str:
        """Where both directions of writing may meet, a paragraph takes that of its own words."""
        mixed = self._story.language.right_to_left or (
            not inside.isascii() and _RIGHT_TO_LEFT.search(inside)
        )
        attributes = f' class="{kind}"' * bool(kind) + ' dir="auto"' * bool(mixed)
        return f"<p{attributes}>{inside}</p>"

    def _remark(self, remark: m.Remark) -> str:
        note = escape(remark.note, quote=False)
        if not remark.words:
            return self._paragraph((clock(remark.dial) if remark.dial else "") + note, "note")
        small = f' <span class="note">{note}</span>' if note else ""
        return self._paragraph(self._words(remark.words) + small)

    def _table(self, table: m.TextTable) -> str:
        def row(cells: tuple[m.Words, ...], name: str) -> str:
            pairs = zip(cells, table.aligns, strict=True)
            inside = (f'<{name} class="{align}">{self._words(c)}</{name}>' for c, align in pairs)
            return f"<tr>{' '.join(inside)}</tr>"

        head, body = row(table.rows[0], "th"), "\n".join(row(r, "td") for r in table.rows[1:])
        return (
            f'<div class="table"><table><thead>{head}</thead>\n<tbody>{body}</tbody></table></div>'
        )

    def _words(self, words: m.Words) -> str:
        return "".join(map(self._word, words))

    def _word(self, word: m.Inline) -> str:
        match word:
            case str():
                return escape(word, quote=False)
            case m.Picture(image, alt, width):
                size = f' width="{width}"' if width else ""
                return f'<img src="{self._source_of(image)}" alt="{escape(alt)}"{size}/>'
            case m.Footnote(words):
                return self._footnote(words)
            case m.Whereabouts():
                return linked(word, self._link)
            case m.Styled("link", content, href):
                return f'<a href="{escape(href)}">{self._words(content)}</a>'
        opening, closing = _ELEMENTS[word.style]
        return f"{opening}{self._words(word.content)}{closing}"

    def _link(self, part: int) -> str:
        words = escape(self._story.link_text(part), quote=False)
        return f'<a href="{self._address_of(part)}">{words}</a>'

    def _footnote(self, words: m.Words) -> str:
        """E-readers show a note that is marked as one in a window of its own."""
        self._note_count += 1
        number = self._note_count
        is_note, is_mark = (f' epub:type="{kind}"' * self._epub for kind in ("footnote", "noteref"))
        note = self._paragraph(f'<a href="#mark-{number}">{number}</a> {self._words(words)}')
        self._notes.append(f'<aside class="footnote" id="note-{number}"{is_note}>{note}</aside>')
        return f'<sup><a href="#note-{number}" id="mark-{number}"{is_mark}>{number}</a></sup>'
