"""A member of the cast: anyone or anything that carries aspects."""

from dataclasses import dataclass, field
from enum import StrEnum

from oracle.campaign.events import Edit, Kind, Stat, Tag
from oracle.campaign.names import key

ASPECTS = ("concept", "trouble", "")
GEAR = ("gear", "scene-gear")
CONDITIONS = ("condition", "scene-condition")
TRAITS = (*ASPECTS, *GEAR, *CONDITIONS)
DETAILS = ("role", "look", "manner", "drive", "description")
STARTING_EDGE = 2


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
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by category
    stats: dict[str, Stat] = field(default_factory=dict)
    former: tuple[str, ...] = ()  # names that are still understood
    seen: int = 0  # the entry that last mentioned them

    def all(self, *categories: str) -> list[str]:
        return [value for category in categories for value in self.values.get(category, ())]

    def one(self, category: str) -> str:
        return ", ".join(self.values.get(category, ()))

    def number(self, stat: str, default: int = 0) -> int:
        return self.stats[stat].value if stat in self.stats else default

    def category_of(self, trait: str) -> str | None:
        return next((c for c in TRAITS if key(trait) in map(key, self.all(c))), None)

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
        return setting(category, *_without_repeats((*self.all(category), *values)))

    def removing(self, category: str, value: str) -> Edit:
        if not category:
            return Edit("remove", "", (value,))
        return setting(category, *(v for v in self.all(category) if key(v) != key(value)))

    def apply(self, change: Edit | Stat) -> None:
        match change:
            case Stat(name, value, size, relative):
                old = self.stats.get(key(name), Stat(name, 0))
                value += self.number(key(name), self.edge * (key(name) == "edge")) * relative
                self.stats[key(name)] = Stat(old.name, value, old.size if size is None else size)
            case Edit("set", category, values):
                self.values[category] = values
            case Edit("add", category, values):
                new = [value for value in values if category or not self._holds(value)]
                self.values[category] = _without_repeats((*self.all(category), *new))
            case Edit(how, category, values):
                for old_value in values[:1] if how == "replace" else values:
                    self._swap(category, old_value, values[1:] if how == "replace" else ())

    def _holds(self, aspect: str) -> bool:
        return key(aspect) in map(key, self.all("concept", "trouble"))

    def _swap(self, category: str, old: str, new: tuple[str, ...]) -> None:
        if not category and key(old) not in map(key, self.all("")):
            category = self.category_of(old) or ""
        held = self.all(category)
        swapped = [v for value in held for v in (new if key(value) == key(old) else (value,))]
        self.values[category] = _without_repeats((*swapped, *new))


def setting(category: str, *values: str) -> Edit:
    return Edit("set", category, values)


def _without_repeats(values: tuple[str, ...]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(key(value), value)
    return tuple(first.values())
