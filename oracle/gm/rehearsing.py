"""Loading what a first roll will need, a little at a time, while the player is still reading."""

from collections.abc import Iterator
from contextlib import suppress

from oracle.campaign.events import Action, Question
from oracle.campaign.state import Campaign
from oracle.dice import Chance
from oracle.gm import listening, situation
from oracle.gm.knowledge import Knowledge
from oracle.gm.suggestions import SHADES, answer_tables
from oracle.problems import Refusal
from oracle.tables.library import Library


def rehearse(campaign: Campaign, library: Library) -> Iterator[object]:
    """Nothing is dealt, and it has dice of its own, so play is just as it would have been."""
    with suppress(Refusal):  # a broken table is reported by the roll that needs it
        for asked in (Question("Is it?"), Action("Go")):
            yield (reading := listening.read(Knowledge(campaign, library), asked))
            yield situation.of_a_line(Knowledge(campaign, library), Chance(), reading)
        for shade in SHADES.values():
            for table_id in (*answer_tables(shade), f"twist/{shade}", f"twist/{shade}-in-play"):
                if table := library.find(table_id):
                    yield [library.groups(each) for each in library.with_included(table)]
