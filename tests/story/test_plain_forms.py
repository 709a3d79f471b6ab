"""Where the narrator cannot be sure of the grammar, or of whom a pronoun means, it stays plain."""

import pytest

from oracle.story.export import Mechanics, Options, markdown

CAST = "[PC:Ines|pronoun:she]\n[N:Brand|pronoun:he]\n[N:Mab|pronoun:she]\n[N:The Sidesmen]"
FACES = {"Yes, and": 6, "Yes, but": 4, "No, but": 3, "No, and": 1}


@pytest.fixture
def narrated(journal):
    def narrate(*lines, person="third", tense="past"):
        top = f"---\nperson: {person}\ntense: {tense}\n---\n# Eels\n"
        path = journal(
            "\n".join(("```lonelog", CAST, "```", "## Ashore", "```lonelog", *lines, "```")),
            top=top,
        )
        story = markdown([path], Options(Mechanics.prose, cast=False))
        return " ".join(story.partition("Ashore")[2].split())

    return narrate


def taken(line, answer, row):
    roll = f"d: High d6={FACES[answer]} -> {answer}..."
    return f"{line}\n{roll}\n(perhaps 1: {row})\n(taken: 1)\n=> {row[0].upper()}{row[1:]}."


@pytest.mark.parametrize(
    "question",
    [
        "Brand is dead, isn’t he?",
        "Do Brand and I get along?",
        "Is there any guards?",
        "Does the Sidesmen follow me?",
        "Does he beleive me?",
        "Must I pay?",
        "Is it locked? Is it trapped?",
        "Do the Sidesmen know we are here?",
        "Did I leave my knife with her?",
    ],
)
def test_a_question_that_would_be_mangled_is_left_as_it_was_typed(narrated, question):
    assert narrated(f"? {question} -> Yes") == f"*{question}* Yes."


@pytest.mark.parametrize(
    ("question", "story"),
    [
        ("Is it locked and is there a key?", "Was it locked and was there a key? Yes."),
        ("Is the letter in the box from Mab?", "Was the letter in the box from Mab? Yes."),
        ("Is the woman in red watching?", "Was the woman in red watching? Yes."),
        ("Does it take long?", "Did it take long? Yes."),
        ("Is it a trap or not?", "It was a trap."),
        ("Will it rain tomorrow?", "It would rain the next day."),
        ("I knock. Does anyone answer?", "Ines knocked. Someone answered."),
    ],
)
def test_a_question_is_turned_only_as_far_as_is_safe(narrated, question, story):
    assert narrated(f"? {question} -> Yes") == story


@pytest.mark.parametrize(
    ("action", "story"),
    [
        ("ask Mab about my brother", "Ines asked Mab about her own brother."),
        ("ask Brand about my brother", "Ines asked Brand about her brother."),
        ("give her my coat", "*Give her my coat.* It worked."),
        ("hide our tracks", "*Hide our tracks.* It worked."),
        (
            "force the door, it is stuck",
            "*Force the door, it is stuck.* It worked.",
        ),
        ("climbing the wall", "Ines climbed the wall."),
        ("jiggle the latch", "Ines managed to jiggle the latch."),
    ],
)
def test_an_action_is_turned_only_as_far_as_is_safe(narrated, action, story):
    assert narrated(f"@ {action} -> Yes") == story


def test_we_act_in_a_book_in_the_first_person(narrated):
    story = narrated("@ we grab the rope and run -> No", person="first")
    assert story == "We tried to grab the rope and run, but it was no use."


def test_failures_are_not_all_told_alike(narrated):
    sentences = narrated(*["@ Climb the wall -> No"] * 4, person="first").split(". ")
    assert len({each.rstrip(".") for each in sentences}) == 4


def test_the_players_she_is_not_made_to_mean_the_hero(narrated):
    story = narrated("@ Search the hut -> Yes", "? Is she asleep? -> Yes")
    assert story == "Ines searched the hut. *Is she asleep?* Yes."


@pytest.mark.parametrize(
    "between", ["? Is the abbess asleep? -> Yes", "? Where is Mab?\ntbl: Lead -> at the weir"]
)
def test_the_hero_is_named_again_after_anybody_else(narrated, between):
    story = narrated("@ Search the hut -> Yes", between, "@ Climb the wall -> Yes")
    assert story.endswith("Ines climbed the wall.")


@pytest.mark.parametrize(
    "unseen", ["[N:Orla|Sly]", '? Who is there?\ntbl: Lead -> a woman who knows of "Proud"']
)
def test_a_roll_about_somebody_whom_the_reader_has_not_met_is_left_out(narrated, unseen):
    story = narrated("? Is Mab in? -> Yes", unseen, "? Is she armed? -> Yes", "? Is it late? -> No")
    assert story == "Mab was in. It was not late."


@pytest.mark.parametrize(
    ("question", "answer", "row", "story"),
    [
        (
            "Is it unlocked?",
            "No, but",
            "it was until lately",
            "It was locked.",
        ),
        ("Is Brand alive?", "No, but", "it was until lately", "Brand was dead."),
        (
            "Does Brand come?",
            "No, and",
            "there is no chance of it",
            "Brand did not come.",
        ),
        ("Is he lying?", "Yes, but", "Brand is sorry", "He was lying. But Brand was sorry."),
        (
            "Is my boat there?",
            "Yes, but",
            "your boat is there, though the oars are gone",
            "Ines’s boat was there, though the oars were gone.",
        ),
    ],
)
def test_a_suggestion_is_told_only_if_it_keeps_what_it_points_at(
    narrated, question, answer, row, story
):
    assert narrated(taken(f"? {question}", answer, row)) == story


