"""What was typed and not yet entered is offered back at the next launch."""

import os
import shlex
import signal
import subprocess
import sys

import pytest

from oracle import folders
from oracle.terminal.drafts import DraftFile
from tests.terminal.emulator import BOTH_MODES, CALL, UP, eventually

HALF = "The lamp went out, and Łucja"
PAGE = "First the rain.\r\rThen the riv"


def kept():
    return "".join(p.read_text(encoding="utf-8") for p in folders.home().glob("drafts/*"))


def type_in(screen, text):
    """The plain keyboard keeps a key a moment after it is shown, and the full one before."""
    last_line = text.split("\r")[-1]
    screen.press(text).sees(last_line)
    if "--plain" in screen.arguments:
        eventually(lambda: last_line in kept())
    return screen


def close_the_window(screen):
    """The terminal hangs up on the shell, and the shell on oracle."""
    screen.child.ptyproc.fileobj.close()
    eventually(lambda: not screen.child.isalive())


def kill(screen):
    os.killpg(os.tcgetpgrp(screen.child.child_fd), signal.SIGKILL)
    screen.at("$")


def interrupt_and_leave(screen):
    screen.press("\x03").until(lambda: screen.row == ">").press("\x04").at("$")


ENDINGS = pytest.mark.parametrize("end", [close_the_window, kill, interrupt_and_leave])


@pytest.fixture
def in_a_shell(terminal, play, mode):
    screen = terminal(*mode, program=["bash", "--norc", "-s", "--"], env={"PS1": "$ "}).at("$")
    command = shlex.join([sys.executable, "-m", "oracle", "play", str(play.path), *mode])
    return screen.press(f"{command}\r").sees("Every line is saved").at()


@BOTH_MODES
@ENDINGS
def test_a_half_typed_line_is_offered_back(in_a_shell, terminal, play, mode, end):
    end(type_in(in_a_shell, HALF))
    screen = terminal("play", play.path, *mode).sees(f"Unfinished: {HALF}").at()
    screen.press(UP).sees(f"> {HALF}").enter(" laughed.").leave()
    assert play.path.read_text(encoding="utf-8").count(HALF) == 1
    assert play.path.read_text(encoding="utf-8").endswith(f"\n{HALF} laughed.\n")
    assert not kept()


@BOTH_MODES
@ENDINGS
def test_write_goes_on_with_its_draft(in_a_shell, terminal, play, mode, end):
    in_a_shell.press("/write\r").sees("full stop" if mode else "Ctrl-D saves")
    end(type_in(in_a_shell, PAGE))
    screen = terminal("play", play.path, *mode).sees("/write goes on with this draft of 6 words")
    screen.at().press("/write\r").until(lambda: screen.text.count("Then the riv") == 2)
    screen.press("er.\r.\r" if mode else "er.\x04").sees("Created").at().leave()
    assert play.path.read_text().endswith("\nThen the river.\n")
    assert play.path.read_text().count("First the rain.") == 1
    assert not kept()


@BOTH_MODES
def test_a_question_that_was_never_called_is_offered_back(in_a_shell, terminal, play, mode):
    close_the_window(in_a_shell.enter("Is it dawn?", CALL))
    terminal("play", play.path, *mode).sees("Unfinished: Is it dawn?")
    assert not play.path.exists()


@BOTH_MODES
def test_a_page_that_is_opened_and_left_alone_goes_to_the_history(terminal, play, mode):
    leave_behind(play.path, page="Not worth finishing")
    screen = terminal("play", play.path, *mode).at().press("/write\r")
    screen.until(lambda: screen.text.count("Not worth finishing") == 2)
    screen.press("\x03").sees("Dropped").at().press(UP).sees("> \\Not worth finishing")


def leave_behind(journal, **parts):
    drafts = DraftFile(journal)
    drafts.update(**parts)
    drafts._file.close()


def recovered(journal):
    return DraftFile(journal).recover(keep=str)


def test_a_draft_is_offered_once_and_only_in_its_own_journal(play, tmp_path):
    play("Once.")
    leave_behind(play.path, unplayed="Is it?", typing="Or")
    assert recovered(tmp_path / "other.md") == []
    assert recovered(play.path) == ["Is it?", "Or"]
    assert recovered(play.path) == []


def test_the_draft_of_a_journal_that_has_moved_is_offered_in_any(tmp_path):
    leave_behind(tmp_path / "old-name.md", typing="Adrift")
    assert recovered(tmp_path / "new-name.md") == ["Adrift"]


def test_another_window_keeps_its_own_draft(play):
    other = DraftFile(play.path)
    other.update(typing="Still typing")
    assert recovered(play.path) == []
    assert "Still typing" in kept()


def test_pages_from_two_windows_are_both_kept(play):
    leave_behind(play.path, page="One.")
    leave_behind(play.path, page="Two.")
    drafts = DraftFile(play.path)
    drafts.recover(keep=str)
    assert drafts.draft.page == "One.\n\nTwo."


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"journal": ""}', b"\xff{"])
def test_a_damaged_draft_does_not_hide_the_others(play, damage):
    leave_behind(play.path, typing="Whole")
    (folders.home() / "drafts" / "0.json").write_bytes(damage)
    assert recovered(play.path) == ["Whole"]


def test_a_home_that_cannot_be_written_does_not_stop_play(play):
    folders.home().write_text("a file, where the folder should be")
    drafts = DraftFile(play.path)
    assert not drafts.update(typing="Nowhere to go")
    assert drafts.draft.typing == "Nowhere to go"


def test_saving_a_key_imports_nothing_that_could_swallow_a_ctrl_c():
    script = (
        "import sys; from oracle.terminal.drafts import DraftFile; drafts = DraftFile(None);"
        "before = set(sys.modules); drafts.update(typing='Half'); print(*set(sys.modules) - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == []
    assert "Half" in kept()
