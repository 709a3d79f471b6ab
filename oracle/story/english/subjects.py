"""Where a question's subject ends: "Is [the man at the gate] armed?"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from oracle.story.english.grammar import (
    ONLY_BEFORE_NOUNS,
    PRONOUNS,
    SUBJECTS,
    is_plain_verb,
    is_unlisted_verb,
    opens_clause,
    starts_noun_phrase,
)
from oracle.story.english.lexicon import lexicon
from oracle.story.english.words import Unsafe, Word, at, past_adverbs

LONGEST_SUBJECT = 6  # words; a longer one has probably swallowed what is asked
_NEVER_IN_A_SUBJECT = ("than", "as", "have", "be", "been", "still")
_AFTER_A_NAME = ("", ".", "and", "of", "from", "the")
_POINTING = ("this", "that", "these", "those")
_WANTS_SEVERAL = {
    **dict.fromkeys(("is", "was", "has", "does"), False),
    **dict.fromkeys(("are", "were", "have", "do"), True),
}


def subject_length(helper: str, words: Sequence[Word]) -> int:
    """`words` are those after the question's first, which is a form of the verb `helper`."""
    if length := _self_contained(helper, words):
        return length
    if helper == "be":
        length = _before_complement(words)
    else:
        length = _before_participle(words) if helper == "have" else _before_verb(words)
    if _is_parted_badly(words, length) or (helper == "be" and _may_part_elsewhere(words, length)):
        raise Unsafe
    known, head = lexicon(), words[length - 1].key
    needs_no_article = known.is_plural(head) or head in known.uncounted
    if not (starts_noun_phrase(words[0]) or needs_no_article):
        raise Unsafe  # "Is door locked?"
    return length


def _is_parted_badly(words: Sequence[Word], length: int) -> bool:
    """A second look at where the subject ends, which only refuses."""
    known, subject, after = lexicon(), words[:length], at(words, length)
    is_overgrown = length > LONGEST_SUBJECT or any(w.key in _NEVER_IN_A_SUBJECT for w in subject)
    # "Brand seasick", "the district | attorney's wife", "the idol lighter | than"
    follows_a_name = words[0].who and not words[0].owns and at(subject, 1).key not in _AFTER_A_NAME
    splits_a_phrase = (after.owns and bool(after.key)) or after.key in ("than", "again")
    may_describe = known.is_ing(after.key) and len(words) - length > LONGEST_SUBJECT
    return bool(is_overgrown or follows_a_name or splits_a_phrase or may_describe)


def _may_part_elsewhere(words: Sequence[Word], length: int) -> bool:
    """With no verb to mark its end, a subject and a phrase of place can trade words.

    "The cook in a temper | tonight", "the guard | at the gate a spy", "the calf born | blind".
    """
    known, subject, rest = lexicon(), words[:length], words[length:]
    first, last = at(rest, past_adverbs(rest, 0)), subject[-1].key
    if known.describes(last) and not known.is_ing(last) and not known.is_noun(last):
        return True
    links = {a.key for a, b in pairwise(subject) if a.key != "to" or is_plain_verb(b)}
    if links & (known.prepositions - {"of"}):
        return not (known.describes(first.key) or first.key in ("a", "an") or first.owns)
    return first.key in known.prepositions and any(
        each.key in ONLY_BEFORE_NOUNS and _is_noun(rest, index - 1)
        for index, each in enumerate(rest[2:], 2)
    )


def _self_contained(helper: str, words: Sequence[Word]) -> int:
    """The length of a pronoun or of names, which nothing after them can extend; or else 0."""
    known, first, second = lexicon(), words[0], at(words, 1)
    if (first.key in PRONOUNS and second.key not in ("and", "both", "all")) or first.key == "there":
        return 1
    if first.key in _POINTING:
        alone = len(words) == 2 or second.key in known.function_words or starts_noun_phrase(second)
        is_verb = helper != "be" and (second.key in known.pure_verbs or second.key == "been")
        return 1 if (alone and second.key != "one") or is_verb else 0
    length = 0
    while length < len(words) and not words[length].key and not words[length].owns:
        length += 1
    after = at(words, length)
    if not length or after.owns or after.key in ("of", "and", "from"):
        return 0
    if after.key == "the" and not at(words, length + 1).key and length + 2 < len(words):
        raise Unsafe  # "Is Bram the Bold here?"
    goes_on = _begins_complement(after) or after.key in known.function_words
    return length if helper != "be" or length + 1 == len(words) or goes_on else 0


