"""Asking what a line needs before it can be played: a call, a yes, or the faces of dice.

The player may not have seen the question, so anything but an answer is a line of play.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from oracle.campaign.events import Call
from oracle.commands.turn import CallNeeded, ConfirmationNeeded
from oracle.game import Answers, Game, Reply
from oracle.problems import Refusal
from oracle.terminal.keyboard import Keyboard
from oracle.terminal.keys import TAB, TYPING
from oracle.text import counted
from oracle.views.lines import Line, hint

if TYPE_CHECKING:
    from oracle.dice import FacesNeeded

_CALLS = {"h": "high", "l": "low"}
_YES_OR_NO = {"y": "yes", "n": "no"}
# These only show something, so the question can wait for them.
_A_LOOK = r"(?i)/(help|\?|status|recap|find|who|read|odds|)(\s|$)|help$"
_WORDS = r"[^\W\d_]{2}|^[/@]"


class WentOn(Exception):
    """The player did not answer, and perhaps typed another line instead."""

    def __init__(self, line: str = "", *, as_prose: bool = False) -> None:
        self.line = line
        self.as_prose = as_prose  # whether the unanswered line is part of the story


class Asker:
    def __init__(
        self,
        game: Game,
        keyboard: Keyboard,
        show: Callable[..., None],
        turn: Callable[[str], Reply],
    ) -> None:
        self._game, self._keyboard, self._show, self._turn = game, keyboard, show, turn
        self._rest_of_call = ""

    def play(self, text: str) -> Reply:
        """Raises WentOn if a question was not answered."""
        from oracle.dice import FacesNeeded  # late, as the first prompt rolls nothing

        answers, shown = Answers(), list[Line]()
        while True:
            try:
                reply = self._game.play(text, answers)
                return replace(reply, lines=[each for each in reply.lines if each not in shown])
            except CallNeeded as needed:
                self._show(*(shown := needed.lines))
                answers.call = self._call(text)
            except FacesNeeded as needed:
                answers.faces += self._faces(text, needed)
            except ConfirmationNeeded as needed:
                if self._choose(text, f"{needed} y or n:", _YES_OR_NO) != "y":
                    return Reply(False, [hint("Nothing was changed.")])
                answers.confirmed = True

    def finishes_the_call(self, text: str) -> bool:
        """Whether this is what a slow "high" or "low" left behind, once its first key called."""
        rest, self._rest_of_call = self._rest_of_call, ""
        return bool(rest) and text.lower() == rest

    def _call(self, text: str) -> Call:
        last = self._game.campaign.rolls.last_call
        tip = "" if self._keyboard.is_plain else f"Enter calls {last.name.lower()}."
        pressed = self._choose(text, "Call it: high or low?", _CALLS, tip)
        self._rest_of_call = _CALLS.get(pressed, "")[1:]
        return {"h": Call.HIGH, "l": Call.LOW}.get(pressed, last)

    def _choose(self, text: str, question: str, words: Mapping[str, str], tip: str = "") -> str:
        """ENTER, or a key of `words`, which may also be typed as its word."""
        keys = "".join(words)
        if _could_be_prose(text):
            keys, tip = keys + TAB, f"{tip} Tab keeps it as prose.".lstrip()
        while (pressed := self._keyboard.key(question, keys, tip)) == TYPING:
            typed = self._keyboard.line().strip()
            for key, word in words.items():
                if typed.lower().removeprefix("/") in (key, word):
                    self._keyboard.drafts.update(typing="")
                    return key
            self._instead(text, typed)
        if pressed == TAB:
            raise WentOn(as_prose=True)
        return pressed

    def _faces(self, text: str, needed: "FacesNeeded") -> list[int]:
        from oracle.dice import read_faces

        dice = f"{needed.count}d{'F' if needed.die[0] < 0 else needed.die[-1]}"
        while True:
            typed = self._keyboard.answer(f"Roll {dice}. Faces:")
            with suppress(Refusal):
                faces = read_faces(typed.lstrip("="))
                if len(faces) == needed.count and all(face in needed.die for face in faces):
                    return faces
            if re.search(_WORDS, typed):
                self._instead(text, typed)
            wanted = counted(needed.count, "number")
            self._show(hint(f"Give {wanted} from {needed.die[0]} to {needed.die[-1]}, or Ctrl-C."))

    def _instead(self, text: str, typed: str) -> None:
        """Deal with a line typed in place of an answer. If this returns, ask again."""
        if re.match(_A_LOOK, typed):
            self._turn(typed)
        elif typed.lower() == "/undo":  # of the line that is waiting, and not of the one before
            self._keyboard.drafts.update(typing="")
            raise KeyboardInterrupt
        elif len(typed) > 1 or not typed.isascii():  # one letter is a slip of the finger
            raise WentOn(typed, as_prose=_could_be_prose(text))
        self._keyboard.drafts.update(unplayed=text, typing="")


def _could_be_prose(text: str) -> bool:
    return not text.lstrip().startswith(("/", "@", "?"))
