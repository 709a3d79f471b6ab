"""One open campaign: refresh, play a line, save. This is also the Python API.

What only a line needs is imported late, so that the first prompt does not wait for it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from datetime import date
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from oracle.campaign import events as e
from oracle.campaign.events import Call
from oracle.campaign.state import Campaign
from oracle.commands.declaring import Choice
from oracle.commands.turn import Conversation, Request, Steps, Turn
from oracle.encoding import argument
from oracle.journal import writing
from oracle.journal.file import Overtaken
from oracle.journal.store import Journal
from oracle.problems import NotSaved, Refusal
from oracle.records import mutable, record
from oracle.rulesets import GAMES, USUAL_GAME, rules_of
from oracle.views.lines import Line, hint, line, plain_text

if TYPE_CHECKING:
    from oracle.tables.library import Library
    from oracle.views.data import Data


@record
class Reply:
    ok: bool
    lines: Sequence[Line] = ()
    warnings: Sequence[str] = ()  # about the files, rather than about this line
    roll: Data | None = None
    points: int | None = None
    request: Request | Conversation | None = None
    unsaved: str = ""  # the line, if it was good but the disk would not take it
    report: Mapping[str, object] = MappingProxyType({})  # a command's own JSON keys

    @property
    def text(self) -> str:
        return plain_text(self.lines)

    def json(self) -> Data:
        extras = {"roll": self.roll, "points": self.points, "warnings": list(self.warnings) or None}
        text = "\n".join(filter(None, [*self.warnings, self.text]))
        given = {name: value for name, value in extras.items() if value is not None}
        return {"ok": self.ok, "text": text, **given, **self.report}


@mutable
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
        rules: str = USUAL_GAME,
        genre: str = "",
        title: str = "",
        own_dice: bool = False,
        mechanics: str = "",
    ) -> None:
        self.path = Path(path)
        if rules not in GAMES:
            raise ValueError(f"rules must be one of {', '.join(GAMES)}, and not {rules!r}")
        opening = partial(_opening, self.path, title, GAMES[rules], genre, mechanics)
        self.journal = Journal(self.path, opening)
        self._tables = tables
        self._library = self._open_library() if tables else None  # so that a bad path is refused
        self.progress: Callable[[str], None] | None = None
        self._seed, self._own_dice = seed, own_dice
        self._defined: list[e.TableDefined] = []
        self._warnings = self.journal.warnings()

    @property
    def campaign(self) -> Campaign:
        return self.journal.campaign

    def status(self) -> Data:
        """What `oracle status --json` gives."""
        from oracle.views import data

        self._warnings += self.journal.refresh()
        return data.status(self.campaign, self._prepared_library()) | {
            "title": self.campaign.premise.title or self.path.stem
        }

    def getting_ready(self) -> Iterator[object]:
        """Short steps that make the first roll quicker. None of them need be taken."""
        from oracle.gm.rehearsing import rehearse

        yield from rehearse(self.campaign, self._prepared_library())

    def play(self, text: str, answers: Answers | None = None) -> Reply:
        """Play one line, and save it before returning. A refused line changes nothing.

        A terminal passes `answers`. The line may then raise CallNeeded, FacesNeeded or
        ConfirmationNeeded, and is played again once the player has answered.
        """
        from oracle.commands import dispatch

        return self.run(lambda turn: dispatch.steps(turn, text), answers, text)

    def run(
        self, handler: Callable[[Turn], Steps], answers: Answers | None = None, text: str = ""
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
        points = rules_of(self.campaign).points(self.campaign)
        return replace(reply, warnings=self.warnings(), points=points)

    def _take_turn(self, handler: Callable[[Turn], Steps], answers: Answers | None) -> Reply:
        with self.journal.file.locked():
            self._warnings += self.journal.refresh()
            turn = self.turn(answers)
            try:
                reply = _play_out(turn, handler)
            finally:
                turn.pending.roll_back()
            return self._save(turn, reply)

    def warnings(self) -> list[str]:
        """What is wrong with the files, that has not yet been said."""
        of_tables = self._library.new_problems() if self._library else []
        said = [*dict.fromkeys(self._warnings), *map(str, of_tables)]
        self._warnings = []
        return said

    def complete(self, text: str) -> list[Choice]:
        from oracle.commands import dispatch

        try:
            return dispatch.completions(self.turn(), text)
        except Refusal:
            return []

    def turn(self, answers: Answers | None = None) -> Turn:
        """All that a handler can reach. Nothing is saved until `run` is given one."""
        from oracle.dice import Chance

        # Mixed with the entry count, a seed repeats a game exactly, restarted or not.
        seed = None if self._seed is None else f"{self._seed}:{self.campaign.timeline.entries}"
        given = answers or Answers()
        return Turn(
            self.journal,
            self._prepared_library(),
            Chance(seed, given.faces, ask=self._own_dice),
            date.today(),
            at_terminal=answers is not None,
            call=given.call,
            confirmed=given.confirmed,
            progress=self.progress,
        )

    def _open_library(self) -> Library:
        from oracle.tables.library import Library

        return Library(self._tables, beside=self.path.parent)

    def _prepared_library(self) -> Library:
        library = self._library = self._library or self._open_library()
        library.refresh()
        library.genre = library.genres.meant(self.campaign.premise.genre)
        if (defined := [*self.campaign.tables.defined.values()]) != self._defined:
            from oracle.tables.readers.lonelog import table_of

            tables = (table_of(each.name, each.dice, each.rows) for each in defined)
            self._defined, library.from_journal = defined, [*filter(None, tables)]
        return library

    def _save(self, turn: Turn, reply: Reply) -> Reply:
        if not (events := turn.entry()):
            return reply
        is_new = not self.journal.file.known
        self.journal.add(events)
        if is_new:
            return replace(reply, lines=[*reply.lines, hint(f"Created the journal {self.path}")])
        return reply


def _play_out(turn: Turn, handler: Callable[[Turn], Steps]) -> Reply:
    """Apply and tell each event as the handler yields it, so that its next step sees it."""
    from oracle.dice import FacesNeeded
    from oracle.views import data
    from oracle.views.telling import tell

    lines: list[Line] = []
    request = None
    try:
        for step in handler(turn):
            if isinstance(step, Request | Conversation):
                request = step
            elif isinstance(step, Line):
                lines.append(step)
            else:
                change = turn.apply(step)
                lines += tell(turn.campaign, step, change)
    except FacesNeeded as needed:
        if turn.at_terminal:
            raise
        faces = ",".join("N" * min(needed.count, 10))
        raise Refusal(f"Roll your dice, and end the line with their faces: ={faces}") from None
    turn.chance.finish()
    rolled = any(isinstance(event, e.Roll | e.Amend) for event in turn.pending.events)
    roll = data.roll(latest) if rolled and (latest := turn.campaign.rolls.latest) else None
    if offered := [each for each in turn.pending.events if isinstance(each, e.Suggestion)]:
        turn.report["suggestions"] = [*map(data.suggestion, offered)]
    return Reply(True, lines, roll=roll, request=request, report=turn.report)


def _opening(path: Path, title: str, game: str, genre: str, mechanics: str) -> str:
    from oracle.tables.inflection import title_case

    named = argument(path.stem).replace("-", " ").replace("_", " ")
    title = argument(title).strip() or title_case(named).strip() or "Untitled"
    return writing.opening(title, game, genre, str(date.today()), mechanics)
