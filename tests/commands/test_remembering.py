"""/who, /note, /read, /find, and what /undo shows."""

import re

import pytest

from oracle.game import Game
from oracle.journal.chronicle import index

NOTATION = r"\[|\]|=>|->|d6|```|<!--|%%|\*|&#|\(perhaps|^\s*[?@] |sealed"


def history(play, name):
    return play(f"/who {name}").text.partition("\n\n")[2]


@pytest.fixture
def town(hero):
    hero("/scene The quay", "/npc Ilinca Voss: Fence", "Rain fell. Ilinca took my ring. It shone.")
    hero("/scene The chapel", "Is Ilinca lying? =6", "=> She has sold it.", "The bell rang.")
    return hero


def test_who_gives_the_card_the_notes_and_the_sentences_under_their_scenes(town):
    town("/note ilinca: Owes me a ring", "/note Ilinca Voss: Afraid of dogs; or says so")
    before = town.path.read_bytes()
    assert town("/who ilinca").text.split("\n") == [
        "Ilinca Voss",
        "Aspects: Fence",
        "Notes: Owes me a ring",
        "Afraid of dogs; or says so",
        "Seen: first in S1, last in S2",
        "",
        "S1 The quay",
        "  Ilinca took my ring.",
        "S2 The chapel",
        "  Is Ilinca lying? Yes, and.",
        "  She has sold it.",
    ]
    for asked in ("Who is Ilinca?", "who was voss again?", "Who’s Ilinca Voss?"):
        assert town(asked).text == town("/who ilinca").text
    assert town.path.read_bytes() == before


@pytest.mark.parametrize(
    "asked", ["Who is there?", "Who is Ilinca working for?", "Who is that?", "What is Ilinca?"]
)
def test_other_questions_still_go_to_the_oracle(town, asked):
    town("/npc That Man", asked)
    assert f"? {asked}" in town.path.read_text()


@pytest.mark.parametrize(
    ("name", "sentence", "named"),
    [
        ("Ilinca Voss", "I took Ilinca's knife.", True),
        ("Ilinca Voss", "I took Voss’s knife.", True),
        ("Ilinca Voss", "Ilinca the fence was out.", True),
        ("Ilinca Voss", '"Ask Ilinca," he said.', True),
        ("Ilinca Voss", "then ilinca left", True),
        ("Ilinca Voss", "I met *Ilinca* there.", True),
        ("Ilinca Voss", "I met [[Ilinca Voss|the widow]] there.", True),
        ("Ilinca Voss", "I met Ilincas and Vossberg.", False),
        ("Ilinca Voss", "I met Ilinca Marin.", False),
        ("Zoë Ångström", "I met Zoe.", True),
        ("Will Tanner", "Then Will laughed.", True),
        ("Will Tanner", "Will laughed.", True),
        ("Will", "I gave Will's hat back.", True),
        ("Will", "It will rain.", False),
        ("Will", "Will the door hold, I wonder.", False),
        ("Will", "I read the will.", False),
        ("Will Tanner", "Against my will, I paid the tanner.", False),
        ("Rose", "The tide rose.", False),
        ("Tom Winter", "It snows in winter.", False),
        ("Captain Reyes", "Captain Okoro saluted.", False),
        ("Captain Reyes", "Reyes saluted.", True),
        ("The Dock Rats", "Two dock rats came by.", True),
        ("Иван Петров", "Потом Иван ушёл.", True),
        ("美咲", "昨日美咲が来た。", True),
    ],
)
def test_a_name_is_told_from_a_word(play, name, sentence, named):
    play(f"/npc {name}", f"\\{sentence}")
    assert bool(history(play, name)) == named


def test_a_shared_first_name_goes_to_the_fuller_fit(play):
    play("/npc Bram Visser", "Bram rowed.", "/npc Bram Oyelaran", "I paid Bram Oyelaran.")
    assert "paid" not in history(play, "Visser") and "rowed" in history(play, "Visser")
    assert "rowed" not in history(play, "Oyelaran") and "paid" in history(play, "Oyelaran")
    assert "Bram Oyelaran" in play.refused("Who is Bram?")


def test_old_names_and_pronouns_are_followed(town):
    town(
        "/rename Ilinca: Mother Crake",
        "I found Crake. She bit me.",
        "She ran. Mr Oke shut the door.",
    )
    told = town("/who Ilinca Voss").text
    assert all(part in told for part in ("took my ring", "I found Crake. She bit me.", "She ran."))
    assert "door" not in told


def test_places_things_threads_clocks_and_strangers_are_remembered(play):
    play("/place The Old Mill", "/thing Brass Key: Bent", "/faction Salters", "/clock Flood 4")
    play("/thread Who paid?", "I hid in the mill. I lost the brass key. Odo joined the Salters.")
    play("/tick Flood", "/close paid")
    assert history(play, "mill").endswith("  I hid in the mill.")
    assert history(play, "key").endswith("  I lost the brass key.")
    assert history(play, "flood").endswith("  Flood: 1 of 4")
    assert history(play, "paid").endswith("  Thread closed: Who paid?")
    assert history(play, "Odo") == history(play, "Salters") != ""
    assert play("What is the Old Mill?").text == play("/who mill").text
    assert "Did you mean Salters?" in play.refused("/who Saltres")
    assert "no one" in play.refused("/who Quentin")


