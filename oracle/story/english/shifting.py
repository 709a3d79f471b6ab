"""Putting a line into the book's person and tense."""

from collections.abc import Iterable
from dataclasses import field
from enum import StrEnum
from itertools import pairwise

from oracle.records import mutable
from oracle.story.english.clauses import mark_verbs
from oracle.story.english.conjugating import conjugated
from oracle.story.english.grammar import is_helper, is_plain_verb
from oracle.story.english.lexicon import lexicon
from oracle.story.english.pointing import has_stranger
from oracle.story.english.proofreading import proofread, refuse_tangled_tenses
from oracle.story.english.words import Case, Names, Someone, Unsafe, Word, at, past_adverbs, unowned


class Person(StrEnum):
    first = "first"
    second = "second"
    third = "third"


class Tense(StrEnum):
    present = "present"
    past = "past"


# In the order of `Case`.
PRONOUN_FORMS = {
    "I": ("I", "me", "my", "mine", "myself"),
    "we": ("we", "us", "our", "ours", "ourselves"),
    "you": ("you", "you", "your", "yours", "yourself"),
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "it": ("it", "it", "its", "its", "itself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
}
_CASES = {
    each: {form.lower(): case for form, case in zip(forms, Case, strict=True)}
    for each, forms in PRONOUN_FORMS.items()
}
_HERO = _CASES["I"] | _CASES["you"]
_ONE_OF_MANY = ("both", "two", "three", "all", "each", "and")  # "you two", "you and Bram"
_MUTUAL = (("each", "other"), ("one", "another"))
PARTY = Someone("", plural=True)  # whom the player means by "we"


@mutable
class Viewpoint:
    """From where a line is told."""

    person: Person = Person.first
    tense: Tense = Tense.present
    hero: Someone = field(default_factory=lambda: Someone(""))  # whom "I" and "you" mean in play
    narrator: Someone | None = None  # who is "I" or "you" in the book, if not the hero
    names: Names = field(default_factory=Names)
    latest: Someone | None = None  # the last clause's subject, if nobody like them followed
    last_named: list[Someone] = field(default_factory=list)  # since that subject, the latest first

    def may_be_the_hero(self, pronoun: str) -> bool:
        return self.person is Person.third and self.hero.pronoun in ("", pronoun)

    def forget(self) -> None:
        """After a break, or after words that are not ours, a pronoun could mean anybody."""
        self.latest, self.last_named = None, []

    def pronoun_for(self, who: Someone) -> str:
        """Empty for anybody who is told of in the third person."""
        if who is PARTY:
            return "we" if self.person is Person.first else "you"
        if self.person is Person.third or who is not (self.narrator or self.hero):
            return ""
        return "I" if self.person is Person.first else "you"


def shifted(words: list[Word], view: Viewpoint, *, keep_tense: bool = False) -> list[Word]:
    """The same words, changed where they stand. Raises `Unsafe`."""
    to_past = view.tense is Tense.past and not keep_tense
    third = not view.pronoun_for(view.hero)
    has_hero = any(_may_be_subject(words, index) for index in range(len(words)))
    mark_verbs(words, exactly=to_past or (third and has_hero))
    if to_past or (has_hero and view.person is not Person.second):
        proofread(words)
    if to_past:
        refuse_tangled_tenses(words)
    refuse_narrators_pronouns(words, view)
    if view.tense is Tense.past:
        _shift_days(words)
    _shift_we(words, view)
    agreements = _name_people(words, view)
    for index, each in enumerate(words):
        if each.finite:
            agreement = agreements.get(each.subject) if each.subject else None
            each.text = conjugated(words, index, agreement, to_past=to_past)
    return words


def _may_be_subject(words: list[Word], index: int) -> bool:
    """Whether a word is the hero, and a verb may have to agree with it."""
    if words[index].key != "you":
        return words[index].key == "i"
    after = at(words, past_adverbs(words, index + 1))
    is_inverted = words[-1].key == "?" or is_helper(at(words, index - 1))
    has_no_verb = after.is_mark or (
        after.key in lexicon().function_words and not is_plain_verb(after)
    )
    return is_inverted or not index or not has_no_verb


def refuse_narrators_pronouns(words: list[Word], view: Viewpoint) -> None:
    """In "Ines draws her sword", "her" may be Ines, who is about to become "I"."""
    narrator = view.narrator or view.hero
    theirs = (narrator.pronoun, "they") if narrator.pronoun else ("he", "she", "they")
    for index, each in enumerate(words):
        is_typed = each.who is narrator and each.text not in ("", "'s")
        if is_typed and view.pronoun_for(narrator) and any(_uses(words[index:], p) for p in theirs):
            raise Unsafe


def _shift_days(words: list[Word]) -> None:
    known = lexicon()
    for index, each in enumerate(words):
        before, earlier = at(words, index - 1), at(words, index - 2)
        # "her last night"
        is_one_of_many = earlier.owns or earlier.key == "one" or earlier.key in known.determiners
        if each.key in known.days_past:
            if known.is_noun(at(words, index + 1).key):
                raise Unsafe  # "tomorrow night"
            each.text = " ".join(known.days_past[each.key])
        elif each.owns and unowned(each.key) in known.days_past:
            each.text = " ".join(known.days_past[unowned(each.key)]) + "'s"
        elif each.key == "ago" and before.key != "long":
            each.text = "before"
        elif each.key in known.times_of_day and before.key == "this":
            before.text = "that"
        elif before.key == "these" and known.is_plural(each.key) and not each.verb:
            before.text = "those"
        elif (before.key, each.key) == ("last", "night") and not is_one_of_many:
            before.text, each.text = "the", "night before"


def _shift_we(words: list[Word], view: Viewpoint) -> None:
    """Never to "they", which a reader would take for whoever was last spoken of."""
    ours = [each for each in words if each.key in _CASES["we"]]
    if not ours or view.person is Person.first:
        return
    if view.person is Person.third or _uses(words, "you") or _uses(words, "I"):
        raise Unsafe
    for each in ours:
        each.text = (
            "yourselves" if each.key == "ourselves" else _form("you", _CASES["we"][each.key])
        )


def _form(pronoun: str, case: Case) -> str:
    return PRONOUN_FORMS[pronoun][case.value - 1]


def _name_people(words: list[Word], view: Viewpoint) -> dict[Word, str]:
    """Reword every mention of somebody, and give the pronoun that each one's verb agrees with."""
    agreements = {}
    mentioned: list[Someone] = []
    for index, each in enumerate(words):
        who = view.hero if each.key in _HERO else each.who
        if not who:
            continue
        if each.who and each.text and _is_part_of_another_name(words, index):
            continue
        if each.key == "mine" and view.pronoun_for(who) != "I":
            raise Unsafe  # it may be a pit, or a bomb
        case = _case_of(words, index)
        if pronoun := view.pronoun_for(who):
            if each.who and each.text and _must_stay_a_name(words, index, case):
                raise Unsafe
            each.text = _form(pronoun, case)
        elif pronoun := _stand_in(words, index, who, mentioned, view):
            each.text = _form(pronoun, case) + _set_apart(words, index, pronoun, mentioned, view)
        else:
            each.text = _named(each, who, case, again=who in mentioned)
            pronoun = ("they" if who.plural else "it") if each.key else ""
        if pronoun:
            agreements[each] = pronoun
        mentioned.append(who)
    view.latest = _topic(words, mentioned, view)
    if has_stranger(words) or _uses(words, view.hero.pronoun):
        view.last_named = [Someone("")]  # who may be anybody's rival
    else:
        view.last_named = (
            mentioned if view.latest and mentioned else mentioned + view.last_named[:8]
        )
    return agreements


def _must_stay_a_name(words: list[Word], index: int, case: Case) -> bool:
    """As the narrator's does in "Ines and Bram", "poor Ines" and "he calls me Ines"."""
    known, before = lexicon(), at(words, index - 1).key
    is_described = before in known.determiners or known.is_adjective(before)
    is_joint = at(words, index + 1).key == "and" and case is Case.SUBJECT
    says_i = words[index].text != "'s" and _uses(words, "I")
    return is_joint or says_i or is_described or words[index].text.isupper()


def _is_part_of_another_name(words: list[Word], index: int) -> bool:
    """As Ines Varga's surname is in "Arthur Varga" and "Varga Street"."""
    before, after = at(words, index - 1), at(words, index + 1)
    beside = (before,) if words[index].owns else (before, after)
    return any(each.text.istitle() and not (each.key or each.who or each.owns) for each in beside)


def _set_apart(
    words: list[Word], index: int, pronoun: str, mentioned: list[Someone], view: Viewpoint
) -> str:
    """What keeps the hero's "her" from meaning another: "Ines asks Mab about her own brother"."""
    each = words[index]
    is_shared = any(who is not view.hero and who.pronoun == pronoun for who in mentioned)
    if not is_shared or _HERO.get(each.key, Case.SELF) is Case.SELF:
        return ""
    if _HERO[each.key] is not Case.OWNER or mentioned[0] is not view.hero:
        raise Unsafe
    return "" if at(words, index + 1).key == "own" else " own"


def _topic(words: list[Word], mentioned: list[Someone], view: Viewpoint) -> Someone | None:
    """Whom "he" or "she" would mean at the start of the next clause."""
    first = words[0]
    topic = view.hero if first.key in _HERO else first.who
    if first.key == "it":  # "but it is no use"
        topic = view.latest
    if not topic or _rivals(topic, mentioned, view) or _uses(words, topic.pronoun):
        return None
    return None if has_stranger(words) else topic


def _third_person(who: Someone) -> str:
    return "they" if who.plural else who.pronoun


def _rivals(who: Someone, others: Iterable[Someone | None], view: Viewpoint) -> bool:
    """Whether any of the others could be taken for the same "he" or "she"."""
    return any(
        other
        and other is not who
        and not view.pronoun_for(other)
        and _third_person(other) in ("", _third_person(who))
        for other in others
    )


def _case_of(words: list[Word], index: int) -> Case:
    each, after = words[index], at(words, index + 1)
    if each.who and each.owns:
        return Case.OWNED if after.is_mark else Case.OWNER
    if each.key == "you" and _means_several(words, index):
        raise Unsafe
    return (each.case or Case.OBJECT) if each.key in ("", "you") else _HERO[each.key]


def _means_several(words: list[Word], index: int) -> bool:
    """Whether a "you" is more people than the hero."""
    known, before = lexicon(), at(words, index - 1).key
    rest = [unowned(each.key) for each in words[index + 1 :]] or [""]
    if before == "between":
        return rest[0] != "and"
    if before == "of":
        return at(words, index - 2).key in known.numbers | known.quantifiers
    is_mutual = any(pair in _MUTUAL for pair in pairwise(rest))
    is_joint = "together" in rest and not {"it", "them", "put"} & {*rest}
    is_joint |= (
        "met" in rest[:2]
        and at(words, index + rest.index("met") + 2).is_mark
        and before in ("where", "when", "since")
    )
    are_both = rest[:2] in (["are", "both"], ["are", "each"])
    is_one_of_many = is_mutual or is_joint or are_both or rest[0] in _ONE_OF_MANY
    return is_one_of_many and words[index].case is Case.SUBJECT


def _uses(words: list[Word], pronoun: str) -> bool:
    return bool(pronoun) and any(each.key in _CASES[pronoun] for each in words)


def _stand_in(
    words: list[Word], index: int, who: Someone, mentioned: list[Someone], view: Viewpoint
) -> str:
    """The pronoun for somebody, if it is known and could mean nobody else."""
    each = words[index]
    pronoun = _third_person(who)
    if not pronoun or each.key in ("myself", "yourself"):
        return pronoun
    if each.who and each.text and index and not each.owns and who in mentioned:
        return ""  # "Is Brand still Brand?"
    if _uses(words, pronoun):
        return ""  # "Ines gives her her coat"
    if who not in mentioned:
        is_at_hand = who is view.hero and who in view.last_named
        follows_on = who is view.latest or (is_at_hand and not _rivals(who, view.last_named, view))
        follows_on &= pronoun in ("he", "she") and (who is view.hero or not index)
        is_clear = not (_rivals(who, mentioned, view) or has_stranger(words[:index]))
        return pronoun if follows_on and is_clear else ""
    if who is mentioned[0] and (each.key or not _rivals(who, mentioned, view)):
        return pronoun  # the subject is the first that a reader thinks of
    since = mentioned[len(mentioned) - mentioned[::-1].index(who) :]
    return "" if _rivals(who, since, view) else pronoun


def _named(each: Word, who: Someone, case: Case, *, again: bool) -> str:
    if each.key and (not who.name or case is Case.SELF or again):
        raise Unsafe  # "Ines draws Ines's sword"
    typed = unowned(each.text)
    in_full = typed.lower().removeprefix("the ") == who.name.lower().removeprefix("the ")
    in_full |= typed[-1:].isdigit()  # "Outlaw 2"
    # "the girl" and "the hold key", though their cards have capitals
    first, space, _ = typed.partition(" ")
    is_titled = first in lexicon().titles
    is_common = typed.islower() and space and (first == "the" or not (who.short or is_titled))
    if typed and not each.key and (is_common or not in_full):
        return each.text
    name = who.mention()
    if case not in (Case.OWNER, Case.OWNED):
        return name
    return f"{name}'" if who.plural and name.endswith("s") else f"{name}'s"
