"""/rename, when the new name has a card already."""

import pytest


@pytest.fixture
def two(hero):
    hero("/npc Bram Oyel: Counts Twice", "[N:Bram Oyel|role:clerk]", "Bram waves.")
    hero("/npc The Stranger: Limps; Counts Twice", "/rename stranger: The Hooded Man")
    hero("[N:The Hooded Man|role:spy|look:tall|gear:Knife|HP 3]", "/note hooded: Smells of tar")
    hero("/scheme hooded: Wants the ferry", "The Hooded Man lunges.")
    return hero


def test_the_card_that_stays_has_all_that_either_had(two):
    assert "share a card" in two("/rename hooded: bram oyel").text
    assert [member["name"] for member in two.status["cast"]] == ["Ines", "Bram Oyel"]
    shown = two("/who Bram").text
    for words in ("Counts Twice; Limps", "clerk", "tall", "Knife", "HP", "Smells of tar", "Scheme"):
        assert words in shown
    assert "spy" not in shown.partition("Seen")[0]
    assert shown.endswith("The Hooded Man turns out to be Bram Oyel.")
    assert "Bram waves." in shown and "The Hooded Man lunges." in shown
    assert two("/who hooded").text == two("/who The Stranger").text == shown


def test_the_old_name_reaches_the_card_that_stays(two):
    two("/rename hooded: Bram Oyel", "[N:The Stranger|Afraid]", "/kill hooded")
    assert "Afraid" in two.member("Bram Oyel")["aspects"]
    assert not two.game.campaign.plots.live()


def test_one_undo_parts_them(two):
    text, status = two.path.read_bytes(), two.game.status()
    two("/rename hooded: Bram Oyel", "/undo")
    assert (two.path.read_bytes(), two.game.status()) == (text, status)


def test_a_foe_can_be_unmasked_in_a_fight(hero):
    hero("/npc Bram", "/conflict Dock", "/foe Mask: tough 2", "/attack mask =5")
    hero("/rename Mask: Bram", "/attack bram =5")
    assert hero.member("Bram")["state"] == "taken out"
    assert "Beaten, but alive: Bram." in hero("/end").text


def test_the_dead_stay_dead(two):
    two("/kill hooded", "/rename hooded: Bram Oyel")
    assert two.member("Bram Oyel")["state"] == "dead"


def test_part_of_somebodys_name_only_suggests_it(two):
    assert "/rename Bram: Bram Oyel makes" in two("/rename hooded: Bram").text
    two("/rename Bram: Bram Oyel")
    assert len(two.status["cast"]) == 2


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        (["/place Mill"], "/rename Mill: Bram Oyel", "taken"),
        (["/place Mill"], "/rename Ines: Bram Oyel", "your own card"),
        (["/place Mill", "/explore Pit"], "/rename Pit: Mill", "map"),
        (["/mystery Who took the bell?"], "/rename hooded: Bram Oyel", "suspects"),
    ],
)
def test_what_would_be_lost_is_refused(two, before, line, why):
    two(*before)
    assert why in two.refused(line)


def test_the_book_lists_them_once(two, tmp_path):
    two("/rename hooded: Bram Oyel", f"/export {tmp_path / 'book.txt'}")
    story, _, cast = (tmp_path / "book.txt").read_text(encoding="utf-8").partition("\nCast\n")
    assert "The Hooded Man lunges." in story
    assert cast.count("Limps") == 1
