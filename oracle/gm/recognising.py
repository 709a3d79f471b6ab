"""Telling whom a sentence names, and whom a question asks to be reminded of."""

import re
from collections.abc import Iterator, Sequence

from oracle.gm.reading.model import Known
from oracle.gm.reading.names import head_of, mark_names, short_name
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import Word, word_at
from oracle.text import folded

AROUND = 120  # characters on each side of a word that are read to see how it is used
SHORTEST_PART = 2  # letters of a name's word that can stand for it
_NO_NAME = ("DET", "PREP", "EPITHET", "BREAK", "JOINER", "PRONOUN", "PARTICLE", "TITLE", "BE")
_NAME_WORD = r"\w+(?:(?:-|['’](?!s\b))\w+)*"  # O'Dea is one, and Bram's is Bram
_UNSPACED = "[\u0e00-\u0eff\u2e80-\ud7af]"  # scripts in which a name runs into the next word


def is_common(vocabulary: Vocabulary, word: Word) -> bool:
    """Whether the tables know it as a word of the language."""
    classes = {tag for tag in word.tags if tag.isupper()} - {"INFLECTED", "OWNER", "QUALITY"}
    return bool(classes or vocabulary.phrases("actions/verbs").at([word], 0))


class Name:
    """One name, and the parts of it that a sentence may use."""

    def __init__(self, vocabulary: Vocabulary, name: str, *, in_parts: bool = True) -> None:
        self._vocabulary, self._known = vocabulary, Known(name)
        words = vocabulary.split(name)
        has_article = words[1:] and words[0].has("ARTICLE")
        self._whole = folded(name.partition(" ")[2] if has_article else name)
        self._described = short_name(vocabulary, name) != name.partition(" ")[0]
        self._main = head_of(words)[-1].key if words and head_of(words) else ""
        telling = [w for w in words if not w.has(*_NO_NAME) and len(w.key) >= SHORTEST_PART]
        self._parts = {w.key: is_common(vocabulary, w) for w in telling if in_parts}
        if len(words) == 1:
            self._parts[words[0].key] = is_common(vocabulary, words[0])

    @property
    def clues(self) -> list[str]:
        """One of these is in every sentence that names it. A common word needs its capital."""
        if self._described:
            return [*self._parts] or [self._whole]
        parts = (p.title() if common and p.isalpha() else p for p, common in self._parts.items())
        is_covered = self._whole in self._parts or not all(self._parts.values())
        return [*parts] if is_covered else [*parts, self._whole]

    def may_be_in(self, text: str) -> bool:
        """A quick test, for the thousands of times that "will" is not Will."""
        if self._described or not self._parts:
            return True
        plain = folded.__wrapped__(text)
        written = (p.title() in text if common else p in plain for p, common in self._parts.items())
        return any(written) or (" " in self._whole and self._whole in plain)

    def is_in(self, sentence: str, elders: Sequence[Known], rivals: Sequence[Known]) -> bool:
        """A part that it shares goes to the name that fits best, or in a tie to `elders`."""
        text = folded(sentence)
        if self._whole in text and re.search(_UNSPACED, self._whole):
            return True
        is_whole = self._whole not in self._parts
        if is_whole and re.search(rf"(?<!\w){re.escape(self._whole)}(?!\w)", text):
            return True
        cast = [*elders, self._known, *rivals]
        return any(self._is_used(sentence, found, cast) for found in self._parts_in(sentence))

    def _parts_in(self, sentence: str) -> Iterator[re.Match[str]]:
        written = re.finditer(_NAME_WORD, sentence)
        return (found for found in written if folded(found[0]) in self._parts)

    def _is_used(self, sentence: str, found: re.Match[str], cast: Sequence[Known]) -> bool:
        key, is_small = folded(found[0]), found[0][0].islower()
        if is_small and self._parts[key] and not (self._described and key == self._main):
            return False
        if is_small and key != self._whole and not self._described and not sentence.islower():
            return False
        before = self._vocabulary.split(sentence[max(found.start() - AROUND, 0) : found.start()])
        words = before + self._vocabulary.split(sentence[found.start() : found.end() + AROUND])
        last, following = word_at(words, len(before) - 1), word_at(words, len(before) + 1)
        if is_small and self._described and (key != self._whole or self._parts[key]):
            if key != self._main or not last.has("ARTICLE", "MY") or last.has("SOME"):
                return False
        elif key != self._main and self._is_another_surname(following):
            return False
        mark_names(self._vocabulary, words, cast)
        named = words[len(before)].member
        return named is self._known or (not named and (is_small or not self._parts[key]))

    def _is_another_surname(self, word: Word) -> bool:
        """True of "Marin" in "Ilinca Marin", when the name is Ilinca Voss."""
        return word.capital and word.describes and word.key not in self._parts


def asked_about(vocabulary: Vocabulary, question: str) -> tuple[str, bool] | None:
    """The name in a question such as "Who is X?", and whether that may be a person's."""
    asked = folded(question).rstrip("? ")
    for label, forms in vocabulary.rows("recalling/questions"):
        for form in forms:
            before, _, after = form.partition("X")
            if asked.startswith(before) and asked.endswith(after):
                return asked.removeprefix(before).removesuffix(after).strip(" ,"), "who" in label
    return None


def telling_words(vocabulary: Vocabulary, text: str) -> str:
    """Without its article, and empty if it is "that" or "he", whatever names those are part of."""
    words = vocabulary.split(text)
    if all(word.has(*_NO_NAME) for word in words):
        return ""
    return text.partition(" ")[2] if words[0].has("ARTICLE") and not words[0].has("SOME") else text


def as_a_name(name: str, text: str) -> str:
    """A name as the text writes it, if that is with capitals, or else nothing."""
    written, length = re.findall(_NAME_WORD, text), len(re.findall(_NAME_WORD, name))
    runs = (written[at : at + length] for at in range(len(written)) if length)
    proper = (" ".join(run) for run in runs if run[0][0].isupper() and run[-1][0].isupper())
    return next((each for each in proper if folded(each) == folded(name)), "")


def carries_on(vocabulary: Vocabulary, sentence: str) -> bool:
    """Whether it opens with a pronoun, outside any speech, and so is about whoever came before."""
    told = re.sub(r'"[^"]*"|“[^”]*”', " ", sentence[: AROUND * 4])
    words = [word for word in vocabulary.split(told) if not word.has("BREAK")]
    return any(word.has("HE", "SHE") and word.has("PRONOUN") for word in words[:3])
