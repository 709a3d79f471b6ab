"""Play, exits and stale saves, in any order."""

import os
import random
import re
import shutil

from oracle.campaign.events import Prose
from oracle.journal import last_known
from oracle.journal.store import Journal
from oracle.problems import Refusal
from tests.reliability.support import by_rename, in_place


class Evening:
    """A player, and an editor whose buffer goes stale. All but one paragraph have a number each."""

    WORDS = ("eel", "weir", "lamp", "rope", "fog", "bell", "oar", "silt", "heron", "toll", "reed")

    def __init__(self, path, chance):
        self.path, self.chance, self.played, self.count = path, chance, [], 0
        self.restart()
        self.play()
        self.open_editor()

    def sentence(self, mark):
        self.count += 1
        return (
            f"{mark}{self.count} {' '.join(self.chance.sample(self.WORDS, 2))} {mark}{self.count}"
        )

    def play(self):
        self.journal.refresh()
        text = "P0 Rain again." if self.chance.random() < 0.25 else self.sentence("P")
        self.journal.add([Prose(text)])
        self.played.append(text)

    def restart(self):
        self.journal = Journal(self.path, lambda: "---\ntitle: T\n---\n# T\n\n## Session 1\n")

    def open_editor(self):
        self.buffer = self.path.read_text(encoding="utf-8")

    def type_in_editor(self):
        self.buffer += f"\n{self.sentence('Typed')}\n"

    def save(self):
        self.chance.choice([in_place, by_rename])(self.path, self.buffer)

    def empty(self):
        in_place(self.path, "")

    def redo(self):
        self.journal.refresh()
        try:
            return self.journal.redo()
        except Refusal:
            return ""


def test_no_interleaving_of_play_exits_and_stale_saves_loses_or_doubles_an_entry(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    steps = ["play"] * 4 + ["save", "restart"] * 2 + ["open_editor", "type_in_editor", "redo"]
    for seed in range(1000):
        evening = Evening(tmp_path / "vault" / "game.md", chance := random.Random(seed))
        for step in chance.choices(steps + ["empty"] * (seed % 5 == 0), k=12):
            getattr(evening, step)()
        evening.restart()
        while evening.redo():
            pass
        text = evening.path.read_text(encoding="utf-8")
        assert sorted(re.findall(r"(?m)^P\d.*", text)) == sorted(evening.played), seed
        assert text.count("title: T") == text.count("## Session") == 1, seed
        assert len(typed := re.findall("(?m)^Typed.*", text)) == len(set(typed)), seed
        shutil.rmtree(evening.path.parent)
        shutil.rmtree(last_known.folder())
