"""The absent game master's moves."""

from oracle.campaign.events import Consequence, Note, Suggestion, TableResult
from oracle.campaign.names import choose
from oracle.campaign.state import Campaign, Rules
from oracle.commands.arguments import (
    NOTHING,
    OPTIONAL_TEXT,
    whole_number,
)
from oracle.commands.declaring import Outcome, Play, command
from oracle.commands.story import begin_scene
from oracle.gm import generators, suggestions
from oracle.problems import Refusal
from oracle.rules import effects
from oracle.rules.highlow import edge
from oracle.rules.ladder import rank_now
from oracle.text import capitalised, full_stop, listed
from oracle.views.lines import hint

TITLE = "Ideas"


@command("/spark", NOTHING, "/spark")
def spark(play: Play, _: None) -> Outcome:
    """Draw an action, a theme, a descriptor and a focus, to set you thinking."""
    yield TableResult("Sparks", ", ".join(generators.sparks(play.roller)))


@command("/event", NOTHING, "/event")
def event(play: Play, _: None) -> Outcome:
    """Suggest something that interrupts."""
    yield suggestions.interruption(play.campaign, play.roller)


@command("/twist", NOTHING, "/twist")
def twist(play: Play, _: None) -> Outcome:
    """Suggest three twists, from this campaign's own people, clocks and threads."""
    latest = play.campaign.latest
    rank = rank_now(latest) if latest else None
    yield from suggestions.twists(play.campaign, play.roller, rank)


@command(
    "/bargain [TEXT]", OPTIONAL_TEXT, "/bargain", "/bargain I lose the map", game=Rules.HIGHLOW
)
def bargain(play: Play, text: str) -> Outcome:
    """Be offered an edge token for a complication, or name your own."""
    pc = play.campaign.member("")
    if text:
        yield from (Consequence(text), Note("edge", "a bargain"), edge.earn(pc))
    else:
        yield suggestions.bargain(play.campaign, play.roller)


def _offer(campaign: Campaign, typed: str) -> tuple[Suggestion, str]:
    """The suggestion that is meant, and how the journal refers to it."""
    offers = campaign.suggestions
    if typed and not typed.lstrip("-").isdigit():
        named = [(s.text, s) for s in (*campaign.passed_over, *offers.values())]
        offer = choose(typed, named, "recent suggestion with", "/twist gives three.")
        return offer, str(offer.number) if offer in offers.values() else offer.text
    if not offers:
        earlier = " To take an earlier one, give a word from it." if campaign.passed_over else ""
        raise Refusal(f"There is no suggestion to take. /twist gives three.{earlier}")
    number = whole_number(typed, "A suggestion's number") if typed else min(offers)
    if number not in offers:
        raise Refusal(f"There is no suggestion {number}. Take {listed([*map(str, offers)], 'or')}.")
    return offers[number], str(number)


@command("/take [N or WORDS]", OPTIONAL_TEXT, "/take")
def take(play: Play, typed: str) -> Outcome:
    """Accept a suggestion. It enters the story, and its effect is applied.

    To take an earlier one that you passed over, give a word or two from it.
    """
    campaign = play.campaign
    offer, reference = _offer(campaign, typed)
    taken = Note("taken", reference)
    if offer.label == suggestions.NEXT_SCENE:
        yield from (*begin_scene(campaign, offer.text), taken)
    else:
        yield from (taken, Consequence(capitalised(full_stop(offer.text))))
    if offer.label == suggestions.BARGAIN and campaign.rules is Rules.HIGHLOW:
        yield edge.earn(campaign.member(""))
    try:
        yield from list(effects.applied(campaign, offer.effect)) if offer.effect else ()
    except Refusal as refusal:  # the story has moved on since it was offered
        yield hint(f"Its effect was left out: {refusal}")
