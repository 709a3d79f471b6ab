"""Reading "what" and "who" by their grammar: as the subject of the main verb, or as its object."""

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.phrases import Match
from oracle.gm.reading.subjects import subject_end

UNREAD = "other"  # the way of a question that is known only by its first word
_ASKING = ("what", "who")
_ONE_OF_A_SORT = ("what", "sort")  # "What ship is that?"
_SOMETHING = ("what", "object")  # "What did she juggle?"
_HELPING = ("AUX", "BE", "NOT", "ADVERB")
CLAUSE_ENDS = ("ASIDE", "ASKING", "BREAK")


def refined(line: Line, start: int, match: Match) -> Match:
    """A closer reading than the phrase that matched, if the main verb or noun gives one."""
    kind = match.label[0] if match.label else ""
    asking = "who" if kind == "who" else "what"
    if kind not in (*_ASKING, "deed"):
        return match
    first = start + 1
    if match.label[1:] == (UNREAD,) and line[first].has("PREP"):  # "Who in town would dare?"
        first = next((p for p in range(first, len(line)) if line[p].has("AUX", "BE")), first)
    opening = first
    while line[first].has(*_HELPING):
        first += 1
    helpers = line.words[opening:first]
    is_helped = any(word.has("AUX", "BE") for word in helpers)
    is_unread = match.label[1:] == (UNREAD,)
    if is_helped and is_a_subject(line, first):
        if not is_unread:
            return match
        if asking == "who" and helpers[-1].has("HAVE") and not _has_a_participle(line, first):
            return _at(line, "who-subject", first - 1) or match  # "Who has the key?"
        is_copula = helpers[-1].has("BE") and not _has_a_participle(line, first)
        noun = _first(line, f"{asking}-noun", first, nouns=True) if is_copula else None
        verb = None if is_copula else _first(line, f"{asking}-object", subject_end(line, first))
        if verb and asking == "who" and helpers[-1].has("BE") and _takes_an_object(line, verb):
            return match  # "Who is the man giving orders?" asks who he is
        if asking == "what" and not is_copula and not line[first].has("IT"):
            match = match._replace(label=_SOMETHING)
        return noun or verb or match
    if not is_helped and _goes_on_to_ask(line, first):
        if not is_unread or asking == "who":
            return match
        return _first(line, "what-noun", first, nouns=True) or match._replace(label=_ONE_OF_A_SORT)
    is_spelt = first in match.places and kind != "deed"
    if not is_unread and (is_spelt or not line[first].has("ONGOING")):
        return match
    is_passive = any(word.has("BE") for word in helpers) and not line[first].has("ONGOING")
    done_to = _at(line, f"{asking}-object", first) if is_passive else None
    if done_to and done_to.label[0] == "deed":
        done_to = None
    if not is_unread and (kind != "what" or len(match.places) == 1):
        match = Match((asking, UNREAD), (start,), start + 1)  # its phrase stepped over the verb
    return _at(line, f"{asking}-subject", first) or done_to or match


def _takes_an_object(line: Line, verb: Match) -> bool:
    return line[verb.end].describes or line[verb.end].has("DET")


def is_a_subject(line: Line, place: int) -> bool:
    word = line[place]
    if word.has("THERE"):
        return False
    is_noun = bool(word.noun) and not word.has("PARTICIPLE")
    return bool(word.has("DET", "OWNER", "PRONOUN") or word.member or word.capital or is_noun)


def _has_a_participle(line: Line, first: int) -> bool:
    """True of "What is the bank demanding?", and false of "What is the fastest way back?"."""
    for place in range(subject_end(line, first), len(line)):
        if line[place].has(*CLAUSE_ENDS, "DET", "PRONOUN"):
            break
        if line[place].has("INFLECTED", "BE"):
            return True
    return False


def _goes_on_to_ask(line: Line, first: int) -> bool:
    """Whether a noun comes before the verb, as in "What hold does he have?"."""
    for place in range(first, min(first + 3, len(line))):
        if not line[place].describes:
            return line[place].has("AUX", "BE")
    return False


def _first(line: Line, table: str, start: int, *, nouns: bool = False) -> Match | None:
    """The first word of the clause that the table knows. No verb follows "the"."""
    for place in range(start, len(line)):
        if line[place].has(*CLAUSE_ENDS) or (nouns and line[place].has("AUX", "BE")):
            break
        if not nouns and place > start and line[place - 1].has("ARTICLE", "MY", "OWNER"):
            continue
        if not line[place].has("OWNER") and (match := _at(line, table, place)):
            return match
    return None


def _at(line: Line, table: str, place: int) -> Match | None:
    return line.vocabulary.phrases(f"questions/roles/{table}").at(line.words, place)
