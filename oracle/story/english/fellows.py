"""Verbs that share a subject, and giving each of them a tense."""

from collections.abc import Sequence

from oracle.story.english.grammar import (
    OBJECTS,
    ONLY_BEFORE_NOUNS,
    is_direction,
    is_plain_verb,
    is_unlisted_verb,
    opens_clause,
    starts_noun_phrase,
)
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.words import Unsafe, Word, at, past_adverbs

JOINERS = ("and", "then", "or", "but", ",")
_OPEN_AN_OBJECT = (*OBJECTS, *ONLY_BEFORE_NOUNS, "it", "his", "her")


def fellow_verbs(words: Sequence[Word], first: Word, form: Form = Form.PLAIN) -> list[Word]:
    """The verbs that share a subject with the first: "grab the rope and swing across"."""
    fellows: list[Word] = []
    nested = spliced = False
    for index in range(words.index(first) + 1, len(words)):
        each, before = words[index], words[index - 1]
        if each.key not in JOINERS:
            is_inner_verb = is_plain_verb(each) and (
                before.key == "to" or first.verb in lexicon().causing
            )
            nested |= is_inner_verb or (opens_clause(each) and each.key != "that")
            continue
        place = past_adverbs(words, index + 1)
        verb = at(words, place)
        is_sure = before is first or "then" in (each.key, words[place - 1].key)
        if verb not in fellows and _is_fellow_verb(
            verb, at(words, place + 1), form, is_sure=is_sure
        ):
            if nested and form is Form.PLAIN:
                raise Unsafe  # "tell him to sit and wait"
            verb.verb = lexicon().forms[verb.key].verb
            fellows.append(verb)
            spliced = words[place - 1].key == ","
    if spliced:
        raise Unsafe  # "keep still, hope he goes"
    return fellows


def _is_fellow_verb(verb: Word, after: Word, form: Form, *, is_sure: bool) -> bool:
    known, found = lexicon(), lexicon().forms.get(verb.key)
    if not found and is_unlisted_verb(verb) and form is Form.PLAIN:
        raise Unsafe  # "grab the rope and abseil"
    may_be_a_verb = verb.key.isalpha() and not (
        verb.key in known.function_words or known.is_ing(verb.key) or known.is_adverb(verb.key)
    )
    has_an_object = after.key in _OPEN_AN_OBJECT or "self" in after.key
    if not found and may_be_a_verb and has_an_object:
        raise Unsafe  # "take the wheel and floor it"
    goes_somewhere = after.key in known.particles or after.key in known.prepositions
    is_bare = verb.key.isalpha() and not (starts_noun_phrase(verb) or known.is_plural(verb.key))
    if not found and form is Form.PLAIN and may_be_a_verb and is_bare and goes_somewhere:
        raise Unsafe  # "swim out and shin up the chain"
    has_the_ending = verb.key.endswith("ed" if form is Form.PAST else "s")
    is_bare_object = after.key.isalpha() and after.key not in known.function_words  # "vents steam"
    goes_on = starts_noun_phrase(after) or after.key in known.particles or is_bare_object
    if not found and form is not Form.PLAIN and has_the_ending and goes_on:
        raise Unsafe  # "leapt up and clobbered him"
    if not found or found.form is not form or after.key == "of":
        return False
    is_only_a_verb = found.verb in known.pure_verbs or found.verb in known.intransitive
    if is_sure or is_only_a_verb or is_direction(after) or starts_noun_phrase(after):
        return True
    is_noun, has_preposition = known.is_noun(verb.key), after.key in known.prepositions
    if is_noun == has_preposition or known.is_adjective(verb.key):
        raise Unsafe
    if form is Form.PLAIN and after.is_mark:
        raise Unsafe  # "light the lamp and signal"
    return has_preposition


def give_tense(verb: Word, form: Form, subject: Word | None) -> None:
    verb.finite, verb.subject = form, subject
    if verb.verb == "be":
        verb.key = "is" if form is Form.S else "are"
    elif form is Form.PAST:
        verb.text = lexicon().past(verb.verb)
