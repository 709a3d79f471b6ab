"""A second look at a parse, before any verb is changed on the strength of it.

The parser goes from left to right, and decides as it goes. These look both ways, and only refuse.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from oracle.story.english.grammar import (
    AUXILIARIES,
    MODALS,
    PRONOUNS,
    SUBJECTS,
    is_direction,
    is_helper,
    is_plain_verb,
    opens_clause,
    starts_noun_phrase,
)
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.retelling import stem
from oracle.story.english.words import Unsafe, Word, at, past_adverbs


def proofread(words: Sequence[Word]) -> None:
    for index, each in enumerate(words):
        checks = (
            (_may_be_a_noun, _may_be_an_infinitive, _may_be_the_heros)
            if each.finite
            else (_may_carry_tense, _is_stray_verb)
        )
        if any(is_misread(words, index) for is_misread in checks):
            raise Unsafe


def proofread_fragment(words: Sequence[Word]) -> None:
    """Where no verb is needed, one that could be a noun must follow what can only be a subject."""
    known = lexicon()
    for index, each in enumerate(words):
        is_sure = each.verb in known.pure_verbs or each.verb in ("be", "do", "have", *MODALS)
        if each.finite in (Form.PLAIN, Form.S) and not is_sure:
            earlier = (word for word in reversed(words[:index]) if not known.is_adverb(word.key))
            before = next(earlier, each)
            stands_for_a_noun = before.key in (*PRONOUNS, *known.relatives, *known.indefinites)
            if not (before.who or stands_for_a_noun or before.key in ("that", "and", "but")):
                raise Unsafe  # "two people, heads together"


def refuse_tangled_tenses(words: Sequence[Word]) -> None:
    """Not every present becomes a past: "I demand that he leave", "she gets it when I go"."""
    known = lexicon()
    verbs = [each for each in words if each.finite in (Form.PLAIN, Form.S)]
    is_demand = any(stem(a.key) in known.demanding and b.key == "that" for a, b in pairwise(words))
    is_promise = any(each.key in ("when", "unless", "if") for each in words) and any(
        stem(each.key) in ("tell", "promise", "say", "warn") for each in words
    )
    is_a_compound = any(_may_end_a_compound(words, words.index(each)) for each in verbs)
    if is_demand or (is_promise and len(verbs) > 1) or is_a_compound or _has_a_clause_unread(words):
        raise Unsafe


def _has_a_clause_unread(words: Sequence[Word]) -> bool:
    """As in "once the lights go out" and "before the roof caves in", if no verb was found."""
    known = lexicon()
    for index, (opener, determiner) in enumerate(pairwise(words)):
        opens = opener.key in known.also_subordinators or opener.key in known.subordinators
        if opens and determiner.key in known.determiners:
            clause = [*takewhile(lambda each: not each.is_mark, words[index + 2 :])]
            noun, verb = at(clause, 0), at(clause, 1)
            agrees = is_plain_verb(verb) if known.is_plural(noun.key) else known.is_plural(verb.key)
            if agrees and not any(each.finite for each in clause):
                return True
    return False


def _may_end_a_compound(words: Sequence[Word], index: int) -> bool:
    """As in "I see her chalk marks on the wall" and "which part of it"."""
    known, verb, before = lexicon(), words[index], at(words, index - 1)
    if verb.verb in known.pure_verbs or verb.verb in ("be", "do", "have", *MODALS):
        return False
    if before.key in ("which", "what"):
        return at(words, index + 1).key == "of"
    since = [*takewhile(lambda each: not each.finite, reversed(words[:index]))]
    openers = known.also_subordinators | known.conjunctions
    is_opened = any(
        opens_clause(w) or w.key in openers for w in since if w.key not in ("as", *SUBJECTS)
    )
    follows_a_noun = bool(before.key) and before.key not in (*PRONOUNS, *known.indefinites)
    return verb.finite is Form.S and len(since) < index and follows_a_noun and not is_opened


def _may_be_an_infinitive(words: Sequence[Word], index: int) -> bool:
    """As the last verb is in "you can stay where you are and look innocent"."""
    joins = at(words, index - 1).key in ("and", "or") and at(words, index - 2).key != ","
    if not joins or words[index].finite is not Form.PLAIN or words[index].key in MODALS:
        return False
    return any((each.verb and not each.finite) or each.key == "either" for each in words[:index])


def _may_be_the_heros(words: Sequence[Word], index: int) -> bool:
    """As "are" is in "you fall, and in that moment are seen", whatever subject it was given."""
    verb, subject = words[index], words[index].subject
    if verb.key != "are" or not any(each.key == "you" for each in words[:index]):
        return False
    is_plural = subject and (
        subject.key in ("you", "they", "there", "both") or lexicon().is_plural(subject.key)
    )
    return not is_plural


def _may_be_a_noun(words: Sequence[Word], index: int) -> bool:
    """As in "fresh tracks", "the one mark that you need" and "part of it"."""
    known, verb = lexicon(), words[index]
    before, after = at(words, index - 1), at(words, index + 1)
    if verb.key in AUXILIARIES or verb.key in MODALS or verb.finite is Form.PAST or not index:
        return False
    if before.key in ("be", "been", "being"):
        return True  # "it will be leaves by morning"
    governed = at(words, past_adverbs(words, index + 1))
    is_bare = is_plain_verb(governed) and not known.is_noun(governed.key)
    if verb.verb in ("need", "dare") and (after.key == "not" or is_bare):
        return True  # no noun, but it has no past either
    if (
        verb.finite is Form.PLAIN
        and at(words, index - 2).key in ("a", "an")
        and before.key.isalpha()
    ):
        return before.key not in ("few", "dozen", "hundred", *known.conjunctions)  # "a gentler try"
    if verb.verb in known.pure_verbs or verb.verb in ("be", "do", "have") or not verb.text:
        return False
    is_counted = before.key[:1].isdigit() or before.key in ("the", "other")
    is_described = known.describes(before.key) and not known.is_noun(before.key)
    has_no_object = after.key == "that" or not starts_noun_phrase(after)
    is_the_one = before.key == "one" and after.key == "that"
    is_part = after.key == "of" and before.key == "that"
    if known.is_ing(before.key) and known.needs_article(verb.verb):
        return True  # "warning signs"
    if before.key in known.prepositions and after.is_mark:
        return True  # "good only for spares"
    return is_counted or is_the_one or is_part or (is_described and has_no_object)


def _is_stray_verb(words: Sequence[Word], index: int) -> bool:
    """As the last verb is in "what you knew still holds", "the way out lies" and "and so miss"."""
    known, each, before = lexicon(), words[index], at(words, index - 1)
    found, earlier = known.forms.get(each.key), at(words, index - 2)
    if not found or each.verb or known.is_modifier(each.key):
        return False
    if found.form is Form.PLAIN:
        stands_alone = before.key in ("few", "many", "several") and each.key in known.pure_verbs
        return stands_alone or (earlier.key, before.key) == ("and", "so")
    if found.form is Form.S and (earlier.key, before.key) == ("it", "all"):
        return True
    if found.form is Form.S and before.key in ("still", "never", "soon", "always"):
        return not is_helper(earlier)
    if found.form is not Form.S or known.is_noun(known.singular(each.key)):
        return False
    if before.verb and not before.finite and is_direction(at(words, index + 1)):
        return True  # "the way that you meant to go turns out"
    ends_subject = before.key in known.particles and known.is_noun(earlier.key)
    ends_subject |= earlier.key == "way"
    return ends_subject and at(words, index + 1).is_mark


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
