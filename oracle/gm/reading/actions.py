"""Reading an action: which of its verbs is the attempt, and at whom or what it is aimed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, LineReading, Thing
from oracle.gm.reading.phrases import Label, Match
from oracle.gm.reading.weighing import WEAK, Verb, weigh

STRONG = "always"  # begins the label of a manner that outweighs any verb
ANYWHERE = "anywhere"  # begins the label of a detail that need not begin at the verb
AIMED_AT_BEINGS = ("fight", "talk", "tend")
REACHING_BEINGS = (*AIMED_AT_BEINGS, "sneak", "cast")
# Whoever is named in these is sought, played or helping, and so is no target.
AIMED_AT_NOBODY = ("search", "search look", "search forage", "sneak disguise", "make", "move force")
MERE_MEANS = (("move",), ("endure",))  # say less than their purpose: "rush in to stop him"
LONGEST_SUBJECT = 5
# What actions/objects may name, besides the classes of things.
ANY_THING, NO_THING, PERSON = "thing", "abstract", "person"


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
    target = _target(line, place, idiom, start, (kind, way)) if kind else None
    if target and actor and target.name == actor.name:
        target = None
    thing = _object(line, place, idiom) if kind and not is_guessed else None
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
        if line[place].has("DET") and line[place].has("PRONOUN") and _owns(line, place):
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
        _joins_clauses(line, between) and between not in match.places
        for between in range(place + 1, match.end)
    )


def _joins_clauses(line: Line, place: int) -> bool:
    """True of the "and" in "and run", but not of that in "the map and the key"."""
    after = line[place + 1]
    return line[place].has("JOINER") and not (after.has("DET", "OWNER") or after.member)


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
    for sort in _sorts_of_object(line, after):
        if label := senses.get(f"{verb.label[-1]} {sort}"):
            return replace(verb, match=verb.match._replace(label=label), weak=WEAK in label)
    return verb


def _sorts_of_object(line: Line, place: int) -> Label:
    """The classes of the noun phrase that begins here, narrowest first."""
    if line[place].has("PERSON") and line[place].has("PRONOUN") and not _owns(line, place):
        return (PERSON,)
    is_owned = _owns(line, place) or line[place].has("MY", "PRONOUN")
    while line[place].has("DET", "OWNER"):
        place += 1
    head = None
    while line[place].describes or line[place].has("OWNER"):
        word = line[place]
        if head and word.has("AFTER", "PARTICIPLE") and not word.noun:
            break
        head = word if word.noun or word.member or word.has("ABSTRACT", "WHO") else None
        place += 1
    if not head or head.member or head.has("WHO"):
        return (PERSON,) if head and head.has("PERSON") else ()
    if head.noun:
        return (*head.noun.label, ANY_THING)
    return () if is_owned else (NO_THING,)  # "his throat" is as good as him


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


def _target(
    line: Line, verb: int, idiom: tuple[int, ...], start: int, label: Label
) -> Being | None:
    kind = label[0]
    if " ".join(label).strip() in AIMED_AT_NOBODY:
        return None
    near = verb + 1
    while line[near].has("PREP") and (near in idiom or not line[near].has("TOPIC")):
        near += 1
    aimed_at_being = kind in AIMED_AT_BEINGS or (line[near].has("PERSON") and kind == "sneak")
    dummy = line[near].has("IT") and any(word.has("WHO") for word in line.words[near:])
    if aimed_at_being and not dummy and (aimed := line.stranger(near) or line.it_or_they(near)):
        return aimed
    for place in _within_reach(line, verb, idiom, kind):
        word, after = line[place], line[place + 1]
        sought = word.has("TOPIC") and (place not in idiom or kind in ("talk", "search"))
        is_role = word.has("AS", "BE") and (after.has("DET") or place in idiom)
        if sought or is_role or word.has("ASIDE", "ASKING"):
            break  # nobody here is acted on: "ask about the girl", "pose as a doctor"
        if word.has("OF") and label == ("talk", "bargain"):
            break  # "the price of the mule"
        figurative = place in idiom and not line[place - 1].has("ARTICLE")  # "stand guard"
        tool = line[place - 1].has("MY") and line[place - 2].has("TOOL") and kind == "fight"
        if figurative or tool or _is_the_subject(line, place, start, kind):
            continue
        if word.has("SHE") and word.has("PRONOUN") and label == ("move", "drive"):
            continue  # she is the ship
        if _owns(line, place) and not _reaches_the_owner(line, place, label):
            continue
        if found := line.being_at(place, len(line)):
            return found
    if kind not in (*AIMED_AT_BEINGS, "sneak"):
        return None
    earlier = (
        place
        for place in range(start, verb)
        if not _is_the_subject(line, place, start, kind)
        if not _owns(line, place) or _reaches_the_owner(line, place, label)
    )
    return next(filter(None, (line.being_at(place, verb) for place in earlier)), None)


def _within_reach(line: Line, verb: int, idiom: tuple[int, ...], kind: str) -> Iterator[int]:
    """The places after a verb where its target may stand: not "with the dog on my back"."""
    is_aimed = True
    for place in range(verb + 1, len(line)):
        word = line[place]
        if kind != "fight" and place not in idiom and _ends_clause(line, place):
            return
        if word.has("OF"):
            is_direct = not any(earlier.has("PREP") for earlier in line.words[verb:place])
            is_part = kind in AIMED_AT_BEINGS and (is_direct or kind != "talk")
            is_aimed &= is_part or not {place - 1, place}.isdisjoint(idiom)
        elif word.has("TOOL"):  # "deal with him", but not "hit it with the dog's lead"
            is_aimed = kind in AIMED_AT_BEINGS and not {place - 1, place}.isdisjoint((verb, *idiom))
        elif word.has("PREP"):
            reaches = word.has("REACHING") and kind in REACHING_BEINGS
            is_aimed = reaches or place in idiom or word.has("AIMING")
        if is_aimed or word.has("TOPIC", "ASIDE", "ASKING", "AS"):
            yield place


def _ends_clause(line: Line, place: int) -> bool:
    word = line[place]
    after = line[place + 1]
    is_reported = word.has("THAT") and (after.has("DET", "PRONOUN") or after.capital)
    return is_reported or word.has("BREAK", "SPEAKER") or _joins_clauses(line, place)


def _owns(line: Line, place: int) -> bool:
    """True of "Bram's", of "his", and of the "her" in "her locker"."""
    word, after = line[place], line[place + 1]
    if word.member and after.member is word.member:
        return _owns(line, place + 1)
    if word.has("DET") and word.has("PRONOUN"):
        return word.has("HE") or (after.describes and not after.has("AFTER"))
    return word.has("OWNER")


def _reaches_the_owner(line: Line, place: int, label: Label) -> bool:
    """To steal Bram's keys or to win his trust is aimed at him. To search his desk is not."""
    if any(line[before].has("TOOL") for before in (place - 1, place - 2)):
        return False
    if label[0] == "talk":
        return line[place].has("WHO") or ANY_THING not in _sorts_of_object(line, place)
    return label[0] in AIMED_AT_BEINGS or label == ("sneak", "steal")


