"""Putting each roll together with what was asked, and with whatever amends or completes it."""

import re
from dataclasses import replace

from oracle.campaign import events as e
from oracle.campaign.changes import move_in
from oracle.campaign.members import Standing
from oracle.campaign.state import Campaign
from oracle.story.dice import label_and_roll
from oracle.story.happenings import Beat, Fate, Happening, RollResult, Suggested, Writing

_ONLY_DICE = re.compile(r"\d*d\d+ ?= ?(\d+)")
# What follows the question mark is how it was asked: "Likely: 1d20=16", "50/50", "[unlikely]".
_ODDS_AFTER = re.compile(
    r"(?i)(.*\?) *+(?:[-–—:] *)?(?=[^?]{1,60}$)"
    r"([(\[].*[)\]]|.*(?:\bd?\d*d[\d%]|\d ?[/=%]).*|(?:\w+ )?(?:un)?(?:likely|certain|odds))"
)
_WORDS_BEFORE_DICE = re.compile(r"(.*?[^\W\d]{2}.*?)[ :(]+(\d*d[\d%F].*)", re.DOTALL)
_SPARKS = re.compile(r" ?\([^()]*\)$")
_OPEN_ENDED = (e.Answer.YES_AND, e.Answer.YES_BUT, e.Answer.NO_BUT, e.Answer.NO_AND, None)


class Beats:
    """One passage's beats. Each stays open, because a later entry may amend it."""

    def __init__(self, campaign: Campaign, happenings: list[Happening]) -> None:
        self._campaign, self._happenings = campaign, happenings
        self._waiting: Beat | None = None
        self._odds = ""  # of the question that is waiting
        self._latest: dict[type, Beat] = {}  # by the kind of its outcome

    def ask(self, asked: e.Question | e.Action) -> None:
        campaign = self._campaign
        beat = Beat(asked, campaign.pc, in_conflict=bool(campaign.conflict))
        if isinstance(asked, e.Action) and asked.actor:
            beat.actor, beat.move = campaign.cast.named(asked.actor), move_in(campaign, asked)
            beat.target = campaign.cast.named(beat.move.target) if beat.move else None
        self._happenings.append(beat)
        self._waiting, self._odds = beat, ""
        if isinstance(asked, e.Question) and (found := _ODDS_AFTER.fullmatch(asked.text)):
            beat.asked, self._odds = e.Question(found[1]), found[2].strip("()[]")
            if rolled := _ONLY_DICE.fullmatch(found[2]):  # the number answers, if nothing else does
                beat.outcome = e.Verdict(rolled[1], found[2])

    def settle(self, outcome: RollResult) -> None:
        asked = None
        if isinstance(outcome, e.Verdict):
            ours = label_and_roll(outcome.working)
            if ours and ours[0] and self._told_apart(outcome, *ours):
                return
            if self._waiting:
                if self._odds:
                    outcome = replace(outcome, working=f"{self._odds} {outcome.working}".strip())
            elif not ours and (found := _WORDS_BEFORE_DICE.fullmatch(outcome.working)):
                asked, outcome = _asked_by(found[1]), replace(outcome, working=found[2])
        if not (beat := self._waiting):
            beat = Beat(asked, self._campaign.pc)
            self._happenings.append(beat)
        beat.outcome, self._waiting = outcome, None
        self._latest[type(outcome)] = beat

    def _told_apart(self, verdict: e.Verdict, label: str, roll: str) -> bool:
        """Tell a labelled roll by itself, unless it settles what has only just been asked."""
        waiting, hero = self._waiting, self._campaign.pc
        is_fresh = waiting and not any(isinstance(each, Writing) for each in self._since(waiting))
        if not verdict.text:  # a number that decides nothing, such as damage, is only small print
            self._happenings.append(Beat(hero=hero, outcome=verdict))
        elif waiting and is_fresh and not waiting.lead:
            return False
        else:
            outcome = replace(verdict, working=roll)
            self._happenings.append(Beat(_asked_by(label), hero, outcome=outcome))
            self._waiting = None
        return True

    def table(self, result: e.TableResult) -> None:
        """A table may answer a question. An action goes on waiting for its roll."""
        beat = self._waiting
        if not beat or not beat.is_question or beat.lead:
            return
        if "spark" not in result.name.lower():  # sparks are only prompts, in brackets after a lead
            beat.lead = result.text
        elif _SPARKS.search(result.text):
            beat.lead = _SPARKS.sub("", result.text)

    def moved_on(self) -> None:
        """Once a question has its lead, a later roll is about something else."""
        if self._waiting and (self._waiting.lead or self._waiting.outcome):
            self._waiting = None

    def amend(self, amend: e.Amend) -> None:
        if beat := self._latest.get(e.Roll):
            beat.amends += (amend,)
            for each in self._since(beat):
                if isinstance(each, Suggested):
                    each.completes = None

    def spend(self, spent: e.Spent) -> None:
        if beat := self._latest.get(e.Attempt):
            beat.bought += spent.purchases

    def completed_by_a_suggestion(self) -> Beat | None:
        """The beat whose "but" or "and" is still to be said."""
        for each in reversed(self._happenings):
            if isinstance(each, Beat):
                return each if each.outcome and each.answer in _OPEN_ENDED else None
            if isinstance(each, Writing | Suggested):
                break
        return None

    def unsay_fall(self, rise: Fate) -> None:
        """The blow that felled them has been rerolled, so they never fell."""
        beat = self._latest.get(e.Roll)
        for each in self._since(beat) if beat else ():
            if isinstance(each, Fate) and each.member is rise.member:
                self._happenings[:] = [h for h in self._happenings if h is not each]

    def unsay_recoveries(self) -> None:
        """When a conflict ends everybody gets up again, which is not news."""
        for index in reversed(range(len(self._happenings))):
            each = self._happenings[index]
            if isinstance(each, Writing | Beat | Suggested):
                return
            if isinstance(each, Fate) and each.standing is Standing.ACTIVE:
                del self._happenings[index]

    def _since(self, beat: Beat) -> list[Happening]:
        later = []
        for each in reversed(self._happenings):
            if each is beat:
                break
            later.append(each)
        return later


def _asked_by(label: str) -> e.Question | e.Action:
    return e.Question(label) if label.endswith("?") else e.Action(label)
