"""What prose says of the cast: who is there, who has gone, and what they are."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Known
from oracle.gm.reading.scenes import LONGEST_PASSAGE, sentences
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import Word
from oracle.records import record

REACH = 3  # words from "my" to the noun, as in "my old dog Duke"


class Whereabouts(Enum):
    SPOKEN_OF = auto()
    AFAR = auto()  # heard from, or called: by letter, radio or the like
    PRESENT = auto()
    ARRIVING = auto()
    GONE = auto()


@record
class Sighting:
    name: str
    whereabouts: Whereabouts
    sort: str | None = None  # from words that stand beside the name: "my dog Duke"


@lru_cache(maxsize=1024)
def sightings(vocabulary: Vocabulary, passage: str, cast: tuple[Known, ...]) -> list[Sighting]:
    """Each time that one of the cast is named, in order. Kept, as each roll asks again."""
    found: list[Sighting] = []
    for sentence in sentences(passage[-LONGEST_PASSAGE:]):
        found += _in_sentence(vocabulary, Line(vocabulary, sentence, cast))
    # Whoever is named only inside quotation marks is spoken of.
    told = {each.name for each in found}
    if '"' in passage or "“" in passage:
        named = (word.member for word in Line(vocabulary, passage, cast).words)
        unseen = dict.fromkeys(each.name for each in named if each and each.name not in told)
        found += [Sighting(name, Whereabouts.SPOKEN_OF) for name in unseen]
    return found


def _in_sentence(vocabulary: Vocabulary, line: Line) -> Iterator[Sighting]:
    words = line.words
    for start, word in enumerate(words):
        if not word.member or line[start - 1].member is word.member:
            continue
        end = start + 1
        while line[end].member is word.member:
            end += 1
        whereabouts = _whereabouts(vocabulary, words, start, end)
        yield Sighting(word.member.name, whereabouts, _sort_beside(line, start, end))


def _whereabouts(vocabulary: Vocabulary, words: list[Word], start: int, end: int) -> Whereabouts:
    if vocabulary.phrases("scenes/leaving").at(words, end):
        return Whereabouts.GONE
    before, signs = words[:start], vocabulary.phrases("beings/signs")
    for first, match in signs.everywhere(words):
        if first < end and match.end > start:
            return Whereabouts.AFAR if "afar" in match.label else Whereabouts.ARRIVING
    remote = vocabulary.phrases("scenes/spoken-of").everywhere(before)
    if any(word.has("ELSEWHERE") for word in before) or any(m.end == start for _, m in remote):
        return Whereabouts.SPOKEN_OF
    if words[end - 1].has("OWNER"):  # their hand is where they are, but their handwriting is not
        is_bodily = any(word.has("FLESH", "BODILY") for word in words[end : end + 2])
        return Whereabouts.PRESENT if is_bodily else Whereabouts.SPOKEN_OF
    return Whereabouts.PRESENT


def _sort_beside(line: Line, start: int, end: int) -> str | None:
    before = start - 2 if line[start - 1].key == "," else start - 1
    if _sort_of(line[before]) and any(line[before - n].has("MY") for n in range(1, REACH)):
        return _sort_of(line[before])
    if (line[end].key == "," or line[end].has("BE")) and line[end + 1].has("MY"):
        nouns = (line[place] for place in range(end + 2, end + 2 + REACH))
        return next(filter(None, map(_sort_of, nouns)), None)
    return None


def _sort_of(word: Word) -> str | None:
    return word.noun.sort if word.noun and not word.member and not word.has("OWNER") else None
