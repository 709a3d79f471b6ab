"""What was undone can be redone, whatever happened to the file meanwhile."""

import pytest

from oracle.game import Game
from tests.reliability.support import in_place, read


@pytest.mark.parametrize(
    "edit", [("Tow.", "Two."), ("One.", "One.\n\nAnd a half."), ("Tow.", "Tow.\n\nSo.")]
)
def test_redo_works_after_a_hand_edit(play, edit):
    play("One.", "Tow.")
    edited = read(play).replace(*edit)
    play("Three.", "Four.", "/undo", "/undo")
    in_place(play.path, edited)
    game = Game(play.path)
    assert game.play("/redo").ok and game.play("/redo").ok
    assert read(play).endswith("\nThree.\n\nFour.\n")


def test_redo_does_not_double_what_an_old_buffer_brought_back(play):
    play("One.", "Two.")
    stale = read(play)
    play("/undo")
    in_place(play.path, stale)
    assert "nothing to redo" in play.refused("/redo")


def test_what_the_first_release_undid_can_be_redone(play):
    play("One.", "Two.", "/undo")
    side = play.path.with_name(".game.md.undone")
    side.write_bytes(side.read_bytes().replace(b'"did": "undo", ', b""))
    play("/redo")
    assert read(play).endswith("\nOne.\n\nTwo.\n") and play.refused("/redo")
