"""`--mechanics prose` leaves out what would read as scaffolding, and keeps what the story needs."""

import pytest

from tests.story.notation import then

PAST = "---\nperson: first\ntense: past\n---\n# Eels\n"
THIRD = "---\nperson: third\ntense: past\n---\n# Eels\n"


def taken(line, row, answer="4 -> Yes, but..."):
    return f"{line}\nd: High d6={answer}\n(perhaps 1: {row})\n(taken: 1)\n=> {row.capitalize()}."


@pytest.mark.parametrize(
    "row",
    [
        "something else goes wrong",
        "the truth is less simple",
        "it is not as bad as it looks",
        "the next step will be harder",
    ],
)
def test_a_suggestion_that_only_prompts_is_left_out(narrated, row):
    assert narrated(taken("? Is the cellar flooded?", row)) == "The cellar is flooded."


def test_the_players_account_replaces_a_suggestion(narrated):
    story = narrated(taken("@ Row across", "an oar snaps") + then("My hat goes overboard."))
    assert story == "I row across. My hat goes overboard."


@pytest.mark.parametrize(
    ("question", "lead", "story"),
    [
        ("What is in the box?", "something that was lost", ""),
        ("What is in the box?", "a wet map", "What is in the box? A wet map."),
        ("How did Mab die?", "a fall that was no accident", ""),
        ("How did Mab die?", "by drowning", "How did Mab die? By drowning."),
        ("Why did Mab go?", "a debt", ""),
        ("Who is there?", "Orla Finn, who wants something", "Who is there? Orla Finn."),
        ("Who is there?", "somebody called Orla Finn", "Who is there? Orla Finn."),
    ],
)
def test_a_lead_is_told_only_if_it_is_an_answer(narrated, question, lead, story):
    assert narrated(f"? {question}\ntbl: Lead -> {lead}") == story


@pytest.mark.parametrize(
    ("question", "lead", "theirs", "ours"),
    [
        ("Where is the lamp?", "somewhere low", "In the feed bag.", "Where is the lamp? "),
        ("What does Brand do?", "something rash", "He burns the books.", "What does Brand do? "),
        ("Who is there?", "Brand Holt, who is wet", "He knows me.", "Who is there? Brand Holt. "),
        ("Where is the lamp?", "somewhere low", "The mule has eaten.", ""),
        ("Who sold us out?", "Brand Holt", "Of course.", ""),
    ],
)
def test_an_open_question_is_kept_if_the_players_words_need_it(
    narrated, question, lead, theirs, ours
):
    assert narrated(f"? {question}\ntbl: Lead -> {lead}{then(theirs)}") == ours + theirs


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("Empty.", "Is anybody in the old green car?"),
        ("Only a coat lies in the car.", "Is anybody in the old green car?"),
        ("I walk on to the bridge.", "Nobody is in the old green car."),
    ],
)
def test_a_question_that_the_player_answers_is_not_answered_first(narrated, theirs, ours):
    assert narrated("? Is anybody in the old green car? -> No" + then(theirs)) == f"{ours} {theirs}"


@pytest.mark.parametrize(
    ("action", "ours"),
    [
        ("Pick the lock", "I try to pick the lock."),
        ("Crank the hatch open", "I try to crank the hatch open."),
        ("Tell Brand the truth", "I tell Brand the truth."),
        ("Buy Brand a drink", "I decide to buy Brand a drink."),
        ("Whistle the hawk down", "I decide to whistle the hawk down."),
        ("Ring the wolves to heel", "I decide to ring the wolves to heel."),
        ("Sing the child asleep", "I decide to sing the child asleep."),
        ("Whisper to Brand", "I whisper to Brand."),
        ("I paddle hard, trying to reach him", "I paddle hard, trying to reach him."),
    ],
)
def test_only_what_cannot_be_done_in_vain_is_said_to_be_tried(narrated, action, ours):
    assert narrated(f"@ {action} -> No" + then("Rain falls.")) == f"{ours} Rain falls."


