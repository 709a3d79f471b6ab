"""What sort of thing a few loose words are, so that they can be fitted into a sentence."""

from enum import Enum, auto

from oracle.story.english.grammar import MODALS, SUBJECTS, could_carry_tense, is_helper
from oracle.story.english.lexicon import Form, lexicon
from oracle.story.english.shifting import Viewpoint
from oracle.story.english.words import Unsafe, Word, at, past_adverbs, split

_OF_MANNER = ("with", "from", "using", "across", "through", "over", "under")


class Shape(Enum):
    CLAUSE = auto()  # he swings the chain
    ACTION = auto()  # swing the chain; swings the chain
    THING = auto()  # a swinging chain
    BLOW = auto()  # a kick at my shins
    PHRASE = auto()  # a chain swung at my head; a dead end and two knives
    MANNER = auto()  # with the chain


def shape_of(text: str, view: Viewpoint) -> Shape | None:
    try:
        words = split(text, view.names)
    except Unsafe:
        return None
    known, first = lexicon(), words[0]
    is_aimed = at(words, 1).key == "to" and at(words, 2).key in known.determiners
    if ":" in text or (is_aimed and first.key not in (*known.moving, *known.determiners)):
        return None  # a note, such as "knee to the ribs"
    if first.key in SUBJECTS or first.key == "it" or (first.who and not first.owns):
        return Shape.CLAUSE
    if first.key in _OF_MANNER:
        return Shape.MANNER
    if first.key in known.determiners or first.owns:
        for index, each in enumerate(words[2:], 2):
            if each.key in known.relatives or each.key in known.subordinators or each.key == "that":
                break
            after_noun = not known.is_modifier(words[index - 1].key)
            found = known.forms.get(each.key)
            if is_helper(each) or (after_noun and found and found.form is Form.S):
                return Shape.CLAUSE
            if after_noun and found and known.is_plural(words[index - 1].key):
                return Shape.CLAUSE if could_carry_tense(each, Form.PLAIN) else None
        if any(map(_strays, words[1:], words)):
            return Shape.PHRASE
        is_placed = any(each.key in known.prepositions and each.key != "of" for each in words)
        return Shape.BLOW if is_placed else Shape.THING
    return Shape.ACTION if at(words, past_adverbs(words, 0)).key in known.forms else None


def _strays(each: Word, before: Word) -> bool:
    """Whether the words from here on might not go with a "with"."""
    known = lexicon()
    opens = known.relatives | known.subordinators | {"that", "and", "with", ","}
    return each.key in opens or (known.describes(each.key) and known.is_noun(before.key))


def is_state(trait: str) -> bool:
    """Whether somebody can be it: "dazzled", "off balance", "pinned down"."""
    known, (first, *rest) = lexicon(), trait.split() or [""]
    if first in ("off", "on", "in", "out", "under"):
        return bool(rest)
    describes = known.is_adjective(first) or known.is_participle(first)
    return describes and (not rest or rest[0] in known.particles or rest[0] in known.prepositions)


def is_predicate(text: str) -> bool:
    """Whether it can follow somebody's name: "sneezes in threes", "cannot sit still"."""
    known, first = lexicon(), text.partition(" ")[0]
    has_the_ending = first.endswith(("s", "ed")) and not known.is_listed(first)
    found = known.forms.get(first)
    is_verb = found.form in (Form.S, Form.PAST) if found else has_the_ending
    return first.islower() and (is_verb or first.removesuffix("not") in MODALS)


def is_thing(trait: str) -> bool:
    """Whether "the" can go before it: "high ground", "gashed leg"."""
    known, words = lexicon(), trait.split()
    plain = not any(word in known.function_words for word in words)
    return plain and 0 < len(words) < 4 and known.is_noun(known.singular(words[-1]))


def is_injury(trait: str) -> bool:
    """Whether somebody can be left with one: "broken wrist"."""
    known, words = lexicon(), trait.split()
    describes = len(words) == 2 and (known.is_participle(words[0]) or known.is_adjective(words[0]))
    return describes and words[1] in known.body
