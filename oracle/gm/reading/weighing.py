"""The kind of an action, weighed from all of its verbs and from the words round them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from oracle.gm.reading.mentions import Line
from oracle.gm.reading.phrases import Label, Match
from oracle.records import record

WEAK = "maybe"  # begins the label of a verb of many senses, or of a cue that only hints

SURE_VERB, BROAD_VERB, WEAK_VERB = 10, 6, 2  # a broad verb has a kind and no way
MAIN_VERB = 1  # on top, for the verb that the grammar points to
CUE, WEAK_CUE, MOST_FROM_CUES = 5, 2, 8
LEAST_TO_WIN, MARGIN = 3, 2
LEAST_TO_COMPETE = 4  # with so much for another kind, the rows of a way may be about the wrong deed
LONGEST_CUED = 6  # words; only in so short a line does a cue give a way: "Stealth check"
ABOUT_ANYTHING = ("talk", "search", "sneak")  # what is said, sought or stolen is no evidence


@record
class Verb:
    place: int
    match: Match
    weak: bool
    joined: bool  # by "and" or "then" to what went before

    @property
    def label(self) -> Label:
        return _plain(self.match.label)

    @property
    def kind(self) -> str:
        return "".join(self.label[:1])


@record
class Evidence:
    label: Label  # empty for an idiom that speaks against every kind
    weight: int
    place: int
    verb: Verb | None = None

    @property
    def is_joined(self) -> bool:
        return self.verb is not None and self.verb.joined

    @property
    def kind(self) -> str:
        return "".join(self.label[:1])


def weigh(line: Line, verbs: Sequence[Verb], main: Verb | None) -> tuple[Label, Verb | None]:
    """The kind that wins, with a way if that is safe, and the verb that speaks for it, if any."""
    deeds = [*_deeds(line, verbs, main)]
    cues = [*_cues(line, verbs)]
    totals = _totals(deeds, cues)
    if not totals:
        return (), None
    (kind, score), (_, second) = [*totals.most_common(2), ("", 0)][:2]
    best = max((e for e in deeds + cues if e.kind == kind), key=lambda e: (bool(e.verb), e.weight))
    is_done = best.verb is not None and not best.verb.weak  # of two sure deeds, either is fair
    least = LEAST_TO_WIN if best.verb else CUE
    if not kind or score < least or (score - second < MARGIN and not is_done):
        return (), None
    has_way = _is_the_whole_deed(line, best, deeds, cues)
    return best.label if has_way else (kind,), best.verb


def _is_the_whole_deed(
    line: Line, best: Evidence, deeds: list[Evidence], cues: list[Evidence]
) -> bool:
    """Whether the rows of its way can be trusted to be about what was tried."""
    if not best.verb:
        return len(line) <= LONGEST_CUED
    # A verb that comes earlier only prepares: "leap the table and stab him".
    rivals = _totals([deed for deed in deeds if deed.place > best.place and deed.is_joined], cues)
    return all(n < LEAST_TO_COMPETE for kind, n in rivals.items() if kind != best.kind)


def _totals(deeds: list[Evidence], cues: list[Evidence]) -> Counter[str]:
    """A kind has its best verb and its cues. Three ways of walking say no more than one."""
    totals: Counter[str] = Counter()
    for deed in deeds:
        totals[deed.kind] = max(totals[deed.kind], deed.weight)
    for kind in dict.fromkeys(cue.kind for cue in cues):
        totals[kind] += min(sum(cue.weight for cue in cues if cue.kind == kind), MOST_FROM_CUES)
    return totals


def _deeds(line: Line, verbs: Sequence[Verb], main: Verb | None) -> Iterator[Evidence]:
    for verb in verbs:
        if main and main.kind == "talk" and _is_only_said(line, main, verb):
            return
        weight = WEAK_VERB if verb.weak else SURE_VERB if len(verb.label) > 1 else BROAD_VERB
        if verb is main:
            weight += MAIN_VERB
        elif main and not main.weak and (verb.place < main.place or not verb.joined):
            weight //= 2  # a step towards the deed, or what is hoped of it
        yield Evidence(verb.label, weight, verb.place, verb)


def _is_only_said(line: Line, speech: Verb, verb: Verb) -> bool:
    """True of the running in "tell him to turn and run", but not in "talk to him and run"."""
    return (verb.place > speech.place and not verb.joined) or any(
        word.has("THAT", "ASKING") or (word.has("TO") and after.describes and not after.capital)
        for word, after in pairwise(line.words[speech.place : verb.place])
    )


def _cues(line: Line, verbs: Sequence[Verb]) -> Iterator[Evidence]:
    """Words that speak for a kind, unless a verb has given them another sense."""
    for place, match in line.vocabulary.phrases("actions/cues").everywhere(line.words):
        label = _plain(match.label)
        verb = next((verb for verb in reversed(verbs) if verb.place <= place), None)
        if line[place].member or (verb and _explains(verb, place, match)):
            continue
        is_aside = any(word.has("ASIDE") for word in line.words[verb.place if verb else 0 : place])
        weight = WEAK_CUE if WEAK in match.label else CUE
        yield Evidence(label, weight // 2 if is_aside else weight, place)


def _explains(verb: Verb, place: int, cue: Match) -> bool:
    """True of the fight in "fight the current", and of the poison in "ask about the poison"."""
    if place == verb.place and cue.end == place + 1:
        return True
    if verb.kind in cue.label:
        return False
    if verb.weak and verb.label:
        return False
    return place < verb.match.end or verb.kind in ABOUT_ANYTHING


def _plain(label: Label) -> Label:
    return tuple(term for term in label if term != WEAK)
