"""Words with two readings. The narrator gives the right one, or leaves the line as it was typed."""

import pytest

CAST = "[PC:Ines|pronoun:she]\n[N:Brand|pronoun:he]\n[N:Biscuit]\n"


@pytest.fixture
def in_the_past(narrated):
    def narrate(line, person="third"):
        return narrated(CAST + line, top=f"---\nperson: {person}\ntense: past\n---\n# Eels\n")

    return narrate


@pytest.mark.parametrize(
    "question",
    [
        "Was the mine still armed?",
        "Did traffic control query it?",
        "Did the jury rig last as far as port?",
        "Would the chalk ward hold until dawn?",
        "Could the shot have come from the boathouse?",
        "Did dogs like Biscuit get past the porter?",
        "Would the porters go any farther?",
        "Was the sheriff in the cattle baron’s pocket?",
        "Was Brand seasick again?",
        "Was the idol lighter than the bag?",
        "Would cold iron do the slightest good?",
        "Did Brand remember anything whatever?",
    ],
)
def test_a_question_whose_subject_or_verb_is_in_doubt_stays_one(in_the_past, question):
    assert in_the_past(f"? {question} -> Yes").endswith(f"{question} Yes.")


@pytest.mark.parametrize(
    ("question", "story"),
    [
        ("Is the brand on the steer fresh?", "The brand on the steer was fresh."),
        ("Is Brand still Brand?", "Brand was still Brand."),
        ("Does Brand have any spell slots?", "Brand had some spell slots."),
    ],
)
def test_a_word_keeps_its_sense(in_the_past, question, story):
    assert in_the_past(f"? {question} -> Yes").endswith(story)


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("@ I refuse the voice that calls me Ines -> Yes", "calls me Ines"),
        ("? Did the census list an Ines? -> Yes", "an Ines"),
        ("@ Gathering up my sodden skirts, I fled -> Yes", "my sodden skirts, I fled."),
        ("@ Swim out and shin up the chain -> Yes", "to swim out and shin up the chain"),
        ("@ Walk in as though I were expected -> Yes", "walked in as though I were expected"),
        ("@ I outdrew the marshal -> No", "I outdrew the marshal."),
        ("@ I lay among the dead -> No", "I lay among the dead."),
        ("? Does Brand hear them before the sirens do? -> Yes", "Does Brand hear them before"),
        ("? Do I see her chalk marks on the wall? -> Yes", "chalk marks on the wall"),
        ("? Can I get out before the roof caves in? -> Yes", "Can I get out before the roof caves"),
        ("? Were there thirteen stones? -> No", "Were there thirteen stones? No."),
        ("? Which part of it gives out?\n=> The pump.", "Which part of it"),
    ],
)
def test_what_would_be_garbled_is_kept_as_it_was_typed(in_the_past, line, kept):
    assert kept in in_the_past(line, person="first")


def test_a_choice_is_not_answered_with_a_yes(in_the_past):
    assert "Yes" not in in_the_past("? Is it a trap, or is it a gift? -> Yes")


@pytest.mark.parametrize(
    ("asked", "right"),
    [
        ("Is the cook in a temper this evening?", "The cook is {}in a temper this evening."),
        ("Is the guard at the gate a spy?", "The guard at the gate is {}a spy."),
        ("Is the calf born blind?", "The calf is {}born blind."),
        ("Is the lodger in room six?", "The lodger is {}in room six."),
        ("Are my orders to arrest him?", "My orders are {}to arrest him."),
    ],
)
@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_subject_that_may_end_in_two_places_is_not_parted_wrongly(narrated, asked, right, answer):
    told = narrated(f"? {asked} -> {answer}")
    assert told in (f"{asked} {answer}.", right.format("not " * (answer == "No")))


def test_what_follows_be_is_given_no_tense(narrated):
    top = "---\ntense: past\n---\n# Eels\n"
    assert "be leaves" in narrated("? Will my wages be leaves by dawn? -> Yes", top)
