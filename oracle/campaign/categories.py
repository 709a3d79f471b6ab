"""Short lists of words by category, in which letter case does not tell two apart."""

from collections.abc import Iterable, Iterator
from dataclasses import field

from oracle.campaign.names import key
from oracle.records import mutable

MOST_KEPT_IN_ORDER = 100  # in a longer list, a replacement goes last, to keep replay linear


@mutable
class Categories:
    _lists: dict[str, dict[str, str]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[str]:
        """The categories that hold something."""
        return iter([category for category, values in self._lists.items() if values])

    def copy(self) -> "Categories":
        return Categories({category: values.copy() for category, values in self._lists.items()})

    def all(self, *categories: str) -> list[str]:
        lists = self._lists
        return [value for c in categories if c in lists for value in lists[c].values()]

    def has_any(self, category: str) -> bool:
        return bool(self._lists.get(category))

    def holds(self, category: str, value: str) -> bool:
        return key(value) in self._lists.get(category, ())

    def assign(self, category: str, values: Iterable[str]) -> None:
        self._lists[category] = by_key(values)

    def add(self, category: str, value: str) -> None:
        self._lists.setdefault(category, {}).setdefault(key(value), value)

    def remove(self, category: str, value: str) -> None:
        self._lists.get(category, {}).pop(key(value), None)

    def swap_in_place(self, category: str, old: str, new: str) -> bool:
        held = self._lists.get(category, {})
        if key(old) not in held or len(held) > MOST_KEPT_IN_ORDER:
            return False
        self.assign(category, (new if name == key(old) else held[name] for name in held))
        return True


def by_key(values: Iterable[str]) -> dict[str, str]:
    """Each value once, as it was first spelt."""
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(key(value), value)
    return first
