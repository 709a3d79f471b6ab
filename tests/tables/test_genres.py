"""A folder is a genre, and may build on another."""

import pytest

from oracle.problems import Refusal

FILES = {
    "x.yaml": "a: [common]\nb: [common]\nc: [common]\nmore: [common]",
    "old/genre.toml": "",
    "old/x.yaml": "a: [old]\nb: [old <a>]\nmore: {include: [x/more], rows: [old]}",
    "young/genre.toml": 'builds-on = "Old"',
    "young/x.yaml": "a: [young]\nmore: {include: [x/more], rows: [young]}",
    "plain/x.yaml": "a: [plain]",
}


def test_a_genre_has_its_own_tables_then_its_parents_then_the_common_ones(shelved):
    roller = shelved(FILES, "young")
    assert [roller.text(f"x/{key}") for key in "abc"] == ["young", "old young", "common"]
    assert {roller.text("x/more") for _ in range(3)} == {"young", "old", "common"}
    listed = [label.id for label in roller.library.labels_in_genre() if "x/" in label.id]
    assert listed == ["old/x/b", "plain/x/a", "x/c", "young/x/a", "young/x/more"]


def test_any_folder_can_be_played_but_only_a_declared_one_is_offered(shelved):
    roller = shelved(FILES, "Plain")
    assert (roller.text("x/a"), roller.text("x/b")) == ("plain", "common")
    assert {"young", "plain", "noir"} & {*roller.library.genres.names()} == {"young", "noir"}


def test_an_unknown_genre_is_refused_with_the_nearest(shelved):
    with pytest.raises(Refusal, match="Did you mean young"):
        shelved(FILES, "yong")


@pytest.mark.parametrize(
    ("stated", "genre"),
    [
        ("Science Fiction", "scifi"),
        ("gritty sci-fi", "scifi"),
        ("post-apocalyptic", "wasteland"),
        ("Post apocalyptic road trip", "wasteland"),
        ("Lovecraftian horror", "cosmic"),
        ("gothic fantasy", "fantasy"),
        ("D&D", "dungeon"),
        ("literary fiction", ""),
    ],
)
def test_a_genre_answers_to_its_other_names(shelved, stated, genre):
    assert shelved(FILES).library.genres.meant(stated) == genre


def test_a_players_genre_can_have_other_names(shelved):
    files = FILES | {"old/genre.toml": 'also-called = ["Days of Yore"]'}
    assert shelved(files, "days of yore").text("x/a") == "old"


@pytest.mark.parametrize(
    "text",
    ["builds-on: old", "builds-on = 3", 'builds-on = "none"', "a = 1", 'also-called = "new"'],
)
def test_a_flawed_genre_file_is_reported_and_the_genre_still_plays(shelved, text):
    roller = shelved(FILES | {"young/genre.toml": text}, "young")
    assert roller.text("x/b") == "common"
    assert ["genre.toml" in problem.path for problem in roller.library.new_problems()] == [True]


def test_genres_that_build_on_each_other_do_not_loop(shelved):
    roller = shelved(FILES | {"old/genre.toml": 'builds-on = "young"'}, "old")
    assert roller.library.genres.lineage("old") == ("old", "young")
