"""Random commands from both games, with revisions, undo, redo and restarts."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from oracle.campaign.events import Attempt, Roll
from oracle.commands.registry import commands_of
from oracle.game import Game
from oracle.journal import replay
from oracle.journal.reading import scan
from oracle.rulesets import GAMES
from tests import awkward
from tests.reliability.agreeing import assert_agrees
from tests.reliability.support import assert_in_step

NOT_ENTRIES = ("undo", "redo", "export", "fix", "cut")
SET_UP = {
    "highlow": ["/pc Tomas: ?", "/conflict", "/foe Bailiff", "/foe Bargeman", "@ Row =3"],
    "allocation": ["/foe Bailiff: hp 7; defense 2", "@ Row =18"],
    "none": ["/foe Bailiff: hp 7", "@ Row", "d: 2d6=9 -> Hit"],
}
WITH_TEXT = (
    *("\\{}", "=> {}", "? {}", "@ {}", "/npc {}", "/aspect Ines: {}", "/rename Bram: {}"),
    *("/clock {}: 2 hidden", "/tick {}", "/foe {}", "/zone {}", "/scene {}", "{}"),
)
REVISIONS = (
    *("/fix {old} > {new}", "/fix all {old} > {new}", "/fix {old} >", "/cut {old}", "/cut {old}"),
    *("/rename session 1: {new}", "/rename S1: {new}"),
)


def lasting(game):
    """What no revision may change. A scene's title and a note are the player's own words."""
    status = game.status()
    del status["scene"]["title"]
    for member in status["cast"]:  # guessed from the very words that are revised
        del member["here"], member["sort"]
        member["notes"] = len(member["notes"])
    rolls = [event for _, event in scan(game.journal.text()) if isinstance(event, Roll | Attempt)]
    return status | {"rolls": rolls, "problems": [p.message for p in game.journal.problems()]}


def is_within(some, every):
    rest = iter(every)
    return all(each in rest for each in some)


def examples(rules):
    commands = [each for name, each in commands_of(rules).items() if name not in NOT_ENTRIES]
    return [line for each in commands for line in each.examples]


class Playing(RuleBasedStateMachine):
    """The model is a stack of the file's past contents."""

    @initialize(rules=st.sampled_from([*GAMES]), seed=st.integers(0, 99))
    def begin(self, rules, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.path, self.seed = Path(self.folder.name) / "game.md", seed
        self.game = Game(self.path, seed=seed, rules=rules)
        self.game.journal.create()
        self.lines, self.past, self.undone = examples(rules), [self.path.read_bytes()], []
        for line in ["/pc Ines: ?", "/npc Bram", "/clock Flood 4", *SET_UP[rules]]:
            self.play(line)
        self.play("\\The fog lifts. [N:Mole|Shy]\n\nThen more fog.")
        self.restart()

    def play(self, line, *, appends=True):
        reply, now = self.game.play(line), self.path.read_bytes()
        assert (now.startswith(self.past[-1]) or not appends) if reply.ok else now == self.past[-1]
        if now != self.past[-1]:
            if appends and "\n" not in line:
                assert_agrees(reply, self.game.status())
            self.past.append(now)
            self.undone = []

    @rule(chance=st.randoms(use_true_random=True))
    def commands(self, chance):
        for line in chance.choices(self.lines, k=6):
            self.play(line)

    @rule(shape=st.sampled_from(WITH_TEXT), text=awkward.text)
    def awkward_line(self, shape, text):
        self.play(shape.format(text))

    @rule(
        shape=st.sampled_from(REVISIONS), chance=st.randoms(use_true_random=True), new=awkward.text
    )
    def revise(self, shape, chance, new):
        """The old words are any at all from the file, so that many are notation."""
        text, before = self.game.journal.text(), lasting(self.game)
        old = chance.choice([*text.split()[-40:], *text.split(), "Row", "fog"])
        line = shape.format(old=old, new=new.replace("\n", " "))
        self.play(line, appends=False)
        after = lasting(self.game)
        if shape.startswith("/cut"):  # which takes a roll with it, and any points that were left
            assert is_within(after.pop("rolls"), before.pop("rolls"))
            assert after.pop("points") in (before.pop("points"), 0)
        assert after == before, line

    @rule(times=st.integers(1, 4))
    def undo(self, times):
        for _ in range(times):
            assert self.game.play("/undo").ok == (len(self.past) > 1)
            if len(self.past) > 1:
                self.undone.append(self.past.pop())
            assert self.path.read_bytes() == self.past[-1]

    @rule()
    def redo(self):
        if self.undone:
            assert self.game.play("/redo").ok
            self.past.append(self.undone.pop())
            assert self.path.read_bytes() == self.past[-1]

    @rule()
    def restart(self):
        self.game = Game(self.path, seed=self.seed)

    @invariant()
    def memory_equals_a_fresh_replay(self):
        assert_in_step(self.game)

    def teardown(self):
        if hasattr(self, "folder"):
            with self.folder:
                self.undo(len(self.past))


@pytest.fixture(autouse=True)
def short_tail(monkeypatch):
    """So that undo works on both sides of its mark, even in these short journals."""
    monkeypatch.setattr(replay, "TAIL", 15)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=25, stateful_step_count=30)
