"""Mysteries: who is suspected, what has been found, and what is still sealed."""

from dataclasses import field

from oracle.campaign import discoveries as d
from oracle.campaign.events import Flaw
from oracle.campaign.names import key
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable

SEARCH, WITNESS = "a search", "a witness"  # the sources of clues, besides the suspects


@mutable
class Mystery:
    name: str
    suspects: list[d.Suspect] = field(default_factory=list)
    found: list[int] = field(default_factory=list)  # numbers of planted clues, in order of finding
    accused: str = ""
    # No view may show these two before the accusation, apart from the words of found clues.
    planted: list[d.Planted] = field(default_factory=list)
    solution: d.Solution | None = None

    @property
    def clues(self) -> list[d.Planted]:
        return [self.planted[number - 1] for number in self.found]

    @property
    def left(self) -> dict[int, d.Planted]:
        """By number."""
        return {n: clue for n, clue in enumerate(self.planted, 1) if n not in self.found}

    @property
    def culprit(self) -> str | None:
        """Nobody, until the accusation."""
        return self.solution.culprit if self.solution and self.accused else None


@mutable
class Mysteries:
    log: RollbackLog
    all: list[Mystery] = field(default_factory=list)

    def unsolved(self) -> list[Mystery]:
        """The latest first."""
        return [each for each in reversed(self.all) if each.solution and not each.accused]

    def named(self, name: str) -> Mystery | None:
        return next((each for each in reversed(self.all) if key(each.name) == key(name)), None)

    def apply(self, event: d.MysteryEvent) -> Flaw | None:
        if isinstance(event, d.MysteryOpened):
            self.log.append(self.all, Mystery(event.name))
            return None
        if isinstance(event, d.ClueFound | d.Accused):
            mystery = self.named(event.mystery)
        else:
            mystery = self.all[-1] if self.all else None
        if not mystery:
            return Flaw("this belongs to a mystery that was never opened", "Skipped. Remove it.")
        self.log.keep(mystery)
        match event:
            case d.Suspect():
                mystery.suspects.append(event)
            case d.Planted():
                mystery.planted.append(event)
            case d.Solution():
                mystery.solution = event
            case d.ClueFound(_, number) if number in mystery.left:
                mystery.found.append(number)
            case d.Accused(_, name):
                mystery.accused = name
        return None
