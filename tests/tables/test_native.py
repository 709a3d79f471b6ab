"""Our own YAML: what it means, and what `tables check` finds in it."""

from pathlib import Path

import pytest

from oracle.problems import Refusal
from oracle.tables.model import OPEN

FORMAT_1 = (Path(__file__).parent.parent / "fixtures/tables/format-1.yaml").read_text("utf-8")


def test_format_1_tables_read_as_they_always_did(read):
    reading = read(FORMAT_1, "t.yaml")
    tables = {t.id: (t.dice, [(r.low, r.high, r.text) for r in t.rows]) for t in reading.tables}
    assert not reading.problems
    assert {(t.source, t.licence) for t in reading.tables} == {("The test suite", "MIT")}
    plain = ["No", "010", "1:30", "Beware: wolves", "Room #3 is dark", "[quoted]"]
    assert tables["t/plain"] == ("d6", [(n, n, text) for n, text in enumerate(plain, 1)])
    assert tables["t/same"] == tables["t/plain"]
    assert tables["t/weighted"] == (
        "d4",
        [(1, 3, "common"), (4, 4, "rare"), (None, None, "retired")],
    )
    assert tables["t/ranged"] == ("d100", [(1, 95, "low"), (96, 100, "high")])
    assert tables["t/digits"] == ("d66", [(11, 36, "near"), (41, 66, "far")])
    assert tables["t/reaction"][1] == [
        *[(-OPEN, 6, "cold"), (7, 7, "wary"), (8, 8, "curious"), (9, 9, "wary")],
        *[(10, OPEN, "warm"), (None, None, "besotted")],
    ]


def test_format_1_tables_roll_as_they_always_did(shelved):
    roller = shelved({"t.yaml": FORMAT_1})
    get = roller.library.get
    assert [text for _, text in roller.roll(get("t/card")).parts] == [
        *["an ember, Ember, no table", "3 coins", "same", "ember and Ember", "the owl hoots"],
        *["ember; ember", "<plain>", "somebody => clock Alarm"],
    ]
    assert roller.roll(get("t/stacked"), 2).text == "rain; thunder"
    assert roller.roll(get("t/reaction"), 15).text == "warm"
    assert roller.roll(get("t/twice"), 1).text in ("left; right", "right; left")
    assert len(roller.library.deck(get("t/deep/more"))) == 2


@pytest.mark.parametrize(
    "row",
    [
        "Beware: wolves",
        "Sign: Room #3",
        "Ends with:",
        "[Secret]",
        "{a, b}",
        "!Boom goes it",
        "#1 fan",
    ],
)
def test_a_row_is_read_as_the_player_meant_it(shown, row):
    assert shown(f"- {row}\n- other  # a comment\n", "t.yaml") == f"d2: 1 {row}; 2 other"


@pytest.mark.parametrize(
    "row", ['"Halt!" he cries', "*Bold* move", "[A] door", "a: b: c", "'Tis", "@home"]
)
def test_a_row_that_yaml_cannot_hold_is_named_with_the_advice_to_quote_it(read, row):
    (problem,) = read(f"- fine\n- {row}\n- fine too\n", "t.yaml").problems
    assert (problem.line, problem.excerpt) == (2, f"- {row}")
    assert "quotes" in problem.remedy


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1-2: a\n5-6: b", 2, "gap: no row for 3-4"),
        ("dice: d8\nrows:\n  1-3: a\n  4-6: b", 4, "gap: no row for 7-8"),
        ("1-4: a\n4-6: b", 2, "overlap: two rows for 4"),
        ("dice: d4\nrows:\n  1-2: a\n  3-6: b", 4, "does not fit d4"),
        ("dice: 2d6\nrows: [a, b]", 1, "does not fit 2 rows"),
        ("dice: lots\nrows: [a, b]", 1, "cannot be rolled"),
        ("1: a\n2: b\n2: c", 3, "duplicate key"),
        ("x: [a]\ny: [b]\nx: [c]", 3, "duplicate key"),
        ("x:\n  a: [a]\nx:\n  b: [b]", 3, "duplicate key"),
        ("rows: [a]\nrows: [b]", 2, "duplicate key"),
        ("rows: [a]\ncolums: [b]", 2, "no key"),
        ("1: a\n2: b\n3x: c", 3, "not a roll"),
        ("x: [a]\ny:", 2, "not a table"),
        ("- a\n- <nowhere>", 2, "unknown reference"),
        ("include: [nowhere]", 1, "unknown reference"),
        ("- <@nobody>", 1, "unknown slot"),
        ("x: [a]\ny: [<x.size>]", 2, "no column"),
        ("- <2000d6>", 1, "cannot be rolled"),
        ("x: [<y>]\ny: [<x>, <<x>|<y>>]", 2, "loop"),
        ("format: 2\nx: [a]", 1, "format 2"),
        ("x:\n\t- a", 2, "YAML cannot be read"),
        ("- 9999999x a", 1, "weights"),
        ("[" * 100_000, 1, "limit of 50"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_flaw_is_reported_with_its_line(read, text, line, words):
    assert any(p.line == line and words in p.message for p in read(text, "t.yaml").problems)


def test_a_die_may_stand_among_the_ranges(shown):
    assert shown("dice: 1d6\n1-3: a\n4-6: b", "t.yaml") == "1d6: 1-3 a; 4-6 b"


def test_a_loop_with_a_way_out_is_no_flaw(read):
    assert not read("x: [<y>]\ny: [<x>, <<x>|done>]", "t.yaml").problems


def test_aliases_cannot_blow_up(read):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert "limit" in read("\n".join(["a0: &a0 [x]", *levels]), "t.yaml").errors[0].message


def test_a_python_tag_is_only_text(shown, tmp_path):
    assert "os.mkdir" in shown("- !!python/object/apply:os.mkdir [made]", "t.yaml")
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: [<a>]", "50 references"),
        ("a: [<99x b>]\nb: [<99x c>]\nc: [<99x d>]\nd: [x]", "100,000 characters"),
    ],
)
def test_expansion_stops_at_its_limits(shelved, text, limit):
    with pytest.raises(Refusal, match=limit):
        shelved({"t.yaml": text}).text("t/a")


def test_a_roll_that_lands_in_a_gap_is_made_again(shelved):
    roller = shelved({"t.yaml": "dice: d1000000\nrows:\n  7: found"})
    assert roller.text("t") == "found"


def test_2d6_rows_come_up_as_often_as_2d6_would_have_them(shelved):
    roller = shelved({"t.yaml": "2-6: low\n7: seven\n8-12: high"})
    table = roller.library.get("t")
    sevens = sum(roller.roll(table).text == "seven" for _ in range(3600))
    assert 600 - 90 < sevens < 600 + 90  # 6 in 36, within four standard deviations


def test_a_plain_list_is_dealt_without_repeats(shelved):
    roller = shelved({"t.yaml": "[a, b, c, d, e, f]"})
    assert sorted(roller.text("t") for _ in range(6)) == list("abcdef")
