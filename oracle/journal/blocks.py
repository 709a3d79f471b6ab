"""The file's outline: paragraphs, headings, fences and comments, grouped into entries.

An entry is a run of blocks with no blank line between. It is what one command writes and one undo
removes. This is a line scanner because a Markdown parser is many times too slow for replay.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

JOINER = "\t"  # a line that Markdown takes as blank, but that does not end an entry

_FENCE = re.compile(r" {0,3}(`{3,}+(?=[^`]*$)|~{3,}+)(.*)")
_HEADING = re.compile(r" {0,3}#{1,6}(?:\s|$)|={3,} ?[^=\s]")
_MARKER = re.compile(r"(?:<{7}|>{7}|\|{7})(?: |$)|={7}\s*$")
_MAY_OPEN = frozenset("`~#<>=| \t")


class Block(NamedTuple):
    kind: str  # text, heading, fence, comment or marker (left by a git merge)
    start: int  # the index of its first line
    lines: list[str]  # for a fence, with its marks
    opens_entry: bool
    missing: str = ""  # the line that would close it, if the file ends first


def blocks(lines: list[str], start: int = 0) -> Iterator[Block]:
    index, count, fresh, merging = start, len(lines), True, False
    while index < count:
        line = lines[index]
        if not line or line.isspace():
            fresh, index = fresh or not line.startswith(JOINER), index + 1
            continue
        kind = "fence" if line == "```lonelog" else _kind(line, merging)
        end, missing = index + 1, ""
        if kind == "fence":
            end, missing = _fence_end(lines, index)
        elif kind == "text":
            while end < count and lines[end].strip() and _kind(lines[end], merging) == "text":
                end += 1
        elif kind == "comment":
            closers = (n + 1 for n in range(index, count) if "-->" in lines[n])
            end = next(closers, 0)
            end, missing = (end, "") if end else (count, "-->")
        elif kind == "marker":
            merging = line[0] != ">"
        yield Block(kind, index, lines[index:end], fresh, missing)
        index, fresh = end, False


def is_marker(line: str) -> bool:
    return bool(_MARKER.match(line))


def fence_label(line: str) -> str:
    return line.strip().lstrip("`~").strip().lower()


def _kind(line: str, merging: bool) -> str:
    if line[0] not in _MAY_OPEN:
        return "text"
    if is_marker(line) and (merging or line[0] == "<"):
        return "marker"
    if _FENCE.match(line):
        return "fence"
    if line.startswith("<!--", min(len(line) - len(line.lstrip(" ")), 3)):
        return "comment"
    return "heading" if _HEADING.match(line) else "text"


def _fence_end(lines: list[str], start: int) -> tuple[int, str]:
    opening = _FENCE.match(lines[start])
    mark = opening[1] if opening else "```"
    for index in range(start + 1, len(lines)):
        if mark in (line := lines[index]) and not line.strip().strip(mark[0]):
            return index + 1, ""
    return len(lines), mark
