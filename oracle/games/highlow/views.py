"""What an edge token could do just now."""

from collections.abc import Iterator
from contextlib import suppress

from oracle.campaign.members import Member, Standing
from oracle.campaign.rolls import LatestRoll
from oracle.campaign.state import Campaign
from oracle.games.highlow import edge
from oracle.problems import Refusal
from oracle.rules.ladder import BEST, LEAST_SUCCESS, DicePool, rank, rank_now
from oracle.text import counted
from oracle.views.lines import Line, accent, drawing, hint, line, quiet
from oracle.views.rolls import percent

MOST_DRAWN = 10  # tokens


def drawn(count: int) -> str:
    return "◆" * min(count, MOST_DRAWN)


def tokens_left(name: str, count: int) -> Line:
    return line(f"{name} has {counted(count, 'edge token')}.", drawing(f" {drawn(count)}"))


def _sure_things(latest: LatestRoll) -> dict[str, str]:
    """The spends that would certainly change the answer."""
    found = {}
    for name, spend in (("nudge", edge.nudge), ("soften", edge.soften)):
        with suppress(Refusal):
            if (answer := spend(latest).answer) is not latest.roll.answer:
                found[name] = f'makes it "{answer}"'
    return found


def hint_after_roll(campaign: Campaign) -> Iterator[Line]:
    """At most one, and none after a clean success: that is for the player to enjoy."""
    latest = campaign.rolls.latest
    if not campaign.pc or not latest or latest.closed or campaign.habits.amends:
        return
    pc = edge.payer(campaign)
    if edge.tokens(pc) > 0 and pc.alive and rank_now(latest) <= LEAST_SUCCESS:
        for name, gives in [*_sure_things(latest).items()][:1]:
            yield hint(f"/edge {name} {gives}")


def _amendments(latest: LatestRoll, pc: Member) -> Iterator[tuple[str, str]]:
    roll, step = latest.roll, rank_now(latest)
    if edge.tokens(pc) > 0:
        sure = _sure_things(latest)
        if step < BEST and "nudge" not in sure:
            sure["nudge"] = "turns a die, but it takes more than one to change the answer"
        yield from sure.items()
        extra = ("die",) * (len(roll.dice) - 1)
        again = DicePool((), extra) if roll.hindered else DicePool(extra)
        better = f": {percent(again.at_least(step + 1))} to do better" if step < BEST else ""
        yield "reroll", f"rolls again{better}"
    for steps in range(1, min(rank(roll.call, roll.kept), BEST)):
        with suppress(Refusal):
            yield f"worsen {steps}", f'earns a token for "{edge.worsen(latest, steps).answer}"'


def possible(campaign: Campaign) -> Iterator[Line]:
    pc = edge.payer(campaign)
    options: list[tuple[str, str]] = []
    if pc.standing is Standing.TAKEN_OUT and edge.tokens(pc) > 0:
        options.append(("soften", f"keeps {pc.name} in the fight"))
    if campaign.rolls.latest and not campaign.rolls.latest.closed:
        options += [o for o in _amendments(campaign.rolls.latest, pc) if o[0] not in dict(options)]
    if any(o is not pc and o.alive and edge.tokens(o) > 0 and o.traits for o in campaign.cast.pcs):
        options.append(("help NAME: ASPECT", "adds a die to the next roll, at their expense"))
    if edge.tokens(pc) > 0:
        if pc.traits:
            options.append(("shrug TRAIT", "keeps your own trait from hindering"))
        options.append(("gear ITEM", "makes an everyday thing gear for the scene"))
        options.append(("truth TEXT", "declares something to be true"))
    options.append(("earn REASON", "earns a token for a fine moment; so does /bargain"))
    yield tokens_left(pc.name, edge.tokens(pc))
    width = max(len(name) for name, _ in options)
    for name, gives in options if pc.alive else ():
        yield line(accent(f"/edge {name:<{width}}  "), quiet(gives), hang=width + 8)
