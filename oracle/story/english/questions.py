"""From a question and its answer to a statement: "Is there a boat?" No. "There is no boat."."""

import re
from collections.abc import Sequence
from itertools import pairwise

from oracle.story.english.deeds import fellow_verbs, give_tense
from oracle.story.english.grammar import (
    AUXILIARIES,
    PAST_OF_MODAL,
    SUBJECTS,
    is_plain_verb,
    starts_noun_phrase,
)
from oracle.story.english.lexicon import Form, VerbForm, article, lexicon
from oracle.story.english.pointing import keys_of, stranded
from oracle.story.english.shifting import Person, Viewpoint, shifted
from oracle.story.english.subjects import disagrees, subject_length
from oracle.story.english.words import Case, Unsafe, Word, at, lowered, past_adverbs, split, word

_YOU = re.compile(r"you(?:rs?|rself|rselves)?\b")
_HELPERS = {
    **AUXILIARIES,
    **{"do": VerbForm("do", Form.PLAIN), "have": VerbForm("have", Form.PLAIN)},
    "had": VerbForm("have", Form.PAST),
    **{modal: VerbForm(modal, Form.PLAIN) for modal in ("can", "will")},
    **{
        PAST_OF_MODAL[modal]: VerbForm(PAST_OF_MODAL[modal], Form.PAST) for modal in ("can", "will")
    },
}
# "Should I go?" No. This is not "I should not go", so such a question stays one.
_ANY_HELPER = _HELPERS | {modal: VerbForm(modal, Form.PAST) for modal in ("should", "might")}


def can_echo(question: str, clause: str, view: Viewpoint) -> bool:
    """Whether a question has what "it was until lately" leans on: an "is", said of a thing."""
    first, subject, *_ = *keys_of(question), "", ""
    if not (leaning := stranded(clause)) or first not in _HELPERS:
        return True
    is_of_somebody = subject in SUBJECTS or bool(view.names.within(subject))
    if is_of_somebody and keys_of(clause)[0] == "it" and stranded(" ".join(keys_of(clause)[:4])):
        return False
    return (leaning == "be") == (_HELPERS[first].verb == "be")


def statement(question: str, view: Viewpoint, *, yes: bool) -> list[Word]:
    """Raises `Unsafe`, as does everything here that cannot be sure."""
    helper, *words = _words_of(question, view)
    if helper.key not in _HELPERS or len(words) < 2:
        raise Unsafe
    helper.verb, helper.finite = _HELPERS[helper.key]
    _refuse_doubtful(words, yes=yes)
    length = subject_length(helper.verb, words)
    subject, rest = words[:length], _without_hedges(words[length:])
    if not rest or (subject[0].key == "there" and not _is_existential(helper, rest)):
        raise Unsafe
    if length == 1:
        helper.subject, subject[0].case = subject[0], Case.SUBJECT
    verb = _main_verb(helper, rest)
    negation = None if yes else _negate(subject, rest)
    if yes:
        _affirm([*subject, *rest], singular=helper.finite is Form.S)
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
    return shifted(told, view, keep_tense=helper.finite is Form.PAST)


def still_asked(question: str, view: Viewpoint) -> list[Word]:
    """A question that stays one, in the book's person and tense. It must be one plain question."""
    words = _words_of(question, view)
    if not (words[0].key in _ANY_HELPER or words[0].key in lexicon().asking):
        raise Unsafe
    for index, each in enumerate(words):
        if each.is_mark and (each.key != "," or at(words, index + 1).key in _ANY_HELPER):
            raise Unsafe  # a second question, or a tag
    words.append(Word("?", "?", ""))
    first = next((each for each in words[:4] if each.key in _ANY_HELPER), None)
    if not first:
        return shifted(words, view)
    after = words[words.index(first) + 1 :]
    if after[0].key == "not":
        raise Unsafe  # "Is not he dead?"
    first.verb, first.finite = _ANY_HELPER[first.key]
    shifted(words, view, keep_tense=first.finite is Form.PAST)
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


def _main_clause(words: Sequence[Word]) -> Sequence[Word]:
    known = lexicon()
    for index, each in enumerate(words):
        if (
            each.key in known.subordinators
            or each.key in known.relatives
            or each.key in ("without", "than", "before")
        ):
            return words[:index]
    return words


