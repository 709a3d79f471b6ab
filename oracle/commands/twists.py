"""The absent game master's moves."""

from dataclasses import replace

from oracle.campaign.effects import Cue
from oracle.campaign.events import Amend, Consequence, Offer, Roll, Suggestion, TableResult, Taken
from oracle.campaign.names import WHOLE_WORDS, choose, choose_word, matches
from oracle.campaign.state import Campaign
from oracle.commands import completing, cues
from oracle.commands.arguments import (
    NOTHING,
    OPTIONAL_TEXT,
    whole_number,
    words,
)
from oracle.commands.declaring import command
from oracle.commands.scenes import begin_scene
from oracle.commands.turn import Steps, Turn
from oracle.gm import generators, listening, suggestions
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.situation import of_a_line
from oracle.problems import Refusal
from oracle.rules import effects
from oracle.rules.ladder import LEAST_SUCCESS, rank_now
from oracle.text import capitalised, full_stop, listed
from oracle.views.lines import hint
from oracle.views.telling import as_offered

TITLE = "Ideas"
_QUESTION_KINDS = ("fact", "deed", "mind")
_KINDS = (
    "fight",
    "sneak",
    "talk",
    "search",
    "move",
    "make",
    "tend",
    "endure",
    "cast",
    *_QUESTION_KINDS,
)


@command("/spark", NOTHING, "/spark")
def spark(turn: Turn, _: None) -> Steps:
    """Draw an action, a theme, a descriptor and a focus, to set you thinking."""
    yield TableResult("Sparks", ", ".join(generators.sparks(turn.roller)))


@command("/event", NOTHING, "/event")
def event(turn: Turn, _: None) -> Steps:
    """Suggest something that interrupts."""
    yield from suggestions.asked_for([suggestions.interruption(turn.knowledge(), turn.roller)])


@command("/twist [KIND]", words(completing.one_of(completing.fixed(*_KINDS))), "/twist")
def twist(turn: Turn, kind: str) -> Steps:
    """Suggest three twists, from this campaign's own people, clocks and threads.

    If your last action was misread, say what kind it was, as in /twist sneak, for three more
    suggestions: fight, sneak, talk, search, move, make, tend, endure or cast.
    """
    knowledge, roller = turn.knowledge(), turn.roller
    if kind:
        yield from suggestions.asked_for(_read_again(turn, knowledge, kind))
        return
    latest, first = turn.campaign.rolls.latest, None
    if latest and isinstance(turn.campaign.timeline.story[-1][1], Roll | Amend):
        first = suggestions.shade_of(
            knowledge, roller, latest, listening.read(knowledge, latest.asked)
        )
    yield from suggestions.asked_for(suggestions.twists(knowledge, roller, first))


def _read_again(turn: Turn, knowledge: Knowledge, typed: str) -> list[Idea | None]:
    rolls = turn.campaign.rolls
    kind = choose_word(typed, _KINDS, "kind of line")
    if not (rolls.latest or rolls.points):
        raise Refusal("There is no roll in this scene to suggest for. /twist alone needs none.")
    asked = turn.campaign.timeline.last_asked()
    reading = listening.read(knowledge, asked)
    reading = reading if reading.kind == kind else replace(reading, kind=kind, way="")
    turn.report["reading"] = listening.as_data(reading)
    is_latest = rolls.latest and rolls.latest.asked is asked
    rank = rank_now(rolls.latest) if rolls.latest and is_latest else LEAST_SUCCESS
    shade = suggestions.SHADES.get(rank) or ("bonus" if rank > LEAST_SUCCESS else "worse")
    situation = of_a_line(knowledge, turn.roller.chance, reading)
    tables = (
        suggestions.answer_tables(shade)
        if kind in _QUESTION_KINDS
        else suggestions.action_tables(situation, shade)
    )
    return [deal(turn.roller, situation, *tables) for _ in range(3)]


def _with_words(campaign: Campaign, typed: str) -> Suggestion:
    """Any of the words that were shown will do, and those on offer now come first."""
    current = [(as_offered(each), each) for each in campaign.offers.current.values()]
    earlier = [(as_offered(each), each) for each in campaign.offers.passed_over]
    named = current if matches(typed, current, WHOLE_WORDS) else [*dict(earlier + current).items()]
    return choose(typed, named, "recent suggestion with", "/twist gives three.")


def _offer(campaign: Campaign, typed: str) -> tuple[Suggestion, int | str]:
    """The suggestion that is meant, and how the journal refers to it."""
    offers = campaign.offers.current
    if typed and not typed.lstrip("-").isdigit():
        offer = _with_words(campaign, typed)
        return offer, offer.number if offer in offers.values() else offer.text
    if not offers:
        earlier = (
            " To take an earlier one, give a word from it." if campaign.offers.passed_over else ""
        )
        raise Refusal(f"There is no suggestion to take. /twist gives three.{earlier}")
    number = whole_number(typed, "A suggestion's number") if typed else min(offers)
    if number not in offers:
        raise Refusal(f"There is no suggestion {number}. Take {listed([*map(str, offers)], 'or')}.")
    return offers[number], number


@command("/take [N or WORDS]", OPTIONAL_TEXT, "/take")
def take(turn: Turn, typed: str) -> Steps:
    """Accept a suggestion. It enters the story, and its effect is applied.

    To take an earlier one that you passed over, give a word or two from it or its effect.
    """
    campaign = turn.campaign
    offer, reference = _offer(campaign, typed)
    if isinstance(offer.effect, Cue):
        yield from cues.taken(turn, offer, offer.effect, reference)
        return
    if offer.offer is Offer.NEXT_SCENE:
        yield from begin_scene(turn, offer.text)
        yield Taken(reference)
        yield hint("Write how it opens, or ask: Who is here? What do I notice?")
    else:
        yield Taken(reference)
        yield Consequence(capitalised(full_stop(offer.text)))
    yield from turn.rules.after_taking(campaign, offer)
    try:
        yield from effects.carried_out(campaign, offer.effect) if offer.effect else ()
    except Refusal as refusal:  # the story has moved on since it was offered
        yield hint(f"Its effect was left out: {refusal}")
