"""The oracle: questions, and the high/low roll that actions share with them."""

from collections.abc import Sequence

from oracle.campaign.events import Call, Event, Note, Question, TableResult, is_feared
from oracle.campaign.members import Member
from oracle.commands.arguments import Deed
from oracle.commands.declaring import CallNeeded, Outcome, Play
from oracle.gm import generators, suggestions
from oracle.problems import Refusal
from oracle.rules import effects, traits
from oracle.rules.highlow import edge
from oracle.rules.ladder import HELP, HINDRANCE, LEAST_SUCCESS, Pool, once_each, rank_of
from oracle.views import edge as edge_view
from oracle.views import rolls
from oracle.views.lines import hint


def pool_for(play: Play, deed: Deed, actor: Member | None, extra: Sequence[str] = ()) -> Pool:
    def resolved(typed: Sequence[str]) -> list[str]:
        return [
            t if t in (HELP, HINDRANCE) else traits.in_play(t, play.campaign, actor) for t in typed
        ]

    return Pool(once_each([*resolved(deed.helps), *extra]), once_each(resolved(deed.hindrances)))


def high_low(
    play: Play,
    asked: Event | None,
    pool: Pool,
    actor: Member | None,
    stakes: str = "",
) -> Outcome:
    """Call it, roll it, and win the stakes on a success."""
    pool, tokens_used = edge.with_tokens(play.campaign, actor, pool)
    if not play.call and play.at_terminal:
        raise CallNeeded(rolls.pool(pool))
    question = isinstance(asked, Question)
    feared = is_feared(asked)
    roll = pool.roll(play.call or Call.HIGH, play.chance, feared=feared)
    rank = rank_of(roll.answer, feared=feared)
    yield from filter(None, (asked, roll, *tokens_used))
    if stakes:
        yield Note("on success", stakes)
        if rank >= LEAST_SUCCESS:
            yield from effects.applied(play.campaign, stakes)
    if "edge" in pool.helps:
        yield hint("+edge counted as an ordinary help. To spend a token, see /edge.")
    yield from shade(play, rank, question=question)
    yield edge_view.hint_after_roll


def shade(play: Play, rank: int, *, question: bool) -> Outcome:
    """After a "but" or an "and", one line on what it might be."""
    if play.campaign.suggesting and rank in suggestions.SHADES:
        try:
            yield suggestions.after_roll(play.campaign, play.roller, rank, question=question)
        except Refusal as refusal:  # a broken table must not cost the player their roll
            yield hint(f"No suggestion: {refusal}")


def yes_or_no(play: Play, deed: Deed) -> Outcome:
    actor = play.campaign.pc
    asked = Question(deed.text) if deed.text else None
    yield from high_low(play, asked, pool_for(play, deed, actor), actor)


def question(play: Play, deed: Deed) -> Outcome:
    word = generators.question_word(deed.text)
    if not word or deed.helps or deed.hindrances or play.chance.faces:
        yield from yes_or_no(play, deed)
        return
    action, theme, descriptor, focus, *_ = *generators.sparks(play.roller), "", "", "", ""
    sparks = (action, theme) if word in ("why", "how", "when") else (descriptor, focus)
    lead = play.roller.text(f"question/{word}")
    yield Question(deed.text)
    yield TableResult("Sparks", f"{lead} ({', '.join(filter(None, sparks))})")
