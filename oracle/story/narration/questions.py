"""A question and its answer, as narration.

There are three forms, each plainer than the last: a statement; the question in the book's voice,
with its answer; and the question as it was typed, with its answer.
"""

import re
from contextlib import suppress
from dataclasses import replace

from oracle.campaign.events import Answer, Verdict
from oracle.journal.chronicle import wording
from oracle.story.composing import Thought
from oracle.story.english import pointing, questions, sentences
from oracle.story.english.fragments import fitted
from oracle.story.english.grammar import AUXILIARIES, MODALS
from oracle.story.english.retelling import begins_alike, content, is_short_answer, restates, retells
from oracle.story.english.shifting import Person, Tense
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Unsafe, joined, sentence
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat
from oracle.story.typography import as_question
from oracle.text import capitalised

BARE_QUESTION = 4  # words, in which there is no room for anything that the answer lacks
PARAGRAPH = 15  # words, from which several sentences are more than a question and its setting
_AFTER_A_DEED = re.compile(r"(I [^.?!]+)\. +([^.]+)")  # "I knock. Does anyone answer?"
_SPEECH = re.compile(r'(?:^|(?<=[,:] ))"[^"]*[.?!]"')


def narrated_question(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    beat = planned.beat
    if not planned.is_retold and (parts := _AFTER_A_DEED.fullmatch(beat.text)) and beat.asked:
        with suppress(Unsafe):
            deed = as_sentence(narrator.retold(parts[1]))
            rest = replace(beat, asked=replace(beat.asked, text=parts[2]))
            return [deed, *narrated_question(replace(planned, beat=rest), narrator)]
    if not (answer := narrator.answer(beat)):
        return _open_question(planned, narrator)
    if _is_narration(beat.text):
        return [beat.text]
    return _closed_question(planned, narrator, yes=answer in YESES)


def _is_narration(text: str) -> bool:
    """Whether it is a paragraph that was rolled for only because it ends in a question mark."""
    *earlier, last = wording.sentences(text)
    openings = {key for part in re.split("[,:;]", last) for key in pointing.keys_of(part)[:2]}
    asks = not openings.isdisjoint({*AUXILIARIES, *MODALS})
    return bool(earlier) and len(text.split()) >= PARAGRAPH and not asks


def _would_lose_the_party(question: str, suggestion: str) -> bool:
    """A table says "you" for "us", and that would be turned into "me"."""
    is_ours = not {"we", "us", "our"}.isdisjoint(pointing.keys_of(question))
    return is_ours and not {"you", "your"}.isdisjoint(pointing.keys_of(suggestion))


def _closed_question(planned: PlannedBeat, narrator: Narrator, *, yes: bool) -> list[str]:
    text, around, view = planned.beat.text, planned.around, narrator.view
    if planned.suggested and not questions.can_echo(text, planned.suggested.text, view):
        planned.suggested = None
    if planned.suggested and _would_lose_the_party(text, planned.suggested.text):
        planned.suggested = None
    if around.after and is_short_answer(around.next_words):
        return [_still_asked(text, narrator)]
    if planned.is_retold:
        return []
    if _is_left_open(planned, narrator):
        return [_still_asked(text, narrator)]
    if yes and planned.suggested and restates(planned.suggested.text, text):
        can_be_stated = narrator.can_word(text, lambda: questions.statement(text, view, yes=True))
        if can_be_stated and not narrator.could_mean_the_hero(text):
            return [as_sentence(narrator.retold(planned.suggested.text))]
        planned.suggested = None
    if _is_answered_again(planned, narrator):
        word = narrator.language.say("answer.yes" if yes else "answer.no")
        return [_still_asked(text, narrator), word, *narrator.suggestion(planned.suggested)]
    if not (_needs_its_question(planned, yes=yes) or narrator.could_mean_the_hero(text)):
        with suppress(Unsafe):
            told = joined(questions.statement(text, view, yes=yes))
            is_told_next = around.is_answered and begins_alike(around.next_words, told)
            return (
                [] if is_told_next and not planned.suggested else narrator.completed(told, planned)
            )
    if around.is_wordy and not around.is_answered:
        return []
    word = narrator.language.say("answer.yes" if yes else "answer.no")
    return [_still_asked(text, narrator), *narrator.completed(word.rstrip("."), planned)]


def _is_left_open(planned: PlannedBeat, narrator: Narrator) -> bool:
    """The player's "but" may undo the answer: the water runs clean, but red with rust at first."""
    has_but = narrator.answer(planned.beat) in (Answer.YES_BUT, Answer.NO_BUT)
    return has_but and bool(planned.around.after) and not planned.suggested


def _is_answered_again(planned: PlannedBeat, narrator: Narrator) -> bool:
    """Whether a statement would be followed by its own words: "and he will never turn back"."""
    text, suggested = planned.beat.text, planned.suggested
    if not suggested or narrator.answer(planned.beat) is Answer.NO_BUT:
        return False
    return len(content(text)) > 1 and retells(suggested.text, text, 1)


def _needs_its_question(planned: PlannedBeat, *, yes: bool) -> bool:
    """The "it" of "there is no chance of it" is what was asked, which a denial has turned round."""
    if not planned.suggested:
        return False
    text = planned.suggested.text
    leans = sentences.is_fragment(text) or "it" in pointing.keys_of(text)
    return bool(pointing.stranded(text)) or (
        not yes and (leans or pointing.opens_by_pointing(text))
    )


def _open_question(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    """The player's own answer is better than the lead that prompted it."""
    beat, around = planned.beat, planned.around
    if isinstance(beat.outcome, Verdict) and beat.outcome.text:
        return [_still_asked(beat.text, narrator), as_sentence(beat.outcome.text)]
    if planned.is_retold and not around.after:
        return []
    if around.after:
        first = around.after[0].markdown.partition(". ")[0].partition(":")[0]
        stands_alone = not around.is_answered or tense_of(narration_of([first]))
        return [] if stands_alone else [_still_asked(beat.text, narrator)]
    if not beat.lead or '"' in _SPEECH.sub("", beat.lead):  # a card's title is scaffolding
        return []
    if pointing.has_stray_they(_SPEECH.sub("", beat.lead), beat.text):
        return []
    return _with_lead(beat.text, beat.lead, narrator)


def _with_lead(question: str, lead: str, narrator: Narrator) -> list[str]:
    """A lead may have any grammar at all, so it never shares a sentence with its question."""
    view = narrator.view
    lead = fitted(lead, question, narrator.language.say("numbers").lower().split())
    if _says_it_all(question, lead, narrator):
        with suppress(Unsafe):
            return [sentence(sentences.clause(lead, view))]
    asked = _still_asked(question, narrator)
    view.forget()  # a lead may name somebody whom the question does not
    try:
        return [asked, sentence(sentences.fragment(lead, view))]
    except Unsafe:
        if sentences.addresses_the_hero(_SPEECH.sub("", lead), view.person):
            return []
        return [asked, Thought(as_sentence(lead))]
    finally:
        view.forget()  # nor is it known which of them a pronoun would now mean


def _says_it_all(question: str, lead: str, narrator: Narrator) -> bool:
    """As "Bram wants paying" does, for "What does Bram want?"."""
    names, (asks, *rest) = narrator.view.names, question.split()
    subject = names.within(" ".join(lead.split()[:2]))
    is_bare = len(rest) < BARE_QUESTION and asks.lower() == "what" and ", who" not in lead
    return is_bare and bool(subject) and subject == names.within(question)


def _still_asked(question: str, narrator: Narrator) -> str:
    view = narrator.view
    if not narrator.could_mean_the_hero(question):
        with suppress(Unsafe):
            return capitalised(joined(questions.still_asked(question, view)))
    view.forget()
    typed = capitalised(as_question(question, narrator.language.code))
    return typed if (view.person, view.tense) == (Person.first, Tense.present) else Thought(typed)
