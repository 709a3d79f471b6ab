"""Noun or verb? "The tower bells" has no tense to change, and "the captain calls" has."""

from oracle.story.english.grammar import (
    MODALS,
    ONLY_BEFORE_NOUNS,
    SUBJECTS,
    could_carry_tense,
    is_direction,
    is_helper,
    is_unlisted_verb,
    starts_noun_phrase,
    verb_after_subject,
)
from oracle.story.english.lexicon import Form, VerbForm, lexicon
from oracle.story.english.parse import After, Clause, Parse
from oracle.story.english.words import Unsafe, Word, at

_BEFORE_PLURALS = ("both", "few", "many", "more", "several", "these", "those")


def carries_tense(parse: Parse, index: int, found: VerbForm) -> bool:
    """Whether a word that is spelt like a verb is one, with a tense."""
    if found.form is Form.PARTICIPLE or (parse.bare and found.form is Form.PLAIN):
        return False
    if found.form is Form.S and at(parse.words, index - 1).owns:
        return False  # "Bram's spares"
    before = at(parse.words, index - 1).key
    if (
        found.form is Form.S
        and before != "one"
        and before in (*_BEFORE_PLURALS, *lexicon().numbers)
    ):
        if before in ("more", "half"):
            parse.doubt()  # "two more tries", "one more arrives"
        return False  # "several tries"
    if parse.after is After.SUBJECT:
        return True
    if parse.after is After.JOINER:
        follows = at(parse.words, index + 1).key
        if follows in ("enough", "galore", "aplenty") and not _is_only_a_verb(found):
            parse.doubt()  # "three ways in, and hands enough"
            return False
        return _is_second_verb(parse, index, found)
    if parse.after is not After.NOUN:
        return _ends_long_subject(parse, index, found)
    if found.form is not Form.PAST:
        return _follows_its_subject(parse, index, found)
    if parse.waiting and parse.waiting[-1] is not Clause.POSSIBLE:
        parse.guessed = True  # it may only describe the noun: "something borrowed"
        return True
    return False


def may_be_unlisted_verb(parse: Parse, index: int) -> bool:
    """Whether an unknown word stands where a subject would have its verb."""
    known, word = lexicon(), parse.words[index]
    key = word.key
    if known.is_modifier(key) or starts_noun_phrase(word) or is_helper(at(parse.words, index + 1)):
        return False
    if parse.after is After.JOINER:
        follows_comma = at(parse.words, index - 2).key == ","
        unknown = follows_comma or not known.is_noun(known.singular(key))
        takes_s = known.is_plural(key) and bool(parse.tensed) and not _joins_plurals(parse, index)
        after = at(parse.words, index + 1)
        goes_on = starts_noun_phrase(after) or after.key in known.particles
        return unknown and (takes_s or (goes_on and is_unlisted_verb(word)))
    if parse.after is not After.NOUN or not parse.waiting:
        return False
    if parse.head.key in ("that", "who"):
        return known.is_plural(key)
    if known.is_participle(key) or known.is_ing(key) or parse.head.key in known.particles:
        return False
    return not known.is_noun(known.singular(key)) and known.is_plural(key) != _is_plural(parse.head)


def _joins_plurals(parse: Parse, index: int) -> bool:
    """As in "names and dates"."""
    before = at(parse.words, index - 2)
    return not before.verb and lexicon().is_plural(before.key)


def _is_only_a_verb(found: VerbForm) -> bool:
    if found.form is Form.S and lexicon().is_adjective(found.verb):
        return not lexicon().is_noun(found.verb) and found.verb != "light"  # "opens", "clears"
    return found.verb in lexicon().pure_verbs or found.verb in ("have", "do", "be")


def _takes_object(parse: Parse, index: int, found: VerbForm) -> bool:
    after = at(parse.words, index + 1)
    next_verb = verb_after_subject(parse.words, index + 2)
    begins_clause = after.key in ("you", "that") and could_carry_tense(next_verb, Form.PLAIN)
    if after.key in SUBJECTS or begins_clause:
        return found.verb in lexicon().reporting
    return starts_noun_phrase(after)


def _ends_long_subject(parse: Parse, index: int, found: VerbForm) -> bool:
    """After something that is no noun: "the one you came for leaves"."""
    if found.form is Form.PLAIN and parse.after is After.OPENER and _is_only_a_verb(found):
        parse.doubt()  # an order: "so be quick"
    if found.form is not Form.S:
        return False
    before = at(parse.words, index - 1).key
    is_means = found.verb == "mean" and at(parse.words, index + 1).key == "of"
    if before in ONLY_BEFORE_NOUNS or is_means:
        return False  # "a means of escape", "the remains"
    if _is_only_a_verb(found):
        return True
    if before in lexicon().determiners or before in lexicon().numbers:
        return False
    ends_subject = parse.needs_verb and index and (parse.tensed or lexicon().is_adjective(before))
    opens = parse.after is After.OPENER and before == "than"
    after_a_guess = parse.guessed and parse.after is After.VERB
    if (
        ends_subject
        or opens
        or after_a_guess
        or (parse.waiting and _takes_object(parse, index, found))
    ):
        parse.doubt()
    return False