@pytest.mark.parametrize(
    "row",
    [
        "all you turn up is a matchbook",
        "one of the Sidesmen strikes first, and your head rings",
        "you fall to blaming each other",
        "you can stay where you are and look innocent",
        "you get partway, and need not start again",
        "you hear two people, who both sound frightened",
    ],
)
def test_a_suggestion_that_would_be_mangled_is_left_out(narrated, row):
    assert narrated(taken("? Is it late?", "Yes, and", row)) == "It was late."


@pytest.mark.parametrize(
    ("question", "lead", "story"),
    [
        ("What does Brand want?", "Brand wants you gone", "Brand wanted Ines gone."),
        ("What does Mab say?", 'Mab says, "Who sent you?"', "Mab said, “Who sent you?”"),
        (
            "Who is there?",
            "two people, heads together",
            "",
        ),
        (
            "What is it?",
            "a secret that must never come out",
            "What was it? A secret that must never come out.",
        ),
        ("How far is it?", "half a mile", "How far was it? Half a mile."),
        (
            "When was it?",
            "just after you last saw Mab",
            "When was it? Just after Ines last saw Mab.",
        ),
    ],
)
def test_a_lead_is_a_sentence_by_itself_or_nothing(narrated, question, lead, story):
    assert narrated(f"? {question}\ntbl: Lead -> {lead}") == story


@pytest.mark.parametrize(
    ("words", "story"),
    [
        (
            "You reach the Hall. A coat hangs by the door.",
            "Ines reached the Hall. A coat hung by the door.",
        ),
        (
            "You reach the Hall. A drain gurgles and glugs.",
            "> Ines reaches the Hall. A drain gurgles and glugs.",
        ),
    ],
)
def test_an_area_is_told_whole_and_in_the_books_person(narrated, words, story):
    assert narrated("(area: The Mill | Hall |  |  | Cold |  |)", f"=> {words}") == story


@pytest.mark.parametrize(
    ("roll", "theirs", "ours"),
    [
        ("? Can Brand tell?\nd: High d6=4 -> Yes, but...", "Not for a week.", "Could Brand tell?"),
        (
            "@ Smash the wight\nd: High d6=4 -> Yes, but...",
            "It came on.",
            "Ines set out to smash the wight.",
        ),
        (
            "@ Offer Brand a coin\nd: High d6=2 -> No",
            "He pocketed it.",
            "Ines offered Brand a coin.",
        ),
        (
            "@ Knock on it until he wakes\nd: High d6=2 -> No",
            "A snore.",
            "Ines decided to knock on it until he woke.",
        ),
    ],
)
def test_how_it_went_is_left_to_a_player_who_goes_on(narrated, roll, theirs, ours):
    assert narrated(roll, f"```\n{theirs}\n```lonelog") == f"{ours} {theirs}"


def test_a_suggestion_that_says_it_works_does_not_say_so_twice(narrated):
    story = narrated(taken("@ Over the side", "Yes, and", "it works at once"))
    assert story == "*Over the side.* It worked."


def test_an_action_typed_in_another_tense_does_not_pass_for_narration(narrated):
    story = narrated("@ I shout: stop\nd: High d6=5 -> Yes", person="first")
    assert story == "*I shout: stop.* It worked."


@pytest.mark.parametrize(
    ("foe", "opening"),
    [
        ("Feral Carrier", "The feral carrier goes"),
        ("Huntsman", "The huntsman goes"),
        ("Jack Carter", "Jack Carter goes"),
        ("Augie's Driver", "Augie’s driver goes"),
        ("Sal's Boys", "Sal’s boys go for"),
        ("The Four", "The Four go for"),
        ("Outlaw 2", "The second outlaw goes"),
        ("Tarbell Riders", "The Tarbell Riders go for"),
        ("Camo Squad", "The Camo Squad goes"),
    ],
)
def test_a_foes_label_reads_as_a_name(narrated, foe, opening):
    story = narrated(f"[F:{foe}]\n@(Ines) Resist {foe}\nd: High d6=5 -> Yes", tense="present")
    assert story.startswith(opening)


def test_a_name_that_opens_with_its_owner_is_known_in_a_suggestion(narrated):
    story = narrated(
        "[F:Augie's Driver]", taken("? Is it dark?", "Yes, but", "Augie's Driver waits")
    )
    assert story == "It was dark, but Augie’s driver waited."


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Mrs. Voss", "Mrs. Voss"),
        ("Cousin Lucian", "Cousin Lucian"),
        ("Captain Rex Calloway", "Captain Calloway"),
    ],
)
def test_a_title_is_never_the_whole_of_a_short_name(narrated, name, short):
    questions = (f"Is {name} in?", "Is it dark?", f"Does Mab see {name}?")
    story = narrated(f"[N:{name}]", *(f"? {each}\nd: High d6=5 -> Yes" for each in questions))
    assert story.endswith(f"Mab saw {short}.")


def test_nobody_strikes_again_whom_we_have_not_shown_striking(narrated):
    blow = "@(Ines) Resist Brand\nd: High d6=5 -> Yes"
    story = narrated(blow, "```\nHe missed.\n```lonelog", blow)
    assert story.startswith("He missed. Brand went for Ines, but")


def test_a_suspects_card_becomes_sentences(narrated):
    story = narrated("(suspect: Brand | keeps a raven; has a cold | owes money)")
    assert story == "Brand was a suspect, and owed money. Brand kept a raven and had a cold."


def test_a_suspect_whom_the_player_goes_on_to_describe_is_left_to_them(narrated):
    card = "(suspect: Brand | keeps a raven; has a cold | owes money)"
    assert narrated(card, "=> Brand fed his raven.") == "Brand fed his raven."
