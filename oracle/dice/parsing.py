"""From notation such as `4d6kh3+str vs 13` to dice that can be rolled."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from oracle.dice.contests import MEET_OR_BEAT, Contest, Target
from oracle.dice.handfuls import MOST_FACES, Dice, Digits, check_count
from oracle.dice.modifiers import Modifier, handful_of, read_modifiers, scoring_of
from oracle.dice.sums import Group, Number, Pool, Sum, Wrapped
from oracle.problems import Refusal
from oracle.text import shortened

LONGEST_EXPRESSION = 200
FUDGE = range(-1, 2)

_SPELLINGS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "*", "[": "(", "]": ")", "≥": ">=", "≤": "<="}
)
_AGAINST_WORDS = r"(?:vs\.?|versus|under)(?![^\W\d])"
_WORD = r"[^\W\d][\w'’.]*"
_PATTERNS = {
    "add": r" *([-+])",
    "multiply": r" *([*/xX])",
    "against": rf"(?i) *({_AGAINST_WORDS}|[<>]=?)",
    "caption": rf"(?i) *(?!d[0-9%]){_WORD} +(?=[0-9]+ *(?:,|$))",  # the DC of "vs DC 15"
    "dice": r"(?i) *([0-9]*)d([0-9]+|%|f(?![^\W\dkdrx])|(?=\())",
    "sides": r"(?i)d([0-9]+|%|f|(?=\())",
    "number": r" *([0-9]+)",
    "name": rf'(?i) *(?:"([^"]+)"|({_WORD}(?: +(?!{_AGAINST_WORDS}|x *[0-9(]|d[0-9%]){_WORD})*))',
    **{mark: rf" *\{mark}" for mark in "(){},"},
    "end": r" *\Z",
}
_SIGN_OF = {"versus": MEET_OR_BEAT, "vs.": MEET_OR_BEAT}


class Named(NamedTuple):
    name: str
    value: int
    is_die: bool = False  # its value is how many sides it has


# Gives what a name stands for, or refuses. It is told the sign, if the name is in a target.
Numbers = Callable[[str, str], Named]


def parse(notation: str, numbers: Numbers | None = None) -> Dice:
    """Without `numbers`, any name beside dice counts as 0, so a move's table can be checked."""
    return _Parser(notation, numbers).whole() if numbers else _unbound(notation)


@lru_cache(maxsize=256)
def _unbound(notation: str) -> Dice:
    return _Parser(notation, None).whole()


@lru_cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS[name])


