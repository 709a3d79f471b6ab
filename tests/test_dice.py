import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from oracle.dice import Chance, FacesNeeded, Named, parse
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
        ("d6!>0", "never end"),
        ("d6!!<>7", "never end"),
        ("2d6r<7", "never end"),
        ("(500+501)d6", "1,000"),
        ("(d1000+1)d6", "1,000"),
        ("{600d6,600d6}kh1", "1,000"),
        ("600d6 vs 600d6", "1,000"),
        ("d(1000*1001)", "1,000,000"),
        ("(d4-1)d6", "no dice"),
        ("d(1/0)", "zero"),
        ("4d6d4", "drop 4"),
        ("4d6kh3kl1", "once"),
        ("2d6>=7", "2d6 vs 7"),
        ("d20=14", "space"),
        ("banana", "not dice"),
        ("(" * 198 + "d6", "not dice"),
        ("{" * 198 + "d6", "not dice"),
        ("({d6*99999999999999999999999, 1}*2)d6", "too far apart"),
    ],
)
def test_impossible_dice_are_refused(notation, named):
    with pytest.raises(Refusal, match=named):
        parse(notation)


def odds(notation, most_faces=12):
    """The exact chance of each total, by trying every face whenever the roll asks for one."""
    dice, chances, falls = parse(notation), Counter(), [((), Fraction(1))]
    while falls:
        faces, chance = falls.pop()
        try:
            chances[dice.roll(Chance(faces=faces, ask=True)).total] += chance
        except FacesNeeded as needed:
            if len(faces) < most_faces:
                falls += [((*faces, face), chance / len(needed.die)) for face in needed.die]
    return chances


def above(number):
    return lambda face: int(face > number)


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("4d4d1", d(4).highest(4, 3)),
        ("4d4-L", d(4).highest(4, 3)),
        ("3d6 - h + 1", d(6).lowest(3, 2) + 1),
        ("1d8 — 1", d(8) - 1),
        ("d4x6", d(4) * 6),
        ("[d4+1] X d4", (d(4) + 1) * d(4)),
        ("(1+1)d6", 2 @ d(6)),
        ("(d3)d4", d(3) @ d(4)),
        ("2d(2*2)", 2 @ d(4)),
        ("{d6,d8}kh1", icepool.highest(d(6), d(8))),
        ("{2d4, d8, 5}kl1", icepool.lowest(2 @ d(4), d(8), 5)),
        ("2d6ro<3", 2 @ d(6).reroll([1, 2], depth=1)),
        ("2d6min3", 2 @ d(6).clip(3, None)),
        ("2d6max4", 2 @ d(6).clip(None, 4)),
        ("3d10>=7", 3 @ d(10).map(above(6))),
        ("3d6=6", 3 @ d(6).map(above(5))),
        ("3d6>4f<3", 3 @ d(6).map({1: -1, 2: -1, 3: 0, 4: 0, 5: 1, 6: 1})),
        ("d20+2 vs 13", (d(20) + 2).map(above(12))),
        ("d20+2 vs DC 13", (d(20) + 2).map(above(12))),
        ("d20+2>=13", (d(20) + 2).map(above(12))),
        ("3d6 under 9", 1 - (3 @ d(6)).map(above(9))),
        ("2d6 vs 7, 10", (2 @ d(6)).map(lambda total: (total >= 7) + (total >= 10))),
        ("d8 vs d6+1", (d(8) - d(6) - 1).map(above(0))),
        ("d8 vs (2d4)", (d(8) - 2 @ d(4)).map(above(0))),
        ("d6+2 vs 2d10", (d(6) + 2).map(lambda score: 2 @ d(10).map(lambda c: int(score > c)))),
    ],
)
def test_the_odds_and_the_range_are_icepools(notation, expected):
    assert odds(notation) == {total: expected.probability(total) for total in expected}
    totals = parse(notation).totals()
    assert (totals[0], totals[-1]) == (expected.min_outcome(), expected.max_outcome())


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("d6!>4", d(6).explode([5, 6], depth=9)),
        ("2d4!!kh1", d(4).explode(depth=9).highest(2, 1)),
        ("{d4!,d6!}kh1", icepool.highest(d(4).explode(depth=9), d(6).explode(depth=9))),
        ("2d6r1", 2 @ d(6).reroll([1], depth="inf")),
    ],
)
def test_dice_that_may_go_on_have_icepools_odds_to_one_part_in_a_thousand(notation, expected):
    ours = odds(notation, most_faces=8)
    assert sum(abs(ours[total] - expected.probability(total)) for total in expected) < 0.001


@pytest.mark.parametrize(
    ("notation", "faces", "total", "working"),
    [
        ("4d6d1", [2, 5, 6, 3], 14, "4d6d1[2, 5, 6, 3]"),
        ("1d6!>4", [5, 2], 7, "1d6!>4[5, 2]"),
        ("4d10!!kh1", [10, 3, 8, 9, 5], 15, "4d10!!kh1[10+5, 3, 8, 9]"),
        ("4d10!kh1", [10, 3, 8, 9, 5], 10, "4d10!kh1[10, 3, 8, 9, 5]"),
        ("d6!p", [6, 6, 2], 12, "d6!p[6, 5, 1]"),
        ("2d6r1", [1, 4, 1, 3], 7, "2d6r1[1r, 1r, 3, 4]"),
        ("d20+dex x2", [9], 13, "d20[9]+dex(2)*2"),
        ("d20-luck", [9], 7, "d20[9]-luck(2)"),
        ("(hand to hand)d6>=5", [5, 1], 1, "(hand to hand(2))d6>=5[5, 1]"),
        ("d20<=dfence", [2], 1, "d20<=2[2]"),
    ],
)
def test_the_working_shows_every_face(notation, faces, total, working):
    rolled = parse(notation, lambda name, _: Named(name, 2)).roll(Chance(faces=faces))
    assert (rolled.total, rolled.working) == (total, working)


def test_rerolls_that_would_hardly_end_are_stopped():
    with pytest.raises(Refusal, match="hardly"):
        parse("100d1000000r>1").roll(Chance(1))
