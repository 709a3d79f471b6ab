"""A plan for each passage: which happenings go together, and what the player tells anyway."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from oracle.campaign.members import Standing
from oracle.campaign.moves import MoveKind, NamedMove
from oracle.records import mutable
from oracle.story.english.answers import is_a_reply
from oracle.story.english.pointing import points_back
from oracle.story.english.retelling import retells, stem
from oracle.story.happenings import (
    Affliction,
    Beat,
    ConflictEdge,
    Fate,
    Happening,
    Suggested,
    Tidings,
    Writing,
)

# The shares of a line's words that show the player to have told it.
RETOLD, RETOLD_LOOSELY, RETOLD_AT_LENGTH = 0.6, 0.5, 0.25
WRITTEN_UP_TOGETHER = 2  # rolls, which may come between one and the player's account of it
WORDY = 25  # words, from which the player is taken to have told a thing in their own way


class Share(Enum):
    """What the player's account does with a roll."""

    OURS = auto()  # nothing that is sure, so it is told whole
    LEADS = auto()  # opens with it
    RETOLD = auto()  # opens with it, and says it all again
    THEIRS = auto()  # tells it with no need of us


def is_longer(text: str, words: int) -> bool:
    return len(text.split(None, words)) > words


@mutable
class Surroundings:
    """The player's own words on either side of a happening, as far as the next beat."""

    before: Writing | None = None
    after: tuple[Writing, ...] = ()
    soon: tuple[Writing, ...] = ()  # what they write next, even if a roll or two comes first

    @property
    def next_words(self) -> str:
        return " ".join(each.markdown for each in self.after[:2])

    @property
    def later(self) -> "Surroundings":
        """As it would be without the rolls between."""
        return Surroundings(self.before, self.soon, self.soon)

    @property
    def is_answered(self) -> bool:
        """Whether the player wrote what came of it."""
        return bool(self.after) and self.after[0].sort == "consequence"

    @property
    def is_wordy(self) -> bool:
        return is_longer(self.next_words, WORDY)

    @property
    def follows_a_paragraph(self) -> bool:
        return bool(self.before and is_longer(self.before.markdown, WORDY))


@mutable
class PlannedBeat:
    beat: Beat
    around: Surroundings
    suggested: Suggested | None = None  # its "but" or "and", unless the player retells that
    previous: Beat | None = None  # the roll before it, whatever came between
    was_told: bool = False  # we have told the same move on the same foe, so this is "again"
    fells: bool = False  # and the player does not go on to say so
    share: Share = Share.OURS

    @property
    def is_retold(self) -> bool:
        return self.share is Share.RETOLD and not self.suggested

    @property
    def is_taken_up(self) -> bool:
        """Whether the player's next words are surely about it, and so can answer it."""
        return bool(self.around.after) and self.share is not Share.OURS


@mutable
class Planned:
    """Any other happening."""

    happening: Happening
    around: Surroundings


Step = PlannedBeat | Planned


def planned(
    happenings: Sequence[Happening], shares: Mapping[int, Share], fall_words: frozenset[str]
) -> list[Step]:
    """For narration: merge each roll with its suggestion, and drop what would be told twice."""
    kept = [
        each
        for each in happenings
        if shares.get(id(each.completes if isinstance(each, Suggested) else each)) != Share.THEIRS
    ]
    planner = _Planner(shares, fall_words)
    for each, around in zip(kept, surroundings(kept), strict=True):
        planner.add(each, around)
    return planner.steps + planner.waiting


class _Planner:
    def __init__(self, shares: Mapping[int, Share], fall_words: frozenset[str]) -> None:
        self.steps: list[Step] = []
        self.waiting: list[Step] = []  # news, until the player has told the roll
        self._shares, self._fall_words = shares, fall_words
        self._last: PlannedBeat | None = None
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
                self.steps += (Planned(each, around), *self.waiting)
                self.waiting, self._after_a_roll = [], False
            case Tidings(prose=news) if news and self._parts_a_roll_from_its_telling(news, around):
                self.waiting.append(Planned(each, Surroundings()))
            case ConflictEdge():
                self.steps.append(Planned(each, around))
                self._told.clear()
            case _:
                self.steps.append(Planned(each, around))

    def _parts_a_roll_from_its_telling(self, news: str, around: Surroundings) -> bool:
        follows_a_roll = bool(self._last) and not around.before
        return follows_a_roll and bool(around.after) and not retells(around.next_words, news, 0.1)

    def _beat(self, beat: Beat, around: Surroundings) -> None:
        self._last = PlannedBeat(beat, around, previous=self._last.beat if self._last else None)
        self._last.share = self._shares.get(id(beat), Share.OURS)
        if beat.move:
            move = (beat.move.kind, beat.move.target, beat.actor and beat.actor.id)
            self._last.was_told = move in self._told
            if not around.soon:
                self._told.add(move)
        self.steps += (*self.waiting, self._last)
        gives_a_condition = beat.move and beat.move.kind in (MoveKind.ADVANTAGE, MoveKind.DEFEND)
        self.waiting, self._after_a_roll = [], not gives_a_condition

    def _suggested(self, suggested: Suggested, around: Surroundings) -> None:
        # They may tell what came of a roll quite otherwise.
        is_their_tale = around.after and (suggested.completes or self._after_a_roll)
        is_their_tale = is_their_tale and not _moves_on(suggested, around)
        self._after_a_roll = False
        if is_their_tale or around.is_answered or around.is_wordy or is_retold(suggested, around):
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
        is_told = bool(around.after) or _is_fall_told(around.later, self._fall_words)
        if last and by_the_blow and fate.standing is Standing.TAKEN_OUT:
            last.fells = not is_told  # then the blow's own sentence says so
            return
        follows_a_question = last and last.beat.is_question and not around.before
        if not (is_told or follows_a_question or around.follows_a_paragraph):  # each tells of it
            self.steps.append(Planned(fate, around))


def _moves_on(suggested: Suggested, around: Surroundings) -> bool:
    """Whether the player lets a suggestion stand as their answer, and writes of something else."""
    beat, words = suggested.completes, around.next_words
    if not (beat and beat.is_question and around.after):
        return False
    is_related = retells(words, f"{beat.text} {suggested.text}", 0) or points_back(words)
    return not (is_related or is_a_reply(words))


def surroundings(happenings: Sequence[Happening]) -> list[Surroundings]:
    found = [Surroundings() for _ in happenings]
    written: tuple[Writing, ...] = ()
    rolls_between = 0
    for each, around in zip(reversed(happenings), reversed(found), strict=True):
        around.after = () if rolls_between else written
        around.soon = () if rolls_between > WRITTEN_UP_TOGETHER else written
        if isinstance(each, Writing):
            written, rolls_between = (each, *around.after[:1]), 0
        elif isinstance(each, Beat):
            rolls_between += 1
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
