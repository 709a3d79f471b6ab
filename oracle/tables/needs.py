"""What a row needs before it may be dealt, and how closely it then fits.

A need is a term (`move climb`), a choice (`cold or mountain`) or a denial (`not alone`). A fact
is a term that is known to hold, or `not grim` for one that gets no leniency.
"""

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from enum import IntEnum
from functools import lru_cache

from oracle.records import record

TONES = ("light", "wry", "grim", "epic")
LANDS = (
    *("cold", "desert", "sea", "forest", "jungle", "mountain"),
    *("marsh", "plains", "city", "village", "underground", "space"),
)
SORTS = ("person", "beast", "machine")
# While nothing is known of one of these families, every term of it holds.
FAMILIES = {
    "tone": TONES,
    "land": LANDS,
    "sort": SORTS,
    "pronoun": ("he", "she", "they"),
    "number": ("single", "group"),
    "body": ("lawful", "criminal", "devout", "martial", "learned", "trading", "common-folk"),
    "roof": ("indoors", "outdoors"),
    "scale": ("humble", "grand"),
    "life": ("peopled", "deserted"),
    "ground": ("built", "wild"),
    "plot": ("subplot",),
}
SUBPLOT = "subplot"  # a story of its own, so it holds only until a card has one
_ORDINARY = ("common-folk", "humble", "peopled", "built")
# These jar beside a lead that was written without them: a tide in a town of no land, say.
_PARTICULAR = ("light", "epic", *LANDS, *FAMILIES["roof"])
ONLY_ON_CARDS = ("roof",)  # a new place may be either, but a scene is one or the other already
CULTURE = "names"  # as in `names norse`
ABOUT, AVOID = "about", "avoid"  # the need `about spiders` fails on the fact `avoid spiders`
TOO_DARK_FOR_LIGHT = ("death", "gore", "torture", "children", "animals", "slavery", "madness")

_FAMILY_OF = {term: family for family, terms in FAMILIES.items() for term in terms}
# Any term that begins otherwise is a kind of line, so a player's new kinds rank like ours.
_CIRCUMSTANCES = {
    *("target", "object", "line", "foe", "npc", "thread", "other", "pc", "conflict", CULTURE),
    *("alone", "crowd", "company", "indoors", "outdoors", "yes", "no", "feared", "open"),
}
_CIRCUMSTANCE_WEIGHT = 3
_AT_HOME_WEIGHT = 3  # against a row for a land that the game has not mentioned
_WORLD_WEIGHT = {"tone": 5, "land": 5, "body": 3, "scale": 3}


class Rank(IntEnum):
    """How exactly a row answers the line that was typed."""

    GENERAL = 0
    KIND = 1  # move
    WAY = 2  # move climb


@record
class Need:
    terms: tuple[str, ...]  # any one of them will do
    denied: bool = False  # none of them may be known

    def __str__(self) -> str:
        return "not " * self.denied + " or ".join(self.terms)


@record
class Fit:
    rank: Rank
    weight: int  # against other rows of its rank


def split(key: str) -> tuple[str, ...]:
    """The needs in a key such as `talk lie, not target ally`, each spelt the one way."""
    return tuple(filter(None, (" ".join(need.lower().split()) for need in key.split(","))))


@lru_cache(maxsize=4096)
def parse(need: str) -> Need:
    return Need(tuple(need.removeprefix("not ").split(" or ")), need.startswith("not "))


def family_of(term: str) -> str:
    """The lenient family that a term belongs to, if any."""
    return _FAMILY_OF.get(term, "")


def stated(needs: Collection[str]) -> Iterator[str]:
    """The terms that these needs ask for, and do not deny."""
    return (term for need in map(parse, needs) if not need.denied for term in need.terms)


def assumed(known: Set[str]) -> set[str]:
    """What a card is taken to be, once its first part has not said otherwise."""
    return {terms[0] for terms in (SORTS, FAMILIES["number"]) if known.isdisjoint(terms)}


def ordinary(known: Set[str]) -> set[str]:
    """What a role, a site or a group is taken to be, in whatever it has not said of itself."""
    unsaid = {term for term in _ORDINARY if known.isdisjoint(FAMILIES[family_of(term)])}
    return unsaid | {f"not {term}" for term in _PARTICULAR if term not in known}


class Facts:
    """What is known, as needs are tested against it. `strict` families get no leniency."""

    def __init__(self, known: Set[str], strict: Collection[str] = ()) -> None:
        self.known = known
        self._settled = {*map(family_of, known), *strict, ""}
        self._met: dict[str, bool] = {}  # hundreds of groups share a few dozen needs

    def holds(self, term: str) -> bool:
        head, _, subject = term.partition(" ")
        if head == ABOUT:
            too_dark = "light" in self.known and subject in TOO_DARK_FOR_LIGHT
            return f"{AVOID} {subject}" not in self.known and (term in self.known or not too_dark)
        if term == SUBPLOT:
            return term not in self.known
        return term in self.known or (
            family_of(term) not in self._settled and f"not {term}" not in self.known
        )

    def meets(self, need: Need) -> bool:
        if need.denied:
            return self.known.isdisjoint(need.terms)
        return any(map(self.holds, need.terms))

    def avoids(self, needs: Collection[str]) -> bool:
        return any(term.startswith(f"{ABOUT} ") and not self.holds(term) for term in stated(needs))

    def fit(self, needs: Collection[str]) -> Fit | None:
        """Nothing if a need fails. Only what is known adds weight, never what is let pass."""
        for need_text in needs:
            if (is_met := self._met.get(need_text)) is None:
                is_met = self._met[need_text] = self.meets(parse(need_text))
            if not is_met:
                return None
        rank, weight = Rank.GENERAL, 1
        for need in map(parse, needs):
            if met := [term for term in need.terms if term in self.known]:
                rank = max(rank, *map(rank_of, met))
                weight *= max(map(_weight_of, met))
        return Fit(rank, weight)

    def closeness(self, needs: Collection[str]) -> int:
        """Extra weight for the row that leads a card, since every other part has to suit it."""
        fit, lands = self.fit(needs), set(stated(needs)).intersection(LANDS)
        far_afield = lands and lands.isdisjoint(self.known)
        return (fit.weight if fit else 1) * (1 if far_afield else _AT_HOME_WEIGHT)

    def taught_by(self, needs: Collection[str], pick: Callable[[Sequence[str]], str]) -> set[str]:
        """What dealing a row establishes. Of a choice that nothing settles, one is picked."""
        taught = set()
        for need in map(parse, needs):
            if not need.denied and (held := [*filter(self.holds, need.terms)]):
                taught.update([term for term in held if term in self.known] or [pick(held)])
        return taught


def rank_of(term: str) -> Rank:
    head, _, way = term.partition(" ")
    if head in _CIRCUMSTANCES or head == ABOUT or family_of(term):
        return Rank.GENERAL
    return Rank.WAY if way else Rank.KIND


def _weight_of(term: str) -> int:
    if term.partition(" ")[0] in _CIRCUMSTANCES:
        return _CIRCUMSTANCE_WEIGHT
    return _WORLD_WEIGHT.get(family_of(term), 1)
