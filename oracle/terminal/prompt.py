"""The full keyboard: prompt_toolkit, with a completion menu and a toolbar."""

import asyncio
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
from oracle.terminal.drafts import DraftFile
from oracle.terminal.keyboard import Complete, Keyboard
from oracle.terminal.wrapping import WordWrap
from oracle.text import printable, shortened
from oracle.views.toolbar import trait_rows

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
SETTLING = 0.05  # seconds in which a new prompt is drawn, and takes what was typed ahead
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


class FullKeyboard(Keyboard):
    def __init__(
        self,
        drafts: DraftFile,
        complete: Complete,
        toolbar: Callable[[], list[str]],
        traits: Callable[[str], list[str]],
        chores: Iterator[object],
    ) -> None:
        super().__init__(drafts)
        self._toolbar, self._traits, self._chores = toolbar, traits, chores
        self._pasted = ""
        self._session: PromptSession[str] = PromptSession(
            [("class:prompt", "> ")],
            history=_History(),
            completer=_Completer(complete),
            complete_while_typing=Condition(self._is_command),
            key_bindings=self._bindings(),
            input_processors=[WordWrap()],
            prompt_continuation="  ",
            reserve_space_for_menu=MENU_LINES,
            style=STYLE,
        )
        self._session.app.before_render += self._before_render

    def _is_command(self) -> bool:
        return self._session.default_buffer.text.startswith(("/", "@"))

    def _before_render(self, _: object) -> None:
        self.save_draft()  # so that whatever has been seen is safe

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            self._pasted = re.sub("\r\n?", "\n", event.data)
            event.current_buffer.insert_text(self._pasted)

        @keys.add("escape", "enter")
        @keys.add("c-o")  # Windows Terminal keeps Alt-Enter for itself
        def new_line(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        return keys

    def line(self, draft: str = "") -> str:
        cells, self._pasted = self._toolbar(), ""
        with self._watching("typing", lambda: self._session.default_buffer.text):
            text = self._session.prompt(
                default=draft,
                bottom_toolbar=lambda: self._below(cells),
                pre_run=self._start_chores,
            )
        # A pasted paragraph is prose, even if its last sentence is a question.
        paragraph = text == self._pasted and _SENTENCES.search(text) and text[0] not in "/@?=\\"
        return f"\\{text}" if paragraph and not re.search(r"\?!? [-+=]", text) else text

    def _start_chores(self) -> None:
        """They are done between keys while the player thinks, and wait whenever the prompt ends."""

        async def work() -> None:
            await asyncio.sleep(SETTLING)
            for _ in self._chores:
                await asyncio.sleep(0.001)

        self._session.app.create_background_task(work())

    def _below(self, cells: list[str]) -> str:
        width = shutil.get_terminal_size().columns
        traits = trait_rows(self._traits(self._session.default_buffer.text), width)
        return "\n".join([*map(printable, traits), fitted(cells, width)])

    def key(self, question: str, keys: str, tip: str = "") -> str:
        from oracle.terminal.keyprompt import ask_for_key

        return ask_for_key(question, keys, tip, self._pace.hold, STYLE)

    def remember(self, text: str) -> None:
        self._session.history.append_string(text)

    def _answer(self, question: str) -> str:
        asked: StyleAndTextTuples = [("class:question", f"  {printable(question)} ")]
        return self._read("typing", PromptSession(asked, style=STYLE))

    def _paragraphs(self, page: str) -> str:
        bindings = KeyBindings()

        @bindings.add("c-d")
        def save(event: KeyPressEvent) -> None:
            event.current_buffer.validate_and_handle()

        margin: StyleAndTextTuples = [("class:quiet", "│ ")]
        session: PromptSession[str] = PromptSession(
            margin,
            prompt_continuation=margin,
            bottom_toolbar=" Ctrl-D saves",
            key_bindings=bindings,
            input_processors=[WordWrap()],
            multiline=True,
            style=STYLE,
        )
        return self._read("page", session, page)

    def _read(self, part: str, session: PromptSession[str], draft: str = "") -> str:
        session.app.before_render += self._before_render
        session.default_buffer.reset(Document(draft))  # in case it is interrupted before it starts
        with self._watching(part, lambda: session.default_buffer.text):
            return session.prompt(default=draft)
