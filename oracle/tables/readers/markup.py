"""Other tools' markup as a row of ours: links and HTML become words, and rolls stay rolls."""

import html
import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from oracle.tables import template
from oracle.text import slug

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Linker = Callable[[str, str], str | None]  # a link's words and address to a row, if it rolls

_KEPT = "\ue001"  # holds the place of a roll while the words around it are cleaned
_ANY_MARKUP = re.compile(r"[*_`\[<&\\~@]")
_SPECIAL = re.compile(
    r"`dice[-+\w]{0,5}: ?(?P<roller>[^`]{1,300})`"
    r"|!?\[\[(?P<double>(?:[^\[\]]|\[[^\[\]]{0,99}\]){1,300})\]\](?:\{(?P<label>[^{}]{0,200})\})?"
    r"|(?:@|&(?:amp;)?)[A-Za-z]{3,20}\[(?P<id>(?:[^\[\]]|\[[^\[\]]{0,99}\]){1,300})\]"
    r"(?:\{(?P<title>[^{}]{0,200})\})?"
    r"|(?<!!)\[(?P<words>[^\[\]]{1,300})\]\((?P<address>(?:[^()]|\([^()]{0,99}\)){0,500})\)"
)
_NOTE_LINK = re.compile(
    r"(?:(\d{1,2})(?:d\d*)? ?)?\[\[([^\]#^|]*)#?\^?([^\]|]*)(?:\|[^\]]*)?\]\](?:\\?\|(.+))?"
)
_BREAKS = "p|br|div|li|ul|ol|h[1-6]|hr|table|thead|tbody|tr|td|th|blockquote|section|dl|dt|dd"
_INLINE = "a|b|i|u|s|em|strong|span|small|sub|sup|code|font|mark|img|del|ins|abbr|center|cite"
_HIDDEN = re.compile(r"(?is)<(script|style)\b.{0,1000}?</\1>|<!--.{0,1000}?-->")
_TAG = re.compile(rf"(?i)</?(?:({_BREAKS})|{_INLINE})(?:\s+[\w-]+=[^<>]{{0,2000}})?\s?/?>")


def plain(text: str, *, markdown: bool = False, linker: Linker | None = None) -> str:
    """One line of words. Stars and underscores are markup only in `markdown`."""
    kept: list[str] = []

    def keep(found: re.Match[str]) -> str:
        kept.append(_special(found, linker))
        return _KEPT

    text = re.sub("[\ue000\ue001]|\xad ?", "", text)
    if _ANY_MARKUP.search(text):
        text = _SPECIAL.sub(keep, _HIDDEN.sub("", text))
        text = _TAG.sub(lambda tag: " " if tag[1] else "", text)
        text = _rendered(text) if markdown else _unescaped(text)
    rolls = iter(kept)
    return " ".join(re.sub(_KEPT, lambda _: next(rolls, ""), template.literal(text)).split())


def words(text: str) -> str:
    """Markdown as a name or a description, in which nothing is rolled."""
    return template.readable(plain(text, markdown=True))


def _unescaped(text: str) -> str:
    text = re.sub(r"\*\*([^*]{1,300})\*\*", r"\1", text)
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def _rendered(text: str) -> str:
    tokens = _parser().parseInline(text)[0].children or []
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _special(found: re.Match[str], linker: Linker | None) -> str:
    if found["words"]:
        label = words(found["words"])
        return (linker and linker(label, found["address"])) or template.literal(label)
    if found["roller"]:
        return _dice_roller(found["roller"].strip())
    if found["id"]:
        return template.literal(found["title"] or _last_name(found["id"]))
    return _double_brackets(found["double"].strip(), found["label"])


def _dice_roller(formula: str) -> str:
    """Obsidian's `dice: 1d6` and `dice: [[Note#^id]]`."""
    link = _NOTE_LINK.fullmatch(formula)
    if not link:
        return template.inline_dice(re.split(r"\\?\|", formula)[0].strip())
    note, block = link[2].rpartition("/")[2].removesuffix(".md"), link[3]
    target = "/".join(filter(None, (slug(note), slug(block))))
    column = f".{slug(link[4])}" if slug(link[4] or "") else ""
    if not target:
        return template.literal(formula)
    return template.reference(target + column, block or note, int(link[1] or 1))


def _double_brackets(inside: str, label: str | None) -> str:
    """Foundry's [[1d6]] and [[/r 1d6 # why]], or a wiki's [[Page|words]]."""
    command, formula = "", inside
    if inside.startswith("/"):
        command, _, formula = inside[1:].partition(" ")
    formula = re.sub(r"\[[^\]]*\]| ?#.*", "", formula).strip()
    rolled = template.inline_dice(formula)
    if rolled.startswith("<"):
        return rolled + (f" ({template.literal(label)})" if label and label != formula else "")
    if command:
        settings = re.sub(r"\w+=", "", formula)
        kind = f" {command}" if command in ("save", "check") else ""
        return template.literal(label or settings + kind)
    page, _, alias = inside.replace("\\|", "|").partition("|")
    return template.literal(alias or page.strip("#^").replace("#^", " ").replace("#", " "))


def _last_name(identifier: str) -> str:
    return re.sub(r"\w+[=:]|\|", " ", identifier).rpartition(".")[2].strip()
