"""From a player's Markdown to the story's blocks and words."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from oracle.story import model as m
from oracle.story.typography import harmless, typeset

DEEPEST = 5  # quotes, lists or emphasis within each other; anything deeper is set flat
_PARSER_LIMIT = 24  # past which markdown-it drops text

_STYLES: dict[str, m.Style] = {"em": "em", "strong": "strong", "s": "strike", "a": "link"}
_WEB = re.compile(r"(?i)(?:https?://\w[\w.-]*(?::\d+)?(?:[/?][^#]*)?(?:#[^#]*)?|mailto:.+)")
# Most paragraphs have no markup at all, and parsing them would take most of an export's time.
_SIMPLE = re.compile(r"""(?:[^\W\d_]|["'“‘¿¡«])[^\n\\`*_~\[<&|]*""")

_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": _PARSER_LIMIT})
_PARSER.enable(["table", "strikethrough"])


class Parser:
    """Reads one journal's prose. Link definitions and pictures belong to the whole file."""

    def __init__(self, find_image: Callable[[str], m.Image | None]) -> None:
        self._find_image = find_image
        self._links: dict[str, Any] = {}

    def learn_links(self, markdown: str) -> None:
        _PARSER.parse(markdown, self._links)

    def blocks(self, paragraphs: Sequence[str]) -> m.Blocks:
        """Paragraphs are parsed together, because a list or a fence may span several."""
        if all(map(_SIMPLE.fullmatch, paragraphs)):
            return tuple(m.Paragraph((typeset(text.rstrip()),)) for text in paragraphs)
        tokens = _PARSER.parse("\n\n".join(paragraphs) + "\n", self._links)
        if any(token.level >= _PARSER_LIMIT - 1 for token in tokens):
            return tuple(m.Paragraph(self.words(text)) for text in paragraphs)
        return tuple(self._blocks(iter(tokens), 0))

    def words(self, markdown: str) -> m.Words:
        """Emphasis and links only: nothing here can become a heading, a list or a fence."""
        if _SIMPLE.fullmatch(markdown):
            return (typeset(markdown.rstrip()),)
        return self._words(_PARSER.parseInline(markdown.strip(), self._links)[0])

    def _blocks(self, tokens: Iterator[Token], depth: int) -> Iterator[m.Block]:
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
                    inside = tuple(self._blocks(tokens, depth + 1))
                    yield from (m.Quote(inside),) if inside and depth < DEEPEST else inside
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

    def _listing(self, opening: Token, tokens: Iterator[Token], depth: int) -> Iterator[m.Block]:
        items = []
        while next(tokens).type == "list_item_open":
            items.append(tuple(self._blocks(tokens, depth + 1)))
        if depth >= DEEPEST:
            yield from (block for item in items for block in item)
        else:
            start = int(opening.attrs.get("start", 1)) if opening.tag == "ol" else None
            yield m.Listing(tuple(items), start)

    def _table(self, tokens: Iterator[Token]) -> m.Table:
        rows: list[list[m.Words]] = []
        aligns = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(self._words(token))
        return m.Table(tuple(map(tuple, rows)), tuple(aligns))

    def _words(self, inline: Token) -> m.Words:
        tokens = inline.children or []
        open_spans: list[tuple[Token, list[str | m.Span | m.Picture]]] = [(inline, [])]
        before = " "
        for index, token in enumerate(tokens):
            if token.nesting > 0:
                open_spans.append((token, []))
            elif token.nesting < 0:
                opening, content = open_spans.pop()
                flat = len(open_spans) > DEEPEST
                open_spans[-1][1].extend(content if flat else _span(opening, tuple(content)))
            elif token.content or token.type != "text":
                words = self._leaf(token, before, _next_character(tokens, index))
                open_spans[-1][1].extend(words)
                before = m.plain(words)[-1:] or before
        return tuple(open_spans[0][1])

    def _leaf(self, token: Token, before: str, after: str) -> m.Words:
        match token.type:
            case "softbreak":
                return (" ",)
            case "hardbreak":
                return (m.Span("break"),)
            case "code_inline":
                return (m.Span("code", (harmless(token.content),)),)
            case "image":
                alt = m.plain(self._words(token))
                if image := self._find_image(str(token.attrs["src"])):
                    return (m.Picture(image, alt),)
                return (m.Span("em", (alt,)),) if alt else ()
        return (typeset(token.content, before, after),)


def _span(opening: Token, content: m.Words) -> m.Words:
    href = str(opening.attrs.get("href", ""))
    if not content or (opening.tag == "a" and not _WEB.fullmatch(href)):
        return content  # a link to a file beside the journal leads nowhere from a book
    return (m.Span(_STYLES[opening.tag], content, href),)


def _next_character(tokens: Sequence[Token], index: int) -> str:
    for token in tokens[index + 1 : index + 2 * DEEPEST]:
        if token.content or token.type.endswith("break"):
            return token.content[:1] or " "
    return " "
