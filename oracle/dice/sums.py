"""Dice and numbers put together."""

import operator
from collections.abc import Callable, Sequence

from oracle.dice.chance import Chance
from oracle.dice.handfuls import MOST_FACES, Dice, Rolled, Scoring, from_to
from oracle.problems import Refusal
from oracle.records import record

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_BY_ZERO = "That divides by zero. Divide by something that cannot be 0."


@record
class Number:
    value: int
    name: str = ""

    def roll(self, chance: Chance) -> Rolled:
        return Rolled(self.value, f"{self.name}({self.value})" if self.name else str(self.value))

    def totals(self) -> Sequence[int]:
        return range(self.value, self.value + 1)


@record
class Wrapped:
    """In brackets, or after a name."""

    before: str
    inner: Dice
    after: str = ""

    def roll(self, chance: Chance) -> Rolled:
        inner = self.inner.roll(chance)
        working = f"{self.before}{inner.working}{self.after}"
        return Rolled(inner.total, working, (), inner.counts_successes)

    def totals(self) -> Sequence[int]:
        return self.inner.totals()


@record
class Sum:
    left: Dice | None  # None before a lone sign
    sign: str
    right: Dice

    def roll(self, chance: Chance) -> Rolled:
        left = self.left.roll(chance) if self.left else Rolled(0, "")
        right = self.right.roll(chance)
        if self.sign == "/" and not right.total:
            raise Refusal(_BY_ZERO)
        total = _OPERATORS[self.sign](left.total, right.total)
        working = f"{left.working}{self.sign}{right.working}"
        return Rolled(total, working, (), left.counts_successes or right.counts_successes)

    def totals(self) -> Sequence[int]:
        left, right = self.left.totals() if self.left else range(1), self.right.totals()
        if isinstance(left, range) and isinstance(right, range) and self.sign in "+-":
            low, high = (right[0], right[-1]) if self.sign == "+" else (-right[-1], -right[0])
            return from_to(left[0] + low, left[-1] + high)
        if len(left) * len(right) > MOST_FACES:
            raise Refusal(f"A table's dice can have at most {MOST_FACES:,} outcomes.")
        combine = _OPERATORS[self.sign]
        totals = sorted({combine(a, b) for a in left for b in right if b or self.sign != "/"})
        if not totals:
            raise Refusal(_BY_ZERO)
        return totals


@record
class Group:
    """{d6, d8}kh1, in which each roll counts as one die."""

    members: tuple[Dice, ...]
    scoring: Scoring
    suffix: str

    def roll(self, chance: Chance) -> Rolled:
        rolled = [member.roll(chance) for member in self.members]
        working = f"{{{', '.join(each.working for each in rolled)}}}{self.suffix}"
        return self.scoring.scored([each.total for each in rolled], working)

    def totals(self) -> Sequence[int]:
        each = [member.totals() for member in self.members]
        return self.scoring.totals([totals[0] for totals in each], [totals[-1] for totals in each])


@record
class Pool:
    """(d4)d6, in which the number of dice is worked out first."""

    count: Dice
    handful_of: Callable[[int], Dice]

    def roll(self, chance: Chance) -> Rolled:
        count = self.count.roll(chance)
        rolled = self.handful_of(count.total).roll(chance)
        working = f"{count.working}{rolled.working}"
        return Rolled(rolled.total, working, rolled.kept, rolled.counts_successes)

    def totals(self) -> Sequence[int]:
        counts = self.count.totals()
        ends = [self.handful_of(count).totals() for count in (counts[0], counts[-1])]
        return from_to(min(totals[0] for totals in ends), max(totals[-1] for totals in ends))
