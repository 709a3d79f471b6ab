"""`--mechanics prose`, from lines that are really played."""

import pytest

from oracle.story.english.sentences import from_pattern
from oracle.story.english.shifting import Person, Tense, Viewpoint
from oracle.story.english.words import Someone, sentence
from oracle.story.export import Mechanics, Options, markdown
from oracle.story.phrasebook import read_toml


def test_an_answer_that_nothing_follows_is_a_statement(played):
    assert played("/high Is there a boat? =2") == "There is no boat."


def test_a_failure_that_the_player_tells_is_only_tried(played):
    story = played("/high Climb the wall =2", "=> I land in the nettles.")
    assert story == "I try to climb the wall. I land in the nettles."


def test_a_failure_that_nobody_tells_is_said_to_be_one(played):
    assert played("/high Search the hut =2") == "I search the hut, but it is no use."


def test_the_person_and_tense_are_the_players(played):
    story = played(
        "Ines waited. She was cold. Ines swore, and she stood.", "/high Draw my knife =5"
    )
    assert story.endswith("\n\nInes drew her knife.")


def test_the_front_matter_overrules_them(narrated):
    top = "---\nperson: second\ntense: past\n---\n# Eels\n"
    assert narrated("? Am I seen? -> No", top=top) == "You were not seen."


def test_the_front_matter_chooses_the_level_unless_an_option_does(journal):
    path = journal("? Is it in? -> No", top="---\nmechanics: prose\n---\n")
    assert "It is not in." in markdown([path])
    assert "Is it in? **No.**" in markdown([path], Options(Mechanics.light))


def test_a_setting_that_is_not_known_gets_a_warning(journal):
    warnings = []
    markdown([journal("Fog.", top="---\ntense: future\n---\n")], warn=warnings.append)
    assert warnings == ['warning: "tense: future" was passed over. Give present or past.']


def test_an_answer_that_the_player_retells_is_not_told_twice(played):
    assert played("/high Is the door locked? =5", "The door is locked.") == "The door is locked."


def test_a_question_that_the_player_answers_in_brief_stays_a_question(played):
    assert played("/high Is it far?! =2", "=> It is.") == "Is it far? It is."


def test_a_question_that_cannot_be_turned_keeps_its_answer(played):
    assert played("/high Isn't he dead? =2") == "Isn’t he dead? No."


def test_an_action_that_cannot_be_turned_is_left_as_it_was_typed(played):
    story = played("/high Over the side =2")
    assert story == "*Over the side.* It does not work."


def test_an_amended_roll_is_narrated_by_its_last_answer(played):
    assert played("/high Is there a boat? =3", "/edge nudge") == "There is a boat."


def test_another_games_outcomes_are_understood(narrated):
    story = narrated("@ Swim the race\nd: 4 vs 5,9 -> Miss\n@ Climb out\nd: 9 vs 1,2 -> Strong hit")
    assert story == "I try to swim the race, but it is no use. I climb out."


def test_an_open_question_never_shares_a_sentence_with_its_lead(narrated):
    story = narrated("? What do I find?\ntbl: Sparks -> any trace of Brand (Rust)")
    assert story == "What do I find? Any trace of Brand."


def test_a_fight_is_one_paragraph_with_no_questions(played):
    story = played(
        *("/conflict", "/foe The Sidesmen", "/foe Old Matyas: tough"),
        *("/attack Sidesmen high =5", "/resist Matyas: a chain =2", "/condition Broken Wrist"),
        *("/attack Matyas: swing my oar =2", "/resist Matyas: he tries to trip me =5", "/end"),
    )
    assert story == (
        "I get the better of the Sidesmen. Old Matyas comes at me with a chain, and I come off"
        " worse. I am left with a broken wrist. I swing my oar, but the attempt fails. He"
        " tries to trip me, but it comes to nothing."
    )


def test_allocation_is_narrated_by_what_was_bought(played):
    lines = ("@ Row across =15", "/spend success; quiet", "@ Climb the bank =2")
    story = played(*lines, rules="allocation")
    assert story == "Quietly, I row across. I try to climb the bank, but it is no use."


