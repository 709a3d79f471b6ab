"""Datasworn, Foundry VTT, and JSON that follows no schema."""

import json

import pytest
import yaml

from oracle.tables.searching import search


def oracle_table(name, rows, *, old):
    def row(number, fields):
        bounds = {"min": number, "max": number}
        return {**(bounds if old else {"roll": bounds}), **fields}

    return {
        "_id": f"pack/oracles/{name}" if old else f"oracle_rollable:pack/{name}",
        "name": name.title(),
        "oracle_type": "table_text",
        "dice": f"1d{len(rows)}",
        "rows": [row(number, fields) for number, fields in enumerate(rows, 1)],
    }


@pytest.fixture(params=["0.0.10", "0.2.0"])
def datasworn(request, shelved):
    """Roll one row of a small package's main table."""
    old = request.param == "0.0.10"
    beast = "pack/oracles/beast" if old else "oracle_rollable:pack/beast"
    link = f"[Beast]({'id' if old else 'datasworn'}:{beast})"
    template = {"text": f"The {{{{text{':' if old else '>'}{beast}}}}}"}
    roll = {"oracle": beast, "auto": True, "number_of_rolls": 1}
    main = [
        {"text": f"__Big__ {link}", "oracle_rolls": [roll]},
        {"text": f"The {link}", "template": template, "oracle_rolls": [roll]},
        {"text": link, "oracle_rolls": [roll | {"auto": False}]},
        {"text": "Lair", "oracle_rolls": [roll]},
    ]
    twice = {
        "text": "Roll twice",
        "oracle_rolls": [{"oracle": None, "auto": True, "number_of_rolls": 2}],
    }
    tables = {
        "main": main,
        "beast": [{"text": "Owl"}],
        "pair": [{"text": "A"}, {"text": "B"}, twice],
        "wide": [{"text": "Low", "text2": "Far down"}],
    }
    contents = {name: oracle_table(name, rows, old=old) for name, rows in tables.items()}
    package = {"_id": "pack", "authors": [{"name": "Ana"}], "license": "MIT", "oracles": contents}
    roller = shelved({"any name.json": json.dumps(package)})
    return lambda name, total: roller.roll(search(roller.library, f"pack {name}"), total).text


def test_datasworn_makes_each_automatic_roll_once(datasworn):
    rolled = [datasworn("main", total) for total in (1, 2, 3, 4)]
    assert rolled == ["Big Owl", "The Owl", "Beast", "Lair (Owl)"]


def test_datasworn_rolls_twice_without_duplicates(datasworn):
    assert datasworn("pair", 3) in ("A; B", "B; A")


def test_datasworn_keeps_the_second_column(datasworn):
    assert datasworn("wide", 1) == "Low | Far down"


def test_a_template_finds_a_table_that_lies_deeper_than_it_says(shelved):
    row = {"text": "A name", "template": {"text": "{{text:pack/oracles/first}}"}}
    tables = [
        oracle_table("full", [row], old=True),
        oracle_table("name/first", [{"text": "Ana"}], old=True),
    ]
    assert shelved({"pack.json": json.dumps(tables)}).text("pack/oracles/full") == "Ana"


def test_datasworn_keeps_credits_and_rows_that_are_never_rolled(read):
    table = oracle_table("x", [{"text": "A"}], old=False)
    table["rows"].append({"roll": None, "text": "Aside"})
    package = {"_id": "pack", "authors": [{"name": "Ana"}], "license": "MIT", "moves": [table]}
    (found,) = read(json.dumps(package), "t.json").tables
    assert (found.source, found.licence, found.rows[1].low) == ("Ana", "MIT", None)


FOUNDRY = {
    "name": "Road",
    "formula": "d6",
    "results": [
        {"range": [4, 6], "weight": 9, "name": "Inn", "description": "<p>Warm &amp; dry</p>"},
        {"range": [1, 3], "weight": 1, "text": "@UUID[Actor.x1]{Wolves} in\tthe [[Old Wood]]"},
    ],
}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (json.dumps(FOUNDRY), "t.json"),
        (json.dumps([FOUNDRY], indent=2), "t.txt"),
        (json.dumps(FOUNDRY).replace("\\t", "\t").replace("}]", "},] // mine\n"), "t.json"),
        (yaml.safe_dump(FOUNDRY), "t.yml"),
    ],
)
def test_foundry_rolls_on_ranges_however_it_was_saved(shown, text, name):
    assert shown(text, name) == "d6: 1-3 Wolves in the Old Wood; 4-6 Inn: Warm & dry"


