"""Making a question's words suit a yes or a no: "any boat" is then "a boat" or "no boat"."""

from collections.abc import Sequence

from oracle.story.english.grammar import OBJECTS, starts_noun_phrase
from oracle.story.english.lexicon import article, lexicon
from oracle.story.english.words import Unsafe, Word, at, word

_ONLY_IF_DENIED = (("at", "all"), ("word", "of"), ("anything", "whatever"))


def main_clause(words: Sequence[Word]) -> Sequence[Word]:
    known = lexicon()
    for index, each in enumerate(words):
        if (
            each.key in known.subordinators
            or each.key in known.relatives
            or each.key in ("without", "than", "before")
        ):
            return words[:index]
    return words


def _reword(each: Word, text: str) -> None:
    each.text = each.key = text


def affirm(words: list[Word], *, singular: bool) -> None:
    known, main = lexicon(), main_clause(words)
    for index, each in enumerate(main):
        after = at(words, index + 1).key
        if each.key in known.never_affirmed or (each.key, after) in _ONLY_IF_DENIED:
            raise Unsafe
        if after == "long" and each.verb and each.key != "be":
            raise Unsafe  # "It takes long."
        if each.key in ("yet", "ever"):
            each.text = ""
        elif each.key == "any":
            comparing = after in ("more", "longer", "good", "use", "farther", "further") or (
                known.is_adjective(after) and after.endswith(("er", "worse"))
            )
            means_one = after == "of" and not index and (singular or at(words, 2).key in OBJECTS)
            then = at(words, index + 2).key
            is_known = known.is_listed(after) or known.is_plural(after) or known.is_plural(then)
            if comparing or means_one or not is_known:
                raise Unsafe
            is_one = known.needs_article(after) and after != "sign" and not known.is_plural(then)
            is_unmeasured = index == 1 and words[0].key == "there" and after not in ("of", "sign")
            is_unmeasured &= known.is_plural(after) or after in known.uncounted
            _reword(each, article(after) if is_one else "" if is_unmeasured else "some")
        elif each.key in known.polarity:
            _reword(each, known.polarity[each.key][0])


def negate(subject: list[Word], rest: list[Word]) -> str:
    """Make the words negative where they stand, and give any that must follow the helper verb."""
    known = lexicon()
    main = main_clause([*subject, *rest])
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
        for each in main:
            if each.key == "already":
                each.text = ""
        return ""
    if subject[0].key in known.numbers or (
        subject[0].key != "there" and rest[0].key in known.indefinites
    ):
        raise Unsafe
    if [each.key for each in rest] == ["still", "alive"]:
        _reword(rest[0], "")
        rest = rest[1:]
    if first := {"still": "no longer", "ever": "never", "already": "not"}.get(rest[0].key):
        wants_any = subject[0].key == "there" and _is_bare_noun(at(rest, 1))
        rest[0].text = "any" * wants_any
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
        if (
            starts_noun_phrase(rest[0])
            or rest[0].key.endswith(("teen", "ty"))
            or rest[0].key in known.function_words
        ):
            raise Unsafe
        rest.insert(0, word("no"))
    return ""


def _is_bare_noun(each: Word) -> bool:
    is_grammar = each.is_mark or each.key in ("be", "been", *lexicon().function_words)
    return not (is_grammar or starts_noun_phrase(each))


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
