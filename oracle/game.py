"""One open campaign: refresh, play a line, save. This is also the Python API."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path

from oracle.campaign import events as e
from oracle.campaign.events import Call, Event
from oracle.campaign.state import Campaign, Rules
from oracle.commands.declaring import Choice, Outcome, Play, Request, Untold
from oracle.dice import Chance, FacesNeeded
from oracle.encoding import argument
from oracle.journal import writing
from oracle.journal.file import Overtaken
from oracle.journal.store import Journal
from oracle.problems import NotSaved, Refusal
from oracle.records import record
from oracle.tables.library import Library
from oracle.tables.model import GENRES
from oracle.views import data
from oracle.views.lines import Line, hint, line, plain_text
from oracle.views.telling import Afterwards, tell


@record
class Reply:
    ok: bool
    lines: Sequence[Line] = ()
    warnings: Sequence[str] = ()  # about the files, rather than about this line
    roll: data.Data | None = None
    points: int | None = None
    request: Request | None = None
    unsaved: str = ""  # the line, if it was good but the disk would not take it

    @property
    def text(self) -> str:
        return plain_text(self.lines)

    def json(self) -> data.Data:
        extras = {"roll": self.roll, "points": self.points, "warnings": list(self.warnings) or None}
        text = "\n".join(filter(None, [*self.warnings, self.text]))
        return {"ok": self.ok, "text": text} | {k: v for k, v in extras.items() if v is not None}


@dataclass(slots=True)
class Answers:
    """What the player has said so far when a line made the terminal ask."""

    call: Call | None = None
    faces: list[int] = field(default_factory=list)
    confirmed: bool = False


class Game:
    """A journal being played. If its file does not exist, the first entry makes it."""

    def __init__(
        self,
        path: Path | str,
        *,
        seed: int | None = None,
        tables: Sequence[Path] = (),
        rules: str = "highlow",
        genre: str = "",
        title: str = "",
        own_dice: bool = False,
    ) -> None:
        self.path = Path(path)
        self.journal = Journal(self.path, partial(_opening, self.path, title, Rules(rules), genre))
        self._library = Library(tables, beside=self.path.parent)
        self.progress: Callable[[str], None] | None = None
        self._seed, self._own_dice = seed, own_dice
        self._defined: list[e.TableDefined] = []
        self._warnings = self.journal.warnings()

    @property
    def campaign(self) -> Campaign:
        return self.journal.campaign

    def status(self) -> data.Data:
        """What `oracle status --json` gives."""
        self._warnings += self.journal.refresh()
        return data.status(self.campaign) | {"title": self.campaign.title or self.path.stem}

    def play(self, text: str, answers: Answers | None = None) -> Reply:
        """Play one line, and save it before returning. A refused line changes nothing.

        A terminal passes `answers`. The line may then raise CallNeeded, FacesNeeded or
        ConfirmationNeeded, and is played again once the player has answered.
        """
        from oracle.commands import typed  # late, so that the first prompt need not wait for them

        return self.run(lambda play: typed.outcome(play, text), answers, text)

    def run(
        self, handler: Callable[[Play], Outcome], answers: Answers | None = None, text: str = ""
    ) -> Reply:
        try:
            try:
                reply = self._take_turn(handler, answers)
            except Overtaken:  # an editor saved, or another program made the file, just then
                reply = self._take_turn(handler, answers)
        except Refusal as refusal:
            unsaved = text if isinstance(refusal, NotSaved) else ""
            message = f"{refusal}\nNot saved: {unsaved}" if unsaved else str(refusal)
            reply = Reply(False, [*map(line, message.split("\n"))], unsaved=unsaved)
        campaign = self.campaign
        points = campaign.points.left if campaign.points else 0
        return replace(
            reply,
            lines=[each.changed(campaign.veiled) for each in reply.lines],
            warnings=self.warnings(),
            points=points if campaign.rules is Rules.ALLOCATION else None,
        )

    def _take_turn(self, handler: Callable[[Play], Outcome], answers: Answers | None) -> Reply:
        with self.journal.file.locked():
            self._warnings += self.journal.refresh()
            play = self.context(answers)
            return self._settle(play, handler(play))

    def warnings(self) -> list[str]:
        """What is wrong with the files, that has not yet been said."""
        said = [*dict.fromkeys(self._warnings), *map(str, self._library.new_problems())]
        self._warnings = []
        return [*map(self.campaign.veiled, said)]

    def complete(self, text: str) -> list[Choice]:
        from oracle.commands import typed

        try:
            return typed.completions(self.context(), text)
        except Refusal:
            return []

    def context(self, answers: Answers | None = None) -> Play:
        from oracle.commands.registry import commands_of

        campaign, library = self.campaign, self._library
        library.refresh()
        library.genre = campaign.genre.lower() if campaign.genre.lower() in GENRES else ""
        if (defined := [*campaign.tables.values()]) != self._defined:
            from oracle.tables.readers.lonelog import table_of

            tables = (table_of(each.name, each.dice, each.rows) for each in defined)
            self._defined, library.from_journal = defined, [*filter(None, tables)]
        # Mixed with the entry count, a seed repeats a game exactly, restarted or not.
        seed = None if self._seed is None else f"{self._seed}:{campaign.entries}"
        given = answers or Answers()
        chance = Chance(seed, given.faces, ask=self._own_dice)
        commands, asking = commands_of(campaign.rules), answers is not None
        return Play(
            self.journal,
            library,
            chance,
            commands,
            date.today(),
            asking,
            given.call,
            given.confirmed,
            self.progress,
        )

    def _settle(self, play: Play, outcome: Outcome) -> Reply:
        """Gather what a handler yields, save its events as one entry, and draw the result."""
        events: list[Event] = []
        shown: list[Line | Afterwards] = []
        request = None
        try:
            for item in outcome:
                if isinstance(item, Request):
                    request = item
                elif isinstance(item, Untold):
                    events += item.events
                elif isinstance(item, Line) or callable(item):
                    shown.append(item)
                else:
                    shown += tell(item, self.campaign, events[-1] if events else None)
                    events.append(item)
        except FacesNeeded as needed:
            if play.at_terminal:
                raise
            faces = ",".join("N" * min(needed.count, 10))
            raise Refusal(f"Roll your dice, and end the line with their faces: ={faces}") from None
        play.chance.finish()
        if events:
            is_new = not self.journal.file.known
            self.journal.add([*events, *play.drawn()])
            if is_new:
                shown.append(hint(f"Created the journal {self.path}"))
        rolled = any(isinstance(event, e.Roll | e.Amend) for event in events)
        latest = self.campaign.latest
        lines = [each for item in shown for each in _drawn(item, self.campaign)]
        return Reply(
            True, lines, roll=data.roll(latest) if rolled and latest else None, request=request
        )


def _opening(path: Path, title: str, rules: Rules, genre: str) -> str:
    from oracle.tables.template import title_case

    named = argument(path.stem).replace("-", " ").replace("_", " ")
    title = argument(title).strip() or title_case(named).strip() or "Untitled"
    return writing.opening(title, rules, genre, str(date.today()))


def _drawn(item: Line | Afterwards, campaign: Campaign) -> Iterable[Line]:
    return [item] if isinstance(item, Line) else item(campaign)
