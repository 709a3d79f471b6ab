"""Telling from a player's own words what person and tense they write in."""

import re
from collections import Counter
from collections.abc import Iterable

from oracle.story.english.grammar import AUXILIARIES
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.shifting import Person, Tense

ENOUGH = 15_000  # characters
LEAST_ENGLISH = 0.08  # the share of its commonest words; English has over twice this
_SPEECH = re.compile(r"""["“][^"“”\n]*["”]|[‘'](?<!\w.)(?:[^'’\n]|(?<=\w)['’](?=\w))*['’](?!\w)""")
_WORD = re.compile(r"[^\W\d]+(?:['’]\w+)?|[.!?]")
_OURS_ALONE = frozenset(
    {"the", "and", "of", "to", "is", "was", "it", "you", "he", "she", "my", "i"}
)
_FIRST = frozenset({"i", "me", "my", "we", "our"})
_SECOND = frozenset({"you", "your"})
_THIRD = frozenset({"he", "she"})
_NEVER_OWNED = frozenset({"a", "an", "the", "my", "got", "been", "not"})
_CONTRACTED_PRESENT = frozenset({"it's", "there's", "he's", "she's", "can't", "won't", "cannot"})


def narration_of(texts: Iterable[str]) -> list[str]:
    """The words of some prose, less its dialogue, in which anybody may say "I"."""
    words: list[str] = []
    length = 0
    for text in texts:
        words += _WORD.findall(f"{_SPEECH.sub('.', text)}.".replace("’", "'"))
        if (length := length + len(text)) > ENOUGH:
            break
    return words


def is_english(words: list[str]) -> bool:
    """A few words prove nothing, so they pass."""
    keys = [each.lower() for each in words if each[0].isalpha()]
    return len(keys) < 12 or sum(key in _OURS_ALONE for key in keys) >= LEAST_ENGLISH * len(keys)


def person_of(words: list[str], heroes: Iterable[list[str]]) -> Person | None:
    """`heroes` holds the words of each player character's name. One of them may be "I"."""
    counts = Counter(each.partition("'")[0].lower() for each in words)
    first, second, third = (sum(counts[key] for key in keys) for keys in (_FIRST, _SECOND, _THIRD))
    each_named = [max((counts[word.lower()] for word in name), default=0) for name in heroes]
    named = min(each_named, default=0)
    if first and first >= max(named, second) and first * 8 >= third:
        return Person.first
    if second > named and second * 4 >= third:
        return Person.second
    return Person.third if any(each_named) else None


def tense_of(words: list[str]) -> Tense | None:
    """By the first verb of each sentence, since later ones often look back."""
    votes: Counter[Tense] = Counter()
    before, counted = ".", False
    for each in words:
        if each in ".!?":
            counted = False
        elif not counted and (tense := _tense_shown(each.lower(), before)):
            votes[tense] += 1
            counted = True
        if not lexicon().is_adverb(each):
            before = each
    past, present = votes[Tense.past], votes[Tense.present]
    return None if past == present else Tense.past if past > present else Tense.present


def asks_in_the_present(questions: Iterable[str]) -> bool:
    """Whether twice as many questions open with an "is" or a "does" as with a "was" or a "did"."""
    openings = (AUXILIARIES.get(each.partition(" ")[0].lower()) for each in questions)
    in_the_past = Counter(found.form is Form.PAST for found in openings if found)
    return in_the_past[False] >= 2 * in_the_past[True]


def _tense_shown(key: str, before: str) -> Tense | None:
    known = lexicon()
    if key.endswith(("'m", "'re", "'ve")) or key in _CONTRACTED_PRESENT:
        return Tense.present
    if before.endswith("'s") and (key in known.prepositions or key in _NEVER_OWNED):
        return Tense.present  # "Brand's on the wharf"
    key, previous = key.removesuffix("n't"), before.lower()
    if key in AUXILIARIES:
        return Tense.past if AUXILIARIES[key].form is Form.PAST else Tense.present
    if key in ("had", "could"):
        return Tense.past
    if key in ("can", "will"):
        return Tense.present
    found = known.forms.get(key)
    follows_subject = previous in ("he", "she") or known.is_proper(before) or before == "I"
    if not found and follows_subject and known.is_participle(key):
        return Tense.past
    if (
        not found
        or before in ".!?"
        or previous in known.determiners
        or previous in known.prepositions
    ):
        return None
    if found.form is Form.PAST:
        return Tense.past
    after_subject = (
        previous in ("he", "she", "it") or before.istitle() or found.verb in known.pure_verbs
    )
    if found.form is Form.S and (after_subject or previous in known.counted):
        return Tense.present
    is_present = found.form is Form.PLAIN and previous in ("i", "we", "you", "they")
    return Tense.present if is_present and known.past(key) != key else None
