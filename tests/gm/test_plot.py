"""Schemes, adventures, full clocks and never being stuck."""

import random
import re

import pytest

from oracle.game import Game
from oracle.gm.plot import aims
from oracle.tables.library import Library
from oracle.tables.model import GENRES

HERO = "/pc Ines: Retired Smuggler; Too Well Remembered; Reads Any Current; Owes Everybody"
DRIVE = "Wants the ferry, but has no money, so will forge the old owner's will."
STAGES = ["hook", "trouble", "turn", "climax", "aftermath"]


def offers(reply):
    return reply.report.get("suggestions", [])


def stage(play):
    return play.game.status()["threads"][0]["stage"]


def follow(play, scenes):
    return [play("/scene", "/take").text for _ in range(scenes)]


@pytest.fixture
def town(play):
    play(HERO, "/npc Bram: Counts Twice", f"/drive Bram: {DRIVE}", "/scene The quay")
    return play


@pytest.mark.parametrize(
    ("typed", "want", "plan", "sort"),
    [
        (DRIVE, "the ferry", "forge the old owner's will", ""),
        ("Seize the docks", "to seize the docks", "", "power"),
        ("revenge on Ines", "revenge on Ines", "", "harm"),
        ("Ines ruined", "Ines ruined", "", "harm"),
        ("to find Dr. Voss", "to find Dr. Voss", "", "learn"),
        (
            "Has sworn to flee, and will bribe a big, slow guard",
            "to flee",
            "bribe a big, slow guard",
            "escape",
        ),
    ],
)
def test_an_aim_is_read_however_it_is_typed(typed, want, plan, sort):
    library = Library()
    aim = aims.read(library, aims.as_drive(library, typed, {"ines"}))
    assert (aim.want, aim.plan, aim.sort) == (want, plan, sort)


def test_a_scheme_keeps_to_its_owners_plan_and_each_step_is_undone_with_its_scene(town):
    town("/scheme Bram", "/pace wild")
    assert town.status["clocks"] == [
        {"name": "Bram's Scheme", "filled": 0, "size": 4, "owner": "Bram"}
    ]
    told = [town(f"/scene Day {day}").text for day in range(12)]
    news = [found for text in told for found in re.findall("Meanwhile: (.*)", text)]
    assert len(news) == 4
    assert all("Bram" in each and "the ferry" in each for each in news)
    assert all("forge the old owner's will" in each for each in news[1:])
    town(*["/undo"] * 12)
    assert town.clocks == {"Bram's Scheme": (0, 4)}


@pytest.mark.parametrize("off", ["/pace off", "/suggest off"])
def test_nothing_happens_unasked_when_that_is_off(town, off):
    town("/npc Yeva: ?", "Yeva waves.", "/scheme Bram", off)
    assert [town(f"/scene Day {day}").text for day in range(10)] == [
        f"S{day + 2} Day {day}" for day in range(10)
    ]


@pytest.mark.parametrize(
    ("stance", "story", "is_offered"),
    [
        ("enemy", ["Bram bars the door.", "I hate Bram."], True),
        ("wary", ["Bram bars the door.", "I hate Bram."], True),
        ("ally", ["Bram bars the door.", "I hate Bram."], False),
        ("enemy", ["I hate Bram."], False),
        ("enemy", ["Bram bars the door.", "I hate Bram.", *["It rains."] * 30], False),
    ],
)
def test_a_scheme_is_offered_unasked_only_for_a_rival_of_late(town, stance, story, is_offered):
    town("/npc", f"[N:Bram|stance:{stance}]", *story)
    effects = {o["effect"] for day in range(12) for o in offers(town(f"/scene Day {day}"))}
    schemes = {each for each in effects if each and each.startswith("scheme")}
    assert schemes == ({"scheme Bram"} if is_offered else set())
    assert town.clocks == {}


def rows(table):
    return tuple(row.text.lower() for row in Library().rows_of(table))


@pytest.mark.parametrize(
    ("ending", "table"),
    [
        (["They lock me in the cellar."], "plot/captive"),
        (["=> We are taken prisoner.", "It is very dark."], "plot/captive"),
        (["I run, with the dogs on my heels."], "plot/pursued"),
        (["They tie me up. At dawn they let me go."], ""),
        (["They tie me up.", "@ Work loose =6"], ""),
        (["Nobody is chasing me."], ""),
        (["I lock the door, and tie up the boat."], ""),
    ],
)
def test_a_way_out_comes_before_the_planned_scene(town, ending, table):
    town("/adventure heist", "/take", *ending)
    if table:
        assert offers(town("/scene"))[0]["text"].lower() in rows(table)
    assert offers(town("/scene"))[0]["effect"].startswith("advance")


