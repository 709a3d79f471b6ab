"""Rows that state their needs: when they are dealt, how often, and how they are checked."""

import json
from collections import Counter

import pytest

from oracle import folders
from oracle.dice import Chance
from oracle.problems import Refusal
from oracle.tables import template
from oracle.tables.library import Library
from oracle.tables.rolling import Roller
from oracle.tables.writing import as_yaml


def fresh_rollers(roller, count):
    return (Roller(roller.library, Chance(seed)) for seed in range(count))


@pytest.mark.parametrize(
    ("need", "facts", "met"),
    [
        ("move climb", {"move", "move climb"}, True),
        ("move climb", {"move"}, False),
        ("Talk,  Target Person", {"talk", "target person"}, True),
        ("talk, target person", {"talk"}, False),
        ("alone or indoors", {"indoors"}, True),
        ("not alone", set(), True),
        ("not alone", {"alone"}, False),
        ("not alone or crowd", {"crowd"}, False),
        ("grim", {"desert"}, True),
        ("grim", {"wry"}, False),
        ("not grim", set(), True),
        ("cold, sea", {"cold"}, False),
        ("pc", set(), False),
        ("about spiders", {"light"}, True),
        ("about spiders", {"avoid spiders"}, False),
        ("about death", {"light"}, False),
    ],
)
def test_a_row_is_dealt_only_when_its_needs_are_met(shelved, need, facts, met):
    roller = shelved({"t.yaml": f"when:\n  {need}: [row]"})
    roller.facts = facts
    assert (roller.deal("t") is not None) == met


def test_a_family_can_be_made_strict(shelved):
    roller = shelved({"t.yaml": "when:\n  cold: [ice]"})
    assert roller.deal("t", strict=["land"]) is None
    assert roller.deal("t", strict=["land"], facts=["cold"]).text == "ice"


def test_a_row_is_passed_over_if_what_it_refers_to_has_nothing_that_fits(shelved):
    files = {"t.yaml": "a: [<b>, <c>, plain]\nb:\n  when:\n    crowd: [cheers]\nc: [<@npc> waves]"}
    for roller in fresh_rollers(shelved(files), 10):
        assert roller.text("t/a") == "plain"
        assert roller.dealt == ["t/a 3"]


def test_several_tables_are_one_deck_with_a_filter(shelved):
    files = {
        "t.yaml": "a: [you slip, rain]\nb:\n  include: [c]\nc: [hail, you fall]\nd: {1-6: fog}"
    }
    dealt = {
        roller.deal("t/a", "t/b", "t/d", "t/none", wanted=lambda row: "you" not in row.text).text
        for roller in fresh_rollers(shelved(files), 40)
    }
    assert dealt == {"rain", "hail", "fog"}
    assert shelved({}).deal("t/a", "t/d", wanted=lambda row: False) is None


CLIMB = (
    f"rows: [{', '.join(f'general {n}' for n in range(100))}]\n"
    f"when:\n  move: [{', '.join(f'kind {n}' for n in range(25))}]\n"
    "  move climb: [way 1, way 2]\n  move swim: [other 1]"
)


@pytest.mark.parametrize(("facts", "best"), [({"move", "move climb"}, "way"), ({"move"}, "kind")])
def test_the_closest_fit_nearly_always_wins_however_few_its_rows(shelved, facts, best):
    rollers = fresh_rollers(shelved({"t.yaml": CLIMB}), 200)
    dealt = Counter(roller.deal("t", facts=facts).text.split()[0] for roller in rollers)
    assert dealt[best] >= 180


def test_nothing_comes_again_until_all_that_fits_has_been_seen(shelved):
    roller = shelved({"t.yaml": CLIMB})
    roller.facts = {"move", "move climb"}
    dealt = [roller.text("t") for _ in range(128)]
    assert len(set(dealt[:127])) == 127
    assert dealt[127] in dealt[:64]


def test_rolling_by_hand_gives_a_row_though_none_fits_but_never_an_avoided_one(shelved):
    roller = shelved({"t.yaml": "when:\n  fight: [a bruise]\n  fight, about gore: [a stump]"})
    roller.facts = {"avoid gore"}
    assert {roller.text("t") for _ in range(6)} == {"a bruise"}
    roller.allowed = lambda row: "bruise" not in row.text
    with pytest.raises(Refusal, match="no row that this game allows"):
        roller.text("t")


CARD = """
card:
  parts: {role: <role>, name: <name>, look: <look>}
role:
  rows: [clerk]
  when: {beast: [mule]}
name:
  when: {he: [Tom], she: [Ann]}
look:
  rows: [inky]
  when: {he: [bearded], beast: [shaggy]}
"""


