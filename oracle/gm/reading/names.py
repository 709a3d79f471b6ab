"""The names of the cast: finding them in a line, and saying them briefly."""

from collections.abc import Sequence
from functools import lru_cache

from oracle.gm.reading.model import Known
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import Word, word_at

SHORTEST_NAME = 3  # letters; anything less is an initial, or a family name that comes first


def head_of(words: list[Word]) -> list[Word]:
    """A name or an aspect as far as its main word: "The Wolf" of "The Wolf of the Docks"."""
    ends = (i for i, word in enumerate(words) if i and word.has("PREP", "ASIDE", "ASKING", "BREAK"))
    return words[: next(ends, len(words))]


def is_plural(vocabulary: Vocabulary, name: str) -> bool:
    """True of "The Sidesmen" and "Dock Rats", but not of "Silas" or "Captain Reyes"."""
    if not (head := head_of(vocabulary.split(name))):
        return False
    first, last = head[0], head[-1]
    if last.noun:
        return last.noun.plural and (bool(last.noun.sort) or first.has("DET"))
    titled = any(word.has("TITLE") or (word.noun and word.noun.sort == "person") for word in head)
    return first.has("DET") and not titled and vocabulary.looks_plural(last.key)


def short_name(vocabulary: Vocabulary, name: str) -> str:
    """What somebody is called after the first mention, in the middle of a sentence."""
    words = vocabulary.split(name)
    if not words or name.isupper():
        return name
    first, last = words[0], words[-1]
    if first.has("ARTICLE") and words[1:]:
        return vocabulary.say("definite", name.partition(" ")[2])
    if first.has("TITLE", "KIN"):
        return name
    described = any(_is_ordinary(vocabulary, word) for word in words[:-1])
    if last.noun and last.noun.sort and head_of(words) == words and not first.has("OWNER"):
        may_be_a_name = len(words) > 1 and not described
        if not may_be_a_name and not words[-2:][0].has("ARTICLE"):
            return vocabulary.say("definite", name)
        if may_be_a_name and _is_seldom_a_surname(vocabulary, last):
            return name  # neither "the Giles Warden" nor "Sump" for a Sump Runner
    if len(words) == 1 or _is_ordinary(vocabulary, first) or len(first.key) < SHORTEST_NAME:
        return name
    if words[1].has("ARTICLE", "PARTICLE"):
        return first.text
    personal = all(word.capital and word.key[0].isalpha() for word in words[:2])
    return first.text if personal and first.key.isalpha() and not last.has("THING") else name


def _is_ordinary(vocabulary: Vocabulary, word: Word) -> bool:
    """Whether it is a word of the language. A whole name is never wrong, but "Nosy" would be."""
    if word.noun or word.has("EPITHET", "OWNER", "PARTICIPLE", "DET", "ABSTRACT", "QUALITY"):
        return True
    return not word.has("ORDINARY") and bool(vocabulary.phrases("actions/verbs").at([word], 0))


def _is_seldom_a_surname(vocabulary: Vocabulary, word: Word) -> bool:
    """True of "Editor", but not of "Baker", nor of "Feldman", which only ends like a noun."""
    listed = word.key in vocabulary.labels("beings/nouns")
    return not word.has("SURNAME") and (listed or bool(word.noun and word.noun.plural))


def mark_names(vocabulary: Vocabulary, words: list[Word], cast: Sequence[Known]) -> None:
    """Tell each word whom it names. The longest match wins, and then the first in the cast."""
    keys = {word.key for word in words}
    lengths = [0.0] * len(words)
    for member in cast:
        parts, telling, main = _parts(vocabulary, member.name)
        if keys.isdisjoint(telling):
            continue
        for start in range(len(words)):
            end = start
            while end < len(words) and words[end].key in parts - {w.key for w in words[start:end]}:
                end += 1
                if words[end - 1].has("OWNER"):
                    break
            while end > start and words[end - 1].key not in telling:
                end -= 1
            if end == start or words[start].has("DET", "PREP"):
                continue
            length = end - start + (end - start >= len(telling)) / 2
            if length > lengths[start] and _is_name(words, start, end, member, main):
                for place in range(start, end):
                    words[place].member, lengths[place] = member, length
    for word in words:
        if word.member and not word.has("OWNER") and word.member.sort != "thing":
            sort = word.member.sort or (word.noun and word.noun.sort) or "person"
            word.tags = frozenset({"WHO", sort.upper()})


@lru_cache(maxsize=2048)
def _parts(vocabulary: Vocabulary, name: str) -> tuple[set[str], set[str], str]:
    """The words of a name, those of them that could stand for it, and the main one."""
    words = vocabulary.split(name)
    telling = [w for w in words if not w.has("DET", "PREP", "EPITHET", "BREAK", "OWNER", "JOINER")]
    main = head_of(words)[-1].key if words else ""
    return {word.key for word in words}, {word.key for word in telling or words}, main


def _is_name(words: list[Word], start: int, end: int, member: Known, main: str) -> bool:
    """Whether words that are in a name are used as one: "Will" may be, and "will" is not."""
    word, before, after = words[start], word_at(words, start - 1), word_at(words, end)
    if end - start > 1:
        return True
    if before.has("BREAK"):
        commands = after.has("DET", "PRONOUN", "PREP") or (word.has("AUX") and after.capital)
        return not commands or word.has("OWNER")
    if word.has("TITLE") and after.capital and after.describes:
        return False  # some other captain
    if word.capital:
        return True
    if word.noun:
        sort = word.noun.sort or "thing"
        fits = member.sort == sort or (not member.sort and sort != "thing")
        return (
            fits and not before.has("SOME", "I", "WHO") and (word.key == main or word.has("TITLE"))
        )
    if word.key == main and before.has("ARTICLE") and not before.has("SOME"):
        return not word.has("AUX", "ORDINARY")
    return not word.has("AUX", "ORDINARY") and not before.has("DET", "I")
