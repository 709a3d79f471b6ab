"""Whom the plot may use, what it calls them, and what it lets slip."""

import re

import pytest

from oracle.dice import Chance
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot import adventures, schemes
from oracle.gm.situation import of_the_plot
from oracle.tables.library import Library
from oracle.tables.rolling import Roller

LIBRARY = Library()
HERO = "/pc Wenna: Bell Founder; In Debt; Hears Every Flaw; Raised on the Mudflats"


def behind_the_screen(play):
    return Knowledge(play.game.journal.campaign, LIBRARY), Roller(LIBRARY, Chance(1))


def outlines(play, count=60):
    knowledge, roller = behind_the_screen(play)
    return [adventures.outline(knowledge, roller) for _ in range(count)]


def test_only_a_stranger_is_given_a_job_by_the_pitch(hero):
    assert all(each.part("opponent-role") in each.part("pitch") for each in outlines(hero))
    hero("/npc Corvin: Salt Merchant", "/set Corvin: enemy")
    for each in outlines(hero):
        assert "Corvin" in each.part("pitch")
        assert not re.search(r"Corvin, an? |Corvin who", each.part("pitch"))


@pytest.mark.parametrize(
    "card",
    [
        ["/npc Jory: My Father", "/set Jory: away"],
        ["/npc Jory: Far Away at Sea"],
        ["/npc Jory: My Late Father"],
        ["/npc Jory: Dead and Buried"],
    ],
)
def test_the_absent_are_given_no_part(hero, card):
    hero(*card, "/npc Bram: Counts Twice", "/scene The quay")
    knowledge, roller = behind_the_screen(hero)
    assert {each.part("patron") for each in outlines(hero, 12)} == {"Bram"}
    assert {of_the_plot(knowledge, roller.chance).slots["npc"] for _ in range(12)} == {"Bram"}
    assert {schemes.proposal(knowledge, roller).effect.who for _ in range(12)} == {"Bram"}
    assert "Jory" not in hero("/mystery Who stole the bell?").text


@pytest.mark.parametrize(
    ("days", "stance", "plots"), [(0, "wary", True), (70, "wary", False), (70, "enemy", True)]
)
def test_an_old_friend_who_is_wary_does_not_plot_against_you(hero, days, stance, plots):
    hero("/npc Bram: Counts Twice", *["Bram rows me over."] * (days + 2))
    hero(f"/set Bram: {stance}")
    assert bool(schemes.threat(*behind_the_screen(hero))) is plots


def test_the_title_of_a_turn_names_an_occasion_and_states_nothing(hero):
    statement = r"(?i)(?<!what )\b(is|are|has|did|cannot|never|really|why|wants|confesses)\b"
    titles = {each.part("turn").partition("|")[0] for each in outlines(hero)}
    assert len(titles) > 20
    assert not [title for title in titles if re.search(statement, title)]


def test_a_place_is_met_only_once_it_has_been_shown(new_game):
    unseen = 0
    for kind in ("intrigue", "hunt", "heist"):
        play = new_game(kind)
        shown = play(HERO, f"/adventure {kind}").text + play("/take").text
        unseen += all(each["kind"] != "place" for each in play.status["cast"])
        for _ in range(6):
            places = [each["name"] for each in play.status["cast"] if each["kind"] == "place"]
            assert all(place.lower() in shown.lower() for place in places)
            shown += play("/scene", "/take").text
        assert places
    assert unseen


def test_a_scene_with_only_a_title_says_what_to_do(hero):
    assert "Write how it opens" in hero("/scene", "/take").text


@pytest.mark.parametrize(("thread", "asks"), [("Unmask the spy", False), ("Who spies?", True)])
def test_only_a_question_has_an_answer(hero, thread, asks):
    hero(f"/thread {thread}")
    knowledge, roller = behind_the_screen(hero)
    facts = of_the_plot(knowledge, roller.chance).facts
    tables = ("twist/turn-in-play", "scene/next-in-play")
    rows = [row for table in tables for row in LIBRARY.rows_of(table)]
    answering = [row for row in rows if 'answer to "<@thread>"' in row.text]
    assert {facts.issuperset(row.needs) for row in answering} == {asks}


def test_growth_does_not_ask_twice_running_for_the_same_aspect(play):
    play(HERO, "/scene The quay", "The tide turns.")
    asked = [re.search(r"in place of (\w+)", play("/wrap").text)[1] for _ in range(3)]
    assert asked[0] != asked[1] != asked[2]


def test_the_culprits_clock_ends_with_the_case(hero):
    hero("/npc The Verger", "/npc Bram", "/npc Cato", "/mystery Who stole the bell?")
    hero("/clock The Culprit Covers the Trail", "/clock The Tide")
    hero("/clue Verger")
    assert not re.search(r"(?m)^=> [a-z]", hero.path.read_text(encoding="utf-8"))
    hero("/accuse Bram")
    assert [clock.name for clock in hero.game.journal.campaign.clocks.running()] == ["The Tide"]
