"""Immutable values that are quick to define and quick to make.

A frozen dataclass compiles six methods at import, and sets each field through a function call.
Dozens of classes at every launch, and an instance for every line of a journal, make that felt.
So here the type checker forbids assignment, and all records share their methods.
"""

from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _values(self: Any) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in self.__match_args__)


def _equal(self: object, other: object) -> bool:
    return type(self) is type(other) and _values(self) == _values(other)


def _hash(self: object) -> int:
    return hash(_values(self))


def _shown(self: object) -> str:
    return f"{type(self).__name__}({', '.join(map(repr, _values(self)))})"


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """Use it in place of `dataclass(frozen=True, slots=True)`."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass would work one out, slowly
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _shown)):
        setattr(cls, name, method)
    return dataclass(cls, slots=True, eq=False, repr=False)
