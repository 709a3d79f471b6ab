"""From a question and its answer to a statement: "Is there a boat?" No. "There is no boat."."""

import re
from collections.abc import Sequence
from itertools import pairwise

from oracle.story.english.fellows import fellow_verbs, give_tense
from oracle.story.english.grammar import (
    AUXILIARIES,
    is_plain_verb,
)
from oracle.story.english.lexicon import Form, VerbForm, lexicon
from oracle.story.english.pointing import keys_of
from oracle.story.english.polarity import affirm, main_clause, negate
from oracle.story.english.shifting import Person, Tense, Viewpoint, shifted
from oracle.story.english.subjects import disagrees, subject_length
from oracle.story.english.words import Case, Unsafe, Word, at, lowered, past_adverbs, split

_YOU = re.compile(r"you(?:rs?|rself|rselves)?\b")
_HELPERS = AUXILIARIES | {
    "do": VerbForm("do", Form.PLAIN),
    "have": VerbForm("have", Form.PLAIN),
    "had": VerbForm("have", Form.PAST),
    "can": VerbForm("can", Form.PLAIN),
    "could": VerbForm("could", Form.PAST),
    "will": VerbForm("will", Form.PLAIN),
    "would": VerbForm("would", Form.PAST),
}
# "Should I go?" No. This is not "I should not go", so such a question stays one.
_ANY_HELPER = _HELPERS | {modal: VerbForm(modal, Form.PAST) for modal in ("should", "might")}


def statement(question: str, view: Viewpoint, *, yes: bool, looks_back: bool = False) -> list[Word]:
    """Raises `Unsafe`, as does everything here that cannot be sure.

    With `looks_back`, a "did" is about something earlier than the book's own past.
    """
    helper, *words = _words_of(question, view)
    if helper.key not in _HELPERS or len(words) < 2:
        raise Unsafe
    helper.verb, helper.finite = _HELPERS[helper.key]
    _refuse_doubtful(words, yes=yes)
    length = subject_length(helper.verb, words)
    subject, rest = words[:length], _without_hedges(words[length:])
    if not rest or (subject[0].key == "there" and not _is_existential(helper, rest)):
        raise Unsafe
    if length > 1 and subject[-1].key in ("one", "ones") and rest[0].key in lexicon().particles:
        raise Unsafe  # "the first one is up the foreman"
    if view.tense is Tense.past and at(rest, past_adverbs(rest, 0)).key == "got":
        raise Unsafe  # "he had not got a gun"
    if not yes and subject[0].key == "there" and at(rest, 1).key == "enough":
        raise Unsafe  # "there is no steam enough"
    if not yes and subject[0].key in ("enough", "many", "much", "most", "both", "several"):
        raise Unsafe  # "enough of them had not come"
    if not yes and any((a.key, b.key) == ("at", "last") for a, b in pairwise(rest)):
        raise Unsafe  # "she did not sleep at last"
    if length == 1:
        helper.subject, subject[0].case = subject[0], Case.SUBJECT
    verb = _main_verb(helper, rest)
    negation = None if yes else negate(subject, rest)
    if yes:
        affirm([*subject, *rest], singular=helper.finite is Form.S)
    if looks_back and helper.key == "did" and verb:
        for each in (verb, *fellow_verbs(rest, verb)):
            each.text = lexicon().participle(each.verb)
        helper.text, helper.verb = "had", "have"
    if helper.verb == "do" and verb and negation != "not":
        for each in (verb, *fellow_verbs(rest, verb)):
            give_tense(each, helper.finite, helper.subject)
        middle = []
    else:
        middle = [lowered(helper)]
    if yes and words[length].key == "really":
        middle.insert(0, words[length])
    middle += [Word(negation, "not")] if negation else []
    told = [each for each in (*subject, *middle, *rest) if each.text]
    shifted(told, view, keep_tense=helper.finite is Form.PAST)
    is_half_shifted = helper.verb in ("could", "would") and any(w.finite is Form.S for w in told)
    if is_half_shifted and view.tense is Tense.past:
        raise Unsafe  # "He could believe that he is the king."
    return told


def offers_a_choice(question: str) -> bool:
    """As "Is it a trap, or is it a gift?" does, to which a yes is no answer."""
    return any(a == "or" and b in _ANY_HELPER for a, b in pairwise(keys_of(question)))