def test_a_long_history_shows_its_ends_and_the_rest_on_request(play):
    play("/npc Odo", *(f"I paid Odo {number} coins." for number in range(40)))
    numbers = [int(each) for each in re.findall(r"(\d+) coins", play("/who Odo").text)]
    assert numbers == [0, 1, 2, 3, *range(32, 40)]
    assert "/who Odo all" in play("/who Odo").text
    assert play("/who Odo all").text.count("coins") == 40


def test_notes_add_up_on_the_card_and_other_notes_stay_notes(town):
    town("/note Ilinca: a, b | c (d)", "/note Voss: a, b | c (d)", "/note Later: buy rope")
    assert town.member("Ilinca Voss")["notes"] == ["a, b | c (d)"] * 2
    assert town.member("Ines")["notes"] == []
    assert "(note: Later: buy rope)" in town.path.read_text()
    town("/rename Ilinca: Crake", "/note Crake: Lise", "/fix Lise > Lies")
    assert town.member("Crake")["notes"][2:] == ["Lies"]


def test_read_gives_a_scene_or_a_session_as_a_story(town):
    town("/session Thaw", "/scene The ice", "It *cracked*. [N:Odo|cold]")
    assert town("/read").text == "S3 The ice\n\nIt cracked."
    assert town("/read s2").text == (
        "S2 The chapel\n\nIs Ilinca lying? Yes, and.\nShe has sold it.\n\nThe bell rang."
    )
    assert re.findall(r"(?m)^S\d", town("/read session 1").text) == ["S1", "S2"]
    assert "no scene 9" in town.refused("/read S9")


def test_find_gives_whole_sentences_under_their_scenes(town):
    town('Mr. Oke has a Café. It is shut. "No. Not the café," he said.')
    assert town("/find CAFE").text.split("\n") == [
        "S2 The chapel",
        '  Mr. Oke has a Café. "No. Not the café," he said.',
    ]
    assert town("/find ring. it").text == "S1 The quay\n  Ilinca took my ring. It shone."
    assert "Nothing" in town("/find lonelog").text


def test_find_counts_what_it_leaves_out(play):
    play(*(f"Bell {number}, bell." for number in range(30)))
    assert "12 of 30" in play("/find bell").text
    assert play("/find bell all").text.count("Bell") == 30
    assert "12 of more than 30." in play("Another bell.", "/find bell").text


@pytest.mark.parametrize("words", ["the bell", "e", "."])
def test_find_opens_only_the_last_pages_for_what_is_on_every_one(play, monkeypatch, words):
    monkeypatch.setattr(index, "PAGE", 16)
    play("Start.")
    play.path.write_text(play.path.read_text() + "\n### S1\n\nRing the bell.\n" * 300)
    read, real = [], index._read
    monkeypatch.setattr(index, "_read", lambda *page: read.append(page) or real(*page))
    assert "more than 30" in play(f"/find {words}").text
    assert 0 < len(read) <= index.RECENT


def test_nothing_shows_notation_a_secret_or_a_private_comment(hero):
    lines = [
        "/suggest on",
        "/scene The hold %% Xyzzy %%",
        "/npc Bram: ?",
        "/note Bram: Tall %% Xyzzy %%",
        "Bram fears a mutiny. %% Bram is Xyzzy %% [N:Bram|wary] See [[Bram|him]].",
        "%%\nBram is Xyzzy\n\n%%",
        "/clock Mutiny 6 hidden; Xyzzy",
        "/tick Mutiny",
        "Is Bram here? =4",
        "/edge nudge",
        "@ Trip Bram +boathook =3,3",
        "/take",
        "/conflict Brawl",
        "/foe Bosun: tough",
        "/attack Bosun =6",
    ]
    hero(*lines)
    looks = ["/who Bram", "/who Bosun", "/read", "/find Bram", "/find x", "/find mutiny", "/recap"]
    shown = [hero(line).text for line in looks + ["/undo"] * len(lines) + ["/redo"] * len(lines)]
    assert "Bram fears a (a hidden clock)." in shown[0]
    assert not re.findall(f"(?im)xyzzy|{NOTATION}", "\n".join(shown))
    assert not re.findall("(?i)mutiny", "\n".join(shown[: len(looks)]))
    assert hero.refused("/who Mutiny") == hero.refused("/who Nobody").replace("Nobody", "Mutiny")


