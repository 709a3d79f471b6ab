"""A story's parts as markup that is both HTML and XML, for the web page and the e-book."""

from collections.abc import Callable, Iterator
from html import escape
from importlib.resources import files

from oracle.story import model as m
from oracle.story.formats.drawing import clock, emblem

_ELEMENTS = {
    "em": ("<em>", "</em>"),
    "strong": ("<strong>", "</strong>"),
    "strike": ("<s>", "</s>"),
    "code": ("<code>", "</code>"),
    "break": ("<br/>", ""),
    "name": ('<span class="name">', "</span>"),
    "outcome": ('<b class="outcome">', "</b>"),
}


def stylesheet(name: str) -> str:
    return (files("oracle.story.formats") / name).read_text("utf-8")


def element(name: str, text: str, kind: str = "") -> str:
    """An element around plain text, or nothing if there is no text."""
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(text, quote=False)}</{name}>" if text else ""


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
    def __init__(self, story: m.Story, source_of: Callable[[m.Image], str]) -> None:
        self._source_of = source_of
        self._scene_rank = 3 if story.chaptered else 2
        self._rank = 1  # of the latest part's heading

    def part(self, part: m.Part, index: int) -> str:
        return "\n".join(
            (f'<section class="{part.kind}" id="part-{index}">', *self._part(part), "</section>")
        )

    def _part(self, part: m.Part) -> Iterator[str]:
        if part.title:
            self._rank = self._scene_rank if part.kind == "scene" else 2
            label = element("span", part.label, "label") + " " * bool(part.label)
            title = f"<h{self._rank}>{label}{escape(part.title, quote=False)}</h{self._rank}>"
            yield f"<header>{title}{element('p', part.date, 'date')}</header>"
        for entry in part.entries:
            name = element("span", entry.name, "name")
            yield f'<p class="entry">{name} {escape(entry.about, quote=False)}</p>'
        yield from map(self._block, part.blocks)

    def _blocks(self, blocks: m.Blocks) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: m.Block) -> str:
        match block:
            case m.Paragraph((m.Picture() as picture,)):
                caption = element("figcaption", picture.alt)
                return f"<figure>{self._word(picture)}{caption}</figure>"
            case m.Paragraph(words):
                return f"<p>{self._words(words)}</p>"
            case m.Speech(speaker, words):
                cue = element("span", f"{speaker}:", "name") + " " if speaker else ""
                return f'<p class="speech">{cue}{self._words(words)}</p>'
            case m.Aside(remarks):
                return f'<div class="mechanics">{" ".join(map(self._remark, remarks))}</div>'
            case m.Subheading(_, words):
                name = f"h{self._rank + 1}"
                return f'<{name} class="subheading">{self._words(words)}</{name}>'
            case m.Quote(blocks):
                return f"<blockquote>{self._blocks(blocks)}</blockquote>"
            case m.Listing(items, start):
                inside = "\n".join(f"<li>{self._blocks(item)}</li>" for item in items)
                return (
                    f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'
                )
            case m.Verbatim(text):
                return element("pre", text)
            case m.Table():
                return self._table(block)
        return "<hr/>"

    def _remark(self, remark: m.Remark) -> str:
        note = escape(remark.note, quote=False)
        if not remark.words:
            return f'<p class="note">{clock(remark.dial) if remark.dial else ""}{note}</p>'
        small = f' <span class="note">{note}</span>' if note else ""
        return f"<p>{self._words(remark.words)}{small}</p>"

    def _table(self, table: m.Table) -> str:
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

    def _word(self, word: str | m.Span | m.Picture) -> str:
        match word:
            case str():
                return escape(word, quote=False)
            case m.Picture(image, alt):
                return f'<img src="{self._source_of(image)}" alt="{escape(alt)}"/>'
            case m.Span("link", content, href):
                return f'<a href="{escape(href)}">{self._words(content)}</a>'
        opening, closing = _ELEMENTS[word.style]
        return f"{opening}{self._words(word.content)}{closing}"
