"""Other tools' markup as a row of ours: links and HTML become words, and rolls stay rolls."""

import html
import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from oracle.tables import template
from oracle.tables.model import id_of
from oracle.tables.readers.markup import dice_roller
from oracle.tables.readers.markup.dice_roller import COUNT, LINK

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Linker = Callable[[str, str], str | None]  # a link's words and address to a row, if it rolls

_KEPT = "\ue001"  # holds the place of a roll while the words around it are cleaned
_ANY_MARKUP = re.compile(r"[*_`\[<&\\~@]")
_ANYTHING_SPECIAL = re.compile(rf"{_ANY_MARKUP.pattern}|[|/\xad\ue000-\ue002]")
_SPECIAL = re.compile(
    r"`dice[-+\w]{0,5}: ?(?P<roller>[^`]{1,300})`"
    rf"|\bdice: ?(?P<bare>(?:{COUNT})?(?:{LINK})(?:\\?\|\w+)?)"
    r"|\[\[(?P<bracketed>[^\[\]]{1,300})\]\]\((?P<target>\w+:[^()]{0,500})\)"
    r"|!?\[\[(?P<double>(?:[^\[\]]|\[[^\[\]]{0,99}\]){1,300})\]\](?:\{(?P<label>[^{}]{0,200})\})?"
    r"|(?:@|&(?:amp;)?)[A-Za-z]{3,20}\[(?P<id>(?:[^\[\]]|\[[^\[\]]{0,99}\]){1,300})\]"
    r"(?:\{(?P<title>[^{}]{0,200})\})?"
    r"|(?<!!)\[(?P<words>[^\[\]]{1,300})\]\((?P<address>(?:[^()]|\([^()]{0,99}\)){0,500})\)"
)
_ROLLING = ("", "r", "roll")
_UNKNOWN_DICE = re.compile(r"(?=.*\b\d*d\d)(?:[^a-zA-Z@]|@[\w.]++|[a-z]{1,5}+(?![a-zA-Z]))+")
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

    if not _ANYTHING_SPECIAL.search(text):  # by far the commonest kind
        return " ".join(text.split())
    text = re.sub("[\ue000-\ue002]|\xad ?", "", text)
    if _ANY_MARKUP.search(text):
        text = without_html(_SPECIAL.sub(keep, _HIDDEN.sub("", text)))
        text = _rendered(text) if markdown else _unescaped(text)
    rolls = iter(kept)
    return " ".join(re.sub(_KEPT, lambda _: next(rolls, ""), template.literal(text)).split())


def words(text: str) -> str:
    """Markdown as a name or a description, in which nothing is rolled."""
    return template.readable(plain(text, markdown=True))


def without_html(text: str) -> str:
    if "<" not in text:
        return text
    return _TAG.sub(lambda tag: " " if tag[1] else "", _HIDDEN.sub("", text))


def without_entities(text: str) -> str:
    """Only those with a semicolon, as `html.unescape` would also find one in "salt&copper"."""
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)


def datasworn_id(address: str) -> str:
    """`oracle_rollable:starforged/core/action` as one of our ids."""
    return id_of(address.rpartition(":")[2].replace(".", "/"))


def _unescaped(text: str) -> str:
    return without_entities(re.sub(r"\*\*([^*]{1,300})\*\*", r"\1", text))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def _rendered(text: str) -> str:
    tokens = _parser().parseInline(text)[0].children or []
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _special(found: re.Match[str], linker: Linker | None) -> str:
    if linked := found["words"] or found["bracketed"]:
        label, address = words(linked), found["address"] or found["target"] or ""
        return (linker and linker(label, address)) or template.literal(label)
    if formula := found["roller"] or found["bare"]:
        return dice_roller.row_for(formula.strip()) or template.literal(f"dice: {formula}")
    if found["id"]:
        return template.literal(found["title"] or _last_name(found["id"]))
    return _double_brackets(found["double"].strip(), found["label"])


def _double_brackets(inside: str, label: str | None) -> str:
    """Foundry's [[1d6]] and [[/r 1d6 # why]], or a wiki's [[Page|words]]."""
    command, formula = "", inside
    if inside.startswith("/"):
        command, _, formula = inside[1:].partition(" ")
    formula = re.sub(r"\[[^\]]*\]| ?#.*", "", formula).strip()
    if rolled := template.inline_dice(formula):
        return rolled + (f" ({template.literal(label)})" if label and label != formula else "")
    if command in _ROLLING and not label and _UNKNOWN_DICE.fullmatch(formula):
        return template.literal(f"[[{formula}]]")  # left as it is, so that it is reported
    if command:
        settings = re.sub(r"\w+=", "", formula)
        kind = f" {command}" if command in ("save", "check") else ""
        return template.literal(label or settings + kind)
    page, _, alias = inside.replace("\\|", "|").partition("|")
    return template.literal(alias or page.strip("#^").replace("#^", " ").replace("#", " "))


def _last_name(identifier: str) -> str:
    return re.sub(r"\w+[=:]|\|", " ", identifier).rpartition(".")[2].strip()
