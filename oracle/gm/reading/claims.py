"""The form of what a yes-or-no question claims, which says what a row may assume of it."""

from itertools import takewhile

from oracle.gm.reading.words import Word

_WHEREABOUTS = ("PLACE", "VEHICLE", "CONTAINER", "THERE")
_IMMOVABLE = ("PLACE", "DOOR", "WATER")


def form_of(
    opening: Word, tense: str, subject: list[Word], predicate: list[Word], *, goes_on: bool
) -> tuple[str, list[Word]]:
    """One of the `asked` terms, and the words that its rows may quote after the subject."""
    if held := _held(opening, subject, predicate, goes_on=goes_on):
        return "holds", held
    tense, predicate = _past_a_lead(tense, predicate)
    form = _form(opening, tense, subject, predicate)
    if goes_on and form != "at":
        return "still", predicate
    is_personal = form == "is" and _is_of_character(subject[-1], predicate[0])
    return "trait" if is_personal else form, predicate


def _held(opening: Word, subject: list[Word], said: list[Word], *, goes_on: bool) -> list[Word]:
    """The thing in "Has she got the key on her?", but not in "Does she have the nerve?"."""
    thing = list(takewhile(lambda word: not word.has("PREP"), said[1:]))
    has_it = said[0].has("HOLDING") and not opening.has("PAST", "CAN", "FUTURE")
    if not (has_it and thing and subject[-1].has("WHO")) or subject[0].has("I", "SOMEONE"):
        return []
    is_definite = thing[0].has("DET", "OWNER", "IT") and not thing[0].has("SOME")
    may_be_solid = goes_on and not thing[-1].has("ABSTRACT", "PARTICIPLE")
    return thing if is_definite and (thing[-1].has("THING", "IT") or may_be_solid) else []


def _past_a_lead(tense: str, said: list[Word]) -> tuple[str, list[Word]]:
    """To be about to do a thing is "will", and to manage to do it is "can"."""
    lead = list(takewhile(lambda word: not word.has("TO"), said))
    after = said[len(lead) + 1 :]
    if not (lead and after) or after[0].has("DET", "PRONOUN", "RESORT") or after[0].capital:
        return tense, said
    if tense == "is" and len(lead) == 1 and lead[0].has("IMMINENT"):
        return "will", after
    has_to_try = lead[0].has("MANAGING") and all(word.has("SELF") for word in lead[1:])
    return ("can", after) if has_to_try and tense not in ("did", "has") else (tense, said)


def _is_of_character(head: Word, first: Word) -> bool:
    """Whether it is something that a person would know of themselves, and could speak to."""
    is_person = head.member.sort == "person" if head.member else head.has("PERSON")
    befalls = first.has("PREP", "HAVE") or (first.has("PARTICIPLE") and not first.has("ONGOING"))
    return is_person and not befalls


def _form(opening: Word, tense: str, subject: list[Word], predicate: list[Word]) -> str:
    """Rows for "is" quote only the whole claim, so that is the form for anything awkward."""
    first, last = predicate[0], predicate[-1]
    if tense == "is" and first is last and first.has("GRADED"):
        return "graded"
    if subject[0].has("SOMEONE") and tense != "is":
        return "somebody"
    to_come = subject[0].has("I") and tense in ("does", "will")
    if subject[0].has("I", "THERE", "SOMEONE", "INDEFINITE") and not to_come:
        return "is"
    if tense == "is":
        is_passive = opening.has("PAST") and first is last and first.has("PARTICIPLE")
        is_done = is_passive and not first.has("ONGOING", "STANDING")
        return "done" if is_done else _form_of_a_state(subject[-1], predicate)
    if tense == "has" and first.has("BE"):
        is_passive = len(predicate) == 2 and not last.has("ONGOING", "GRADED", "AFTER", "PREP")
        return "done" if is_passive else "is"
    if tense == "does" and first.has("LASTING") and first.has("ACT"):
        return "will"  # nobody stays "at once"
    if tense == "will":
        return "will" if first.has("BE", "HAVE", "LASTING") else "does"
    lasting = first.has("HAVE") or (tense != "can" and _is_a_state(subject[-1], predicate))
    return "is" if lasting else tense


def _is_a_state(head: Word, predicate: list[Word]) -> bool:
    """True of "speak French" and of what a letter says, but not of "speak up"."""
    verb, *more = predicate
    is_an_act = verb.has("ACT") and head.has("WHO")
    is_an_outcome = verb.has("OUTCOME") and (not more or more[0].has("SEPARABLE"))
    return verb.has("STATE") and not (is_an_act or is_an_outcome)


def _form_of_a_state(head: Word, predicate: list[Word]) -> str:
    first, last = predicate[0], predicate[-1]
    if head.has("POINTING") and _names_somebody(predicate):
        return "who"
    if first.has("ONGOING") and not first.has("LEAD", "STANDING", "STATE"):
        return "doing"
    if first.has("WHERE") and last.has("OCCASION"):
        return "attending"
    if first.has("WHERE") and last.has(*_WHEREABOUTS) and not head.has(*_IMMOVABLE):
        return "at"
    is_a_verdict = any(word.has("GRADED", "EPITHET") for word in predicate)  # "a good man"
    return "kind" if first.has("ARTICLE") and first.has("SOME") and not is_a_verdict else "is"


def _names_somebody(words: list[Word]) -> bool:
    first, last = words[0], words[-1]
    is_one_phrase = all(word.describes or word.has("DET", "OWNER") for word in words)
    is_definite = (first.capital or first.has("DET")) and not first.has("SOME")
    is_a_being = (last.has("WHO") or last.capital) and not last.has("DATE", "OWNER", "PRONOUN")
    return is_one_phrase and is_definite and is_a_being
