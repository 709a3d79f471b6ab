"""From a journal's text to its events. What is not understood is skipped, never fatal."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from unicodedata import normalize

from oracle.campaign.events import (
    Combat,
    Drawn,
    Event,
    Flaw,
    Heading,
    Hidden,
    Prose,
    Renamed,
    ThreadTag,
)
from oracle.journal import headings, private, seals
from oracle.journal.blocks import Block, blocks, fence_label
from oracle.journal.notation import STARTS, STARTS_IN_FENCE, read_simple, read_statement
from oracle.journal.statements import MERGE, is_notation, statements
from oracle.journal.tags import TAG, read_tag, tags_in
from oracle.records import mutable

Located = tuple[int, Event]  # with the index of its line

_FIGHT = r"(?i)(?<=[\d*_]) \[combat\]\s*$"
_OUR_FENCES = ("lonelog", "solorpg")
_PLAIN_FENCES = ("", "text", "txt")
_RUNS_ON = Flaw(
    "this comment runs on into another",
    "Everything up to the next --> was skipped. If that was not meant, end it with -->.",
)
_NEVER_ENDS = Flaw(
    "this %% comment is never closed", "Read as prose. To keep it private, end it with %%."
)
_BROKEN_SEAL = Flaw(
    "this sealed line has been damaged", "Skipped. Put it back as it was, or delete it."
)


def scan(text: str) -> Iterator[Located]:
    """Every event of a whole journal, in order."""
    fields, rest = outline(text)
    yield from ((0, event) for event in headings.front_events(fields))
    reader = Reader()
    for block in rest:
        yield from reader.events(block)


def outline(text: str) -> tuple[dict[str, str], Iterator[Block]]:
    """A whole journal's front matter, and the blocks after it."""
    lines = text[: headings.LONGEST_FRONT_MATTER].split("\n")
    fields, length = headings.front_matter(lines)
    return fields, blocks(text, sum(len(line) + 1 for line in lines[:length]), length)


@mutable
class Reader:
    """Reads blocks in order: the title, a date and a fight's end depend on what came before."""

    is_settled: bool = True  # until a block is left open, which any later line could close
    _titled: bool = False
    _after_session: bool = False
    _in_a_fight: bool = False

    def copy(self) -> "Reader":
        return Reader(self.is_settled, self._titled, self._after_session, self._in_a_fight)

    def events(self, block: Block) -> list[Located]:
        kind, start, text = block.kind, block.start, block.text
        after_session, self._after_session = self._after_session, False
        if kind == "text":
            found = _dated(start, text) if after_session else _paragraph(start, text)
            if "%%" in text and _opens_a_comment(text):
                self.is_settled = False
        elif kind == "fence":
            found = _fence(start, text, block.unclosed)
        elif kind == "comment":
            found = _comment(start, text)
        elif kind == "heading":
            found = [(start, event) for event in self._headed(private.without_comments(text))]
        else:
            found = [(start, MERGE)]
        if block.missing or block.unclosed:
            self.is_settled = False
            found.append((start, _left_open(block)))
        return found

    def _headed(self, line: str) -> list[Event]:
        """A scene whose heading ends in [COMBAT] is a conflict, until the next one begins."""
        fight = "[" in line and re.search(_FIGHT, line)
        heading = self._heading(line[: fight.start()] if fight else line)
        if isinstance(heading, Prose):
            return [Prose(line), *tags_in(line)]
        ended = [Combat(False)] if self._in_a_fight else []
        self._in_a_fight = bool(fight)
        return [*ended, heading, *([Combat(True)] if fight else ()), *tags_in(line)]

    def _heading(self, line: str) -> Heading | Prose:
        heading = headings.read_heading(line)
        if not heading or (heading.level == "title" and self._titled):
            return Prose(line)
        self._titled, self._after_session = True, heading.level == "session"
        return heading


def _left_open(block: Block) -> Flaw:
    if block.missing:
        remedy = f"It will be closed by the next entry. Or add a last line: {block.missing}"
        return Flaw(f"the file ends inside this {block.kind}", remedy)
    remedy = f"Read as far as its first blank line. Delete it, or close it: {block.unclosed}"
    return Flaw("this fence is never closed", remedy)


def _opens_a_comment(paragraph: str) -> bool:
    return bool(re.match(private.OPENING, paragraph.partition("\n")[0]))


def _dated(start: int, text: str) -> list[Located]:
    first, *rest = text.split("\n")
    if date := headings.read_date(first):
        return [(start, date), *(_paragraph(start + 1, "\n".join(rest)) if rest else ())]
    return _paragraph(start, text)


