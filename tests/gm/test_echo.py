"""Saying a yes-or-no question back."""

import pytest

from oracle.gm.reading import Known, Reader
from oracle.tables.library import Library

READER = Reader(Library())
CAST = [Known("Parvaneh Sabbagh", "person", "she")]


def said_back(question):
    return READER.question(question, CAST, "Wren").echo


@pytest.mark.parametrize(
    ("question", "form", "claim"),
    [
        ("Is the wine poisoned?!", "is", "the wine is poisoned"),
        ("Is Parvaneh Sabbagh married?", "is", "Parvaneh is married"),
        ("Does she have a sister?", "is", "she does have a sister"),
        ("Is the stranger wearing a ring?", "trait", "the stranger is wearing a ring"),
        ("Am I lost?", "is", "you are lost"),
        ("Was Wren lost?", "is", "you were lost"),
        ("Is it morning yet?", "is", "it is morning"),
        ("Are the runes glowing?", "doing", "the runes are glowing"),
        ("Was the crock in the village?", "at", "the crock was in the village"),
        ("Is the crock still warm?", "still", "the crock is still warm"),
        ("Is the water cold?", "graded", "the water is cold"),
        ("Is he a priest?", "kind", "he is a priest"),
        ("Has the rope been cut?", "done", "the rope has been cut"),
        ("Was she at the party?", "attending", "she was at the party"),
        ("Does my horse bolt?", "does", "your horse does bolt"),
        ("Will she keep the secret?", "will", "she will keep the secret"),
        ("Does she stay with me?", "will", "she does stay with you"),
        ("Will the ladder cover the gap?", "does", "the ladder will cover the gap"),
        ("Did it sink?", "did", "it did sink"),
        ("Has the tide turned?", "has", "the tide has turned"),
        ("Is it my brother?", "who", "it is your brother"),
        ("Is it Tuesday?", "is", "it is Tuesday"),
        ("Has she got the key?", "holds", "she has got the key"),
        ("Does she have the nerve?", "is", "she does have the nerve"),
        ("Is the gun still in the box?", "at", "the gun is still in the box"),
        ("Was the window forced?", "done", "the window was forced"),
        ("Does anybody object?", "somebody", "somebody does object"),
        ("Does she speak up?", "does", "she does speak up"),
        ("Does she laugh when I fall?", "does", "she does laugh"),
        ("Does the map show the mine?", "is", "the map does show the mine"),
        ("Are both of the keys bent?", "is", "both of the keys are bent"),
        ("Can the mule swim?", "can", "the mule can swim"),
    ],
)
def test_a_question_becomes_a_statement(question, form, claim):
    echo = said_back(question)
    assert (echo.form, echo.claim) == (form, claim)


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("Did the dog just bite me?", ("did", "the dog", "bite you")),
        ("Is the egg about to hatch?", ("does", "the egg", "hatch")),
        ("Is she going to bed?", ("trait", "she", "going to bed")),
        ("Can he bring himself to apologise?", ("can", "he", "apologise")),
        ("Is she carrying the key on her?", ("holds", "she", "the key")),
    ],
)
def test_the_parts_stand_either_side_of_the_verb(question, parts):
    echo = said_back(question)
    assert (echo.form, echo.subject, echo.rest) == parts


@pytest.mark.parametrize(
    "question",
    [
        "Isn't the wine poisoned?",
        "Is the wine red or white?",
        "Is the door to the cellar painted?",
        "Is the man in the hat a priest?",
        "Did anyone else get a letter?",
        "Does the bell ring when I pull the rope?",
        "Poisoned?",
        "Will she stop saying I told you so?",
        "Does it hurt much?",
        "Does it hurt at all?",
        "Is it any good?",
        "Is there any point in waiting?",
        "Is the cave mouth still above water?",
        "Does the cave mouth flood?",
        "Has the river level dropped?",
        "Did the court convict him?",
        "Did the bell ring true?",
        "Is anything of Parvaneh left in there?",
    ],
)
def test_a_question_that_might_come_out_garbled_is_left_alone(question):
    echo = said_back(question)
    assert not (echo and echo.claim)


@pytest.mark.parametrize(
    ("question", "form"),
    [("Did she bring anybody?", "did"), ("Can she get there before the tide does?", "can")],
)
def test_a_question_that_is_not_quoted_keeps_its_tense(question, form):
    echo = said_back(question)
    assert (echo.form, echo.claim) == (form, "")
