"""Which commands each game has."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from oracle.campaign.state import Rules
from oracle.commands.declaring import Command

# In the order of /help. They are named, so that one game never waits for the other's to load.
_FIRST = ("story", "cast", "traits", "clocks", "chance", "tables", "twists")
_OWN = {
    Rules.HIGHLOW: ("highlow.edge", "highlow.conflict", "highlow.fighting"),
    Rules.ALLOCATION: ("allocation.sheet", "allocation.spending", "allocation.enemies"),
}
_LAST = ("journal", "helping")


def _declared_in(name: str, game: Rules | None = None) -> list[Command]:
    module = import_module(f"oracle.commands.{name}")
    commands = (each for each in vars(module).values() if isinstance(each, Command))
    return [replace(each, group=module.TITLE, game=game or each.game) for each in commands]


def declared(*games: Rules) -> list[Command]:
    """The commands of these games, or of both."""
    own = [(name, game) for game in games or Rules for name in _OWN[game]]
    modules = [*((name, None) for name in _FIRST), *own, *((name, None) for name in _LAST)]
    return [each for name, game in modules for each in _declared_in(name, game)]


@cache
def commands_of(rules: Rules) -> dict[str, Command]:
    return {each.name: each for each in declared(rules) if each.game in (None, rules)}
