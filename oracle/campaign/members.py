"""A member of the cast: anyone or anything that carries aspects."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from oracle.campaign.events import Edit, Kind, Stat, Tag
from oracle.campaign.names import key, spelt

ASPECTS = ("concept", "trouble", "")
GEAR = ("gear", "scene-gear")
CONDITIONS = ("condition", "scene-condition")
TRAITS = (*ASPECTS, *GEAR, *CONDITIONS)
DETAILS = ("role", "look", "manner", "drive", "description")
PEOPLE = (Kind.PC, Kind.NPC, Kind.FOE)
STARTING_EDGE = 2
MOST_KEPT_IN_ORDER = 100  # in a longer list, a replacement goes last, to keep replay linear


class Standing(StrEnum):
    ACTIVE = "active"
    TAKEN_OUT = "taken out"
    CONCEDED = "conceded"
    DEAD = "dead"


_STANDINGS = {standing.value: standing for standing in Standing}


@dataclass(slots=True)
class Member:
    name: str
    kind: Kind
    values: dict[str, dict[str, str]] = field(default_factory=dict)  # by category, then by key
    stats: dict[str, Stat] = field(default_factory=dict)
    former: tuple[str, ...] = ()  # names that are still understood
    seen: int = 0  # the entry that last mentioned them
    _spelt: str | None = field(default=None, init=False, compare=False, repr=False)

    def all(self, *categories: str) -> list[str]:
        return [value for c in categories if c in self.values for value in self.values[c].values()]

    def one(self, category: str) -> str:
        return ", ".join(self.all(category))

    def holds(self, category: str, value: str) -> bool:
        return key(value) in self.values.get(category, ())

    def spelt_traits(self) -> str:
        """Kept until the next change, so that a cast of thousands can be searched at once."""
        if self._spelt is None:
            self._spelt = "".join(map(spelt, self.traits))
        return self._spelt

    def number(self, stat: str, default: int = 0) -> int:
        return self.stats[stat].value if stat in self.stats else default

    def category_of(self, trait: str) -> str | None:
        return next((c for c in TRAITS if self.holds(c, trait)), None)

    @property
    def aspects(self) -> list[str]:
        return self.all(*ASPECTS)

    @property
    def gear(self) -> list[str]:
        return self.all(*GEAR)

    @property
    def conditions(self) -> list[str]:
        return self.all(*CONDITIONS)

    @property
    def traits(self) -> list[str]:
        return self.all(*TRAITS)

    @property
    def edge(self) -> int:
        return self.number("edge", STARTING_EDGE if self.kind is Kind.PC else 0)

    @property
    def standing(self) -> Standing:
        return _STANDINGS.get(self.one("status").lower(), Standing.ACTIVE)

    @property
    def active(self) -> bool:
        return self.standing is Standing.ACTIVE

    @property
    def alive(self) -> bool:
        return self.standing is not Standing.DEAD

    def tag(self, *changes: Edit | Stat) -> Tag:
        return Tag(self.kind, self.name, changes)

    def adding(self, category: str, *values: str) -> Edit:
        """Categories are written whole, because other people's tools misread `gear:+Rope`."""
        if not category:
            return Edit("add", "", values)
        return setting(category, *_by_key((*self.all(category), *values)).values())

    def removing(self, category: str, value: str) -> Edit:
        if not category:
            return Edit("remove", "", (value,))
        return setting(category, *(v for v in self.all(category) if key(v) != key(value)))

    def apply(self, change: Edit | Stat) -> None:
        if isinstance(change, Stat):
            self._count(change)
            return
        category, self._spelt = change.category, None
        if change.how == "set":
            self.values[category] = _by_key(change.values)
        elif change.how == "replace":
            self._replace(category, *change.values)
        elif change.how == "add":
            for value in change.values:
                self._add(category, value)
        else:
            for value in change.values:
                self.values.get(self._where(category, value), {}).pop(key(value), None)

    def _count(self, stat: Stat) -> None:
        name, value = key(stat.name), stat.value
        if stat.relative:
            value += self.edge if name == "edge" else self.number(name)
        old = self.stats.get(name, stat)
        self.stats[name] = Stat(old.name, value, old.size if stat.size is None else stat.size)

    def _add(self, category: str, value: str) -> None:
        if category or not (self.holds("concept", value) or self.holds("trouble", value)):
            self.values.setdefault(category, {}).setdefault(key(value), value)

    def _replace(self, category: str, old: str, new: str) -> None:
        category = self._where(category, old)
        if self.holds(category, old) and len(self.values[category]) <= MOST_KEPT_IN_ORDER:
            was = self.values[category][key(old)]
            self.values[category] = _by_key(new if v == was else v for v in self.all(category))
        else:
            self.values.get(category, {}).pop(key(old), None)
            self._add(category, new)

    def _where(self, category: str, value: str) -> str:
        """People write `-Rope` without saying that it was gear."""
        return category if category or self.holds("", value) else self.category_of(value) or ""


def setting(category: str, *values: str) -> Edit:
    return Edit("set", category, values)


def _by_key(values: Iterable[str]) -> dict[str, str]:
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(key(value), value)
    return first
