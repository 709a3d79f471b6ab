"""Which commands each game has."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from oracle.commands.declaring import Command
from oracle.rulesets import GAMES, ruleset

# In the order of /help, with a game's own commands between the two.
_FIRST = (
    "scenes",
    "threads",
    "adventures",
    "schemes",
    "unsticking",
    "premise",
    "world",
    "recap",
    "cast",
    "renaming",
    "traits",
    "facts",
    "standing",
    "clocks",
    "chance",
    "dice",
    "tables",
    "decks",
    "twists",
    "mysteries",
    "sites",
)
_LAST = (
    "undoing",
    "revising",
    "looking",
    "remembering",
    "reading_back",
    "program",
    "helping",
)
_CALLS = ("high", "low")


def _declared_in(module_name: str, game: str | None = None) -> list[Command]:
    module = import_module(module_name)
    commands = (each for each in vars(module).values() if isinstance(each, Command))
    return [replace(each, group=module.TITLE, game=game) for each in commands]


def _shared(names: tuple[str, ...]) -> list[Command]:
    return [each for name in names for each in _declared_in(f"oracle.commands.{name}")]


def declared(*games: str) -> list[Command]:
    """The commands of these games, or of them all."""
    own = [
        each
        for game in games or GAMES
        for name in ruleset(game).commands
        for each in _declared_in(f"oracle.games.{game}.{name}", game)
    ]
    return [*_shared(_FIRST), *own, *_shared(_LAST)]


def modules_of(game: str) -> list[str]:
    """Those that declare its commands, for whoever has the time to import them one by one."""
    own = (f"oracle.games.{game}.{name}" for name in ruleset(game).commands)
    return [*(f"oracle.commands.{name}" for name in (*_FIRST, *_LAST)), *own]


def everyday(name: str) -> Command | None:
    """`/high` and `/low`, which scripts use most, found without importing every other command."""
    return next(c for c in _shared(("chance",)) if c.name == name) if name in _CALLS else None


@cache
def commands_of(game: str) -> dict[str, Command]:
    return {each.name: each for each in declared(game)}
