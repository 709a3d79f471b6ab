"""A row is dealt only for the deeds that it suits, and is aimed only at who could be meant."""

import pytest

from oracle.gm import situation


@pytest.fixture
def facts_of(hero, monkeypatch):
    seen = []

    def watched(*args):
        seen.append(of_a_line(*args))
        return seen[-1]

    def facts(line):
        hero(f"@ {line} =4")
        return seen[-1].facts

    of_a_line = situation.of_a_line
    monkeypatch.setattr(situation, "of_a_line", watched)
    hero("/suggest on")
    return facts


@pytest.mark.parametrize(
    ("detail", "shows", "does_not"),
    [
        ("thrown", "I threw my knife at the guard", "I shoot the guard"),
        ("remote", "I phone the doctor", "I greet the doctor"),
        ("stowing", "I hide the letter", "I hide behind the barrels"),
        ("aboard", "I chase the thief in my car", "I chase the thief"),
        ("remote", "I ask the pilot over the radio", "I climb up the cable"),
        ("aboard", "I tail the black sedan", "She drives her pick into its knee"),
        ("downward", "I climb down the shaft", "I haggle him down"),
        ("thrown", "I hurl a brick at him", "I throw the keys to Lark and tackle the guard"),
        ("price", "I bribe the porter", "I offer the widow my cloak"),
    ],
)
def test_a_line_shows_more_than_its_way(facts_of, detail, shows, does_not):
    assert f"line {detail}" in facts_of(shows)
    assert f"line {detail}" not in facts_of(does_not)


def test_the_only_bystander_is_spoken_to_unless_an_ally(hero, facts_of):
    hero("/npc Bram", "Bram leans on the rail.")
    assert "target" in facts_of("I haggle")
    hero("/set Bram: ally")
    assert "target" not in facts_of("I haggle")
    assert "target" not in facts_of("We offer him the medicine")
    assert "target" in facts_of("I haggle with Bram")


def test_a_foes_attempt_reads_as_what_comes_next(hero):
    reply = hero("/suggest on", "/conflict", "/foe Thug", "/turn Thug").json()
    assert reply["suggestions"][0]["text"].startswith("next, ")
