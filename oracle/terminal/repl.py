"""Playing at a terminal: read a line, ask what it needs, show the reply."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from importlib import import_module

from oracle.commands.declaring import Choice
from oracle.commands.turn import Request
from oracle.game import Game, Reply
from oracle.problems import Refusal
from oracle.rulesets import game_of
from oracle.terminal import requests
from oracle.terminal.asking import Asker, WentOn
from oracle.terminal.drafts import DraftFile
from oracle.terminal.keyboard import Keyboard
from oracle.terminal.screen import Screen
from oracle.text import counted, shortened
from oracle.views.lines import Line, accent, hint, line, strong
from oracle.views.recap import recap
from oracle.views.toolbar import toolbar

LONGEST_SHOWN = 1000  # characters of a recovered line
_FOR_ANY_LINE = (
    *("oracle.dice", "oracle.views.data", "oracle.views.telling"),
    *("oracle.tables.library", "oracle.gm.reading", "oracle.gm.world"),
    *("oracle.commands.dispatch", "oracle.commands.in_view", "oracle.commands.reacting"),
)
_WELCOME = (
    line(strong("You write the story."), " When you need an answer, ask."),
    line(accent("The ferry is late.  "), "anything you type is the story"),
    line(accent("Is anyone waiting?  "), "a question; then press h or l"),
    line(accent("/npc                "), "invents somebody; /help has more"),
)


class Repl:
    def __init__(self, game: Game, *, plain: bool = False) -> None:
        self.game = game
        self.screen = Screen(plain=plain, indent=2)
        self.keyboard = keyboard_for(self.screen, game)
        game.progress = self.screen.say
        self._asker = Asker(game, self.keyboard, self.show, self.turn)
        self._draft = ""
        for name in ("SIGHUP", "SIGTERM"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._closed)

    def _closed(self, number: int, _: object) -> None:
        """The window has gone. Entries are already saved, and so is all but the last key or two."""
        for each in (signal.SIGTERM, number):  # the terminal sends one, and its shell another
            signal.signal(each, lambda *_: None)
        self.keyboard.hang_up()
        os._exit(128 + number)

    def show(self, *lines: Line) -> None:
        self.screen.show(lines)

    def run(self, *, welcome: bool = False) -> None:
        game = self.game
        if game.journal.is_blank:
            leave = self.keyboard.leave_key
            self.show(*_WELCOME, hint(f"New to this? Leave with {leave} and run: oracle tutorial"))
        elif welcome:
            self.show(*_WELCOME)
        else:
            self.show(*recap(game.campaign, game.journal.chronicle(), date.today()))
        self.show(hint(f"Every line is saved to {game.path}"))
        self._warn(game.warnings())
        self._offer_drafts()
        with suppress(EOFError):
            while self._turn_or_hints(self.read()).request is not Request.QUIT:
                pass
        self._warn(game.play("").warnings)  # a last look, in case an editor saved over the evening
        if game.journal.file.known and not game.journal.gone:
            self.show(hint(f"Saved in {game.path}. Run oracle to go on."))

    def _offer_drafts(self) -> None:
        lines = self.keyboard.recover()
        for text in lines:
            self.show(line(strong("Unfinished: "), shortened(text, LONGEST_SHOWN), hang=2))
        if lines and self.keyboard.has_history:
            self.show(hint(f"The up arrow brings {'them' if lines[1:] else 'it'} back."))
        if words := self.keyboard.drafts.draft.page.split():
            self.show(line(strong("Unfinished: "), shortened(" ".join(words), 200), hang=2))
            self.show(hint(f"/write goes on with this draft of {counted(len(words), 'word')}."))

    def read(self) -> str:
        while True:
            try:
                draft, self._draft = self._draft, ""
                text = self.keyboard.line(draft)
            except KeyboardInterrupt:
                self.keyboard.set_aside()
                continue
            if not self._asker.finishes_the_call(text):
                return text
            self.keyboard.drafts.update(typing="")

    def turn(self, text: str) -> Reply:
        """Play a line, and do whatever it asks of the terminal."""
        reply = Reply(True)
        try:
            if text.strip():
                reply = self._played(text)
            self._warn(reply.warnings)
            self.screen.show(reply.lines)
            self._draft = reply.unsaved
            if follow_up := requests.run(reply, self.game, self.keyboard, self.screen):
                return self.turn(follow_up)
        except WentOn as went_on:
            return self._go_on(text, went_on)
        except KeyboardInterrupt:
            self.keyboard.set_aside()
            if reply.request is Request.WRITE and self.keyboard.drafts.draft.page:
                self.show(hint("The draft is kept. /write goes on with it."))
            else:
                self.show(hint("Dropped. The up arrow brings the line back."))
            with suppress(Refusal):  # it may have come between saving and reading back
                self.game.journal.reload()
            return Reply(False)
        return reply

    def _turn_or_hints(self, text: str) -> Reply:
        if not text.strip():
            from oracle.commands.unsticking import hints  # late, like every command

            self.show(*self.game.run(hints).lines)
        return self.turn(text)

    def _played(self, text: str) -> Reply:
        """The line stays in the draft until the journal has it."""
        drafts = self.keyboard.drafts
        dropped = drafts.draft.unplayed
        drafts.update(unplayed=text, typing="")
        reply = self._asker.play(text)
        drafts.update(unplayed=dropped if reply.request is Request.QUIT else "")
        return reply

    def _go_on(self, unanswered: str, went_on: WentOn) -> Reply:
        if not went_on.as_prose:
            self.show(hint(f"Not played, but kept in the history: {shortened(unanswered)}"))
        elif self.turn(f"\\{unanswered.strip()}").ok:
            self.show(hint("The question is kept as prose, with no roll."))
        return self.turn(went_on.line) if went_on.line else Reply(False)

    def _warn(self, warnings: Sequence[str]) -> None:
        for warning in warnings:
            self.screen.warn(warning)


def keyboard_for(screen: Screen, game: Game | None = None) -> Keyboard:
    def complete(typed: str) -> list[Choice]:
        return game.complete(typed) if game else []

    def traits(typed: str) -> list[str]:
        if not game or not typed:
            return []
        from oracle.commands.in_view import in_view  # late, like every command

        return in_view(game.campaign, typed)

    drafts = DraftFile(game.path if game else None)
    if screen.plain:
        from oracle.terminal.plain import PlainKeyboard

        return PlainKeyboard(drafts, complete)
    from oracle.terminal.prompt import FullKeyboard

    def cells() -> list[str]:
        return toolbar(game.campaign) if game else []

    return FullKeyboard(drafts, complete, cells, traits, _getting_ready(game))


def _getting_ready(game: Game | None) -> Iterator[object]:
    """What the first prompt did not wait for, in short steps, so that the first line need not."""
    if game:
        from oracle.commands.registry import modules_of

        yield from map(import_module, (*_FOR_ANY_LINE, *modules_of(game_of(game.campaign))))
        yield from game.getting_ready()
