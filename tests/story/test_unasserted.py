"""`--mechanics prose` asserts nothing that the player's own words could gainsay."""

import pytest

from tests.story.notation import then

NO, NO_BUT, YES_BUT, YES = "2 -> No", "3 -> No, but...", "4 -> Yes, but...", "5 -> Yes"


def rolled(line, answer, row=""):
    taken = f"\n(perhaps 1: {row})\n(taken: 1)\n=> {row.capitalize()}." if row else ""
    return f"{line}\nd: High d6={answer}{taken}"


@pytest.mark.parametrize(
    ("action", "answer", "ours"),
    [
        ("Wake the cook and ask for bread", NO, "I set out to wake the cook and ask for bread."),
        ("I sift through the ash", NO, "I decide to sift through the ash."),
        ("I take the ramp and try to lose the van", NO, "I take the ramp and try to lose the van."),
        ("I try to grab the rope and climb", NO, "I try to grab the rope and climb."),
        ("Ask the way and climb the bank", NO, "I decide to ask the way and climb the bank."),
        ("I set the trap", NO, "I decide to set the trap."),
        ("Climb the wall", NO, "I try to climb the wall."),
        ("Cut the rope and get away", YES, "I set out to cut the rope and get away."),
        ("Finish the wolf", YES, "I set out to finish the wolf."),
        ("Take the rope and the lamp", YES, "I take the rope and the lamp."),
    ],
)
def test_the_players_words_decide_how_far_an_action_went(narrated, action, answer, ours):
    assert narrated(rolled(f"@ {action}", answer) + "\n=> Dogs bark.") == f"{ours} Dogs bark."


def test_a_success_that_nobody_tells_is_told_whole(narrated):
    assert narrated(rolled("@ Cut the rope and get away", YES)) == "I cut the rope and get away."


def test_several_deeds_are_not_all_said_to_be_tried_in_vain(narrated):
    story = narrated(rolled("@ Wake the cook and ask for bread", NO_BUT, "you spot a gate"))
    assert story == "I set out to wake the cook and ask for bread, to no avail. I spot a gate."


def test_an_unknown_verb_is_not_left_in_the_wrong_tense(narrated):
    top = "---\ntense: past\nperson: third\n---\n# Eels\n"
    action = rolled("[PC:Ines]\n@ Ines kills the lights and vents steam", YES)
    assert "killed the lights and vents" not in narrated(action, top=top)


@pytest.mark.parametrize("answer", [YES_BUT, NO_BUT])
def test_a_question_whose_but_the_player_tells_stays_one(narrated, answer):
    story = narrated(rolled("? Is the water clean?", answer) + "\n=> Rust, at first.")
    assert story == "Is the water clean? Rust, at first."


def test_a_paragraph_that_ends_in_a_question_mark_gets_no_answer(narrated):
    text = "The phone wants his face. I put it back, but a message lights the screen: DONE YET?"
    assert narrated(rolled(f"? {text}", NO)) == text


def test_a_question_after_a_long_setting_keeps_its_answer(narrated):
    text = "The phone wants his face, and his face is at the far end of the room. Is he looking?"
    assert narrated(rolled(f"? {text}", NO)).endswith("? No.")


@pytest.mark.parametrize("question", ["Is there steam enough?", "Do I sleep at last?"])
def test_words_that_cannot_be_denied_keep_their_question(narrated, question):
    assert narrated(rolled(f"? {question}", NO)) == f"{question} No."


@pytest.mark.parametrize(
    ("question", "lead", "story"),
    [
        ("Where is it taking me?", "up a hill that even they fear", ""),
        (
            "Where are they taking me?",
            "up a hill that even they fear",
            "Where are they taking me? Up a hill that even they fear.",
        ),
        (
            "What will the cook do?",
            "to strike a bargain",
            "What will the cook do? Strike a bargain.",
        ),
    ],
)
def test_a_lead_agrees_with_its_question_or_both_are_left_out(narrated, question, lead, story):
    assert narrated(f"? {question}\ntbl: Lead -> {lead}") == story


def test_a_suggestion_keeps_its_cause(narrated):
    roll = rolled("@ Over the side", "1 -> No, and...", "your hand slips")
    assert narrated(roll) == "*Over the side.* It does not work. My hand slips."


def test_a_suggestion_about_the_game_is_left_out(narrated):
    story = narrated(rolled("@ Climb the wall", NO_BUT, "the next try will be easier"))
    assert story == "I try to climb the wall, but it does not quite work."


def test_an_ending_about_an_unnamed_it_is_left_out(narrated):
    ending = '[Thread:Find the bell|Open]\n(epilogue: "Find the bell"; "{}")'
    assert narrated(ending.format("The truth gets out.")) == "The truth gets out."
    assert narrated(ending.format("It is done, and it holds.")) == ""


FIGHT = "[PC:Ines]\n[F:Repo Surgeon]\n"


