"""An open question and its lead. A lead is only an offer, so the book is sparing with them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from oracle.campaign.events import Verdict
from oracle.journal.chronicle import wording
from oracle.story.english import pointing, sentences
from oracle.story.english.answers import fitted, opens_as_an_answer, suits
from oracle.story.english.retelling import retells
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Unsafe, sentence
from oracle.story.narration.as_typed import still_asked
from oracle.story.narration.narrator import Narrator, as_sentence
from oracle.story.plan import RETOLD_AT_LENGTH, PlannedBeat

BARE_QUESTION = 4  # words, in which there is no room for anything that the answer lacks
_SPEECH = re.compile(r'(?:^|(?<=[,:] ))"[^"]*[.?!]"')
_CALLED = re.compile(r"^some(?:body|one)(?: \w+,)? called ")


def narrated_open_question(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    beat, around = planned.beat, planned.around
    if isinstance(beat.outcome, Verdict) and beat.outcome.text:
        return [still_asked(beat.text, narrator), as_sentence(beat.outcome.text)]
    if planned.is_taken_up:
        return _before_their_answer(planned, narrator)
    if planned.is_retold or around.after:
        return []
    is_echoed = retells(around.later.next_words, beat.lead, RETOLD_AT_LENGTH)
    is_needed = is_echoed and not beat.lead.startswith("something")
    return _with_lead(beat.text, beat.lead, narrator, is_needed=is_needed)


def _before_their_answer(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    """The player's own answer is better than the lead, but it may need its question."""
    beat, view, theirs = planned.beat, narrator.view, planned.around.after[0].markdown
    first = wording.first_sentences(theirs, 1)[0].partition(":")[0]
    opening = pointing.first_key(first)
    somebody = beat.lead.partition(",")[0] if pointing.first_key(beat.text) == "who" else ""
    is_taken_as_read = not retells(theirs, somebody or beat.lead, 0)
    if opening in ("he", "she") and view.may_be_the_hero(opening):
        needs_question = bool(view.names.within(beat.text))
    elif opening in ("he", "she") and somebody and is_taken_as_read:
        return _with_lead(beat.text, somebody, narrator, is_needed=False)
    elif tense_of(narration_of([first])) and not opens_as_an_answer(first, beat.text):
        needs_question = opening in ("he", "she", "it", "they") and not planned.is_retold
    else:  # a fragment, which answers unless the lead's name or speech has done so
        is_an_answer = somebody != somebody.lower() or _SPEECH.search(beat.lead)
        goes_on = planned.is_retold or (is_taken_as_read and is_an_answer)
        needs_question = planned.around.is_answered or not goes_on
    return [still_asked(beat.text, narrator)] if needs_question else []


def _with_lead(question: str, lead: str, narrator: Narrator, *, is_needed: bool) -> list[str]:
    """A lead may have any grammar at all, so it never shares a sentence with its question.

    One that only prompts the player is left out, unless what follows needs it.
    """
    view = narrator.view
    for part in _tellable(question, lead, narrator):
        if not (is_needed or narrator.is_story(_SPEECH.sub("", part))):
            continue
        if _says_it_all(question, part, narrator):
            with suppress(Unsafe):
                return [sentence(sentences.clause(part, view))]
        if narrator.can_word(part, partial(sentences.fragment, part, view)):
            asked = still_asked(question, narrator)
            view.forget()  # a lead may name somebody whom the question does not
            told = sentence(sentences.fragment(part, view))
            view.forget()  # nor is it known which of them a pronoun would now mean
            return [asked, told]
    return []


def _tellable(question: str, lead: str, narrator: Narrator) -> Iterator[str]:
    """The whole of a lead, and then who it is without the rest, if either answers the question."""
    lead = fitted(_CALLED.sub("", lead), question, narrator.language.say("numbers").lower().split())
    name = re.split(", (?=who|about whom|a )", lead)[0] if '"' not in lead else lead
    for part in dict.fromkeys((lead, name)):
        bare = _SPEECH.sub("", part)
        is_scaffolding = '"' in bare  # a card's title
        is_astray = pointing.has_stray_they(bare, question) or not suits(part, question)
        if part and not (is_scaffolding or is_astray):
            yield part


def _says_it_all(question: str, lead: str, narrator: Narrator) -> bool:
    """As "Bram wants paying" does, for "What does Bram want?"."""
    names, (asks, *rest) = narrator.view.names, question.split()
    subject = names.within(" ".join(lead.split()[:2]))
    is_bare = len(rest) < BARE_QUESTION and asks.lower() == "what" and ", who" not in lead
    return is_bare and bool(subject) and subject == names.within(question)
