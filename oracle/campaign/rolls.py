"""The roll that is still open: one that can be amended, or points that can be spent."""

from dataclasses import replace

from oracle.campaign import events as e
from oracle.campaign.effects import Effect
from oracle.records import mutable, record


@record
class LatestRoll:
    """The high/low roll that an edge token can still amend."""

    roll: e.Roll
    asked: e.Question | e.Action | None
    stakes: Effect | None = None  # which an amendment may win or lose
    closed: bool = False

    @property
    def feared(self) -> bool:
        return e.is_feared(self.asked)

    @property
    def actor(self) -> str:
        return self.asked.actor if isinstance(self.asked, e.Action) else ""


@record
class Points:
    """A roll that is being spent."""

    attempt: e.Attempt
    actor: str
    left: int
    bought: tuple[e.Purchase, ...] = ()
    action: str = ""


@mutable
class Rolls:
    asked: e.Question | e.Action | None = None  # and not yet answered
    latest: LatestRoll | None = None
    last_call: e.Call = e.Call.HIGH
    points: Points | None = None
    any_made: bool = False  # by the rules of one of our games

    @property
    def points_left(self) -> int:
        return self.points.left if self.points else 0

    def close(self) -> None:
        self.asked = self.latest = self.points = None

    def roll(self, roll: e.Roll) -> None:
        self.latest, self.last_call, self.asked = LatestRoll(roll, self.asked), roll.call, None
        self.any_made = True

    def stake(self, stakes: e.Stakes) -> None:
        if self.latest:
            self.latest = replace(self.latest, stakes=stakes.effect)

    def amend(self, amend: e.Amend) -> e.Flaw | None:
        if not (latest := self.latest):
            remedy = "Skipped. Remove the line."
            return e.Flaw("this amends a roll, but there is none before it", remedy)
        dice, kept = list(amend.dice or latest.roll.dice), amend.kept or latest.roll.kept
        if amend.turned and not amend.dice:
            before, kept = amend.turned
            dice[dice.index(before) if before in dice else 0] = kept
        roll = replace(latest.roll, dice=tuple(dice), kept=kept, answer=amend.answer)
        self.latest = LatestRoll(roll, latest.asked, latest.stakes, amend.how is e.Amendment.WORSEN)
        return None

    def attempt(self, attempt: e.Attempt) -> None:
        action = self.asked if isinstance(self.asked, e.Action) else e.Action("")
        self.points, self.asked = (
            Points(attempt, action.actor, attempt.points, (), action.text),
            None,
        )

    def spend(self, spent: e.Spent) -> None:
        if points := self.points:
            self.points = replace(points, left=spent.left, bought=points.bought + spent.purchases)
