"""In `--mechanics prose`, a reader takes each "he", and each answer, as the player meant it."""

import pytest

from tests.story.notation import LONG, then

THIRD = "---\nperson: third\ntense: present\n---\n# Eels\n"
CAST = "[PC:Ines|pronoun:she]\n[F:Hask]\n[F:Orrin]\n[N:Mab]\n"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("Resist Hask: he pins me to the mast\nd: High d6=2 -> No", "Hask pins me to the mast"),
        ("Resist Hask: he claws at me\nd: High d6=5 -> Yes", "Hask claws at me"),
        ("Attack Hask: kick his shin\nd: High d6=5 -> Yes", "I kick Hask’s shin"),
        (
            "Attack Hask: I trip him and take his knife\nd: High d6=5 -> Yes",
            "I trip Hask and take his knife",
        ),
        ("Attack Hask: throw sand in her eyes\nd: High d6=5 -> Yes", "in Hask’s eyes"),
        ("Attack Hask: shove her into the hold\nd: High d6=5 -> Yes", "I shove Hask into the hold"),
        ("Attack Hask: grab Orrin and swing him round\nd: High d6=5 -> Yes", "swing him round"),
        ("Attack Hask: push her back\nd: High d6=5 -> Yes", "I push her back"),
    ],
)
def test_a_new_foe_is_named(narrated, move, words):
    assert words in narrated(f"{CAST}@(Ines) Attack Orrin -> Yes\n@(Ines) {move}")


def test_a_foe_who_was_just_told_of_keeps_the_pronoun(narrated):
    blows = "@(Ines) Attack Hask -> Yes\n@(Ines) Attack Hask: kick his shin\nd: High d6=5 -> Yes"
    assert "I kick his shin" in narrated(CAST + blows)


def test_the_heros_own_pronoun_is_not_given_to_the_foe(narrated):
    assert "her oar" in narrated(
        f"{CAST}@(Ines) Attack Hask: swing her oar\nd: High d6=5 -> Yes", THIRD
    )


def test_a_roll_does_not_part_an_earlier_one_from_its_account(narrated):
    account = (
        "The toll comes down to a penny, after a good deal of sighing. "
        "By then the sky has cleared, and we cross dry."
    )
    rolls = "@ Haggle over the toll -> Yes\n? Is it still raining? -> No"
    assert narrated(rolls + then(account)) == f"I haggle over the toll. {account}"


def test_a_roll_is_kept_if_the_account_means_its_person(narrated):
    account = "She goes by with a basket, " + "slowly and " * 10 + "without a glance."
    rolls = f"{CAST}@ Search the hut -> Yes\n? Does Mab catch me at my work? -> No"
    assert "Mab" in narrated(rolls + then(account))


@pytest.mark.parametrize("theirs", ["The ferry's at the steps.", "Somebody's got a lantern."])
def test_a_question_is_not_answered_by_a_change_of_subject(narrated, theirs):
    story = narrated("? Why did Mab go?\ntbl: Lead -> a debt" + then(theirs))
    assert story == theirs.replace("'", "’")


def test_a_suggestion_stands_if_the_player_moves_on(narrated):
    row = "the key is bent"
    roll = f"? Is the door locked?\nd: High d6=4 -> Yes, but...\n(perhaps 1: {row})\n(taken: 1)"
    story = narrated(f"{roll}\n=> The key is bent." + then("A dog barks twice outside."))
    assert story == "The door is locked, but the key is bent. A dog barks twice outside."


def test_an_action_is_quoted_if_it_names_the_next_he(narrated):
    story = narrated(f"{CAST}@ Over to Hask with it -> Yes" + then("He nods."))
    assert story.endswith("*Over to Hask with it.* He nods.")


def test_two_things_cut_at_a_blow_are_not_claimed(narrated):
    blows = "@(Ines) Resist Hask -> Yes\n@(Ines) Cut the rope and the sail with it -> Yes"
    assert "I set out to cut the rope" in narrated(CAST + blows + then("One strand parts."))


@pytest.mark.parametrize(
    ("roll", "theirs", "ours"),
    [
        ("@ Read the old charter aloud to the crew", "I read the charter badly.", ""),
        ("@ Ring the handbell", "It has a thin voice.", "I ring the handbell. "),
        ("? Does the key fit?", "The lock gives with a sigh.", ""),
        ("? Does the key fit?", "It turns with a sigh.", "Does the key fit? "),
    ],
)
def test_a_paragraph_is_not_announced(narrated, roll, theirs, ours):
    assert narrated(f"{roll} -> Yes" + then(theirs + LONG)) == ours + theirs + LONG


