"""One open journal, as the rest of the program sees it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.campaign.events import Event
from oracle.campaign.state import Campaign
from oracle.journal import merging, undo, writing
from oracle.journal.conflicts import conflict_copies
from oracle.journal.document import Document
from oracle.journal.splices import Splice
from oracle.problems import NotSaved, Problem
from oracle.text import counted

if TYPE_CHECKING:
    from oracle.journal.chronicle.index import Chronicle

MOST_WARNINGS = 3


class Journal:
    """State never comes from a command, only from reading back the text that it wrote."""

    def __init__(self, path: Path, opening: Callable[[], str] = str) -> None:
        """If there is no such file yet, it will be made with `opening` and its first entry."""
        self.path = path
        self._document = Document(path, opening)
        self.file = self._document.file
        self._compared = False  # with the recovery copy. One that is only read need never be
        self._notices: list[str] = []
        self._copies: list[Problem] = []
        self._said: set[tuple[str, str]] = set()  # problems that the player has been told of

    @property
    def campaign(self) -> Campaign:
        return self._document.replay.campaign

    @property
    def gone(self) -> bool:
        return self._document.gone

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but its opening."""
        return self._document.is_blank

    @property
    def lost_entries(self) -> int:
        """How many that were saved over are still waiting for /redo."""
        return merging.count_entries(self._document.recovery.lost)

    def text(self) -> str:
        return self._document.text()

    def ending(self, entries: int) -> tuple[int, str]:
        """The last few entries, from the blank line before them, and the index of that line."""
        starts = self._document.replay.starts
        if len(starts) <= entries:
            return 0, self.text()
        return starts[-entries] - 1, self._document.text_from(starts[-entries] - 1)

    def chronicle(self) -> "Chronicle":
        return self._document.chronicle()

    def excerpt(self, line: str) -> str:
        return self._document.replay.excerpt(line)

    def problems(self) -> list[Problem]:
        self._copies = conflict_copies(self.path)
        return self._copies + self._document.replay.problems()

    def warnings(self) -> list[str]:
        """Any loss and the first few new problems, for a player who has not asked for them."""
        with suppress(NotSaved):  # the first command will say so
            self._compare_once()
        problems = self.problems()
        news = [each for each in problems if (each.message, each.excerpt) not in self._said]
        self._said = {(each.message, each.excerpt) for each in problems}
        shown, self._notices = [*self._notices, *map(str, news[:MOST_WARNINGS])], []
        if len(news) > MOST_WARNINGS:
            shown.append(f'See all {len(problems)} problems with: oracle check "{self.path}"')
        return shown

    def refresh(self) -> list[str]:
        """Take in what others have done to the file, and say what the player should know."""
        if self.gone:
            return [f"{self.path} has gone. Put it back, or /redo writes it again from memory."]
        self._compare_once()
        if self.file.changed():
            self._take_in_changes()
        elif not self._notices and conflict_copies(self.path) == self._copies:
            return []
        return self.warnings()

    def reload(self) -> None:
        self._compare_once()
        self._take_in_changes(afresh=True)

    def _compare_once(self) -> None:
        if not self._compared and not self.gone:
            if not self._document.recovery.is_in_step():
                self._take_in_changes()
            self._compared = True

    def _take_in_changes(self, *, afresh: bool = False) -> None:
        document = self._document
        with self.file.locked():  # or another program's entry could be in only one of the files
            remembered = self.file.data
            if afresh or self.file.changed():
                document.load(afresh=afresh)
            self._notices += document.recovery.check(remembered)
            if document.recovery.was_overwritten and (
                count := undo.offer_overwritten_revisions(document)
            ):
                what = counted(count, "revision")
                self._notices.append(f"That save took back {what}. /redo makes each again.")

    def create(self) -> None:
        self._compare_once()
        self._document.append(self.file.encoded(self._document.opening()), b"")

    def add(self, events: Sequence[Event]) -> None:
        self._compare_once()
        document, file = self._document, self.file
        lead = file.encoded(document.opening()) if file.empty else document.repair()
        document.append(lead, file.encoded(f"\n{writing.entry(events)}\n"))
        document.log.played()

    def revise(self, changes: Sequence[Splice], label: str) -> None:
        """Rewrite lines, whole or not at all. The `label` is what undo and redo will return."""
        self._compare_once()
        undo.revise(self._document, changes, label)

    def undo(self) -> str:
        """Take back the last entry or revision, once it is in the side file. Returns its text."""
        self._compare_once()
        return undo.undo(self._document)

    def redo(self) -> str:
        """Put back the file, what was lost from it, or what was undone. Returns the text."""
        if self.gone:
            self.file.restore()
            self._compared = False  # another program may have added to it before it went
            return ""
        self._compare_once()
        return undo.redo(self._document)
