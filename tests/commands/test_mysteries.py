"""Mysteries: one answer, found from the words alone, and kept until the accusation."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest

from oracle.campaign.discoveries import Suspect
from oracle.campaign.events import Hidden
from oracle.dice import Chance
from oracle.game import Game
from oracle.gm.labels import label_for, labels
from oracle.gm.mysteries import plotted
from oracle.rulesets import GAMES
from oracle.tables.library import Library
from oracle.tables.rolling import Roller

CASE = "Who stole the ferry's bell?"
NAMES = ("Ada", "Bram", "Cato", "Dunya", "Emeka")
CRIMES = ("stole", "killed", "poisoned", "burned", "sabotaged", "kidnapped", "betrayed", "did")


class Detective:
    """Knows what words mean, as a reader would, and nothing of how a case is plotted."""

    def __init__(self, library):
        self.hours = labels(library, "words/mystery/hours")
        self.signs = []
        for row in library.rows_of("mystery/signs"):
            _, tells, *traces = row.text.split(" | ")
            pieces = [trace.replace(">", "<").split("<")[::2] for trace in traces]
            self.signs.append(({*tells.split("; ")}, [max(p, key=len).lower() for p in pieces]))

    def read(self, clue, tells):
        """Whom it fits, the hour that it gives, and whose alibi it is."""
        clue, fits = clue.lower(), {*tells}
        for shown, traces in self.signs:
            if any(trace in clue for trace in traces):
                fits = {who for who in tells if shown & {*tells[who]}}
        hour = next((hour for hour in self.hours if hour in clue), None)
        return fits, hour, next((who for who in tells if who.lower() in clue), None)

    def possible(self, readings):
        when = {hour for _, hour, whose in readings if hour and not whose}
        cleared = {whose for _, hour, whose in readings if hour in when}
        return set.intersection(*(fits for fits, _, _ in readings)) - cleared


def test_1000_mysteries_each_have_one_answer_that_no_two_clues_give():
    libraries = [Library(genre=genre) for genre in ("", "fantasy", "scifi", "modern", "horror")]
    detectives, seats = [*map(Detective, libraries)], Counter()
    for seed in range(1000):
        library, detective = libraries[seed % 5], detectives[seed % 5]
        roller, names = Roller(library, Chance(seed)), NAMES[: 3 + seed % 3]
        events = plotted(f"Who {CRIMES[seed % 8]} it?", {n: n for n in names}, roller, roller)
        tells = {each.name: each.tells.split("; ") for each in events if isinstance(each, Suspect)}
        *clues, solution = [each.event for each in events if isinstance(each, Hidden)]
        readings = [detective.read(clue.text, tells) for clue in clues]
        assert detective.possible(readings) == {solution.culprit}
        assert all(len(detective.possible(two)) > 1 for two in combinations(readings, 2))
        assert [len(each) for each in tells.values()] == [3] * len(names)
        seats[len(names), solution.culprit] += 1
    assert all(0.7 < count * size / 333 < 1.3 for (size, _), count in seats.items())


@pytest.fixture
def case(play):
    play("/pc Ines: Smuggler", *(f"/npc {name}: Tall" for name in NAMES[:4]), f"/mystery {CASE}")
    return play


def sealed(play):
    return Game(play.path).journal.campaign.mysteries.all[0]


@pytest.mark.parametrize("rules", GAMES)
def test_a_case_is_solved_from_what_is_shown(new_game, rules):
    play = new_game(rules=rules)
    play(*(f"/npc {name}: Tall" for name in NAMES), f"/mystery {CASE}")
    play(*["/clue"] * play.status["mysteries"][0]["clues_left"])
    assert "every clue" in play.refused("/clue")
    (shown,), detective = play.status["mysteries"], Detective(Library())
    (culprit,) = detective.possible([detective.read(c, shown["tells"]) for c in shown["clues"]])
    assert shown["culprit"] is None
    assert play(f"/accuse {culprit}").json()["correct"] is True
    assert play.status["mysteries"][0]["culprit"] == culprit
    assert play.status["threads"] == [{"name": CASE, "open": False, "stage": "hook"}]


def test_a_wrong_accusation_tells_the_truth_and_what_every_clue_meant(case):
    mystery = sealed(case)
    innocent = next(name for name in NAMES if name != mystery.solution.culprit)
    reply = case("/clue", f"/accuse {innocent}")
    assert reply.json()["correct"] is False
    assert mystery.solution.truth in reply.text
    assert all(clue.meaning in reply.text for clue in mystery.planted)


@pytest.mark.parametrize("level", ["light", "prose"])
def test_the_book_has_every_tell_and_found_clue_and_the_truth(case, shell, tmp_path, level):
    case("/clue", "/clue", "/accuse Bram")
    mystery, book = sealed(case), tmp_path / "book.txt"
    shell("export", case.path, "--mechanics", level, "-o", book)
    printed = " ".join(book.read_text(encoding="utf-8").replace("’", "'").replace("> ", "").split())
    tells = [tell for suspect in mystery.suspects for tell in suspect.tells.split("; ")]
    for words in (*tells, *(clue.text for clue in mystery.clues), mystery.solution.truth):
        # Narration gives them the book's person and tense, so "you" may be any word or two.
        pattern = re.sub(r"(?i)\byou(?:rs?|rself)?\b(?:\\ are)?", ".{1,8}", re.escape(words))
        assert re.search(pattern, printed) if level == "prose" else words in printed, words


def test_nothing_leaks_before_the_accusation(case, shell, tmp_path):
    mystery = sealed(case)
    lines = ["/status", "/mystery", "/recap", "/find the", "/undo", "/redo"]
    seen = [case(line).text for line in (*lines, *(f"/who {name} all" for name in NAMES[:4]))]
    seen += [json.dumps(case.status), case.path.read_text(encoding="utf-8")]
    book = tmp_path / "book.md"
    shell("export", case.path, "--mechanics", "full", "-o", book)
    everything = "\n".join([*seen, book.read_text(encoding="utf-8")])
    secrets = [words for clue in mystery.planted for words in (clue.text, clue.meaning)]
    assert not [s for s in (*secrets, *mystery.solution.truth.split(". ")) if s in everything]
    assert not [t for t in ("means", "secrets", "timing") if f"mystery/{t}" in everything]


@pytest.mark.parametrize(
    ("line", "source", "price"),
    [
        ("@ I search the boathouse =5", "a search", False),
        ("@ I search the boathouse =2", "a search", True),
        ("@ I question Bram =5", "Bram", False),
        ("@ I threaten Bram =2", "Bram", True),
        ("@ I ask the boatmen what they saw =5", "a witness", False),
    ],
)
def test_searching_and_talking_offer_a_clue_and_a_failure_asks_a_price(case, line, source, price):
    offered = case(line).text
    assert ("(a clue; " if price else "(a clue)") in offered
    assert not any(clue.text in offered for clue in sealed(case).planted)
    told = case("/take").text
    (clue,) = sealed(case).clues
    assert clue.source == source and clue.text in told


def test_allocation_offers_a_clue_for_a_success(new_game):
    play = new_game(rules="allocation")
    play("/pc Ines: ?", "/mystery", "@ I search the room =20")
    assert "(a clue)" in play("/spend success").text
    assert "(a clue; " in play("@ I search the room =1").text


def test_a_game_with_its_own_rules_is_offered_a_clue_both_ways(new_game):
    offered = new_game(rules="none")("/pc Ines", "/mystery", "@ I search the room").text
    assert "(a clue)" in offered and "(a clue; " in offered


def test_other_actions_and_closed_cases_offer_no_clue(case):
    assert "a clue" not in case("@ I climb the wall =5").text
    assert "a clue" not in case("/close bell", "@ I search the boathouse =5").text


def test_suspects_are_living_people_of_the_cast_and_never_the_victim(play):
    play(*(f"/npc {name}: Tall" for name in NAMES), "/npc Rex: Tall", "/set Rex: beast")
    play("/kill Cato", "/mystery Who stole Bram's boat?")
    assert sorted(play.status["mysteries"][0]["suspects"]) == ["Ada", "Dunya", "Emeka"]


def test_a_renamed_suspect_can_still_be_accused(case):
    case(f"/rename {sealed(case).solution.culprit}: Zed")
    assert case("/accuse Zed").json()["correct"] is True


def test_with_nothing_to_work_on_each_command_says_what_to_type_or_makes_it(play):
    assert all("/mystery" in play.refused(line) for line in ("/clue", "/accuse Bram"))
    play("/mystery")
    assert len(play.status["mysteries"][0]["suspects"]) == 4
    assert "The suspects are" in play.refused("/accuse Zzyzx")


def test_an_avoided_subject_is_in_no_clue(new_game):
    for number in range(8):
        play = new_game(f"game{number}")
        play("/avoid cats; dogs; gambling", *["/spark"] * number, "/mystery")
        mystery = sealed(play)
        said = " ".join(each.text for each in mystery.planted) + str(mystery.suspects)
        assert "cat hair" not in said and "gambling" not in said


@pytest.mark.parametrize(
    ("typed", "crime"),
    [
        ("The abbot was found dead", "death"),
        ("Who broke into the vault?", "theft"),
        ("Who broke the mill wheel?", "sabotage"),
        ("The miller's daughter has vanished", "disappearance"),
        ("Who let the geese out?", None),
    ],
)
def test_the_crime_is_read_from_the_players_words(typed, crime):
    assert label_for(Library(), "words/mystery/crimes", typed) == crime
