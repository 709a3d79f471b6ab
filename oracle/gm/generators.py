"""Inventing people, places and aspects."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from oracle.campaign.events import Edit, Kind, Stat
from oracle.campaign.members import Member, setting
from oracle.campaign.names import choose, key
from oracle.campaign.state import WORLD, Campaign
from oracle.problems import Refusal
from oracle.rules.allocation import sheet
from oracle.rules.allocation.sheet import Skill, Style
from oracle.tables.rolling import Result, Roller
from oracle.text import folded, slug, words

ASPECT_KINDS = ("person", "concept", "trouble", "place", "object", "faction", "region", "scene")
TRIES = 200
_ASPECT_FOR = {Kind.PLACE: "place", Kind.ZONE: "place", Kind.FACTION: "faction"}

T = TypeVar("T")


def aspect(roller: Roller, kind: str = "") -> str:
    remedy = f"The kinds are {', '.join(ASPECT_KINDS)}."
    kind = choose(kind, [(k, k) for k in ASPECT_KINDS], "kind", remedy) if kind else "any"
    return roller.text(f"aspect/{kind}")


def aspect_kind(member: Member) -> str:
    if member.kind is Kind.BACKDROP:
        return "region" if key(member.name) == WORLD else "scene"
    return _ASPECT_FOR.get(member.kind, "person")


def card(roller: Roller, name: str, only: str = "") -> Result:
    table = roller.library.get(f"card/{name}")
    parts = [part for part in table.parts if part[0] == only][:1]
    return roller.roll(replace(table, parts=tuple(parts)) if parts else table)


def part_named(roller: Roller, name: str, typed: str) -> str:
    labels = [*dict.fromkeys(label for label, _ in roller.library.get(f"card/{name}").parts)]
    return choose(typed, [(label, label) for label in labels], "part", f"Try {', '.join(labels)}.")


def stranger(roller: Roller, campaign: Campaign, name: str, only: str = "") -> tuple[str, Result]:
    """A card, with a name that nobody in the cast has had."""
    for attempt in range(TRIES):
        result = card(roller, name, only)
        called = result.part("name") or name.title()
        if attempt >= TRIES // 2:  # a short table is used up, and there are many guards
            called = f"{called} {attempt - TRIES // 2 + 2}"
        if not campaign.named(called) and campaign.veiled(called) == called:
            return called, result
    raise Refusal("The table has run out of names. Give one yourself, followed by a colon and ?")


def changes(result: Result) -> list[Edit]:
    """A card's parts as a member's traits and details."""
    labels = dict.fromkeys(label for label, text in result.parts if text and label != "name")
    return [
        Edit("add", "", tuple(result.all(label)))
        if label == "aspect"
        else setting(category(label), *result.all(label))
        for label in labels
    ]


def person(roller: Roller, deck: str = "npc") -> Member:
    """Somebody who belongs to no campaign yet."""
    result = card(roller, deck)
    member = Member(result.part("name") or "Somebody", Kind(deck))
    for change in changes(result):
        member.apply(change)
    return member


def category(label: str) -> str:
    """A part's label, as a tag can hold it."""
    return slug(label)[:30] if label[:1].isalpha() else "detail"


def different(roller: Roller, table_id: str, count: int, besides: Iterable[str] = ()) -> list[str]:
    taken = {*map(folded, besides)}
    rolled = distinct(count + len(taken), lambda: roller.text(table_id), str)
    return [*islice((text for text in rolled if folded(text) not in taken), count)]


def allocation_sheet(roller: Roller, member: Member) -> list[Edit | Stat]:
    """Whatever a character lacks of a legal sheet, with two Styles of each sign."""
    made: list[Edit | Stat] = []
    if not sheet.pools(member):
        health, armor = (roller.chance.pick(range(4, 9)) for _ in range(2))
        sizes = dict(zip(sheet.POOLS, (health, armor, sheet.POINTS - health - armor), strict=True))
        made += [*sheet.allocated(member, sizes), Stat("Defense", sheet.STARTING_DEFENSE)]
    if not sheet.styles(member):
        styles = [Style(name, True) for name in different(roller, "allocation/positive-style", 2)]
        styles += [Style(name, False) for name in different(roller, "allocation/negative-style", 2)]
        made.append(sheet.with_styles(styles))
    if not sheet.skills(member):
        made.append(sheet.with_skills(map(Skill, different(roller, "allocation/skill", 4))))
    return made


def advancements(roller: Roller, pc: Member, full: Style) -> tuple[list[str], list[str]]:
    """Ideas for the Style that replaces a full one, and for a new Skill."""
    table = f"allocation/{'negative' if full.positive else 'positive'}-style"
    styles = different(roller, table, 3, (style.name for style in sheet.styles(pc)))
    skills = different(roller, "allocation/skill", 3, (skill.name for skill in sheet.skills(pc)))
    return styles or [""], skills or [""]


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


def question_word(question: str) -> str:
    """The table for an open question, or nothing for one that takes a yes or a no."""
    first, second, *_ = (*words(question[:80]), "", "")
    if first == "how" and second in ("many", "much"):
        return "how-many"
    first = {"whom": "who", "whose": "who"}.get(first, first)
    asking = ("who", "what", "where", "when", "why", "how", "which")
    return next((word for word in asking if first in (word, f"{word}s")), "")


def sparks(roller: Roller) -> list[str]:
    return [text for _, text in card(roller, "spark").parts]