def _is_the_subject(line: Line, place: int, start: int, kind: str) -> bool:
    """True of "her" in "Wren draws her sword", and of "his" in "He keeps his head"."""
    word, after = line[place], line[place + 1]
    if not word.has("PRONOUN") or not start or line[start - 1].has("SPEAKER"):
        return False
    same = any(word.has(tag) and line[start - 1].has(tag) for tag in ("HE", "SHE"))
    owning = word.has("DET") and after.describes and not after.has("AFTER")
    return owning or (same and kind not in AIMED_AT_BEINGS)


def _object(line: Line, verb: int, idiom: tuple[int, ...]) -> Thing | None:
    """What follows the verb. A tool, or a thing that is only hoped for, is not acted on."""
    place = verb + 1
    while place < len(line) and not line[place].has("APART"):
        word = line[place]
        figurative = [p for p in idiom if place < p <= place + 2 and line[p].has("ABSTRACT")]
        if word.has("DET") and figurative:
            place = figurative[0] + 1  # "pick my way across the bridge"
        elif word.has("BESIDE") and place not in idiom:
            return None  # "out of the hatch" and "to the boat" are only the ends of a route
        elif word.has("PREP", "ADVERB", "AFTER") or (
            place in idiom and not word.noun and not word.has("DET")
        ):
            place += 1
        elif word.member and word.member.sort != "thing" and not _owns(line, place):
            return None
        else:
            return line.thing(place, len(line), idiom)
    return None