@pytest.mark.parametrize(
    ("ending", "has_failed"),
    [
        (["@ Copy the key =2"], True),
        (["@ Copy the key =2", "Is it late? =6"], True),
        (["@ Copy the key =2", "@ Steal it =5"], False),
        (["@ Copy the key =3", "/edge nudge"], False),
        (["Is it late? =1"], False),
    ],
)
def test_a_planned_scene_owns_up_to_a_failure_before_it(town, ending, has_failed):
    town("/adventure heist", "/take", *ending)
    told = follow(town, 1)[0].lower()
    openings = (row.rpartition(">")[2] for row in rows("plot/regardless"))
    assert any(opening in told for opening in openings) == has_failed


def test_a_scheme_can_be_set_back_and_dies_with_its_owner(town):
    assert "Meanwhile" in town("/scheme Bram", "/tick bram 2").text
    town("/tick bram -1")
    assert town.clocks == {"Bram's Scheme": (1, 4)}
    assert "Bram's Scheme" in town("/who Bram").text
    assert "Meanwhile" in town("/recap").text
    town("/kill Bram")
    assert not any("Meanwhile" in town(f"/scene Day {day}").text for day in range(8))


def test_a_run_of_failures_keeps_the_world_still_for_as_long_as_it_can(town):
    town("/scheme Bram", "/pace wild", *["@ Climb the wall =2"] * 3)
    moved = ["Meanwhile" in town(f"/scene Day {day}").text for day in range(6)]
    assert moved == [False] * 5 + [True]


@pytest.mark.parametrize("seed", range(6))
def test_no_live_scheme_is_silent_for_more_than_six_scenes(tmp_path, seed):
    game, heard = Game(tmp_path / "game.md", seed=seed), {}
    game.play(f"/pace {('calm', 'steady', 'wild')[seed % 3]}")
    for name in ("Abel", "Bram", "Cato", "Dina", "Edda", "Finn")[: seed + 1]:
        assert game.play(f"/scheme {name}: Seize the docks").ok
        heard[name] = 0
    for scene in range(1, 30):
        news = re.findall("Meanwhile: (.*)", game.play(f"/scene Day {scene}").text)
        assert len(news) <= 1
        assert all(scene - last <= 6 for last in heard.values())
        heard |= {name: scene for name in heard if news and name in news[0]}
        for clock in game.status()["clocks"]:
            if clock["filled"] == clock["size"]:
                heard.pop(clock["owner"], None)
    assert heard == {}


