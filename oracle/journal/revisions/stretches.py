"""Most revisions are of something just written, so the end of a long journal is tried first."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from oracle.journal.splices import Splice
from oracle.journal.store import Journal
from oracle.problems import Refusal
from oracle.records import record

RECENT = 300  # entries, or a few evenings


@record
class Stretch:
    """A journal from some line to its end."""

    line: int
    text: str

    def placed(self, changes: Sequence[Splice]) -> list[Splice]:
        """Changes to this text, as changes to the journal."""
        return [replace(each, line=each.line + self.line) for each in changes]


def whole(journal: Journal) -> Stretch:
    return Stretch(0, journal.text())


def recent(journal: Journal) -> Stretch:
    return Stretch(*journal.ending(RECENT))


def enough_for(journal: Journal, finds: Callable[[str], object]) -> Stretch:
    """The recent entries, unless `finds` comes away from them with nothing, or refuses."""
    stretch = recent(journal)
    with suppress(Refusal):
        if not stretch.line or finds(stretch.text):
            return stretch
    return whole(journal)
