"""One statement of Lonelog, which is usually one line, and the events in it."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from oracle.campaign import events as e
from oracle.campaign.events import Event
from oracle.journal.cards import read_cards
from oracle.journal.escapes import unescaped, unquoted
from oracle.journal.fields import split
from oracle.journal.notes import read_note
from oracle.journal.private import without_comments
from oracle.journal.rolls import read_roll
from oracle.journal.tags import TAG, TAG_START, has_unclosed_tag, read_tag, tags_in

_NOTE = re.compile(r"\(([^\W\d][\w ]{0,30}):")
_COMBAT = re.compile(r"(?i)\[(/?)combat\]")
_SNAPSHOT = r"(?i:\[/?(?:resources|dungeon status)\])"  # it only frames the tags inside it
# A scene or a round, at the head of a compact line.
_NUMBERED = re.compile(r"(S|Rd)([0-9]{1,6}(?:[a-z]|\.[0-9]{1,3})?)(?: \*([^*\n]*)\*|(?= [@?]))")
_ROUND = re.compile(r"Rd ?([0-9]{1,6})\b(?: Roster)?:?")
_MARK = re.compile(rf"{TAG.pattern}|(?P<mark>->|→|=>|(?<!\S)(?:d|tbl|gen):)")
# A question, an action or a consequence with nothing in it that could be more notation.
_SIMPLE = re.compile(r"(\?|=>|@(?:\((\w+(?: \w+)*)\))?) ++([^\[(:>→&\n]++)")
_ACTOR = r'\(("[^"]*"|[^()]++)\)'
_ODDS = r"\?\s*\(([^()]{1,40})\)"
_TABLE_ROLL = r"(?:^|(?<= ))\(?([0-9]{0,4}d[0-9F%][^\s=()]{0,40})\)?(?: ?= ?(.*))?$"
_OPTIONS = r"\[([^\[\]]*+)\]$"
_PART = (
    r"(?:[-*] )?(?P<label>[^\W\d].{0,60}?):? *+(?P<dice>\b[0-9]*d[0-9F%].{0,40}?|[0-9]+)? *+"
    r"(?:->|→) *+(?P<result>.+)"
)
# On a compact line, the next question or action may follow an outcome: `->S ?Followed ->N`.
_NEXT_ON_THE_LINE = r"(?<= )[?@](?= ?[\w(])"
_OUTCOME = r"(?i)(?:\w+ )?(?:success|fail|failure|hit|miss)[.!]*"

STARTS = re.compile(
    rf"[@?](?: |$)|@[(\w]|[-=]>|(?:d|tbl|gen):|{_NOTE.pattern}|(?i:\[/?combat\])"
    rf"|{_NUMBERED.pattern}|{_SNAPSHOT}"
)
STARTS_IN_FENCE = re.compile(rf"{STARTS.pattern}|[>?→]|{TAG_START}|{_ROUND.pattern}")


def read_simple(text: str) -> Event | None:
    """A question, action or consequence that is only words. The text has no spaces at its end."""
    if not (simple := _SIMPLE.fullmatch(normalize("NFC", text))):
        return None
    mark, actor, words = simple.groups("")
    if mark == "?":
        return e.Question(words)
    return e.Consequence(words) if mark == "=>" else e.Action(words, actor)


def read_statement(text: str) -> tuple[Event, ...]:
    """The text has no spaces at either end."""
    text = normalize("NFC", text)
    if simple := read_simple(text):
        return (simple,)
    if note := _NOTE.match(text):
        inside, closed, after = text[note.end() :].rpartition(")")
        words = " ".join(map(str.strip, (inside if closed else after).split("\n"))).strip()
        event = read_note(note[1].lower(), words)
        return (event, *tags_in(after)) if closed and after else (event,)
    if combat := _COMBAT.match(text):
        return (e.Combat(not combat[1]), *_clauses(text[combat.end() :]))
    if text.startswith("[") and (marker := re.match(_SNAPSHOT, text)):
        return tuple(_clauses(text[marker.end() :]))
    if (scene := _NUMBERED.match(text)) and scene[1] == "S":
        return (e.Heading("scene", scene[3] or "", scene[2]), *_clauses(text[scene.end() :]))
    if number := _ROUND.match(text):
        return (e.Round(int(number[1])), *_clauses(text[number.end() :]))
    if "\n" in text and text.startswith(("tbl:", "gen:")) and (whole := _in_parts(text[4:])):
        return (whole, *tags_in(text))
    return tuple(_clauses(text))


def _in_parts(body: str) -> e.TableResult | None:
    """A generator's result, with a row for each of its parts: `Mood: d6=5 -> Sour`."""
    head, *rows = map(_untagged, body.split("\n"))
    parts = [found for row in rows if (found := re.fullmatch(_PART, row))]
    if len(parts) < len(rows):
        return None
    name, _, result = map(str.strip, head.replace("→", "->").partition("->"))
    words = [result, *(f"{part['label']}: {part['result']}" for part in parts)]
    dice = ", ".join(part["dice"] for part in parts if part["dice"])
    return e.TableResult(unescaped(name), unescaped("; ".join(filter(None, words))), dice)


