"""Decks of cards: what is in one, what is left of it, and what a card means on a table."""

import re
from collections import Counter
from collections.abc import Iterator

from oracle.campaign import cards
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.problems import Refusal
from oracle.records import record
from oracle.tables import searching, template
from oracle.tables.cards import KEY_AND_TEXT, are_card_keys, cards_for
from oracle.tables.library import Library
from oracle.tables.model import COLUMN_MARK, Row, Table

LONGEST_NAME = 60  # of a list's row, as the journal knows it


@record
class Deck:
    name: str
    cards: tuple[str, ...]
    table: Table | None = None  # the list whose rows they are

    def left(self, campaign: Campaign) -> list[str]:
        in_play = campaign.tables.decks.get(key(self.name))
        return [*(Counter(self.cards) - Counter(in_play.out if in_play else ())).elements()]


CARDS = Deck("cards", cards.PLAYING_CARDS)
WITH_JOKERS = Deck("cards with jokers", (*cards.PLAYING_CARDS, *cards.JOKERS))
TAROT = Deck("tarot", cards.TAROT)
MAJORS = Deck("major arcana", cards.MAJORS)
BUILT_IN = {deck.name: deck for deck in (CARDS, WITH_JOKERS, TAROT, MAJORS)}
_ALSO_CALLED = {"card": CARDS, "playing cards": CARDS, "jokers": WITH_JOKERS, "majors": MAJORS}


def usual(campaign: Campaign) -> Deck:
    """Playing cards, with jokers if the game has only ever used those."""
    in_play = campaign.tables.decks
    return WITH_JOKERS if WITH_JOKERS.name in in_play and CARDS.name not in in_play else CARDS


def find(campaign: Campaign, library: Library, typed: str) -> tuple[Deck, Table | None]:
    """The deck that a player means, and any table that gives its cards their meanings."""
    if not typed:
        return usual(campaign), None
    if (deck := (BUILT_IN | _ALSO_CALLED).get(key(typed))) and not library.find(key(typed)):
        return deck, None
    theirs = campaign.tables.decks.get(key(typed))
    if theirs and not library.find(theirs.name) and {*theirs.out} <= cards.CODES:
        is_tarot = any(card in cards.TAROT for card in theirs.out)  # a log's own name for one
        return Deck(theirs.name, (TAROT if is_tarot else CARDS).cards), None
    try:
        table = searching.search(library, typed)
    except Refusal as refusal:
        raise Refusal(f"{refusal}\nThe decks are {', '.join(BUILT_IN)}, and any list.") from None
    if is_keyed(table):
        return _deck_for(campaign, table), table
    if table.parts or not table.rows:
        raise Refusal(f'"{table.id}" is not a list, so it is no deck. Try /table {table.id}')
    return Deck(table.id, tuple(map(card_of, listed_rows(table))), table), None


def listed_rows(table: Table) -> Iterator[Row]:
    """A weighted row is that many cards, unless the table is really for a die."""
    rows = [row for row in table.rows if row.low is not None and row.high is not None]
    spans = [(row.high or 0) - (row.low or 0) + 1 for row in rows]
    is_weighted = re.fullmatch("d[0-9]{1,3}", table.dice) and sum(spans) < 1000
    for row, copies in zip(rows, spans, strict=True):
        yield from [row] * (copies if is_weighted and table.dice != "d66" else 1)


def card_of(row: Row) -> str:
    """Known by its words, so that rows can be added or moved while the deck is in play."""
    return " ".join(template.readable(row.text, "<{}>").split())[:LONGEST_NAME].strip()


def _key_of(row: Row) -> str:
    found = re.fullmatch(KEY_AND_TEXT, row.text)
    return found[1] if found else ""


def is_keyed(table: Table) -> bool:
    return table.dealt and are_card_keys([_key_of(row) for row in table.rows])


def _deck_for(campaign: Campaign, table: Table) -> Deck:
    """The first in which every row can come up."""
    rows = [{*map(cards.upright, cards_for(_key_of(row)))} for row in table.rows]
    decks = (usual(campaign), WITH_JOKERS, MAJORS, TAROT)
    return next((deck for deck in decks if all(row & {*deck.cards} for row in rows)), TAROT)


def rows_for(table: Table, card: str) -> list[Row]:
    """The row for that very card, or else those for its suit, its rank and so on."""
    fits = [(row, codes) for row in table.rows if card in (codes := cards_for(_key_of(row)))]
    own = [(len(codes), row) for row, codes in fits if len({*map(cards.upright, codes)}) == 1]
    return [min(own, key=lambda each: each[0])[1]] if own else [row for row, _ in fits]


def meaning(table: Table, card: str, rolled: str) -> str:
    """A row without its key. In a grid of ranks and suits, that is one column of it."""
    text = found[2] if (found := re.fullmatch(KEY_AND_TEXT, rolled)) else rolled
    labels, cells = table.columns[1:], text.split(COLUMN_MARK)
    if len(labels) == len(cells) and are_card_keys(labels):
        pairs = zip(labels, cells, strict=True)
        return " ".join(cell for label, cell in pairs if card in cards_for(label))
    return text
