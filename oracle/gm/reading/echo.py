"""Saying a yes-or-no question back, so that any question can get a suggestion about itself."""

from itertools import dropwhile, pairwise

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Echo
from oracle.gm.reading.names import short_name
from oracle.gm.reading.words import Word

LONGEST_REST = 8  # words
_UNSAFE = ("NOT", "JOINER", "ASIDE", "ASKING", "BREAK", "DO", "CAN")
_WHEREABOUTS = ("PLACE", "VEHICLE", "CONTAINER")


def echo(line: Line, start: int, rest: int) -> Echo | None:
    """`start` is the opening verb, and `rest` is where its subject ends. None unless it is safe."""
    opening, subject = line[start], line.words[start + 1 : rest]
    said = line.words[rest:]
    while said and said[-1].has("BREAK"):
        said.pop()
    label = line.vocabulary.labels("grammar/openings").get(opening.key)
    if not label or not _is_plain(said) or not _is_whole_subject(label[0], subject, said):
        return None
    form, verb = label[0], label[-1]
    said = [word for word in said if not word.has("UNSAID")]
    predicate = list(dropwhile(lambda word: word.has("ADVERB"), said))
    if not predicate or (form != "is" and predicate[0].has("PREP", "DET")):
        return None
    if subject[0].has("I"):
        verb = line.vocabulary.labels("grammar/agreement").get(verb, (verb,))[0]
    who = turned(line, subject)
    claim = f"{who} {verb} {turned(line, said)}"
    goes_on = form != "can" and any(word.has("STILL") for word in said)
    form = "still" if goes_on else _form(form, subject[0], predicate)
    return Echo(form, who, turned(line, predicate), claim)


def _form(opening: str, subject: Word, predicate: list[Word]) -> str:
    """Rows for "is" quote only the whole claim, so that is the form for anything awkward."""
    first, last = predicate[0], predicate[-1]
    if opening == "is" and len(predicate) == 1 and first.has("GRADED"):
        return "graded"
    if subject.has("I", "THERE", "SOMEONE", "INDEFINITE"):
        return "is"
    if opening == "is":
        return _form_of_a_state(first, last)
    if opening == "has" and first.has("BE"):
        is_passive = len(predicate) == 2 and not last.has("ONGOING", "GRADED", "AFTER", "PREP")
        return "done" if is_passive else "is"
    lasting = first.has("HAVE") or (opening != "can" and first.has("STATE"))
    if opening == "will":
        return "will" if lasting else "does"
    return "is" if lasting else opening


def _form_of_a_state(first: Word, last: Word) -> str:
    if first.has("ONGOING") and not first.has("LEAD", "STANDING", "STATE"):
        return "doing"
    if first.has("WHERE") and last.has("OCCASION"):
        return "attending"
    if first.has("WHERE") and last.has(*_WHEREABOUTS):
        return "at"
    return "kind" if first.has("ARTICLE") and first.has("SOME") else "is"


def _is_whole_subject(form: str, subject: list[Word], said: list[Word]) -> bool:
    if not subject or any(word.has("SOME", "NOT") for word in subject):
        return False
    head, after = subject[-1], said[0]
    if head.has("PRONOUN"):
        if head.has("DET") and _may_go_on(form, said):
            return False  # "Is that bell ringing?"
        return len(subject) == 1 and not (head.has("SOMEONE") and after.has("ADVERB"))
    if after.has("OF", "TO", "OWNER") or (after.capital and len(said) > 1):
        return False
    if head.member or (head.capital and head.has("WHO")):
        return True
    # An unknown word is a noun if nothing else could be: "the crock", but not "the old crock".
    plain = head.describes and not head.has("EPITHET", "PARTICIPLE", "QUALITY")
    plain = plain and (head.capital or subject[0].has("DET", "OWNER"))
    return bool(head.noun or head.has("WHO") or plain) and not _may_go_on(form, said)


def _may_go_on(form: str, said: list[Word]) -> bool:
    """Whether the next word could be more of the subject, as in "the cave mouth"."""
    after = said[0]
    later = [word for word in said[1:] if not word.has("ADVERB")]
    if not later or not after.describes or after.has("ADVERB", "GRADED"):
        return False
    if form == "is" and (after.noun or not after.has("PARTICIPLE")):
        return True
    is_verb = form != "is" and after.has("STATE", "LINK") and not after.noun
    return not is_verb and (later[0].describes or later[0].has("BE", "HAVE"))


def _is_plain(said: list[Word]) -> bool:
    if not 0 < len(said) <= LONGEST_REST or any(word.has(*_UNSAFE) for word in said):
        return False
    # After a preposition, the real question may come later: "in the hall locked", "in red a spy".
    second_noun = any(word.has("DET") and not before.has("PREP") for before, word in pairwise(said))
    later = second_noun or said[-1].has("PARTICIPLE", "AFTER", "QUALITY")
    return not (said[0].has("PREP") and later)


def turned(line: Line, words: list[Word]) -> str:
    """The words as the game master would say them to the player."""
    said: list[str] = []
    for place, word in enumerate(words):
        follows = words[place - 1] if place else None
        if word.member and follows and follows.member is word.member:
            continue
        if word.member and not word.has("OWNER") and not (follows and follows.has("DET")):
            said.append(short_name(line.vocabulary, word.member.name))
        elif word.member and follows and follows.has("DET") and not word.has("OWNER"):
            said += [w.text for w in words[place:] if w.member is word.member]
        else:
            said.append(_to_the_player(line, word))
    return " ".join(filter(None, said))


def _to_the_player(line: Line, word: Word) -> str:
    spelt = "my" if word.has("MY") else "me" if word.has("ME") and word.capital else word.key
    said = line.vocabulary.labels("grammar/echoes").get(spelt)
    return " ".join(said) if said else word.text
