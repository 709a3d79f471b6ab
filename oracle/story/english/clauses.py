"""Finding the verbs that carry a tense, and their subjects, in one pass from left to right."""

from itertools import pairwise

from oracle.story.english.grammar import (
    AUXILIARIES,
    MODALS,
    ONLY_BEFORE_NOUNS,
    PAST_OF_MODAL,
    SUBJECTS,
    could_carry_tense,
    is_helper,
    modifies_verb,
    starts_noun_phrase,
    verb_after_subject,
)
from oracle.story.english.homonyms import carries_tense, may_be_unlisted_verb
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.parse import After, Clause, Parse
from oracle.story.english.words import Case, Unsafe, Word, at

_MAY_STAND_ALONE = ("this", "that", "these", "those", "all", "both", "some", "her")
_INVERTING = ("so", "nor", "neither")


def mark_verbs(words: list[Word], *, exactly: bool) -> None:
    """Set `finite` and `subject` on the verbs, and `case` on the names and pronouns.

    Unless `exactly`, a word that may be a noun or a verb is passed over.
    """
    parse = Parse(words, exactly)
    for index, word in enumerate(words):
        if word.verb or not (_is_adverb(parse, index) or _read_grammar_word(parse, index)):
            if word.verb or _recognise_verb(parse, index):
                _read_verb(parse, index)
            else:
                _read_noun_phrase(parse, index)
    if parse.tensed and parse.needs_verb:
        parse.doubt()


def _is_adverb(parse: Parse, index: int) -> bool:
    known, key = lexicon(), parse.words[index].key
    before_verb = parse.after in (After.SUBJECT, After.HELPER)
    if not known.is_adverb(key):
        return before_verb and modifies_verb(parse.words, index)
    if key in known.conjunctions or key in known.also_subordinators:  # "then", "so", "once"
        after = at(parse.words, index + 1)
        before_verb |= at(parse.words, index - 1).key in ("never", "not", "at")
        return before_verb or not (starts_noun_phrase(after) or after.key in known.forms)
    return True


def _read_grammar_word(parse: Parse, index: int) -> bool:
    known, word, after = lexicon(), parse.words[index], at(parse.words, index + 1)
    key = word.key
    is_relative_that = key == "that" and parse.after is After.NOUN and not starts_noun_phrase(after)
    if word.is_mark or key in known.conjunctions:
        new_subject = at(parse.words, index - 1).key == "," and (
            starts_noun_phrase(after) or (after.key.endswith("ever") and after.key != "never")
        )
        parse.open(Clause.SURE if new_subject and parse.tensed else Clause.POSSIBLE)
        parse.after, parse.bare = After.JOINER, parse.bare and not word.is_mark
    elif key in known.relatives or is_relative_that:
        asks = not index and parse.words[-1].key == "?"
        if after.key != "to" and not after.is_mark and not asks:
            parse.open(Clause.SURE if key in ("who", "whoever") else Clause.LIKELY)
        parse.after = After.OPENER if starts_noun_phrase(after) else After.NOUN
        parse.head, parse.bare = word, False
    elif key in known.subordinators or (key == "that" and starts_noun_phrase(after)):
        sure = starts_noun_phrase(after) and after.key not in ("many", "much")
        parse.open(Clause.SURE if sure else Clause.POSSIBLE)
        parse.after, parse.bare = After.OPENER, False
    elif key == "to":
        parse.after = After.HELPER
    elif key in known.forms and parse.after in (After.SUBJECT, After.HELPER):
        return False  # "like"
    elif key in known.also_subordinators:
        parse.open(Clause.POSSIBLE)
        parse.after = After.OPENER
    elif key in known.prepositions:
        parse.after = After.MODIFIER
    else:
        return False
    return True


