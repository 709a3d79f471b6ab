import re
import signal
import sys

import pytest

from oracle.game import Game
from tests.terminal.emulator import BOTH_MODES, CALL, DOWN, UP


@BOTH_MODES
def test_a_first_answer_takes_a_question_and_one_key_and_is_already_saved(terminal, tmp_path, mode):
    screen = terminal(*mode).at().enter("Is anyone home?", CALL).press("l").sees("Called low")
    screen.child.kill(signal.SIGKILL)
    assert "? Is anyone home?\nd: Low d6=" in (tmp_path / "journals" / "my-story.md").read_text()


def test_enter_repeats_the_last_call_and_a_whole_word_is_not_prose(terminal, play):
    screen = terminal("play", play.path).at().enter("One? =1", CALL).press("l").sees("[1 Yes, and]")
    screen.at().enter("ow").enter("Two? =2", CALL).press("\r").sees("Called low, rolled 2")
    assert "\now\n" not in play.path.read_text()


def test_the_toolbar_shows_the_scene_and_only_open_clocks(terminal, hero):
    hero("/scene The weir", "/clock Flood 2", "/clock Thaw 6", "/clock Plot hidden")
    screen = terminal("play", hero.path).sees(" S1 The weir │ Ines ◆ 2 │ Flood 0/2 │ Thaw 0/6")
    screen.enter("/tick flood 2").sees(" S1 The weir │ Ines ◆ 2 │ Thaw 0/6")
    assert "Plot" not in screen.text


def test_commands_complete_with_summaries_and_traits_with_tab(terminal, hero):
    screen = terminal("play", hero.path).at().press("/tic").sees("Fill or empty a clock")
    screen.press("\x03").at().press("Safe? +boa\t").sees('Safe? +"Tarred Boathook"')


@BOTH_MODES
def test_a_refused_line_is_in_the_history_after_a_restart(terminal, play, mode):
    assert terminal("play", play.path, *mode).at().enter("/scnee The quay").leave() == 0
    terminal("play", play.path, *mode).at().press(UP).sees("> /scnee The quay")


@BOTH_MODES
def test_ctrl_c_drops_the_line_or_the_call_and_ctrl_d_leaves(terminal, play, mode):
    screen = terminal("play", play.path, *mode).at().press("Half a").sees("Half a").press("\x03")
    screen.at().enter("Safe?", CALL).press("\x03").sees("Dropped").at().enter("Kept.")
    assert screen.leave() == 0
    assert re.findall("Half|Safe|Kept", play.path.read_text()) == ["Kept"]


def test_a_line_break_has_a_key_that_no_terminal_keeps_for_itself(terminal, play):
    terminal("play", play.path).at().press("Salt,\x0fand rope.\r").sees("Created")
    assert play.path.read_text().endswith("\nSalt,\nand rope.\n")


def test_a_half_typed_line_survives_the_window_closing(terminal, play):
    screen = terminal("play", play.path).at().press("Never finished").sees("Never finished")
    screen.child.kill(signal.SIGHUP)
    screen.child.wait()
    terminal("play", play.path).at().press(UP).sees("> Never finished")


@pytest.mark.parametrize("pasted", ["Who was he?\r/undo\rAnd why?", "He left. Who was he?"])
def test_a_pasted_paragraph_is_prose(terminal, play, pasted):
    terminal("play", play.path).at().enter(f"\x1b[200~{pasted}\x1b[201~")
    assert play.path.read_text().endswith("\n" + pasted.replace("\r", "\n") + "\n")


@BOTH_MODES
def test_write_saves_many_paragraphs_as_one_entry(terminal, play, mode):
    screen = terminal("play", play.path, *mode).at().press("/write\r").sees("Write freely")
    screen.sees("full stop" if mode else "Ctrl-D saves")
    screen.press("One?\r\rTwo.\r").sees("Two.").press(".\r" if mode else "\x04").sees("Created")
    assert "One?\n  Two." in play("/undo").text


def test_edit_opens_the_journal_and_the_change_counts(terminal, hero, tmp_path):
    script = tmp_path / "editor.py"
    script.write_text("import sys\nopen(sys.argv[1], 'a').write('\\n[Clock:Flood 3/6]\\n')")
    editor = {"VISUAL": f'"{sys.executable}" "{script}"'}
    terminal("play", hero.path, env=editor).at().enter("/edit").sees("│ Flood 3/6")


def test_own_dice_are_asked_for_until_they_make_sense(terminal, play):
    screen = (
        terminal("play", play.path, "--own-dice").at().enter("/high Safe? +", "Roll 2d6. Faces:")
    )
    screen.press("7 1\r").sees("from 1 to 6").at("Faces:").press("2 5\r").sees("rolled 2 5, kept 5")


def test_a_near_miss_of_a_name_is_confirmed(terminal, shell):
    shell("do", "night-ferry", "The rope holds.")
    terminal("play", "night-fery").sees("Did you mean night-ferry?").press("\r").sees("rope holds")


def test_plain_has_no_colour_symbols_or_redrawing(terminal, hero):
    screen = terminal("play", hero.path, "--plain").at().enter("/clock Flood").enter("/status Ines")
    screen.enter("/high =4").leave()
    assert re.sub(r"\x1b\[\?2004[hl]", "", screen.raw).isascii()
    assert not re.search(r"\x1b\[[\d;]*[mAJK]", screen.raw)


def test_no_color_is_honoured(terminal, hero):
    screen = terminal("play", hero.path, env={"NO_COLOR": "1"}).at().enter("/high =4")
    assert "[4 Yes, but]" in screen.text
    assert not re.search(r"\x1b\[[\d;]*\b(3[0-8]|9[0-7])\b[\d;]*m", screen.raw)


