"""Playing at a terminal: read a line, ask what it needs, show the reply."""

import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from oracle.campaign.events import Call
from oracle.commands.declaring import CallNeeded, Choice, ConfirmationNeeded, Request
from oracle.dice import FacesNeeded, read_faces
from oracle.game import Answers, Game, Reply
from oracle.problems import Refusal
from oracle.terminal.keyboard import Keyboard, PlainKeyboard
from oracle.terminal.screen import Screen
from oracle.text import counted
from oracle.views import overview
from oracle.views.lines import Line, accent, hint, line, strong

# One key makes the call, so somebody who types the whole word leaves this on the next line.
_REST_OF_A_CALL = {"igh": Call.HIGH, "ow": Call.LOW}
_WELCOME = (
    line(strong("You write the story."), " When you need an answer, ask."),
    line(accent("The ferry is late.  "), "anything you type is the story"),
    line(accent("Is anyone waiting?  "), "a question; then press h or l"),
    line(accent("/npc                "), "invents somebody; /help has more"),
)
_TUTORIAL = hint("New to this? Leave with Ctrl-D and run: oracle tutorial")


class Repl:
    def __init__(self, game: Game, *, plain: bool = False) -> None:
        self.game = game
        self.screen = Screen(plain=plain, indent=2)
        self.keyboard = keyboard_for(self.screen, game)
        game.progress = self.screen.say
        self._draft = ""
        self._just_called = False
        for name in ("SIGHUP", "SIGTERM"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._closed)

    def _closed(self, number: int, _: object) -> None:
        """The window has gone. Entries are already saved; a half-typed one goes to the history."""
        self.keyboard.set_aside()
        os._exit(128 + number)

    def show(self, *lines: Line) -> None:
        self.screen.show(each.changed(self.game.campaign.veiled) for each in lines)

    def run(self, *, welcome: bool = False) -> None:
        game = self.game
        if game.journal.is_blank:
            self.show(*_WELCOME, _TUTORIAL)
        elif welcome:
            self.show(*_WELCOME)
        else:
            self.show(*overview.recap(game.campaign, date.today()))
        self.show(hint(f"Every line is saved to {game.path}"))
        self._warn(game.warnings())
        with suppress(EOFError):
            while self.turn(self.read()).request is not Request.QUIT:
                pass
        self.keyboard.set_aside()
        self._warn(game.play("").warnings)  # a last look, in case an editor saved over the evening
        if game.journal.file.known and not game.journal.gone:
            self.show(hint(f"Saved in {game.path}. Run oracle to go on."))

    def read(self) -> str:
        while True:
            try:
                draft, self._draft = self._draft, ""
                text = self.keyboard.line(draft)
            except KeyboardInterrupt:
                self.keyboard.set_aside()
                if self.screen.plain:
                    print()
                continue
            called, self._just_called = self._just_called, False
            if not (called and _REST_OF_A_CALL.get(text.lower()) is self.game.campaign.last_call):
                return text

    def turn(self, text: str) -> Reply:
        """Play a line, and do whatever it asks of the terminal."""
        from oracle.terminal import errands  # late, with the commands that it imports

        try:
            reply = self._answered(text) if text.strip() else Reply(True)
            self._warn(reply.warnings)
            self.screen.show(reply.lines)
            self._draft = reply.unsaved
            if follow_up := errands.run(reply.request, self.game, self.keyboard, self.screen):
                return self.turn(follow_up)
        except KeyboardInterrupt:
            self.keyboard.set_aside()
            self.show(hint("Dropped. The up arrow brings the line back."))
            with suppress(Refusal):  # it may have come between saving and reading back
                self.game.journal.reload()
            return Reply(False)
        return reply

    def _answered(self, text: str) -> Reply:
        answers, shown = Answers(), list[Line]()
        while True:
            try:
                reply = self.game.play(text, answers)
                return replace(reply, lines=[each for each in reply.lines if each not in shown])
            except CallNeeded as needed:
                self.show(*(shown := needed.lines))
                pressed = self.keyboard.key("Call it: high or low?", "hl")
                answers.call = {"h": Call.HIGH, "l": Call.LOW}.get(
                    pressed, self.game.campaign.last_call
                )
                self._just_called = True
            except FacesNeeded as needed:
                answers.faces += self._faces(needed)
            except ConfirmationNeeded as needed:
                if self.keyboard.key(f"{needed} y or n:", "yn") != "y":
                    return Reply(False, [hint("Nothing was changed.")])
                answers.confirmed = True

    def _faces(self, needed: FacesNeeded) -> list[int]:
        dice = f"{needed.count}d{'F' if needed.die[0] < 0 else needed.die[-1]}"
        while True:
            with suppress(Refusal):
                faces = read_faces(self.keyboard.answer(f"Roll {dice}. Faces:").lstrip("="))
                if len(faces) == needed.count and all(face in needed.die for face in faces):
                    return faces
            wanted = counted(needed.count, "number")
            self.show(hint(f"Give {wanted} from {needed.die[0]} to {needed.die[-1]}, or Ctrl-C."))

    def _warn(self, warnings: Sequence[str]) -> None:
        for warning in warnings:
            self.screen.warn(warning)


def keyboard_for(screen: Screen, game: Game | None = None) -> Keyboard:
    def complete(typed: str) -> list[Choice]:
        return game.complete(typed) if game else []

    if screen.plain:
        return PlainKeyboard(complete)
    from oracle.terminal.prompt import FullKeyboard

    return FullKeyboard(complete, lambda: overview.toolbar(game.campaign) if game else [])
