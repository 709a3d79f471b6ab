"""Labelled notes, which hold what Lonelog has no symbol for: (clock: "Cornered" after "Alarm")."""

import re
from collections.abc import Callable
from functools import partial

from oracle.campaign import events as e
from oracle.campaign.discoveries import Discovery
from oracle.campaign.effects import read_effect, write_effect
from oracle.campaign.events import Event
from oracle.campaign.plot_events import PlotEvent
from oracle.journal import plot_notes
from oracle.journal.discoveries import read_discovery, write_discovery
from oracle.journal.escapes import IN_NOTE, escaped, quoted, unescaped, unquoted
from oracle.journal.fields import split

SMALL_PRINT = "mechanics"  # the label of a note that the book prints at `full`

_SUGGESTION = re.compile(rf"({'|'.join(e.Offer)}) ([0-9]{{1,3}})")
_NAME = r'("[^"]*"|[^"]{1,200}?)'
_CLOCK = rf"(?s){_NAME} ({'|'.join(e.ClockTerm)})(?: (.+))?"
_RENAMED = rf"(?s)(?:(clock|thread) )?{_NAME} to (.+)"
_MERGED = rf"(?s){_NAME} into (.+)"
_CARD_NOTE = rf"(?s){_NAME}: (.+)"
_PURCHASE = r"([a-z][a-z0-9-]*) ([0-9]{1,9})(?: (.+))?"
_LEFT = r"([0-9]{1,9}) left"


def read_note(label: str, text: str) -> Event:
    if label in _OF_WORDS:
        return _OF_WORDS[label](unescaped(text))
    if label in _OF_PARTS:
        read, example = _OF_PARTS[label]
        remedy = f"Skipped. It should look like ({label}: {example})."
        return read(text) or e.Flaw("this note was not understood", remedy)
    if label in plot_notes.LABELS:
        return plot_notes.read(label, text)
    if found := _SUGGESTION.fullmatch(label):
        words, _, effect = f" {text}".partition(" | ")
        offer, number = e.Offer(found[1]), int(found[2])
        return e.Suggestion(offer, number, unescaped(words.strip()), read_effect(unescaped(effect)))
    return read_discovery(label, text) or e.Note(label, unescaped(text))


def write_note(event: Event) -> str | None:
    """None for an event that has notation of its own."""
    if isinstance(event, PlotEvent):
        return "({}: {})".format(*plot_notes.label_and_text(event))
    parts = _label_and_text(event)
    return "({}: {})".format(*parts) if parts else None


def _label_and_text(event: Event) -> tuple[str, str] | None:
    match event:
        case e.Note(label, text):
            return label, _words(text)
        case e.CardNote(name, text):
            return "note on", f"{_name(name)}: {_words(text)}"
        case e.Stated(part, text):
            return part, _words(text)
        case e.GameNamed(name):
            return "game", _words(name)
        case e.Playing(name):
            return "playing", _words(name)
        case e.ConflictNamed(title):
            return "conflict", _words(title)
        case e.TurnTaken(name):
            return "turn", _words(name)
        case e.Stakes(effect):
            return "on success", _words(write_effect(effect))
        case e.Suggesting(on):
            return "suggestions", "on" if on else "off"
        case e.Taken(which):
            return "taken", _words(str(which))
        case e.Suggestion(offer, number, text, effect):
            after = f" | {_words(write_effect(effect))}" if effect else ""
            return f"{offer} {number}", f"{_words(text)}{after}"
        case e.ClockRule(name, term, detail):
            return "clock", f"{_name(name)} {term}{' ' + _name(detail) if detail else ''}"
        case e.Renamed(subject, old, new):
            what = "" if subject is e.Subject.CAST else f"{subject} "
            return "renamed", f"{what}{_name(old)} to {_name(new)}"
        case e.Merged(gone, kept):
            return "merged", f"{_name(gone)} into {_name(kept)}"
        case e.Spent(purchases, left):
            return "spend", "; ".join([*map(_purchase, purchases), f"{left} left"])
    return write_discovery(event) if isinstance(event, Discovery) else None


def _words(text: str) -> str:
    return escaped(text, IN_NOTE)


def _name(text: str) -> str:
    return quoted(text, always=True)


def _purchase(bought: e.Purchase) -> str:
    target = f" {_name(bought.target)}" if bought.target else ""
    return f"{bought.item} {bought.cost}{target}"


def _stakes(text: str) -> Event:
    effect = read_effect(text)
    return e.Stakes(effect) if effect else e.Note("on success", text)


def _taken(text: str) -> e.Taken:
    return e.Taken(int(text) if re.fullmatch("[0-9]{1,3}", text) else text)


def _clock_rule(text: str) -> e.ClockRule | None:
    if not (found := re.fullmatch(_CLOCK, text)):
        return None
    return e.ClockRule(unquoted(found[1]), e.ClockTerm(found[2]), unquoted(found[3] or ""))


def _renamed(text: str) -> e.Renamed | None:
    if not (found := re.fullmatch(_RENAMED, text)):
        return None
    return e.Renamed(e.Subject(found[1] or "cast"), unquoted(found[2]), unquoted(found[3]))


def _merged(text: str) -> e.Merged | None:
    found = re.fullmatch(_MERGED, text)
    return e.Merged(unquoted(found[1]), unquoted(found[2])) if found else None


def _card_note(text: str) -> e.CardNote | None:
    found = re.fullmatch(_CARD_NOTE, text)
    return e.CardNote(unquoted(found[1]), unescaped(found[2])) if found else None


def _spent(text: str) -> e.Spent | None:
    *items, rest = split(text, ";")
    bought = [found for item in items if (found := re.fullmatch(_PURCHASE, item))]
    if not (left := re.fullmatch(_LEFT, rest)) or len(bought) < len(items):
        return None
    purchases = (e.Purchase(b[1], int(b[2]), unquoted(b[3] or "")) for b in bought)
    return e.Spent(tuple(purchases), int(left[1]))


# Labels after which any words will do.
_OF_WORDS: dict[str, Callable[[str], Event]] = {
    **{part.value: partial(e.Stated, part) for part in e.PremisePart},
    "game": e.GameNamed,
    "date": e.Dated,
    "playing": e.Playing,
    "conflict": e.ConflictNamed,
    "turn": e.TurnTaken,
    "on success": _stakes,
    "suggestions": lambda text: e.Suggesting(text.lower() != "off"),
    "taken": _taken,
}
# Labels whose text has a shape, with an example of it for whoever gets it wrong.
_OF_PARTS: dict[str, tuple[Callable[[str], Event | None], str]] = {
    "clock": (_clock_rule, '"Cornered" after "Alarm"'),
    "note on": (_card_note, '"Bram": owes me a boat'),
    "renamed": (_renamed, '"Old" to "New"'),
    "merged": (_merged, '"The Stranger" into "Bram"'),
    "spend": (_spent, "success 10; quiet 3; 2 left"),
}
