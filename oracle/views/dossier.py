"""All that is known of somebody or something, for /who."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from oracle.campaign.clocks import Clock, Visibility
from oracle.campaign.events import Suggestion
from oracle.campaign.members import Member
from oracle.campaign.register import Named
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.journal.chronicle.index import Chronicle, Place
from oracle.journal.chronicle.moments import Moment
from oracle.text import listed
from oracle.views import clocks, mysteries, plots, sites
from oracle.views.lines import Line, hint, labelled, line, quiet, strong
from oracle.views.passages import number_of, under_scenes
from oracle.views.sheets import card
from oracle.views.telling import suggestion

if TYPE_CHECKING:
    from oracle.gm.recalling import History


def _as_it_is_now(campaign: Campaign, subject: Named) -> Iterator[Line]:
    match subject:
        case Member():
            yield from card(subject, campaign)
        case Clock():
            yield line(*clocks.described(campaign, subject), hang=2)
            if subject.when_full and subject.visibility is Visibility.VISIBLE:
                yield labelled("When full", subject.when_full)
        case Thread():
            state = ", an open thread" if subject.open else ", a closed thread"
            yield line(strong(subject.name), quiet(state), hang=2)
        case _:
            how = f", with no card yet. /npc {subject.name} makes one, or /place."
            yield line(strong(subject.name), quiet(how), hang=2)


def _old_names(_: Campaign, subject: Named) -> Iterator[Line]:
    if former := [name for name in dict.fromkeys(subject.former) if name != subject.name]:
        yield labelled("Formerly", listed(former))


# The rows above the history, in order. Each is given every subject, and may have nothing to say.
SECTIONS: tuple[Callable[[Campaign, Named], Iterable[Line]], ...] = (
    _as_it_is_now,
    _old_names,
    plots.in_a_dossier,
    mysteries.of_a_suspect,
    sites.of_a_place,
)


def only_offered(name: str, offer: Suggestion, take: str) -> Iterator[Line]:
    yield line(strong(name), quiet(" is only in a suggestion so far:"), hang=2)
    yield suggestion(offer, bare=True)
    yield hint(f"{take} makes it part of the story.")


def dossier(
    campaign: Campaign, chronicle: Chronicle, subject: Named, history: "History"
) -> Iterator[Line]:
    def excerpts(found: list[tuple[Place, Moment]]) -> Iterator[Line]:
        return under_scenes(campaign, [(chronicle.heading_over(at), each) for at, each in found])

    for section in SECTIONS:
        yield from section(campaign, subject)
    ends = (chronicle.heading_over(place) for place in (history.first, history.last) if place)
    if numbers := [*dict.fromkeys(number_of(heading) for heading in ends if heading)]:
        seen = "first in {}, last in {}" if numbers[1:] else "in {}"
        yield labelled("Seen", seen.format(*numbers))
    if not history.opening:
        yield hint("Nothing in the story has this name yet.")
        return
    yield line()
    yield from excerpts(history.opening)
    if history.closing:
        yield hint(f"... /who {subject.name} all shows what came between ...")
        yield from excerpts(history.closing)
