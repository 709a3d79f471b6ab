"""Whom a roll's damage is for, and what it does to them."""

import pytest

from oracle.games.allocation.basket import ENOUGH, Basket
from tests.rules.allocation.support import left


def hp(play, name):
    return play.member(name)["pools"]["hp"]["left"]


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
