"""Classes of plain fields that are quick to define and quick to make.

`dataclass` compiles each class's methods at import, which for the hundred or so that a launch needs
took a sixth of its time, and a frozen one sets each field through a function call. So here the type
checker forbids assignment, all records share their methods, and `__init__` is a renamed copy of one
that is compiled once for each number of fields. `@mutable` does the same for a class that changes.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING
from functools import cache
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


def _values(self: Any) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in self.__match_args__)


def _equal(self: object, other: object) -> bool:
    return type(self) is type(other) and _values(self) == _values(other)


def _hash(self: object) -> int:
    return hash(_values(self))


def _shown(self: object) -> str:
    return f"{type(self).__name__}({', '.join(map(repr, _values(self)))})"


@cache
def _init_code(count: int) -> CodeType:
    names = [f"field{number}" for number in range(count)]
    body = "; ".join(f"self.{name} = {name}" for name in names) or "pass"
    module = compile(f"def __init__(self, {', '.join(names)}): {body}", "<record>", "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))


def _init(types: dict[str, Any], defaults: dict[str, object]) -> Callable[..., None]:
    names = tuple(types)
    code = _init_code(len(names)).replace(co_varnames=("self", *names), co_names=names)
    init = FunctionType(code, {}, argdefs=tuple(defaults.values()))
    init.__annotations__ = types
    return init


def _bare_dataclass(cls: Any, *, slots: bool = False) -> Any:
    """With its fields listed, and no methods."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would take long to write one
    return dataclasses.dataclass(cls, init=False, repr=False, eq=False, slots=slots)


class _Fields:
    """What `dataclasses.replace` and `asdict` look for, worked out if they ever do."""

    def __get__(self, _instance: object, owner: Any) -> object:
        twin = _bare_dataclass(
            type(owner.__name__, (), {"__annotations__": owner.__init__.__annotations__})
        )
        owner.__dataclass_fields__ = twin.__dataclass_fields__
        return twin.__dataclass_fields__


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """Use it in place of `dataclass(frozen=True, slots=True)`, for a class with plain defaults."""
    body = {
        name: value for name, value in vars(cls).items() if name not in ("__dict__", "__weakref__")
    }
    types = body.get("__annotations__") or dict(cls.__annotations__)
    defaults = {name: body.pop(name) for name in types if name in body}
    body |= {
        "__slots__": tuple(types),
        "__match_args__": tuple(types),
        "__qualname__": cls.__qualname__,
    }
    body |= {"__init__": _init(types, defaults), "__dataclass_fields__": _Fields()}
    body |= {"__eq__": _equal, "__hash__": _hash, "__repr__": _shown}
    return type(cls.__name__, cls.__bases__, body)


def _compared(self: Any) -> dict[str, object]:
    return {f.name: getattr(self, f.name) for f in dataclasses.fields(self) if f.compare}


def _init_with_factories(cls: Any) -> Callable[..., None]:
    fields = sorted(dataclasses.fields(cls), key=lambda each: each.kw_only is True)
    given = [each for each in fields if each.init or each.default is not MISSING]
    made = [(f.name, f.default_factory) for f in fields if f.default_factory is not MISSING]
    defaults = {f.name: f.default for f in given if f.default is not f.default_factory}
    assign = _init({each.name: each.type for each in given}, defaults)
    finish = getattr(cls, "__post_init__", None)

    def init(self: object, *values: object, **named: object) -> None:
        assign(self, *values, **named)
        for name, make in made:
            if getattr(self, name) is MISSING:
                setattr(self, name, make())
        if finish:
            finish(self)

    return init if made or finish else assign


@dataclass_transform(field_specifiers=(dataclasses.field,))
def mutable(cls: type[T]) -> type[T]:
    """Use it in place of `dataclass(slots=True)`. Fields are declared in just the same way."""
    made = _bare_dataclass(cls, slots=True)
    made.__init__ = _init_with_factories(made)
    made.__eq__ = lambda a, b: type(a) is type(b) and _compared(a) == _compared(b)
    made.__repr__ = lambda self: f"{cls.__name__}({_compared(self)})"
    made.__hash__ = None
    return cast(type[T], made)