def _clauses(text: str) -> Iterator[Event]:
    """Several symbols may share a line: `@ Climb d: d6=5 -> S => I reach the top`."""
    text = text.strip()
    if tag := TAG.fullmatch(text):
        yield from read_tag(tag[1], tag[2])
        return
    clauses = _split(text)
    while clauses:
        mark, body = clauses.pop()
        outcome = None
        if clauses and mark in ("d:", "tbl:", "gen:"):
            after, words = clauses[-1]
            if after == "->" or (after == "=>" and (mark != "d:" or re.fullmatch(_OUTCOME, words))):
                outcome = _untagged(clauses.pop()[1])
        yield from _clause(mark, body, outcome)
    if "[" in text:
        text = without_comments(text) if text.startswith("=>") else text
        yield from tags_in(text)
        if has_unclosed_tag(text):
            yield e.Flaw("this tag is never closed", "Skipped. End it with ].", error=True)


def _split(text: str) -> list[tuple[str, str]]:
    """Each symbol with its text, last first. A consequence runs to the end."""
    mark = {"?": "?", "@": "@", ">": "@"}.get(text[:1], "")
    clauses, start = [], len(mark)
    for found in _MARK.finditer(text, start):
        if found["mark"]:
            if mark == "->" and found["mark"] != "=>" and not text.startswith(("tbl:", "gen:")):
                symbol = re.compile(_NEXT_ON_THE_LINE).search(text, start + 2, found.start())
                if symbol:
                    clauses.append((mark, text[start : symbol.start()]))
                    mark, start = symbol[0], symbol.end()
            clauses.append((mark, text[start : found.start()].rstrip()))
            mark, start = found["mark"].replace("→", "->"), found.end()
            if mark == "=>":
                break
    clauses.append((mark, text[start:]))
    return [(m, body if m == "@" else body.strip()) for m, body in reversed(clauses) if m or body]


def _untagged(text: str) -> str:
    return (TAG.sub("", text) if "[" in text else text).strip()


def _clause(mark: str, body: str, outcome: str | None) -> Iterator[Event]:
    match mark:
        case "d:":
            yield read_roll(_untagged(body), outcome or "")
        case "?":
            text = _untagged(body)
            odds = re.search(_ODDS, text)
            yield e.Question(unescaped(text[: odds.start()].rstrip() + "?" if odds else text))
            if odds and (answer := text[odds.end() :].strip()):
                yield e.Verdict(unescaped(answer), odds[1])
        case "@":
            actor = re.match(_ACTOR, body)
            text = unescaped(_untagged(body[actor.end() :] if actor else body))
            yield e.Action(text, unquoted(actor[1]) if actor else "")
        case "->":
            yield read_roll("", _untagged(body))
        case "=>" if _untagged(body):
            yield e.Consequence("\n".join(filter(None, map(str.strip, body.split("\n")))))
        case "tbl:" | "gen:":
            cards = read_cards(body, outcome or "")
            yield from cards if cards else (_table(body, outcome),)
        case "" if (words := _untagged(body)) and not re.match(TAG_START, words):
            yield e.Prose(body)


def _table(body: str, outcome: str | None) -> Event:
    head, *rows = map(str.strip, body.split("\n"))
    if outcome is None and not TAG.search(head) and (options := re.search(_OPTIONS, head)):
        head, rows = head[: options.start()].strip(), split(options[1], ",")
    found = re.search(_TABLE_ROLL, head)
    name = unescaped(head[: found.start()].strip() if found else head)
    dice, total = (found[1], found[2] or "") if found else ("", "")
    if outcome is None and rows:
        return e.TableDefined(name, dice, tuple(rows))
    if outcome is None:  # some write the result where the number should be
        outcome, total = total, ""
    return e.TableResult(name, unescaped(outcome), f"{dice}={total}" if total else dice)
