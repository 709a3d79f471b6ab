"""Reading an action: who acts, and which of its verbs is the attempt."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, LineReading
from oracle.gm.reading.phrases import Label, Match
from oracle.gm.reading.targets import joins_clauses, object_of, owns, sorts_of_object, target_of
from oracle.gm.reading.weighing import WEAK, Verb, weigh

STRONG = "always"  # begins the label of a manner that outweighs any verb
ANYWHERE = "anywhere"  # begins the label of a detail that need not begin at the verb
MERE_MEANS = (("move",), ("endure",))  # say less than their purpose: "rush in to stop him"
LONGEST_SUBJECT = 5


def read_action(line: Line) -> LineReading:
    start, actor = _subject(line)
    _mark_owners(line, start)
    verbs = [_suited(line, verb) for verb in _verbs(line, start)]
    main = _main_verb(line, verbs)
    label, verb = weigh(line, verbs, main)
    manner = _manner(line, label, verb)
    is_guessed = not verb and not manner  # from cues alone, so the object may be anything
    verb = verb or main
    kind, way = (*(manner or label), "", "")[:2]
    place = verb.place if verb else start
    idiom = verb.match.places if verb else ()
    target = target_of(line, place, idiom, start, (kind, way)) if kind else None
    if target and actor and target.name == actor.name:
        target = None
    thing = object_of(line, place, idiom) if kind and not is_guessed else None
    if target and (way == "rest" or (way == "cook" and target.sort == "beast")):
        target = None  # neither "sleep on it" nor "roast the boar" is aimed at anybody
    return LineReading(kind, way, False, target, thing, actor, details=_details(line, place))


def _mark_owners(line: Line, start: int) -> None:
    """To "read her diary" is not to "read her", though to "bring her tea" may be for her."""
    told_of = start > 0 and not line[start - 1].has("SPEAKER")
    for word, after in pairwise(line.words):
        is_thing = after.has("THING", "VAGUE") and not after.has("FOOD", "FLESH")
        is_her_own = told_of and after.has("ABSTRACT", "FLESH")
        if word.has("DET") and (is_thing or is_her_own):
            word.tags -= {"WHO", "PERSON"}


def _details(line: Line, verb: int) -> frozenset[str]:
    """A way covers many deeds. These tell a thrown knife from a shot, or a call from a visit."""
    found: set[str] = set()
    for place in range(len(line)):
        if line[place].has("DET") and line[place].has("PRONOUN") and owns(line, place):
            continue
        for match in line.vocabulary.phrases("actions/details").each(line.words, place):
            if place == verb or ANYWHERE in match.label:
                found.update(match.label)
    return frozenset(found - {ANYWHERE})


def _subject(line: Line) -> tuple[int, Being | None]:
    """Where the verb may begin, and who acts if the line says that another does."""
    first = 0
    while line[first].has("ADVERB") or (line[first].has("BREAK") and first < len(line)):
        first += 1
    word = line[first]
    if word.has("PRONOUN"):
        return first + 1, None
    if word.member:
        end = first + 1
        while line[end].member is word.member:
            end += 1
        if word.has("OWNER") or line[end].has("JOINER"):  # "Bram and I"
            return end, None
        return end, line.member(word.member)
    if word.has("DET"):
        for end in range(first + 2, min(first + LONGEST_SUBJECT, len(line))):
            acts = line[end].has("LEAD", "ADVERB", "AUX", "BE") or _verb_at(line, end)
            if acts and not line[end].member and (found := [*line.beings(first, end)]):
                return end, found[0]
    elif not _verb_at(line, first) and not word.has("LEAD") and word.capital:
        after = line[first + 1]
        if after.has("LEAD") or (_verb_at(line, first + 1) and after.has("INFLECTED")):
            return first + 1, None  # a name that the cast lacks: most likely the player's own
    return first, None


def _verb_at(line: Line, place: int) -> Match | None:
    phrases = line.vocabulary.phrases("actions/verbs")
    return next((m for m in phrases.each(line.words, place) if _is_whole(line, place, m)), None)


def _is_whole(line: Line, place: int, match: Match) -> bool:
    """False of "break the ice" in "break the ice bucket", and of two clauses taken for one."""
    last, after = line[match.end - 1], line[match.end]
    is_spelt = match.end - 1 in match.places[1:]
    if is_spelt and last.describes and after.describes and after.noun and not last.has("AFTER"):
        return line[match.end + 1].has("DET") or last.has("PARTICIPLE", "EPITHET")
    return not any(
        joins_clauses(line, between) and between not in match.places
        for between in range(place + 1, match.end)
    )


def _verbs(line: Line, start: int) -> Iterator[Verb]:
    """Each known verb that stands where a verb can, outside asides such as "before he wakes"."""
    expected, aside, joined = True, False, False
    subject = next((p for p in range(start + 1, len(line)) if _opens_clause(line, p)), 0)
    for place in range(start, len(line)):
        word = line[place]
        if word.has("BREAK", "THEN") or (place == subject and place):
            expected, aside, joined = True, False, word.has("THEN")
        elif word.has("NOT") and expected and not aside and (match := _verb_at(line, place)):
            yield Verb(place, match, False, joined)
            aside = True
        elif word.has("ASIDE", "ASKING", "NOT") or (word.has("AS") and line[place + 1].has("I")):
            aside = True
        elif aside:
            continue
        elif expected and (match := _verb_at(line, place)) and not _only_leads(line, place, match):
            trails = line[place - 1].has("BREAK") and _is_no_deed(line, place, start)
            weak = WEAK in match.label or trails or (place < subject and word.has("PARTICIPLE"))
            yield Verb(place, match, weak, joined)
            expected = False
        elif word.has("JOINER", "TO", "I", "MEANS"):
            expected, joined = True, word.has("JOINER") or (expected and joined)
        elif not word.has("LEAD", "ADVERB", "AUX", "BE"):
            expected = False


def _is_no_deed(line: Line, place: int, start: int) -> bool:
    """True of what follows the comma in "run, knees aching" and in "row on, singing"."""
    word = line[place]
    is_odd = word.has("INFLECTED") and not start and not line[0].has("INFLECTED")
    return place > start and (is_odd or word.has("ONGOING"))


def _opens_clause(line: Line, place: int) -> bool:
    """True of the "I" in "Holding my breath, I creep past"."""
    before = line[place - 1]
    return line[place].has("I") and (before.has("BREAK") or (line[0].has("ASIDE") and place > 1))


def _only_leads(line: Line, place: int, match: Match) -> bool:
    """True of "go" in "go to strike", but not in "go to the door" or "go to ground"."""
    if not line[place].has("LEAD") or not line[place + 1].has("TO") or match.end > place + 2:
        return False
    after = line[place + 2]
    return not (after.has("DET", "PLACE", "WHO") or after.capital)


def _suited(line: Line, verb: Verb) -> Verb:
    """A lone verb means something else when it is done to a thing: "nurse the radio"."""
    after = verb.place + 1 + line[verb.place + 1].has("at")
    if not verb.label or verb.match.end > after:
        return verb
    senses = line.vocabulary.labels("actions/objects")
    for sort in sorts_of_object(line, after):
        if label := senses.get(f"{verb.label[-1]} {sort}"):
            return replace(verb, match=verb.match._replace(label=label), weak=WEAK in label)
    return verb


def _main_verb(line: Line, verbs: list[Verb]) -> Verb | None:
    """The first telling verb, unless it only prepares for one that is joined to it."""
    strong = [verb for verb in verbs if not verb.weak]
    if not strong:
        return _last_resort(line, verbs)
    main = strong[0]
    preludes = line.vocabulary.labels("actions/preludes")
    for later in strong[1:]:
        if not later.label or _is_for_another(line, main, later):
            continue
        narrows = main.label == later.label[:1]  # "phone him and talk him round"
        says_enough = len(later.label) >= len(main.label) or later.label == ("fight",)
        if narrows or (says_enough and later.label[0] in preludes.get(" ".join(main.label), ())):
            main = later
    return main


def _is_for_another(line: Line, main: Verb, later: Verb) -> bool:
    """True of the running in "tell him to run", and of the looking in "climb up to look"."""
    return not later.joined and main.label not in MERE_MEANS


def _last_resort(line: Line, verbs: list[Verb]) -> Verb | None:
    """Of "walk over and say hello", the saying. Of "walk over and frob it", nothing."""
    if not verbs:
        return None
    last = next((verb for verb in reversed(verbs) if verb.joined), verbs[0])
    goes_on = any(
        line[place].has("JOINER")
        and line[place + 1].describes
        and line[place + 2].has("DET", "PRONOUN")
        for place in range(last.match.end, len(line))
    )
    return None if goes_on else last


def _manner(line: Line, label: Label, verb: Verb | None) -> Label:
    """How a thing is done may say more than its verb: to climb unseen is to sneak."""
    plain = not verb or verb.weak or label[:1] == ("move",)
    for _, match in line.vocabulary.phrases("actions/manners").everywhere(line.words):
        if plain or STRONG in match.label:
            return tuple(term for term in match.label if term != STRONG)
    return ()
