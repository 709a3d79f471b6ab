"""Whether an open question goes on to ask something that its way knows nothing of.

"What does he want?" asks for a motive, and "What does he want stolen?" does not. Rows that name an
answer are safe only if every verb and complement of the question has been accounted for.
"""

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.phrases import Match
from oracle.gm.reading.roles import CLAUSE_ENDS, is_a_subject

# Any deed has a time and a manner, so what follows the verb of those questions changes nothing.
_READ_TO_THE_END = ("what", "deed", "where", "who")


def has_leftovers(line: Line, start: int, match: Match) -> bool:
    if not match.label:
        return False
    kind = match.label[0]
    end = next(p for p in range(max(match.end - 1, start + 1), len(line) + 1) if _ends(line, p))
    if _listed(line, "unexpected", match, range(start, end)) is not None:
        return True
    if kind == "why":
        return False
    skipped = [p for p in range(start + 1, match.end) if p not in match.places]
    if any(line[place].has("NOT") for place in skipped):
        return True
    subject = _subject(line, start, match)
    if subject is None:
        is_passive = kind == "deed" and line[start + 2].has("BE")  # "What has been done?"
        return is_passive or any(_is_a_skipped_verb(line, place, match) for place in skipped)
    if kind not in _READ_TO_THE_END:
        end = match.end
    end = _listed(line, "expected", match, range(subject, end)) or end
    rest = _without_adverbials(line, [p for p in range(subject, end) if p not in match.places])
    if kind in ("what", "deed") and match.end in rest and _is_a_second_object(line, match.end):
        return True
    return any(_is_stray(line, place, match) for place in rest if place != subject)


def opens_a_clause(line: Line, place: int) -> bool:
    """False of "so" in "What is she so afraid of?"."""
    word = line[place]
    return word.has("ASIDE", "ASKING") and not (word.has("FILLER") and line[place + 1].describes)


def _ends(line: Line, place: int) -> bool:
    is_meanwhile = line[place].has("AS") and line[place + 1].has("I", "HE", "SHE", "THEY")
    return line[place].has("BREAK", "JOINER") or is_meanwhile or opens_a_clause(line, place)


def _subject(line: Line, start: int, match: Match) -> int | None:
    """Where it begins, unless the asking word is itself the subject."""
    helper = next((p for p in range(start, match.end) if line[p].has("AUX", "BE")), len(line))
    first = helper + 1
    while line[first].has("NOT", "ADVERB"):
        first += 1
    return first if is_a_subject(line, first) else None


def _without_adverbials(line: Line, places: list[int]) -> list[int]:
    found = line.vocabulary.phrases("questions/leftovers/harmless").everywhere(line.words)
    harmless = {place for first, match in found for place in range(first, match.end)}
    return [p for p in places if p not in harmless and not line[p].has("ADVERB")]


def _listed(line: Line, table: str, match: Match, places: range) -> int | None:
    """The first place at which a phrase begins that the table gives for this way."""
    book = line.vocabulary.phrases(f"questions/leftovers/{table}")
    for place in places:
        if any(found.label == match.label for found in book.each(line.words, place)):
            return place
    return None


def _is_a_skipped_verb(line: Line, place: int, match: Match) -> bool:
    """True of "answered" in "What answered the noise?", which does not ask what the noise was."""
    is_a_verb = line[place].has("INFLECTED") and line[place + 1].has("DET", "PRONOUN")
    return is_a_verb and place < match.end - 1 and not line[place].noun


def _is_a_second_object(line: Line, place: int) -> bool:
    """True of "Vivian" in "What is she making Vivian sign?", but not after a verb like "give"."""
    verb, giving = line[place - 1], line.vocabulary.phrases("questions/leftovers/giving")
    follows_a_verb = verb.describes and not verb.noun and not verb.capital
    begins = line[place].has("DET", "OWNER", "WHO", "ME", "IT") and not line[place].has("THAT")
    return follows_a_verb and begins and not giving.at(line.words, place - 1)


def _is_stray(line: Line, place: int, match: Match) -> bool:
    """A verb or a preposition that belongs neither to the phrase nor to any noun."""
    word, before, after = line[place], line[place - 1], line[place + 1]
    is_late = place >= match.end
    if word.has("AUX", "BE"):
        return is_late
    if word.has("PREP"):
        kind = match.label[0]
        is_harmless = kind == "who" or (kind == "where" and word.has("SEPARABLE"))
        return is_late and after.has(*CLAUSE_ENDS) and not is_harmless
    if not word.describes or word.capital or word.member:
        return False
    if not is_late and (word.has("LEAD") or word.noun):
        return False
    if before.has("TO"):
        return not word.noun and not word.has("RESORT")
    if before.has("DET", "OWNER", "PREP"):
        return False
    if word.noun:
        return bool(before.member) or before.has("PRONOUN")
    if is_late and place - 1 in match.places:
        return True
    follows_somebody = bool(before.member) or before.has("WHO", "PRONOUN")
    return follows_somebody or (bool(before.noun or before.capital) and word.has("INFLECTED"))
