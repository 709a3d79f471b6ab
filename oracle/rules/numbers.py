"""Numbers on anybody: changing them, and finding the one that a roll names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from oracle.campaign.clocks import Visibility
from oracle.campaign.edits import Stat
from oracle.campaign.events import Action
from oracle.campaign.members import Member
from oracle.campaign.names import key, matches
from oracle.campaign.numbers import DICE_STEPS
from oracle.campaign.register import by_name
from oracle.campaign.state import Campaign
from oracle.dice import Named, Numbers
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.text import did_you_mean, shortened

LARGEST = 999_999_999
_MINE = "my"
_TO_BEAT = ("vs", ">", ">=")


def changed(
    old: Stat,
    amount: int,
    size: int | None = None,
    *,
    relative: bool = False,
    least: int | None = None,
) -> Stat:
    """Its new value outright, held between `least` and its maximum."""
    if old.is_die and relative:
        return _stepped(old, amount)
    size = old.size if size is None else size
    value = old.value + amount if relative else amount
    value = value if least is None else max(value, least)
    if max(abs(value), size or 0) > LARGEST:
        raise Refusal("A number must stay below a billion. Count in a larger unit.")
    return Stat(old.name, value if size is None else min(value, size), size)


def _stepped(die: Stat, steps: int) -> Stat:
    place = sum(sides < die.value for sides in DICE_STEPS) + steps
    return replace(die, value=DICE_STEPS[min(max(place, 0), len(DICE_STEPS) - 1)])


def named_in(campaign: Campaign, roller: Member | None = None) -> Numbers:
    """A name is the roller's number, the current character's, the world's, or else a clock.

    The roller is whoever has just acted, unless one is given.
    """
    if not roller and isinstance(asked := campaign.rolls.asked, Action):
        roller = campaign.cast.named(asked.actor)

    def number(typed: str, sign: str) -> Named:
        # What somebody else must meet or beat is usually yours, such as your armour.
        nearest = (campaign.pc, roller) if sign in _TO_BEAT else (roller, campaign.pc)
        owners = [member for member in (*nearest, campaign.cast.world) if member]
        for owner, name in _readings(campaign, typed, owners):
            if stat := owner.stats.get(key(name)):
                is_plain = owner in (roller or campaign.pc, campaign.cast.world)
                shown = stat.name if is_plain else f"{owner.name}'s {stat.name}"
                return Named(shown, stat.value, stat.is_die)
        return _clock(campaign, typed, owners)

    return number


def _readings(
    campaign: Campaign, typed: str, owners: Sequence[Member]
) -> Iterator[tuple[Member, str]]:
    """Each way to part it into whose and what: `ac`, `Orc's ac`, `orc.ac`, `my ac`."""
    yield from ((owner, typed) for owner in owners)
    for gap in re.finditer(r"['’]s? |[. ]", typed):
        whose, name = typed[: gap.start()], typed[gap.end() :]
        if owner := campaign.pc if key(whose) == _MINE else campaign.cast.somebody(whose):
            yield owner, name


def _clock(campaign: Campaign, typed: str, owners: Sequence[Member]) -> Named:
    seen = [c for c in campaign.clocks.in_sight() if c.visibility is Visibility.VISIBLE]
    fits = [clock for _, clock in matches(typed, by_name(seen))]
    if not fits:
        known = [stat.name for owner in owners for stat in owner.stats.values()]
        remedy = meant_instead(typed, known) or f" Make it with /set {shortened(typed)} 2"
        raise Refusal(f'There is no number or clock called "{shortened(typed)}".{remedy}')
    clock = fits[0] if len(fits) == 1 else clocks.find(campaign, typed)
    if clock.visibility is not Visibility.VISIBLE:
        raise Refusal(f"{clock.shown_name} is out of sight. /reveal it first.")
    return Named(clock.name, int(clock.shown))


def meant_instead(typed: str, known: Sequence[str]) -> str:
    """Part of a name is never taken for it, because `str` might then be `stress`."""
    longer = [name for name in known if key(name).startswith(key(typed))]
    return f" Did you mean {longer[0]}?" if longer else did_you_mean(typed, known)
