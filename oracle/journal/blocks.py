"""The file's outline: paragraphs, headings, fences and comments, grouped into entries.

An entry is a run of blocks with no blank line between. It is what one command writes and one undo
removes. One pattern finds the blocks, because a Markdown parser is many times too slow for replay.
"""

import re
from collections.abc import Iterator

from oracle.journal import private
from oracle.records import record

JOINER = "\t"  # a line that Markdown takes as blank, but that does not end an entry

_FENCE_MARK = r"`{3,}+(?!.*`)|~{3,}+"
_CLOSING = r"[^\S\n]*+(?P=mark)[`~]*+[^\S\n]*+$"
_REOPENING = r"\ {0,3}(?P=mark)[`~]*+\ ?[A-Za-z][\w-]*+[^\S\n]*+$"
_BLANK = r"[^\S\n]*+$"
_COMMENT = r"\ {0,3}<!--"
_HEADING = r"\ {0,3}\#{1,6}(?!\S)|={3,}+\ ?[^=\s]"
# Between git's two versions is a row of equals signs, which outside a fence underlines a heading.
_MARKER = r"(?:<{7}|>{7}|\|{7})(?!\S)"
_NOT_TEXT = (
    rf"{_BLANK}|\ {{0,3}}(?:{_FENCE_MARK})|{_COMMENT}|{_HEADING}|{_MARKER}|{private.OPENING}"
)
_TEXT_LINE = rf"(?:[^%\n]++|(?<!\\){private.INLINE}|%)*+"
# Markdown lets a fence that was never closed run on over whatever follows. Here it stops at its
# first blank line, so that later entries still count. Something always matches.
_BLOCK = re.compile(
    rf"""(?P<gap>\s*\n|)
    (?: (?P<fence>\ {{0,3}}(?P<mark>{_FENCE_MARK}).*
            (?: (?:\n(?!{_CLOSING}|{_REOPENING}).*)*+  (?P<closing>\n{_CLOSING})
              | (?:\n(?!{_BLANK}|{_REOPENING}).*)*+  (?P<last>\s*+\Z)? ) )
      | (?P<comment>{_COMMENT}[^>]*(?:(?<!--)>[^>]*)*>?)
      | (?P<private>{private.BLOCK})
      | (?P<heading>(?:{_HEADING}).*)
      | (?P<marker>{_MARKER}.*)
      | (?P<text>(?:{private.OPENING}|{_TEXT_LINE})(?:\n(?!{_NOT_TEXT}){_TEXT_LINE})*) )""",
    re.MULTILINE | re.VERBOSE,
)
# Nearly every block is one of these four, which this finds as the above would, but sooner.
_USUAL = re.compile(
    r"""\n\n(?: (?P<fence>```lonelog(?:\n[^\s`~].*+)++\n```) | (?P<text>\w.*+)(?=\n\n)
              | (?P<heading>\#{1,6}\ .*+) )(?=\n)
      | \n(?P<comment><!--[^>]*+(?<=--)>)""",
    re.VERBOSE,
)
_ANY_MARKER = re.compile(rf"{_MARKER}|={{7}}\s*$")


@record
class Block:
    kind: str  # text, heading, fence, comment or marker (left by a git merge)
    start: int  # the index of its first line
    text: str  # for a fence or a comment, with its marks
    opens_entry: bool
    missing: str = ""  # the line that would close it, if the file ends first
    unclosed: str = ""  # the line that would close a fence, whether or not the file goes on


def blocks(text: str, at: int = 0, line: int = 0) -> Iterator[Block]:
    """The blocks from character `at` on, which is at the start of this `line`."""
    previous = ""
    while True:
        while usual := _USUAL.match(text, at):
            kind = usual.lastgroup or ""
            body, at = usual[kind], usual.end()
            breaks = 1 if kind == "comment" else 2
            yield Block(kind, line + breaks, body, breaks > 1 or not previous)
            line += breaks + body.count("\n")
            previous = kind
        if not (found := _BLOCK.search(text, at)):
            return
        at = found.end()
        kind = found.lastgroup or ""
        gap, body, missing, unclosed = found["gap"], found[kind], "", ""
        if not body or body.isspace():
            return
        if kind == "fence" and not found["closing"]:
            unclosed = found["mark"]
            missing = "" if found["last"] is None else unclosed
        elif kind == "private":
            kind = "comment"
        elif kind == "comment" and not body.endswith("-->"):
            missing = "-->"
        breaks = gap.count("\n")
        opens_entry = breaks > 1 or not previous
        if JOINER in gap and kind == previous == "text":
            opens_entry = breaks - gap.count(f"\n{JOINER}") > 1
        yield Block(kind, line + breaks, body, opens_entry, missing, unclosed)
        line += breaks + body.count("\n")
        previous = kind


def stands_alone(text: str) -> bool:
    """Whether adding these entries to a journal leaves the reading of the rest as it was."""
    if "%%" in text:
        return False
    fences = (block for block in blocks(text) if block.kind == "fence")
    return all(fence.text.startswith("```lonelog\n") for fence in fences)


def is_marker(line: str) -> bool:
    return bool(_ANY_MARKER.match(line))


def fence_label(line: str) -> str:
    return line.strip().lstrip("`~").strip().lower()
