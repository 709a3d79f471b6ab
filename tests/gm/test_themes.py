"""Each part of a card is chosen to suit the parts before it."""

import pytest

from oracle.dice import Chance
from oracle.gm.cards import card
from oracle.gm.themes import CardSoFar, Themes
from oracle.tables.library import Library
from oracle.tables.model import Row
from oracle.tables.rolling import Roller

PLAIN = {"npc": "look: [tall]\nmanner: [nods]\n", "aspect": "trouble: [Vain]\n"}


@pytest.fixture
def rollers(tmp_path):
    """Several new games, with these tables in place of ours."""

    def run(**files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(PLAIN.get(name, "") + text, encoding="utf-8")
        library = Library([tmp_path])
        return [Roller(library, Chance(seed)) for seed in range(12)]

    return run


@pytest.mark.parametrize(
    ("text", "themes", "denied"),
    [
        ("baker to the smugglers", {"food", "criminal"}, set()),
        ("Won't Touch a Gun Again", set(), {"martial"}),
        ("Has no boat, so will bribe somebody", {"criminal"}, {"sea"}),
        ("tall, like <name/ship>", set(), set()),
    ],
)
def test_themes_are_read_from_words(text, themes, denied):
    gist = Themes(Library()).gist(text)
    assert (gist.themes, gist.denied) == (themes, denied)


@pytest.mark.parametrize(
    ("role", "aspect", "better", "worse"),
    [
        ("sailor", "Tidy", "Wants a boat.", "Wants rest."),
        ("sailor", "Tidy", "Wants rest.", "Wants a temple."),
        ("sailor", "Bets on Anything", "Wants a casino.", "Wants a temple."),
        ("soldier", "Won't Touch a Gun", "Wants a temple.", "Wants a rifle."),
        ("sheriff", "Tidy", "Wants rest.", "Used to carry a badge."),
        ("sailor", "Forgives Anybody", "Wants a temple.", "Wants revenge."),
        ("spoon seller", "Tidy", "Wants spoons.", "Wants rest."),
        ("sailor", "Tidy", "Wants a boat for the temple casino.", "Wants rest."),
        ("sailor", "Collects Spoons", "Wants a temple.", "Wants spoons."),
    ],
)
def test_the_row_that_suits_the_card_is_dealt(rollers, role, aspect, better, worse):
    games = rollers(npc=f"role: [{role}]\ndrive: [{worse}, {better}]", aspect=f"person: [{aspect}]")
    assert {card(roller, "npc").part("drive") for roller in games} == {better}


def test_rows_that_were_passed_over_still_come_up_before_any_comes_again(rollers):
    drives = ["Wants a boat.", "Wants rest.", "Wants a temple.", "Wants a casino."]
    for roller in rollers(npc=f"role: [sailor]\ndrive: {drives}", aspect="person: [Tidy]"):
        dealt = [card(roller, "npc").part("drive") for _ in range(6)]
        assert sorted(dealt[:4]) == sorted(drives)
        assert dealt[4] != dealt[5]


def test_a_places_two_aspects_are_on_different_themes(rollers):
    games = rollers(
        place="site: {columns: [name, about, aspect], rows: [Tor | a hill | Holy Ground]}",
        aspect="place: [Pilgrims Pray Here, Damp]",
    )
    assert {card(roller, "place").all("aspect")[1] for roller in games} == {"Damp"}


@pytest.mark.parametrize(
    ("first", "better", "worse"),
    [
        ("Stubborn", "Vain", "Never Retreats"),
        ("Lives on a Boat", "Loves the Ocean", "Vain"),
    ],
)
def test_two_aspects_may_share_the_leads_subject_but_not_a_temper(first, better, worse):
    so_far = CardSoFar(Themes(Library()), ["sailor", first], set(), [first])
    assert so_far.misfit(Row(1, 1, better, 1)) < so_far.misfit(Row(2, 2, worse, 2))


def test_a_subplot_is_passed_over_unless_it_is_about_the_lead(rollers):
    games = rollers(
        npc="role: [sailor, tailor]\ndrive: [Wants rest.]",
        aspect="person: {rows: [Tidy], when: {subplot: [Heir to an Island]}}",
    )
    cards = [card(roller, "npc") for roller in games]
    assert {(result.part("role"), result.part("aspect")) for result in cards} == {
        ("sailor", "Heir to an Island"),
        ("tailor", "Tidy"),
    }


def test_a_player_can_add_a_theme(rollers, tmp_path):
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "themes.yaml").write_text("subjects: [wool = knitter yarn]")
    games = rollers(
        npc="role: [knitter]\ndrive: [Wants rest., Wants yarn.]", aspect="person: [Tidy]"
    )
    assert {card(roller, "npc").part("drive") for roller in games} == {"Wants yarn."}


@pytest.mark.parametrize("command", ["/npc Oda: ?", "/reroll Oda: drive"])
def test_a_part_for_somebody_in_the_cast_suits_what_they_have(play, tmp_path, command):
    others = [f"Wants {thing}." for thing in ("rest", "sleep", "shade", "thanks", "time", "air")]
    tables = f"{PLAIN['npc']}role: [clerk]\ndrive: {[*others, 'Wants a boat.']}"
    (tmp_path / "npc.yaml").write_text(tables)
    (tmp_path / "aspect.yaml").write_text(f"{PLAIN['aspect']}person: [Tidy]")
    play("/npc Oda: Born Sailor")
    assert "Wants a boat." in play(command).text
