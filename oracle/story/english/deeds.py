"""Reading an action, so that it can be told as tried or as done: "Climb the wall"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from oracle.records import mutable
from oracle.story.english.fellows import JOINERS, fellow_verbs, give_tense
from oracle.story.english.grammar import (
    OBJECTS,
    ONLY_BEFORE_NOUNS,
    PRONOUNS,
    SUBJECTS,
    could_carry_tense,
    is_helper,
    is_plain_verb,
    is_unlisted_verb,
    opens_clause,
    starts_noun_phrase,
)
from oracle.story.english.lexicon import Form, VerbForm, lexicon
from oracle.story.english.retelling import stem
from oracle.story.english.shifting import PARTY, Person, Tense, Viewpoint, refuse_narrators_pronouns
from oracle.story.english.words import (
    Someone,
    Unsafe,
    Word,
    at,
    lowered,
    past_adverbs,
    split,
    word,
)

_NEED_NO_ARTICLE = frozenset({"by", "of", "as", "from"})  # "by boat", "a length of rope"
_MEANS_TO = re.compile(r"\b(?:try|attempt|will|going|want|need|hope)\b")


@mutable
class Deed:
    words: list[Word]  # from the verb on, or from an adverb before it
    verb: Word
    form: Form  # as it was typed
    subject: Someone | None = None  # if the line names one
    says_try: bool = False  # it was typed with a "try to", which is not among its words

    @property
    def is_single(self) -> bool:
        return not any(each.key in JOINERS for each in self.words)

    @property
    def names_outcome(self) -> bool:
        """Whether it says how things end: "finish him", "get away"."""
        return any((each.verb or each.key) in lexicon().of_ending for each in self.words)

    @property
    def ends_by_trying(self) -> bool:
        """Whether it says which part is only tried: "I kneel and try to pray"."""
        later = [
            b for a, b in pairwise(self.words) if a.key in JOINERS and b.key in lexicon().forms
        ]
        has_an_aim = any(
            a.key == "," and b.key in ("trying", "meaning", "hoping")
            for a, b in pairwise(self.words)
        )
        return bool(self.subject) and (has_an_aim or bool(later and _is_try(later[-1])))

    @property
    def is_effort(self) -> bool:
        """Whether it is done even when it fails, as a search is."""
        known = lexicon()
        after = at(self.words, self.words.index(self.verb) + 1).key
        rest = self.words[self.words.index(self.verb) + 2 :]
        has_aim = any(each.key in known.of_result for each in rest)  # "knock on it until he wakes"
        if self.is_single and not has_aim and after in known.efforts_with.get(self.verb.verb, ()):
            return True
        pairs = enumerate(pairwise(self.words))
        end = next((i for i, (a, b) in pairs if a.key == "to" and is_plain_verb(b)), None)
        if any(each.key in known.of_result for each in self.words[:end]):
            return False
        try:
            *earlier, last = (self.verb, *fellow_verbs(self.words, self.verb, self.form))
        except Unsafe:
            return False
        if any(each.verb not in known.efforts | known.means for each in earlier):
            return False
        way = next((each.key for each in self.words if each.key in known.prepositions), "")
        is_aimed = self.is_blow and way == "at"
        return is_aimed or last.verb in known.efforts or (last.verb in known.means and bool(end))

    @property
    def is_blow(self) -> bool:
        """Whether it is one blow, with no word on what it achieves: not "swing up and kick"."""
        known = lexicon()
        is_aimed = at(self.words, self.words.index(self.verb) + 1).key == "at"
        has_a_result = any(each.key in known.of_result for each in self.words)
        return self.is_single and (is_aimed or self.verb.verb in known.blows) and not has_a_result

    @property
    def is_felt(self) -> bool:
        """Whether it is done to somebody, and not only at them: "trip him", "kick Bram"."""
        struck = at(self.words, self.words.index(self.verb) + 1)
        is_somebody = struck.who or struck.key in ("me", "him", "her")
        is_tried = self.says_try or self.is_blow or self.is_effort or self.is_speech
        return bool(is_somebody) and not is_tried and all(each.key != "at" for each in self.words)

    @property
    def is_a_goal(self) -> bool:
        """Whether it cannot be done and yet fail, as ringing a bell can, or waking and bluffing."""
        known, verb = lexicon(), self.verb.verb
        is_chat = verb == "talk" and at(self.words, 1).key in ("to", "with")
        has_one = verb in known.goals or any(w.key in known.of_success for w in self.words[1:])
        return self.says_try or (self.is_single and has_one and not (is_chat or self.is_speech))

    @property
    def is_speech(self) -> bool:
        """Whether it is words alone, with no aim: not "whistle the hawk down"."""
        known, verb = lexicon(), self.verb.verb
        rest = [each.key for each in self.words[self.words.index(self.verb) + 1 :]]
        is_words = verb in known.saying or (verb in known.sounding and "to" not in rest[1:])
        is_words &= verb != "lie" or rest[:1] in ([], ["to"], ["about"])  # not "lie still"
        return self.is_single and is_words and known.of_result.isdisjoint(rest)

    def tried(self) -> list[Word]:
        """As it follows "try to"."""
        if self.verb.verb in lexicon().trying:
            raise Unsafe  # "try to try the door"
        for adverb in self.words[: self.words.index(self.verb)]:
            adverb.text = adverb.text if _says_how(adverb) else ""
        if self.form is not Form.PLAIN:
            for verb in (self.verb, *fellow_verbs(self.words, self.verb, self.form)):
                verb.text = verb.key = verb.verb
        else:
            with suppress(Unsafe):  # once marked as verbs, they are not looked at for a tense
                fellow_verbs(self.words, self.verb)
        for joiner, verb, to in zip(self.words, self.words[1:], self.words[2:], strict=False):
            if joiner.key in JOINERS and verb.verb in lexicon().trying and to.key == "to":
                verb.text = to.text = ""  # once is enough: "try to kneel and try to listen"
        return self.words

    def done(self, subject: Word, form: Form, view: Viewpoint) -> list[Word]:
        if self._is_in_voice(subject, form, view):
            self.verb.finite, self.verb.subject = self.form, subject
            return self.words
        if self.verb.verb.rpartition("-")[2] not in lexicon().forms:
            raise Unsafe  # it may be a slip of the fingers, which must not be given an ending
        if any(a.key in JOINERS and b.key == "not" for a, b in pairwise(self.words)):
            raise Unsafe  # "kept still and not whimper"
        if self.verb.verb == "see" and at(self.words, 1).key in ("if", "whether"):
            raise Unsafe
        for verb in (self.verb, *fellow_verbs(self.words, self.verb, self.form)):
            if verb.verb == "be" and verb is not self.verb:
                raise Unsafe  # "put on his coat and am the warlord"
            give_tense(verb, form, subject)
        return self.words

    def _is_in_voice(self, subject: Word, form: Form, view: Viewpoint) -> bool:
        """Whether its verbs are already as the book wants them, and so need not all be found."""
        pronoun = view.pronoun_for(subject.who) if subject.who else ""
        wanted = Form.PAST if view.tense is Tense.past else Form.PLAIN if pronoun else form
        return bool(self.subject) and not self.says_try and self.form is wanted


def read_deed(text: str, view: Viewpoint) -> Deed:
    known = lexicon()
    words = split(text.rstrip(".! "), view.names)
    if any((each.is_mark and each.key != ",") or known.is_slip(each.key) for each in words):
        raise Unsafe
    if any(_begins_another_sentence(words, index) for index in range(1, len(words))):
        raise Unsafe
    refuse_narrators_pronouns(words, view)
    if words[0].key == "we" and view.person is not Person.third:
        words[0].who = PARTY
    is_hero = words[0].key in ("i", "you") or _is_pronoun_for_hero(words, view)
    subject = words[0] if words[0].who or is_hero else None
    if subject and (subject.owns or len(words) < 2):
        raise Unsafe
    typed = words[1:] if subject else [lowered(words[0]), *words[1:]]
    words = _without_intent(typed)
    says_try = any(map(_is_try, typed[: len(typed) - len(words)]))
    index = past_adverbs(words, 0)
    if at(words, index - 1).key in known.negations or index >= len(words):
        raise Unsafe
    verb, form = words[index], _first_verb(words, index, has_subject=bool(subject))
    may_be_a_past = verb.verb in known.also_pasts or verb.verb not in known.forms  # "outdrew"
    if subject and may_be_a_past and (view.tense is Tense.past or subject.key not in ("i", "we")):
        raise Unsafe
    if not subject:
        _restore_articles(words, index)
    if not _can_follow(words, index):
        raise Unsafe
    return Deed(words, verb, form, (subject.who or view.hero) if subject else None, says_try)


def _says_how(adverb: Word) -> bool:
    """As "gently" does. Nobody decides "to therefore go"."""
    return adverb.key.endswith("ly") and adverb.key not in ("accordingly", "finally", "only")


def _is_try(each: Word) -> bool:
    found = lexicon().forms.get(each.key.removesuffix("ing"))
    return bool(found and found.verb in lexicon().trying)


def _begins_another_sentence(words: Sequence[Word], index: int) -> bool:
    """Whether the words from here on could not follow "try to" as those before them do."""
    each, before, after = words[index], words[index - 1], at(words, index + 1)
    if before.key == "," and each.key in (*SUBJECTS, "it", "there"):
        return True  # "Force the door, it is stuck"
    has_object = after.key in PRONOUNS or after.key in ("a", "an", "the")
    is_a_verb = each.key in lexicon().pure_verbs or (is_plain_verb(each) and has_object)
    if before.key == "," and is_a_verb:
        return not any(later.key in JOINERS[:3] for later in words[index:])  # "lie, blame him"
    if before.key not in JOINERS or any(map(_opens_inner_clause, words[1 : index - 1])):
        return False
    if each.who or each.key in SUBJECTS:  # "Bram cooks, and Ines pours"
        return not each.owns and could_carry_tense(after, Form.S if each.who else Form.PLAIN)
    return is_helper(each) or each.key == "never" or (each.key, after.key) == ("do", "not")


def _opens_inner_clause(each: Word) -> bool:
    return opens_clause(each) and each.key not in JOINERS


def _is_pronoun_for_hero(words: Sequence[Word], view: Viewpoint) -> bool:
    """An action is the hero's, so its "she" is too, unless the line shows that it is not."""
    if view.person is not Person.third or not words[0].key:
        return False
    if view.hero.pronoun:
        return words[0].key == view.hero.pronoun
    others = ("i", "me", "my", "you", "your", "him" if words[0].key == "he" else "")
    is_another = any(each.who is view.hero or (each.key and each.key in others) for each in words)
    return words[0].key in ("he", "she") and not is_another