def _paragraph(start: int, text: str, look_for_code: bool = True) -> list[Located]:
    if "`" in text and look_for_code and re.search("`iv-|`iron-vault-mechanics", text):
        from oracle.journal.ironvault.inline import read_paragraph

        return read_paragraph(start, text, partial(_paragraph, look_for_code=False))
    if "%%" in text:
        return _commented(start, text)
    if "\n" in text or "[" in text or STARTS.match(text.strip()):
        return list(statements(start, text.split("\n"), STARTS))
    return [(start, Prose(text))]


def _commented(start: int, text: str) -> list[Located]:
    """Prose keeps its private comments, which are the player's words, but they never count."""
    lines = private.without_comments(text).split("\n")
    found = list(statements(start, lines, STARTS))
    is_prose = not any(STARTS.match(line.strip()) for line in lines)
    if is_prose and any(isinstance(event, Prose) for _, event in found):
        tags = [(index, event) for index, event in found if not isinstance(event, Prose)]
        found = [(start, Prose(text)), *tags]
    if _opens_a_comment(text):
        found.append((start, _NEVER_ENDS))
    return found


def _fence(start: int, text: str, unclosed: str) -> list[Located]:
    opening, *inside = text.removesuffix("\n").split("\n")
    if not unclosed:
        inside.pop()
    if opening == "```lonelog" or fence_label(opening) in _OUR_FENCES:
        found = _notation(start + 1, inside)
        return _without_echo(found) if "(renamed: thread" in text else found
    label = fence_label(opening)
    if label.startswith("iron-vault-") or label == "mechanics":
        from oracle.journal.ironvault.mechanics import read_block

        return read_block(start + 1, label, inside)
    if any(map(is_notation, inside)) if label in _PLAIN_FENCES else _is_a_log(inside):
        return list(statements(start + 1, inside, STARTS_IN_FENCE))
    whole = f"{text.rstrip()}\n{unclosed}" if unclosed else text
    return [(start, Prose(whole))] if inside else []  # a map, a diagram, a letter


def _without_echo(found: list[Located]) -> list[Located]:
    """For other tools, a renamed thread is closed and opened again. It is no turn of the plot."""
    match [event for _, event in found]:
        case [Renamed(_, old, new), *echo] if echo == [ThreadTag(old, False), ThreadTag(new)]:
            return found[:1]
    return found


def _is_a_log(lines: list[str]) -> bool:
    """Whether another plugin's fence holds Lonelog. Code and diagrams have a stray arrow or @."""
    written = [line.strip() for line in lines if line.strip()]
    is_sure = any(re.match(r"(?:d|tbl|gen): .*(?:->|→)|\? .*\?", line) for line in written)
    is_sure = is_sure or any(map(TAG.fullmatch, written))
    return is_sure and 2 * sum(map(is_notation, written)) >= len(written)


def _notation(start: int, lines: list[str]) -> list[Located]:
    """Nearly every fence has one statement on each line, which is much quicker to read."""
    found = []
    for index, line in enumerate(lines, start):
        # The player's own words seldom come twice, and would only crowd the cache.
        if line[:1] in "?@=" and (simple := read_simple(line.rstrip())):
            found.append((index, simple))
            continue
        if (events := _on_its_own(line)) is None:
            return list(statements(start, lines, STARTS_IN_FENCE, strict=True))
        for event in events:
            found.append((index, event))
    return found


@lru_cache(maxsize=8192)
def _on_its_own(line: str) -> tuple[Event, ...] | None:
    """A line's events, unless it may be something other than the start of a statement."""
    line = line.strip()
    if line.startswith("[") and (tag := TAG.fullmatch(normalize("NFC", line))):
        return read_tag.__wrapped__(tag[1], tag[2])  # one cache is enough
    if STARTS_IN_FENCE.match(line) and line[0] not in "->":
        return read_statement(line)
    return None


def _comment(start: int, text: str) -> list[Located]:
    if (text := text.lstrip()).startswith("%%"):
        return []
    inside = text[len("<!--") :].removesuffix("-->").lstrip(" ")
    if "\n<!--" in inside:
        return [(start, _RUNS_ON)]
    if inside.startswith("drawn:"):
        return [(start, Drawn(tuple(inside.removeprefix("drawn:").strip().split(", "))))]
    if re.match(r"hidden\s*?(?:\[|\n|$)", inside):
        lines = inside.removeprefix("hidden").split("\n")
        return [(index, Hidden(event)) for index, event in _secrets(start, lines)]
    return []


def _secrets(start: int, lines: list[str]) -> Iterator[Located]:
    """Sealed lines, and the open notation that older journals and hand edits have."""
    for is_sealed, run in groupby(enumerate(lines, start), lambda each: seals.is_sealed(each[1])):
        numbered = list(run)
        if not is_sealed:
            yield from statements(numbered[0][0], [line for _, line in numbered], STARTS_IN_FENCE)
            continue
        for index, line in numbered:
            secret = (seals.unsealed(line) or "").strip()
            yield from ((index, event) for event in read_statement(secret) or (_BROKEN_SEAL,))
