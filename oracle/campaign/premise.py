"""What the story is called, what it is played with, and what its world is like."""

from dataclasses import field

from oracle.campaign.events import PremisePart, Stated
from oracle.records import mutable

UNSET = "none"
# What the player has told the game master, as against what they have said of the story.
SETTINGS = (PremisePart.WORLD, PremisePart.NAMES, PremisePart.AVOID, PremisePart.PACE)


@mutable
class Premise:
    title: str = ""
    games: list[str] = field(default_factory=list)  # every one that is named, in order
    stated: dict[PremisePart, str] = field(default_factory=dict)  # all but issues and truths
    issues: list[str] = field(default_factory=list)
    truths: list[str] = field(default_factory=list)

    @property
    def genre(self) -> str:
        return self.stated.get(PremisePart.GENRE, "")

    def state(self, event: Stated) -> None:
        if event.part is PremisePart.ISSUE:
            self.issues.append(event.text)
        elif event.part is PremisePart.TRUTH:
            self.truths.append(event.text)
        elif event.part in SETTINGS and event.text.lower() == UNSET:
            self.stated.pop(event.part, None)
        else:
            self.stated[event.part] = event.text