def _without_intent(words: list[Word]) -> list[Word]:
    """Less any "will", "want to" or "try to", which the outcome is about to settle."""
    keys = [each.key for each in words[:3]]
    if keys[:1] == ["will"] or keys == ["am", "going", "to"]:
        words = words[1 if keys[0] == "will" else 3 :]
    if _is_try(at(words, 0)) and at(words, 1).key in ("to", "and"):
        return words[2:]
    found = lexicon().forms.get(at(words, 0).key.removesuffix("ing"))
    if found and found.verb in lexicon().intending and at(words, 1).key == "to":
        return words[2:]
    return words


def is_whole_sentence(text: str, view: Viewpoint) -> bool:
    """Whether the hero is its subject after some other words: "Holding my breath, I creep past"."""
    lead, comma, rest = text.partition(", ")
    if not comma or not rest.startswith("I ") or _MEANS_TO.search(rest):
        return False
    if view.person is Person.third and re.search(r"\b(?:my|me)\b", lead):
        return False  # "With Ines's knife, she cuts"
    try:
        return bool(read_deed(rest, view).subject and split(lead, view.names))
    except Unsafe:
        return False


def _first_verb(words: Sequence[Word], index: int, *, has_subject: bool) -> Form:
    verb, after = words[index], at(words, index + 1)
    if is_helper(verb) or is_helper(after) or after.key in ("not", "of", "been"):
        raise Unsafe  # "Guard is alerted", "Show of force"
    if verb.key in lexicon().two_verbs:
        raise Unsafe  # "Saw through the rope"
    found = lexicon().forms.get(verb.key)
    if not (found or has_subject) and _is_being_done(words, index):
        verb.text = verb.key = verb.verb = stem(verb.key)
        return Form.PLAIN
    if not found:
        if not (is_unlisted_verb(verb) and after.key in lexicon().determiners):
            raise Unsafe
        found = VerbForm(verb.key, Form.PLAIN)  # it shows itself by its object: "Jiggle the handle"
    # "Swings the chain" has lost its subject, but "Hands at my neck" never had one.
    is_aimed = after.key in ("at", "for") and not lexicon().is_noun(found.verb)
    has_object = starts_noun_phrase(at(words, index + 2) if is_aimed else after)
    is_sure = found.form is Form.PLAIN or has_subject or has_object or _is_active(verb, found)
    if found.form is Form.PARTICIPLE or not is_sure:
        raise Unsafe
    verb.verb = found.verb
    if found.form is Form.PLAIN and lexicon().past(found.verb) == verb.key:
        return Form.PAST if _goes_on_in_the_past(words) else Form.PLAIN
    return found.form


