"""Which roll a suggestion belongs to. It may be taken long after it was offered."""

from collections.abc import Sequence
from itertools import takewhile

from oracle.campaign import events as e
from oracle.records import record
from oracle.story.english.pointing import points_back
from oracle.story.happenings import Beat, Happening, Suggested


@record
class _Offered:
    suggestion: e.Suggestion
    beat: Beat | None
    amends: int  # how many the beat had had


class Takings:
    def __init__(self) -> None:
        self._offered: dict[int | str, _Offered] = {}  # by number and by words
        self._taken: _Offered | None = None

    def offer(self, suggestion: e.Suggestion, open_beat: Beat | None) -> None:
        beat = open_beat if _is_clause(suggestion) else None
        offered = _Offered(suggestion, beat, len(beat.amends) if beat else 0)
        self._offered[suggestion.number] = self._offered[suggestion.text] = offered

    def take(self, taken: e.Taken) -> None:
        self._taken = self._offered.get(taken.which)

    def suggested(
        self, text: str, open_beat: Beat | None, so_far: Sequence[Happening]
    ) -> Suggested:
        """What has just been taken. `open_beat` is the one whose "but" is still to be said."""
        if not (taken := self._taken):
            return Suggested(text, completes=open_beat)
        offer, beat = taken.suggestion, taken.beat
        told = Suggested(text, opens_with_name=_is_clause(offer) and offer.text[:1].isupper())
        if not beat:
            return told
        latest = next((each for each in reversed(so_far) if isinstance(each, Beat)), None)
        is_overruled = len(beat.amends) != taken.amends
        told.is_late = beat is not latest or is_overruled
        has_its_place = not _is_leant_on(beat, so_far) if told.is_late else beat is open_beat
        if has_its_place and not is_overruled:
            told.completes = beat
        return told


def _is_leant_on(beat: Beat, so_far: Sequence[Happening]) -> bool:
    """Whether the next roll, such as "Is she lying?", would mean something else after an insert."""
    later = takewhile(lambda each: each is not beat, reversed(so_far))
    rolls = [each for each in later if isinstance(each, Beat)]
    return bool(rolls) and points_back(rolls[-1].text)


def _is_clause(suggestion: e.Suggestion) -> bool:
    return suggestion.offer is e.Offer.PERHAPS and suggestion.text[-1:] != "."
