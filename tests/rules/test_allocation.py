import pytest

from oracle.games.allocation.basket import ENOUGH, Basket


@pytest.fixture
def pc(new_game):
    play = new_game(rules="allocation")
    play("/suggest off", "/pc Ines", "/sheet Ines: health 6; armor 7; shields 7")
    play("/style +Patient; +Nimble; -Surly; -Showy", "/skill Rowing; Knots; Lying; Brawling")
    play("/foe Bailiff: hp 6; defense 2")
    return play


def left(play, name="Ines"):
    return {pool: state["left"] for pool, state in play.member(name)["pools"].items()}


def marks(play):
    return {style["name"]: style["marks"] for style in play.member("Ines")["styles"]}


def hit(play, damage):
    """A strike costs 10, and 1 more for the starting Defense."""
    return play(f"/strike Bailiff: Ines ={11 + damage}")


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


@pytest.mark.parametrize(
    ("order", "cost"),
    [
        ("success", 10),
        ("success at a cost", 8),
        ("quiet", 3),
        ("careful", 3),
        ("impressive", 3),
        ("precise", 3),
        ("steer", 5),
        ("success; decisive", 10 + 5),
        ("thrifty", 3),
        ("steady", 1),
        ("mark", 2),
        ("mark Surly", 4),
        ("health", 3),
        ("armor 2", 2 * 3),
        ("shields", 2),
        ("defense", 3),
        ("defense +2", 7),
        ("success; target armor Knight", 10 + 3),
        ("damage 7 Bailiff; success", 10 + 7),
    ],
)
def test_each_price(pc, order, cost):
    pc(
        "/adjust health 1; armor 1; shields 1; a long day",
        "/foe Knight: health 4; armor 4; shields 0",
    )
    assert pc("@ Try +rowing +patient =20", f"/spend {order}").points == 28 - cost


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("success; quiet; careful; precise", "costs 19 points"),
        ("costly; success", "one success"),
        ("quiet; quiet", "once"),
        ("damage 3 Bailiff", "needs a success"),
        ("decisive", "needs a success"),
        ("target armor", "needs a success"),
        ("health", "nothing to recover"),
        ("success; damage 0 Bailiff", "1 or more"),
        ("quite", "Did you mean quiet"),
    ],
)
def test_a_bad_order_is_refused_whole(pc, order, why):
    pc("@ Try =18")
    assert why in pc.refused(f"/spend {order}")


def test_points_are_spent_in_several_goes_until_the_next_roll_or_scene(pc):
    pc("@ Try =15", "/spend quiet", "Is it dark?")
    assert pc.status["points"] == 12
    assert pc("/spend success").points == 2
    pc("/scene Later")
    assert "no points" in pc.refused("/spend steady")


def test_recovery_stops_at_the_pools_size(pc):
    assert pc("/adjust shields -2; rain", "@ Rest =20", "/spend shields 5").points == 16
    assert left(pc)["shields"] == 7


@pytest.mark.parametrize(
    ("damage", "hp", "state"), [(2, 6, "active"), (8, 0, "active"), (9, 0, "dead")]
)
def test_damage_is_less_defense_and_kills_only_when_some_is_left_over(pc, damage, hp, state):
    pc("@ Swing =20", f"/spend success; damage {damage} Bailiff")
    assert (left(pc, "Bailiff")["hp"], pc.member("Bailiff")["state"]) == (hp, state)


def test_defense_counts_once_against_a_roll(pc):
    pc("@ Swing =20", "/spend success; damage 2", "/spend damage 3")
    assert left(pc, "Bailiff") == {"hp": 3}


def test_targeting_chooses_a_three_pool_enemys_pool(pc):
    pc("/foe Knight: health 4; armor 4; shields 0; defense 1", "@ Swing +brawling +nimble =20")
    assert "no Shields" in pc.refused("/spend success; target shields; damage 4 Knight")
    pc("/spend success; target armor; damage 4 Knight")
    assert left(pc, "Knight") == {"health": 4, "armor": 2, "shields": 0}


