"""From a journal's text to its events. What is not understood is skipped, never fatal."""

import re
from collections.abc import Iterator

from oracle.campaign.events import Drawn, Event, Flaw, Heading, Hidden, Prose
from oracle.journal import headings
from oracle.journal.blocks import Block, blocks, fence_label, is_marker
from oracle.journal.notation import STARTS, STARTS_IN_FENCE, read_statement
from oracle.journal.tags import TAG, tags_in

Located = tuple[int, Event]  # with the index of its line

DIALOGUE = re.compile(r"""(?:N|NPC|PC)(?: ?\(([^()\n]{1,80})\))?: *(?=["“«'‘—])""")
_OUR_FENCES = ("lonelog", "solorpg")
_PLAIN_FENCES = ("", "text", "txt")
_MERGE = Flaw(
    "git left a conflict marker here",
    "Both versions were read. Keep the lines that you want, and delete the markers.",
)
_STRAY = Flaw(
    "this line is not notation", "Read as prose. Move it out of the fence, or begin it with =>."
)


def scan(text: str) -> Iterator[Located]:
    """Every event of a whole journal, in order."""
    lines = text.split("\n")
    fields, length = headings.front_matter(lines)
    yield from ((0, event) for event in headings.front_events(fields))
    reader = Reader()
    for block in blocks(lines, length):
        yield from reader.events(block)


class Reader:
    """Reads blocks in order. Two things depend on what came before: the title and a date."""

    def __init__(self, *, titled: bool = False) -> None:
        self._titled = titled
        self._after_session = False

    def events(self, block: Block) -> Iterator[Located]:
        kind, start, lines, _, missing = block
        after_session, self._after_session = self._after_session, False
        if kind == "fence":
            yield from _fence(start, lines, closed=not missing)
        elif kind == "text":
            if after_session and (date := headings.read_date(lines[0])):
                yield start, date
                start, lines = start + 1, lines[1:]
            yield from _statements(start, lines, STARTS)
        elif kind == "comment":
            yield from _comment(start, lines)
        elif kind == "heading":
            yield start, self._heading(lines[0])
            yield from ((start, event) for event in tags_in(lines[0]))
        else:
            yield start, _MERGE
        if missing:
            remedy = f"It will be closed by the next entry. Or add a last line: {missing}"
            yield start, Flaw(f"the file ends inside this {kind}", remedy)

    def _heading(self, line: str) -> Heading | Prose:
        heading = headings.read_heading(line)
        if not heading or (heading.level == "title" and self._titled):
            return Prose(line)
        self._titled, self._after_session = True, heading.level == "session"
        return heading


def _fence(start: int, lines: list[str], *, closed: bool) -> Iterator[Located]:
    label, inside = fence_label(lines[0]), lines[1:-1] if closed else lines[1:]
    ours = label in _OUR_FENCES
    if ours or (label in _PLAIN_FENCES and any(map(_is_notation, inside))):
        return _statements(start + 1, inside, STARTS_IN_FENCE, strict=ours)
    return iter([(start, Prose("\n".join(lines)))] if inside else [])  # a map, a diagram, a letter


def _is_notation(line: str) -> bool:
    return bool(STARTS_IN_FENCE.match(line.strip()) or DIALOGUE.match(line.strip()))


def _comment(start: int, lines: list[str]) -> Iterator[Located]:
    opening = lines[0].strip().removeprefix("<!--").removesuffix("-->").strip()
    if opening.startswith("drawn:"):
        yield start, Drawn(tuple(opening.removeprefix("drawn:").strip().split(", ")))
    elif opening == "hidden" or opening.startswith("hidden ["):
        inside = [opening.removeprefix("hidden"), *(line.partition("-->")[0] for line in lines[1:])]
        yield from ((n, Hidden(event)) for n, event in _statements(start, inside, STARTS_IN_FENCE))


def _statements(
    start: int, lines: list[str], starts: re.Pattern[str], *, strict: bool = False
) -> Iterator[Located]:
    index, count = 0, len(lines)
    while index < count:
        first, end = lines[index].strip(), index + 1
        if first and first[0] in "<=>|" and starts is not STARTS and is_marker(first):
            yield start + index, _MERGE
        elif starts.match(first):
            while end < count and _continues(first, lines[end - 1], lines[end], starts):
                end += 1
            for event in read_statement(
                "\n".join([first, *map(str.rstrip, lines[index + 1 : end])])
            ):
                yield start + index, event
        elif first:
            while end < count and (line := lines[end].strip()) and not starts.match(line):
                end += 1
            text = "\n".join(lines[index:end])
            if strict and not DIALOGUE.match(first):
                yield start + index, _STRAY
            for event in _prose(text if starts is STARTS else re.sub(r"(?m)^[ \t]+", "", text)):
                yield start + index, event
        index = end


def _prose(text: str) -> list[Event]:
    if "[" not in text:
        return [Prose(text)]
    return [*[Prose(text)] * bool(TAG.sub("", text).strip()), *tags_in(text)]


def _continues(first: str, previous: str, line: str, starts: re.Pattern[str]) -> bool:
    """Whether a line belongs to the statement above it."""
    text = line.strip()
    if not text or is_marker(text):
        return False
    if starts.match(text):
        waiting = first.startswith(("d:", "tbl:", "gen:")) and "->" not in first
        return waiting and text.startswith("->") and previous.strip() == first
    if first[0] == "(":
        return not previous.rstrip().endswith(")")
    if text[0] in "|]" or previous.rstrip().endswith("|"):  # a tag over several lines
        return True
    if DIALOGUE.match(text):
        return False
    return line[0].isspace() or (starts is not STARTS and "=>" in first[:500])
