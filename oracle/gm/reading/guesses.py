"""Guessing what somebody is, from their name, their aspects and what is written of them."""

from collections.abc import Sequence

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Known
from oracle.gm.reading.names import head_of
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import PRONOUNS, STANCES, Noun, Word

STRONGEST_FIRST = ("enemy", "wary", "ally", "friendly", "neutral")


def guess_sort(vocabulary: Vocabulary, name: str, aspects: Sequence[str]) -> str | None:
    """Aspects outweigh the name: "Fox", a "Retired Burglar", is a person."""
    figures = vocabulary.phrases("beings/figures")
    for words in map(_past_the_adjectives, map(vocabulary.split, aspects)):
        if (noun := _what_it_calls_them(words)) and not figures.everywhere(words):
            return noun.sort
        if _is_a_device(vocabulary, words):
            return "machine"
    words = vocabulary.split(name)
    if _is_a_device(vocabulary, words) or (words[1:] and words[-1].has("DEVICE")):
        return "machine"
    if noun := _what_it_calls_them(words):
        surname = len(words) > 1 and not words[-2].noun and not words[-2].has(*_DESCRIPTIVE)
        if noun.sort != "beast" or not (surname or words[0].has("TITLE")):
            return noun.sort
    return "person" if words and words[0].has("TITLE") else None


def _past_the_adjectives(words: list[Word]) -> list[Word]:
    """The comma in "Elderly, Opinionated Mule" ends nothing."""
    is_a_list = words[2:] and words[1].key == "," and not words[0].noun
    return words[2:] if is_a_list and head_of(words[2:]) == words[2:] else words


def _is_a_device(vocabulary: Vocabulary, words: list[Word]) -> bool:
    """True of "Ship's Computer", but not of "Broken Radio", which somebody may well be carrying."""
    head = head_of(words)
    if not head or head[0].has("HAVING", "PREP") or any(word.has("ARTICLE") for word in head[1:]):
        return False
    is_fitted = len(head) == 2 and head[0].has("VEHICLE'S", "PLACE'S") and head[1].has("DEVICE")
    found = vocabulary.phrases("beings/machines").everywhere(head)
    return is_fitted or any(match.end == len(head) for _, match in found)


def is_far(vocabulary: Vocabulary, aspects: Sequence[str]) -> bool:
    """Whether an aspect puts its bearer somewhere else: "My Sister, Far Away on Mars"."""
    far = vocabulary.phrases("beings/far")
    return any(far.everywhere(words) for words in map(vocabulary.split, aspects))


_DESCRIPTIVE = ("DET", "OWNER", "EPITHET", "PARTICIPLE")


def _what_it_calls_them(words: list[Word]) -> Noun | None:
    """The noun for a being that the words apply to their bearer, as "Afraid of Dogs" does not."""
    head = head_of(words)
    if not head or not (noun := head[-1].noun) or not noun.sort or head[-1].has("OWNER"):
        return None
    if any(word.has("BE", "AUX") for word in words):
        return None  # a whole sentence, about somebody else
    if head[0].has("PREP", "NOT", "I") or any(word.has("ARTICLE", "AS") for word in head[1:]):
        return None  # "Raised a Wolf", "Like a Bull"
    if head[1:] and head[0].has("INFLECTED") and not head[0].has("PARTICIPLE") and not head[0].noun:
        return None  # "Hates Dogs"
    if head[1:] and head[0].has("HAVING"):
        return None
    nickname = noun.sort == "beast" and len(head) < len(words) and words[len(head)].has("OF")
    return None if nickname else noun


def guess_stance(vocabulary: Vocabulary, aspects: Sequence[str]) -> str | None:
    """How somebody stands towards the player. Ill will counts first: "My Sister, Who Hates Me"."""
    found: set[str] = set()
    for words in map(vocabulary.split, aspects):
        for start, match in vocabulary.phrases("stances").everywhere(words):
            spoken = words[start : match.end]
            of_me = any(word.has("ME") for word in spoken) or spoken[-1].has("MY")
            of_bearer = start <= words[0].has("DET") and not any(w.has("ARTICLE") for w in spoken)
            denied = any(word.has("NOT", "FORMER") for word in words[max(start - 2, 0) : start])
            if (of_me or of_bearer) and not denied:
                found.update(match.label)
        if (noun := _what_it_calls_them(words)) and len(head_of(words)) == len(words):
            changed = any(word.has("FORMER", "OWNER") for word in words)
            if (
                not changed
                and (stance := noun.among(STANCES))
                and (words[0].has("MY") or stance == "enemy")
            ):
                found.add(stance)
    return next((stance for stance in STRONGEST_FIRST if stance in found), None)


def guess_pronoun(vocabulary: Vocabulary, name: str, texts: Sequence[str]) -> str | None:
    """From a title, an aspect such as "My Sister", or "Bram shakes his head". Else None."""
    found: set[str | None] = set()
    words = vocabulary.split(name)
    is_called_so = len(words) == 1 and words[0].noun and words[0].has("PERSON")  # "Dad"
    if words and words[0].noun and (words[0].has("TITLE") or is_called_so):
        found.add(words[0].noun.among(PRONOUNS))
    elif words and words[0].has("DET") and (noun := _what_it_calls_them(words)):
        found.add(noun.among(PRONOUNS))
    for text in texts:
        line = Line(vocabulary, text, [Known(name)])
        if any(word.member for word in line.words):
            found.add(_own_pronoun(line))
        elif noun := _what_it_calls_them(_past_the_adjectives(line.words)):
            found.add(noun.among(PRONOUNS))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _own_pronoun(line: Line) -> str | None:
    """Only phrases that point back at the subject are sure: "takes her hand" is not."""
    if not line[0].member or line[0].has("OWNER"):
        return None
    for start, match in line.vocabulary.phrases("beings/pronouns").everywhere(line.words):
        between = line.words[1:start]
        if not any(w.has("WHO", "I", "ME", "BREAK") and not w.member for w in between):
            return match.label[0]
    return None