@pytest.mark.parametrize(
    ("die", "told"),
    [
        (7, "a failure."),
        (8, "a success at a cost, no damage"),
        (9, "a success at a cost, no damage"),
        (11, "a success, no damage"),
        (15, "a success, 4 damage"),
    ],
)
def test_an_enemy_pays_for_success_then_defense(pc, die, told):
    assert told in pc(f"/strike Bailiff ={die}").text


def test_a_costly_strike_pays_eight(pc):
    assert "1 damage" in pc("/adjust defense 0; asleep", "/strike Bailiff =9").text


@pytest.mark.parametrize(
    ("before", "damage", "pool", "after", "state"),
    [
        (6, 7, "health", 5, "active"),
        (6, 6, "health", 0, "active"),
        (3, 4, "health", 0, "dead"),
        (3, 6, "health", 0, "dead"),
        (3, 7, "health", 2, "active"),
        (0, 7, "health", 0, "dead"),
        (7, 1, "armor", 6, "active"),
        (7, 8, "armor", 0, "active"),
        (7, 9, "armor", 0, "dead"),
        (7, 7, "shields", 0, "active"),
        (7, 8, "shields", 0, "dead"),
    ],
)
def test_what_each_pool_does_with_a_hit(pc, before, damage, pool, after, state):
    pc(f"/adjust {pool} {before}; earlier")
    preview = next(line for line in hit(pc, damage).text.split("\n") if f"/absorb {pool}" in line)
    assert ("kills" in preview) == (state == "dead")
    pc(f"/absorb {pool}")
    assert (left(pc)[pool], pc.member("Ines")["state"]) == (after, state)


def test_no_damage_stays_no_damage(pc):
    hit(pc, 0)
    assert "no hit" in pc.refused("/absorb armor")


def test_a_hit_must_be_absorbed_before_going_on(pc):
    hit(pc, 3)
    assert "/absorb" in pc.refused("@ Run")
    assert "/absorb" in pc.refused("/strike Bailiff")


def test_boosts_do_not_stack_and_end_with_the_next_attack(pc):
    pc("@ Brace =20", "/spend defense; defense 2")
    assert "2 damage" in pc("/strike Bailiff =15").text
    assert "4 damage" in pc("/absorb armor", "/strike Bailiff =15").text


def test_death_can_be_undone_and_leaves_the_journal_playable(pc):
    hit(pc, 9)
    pc(
        "/absorb shields",
        "/undo",
        "/absorb shields",
        "Is anyone watching?",
        "/pc Tomas",
        "@ Arrive",
    )
    assert pc.status["playing"] == "Tomas"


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


def test_an_unusual_enemy_gets_a_warning_but_is_allowed(pc):
    assert "suggested range" in pc("/foe Troll: hp 20; defense 5").text
    assert "suggested range" not in pc("/foe Ogre: hp 20; defense 3").text


def test_rolled_enemies_keep_to_the_advice(pc):
    pc(*["/foe", "/foe ? scary"] * 15)
    foes = [(foe["pools"]["hp"]["size"], foe["defense"]) for foe in pc.status["cast"][2:]]
    assert all(5 <= hp <= 10 and 1 <= defense <= 3 for hp, defense in foes[::2])
    assert all((hp == 20) != (defense > 3) and defense <= 5 for hp, defense in foes[1::2])


def test_a_success_at_a_cost_gets_a_suggested_cost(pc):
    assert "Perhaps" in pc("/suggest on", "@ Try =9", "/spend costly").text
    assert "Perhaps: the Bailiff" in pc("/strike Bailiff =8").text


def test_each_game_offers_only_its_own_commands(pc, new_game):
    assert "belongs to HIGH/LOW" in pc.refused("/edge nudge")
    assert "/edge" not in pc("/help").text + str(pc.game.complete("/e"))
    assert "/spend" not in new_game("other")("/help").text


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