def still_asked(question: str, view: Viewpoint) -> list[Word]:
    """A question that stays one, in the book's person and tense. It must be one plain question."""
    words = _words_of(question, view)
    if not (words[0].key in _ANY_HELPER or words[0].key in lexicon().asking):
        raise Unsafe
    for index, each in enumerate(words):
        if each.is_mark and (each.key != "," or at(words, index + 1).key in _ANY_HELPER):
            raise Unsafe  # a second question, or a tag
        if each.key in ("and", "or") and at(words, index + 1).key in lexicon().asking:
            raise Unsafe
    if view.tense is Tense.past and [each.key for each in words[:3]] == ["how", "do", "i"]:
        raise Unsafe  # which asks how it can be done
    words.append(Word("?", "?", ""))
    first = next((each for each in words[:4] if each.key in _ANY_HELPER), None)
    if not first:
        return shifted(words, view)
    after = words[words.index(first) + 1 :]
    if after[0].key == "not":
        raise Unsafe  # "Is not he dead?"
    first.verb, first.finite = _ANY_HELPER[first.key]
    shifted(words, view, keep_tense=first.finite is Form.PAST)
    if words[0].key in ("which", "whose") and words[1] is not first and words[1].finite:
        raise Unsafe  # "Which cased file had gone?"
    if first.verb not in ("be", "have") and not _has_plain_verb(after):
        raise Unsafe  # "Did Bram and I got along?"
    return words


def _has_plain_verb(words: Sequence[Word]) -> bool:
    """Whether the first verb after "does" was left with no tense."""
    verbs = [each for each in words if each.finite or is_plain_verb(each)]
    return bool(verbs) and not verbs[0].finite


def _words_of(question: str, view: Viewpoint) -> list[Word]:
    words = split(question.rstrip("?! "), view.names)
    if view.person is not Person.second and any(_YOU.match(each.key) for each in words):
        raise Unsafe  # it may be said to somebody
    while len(words) > 1 and (words[0].key in lexicon().throat_clearing or words[0].key == ","):
        del words[0]
    if len(words) > 3 and [each.key for each in words[-2:]] == ["or", "not"]:
        del words[-2:]
    has_slip = any(lexicon().is_slip(each.key) for each in words)
    if has_slip or (len(words) > 1 and disagrees(words[0], words[1:])):
        raise Unsafe
    return words


def _refuse_doubtful(words: Sequence[Word], *, yes: bool) -> None:
    known = lexicon()
    keys = {each.key for each in words}
    if "or" in keys or "but" in keys or any(each.is_mark for each in words):
        raise Unsafe
    if any(each.key in known.negations for each in main_clause(words)):
        raise Unsafe  # "Isn't he dead?" Yes.
    if any(a.key == "and" and b.key in _ANY_HELPER for a, b in pairwise(words)):
        raise Unsafe  # "Is it locked and is there a key?"
    if not yes and keys & {"and", "because", "once"}:
        raise Unsafe  # which half is denied? And "not once" is not "not formerly"
    if not yes and "already" in keys and keys & known.indefinites:
        raise Unsafe  # "Is anyone already inside?" leaves out those who are known to be
    if {"by", "any", "chance"} <= keys or (not yes and keys & known.never_denied):
        raise Unsafe  # "He is not probably lying."


def _without_hedges(rest: list[Word]) -> list[Word]:
    start = past_adverbs(rest, 0)
    kept = [each for each in rest[:start] if each.key not in lexicon().hedges]
    return kept + rest[start:]


def _is_existential(helper: Word, rest: Sequence[Word]) -> bool:
    return helper.verb == "be" or at(rest, past_adverbs(rest, 0)).key in ("be", "been")


def _main_verb(helper: Word, rest: Sequence[Word]) -> Word | None:
    first = at(rest, past_adverbs(rest, 0))
    if helper.verb == "be":
        if lexicon().needs_article(first.key):
            raise Unsafe  # "Is he guard?"
        return None
    if helper.verb == "have":
        if not lexicon().is_participle(first.key):
            raise Unsafe
        return None
    if not is_plain_verb(first):
        raise Unsafe  # it may be a slip of the fingers, which must not be given an ending
    first.verb = first.key
    return first
