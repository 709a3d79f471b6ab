"""Whatever oracle wrote can be got back, whoever overwrote it and whenever."""

import os
import signal
import sys
import unicodedata
from pathlib import Path

import pytest

from oracle.game import Game
from oracle.terminal.repl import Repl
from tests.reliability.support import assert_in_step, by_rename, in_place, read


@pytest.mark.parametrize("save", [in_place, by_rename])
@pytest.mark.parametrize("restart", [False, True])
def test_entries_lost_to_a_stale_buffer_are_offered_back(play, save, restart):
    play("/clock Thaw 9", "Rain.")
    stale = read(play)
    play("Rain.", "/tick thaw", "Rain.")
    lost = read(play).removeprefix(stale)
    save(play.path, edited := f"{stale}\nWritten in the editor.\n")
    assert "lost 3 entries" in play("/status").warnings[0]
    assert (Game(play.path) if restart else play.game).play("/redo").ok
    assert read(play) == edited + lost


def test_a_loss_is_noticed_on_leaving_the_repl(play, monkeypatch, capsys):
    play("One.")
    stale = read(play)
    play("Two.")
    in_place(play.path, stale)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with Path(os.devnull).open(encoding="utf-8") as nothing:
        monkeypatch.setattr(sys, "stdin", nothing)
        Repl(play.game, plain=True).run()
    assert "lost 1 entry" in capsys.readouterr().err
    assert Game(play.path).play("/redo").ok


def test_lost_entries_wait_while_play_goes_on(play):
    play("One.")
    stale = read(play)
    play("Two.")
    in_place(play.path, stale)
    play("Three.", "Four.", "/undo", "/redo", "/redo")
    assert read(play) == f"{stale}\nTwo.\n\nThree.\n\nFour.\n"
    assert "nothing to redo" in play.refused("/redo")


def test_a_loss_is_noticed_at_a_place_where_something_was_once_undone(play):
    play("One.", "Two.", "/undo")
    stale = read(play)
    play("Three.")
    in_place(play.path, stale)
    assert "lost 1 entry" in play("/redo").warnings[0]
    assert read(play) == f"{stale}\nThree.\n"


def test_what_the_editor_puts_back_is_not_offered_twice(play):
    play("One.")
    stale = read(play)
    play("Two.")
    whole = read(play)
    in_place(play.path, stale)
    play("/status")
    in_place(play.path, whole)
    assert "nothing to redo" in play.refused("/redo")


def test_a_journal_that_is_emptied_can_be_put_back_whole(play):
    play("/clock Thaw 9", "One.")
    whole, game = read(play), Game(play.path)
    in_place(play.path, "")
    assert "all of its text" in game.play("/redo").warnings[0]
    assert read(play) == whole
    assert_in_step(game)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "  \r\n").rstrip(),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("\t", ""),
        lambda text: text.replace("shutters", "blinds"),
        lambda text: text.replace("\nAn early thought.\n", "") + "\nAn early thought.\n",
        lambda text: text.replace(
            "Rain.", "Rain. It drums on the roof all night, and will not stop."
        ),
        lambda text: text.replace("early thought", "early\n\nthought"),
        lambda text: text.replace("thought.\n\nRain", "thought. Rain"),
        lambda text: text.replace("Dusk", "A long evening"),
        lambda text: text.replace("lonelog: true", "tags: [solo]\n\naliases: [café]"),
    ],
    ids=[
        "line ends",
        "accents",
        "tabs",
        "a word changed",
        "moved",
        "added to",
        "split",
        "joined",
        "retitled",
        "properties",
    ],
)
def test_a_harmless_save_raises_no_alarm(play, change):
    play("/scene Dusk")
    play("An early thought.", "Rain.", "\\The café is shut.\n\nIts shutters rattle in the wind.")
    by_rename(play.path, change(read(play)))
    assert not play("/status").warnings


def test_another_programs_undo_raises_no_alarm(play):
    play("One.", "Two.", "Three.")
    other = Game(play.path)
    assert all(other.play(line).ok for line in ("/undo", "/undo", "Instead."))
    assert not play("Four.").warnings
    assert read(play).endswith("One.\n\nInstead.\n\nFour.\n")


def test_a_stale_save_with_edits_of_its_own_is_merged_with_nothing_doubled(play):
    play("/clock Thaw 6", "/tick thaw")
    stale = read(play)
    play("The ice groans.", "/tick thaw 3")
    lost = read(play).removeprefix(stale)
    in_place(play.path, edited := stale.replace("1/6", "2/6") + "\nA heron.\n\nThen two.\n")
    assert "lost 2 entries" in play("/status").warnings[0]
    play("/redo")
    assert read(play) == edited + lost and play.clocks == {"Thaw": (4, 6)}
    play("/undo")
    assert read(play) == edited