def test_a_foe_who_is_out_no_longer_has_to_be_told_apart(pc):
    pc("/foe Hound: hp 5")
    assert "Hound or Bailiff" in pc.refused("/strike")
    assert "/out Hound" in pc("@ Kick =20", "/spend success; damage 6 Hound").text
    pc("/out Hound", "/strike")


@pytest.fixture
def outnumbered(new_game):
    play = new_game(rules="allocation")
    play("/pc Ines", "/sheet health 6; armor 7; shields 7", "/style +A; +B; -Surly; -D")
    play("/foe Reeve: hp 5; defense 2", "/foe Hound: hp 5; defense 1")
    return play


def hp(play, name):
    return play.member(name)["pools"]["hp"]["left"]


def test_damage_goes_to_the_foe_that_was_named_and_then_to_the_same_one(outnumbered):
    outnumbered("@ Club the reeve =20", "/spend success; damage 3")
    outnumbered("@ Again! =20", "/spend success; damage 3")
    outnumbered("@ Kick the hound =20", "/spend success; damage 4")
    assert (hp(outnumbered, "Reeve"), hp(outnumbered, "Hound")) == (5 - 1 - 1, 5 - 3)


def test_just_enough_is_one_more_than_defense_and_hp(outnumbered):
    assert (
        outnumbered("@ Club the reeve =20", "/spend success; damage enough").points == 20 - 10 - 8
    )
    assert outnumbered.member("Reeve")["state"] == "dead"


def test_the_picker_shows_what_damage_will_do(outnumbered):
    outnumbered("@ Club the reeve =20")
    basket, damage = Basket(outnumbered.game.campaign), ("damage", "Reeve")
    assert basket.rows[2:4] == [damage, (ENOUGH, "Reeve")]
    basket.add((ENOUGH, "Reeve"))
    assert (basket.order(), basket.summary(damage)) == ("success; damage 8 Reeve", "kills")
    basket.remove(damage)
    assert basket.summary(damage) == "leaves 0 of 5 HP"


def test_a_blow_that_defense_stops_says_so(outnumbered):
    assert "all of it" in outnumbered("@ Club the reeve =20", "/spend success; damage 2").text
    assert "Defense stops the blow" in outnumbered("/strike hound =11").text
    recap = outnumbered("/recap").text
    assert "A success, 2 damage to Reeve" in recap and "stopped by Defense" in recap


def test_a_new_skill_comes_from_the_task_just_done(outnumbered):
    outnumbered("@ Pick the lock +surly =20", "/spend mark 3", "/advance Surly: +Kind; ?")
    assert outnumbered.member("Ines")["skills"][0]["name"] in ("Lockpicking", "Breaking In")


def test_just_enough_counts_the_damage_earlier_in_the_same_order(outnumbered):
    reply = outnumbered("@ Club the reeve =20", "/spend success; damage 2; damage enough")
    assert (reply.points, outnumbered.member("Reeve")["state"]) == (20 - 10 - 8, "dead")


def test_just_enough_is_refused_where_the_order_kills_without_it(outnumbered):
    outnumbered("@ Club the reeve =20")
    assert "already" in outnumbered.refused("/spend success; damage 8; damage enough")


def test_defense_still_counts_once_when_a_foe_is_renamed_between_goes(outnumbered):
    outnumbered("@ Club the reeve =20", "/spend success; damage 3", "/rename Reeve: Old Tom")
    outnumbered("/spend damage 2")
    assert hp(outnumbered, "Old Tom") == 5 - (3 + 2 - 2)


def test_only_a_lone_question_mark_rolls_an_advancement(outnumbered):
    outnumbered("@ Scowl +surly =20", "/spend mark 3", "/advance Surly: +Who, Me?; ?")
    assert outnumbered.member("Ines")["styles"][2]["name"] == "Who, Me?"
