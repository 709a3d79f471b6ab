"""An upgrade does not change which table a word means."""

import pytest

from oracle.tables import cache
from oracle.tables.library import Library
from oracle.tables.precedence import has_precedence
from oracle.tables.searching import search
from oracle.text import words


def library_with(tmp_path, name):
    (tmp_path / f"{name}.txt").write_text("pike\neel\n", encoding="utf-8")
    return Library([tmp_path])


def later_words():
    labels = Library().labels_in_genre()
    first = {
        w for each in labels if has_precedence(each.id) for w in words(f"{each.id} {each.name}")
    }
    last_words = {words(label.id)[-1] for label in labels}
    return sorted(word for word in last_words if not any(w.startswith(word) for w in first))


def test_a_players_table_wins_over_any_that_was_built_in_later(tmp_path):
    assert later_words()
    for word in later_words()[::5]:
        (folder := tmp_path / word).mkdir()
        found = search(library_with(folder, f"{word}-of-the-river"), word)
        assert found.id.endswith(f"{word}-of-the-river")


@pytest.mark.parametrize(("word", "meant"), [("role", "npc/role"), ("weather", "world/weather")])
def test_a_table_of_the_first_release_keeps_its_word(tmp_path, word, meant):
    assert search(library_with(tmp_path, f"{word}-of-the-river"), word).id.endswith(meant)


def test_the_cache_notices_a_reader_in_any_folder(tmp_path):
    (deep := tmp_path / "readers" / "text").mkdir(parents=True)
    (deep / "rows.py").touch()
    assert [*cache._changed_at(str(tmp_path))] == [(deep / "rows.py").stat().st_mtime_ns]