class _Parser:
    def __init__(self, notation: str, numbers: Numbers | None) -> None:
        if len(notation) > LONGEST_EXPRESSION:
            raise Refusal(f"Dice notation can be at most {LONGEST_EXPRESSION} characters long.")
        self.notation, self.numbers = notation, numbers
        self.text, self.at = " ".join(notation.translate(_SPELLINGS).split()), 0
        self.dice, self.sign, self.has_names = 0, "", False

    def consume(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def take(self, name: str) -> re.Match[str] | None:
        return self.consume(_pattern(name))

    def expect(self, name: str) -> None:
        if not self.take(name):
            raise self.unreadable()

    def whole(self) -> Dice:
        try:
            dice = self.contest()
        except RecursionError:  # only brackets that never close can nest so deep
            raise self.unreadable() from None
        self.expect("end")
        if self.has_names and not self.numbers and not self.dice:
            raise self.unreadable()
        return dice

    def contest(self) -> Dice:
        dice = self.chain("add")
        if against := self.take("against"):
            self.sign = _SIGN_OF.get(against[1].lower(), against[1].lower())
            targets = [self.target()]
            while self.take(","):
                targets.append(self.target())
            dice = Contest(dice, self.sign, tuple(targets))
        return dice

    def target(self) -> Target:
        if caption := self.take("caption"):
            return Target(Number(self.constant(), caption[0].strip()), is_fixed=True)
        dice_before, dice = self.dice, self.chain("add")
        return Target(dice, is_fixed=self.dice == dice_before)

    def chain(self, operation: str) -> Dice:
        def operand() -> Dice:
            return self.chain("multiply") if operation == "add" else self.term()

        dice = operand()
        while sign := self.take(operation):
            dice = Sum(dice, "*" if sign[1] in "xX" else sign[1], operand())
        return dice

    def term(self) -> Dice:
        if sign := self.take("add"):
            return Sum(None, sign[1], self.term())
        if self.take("{"):
            return self.group()
        if self.take("("):
            inner = self.chain("add")
            self.expect(")")
            return self.pool(Wrapped("(", inner, ")"))
        if found := self.take("dice"):
            return self.handful(found[1], found[2])
        if found := self.take("number"):
            return Number(int(found[1]))
        if found := self.take("name"):
            return self.named(found[1] or found[2])
        raise self.unreadable()

    def constant(self) -> int:
        """A number, a name or brackets, with no dice in it."""
        dice_before = self.dice
        if found := self.take("number"):
            return int(found[1])
        if self.take("("):
            dice = self.chain("add")
            self.expect(")")
        else:
            dice = self.term()
        if self.dice > dice_before:
            raise Refusal("That needs a number, not dice. To roll against dice: d20 vs d20")
        return dice.totals()[0]

    def named(self, name: str) -> Dice:
        self.has_names = True
        named = self.numbers(name, self.sign) if self.numbers else Named(name, 0)
        if named.is_die and named.value:
            return Wrapped(f"{named.name} ", self.handful("", str(named.value)))
        return Number(named.value, named.name)

    def group(self) -> Dice:
        members = [self.chain("add")]
        while self.take(","):
            members.append(self.chain("add"))
        self.expect("}")
        modifiers = self.modifiers()
        if any(each.kind not in ("keep", "success", "failure") for each in modifiers):
            raise Refusal("A group can only be kept from or counted. Try {d8!, d6!}kh1.")
        scoring = scoring_of(len(members), modifiers)
        return Group(tuple(members), scoring, "".join(map(str, modifiers)))

    def pool(self, count: Dice) -> Dice:
        if not (found := self.take("sides")):
            return count
        counts = count.totals()
        self.count_dice(max(counts[-1], 0))
        sides, die = self.die(found[1])
        pool = Pool(count, partial(handful_of, f"d{sides}", die, self.modifiers()))
        pool.handful_of(counts[0])  # so that too few dice are refused however the count falls
        return pool

    def handful(self, count: str, sides: str) -> Dice:
        if sides in ("66", "666", "6666"):
            if int(count or 1) != 1 or self.modifiers():
                raise Refusal(f"d{sides} is one roll read as digits. Add them: d{sides}+d{sides}.")
            self.count_dice(len(sides))
            return Digits(f"{count}d{sides}", len(sides))
        self.count_dice(int(count or 1))
        sides, die = self.die(sides)
        return handful_of(f"{count}d{sides}", die, self.modifiers(), int(count or 1))

    def die(self, sides: str) -> tuple[str, range]:
        if sides in ("f", "F"):
            return "F", FUDGE
        faces = 100 if sides == "%" else int(sides) if sides else self.constant()
        if faces > MOST_FACES:
            raise Refusal(f"That is too many faces. The limit is {MOST_FACES:,}.")
        return sides or f"({faces})", range(1, faces + 1)

    def modifiers(self) -> list[Modifier]:
        return read_modifiers(self.consume, self.constant)

    def count_dice(self, count: int) -> None:
        self.dice += count
        check_count(self.dice)

    def unreadable(self) -> Refusal:
        return Refusal(
            f'"{shortened(self.notation)}" is not dice notation. '
            "Try d20, 2d6+1, 4d6kh3, d66, d%, 4dF, 3d6!, 5d10>=7 or d20+2 vs 13"
        )
