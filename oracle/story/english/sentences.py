"""Whole sentences: from a phrase file's patterns, and from a table's clauses."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from oracle.story.english.deeds import read_deed
from oracle.story.english.fellows import give_tense
from oracle.story.english.grammar import MODALS, PRONOUNS, SUBJECTS, is_helper
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.pointing import keys_of
from oracle.story.english.proofreading import proofread_fragment
from oracle.story.english.shifting import Person, Tense, Viewpoint, shifted
from oracle.story.english.words import (
    Case,
    Someone,
    Unsafe,
    Word,
    at,
    joined,
    lowered,
    name_of,
    past_adverbs,
    split,
    word,
)

Slots = Mapping[str, Someone | str]

_PIECE = re.compile(r"(\s*)(?:\{(\w+)\}('s)?|\[(\w+)\]|([\w'-]+|\S))")


@cache
def _pieces(pattern: str) -> list[tuple[str, ...]]:
    return _PIECE.findall(f" {pattern}")


def from_pattern(pattern: str, slots: Slots, view: Viewpoint) -> list[Word]:
    """Fill in a pattern such as "{who} [try] to {deed}, but [fail]".

    A verb in square brackets takes the book's tense. It agrees with the slot or the "it" before
    it, or else with the verb before. {deed} is an action in its plain form, and {does} is the
    same action with a tense. Any other slot is somebody, or words to be retold.
    """
    words: list[Word] = []
    subject: Word | None = None
    as_typed: dict[Word, str] = {}
    for gap, slot, owns, verb, literal in _pieces(pattern):
        if verb or slot == "does":
            subject = _subject(words) or subject
            if not subject:
                raise Unsafe
        if verb:
            added = [Word(verb, verb, verb=verb)]
            give_tense(added[0], Form.PLAIN if verb in MODALS else _form_for(subject), subject)
        elif slot in ("deed", "does"):
            deed = read_deed(str(slots["deed"]), view)
            if deed.form is Form.PAST:  # then any present is meant: "as one does"
                as_typed = {each: each.text for each in deed.words if not each.verb}
            added = (
                deed.done(subject, _form_for(subject), view)
                if subject and slot == "does"
                else deed.tried()
            )
        elif isinstance(filling := slots[slot] if slot else None, Someone):
            added = [name_of(filling, Case.OWNER if owns else Case.OBJECT)]
        else:
            added = [word(literal)] if filling is None else _as_clause(filling, view)
        added[0].gap = gap
        words += added
    shifted(words, view)
    for each, text in as_typed.items():
        each.text = text if each.finite is Form.S else each.text
    return words


def _subject(words: list[Word]) -> Word | None:
    """The word before a verb, unless that only joins it to another."""
    known = lexicon()
    last = next((each for each in reversed(words) if not known.is_adverb(each.key)), None)
    if not last or last.is_mark or last.key in known.conjunctions:
        return None
    last.case = Case.SUBJECT
    return last


def _form_for(subject: Word | None) -> Form:
    plural = subject and subject.who and subject.who.plural
    return Form.PLAIN if plural else Form.S


def _as_clause(text: str, view: Viewpoint) -> list[Word]:
    first, *rest = split(text.rstrip(". "), view.names)
    return [lowered(first), *rest]


def clause(text: str, view: Viewpoint) -> list[Word]:
    """A table's words, which are in the second person and the present tense, retold."""
    words = shifted(_as_clause(text, view), view)
    if (
        words[0].finite
        or (words[0].key in lexicon().forms and at(words, 1).is_mark)
        or not any(each.finite for each in _first_clause(words))
    ):
        raise Unsafe  # it may be a label, or an order, or its verb may be unknown
    return words


def _first_clause(words: list[Word]) -> list[Word]:
    joins = (
        i for i, (a, b) in enumerate(pairwise(words)) if a.key == "," and b.key in ("and", "but")
    )
    return words[: next(joins, len(words))]


def is_fragment(text: str) -> bool:
    """Whether it needs a clause to hang from: "only for today"."""
    first, second, *_ = (*text.lower().split(), "", "")
    known = lexicon()
    hangs = second in known.prepositions or second in known.subordinators or known.is_adverb(second)
    return first in ("only", "not") and (hangs or second in ("this", "enough"))


def fragment(text: str, view: Viewpoint) -> list[Word]:
    """Words that may have no verb of their own, retold: "someone who knows you"."""
    words = _as_clause(text, view)
    first = lexicon().forms.get(words[0].key)
    if first and first.form is Form.S:
        raise Unsafe  # its subject is in the question
    if words[0].key in PRONOUNS or words[0].key == "there":
        return clause(text, view)
    # As the complement of a verb, it needs none of its own.
    stand_in = [word("it"), Word("seem", "seem", verb="seem", finite=Form.S)]
    shifted([*stand_in, *words], view)
    if view.tense is Tense.past:
        proofread_fragment(words)
    return words


def predicate(text: str, view: Viewpoint) -> str:
    """A verb and what follows it, in the book's tense, for any one person."""
    return joined(clause(f"he {text}", view)[1:])


def addresses_the_hero(text: str, person: Person | None) -> bool:
    """Whether a table's words say "you", in a book that does not."""
    says_you = not {"you", "your", "yours", "yourself"}.isdisjoint(keys_of(text))
    return says_you and person is not Person.second


def elided(first: str, second: str, view: Viewpoint, doer: Someone | None = None) -> str:
    """The second of two clauses, less a subject that is the subject of the first as well.

    `doer` is whom the subject of either clause means, if it is a name or a pronoun.
    """
    subject, rest = _subject_and_rest(second, view)
    earlier = _subject_and_rest(first, view)[0]
    if doer and earlier and subject in (doer, doer.pronoun) and subject != "it":
        return rest
    stands_for = (
        isinstance(earlier, Someone) and earlier is view.latest and subject == earlier.pronoun
    )
    return rest if subject and (subject == earlier or stands_for) else second


def _subject_and_rest(clause: str, view: Viewpoint) -> tuple[object, str]:
    """A subject that is a name, or "the" and a noun or two. Any other is None."""
    try:
        known, words = lexicon(), split(clause, view.names)
    except Unsafe:
        return None, clause
    for length in _subject_lengths(words[0]):
        verb = at(words, past_adverbs(words, length))
        found = known.forms.get(verb.key)
        is_verb = found and (
            length == 1 or (found.form is not Form.PLAIN and found.verb in known.pure_verbs)
        )
        if (is_helper(verb) or is_verb) and not words[length - 1].owns:
            return words[0].who or joined(words[:length]).lower(), joined(words[length:])
    return None, clause


def _subject_lengths(first: Word) -> tuple[int, ...]:
    if first.who or first.key in (*SUBJECTS, "you"):
        return (1,)
    return (2, 3) if first.key == "the" else ()


def may_tell_outcome(text: str) -> bool:
    """Whether it has two halves, the first for how it went: "he agrees, for a fee"."""
    return "," in text


def is_about_the_doing(text: str) -> bool:
    """Whether a table's clause may say again how an action went: "you get there, bruised"."""
    return text.lower().startswith(("you ", "it "))
