"""The words that the narrator knows, and the forms of its verbs."""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from oracle.story.phrasebook import read_toml, users_toml

_ONE_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]")
_WANTS_AN = re.compile(
    r"(?i)[aeio](?!u[lnpr]|ne\b)|u(?!ni[^mnd]|s[eu]|t[ei]|r[aio])|h(?:our|on[eo]|eir)"
)


class Form(Enum):
    PLAIN = auto()  # climb
    S = auto()  # climbs
    PAST = auto()  # climbed, took
    PARTICIPLE = auto()  # taken


class VerbForm(NamedTuple):
    verb: str
    form: Form


class Lexicon:
    def __init__(self, lists: dict[str, list[str]]) -> None:
        def known(*names: str) -> frozenset[str]:
            return frozenset(word for name in names for word in lists[name])

        def table(name: str) -> dict[str, list[str]]:
            return {first: rest for first, *rest in (row.split("/") for row in lists[name]) if rest}

        self.pure_verbs = known("verbs")
        self.reporting, self.causing = known("reporting"), known("causing")
        self.efforts, self.trying = known("efforts"), known("trying")
        self.of_result, self.bare_in_idioms = known("of_result"), known("bare_in_idioms")
        self.of_ending, self.goals = known("of_ending"), known("goals")
        self.of_success, self.also_pasts = known("of_success"), known("also_pasts")
        self.demanding, self.saying = known("demanding"), known("saying")
        self.sounding, self.swaying = known("sounding"), known("swaying")
        self.exclaiming, self.limiting = known("exclaiming"), known("limiting")
        self.vague, self.ordinals = known("vague"), lists["ordinals"]
        self.means, self.blows, self.moving = known("means"), known("blows"), known("moving")
        self.efforts_with, self.intending = table("efforts_with"), known("intending")
        self.intransitive, self.two_verbs = known("intransitive"), known("two_verbs")
        self.determiners, self.numbers = known("determiners"), known("numbers")
        self.prepositions, self.binding = known("prepositions"), known("binding")
        self.particles, self.intensifiers = known("particles"), known("intensifiers")
        self.placing, self.never_denied = known("placing"), known("never_denied")
        self.beings, self.counted = known("beings"), known("things", "beings", "body")
        self.body, self.opposites = known("body"), table("opposites")
        self.uncounted, self.titles = known("uncounted"), known("titles")
        self.relatives, self.subordinators = known("relatives"), known("subordinators")
        self.also_subordinators = known("also_subordinators")
        self.conjunctions, self.indefinites = known("conjunctions"), known("indefinites")
        self.quantifiers, self.negations = known("quantifiers"), known("negations")
        self.persons_meant, self.things_meant = known("persons_meant"), known("things_meant")
        self.asking, self.throat_clearing = known("asking"), known("throat_clearing")
        self.never_affirmed, self.hedges = known("never_affirmed"), known("hedges")
        self.days_past, self.times_of_day = table("days_past"), known("times_of_day")
        self.pronoun_of_title = table("titles_that_tell")
        self.polarity, self.negatives = table("polarity"), table("negatives")
        self.function_words = known(
            *("determiners", "prepositions", "particles", "adverbs", "relatives", "subordinators"),
            *("conjunctions", "indefinites"),
        )
        self._adverbs, self._not_adverbs = known("adverbs"), known("not_adverbs", "adjectives")
        self._adjectives = known("adjectives")
        self._adjective_endings = tuple(lists["adjective_endings"])
        self._lookalikes, self._doubling = known("not_verb_forms"), known("doubling")
        self._plurals, self._singulars = known("plurals"), known("singulars")
        self._irregular = table("irregular")
        self._participles = frozenset(forms[-1] for forms in self._irregular.values())
        self.forms = self._every_form(known("verbs", "verbs_and_nouns") | set(self._irregular))

    def _every_form(self, verbs: frozenset[str]) -> dict[str, VerbForm]:
        """Where a spelling is shared, the plain form wins: "lay", "wound", "cut"."""
        forms = {past[-1]: VerbForm(v, Form.PARTICIPLE) for v, past in self._irregular.items()}
        forms |= {self.past(verb): VerbForm(verb, Form.PAST) for verb in sorted(verbs)}
        forms |= {self.with_s(verb): VerbForm(verb, Form.S) for verb in verbs}
        return forms | {verb: VerbForm(verb, Form.PLAIN) for verb in verbs}

    def past(self, verb: str) -> str:
        if verb in self._irregular:
            return self._irregular[verb][0]
        prefix, hyphen, last = verb.rpartition("-")
        if hyphen and last:
            return f"{prefix}-{self.past(last)}"
        if verb in self._doubling or _ONE_SHORT_SYLLABLE.fullmatch(verb):
            return f"{verb}{verb[-1]}ed"
        return f"{verb[:-1]}ied" if _y_becomes_i(verb) else f"{verb.removesuffix('e')}ed"

    def participle(self, verb: str) -> str:
        return self._irregular[verb][-1] if verb in self._irregular else self.past(verb)

    def with_s(self, verb: str) -> str:
        if verb in ("be", "have"):
            return "is" if verb == "be" else "has"
        if verb.endswith(("s", "x", "z", "ch", "sh", "o")) and not verb.endswith(("oo", "io")):
            return f"{verb}es"
        return f"{verb[:-1]}ies" if _y_becomes_i(verb) else f"{verb}s"

    def is_adverb(self, word: str) -> bool:
        return word in self._adverbs or (word.endswith("ly") and word not in self._not_adverbs)

    def is_adjective(self, word: str) -> bool:
        if word in self._adjectives:
            return True
        return word.endswith(self._adjective_endings) and word not in self._lookalikes

    def is_modifier(self, word: str) -> bool:
        return word in self.function_words or self.is_adjective(word)

    def is_noun(self, word: str) -> bool:
        return word in self.counted or word in self.uncounted

    def is_proper(self, word: str) -> bool:
        """Whether a word, with its capital, could only be a name."""
        if not (word[:1].isupper() and len(word) > 2):
            return False
        key = word.lower().rstrip(".")
        common = key in self.titles or key in self.forms or self.is_modifier(key)
        return not (common or self.is_noun(self.singular(key)))

    def is_listed(self, word: str) -> bool:
        return word in self.forms or self.is_modifier(word) or self.is_noun(self.singular(word))

    def is_slip(self, word: str) -> bool:
        """Whether it is a known word with two letters swapped: "teh", "beleive"."""
        if len(word) < 3 or self.is_listed(word) or word in self.numbers:
            return False
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        return any(each in self.forms or each in self.function_words for each in swaps)

    def describes(self, word: str) -> bool:
        return self.is_adjective(word) or self.is_participle(word) or self.is_ing(word)

    def needs_article(self, word: str) -> bool:
        return word in self.counted and word not in self.uncounted and not self.is_adjective(word)

    def is_participle(self, word: str) -> bool:
        return word in self._participles or (word.endswith("ed") and word not in self._lookalikes)

    def is_ing(self, word: str) -> bool:
        return word.endswith("ing") and word not in self._lookalikes

    def is_plural(self, noun: str) -> bool:
        if noun in self._plurals or noun.endswith(("smen", "women", "folk")):
            return True
        regular = noun.endswith("s") and not noun.endswith(("ss", "us", "is", "'s"))
        return regular and noun not in self._singulars

    def singular(self, noun: str) -> str:
        """Near enough to find a noun in a list."""
        for plural, single in (("men", "man"), ("ves", "f"), ("ies", "y"), ("es", "")):
            if (
                noun.endswith(plural)
                and (changed := noun.removesuffix(plural) + single) in self.counted
            ):
                return changed
        return noun if noun in self.counted else noun.removesuffix("s")


def _y_becomes_i(verb: str) -> bool:
    return verb.endswith("y") and verb[-2:-1] not in "aeiou"


@cache
def lexicon() -> Lexicon:
    shipped, own = read_toml("oracle.story.english", "words.toml"), users_toml("english.toml")
    return Lexicon({name: f"{text} {own.get(name, '')}".split() for name, text in shipped.items()})


def article(noun: str) -> str:
    return "an" if _WANTS_AN.match(noun) else "a"
