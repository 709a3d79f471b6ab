import re

import pytest

from oracle.game import Game
from oracle.tables.library import Library
from oracle.tables.model import GENRES

IN_PLAY = ("Ines", "Smuggler", "Remembered", "Current", "Boathook", "Bram", "Flood", "ferryman")


@pytest.fixture
def world(hero):
    hero(
        "/suggest on", "/npc Bram: Half Deaf", "/clock Flood 400", "/thread Who paid the ferryman?"
    )
    return hero


def suggested(play, line, times):
    texts = [play(line).text for _ in range(times)]
    return [each for text in texts for each in re.findall(r"^(?:Perhaps|Bargain): .*", text, re.M)]


@pytest.mark.parametrize(
    ("line", "table"),
    [
        ("@ Try =6", "twist/bonus"),
        ("@ Try =4", "twist/cost"),
        ("/low Try =4", "twist/lining"),
        ("Safe? =1", "answer/worse"),
        ("A frobnication?! =6", "answer/bonus"),
    ],
)
def test_a_but_or_an_and_gets_a_suggestion_that_fits(play, line, table):
    (text,) = suggested(play, line, 1)
    rows = [*Library().get(table).rows, *Library().get(f"{table}-in-play").rows]
    assert any(row.text.partition(" => ")[0] in text for row in rows)


def test_a_plain_answer_gets_none_and_they_can_be_turned_off(play):
    assert suggested(play, "Safe? =5", 1) + suggested(play, "Safe? =2", 1) == []
    play("/suggest off")
    assert "Perhaps" not in Game(play.path).play("Safe? =4").text
    assert len(suggested(play, "/twist", 1)) == 3


@pytest.mark.parametrize("line", ["@ Persuade Bram =4", "/twist", "/event", "/bargain"])
def test_at_least_half_name_something_in_play(world, line):
    texts = suggested(world, line, 40)
    assert sum(any(name in text for name in IN_PLAY) for text in texts) >= len(texts) / 2


def test_the_dead_and_the_closed_are_never_named(world):
    world("/kill Bram", "/close ferryman", "/tick flood 400")
    assert not re.search("Bram|Deaf|ferryman|Flood", " ".join(suggested(world, "/twist", 60)))


def test_the_current_scene_is_favoured(world):
    world("/scene Upriver", "/npc Yeva: Tall")
    text = " ".join(suggested(world, "/twist", 80))
    assert text.count("Yeva") > 3 * text.count("Bram") > 0


def test_a_suggestion_changes_nothing_until_it_is_taken_even_after_a_restart(world):
    before = world.status
    while not (found := re.search(r"/take ?(\d?) \(tick Flood\)", world("/twist").text)):
        pass
    assert world.status == before
    assert Game(world.path).play(f"/take {found[1]}").ok
    assert world.clocks["Flood"] == (1, 400)


@pytest.mark.parametrize("genre", ["", *GENRES])
def test_every_suggestion_can_be_taken(new_game, genre):
    play = new_game(genre=genre)
    play(
        "/pc A\\: B => C: ?", "/npc", "/place", "/faction", "/clock Flood 99", "/clock Dam 99 goal"
    )
    for line in ["/twist", "/event", "/bargain", "@ Try =1", "Safe? =6", "/scene"] * 6:
        offer, taken = play(line).text, play("/take").text
        assert not re.search("[<\ue000-\ue00f]|left out", offer + taken)


def test_a_proposed_scene_starts_only_when_taken(play):
    title = re.match("Next scene: (.*)  /take", play("/scene").text)[1]
    assert play.status["scenes"] == 0
    play("/take")
    assert play.status["scene"]["title"] == title


@pytest.mark.parametrize(
    ("die", "verdict"), [(1, "interrupted"), (3, "altered"), (4, "as expected")]
)
def test_a_planned_scene_can_be_tested(play, die, verdict):
    text = play(f"/scene ? The quay ={die}").text
    assert verdict in text
    assert ("Perhaps" in text) == (die < 4)
    assert play.status["scene"]["title"] == "The quay"


def test_no_row_repeats_until_its_table_is_used_up_across_restarts(play):
    rows = len(Library().get("world/weather").rows)
    play("Once.")
    assert len({Game(play.path).play("/table weather").text for _ in range(rows)}) == rows
    assert play("/table weather").text


def test_a_name_in_the_cast_is_never_used_again(play, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "name.yaml").write_text("person: [Ada, Bo]\n")
    play("/npc Ada", "/npc", "/npc")
    assert len({member["name"] for member in play.status["cast"]}) == 3


def test_table_draws_from_the_campaigns_own_lists(world):
    assert "Bram" in world("/npc Yeva", "/kill Yeva", "/table npcs").text
    assert "/place" in world.refused("/table places")


def test_a_suggestion_that_was_passed_over_can_be_taken_once_by_its_words(world):
    text = re.match("Bargain: (.*?)\\.?  /take", world("/bargain").text)[1]
    world("/twist", f"/take {text}")
    assert world.member("Ines")["edge"] == 3
    assert "no recent suggestion" in world.refused(f"/take {text}")


def test_a_taken_suggestion_is_not_exported_as_the_players_prose(play, tmp_path):
    play("My own words.", "/event")
    word = max(re.findall(r"\w+", play("/take").text.split("\n")[0]), key=len)
    play("/export light.md", "/export none.md none")
    assert re.search(f"(?m)^> .*{word}", (tmp_path / "light.md").read_text())
    assert word not in (tmp_path / "none.md").read_text()


@pytest.mark.parametrize("face", [1, 3, 4, 6])
def test_what_is_said_to_a_herd_is_not_answered_by_one_of_it(world, face):
    texts = suggested(world, f"@ Calm the horses ={face}", 6)
    assert texts
    assert not any("one of the horses" in text for text in texts)
