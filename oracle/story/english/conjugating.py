"""Giving one verb its tense, and making it agree with its subject."""

from oracle.story.english.grammar import MODALS, PAST_OF_MODAL
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.words import Unsafe, Word, at, past_adverbs

_SEVERAL = ("we", "you", "they")


def conjugated(words: list[Word], index: int, agreement: str | None, *, to_past: bool) -> str:
    """`agreement` is the subject's pronoun, or None if the subject is as it was written."""
    known, each = lexicon(), words[index]
    verb, past = each.verb, to_past or each.finite is Form.PAST
    if verb in MODALS:
        after = at(words, index + 1).key
        takes_to = after.isalpha() and after not in ("have", "be") and not known.is_adverb(after)
        if to_past and verb == "must" and takes_to:
            if words[-1].key == "?":
                raise Unsafe  # "Had to I pay?"
            return "had to"
        return PAST_OF_MODAL.get(verb, verb) if to_past else verb
    if each.key == "be":
        raise Unsafe  # "I move that he be paid"
    if verb == "be":
        plural = each.key in ("are", "were") if agreement is None else agreement in _SEVERAL
        if each.key == "were" and agreement == "I" and each.subject and each.subject.key == "i":
            return each.text  # "as though I were"
        if past:
            return "were" if plural else "was"
        return "am" if agreement == "I" else "are" if plural else "is"
    if each.finite is Form.PAST:
        return each.text
    if past:
        return _past_of(words, index)
    singular = each.finite is Form.S if agreement is None else agreement in ("he", "she", "it")
    return known.with_s(verb) if singular else verb


def _past_of(words: list[Word], index: int) -> str:
    """Two verbs are spelt "lie", and "lay" is the past of one of them."""
    after = at(words, past_adverbs(words, index + 1)).key
    has_no_object = lexicon().is_modifier(after) and after not in lexicon().determiners
    if words[index].key == "lay" and has_no_object and after not in ("down", "out", "aside"):
        return "lay"
    if words[index].verb != "lie":
        return lexicon().past(words[index].verb)
    if after in ("to", "about"):
        return "lied"
    if after not in ("when", "if", "and", "for", "again") and lexicon().is_modifier(after):
        return "lay"
    raise Unsafe