def _is_being_done(words: Sequence[Word], index: int) -> bool:
    """As in "Climbing the wall" and "Sneaking past", but not "Falling rocks"."""
    known, key, after = lexicon(), words[index].key, at(words, index + 1)
    if not (known.is_ing(key) and stem(key) in known.forms):
        return False
    moves = stem(key) in known.moving and after.key in known.function_words
    goes_on = any(each.key in JOINERS or is_helper(each) for each in words)
    return (moves or after.key in known.determiners) and not goes_on


def _is_active(verb: Word, found: VerbForm) -> bool:
    """Whether a past with no subject tells what the hero did: "Went through her pockets"."""
    known = lexicon()
    is_no_participle = not known.is_participle(verb.key)
    return found.form is Form.PAST and (is_no_participle or found.verb in known.moving)


def _goes_on_in_the_past(words: Sequence[Word]) -> bool:
    """Only "and ran" shows the tense of "I cut the rope and ran"."""
    forms = (lexicon().forms.get(b.key) for a, b in pairwise(words) if a.key in JOINERS)
    return any(found and found.form is Form.PAST for found in forms)


def _restore_articles(words: list[Word], verb: int) -> None:
    """Notes leave them out: "Pick lock", "Hide behind crate"."""
    known = lexicon()
    if any(each.owns or each.key in (*ONLY_BEFORE_NOUNS, *OBJECTS, "his") for each in words):
        return  # it is no note
    for place in range(len(words) - 1, verb, -1):
        key, before, after = words[place].key, words[place - 1].key, at(words, place + 1)
        is_object = place == verb + 1 or (
            before in known.prepositions and before not in _NEED_NO_ARTICLE
        )
        is_idiom = key in known.bare_in_idioms or (before == "to" and key in known.forms)
        is_idiom |= [each.key for each in words].count(key) > 1  # "from cart to cart"
        ends_phrase = after.is_mark or after.key in known.function_words
        has_one = at(words, place - 2).key in known.determiners  # "the outside ladder"
        if is_object and known.needs_article(key) and ends_phrase and not (is_idiom or has_one):
            words.insert(place, word("the"))


def _can_follow(words: Sequence[Word], verb: int) -> bool:
    """Whether what comes after a verb makes it one. "Climb check" is no sentence."""
    known, after, then = lexicon(), at(words, verb + 1), at(words, verb + 2)
    if verb + 1 == len(words):
        return words[verb].verb in known.intransitive
    if after.key == "and" and known.is_plural(then.key) and not words[verb].key.endswith("s"):
        return False  # "Smoke and mirrors"
    if after.is_mark or starts_noun_phrase(after) or after.key in known.function_words:
        return True
    if could_carry_tense(after, Form.S) and after.key.endswith("s") and starts_noun_phrase(then):
        return False  # "Guard attacks me"
    if known.describes(after.key):
        return not known.needs_article(then.key)  # "Open heavy door"
    needs_no_article = known.is_plural(after.key) or after.key in known.uncounted
    is_caused = words[verb].verb in known.causing and is_plain_verb(after)
    return needs_no_article or known.is_adverb(after.key) or is_caused
