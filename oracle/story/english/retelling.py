"""Whether the player's words already say what the narrator was about to."""

import re
from functools import lru_cache

from oracle.story.english.grammar import AUXILIARIES, MODALS, PRONOUNS
from oracle.story.english.lexicon import lexicon

NEAR = 500  # characters, within which a retelling comes
_WORD = re.compile(r"[^\W\d_]+")
_ASCII_WORD = re.compile("[a-z]+")  # which is much quicker
_EMPTY = frozenset({"be", "been", "being", "do", "have", "get", "try", "s", "t", "one", "yourself"})
_SHORT_ANSWER = re.compile(
    r"(?i)\W*(?:no one|[^\W\d]+)"
    r" (?:is|are|am|was|were|do|does|did|has|have|had|can|could|will|would)"
    r"(?:n['’]t| not|not| one| none)?[.,;!]"
    r"|\W*(?:yes|yeah|nope|no such|not yet|not quite)\b|\W*no[.,;!]"
)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A verb's plain form or a noun's singular. Empty for a word that carries no content."""
    known = lexicon()
    if word in known.function_words or word in PRONOUNS or word in AUXILIARIES or word in MODALS:
        return ""
    if found := known.forms.get(word):
        word = found.verb
    elif known.is_ing(word):
        bare = word[:-3]
        lost_an_e = known.past(bare) != f"{bare}ed" and not bare.endswith("ng")  # "hoping"
        guesses = (f"{bare}e", bare, bare[:-1]) if lost_an_e else (bare, f"{bare}e", bare[:-1])
        word = next((guess for guess in guesses if guess in known.forms), word)
    elif known.is_plural(word):
        word = known.singular(word)
    return "" if word in _EMPTY else word


@lru_cache(maxsize=256)
def content(text: str) -> frozenset[str]:
    words = (_ASCII_WORD if text.isascii() else _WORD).findall(text.lower())
    return frozenset(map(stem, words)) - {""}


def retells(theirs: str, ours: str, share: float) -> bool:
    """Whether so great a share of our words is in theirs. Names alone do not count."""
    ours = ours[:1].lower() + ours[1:]
    wanted, found = content(ours), content(theirs[:NEAR])
    if len(common := wanted & found) < share * len(wanted):
        return False
    names = {stem(word.lower()) for word in _WORD.findall(ours) if word[0].isupper()}
    return bool(common - names or (common and wanted <= names))


def restates(suggestion: str, question: str) -> bool:
    """Whether a suggestion gives the answer before it adds to it: "the map is yours, though"."""
    claim, comma, _ = suggestion.partition(",")
    asked, said = (_WORD.findall(text.lower()) for text in (question, claim))
    has_its_words = content(question) == content(claim)
    has_its_subject = bool(content(question)) or set(said) <= set(asked)
    return bool(comma) and len(said) > 1 and has_its_words and has_its_subject


def is_vague(text: str) -> bool:
    """Whether a table's words ask the player to invent, or judge a roll: "something gives"."""
    keys, vague = _WORD.findall(text.lower()), lexicon().vague
    return any(key in vague or stem(key) in vague for key in keys)


def is_short_answer(text: str) -> bool:
    """As "No such luck" and "It is." are, which need the question before them."""
    return bool(_SHORT_ANSWER.match(text))
