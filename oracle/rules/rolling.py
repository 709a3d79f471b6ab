"""A high/low roll, from the words after + and - to what a success wins."""

from collections.abc import Iterator, Sequence

from oracle.campaign.effects import Effect
from oracle.campaign.events import Event, Stakes
from oracle.campaign.members import Member
from oracle.campaign.state import Campaign
from oracle.dice.handfuls import check_count
from oracle.rules import effects, traits
from oracle.rules.ladder import HELP, HINDRANCE, DicePool, once_each, succeeded

MOST_DIGITS = 4


def pool_for(
    campaign: Campaign, actor: Member | None, helps: Sequence[str], hindrances: Sequence[str]
) -> DicePool:
    def side(typed: Sequence[str], unnamed: str) -> tuple[str, ...]:
        named: list[str] = []
        for word in typed:
            if word.isdecimal() and len(word) <= MOST_DIGITS:  # +2 stands for + +
                named += [unnamed] * int(word)
            else:
                named.append(word if word == unnamed else traits.in_play(word, campaign, actor))
        return once_each(named)

    pool = DicePool(side(helps, HELP), side(hindrances, HINDRANCE))
    check_count(pool.dice)
    return pool


def staked(campaign: Campaign, stakes: Effect) -> Iterator[Event]:
    """Note what the latest roll was for, and win it on a success."""
    yield Stakes(stakes)
    if campaign.rolls.latest and succeeded(campaign.rolls.latest):
        yield from effects.carried_out(campaign, stakes)
