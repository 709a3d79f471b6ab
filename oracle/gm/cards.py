"""Rolling a card that holds together, under a name that is free."""

from collections.abc import Collection, Set
from dataclasses import replace
from functools import partial
from itertools import islice

from oracle.campaign import edits
from oracle.campaign.cast import Cast
from oracle.campaign.events import Kind
from oracle.campaign.facts import PERSON, PRONOUN, SORT, stated
from oracle.campaign.members import Member
from oracle.gm.knowledge import reader_of
from oracle.gm.themes import CardSoFar, themes_of
from oracle.problems import Refusal
from oracle.tables.dealing import Misfit
from oracle.tables.library import Library
from oracle.tables.model import Table
from oracle.tables.needs import FAMILIES
from oracle.tables.results import Parts, Result
from oracle.tables.rolling import Roller

NAME, DRIVE, ASPECT, DESCRIPTION = "name", "drive", "aspect", "description"
TRIES = 12
LAST_RESORTS = 3  # of those tries, in which a first name may be somebody else's too
IN_LIVING_MEMORY = 200  # members. A cast of thousands has used every first name there is
MOST_NAMESAKES = 1000
_PEOPLE = (Kind.PC, Kind.NPC)
_LEADS: dict[str, str] = {
    Kind.NPC: "role",
    Kind.PC: "concept",
    Kind.PLACE: NAME,
    Kind.FACTION: NAME,
}
_ASPECTS = (ASPECT, "concept", "trouble")
_DETAILS = ("role", "concept", DESCRIPTION, "trouble", "look", "manner", DRIVE)
_REROLLS = 3
_OF_A_BEING = {*FAMILIES["sort"], *FAMILIES["pronoun"]}


def card(
    roller: Roller, deck: str, only: str = "", facts: Collection[str] = (), of: Member | None = None
) -> Result:
    """A whole card, or the first part with that label, to suit the rest `of` somebody's card."""
    if only in dict(roller.library.get(f"card/{_deck_for(deck, facts)}").parts):
        deck = _deck_for(deck, facts)
    table = roller.library.get(f"card/{deck}")
    parts = [part for part in table.parts if part[0] == only][:1]
    rest = [part for part in _written(of) if part[0] != only or only == ASPECT] if of else []
    return _rolled(roller, deck, tuple(parts) or table.parts, facts, rest)


def card_for(roller: Roller, deck: str, member: Member) -> Result:
    """All but the name, for somebody who has one. It must not make a mule of them, or a man."""
    facts = facts_of(member, roller.library)
    deck = _deck_for(deck, facts)
    table = roller.library.get(f"card/{deck}")
    # The name stays if another part may use it, as in <name/person as n>.
    parts = tuple(part for part in table.parts if part[0] != NAME or " as " in part[1])
    return _rolled(roller, deck, parts or table.parts, facts, _written(member))


def is_creature(facts: Collection[str]) -> bool:
    return "beast" in facts or "machine" in facts


def _deck_for(deck: str, facts: Collection[str]) -> str:
    return "creature" if deck == Kind.NPC and is_creature(facts) else deck


def facts_of(member: Member, library: Library, also: Collection[str] = ()) -> set[str]:
    """What a row for this member must agree with. `also` are aspects that they are about to get."""
    if not member.is_person:
        return set()
    reader, described = reader_of(library), [*member.all("role"), *member.aspects, *also]
    sort = stated(member, SORT) or reader.sort(member.name, described) or PERSON
    pronoun = stated(member, PRONOUN) or reader.pronoun(member.name, described)
    pc = ["pc"] if member.kind is Kind.PC else []
    return {sort, pronoun if pronoun in FAMILIES["pronoun"] else "they", *pc}


def _rolled(
    roller: Roller, deck: str, parts: Parts, facts: Collection[str], written: Parts
) -> Result:
    table = roller.library.get(f"card/{deck}")
    facts = {*facts, "pc"} if deck == Kind.PC else facts
    lead = _LEADS.get(deck, "")
    result = _without_echoes(roller, replace(table, parts=tuple(parts)), lead, facts, written)
    if deck in (Kind.PLACE, Kind.FACTION):  # one named after a woman is not thereby a she
        return replace(result, facts=result.facts - _OF_A_BEING)
    if deck == Kind.PC and result.part(DRIVE):
        return _with_own_drive(roller, result, {*facts, *result.facts})
    return result