def test_a_means_with_words_of_its_own_is_not_welded_on(narrated):
    story = narrated(FIGHT + rolled("@(Ines) Resist Repo Surgeon: a flare at my head", YES))
    assert story == "The Repo Surgeon attacks with a flare at my head, but it comes to nothing."


def test_a_blow_is_named_and_comes_before_the_fall(narrated):
    answer = f"{YES_BUT}\n[F:Repo Surgeon|status:taken out]"
    blow = rolled("@(Ines) Attack Repo Surgeon", answer, "it lands, but your wrist turns")
    assert narrated(FIGHT + blow) == (
        "I go for the Repo Surgeon. The blow lands, but my wrist turns. "
        "The Repo Surgeon is out of the fight."
    )


@pytest.mark.parametrize(
    ("foe", "called"),
    [
        ("Dockers", "The Dockers go"),
        ("Netman", "The Netman goes"),
        ("Mercs", "The Mercs go"),
        ("Wet Mate", "The Wet Mate goes"),
        ("Silas", "Silas goes"),
        ("Norman", "Norman goes"),
    ],
)
def test_a_foe_that_is_only_a_label_has_an_article_and_a_number(narrated, foe, called):
    story = narrated(f"[PC:Ines]\n[F:{foe}]\n" + rolled(f"@(Ines) Resist {foe}", YES))
    assert story.lower().startswith(f"{called} for me".lower())


def test_a_blow_that_misses_is_not_told_as_landing(narrated):
    blow = "@(Ines) Attack Repo Surgeon: I swing on a cable and hit him boots first"
    story = narrated(FIGHT + rolled(blow, NO_BUT))
    assert story.startswith("I try to swing on a cable and hit the Repo Surgeon boots first")


def test_a_defence_is_not_set_against_itself(narrated):
    story = narrated(FIGHT + rolled("@(Ines) Resist Repo Surgeon: I jam the signal", YES))
    assert story == "The Repo Surgeon goes for me, but it comes to nothing."


def test_a_noun_after_and_is_given_no_tense(narrated):
    told = "the place has three ways in, and hands enough to hold two"
    story = narrated(rolled("? Is it safe?", YES_BUT, told), top="---\ntense: past\n---\n")
    assert story.startswith("It was safe") and "handed" not in story


def test_a_counted_noun_is_not_taken_for_a_name(narrated):
    news = '[Thread:Hold|Open]\n(development: "Hold"; "Two kobold pikemen are in the cellar.")\n'
    story = narrated(news + "[F:Kobold Pikemen]\n" + rolled("@ Resist Kobold Pikemen", YES))
    assert story.startswith("Two kobold pikemen are in the cellar.")


def test_what_was_asked_of_us_is_not_told_of_me(narrated):
    story = narrated(rolled("? Will he row us there?", YES_BUT, "he will row you there, slowly"))
    assert "row me" not in story and "row us" in story


def test_a_can_is_not_put_into_the_past(narrated):
    deed = rolled("@ Hit Benno first, with a trash can lid", YES)
    assert "trash can lid" in narrated(deed, top="---\ntense: past\n---\n")


@pytest.mark.parametrize("tense", ["past", "present"])
@pytest.mark.parametrize("motion", ["Move that the miners be paid", "Vote that the gate be shut"])
def test_a_motion_keeps_its_be(narrated, tense, motion):
    assert motion.partition(" ")[2] in narrated(
        f"@ {motion} -> Yes", f"---\ntense: {tense}\n---\n# E\n"
    )


def test_a_but_may_cut_a_deed_down_though_a_question_comes_first(narrated):
    rolls = "@ Cross without a sound\nd: High d6=4 -> Yes, but...\n? Is it dark? -> Yes"
    assert narrated(rolls + then("One board creaks.")).startswith("I set out to cross")


def test_an_exclamation_is_no_answer(narrated):
    assert narrated("? Is the dog loose? -> No" + then("Good.")) == "The dog is not loose. Good."


def test_one_consequence_in_the_present_does_not_move_the_narrator(narrated):
    prose = "".join(then(f"I walked {count} miles.") for count in range(2, 7))
    assert "I tried to" in narrated(f"{prose}@ Catch the cart -> No\n=> The gate is shut")


def test_a_but_may_stop_a_journey_short(narrated):
    roll = "@ Creep past the camp\nd: High d6=4 -> Yes, but..."
    assert narrated(roll + then("A ditch is the end of it.")).startswith("I set out to creep past")


def test_mine_is_given_no_article(narrated):
    assert narrated("@ Swap his cup for mine -> Yes") == "I swap his cup for mine."


def test_a_decision_is_not_what_fails(narrated):
    rolls = "@ Load the cart -> No\n@ Whistle -> Yes"
    assert narrated(rolls + then("Rain.")).startswith("I decide to load the cart. ")
    assert narrated("@ Load the cart and go -> No").startswith("I try to load the cart and go, but")
