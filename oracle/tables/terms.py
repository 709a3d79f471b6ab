"""The terms that a need may use, and needs that can never be met."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from oracle.problems import Refusal
from oracle.tables import needs, template
from oracle.tables.library import Library
from oracle.tables.model import Reading, Table
from oracle.text import did_you_mean

TERMS_TABLE = "words/terms"
DETAILS_TABLE = "words/actions/details"  # its row "thrown = …" makes `line thrown` a term
_STANCES = ("ally", "friendly", "neutral", "wary", "enemy")
# A question that is said back has a form beside its kind, and no way.
_SAID_BACK, _YES_OR_NO = "asked", ("fact", "deed", "mind")
# No two of a set hold together.
_EXCLUSIVE = (
    *(needs.FAMILIES[family] for family in ("sort", "pronoun", "number", "roof")),
    *(("yes", "no"), ("alone", "crowd"), ("alone", "company")),
    *(
        ("thread puzzle", "thread goal"),
        ("thread question", "thread goal"),
        ("npc here", "npc away"),
        ("npc ally", "npc enemy"),
    ),
    tuple(f"target {sort}" for sort in (*needs.SORTS, "thing")),
    tuple(f"target {stance}" for stance in _STANCES),
    tuple(f"foe {sort}" for sort in needs.SORTS),
)
# What must be so for a slot to be filled.
_IMPLIED = {
    **dict.fromkeys(("target", "him", "his", "target-want", "target-manner"), "target"),
    **{"object": "object", "ally": "company"},
}


def known(library: Library) -> set[str]:
    """A row of the table is a term, or `move: climb, jump` for `move` and its narrower terms."""
    terms = {term for family in needs.FAMILIES.values() for term in family}
    table = library.find(TERMS_TABLE)
    for _, row in library.deck(table) if table else ():
        head, _, narrower = row.text.lower().partition(":")
        terms |= {head.strip(), *(f"{head.strip()} {way}" for way in needs.split(narrower))}
    details = library.find(DETAILS_TABLE)
    for _, row in library.deck(details) if details else ():
        label = row.text.lower().partition("=")[0].split()  # it may begin with "anywhere"
        terms |= {f"line {detail}" for detail in label[-1:]}
    return terms


def as_facts(typed: str, library: Library) -> set[str]:
    """The facts in `move climb, cold`, where `move climb` brings `move` with it."""
    given = needs.split(typed)
    terms = known(library) if given else set()
    if unknown := next((term for term in given if not _is_known(term, terms)), None):
        raise Refusal(f'"{unknown}" is not a term. {_remedy(unknown, terms)}')
    return {*given, *(term.partition(" ")[0] for term in given)}


def check(table: Table, library: Library, reading: Reading) -> None:
    """Report each flaw once, at the first row that has it."""
    stated = {row.needs: row.line for row in reversed(table.rows) if row.needs}
    if not stated and not table.facts:
        return
    terms = known(library)
    for group, line in (*stated.items(), (table.facts, table.line)):
        for term in (term for need in group for term in needs.parse(need).terms):
            if not _is_known(term, terms):
                reading.fail(line, f'unknown term "{term}"', _remedy(term, terms), ", ".join(group))
    cases = {(r.needs, template.slots(r.text)): r.line for r in reversed(table.rows) if r.needs}
    for (group, slots), line in cases.items():
        implied = {_IMPLIED[slot]: f"<@{slot}>" for slot in sorted(slots) if slot in _IMPLIED}
        for clash in _clashes([*implied, *group]):
            first, second = (f'"{need}"' if need in group else implied[need] for need in clash)
            message = f"{first} and {second} never hold together, so this is never dealt"
            remedy = 'Take one away, or write "or" between two terms if either will do.'
            reading.fail(line, message, remedy, ", ".join(group))
            break


def _is_known(term: str, terms: set[str]) -> bool:
    """A name culture comes into being by having rows."""
    return term in terms or term.partition(" ")[0] == needs.CULTURE


def _remedy(term: str, terms: set[str]) -> str:
    if term.startswith("not "):
        return '"not" denies a whole need. Part needs with a comma, or make two lists.'
    whole = [known for known in sorted(terms) if known.partition(" ")[2] == term]
    hint = f" Did you mean {whole[0]}?" if whole else did_you_mean(term, sorted(terms))
    return f"Correct it, or add it to the table {TERMS_TABLE}.{hint}"


def _clashes(group: Sequence[str]) -> Iterator[tuple[str, str]]:
    for pair in combinations(group, 2):
        first, second = sorted(map(needs.parse, pair), key=lambda need: need.denied)
        if first.denied:
            continue
        if second.denied:  # `move climb` cannot hold without `move`
            never = all({term, term.partition(" ")[0]} & {*second.terms} for term in first.terms)
        else:
            never = all(_exclusive(a, b) for a in first.terms for b in second.terms)
        if never:
            yield pair


def _exclusive(a: str, b: str) -> bool:
    for form, kind in ((a, b), (b, a)):
        if form.startswith(_SAID_BACK) and kind in _YES_OR_NO:
            return False
    if needs.rank_of(a) and needs.rank_of(b):  # a line is read as one kind, in one way
        return a != b and a != b.partition(" ")[0] and b != a.partition(" ")[0]
    return a != b and any(a in terms and b in terms for terms in _EXCLUSIVE)
