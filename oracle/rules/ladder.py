"""The oracle of both games: call it high or low, roll, and read the six-step ladder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from oracle.campaign.events import Answer, Call, Roll
from oracle.campaign.names import key
from oracle.campaign.rolls import LatestRoll
from oracle.records import record

if TYPE_CHECKING:
    from oracle.dice import Chance

RANKS = range(1, 7)
WORST, LEAST_SUCCESS, BEST = 1, 4, 6
_WORST_FIRST = (*reversed(Answer),)


def rank(call: Call, face: int) -> int:
    """How good a face is for the call, from 1 to 6. Given a rank, it gives the face back."""
    return face if call is Call.HIGH else 7 - face


def ladder(*, feared: bool) -> tuple[Answer, ...]:
    """The answers from worst to best. When the thing asked about is feared, No is good news."""
    return _WORST_FIRST[::-1] if feared else _WORST_FIRST


def answer_for(call: Call, face: int, *, feared: bool) -> Answer:
    return ladder(feared=feared)[rank(call, face) - 1]


def rank_of(answer: Answer, *, feared: bool) -> int:
    return ladder(feared=feared).index(answer) + 1


def rank_now(latest: LatestRoll) -> int:
    """How good the latest roll's answer is, after any amendments."""
    return rank_of(latest.roll.answer, feared=latest.feared)


def succeeded(latest: LatestRoll) -> bool:
    return rank_now(latest) >= LEAST_SUCCESS


def kept_die(call: Call, faces: Sequence[int], *, hindered: bool) -> int:
    """The die that counts: the best one for the call, or the worst when hindered."""
    pick = min if hindered else max
    return pick(faces, key=lambda face: rank(call, face))


@record
class DicePool:
    helps: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    shrugged: tuple[str, ...] = ()

    @property
    def dice(self) -> int:
        """Helps and hindrances cancel one for one."""
        return 1 + abs(len(self.helps) - len(self.hindrances))

    @property
    def hindered(self) -> bool:
        return len(self.hindrances) > len(self.helps)

    def at_least(self, wanted: int) -> float:
        """The chance of a rank, or any better one."""
        one_die = (7 - wanted) / 6
        return one_die**self.dice if self.hindered else 1 - (1 - one_die) ** self.dice

    def exactly(self, wanted: int) -> float:
        return self.at_least(wanted) - self.at_least(wanted + 1)

    def roll(self, call: Call, chance: Chance, *, feared: bool = False) -> Roll:
        dice = tuple(chance.roll(self.dice))
        kept = kept_die(call, dice, hindered=self.hindered)
        answer = answer_for(call, kept, feared=feared)
        sides = self.helps, self.hindrances, self.shrugged
        return Roll(call, dice, kept, answer, *sides, hindered=self.hindered)


HELP, HINDRANCE = "help", "hindrance"  # the names of a bare + and a bare -


def once_each(traits: Sequence[str]) -> tuple[str, ...]:
    """A trait counts once on a side. A bare + or - counts every time."""
    first = {n if t in (HELP, HINDRANCE) else key(t): t for n, t in enumerate(traits)}
    return tuple(first.values())
