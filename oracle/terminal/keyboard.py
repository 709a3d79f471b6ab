"""What the REPL needs from a keyboard, and the plain one that never redraws the screen."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from oracle.commands.declaring import Choice
from oracle.terminal import history
from oracle.text import printable

ENTER = "\r"
Complete = Callable[[str], Sequence[Choice]]


class Keyboard(Protocol):
    """Each method raises KeyboardInterrupt for Ctrl-C, and EOFError for Ctrl-D."""

    def line(self, draft: str = "") -> str:
        """A line of play, with history and completion."""

    def answer(self, question: str) -> str: ...

    def key(self, question: str, keys: str) -> str:
        """One of `keys`, or ENTER, without waiting for any more."""

    def paragraphs(self) -> str: ...

    def set_aside(self) -> None:
        """Keep what has been typed, but not entered, in the history."""


class PlainKeyboard:
    def __init__(self, complete: Complete) -> None:
        self._lines: list[str] = []
        self._buffer: Callable[[], str] = str
        with suppress(ImportError):  # Windows has no readline, and its console edits lines itself
            self._set_up_readline(complete)

    def _set_up_readline(self, complete: Complete) -> None:
        import readline

        def completer(typed: str, index: int) -> str | None:
            lines = [typed[: len(typed) - c.replaces] + c.text for c in complete(typed)]
            return printable(lines[index]) if index < len(lines) else None

        readline.set_completer_delims("")
        readline.set_completer(completer)
        if "libedit" in (readline.__doc__ or ""):
            readline.parse_and_bind("bind ^I rl_complete")
        else:
            for setting in ("enable-bracketed-paste on", "enable-active-region off"):
                readline.parse_and_bind(f"set {setting}")
            readline.parse_and_bind("tab: complete")
        for text in history.earlier():
            with suppress(UnicodeError):
                readline.add_history(printable(text))
        self._buffer = readline.get_line_buffer

    def line(self, draft: str = "") -> str:
        text = input("> ")
        if text.strip():
            history.keep(text)
        return text

    def answer(self, question: str) -> str:
        return input(f"{printable(question)} ").strip()

    def key(self, question: str, keys: str) -> str:
        print(f"{question} ", end="", flush=True)
        while (pressed := _one_key().lower().replace("\n", ENTER)) not in (*keys, ENTER):
            if pressed in ("\x03", "\x1b"):
                raise KeyboardInterrupt
            if pressed in ("", "\x04"):
                raise EOFError
        print(pressed.strip())
        return pressed

    def paragraphs(self) -> str:
        with suppress(EOFError):
            while (text := input()) != ".":
                self._lines.append(text)
        written, self._lines = "\n".join(self._lines), []
        history.keep(written)
        return written

    def set_aside(self) -> None:
        if written := "\n".join([*self._lines, self._buffer()]).strip():
            history.keep(written)
        self._lines = []


def _one_key() -> str:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.getwch()
    import termios
    import tty

    before = termios.tcgetattr(sys.stdin)
    try:
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        return os.read(sys.stdin.fileno(), 1).decode(errors="replace")
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
