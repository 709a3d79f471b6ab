"""A question and its answer, as narration.

There are three forms, each plainer than the last: a statement; the question in the book's voice,
with its answer; and the question as it was typed, with its answer.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from oracle.campaign.events import Answer
from oracle.journal.chronicle import wording
from oracle.story.english import pointing, questions, sentences
from oracle.story.english.answers import denies, is_a_reply
from oracle.story.english.retelling import content, is_short_answer, restates, retells
from oracle.story.english.words import Unsafe, joined
from oracle.story.narration.as_typed import still_asked
from oracle.story.narration.leads import narrated_open_question
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat

_AFTER_A_DEED = re.compile(r"(I [^.?!]+)\. +([^.]+)")  # "I knock. Does anyone answer?"


def narrated_question(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    beat = planned.beat
    if not planned.is_retold and (parts := _AFTER_A_DEED.fullmatch(beat.text)) and beat.asked:
        with suppress(Unsafe):
            deed = as_sentence(narrator.retold(parts[1]))
            rest = replace(beat, asked=replace(beat.asked, text=parts[2]))
            return [deed, *narrated_question(replace(planned, beat=rest), narrator)]
    if not (answer := narrator.answer(beat)):
        return narrated_open_question(planned, narrator)
    return _closed_question(planned, narrator, yes=answer in YESES)


def _closed_question(planned: PlannedBeat, narrator: Narrator, *, yes: bool) -> list[str]:
    text, around, view = planned.beat.text, planned.around, narrator.view
    if planned.is_taken_up and is_short_answer(around.next_words):
        return [still_asked(text, narrator)]
    if planned.is_retold:
        return []
    if planned.is_taken_up and not planned.suggested and _is_left_open(planned, narrator):
        return [still_asked(text, narrator)]
    if questions.offers_a_choice(text):
        return [still_asked(text, narrator)] if planned.is_taken_up else []
    stated = partial(questions.statement, text, view, yes=yes, looks_back=narrator.looks_back)
    may_be_stated = not narrator.could_mean_the_hero(text)
    if planned.suggested:
        suggestion = planned.suggested.text
        is_restated = yes and may_be_stated and restates(suggestion, text)
        if _is_misread(suggestion, text, yes=yes):
            planned.suggested = None
        elif is_restated and narrator.can_word(text, stated):
            return [as_sentence(narrator.retold(suggestion))]
        elif len(content(text)) > 1 and retells(suggestion, text, 1):
            planned.suggested = None  # "and he will never turn back"
    if may_be_stated:
        with suppress(Unsafe):
            return narrator.completed(joined(stated()), planned)
    if around.after and (around.is_wordy or len(wording.sentences(text)) > 1):
        leans = planned.is_taken_up and pointing.opens_by_pointing(around.next_words)
        return [still_asked(text, narrator)] if leans else []
    word = narrator.language.say("answer.yes" if yes else "answer.no")
    return [still_asked(text, narrator), *narrator.completed(word.rstrip("."), planned)]


def _is_left_open(planned: PlannedBeat, narrator: Narrator) -> bool:
    """Whether the player's next words answer it, so that a statement would say it twice.

    Their "but" may even undo the answer: the water runs clean, but red with rust at first.
    """
    first = wording.first_sentences(planned.around.next_words, 1)[0]
    answer = narrator.answer(planned.beat)
    if pointing.first_key(first) == "but":
        return False
    # The good of a "No, but" could pass for a yes, unless they deny it too.
    has_a_but = answer is Answer.YES_BUT or (answer is Answer.NO_BUT and denies(first))
    answers = has_a_but or is_a_reply(first) or retells(first, planned.beat.text, 0)
    answers |= "any" in pointing.keys_of(planned.beat.text)  # they may say that there is only one
    return answers or planned.around.is_wordy


def _is_misread(suggestion: str, question: str, *, yes: bool) -> bool:
    """Whether a suggestion means something else after a statement than after the question."""
    said, asked = set(pointing.keys_of(suggestion)), set(pointing.keys_of(question))
    # The "it" of "there is no chance of it" is no thing, but what was asked.
    means_the_answer = "it" in said and not (yes and "it" in asked)
    leans = pointing.stranded(suggestion) or (not yes and sentences.is_fragment(suggestion))
    # A table says "you" for "us", and that would be turned into "me".
    loses_the_party = asked & {"we", "us", "our"} and said & {"you", "your"}
    return bool(means_the_answer or leans or loses_the_party)
