"""What a command is. Parsing, completion, /help and the manual all come from one declaration."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from oracle.campaign.events import Call, Drawn, Event
from oracle.campaign.state import Campaign, Rules
from oracle.dice import Chance
from oracle.journal.store import Journal
from oracle.records import record
from oracle.tables.library import Library
from oracle.views.lines import Line
from oracle.views.telling import Afterwards

if TYPE_CHECKING:
    from oracle.tables.rolling import Roller

T = TypeVar("T")


class Request(Enum):
    """Something that only a terminal can do."""

    QUIT = auto()
    WRITE = auto()
    EDIT = auto()
    SPEND = auto()
    ADVANCE = auto()


@record
class Untold:
    """Events that are saved without a word, because the handler sums them up itself."""

    events: Iterable[Event]


# A handler never prints, prompts or saves. It yields what happened, and what else to show.
Outcome = Iterator[Event | Untold | Line | Afterwards | Request]


class CallNeeded(Exception):
    """The player must call it high or low. The line is then played again."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)


class ConfirmationNeeded(Exception):
    """The player must say yes to its message. The line is then played again."""


@dataclass
class Play:
    """All that a handler can reach while one line is played."""

    journal: Journal
    library: Library
    chance: Chance
    commands: Mapping[str, "Command"]
    today: date
    at_terminal: bool = False
    call: Call | None = None
    confirmed: bool = False
    progress: Callable[[str], None] | None = None  # for telling a waiting player how far it has got

    @property
    def campaign(self) -> Campaign:
        return self.journal.campaign

    @cached_property
    def roller(self) -> "Roller":
        from oracle.tables.rolling import Roller  # late, because many lines roll on no table

        return Roller(self.library, self.chance, self.campaign.drawn)

    def drawn(self) -> list[Drawn]:
        dealt = self.roller.dealt if "roller" in vars(self) else []
        return [Drawn(tuple(dict.fromkeys(dealt)))] if dealt else []


class Choice(NamedTuple):
    text: str
    replaces: int  # how many of the characters before the cursor
    summary: str = ""


Completer = Callable[[str, Play], Iterable[Choice]]


@record
class Argument(Generic[T]):
    """What follows a command's name. It parses and completes itself."""

    parse: Callable[[str, Campaign], T]
    complete: Completer = lambda _typed, _play: ()
    takes_faces: bool = False  # a trailing =5,4 is the player's own dice


@record
class Command:
    usage: str
    argument: Argument[Any]
    handler: Callable[[Play, Any], Outcome]
    examples: Sequence[str]
    game: Rules | None
    group: str = ""

    @property
    def name(self) -> str:
        """The lower-case words that its usage starts with, such as `edge nudge`."""
        first, *rest = self.usage.removeprefix("/").split()
        return " ".join([first, *(word for word in rest[:1] if word.isalpha() and word.islower())])

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.handler) or "").partition("\n")[0]

    @property
    def details(self) -> str:
        return " ".join((inspect.getdoc(self.handler) or "").partition("\n")[2].split())


def command(
    usage: str, argument: Argument[T], *examples: str, game: Rules | None = None
) -> Callable[[Callable[[Play, T], Outcome]], Command]:
    """Declare a command. The handler's docstring is its help: a summary line, then details."""
    return lambda handler: Command(usage, argument, handler, examples, game)