@pytest.mark.parametrize(
    ("mechanics", "told"), [("prose", "I try to row across."), ("light", "to row across.")]
)
def test_points_that_were_never_spent_are_not_told_as_a_failure(played, mechanics, told):
    story = played("@ Row across =15", rules="allocation", mechanics=mechanics)
    assert story.rstrip("*").endswith(told)


def test_a_foe_whom_the_player_calls_the_something_keeps_the_article(played):
    fight = ("/conflict Boarders", "/foe Pirate Bosun: Broad", "I duck under the Bosun's arm.")
    assert "The Pirate Bosun is out" in played(*fight, "/out Bosun")


def test_a_rolled_stranger_is_introduced_only_if_the_player_does_not(narrated):
    card = "[N:Brand Holt|role:eel catcher]\n"
    told = narrated(card + "? Does Brand Holt agree? -> Yes")
    assert told == "Brand Holt is an eel catcher. Brand agrees."
    assert narrated(card + "=> Brand catches eels.") == "Brand catches eels."


def test_another_language_falls_back_on_light(journal):
    warnings, path = [], journal("? ¿Hay barca?\nd: High d6=4 -> Yes, but...")
    story = markdown([path], Options(Mechanics.prose, language="es"), warn=warnings.append)
    assert "¿Hay barca? **Sí, pero…**" in story
    assert "light" in warnings[0]


def test_a_player_can_teach_the_narrator_a_verb(narrated, monkeypatch, tmp_path):
    from oracle.story.english.lexicon import lexicon

    monkeypatch.setenv("ORACLE_HOME", str(tmp_path))
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases/english.toml").write_text('verbs = "keelhaul"')
    lexicon.cache_clear()
    try:
        assert narrated("? Does the mate keelhaul him? -> Yes") == "The mate keelhauls him."
    finally:
        lexicon.cache_clear()


def wordings():
    games = {
        game: read_toml(f"oracle.games.{game}", "phrases.toml")
        for game in ("highlow", "allocation")
    }
    tables = [phrases["en"][game]["prose"] for game, phrases in games.items()]
    for table in (read_toml("oracle.story.phrases", "en.toml")["prose"], *tables):
        for phrase in table.values():
            yield from [phrase] if isinstance(phrase, str) else phrase


@pytest.mark.parametrize("person", Person)
def test_every_wording_can_be_told_in_the_past(person):
    for wording in (each for each in wordings() if "[" in each):
        hero, foe = Someone("Ines", pronoun="she"), Someone("the rats", plural=True)
        slots = dict.fromkeys(("foe", "whom", "new"), foe) | {"who": hero, "deed": "Row out"}
        slots |= dict.fromkeys(("how", "what", "hurt"), "an oar") | {
            "state": "cold",
            "trait": "wet",
        }
        told = sentence(from_pattern(wording, slots, Viewpoint(person, Tense.past, hero)))
        assert {"is", "are", "am", "can", "does", "do"}.isdisjoint(
            told.split()[1:-1]
        ) or "could do" in told


def test_an_action_that_is_a_sentence_is_told_only_if_it_succeeds(narrated):
    action = "@ Holding my breath, I creep past -> "
    assert narrated(action + "Yes") == "Holding my breath, I creep past."
    assert narrated(action + "No") == "*Holding my breath, I creep past.* It does not work."


def test_several_rolls_that_are_written_up_together_are_left_to_the_player(played):
    asked = ("/high Is there a guard? =5", "/high Is he asleep? =5")
    assert played(*asked, "A guard is asleep.") == "A guard is asleep."


def test_a_roll_that_a_later_one_leans_on_is_told(played):
    asked = ("/high Is there a guard? =5", "/high Is he asleep? =5")
    assert (
        played(*asked, "I pass the guard.")
        == "There is a guard. He is asleep.\n\nI pass the guard."
    )


def test_nobody_is_spoken_of_just_before_the_player_brings_them_on(played):
    prose = f"{'Smoke stands over one chimney. ' * 5}Mab is on the step."
    assert played("/npc Mab: Kind", "/high Is Mab hostile? =2", prose) == prose


