"""Calling it up front, the odds, and plain dice."""

from oracle import dice
from oracle.campaign.events import Call, Verdict
from oracle.campaign.state import Rules
from oracle.commands.acting import act
from oracle.commands.arguments import (
    Deed,
    Misuse,
    action,
    words,
)
from oracle.commands.asking import pool_for, yes_or_no
from oracle.commands.declaring import Outcome, Play, command
from oracle.problems import Refusal
from oracle.rules.highlow import edge
from oracle.rules.ladder import HELP, HINDRANCE
from oracle.views import rolls
from oracle.views.lines import line, quiet, strong

TITLE = "Chance"


def _called(play: Play, call: Call, what: Deed) -> Outcome:
    play.call = call
    if not what.text or what.text.endswith(("?", "?!")):
        return yes_or_no(play, what)
    if play.campaign.rules is Rules.ALLOCATION:
        raise Refusal("In Allocation an action rolls a d20: start it with @. A question ends in ?")
    return act(play, what)


@command("/high [TEXT]", action(), "/high Is the gate manned?", "/high Vault the rail +rope")
def high(play: Play, what: Deed) -> Outcome:
    """Ask or act, calling high."""
    return _called(play, Call.HIGH, what)


@command("/low [TEXT]", action(), "/low Has anyone seen me?! -")
def low(play: Play, what: Deed) -> Outcome:
    """Ask or act, calling low."""
    return _called(play, Call.LOW, what)


def _spread(typed: tuple[str, ...], blank: str) -> tuple[str, ...]:
    spread: list[str] = []
    for word in typed:
        spread += [blank] * int(word) if word.isdecimal() and len(word) < 5 else [word]
    return tuple(spread)


@command("/odds [+HELP -HINDRANCE]", action(), "/odds + +", "/odds -2")
def odds(play: Play, what: Deed) -> Outcome:
    """Show the exact chance of each answer for a pool. +2 or -2 stands for that many."""
    helps = (what.text, *what.helps) if what.text else what.helps
    counted = Deed("", _spread(helps, HELP), _spread(what.hindrances, HINDRANCE))
    pool, _ = edge.with_tokens(play.campaign, play.campaign.pc, pool_for(play, counted, None))
    yield from rolls.odds(pool)


@command("/roll DICE", words(takes_faces=True), "/roll 2d6+1", "/roll d66")
def roll(play: Play, notation: str) -> Outcome:
    """Roll any dice: d20, 2d6+1, 4d6kh3, 2d20kl1, d66, d%, 4dF, 3d6!, with sums and brackets."""
    if not notation:
        raise Misuse("Say which dice.")
    rolled = dice.parse(notation).roll(play.chance)
    yield Verdict("", f"{rolled.working}={rolled.total}")
    yield line(quiet(f"{rolled.working} = "), strong(str(rolled.total)), hang=2)
