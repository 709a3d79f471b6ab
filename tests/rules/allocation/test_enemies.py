"""Enemies, their strikes, and what each pool does with a hit."""

import pytest

from tests.rules.allocation.support import left


def hit(play, damage):
    """A strike costs 10, and 1 more for the starting Defense."""
    return play(f"/strike Bailiff: Ines ={11 + damage}")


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


def test_an_unusual_enemy_gets_a_warning_but_is_allowed(pc):
    assert "suggested range" in pc("/foe Troll: hp 20; defense 5").text
    assert "suggested range" not in pc("/foe Ogre: hp 20; defense 3").text


def test_rolled_enemies_keep_to_the_advice(pc):
    pc(*["/foe", "/foe ? scary"] * 15)
    foes = [(foe["pools"]["hp"]["size"], foe["defense"]) for foe in pc.status["cast"][2:]]
    assert all(5 <= hp <= 10 and 1 <= defense <= 3 for hp, defense in foes[::2])
    assert all((hp == 20) != (defense > 3) and defense <= 5 for hp, defense in foes[1::2])


def test_a_foe_who_is_out_no_longer_has_to_be_told_apart(pc):
    pc("/foe Hound: hp 5")
    assert "Hound or Bailiff" in pc.refused("/strike")
    assert "/out Hound" in pc("@ Kick =20", "/spend success; damage 6 Hound").text
    pc("/out Hound", "/strike")