def test_foundry_applies_every_row_that_overlaps_and_rolls_what_they_ask(shelved):
    results = [
        {"range": [1, 2], "text": "[[1d1 + 6]] rats, [[/r 2d1 # why]] bats"},
        {"range": [2, 2], "text": "Loot Box", "documentCollection": "RollTable"},
    ]
    roller = shelved(
        {
            "t.json": json.dumps({"name": "T", "formula": "1d2", "results": results}),
            "fvtt-x1.json": json.dumps({"name": "Loot Box", "results": ["a key"]}),
        }
    )
    assert roller.roll(roller.library.get("t"), 2).text == "7 rats, 2 bats; a key"


def test_a_die_one_too_large_is_a_gap(read):
    (problem,) = read(json.dumps(FOUNDRY | {"formula": "1d7"}), "t.json").problems
    assert "no row for 7" in problem.message


def test_foundry_goes_by_weights_when_it_has_no_formula(shown):
    text = json.dumps(FOUNDRY | {"formula": ""})
    assert shown(text, "t.json") == "d10: 1-9 Inn: Warm & dry; 10 Wolves in the Old Wood"


@pytest.mark.parametrize(
    ("link", "is_rolled"),
    [
        ({"documentCollection": "world.stable-animals"}, False),
        ({"documentCollection": "world.vegetables"}, False),
        ({"documentUuid": "Compendium.world.tables.Item.x1"}, False),
        ({"documentUuid": "Compendium.world.loot.RollTable.x1"}, True),
        ({"collection": "world.loot-tables"}, True),
    ],
)
def test_foundry_rolls_only_a_link_to_a_table(read, link, is_rolled):
    text = json.dumps({"name": "T", "results": [{"range": [1, 1], "text": "Mule", **link}]})
    assert read(text, "t.json").tables[0].rows[0].text.startswith("<") == is_rolled


@pytest.mark.parametrize("minus", "-−–")
def test_an_inline_roll_takes_any_minus(shelved, minus):
    results = [{"range": [1, 1], "text": f"[[6d1 {minus} 1]] eggs"}]
    assert shelved({"t.json": json.dumps({"name": "T", "results": results})}).text("t") == "5 eggs"


def test_datasworn_keeps_duplicates_that_make_it_worse(shelved):
    roll = {"auto": True, "number_of_rolls": 2, "duplicates": "make_it_worse"}
    rows = [
        {"text": "[[Fall]](datasworn:move:p/fall)"},
        {"text": "Roll twice", "oracle_rolls": [roll]},
    ]
    table = oracle_table("price", [rows[0], {"text": "Burn"}, rows[1]], old=False)
    roller = shelved({"pack.json": json.dumps(table)})
    seen = {roller.roll(roller.library.get("pack/price"), 3).text for _ in range(80)}
    assert {"Fall; Fall", "Fall; Burn"} <= seen


def test_a_named_object_gives_its_lists_and_the_first_takes_the_files_id(read):
    lists = {"name": "Trees", "sort": 2, "entries": ["Ash", "Elm"], "entries2": ["Oak", "Yew"]}
    tables = read(json.dumps(lists), "t.json").tables
    assert [(t.id, t.rows[1].text) for t in tables] == [("t", "Elm"), ("t/trees-2", "Yew")]


def test_named_objects_may_hold_weighted_rows(shown):
    items = [{"text": "Ash", "weight": 3}, {"text": "Elm", "weight": 1}]
    tables = [{"title": "A", "description": "Trees", "items": items}, {"id": "b", "rows": ["Owl"]}]
    assert shown(json.dumps(tables), "t.json") == "d4: 1-3 Ash; 4 Elm\nd1: 1 Owl"


def test_a_json_list_of_objects_is_read_like_a_sheet(shown):
    rows = [{"roll": "1-3", "result": "Ash"}, {"roll": 4, "result": "Elm"}]
    assert shown(json.dumps(rows), "t.json") == "d4: 1-3 Ash; 4 Elm"


def test_json_of_another_kind_has_no_table(read):
    assert not read('{"name": "app", "version": "1", "files": ["a", "b"]}', "t.json").tables
    assert not read('[{"user": "ana"}, {"user": "bo"}]', "t.json").tables


def test_broken_json_names_its_line(read):
    assert read('{"name": "T",\n"results": [\n{"range" [1]}]}', "t.json").errors[0].line == 3
