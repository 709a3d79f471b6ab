"""Rolled cards hold together, and their names do not run out."""

import re

import pytest

from oracle import folders
from oracle.tables import needs
from oracle.tables.library import Library


@pytest.fixture
def beside(tmp_path):
    return lambda name, text: (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")


def test_a_player_character_never_has_a_drive_that_addresses_you(play, beside):
    beside("npc", "drive: [Wants your boat., Wants rest., Will use you.]")
    for _ in range(4):
        assert "Wants rest." in play("/pc").text
        assert "Wants rest." in play("/reroll drive").text


def test_a_beast_gets_a_beasts_card_and_a_named_person_never_does(play, beside):
    beside(
        "npc",
        "role: {rows: [clerk], when: {beast: [mule]}}\n"
        "look: {rows: [inky], when: {beast: [shaggy], he: [bearded]}}\n"
        "drive: {rows: [Wants a job at court.], when: {beast: [Wants oats.]}}",
    )
    cards = [play("/npc").text for _ in range(6)]
    assert {("mule" in card, "oats" in card, "shaggy" in card) for card in cards} == {
        (True, True, True),
        (False, False, False),
    }
    for name in ("Yeva", "Oda", "Sarn"):
        card = play(f"/npc {name}: ?").text
        assert "clerk" in card and "inky" in card


@pytest.mark.parametrize(("kind", "table"), [("place", "site"), ("faction", "group")])
def test_a_table_that_is_used_up_gives_namesakes_and_no_numbers(play, beside, kind, table):
    columns = f"[name, about, {'aspect' if kind == 'place' else 'drive'}]"
    beside(kind, f"{table}: {{columns: {columns}, rows: [Tamarind Gate | a gate | Shut]}}")
    play(*[f"/{kind}"] * 4)
    names = [member["name"] for member in play.status["cast"]]
    assert len(set(names)) == 4
    assert all(re.fullmatch(r"Tamarind Gate( (at|of) \D+)?", name) for name in names)


def test_a_rolled_clock_shows_its_threat_unless_it_is_hidden(play, beside):
    rows = "[Flood | 4 | The mill goes., Fever | 4 | The mill goes.]"
    beside("world", f"clock: {{columns: [name, size, fills], rows: {rows}}}")
    assert "The mill goes." in play("/clock ?").text
    assert "mill" not in play("/clock ? hidden").text


def test_a_nearer_table_that_also_fits_is_mentioned(play, beside):
    beside("fate-chart", "likely: [near]")
    folders.user_tables().mkdir(parents=True)
    (folders.user_tables() / "fate.yaml").write_text("likely: [far]")
    assert "/table fate-chart/likely" in play("/table fate likely").text
    assert "That was" not in play("/table fate-chart/likely").text


@pytest.mark.parametrize("genre", ["none", "noir", "dungeon"])
def test_a_mule_in_the_cast_is_given_only_rows_for_beasts(play, genre):
    library = Library(genre="" if genre == "none" else genre)
    tables = (library.get(f"creature/{name}") for name in ("nature", "appearance", "habit", "urge"))
    rows = (row for table in tables for _, row in library.deck(table))
    for_people = {row.text for row in rows if "beast" not in needs.stated(row.needs)}
    play(f"/genre {genre}", "/npc Biscuit: Old Mule", "/npc Biscuit: ?")
    play("/reroll Biscuit: drive", "/aspect Biscuit: ?")
    written = play.path.read_text("utf-8")
    assert len(play.member("Biscuit")["aspects"]) == 3
    assert "role:" not in written and not [text for text in for_people if text in written]


def test_a_role_settles_its_walk_of_life_and_its_scale_even_by_saying_nothing(play, beside):
    beside(
        "npc",
        "role: {rows: [baker], when: {'martial, grand': [general]}}\n"
        "drive: {when: {martial: [Wants a war.], grand: [Wants a crown.], humble: [Wants rest.]}}",
    )
    cards = [play("/npc").text for _ in range(8)]
    assert {("baker" in card, "Wants rest." in card) for card in cards} == {
        (True, True),
        (False, False),
    }


def test_a_role_of_no_tone_gets_no_cosy_or_epic_part_in_a_game_of_no_tone(play, beside):
    beside(
        "npc",
        "role: [baker]\nlook: {rows: [floury], when: {light: [twinkling], epic: [crowned]}}",
    )
    assert all("floury" in play("/npc").text for _ in range(4))


def test_a_deserted_place_has_no_regulars(play, beside):
    beside(
        "place",
        "site: {columns: [name, about, aspect], when: {deserted: ['Tor | a ruin | Windy']}}",
    )
    beside("aspect", "place: {rows: [Damp], when: {peopled: [Nosy Regulars]}}")
    assert all("Damp" in play("/place").text for _ in range(3))


@pytest.mark.parametrize("term", ["sea", "indoors", "outdoors"])
def test_a_place_has_no_land_or_roof_that_its_site_did_not_mention(play, beside, term):
    beside("place", "site: {columns: [name, about, aspect], rows: ['Tor | a town | Windy']}")
    beside("aspect", f"place: {{rows: [Damp], when: {{{term}: [Tidal]}}}}")
    assert all("Damp" in play("/place").text for _ in range(3))


def test_a_card_has_one_subplot_at_most(play, beside):
    beside(
        "aspect",
        "person: {when: {subplot: [Lost Heir]}}\n"
        "trouble: {rows: [Rash], when: {subplot: [Framed]}}",
    )
    assert all("Lost Heir; Rash" in play("/npc").text for _ in range(4))


@pytest.mark.parametrize(
    ("trouble", "kept"), [("Haunts Arcades", False), ("Never Asks Directions", True)]
)
def test_a_card_is_rolled_again_if_two_aspects_share_a_telling_word(play, beside, trouble, kept):
    troubles = f"<{trouble}|Rash|Vain>"  # not a deck, which would deal each in turn
    beside("aspect", f"person: [Never Loses at the Arcade]\ntrouble: ['{troubles}']")
    seen = sum(trouble in play("/npc").text for _ in range(36))
    assert (seen > 4) == kept  # left alone it comes up 12 times in 36, and rolled again hardly ever


def test_a_rolled_person_avoids_the_first_names_of_the_cast(play):
    play(*["/npc"] * 40)
    assert len({each["name"].split()[0] for each in play.status["cast"]}) == 40