def _is_noun(words: Sequence[Word], index: int) -> bool:
    """Whether a subject could end with this word."""
    known, word = lexicon(), at(words, index)
    key = word.key
    if not key or key in PRONOUNS or key in known.indefinites or key == "else":
        return not word.owns
    if word.owns or word.is_mark or (key in known.function_words and key not in known.counted):
        return False
    if known.is_noun(key):
        return True
    return not (known.is_adverb(key) or known.describes(key))


def _after_nouns(words: Sequence[Word]) -> Iterator[int]:
    """Each place that follows a noun, as far as the first clause within the question."""
    for index in range(1, len(words)):
        if _is_noun(words, index - 1) and words[index].key != "else":
            yield index
        if opens_clause(words[index]) and not _is_determiner(words, index):
            return


def _is_determiner(words: Sequence[Word], index: int) -> bool:
    return words[index].key == "that" and words[index - 1].key in lexicon().prepositions


def _before_verb(words: Sequence[Word]) -> int:
    known = lexicon()
    places = [(end, past_adverbs(words, end)) for end in _after_nouns(words)]
    places = [(end, verb) for end, verb in places if is_plain_verb(at(words, verb))]
    for number, (end, verb) in enumerate(places):
        key, after = words[verb].key, at(words, verb + 1)
        if words[end - 1].key == "to":
            break
        if (key in known.pure_verbs and key != "like") or key in ("be", "have", "do") or verb > end:
            return end
        if after.key == "of" or known.needs_article(after.key):
            continue  # "the tower guard captain"
        if _may_end_a_compound(words, verb):
            break
        if is_plain_verb(after) and after.key not in known.particles:
            if known.is_noun(key):
                if after.key in known.pure_verbs or starts_noun_phrase(at(words, verb + 2)):
                    continue  # "the night watch see me"
                break
            if not (known.is_adjective(after.key) or after.key in known.uncounted):
                break
        elif not starts_noun_phrase(after) and places[number + 1 :]:
            break  # "the fire escape at the back lead anywhere"
        return end
    raise Unsafe


def _may_end_a_compound(words: Sequence[Word], index: int) -> bool:
    """As in "traffic control query it" and "the bite mark on my wrist pulse"."""
    known, before, after = lexicon(), words[index - 1], at(words, index + 1)
    if words[index].key == "like":
        return any(map(is_plain_verb, words[index + 1 :]))  # "dogs like Biscuit get past"
    if is_unlisted_verb(after) and not is_plain_verb(after):
        return True
    is_a_doer = not before.key or before.key in (*known.beings, *known.indefinites)
    is_the_end = after.is_mark or (after.key in known.particles and at(words, index + 2).is_mark)
    return not (is_a_doer or known.is_plural(before.key) or is_the_end or starts_noun_phrase(after))


def _before_participle(words: Sequence[Word]) -> int:
    is_participle = lexicon().is_participle
    ends = [e for e in _after_nouns(words) if is_participle(at(words, past_adverbs(words, e)).key)]
    if len(ends) != 1:
        raise Unsafe
    return ends[0]


def _begins_complement(word: Word) -> bool:
    return lexicon().describes(word.key) or starts_noun_phrase(word)


def _before_complement(words: Sequence[Word]) -> int:
    known = lexicon()
    sure: list[int] = []  # before an adjective or a noun phrase
    phrases: list[int] = []  # before a preposition, which may belong to the subject
    places: list[int] = []  # before "down" or "here"
    for end in _after_nouns(words):
        start = past_adverbs(words, end)
        first, second = at(words, start), at(words, start + 1)
        if first.key in SUBJECTS or (first.key == "you" and not second.is_mark):
            raise Unsafe  # "the man I saw"
        if not sure and first.key in ("that", "who", "which"):
            raise Unsafe  # "the car that followed me"
        if first.key in known.placing and _says_more(words, start + 1):
            raise Unsafe  # "the road ahead still clear", "the man outside in danger"
        if first.key in known.intensifiers and known.is_adjective(second.key):
            sure.append(end)
        elif first.key in known.particles and not starts_noun_phrase(second):
            if second.key in known.function_words or not _begins_complement(second):
                places.append(end)
            elif first.key in known.prepositions:
                raise Unsafe  # "the woman in red watching"
            else:
                sure.append(start + 1)  # "the road ahead clear"
        elif first.key in known.prepositions:
            if _ends_with_description(words, start + 1):
                raise Unsafe  # "the door opposite locked"
            phrases.append(end)
        elif _continues_name(words, end) or (words[end - 1].key in known.intensifiers and sure):
            continue
        elif _begins_complement(first) and not _modifies_noun(words, start):
            sure.append(end)
    if len(sure) > 1:
        raise Unsafe  # "the man carrying the box armed"
    if sure and not (places and places[0] < sure[0]):
        before = [words[end].key for end in phrases if end < sure[0]]
        if known.is_ing(words[sure[0]].key) or len(before) < 2:
            return sure[0]
    elif words[0].key in _POINTING:
        raise Unsafe  # "Is that blood on the floor?"
    elif not sure:
        return _before_place(words, phrases, places)
    raise Unsafe


