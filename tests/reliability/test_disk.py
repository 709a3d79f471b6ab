"""Getting an entry onto the disk: flushing, a disk that refuses, and awkward file names."""

import json
import os
import shutil
import sys
from pathlib import PureWindowsPath

import pytest

from oracle import folders
from oracle.campaign.events import Prose
from oracle.game import Game
from oracle.journal import finding
from tests.reliability.support import assert_in_step, limited, posix_only, start

LINE = "The ferry is late, and the lamp is out."


def on_full_disk(path, room, *lines):
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}  # or Python would cache half a module
    with start("play", path, "--json", env=env, preexec_fn=limited("RLIMIT_FSIZE", room)) as child:
        replies, errors = child.communicate("\n".join(lines).encode())
    assert b"Traceback" not in errors
    return [json.loads(reply) for reply in replies.splitlines()]


@posix_only
def test_a_full_disk_leaves_no_half_entry_and_keeps_the_line(play):
    play("/clock Thaw 4")
    before = play.path.read_bytes()
    prose, tick, status, short = on_full_disk(
        play.path, len(before) + 20, LINE, "/tick thaw", "/clock", "Dark."
    )
    assert not prose["ok"] and "unchanged" in prose["text"] and LINE in prose["text"]
    assert not tick["ok"] and "0/4" in status["text"]
    assert short["ok"]
    assert play.path.read_bytes() == before + b"\nDark.\n"


@posix_only
def test_a_full_disk_leaves_no_half_made_journal(tmp_path):
    (reply,) = on_full_disk(tmp_path / "game.md", 10, LINE)
    assert not reply["ok"]
    assert not (tmp_path / "game.md").exists()


@posix_only
def test_undo_is_refused_if_there_is_no_room_for_its_copy(play):
    play(LINE)
    before = play.path.read_bytes()
    (reply,) = on_full_disk(play.path, 10, "/undo")
    assert not reply["ok"] and "Could not keep a copy" in reply["text"]
    assert play.path.read_bytes() == before


def test_a_read_only_journal_can_be_read_but_not_changed(play):
    play("/clock Thaw 4")
    play.path.chmod(0o444)
    assert "read-only" in play.refused(LINE)
    assert "read-only" in play.refused("/undo")
    assert play.game.play(LINE).unsaved == LINE
    assert "Thaw" in play("/status").text
    assert [path.name for path in play.path.parent.glob("*game*")] == ["game.md"]
    play.path.chmod(0o644)
    play(LINE)


def test_a_folder_that_has_gone_is_reported_and_can_be_written_again(new_game):
    play = new_game("stick/game")
    play("/clock Thaw 4")
    before = play.path.read_bytes()
    shutil.rmtree(play.path.parent)
    reply = play.game.play(LINE)
    assert not reply.ok and "has gone" in reply.text and reply.unsaved == LINE
    assert not play.path.parent.exists()
    play("/redo")
    assert play.path.read_bytes() == before
    play(LINE)
    assert_in_step(play.game)


def test_a_journal_that_turns_into_a_folder_keeps_the_line(play):
    play("One.")
    play.path.unlink()
    play.path.mkdir()
    assert play.game.play(LINE).unsaved == LINE


@pytest.mark.parametrize("line", ["/status", "/tick nothing", "/undo", "/redo", "/help"])
def test_a_line_that_writes_nothing_leaves_nothing_behind(new_game, line):
    play = new_game("unmade/game")
    play.game.play(line)
    assert not play.path.parent.exists()


@posix_only
def test_play_leaves_no_lock_file(new_game):
    play = new_game("alone/game")
    play("One.", "/status")
    assert [*play.path.parent.iterdir()] == [play.path]


@posix_only
def test_what_is_undone_is_as_private_as_the_journal(play):
    play("One.")
    play.path.chmod(0o600)
    play("/undo")
    assert play.path.with_name(".game.md.undone").stat().st_mode & 0o077 == 0


@posix_only
def test_a_link_stays_a_link_and_shares_its_undo(play, tmp_path):
    play("One.")
    (link := tmp_path / "vault" / "link.md").parent.mkdir()
    link.symlink_to(play.path)
    linked = Game(link)
    assert all(linked.play(line).ok for line in ("Two.", "/undo"))
    play("/redo")
    assert link.is_symlink() and link.read_text(encoding="utf-8").endswith("One.\n\nTwo.\n")


def test_a_journal_from_a_newer_version_is_read_but_never_written(play):
    play("/clock Thaw 4")
    play.path.write_bytes(play.path.read_bytes().replace(b"format: 1", b"format: 2"))
    assert "Upgrade" in play.refused(LINE)
    assert "Upgrade" in play.refused("/undo")
    assert play.clocks == {"Thaw": (0, 4)}


@pytest.mark.parametrize(
    "name",
    ["Ebb/Flow", "Act 2: Thaw", '"Why?"', "CON", "nul.old", "a\\b", "End. ", "..", "灯" * 300,
     "a" * 300 + "/b", "\x1b[2J"],
    ids=lambda name: ascii(name[:12]),
)  # fmt: skip
def test_any_campaign_name_makes_a_file_name_that_is_safe_everywhere(name, tmp_path):
    path = finding.locate(name)
    assert path.parent == tmp_path / "journals"
    assert not set(path.name) & set('<>:"/\\|?*\x1b') and path.name[0] != "."
    assert not PureWindowsPath(path.name).is_reserved() and len(path.name.encode()) < 200
    game = Game(path)
    assert game.play("One.").ok and game.play("/undo").ok
    assert finding.existing(name) == path


def test_macos_is_asked_to_flush_the_drive_itself(play, monkeypatch):
    calls = []
    fcntl = type("fcntl", (), {"F_FULLFSYNC": 51, "fcntl": lambda _, how: calls.append(how)})
    play("One.")
    monkeypatch.setattr(folders, "sys", type("sys", (), {"platform": "darwin"}))
    with play.game.journal.file.locked(), monkeypatch.context() as patched:
        patched.setitem(sys.modules, "fcntl", fcntl)
        play.game.journal.add([Prose("Two.")])
    assert calls == [51]


def test_a_dot_and_the_systems_separator_mean_this_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert finding.locate(f".{os.sep}fresh").absolute() == tmp_path / "fresh.md"
