"""The copy of a journal from which losses are worked out."""

import os

import pytest

from oracle import folders
from oracle.game import Game
from oracle.journal import last_known, recovery
from tests.reliability.support import in_place, posix_only, read


def test_the_earlier_wording_of_an_edit_is_kept_too(play):
    play("The shutters rattle in the wind.")
    in_place(play.path, read(play).replace("shutters", "blinds"))
    play("/status")
    (copy,) = last_known.folder().iterdir()
    assert "The shutters rattle" in copy.read_text(encoding="utf-8")


@pytest.mark.parametrize("damage", [b"", b"{", b"[]\n", b'{"journal": 1}\n[Clock:Rot 1/4]'])
def test_a_damaged_copy_changes_nothing_and_is_made_again(play, damage):
    play("One.")
    stale, before = read(play), play.status
    (copy,) = last_known.folder().iterdir()
    copy.write_bytes(damage)
    assert play.status == before and not Game(play.path).play("Two.").warnings
    in_place(play.path, stale)
    assert "lost 1 entry" in Game(play.path).warnings()[0]


def test_memory_serves_where_no_copy_can_be_kept(play):
    folders.home().mkdir(exist_ok=True)
    last_known.folder().touch()
    play("One.")
    stale = read(play)
    play("Two.")
    in_place(play.path, stale)
    assert "only until you leave" in play("/redo").warnings[0]
    assert read(play) == f"{stale}\nTwo.\n"


@posix_only
def test_the_copy_is_private_and_an_entry_is_only_added_to_it(play):
    play("One.")
    (copy,) = last_known.folder().iterdir()
    with copy.open("rb") as held:  # which would go stale if the copy were replaced
        Game(play.path).play("Two.")
        assert held.read().endswith(play.path.read_bytes())
    assert copy.stat().st_mode & 0o077 == copy.parent.stat().st_mode & 0o077 == 0


def test_only_looking_makes_no_copy(play):
    in_place(play.path, "# By hand\n\nRain.\n")
    Game(play.path).play("/status")
    assert not last_known.folder().exists()


def test_the_copies_played_least_lately_make_room(new_game, monkeypatch):
    monkeypatch.setattr(last_known, "LARGEST_FOLDER", 25_000)
    for age, name in enumerate(("old", "middle", "new")):
        new_game(name)("word " * 2000)
        os.utime(next(last_known.folder().glob(f"{name}-*")), (age, age))
    assert sorted(p.name.split("-")[0] for p in last_known.folder().iterdir()) == ["middle", "new"]


def test_the_oldest_losses_make_room(play, monkeypatch):
    monkeypatch.setattr(recovery, "MOST_LOST", 15)
    play("Dawn.")
    stale = read(play)
    for line in ("One.", "Two.", "Six."):
        play(line)
        in_place(play.path, stale)
    play("/redo", "/redo")
    assert read(play) == f"{stale}\nTwo.\n\nSix.\n" and play.refused("/redo")
