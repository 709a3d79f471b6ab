"""The full keyboard: prompt_toolkit, with a completion menu and a toolbar."""

import re
import shutil
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.styles import Style

from oracle.terminal import history
from oracle.terminal.keyboard import ENTER, Complete
from oracle.terminal.wrapping import WordWrap
from oracle.text import printable, shortened

# The terminal's own colours, so that light and dark backgrounds both work.
STYLE = Style.from_dict(
    {
        "prompt": "ansicyan bold",
        "question": "ansicyan",
        "quiet": "ansibrightblack",
        "chosen": "ansigreen bold",
        "bottom-toolbar": "reverse",
    }
)
MENU_LINES = 6
SHORTEST_TITLE = 12
_SENTENCES = re.compile(r"[.!?][\"'”’)]? +\S|\n")


class _History(History):
    def load_history_strings(self) -> Iterable[str]:
        return reversed(history.earlier())

    def store_string(self, string: str) -> None:
        history.keep(string)


class _Completer(Completer):
    def __init__(self, complete: Complete) -> None:
        self._complete = complete

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        for text, replaces, summary in self._complete(document.text_before_cursor):
            meta = printable(shortened(summary, 56))
            yield Completion(text, -replaces, printable(shortened(text, 40)), meta)


def fitted(cells: list[str], width: int) -> str:
    """The scene's title gives way first, and then the last cells, which are counted."""
    scene, *rest = cells or [""]
    for count in range(len(rest), -1, -1):
        shown = rest[:count] + ([f"{len(rest) - count} more"] if count < len(rest) else [])
        tail = "".join(f" │ {cell}" for cell in shown)
        if (room := width - len(tail) - 2) >= min(len(scene), SHORTEST_TITLE):
            return printable(f" {shortened(scene, room)}{tail}".replace("\n", " "))
    return ""


class FullKeyboard:
    def __init__(self, complete: Complete, toolbar: Callable[[], list[str]]) -> None:
        self._toolbar = toolbar
        self._pasted = ""
        self._session: PromptSession[str] = PromptSession(
            [("class:prompt", "> ")],
            history=_History(),
            completer=_Completer(complete),
            complete_while_typing=Condition(lambda: self._typing.text.startswith(("/", "@"))),
            key_bindings=self._bindings(),
            input_processors=[WordWrap()],
            prompt_continuation="  ",
            reserve_space_for_menu=MENU_LINES,
            style=STYLE,
        )
        self._typing = self._session.default_buffer

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            self._pasted = re.sub("\r\n?", "\n", event.data)
            event.current_buffer.insert_text(self._pasted)

        @keys.add("escape", "enter")
        def new_line(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        return keys

    def line(self, draft: str = "") -> str:
        cells, self._pasted, self._typing = self._toolbar(), "", self._session.default_buffer
        text = self._session.prompt(
            default=draft,
            bottom_toolbar=lambda: fitted(cells, shutil.get_terminal_size().columns),
        )
        # A pasted paragraph is prose, even if its last sentence is a question.
        paragraph = text == self._pasted and _SENTENCES.search(text) and text[0] not in "/@?=\\"
        return f"\\{text}" if paragraph and not re.search(r"\?!? [-+=]", text) else text

    def answer(self, question: str) -> str:
        session: PromptSession[str] = PromptSession(style=STYLE)
        self._typing = session.default_buffer
        return session.prompt([("class:question", f"  {printable(question)} ")]).strip()

    def key(self, question: str, keys: str) -> str:
        bindings = KeyBindings()

        @bindings.add(Keys.Any)
        @bindings.add("enter")
        def press(event: KeyPressEvent) -> None:
            pressed = event.data.lower().replace("\n", ENTER)
            if pressed in (*keys, ENTER):
                event.current_buffer.text = pressed.strip()
                event.app.exit(result=pressed)

        @bindings.add("escape", eager=True)
        def cancel(event: KeyPressEvent) -> None:
            event.app.exit(exception=KeyboardInterrupt)

        session: PromptSession[str] = PromptSession(key_bindings=bindings, style=STYLE)
        keys_help = f" {' or '.join(keys)}; Enter repeats your last call; Esc cancels"
        return session.prompt(
            [("class:question", f"  {question} ")],
            bottom_toolbar=keys_help if "h" in keys else None,
        )

    def paragraphs(self) -> str:
        bindings = KeyBindings()

        @bindings.add("c-d")
        def save(event: KeyPressEvent) -> None:
            event.current_buffer.validate_and_handle()

        session: PromptSession[str] = PromptSession(
            history=self._session.history,
            key_bindings=bindings,
            input_processors=[WordWrap()],
            multiline=True,
            style=STYLE,
        )
        self._typing = session.default_buffer
        margin: StyleAndTextTuples = [("class:quiet", "│ ")]
        return session.prompt(margin, prompt_continuation=margin, bottom_toolbar=" Ctrl-D saves")

    def set_aside(self) -> None:
        if self._typing.text.strip():
            self._typing.append_to_history()
