"""Taking the state back to an earlier point, in time that does not grow with the campaign."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class RollbackLog:
    """The steps that would undo each change since the first `mark`. Before that it costs nothing.

    A mark saves the small parts of the state whole. Whatever grows with the campaign is changed
    through `put` and `append`, and a member, clock or thread is given to `keep` before it changes.
    """

    def __init__(self) -> None:
        self._steps: list[Callable[[], object]] = []

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RollbackLog)  # how a state was reached is no part of it

    def mark(self, parts: Iterable[object]) -> int:
        position = len(self._steps)
        self._steps += map(_restorer, parts)
        return position

    def rewind(self, position: int) -> None:
        while len(self._steps) > position:
            self._steps.pop()()

    def keep(self, thing: object) -> None:
        if self._steps:
            self._steps.append(_restorer(thing))

    def put(self, mapping: dict[K, V], key: K, value: V) -> None:
        if self._steps and key in mapping:
            self._steps.append(partial(mapping.__setitem__, key, mapping[key]))
        elif self._steps:
            self._steps.append(partial(mapping.pop, key))
        mapping[key] = value

    def remove(self, mapping: dict[K, V], key: K) -> None:
        value = mapping.pop(key)
        if self._steps:
            self._steps.append(partial(mapping.__setitem__, key, value))

    def append(self, items: list[V], item: V) -> None:
        items.append(item)
        if self._steps:
            self._steps.append(items.pop)


def _restorer(thing: Any) -> Callable[[], None]:
    """Fields that have a `copy` method are copied, and the rest are only pointed to."""
    fields = {name: getattr(thing, name) for name in thing.__dataclass_fields__}
    saved = {n: value.copy() if hasattr(value, "copy") else value for n, value in fields.items()}

    def restore() -> None:
        for name, value in saved.items():
            setattr(thing, name, value)

    return restore