def _says_more(words: Sequence[Word], index: int) -> bool:
    """Whether the words after "outside" could be what is asked, and not only where."""
    known, start = lexicon(), past_adverbs(words, index)
    key, is_one_of = at(words, start).key, at(words, start + 1).key == "of"
    is_phrase = key in known.prepositions and key != "of"
    return is_phrase or is_one_of or (start > index and not at(words, start).is_mark)


def _ends_with_description(words: Sequence[Word], index: int) -> bool:
    """Whether all that is left is a word that describes, and so is no preposition's object."""
    known, index = lexicon(), past_adverbs(words, index)
    key, after = at(words, index).key, at(words, index + 1)
    is_last = after.is_mark or after.key in known.function_words
    return is_last and known.describes(key) and not known.is_noun(key)


def _continues_name(words: Sequence[Word], index: int) -> bool:
    before = words[index - 1]
    return not words[index].key and (not before.key or before.key in lexicon().titles)


def _modifies_noun(words: Sequence[Word], index: int) -> bool:
    """As "landing" does in "the ferry landing stage"."""
    known, after = lexicon(), at(words, index + 1).key
    return not starts_noun_phrase(words[index]) and known.needs_article(after)


def _before_place(words: Sequence[Word], phrases: list[int], places: list[int]) -> int:
    known = lexicon()
    phrases = [end for end in phrases if words[end].key != "of"]
    ends = sorted((*phrases, *places))
    if len(ends) > 1 and words[ends[0]].key in known.binding:
        ends = ends[1:]
    if len(ends) > 1 and not (ends[0] in places or words[ends[1]].key in known.binding):
        raise Unsafe  # "the key in the box under the bed", "the letter in the drawer from Bram"
    if not ends:
        # "Is the water potable?" can be parted in only one place.
        if len(words) == 3 and _is_noun(words, 1) and starts_noun_phrase(words[0]):
            return 2
        if len(words) == 2 and words[0].key in known.indefinites:
            return 1
        raise Unsafe
    last = words[-1].key
    is_known = not last or known.is_noun(known.singular(last)) or last in known.function_words
    if not is_known and ends[0] in phrases and _is_noun(words, len(words) - 2):
        raise Unsafe  # "the man in the corner tipsy"
    return ends[0]


def disagrees(helper: Word, words: Sequence[Word]) -> bool:
    """Whether a question's first word plainly does not suit its subject: "Is there any guards?"."""
    known = lexicon()
    if helper.key not in _WANTS_SEVERAL:
        return False
    first, *rest = words[1:] if words[0].key == "there" and len(words) > 1 else words
    if first.who and not first.owns:
        return first.who.plural and not _WANTS_SEVERAL[helper.key]
    if first.key in ("we", "they", "he", "she", "it", "a", "an"):
        is_several = first.key in ("we", "they")
        counting = known.quantifiers | known.numbers | {"lot", "couple", "and"}
        is_counted = any(each.key in counting for each in rest)
        return is_several != _WANTS_SEVERAL[helper.key] and not is_counted
    phrase = rest if first.key in known.determiners else [first, *rest]
    noun, after = at(phrase, 0).key, at(phrase, 1)
    ends = after.is_mark or after.key in known.prepositions or known.describes(after.key)
    ends |= after.key in known.pure_verbs
    if not (ends and known.singular(noun) in known.counted) or any(w.key == "and" for w in words):
        return False
    return known.is_plural(noun) != _WANTS_SEVERAL[helper.key]
