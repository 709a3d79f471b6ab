"""Reading a question: its form, what it asks, and of whom."""

from oracle.gm.reading.echo import echo, unquoted
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, LineReading, Thing
from oracle.gm.reading.open_questions import open_match, read_open
from oracle.gm.reading.phrases import Label, Match
from oracle.gm.reading.subjects import subject_end
from oracle.gm.reading.words import Word

OF_BEINGS = ("deed", "mind")
STATES_OF_BEINGS = (
    *("present", "alive", "dead", "hurt", "well"),
    *("armed", "asleep", "awake", "alone", "guilty"),
)
STATES_OF_THINGS = (
    *("barrier", "open", "works", "sound", "fits"),
    *("loaded", "broken", "fake", "missing", "suits", "tainted"),
)
# A spell may work and a disguise may hold, but neither has parts to mend.
ONLY_OF = {
    "works": ("DEVICE", "VEHICLE", "WEAPON", "MACHINE"),
    **dict.fromkeys(("sound", "broken"), ("THING", "IT", "MACHINE")),
    "missing": ("DOCUMENT", "CONTAINER", "WEAPON", "DEVICE", "FOOD"),
}
DEEDS_OF_CREATURES = ("attack", "notice", "follow")  # an "it" that does these is alive
# The rows for these tell of it as it happens, so they do not suit "Has he ever…?" or "Can he…?".
DEEDS_IN_THE_DOING = ("attack", "agree", "help", "tell", "stop", "reply", "leave")


def read_question(line: Line) -> LineReading:
    start = opening(line)
    if match := open_match(line, start):
        return read_open(line, start, match)
    if line[start].has("AUX", "BE"):
        return _yes_or_no(line, start, start + 1 + line[start + 1].has("NOT"))
    # With no verb to open it: "Any guards?", "He believes me?", "I wonder if she is home".
    first = next((p + 1 for p in range(len(line)) if line[p].has("WHETHER")), 0)
    return _yes_or_no(line, first, first)


def opening(line: Line) -> int:
    """Where the question proper begins, after such words as "So" or "When I get there,"."""
    starts = [0, *(place + 1 for place in range(len(line)) if line[place].has("BREAK"))]
    for start in starts:
        while line[start].has("JOINER", "FILLER") or (line[start].has("PREP") and start < 2):
            start += 1
        asks = line[start].has("ASKING") and not line[start + 1].has("PRONOUN", "DET")
        if asks or line[start].has("AUX", "BE"):
            return start
    return 0


def _yes_or_no(line: Line, start: int, first: int) -> LineReading:
    """`start` is the place of the verb that opens the question, and `first` of its subject."""
    rest = subject_end(line, first)
    verb, label = _predicate(line, rest, stative=line[start].has("BE"))
    if not label and start == first:
        verb, label = _terse(line, first, rest)
    # The last, so that "the guard's dog" is the dog.
    subject = [None, *line.beings(first, rest, definite=True)][-1]
    has_subject = verb > first or start < first
    if label and has_subject and (label[0] in OF_BEINGS or label[-1] in STATES_OF_BEINGS):
        subject = subject or _stranger(line, first) or line.it_or_they(first)
    if form := line.vocabulary.phrases("questions/forms").at(line.words, start):
        label = form.label
    elif label:
        label = _fitted(line, label, first, verb, subject)
    elif start < first:
        acts = subject or line[first].has("WHO") or line.stranger(first)
        doing = not line[start].has("BE") or line[rest].has("ONGOING")
        links = line[rest].has("LINK") and not line[rest + 1].has("ARTICLE", "WHO")
        label = ("deed",) if acts and doing and not (line[rest].has("BE") or links) else ("fact",)
    kind, way = (*_in_its_tense(label, line[start]), "", "")[:2]
    if _doubtful(line, start, verb):
        way = ""
    target = subject or _other_than_subject(line, first, rest)
    thing = _asked_about(line, first, verb, form) if kind else None
    said_back = (echo(line, start, rest) or unquoted(line, start)) if first == start + 1 else None
    return LineReading(kind, way, False, target, thing, echo=said_back)


def _in_its_tense(label: Label, opening: Word) -> Label:
    way = label[-1] if label else ""
    is_over = opening.has("HAVE", "PAST")
    if (way == "seen" and not is_over) or (way == "present" and is_over):
        return ("fact",)
    return label[:1] if way in DEEDS_IN_THE_DOING and opening.has("HAVE", "CAN") else label


def _stranger(line: Line, first: int) -> Being | None:
    """The first word has a capital anyway, so "Cameras live?" names nobody."""
    is_common = first == 0 and line.vocabulary.looks_plural(line[0].key)
    return None if is_common else line.stranger(first)


