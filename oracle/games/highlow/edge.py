"""Edge tokens: seven ways to spend one, and four ways to earn one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from oracle.campaign.edits import STATUS, Edit, Stat, assign
from oracle.campaign.effects import inverse
from oracle.campaign.events import (
    Amend,
    Amendment,
    Answer,
    Event,
    Kind,
    PremisePart,
    Stated,
    Tag,
)
from oracle.campaign.members import Member, Standing
from oracle.campaign.names import key
from oracle.campaign.rolls import LatestRoll
from oracle.campaign.state import Campaign
from oracle.problems import Refusal
from oracle.rules import effects
from oracle.rules.ladder import (
    BEST,
    LEAST_SUCCESS,
    WORST,
    DicePool,
    answer_for,
    kept_die,
    ladder,
    rank,
    rank_now,
    rank_of,
    succeeded,
)
from oracle.text import counted

if TYPE_CHECKING:
    from oracle.dice import Chance

STARTING_TOKENS = 2
HELPING, SHRUGGING = "helping", "shrugging"  # traits that are paid for, until the next roll


def tokens(member: Member) -> int:
    return member.number("edge", STARTING_TOKENS if member.kind is Kind.PC else 0)


def full_supply() -> Stat:
    return Stat("Edge", STARTING_TOKENS)


def _holder(member: Member) -> Member:
    if member.kind is not Kind.PC:
        raise Refusal(f"Only player characters have edge tokens, and {member.name} is not one.")
    if not member.alive:
        raise Refusal(f"{member.name} is dead. /back {member.name} brings them back.")
    return member


def spend(pc: Member, *changes: Edit) -> Tag:
    if tokens(_holder(pc)) < 1:
        raise Refusal(f"{pc.name} has no edge tokens. Earn one with /bargain or /edge worsen.")
    return pc.tag(*changes, Stat("Edge", tokens(pc) - 1))


def earn(pc: Member, *changes: Edit) -> Tag:
    return _holder(pc).tag(*changes, Stat("Edge", tokens(pc) + 1))


def new_session(campaign: Campaign) -> Iterator[Tag]:
    return (pc.tag(full_supply()) for pc in campaign.cast.pcs if pc.alive)


def payer(campaign: Campaign) -> Member:
    """Who pays for an amendment, unless somebody else is named."""
    actor = campaign.cast.named(campaign.rolls.latest.actor) if campaign.rolls.latest else None
    return actor if actor and actor.kind is Kind.PC else campaign.cast.find("")


def amendable(campaign: Campaign) -> LatestRoll:
    if not campaign.rolls.latest:
        raise Refusal("There is no roll to amend in this scene. Ask or act first.")
    if campaign.rolls.latest.closed:
        raise Refusal("You accepted that roll when you worsened it. It cannot be changed again.")
    return campaign.rolls.latest


def _turned(latest: LatestRoll, steps: int) -> tuple[int, tuple[int, ...]]:
    """The kept die's new face, and all of the dice, once it is turned towards the better."""
    roll = latest.roll
    face = rank(roll.call, min(max(rank(roll.call, roll.kept) + steps, WORST), BEST))
    at = roll.dice.index(roll.kept) if roll.kept in roll.dice else 0
    return face, (*roll.dice[:at], face, *roll.dice[at + 1 :])


def nudge(latest: LatestRoll) -> Amend:
    roll = latest.roll
    if rank_now(latest) == BEST:
        raise Refusal(f'"{roll.answer}" is already the best answer. Keep your token.')
    face, dice = _turned(latest, 1)
    kept = kept_die(roll.call, dice, hindered=roll.hindered)
    best = min(max(rank(roll.call, kept), rank_now(latest)), BEST)  # a softened answer stays so
    return _amend(Amendment.NUDGE, latest, ladder(feared=latest.feared)[best - 1], face, dice, kept)


