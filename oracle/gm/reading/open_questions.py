"""Reading a question that yes or no does not answer."""

from dataclasses import replace

from oracle.gm.reading import roles
from oracle.gm.reading.echo import turned
from oracle.gm.reading.leftovers import has_leftovers, opens_a_clause
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, LineReading, Thing
from oracle.gm.reading.phrases import Match
from oracle.gm.reading.subjects import subject_end

SEVERAL = "several"  # the target is only one of those who were asked about
LONGEST_TOPIC = 6  # words
_OF_ONE_FORM = ("how-many", "name", "weather")
# Their object is what the question is "about".
_WITH_A_TOPIC = ("know", "recall", "told", "opinion", "learned", "memory", "rumour", "suspects")
_OF_ANY_NUMBER = ("react", "takes")  # a town can do these, through its people
# What a deed comes to when a thing does it.
_OF_A_THING = {"say": "written", "told": "written", "do": "does", "doing": "does", "did": "does"}
_OF_A_THING |= {
    "want": "demand",
    "request": "demand",
    "hide": "object",
    "answer": "does",
}


def open_match(line: Line, start: int) -> Match | None:
    """A later clause has no say: "What did he drop when he told me?" asks nothing about telling."""
    clauses = (p for p in range(start + 1, len(line)) if opens_a_clause(line, p))
    words = line.words[: next(clauses, len(line)) + 1]
    match = line.vocabulary.phrases("questions/open").at(words, start)
    if not match:
        return None
    match = roles.refined(line, start, match)
    return _vaguer(line, start, match) if has_leftovers(line, start, match) else match


def _vaguer(line: Line, start: int, match: Match) -> Match:
    """The question as its first word and its grammar have it, or else as that word alone."""
    if match.label[0] in _OF_ONE_FORM:
        return match._replace(label=match.label[:1])
    bare = line.vocabulary.phrases("questions/open").at(line.words[: start + 1], start)
    if not bare:
        return match
    by_grammar = roles.refined(line, start, bare)
    return bare if has_leftovers(line, start, by_grammar) else by_grammar


def read_open(line: Line, start: int, match: Match) -> LineReading:
    kind, way = (*match.label, "", "")[:2]
    helper = next((p for p in range(start, len(line)) if line[p].has("AUX", "BE")), start)
    first = helper + 1
    end = min((place for place in match.places if place > first), default=len(line))
    if kind == "deed":
        reading = _of_a_deed(line, way, first)
    else:
        target = next(line.beings(first, end, definite=True), None)
        target = target or next(line.beings(end, len(line), definite=True), None)
        reading = LineReading(kind, way, True, target)
    if reading.way in _WITH_A_TOPIC:
        return replace(reading, object=_topic(line, first))
    while first in match.places or (line[first].has("PREP", "I") and first < len(line)):
        first += 1
    return replace(
        reading, object=line.thing(first, end if end > first else len(line), match.places)
    )


def _of_a_deed(line: Line, way: str, first: int) -> LineReading:
    """Only the subject does the deed: not the deserters in "What does it do to deserters?"."""
    rest = subject_end(line, first)
    doer = [None, *line.beings(first, rest, definite=True)][-1]
    if not doer and line[rest - 1].has("ABSTRACT") and line[rest].has("OF"):
        doer = next(line.beings(rest, len(line), definite=True), None)
    doer = doer or next(line.beings(first, first + 1), None)  # "What is Bram's reaction?"
    doer = doer or line.stranger(first) or line.it_or_they(first)
    head = line[rest - 1]
    if not doer and head.has("THING") and not head.capital and way not in _OF_ANY_NUMBER:
        way = _OF_A_THING.get(way, roles.UNREAD)
        return LineReading(
            "what", roles.UNREAD if way == "does" and head.has("PLACE") else way, True
        )
    details = frozenset({SEVERAL} if doer and _is_one_of_several(line, doer) else ())
    return LineReading("deed", way, True, doer, details=details)


def _is_one_of_several(line: Line, who: Being) -> bool:
    return who.words.startswith(line.vocabulary.say("one-of"))


def _topic(line: Line, first: int) -> Thing | None:
    """All that follows "about", if it is short and stands on its own."""
    marks = line.vocabulary.phrases("questions/roles/topic").everywhere(line.words)
    start = next((mark.end for place, mark in marks if place > first), len(line))
    end = next(p for p in range(start, len(line) + 1) if line[p].has("BREAK", "ASIDE", "ADVERB"))
    words = line.words[start:end]
    is_loose = any(word.has("PRONOUN", "ASKING", "JOINER", "AUX", "BE", "ME") for word in words)
    if is_loose or not 0 < len(words) <= LONGEST_TOPIC or words[-1].has("PREP", "DET"):
        return None
    return Thing(turned(line, words), plural=True)  # so that no row gives it a verb
