"""Turning a line of English. Where the expected text is None, the narrator must decline."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.story.english.lexicon import lexicon
from oracle.story.english.questions import statement, still_asked
from oracle.story.english.sentences import clause, from_pattern
from oracle.story.english.shifting import Person, Tense, Viewpoint
from oracle.story.english.voice import is_english, narration_of, person_of, tense_of
from oracle.story.english.words import Names, Someone, Unsafe, sentence


def view(person="first", tense="present", pronoun="she"):
    names, hero = Names(), Someone("Ines", pronoun=pronoun)
    for who in (hero, Someone("Brand", pronoun="he")):
        names.add(who.name, who)
    return Viewpoint(Person(person), Tense(tense), hero, None, names)


def turned(turn, *arguments, **keywords):
    try:
        return sentence(turn(*arguments, **keywords))
    except Unsafe:
        return None


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("Is there a ferry?", "There is a ferry.", "There is no ferry."),
        ("Are there any oars?", "There are oars.", "There are no oars."),
        ("Is there another way in?", "There is another way in.", "There is no other way in."),
        ("Is anyone home?", "Someone is home.", "Nobody is home."),
        ("Does Brand trust me?", "Brand trusts me.", "Brand does not trust me."),
        ("Does she still owe him?", "She still owes him.", "She no longer owes him."),
        ("Has the tide turned yet?", "The tide has turned.", "The tide has not turned yet."),
        ("Did he see us?!", "He saw us.", "He did not see us."),
        ("Can I swim?", "I can swim.", "I cannot swim."),
        ("Is the pilot alive?", "The pilot is alive.", "The pilot is dead."),
        ("Is the road ahead clear?", "The road ahead is clear.", "The road ahead is not clear."),
        ("Does the guard dog bark?", "The guard dog barks.", "The guard dog does not bark."),
        (
            "Is the man at the gate armed?",
            "The man at the gate is armed.",
            "The man at the gate is not armed.",
        ),
        (
            "Is the key to the hut in the boat?",
            "The key to the hut is in the boat.",
            "The key to the hut is not in the boat.",
        ),
        ("Does he turn and run?", "He turns and runs.", None),
        ("Are all the crew drunk?", "All the crew are drunk.", None),
        ("Does he lie because I scare him?", "He lies because I scare him.", None),
        ("Isn't he dead?", None, None),
        ("Is nobody home?", None, None),
        ("Is it Brand or his brother?", None, None),
        ("Is that blood on the oar?", None, None),
        ("Is the man holding the rope armed?", None, None),
        ("Is the man I saw here?", None, None),
        ("Is the cart that followed me outside?", None, None),
        ("Does the night watch change?", None, None),
        ("Was the passage beyond flooded?", None, None),
        ("Was the night before quiet?", None, None),
        ("Is the road ahead still clear?", None, None),
        ("Is the man outside in danger?", None, None),
        ("Is the man outside one of them?", None, None),
        ("Is he by any chance awake?", None, None),
        ("Is anyone else here?", "Someone else is here.", "Nobody else is here."),
        ("Is there room for two?", "There is room for two.", "There is no room for two."),
        ("Is there still water?", "There is still water.", "There is no longer any water."),
        ("Is he probably lying?", "He is probably lying.", None),
        ("Has he finally left?", "He has finally left.", None),
        ("Did any of us fall?", None, "None of us fell."),
        ("Is door locked?", None, None),
        ("Can you swim?", None, None),
        ("Trapped?", None, None),
    ],
)
def test_an_answered_question_becomes_a_statement(question, yes, no):
    assert [turned(statement, question, view(), yes=each) for each in (True, False)] == [yes, no]


@pytest.mark.parametrize(
    ("person", "question", "told"),
    [
        ("first", "Does he think I am lying?", "He thought I was lying."),
        ("first", "Does he know where the ship sails?", "He knew where the ship sailed."),
        ("first", "Will the ice hold?", "The ice would hold."),
        ("first", "Does Ines know him?", "I knew him."),
        ("first", "Does she go of her own will?", "She went of her own will."),
        ("first", "Was he here an hour ago?", "He was here an hour before."),
        ("first", "Did he sail last night?", "He sailed the night before."),
        ("first", "Is it his last night?", "It was his last night."),
        ("first", "Is there an Ines Street?", "There was an Ines Street."),
        ("second", "Am I being followed?", "You were being followed."),
        ("third", "Do I have my knife?", "Ines had her knife."),
        ("third", "Does Brand trust me?", "Brand trusted Ines."),
    ],
)
def test_a_statement_takes_the_books_person_and_tense(person, question, told):
    assert turned(statement, question, view(person, "past"), yes=True) == told


def test_a_contraction_that_may_be_has_is_not_made_is():
    assert turned(still_asked, "Who's just pulled up?", view()) is None


def test_a_question_that_stays_one_takes_them_too():
    assert turned(still_asked, "What do I see?", view("third", "past")) == "What did Ines see?"


@pytest.mark.parametrize(
    ("action", "third_present", "first_past"),
    [
        ("Climb the wall", "Ines climbs the wall.", "I climbed the wall."),
        ("Pick lock", "Ines picks the lock.", "I picked the lock."),
        ("I try to catch the eel", "Ines catches the eel.", "I caught the eel."),
        (
            "Draw my knife and charge",
            "Ines draws her knife and charges.",
            "I drew my knife and charged.",
        ),
        ("Grab the lamp and rope", "Ines grabs the lamp and rope.", "I grabbed the lamp and rope."),
        (
            "Quietly lift the latch",
            "Ines quietly lifts the latch.",
            "I quietly lifted the latch.",
        ),
        ("Lie to Brand", "Ines lies to Brand.", "I lied to Brand."),
        ("Lie low", "Ines lies low.", "I lay low."),
        ("Run before it falls", "Ines runs before it falls.", "I ran before it fell."),
        ("Grab the rope and abseil", None, None),
        ("Keep still, hope he goes", None, None),
        ("Beg him to sit and wait", None, None),
        (
            "Climb the outside ladder",
            "Ines climbs the outside ladder.",
            "I climbed the outside ladder.",
        ),
        ("Pray it holds", "Ines prays it holds.", "I prayed it held."),
        ("Take the wheel and floor it", None, None),
        ("Get up and dust myself off", None, None),
        ("Light the lamp and signal", None, None),
        ("Stand firm and not flinch", None, None),
        ("Climb check", None, None),
        ("Over the side", None, None),
        ("Guard attacks me", None, None),
        ("Don't scream", None, None),
    ],
)
def test_an_action_becomes_something_done(action, third_present, first_past):
    views = view("third"), view("first", "past")
    told = [turned(from_pattern, "{who} {does}", {"who": v.hero, "deed": action}, v) for v in views]
    assert told == [third_present, first_past]


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("Kneel and try to listen", "Ines tries to kneel and listen."),
        ("Stand firm and not flinch", "Ines tries to stand firm and not flinch."),
        ("Keep walking and do not answer", None),
        ("Stay calm and don't look down", None),
        ("Hold still and never blink", None),
        ("Shoot first, ask later", None),
        ("Row out, and Brand steers", None),
        ("Saw through the rope", None),
        ("Try the door", None),
    ],
)
def test_all_of_an_action_must_be_able_to_follow_try_to(action, told):
    v = view("third")
    assert turned(from_pattern, "{who} [try] to {deed}", {"who": v.hero, "deed": action}, v) == told


@pytest.mark.parametrize(
    ("row", "first_past", "third_present"),
    [
        (
            "you land with your palms torn",
            "I landed with my palms torn.",
            "Ines lands with her palms torn.",
        ),
        (
            "you are seen, and must run",
            "I was seen, and had to run.",
            "Ines is seen, and must run.",
        ),
        ("Brand offers you work", "Brand offered me work.", "Brand offers Ines work."),
        ("he lets you go", "He let me go.", "He lets Ines go."),
        ("the road you took is shut", "The road I took was shut.", "The road Ines took is shut."),
        ("the road you took floods", None, None),
        ("it will not last, so be quick", None, "It will not last, so be quick."),
        (
            "you cannot get in, but learn why",
            "I could not get in, but learned why.",
            "Ines cannot get in, but learns why.",
        ),
        (
            "you see what sort of lock it is",
            "I saw what sort of lock it was.",
            "Ines sees what sort of lock it is.",
        ),
        ("it rears, and savages your leg", None, "It rears, and savages Ines's leg."),
        ("the fear of being watched lifts", None, "The fear of being watched lifts."),
        ("it takes several tries", "It took several tries.", "It takes several tries."),
        ("it is not ill will", "It was not ill will.", "It is not ill will."),
        ("what you knew before still holds", None, None),
        ("you need go no further", None, None),
        ("you blink, and so miss it", None, None),
        ("it goes as you visualised it", None, None),
        ("it is good only for spares", None, "It is good only for spares."),
        ("you find fresh signs that it is near", None, None),
        ("the way to go turns out to be shut", None, None),
        ("you find it, and signs that he knows", None, None),
        ("you find it, with warning signs all round", None, None),
        ("you can tell that a gentler try would work", None, None),
        ("you mislay it", "I mislaid it.", "Ines mislays it."),
        ("you need only wait", None, None),
        ("nothing has changed, so what you knew before still holds", None, None),
        ("you get in each other's way", None, None),
        ("you are both knocked down", None, None),
        ("you work well together", None, None),
        ("you have the timing between you now", None, None),
        ("you fall, and in that moment are seen", None, None),
        ("you are mocked, and so are not watched", None, None),
        (
            "you cannot stop it, but now see why",
            "I could not stop it, but now saw why.",
            "Ines cannot stop it, but now sees why.",
        ),
        (
            "you drink tomorrow's share",
            "I drank the next day's share.",
            "Ines drinks tomorrow's share.",
        ),
        ("it all rests with you", None, None),
        ("it is a place from which few come back", None, "It is a place from which few come back."),
        ("it is where you last met", None, None),
        ("one of you is hurt", None, None),
        ("waves you through", None, None),
    ],
)
def test_a_tables_clause_is_retold(row, first_past, third_present):
    views = view("first", "past"), view("third")
    assert [turned(clause, row, each) for each in views] == [first_past, third_present]


def test_no_pronoun_is_guessed():
    assert turned(clause, "you drop your knife", view("third", pronoun="")) is None


@pytest.mark.parametrize(
    ("verb", "with_s", "past"),
    [
        *(("carry", "carries", "carried"), ("pray", "prays", "prayed"), ("go", "goes", "went")),
        *(("stop", "stops", "stopped"), ("open", "opens", "opened"), ("fix", "fixes", "fixed")),
        *(("admit", "admits", "admitted"), ("flee", "flees", "fled"), ("free", "frees", "freed")),
    ],
)
def test_verbs_are_spelt_as_a_dictionary_has_them(verb, with_s, past):
    assert (lexicon().with_s(verb), lexicon().past(verb)) == (with_s, past)


@pytest.mark.parametrize(
    ("prose", "person", "tense"),
    [
        ("I row out. She waves, and he scowls.", "first", "present"),
        ('Ines rowed out. "I am late," she said. "I know I am."', "third", "past"),
        ("You row out. The fog is thick.", "second", "present"),
        ("We rowed out. I think of it often. Brand was sick.", "first", "past"),
        ("Fog.", None, None),
    ],
)
def test_person_and_tense_are_found_outside_the_dialogue(prose, person, tense):
    words = narration_of([prose])
    assert (person_of(words, [["Ines"]]), tense_of(words)) == (person, tense)


def test_other_languages_are_told_from_english():
    dutch = "De mist hangt laag over het water, en niemand roeit vanavond naar de overkant."
    assert not is_english(narration_of([dutch]))


WORDS = (
    "Is Does What I you my the a any not and Brand Brand's guard guards watch that , \" ' ? 's to"
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7), st.sampled_from(Person), st.booleans())
def test_any_words_are_turned_or_declined_and_a_no_stays_a_no(words, person, yes):
    line, v = " ".join(words), view(person, "past")
    for turn in (clause, still_asked):
        turned(turn, line, v)
    turned(from_pattern, "{who} {does}", {"who": v.hero, "deed": line}, v)
    if (told := turned(statement, line, v, yes=yes)) and '"' not in line:
        denies = not {"not", "no", "none"}.isdisjoint(told.lower().rstrip(".").split())
        assert denies == (not yes) or "not" in words
