"""Plotting a mystery that has exactly one answer, which no two clues give away.

Every suspect shows three signs, each in a way of their own: flour on one, chalk on another. The
signs go round a ring, so that the tells say nothing of who did it. The culprit leaves traces of
two, which fit one other suspect as well. Everybody's secret is an alibi, and only that other
suspect's is for the hour of the crime. So it takes a trace, the hour and a secret at the least.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from oracle.campaign.discoveries import MysteryOpened, Planted, Solution, Suspect
from oracle.campaign.effects import StartClock, read_effect
from oracle.campaign.events import Event, Hidden
from oracle.campaign.mysteries import SEARCH, WITNESS
from oracle.dice import Chance
from oracle.gm.dealing import EFFECT_MARK
from oracle.gm.labels import label_for, labels
from oracle.problems import Refusal
from oracle.tables.library import Library
from oracle.tables.results import Result
from oracle.tables.rolling import Roller
from oracle.text import capitalised, listed

TELLS_EACH = 3
HOURS_IN_DOUBT = 3
ANY_CRIME = "other"
_CRIMES, _HOURS = "words/mystery/crimes", "words/mystery/hours"

T = TypeVar("T")


@dataclass(slots=True)
class _Tables:
    roller: Roller
    crime: str

    def deal(self, table: str, **slots: str) -> Result:
        """A row for this crime if there is one, or else for any."""
        self.roller.slots = slots
        for crime in (self.crime, ANY_CRIME):
            if result := self.roller.deal(f"mystery/{table}", facts=[f"crime {crime}"]):
                return result
        raise Refusal(f"No row of mystery/{table} fits this game. Add some, or see /avoid.")


def crime_in(library: Library, text: str) -> str:
    return label_for(library, _CRIMES, text) or ANY_CRIME


def clocks_of_a_case(library: Library) -> list[str]:
    """Those that the price of a clue can start, which mean nothing once the truth is out."""
    tails = (row.text.partition(EFFECT_MARK)[2] for row in library.rows_of("mystery/prices"))
    return sorted({each.name for each in map(read_effect, tails) if isinstance(each, StartClock)})


def plotted(name: str, suspects: dict[str, str], shown: Roller, secret: Roller) -> list[Event]:
    """`suspects` gives each one's short name. What `secret` deals must never be written down."""
    chance, names = secret.chance, _shuffled(secret.chance, [*suspects])
    crime = crime_in(shown.library, name)
    public, sealed = _Tables(shown, crime), _Tables(secret, crime)
    signs = _signs(public, max(len(names), TELLS_EACH + 1))
    bearers = [
        [who for seat, who in enumerate(names) if (at - seat) % len(signs) < TELLS_EACH]
        for at in range(len(signs))
    ]
    tells: dict[str, list[str]] = {who: [] for who in suspects}
    for sign, its_bearers in zip(signs, bearers, strict=True):
        for who, tell in zip(its_bearers, _shuffled(chance, _tells_of(sign)), strict=False):
            tells[who].append(tell)
    motives = {who: public.deal("motives", npc=short) for who, short in suspects.items()}

    culprit = chance.pick(names)
    traced, double = chance.pick([*_telling_pairs(bearers, culprit)])
    hour, other_hours = _hours(secret, name)
    means = sealed.deal("means", npc=suspects[culprit])
    clues = [Planted(SEARCH, sealed.deal("timing", hour=hour).text, _meant(sealed, "hour"))]
    for at, source, column in zip(
        _shuffled(chance, traced), (SEARCH, WITNESS), ("seen", "heard"), strict=True
    ):
        fitting = listed([suspects[who] for who in suspects if who in bearers[at]], "or")
        meaning = _meant(sealed, "trace", npc=fitting, object=signs[at].part("sign"))
        clues.append(Planted(source, capitalised(signs[at].part(column)), meaning))
    for who, short in suspects.items():
        when = hour if who == double else chance.pick(other_hours)
        meaning = _meant(sealed, "alibi" if who == double else "no-alibi", npc=short)
        alibi = sealed.deal("secrets", npc=short, hour=when).text
        clues.append(Planted(who, capitalised(alibi), meaning))
    how = Planted(SEARCH, capitalised(means.part("clue")), _meant(sealed, "method"))

    verdict = sealed.deal("verdict", npc=culprit, hour=hour).text
    truth = (verdict, means.part("truth"), motives[culprit].part("truth"))
    return [
        MysteryOpened(name, crime),
        *(
            Suspect(who, "; ".join(_shuffled(chance, tells[who])), motives[who].part("rumour"))
            for who in suspects
        ),
        *map(Hidden, (how, *_shuffled(chance, clues))),
        Hidden(Solution(culprit, " ".join(map(capitalised, truth)))),
    ]


def _meant(tables: _Tables, what: str, **slots: str) -> str:
    return capitalised(tables.deal(f"meaning-of-{what}", **slots).text)


def _tells_of(sign: Result) -> list[str]:
    return [tell.strip() for tell in sign.part("tells").split(";") if tell.strip()]


def _signs(tables: _Tables, count: int) -> list[Result]:
    signs: dict[str, Result] = {}
    for _ in range(count * 4):
        if len(_tells_of(sign := tables.deal("signs"))) >= TELLS_EACH:
            signs[sign.part("sign")] = sign
        if len(signs) == count:
            return [*signs.values()]
    raise Refusal(
        f"A mystery needs {count} rows of mystery/signs, each with {TELLS_EACH} tells. "
        "Add some, or see /avoid."
    )


def _telling_pairs(bearers: list[list[str]], culprit: str) -> Iterator[tuple[list[int], str]]:
    """Two signs that fit the culprit and just one other, and who that other is."""
    for first, second in combinations(range(len(bearers)), 2):
        both = {*bearers[first]} & {*bearers[second]}
        if culprit in both and len(both) == 2:
            yield [first, second], (both - {culprit}).pop()


def _hours(roller: Roller, name: str) -> tuple[str, list[str]]:
    """When it was done, which the player may have said, and when it was not."""
    hours = labels(roller.library, _HOURS)[:HOURS_IN_DOUBT]
    if len(hours) < 2:
        raise Refusal(f"A mystery needs at least two rows in {_HOURS}. Add some.")
    hour = label_for(roller.library, _HOURS, name) or roller.chance.pick(hours)
    return hour, [other for other in hours if other != hour]


def _shuffled(chance: Chance, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(chance.pick(range(len(left)))) for _ in items]
