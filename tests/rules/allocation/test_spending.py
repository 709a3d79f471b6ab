"""The price list."""

import pytest

from tests.rules.allocation.support import left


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


def test_a_success_at_a_cost_gets_a_suggested_cost(pc):
    assert "Perhaps" in pc("/suggest on", "@ Try =9", "/spend costly").text
    assert "Perhaps: the Bailiff" in pc("/strike Bailiff =8").text