def _recognise_verb(parse: Parse, index: int) -> bool:
    known, word = lexicon(), parse.words[index]
    key = word.key
    if key in MODALS and not _is_a_modals_twin(parse.words, index):
        word.verb, word.finite = key, Form.PLAIN if key in PAST_OF_MODAL else Form.PAST
    elif key in AUXILIARIES:
        word.verb, word.finite = AUXILIARIES[key]
    elif found := known.forms.get(key):
        if parse.after is After.HELPER and found.form is Form.PLAIN:
            word.verb = found.verb
        elif carries_tense(parse, index, found):
            word.verb, word.finite = found
        elif key == "have" and not parse.bare and parse.after is not After.JOINER:
            parse.doubt()
    elif key and (parse.after is After.SUBJECT or may_be_unlisted_verb(parse, index)):
        parse.doubt()
    return bool(word.verb)


def _is_a_modals_twin(words: list[Word], index: int) -> bool:
    """As the nouns are in "a can", "her own will" and "with all its might"."""
    known, before, after = lexicon(), at(words, index - 1), at(words, index + 1)
    may_follow = after.key in known.forms or after.key in known.function_words
    if words[index].key == "can" and before.key.isalpha() and before.key not in SUBJECTS:
        is_unknown = after.key.isalpha() and not (may_follow or known.is_adverb(after.key))
        if is_unknown and not is_helper(after) and after.key not in ("be", "not"):
            raise Unsafe  # "a trash can lid"
    has_no_verb = after.is_mark or after.key in known.prepositions
    is_described = before.key == "her" or known.is_adjective(before.key)
    is_noun = words[index].key in ("will", "can") and is_described and has_no_verb
    return is_noun or before.owns or before.key in (*ONLY_BEFORE_NOUNS, "at", "his")


def _read_verb(parse: Parse, index: int) -> None:
    known, verb = lexicon(), parse.words[index]
    if verb.finite:
        _end_clause(parse, index)
    helps = verb.verb in MODALS or (verb.verb == "do" and bool(verb.finite))
    parse.bare = verb.verb in known.causing or (helps and not verb.subject)
    if verb.verb in known.reporting:
        parse.open(Clause.POSSIBLE)
    parse.after, parse.last_verb = After.HELPER if helps else After.VERB, verb


def _end_clause(parse: Parse, index: int) -> None:
    """Give a verb its subject, which is then no longer waiting."""
    verb, waiting = parse.words[index], parse.waiting
    is_inverted = at(parse.words, index - 1).key in _INVERTING
    if parse.after is After.JOINER and not is_inverted:
        fellows = [each for each in parse.tensed if _may_share_subject(each, verb)]
        verb.subject = verb.subject or (fellows[-1].subject if fellows else None)
        if not parse.tensed and verb.verb != "be":
            parse.doubt()
        if waiting and waiting[-1] is Clause.POSSIBLE and parse.tensed:
            waiting.append(Clause.LIKELY)  # which this verb ends, and not the clause around it
    elif parse.after in (After.SUBJECT, After.NOUN):
        verb.subject = verb.subject or parse.head
    if not waiting and parse.guessed:
        parse.doubt()  # a verb too many, so one that was guessed at was none
    is_own_clause = parse.after is After.SUBJECT and bool(
        parse.tensed or not _subject_follows_comma(parse)
    )
    if len(waiting) > 1 and waiting[-1] is Clause.POSSIBLE and not is_own_clause:
        waiting.pop()
    if waiting:
        waiting.pop()
    parse.tensed.append(verb)


def _subject_follows_comma(parse: Parse) -> bool:
    """As "you" does in "by the look of it, you were expected"."""
    return any(comma.key == "," and word is parse.head for comma, word in pairwise(parse.words))


def _may_share_subject(first: Word, second: Word) -> bool:
    if second.finite is Form.PAST or second.verb in MODALS or first.verb in MODALS:
        return True
    return first.finite in (second.finite, Form.PAST)


