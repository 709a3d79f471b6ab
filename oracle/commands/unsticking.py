"""For a player who does not know what to do next, or wants to stop for the night."""

from collections.abc import Iterator
from itertools import islice

from oracle.campaign.events import Note, Offer, Question
from oracle.campaign.plot_events import Stage
from oracle.campaign.state import Campaign
from oracle.commands.arguments import NOTHING
from oracle.commands.declaring import command
from oracle.commands.offering import offered
from oracle.commands.turn import Steps, Turn
from oracle.gm import suggestions
from oracle.gm.plot import endings, pressing
from oracle.gm.suggestions import NOTHING_FITS
from oracle.journal.chronicle.moments import Moment, Part
from oracle.problems import Refusal
from oracle.text import shortened
from oracle.views import previously
from oracle.views.lines import accent, hint, labelled, line, quiet

TITLE = "Story"
MOST_HINTS = 4
LEADS = 3


def what_next(turn: Turn, asked: Question) -> Steps:
    """The question is a note, as it is put to the game master and is no part of the story."""
    leads = [*islice(pressing.leads(turn.knowledge(), turn.roller), LEADS)]
    if not leads:
        raise Refusal(NOTHING_FITS)
    turn.report["lead"] = leads[0][1].text
    yield Note("note", asked.text)
    for offer, idea in leads:
        yield from offered(turn, [idea], offer)


def hints(turn: Turn) -> Steps:
    """What could be typed now. It yields no event, so nothing is written."""
    yield from turn.rules.unfinished(turn.campaign)
    for typed, does in islice(_could_type(turn.campaign), MOST_HINTS):
        yield line(accent(typed), quiet(f"  {does}"), hang=2)


def _could_type(campaign: Campaign) -> Iterator[tuple[str, str]]:
    if not campaign.pc or not campaign.pc.alive:
        yield "/pc", "rolls somebody to play"
    if campaign.conflict:
        yield "/end", "finishes the conflict, once it is decided"
    for number, offer in [*campaign.offers.current.items()][:1]:
        yield f"/take {number}", shortened(offer.text)
    for thread in campaign.threads.open()[-1:]:
        if campaign.plots.course(thread).stage is Stage.AFTERMATH:
            yield f"/close {thread.name}", "ends it, and offers an epilogue"
    if not campaign.threads.open():
        yield "/adventure", "offers something to do"
    if matters := pressing.matters(campaign):
        yield "/scene", f"proposes a scene for {shortened(matters[0].name)}"
    elif not campaign.timeline.scene:
        yield "/scene", "proposes a place to begin"
    yield "What happens next?", "gives three things that might"
    yield "@ Look around", "tries something. Or ask a question, or just write"


@command("/wrap", NOTHING, "/wrap")
def wrap(turn: Turn, _: None) -> Steps:
    """End an evening: what changed, a chapter title, a chance to grow, a hook for next time."""
    campaign, knowledge = turn.campaign, turn.knowledge()
    session = previously.last_session(campaign, turn.journal.chronicle())
    if not (scenes := previously.scenes_of(session)):
        yield hint("There is nothing to wrap up yet. /adventure offers something to do.")
        return
    changed = [
        *previously.met(campaign, session),
        *previously.changes(campaign, session, in_full=True),
    ]
    yield from changed or [labelled("Changed", "Nobody and nothing, so far")]
    opening = session[0]
    if opening.part is Part.SESSION and not opening.text and (title := _title(campaign, scenes)):
        yield labelled("Chapter", title, quiet(f"  /rename session {opening.label}: {title}"))
    yield from offered(turn, [endings.growth(knowledge, turn.roller)])
    hook = next(pressing.scenes(knowledge, turn.roller), None)
    yield from offered(
        turn, [hook or suggestions.next_scene(knowledge, turn.roller)], Offer.NEXT_SCENE
    )
    if campaign.timeline.sessions <= 1:
        yield hint("These will keep. /quit leaves, and next time /session starts a new chapter.")


def _title(campaign: Campaign, scenes: list[list[Moment]]) -> str:
    """After the scene in which most was played, or else a thread."""
    titled = [scene for scene in scenes if scene[0].part is Part.SCENE and scene[0].text]
    if titled:
        return max(reversed(titled), key=len)[0].text
    return next((thread.name for thread in reversed(campaign.threads.open())), "")