def _without_echoes(
    roller: Roller, table: Table, lead: str, facts: Collection[str], written: Parts
) -> Result:
    """Two aspects that share a telling word mostly say one thing, so the card is rolled again."""
    dealt = len(roller.dealt)
    judge = partial(_misfit, roller.library, lead, written) if lead else None
    result = roller.roll(table, facts=facts, lead=lead, judge=judge)
    for _ in range(_REROLLS if lead else 0):
        if not _echoes(result, roller.library):
            break
        roller.put_back(dealt)
        result = roller.roll(table, facts=facts, lead=lead, judge=judge)
    return result


def _misfit(
    library: Library, lead: str, written: Parts, label: str, rolled: Parts, terms: Set[str]
) -> Misfit | None:
    """How to choose the next part, beside those just rolled and those `written` before."""
    kept = {name for name, _ in written} - {ASPECT}  # what is rolled for these is thrown away
    parts = dict.fromkeys([*written, *(part for part in rolled if part[0] not in kept)])
    if not parts or label == NAME:
        return None
    leading = [text for name, text in parts if name in (lead, DESCRIPTION)]
    # A person's name says nothing of them, not even Baker.
    others = [text for name, text in parts if name != NAME and text not in leading]
    said = [", ".join(leading), *others] if leading else others or [""]
    spent = [text for name, text in parts if name in _ASPECTS and label in _ASPECTS]
    return CardSoFar(themes_of(library), said, set() if lead in kept else terms, spent).misfit


def _written(member: Member) -> Parts:
    details = [(label, text) for label in _DETAILS for text in member.all(label)]
    return [(NAME, member.name), *details, *((ASPECT, text) for text in member.all(edits.ASPECT))]


def _echoes(result: Result, library: Library) -> bool:
    gist = themes_of(library).gist
    stems = [stem for label, text in result.parts if label in _ASPECTS for stem in gist(text).stems]
    return len(set(stems)) < len(stems)


def _with_own_drive(roller: Roller, result: Result, facts: Collection[str]) -> Result:
    """A player's character is the "you" of other people's drives, whether or not a row says so."""
    reader, table = reader_of(roller.library), roller.library.get("card/pc")
    alone = replace(table, parts=tuple(part for part in table.parts if part[0] == DRIVE)[:1])
    drive = first = result.part(DRIVE)
    for _ in range(TRIES if alone.parts else 0):
        if not reader.addresses_you(drive):
            break
        drive = roller.roll(alone, facts=facts).part(DRIVE)
    parts = tuple((DRIVE, drive) if part == (DRIVE, first) else part for part in result.parts)
    return replace(result, parts=parts)


def stranger(
    roller: Roller, cast: Cast, deck: str, only: str = "", facts: Collection[str] = ()
) -> tuple[str, Result]:
    """A card, with a name that nobody in the cast has had."""
    # People go by their first names, so two with the same one would be confused.
    in_use = _first_names(cast) if deck in _PEOPLE else set()
    for tries_left in reversed(range(TRIES)):
        result = card(roller, deck, only, facts)
        name = result.part(NAME) or deck.title()
        is_confusing = tries_left >= LAST_RESORTS and name.split(" ")[0] in in_use
        if not cast.named(name) and not is_confusing:
            return name, result
    return _namesake(roller, cast, deck, name), result


def _first_names(cast: Cast) -> set[str]:
    lately = islice(cast.mentions.since(), IN_LIVING_MEMORY)
    return {each.name.split(" ")[0] for each in (*cast.pcs, *lately) if each.kind in _PEOPLE}


def _namesake(roller: Roller, cast: Cast, deck: str, name: str) -> str:
    """The table is used up: there is another Ninth Well somewhere else, and many guards."""
    slots, roller.slots = roller.slots, {deck: name}
    rolled = [roller.deal(f"name/namesake/{deck}") for _ in range(3)]
    roller.slots = slots
    numbered = (f"{name} {number}" for number in range(2, MOST_NAMESAKES))
    for other in (*(result.text for result in rolled if result), *numbered):
        if not cast.named(other):
            return other
    raise Refusal("The table has run out of names. Give one yourself, followed by a colon and ?")
