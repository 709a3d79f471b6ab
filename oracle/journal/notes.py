"""Labelled notes, which hold what Lonelog has no symbol for: (clock: "Cornered" after "Alarm")."""

import re

from oracle.campaign.events import (
    ClockRule,
    Event,
    Flaw,
    Note,
    Purchase,
    Renamed,
    Spent,
    Suggestion,
)
from oracle.journal.escapes import IN_NOTE, escaped, quoted, unescaped, unquoted
from oracle.journal.tags import split

_SUGGESTION = re.compile(r"(perhaps|bargain|next scene) ([0-9]{1,3})")
_NAME = r'("[^"]*"|[^"]{1,200}?)'
_CLOCK = re.compile(rf"{_NAME} (after|vs|for|when full|name only|goal)(?: (.+))?", re.DOTALL)
_RENAMED = re.compile(rf"(?:(clock|thread) )?{_NAME} to (.+)", re.DOTALL)
_PURCHASE = re.compile(r"([a-z][a-z0-9-]*) ([0-9]{1,9})(?: (.+))?")
_LEFT = re.compile(r"([0-9]{1,9}) left")
_SHAPES = {
    "clock": '(clock: "Cornered" after "Alarm")',
    "renamed": '(renamed: "Old" to "New")',
    "spend": "(spend: success 10; quiet 3; 2 left)",
}


def read_note(label: str, text: str) -> Event:
    if found := _SUGGESTION.fullmatch(label):
        words, _, effect = f" {text}".partition(" | ")
        return Suggestion(found[1], int(found[2]), unescaped(words.strip()), unescaped(effect))
    if label not in _SHAPES:
        return Note(label, unescaped(text))
    if label == "clock" and (found := _CLOCK.fullmatch(text)):
        return ClockRule(unquoted(found[1]), found[2], unquoted(found[3] or ""))
    if label == "renamed" and (found := _RENAMED.fullmatch(text)):
        return Renamed(found[1] or "cast", unquoted(found[2]), unquoted(found[3]))
    if label == "spend":
        *items, rest = split(text, ";")
        bought = [found for item in items if (found := _PURCHASE.fullmatch(item))]
        if (left := _LEFT.fullmatch(rest)) and len(bought) == len(items):
            purchases = (Purchase(b[1], int(b[2]), unquoted(b[3] or "")) for b in bought)
            return Spent(tuple(purchases), int(left[1]))
    return Flaw("this note was not understood", f"Skipped. It should look like {_SHAPES[label]}.")


def write_note(event: Note | Suggestion | ClockRule | Renamed | Spent) -> str:
    match event:
        case Note(label, text):
            return f"({label}: {escaped(text, IN_NOTE)})"
        case Suggestion(label, number, text, effect):
            after = f" | {escaped(effect, IN_NOTE)}" if effect else ""
            return f"({label} {number}: {escaped(text, IN_NOTE)}{after})"
        case ClockRule(name, rule, detail):
            return f"(clock: {_name(name)} {rule}{' ' + _name(detail) if detail else ''})"
        case Renamed(what, old, new):
            return f"(renamed: {'' if what == 'cast' else what + ' '}{_name(old)} to {_name(new)})"
    items = [*map(_purchase, event.purchases), f"{event.left} left"]
    return f"(spend: {'; '.join(items)})"


def _purchase(bought: Purchase) -> str:
    target = f" {_name(bought.target)}" if bought.target else ""
    return f"{bought.item} {bought.cost}{target}"


def _name(text: str) -> str:
    return quoted(text, always=True)