def _refuse_doubtful(words: Sequence[Word], *, yes: bool) -> None:
    known = lexicon()
    keys = {each.key for each in words}
    if "or" in keys or "but" in keys or any(each.is_mark for each in words):
        raise Unsafe
    if any(each.key in known.negations for each in _main_clause(words)):
        raise Unsafe  # "Isn't he dead?" Yes.
    if any(a.key == "and" and b.key in _ANY_HELPER for a, b in pairwise(words)):
        raise Unsafe  # "Is it locked and is there a key?"
    if not yes and keys & {"and", "because"}:
        raise Unsafe  # which half is denied?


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


def _reword(each: Word, text: str) -> None:
    each.text = each.key = text


def _affirm(words: list[Word], *, singular: bool) -> None:
    known, main = lexicon(), _main_clause(words)
    for index, each in enumerate(main):
        after = at(words, index + 1).key
        if each.key in known.never_affirmed or (each.key, after) == ("at", "all"):
            raise Unsafe
        if after == "long" and each.verb and each.key != "be":
            raise Unsafe  # "It takes long."
        if each.key in ("yet", "ever"):
            each.text = ""
        elif each.key == "any":
            comparing = after in ("more", "longer", "good", "use") or (
                known.is_adjective(after) and after.endswith(("er", "worse"))
            )
            if comparing or (after == "of" and singular and not index):
                raise Unsafe
            is_one = known.needs_article(after) and after != "sign"
            _reword(each, article(after) if is_one else "some")
        elif each.key in known.polarity:
            _reword(each, known.polarity[each.key][0])


def _negate(subject: list[Word], rest: list[Word]) -> str:
    """Make the words negative where they stand, and give any that must follow the helper verb."""
    known = lexicon()
    main = _main_clause([*subject, *rest])
    for index, each in enumerate(main):
        after = at(main, index + 1).key
        harmless = each.key == "too" and known.is_adjective(after)
        harmless |= index >= len(subject) and each.key in ("all", "many", "everything")
        if (each.key in known.quantifiers and not harmless) or (each.key, after) == ("a", "few"):
            raise Unsafe
        if each.key in known.polarity:
            _reword(each, known.polarity[each.key][1])
    if subject[0].key in ("a", "an") and any(each.key == "enough" for each in rest):
        raise Unsafe  # "Is an hour enough?"
    if _negate_noun(subject):
        if any(each.key in ("still", "already") for each in main):
            for each in main:
                each.text = "" if each.key == "already" else each.text
        return ""
    if subject[0].key in known.numbers or (
        subject[0].key != "there" and rest[0].key in known.indefinites
    ):
        raise Unsafe
    if first := {"still": "no longer", "ever": "never", "already": "not"}.get(rest[0].key):
        rest[0].text = "yet" if rest[0].key == "already" else ""
        return first
    if any(each.key in ("still", "already") for each in main[:-1]) or rest[-1].key == "already":
        raise Unsafe
    if len(rest) == 1 and rest[0].key in known.opposites:
        _reword(rest[0], known.opposites[rest[0].key][0])
        return ""
    if subject[0].key != "there":
        return "not"
    if rest[0].key in ("be", "been", "enough", "much", "many"):
        return "not"
    if not _negate_noun(rest):
        if starts_noun_phrase(rest[0]) or rest[0].key in known.function_words:
            raise Unsafe
        rest.insert(0, word("no"))
    return ""


def _negate_noun(phrase: list[Word]) -> bool:
    """Turn "a boat" into "no boat", if the phrase is of that kind."""
    first, second = phrase[0], at(phrase, 1).key
    if second == "of" and first.key in ("any", "one"):
        _reword(first, "none")
    elif first.key == "a" and second in ("lot", "little", "bit", "couple", "dozen", "hundred"):
        raise Unsafe
    elif first.key == "another":
        _reword(first, "no")
        phrase.insert(1, word("other"))
    elif first.key in lexicon().negatives:
        _reword(first, lexicon().negatives[first.key][0])
    else:
        return False
    return True
