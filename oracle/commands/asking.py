"""The oracle: questions, and the high/low roll that actions share with them."""

from collections.abc import Callable, Iterable

from oracle.campaign.effects import Effect
from oracle.campaign.events import Action, Call, Question, TableResult, is_feared
from oracle.campaign.members import Member
from oracle.commands.arguments import TextAndTraits
from oracle.commands.turn import CallNeeded, Steps, Turn
from oracle.gm import leads, listening, sleuthing, suggestions
from oracle.gm.dealing import Idea
from oracle.gm.knowledge import Knowledge
from oracle.gm.reading.model import LineReading
from oracle.problems import Refusal
from oracle.rules import effects, rolling
from oracle.rules.ladder import succeeded
from oracle.views import rolls
from oracle.views.lines import hint

LEAD = "Lead"


def high_low(
    turn: Turn,
    asked: Question | Action | None,
    typed: TextAndTraits,
    actor: Member | None,
    stakes: Effect | None = None,
) -> Steps:
    """Call it, roll it, and win the stakes on a success."""
    campaign = turn.campaign
    pool = rolling.pool_for(campaign, actor, typed.helps, typed.hindrances)
    pool, used_up = turn.rules.spend_on_roll(campaign, actor, pool)
    if not turn.call and turn.at_terminal:
        raise CallNeeded(rolls.pool(pool))
    roll = pool.roll(turn.call or Call.HIGH, turn.chance, feared=is_feared(asked))
    yield from filter(None, (asked, roll, *used_up))
    if stakes:
        yield from rolling.staked(campaign, stakes)
    if "edge" in pool.helps:
        yield hint("+edge counted as an ordinary help. To spend a token, see /edge.")
    yield from suggest_after_roll(turn)
    yield from turn.rules.after_roll(campaign)


def heard(turn: Turn, knowledge: Knowledge, asked: Question | Action | None) -> LineReading:
    """Read a line, and tell scripts how it was read."""
    reading = listening.read(knowledge, asked)
    turn.report["reading"] = listening.as_data(reading)
    return reading


def suggest_after_roll(turn: Turn) -> Steps:
    if latest := turn.campaign.rolls.latest:
        knowledge = turn.knowledge()
        reading = heard(turn, knowledge, latest.asked)
        went_well = succeeded(latest) and not latest.feared
        yield from unasked(
            turn,
            lambda: [
                sleuthing.offer(knowledge, turn.roller, reading, succeeded=went_well),
                *suggestions.after_roll(knowledge, turn.roller, latest, reading),
            ],
        )


def offer_clue(turn: Turn, *, succeeded: bool) -> Idea | None:
    """For a game that settles the last action by its own dice."""
    if not turn.campaign.mysteries.unsolved():
        return None
    knowledge = turn.knowledge()
    reading = listening.read(knowledge, turn.campaign.timeline.last_asked())
    return sleuthing.offer(knowledge, turn.roller, reading, succeeded=succeeded)


def unasked(turn: Turn, think: Callable[[], Iterable[Idea | None]]) -> Steps:
    """Suggestions that the player did not ask for, unless those are turned off."""
    if not turn.campaign.offers.automatic:
        return
    try:
        offered = suggestions.numbered(think())
    except Refusal as refusal:  # a broken table must not cost the player their roll
        yield hint(f"No suggestion: {refusal}")
    else:
        yield from offered


def yes_or_no(turn: Turn, typed: TextAndTraits) -> Steps:
    return high_low(turn, Question(typed.text) if typed.text else None, typed, turn.campaign.pc)


def question(turn: Turn, typed: TextAndTraits) -> Steps:
    asked, knowledge = Question(typed.text), turn.knowledge()
    wants_dice = typed.helps or typed.hindrances or turn.chance.faces
    if not wants_dice and (chosen := leads.either_or(knowledge, turn.roller, asked.text)):
        turn.report["reading"] = listening.as_data(LineReading("which", open=True))
        yield from _led(turn, asked, chosen)
        return
    if wants_dice or not (reading := heard(turn, knowledge, asked)).open:
        yield from yes_or_no(turn, typed)
        return
    if reading.kind == "next" and not reading.way:
        from oracle.commands.unsticking import what_next  # late: it brings in all the plotting

        yield from what_next(turn, asked)
        return
    yield from _led(turn, asked, leads.lead(knowledge, turn.roller, reading))


def _led(turn: Turn, asked: Question, lead: Idea) -> Steps:
    turn.report["lead"] = lead.text
    yield asked
    yield TableResult(LEAD, lead.text)
    if lead.effect:
        yield from effects.carried_out(turn.campaign, lead.effect)