def test_nine_in_ten_adventures_reach_their_climax_in_6_to_16_scenes(tmp_path):
    """The player starts a scene of their own one time in three."""
    lengths = []
    for seed in range(20):
        rules, habit = ("highlow", "allocation")[seed // 10], random.Random(seed)
        game = Game(
            tmp_path / f"{seed}.md", seed=seed, rules=rules, genre=[*GENRES][seed % len(GENRES)]
        )
        assert all(game.play(line).ok for line in (HERO, "/adventure", "/take"))
        while (now := game.status())["threads"][0]["stage"] != "climax" and now["scenes"] < 20:
            lines = ["/scene An errand"] if habit.random() < 1 / 3 else ["/scene", "/take"]
            assert all(game.play(line).ok for line in lines)
        lengths.append(now["scenes"])
    assert sum(6 <= length <= 16 for length in lengths) >= 18, lengths


@pytest.mark.parametrize("genre", GENRES)
def test_twelve_kinds_are_offered_in_a_light_game_of_any_genre(new_game, genre):
    play = new_game(genre=genre)
    play("/tone cosy")
    kinds = [choice.text.strip() for choice in play.game.complete("/adventure ")]
    assert len(kinds) >= 12
    assert all(offers(play(f"/adventure {kind}")) for kind in kinds)
    assert play.status["cast"] == play.status["threads"] == []


def test_two_of_one_kind_are_different_stories(play):
    first, second = (offers(play("/adventure heist"))[0]["effect"].split()[1] for _ in range(2))
    assert {first, second} == {"Steal", "Swap"}


def test_an_avoided_word_keeps_a_whole_story_out(play):
    play("/avoid forger")
    assert all("Steal" in offers(play("/adventure heist"))[0]["effect"] for _ in range(4))


def test_an_adventure_is_cast_from_the_story_and_ends_in_an_epilogue_and_growth(town):
    town("/npc Yeva", "/set Yeva: enemy")
    pitch = town("/adventure siege").text
    assert "Bram" in pitch and "Yeva" in pitch
    town("/take")
    assert town.status["clocks"][0]["owner"] == "Yeva"
    before = town.path.read_text(encoding="utf-8")
    scenes = follow(town, 7)
    assert stage(town) == "aftermath"
    assert all(text.split("\n")[2] not in before for text in scenes)
    won, _, growth = offers(town(f"/close {town.status['threads'][0]['name']}"))
    town("/take 1", "/take 3")
    aspects = town.member("Ines")["aspects"]
    assert len({"Reads Any Current", "Owes Everybody"} & {*aspects}) == 1
    assert any(each in growth["text"] for each in aspects)
    town("/export book.md")
    (book,) = town.path.parent.rglob("book.md")
    assert won["text"][-25:-1].replace("'", "’") in book.read_text(encoding="utf-8").replace(
        "'", "’"
    )


@pytest.mark.parametrize("victim", ["Bram", "Yeva"])
def test_an_adventure_goes_on_without_the_dead(town, victim):
    town("/npc Yeva", "/set Yeva: enemy", "/adventure heist", "/take", f"/kill {victim}")
    for _ in range(8):
        if stage(town) != "aftermath":
            (text,) = follow(town, 1)
            assert not re.search(rf"{victim} (wants|comes|calls|sits|has|offers)\b", text)
    assert stage(town) == "aftermath"


def test_an_adventure_follows_a_change_of_name(town):
    town("/npc Yeva", "/set Yeva: enemy", "/adventure trial", "/take", "/rename Yeva: Zora")
    told = re.sub(r"Yeva's \w+ \d/4", "", "\n".join(follow(town, 6)))
    assert "Zora" in told and "Yeva" not in told


@pytest.mark.parametrize("amount", ["0", "0.5", "1.5", "-1/4"])
def test_a_thread_moves_only_by_whole_stages(town, amount):
    town("/thread Who paid the ferryman?")
    assert "whole stages" in town.refused(f"/tick ferryman {amount}")


def test_a_full_clock_does_not_fill_again_by_being_renamed(town):
    assert offers(town("/clock Alarm 2", "/tick alarm 2"))
    assert not offers(town("/rename Alarm: Siren"))


def test_any_thread_is_ticked_through_its_stages(town):
    town("/thread Who paid the ferryman?")
    for expected in STAGES[1:]:
        assert offers(town("/tick ferryman"))
        assert stage(town) == expected
    assert "/close" in town.refused("/tick ferryman")
    town("/tick ferryman -1")
    assert town.status["threads"][0]["stage"] == "climax"


def test_a_full_clock_lands_and_a_nearly_full_one_is_the_next_scene(town):
    town("/clock Alarm 4", "/tick alarm 3")
    assert "Alarm" in offers(town("/scene"))[0]["text"]
    assert len(offers(town("/tick alarm"))) == 2
    assert not offers(town("/clock Thaw 1; The ice goes out", "/tick thaw"))


def test_what_happens_next_gives_three_things_from_the_campaign(town):
    town("/thread Who paid the ferryman?", "/scheme Bram", "/clock Flood 4", "/tick flood 3")
    texts = [each["text"] for each in offers(town("What happens next?"))]
    assert [("ferryman" in texts[0]), ("Flood" in texts[1]), ("Bram" in texts[2])] == [True] * 3


def test_hints_write_nothing(town):
    from oracle.commands.unsticking import hints

    before = town.path.read_bytes()
    assert "/adventure" in town.game.run(hints).text
    assert town.path.read_bytes() == before


def test_wrapping_up_gives_a_title_that_can_be_typed_growth_and_a_hook(town):
    reply = town("Bram unties the boat.", "/thread Cross the river", "/wrap")
    assert "Bram" in reply.text and len(offers(reply)) == 2
    town(re.search("/rename session.*", reply.text)[0])
    assert re.search("Session 1.*The quay", town.path.read_text(encoding="utf-8"))


def test_no_step_is_invented_for_a_mystery(town):
    town("/mystery Who stole the bell?")
    assert not offers(town("/tick bell"))
    assert stage(town) == "trouble"
    assert not any("advance" in (o["effect"] or "") for o in offers(town("What happens next?")))
