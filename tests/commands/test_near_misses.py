import pytest

from oracle.game import Answers


def at_the_prompt(play, line):
    reply = play.game.play(line, Answers())
    assert reply.ok, reply.text
    return reply.text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("help", "/help"),
        ("help clock", "/help clock"),
        ("status", "/status"),
        ("who Ines", "/who Ines"),
        ("who is ines", "/who ines"),
    ],
)
def test_a_look_needs_no_slash_at_the_prompt(hero, typed, meant):
    before = hero.path.read_bytes()
    said, _, shown = at_the_prompt(hero, typed).partition("\n")
    assert said.startswith(f"Taken as {meant}.")
    assert shown == hero(meant).text
    assert hero.path.read_bytes() == before


def test_undo_and_redo_need_no_slash_at_the_prompt(hero):
    hero("The rope holds.")
    at_the_prompt(hero, "undo")
    assert "rope" not in hero.path.read_text()
    at_the_prompt(hero, "redo")
    assert hero.path.read_text().rstrip().endswith("The rope holds.")


@pytest.mark.parametrize("typed", ["roll 2d6", "2d6", "/2d6", "/r 2d6", "/roll2d6", "/ roll 2d6"])
def test_dice_are_rolled_however_they_are_asked_for(hero, typed):
    at_the_prompt(hero, f"{typed} =3,4")
    assert "d: 2d6[3, 4]=7" in hero.path.read_text()


@pytest.mark.parametrize(
    "typed",
    [
        "Help!",
        "help me",
        "undo the knot",
        "who Ines was, nobody knew",
        "who knows",
        "roll under the cart",
        "take the key",
        "Scene of the crime",
        "\\undo",
    ],
)
def test_a_sentence_that_begins_like_a_command_is_prose(hero, typed):
    assert "Taken as" not in at_the_prompt(hero, typed)
    assert hero.path.read_text().rstrip().endswith(typed.lstrip("\\"))


@pytest.mark.parametrize("typed", ["take the key", "move on", "Help!", "Twist", "scene over."])
def test_ordinary_prose_gets_no_remark(hero, typed):
    assert hero(typed).text == ""


@pytest.mark.parametrize("typed", ["undo", "quit", "who Ines", "roll 2d6", "npc Bram", "take 2"])
def test_a_script_keeps_a_bare_line_as_prose_and_names_the_command(hero, typed):
    assert f"If you meant /{typed}," in hero(typed).text
    assert hero.path.read_text().rstrip().endswith(typed)


@pytest.mark.parametrize(("theirs", "ours"), [("/whois", "/who"), ("/SEARCH", "/find")])
def test_another_programs_word_does_what_ours_does(hero, theirs, ours):
    hero("Ines rows.")
    assert hero(f"{theirs} Ines").text == hero(f"{ours} Ines").text
    assert hero(f"/help {theirs}").text == hero(f"/help {ours}").text


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [("/save", "is saved"), ("/ask Is it dark", "question mark"), ("/quest", "/adventure")],
)
def test_what_is_done_another_way_is_explained(hero, typed, remedy):
    assert remedy in hero.refused(typed)


def test_a_suggestion_can_be_taken_by_a_word_of_its_effect(hero):
    hero("/bargain")
    before = hero.member("Ines")["edge"]
    hero("/take token")
    assert hero.member("Ines")["edge"] == before + 1


def test_the_guesses_of_a_new_player_are_met(hero):
    assert "/drop" in hero.game.play("/heal Cramp").text
    assert "/end" in hero.game.play("/conflict end").text and not hero.status["conflict"]
    hero("/npc the foreman", "/rename the foreman > Greta")
    assert hero.member("Greta")["name"] == "Greta"


def test_a_name_with_the_gets_a_capital_where_it_opens_a_sentence(hero):
    offer = hero("/npc the foreman", "/adventure escape").text
    assert ". The foreman" in offer and ". the foreman" not in offer


def test_a_player_can_give_a_command_another_name(new_game, tmp_path):
    (tmp_path / "mine" / "words").mkdir(parents=True)
    (tmp_path / "mine" / "words" / "commands.yaml").write_text("synonyms: [find = suche]")
    play = new_game(tables=[tmp_path / "mine"])
    assert "Das Seil" in play("Das Seil hält.", "/suche seil").text
