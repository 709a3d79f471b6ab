"""Reading a part of the story again, and searching it. Nothing here writes."""

from itertools import islice, takewhile
from typing import TYPE_CHECKING

from oracle.commands.arguments import OPTIONAL_TEXT, TEXT
from oracle.commands.declaring import command
from oracle.commands.revising import scene_or_session
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.text import shortened
from oracle.views.lines import hint

if TYPE_CHECKING:
    from oracle.journal.chronicle.index import Chronicle, Place

TITLE = "Journal"
MOST_SHOWN = 12
MOST_COUNTED = 30  # to count them all would be to search every page of a long journal


@command("/read [S3 or session 2]", OPTIONAL_TEXT, "/read", "/read session 1")
def read(turn: Turn, typed: str) -> Steps:
    """Read a scene or a session again, as a story. Alone, it reads this scene."""
    from oracle.commands.paging import paged
    from oracle.journal.chronicle.moments import Part
    from oracle.views.passages import as_a_story

    chronicle = turn.journal.chronicle()
    start = _start_of(chronicle, typed)
    opening = [chronicle[start]] if start else []
    is_scene = bool(typed and opening and opening[0].part is Part.SCENE)
    ends = (Part.SESSION, Part.SCENE) if is_scene else (Part.SESSION,) if typed else ()
    later = (chronicle[place] for place in chronicle.after(start))
    moments = [*opening, *takewhile(lambda moment: moment.part not in ends, later)]
    lines = [*as_a_story(turn.campaign, moments)]
    yield from paged(turn, lines)
    if len(lines) <= len(opening):
        yield hint("Nothing has been written there yet.")


def _start_of(chronicle: "Chronicle", typed: str) -> "Place | None":
    from oracle.journal.chronicle.moments import Part

    if not typed or typed.lower() == "session":
        scenes = () if typed else islice(chronicle.headings(Part.SCENE), 1)
        return next(iter(scenes), None) or next(chronicle.headings(Part.SESSION), None)
    wanted = scene_or_session(typed)
    if place := chronicle.numbered(Part[wanted.level.upper()], wanted.label):
        return place
    raise Refusal(f"There is no {wanted.level} {wanted.label}. /status says how many there are.")


@command("/find TEXT [all]", TEXT, "/find ferryman")
def find(turn: Turn, typed: str) -> Steps:
    """Search the story, in any case and with or without accents.

    It shows the latest sentences under their scenes, unless you add `all`.
    """
    from oracle.commands.paging import paged
    from oracle.views.passages import found_in, under_scenes

    campaign, chronicle = turn.campaign, turn.journal.chronicle()
    whole = typed.lower().endswith(" all") and not any(chronicle.holding(typed))
    wanted = typed[: -len(" all")].strip() if whole else typed
    places = chronicle.holding(wanted, latest_first=True)
    hits = ((at, each) for at in places if (each := found_in(campaign, chronicle[at], wanted)))
    shown = [*islice(hits, None if whole else MOST_SHOWN)]
    if not shown:
        yield hint("Nothing in the journal matches that.")
    elif next(hits, None):
        # The rest are only counted, which is quicker than reading them.
        count = MOST_SHOWN + 1 + len([*islice(places, MOST_COUNTED - MOST_SHOWN)])
        total = count if count <= MOST_COUNTED else f"more than {MOST_COUNTED}"
        yield hint(f"The last {MOST_SHOWN} of {total}. /find {shortened(wanted)} all shows them.")
    lines = under_scenes(campaign, [(chronicle.heading_over(at), each) for at, each in shown[::-1]])
    yield from paged(turn, lines) if whole else lines
