"""Dice notation, and the one source of chance.

No library reads `d66` as two dice or takes the faces of a player's own dice, so this is ours.
"""

import itertools
import operator
import random
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from oracle.problems import Refusal
from oracle.records import record
from oracle.text import counted, shortened

MOST_DICE = 1_000
MOST_FACES = 1_000_000
LONGEST_EXPRESSION = 200
D6 = range(1, 7)
FUDGE = range(-1, 2)

T = TypeVar("T")


class FacesNeeded(Exception):
    """The player rolls their own dice, and has not yet said what these ones show."""

    def __init__(self, count: int, die: range) -> None:
        self.count, self.die = count, die


class Chance:
    """Seeded, random, or fed the faces of the player's own dice."""

    def __init__(
        self, seed: str | int | None = None, faces: Sequence[int] = (), *, ask: bool = False
    ) -> None:
        self._random = random.Random(seed)
        self.faces = list(faces)  # the player's, not yet used
        self._given = len(faces)
        self.asking = ask

    def give(self, faces: Sequence[int]) -> None:
        """Faces that were typed on the line, which are all that there will be."""
        if faces:
            self.faces, self._given, self.asking = list(faces), len(faces), False

    def roll(self, count: int, die: range = D6) -> list[int]:
        """Dice that the player may roll for themselves."""
        if not (self._given or self.asking):
            return [self._random.choice(die) for _ in range(count)]
        if len(self.faces) < count:
            if self.asking:
                raise FacesNeeded(count - len(self.faces), die)
            raise self._wrong_count(self._given - len(self.faces) + count)
        rolled, self.faces = self.faces[:count], self.faces[count:]
        for face in rolled:
            if face not in die:
                raise Refusal(f"That die cannot show {face}. Give {die[0]} to {die[-1]}.")
        return rolled

    def pick(self, options: Sequence[T]) -> T:
        """A choice made behind the screen, never with the player's dice."""
        return self._random.choice(options)

    def behind_screen(self) -> "Chance":
        return Chance(self._random.getrandbits(64))

    def finish(self) -> None:
        """Refuse faces that no die used."""
        if self.faces:
            raise self._wrong_count(self._given - len(self.faces))

    def _wrong_count(self, needed: int) -> Refusal:
        if not needed:
            return Refusal("There are no dice to roll here. Leave out the faces after =.")
        return Refusal(
            f"That roll takes {counted(needed, 'die', 'dice')}, and you gave {self._given}. "
            "Give one face for each die, with commas between."
        )


@record
class Rolled:
    total: int
    working: str  # the notation with its faces: 2d6[3, 5]+1


@record
class _Handful:
    notation: str
    count: int
    die: range
    keep: slice  # of the faces in ascending order
    explodes: bool = False
    digits: bool = False  # d66: each die is a digit

    def roll(self, chance: Chance) -> Rolled:
        faces = latest = chance.roll(self.count, self.die)
        while self.explodes and (more := min(latest.count(self.die[-1]), MOST_DICE - len(faces))):
            latest = chance.roll(more, self.die)
            faces = faces + latest
        total = int("".join(map(str, faces))) if self.digits else sum(sorted(faces)[self.keep])
        return Rolled(total, f"{self.notation}{faces}")

    def totals(self) -> Sequence[int]:
        if self.digits:
            return [int("".join(d)) for d in itertools.product("123456", repeat=self.count)]
        kept = len(range(MOST_DICE if self.explodes else self.count)[self.keep])
        return range(min(kept, self.count) * self.die[0], kept * self.die[-1] + 1)


@record
class _Number:
    value: int

    def roll(self, chance: Chance) -> Rolled:
        return Rolled(self.value, str(self.value))

    def totals(self) -> Sequence[int]:
        return range(self.value, self.value + 1)


@record
class _Sum:
    left: "Dice"
    sign: str
    right: "Dice"
    shape: str = "{}{}{}"  # how the working is written

    def roll(self, chance: Chance) -> Rolled:
        left, right = self.left.roll(chance), self.right.roll(chance)
        if self.sign == "/" and not right.total:
            raise Refusal("That divides by zero. Divide by something that cannot be 0.")
        total = _OPERATORS[self.sign](left.total, right.total)
        return Rolled(total, self.shape.format(left.working, self.sign, right.working))

    def totals(self) -> Sequence[int]:
        left, right = self.left.totals(), self.right.totals()
        if isinstance(left, range) and isinstance(right, range) and self.sign in "+-":
            low, high = (right[0], right[-1]) if self.sign == "+" else (-right[-1], -right[0])
            return range(left[0] + low, left[-1] + high + 1)
        if len(left) * len(right) > MOST_FACES:
            raise Refusal(f"A table's dice can have at most {MOST_FACES:,} outcomes.")
        combine = _OPERATORS[self.sign]
        return sorted({combine(a, b) for a in left for b in right if b or self.sign != "/"})


