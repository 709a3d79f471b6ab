"""In `--mechanics prose`, the narrator says only what the player has left to be said."""

import pytest

from tests.story.notation import LONG, then

CAST = "[PC:Ines|pronoun:she]\n[N:Brand|pronoun:he]\n[N:Mab|pronoun:she]\n"


@pytest.mark.parametrize(
    ("roll", "theirs", "ours"),
    [
        ("@ Bribe the tollman -> Yes", "I leave a coin under the stone.", ""),
        ("@ Bribe the tollman -> No", "He lets it lie.", "I try to bribe the tollman. "),
        ("? Is there a spare oar? -> Yes", "There is, under the nets.", "Is there a spare oar? "),
        ("? Has anyone called? -> No", "Nobody has.", "Has anyone called? "),
        (
            "@ Persuade the monks -> Yes",
            "They say no, at first.",
            "I set out to persuade the monks. ",
        ),
        ("? Has the fog lifted? -> Yes", "Both banks are clear.", ""),
        ("? Who rows? \ntbl: Lead -> a boy", "A boy has the oars.", ""),
    ],
)
def test_a_paragraph_has_a_lead_only_if_it_leans_on_one(narrated, roll, theirs, ours):
    assert narrated(roll + then(theirs + LONG)) == ours + theirs + LONG


def test_a_he_whom_the_player_has_just_named_needs_no_lead(narrated):
    story = narrated(
        CAST + then("Brand looks up.") + "@ Tease Brand -> Yes" + then(f"He grins.{LONG}")
    )
    assert story == f"Brand looks up.\n\nHe grins.{LONG}"


def test_a_question_is_not_left_open_before_what_may_answer_another(narrated):
    rolls = "? Does the pass still work? -> No\n? Is the lift running? -> Yes"
    theirs = "Revoked at noon. Somebody has talked."
    assert (
        narrated(rolls + then(theirs))
        == f"The pass no longer works. The lift is running.\n\n{theirs}"
    )


def test_a_verbless_line_may_be_about_the_deed_before_a_question(narrated):
    rolls = "@ Pick the lock -> Yes\n? Is the dog asleep? -> Yes"
    story = narrated(rolls + then("Ten seconds. Nothing stirs."))
    assert story == "I pick the lock. The dog is asleep.\n\nTen seconds. Nothing stirs."


@pytest.mark.parametrize(
    ("theirs", "asked"),
    [("It is not.", "Is the ferry in?"), ("It does.", "Does the bell ring?")],
)
def test_a_short_answer_finds_its_question_by_its_verb_and_its_die(narrated, theirs, asked):
    rolls = "? Is the ferry in? -> No\n? Does the bell ring? -> Yes"
    assert narrated(rolls + then(theirs + LONG)) == f"{asked} {theirs}{LONG}"


def test_a_name_late_in_a_sentence_does_not_make_it_an_answer(narrated):
    rolls = "@ Build a raft -> Yes\n? What does Mab see?\ntbl: Lead -> a light"
    theirs = f"It is a poor thing, tied with Mab's garters.{LONG}"
    assert "see?" not in narrated(CAST + rolls + then(theirs))


def test_a_wordy_scene_does_not_end_on_a_bare_roll(narrated):
    written_up = "@ Row -> Yes" + then(f"I pull hard.{LONG}")
    assert narrated(written_up * 2 + "@ Hail the quay -> No").endswith("like a jury.")
    assert "quay" in narrated("@ Row -> Yes" + then("I pull hard.") + "@ Hail the quay -> No")


def test_a_no_but_is_stated_if_the_players_words_could_pass_for_a_yes(narrated):
    story = narrated(
        "? Is the door locked?\nd: High d6=3 -> No, but..." + then("A note lies there.")
    )
    assert story == "The door is not locked. A note lies there."


def test_a_later_question_does_not_take_the_it_of_an_account(narrated):
    rolls = "@ Throw the line -> Yes\n? Is the tide out? -> No"
    assert (
        narrated(rolls + then("It catches. We cheer.")) == "I throw the line. It catches. We cheer."
    )


def test_a_failure_that_a_paragraph_only_answers_is_told(narrated):
    theirs = f"The third rung snaps.{LONG}"
    assert (
        narrated("@ Climb to the loft -> No" + then(theirs))
        == f"I try to climb to the loft. {theirs}"
    )


def test_it_was_is_no_answer_to_a_question_about_several(narrated):
    rolls = "? Are the dogs out? -> Yes\n@ Run for the gate -> Yes"
    assert "dogs" not in narrated(rolls + then(f"It is, I admit, a poor run.{LONG}"))


def test_a_miss_is_left_out_if_the_player_tells_the_rest_of_the_fight(narrated):
    blows = "".join(f"@(Ines) {move} Hask\nd: High d6=5 -> Yes\n" for move in ("Resist", "Attack"))
    assert narrated(f"{CAST}[F:Hask]\n{blows}" + then("I floor Hask.")) == "I floor Hask."


@pytest.mark.parametrize(
    "rolls",
    [
        "? What keeps him?\ntbl: Lead -> a visitor\n? Can Brand walk? -> No",
        "? Does Brand run? -> No\n@(Ines) Resist Hask\nd: High d6=5 -> Yes",
        "@ Wake the sexton -> Yes\n@ Wave to Brand -> Yes",
    ],
)
def test_nobody_is_named_before_a_he_who_may_be_another(narrated, rolls):
    assert "Brand" not in narrated(f"{CAST}[F:Hask]\n{rolls}" + then("He swears."))


def test_the_one_person_in_several_rolls_is_named_before_their_he(narrated):
    story = narrated(f"{CAST}? Is it dark? -> Yes\n@ Wake Brand -> Yes" + then("He swears."))
    assert story == "It is dark. I wake Brand. He swears."


def test_the_players_last_line_is_not_followed_by_an_epilogue(narrated):
    epilogue = '[Thread:The toll|Open]\n(epilogue: "The toll"; "The town forgets the matter.")'
    assert narrated(epilogue) == "The town forgets the matter."
    assert narrated(then("I row home.") + epilogue) == "I row home."


def test_marking_a_style_is_no_fight(played):
    lines = ("/style +Patient; -Rash", "@ Row out and cast the net -rash =20")
    story = played(*lines, "/spend success; mark Patient", "Gulls follow.", rules="allocation")
    assert story == "I row out and cast the net. Gulls follow."


@pytest.mark.parametrize("mechanics", ["none", "prose", "light", "full"])
@pytest.mark.parametrize("roll", ["d: High d6=5 -> Yes", "tbl: Lead -> a debt"])
@pytest.mark.parametrize("end", ["So why stop here?", "Was it for this that I came so far?"])
def test_a_paragraph_that_was_taken_for_a_question_is_kept(told, mechanics, roll, end):
    paragraph = f"{LONG.strip()} {end}"
    story = told(f"```lonelog\n? {paragraph}\n{roll}\n```", f"I go on.{LONG}", mechanics=mechanics)
    assert paragraph in story
