"""Open and either-or questions get answers of their own form."""

import pytest

from oracle.gm.reading import Known, Reader
from oracle.gm.reading.alternatives import alternatives
from oracle.gm.reading.mentions import Line
from oracle.tables.library import Library

LIBRARY = Library()
READER = Reader(LIBRARY)


@pytest.mark.parametrize(
    ("question", "offered"),
    {
        "Is it a man or a woman?": ("a man", "a woman"),
        "Left or right?": ("left", "right"),
        "Does she stay or go?": ("stay", "go"),
        "Is it red, green or blue?": ("red", "green", "blue"),
        "Who wins, Bram or Ilinca?": ("Bram", "Ilinca"),
        "Does Bram or Ilinca get there first?": ("Bram", "Ilinca"),
        "Is it made of wood or iron?": ("wood", "iron"),
        "When I arrive, is it day or night?": ("day", "night"),
        "Will he help us or turn us in?": ("help you", "turn you in"),
        "Is he lying, or am I mistaken?": ("he is lying", "you are mistaken"),
        "Is he alive or not?": (),
        "Is she coming, yes or no?": (),
        "Is there any food or water?": (),
        "Do I have a rope or a chain?": (),
        "Can I climb or swim it?": (),
        "Is it safe to eat or drink?": (),
        "Does it take an hour or so?": (),
        "What do I see or hear?": (),
        "Does he hear me before I reach the door or the window?": (),
        "Or?": (),
        "Is or?": (),
    }.items(),
)
def test_the_alternatives_that_a_question_offers(question, offered):
    cast = [Known("Bram", "person"), Known("Ilinca", "person")]
    assert alternatives(Line(READER.vocabulary, question, cast)) == offered


def test_an_either_or_question_gets_each_of_its_alternatives(hero):
    replies = [hero("Is it a man or a woman?").json() for _ in range(20)]
    assert {reply["lead"] for reply in replies} == {"a man", "a woman"}
    assert {reply["reading"]["kind"] for reply in replies} == {"which"}


@pytest.mark.parametrize("line", ["? Is it locked or trapped", "Is it locked or trapped? =5"])
def test_an_either_or_question_can_still_be_rolled(hero, line):
    reply = hero(line).json()
    assert "roll" in reply
    assert "lead" not in reply


def test_what_happens_is_one_event_and_no_menu(hero):
    reply = hero("What happens?").json()
    assert reply["lead"]
    assert not reply.get("suggestions")


def test_a_question_about_several_is_not_answered_for_one(hero):
    for _ in range(10):
        assert "one of the" not in hero("What are the raiders doing outside?").json()["lead"]


def test_a_topic_is_said_back(hero):
    hero("/npc Bram")
    assert "your sister" in hero("What does Bram know about my sister?").json()["lead"]


@pytest.mark.parametrize(
    ("plain", "more"),
    [
        ("What does Bram want?", "What does Bram want stolen?"),
        ("What did Bram do?", "What did Bram do to the reactor?"),
        ("What is Bram making?", "What is Bram making Vivian sign?"),
        ("What would Bram do?", "What would Bram need to do to pass for him?"),
        ("What has Bram done?", "What has been done?"),
        ("What has Bram told me?", "What hasn't Bram told me?"),
        ("What is Bram holding?", "What is Bram holding back?"),
        ("What made the noise?", "What answered the noise?"),
        ("Where is the water?", "Where is the water getting in?"),
        ("Where has Bram got the key?", "Where has Bram got to?"),
        ("Who were they?", "Who were they running from?"),
        ("How are the people?", "How are they screening people?"),
    ],
)
def test_words_left_over_make_it_another_question(plain, more):
    first, second = (READER.question(text, [Known("Bram", "person")]) for text in (plain, more))
    assert second.open
    assert second.way != first.way != "other"


@pytest.mark.parametrize(
    "question",
    [
        "What does Bram want this time?",
        "What does Bram really want, under all the bluster?",
        "What does Bram want when he finds me?",
        "What does the old man at the gate want here?",
    ],
)
def test_an_adverbial_leaves_the_question_as_it_was(question):
    assert READER.question(question, [Known("Bram", "person")]).way == "want"


def test_every_way_of_reading_an_open_question_has_answers():
    roles = ("what-subject", "what-object", "what-noun", "who-subject", "who-object", "who-noun")
    labels = {
        row.text.partition("=")[0].strip()
        for table in ("open", *(f"roles/{role}" for role in roles))
        for row in LIBRARY.get(f"words/questions/{table}").rows
    }
    kinds = ("who", "what", "where", "when", "why", "how", "which", "deed")
    rows = [row for kind in kinds for row in LIBRARY.get(f"question/{kind}").rows]
    needed = {term for row in rows for need in row.needs for term in need.split(" or ")}
    assert {label for label in labels if label.split()[0] in kinds} - needed == set()