def _terse(line: Line, first: int, rest: int) -> tuple[int, Label]:
    """With no verb to open it: "Door locked?", "Trapped?", or a thing looked for: "Gold?"."""
    for start in (rest, first):
        verb, label = _predicate(line, start, stative=True)
        if label and (start == first or not line[verb].has("PREP") or line[rest - 1].has("WHO")):
            return verb, label
    head = line[rest - 1]
    if line[rest].has("PARTICIPLE") and line[rest + 1].has("BREAK"):
        return rest, ("fact",)
    definite = line[first].has("DET") and not line[first].has("SOME")
    if definite or not head.noun or not line[rest].has("BREAK", "WHERE"):
        return 0, ()
    return 0, ("fact", "role" if head.noun.sort == "person" else "exists")


def _other_than_subject(line: Line, first: int, rest: int) -> Being | None:
    """Whom "Do I know him?" is about. "Do they trust him?" is about them, whoever they are."""
    if line[rest - 1].has("WHO"):
        return None
    others = line.beings(rest, len(line), definite=True)
    return next((being for being in others if being.known or not line[first].has("THERE")), None)


def _predicate(line: Line, start: int, *, stative: bool) -> tuple[int, Label]:
    """The place and label of the first known thing that is said of the subject."""
    states, verbs = map(line.vocabulary.phrases, ("questions/states", "questions/verbs"))
    for place in range(start, len(line)):
        word = line[place]
        purpose = word.has("TO") and not line[place - 1].has("LEAD")
        if purpose or word.has("ASIDE", "ASKING", "BREAK"):
            break
        after_determiner = line[place - 1].has("DET", "OWNER") and place > start
        if after_determiner or (word.has("LEAD") and line[place + 1].has("TO")):
            stative = stative and after_determiner
            continue
        match = states.at(line.words, place) if stative else None
        if not match and (not stative or word.has("ONGOING")):
            match = verbs.at(line.words, place)
        if match:
            return place, match.label
        if word.has("DET", "PRONOUN") and place > start and not line[place - 1].has("PREP"):
            break  # an object: "Has she kept the motor running?" does not say that she runs
        stative = stative or word.has("BE", "LINK")
    return 0, ()


def _fitted(line: Line, label: Label, first: int, verb: int, subject: Being | None) -> Label:
    """The label, made to suit its subject: ropes have no minds, and people are not unlocked."""
    head = line[subject_end(line, first) - 1]
    lifeless = head.has("THING", "ABSTRACT") and not head.member
    if label[0] not in OF_BEINGS:
        of_a_person = subject and subject.sort != "machine" and not lifeless
        if of_a_person and label[-1] == "safe":
            return (label[0], "well")
        if of_a_person and label[-1] in STATES_OF_THINGS:
            return label[:1]
        if label[-1] in ONLY_OF and not head.has(*ONLY_OF[label[-1]]):
            return label[:1]
        if head.has("DOCUMENT") and label[-1] in ("open", "barrier"):
            return label[:1]
        is_unknown = not subject and first < verb and not head.has("WHO", "PRONOUN", "DET")
        misfit = (lifeless or is_unknown) and not head.has("BODY") and label[-1] in STATES_OF_BEINGS
        nobody = label[-1] == "present" and not subject and not head.has("WHO")
        return label[:1] if misfit or nobody else label
    is_nobody = not subject and first < verb and not head.has("WHO", "I")
    if lifeless or (is_nobody and label[-1] not in DEEDS_OF_CREATURES):
        return ("fact",)
    if head.has("I"):
        return ("fact",) if label[0] == "deed" else label[:1]  # no row tells the player's motives
    against_another = label[-1] == "attack" and line[verb + 1].has("HE", "SHE", "PERSON", "ARTICLE")
    return label[:1] if against_another and not line[verb + 2].has("WEAPON") else label


def _doubtful(line: Line, start: int, verb: int) -> bool:
    """Whether yes might not mean what the way says: "Is nobody home?", "Is it open or shut?"."""
    for place in range(start, len(line)):
        if line[place].has("ASIDE", "BREAK"):
            break
        if line[place].has("NOT") and (not verb or place <= verb + 1):
            return True
        if line[place].has("OR") and place == verb + 1:
            return True
    return False


def _asked_about(line: Line, first: int, verb: int, form: Match | None) -> Thing | None:
    if not line[first].has("THERE", "I"):
        return line.thing(first, verb or subject_end(line, first))
    first += 1 if line[first].has("THERE") else 2  # past the verb of "Do I see…"
    spelt = form.places if form else ()
    while line[first].has("ADVERB") or (first in spelt and not line[first].noun):
        first += 1
    return line.thing(first, len(line))
