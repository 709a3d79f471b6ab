"""How notation beyond questions, actions and the cast gets into the book: a row in a table here.

Each function belongs in a small module of its own, and takes its words from the phrase files.
"""

from collections.abc import Callable, Iterable
from typing import Any

from oracle.campaign import events as e
from oracle.campaign.cards import CardTurned
from oracle.campaign.discoveries import Suspect
from oracle.campaign.plot_events import Narrated
from oracle.journal.notes import SMALL_PRINT
from oracle.story import cards, evidence, maps, plots
from oracle.story.happenings import Happening, Telling, Tidings
from oracle.story.model import Part


def _table_result(result: e.TableResult, _: Telling) -> Iterable[Happening]:
    table = f"{result.name} ({result.roll})" if result.name and result.roll else result.name
    yield Tidings(small=": ".join(filter(None, (table or result.roll, result.text))))


def _clock_rule(rule: e.ClockRule, telling: Telling) -> Iterable[Happening]:
    if rule.term is e.ClockTerm.NAME_ONLY:
        yield Tidings(small=telling.language.say("small.ticking", clock=rule.name))


def _note(note: e.Note, _: Telling) -> Iterable[Happening]:
    if note.label == SMALL_PRINT:
        yield Tidings(small=note.text)


# An event with no row is not told. What is inside a `Hidden` event never comes here.
EVENTS: dict[type, Callable[[Any, Telling], Iterable[Happening]]] = {
    e.TableResult: _table_result,
    e.ClockRule: _clock_rule,
    Narrated: plots.narrated,
    e.Note: _note,
    CardTurned: cards.told,
    Suspect: evidence.suspect,
}

# Pages at the back, after the threads: `Part("appendix", title, (Drawing(svg, text),))`.
BACK_PAGES: list[Callable[[Telling], Iterable[Part]]] = [maps.pages]
