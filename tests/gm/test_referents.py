"""Whom a pronoun means, and saying it back when that is in doubt."""

import re

import pytest

from oracle.game import Game
from oracle.gm.knowledge import reader_of
from oracle.gm.reading.pronouns import MARK
from oracle.tables.library import Library

CAST = ("/pc Hild: Sapper", "/npc Bram: Tall", "/npc Odo: Short", "/npc Moss: Old Bloodhound")


@pytest.mark.parametrize(
    ("story", "line", "target"),
    [
        (["Bram sits down."], "@ Convince him", "Bram"),
        (["Bram sits down.", "It rains.", "Odo sits down.", "I wait."], "Is he lying?", "Odo"),
        (["Bram sits down beside Odo."], "@ Convince him", None),
        (["Bram sits down. A ferryman leans on his pole."], "@ Convince him", None),
        (["I think about Bram."], "Does he know?", None),
        (["Moss sniffs the air."], "Does he know?", None),
        (["Bram sits down.", "/npc Yeva: Late"], "What does she want?", "Yeva"),
        (["/conflict", "/foe Thug", "Bram backs away from the thug."], "@ Punch him", "Thug"),
        (["Bram sits down."], "Is this Bram's daughter lying?", None),
    ],
)
def test_a_pronoun_is_a_member_only_if_it_could_hardly_be_another(play, story, line, target):
    assert play(*CAST, "/scene Later", *story, line).json()["reading"]["target"] == target


def test_a_doubtful_pronoun_is_said_back(play):
    play(*CAST, "/scene Later", "Bram sits down beside Odo.")
    said = []
    for seed in range(24):
        game = Game(play.path, seed=seed)
        reply = game.play(f"@ Convince him ={(1, 3, 4, 6)[seed % 4]}")
        said += [f"{each['text']} {each['effect']}" for each in reply.json()["suggestions"]]
        game.play("/undo")
    assert any(re.search(r"\b(he|him|his)\b", text) for text in said)
    assert not re.findall(f"Bram|Odo|{MARK}", " ".join(said))


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("{} agrees, and {}'s friends follow", "she agrees, and her friends follow"),
        ("you see {} coming", "you see her coming"),
        ("you know {} is lying", "you know she is lying"),
        ("something about {} seems wrong", "something about her seems wrong"),
        ("it is more than {} can bear", "it is more than she can bear"),
    ],
)
def test_a_pronoun_takes_the_case_of_its_place(row, said):
    assert reader_of(Library()).inflected(row.replace("{}", f"she{MARK}")) == said


@pytest.mark.parametrize(
    ("story", "pronoun"),
    [
        (["Hild drew her pick.", "Bram shook his head. Hild laughed, and she meant it."], "she"),
        (["Hild hit him."], None),
        (["I am Hild, and he knows it.", "I drew my pick."], None),
    ],
)
def test_the_heros_pronoun_is_learned_from_a_story_in_the_third_person(story, pronoun):
    assert reader_of(Library()).pronoun_of_the_hero(story, "Hild") == pronoun


def test_a_question_about_the_hero_has_no_target(play):
    play(*CAST, "/scene Later", "Bram sits down.", "Hild lit her lamp, and she went on.")
    assert play("Does she find anything?").json()["reading"]["target"] is None


def test_a_name_that_only_the_story_has_is_a_person_once_it_has_done_something():
    story = ["We flew to Lima.", "Klaus slit the bags.", "Then Klaus coughed."]
    assert reader_of(Library()).people_in("Is Klaus sure that it was Lima?", lambda: story) == [
        "Klaus"
    ]
