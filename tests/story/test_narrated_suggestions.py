"""How `--mechanics prose` tells a suggestion that was taken."""

import pytest

BUT = "? Does Brand believe me?\nd: High d6=4 -> Yes, but...\n(perhaps 1: {0})\n(taken: 1)\n=> {1}."


def taking(row):
    return BUT.format(row, row.capitalize())


def test_a_taken_suggestion_completes_the_answer(narrated):
    assert narrated(taking("he will check")) == "Brand believes me, but he will check."


def test_a_taken_suggestion_changes_person(narrated):
    assert narrated(taking("you owe him your boat")).endswith("but I owe him my boat.")


@pytest.mark.parametrize("row", ["one of you must stay", 'he knows of "Proud"'])
def test_a_suggestion_that_cannot_be_turned_is_left_out(narrated, row):
    assert narrated(taking(row)) == "Brand believes me."


def test_a_suggestion_that_the_player_retells_is_not_told_twice(narrated):
    story = narrated(taking("he will check") + "\n=> He sends a boy to ask.")
    assert story == "Does Brand believe me? He sends a boy to ask."


@pytest.mark.parametrize(
    ("answer", "row", "story"),
    [
        (
            "4 -> Yes, but",
            "you reach the top bleeding",
            "I climb the wall, and reach the top bleeding.",
        ),
        (
            "4 -> Yes, but",
            "you get up, but are seen",
            "I set out to climb the wall. I get up, but am seen.",
        ),
        ("3 -> No, but", "you spot a gate", "I try to climb the wall, to no avail. I spot a gate."),
        ("1 -> No, and", "a hold crumbles", "I try to climb the wall. A hold crumbles."),
        (
            "3 -> No, but",
            "the ivy holds, and then gives way",
            "I try to climb the wall. The ivy holds, and then gives way.",
        ),
        (
            "4 -> Yes, but",
            "the ivy holds, for a price",
            "I climb the wall. The ivy holds, for a price.",
        ),
        ("4 -> Yes, but", "you climb slowly", "I set out to climb the wall. I climb slowly."),
        ("1 -> No, and", "you fall badly", "I try to climb the wall. I fall badly."),
    ],
)
def test_a_suggestion_about_the_doing_is_not_set_against_it(narrated, answer, row, story):
    taken = f"(perhaps 1: {row})\n(taken: 1)\n=> {row.capitalize()}."
    assert narrated(f"@ Climb the wall\nd: High d6={answer}...\n{taken}") == story


def test_a_suggestion_that_gives_the_answer_again_is_left_out(narrated):
    story = narrated(taking("Brand will believe you in the end"))
    assert story == "Brand believes me."


def test_a_name_that_opens_a_suggestion_keeps_its_capital(narrated):
    assert narrated(taking("Ragna is listening")) == "Brand believes me, but Ragna is listening."


OFFERED = "@ Pick the lock\nd: High d6=4 -> Yes, but...\n(perhaps 1: the pick snaps)\n"
LATER_ROLL = "? Is Brand in?\nd: High d6=1 -> No, and...\n"


@pytest.mark.parametrize(
    "later",
    [
        f"{LATER_ROLL}(taken: 1)",
        f"{LATER_ROLL}(perhaps 1: he has left town)\n(taken: the pick snaps)",
    ],
)
def test_a_suggestion_taken_late_is_told_with_its_own_roll(narrated, later):
    story = narrated(f"{OFFERED}{later}\n=> The pick snaps.")
    assert story == "I pick the lock, but the pick snaps. Brand is not in."


def test_a_late_suggestion_does_not_come_between_a_pronoun_and_what_it_means(narrated):
    later = "? Is it stiff?\nd: High d6=5 -> Yes\n(taken: 1)"
    assert "snaps" not in narrated(f"{OFFERED}{later}\n=> The pick snaps.")


def test_a_late_suggestion_is_left_out_if_its_roll_is_written_up(narrated):
    story = narrated(f"{OFFERED}=> A click.\n{LATER_ROLL}(taken: 1)\n=> The pick snaps.")
    assert story == "I pick the lock. A click. Brand is not in."
