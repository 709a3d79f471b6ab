"""Other programs on the same journal: a second oracle, an editor, a sync tool and git."""

import io
import json
import signal
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from oracle.campaign.events import Prose
from oracle.game import Game
from oracle.journal import locking, store
from oracle.terminal.repl import Repl
from tests.reliability.support import assert_in_step, start


def read(play):
    return play.path.read_text(encoding="utf-8")


def in_place(path, text):
    path.write_bytes(text.encode())


def by_rename(path, text):
    (draft := path.with_suffix(".tmp")).write_bytes(text.encode())
    draft.replace(path)


def together(path, *scripts):
    children = [start("play", path, "--json") for _ in scripts]
    for child in children:  # both are up before either begins
        child.stdin.write(b"/help\n")
        child.stdin.flush()
    for child in children:
        child.stdout.readline()
    with ThreadPoolExecutor() as pool:
        done = pool.map(lambda c, lines: c.communicate(lines.encode())[0], children, scripts)
        return [json.loads(reply) for replies in done for reply in replies.splitlines()]


def test_a_hundred_ticks_from_each_of_two_programs_make_two_hundred(play):
    play("/clock Thaw 999")
    replies = together(play.path, *["/tick thaw\n" * 100] * 2)
    assert all(reply["ok"] and "warnings" not in reply for reply in replies)
    assert play.clocks == {"Thaw": (200, 999)}


def test_two_programs_that_begin_one_journal_make_one_opening(tmp_path):
    path = tmp_path / "new" / "game.md"
    assert all(reply["ok"] for reply in together(path, *["/scene Thaw\n" * 5] * 2))
    campaign = Game(path).campaign
    assert (campaign.sessions, campaign.scenes, campaign.scene.label) == (1, 10, "10")


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_a_program_that_never_lets_go_is_reported(play, monkeypatch, platform):
    play("One.")
    import filelock  # noqa: F401 (before the platform is disguised)

    monkeypatch.setattr(locking, "PATIENCE", 0.02)
    monkeypatch.setattr(locking, "sys", type("sys", (), {"platform": platform}))
    with Game(play.path).journal.file.locked():
        assert "Another program" in play.refused("Two.")
    play("Two.")


def test_another_programs_entries_are_read_without_starting_again(play, monkeypatch):
    play("/clock Thaw 9")
    in_place(play.path, read(play) + "\nRain.\n" * 600)
    play("One.")
    other = Game(play.path)
    with monkeypatch.context() as patched:
        patched.setattr(store, "Replay", None)
        assert other.play("/tick thaw").ok
        assert "2/9" in play("/tick thaw").text
        play("/undo", "/undo")
    assert_in_step(play.game)


@pytest.mark.parametrize("save", [in_place, by_rename])
def test_an_edit_in_the_middle_of_play_counts(play, save):
    play("/clock Thaw 9")
    save(play.path, read(play).replace("0/9", "5/9"))
    reply = play("/tick thaw")
    assert "6/9" in reply.text and not reply.warnings
    assert play.clocks == {"Thaw": (6, 9)}


def test_a_save_while_a_line_is_being_played_is_not_overlooked(play):
    play("/clock Thaw 9")
    saves = [read(play).replace("0/9", "5/9").rstrip()]

    def handler(now):
        if saves:
            by_rename(play.path, saves.pop())
        yield Prose(f"It stands at {now.campaign.clock_named('Thaw').filled}.")

    assert play.game.run(handler).ok
    assert read(play).endswith("```\n\nIt stands at 5.\n")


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
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    Repl(play.game, plain=True).run()
    assert "lost 1 entry" in capsys.readouterr().err
    assert Game(play.path).play("/redo").ok


def test_lost_entries_wait_while_play_goes_on(play):
    play("One.")
    stale = read(play)
    play("Two.")
    in_place(play.path, stale)
    play("Three.", "Four.", "/undo", "/redo", "/redo")
    assert read(play) == f"{stale}\nThree.\n\nFour.\n\nTwo.\n"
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
        lambda text: text.replace("\nAn early thought.\n", ""),
    ],
    ids=["line ends", "accents", "tabs", "a word changed", "an old entry deleted"],
)
def test_a_harmless_save_raises_no_alarm(play, change):
    play("An early thought.", "Rain.", "\\The café is shut.\n\nIts shutters rattle in the wind.")
    by_rename(play.path, change(read(play)))
    assert not play("/status").warnings


def test_another_programs_undo_raises_no_alarm(play):
    play("One.", "Two.", "Three.")
    other = Game(play.path)
    assert all(other.play(line).ok for line in ("/undo", "/undo", "Instead."))
    assert not play("Four.").warnings
    assert read(play).endswith("One.\n\nInstead.\n\nFour.\n")


@pytest.mark.parametrize(
    "copy",
    ["game.sync-conflict-20300102-101112-ABCDEFG.md", "game (Ann's conflicted copy 2030-01-02).md"],
)
def test_a_sync_tools_conflict_copy_is_pointed_out(play, copy):
    play("One.")
    play.path.with_name("game of conflict.md").touch()
    assert Game(play.path).warnings() == []
    play.path.with_name(copy).touch()
    (warning,) = Game(play.path).warnings()
    assert copy in warning


@pytest.mark.parametrize("frame", ["{}", "```lonelog\n{}\n```", "<!-- hidden\n{}\n-->"])
def test_git_conflict_markers_are_pointed_out_and_both_sides_are_read(play, frame):
    play("One.")
    merge = "<<<<<<< HEAD\n[N:Ann]\n=======\n[N:Bram]\n>>>>>>> theirs"
    in_place(play.path, f"{read(play)}\n{frame.format(merge)}\n")
    assert "conflict marker" in play("Two.").warnings[0]
    assert [member["name"] for member in play.status["cast"]] == ["Ann", "Bram"]
    assert not play("Three.").warnings
