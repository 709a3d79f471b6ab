"""The closed classes of English, which nobody needs to extend, and what a word may be."""

import re
from collections.abc import Sequence

from oracle.story.english.lexicon import Form, VerbForm, lexicon
from oracle.story.english.words import Word, at, past_adverbs

AUXILIARIES = {
    "am": VerbForm("be", Form.PLAIN),
    "are": VerbForm("be", Form.PLAIN),
    "is": VerbForm("be", Form.S),
    "was": VerbForm("be", Form.PAST),
    "were": VerbForm("be", Form.PAST),
    "has": VerbForm("have", Form.S),
    "does": VerbForm("do", Form.S),
    "did": VerbForm("do", Form.PAST),
}
PAST_OF_MODAL = {"can": "could", "will": "would", "may": "might", "shall": "would", "must": "must"}
MODALS = frozenset({*PAST_OF_MODAL, *PAST_OF_MODAL.values(), "should", "ought"})
SUBJECTS = frozenset({"i", "we", "they", "he", "she"})
OBJECTS = frozenset({"me", "us", "them", "him", "mine", "yours", "hers", "ours", "theirs"})
PRONOUNS = SUBJECTS | OBJECTS | {"you", "it"}
ONLY_BEFORE_NOUNS = ("a", "an", "the", "no", "every", "my", "your", "its", "our", "their")
_COULD_BE_A_VERB = re.compile(r"[a-z]{3,}(?:-[a-z]+)?(?<!ing)(?<!ed)(?<!ly)(?<![^s]s)")


def is_helper(word: Word) -> bool:
    return word.key in AUXILIARIES or word.key in MODALS


def is_plain_verb(word: Word) -> bool:
    found = lexicon().forms.get(word.key)
    return bool(found and found.form is Form.PLAIN)


def is_direction(word: Word) -> bool:
    """As in "duck away". "In" and "on" follow nouns just as often."""
    return word.key in lexicon().particles and word.key not in ("in", "on")


def starts_noun_phrase(word: Word) -> bool:
    known, key = lexicon(), word.key
    if not key or key in PRONOUNS or key[0].isdigit() or word.owns:
        return True
    is_reflexive = key.endswith(("self", "selves"))
    return (
        is_reflexive or key in known.determiners or key in known.indefinites or key in known.numbers
    )


def is_unlisted_verb(each: Word) -> bool:
    known, key = lexicon(), each.key
    listed = key in known.function_words or known.is_noun(key)
    return bool(_COULD_BE_A_VERB.fullmatch(key)) and not (
        listed or known.is_adjective(key) or starts_noun_phrase(each)
    )


def opens_clause(word: Word) -> bool:
    known, key = lexicon(), word.key
    if key in known.relatives or key in known.subordinators or key in SUBJECTS:
        return True
    return word.is_mark or key in ("that", "you", "but")


def verb_after_subject(words: Sequence[Word], index: int) -> Word:
    """The word from `index` on that would be a subject's verb, if there is one."""
    index = past_adverbs(words, index)
    return at(words, index + modifies_verb(words, index))


def modifies_verb(words: Sequence[Word], index: int) -> bool:
    """Whether a word that is seldom an adverb is one here: "you last saw", "you most want"."""
    key, after = at(words, index).key, at(words, index + 1).key
    has_verb = after in lexicon().forms and not lexicon().is_modifier(after)
    return key in ("most", "least") or (key in ("last", "next") and has_verb)


def could_carry_tense(word: Word, form: Form) -> bool:
    """`form` is the one that the subject wants in the present."""
    found = lexicon().forms.get(word.key)
    return bool(word.finite or is_helper(word) or (found and found.form in (form, Form.PAST)))