def worsen(latest: LatestRoll, steps: int) -> Amend:
    room = min(rank(latest.roll.call, latest.roll.kept), BEST) - WORST
    if room < 1:
        raise Refusal("That die cannot get any worse, so there is no token to earn.")
    if not 1 <= steps <= room:
        raise Refusal(
            f"That die can get worse by 1 to {counted(room, 'step')}. Try /edge worsen 1."
        )
    face, dice = _turned(latest, -steps)
    answer = answer_for(latest.roll.call, face, feared=latest.feared)
    if rank_of(answer, feared=latest.feared) >= rank_now(latest):
        raise Refusal("That would not make the answer worse, so it earns nothing.")
    return _amend(Amendment.WORSEN, latest, answer, face, dice, face)


def _amend(
    how: Amendment, latest: LatestRoll, answer: Answer, face: int, dice: tuple[int, ...], kept: int
) -> Amend:
    amend = Amend(how, answer, (latest.roll.kept, face))
    return replace(amend, dice=dice, kept=kept) if len(dice) > 1 else amend


def reroll(latest: LatestRoll, chance: Chance) -> Amend:
    roll = latest.roll
    dice = tuple(chance.roll(len(roll.dice)))
    kept = kept_die(roll.call, dice, hindered=roll.hindered)
    return Amend(
        Amendment.REROLL, answer_for(roll.call, kept, feared=latest.feared), (), dice, kept
    )


def soften(latest: LatestRoll) -> Amend:
    answers = ladder(feared=latest.feared)
    if rank_now(latest) not in (WORST, LEAST_SUCCESS):
        raise Refusal(
            f'Only "{answers[LEAST_SUCCESS - 1]}" and "{answers[0]}" can be softened, '
            f'and this is "{latest.roll.answer}". See what is possible with /edge.'
        )
    return Amend(Amendment.SOFTEN, answers[rank_now(latest)])


def aftermath(campaign: Campaign, before: LatestRoll) -> Iterator[Event]:
    """An amendment that turns failure into success wins the stakes, and the reverse loses them."""
    now = campaign.rolls.latest
    if not now or not now.stakes or succeeded(now) == succeeded(before):
        return
    if effect := now.stakes if succeeded(now) else inverse(now.stakes):
        yield from effects.carried_out(campaign, effect)


def stay_in(pc: Member) -> Tag:
    return spend(pc, assign(STATUS, Standing.ACTIVE.value))


def help_with(helper: Member, trait: str) -> Tag:
    if key(trait) in map(key, helper.all(HELPING)):
        raise Refusal(f"{helper.name} is already helping with {trait}. Keep your token.")
    return spend(helper, *helper.adding(HELPING, trait))


def shrug(pc: Member, trait: str) -> Tag:
    if key(trait) in map(key, pc.all(SHRUGGING)):
        raise Refusal(f"{pc.name} has already shrugged off {trait}. Keep your token.")
    return spend(pc, *pc.adding(SHRUGGING, trait))


def declare(pc: Member, truth: str) -> Iterator[Event]:
    yield Stated(PremisePart.TRUTH, truth)
    yield spend(pc)


def with_tokens(
    campaign: Campaign, actor: Member | None, pool: DicePool
) -> tuple[DicePool, list[Tag]]:
    """The pool once the help and the shrugs paid for are counted, and the tags that use them up."""
    helpers = [pc for pc in campaign.cast.pcs if pc is not actor and pc.all(HELPING)]
    lent = tuple(f"{trait} ({pc.name})" for pc in helpers for trait in pc.all(HELPING))
    used = [pc.tag(assign(HELPING)) for pc in helpers]
    shrugged = tuple(actor.all(SHRUGGING)) if actor else ()
    if actor and shrugged:
        used.append(actor.tag(assign(SHRUGGING)))
    hindrances = tuple(h for h in pool.hindrances if key(h) not in map(key, shrugged))
    return DicePool(pool.helps + lent, hindrances, shrugged), used
