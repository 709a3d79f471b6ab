"""Inventing people, places and aspects."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from oracle.campaign.cast import WORLD
from oracle.campaign.edits import ASPECT, SAME_AS, Edit, assign
from oracle.campaign.events import Kind
from oracle.campaign.facts import FACTS, PERSON, PRONOUN, SORT
from oracle.campaign.members import Member
from oracle.campaign.names import choose_word, key
from oracle.gm.cards import card, facts_of, is_creature
from oracle.tables.needs import FAMILIES
from oracle.tables.results import Result
from oracle.tables.rolling import Roller
from oracle.text import folded, slug

ASPECT_KINDS = ("person", "concept", "trouble", "place", "object", "faction", "region", "scene")
TRIES = 200
_ASPECT_FOR = {
    Kind.PLACE: "place",
    Kind.ZONE: "place",
    Kind.FACTION: "faction",
    Kind.THING: "object",
}

T = TypeVar("T")


def aspect(roller: Roller, kind: str = "", of: Member | None = None) -> str:
    kind = choose_word(kind, ASPECT_KINDS, "kind") if kind else "any"
    facts = facts_of(of, roller.library) if of else {"person"}
    if kind == "person" and is_creature(facts):
        return roller.text("creature/nature", facts)
    return roller.text(f"aspect/{kind}", {*facts, roller.chance.pick(FAMILIES["roof"])})


def aspect_kind(member: Member) -> str:
    if member.kind is Kind.BACKDROP:
        return "region" if key(member.name) == WORLD else "scene"
    return _ASPECT_FOR.get(member.kind, "person")


def part_named(roller: Roller, name: str, typed: str) -> str:
    labels = [*dict.fromkeys(label for label, _ in roller.library.get(f"card/{name}").parts)]
    return choose_word(typed, labels, "part")


def filling_in(member: Member, card: Result) -> list[Edit]:
    """A card's parts as traits and details. They fill a member's blanks, and replace nothing."""
    edits: list[Edit] = []
    for label in dict.fromkeys(label for label, text in card.parts if text and label != "name"):
        where = category(label)
        if where == ASPECT:
            edits += member.adding(ASPECT, *card.all(label)[len(member.all(ASPECT)) :])
        elif not member.has_any(where):
            edits.append(assign(where, *card.all(label)))
    for fact in (SORT, PRONOUN) if member.is_person else ():
        learnt = [value for value in FACTS[fact] if value in card.facts and value != PERSON]
        if len(learnt) == 1 and not member.has_any(fact):
            edits.append(assign(fact, *learnt))
    return edits


def person(roller: Roller, deck: str = "npc") -> Member:
    """Somebody who belongs to no campaign yet."""
    result = card(roller, deck)
    member = Member(result.part("name") or "Somebody", Kind(deck), rolled=True)
    for edit in filling_in(member, result):
        member.apply(edit)
    return member


def category(label: str) -> str:
    """A part's label, as a tag can hold it."""
    name = slug(label)[:30] if label[:1].isalpha() else "detail"
    return SAME_AS.get(name, name)


def different(roller: Roller, table_id: str, count: int, besides: Iterable[str] = ()) -> list[str]:
    taken = {*map(folded, besides)}
    rolled = distinct(count + len(taken), lambda: roller.text(table_id), str)
    return [*islice((text for text in rolled if folded(text) not in taken), count)]


def distinct(count: int, roll: Callable[[], T], identity: Callable[[T], str]) -> Iterator[T]:
    """Different results, until the tables have no more to give."""
    seen: set[str] = set()
    misses = 0
    while len(seen) < count and misses < TRIES:
        result = roll()
        mark = folded(identity(result))
        misses = misses + 1 if mark in seen else 0
        if not misses:
            seen.add(mark)
            yield result


def sparks(roller: Roller) -> list[str]:
    return [text for _, text in card(roller, "spark").parts]
