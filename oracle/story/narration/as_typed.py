"""An action that cannot be turned, printed as it was typed."""

import re

from oracle.campaign.events import Action, Answer
from oracle.story.composing import Thought
from oracle.story.english.lexicon import lexicon
from oracle.story.english.retelling import begins_alike
from oracle.story.english.shifting import Person, Tense, Viewpoint
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat

_INTENDS = re.compile(r"(?i)\b(?:will|going|want|need|hope|mean|plan|decide)\w*|['’]ll\b|\?")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Ww]e)\b")


def told_as_typed(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    """Nothing for another's action, which would pass for the hero's, nor for a game's move."""
    beat, view = planned.beat, narrator.view
    answer, text = narrator.answer(beat), beat.text.strip()
    if not (answer and isinstance(beat.asked, Action)) or beat.move:
        return []
    if beat.asked.actor and not (beat.actor and beat.actor is beat.hero):
        return []
    if planned.suggested and answer is Answer.NO_AND:  # which tells how it went
        return [Thought(as_sentence(text)), as_sentence(narrator.say("prose.only_meant"))]
    if planned.suggested:  # which tells the "and" or the "but"
        answer = Answer.YES if answer in YESES else Answer.NO
    outcome = f"prose.typed_{answer.name.lower()}"
    is_in_tense = (tense_of(narration_of([text])) or Tense.present) is view.tense
    if is_in_tense and _is_in_the_books_person(text, view) and not _INTENDS.search(text):
        if _says_it_is_tried(text) or (answer in YESES and answer is not Answer.YES):
            return [as_sentence(text), as_sentence(narrator.say(outcome))]
        if answer in YESES:
            return [as_sentence(text)]
    told = narrator.say(outcome)
    if planned.suggested and answer in YESES and _says_it_works(planned.suggested.text, narrator):
        return [Thought(as_sentence(text))]
    if answer not in YESES:  # or it would read as done
        told = f"{narrator.say('prose.only_meant')}, {narrator.but} {told}"
    return [Thought(as_sentence(text)), as_sentence(told)]


def _says_it_works(suggestion: str, narrator: Narrator) -> bool:
    return begins_alike(suggestion, narrator.say("prose.works"))


def _is_in_the_books_person(text: str, view: Viewpoint) -> bool:
    known, (first, *rest) = lexicon(), text.split()
    if view.person is Person.first:
        key = first.lower()
        leads_in = key in known.prepositions or key in known.also_subordinators
        return len(rest) > 0 and (first == "I" or (leads_in and "I" in rest[:-2]))
    is_subject = first.lower() in ("he", "she") or view.hero in view.names.within(first)
    is_third = view.person is Person.third and not _FIRST_PERSON.search(text)
    return is_third and is_subject and first.isalpha() and bool(rest)


def _says_it_is_tried(text: str) -> bool:
    """Only if the trying comes first: "I jump down and try to run" tells of a jump."""
    known, keys = lexicon(), re.findall(r"\w+", text.lower())
    start = keys.index("i") + 1 if "i" in keys else 1
    found = known.forms.get(keys[start]) if start < len(keys) else None
    return bool(found and found.verb in known.trying)
