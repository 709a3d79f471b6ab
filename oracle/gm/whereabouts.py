"""Following who is present through a scene, from what each of its passages says of them."""

from collections.abc import Iterable
from typing import NamedTuple

from oracle.gm.reading.presence import Whereabouts


class Passage(NamedTuple):
    """Some of the player's own words."""

    entry: int
    text: str
    is_question: bool


class LastShown(NamedTuple):
    passage: Passage
    is_present: bool


def track(sightings: Iterable[tuple[Passage, int, Whereabouts, bool]]) -> dict[int, LastShown]:
    """By id. A sighting has its passage, an id, what it shows, and whether they live far off."""
    latest: dict[int, LastShown] = {}
    afar: set[int] = set()  # they can talk and laugh for pages without being here
    for passage, who, whereabouts, lives_far_off in sightings:
        was_here = who in latest and latest[who].is_present
        match whereabouts:
            case Whereabouts.GONE:
                latest[who] = LastShown(passage, False)
            case Whereabouts.AFAR if not was_here or latest[who].passage.is_question:
                latest[who] = LastShown(passage, False)
                afar.add(who)
            case Whereabouts.ARRIVING if not passage.is_question:
                latest[who] = LastShown(passage, True)
            case Whereabouts.PRESENT if was_here:
                if not passage.is_question:
                    latest[who] = LastShown(passage, True)
            case Whereabouts.PRESENT if who not in afar and not lives_far_off:
                latest[who] = LastShown(passage, True)
    return latest
