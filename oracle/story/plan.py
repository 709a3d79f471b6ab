"""A plan for each passage: which happenings go together, and what the player tells anyway."""

import re
from collections import Counter
from collections.abc import Sequence

from oracle.campaign.members import Standing
from oracle.campaign.moves import MoveKind, NamedMove
from oracle.records import mutable
from oracle.story.english.retelling import retells, stem
from oracle.story.happenings import (
    Affliction,
    Beat,
    ConflictEdge,
    Fate,
    Happening,
    Suggested,
    Writing,
)

# The shares of a line's words that show the player to have told it, in a few words or in many.
RETOLD, RETOLD_AT_LENGTH = 0.6, 0.25
WORDY = 25  # words, from which the player is taken to have told a thing in their own way


@mutable
class Surroundings:
    """The player's own words on either side of a happening, as far as the next beat."""

    before: Writing | None = None
    after: tuple[Writing, ...] = ()

    @property
    def next_words(self) -> str:
        return " ".join(each.markdown for each in self.after[:2])

    @property
    def is_answered(self) -> bool:
        """Whether the player wrote what came of it."""
        return bool(self.after) and self.after[0].sort == "consequence"

    @property
    def is_wordy(self) -> bool:
        return len(self.next_words.split(None, WORDY)) > WORDY


@mutable
class PlannedBeat:
    beat: Beat
    around: Surroundings
    suggested: Suggested | None = None  # its "but" or "and", unless the player retells that
    repeats: int = 0  # how many times running the same move has just been made on the same foe
    was_told: bool = False  # one of those was ours to tell, so the reader will follow "again"
    fells: bool = False
    is_retold: bool = False  # the player goes on to say it


@mutable
class Planned:
    """Any other happening."""

    happening: Happening
    around: Surroundings


Step = PlannedBeat | Planned


def planned(happenings: Sequence[Happening], fall_words: frozenset[str]) -> list[Step]:
    """For narration: merge each roll with its suggestion, and drop what would be told twice."""
    planner = _Planner(fall_words)
    for each, around in zip(happenings, surroundings(happenings), strict=True):
        planner.add(each, around)
    _mark_retold(planner.steps)
    return planner.steps + planner.falls


def _mark_retold(steps: Sequence[Step]) -> None:
    """Players often roll several times and then write it all up.

    An earlier roll is left to them only if the later ones are, since those may lean on it.
    """
    telling: Surroundings | None = None
    for step in reversed(steps):
        if isinstance(step, PlannedBeat):
            telling = step.around if step.around.after else telling
            if telling and not (step.suggested or step.beat.move):
                share = RETOLD_AT_LENGTH if telling.is_wordy else RETOLD
                step.is_retold = retells(telling.next_words, step.beat.text, share)
            telling = telling if step.is_retold else None


class _Planner:
    def __init__(self, fall_words: frozenset[str]) -> None:
        self.steps: list[Step] = []
        self.falls: list[Step] = []  # which wait for the consequence of the blow
        self._fall_words = fall_words
        self._last: PlannedBeat | None = None
        self._moves: Counter[object] = Counter()
        self._told: set[object] = set()
        self._after_a_roll = False  # with no words since, of the player's or a table's

    def add(self, each: Happening, around: Surroundings) -> None:
        match each:
            case Beat(NamedMove()):
                pass  # "Face Danger" does not say what was done, so it is the player's to tell
            case Beat():
                self._beat(each, around)
            case Suggested():
                self._suggested(each, around)
            case Fate():
                self._fate(each, around)
            case Affliction():
                if self._after_a_roll and not around.after:
                    self.steps.append(Planned(each, around))
            case Writing():
                self.steps += (Planned(each, around), *self.falls)
                self.falls, self._after_a_roll = [], False
            case ConflictEdge():
                self.steps.append(Planned(each, around))
                self._moves.clear()
                self._told.clear()
            case _:
                self.steps.append(Planned(each, around))

    def _beat(self, beat: Beat, around: Surroundings) -> None:
        self._last = PlannedBeat(beat, around)
        if beat.move:
            move = (beat.move.kind, beat.move.target, beat.actor and beat.actor.id)
            self._last.repeats = self._moves[move]
            self._last.was_told = move in self._told
            self._moves[move] += 1
            if not around.after:
                self._told.add(move)
        self.steps += (*self.falls, self._last)
        gives_a_condition = beat.move and beat.move.kind in (MoveKind.ADVANTAGE, MoveKind.DEFEND)
        self.falls, self._after_a_roll = [], not gives_a_condition

    def _suggested(self, suggested: Suggested, around: Surroundings) -> None:
        self._after_a_roll = False
        if around.is_answered or around.is_wordy or is_retold(suggested, around):
            return
        if suggested.is_late:
            self._put_back(suggested)
        elif self._last and suggested.completes is self._last.beat:
            self._last.suggested = suggested
        else:
            self.steps.append(Planned(suggested, around))

    def _put_back(self, suggested: Suggested) -> None:
        """Anywhere but beside its own roll, it would seem to come of another."""
        for step in reversed(self.steps):
            if isinstance(step, PlannedBeat) and step.beat is suggested.completes:
                if not (step.suggested or step.around.after):
                    step.suggested = suggested
                return

    def _fate(self, fate: Fate, around: Surroundings) -> None:
        last = self._last
        move = last.beat.move if last and last.beat.target is fate.member else None
        by_the_blow = move and move.kind is MoveKind.ATTACK and self._after_a_roll
        if last and by_the_blow and fate.standing is Standing.TAKEN_OUT:
            last.fells = True
            if not around.is_answered:
                return  # the blow's own sentence says so
        if not _is_fall_told(around, self._fall_words):
            (self.falls if around.is_answered else self.steps).append(Planned(fate, around))


def surroundings(happenings: Sequence[Happening]) -> list[Surroundings]:
    found = [Surroundings() for _ in happenings]
    after: tuple[Writing, ...] = ()
    for each, around in zip(reversed(happenings), reversed(found), strict=True):
        around.after = after
        if isinstance(each, Writing):
            after = (each, *after[:1])
        elif isinstance(each, Beat):
            after = ()
    before = None
    for each, around in zip(happenings, found, strict=True):
        around.before = before
        if isinstance(each, Writing | Beat):
            before = each if isinstance(each, Writing) else None
    return found


def is_retold(suggested: Suggested, around: Surroundings) -> bool:
    """One that quotes a card is scaffolding, for which any words of the player's will do."""
    if not around.after:
        return False
    return '"' in suggested.text or retells(around.next_words, suggested.text, share=0.25)


def _is_fall_told(around: Surroundings, fall_words: frozenset[str]) -> bool:
    before = around.before.markdown[-200:] if around.before else ""
    words = re.findall(r"\w+", f"{before} {around.next_words}".lower())
    return around.is_wordy or len(around.after) > 1 or not fall_words.isdisjoint(map(stem, words))