def test_a_title_is_kept_where_the_surname_is_also_anothers(narrated):
    before = "[N:Mrs Ashe]" + then("We bury Tom Ashe in the rain. Mrs Ashe is at home.")
    assert narrated(before + "? Does Mrs Ashe know? -> No").endswith("Mrs Ashe does not know.")


def test_enough_is_not_denied_from_behind(narrated):
    assert narrated("? Are enough of the lamps lit? -> No") == "Are enough of the lamps lit? No."


def test_a_foes_article_is_learnt_from_the_rolls(narrated):
    rolls = "[F:Salt Almoner]\n@ Charge the Salt Almoner -> Yes\n@ Attack Salt Almoner -> No"
    story = narrated("[PC:Ines]\n" + rolls.replace("Almoner -> No", "Almoner\nd: High d6=2 -> No"))
    assert story.count("the Salt Almoner") == story.count("Almoner") == 2


def test_a_denial_is_not_doubled(narrated):
    assert narrated("? Is the mule unharmed? -> No") == "The mule is hurt."


@pytest.mark.parametrize(
    ("foe", "called"), [("Cursed Beadle", "the Cursed Beadle"), ("Alfred Hask", "Alfred Hask")]
)
def test_a_foe_who_is_only_described_takes_an_article(narrated, foe, called):
    story = narrated(f"[PC:Ines]\n[F:{foe}]\n@(Ines) Attack {foe}\nd: High d6=2 -> No")
    assert story.lower().startswith(f"i go for {called.lower()},")


def test_a_bluff_is_worded_as_a_book_would(narrated):
    story = narrated("@ Bluff the clerk that the fee is paid -> Yes")
    assert story == "I bluff the clerk into thinking that the fee is paid."


def test_a_change_of_foe_is_told_if_the_player_says_only_him(narrated):
    blows = "@(Ines) Resist Hask\nd: High d6=5 -> Yes\n@(Ines) Attack Orrin\nd: High d6=5 -> Yes"
    assert "Orrin. I hit him" in narrated(CAST + blows + then("I hit him with the lamp."))


def test_a_fall_is_not_announced_after_the_paragraph_that_tells_it(narrated):
    story = narrated(
        CAST + then("Hask takes no further interest." + LONG) + "[F:Hask|status:taken out]"
    )
    assert story.endswith("like a jury.")


def test_any_is_not_taken_for_several_before_the_player_counts(narrated):
    theirs = "There is one, behind the clock."
    story = narrated("? Are there any candles? -> Yes" + then(theirs))
    assert story == f"Are there any candles? {theirs}"


def test_a_blow_that_the_player_sets_up_and_tells_is_theirs(narrated):
    blow = "@(Ines) Resist Hask: a swinging oar\nd: High d6=2 -> No"
    story = narrated(CAST + then("Hask swings at Mab, and I step in.") + blow + then("It hurts."))
    assert story == "Hask swings at Mab, and I step in.\n\nIt hurts."


def test_a_short_answer_keeps_its_question_beside_it(narrated):
    rolls = "? Will Mab guide me? -> No\n@ Find the path -> Yes"
    story = narrated(CAST + rolls + then("He will not, for any money." + LONG))
    assert story.startswith("Will Mab guide me? He will not,")


@pytest.mark.parametrize(
    ("action", "theirs"),
    [
        ("Wash the wound", "He does it for her."),
        ("Ram it on the next swell", "It takes three."),
    ],
)
def test_a_success_is_not_claimed_in_a_way_that_the_player_may_gainsay(narrated, action, theirs):
    story = narrated(f"{CAST}@(Ines) {action} -> Yes" + then(theirs), THIRD)
    assert story == f"Ines decides to {action.lower()}. {theirs}"


def test_a_question_does_not_take_over_an_older_it(narrated):
    rolls = "? Is the gate shut? -> No\n@ Dive on it -> Yes"
    story = narrated(then("It runs for the water.") + rolls + then("I have it."))
    assert story == "It runs for the water.\n\nI have it."


def test_a_question_does_not_take_over_whoever_was_struck(played):
    lines = ("/foe Brine Hag: hp 9", "She comes up the steps.", "/low Does Mab flinch? =6")
    story = played(*lines, "@ Trip her =20", "/spend success; damage 2", rules="allocation")
    assert story.endswith("trip her.")
    assert "Mab" not in story


