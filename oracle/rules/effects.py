"""Small changes that are put in words before they happen: `tick Alarm`, `condition Odo: Prone`.

A suggestion carries one until it is taken, and a roll carries one as its stakes.
"""

from collections.abc import Iterator

from oracle.campaign.events import Event, Thread
from oracle.campaign.members import Member, Standing
from oracle.campaign.names import key
from oracle.campaign.state import Campaign, Clock
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.rules.traits import standing

_OPPOSITES = {"tick": "untick", "condition": "drop", "out": "back"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def is_effect(text: str) -> bool:
    return text.partition(" ")[0] in (*_OPPOSITES, "clock", "thread", "gear")


def opposite(effect: str) -> str:
    verb, _, rest = effect.partition(" ")
    return f"{_OPPOSITES.get(verb, verb)} {rest}"


def applied(campaign: Campaign, effect: str) -> Iterator[Event]:
    verb, _, rest = effect.partition(" ")
    match verb if rest.strip() else "":
        case "clock" if not campaign.clock_named(rest):
            yield from clocks.made(campaign, Clock(rest))
        case "tick" | "untick" | "clock":
            segments = -1 if verb == "untick" else 1
            yield from clocks.ticked(campaign, [(clocks.find(campaign, rest), segments)])
        case "thread":
            yield Thread(rest)
        case "out" | "back" if (member := campaign.member(rest)).alive:
            yield standing(member, Standing.TAKEN_OUT if verb == "out" else Standing.ACTIVE)
        case "condition" | "gear":
            member, trait = _whose(campaign, rest)
            yield member.tag(member.adding(verb, trait))
        case "drop":
            member, trait = _whose(campaign, rest)
            if (category := member.category_of(trait)) is not None:
                yield member.tag(member.removing(category, trait))
        case _:
            raise Refusal(f'"{effect}" cannot be done here.')


def _whose(campaign: Campaign, text: str) -> tuple[Member, str]:
    """Split `Name: trait`, where either may hold a colon of its own."""
    parts = text.split(": ")
    for cut in range(1, len(parts)):
        name = ": ".join(parts[:cut])
        if member := campaign.named(name) or campaign.backdrops.get(key(name)):
            return member, ": ".join(parts[cut:])
    return campaign.member(parts[0] if parts[1:] else ""), parts[-1]
