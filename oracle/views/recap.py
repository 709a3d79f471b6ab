"""Where the story was left, on one screen."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache

from oracle.campaign.state import Campaign
from oracle.journal.chronicle.index import Chronicle
from oracle.journal.chronicle.moments import Moment, Part
from oracle.rules.clocks import by_urgency
from oracle.rulesets import rules_of
from oracle.text import counted
from oracle.views import clocks, numbers, plots, previously
from oracle.views.conflict import conflict_rows
from oracle.views.fitting import clipped, height
from oracle.views.lines import Line, accent, labelled, line, quiet
from oracle.views.previously import ROW, TWO_ROWS, in_a_row
from oracle.views.sheets import in_brief
from oracle.views.status import scene_name, title_row

ROWS = 19  # of 24, leaving room for where the journal is, the prompt and the toolbar
MOST_CLOCKS = 2
MOST_OF_A_CONFLICT = 3  # rows


def _playing(campaign: Campaign) -> Iterator[Line]:
    if pcs := sorted(campaign.cast.pcs, key=lambda pc: pc is not campaign.pc):
        yield in_a_row("Playing", [in_brief(campaign, pc) for pc in pcs], TWO_ROWS)


def _clocks(campaign: Campaign) -> Iterator[Line]:
    urgent = by_urgency(campaign)
    shown = urgent[: MOST_CLOCKS + (len(urgent) == MOST_CLOCKS + 1)]
    for number, clock in enumerate(shown):
        more = len(urgent) - len(shown) if clock is shown[-1] else 0
        face = clocks.face(replace(clock, name=clipped(clock.name, ROW // 2)))
        yield labelled("" if number else "Clocks", *face, quiet(f"  and {more} more" * bool(more)))


def _conflict(campaign: Campaign) -> list[Line]:
    rows = [*conflict_rows(campaign)]
    return rows if sum(map(height, rows)) <= MOST_OF_A_CONFLICT else rows[:1]


def _threads(campaign: Campaign) -> Iterator[Line]:
    if threads := campaign.threads.open():
        yield in_a_row(
            "Threads",
            [plots.with_stage(campaign, thread) for thread in reversed(threads)],
            TWO_ROWS,
        )


# What presses now, in order. The story above it gets whatever rows these leave.
SECTIONS: tuple[Callable[[Campaign], Iterable[Line]], ...] = (
    _playing,
    numbers.rows_of_the_table,
    _clocks,
    plots.in_the_recap,
    _threads,
    _conflict,
    lambda campaign: rules_of(campaign).unfinished(campaign),
)


def recap(campaign: Campaign, chronicle: Chronicle, today: date) -> list[Line]:
    session = previously.last_session(campaign, chronicle)
    top = [title_row(campaign), previously.heading_row(session)]
    rest = [*previously.met(campaign, session), *previously.changes(campaign, session)]
    rest += [row for section in SECTIONS for row in section(campaign)]
    if campaign.timeline.date[:1].isdigit() and campaign.timeline.date[:10] < today.isoformat():
        played = f"The last session was on {campaign.timeline.date}. "
        rest.append(line(played, accent("/session"), " starts a new one."))
    story = _story(campaign, session, ROWS - sum(map(height, (*top, *rest))))
    return [*top[: 2 if story else 1], *story, *rest]


def _story(campaign: Campaign, session: list[Moment], rows: int) -> list[Line]:
    """The fullest telling that fits: shorter gists first, and then fewer scenes."""
    *earlier, latest = previously.scenes_of(session) or [[]]
    now = []
    if latest and latest[0].part is Part.SCENE:
        now = [previously.scene_row(latest, "", room=ROW)]
    elif scene := campaign.timeline.scene:
        now = [labelled("Scene", clipped(scene_name(scene), ROW))]
    ending = latest if latest[1:] or not earlier else earlier[-1] + latest
    gist = cache(lambda number: previously.gist_of(campaign, earlier[number]))

    def told(first: int, room: int) -> list[Line]:
        numbers = range(first, len(earlier))
        return [previously.scene_row(earlier[n], gist(n), room=room) for n in numbers]

    for room, last in ((TWO_ROWS, 3), (TWO_ROWS, 2), (ROW, 2), (ROW, 1)):
        after = [*now, *previously.last_words(ending, last)]
        spare = rows - sum(map(height, after))
        if len(earlier) <= spare and sum(map(height, before := told(0, room))) <= spare:
            return [*before, *after]
    if not earlier:
        return after
    left_out = max(len(earlier) - max(spare - 1, 0), 0)
    note = quiet(f"{counted(left_out, 'earlier scene')}, which /read has")
    return [labelled("", note), *told(left_out, ROW), *after]
