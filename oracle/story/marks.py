"""Taking a journal's own marks out of its prose: tags, wikilinks and comments."""

import re
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import quote

from oracle.campaign.edits import Stat
from oracle.campaign.events import Action, ClockTag, Event, Question, Tag, ThreadTag
from oracle.journal.escapes import unquoted
from oracle.journal.fields import split
from oracle.journal.notation import read_statement
from oracle.journal.private import without_comments
from oracle.journal.tags import TAG, read_tag
from oracle.story.typography import is_finished
from oracle.text import words

_CODE = r"(?P<code>(?<![`\\])`[^`\n]{1,999}`(?!`))"
_MARK = re.compile(
    rf"{_CODE}|(?P<comment> ?(?<!\\)<!--(?:(?!<!--).)*?-->)"
    r"|(?<!\\)(?P<embed>!)?\[\[(?P<link>[^\[\]\n]{1,300})\]\](?!\()"
    r"|(?P<block>(?:^| +)\^[A-Za-z0-9-]{1,40} *$)",  # Obsidian's name for a paragraph
    re.DOTALL | re.MULTILINE,
)
_PUNCTUATION = re.compile(r"[\\`*_\[\]<>&|#~!+.)-]")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp", ".avif")
_FENCE = re.compile(r" {0,3}(?:```|~~~)")
_EMPHASIS = re.compile(r"(?<!\S)(\*{1,2}|_)(?=\w)([^*_]+)\1(?!\w)")
_GAP = re.compile(r"(?<=\S ) +| +(?=[,.](?: |$))")
_SENTENCE_END = re.compile(r"[.!?…]\s")
_NEAR = 200  # characters on either side of a tag that decide what it is
# Words after which a sentence is still waiting for its noun.
_WANTS_A_NAME = re.compile(
    r"(?i)(?<!\w)(?:an?|the|my|his|her|their|our|to|of|at|in|into|on|with|for|from|by|and|or|"
    r"towards?|past|behind|is|was|called|named|meets?|met|sees?|saw|finds?|found|asks?|tells?|"
    r"reach(?:es)?|enters?|follows?|el|la|los|las|una?|de|del|al|con|en|y)[\s*_]*$"
)


def unmarked(markdown: str, pc: str = "") -> str:
    """Markdown that any renderer can show. `pc` is whom a nameless [PC|...] means."""
    markdown = public(markdown)
    if "[" not in markdown and "<!--" not in markdown and "^" not in markdown:
        return markdown
    return _untagged(_MARK.sub(_unmark, markdown), pc)


def public(text: str) -> str:
    """Text with no private comment, and no gap where one stood."""
    if "%%" not in text or (left := without_comments(text)) == text:
        return text
    lines = (_GAP.sub("", line.rstrip()) for line in left.split("\n"))
    return "\n".join(filter(None, lines)).strip()


def is_fence(markdown: str) -> bool:
    return bool(_FENCE.match(markdown))


def is_remark_on_tags(markdown: str) -> bool:
    """Whether a line begins with a tag, as "[Timer:Oil 3] (hours left)" does."""
    return bool(TAG.match(markdown.lstrip()))


def as_asked(asked: Question | Action, line: str, pc: str) -> Question | Action:
    """In plain words. The game reads past a tag, but "Does [N:Orla] know?" needs her name."""
    if "[" in line and TAG.search(line):
        events = read_statement(_untagged(line, pc).strip() or line)
        again = [each for each in events if type(each) is type(asked)]
        if len(again) == 1 and isinstance(again[0], Question | Action):
            text = _unescaped(again[0].text)
            asked = replace(asked, text=text) if len(text) > len(asked.text) else asked
    text = public(asked.text)
    if "[[" in text:
        text = _unescaped(
            _MARK.sub(lambda found: _unmark(found) if found["link"] else found[0], text)
        )
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", text)
    return asked if text == asked.text else replace(asked, text=text)


def _unescaped(text: str) -> str:
    return re.sub(rf"\\({_PUNCTUATION.pattern})", r"\1", text)


def picture_address(written: str) -> str:
    """From a field of the front matter, where Obsidian writes "[[cover.png]]"."""
    link = _MARK.fullmatch(written)
    return quote(link["link"].partition("|")[0]) if link and link["link"] else written


def _unmark(found: re.Match[str]) -> str:
    if not found["link"]:
        return found["code"] or ""
    target, _, alias = found["link"].replace("\\|", "|").partition("|")
    if found["embed"] and target.lower().endswith(_PICTURES):
        return f"![{_literal(alias)}]({quote(target, errors='replace')})"
    page, _, section = target.partition("#")
    return _literal(alias or PurePosixPath(page).name.removesuffix(".md") or section)


def _literal(text: str) -> str:
    return _PUNCTUATION.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))


def _untagged(text: str, pc: str) -> str:
    pieces: list[str] = []
    before, start = "", 0
    for found in TAG.finditer(text):
        lead, after = text[start : found.start()], text[found.end() : found.end() + _NEAR]
        before, start = (before + lead)[-_NEAR:], found.end()
        if name := _spoken(found, before, TAG.sub("", after), pc):
            pieces += (lead, _literal(name))
            before += name
        elif (before.rpartition("\n")[2]).strip():
            pieces.append(lead.rstrip(" \t") + " " * after[:1].isalnum())
        else:  # it began a line, which must not turn blank or become indented
            pieces.append(lead)
            start += len(after) - len(after.lstrip(" \t").removeprefix("\n"))
    return "".join((*pieces, text[start:]))


def _spoken(found: re.Match[str], before: str, after: str, pc: str) -> str:
    """The tag's name, if the sentence around it would have a hole without it."""
    event = next(reversed(read_tag(found[1], found[2])), None)
    if isinstance(event, Tag | ClockTag | ThreadTag):
        name = event.name or pc
    else:
        name = unquoted(split(found[2], "|")[0])
    before, after = before.rstrip(), after.partition("\n")[0].strip()
    sentence = "" if is_finished(before) else _SENTENCE_END.split(before)[-1]
    if not words(name) or _is_beside_it(name, sentence, after):
        return ""
    return name if _leaves_a_hole(name, event, sentence, after) else ""


def _is_beside_it(name: str, sentence: str, after: str) -> bool:
    """Whether the player has written the name as well: "I pay Brand [N:Brand Holt]"."""
    own, said = words(name), words(sentence)
    ends_with_part = bool(said) and said[-1] in own and len(said[-1]) > 2
    return ends_with_part or own in (said[-len(own) :], words(after)[: len(own)])


def _leaves_a_hole(name: str, event: Event | None, sentence: str, after: str) -> bool:
    if not words(sentence):  # it is the subject, or it trails the sentence before
        return after[:1].islower() or after.startswith(tuple(",'’:"))
    if _WANTS_A_NAME.search(sentence):
        return True
    if not isinstance(event, Tag) or any(isinstance(edit, Stat) for edit in event.edits):
        return False  # it keeps score
    was_named = set(words(name)) <= set(words(sentence))
    return not event.edits or (bool(after) and not was_named)
