"""Reading a question that yes or no does not answer."""

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import LineReading
from oracle.gm.reading.phrases import Match
from oracle.gm.reading.subjects import subject_end


def read_open(line: Line, start: int, match: Match) -> LineReading:
    kind, way = (*match.label, "", "")[:2]
    helper = next((p for p in range(start, len(line)) if line[p].has("AUX", "BE")), start)
    first = helper + 1
    end = min((place for place in match.places if place > first), default=len(line))
    target = next(line.beings(first, end, definite=True), None)
    if not target and kind == "deed":
        target = line.stranger(first) or line.it_or_they(first)
    target = target or next(line.beings(end, len(line), definite=True), None)
    if kind == "deed" and not target and line[subject_end(line, first) - 1].has("THING"):
        kind, way = "what", {"say": "written", "do": "does", "doing": "does"}.get(way, "other")
    while first in match.places or (line[first].has("PREP", "I") and first < len(line)):
        first += 1
    thing = line.thing(first, end if end > first else len(line), match.places)
    return LineReading(kind, way, True, target, thing)