def test_a_second_foes_miss_is_not_left_to_the_first(narrated):
    blows = "@(Ines) Attack Orrin\nd: High d6=5 -> Yes\n@(Ines) Resist Hask: a shot at his hip"
    story = narrated(f"{CAST}{blows}\nd: High d6=5 -> Yes" + then("He misses."))
    assert story.rindex("Hask") > story.rindex("Orrin")


def test_a_claim_that_fails_is_not_told_as_made_good(narrated):
    story = narrated("@ Claim the bag -> No" + then("Rain falls."))
    assert story == "I decide to claim the bag. Rain falls."


def test_what_somebody_owns_is_given_no_tense(narrated):
    past = THIRD.replace("present", "past")
    story = narrated(f"{CAST}@(Ines) Rebuild the revival pump from Mab's spares -> Yes", past)
    assert story == "Ines rebuilt the revival pump from Mab’s spares."


def test_the_first_one_up_is_not_split(narrated):
    assert narrated("? Is the first one up the foreman? -> Yes").endswith("the foreman? Yes.")


def test_a_number_that_a_but_may_cut_down_is_not_claimed(narrated):
    story = narrated("@ Win two days\nd: High d6=4 -> Yes, but..." + then("Only until dawn."))
    assert story == "I set out to win two days. Only until dawn."


def test_her_is_the_foes_if_the_player_rolls_as_i(narrated):
    rolls = "@ Tie my sash -> Yes\n@(Ines) Attack Hask: twist her arm\nd: High d6=5 -> Yes"
    assert "twists Hask’s arm" in narrated(CAST + rolls, THIRD)


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ("knee to the ribs", "Hask goes for me"),
        ("hands at my throat", "Hask goes for me,"),
        ("a dead end and two knives", "Hask goes for me: a dead end and two knives."),
        ("draws a pistol and fires", "Hask tries to draw a pistol and fire"),
    ],
)
def test_a_blow_that_fails_is_worded_as_one(narrated, how, told):
    assert narrated(f"{CAST}@(Ines) Resist Hask: {how}\nd: High d6=5 -> Yes").startswith(told)


def test_a_change_of_foe_is_told_though_a_blow_between_is_not(narrated):
    blows = "".join(
        f"@(Ines) {move}\nd: High d6=5 -> Yes\n"
        for move in ("Attack Orrin", "Resist Hask: knee to the ribs", "Attack Hask")
    )
    assert "Hask. I dent his" in narrated(CAST + blows + then("I dent his helmet."))


def test_a_blow_that_is_told_as_felt_needs_no_verdict(narrated):
    story = narrated(f"{CAST}@(Ines) Attack Hask: trip him\nd: High d6=5 -> Yes")
    assert story == "I trip Hask."


@pytest.mark.parametrize(
    ("foe", "written", "called"),
    [
        ("Big Rogers", "Rogers fills the door.", "Rogers"),
        ("Mr Voy", "There is a Mr Voy to see me.", "Mr Voy"),
        ("Cooper's Boy", "It is the cooper's boy.", "the cooper’s boy"),
        ("Boring Beetles", "The beam groans.", "the Boring Beetles"),
    ],
)
def test_a_foe_has_an_article_only_as_the_player_would_give_one(narrated, foe, written, called):
    blow = f"@(Ines) Attack {foe}\nd: High d6=2 -> No"
    assert f"I go for {called}," in narrated(f"[PC:Ines]\n[F:{foe}]{then(written)}{blow}")


def test_a_foe_of_one_word_takes_the_article_that_a_roll_gives(narrated):
    rolls = "@ Chase the outrider -> Yes\n@(Ines) Attack Outrider\nd: High d6=2 -> No"
    assert "I go for the outrider," in narrated(f"[PC:Ines]\n[F:Outrider]\n{rolls}")


def test_lying_still_is_not_speech(narrated):
    assert narrated("@ Lie still in the hay -> No").startswith("I try to lie still")


def test_whoever_is_not_still_alive_is_dead(narrated):
    assert narrated(f"{CAST}? Is Mab still alive? -> No") == "Mab is dead."


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("Steal her key", "*Steal her key.* It works."),
        ("Ask Mab for her key", "Ines asks Mab for her key."),
        ("Sit with her", "Ines sits with her."),
    ],
)
def test_anothers_her_is_not_passed_off_as_the_heros(narrated, action, told):
    rolls = f"@ Tie my sash -> Yes{then('Rain falls.')}@ {action} -> Yes"
    assert narrated(CAST + rolls, THIRD).endswith(told)
