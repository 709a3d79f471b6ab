import itertools
from collections import Counter

import icepool
import pytest

from oracle.dice import Chance, parse
from oracle.problems import Refusal

d = icepool.d


@pytest.mark.parametrize(
    ("notation", "dice", "expected"),
    [
        ("d20", [20], d(20)),
        ("2D6+1", [6, 6], 2 @ d(6) + 1),
        ("4d6kh3", [6] * 4, d(6).highest(4, 3)),
        ("2d20KL1", [20, 20], d(20).lowest(2, 1)),
        ("d66", [6, 6], 10 * d(6) + d(6)),
        ("d%", [100], d(100)),
        ("(d4 + d6) * 2 - 1", [4, 6], (d(4) + d(6)) * 2 - 1),
        ("10-(d4-d4)", [4, 4], 10 - (d(4) - d(4))),
    ],
)
def test_every_way_that_dice_can_fall_gives_icepools_odds(notation, dice, expected):
    falls = itertools.product(*(range(1, sides + 1) for sides in dice))
    totals = Counter(parse(notation).roll(Chance(faces=faces)).total for faces in falls)
    assert totals == dict(expected.items())


def test_fudge_dice_run_from_minus_to_plus():
    falls = itertools.product((-1, 0, 1), repeat=4)
    totals = Counter(parse("4dF").roll(Chance(faces=faces)).total for faces in falls)
    assert totals == dict((4 @ (d(3) - 2)).items())


def test_a_top_face_explodes_again_and_again():
    assert parse("3d6!").roll(Chance(faces=[6, 2, 3, 6, 1])).total == 18


def test_seeded_dice_are_fair():
    chance = Chance(1)
    counts = Counter(chance.roll(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert chi_squared < 20.5  # the 99.9th percentile for five degrees of freedom


@pytest.mark.parametrize(
    ("notation", "named"),
    [
        ("99999999d6", "1,000"),
        ("d2000000", "1,000,000"),
        ("d0", "d0"),
        ("2d6+", "2d6"),
        ("d1!", "d1"),
    ],
)
def test_impossible_dice_are_refused(notation, named):
    with pytest.raises(Refusal, match=named):
        parse(notation)
