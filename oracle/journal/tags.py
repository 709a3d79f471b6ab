"""Lonelog's tags, read generously and written narrowly: [PC:Wren|Edge 1], [Clock:Alarm 1/4]."""

import re
from collections.abc import Iterator
from functools import lru_cache

from oracle.campaign.events import (
    ClockStyle,
    ClockTag,
    Event,
    Flaw,
    Kind,
    Renamed,
    Subject,
    Tag,
    ThreadTag,
)
from oracle.campaign.numbers import segments
from oracle.journal import addons
from oracle.journal.escapes import TAG_LABELS, quoted, unquoted
from oracle.journal.fields import old_and_new, read_field, split, write_field
from oracle.text import folded

TAG_START = rf"(?<![\[\\])\[#?(?i:({TAG_LABELS}))\s*(?::|(?=\|))"
_WIKILINK = r"\[\[[^\[\]]*+\]\]"
_INSIDE = rf"[^\[\]]*+(?:{_WIKILINK}[^\[\]]*+)*"
TAG = re.compile(rf"{TAG_START}({_INSIDE})\](?!\()")
_FRESH = "New"
# Other tools take a colon for a category's, a comma for a list's, and a last digit for a number.
_SAFE_UNQUOTED = r'"\w[^:,&]*(?<![\d\s])"'
_MOST_UNQUOTED = 20

_KINDS = {"pc": Kind.PC, "n": Kind.NPC, "npc": Kind.NPC, "l": Kind.PLACE, "f": Kind.FOE}
_KINDS["e"] = Kind.BACKDROP
_LABELS = {kind: label.upper() for label, kind in _KINDS.items() if label != "npc"}
# Lonelog has no tags of their own for these.
_TYPES = {Kind.FACTION: "N", Kind.THING: "N", Kind.ZONE: "L"}
_TYPED = {f"type:{kind}": kind for kind in _TYPES}
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,4})?"
_BEFORE = rf"(?:{_NUMBER}(?: ?/ ?[0-9]{{1,9}})? ?(?:->|→|>) ?)?"  # the old value of 1/4 -> 2/4
_SEGMENTS = re.compile(rf"(?:^|(?<=[\s:])){_BEFORE}(-?{_NUMBER}) ?/ ?([0-9]{{1,9}})$")
_STEP = rf"([-+−]) ?({_NUMBER})$"
_COUNT = rf"(?:^|(?<=\s)){_BEFORE}({_NUMBER})$"
# In a tag of several lines, one that is indented or names a category is a field, bar or no bar.
_NEW_FIELD = r"(?<![,|\s])[ \t]*+\n(?=[ \t]++\S|[^\W\d][\w ]{0,30}:)"
_GROUP = r'([^"]+?) ?(×[0-9]{1,9})'
_ENDED = re.compile(
    r"closed|done|resolved|completed?|abandoned|destroyed|failed|cerrad[oa]|resuelt[oa]|chius[oa]"
)


def tags_in(text: str) -> Iterator[Event]:
    for found in TAG.finditer(text) if "[" in text else ():
        yield from read_tag(found[1], found[2])


def has_unclosed_tag(text: str) -> bool:
    return bool(re.search(rf"{TAG_START}(?!{_INSIDE}\])", text))


