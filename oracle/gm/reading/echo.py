"""Saying a yes-or-no question back, so that any question can get a suggestion about itself."""

from itertools import dropwhile, pairwise, takewhile

from oracle.gm.reading.claims import form_of
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Echo
from oracle.gm.reading.names import short_name
from oracle.gm.reading.words import Word

LONGEST_REST = 10  # words
_UNSAFE = ("NOT", "JOINER", "ASKING", "BREAK", "DO", "CAN", "DOUBTING", "YOU")


def echo(line: Line, start: int, rest: int) -> Echo | None:
    """`start` is the opening verb, and `rest` is where its subject ends. None unless it is safe."""
    opening, subject = line[start], line.words[start + 1 : rest]
    said = list(takewhile(lambda word: not word.has("SETTING"), line.words[rest:]))
    while said and said[-1].has("BREAK"):
        said.pop()
    label = line.vocabulary.labels("grammar/openings").get(opening.key)
    if not label or not _is_plain(said) or not _is_whole_subject(line, label[0], subject, said):
        return None
    form, verb = label[0], label[-1]
    said = [word for word in said if not word.has("UNSAID")]
    predicate = list(dropwhile(lambda word: word.has("ADVERB"), said))
    if not predicate or (form != "is" and predicate[0].has("PREP", "DET", "PRONOUN")):
        return None
    if subject[0].has("I"):
        verb = line.vocabulary.labels("grammar/agreement").get(verb, (verb,))[0]
    who = turned(line, subject)
    claim = f"{who} {verb} {turned(line, said)}"
    goes_on = form != "can" and any(word.has("STILL") for word in said)
    form, predicate = form_of(opening, form, subject, predicate, goes_on=goes_on)
    return Echo(form, who, turned(line, predicate), claim)


def unquoted(line: Line, start: int) -> Echo | None:
    """The form alone, for a question whose words cannot safely be said back."""
    opening, words = line[start], line.words[start + 1 :]
    if not opening.has("AUX", "BE") or any(word.has("NOT", "OR") for word in words):
        return None
    if any(word.has("STILL") for word in words) and not opening.has("CAN"):
        return Echo("still")
    if line[start + 1].has("SOMEONE") and not opening.has("BE"):
        return Echo("somebody")
    if opening.has("HAVE") and not any(word.has("BE", "HOLDING") for word in words):
        return Echo("has")
    if opening.has("CAN"):
        return Echo("can")
    if not opening.has("DO") or any(word.has("STATE", "HAVE") for word in words):
        return None
    return Echo("did" if opening.has("PAST") else "event")


def _is_whole_subject(line: Line, form: str, subject: list[Word], said: list[Word]) -> bool:
    if not subject or any(word.has("SOME", "NOT") for word in subject):
        return False
    head, after = subject[-1], said[0]
    if head.has("PRONOUN"):
        if head.has("DET") and _may_go_on(form, said):
            return False  # "Is that bell ringing?"
        is_whole = len(subject) == 1 or subject[-2].has("OF")
        is_whole &= not after.has("OF")  # "Is anything of it left?"
        return is_whole and not (head.has("SOMEONE") and after.has("ADVERB"))
    if after.has("OF", "TO", "OWNER") or (after.capital and len(said) > 1):
        return False
    if head.member or (head.capital and head.has("WHO")):
        return True
    # An unknown word is a noun if nothing else could be: "the crock", but not "the old crock".
    plain = head.describes and not head.has("EPITHET", "PARTICIPLE", "QUALITY")
    plain = plain and (head.capital or subject[0].has("DET", "OWNER"))
    if not (head.noun or head.has("WHO") or plain):
        return False
    known = line.vocabulary.phrases("questions/verbs").at(said, 0) or after.has("LEAD")
    if form != "is" and len(subject) > 2 and subject[-2].noun and len(said) == 1 and not known:
        return False  # "Did the bell ring true?"
    is_verb = after.has("ONGOING") if form == "is" else known
    return bool(is_verb and head.noun and not after.noun) or not _may_go_on(form, said)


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
    if len(said) > 1 and said[-2].has("PREP") and said[-1].has("PORTION"):
        return False  # "it does hurt at all"
    if any(before.has("I") and word.has("BE", "HAVE") for before, word in pairwise(said)):
        return False  # "before you am back"
    if any(before.capital and word.capital and word.has("I") for before, word in pairwise(said)):
        return False  # somebody with the player's surname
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
        elif follows and follows.has("ARTICLE"):
            said.append(word.text)  # "the mine" is not "the yours"
        else:
            said.append(_to_the_player(line, word))
    return " ".join(filter(None, said))


def _to_the_player(line: Line, word: Word) -> str:
    spelt = "my" if word.has("MY") else "me" if word.has("ME") and word.capital else word.key
    said = line.vocabulary.labels("grammar/echoes").get(spelt)
    return " ".join(said) if said else word.text
