"""Journals as a released version saved them. Never edit the fixtures: add new ones."""

import json
import shutil
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent / "fixtures" / "journals"


def holds(now, then):
    """Whether everything that was there still is. Keys may be added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture
def thawed(new_game, tmp_path):
    def open_copy(name):
        shutil.copyfile(FROZEN / f"{name}.md", tmp_path / f"{name}.md")
        return new_game(name)

    return open_copy


@pytest.mark.parametrize("name", ["format-1-highlow", "format-1-allocation"])
def test_it_opens_whole(thawed, name):
    play = thawed(name)
    assert play.game.journal.problems() == []
    assert holds(play.status, json.loads((FROZEN / f"{name}.json").read_text(encoding="utf-8")))


def test_a_high_low_fight_goes_on_from_its_open_roll(thawed):
    play = thawed("format-1-highlow")
    assert play("/edge nudge").roll["answer"] == "Yes, but"
    assert "The crew rises" in play("/tick mutiny 4").text
    assert play("/reveal plot") and play.clocks["Plot"] == (1, 6)
    assert play.clocks["Bailiff"] == (1, 3)


def test_allocation_goes_on_with_its_unspent_points(thawed):
    play = thawed("format-1-allocation")
    assert play("/spend damage 5 Reeve").points == 12 + 5 + 3 - 10 - 3 - 5
    assert play.member("Reeve")["pools"]["hp"]["left"] == 8 - (5 - 2)