PAST = "---\nperson: first\ntense: past\n---\n# Eels\n"
THIRD = "---\nperson: third\n---\n# Eels\n"


@pytest.mark.parametrize(
    "action",
    [
        "pull the fuse",
        "push the cart uphill",
        "swing across the race at dawn",
        "call the mill",
    ],
)
def test_a_failure_is_not_told_as_done_if_the_doing_may_be_what_failed(narrated, action):
    assert narrated(f"@ {action} -> No").startswith(f"I try to {action}, ")


@pytest.mark.parametrize(
    "action",
    [
        "tell her the truth",
        "tell her the truth and beg her for a boat",
        "show her the oar to prove my story",
    ],
)
def test_a_failure_is_not_put_on_the_means(narrated, action):
    assert narrated(f"@ {action} -> No") == f"I {action}, but it is no use."


@pytest.mark.parametrize("answer", ["4 -> Yes, but...", "5 -> Yes", "6 -> Yes, and..."])
def test_a_success_gets_no_verdict(narrated, answer):
    assert narrated(f"@ Row across\nd: High d6={answer}") == "I row across."


@pytest.mark.parametrize("outcome", ["2 -> No", "4 -> Yes, but..."])
def test_no_ending_repeats_the_players_without(narrated, outcome):
    story = narrated(f"@ Row across without a lamp\nd: High d6={outcome}\n" * 4)
    assert story.count("without") == 4


@pytest.mark.parametrize(
    ("played_line", "story"),
    [
        ("Once it was dark I crept out -> Yes", "Once it was dark I crept out."),
        (
            "Once it was dark I crept out -> No",
            "*Once it was dark I crept out.* It did not work.",
        ),
        ("I tried to guilt him into it -> No", "I tried to guilt him into it. It did not work."),
        ("Went through his coat -> Yes", "I went through his coat."),
        ("I cut the rope and ran for it -> No", "I tried to cut the rope and run for it, but"),
        ("I leapt up and clobbered him -> No", "*I leapt up and"),
        ("I want to bribe him -> Yes", "I bribed him."),
        ("Jury-rig a sail -> Yes", "I jury-rigged a sail."),
        ("Smoke and mirrors -> Yes", "*Smoke and mirrors.* It worked."),
        ("I strove to keep calm -> No", "I tried to keep calm, but it was no use."),
    ],
)
def test_an_action_typed_as_narration_stays_a_sentence(narrated, played_line, story):
    assert narrated(f"@ {played_line}", top=PAST).startswith(story)


def test_the_she_of_an_action_is_the_hero(narrated):
    story = narrated("[PC:Ines]\n@(Ines) She cuts the rope -> No", top=THIRD)
    assert story.endswith("Ines tries to cut the rope, but it is no use.")


@pytest.mark.parametrize(
    ("question", "lead", "story"),
    [
        ("How long until the thaw?", "in 5 days", "How long until the thaw? Five days."),
        ("When is the thaw?", "in 5 days", "When was the thaw? In five days."),
        ("What lay ahead?", "a means of escape", "What lay ahead? A means of escape."),
    ],
)
def test_a_lead_is_fitted_to_its_question(narrated, question, lead, story):
    assert narrated(f"? {question}\ntbl: Lead -> {lead}", top=PAST) == story


def test_a_lead_names_somebody_whom_its_question_does_not(narrated):
    first = "[N:Brand|pronoun:he]\n? Who is that?\ntbl: Lead -> a friend of Brand, called Lorcan\n"
    told = narrated(first + "? What is the gossip about?\ntbl: Lead -> that Brand is leaving")
    assert "Brand is leaving" in told


@pytest.mark.parametrize("who", ["the youth", "the youngster"])
def test_a_word_that_begins_with_you_is_not_taken_for_it(narrated, who):
    assert narrated(f"? Is {who} armed? -> Yes") == f"{who.capitalize()} is armed."


def test_a_question_that_may_be_said_to_somebody_stays_as_it_was_typed(narrated):
    assert narrated("I wait.\n? Is your boat here? -> Yes").endswith("Is your boat here? Yes.")
