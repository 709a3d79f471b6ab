"""Words that point outside their sentence, and so change their meaning with what comes before."""

import re
from collections.abc import Sequence

from oracle.story.english.grammar import AUXILIARIES, MODALS, PRONOUNS
from oracle.story.english.lexicon import lexicon
from oracle.story.english.words import Names, Someone, Unsafe, Word, split, word

_KEY = re.compile(r"[^\W\d_]+|[,.;:]")
_ASCII_KEY = re.compile("[a-z]+|[,.;:]")  # which is much quicker
HE_OR_SHE = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_SINGULAR = re.compile(rf"(?i)\b(?:{'|'.join(HE_OR_SHE)})\b(?!['’])")
_ROOM_FOR_THREE_WORDS = 80  # characters
_FORMS_OF_HELPERS = {"be": "be", "been": "be", "do": "do"} | dict.fromkeys(MODALS, "do")
_THEY = ("they", "them", "their", "theirs", "themselves")
_ENDINGS_OF_PEOPLE = ("er", "or", "ess", "man", "ist", "ant", "ent", "ian", "ee", "boy", "girl")
_AFTER_A_GAP = ("", ",", ".", ";", "until", "once", "if")


def keys_of(text: str) -> list[str]:
    return (_ASCII_KEY if text.isascii() else _KEY).findall(text.lower())


def first_key(text: str) -> str:
    found = _KEY.search(text)
    return found[0].lower() if found else ""


def means_somebody(text: str) -> bool:
    return not lexicon().persons_meant.isdisjoint(keys_of(text))


def points_back(text: str) -> bool:
    """Whether any of its words may mean something in an earlier sentence."""
    return means_somebody(text) or not lexicon().things_meant.isdisjoint(keys_of(text))


def opens_by_pointing(text: str) -> bool:
    """Whether it surely does: "it opens", but not "the door that you want"."""
    first, *rest = keys_of(text[:_ROOM_FOR_THREE_WORDS])[:3] or [""]
    known = lexicon()
    return first in known.things_meant | known.persons_meant or "it" in rest


def has_stray_they(answer: str, question: str) -> bool:
    """Whether an answer says "they" of somebody who is not "they" in the question."""
    known, keys = lexicon(), keys_of(answer)
    place = next((i for i, key in enumerate(keys) if key in _THEY), None)
    if place is None or any(key in _THEY or known.is_plural(key) for key in keys_of(question)):
        return False
    return not any(
        known.is_plural(key)
        or key in known.beings
        or key.endswith(("body", "one", "who", "people"))
        for key in keys[:place]
    )


def stranded(text: str) -> str:
    """The helper that is left to stand for a question's words: "be" in "it was until lately"."""
    keys = [key for key in keys_of(text) if key not in lexicon().negations]
    for key, after in zip(keys, [*keys[1:], ""], strict=False):
        helper = AUXILIARIES[key].verb if key in AUXILIARIES else _FORMS_OF_HELPERS.get(key)
        if helper and after in _AFTER_A_GAP:
            return helper
    return ""


def may_bring_somebody_on(text: str) -> bool:
    """Whether it has a name, or a word for a person, that a later "he" or "she" could mean."""
    known, (first, *rest) = lexicon(), text.split() or [""]
    has_a_name = any(map(known.is_proper, (first, *rest)))
    return has_a_name or any(_may_be_somebody(word(key)) for key in keys_of(text))


def has_stranger(words: Sequence[Word]) -> bool:
    """Whether a later "he" or "she" could mean somebody here who is not of the cast."""
    return any(_may_be_somebody(each) for each in words if not (each.who or each.is_mark))


def _may_be_somebody(each: Word) -> bool:
    """A word that is in no list may be an abbess, if it ends as such words do."""
    known, key = lexicon(), each.key.removesuffix("'s")
    is_indefinite = key in known.indefinites and key.endswith(("body", "one"))
    if not key or key in known.beings or key in known.titles or is_indefinite:
        return True
    return key.endswith(_ENDINGS_OF_PEOPLE) and not (known.is_listed(key) or key in PRONOUNS)


def with_name(text: str, who: Someone, names: Names, *, heros_pronoun: str | None) -> str:
    """With a name for its first "he" or "her", where that can mean nobody else.

    `heros_pronoun` is None if the hero is "I" or "you", and empty if it is not known.
    """
    found = _SINGULAR.search(text)
    if not found or who.plural or who in names.within(text):
        return text
    key, before, after = found[0].lower(), text[: found.start()], text[found.end() :]
    pronoun, owns = HE_OR_SHE.get(key, "he"), _is_an_owner(key, after)
    is_an_object = not owns and key != pronoun  # the hero would be "herself"
    could_be_the_heros = heros_pronoun in ("", pronoun) and not is_an_object
    others = split(before, names) if before else []
    has_a_rival = has_stranger(others) or any(each.who for each in others[1:])
    if could_be_the_heros or has_a_rival or who.pronoun not in ("", pronoun):
        return text
    return before + who.called + "'s" * owns + after


def has_an_unowned(pronoun: str, text: str, names: Names) -> bool:
    """Whether a "she", or the "her" of "her key", comes before anybody whom it could mean."""
    found = _SINGULAR.search(text)
    if not found or HE_OR_SHE.get(found[0].lower(), "he") != pronoun:
        return False
    key, before = found[0].lower(), text[: found.start()]
    if key != pronoun and not _is_an_owner(key, text[found.end() :]):
        return False  # the doer would be "herself"
    return not (names.within(before) or (before and has_stranger(split(before, names))))


def _is_an_owner(pronoun: str, after: str) -> bool:
    """As "his" always is, and "her" is before a noun."""
    if pronoun != "her":
        return pronoun == "his"
    known, key = lexicon(), first_key(after)
    if key in ("back", "down") or known.is_adjective(key):
        raise Unsafe  # "push her back" and "stab her back"; "knock her flat" and "her bad knee"
    return key.isalpha() and not (key in known.function_words or known.is_adverb(key))