def test_a_card_obeys_what_its_earlier_parts_said(shelved):
    cards = {}
    for roller in fresh_rollers(shelved({"t.yaml": CARD}), 80):
        card = roller.roll(roller.library.get("t/card"))
        cards[" ".join(text for _, text in card.parts)] = card.facts
    assert cards == {
        "clerk Tom inky": {"he"},
        "clerk Tom bearded": {"he"},
        "clerk Ann inky": {"she"},
        "mule Tom shaggy": {"beast", "he"},
        "mule Ann shaggy": {"beast", "she"},
    }


def test_a_table_can_state_facts_for_what_it_rolls(shelved):
    text = "hero:\n  facts: [pc]\n  parts: {drive: <drive>}\ndrive:\n  when: {pc: [a], not pc: [b]}"
    roller = shelved({"t.yaml": text})
    assert (roller.text("t/hero"), roller.text("t/drive")) == ("drive: a", "b")


def test_needs_survive_the_writer_and_the_cache(read, shelved, tmp_path):
    text = (
        "facts: [pc]\nrows: [a]\nwhen:\n  no: [b, 1x 3x rope]\n  fight, not alone: [c]\n  no: [d]"
    )
    expected = [("a", ()), ("b", ("no",)), ("3x rope", ("no",))]
    expected += [("c", ("fight", "not alone")), ("d", ("no",))]
    shelved({"t.yaml": as_yaml(read(text, "t.yaml").tables, "t")})
    for _ in ("read", "cached"):
        table = Library([tmp_path / "shelf"]).get("t")
        assert [(row.text, row.needs) for row in table.rows] == expected
        assert table.facts == ("pc",)


@pytest.mark.parametrize(
    "text", ["when: [dawn]", "when:\n  1-6: dawn", "who: [a]\nwhen:\n  past: [dawn]"]
)
def test_a_table_can_still_be_called_when(read, text):
    reading = read(text, "t.yaml")
    assert reading.tables[-1].id.startswith("t/when") and not reading.problems


@pytest.mark.parametrize(
    ("conditions", "said"),
    [
        ("move clmb: [a]", "Did you mean move climb?"),
        ("climb: [a]", "Did you mean move climb?"),
        ("alone, crowd: [a]", "never hold together"),
        ("fight, talk lie: [a]", "never hold together"),
        ("asked does, deed agree: [a]", "never hold together"),
        ("move climb, not move: [a]", "never hold together"),
        ("not target: [<@target> nods]", '<@target> and "not target" never hold'),
        ("fight: [<@targte> nods]", "unknown slot"),
        ("fight: just words", "a list of rows"),
        ("fight: [3x a]", "weight"),
    ],
)
def test_a_flawed_need_is_reported_at_its_line(read, conditions, said):
    (problem,) = read(f"rows: [a]\nwhen:\n  {conditions}", "t.yaml").problems
    assert said in str(problem) and problem.line == 3


def test_only_a_plain_list_takes_needs(read):
    (problem,) = read("rows: {1-6: a}\nwhen:\n  fight: [b]", "t.yaml").problems
    assert "not a plain list" in problem.message


def test_a_player_can_add_terms(read):
    text = "when:\n  move fly, move, cold or sea: [a]"
    assert read(text, "t.yaml").problems
    (folders.user_tables() / "words").mkdir(parents=True)
    terms = 'include: [words/terms]\nrows: ["move: fly"]'
    (folders.user_tables() / "words/terms.yaml").write_text(terms)
    assert not read(text, "t.yaml").problems


@pytest.mark.parametrize(
    "text", ["<@NPC.title as n> <a|<@foe>>", r"\<@npc> \\<@foe>", "<@npc ?? x> < @foe> <@pc"]
)
def test_slots_are_found_as_the_parser_finds_them(text):
    parsed = [r for r in template.references(text) if r.target[0] == "@" and r.fallback is None]
    assert template.slots(text) == {reference.target[1:] for reference in parsed}


def test_a_table_is_shown_with_its_needs_and_rolled_with_facts(shell, tmp_path):
    (tmp_path / "slip.yaml").write_text("rows: [a]\nwhen:\n  move, not alone: [b]")
    assert "when move, not alone" in shell("tables", "show", "slip.yaml").stdout
    (table,) = json.loads(shell("tables", "show", "slip.yaml", "--json").stdout)
    assert [row.get("needs") for row in table["rows"]] == [None, ["move", "not alone"]]
    roll = ("tables", "roll", "slip", "-n", 2, "--tables", "slip.yaml", "--when")
    assert sorted(shell(*roll, "move climb").stdout.split()) == ["a", "b"]
    assert "Did you mean move climb" in shell(*roll, "move clim").stderr
