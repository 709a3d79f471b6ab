"""What the game master has suggested, that can still be taken."""

from collections import deque
from dataclasses import field

from oracle.campaign.events import Offer, Suggestion
from oracle.records import mutable

MOST_PASSED_OVER = 30


@mutable
class Offers:
    automatic: bool = True
    current: dict[int, Suggestion] = field(default_factory=dict)  # by number
    passed_over: deque[Suggestion] = field(default_factory=lambda: deque(maxlen=MOST_PASSED_OVER))
    _run: tuple[int, int] = (0, 0)  # the last entry that only proposed a scene, and how many had

    def scenes_proposed(self, entry: int) -> int:
        """How many entries in a row, ending with this one, have proposed a scene."""
        return self._run[1] if self._run[0] == entry else 0

    def add(self, suggestion: Suggestion, entry: int = 0) -> None:
        if suggestion.offer is Offer.NEXT_SCENE and suggestion.number == 1:
            self._run = entry, self.scenes_proposed(entry - 1) + 1
        if suggestion.number == 1:
            self.passed_over += self.current.values()
            self.current = {}
        self.current[suggestion.number] = suggestion

    def take(self, which: int | str) -> None:
        if isinstance(which, int):
            self.current.pop(which, None)
        for suggestion in [each for each in self.passed_over if each.text == which]:
            self.passed_over.remove(suggestion)
