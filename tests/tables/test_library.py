"""Where tables are found, and that the cache never changes what is found."""

import subprocess
import sys

import pytest

from oracle import folders
from oracle.problems import Refusal
from oracle.tables import readers
from oracle.tables.library import Library
from oracle.tables.searching import search


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def first_row(library, table_id):
    return library.get(table_id).rows[0].text


def test_each_place_hides_those_after_it(tmp_path):
    places = [tmp_path / "given", tmp_path / "beside", folders.user_tables()]
    for place in places:
        put(place / "npc.yaml", f"role: [{place.name}]")
    for place in places:
        assert first_row(Library([places[0]], places[1]), "npc/role") == place.name
        (place / "npc.yaml").unlink()
    assert len(Library([places[0]], places[1]).get("npc/role").rows) > 1


def test_a_genre_falls_back_to_the_common_tables(shelved):
    library = shelved(
        {"x.yaml": "a: [common]\nb: [common]", "noir/x.yaml": "a: [noir]"}, "noir"
    ).library
    assert (first_row(library, "x/a"), first_row(library, "x/b")) == ("noir", "common")


def test_an_edit_shows_on_the_next_roll(shelved, tmp_path):
    library = shelved({"x.yaml": "[old]"}).library
    assert first_row(library, "x") == "old"
    put(tmp_path / "shelf/x.yaml", "[newer]")
    put(tmp_path / "shelf/zebra.csv", "1,a\n2,b")
    library.refresh()
    assert (first_row(library, "x"), search(library, "zeb").id) == ("newer", "zebra")


def test_one_bad_file_blocks_no_other_and_is_reported_in_every_run(shelved):
    for new_files in ({"bad.yaml": "- 'x", "ok.txt": "a\nb"}, {}):
        library = shelved(new_files).library
        assert "ok" in [label.id for label in library.labels()]
        assert ["bad.yaml" in problem.path for problem in library.new_problems()] == [True]


def test_journals_and_exports_beside_a_journal_are_not_tables(tmp_path):
    for name in ("game.md", "game.txt", "game.json", "old/x.yaml", ".game.yaml"):
        put(tmp_path / "beside" / name, "- 'broken\n- list")
    put(tmp_path / "beside/settings.yaml", "theme: dark")
    library = Library(beside=tmp_path / "beside")
    assert library.labels() == Library().labels()
    assert not library.new_problems()


def test_a_search_takes_any_words_and_lists_the_choices(shelved):
    library = shelved({"guild.yaml": "zinc-mine: [a]\nzinc-mill: [b]"}).library
    assert search(library, "mine ZINC").id == "guild/zinc-mine"
    with pytest.raises(Refusal, match=r"zinc-mill\s+guild/zinc-mine"):
        search(library, "guild zinc")


def test_unchanged_files_are_not_read_again(shelved, monkeypatch):
    first = shelved({"x.csv": "d2,A,B\n1,a,b\n2,c,d"}).library
    labels, table = first.labels(), first.get("x")
    monkeypatch.delattr(readers, "read_file")
    second = shelved({}).library
    assert (second.labels(), second.get("x")) == (labels, table)


def test_a_damaged_cache_is_ignored():
    table = Library().get("answer/cost")
    for file in (folders.home() / "cache").iterdir():
        file.write_bytes(file.read_bytes()[:-20])
    assert Library().get("answer/cost") == table


def test_a_home_that_cannot_be_written_still_works():
    folders.home().write_text("a file, so nothing can be made inside it")
    assert Library().get("answer/cost").rows


def test_a_roll_from_the_cache_imports_no_parser():
    Library().get("answer/cost")
    code = (
        "import sys, oracle.tables.rolling as r; r.Library().get('answer/cost');"
        "print(*{'yaml', 'markdown_it', 'csv', 'html'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(readers, "LARGEST_FILE", 5)
    assert "50 MB" in read("a\nb\nc\nd").errors[0].message
