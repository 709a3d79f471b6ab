"""Pronouns: the one that a story uses for its hero, and saying one back in the right case."""

import re
from collections import Counter
from collections.abc import Sequence

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.scenes import LONGEST_PASSAGE, sentences
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import Word, word_at

MARK = "\ue00e"  # follows a pronoun in a slot, until its place in the row is known


def of_the_hero(vocabulary: Vocabulary, passages: Sequence[str], name: str) -> str | None:
    """The first pronoun after the hero's name, most often. None if the story says "I"."""
    votes, said_i = Counter[str](), 0
    for passage in passages:
        follows_hero = False
        for sentence in sentences(passage[-LONGEST_PASSAGE:]):
            for word in Line(vocabulary, sentence, me=name).words:
                if word.has("SPEAKER") or (word.has("MY") and word.has("DET")):
                    said_i += 1
                elif word.has("HE", "SHE") and word.has("PRONOUN"):
                    if follows_hero and (word.has("DET") or not word.has("him")):
                        votes["he" if word.has("HE") else "she"] += 1
                    follows_hero = False
                elif word.has("I", "MY", "PERSON"):
                    follows_hero = not word.has("PERSON")
    return votes.most_common(1)[0][0] if votes and said_i <= votes.total() / 2 else None


def inflected(vocabulary: Vocabulary, text: str) -> str:
    """Each marked pronoun as a subject, an object or an owner, by the words on either side."""

    def in_its_case(found: re.Match[str]) -> str:
        forms = vocabulary.labels("grammar/cases").get(found[1].lower())
        if not forms:
            return found[0].replace(MARK, "")
        before = vocabulary.split(text[: found.start()])
        after = vocabulary.split(text[found.end() :])
        if not found[2] and _is_a_subject(word_at(before, len(before) - 1), after):
            return found[1]
        form = forms[-1] if found[2] else forms[0]
        return form.capitalize() if found[1].istitle() else form

    return re.sub(rf"(\w+){MARK}(['’]s)?", in_its_case, text) if MARK in text else text


def _is_a_subject(before: Word, after: list[Word]) -> bool:
    if before.has("BREAK", "ASIDE", "ASKING", "JOINER", "THEN", "RELATIVE"):
        return True
    verb = next((word for word in after if not word.has("ADVERB")), word_at([], 0))
    is_finite = verb.has("AUX", "BE") or (verb.has("INFLECTED") and not verb.has("PARTICIPLE"))
    return is_finite and (not before.has("PREP") or before.has("AS"))
