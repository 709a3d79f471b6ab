"""Making a character, rolling with them, and advancing."""

import pytest

from tests.rules.allocation.support import left


def marks(play):
    return {style["name"]: style["marks"] for style in play.member("Ines")["styles"]}


@pytest.mark.parametrize(
    "pools", ["health 6; armor 7; shields 8", "health -1; armor 21", "health 2.5"]
)
def test_pools_are_whole_numbers_that_total_twenty(pc, pools):
    assert "health" in pc.refused(f"/sheet Ines: {pools}")


def test_a_pool_may_be_empty_and_defense_starts_at_one(pc):
    pc("/sheet health 20; armor 0; shields 0")
    assert left(pc) == {"health": 20, "armor": 0, "shields": 0}
    assert pc.member("Ines")["defense"] == 1


def test_a_rolled_character_is_legal(new_game):
    play = new_game(rules="allocation")
    play(*["/pc"] * 20)
    for member in play.status["cast"]:
        assert sum(pool["size"] for pool in member["pools"].values()) == 20
        assert sorted(style["positive"] for style in member["styles"]) == [False, False, True, True]
        assert len({skill["name"] for skill in member["skills"]}) == 4


def test_there_are_only_four_styles_and_each_has_a_sign(pc):
    assert "4 Styles" in pc.refused("/style +Kind")
    assert "+ or -" in pc.refused("/style Kind")


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ("=12", 12),
        ("+rowing +patient =12", 20),
        ("+rowing -patient =12", 20),
        ("+rowing +surly =12", 14),
        ("-surly =12", 9),
        ("+surly =2", 0),
    ],
)
def test_a_skill_adds_five_and_a_style_three_either_way(pc, ending, points):
    assert pc(f"@ Try {ending}").points == points


@pytest.mark.parametrize(
    "ending",
    ["+rowing", "+patient", "+rowing +knots +patient", "+surly +showy", "+flying +surly", "=21"],
)
def test_an_illegal_action_is_refused(pc, ending):
    assert pc.refused(f"@ Try {ending}")


def test_the_style_is_marked_whatever_the_result(pc):
    pc("@ Try +surly =1")
    assert marks(pc) == {"Patient": 0, "Nimble": 0, "Surly": 1, "Showy": 0}


def test_a_skill_of_several_words_needs_no_quotes_and_can_be_dropped(pc):
    assert pc("/skill Small Talk", "@ Chat +small talk +Patient =10").points == 18
    assert "/drop Rowing" in pc.refused("/skill -Rowing")
    pc("/drop rowing; small; showy")
    assert [skill["name"] for skill in pc.member("Ines")["skills"]] == [
        "Knots",
        "Lying",
        "Brawling",
    ]
    assert list(marks(pc)) == ["Patient", "Nimble", "Surly"]


def test_each_game_offers_only_its_own_commands(pc, new_game):
    assert "belongs to HIGH/LOW" in pc.refused("/edge nudge")
    assert "/edge" not in pc("/help").text + str(pc.game.complete("/e"))
    assert "/spend" not in new_game("other")("/help").text


def test_a_full_negative_style_gives_a_skill_before_the_next_action(pc):
    pc("@ Scowl +surly =20", "/spend mark 3")
    assert "/advance" in pc.refused("@ Again")
    assert "opposite" in pc.refused("/advance Surly: -Rude; Haggling")
    assert "new Skill" in pc.refused("/advance Surly: +Courteous")
    ines = pc("/advance Surly: +Courteous; Haggling") and pc.member("Ines")
    assert ines["styles"][2] == {"name": "Courteous", "positive": True, "marks": 0}
    assert ines["skills"][-1] == {"name": "Haggling", "bonus": 0}


def test_a_full_positive_style_upgrades_the_skill_just_used(pc):
    pc(*["@ Row +rowing +patient"] * 4, "/scene Later")
    assert "Only Rowing" in pc.refused("/advance Patient: -Hasty; Knots")
    pc("/advance Patient: -Hasty; Rowing")
    assert pc("@ Row +rowing +nimble =10").points == 10 + 5 + 1 + 3


def test_with_no_skill_just_used_there_is_no_upgrade_and_styles_advance_in_turn(pc):
    pc(
        "@ Sulk +surly =20",
        "/spend mark Patient 3",
        "@ Sulk +surly =20",
        "/spend mark 2; mark Patient",
    )
    pc("/advance Patient: Hasty")
    assert "Surly is full" in pc.refused("@ Again")
    pc("/advance Surly: Courteous; Haggling", "@ Again")
    assert {skill["bonus"] for skill in pc.member("Ines")["skills"]} == {0}


def test_a_new_skill_comes_from_the_task_just_done(outnumbered):
    outnumbered("@ Pick the lock +surly =20", "/spend mark 3", "/advance Surly: +Kind; ?")
    assert outnumbered.member("Ines")["skills"][0]["name"] in ("Lockpicking", "Breaking In")


def test_only_a_lone_question_mark_rolls_an_advancement(outnumbered):
    outnumbered("@ Scowl +surly =20", "/spend mark 3", "/advance Surly: +Who, Me?; ?")
    assert outnumbered.member("Ines")["styles"][2]["name"] == "Who, Me?"