def _read_noun_phrase(parse: Parse, index: int) -> None:
    known, word, after = lexicon(), parse.words[index], at(parse.words, index + 1)
    key = word.key
    follows_noun = parse.after is After.NOUN or known.is_adjective(at(parse.words, index - 1).key)
    if follows_noun and starts_noun_phrase(word) and (key or word.who):
        parse.open(Clause.LIKELY)
    if key in SUBJECTS or key in ("you", "it") or (word.who and not word.owns):
        _read_pronoun(parse, index, follows_noun=follows_noun)
    elif key in known.determiners or word.owns:
        found = known.forms.get(after.key)
        ends = after.key in known.function_words or is_helper(after)
        ends |= key in ("this", "that") and bool(found and found.form is Form.S)
        parse.after = After.NOUN if key in _MAY_STAND_ALONE and ends else After.MODIFIER
        parse.head = word
    elif parse.after is After.MODIFIER and known.is_adjective(key) and not is_helper(after):
        pass
    elif parse.after is not After.MODIFIER and known.is_ing(key):
        parse.bare = any(key.startswith(verb.rstrip("e")) for verb in known.causing)
        parse.after = After.VERB if starts_noun_phrase(after) else After.NOUN
        parse.head, parse.last_verb = word, None if starts_noun_phrase(after) else parse.last_verb
    elif parse.after is After.VERB and known.is_participle(key):
        found = known.forms.get(key)
        parse.bare = bool(found and found.verb in known.causing)
        if found and found.verb in known.reporting:
            parse.open(Clause.POSSIBLE)
            parse.last_verb = Word(key, key, verb=found.verb)
    else:
        parse.after, parse.head = After.NOUN, word


def _read_pronoun(parse: Parse, index: int, *, follows_noun: bool) -> None:
    """A pronoun or a name: is it a subject?"""
    words, last = parse.words, parse.last_verb
    word, before = words[index], at(words, index - 1)
    if last and before is last and _is_inverted(parse, index - 1):
        last.subject, word.case, parse.bare = word, Case.SUBJECT, True
        parse.after, parse.head = After.NOUN, word
        return
    singular = word.key in ("he", "she", "it") or bool(word.who and not word.who.plural)
    verb = verb_after_subject(words, index + 1)
    has_verb = could_carry_tense(verb, Form.S if singular else Form.PLAIN)
    if word.case or word.key in SUBJECTS:
        is_subject = word.case in (Case.SUBJECT, None)
    else:
        is_subject = has_verb and _may_be_subject(parse, verb, follows_noun=follows_noun)
    if before.key == "and" and not parse.tensed:  # "Bram and I"
        word.case, parse.after, parse.head = Case.SUBJECT, After.NOUN, Word("both", "both")
        return
    leads = not parse.tensed and not before.key.isalpha() and parse.after is After.OPENER
    unattached = parse.after in (After.NOUN, After.JOINER) and not verb.is_mark
    follows_opener = parse.after is After.OPENER and not (
        verb.is_mark or starts_noun_phrase(verb) or verb.key in lexicon().function_words
    )
    if word.key == "you" and not is_subject and (leads or unattached or follows_opener):
        raise Unsafe  # its verb may be one that is not listed
    if is_subject and not has_verb and not verb.is_mark:
        parse.doubt()
    word.case = word.case or (Case.SUBJECT if is_subject or leads else Case.OBJECT)
    parse.after, parse.head = After.SUBJECT if is_subject and has_verb else After.NOUN, word
    parse.bare &= not is_subject


def _may_be_subject(parse: Parse, verb: Word, *, follows_noun: bool) -> bool:
    if parse.after is not After.VERB:
        return follows_noun or parse.after in (After.OPENER, After.JOINER)
    if not (parse.last_verb and parse.last_verb.verb in lexicon().reporting):
        return False
    if is_helper(verb) or verb.finite or verb.key == "had":
        return True
    if lexicon().is_participle(verb.key):
        raise Unsafe  # "finds you hurt"
    return not parse.bare


def _is_inverted(parse: Parse, index: int) -> bool:
    """Whether a verb stands before its subject, as in a question or in "so are you"."""
    verb = parse.words[index]
    if not verb.finite or not (verb.verb in ("be", "do", "have") or verb.verb in MODALS):
        return False
    asks = parse.words[-1].key == "?" and verb is parse.tensed[0]
    return asks or at(parse.words, index - 1).key in _INVERTING
