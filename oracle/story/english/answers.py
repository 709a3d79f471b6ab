"""Whether a few loose words can stand as the answer to a question."""

import re
from collections.abc import Sequence

from oracle.story.english.grammar import AUXILIARIES, MODALS, PAST_OF_MODAL, SUBJECTS
from oracle.story.english.lexicon import lexicon
from oracle.story.english.pointing import first_key, keys_of
from oracle.story.english.voice import narration_of, tense_of

SHORT_REPLY = 4  # words
_HOW_MUCH = ("many", "much", "long", "far", "old", "soon", "deep", "often")


def fitted(lead: str, question: str, numbers: Sequence[str]) -> str:
    """A lead as a book would answer: "How long?" has "five days", not "in 5 days"."""
    if re.match(r"(?i)how (?:long|much (?:time|longer)|many)\b", question):
        lead = re.sub(r"^in (?=\d|an? (?:few|\w+$)|about |half )", "", lead)
    if re.match(r"(?i)what\b.+\bdo\b", question):  # "What will he do?" "Strike a bargain."
        lead = lead.removeprefix("to ")
    words = {str(count): name for count, name in enumerate(numbers, 1)}
    return re.sub(r"(?<!\S)\d+(?=,? [a-z]|$)", lambda found: words.get(found[0], found[0]), lead)


def suits(lead: str, question: str) -> bool:
    """By its first word: "why" wants a "because", and "where" a place."""
    known = lexicon()
    first, *_ = *keys_of(lead.removeprefix("just ").removeprefix("not ")), ""
    asks, then, *_ = *keys_of(question), "", ""
    places = first in (*known.prepositions, *known.particles, "after", "before", "until")
    match asks:
        case "why":
            return first in ("because", "to", "for", "out", "so")
        case "how":
            return then in _HOW_MUCH or first in ("by", "with", "through")
        case "where" | "when":
            return places
        case "who" | "whose" | "what" | "which":
            return not places or (first == "to" and asks == "what")
    return False


def is_a_reply(sentence: str) -> bool:
    """Whether it is a few words with no verb, which need a question before them: "Empty."."""
    first = first_key(sentence)
    if sentence[0] in '"“' or first in SUBJECTS or first in lexicon().exclaiming:
        return False
    return len(sentence.split()) <= SHORT_REPLY and not tense_of(narration_of([sentence]))


def is_asked_openly(question: str) -> bool:
    return first_key(question) in lexicon().asking


def denies(text: str) -> bool:
    return not lexicon().negations.isdisjoint(_in_full(text))


def _in_full(text: str) -> list[str]:
    return keys_of(re.sub("n['’]t", " not", text.replace("cannot", "can not")))


def echoes(short_answer: str, question: str, *, yes: bool) -> bool:
    """Whether it has the verb of a question and says what the die did: "He would not"."""
    said = _in_full(short_answer)[:3]
    asks, *_ = *keys_of(question), ""
    is_of_several = asks in ("are", "were") and said[0] in ("it", "he", "she")
    helpers = {*map(_helper, said)} - {""}
    return denies(" ".join(said)) != yes and helpers <= {_helper(asks)} and not is_of_several


def _helper(key: str) -> str:
    """The same for any tense of it, and empty for any other word."""
    if key in MODALS:
        return PAST_OF_MODAL.get(key, key)
    found = AUXILIARIES.get(key) or lexicon().forms.get(key)
    return found.verb if found and found.verb in ("be", "do", "have") else ""


def opens_as_an_answer(sentence: str, question: str) -> bool:
    """Whether its verb may be only in a clause: "Nine days before he signed", for "When?"."""
    asks, first = (first_key(text) for text in (question, sentence))
    is_apt = first in lexicon().numbers or (asks != "how" and suits(sentence, question))
    return asks in ("when", "where", "why", "how") and is_apt and "," not in sentence