Dice = _Handful | _Number | _Sum

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_TOKEN = re.compile(r"(\d*)d(\d+|%|f)(!?)(?:(kh|kl|dh|dl|k)(\d*))?|\d+|\S", re.ASCII)


@lru_cache(maxsize=256)
def parse(notation: str) -> Dice:
    """Dice that can be rolled, from notation such as `4d6kh3+1`."""
    if len(notation) > LONGEST_EXPRESSION:
        raise Refusal(f"Dice notation can be at most {LONGEST_EXPRESSION} characters long.")
    spelled = notation.lower().translate(str.maketrans("−–×x[]", "--**()"))
    return _Parser(notation, list(_TOKEN.finditer(spelled))).whole()


class _Parser:
    def __init__(self, notation: str, tokens: list[re.Match[str]]) -> None:
        self.notation, self.tokens, self.dice = notation, tokens, 0

    def whole(self) -> Dice:
        dice = self.chain("+-")
        if self.tokens:
            raise self.unreadable()
        return dice

    def take(self, signs: str) -> str:
        return self.tokens.pop(0)[0] if self.tokens and self.tokens[0][0] in set(signs) else ""

    def chain(self, signs: str) -> Dice:
        def operand() -> Dice:
            return self.chain("*/") if signs == "+-" else self.term()

        dice = operand()
        while sign := self.take(signs):
            dice = _Sum(dice, sign, operand())
        return dice

    def term(self) -> Dice:
        if sign := self.take("+-"):
            return _Sum(_Number(0), sign, self.term(), "{1}{2}")
        if self.take("("):
            inner = self.chain("+-")
            if not self.take(")"):
                raise self.unreadable()
            return _Sum(_Number(0), "+", inner, "({2})")
        token = self.tokens.pop(0) if self.tokens else None
        if token and token[2]:
            return self.handful(token)
        if token and token[0].isdecimal():
            return _Number(int(token[0]))
        raise self.unreadable()

    def handful(self, token: re.Match[str]) -> _Handful:
        notation, count, sides = token[0].replace("f", "F"), int(token[1] or 1), token[2]
        digits = sides in ("66", "666", "6666")
        if digits and (count != 1 or token[3] or token[4]):
            raise Refusal(f"d{sides} is one roll read as digits. Add them: d{sides}+d{sides}.")
        self.dice += len(sides) if digits else count
        if self.dice > MOST_DICE:
            raise Refusal(f"That is too many dice. The limit is {MOST_DICE:,}.")
        if digits:
            return _Handful(notation, len(sides), D6, slice(None), digits=True)
        die = FUDGE if sides == "f" else range(1, (100 if sides == "%" else int(sides)) + 1)
        if die.stop > MOST_FACES + 1:
            raise Refusal(f"That is too many faces. The limit is {MOST_FACES:,}.")
        if not count or not die or (token[3] and len(die) == 1):
            raise Refusal(f"{notation} cannot be rolled. Try dice such as 2d6 or d20.")
        return _Handful(notation, count, die, _kept(token, count), explodes=bool(token[3]))

    def unreadable(self) -> Refusal:
        return Refusal(
            f'"{shortened(self.notation)}" is not dice notation. '
            "Try d20, 2d6+1, 4d6kh3, 2d20kl1, d66, d%, 4dF or 3d6!"
        )


def _kept(token: re.Match[str], count: int) -> slice:
    rule, n = token[4], int(token[5] or 1)
    if not rule:
        return slice(None)
    verb, most = ("keep", count) if rule[0] == "k" else ("drop", count - 1)
    if not 1 <= n <= most:
        raise Refusal(f"Cannot {verb} {n} of {counted(count, 'die', 'dice')}. Try 4d6kh3.")
    slices = {"kl": slice(n), "dl": slice(n, None), "dh": slice(-n)}
    return slices.get(rule, slice(-n, None))


def read_faces(typed: str) -> list[int]:
    """The faces in `5,4` or `5 4`. On percentile dice, 00 is a hundred."""
    faces = typed.replace(",", " ").split()
    if not faces or not all(re.fullmatch(r"[+-]?[0-9]{1,9}", face) for face in faces):
        raise Refusal("Give the faces as numbers, such as 5,4.")
    return [100 if face == "00" else int(face) for face in faces]
