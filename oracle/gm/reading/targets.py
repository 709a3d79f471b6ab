"""At whom an action is aimed, and what it is done to."""

from collections.abc import Iterator

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, Thing
from oracle.gm.reading.phrases import Label

AIMED_AT_BEINGS = ("fight", "talk", "tend")
REACHING_BEINGS = (*AIMED_AT_BEINGS, "sneak", "cast")
# Whoever is named in these is sought, played or helping, and so is no target.
AIMED_AT_NOBODY = ("search", "search look", "search forage", "sneak disguise", "make", "move force")
# What actions/objects may name, besides the classes of things.
ANY_THING, NO_THING, PERSON = "thing", "abstract", "person"


def joins_clauses(line: Line, place: int) -> bool:
    """True of the "and" in "and run", but not of that in "the map and the key"."""
    after = line[place + 1]
    return line[place].has("JOINER") and not (after.has("DET", "OWNER") or after.member)


def sorts_of_object(line: Line, place: int) -> Label:
    """The classes of the noun phrase that begins here, narrowest first."""
    if line[place].has("PERSON") and line[place].has("PRONOUN") and not owns(line, place):
        return (PERSON,)
    is_owned = owns(line, place) or line[place].has("MY", "PRONOUN")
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


def target_of(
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
        if owns(line, place) and not _reaches_the_owner(line, place, label):
            continue
        if found := line.being_at(place, len(line)):
            return found
    if kind not in (*AIMED_AT_BEINGS, "sneak"):
        return None
    earlier = (
        place
        for place in range(start, verb)
        if not _is_the_subject(line, place, start, kind)
        if not owns(line, place) or _reaches_the_owner(line, place, label)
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
    return is_reported or word.has("BREAK", "SPEAKER") or joins_clauses(line, place)


def owns(line: Line, place: int) -> bool:
    """True of "Bram's", of "his", and of the "her" in "her locker"."""
    word, after = line[place], line[place + 1]
    if word.member and after.member is word.member:
        return owns(line, place + 1)
    if word.has("DET") and word.has("PRONOUN"):
        return word.has("HE") or (after.describes and not after.has("AFTER"))
    return word.has("OWNER")


def _reaches_the_owner(line: Line, place: int, label: Label) -> bool:
    """To steal Bram's keys or to win his trust is aimed at him. To search his desk is not."""
    if any(line[before].has("TOOL") for before in (place - 1, place - 2)):
        return False
    if label[0] == "talk":
        return line[place].has("WHO") or ANY_THING not in sorts_of_object(line, place)
    return label[0] in AIMED_AT_BEINGS or label == ("sneak", "steal")


def _is_the_subject(line: Line, place: int, start: int, kind: str) -> bool:
    """True of "her" in "Wren draws her sword", and of "his" in "He keeps his head"."""
    word, after = line[place], line[place + 1]
    if not word.has("PRONOUN") or not start or line[start - 1].has("SPEAKER"):
        return False
    same = any(word.has(tag) and line[start - 1].has(tag) for tag in ("HE", "SHE"))
    owning = word.has("DET") and after.describes and not after.has("AFTER")
    return owning or (same and kind not in AIMED_AT_BEINGS)


def object_of(line: Line, verb: int, idiom: tuple[int, ...]) -> Thing | None:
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
        elif word.member and word.member.sort != "thing" and not owns(line, place):
            return None
        else:
            return line.thing(place, len(line), idiom)
    return None
