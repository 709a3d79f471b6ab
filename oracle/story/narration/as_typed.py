"""An action or a question that cannot be turned, printed as it was typed."""

import re
from contextlib import suppress

from oracle.campaign.events import Action
from oracle.story.composing import Thought
from oracle.story.english import questions
from oracle.story.english.lexicon import lexicon
from oracle.story.english.pointing import first_key, keys_of
from oracle.story.english.shifting import Person, Tense, Viewpoint
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Unsafe, joined
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat
from oracle.story.typography import as_question
from oracle.text import capitalised

_INTENDS = re.compile(r"(?i)\b(?:will|going|want|need|hope|mean|plan|decide)\w*|['’]ll\b")
_ASKS_IN_THE_PAST = frozenset({"was", "were", "did", "had", "could", "would"})
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Ww]e|us|[Oo]ur)\b")


def told_as_typed(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    """Nothing for another's action, which would pass for the hero's, nor for a game's move."""
    beat, view = planned.beat, narrator.view
    answer, text = narrator.answer(beat), beat.text.strip()
    if not (answer and isinstance(beat.asked, Action)) or beat.move or "?" in text:
        return []
    if beat.asked.actor and not (beat.actor and beat.actor is beat.hero):
        return []
    is_in_tense = (tense_of(narration_of([text])) or Tense.present) is view.tense
    is_in_voice = is_in_tense and _is_in_the_books_person(text, view)
    if is_in_voice and (_says_it_is_tried(text) or _INTENDS.search(text)):
        told = [as_sentence(text)]
    elif is_in_voice and answer in YESES:
        return [as_sentence(text)]
    elif planned.around.soon and not _is_leant_on(planned, view):
        return []
    else:  # as a thought, it needs no grammar of ours
        told = [Thought(as_sentence(text))]
    outcome = "prose.works" if answer in YESES else "prose.does_not_work"
    return told if planned.around.after else [*told, as_sentence(narrator.say(outcome))]


def _is_leant_on(planned: PlannedBeat, view: Viewpoint) -> bool:
    """Whether the player's next words open with a "he" or a "she" whom only the action names."""
    opening = first_key(planned.around.next_words)
    names_another = any(who is not view.hero for who in view.names.within(planned.beat.text))
    return opening in ("he", "she") and names_another and not view.may_be_the_hero(opening)


def still_asked(question: str, narrator: Narrator) -> str:
    """In the book's voice if it can be put there, or is there already. Otherwise in italics."""
    view = narrator.view
    could_mislead = narrator.could_mean_the_hero(question)
    if not could_mislead:
        with suppress(Unsafe):
            return capitalised(joined(questions.still_asked(question, view)))
    view.forget()
    typed = capitalised(as_question(question, narrator.language.code))
    is_past = not _ASKS_IN_THE_PAST.isdisjoint(keys_of(question)[:3])
    is_in_person = view.person is Person.first or not _FIRST_PERSON.search(question)
    is_in_voice = is_in_person and (is_past or view.tense is Tense.present)
    return typed if is_in_voice and not could_mislead else Thought(typed)


def _is_in_the_books_person(text: str, view: Viewpoint) -> bool:
    known, (first, *rest) = lexicon(), text.split()
    if view.person is Person.first:
        key = first.lower()
        leads_in = key in known.prepositions or key in known.also_subordinators
        return len(rest) > 0 and (first == "I" or (leads_in and "I" in rest[:-2]))
    main = text.rpartition(", ")[2] if first.lower() in known.prepositions else text
    subject = main.partition(" ")[0]
    is_subject = subject.lower() in ("he", "she") or view.hero in view.names.within(subject)
    is_third = view.person is Person.third and not _FIRST_PERSON.search(text)
    return is_third and is_subject and subject.isalpha() and bool(rest)


def _says_it_is_tried(text: str) -> bool:
    """Only if the trying comes first: "I jump down and try to run" tells of a jump."""
    known, keys = lexicon(), re.findall(r"\w+", text.lower())
    start = keys.index("i") + 1 if "i" in keys else 1
    found = known.forms.get(keys[start]) if start < len(keys) else None
    return bool(found and found.verb in known.trying)