@lru_cache(maxsize=4096)
def read_tag(label: str, inside: str) -> tuple[Event, ...]:
    if "[[" in inside:
        inside = re.sub(_WIKILINK, lambda link: link[0][2:-2].rpartition("|")[2], inside)
    if "\n" in inside:
        inside = re.sub(_NEW_FIELD, "|", inside)
    label, (head, *fields) = label.lower(), split(inside, "|")
    fields = [field for field in fields if field]
    if label in addons.TAGS:
        return addons.TAGS[label](head, fields)
    if "×" in head and label in ("f", "n", "npc") and (group := re.fullmatch(_GROUP, head)):
        head, fields = group[1], [group[2], *fields]
    counts = label in ("clock", "track", "timer") or (label == "e" and _SEGMENTS.search(head))
    if not (counts or label == "thread" or label in _KINDS):
        return ()
    if counts:
        head, numbers = _numbers(label, head, fields)
    *old, name = map(unquoted, old_and_new(head))
    if not name and label != "pc":
        return (Flaw("this tag has no name", f"Skipped. Write [{label.title()}:Name]."),)
    subject = Subject.CLOCK if counts else Subject.THREAD if label == "thread" else Subject.CAST
    renamed = [Renamed(subject, before, name) for before in old]
    if counts:
        filled, size, relative = numbers
        style = ClockStyle.CLOCK if label == "e" else ClockStyle(label.title())
        ended, fresh = _is_over(fields) is True, _FRESH in fields
        return (*renamed, ClockTag(name, filled, size, style, relative, ended, fresh))
    if label == "thread":
        over = _is_over(fields)
        return (*renamed, ThreadTag(name, None if over is None else not over))
    kind = next((_TYPED[field] for field in fields if field in _TYPED), _KINDS[label])
    fields = addons.with_standings(kind, [field for field in fields if field not in _TYPED])
    edits = [edit for field in fields for edit in read_field(field)]
    return (*renamed, Tag(kind, name, tuple(edits)))


def _is_over(fields: list[str]) -> bool | None:
    states = [folded(old_and_new(field)[-1]).lstrip("+") for field in fields]
    return any(map(_ENDED.fullmatch, states)) if states else None


def _numbers(
    label: str, head: str, fields: list[str]
) -> tuple[str, tuple[float | None, int | None, bool]]:
    """A counter's name, and its numbers, which may follow the name or any pipe."""
    for pattern in (_SEGMENTS, _STEP, _COUNT) if label == "timer" else (_SEGMENTS, _STEP):
        for text in (head, *fields):
            if found := re.search(pattern, text):
                name = head[: found.start()].rstrip(": ") if text is head else head
                if pattern is _SEGMENTS:
                    return name, (segments(float(found[1])), int(found[2]), False)
                if pattern is _STEP:
                    step = segments(float(found[2]))
                    return name, (step if found[1] == "+" else -step, None, True)
                return name, (segments(float(found[1])), None, False)
    return head, (None, None, False)


def write_tag(event: Tag | ClockTag | ThreadTag) -> str:
    """Lonelog has no quoting, so other tools show our quotes. Each pair that can go, goes."""
    written = _with_quotes(event)
    for value in re.findall(r'"[^"]*"', written)[:_MOST_UNQUOTED] if '"' in written else ():
        plainer = written.replace(value, value[1:-1])
        found = TAG.fullmatch(plainer)
        if re.fullmatch(_SAFE_UNQUOTED, value) and found and read_tag(*found.groups()) == (event,):
            written = plainer
    return written


def _with_quotes(event: Tag | ClockTag | ThreadTag) -> str:
    name = quoted(event.name, name=True, always="×" in event.name)
    match event:
        case ThreadTag():
            state = {True: "|Open", False: "|Closed", None: ""}[event.open]
            return f"[Thread:{name}{state}]"
        case ClockTag():
            return _write_clock(event, name)
    fields = [name, f"type:{event.kind}"] if event.kind in _TYPES else [name]
    return (
        f"[{(_LABELS | _TYPES)[event.kind]}:{'|'.join([*fields, *map(write_field, event.edits)])}]"
    )


def _write_clock(tag: ClockTag, name: str) -> str:
    if tag.size is None and (tag.filled is None or name.endswith(("-", "+", "−", "/"))):
        name = quoted(tag.name, always=True)  # or its end could be read as a number, or a sign
    size = "" if tag.size is None else f"/{tag.size}"
    number = "" if tag.filled is None else f"{tag.filled:+}" if tag.relative else f" {tag.filled}"
    flags = "|Closed" * tag.ended + f"|{_FRESH}" * tag.fresh
    return f"[{tag.style}:{name}{number}{size}{flags}]"