def test_entries_of_earlier_sittings_come_back_too(play):
    play("One.")
    stale = read(play)
    play(*(f"Mile {number}." for number in range(50)))
    game = Game(play.path)
    game.play("The sea.")
    whole = read(play)
    in_place(play.path, stale)
    assert "lost 51 entries" in game.play("/redo").warnings[0]
    assert read(play) == whole


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_losses_far_apart_in_a_long_journal_each_return_to_their_place(play, newline):
    def save(text):
        in_place(play.path, text.replace("\n", newline))

    play("One.")
    save(read(play) + "".join(f"\nMile {n} of the long road to the café.\n" for n in range(9000)))
    play("Two.", "Three.")
    whole = read(play)
    for gone in ("\nMile 7000 of the long road to the café.\n", "\nThree.\n", "\nOne.\n"):
        save(read(play).replace(gone, ""))
        assert "lost 1 entry" in play("/status").warnings[0]
    play("/redo", "/redo", "/redo")
    assert read(play) == whole


def test_a_save_after_leaving_is_noticed_once_by_the_next_run(play, shell):
    play("One.")
    stale = read(play)
    shell("do", play.path, "Two.")
    in_place(play.path, stale)
    assert "lost 1 entry" in shell("do", play.path, "Three.").stderr
    assert shell("do", play.path, "/redo").stderr == ""
    assert read(play) == f"{stale}\nTwo.\n\nThree.\n"


def test_a_program_that_is_running_says_so_even_if_another_noticed_first(play):
    play("One.")
    stale = read(play)
    play("Two.")
    in_place(play.path, stale)
    assert Game(play.path).warnings()
    assert "lost 1 entry" in play("Three.").warnings[0]


@pytest.mark.parametrize("restart", [False, True])
def test_an_emptied_journal_that_was_played_on_gets_back_its_own_opening(new_game, restart):
    play = new_game(rules="allocation", title="Low Water")
    play("/clock Thaw 9", "One.")
    whole = read(play)
    in_place(play.path, "")
    game = Game(play.path) if restart else play.game
    assert game.play("Two.").ok and game.play("/redo").ok
    assert read(play) == f"{whole}\nTwo.\n"
    assert_in_step(game)


def test_a_journal_deleted_between_sittings_can_be_put_back(play):
    play("One.")
    whole = read(play)
    play.path.unlink()
    assert "used to be a journal" in Game(play.path).warnings()[0]
    assert Game(play.path).play("/redo").ok
    assert read(play) == whole


def test_a_deliberate_deletion_costs_one_line_and_stays_out_of_a_later_recovery(play):
    play("One.", "A false start.", "Two.")
    in_place(play.path, stale := read(play).replace("\nA false start.\n", ""))
    (notice,) = play("Three.").warnings
    assert "\n" not in notice and not Game(play.path).warnings()
    in_place(play.path, stale)
    reply = play("/redo")
    assert "lost 1 entry" in reply.warnings[0] and "1 entry left earlier" in reply.text
    assert read(play) == f"{stale}\nThree.\n"


def test_a_deletion_made_in_the_stale_buffer_is_offered_apart(play):
    play("One.", "A false start.", "Two.")
    stale = read(play)
    play("Three.", "Four.")
    whole = read(play)
    in_place(play.path, stale.replace("\nA false start.\n", ""))
    (notice,) = play("/redo").warnings
    assert "lost 2 entries" in notice and "1 more" in notice
    assert read(play) == whole.replace("\nA false start.\n", "")
    play("/redo")
    assert read(play) == whole


def test_what_is_lost_keeps_its_place_through_later_edits(play):
    play("One.", "Two.", "Three.")
    whole = read(play)
    in_place(play.path, whole.replace("\nTwo.\n", ""))
    play("/status")
    in_place(play.path, read(play).replace("\nOne.", "\nBefore\nall this.\n\nOne."))
    assert not play("/redo").warnings
    assert read(play) == whole.replace("\nOne.", "\nBefore\nall this.\n\nOne.")


@pytest.mark.parametrize("ending", ["A heron.", "```\nA map"])
def test_a_merge_finishes_what_the_editor_left_open(play, ending):
    play("One.")
    stale = read(play)
    play("/clock Thaw 4")
    in_place(play.path, edited := f"{stale}\n{ending}")
    play("/redo")
    assert play.clocks == {"Thaw": (0, 4)} and not Game(play.path).warnings()
    play("/undo")
    assert read(play) == edited
