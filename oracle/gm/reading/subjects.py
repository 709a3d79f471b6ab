"""Where the subject of a question ends."""

from oracle.gm.reading.mentions import Line

LONGEST_SUBJECT = 5


def subject_end(line: Line, first: int) -> int:
    """The earliest place at which the subject could be over."""
    if line[first].has("PORTION") and line[first + 1].has("OF"):
        return subject_end(line, first + 2)
    if line[first].has("PRONOUN") and not (line[first].has("DET") and line[first + 1].noun):
        return first + 1
    for place in range(first, min(first + LONGEST_SUBJECT, len(line))):
        word = line[place]
        if word.has("TITLE") and line[place + 1].capital and line[place + 1].describes:
            return place + 2
        if (word.noun or word.member) and not word.has("OWNER"):
            while _continues_noun(line, place + 1):
                place += 1
            while word.member and line[place + 1].member is word.member:
                place += 1
            return place + 1
        if not word.describes and not word.has("DET", "OWNER", "OF"):
            break
        if place > first and line[place + 1].has("DET", "PRONOUN"):
            break
    while line[first].has("DET", "OWNER", "EPITHET"):
        first += 1
    return first + 1


def _continues_noun(line: Line, place: int) -> bool:
    """True of "captain" in "Does the guard captain know?", not of "attack" or "bear" as verbs."""
    word = line[place]
    if not word.noun or not word.describes or line[place + 1].has("DET", "PRONOUN", "BREAK"):
        return False
    states, verbs = map(line.vocabulary.phrases, ("questions/states", "questions/verbs"))
    if states.at(line.words, place) and not line[place + 1].describes:
        return False  # "Is the rain safe to drink?", but not "Is the wall safe locked?"
    return not verbs.at(line.words, place)