def test_news_does_not_part_a_roll_from_its_telling(narrated):
    news = '[Thread:Hold|Open]\n(development: "Hold"; "The river is rising.")'
    story = narrated(f"@ Pick the lock -> No\n{news}" + then("The pin snaps."))
    assert " ".join(story.split()) == "I try to pick the lock. The pin snaps. The river is rising."


@pytest.mark.parametrize(
    ("line", "story"),
    [
        ("@ I explained it to him, as one does to a child -> Yes", "as one does to a child."),
        ("@ I demand that he leave -> Yes", "*I demand that he leave.* It worked."),
        ("@ I wound the rope and jumped -> No", "*I wound the rope and jumped.* It did not work."),
        ("@ I therefore untied the boat and stole it -> No", "I tried to untie the boat and"),
        ("@ Untie these knots -> Yes", "I untied those knots."),
        ("? Is it dark? -> No\n? Is he in? -> No\n? Did he take it? -> Yes", "He had taken it."),
        ("? Was it dark? -> No\n? Did he take it? -> Yes", "He took it."),
        ("? Is it heavier than the bill says it is? -> Yes", "heavier than the bill said it was"),
        ("? Is the hold heavier than he says it should be? -> Yes", "Was the hold heavier than"),
    ],
)
def test_the_past_tense_changes_no_meaning(narrated, line, story):
    assert story in narrated(line, top=PAST)


def test_the_heros_pronoun_is_learnt_from_her_actions(narrated):
    actions = ("She cuts the rope", "She climbs the bank", "Ines lights the lamp")
    story = narrated("[PC:Ines]\n" + "".join(f"@(Ines) {a} -> Yes\n" for a in actions), top=THIRD)
    assert story.endswith("Ines cut the rope. She climbed the bank. She lit the lamp.")


def test_a_victims_pronoun_is_not_taken_for_the_heros(narrated):
    actions = ("Ines kicks his knee", "Ines takes his hat", "Ines lights the lamp")
    story = narrated("[PC:Ines]\n" + "".join(f"@(Ines) {a} -> Yes\n" for a in actions), top=THIRD)
    assert story.endswith("Ines lit the lamp.")


def test_blows_that_change_nothing_are_not_all_told(narrated):
    miss = "@(Ines) Attack Brand\nd: High d6=2 -> No\n"
    fall = "@(Ines) Attack Brand\nd: High d6=5 -> Yes\n[F:Brand|status:taken out]"
    assert narrated("[PC:Ines]\n[F:Brand]\n" + miss * 3 + fall) == (
        "I go for Brand, but the attempt fails. I finally get the better of Brand."
    )


def test_an_answer_to_one_question_is_not_put_to_the_next(narrated):
    asked = "? Is the case inside? -> No\n? Does Brand see anyone? -> No"
    assert narrated(asked + then("No case.")) == "Brand does not see anyone.\n\nNo case."


def test_an_answer_with_a_clause_in_it_keeps_its_question(narrated):
    story = narrated("? When did he die?\ntbl: Lead -> lately" + then("Two days before he signed."))
    assert story == "When did he die? Two days before he signed."


def test_an_epilogue_in_the_present_keeps_its_question_there(narrated):
    story = narrated(
        "? Did I go home? -> Yes\n? Has it rung since? -> No" + then("It has not."), top=PAST
    )
    assert story.endswith("Has it rung since? It has not.")


def test_an_article_is_not_put_into_an_idiom(narrated):
    assert narrated("@ Swing from cart to cart -> Yes") == "I swing from cart to cart."


def test_a_thing_keeps_the_players_small_letters(narrated):
    story = narrated("[N:Hold Key|type:thing]\n@ Lift the hold key -> Yes")
    assert story == "I lift the hold key."


def test_a_question_that_is_in_the_books_voice_needs_no_italics(narrated):
    story = narrated("? Whose memories was he carrying?\n=> Mab's.", top=THIRD)
    assert story == "Whose memories was he carrying? Mab’s."
