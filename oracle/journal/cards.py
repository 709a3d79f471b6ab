"""Lonelog's cards add-on: `tbl: draw=Qs // Queen of Spades` and `[Deck:Main|×51|out:+Qs]`."""

import re

from oracle.campaign.cards import CODES, CardTurned, DeckTag
from oracle.campaign.edits import Assign, Gain, Loss, Stat
from oracle.campaign.events import Event
from oracle.campaign.numbers import COUNT
from oracle.journal.escapes import IN_LINE, escaped, quoted, unescaped, unquoted
from oracle.journal.fields import NOTHING, read_field

_DRAW = "draw"
_OUT = "out"
_CODED = r"([^=/,]{1,80}?) ?= ?(\w{2,5})(?: *// *(.+))?"
_NAMED = rf"{_DRAW}(?: *// *([^=]+?))? ?= ?(.+)"
_IN_LABEL = rf"{IN_LINE}|[=/,]"
_IN_NAME = rf"{IN_LINE}|=|^[>\u0338]"  # after an equals sign, those would make => and ≠


def read_cards(body: str, meaning: str) -> list[CardTurned]:
    """The cards of a `tbl:` line, which has none if it is a roll on a table."""
    if "=" not in body:
        return []
    places = [re.fullmatch(_CODED, part.strip()) for part in body.split(",")]
    spread = [found for found in places if found and found[2] in CODES]
    if len(spread) < len(places):  # a comma may be part of one card's name
        spread = [one] if (one := re.fullmatch(_CODED, body)) and one[2] in CODES else []
    cards = [(code, name, label) for label, code, name in (each.groups("") for each in spread)]
    if not cards and (named := re.fullmatch(_NAMED, body)):
        cards = [("", named[2], named[1] or "")]
    meanings = [""] * (len(cards) - 1) + [meaning]
    return [
        CardTurned(code, *map(unescaped, (name, "" if label == _DRAW else label, said)))
        for (code, name, label), said in zip(cards, meanings, strict=False)
    ]


def write_card(card: CardTurned) -> str:
    label, name = escaped(card.label, _IN_LABEL), escaped(card.name, _IN_NAME)
    if card.code:
        drawn = f"{label or _DRAW}={card.code}" + (f" // {name}" if name else "")
    else:
        drawn = f"{_DRAW} // {label}={name}" if label else f"{_DRAW}={name}"
    return f"tbl: {drawn}" + (f" -> {escaped(card.meaning, IN_LINE)}" if card.meaning else "")


def read_deck(head: str, fields: list[str]) -> tuple[Event, ...]:
    left, shuffled = None, False
    taken: list[str] = []
    returned: list[str] = []
    for edit in (edit for field in fields for edit in read_field(field)):
        match edit:
            case Stat(name, value, relative=False) if name == COUNT:
                left = value
            case Assign(category, values) if category == _OUT:
                taken, shuffled = [*values], True
            case Gain(category, value) | Loss(category, value) if category == _OUT:
                (taken if isinstance(edit, Gain) else returned).append(value)
    name = unquoted(head)
    return (DeckTag(name, left, tuple(taken), tuple(returned), shuffled),) if name else ()


def write_deck(deck: DeckTag) -> str:
    fields = [quoted(deck.name, name=True)]
    fields += [] if deck.left is None else [f"×{deck.left}"]
    fields += [f"{_OUT}:{NOTHING}"] if deck.shuffled else []
    moved = [f"+{_card(card)}" for card in deck.taken] + [f"-{_card(c)}" for c in deck.returned]
    fields += [f"{_OUT}:{','.join(moved)}"] if moved else []
    return f"[Deck:{'|'.join(fields)}]"


def _card(card: str) -> str:
    return card if card in CODES else quoted(card)