@pytest.mark.parametrize("rules", ["highlow", "allocation"])
def test_help_fits_one_screen(terminal, new_game, rules):
    play = new_game(rules=rules)
    screen = terminal("play", play("Once.") and play.path).at().enter("/help").sees("Tab completes")
    assert any(row.startswith("  Just write.") for row in screen.screen.display)


def test_the_ladder_fits_sixty_columns(terminal, play):
    screen = terminal("play", play.path, columns=60).at().enter("/high =4")
    assert re.search(r"1 No, and .* 6 Yes, and\n", screen.text)


def test_the_tutorial_can_be_played_to_its_end(terminal, tmp_path):
    screen = terminal("tutorial", env={"TMPDIR": str(tmp_path)})
    for step in range(1, 11):
        screen.sees(f"{step}/10").at().press("The door stays shut.\r" if step == 1 else "\r")
        if step in (2, 4):
            screen.at(CALL).press("h")
    screen.sees("That is the whole game").sees("oracle new")
    (page,) = tmp_path.glob("oracle-tutorial-*/story.html")
    assert "The door stays shut." in page.read_text()
    assert "The ransom note in my bag" in page.read_text()
    assert Game(page.with_name("the-shuttered-inn.md")).status()["threads"]
    assert not (tmp_path / "journals").exists()


def test_the_tutorial_goes_on_when_its_example_no_longer_works(terminal, tmp_path):
    screen = terminal("tutorial", env={"TMPDIR": str(tmp_path)})
    lines = ["Rain.", "/high Lit?", "/pc Ann", "/high Climb", "/scene The loft"]
    for step, line in enumerate(lines, 1):
        screen.sees(f"{step}/10").at().press(f"{line}\r")
    screen.sees("S2 The loft").at().press("\r").sees("6/10")  # with no roll left to try again


def test_the_guided_set_up_takes_words_suggestions_rerolls_and_skips(terminal, tmp_path):
    screen = terminal("new", "ferry").at("[Y/n]").press("\r").sees("Game (").press("\r")
    screen.sees("Genre (").press("hard-boiled\r")
    steps = {
        "world like": "A river port",
        "feel": "?\r",
        "wrong": "-",
        "Who are": "",
        "begin": "Dawn",
    }
    for question, typed in steps.items():
        screen.sees(question).at().press(f"{typed}\r")
    screen.sees(" S1 Dawn │")
    status = Game(tmp_path / "journals" / "ferry.md").status()
    assert (status["genre"], status["setting"], status["issues"]) == ("noir", "A river port", [])
    assert status["tone"]
    assert "\nmechanics: prose\n" in (tmp_path / "journals" / "ferry.md").read_text("utf-8")
    assert len(status["cast"][0]["aspects"]) == 4


def test_the_picker_shows_what_is_left_and_buys_what_is_chosen(terminal, fighter):
    fighter("@ Swing =14")
    screen = (
        terminal("play", fighter.path)
        .sees("Ines: Health 6/6 Armor 7/7 Shields 7/7")
        .press("/spend\r")
    )
    screen.sees("14 points left").press(" ").sees(" 4 points left │")
    screen.press(DOWN + " " * 9 + "-").sees("[3]  1 damage Bailiff")
    screen.press("\r").sees("Bought success and 3 damage to Bailiff")
    assert fighter.member("Bailiff")["pools"]["hp"]["left"] == 4


def test_a_fourth_mark_asks_for_the_new_style_and_skill(terminal, fighter):
    fighter(*["@ Scowl +surly"] * 3)
    screen = terminal("play", fighter.path).at().enter("@ Scowl +surly", "New positive Style:")
    screen.enter("Courteous", 'New Skill, from "Scowl":').press("\r").sees("+Courteous")
    assert len(fighter.member("Ines")["skills"]) == 2


def test_a_lethal_choice_is_confirmed(terminal, fighter):
    fighter("/strike Bailiff =20")
    screen = terminal("play", fighter.path).at().enter("/absorb shields", "y or n:").press("n")
    screen.sees("Nothing was changed").at().enter("/absorb shields", "y or n:").press("y")
    screen.sees("Ines is dead")


def test_a_line_of_play_typed_at_the_advancement_prompt_is_played(terminal, fighter):
    fighter(*["@ Scowl +surly"] * 3)
    screen = terminal("play", fighter.path).at().enter("@ Scowl +surly", "New positive Style:")
    screen.enter("=> He backs away.").sees("Put off")
    assert fighter.path.read_text().endswith("=> He backs away.\n```\n")


def test_a_long_scene_title_gives_way_to_the_clocks(terminal, hero):
    hero("/scene The engine house, on the evening of the flood", "/clock Sandbags", "/clock Flood")
    terminal("play", hero.path, columns=60).sees(
        " S1 The engine hou... │ Ines ◆ 2 │ Flood 0/4 │ Sandbags 0/4"
    )


def test_a_long_line_wraps_between_words_and_is_saved_as_typed(terminal, play):
    typed = " ".join(["The understanding of lighthouses"] * 6) + "."
    screen = terminal("play", play.path, columns=50).at().enter(typed)
    assert screen.text.count("understanding") == screen.text.count("lighthouses") == 6
    assert play.path.read_text().endswith(f"\n{typed}\n")


def test_plain_takes_a_long_order_at_the_price_list(terminal, fighter):
    fighter("@ Swing =14")
    screen = terminal("play", fighter.path, "--plain").at().enter("/spend", "nothing):")
    screen.press("success ; damage 3 Bailiff ;\r").sees("Bought success and 3 damage")


def test_an_editor_that_fails_is_reported_and_play_goes_on(terminal, hero):
    screen = terminal("play", hero.path, env={"VISUAL": "false"}).at().enter("/edit")
    assert "false ended with status 1" in screen.text
