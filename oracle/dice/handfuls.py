"""Dice of one kind, and what is done to them once they have fallen."""

import itertools
import operator
import sys
from collections.abc import Sequence
from typing import Protocol

from oracle.dice.chance import Chance
from oracle.problems import Refusal
from oracle.records import record

MOST_DICE = 1_000
MOST_FACES = 1_000_000
MOST_REROLLS = 20 * MOST_DICE

_SIGNS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def check_count(dice: int) -> None:
    if dice > MOST_DICE:
        raise Refusal(f"That is too many dice. The limit is {MOST_DICE:,}.")


def from_to(low: int, high: int) -> range:
    """Every total between the two. A longer range than this would have no length."""
    if high - low >= sys.maxsize:
        raise Refusal("The totals of those dice lie too far apart. Use smaller numbers.")
    return range(low, high + 1)


@record
class Rolled:
    total: int
    working: str  # the notation with its faces: 2d6[3, 5]+1
    kept: tuple[int, ...] = ()  # each die, if the total is just their sum
    counts_successes: bool = False


class Dice(Protocol):
    def roll(self, chance: Chance) -> Rolled: ...

    def totals(self) -> Sequence[int]:
        """What it can come to, in order."""


@record
class Comparison:
    sign: str
    number: int

    def holds(self, face: int) -> bool:
        return bool(_SIGNS[self.sign](face, self.number))

    def verdicts(self, die: range) -> set[bool]:
        """Whether some face passes, and whether some face fails."""
        return {self.holds(face) for face in (die[0], die[-1], self.number) if face in die}


@record
class Explosion:
    on: Comparison
    compounds: bool = False  # it adds to its own die
    penetrates: bool = False  # each extra die counts one less


@record
class Scoring:
    """Which results are kept, and whether they are added up or counted."""

    keep: slice  # of the results in ascending order
    success: Comparison | None = None
    failure: Comparison | None = None

    def scored(self, results: Sequence[int], working: str) -> Rolled:
        kept = sorted(results)[self.keep]
        if not self.success:
            return Rolled(sum(kept), working, tuple(kept))
        failures = sum(map(self.failure.holds, kept)) if self.failure else 0
        return Rolled(sum(map(self.success.holds, kept)) - failures, working, (), True)

    def totals(self, lowest: Sequence[int], highest: Sequence[int]) -> range:
        """Given the results when all goes worst, and when all goes best."""
        lowest, highest = sorted(lowest)[self.keep], sorted(highest)[self.keep]
        if self.success:
            return range(-len(highest) if self.failure else 0, len(highest) + 1)
        return from_to(sum(lowest), sum(highest))


@record
class Handful:
    """Its steps come in the order of Lonelog's dice add-on, however they were written."""

    notation: str
    count: int
    die: range
    scoring: Scoring
    least: int | None = None
    most: int | None = None
    explosion: Explosion | None = None
    reroll: Comparison | None = None
    rerolls_once: bool = False

    def roll(self, chance: Chance) -> Rolled:
        dice = [[face] for face in chance.roll(self.count, self.die)]
        if self.explosion:
            self._explode(dice, self.explosion, chance)
        thrown_out = self._reroll(dice, self.reroll, chance) if self.reroll else {}
        shown = (
            "".join(f"{face}r, " for face in thrown_out.get(place, ())) + "+".join(map(str, faces))
            for place, faces in enumerate(dice)
        )
        results = [self._held(faces[0]) + sum(faces[1:]) for faces in dice]
        return self.scoring.scored(results, f"{self.notation}[{', '.join(shown)}]")

    def _explode(self, dice: list[list[int]], explosion: Explosion, chance: Chance) -> None:
        latest, spare = [(die, die[0]) for die in dice], MOST_DICE - self.count
        while exploding := [die for die, face in latest if explosion.on.holds(face)][:spare]:
            latest = [*zip(exploding, chance.roll(len(exploding), self.die), strict=True)]
            spare -= len(latest)
            for die, face in latest:
                if explosion.compounds:
                    die.append(face - explosion.penetrates)
                else:
                    dice.append([face - explosion.penetrates])

    def _reroll(
        self, dice: list[list[int]], on: Comparison, chance: Chance
    ) -> dict[int, list[int]]:
        """Replace dice, and give the faces that were thrown out, by their place."""
        thrown_out: dict[int, list[int]] = {}
        places, rerolls = [*range(len(dice))], 0
        while places := [place for place in places if on.holds(sum(dice[place]))]:
            if (rerolls := rerolls + len(places)) > MOST_REROLLS:
                raise Refusal(f"{self.notation} would hardly ever end. Reroll fewer of its faces.")
            for place, face in zip(places, chance.roll(len(places), self.die), strict=True):
                thrown_out.setdefault(place, []).append(sum(dice[place]))
                dice[place] = [face]
            if self.rerolls_once:
                break
        return thrown_out

    def _held(self, face: int) -> int:
        face = face if self.least is None else max(face, self.least)
        return face if self.most is None else min(face, self.most)

    def totals(self) -> Sequence[int]:
        low, high, count = self.die[0], self.die[-1], self.count
        if self.reroll and not self.rerolls_once:
            low = next(itertools.filterfalse(self.reroll.holds, self.die))
            high = next(itertools.filterfalse(self.reroll.holds, reversed(self.die)))
        low, high = self._held(low), self._held(high)
        if self.explosion and self.explosion.compounds:
            high *= MOST_DICE // count
        elif self.explosion:
            count = MOST_DICE
        return self.scoring.totals([low] * self.count, [high] * count)


@record
class Digits:
    """d66, in which each die is a digit."""

    notation: str
    count: int

    def roll(self, chance: Chance) -> Rolled:
        faces = chance.roll(self.count)
        return Rolled(int("".join(map(str, faces))), f"{self.notation}{faces}")

    def totals(self) -> Sequence[int]:
        return [int("".join(d)) for d in itertools.product("123456", repeat=self.count)]
