"""The tables that a journal defines, the rows that have been dealt, and the cards that are out."""

from dataclasses import field

from oracle.campaign.cards import DeckTag, upright
from oracle.campaign.events import Drawn, TableDefined
from oracle.campaign.names import key
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable, record


@record
class DeckInPlay:
    name: str
    out: tuple[str, ...] = ()
    left: int | None = None  # as the journal last said


@mutable
class TablesInPlay:
    log: RollbackLog
    defined: dict[str, TableDefined] = field(default_factory=dict)
    dealt: dict[str, int] = field(default_factory=dict)  # card: the entry that last dealt it
    decks: dict[str, DeckInPlay] = field(default_factory=dict)
    _latest: list[str] = field(default_factory=list)

    def define(self, table: TableDefined) -> None:
        self.log.put(self.defined, key(table.name), table)

    def deal(self, drawn: Drawn, entry: int) -> None:
        for card in drawn.cards:
            self.log.put(self.dealt, card, entry)

    def count(self, tag: DeckTag) -> None:
        name = key(tag.name)
        deck = self.decks.get(name, DeckInPlay(tag.name))
        out = [*(() if tag.shuffled else deck.out), *map(upright, tag.taken)]
        for card in map(upright, tag.returned):
            if card in out:
                out.remove(card)
        self.log.put(self.decks, name, DeckInPlay(deck.name, tuple(out), tag.left))
        self.log.append(self._latest, name)

    @property
    def latest_deck(self) -> DeckInPlay | None:
        return self.decks[self._latest[-1]] if self._latest else None