@pytest.mark.parametrize(("encoding", "newline"), [("utf-16", "\r\n"), ("cp1252", "\r")])
def test_every_page_of_a_resaved_journal_is_searched(play, monkeypatch, encoding, newline):
    monkeypatch.setattr(index, "PAGE", 2)
    play("Start.")
    text = play.path.read_text() + "".join(f"\n### S{n}\n\nCafé {n}.\n" for n in range(1, 31))
    play.path.write_text(text, encoding, newline=newline)
    assert play("/find cafe all").text == "\n".join(f"S{n}\n  Café {n}." for n in range(1, 31))


def test_the_index_follows_undo_revision_and_hand_edits(play, monkeypatch):
    monkeypatch.setattr(index, "PAGE", 4)
    play("Start.")
    play.path.write_text(play.path.read_text() + "\nFiller.\n" * 600)

    def check(*lines):
        play(*lines)
        assert play("/find bell all").text == Game(play.path).play("/find bell all").text

    check(*(f"Bell {number}." for number in range(10)))
    check(*["/undo"] * 6, *(f"Bell again {number}." for number in range(7)))
    check("/fix Start > Bell")
    play.path.write_text(play.path.read_text().replace("Filler", "A bell", 1))
    check("/status")
    assert play("/find bell all").text.lower().count("bell") == 4 + 7 + 1 + 1


@pytest.mark.parametrize("line", ["/who Odo", "/find Odo", "/read"])
def test_looking_back_does_not_load_the_book(play, shell, line):
    play("/npc Odo", "I met *Odo*.")
    done = shell("do", play.path, line, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "I met Odo." in done.stdout
    assert "markdown_it" not in done.stderr


@pytest.mark.parametrize("asked", ["Who is Greta?", "who was greta again?", "Who's Greta Moll?"])
def test_a_name_with_no_card_is_answered_from_the_players_own_words(hero, asked):
    hero("I met Greta Moll at the well. She was cold.", "It rained.")
    before = hero.path.read_bytes()
    assert hero(asked).text.endswith("  I met Greta Moll at the well. She was cold.")
    assert hero.path.read_bytes() == before


@pytest.mark.parametrize(
    "asked", ["Who is Hanne?", "Who is Greta's father?", "Who is waiting?", "What is the well?"]
)
def test_what_the_story_has_not_named_still_goes_to_the_oracle(hero, asked):
    hero("Waiting at the well, I met Greta.", "Is Hanne there? =2")
    assert "lead" in hero(asked).report


def test_a_name_in_an_offer_is_pointed_out_with_the_take_that_works(hero):
    hero("/adventure rescue")
    (outline,) = hero.game.campaign.plots.offered.values()
    first, full = outline.part("patron-called"), outline.part("patron")
    for line in (f"/who {first.lower()}", f"/who {full}", f"Who is {first}?"):
        said = hero(line).text
        assert "only in a suggestion" in said and said.endswith("/take makes it part of the story.")
    hero("/twist")
    hero(re.search(r"(/take \w+) makes", hero(f"/who {first}").text)[1])
    assert hero(f"/who {first}").text.startswith(full)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("[N:Odo|stance:ally]", "Odo is now an ally."),
        ("[N:Odo|stance:wary]", "Odo is now wary."),
        ("[N:Odo|-Slow|Quick]", 'Odo loses "Slow" and gains "Quick".'),
        ("/condition Odo: Lame", 'Odo now has "Lame".'),
        ("/gear Odo: Rope; Lamp", "Odo is carrying Rope and Lamp."),
        ("/kill Odo", "Odo is dead."),
    ],
)
def test_a_change_to_a_card_is_remembered_as_a_sentence(hero, change, told):
    hero("/npc Odo: Slow", "It rains.", change)
    assert history(hero, "Odo").endswith(f"  {told}")
    assert told.rstrip(".") in hero("/recap").text


def test_a_beaten_foe_is_not_said_to_be_back_when_the_fight_ends(hero):
    hero("/conflict Dock", "/foe Odo", "/out Odo", "/end")
    assert history(hero, "Odo").endswith("Odo comes out of the fight beaten, but alive.")


@pytest.mark.parametrize("typed", ["/who me", "/who am I?", "Who am I?", "who am i again?"])
def test_who_am_i(hero, typed):
    before = hero.path.read_bytes()
    assert hero(typed).text == hero("/who Ines").text
    assert hero.path.read_bytes() == before


@pytest.mark.parametrize("question", ["Who am I meeting?", "What am I?"])
def test_other_questions_about_me_are_for_the_oracle(hero, question):
    assert hero(question).text.startswith("Lead")


def test_a_renamed_thread_is_not_said_to_have_closed(hero):
    hero("/thread Find the bell", "/rename Find the bell: Raise the bell")
    assert history(hero, "Raise the bell").endswith("Find the bell is now Raise the bell.")
    assert "closed" not in hero("/undo").text


def test_a_threads_history_has_the_steps_that_it_has_taken(hero):
    hero("/adventure heist", "/take", "/scene")
    step = hero("/take").text.split("\n")[2]
    assert step in history(hero, f"{hero.status['threads'][0]['name']} all")
