"""One line being played: what its handler can reach, and what it can yield."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from oracle.campaign.changes import Change
from oracle.campaign.events import Action, Call, Drawn, Event, GameNamed, Question, Roll
from oracle.campaign.state import Campaign
from oracle.journal.pending import PendingEntry
from oracle.journal.store import Journal
from oracle.records import record
from oracle.rulesets import NO_GAME, Ruleset, named_game, rules_of
from oracle.views.lines import Line

if TYPE_CHECKING:
    from oracle.commands.declaring import Command
    from oracle.dice import Chance
    from oracle.game import Game
    from oracle.gm.knowledge import Knowledge
    from oracle.gm.world import World
    from oracle.tables.library import Library
    from oracle.tables.rolling import Roller
    from oracle.terminal.keyboard import Keyboard
    from oracle.terminal.screen import Screen


class Request(Enum):
    """Something that only a terminal can do."""

    QUIT = auto()
    WRITE = auto()
    EDIT = auto()


@record
class Conversation:
    """Questions for the player once the entry is saved. They may end in another line to play."""

    hold: Callable[[Game, Keyboard, Screen], str]


# A handler never prints, prompts or saves. It yields what happens, and what else to show. Each
# event is in the campaign, and has been told, by the time that the handler goes on.
Steps = Iterator[Event | Line | Request | Conversation]


class CallNeeded(Exception):
    """The player must call it high or low. The turn is rolled back, and played again."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)


class ConfirmationNeeded(Exception):
    """The player must say yes to its message. The turn is rolled back, and played again."""


@dataclass(eq=False, repr=False)
class Turn:
    """Made afresh for each line."""

    journal: Journal
    library: Library
    chance: Chance
    today: date
    at_terminal: bool = False
    call: Call | None = None
    confirmed: bool = False
    progress: Callable[[str], None] | None = None  # for telling a waiting player how far it has got
    pending: PendingEntry = field(default_factory=PendingEntry)
    report: dict[str, object] = field(default_factory=dict)  # more keys for the reply's JSON

    @property
    def campaign(self) -> Campaign:
        return self.journal.campaign

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.campaign)

    @property
    def commands(self) -> Mapping[str, Command]:
        from oracle.commands.registry import commands_of  # which imports every handler, and so this

        return commands_of(self.rules.id)

    @property
    def world(self) -> World:
        from oracle.gm.world import world_of

        return world_of(self.campaign.premise, self.library)

    @cached_property
    def roller(self) -> Roller:
        """It has the world's facts, names and avoided subjects."""
        from oracle.tables.rolling import Roller  # late, because many lines roll on no table

        return self.world.shape(Roller(self.library, self.chance, self.campaign.tables.dealt))

    def knowledge(self) -> Knowledge:
        """Of the campaign as it stands now."""
        from oracle.gm.knowledge import Knowledge

        return Knowledge(self.campaign, self.library)

    def apply(self, event: Event) -> Change | None:
        campaign = self.campaign
        # Once another game's log holds a roll of ours, only a note can say that it has no rules.
        is_assumed = self.rules.id == NO_GAME and not named_game(campaign)
        if is_assumed and isinstance(event, Question | Action | Roll):
            self.pending.add(campaign, GameNamed(self.rules.title))
        return self.pending.add(campaign, event)

    def record(self, events: Iterable[Event]) -> None:
        """Apply events without a word, for a handler that sums them up itself."""
        for event in events:
            self.apply(event)

    def entry(self) -> list[Event]:
        """All that is to be saved. Rows that were dealt to no purpose are not."""
        events = self.pending.events
        dealt = self.roller.dealt if "roller" in vars(self) else []
        return [*events, Drawn(tuple(dict.fromkeys(dealt)))] if events and dealt else events