def _is_plural(head: Word) -> bool:
    known = lexicon()
    if head.who:
        return head.who.plural
    counts = head.key in known.numbers and head.key != "one"
    return (
        counts
        or head.key in ("both", "all", "some", "these", "those")
        or known.is_plural(head.text.lower())
    )


def _follows_its_subject(parse: Parse, index: int, found: VerbForm) -> bool:
    known, head, key = lexicon(), parse.head, parse.words[index].key
    after, takes_object = at(parse.words, index + 1), _takes_object(parse, index, found)
    either_number = head.key in known.relatives or head.key == "that"
    is_pronoun = either_number or head.key in known.indefinites or head.key in ("this", "one")
    describes = known.is_adjective(key) or key in known.particles
    if head.key in ("need", "dare"):
        parse.doubt()  # "nobody need hear"
    is_relative = head.key == "which" and at(parse.words, index - 2).is_mark
    if head.key.startswith(("which", "what")) and not (
        is_relative or takes_object or _is_only_a_verb(found)
    ):
        if after.key != "of":
            parse.doubt()  # "which parts to trust", "what matters"
        return False
    if describes and not takes_object:
        parse.guessed |= parse.needs_verb  # "hands free", "guards close by"
        return False
    if not either_number and _is_plural(head) != (found.form is Form.PLAIN):
        # The subject may lie further back: "the men at the gate leave".
        if not (_is_only_a_verb(found) or (parse.waiting and takes_object)):
            return False
        if not parse.needs_verb and (parse.waiting or found.form is Form.S):
            parse.doubt()
        return parse.needs_verb
    if _is_only_a_verb(found) or (is_pronoun and parse.waiting):
        return True
    if not parse.waiting:
        if takes_object or is_pronoun or parse.guessed:
            parse.doubt()
        return False
    if takes_object:
        return True
    if is_helper(after):
        return False
    if (
        could_carry_tense(after, Form.PLAIN)
        and not known.is_modifier(after.key)
        and after.key not in known.uncounted
    ):
        parse.doubt()  # "the guard dogs bark"
    if not parse.needs_verb and after.key not in known.particles and after.key != "to":
        parse.doubt()
        return False
    parse.guessed = True
    return True


def _is_second_verb(parse: Parse, index: int, found: VerbForm) -> bool:
    """After "and": a second verb of the same subject, or a second noun?"""
    words, last = parse.words, parse.last_verb
    if found.form is Form.PAST:
        return any(each.finite is Form.PAST for each in parse.tensed) and not parse.needs_verb
    is_perfect = words[index].key == "have" and lexicon().is_participle(
        verb_after_subject(words, index + 1).key
    )
    if is_perfect and last and last.verb not in MODALS:
        return True
    if not _looks_like_a_verb(parse, index, found):
        return False
    if found.form is Form.S:
        if parse.tensed and all(map(_takes_the_plain_form, parse.tensed)):
            raise Unsafe  # "you find it, and signs that he knows"
        return True
    if not any(map(_takes_the_plain_form, parse.tensed)):
        if not last or last.finite:
            parse.doubt()  # an order
        return False
    earlier = [each.key for each in words[:index] if not lexicon().is_adverb(each.key)]
    if not last or last.finite or earlier[-2:] == [",", "but"]:
        return True
    # After a verb with no tense: "you can stay and fight", "you try to run and fall".
    tensed = [each for each in parse.tensed if _takes_the_plain_form(each)]
    if at(words, index - 2) is not last and any(each.verb not in MODALS for each in tensed):
        parse.doubt()
    words[index].verb = found.verb
    return False


def _takes_the_plain_form(verb: Word) -> bool:
    """Whether its subject is one that says "we go" and not "he goes"."""
    if verb.finite is Form.PLAIN and verb.verb not in MODALS:
        return True
    subject = verb.subject
    return verb.finite is not Form.S and bool(
        subject and (subject.key in ("i", "we", "you", "they") or _is_plural(subject))
    )


def _looks_like_a_verb(parse: Parse, index: int, found: VerbForm) -> bool:
    known, words = lexicon(), parse.words
    key, after, before = words[index].key, at(words, index + 1), at(words, index - 2)
    if (
        _is_only_a_verb(found)
        or before is parse.last_verb
        or is_direction(after)
        or _takes_object(parse, index, found)
    ):
        return True
    if (
        not parse.tensed
        or known.is_adjective(key)
        or _joins_plurals(parse, index)
        or is_helper(after)
    ):
        return False
    if before.key == "," and (
        after.is_mark or after.key in known.function_words or known.is_adverb(after.key)
    ):
        return after.key != "of"
    is_noun = known.is_noun(known.singular(key)) and after.is_mark and found.form is Form.PLAIN
    if not is_noun:
        parse.doubt()
    return False
