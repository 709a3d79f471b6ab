"""A second look at a parse, before any verb is changed on the strength of it.

The parser goes from left to right, and decides as it goes. These look both ways, and only refuse.
"""

from collections.abc import Sequence

from oracle.story.english.grammar import AUXILIARIES, MODALS, is_plain_verb, starts_noun_phrase
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.words import Unsafe, Word, at


def proofread(words: Sequence[Word]) -> None:
    for index, each in enumerate(words):
        is_misread = _may_be_a_noun if each.finite else _may_carry_tense
        if is_misread(words, index):
            raise Unsafe


def _may_be_a_noun(words: Sequence[Word], index: int) -> bool:
    """As in "fresh tracks", "the one mark that you need" and "part of it"."""
    known, verb = lexicon(), words[index]
    before, after = at(words, index - 1), at(words, index + 1)
    if verb.key in AUXILIARIES or verb.key in MODALS or verb.finite is Form.PAST or not index:
        return False
    if verb.verb in ("need", "dare") and after.key == "not":
        return True  # no noun, but it has no past either
    if verb.verb in known.pure_verbs or verb.verb in ("be", "do", "have") or not verb.text:
        return False
    is_counted = before.key[:1].isdigit() or before.key in ("the", "other")
    is_described = known.describes(before.key) and not known.is_noun(before.key)
    has_no_object = not starts_noun_phrase(after)
    is_the_one = before.key == "one" and after.key == "that"
    is_part = after.key == "of" and before.key == "that"
    return is_counted or is_the_one or is_part or (is_described and has_no_object)


def _may_carry_tense(words: Sequence[Word], index: int) -> bool:
    """As the verb does in "all you turn up" and "who both sound frightened"."""
    known, each, before = lexicon(), words[index], at(words, index - 1)
    found = known.forms.get(each.key)
    if before.who and not (before.owns or each.verb) and found and found.form is Form.S:
        return not at(words, index - 2).verb  # "one of the guards strikes", not "gives Bram coins"
    if each.key == "who" and index and at(words, index + 1).key not in ("to", "?", ".", ","):
        verbs = (later for later in words[index:] if later.finite or later.key in known.forms)
        return not next(verbs, each).finite
    if (
        each.verb
        or not is_plain_verb(each)
        or known.is_noun(each.key)
        or known.is_modifier(each.key)
    ):
        return False
    is_noun = not (before.verb or before.owns or before.key in known.function_words)
    has_subject = before.key == "you" or (is_noun and known.is_plural(before.key))
    earlier = (known.forms.get(word.key) for word in words[:index])
    is_governed = any(found and found.verb in known.causing for found in earlier)
    is_asked = words[-1].key == "?"
    return has_subject and not (is_governed or is_asked or known.is_participle(each.key))
