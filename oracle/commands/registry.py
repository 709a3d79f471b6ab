"""Which commands each game has."""

from dataclasses import replace
from functools import cache

from oracle.campaign.state import Rules
from oracle.commands import (
    allocation,
    cast,
    chance,
    clocks,
    conflict,
    edge,
    enemies,
    helping,
    journal,
    story,
    traits,
)
from oracle.commands.declaring import Command

GROUPS = (
    story,
    cast,
    traits,
    clocks,
    chance,
    edge,
    conflict,
    allocation,
    enemies,
    journal,
    helping,
)


def declared() -> list[Command]:
    return [
        replace(each, group=module.TITLE)
        for module in GROUPS
        for each in vars(module).values()
        if isinstance(each, Command)
    ]


@cache
def commands_of(rules: Rules) -> dict[str, Command]:
    return {each.name: each for each in declared() if each.game in (None, rules)}
