"""A member of the cast: anyone or anything that carries aspects."""

from dataclasses import field
from enum import StrEnum

from oracle.campaign import edits
from oracle.campaign.categories import Categories, by_key
from oracle.campaign.edits import ASPECT, TRAITS, Assign, Edit, Gain, Loss, Stat, Swap, assign
from oracle.campaign.events import Kind, Tag
from oracle.campaign.names import key, search_key
from oracle.campaign.register import Named
from oracle.records import mutable

PEOPLE = (Kind.PC, Kind.NPC, Kind.FOE)


class Standing(StrEnum):
    ACTIVE = "active"
    TAKEN_OUT = "taken out"
    CONCEDED = "conceded"
    DEAD = "dead"


STANDINGS = {standing.value: standing for standing in Standing} | {
    # As other people's logs have them.
    **dict.fromkeys(("killed", "slain"), Standing.DEAD),
    **dict.fromkeys(("fled", "surrendered"), Standing.CONCEDED),
    "defeated": Standing.TAKEN_OUT,
}


@mutable
class Member(Named):
    kind: Kind
    standing: Standing = Standing.ACTIVE
    first_entry: int = 0
    rolled: bool = False  # their card came from the tables
    notes: tuple[str, ...] = ()
    held: Categories = field(default_factory=Categories)  # traits: whatever can help or hinder
    details: Categories = field(default_factory=Categories)  # any other category
    stats: dict[str, Stat] = field(default_factory=dict)
    _trait_search_key: str | None = field(default=None, init=False, compare=False, repr=False)

    def all(self, category: str) -> list[str]:
        return self._lists(category).all(category)

    def one(self, category: str) -> str:
        return ", ".join(self.all(category))

    def has_any(self, category: str) -> bool:
        return self._lists(category).has_any(category)

    def _lists(self, category: str) -> Categories:
        return self.held if category in TRAITS else self.details

    def category_of(self, trait: str) -> str | None:
        return next((c for c in TRAITS if self.held.holds(c, trait)), None)

    def trait_search_key(self) -> str:
        """Kept until the next change, so that a cast of thousands can be searched at once."""
        if self._trait_search_key is None:
            self._trait_search_key = "".join(map(search_key, self.traits))
        return self._trait_search_key

    def number(self, name: str, default: int = 0) -> int:
        """A number that was only ever adjusted counts from the default, which is a game's rule."""
        if not (stat := self.stats.get(name)):
            return default
        return stat.value + default if stat.relative else stat.value

    @property
    def aspects(self) -> list[str]:
        return self.held.all(*edits.ALL_ASPECTS)

    @property
    def gear(self) -> list[str]:
        return self.held.all(*edits.ALL_GEAR)

    @property
    def conditions(self) -> list[str]:
        return self.held.all(*edits.ALL_CONDITIONS)

    @property
    def traits(self) -> list[str]:
        return self.held.all(*TRAITS)

    @property
    def is_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def active(self) -> bool:
        return self.standing is Standing.ACTIVE

    @property
    def alive(self) -> bool:
        return self.standing is not Standing.DEAD

    def tag(self, *changes: Edit) -> Tag:
        return Tag(self.kind, self.name, changes)

    def adding(self, category: str, *values: str) -> list[Edit]:
        """Categories are written whole, because other people's tools misread `gear:+Rope`."""
        if category == ASPECT:
            return [Gain(ASPECT, value) for value in values]
        return [assign(category, *by_key((*self.all(category), *values)).values())]

    def removing(self, category: str, value: str) -> Edit:
        if category == ASPECT:
            return Loss(ASPECT, value)
        return assign(category, *(v for v in self.all(category) if key(v) != key(value)))

    def apply(self, edit: Edit) -> None:
        if isinstance(edit, Stat):
            self._count(edit)
            return
        if isinstance(edit, Loss) and edit.category == edits.NUMBER:
            self.stats.pop(key(edit.value), None)
        self._trait_search_key = None
        if isinstance(edit, Assign):
            self._lists(edit.category).assign(edit.category, edit.values)
        elif isinstance(edit, Gain):
            self._add(edit.category, edit.value)
        elif isinstance(edit, Loss):
            category = self._where(edit.category, edit.value)
            self._lists(category).remove(category, edit.value)
        else:
            self._swap(edit)
        if edit.category == edits.STATUS:
            self.standing = STANDINGS.get(self.one(edits.STATUS).lower(), Standing.ACTIVE)

    def _count(self, stat: Stat) -> None:
        name = key(stat.name)
        if not (old := self.stats.get(name)) or stat.is_die:
            self.stats[name] = stat
            return
        value = old.value + stat.value if stat.relative else stat.value
        size = old.size if stat.size is None else stat.size
        self.stats[name] = Stat(old.name, value, size, old.relative and stat.relative)

    def _add(self, category: str, value: str) -> None:
        leading = (edits.CONCEPT, edits.TROUBLE) if category == ASPECT else ()
        if not any(self.held.holds(each, value) for each in leading):
            self._lists(category).add(category, value)

    def _swap(self, swap: Swap) -> None:
        category = self._where(swap.category, swap.old)
        lists = self._lists(category)
        if not lists.swap_in_place(category, swap.old, swap.new):
            lists.remove(category, swap.old)
            self._add(category, swap.new)

    def _where(self, category: str, value: str) -> str:
        """People write `-Rope` without saying that it was gear."""
        if category != ASPECT or self.held.holds(ASPECT, value):
            return category
        return self.category_of(value) or ASPECT
