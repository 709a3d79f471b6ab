import pytest


@pytest.fixture
def fight(hero):
    hero("/conflict Brawl", "/foe Bargeman: Slow to Turn", "/foe Bailiff: tough 2")
    return hero


def state(play, name):
    return play.member(name)["state"]


@pytest.mark.parametrize(
    "line", ["/concede", "/end", "/attack Ines", "/turn Ines", "/defend", "/resist"]
)
def test_conflict_moves_need_a_conflict(hero, line):
    assert "no conflict" in hero.refused(line)


@pytest.mark.parametrize(("face", "after"), [(3, "active"), (4, "taken out")])
def test_a_success_takes_out_a_mook(fight, face, after):
    fight(f"/attack barge ={face}")
    assert state(fight, "Bargeman") == after


def test_a_tougher_foe_lasts_until_their_clock_fills(fight):
    fight("/attack bailiff =5")
    assert (state(fight, "Bailiff"), fight.clocks["Bailiff"]) == ("active", (1, 2))
    fight("/low /attack bailiff =1")
    assert state(fight, "Bailiff") == "taken out"


def test_amending_an_attack_wins_or_loses_what_was_at_stake(fight):
    fight("/attack barge =3", "/edge nudge")
    assert state(fight, "Bargeman") == "taken out"
    fight("/edge worsen 1")
    assert state(fight, "Bargeman") == "active"
    fight("/attack bailiff =5", "/attack bailiff =5", "/edge reroll =2")
    assert (state(fight, "Bailiff"), fight.clocks["Bailiff"]) == ("active", (1, 2))


def test_an_advantage_is_a_condition_that_can_be_overcome(fight):
    fight("/advantage Bailiff: Prone =2", "/advantage High Ground =5", "/advantage Scene: Smoke =5")
    assert fight.member("Bailiff")["conditions"] == []
    assert fight.member("Ines")["conditions"] == ["High Ground"]
    fight("/overcome Scene: smoke =2")
    assert fight.status["scene"]["conditions"] == ["Smoke"]
    fight("/overcome Scene: smoke =6")
    assert fight.status["scene"]["conditions"] == []


def test_turns_show_who_is_left_and_a_second_is_allowed_with_a_warning(fight):
    assert "Yet to act: Bargeman and Bailiff" in fight("/attack bailiff =1").text
    assert "already acted" in fight("/attack bailiff =1").text
    assert "Yet to act: Bailiff." in fight("/turn barge", "/resist =4").text
    assert "Everyone has acted" in fight("/resist Bailiff: a chain =4").text
    text = fight("/turn Ines").text
    assert "Round 2" in text
    assert "already acted" not in text + fight("/attack bailiff =1").text


def test_the_character_who_is_passed_the_turn_is_the_one_who_acts(fight):
    fight("/pc Tomas", "/turn Tomas", "/defend")
    assert fight.member("Tomas")["conditions"] == ["Defensive Stance"]


def test_enemies_do_not_roll(fight):
    assert "/resist Bailiff" in fight.refused("@(Bailiff) Swing the chain")


def test_a_stance_adds_one_die_to_resisting_until_its_owner_acts(fight):
    fight("/defend", "/defend")
    assert len(fight("/resist barge +stance").roll["dice"]) == 2
    assert len(fight("/resist bailiff").roll["dice"]) == 2
    assert len(fight("/attack bailiff").roll["dice"]) == 1
    assert len(fight("/resist barge").roll["dice"]) == 1


def test_an_attack_across_zones_is_pointed_out_but_allowed(fight):
    fight("/zone Deck: Slippery", "/zone Towpath", "/move deck", "/move Bargeman: tow")
    reply = fight("/attack barge -slippery =4,5")
    assert "another zone" in reply.text
    assert "-Slippery" in reply.text


def test_conceding_pays_once_in_a_conflict_and_leaves_the_roll_standing(fight):
    fight("/attack barge =5", "/concede", "/back", "/concede")
    assert (state(fight, "Ines"), fight.member("Ines")["edge"]) == ("conceded", 3)
    assert state(fight, "Bargeman") == "taken out"
    assert "cannot act" in fight.refused("/attack bailiff")
    fight("/end", "/conflict Again", "/concede")
    assert fight.member("Ines")["edge"] == 4


def test_no_pile_of_conditions_takes_anyone_out(fight):
    fight("/condition Cut; Bruised; Winded; Dazed; Limping", "/resist barge =1")
    assert state(fight, "Ines") == "active"


def test_ending_is_suggested_when_one_side_is_out(fight):
    assert "/end" not in fight("/out barge").text
    assert "/end" in fight("/concede bailiff").text
    assert fight.status["conflict"]


def test_ending_returns_the_living_with_their_conditions(fight):
    fight("/zone Deck", "/move deck", "/condition Cut", "/defend", "/out", "/kill barge", "/end")
    ines = fight.member("Ines")
    assert (ines["state"], ines["conditions"], ines.get("zone")) == ("active", ["Cut"], None)
    assert (state(fight, "Bargeman"), fight.status["conflict"]) == ("dead", None)
    fight("/conflict Another")
    assert fight.status["conflict"] == {
        "title": "Another",
        "round": 1,
        "yet_to_act": ["Ines"],
        "zones": [],
    }


def test_the_dead_can_come_back(fight):
    fight("/kill Ines", "/back Ines")
    assert state(fight, "Ines") == "active"


def test_a_rolled_conflict_has_zones_and_three_to_five_conditions(hero):
    hero("/conflict ?")
    assert len(hero.status["conflict"]["zones"]) >= 2
    assert 3 <= len(hero.status["scene"]["conditions"]) <= 5


@pytest.mark.parametrize(
    "line", ["/move Bargeman: lock gate", "/move barge gate", "/move barge to lock"]
)
def test_moving_somebody_needs_no_colon(fight, line):
    fight("/zone Lock gate", line)
    assert fight.member("Bargeman")["zone"] == "Lock gate"


@pytest.mark.parametrize(
    "line", ["/attack barge low + =2,6", "/low /attack barge =2", "/resist low =2"]
)
def test_a_fight_can_be_called_on_the_line(fight, line):
    assert fight(line).roll.items() >= {"call": "low", "answer": "Yes"}.items()


def test_a_beaten_foe_cannot_hit(hero):
    hero("/conflict Dock", "/foe Thug", "/foe Bailiff", "/turn Thug", "/out Thug")
    for line in ("/resist Thug =1", "/resist Thug: a knife =1", "/resist thug with a knife =1"):
        assert "Thug cannot act" in hero.refused(line)
    hero("/resist =1")
    assert "Resist Bailiff" in hero.path.read_text()
    hero("/out Bailiff")
    assert "/end" in hero.refused("/resist =1") and "/end" in hero.refused("/attack =1")


def test_a_side_is_the_same_however_it_is_capitalised(hero):
    hero("/npc Bram: Tall", "/conflict Brawl", "/foe Thug: Slow", "/side Bram: Heroes")
    hero("/attack =6")
    assert (state(hero, "Thug"), state(hero, "Bram")) == ("taken out", "active")
