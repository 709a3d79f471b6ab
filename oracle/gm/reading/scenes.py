"""What a scene's title, aspects and prose say of where it is and who is about."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, Known
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import NO_WORD, PRONOUNS, Word

LONGEST_PASSAGE = 4000  # characters; the end of a longer one is what still holds
REACH = 4  # words from a "not" or an "into" to what it bears on
MOST_MENTIONS = 6  # of a name, that are read to learn what it names
_SPEECH = re.compile(r'"[^"]*"|“[^“”]*”')
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)\s+|\n")
_FAMILIES = {"alone": "company", "crowd": "company", "indoors": "roof", "outdoors": "roof"}

Evidence = tuple[str, bool]  # a fact, and whether it is affirmed or denied


def scene_facts(
    vocabulary: Vocabulary, title: str, aspects: Sequence[str], passages: Sequence[str]
) -> frozenset[str]:
    """At most one of alone and crowd, one of indoors and outdoors, and one land."""
    texts = [(title, False), *((a, False) for a in aspects), *((p, True) for p in passages)]
    facts: dict[str, str] = {}
    for text, prose in texts:
        for fact, affirmed in _evidence(vocabulary, text[-LONGEST_PASSAGE:], prose):
            family = _FAMILIES.get(fact, "land")
            if affirmed:
                facts[family] = fact
            elif facts.get(family) == fact:
                del facts[family]
    return frozenset(facts.values())


def strangers(vocabulary: Vocabulary, passage: str, cast: Sequence[Known], me: str) -> list[Being]:
    """The beings that a passage brings in who are not in the cast, the latest first."""
    found: dict[str, Being] = {}
    for sentence in sentences(passage[-LONGEST_PASSAGE:]):
        line = Line(vocabulary, sentence, cast, me)
        for named in _named_strangers(line):
            found.pop(named.name, None)
            found[named.name] = named
        for place in _beings_present(line.words):
            # The word after may be a noun by its spelling and a verb by its use: "a man steps out".
            end = place + 1 if line[place + 1].has("INFLECTED") else len(line)
            if (being := line.being_at(place, end)) and not being.known:
                found.pop(being.name, None)
                found[being.name] = being
    return [*reversed(found.values())]


def people_in(vocabulary: Vocabulary, text: str, story: Callable[[], list[str]]) -> list[str]:
    """The names in a line that the story has shown doing something, and so are no places."""
    pairs = pairwise(Line(vocabulary, text).words)
    names = [w.text[: len(w.key)] for before, w in pairs if _is_new(w) and not before.has("TITLE")]
    return [name for name in dict.fromkeys(names) if _acts(vocabulary, name, story())]


def _is_new(word: Word) -> bool:
    is_common = word.noun or word.has("EPITHET", "TITLE") or word.text.isupper()
    return word.capital and not is_common and word.has("PERSON", "OWNER")


def _acts(vocabulary: Vocabulary, name: str, story: Sequence[str]) -> bool:
    for passage in islice((each for each in story if name in each), MOST_MENTIONS):
        for words in map(vocabulary.split, sentences(passage)):
            for before, word, after in zip([NO_WORD, *words], words, words[1:], strict=False):
                does = after.has("INFLECTED", "HAVE", "DO") and not after.noun
                if word.text == name and does and not before.has("PREP", "DET"):
                    return True
    return False


def _named_strangers(line: Line) -> Iterator[Being]:
    """People whom the player calls by a name, or as "Dad", but has not added to the cast."""
    for place, word in enumerate(line.words):
        if not word.capital or word.member or line[place - 1].has("DET", "OWNER", "TITLE"):
            continue
        if word.noun and word.noun.sort == "person" and not word.noun.plural:
            pronoun = word.noun.among(PRONOUNS)
            if pronoun and not line[place + 1].capital:
                name = word.text[: len(word.key)]
                yield Being(name, name, False, "person", None, pronoun)
        elif word.has("PERSON") and not word.has("PRONOUN") and (named := line.stranger(place)):
            yield named


def sentences(passage: str) -> list[str]:
    """What people say may be of anywhere, so it is left out."""
    return _SENTENCE_END.split(_SPEECH.sub(",", passage))


def _beings_present(words: list[Word]) -> Iterator[int]:
    for place, word in enumerate(words):
        if word.has("ELSEWHERE"):
            return
        if word.noun and word.noun.sort and not word.has("OWNER"):
            before = _clause_before(words, place)
            is_noun = word.noun.plural or any(w.has("DET") for w in before)
            if is_noun and not any(w.has("NOT", "AS", "LIFELESS") for w in before):
                yield place


def _clause_before(words: list[Word], place: int) -> list[Word]:
    first = place
    while first and place - first < REACH and not words[first - 1].has("BREAK", "JOINER"):
        first -= 1
    return words[first:place]


@lru_cache(maxsize=512)
def _evidence(vocabulary: Vocabulary, text: str, prose: bool) -> list[Evidence]:
    """Kept, since a scene's passages are asked about again at each roll."""
    found: list[Evidence] = []
    for words in map(vocabulary.split, sentences(text)):
        dreamt = next((p for p, word in enumerate(words) if word.has("ELSEWHERE")), len(words))
        words = words[:dreamt] if prose else words
        if any(words[p].noun and words[p].has("PERSON") for p in _beings_present(words)):
            found.append(("alone", False))
        for start, match in vocabulary.phrases("scenes/places").everywhere(words):
            if _is_here(words, start, match.end, prose):
                found += [(fact, True) for fact in match.label]
        books = ("scenes/signs",) if prose else ("scenes/titles", "scenes/signs")
        for book in map(vocabulary.phrases, books):
            for start, match in book.everywhere(words):
                around = [*_clause_before(words, start), *words[start + 1 : match.end]]
                spelt = {words[place] for place in match.places}  # the "no" of "no one here"
                denied = any(word.has("NOT") and word not in spelt for word in around)
                affirmed = not denied and "not" not in match.label
                found += [(fact, affirmed) for fact in match.label if fact != "not"]
    return found


def _is_here(words: list[Word], start: int, end: int, prose: bool) -> bool:
    """A title names where it is. Prose names many places, so it must say "in" or the like."""
    if end < len(words) and words[end].noun and words[end].has("THING", "WHO") and not prose:
        return False  # "The Cellar Door"
    before = _clause_before(words, start)
    leading = next((w for w in reversed(before) if w.has("PREP", "WITHIN", "NOT")), None)
    if leading:
        return leading.has("WITHIN") and not any(word.has("NOT") for word in before)
    return not prose or (len(before) == start and end < len(words) and words[end].has("BE"))
