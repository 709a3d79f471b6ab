"""From a player's Markdown to the story's blocks and words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from oracle.story import linebreaks, obsidian
from oracle.story import model as m
from oracle.story.typography import harmless, typeset

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

DEEPEST = 5  # quotes, lists or emphasis within each other; anything deeper is set flat
_PARSER_LIMIT = 24  # past which markdown-it drops text

_STYLES: dict[str, m.Style] = {
    "em": "em",
    "strong": "strong",
    "s": "strike",
    "a": "link",
    "mark": "mark",
}
_WEB = re.compile(r"(?i)(?:https?://\w[\w.-]*(?::\d+)?(?:[/?][^#]*)?(?:#[^#]*)?|mailto:.+)")
# Most paragraphs have no markup at all, and parsing them would take most of an export's time.
_SIMPLE = re.compile(r"""(?:[^\W\d_]|["'“‘¿¡«])[^\n\\`*_~\[<&|=]*""")
# Most of the rest have only a word or two in italics.
_ITALICS = re.compile(r"\*(?<![^\s]\*)([^\W_](?:[^*]*[^\W_])?)\*(?![^\s.,;:!?])")
_LINK_DEFINITION = re.compile(r"^ {0,3}\[[^\^\[\]\n][^\[\]\n]*\]: +\S.*", re.MULTILINE)
_SIZE = re.compile(r"(?:^|\|) *(\d{1,4})(?:x\d{1,4})? *$")  # Obsidian's ![a map|300](map.png)


@cache
def _markdown_it() -> MarkdownIt:
    """Loaded late, since many journals have no markup that needs it."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _PARSER_LIMIT})
    parser.enable(["table", "strikethrough"])
    obsidian.add_rules(parser)
    return parser


class ProseParser:
    """Reads one journal's prose. Links, footnotes and pictures belong to the whole file."""

    def __init__(
        self, paragraphs: Sequence[str], find_image: Callable[[str], m.Image | None]
    ) -> None:
        self._find_image = find_image
        marked = [text for text in paragraphs if "[" in text]
        self._footnotes = obsidian.Footnotes(marked)
        self._env: dict[str, Any] = {"footnotes": self._footnotes.by_label}
        if links := [link for text in marked for link in _LINK_DEFINITION.findall(text)]:
            _markdown_it().parse("\n\n".join(links), self._env)

    def blocks(self, paragraphs: Sequence[str]) -> m.PageBlocks:
        """Paragraphs are parsed together, because a list or a fence may span several."""
        simple = [words for text in paragraphs if (words := _simple(text))]
        if len(simple) == len(paragraphs):
            return tuple(map(m.Paragraph, simple))
        paragraphs = [*map(self._footnotes.without_notes, paragraphs)]
        tokens = _markdown_it().parse("\n\n".join(paragraphs) + "\n", self._env)
        if any(token.level >= _PARSER_LIMIT - 1 for token in tokens):
            return tuple(m.Paragraph(self.words(text)) for text in paragraphs)
        return tuple(self._blocks(iter(tokens), 0))

    def words(self, markdown: str) -> m.Words:
        """Emphasis and links only: nothing here can become a heading, a list or a fence."""
        if not markdown:
            return ()
        return _simple(markdown) or self._words(
            _markdown_it().parseInline(markdown.strip(), self._env)[0]
        )

    def _blocks(self, tokens: Iterator[Token], depth: int) -> Iterator[m.PageBlock]:
        """The blocks up to the token that closes the one around them."""
        for token in tokens:
            match token.type:
                case "paragraph_open" | "heading_open":
                    words, _ = self._words(next(tokens)), next(tokens)
                    if words and token.tag == "p":
                        yield m.Paragraph(words)
                    elif words:
                        yield m.Subheading(int(token.tag[1]), words)
                case "blockquote_open":
                    yield from self._quote(tokens, depth)
                case "bullet_list_open" | "ordered_list_open":
                    yield from self._listing(token, tokens, depth)
                case "fence" | "code_block":
                    label = re.match(r"[\w+-]*", token.info.strip())
                    text = harmless(token.content.rstrip("\n").expandtabs(4))
                    yield m.Verbatim(text, label[0] if label else "")
                case "table_open":
                    yield self._table(tokens)
                case "hr":
                    yield m.Pause()
                case _:
                    return

    def _quote(self, tokens: Iterator[Token], depth: int) -> Iterator[m.PageBlock]:
        ahead = [next(tokens)]
        if ahead[0].type == "paragraph_open":
            ahead.append(next(tokens))
        callout = obsidian.callout_title(ahead[-1].content) if len(ahead) > 1 else None
        opening: list[m.PageBlock] = []
        if callout:
            title, rest = map(self.words, callout)
            opening = [m.Paragraph(w) for w in (title and (m.Styled("strong", title),), rest) if w]
            ahead, _ = [], next(tokens)
        inside = (*opening, *self._blocks(chain(ahead, tokens), depth + 1))
        if inside and depth < DEEPEST:
            yield m.Quote(inside, "callout" if callout else "quote")
        else:
            yield from inside

    def _listing(
        self, opening: Token, tokens: Iterator[Token], depth: int
    ) -> Iterator[m.PageBlock]:
        items = []
        while next(tokens).type == "list_item_open":
            items.append(tuple(self._blocks(tokens, depth + 1)))
        if depth >= DEEPEST:
            yield from (block for item in items for block in item)
        else:
            start = int(opening.attrs.get("start", 1)) if opening.tag == "ol" else None
            boxed = [*map(obsidian.with_box, items)]
            drawn = tuple(task or item for task, item in zip(boxed, items, strict=True))
            yield m.ItemList(drawn, start, tasks=start is None and all(boxed))

    def _table(self, tokens: Iterator[Token]) -> m.TextTable:
        rows: list[list[m.Words]] = []
        aligns = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(self._words(token))
        return m.TextTable(tuple(map(tuple, rows)), tuple(aligns))

    def _words(self, inline: Token) -> m.Words:
        tokens = inline.children or []
        open_spans: list[tuple[Token, list[m.Inline]]] = [(inline, [])]
        before = " "
        breaks = iter(linebreaks.meant(inline.content) if "\n" in inline.content else ())
        for index, token in enumerate(tokens):
            if token.nesting > 0:
                open_spans.append((token, []))
            elif token.nesting < 0:
                opening, content = open_spans.pop()
                flat = len(open_spans) > DEEPEST
                open_spans[-1][1].extend(content if flat else _span(opening, tuple(content)))
            elif token.type.endswith("break"):
                is_meant = next(breaks, False) or token.type == "hardbreak"
                open_spans[-1][1].append(m.Styled("break") if is_meant else " ")
                before = " "
            elif token.content or token.type != "text":
                words = self._leaf(token, before, _next_character(tokens, index))
                open_spans[-1][1].extend(words)
                before = m.plain(words)[-1:] or before
        return tuple(open_spans[0][1])

    def _leaf(self, token: Token, before: str, after: str) -> m.Words:
        match token.type:
            case "footnote":
                self._env["in_footnote"] = True
                words = self.words(" ".join(token.meta["markdown"].split()))
                self._env["in_footnote"] = False
                return (m.Footnote(words),)
            case "code_inline":
                return (m.Styled("code", (harmless(token.content),)),)
            case "image":
                alt = m.plain(self._words(token))
                size = _SIZE.search(alt)
                alt = alt[: size.start()].rstrip() if size else alt
                if image := self._find_image(str(token.attrs["src"])):
                    return (m.Picture(image, alt, int(size[1]) or None if size else None),)
                return (m.Styled("em", (alt,)),) if alt else ()
        return (typeset(token.content, before, after),)


def _simple(markdown: str) -> m.Words:
    """The words of a paragraph that needs no parser. Empty for any other."""
    if "*" not in markdown:
        return (typeset(markdown.rstrip()),) if _SIMPLE.fullmatch(markdown) else ()
    pieces = _ITALICS.split(markdown.rstrip())
    if not _SIMPLE.fullmatch("".join(pieces)):
        return ()
    typeset_pieces = enumerate(map(typeset, pieces))
    return tuple(m.Styled("em", (text,)) if n % 2 else text for n, text in typeset_pieces if text)


def _span(opening: Token, content: m.Words) -> m.Words:
    href = str(opening.attrs.get("href", ""))
    if not content or (opening.tag == "a" and not _WEB.fullmatch(href)):
        return content  # a link to a file beside the journal leads nowhere from a book
    return (m.Styled(_STYLES[opening.tag], content, href),)


def _next_character(tokens: Sequence[Token], index: int) -> str:
    for token in tokens[index + 1 : index + 2 * DEEPEST]:
        if token.content or token.type.endswith("break"):
            return token.content[:1] or " "
    return " "
