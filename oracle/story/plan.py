"""A plan for each passage: which happenings go together, and what the player tells anyway."""

import re
from collections.abc import Sequence

from oracle.campaign.events import Answer, Question
from oracle.campaign.members import Standing
from oracle.campaign.moves import MoveKind, NamedMove
from oracle.journal.chronicle import wording
from oracle.records import mutable
from oracle.story.english.answers import is_a_reply
from oracle.story.english.pointing import (
    keys_of,
    may_bring_somebody_on,
    opens_by_pointing,
    points_back,
)
from oracle.story.english.retelling import content, retells, stem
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
OPENING = 4  # words, in which a pronoun means something before the paragraph
WRITTEN_UP_TOGETHER = 2  # rolls, which may come between one and the player's account of it
WORDY = 25  # words, from which the player is taken to have told a thing in their own way
WHOLE_PARAGRAPH = 40  # words, which need no announcement if they name what they are about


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
    def is_a_paragraph(self) -> bool:
        return is_longer(self.next_words, WHOLE_PARAGRAPH)


@mutable
class PlannedBeat:
    beat: Beat
    around: Surroundings
    suggested: Suggested | None = None  # its "but" or "and", unless the player retells that
    previous: Beat | None = None  # the roll before it, whatever came between
    was_told: bool = False  # we have told the same move on the same foe, so this is "again"
    fells: bool = False  # and the player does not go on to say so
    is_retold: bool = False  # the player goes on to say it

    def is_passed_over_in(self, sentence: str) -> bool:
        """Whether the player's words take up the roll before this one instead."""
        earlier = self.previous.text if self.previous and not self.around.before else ""
        return retells(sentence, earlier, 0) and not retells(sentence, self.beat.text, 0)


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
    return planner.steps + planner.waiting


def _mark_retold(steps: Sequence[Step]) -> None:
    """Players often roll several times and then write it all up.

    A roll is not left to them if a later one that is ours to tell may lean on it.
    """
    is_leant_on = False
    for step in reversed(steps):
        if isinstance(step, PlannedBeat):
            is_leant_on &= not step.around.after
            if step.around.soon and not (is_leant_on or step.suggested or step.beat.move):
                step.is_retold = _is_written_up(step.beat, step.around)
            is_leant_on = is_leant_on if step.is_retold else points_back(step.beat.text)


def _is_written_up(beat: Beat, around: Surroundings) -> bool:
    """What opens with "He" or "It" needs the roll before it, unless it is all said again."""
    words = around.later.next_words
    if around.is_a_paragraph and _stands_alone(words, beat):
        return True
    is_loose = isinstance(beat.asked, Question) and not opens_by_pointing(words)
    has_a_but = beat.answer in (Answer.YES_BUT, Answer.NO_BUT)  # which may undo a plain answer
    if is_loose and has_a_but and not around.after:
        return retells(words, beat.text, 0)
    return retells(words, beat.text, RETOLD_LOOSELY if is_loose else RETOLD)


def _stands_alone(paragraph: str, beat: Beat) -> bool:
    """Whether it soon comes to the roll's own words, and opens with nothing that needs the roll."""
    start = " ".join(wording.first_sentences(paragraph, 2))
    if len(content(start) & content(beat.text)) < 2:
        return False
    subject, *others = keys_of(start)[:OPENING] or [""]
    is_the_doer = subject in ("he", "she") and not isinstance(beat.asked, Question)
    is_the_doer = is_the_doer and not may_bring_somebody_on(beat.text)
    leans = points_back(" ".join(others if is_the_doer else [subject, *others]))
    return not leans and retells(start, beat.text, RETOLD_AT_LENGTH)


class _Planner:
    def __init__(self, fall_words: frozenset[str]) -> None:
        self.steps: list[Step] = []
        self.waiting: list[Step] = []  # news, until the player has told the roll
        self._fall_words = fall_words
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
        if beat.move:
            move = (beat.move.kind, beat.move.target, beat.actor and beat.actor.id)
            self._last.was_told = move in self._told
            if not around.after:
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
        follows_a_question = last and isinstance(last.beat.asked, Question) and not around.before
        is_bookkeeping = around.before and is_longer(around.before.markdown, WORDY)
        if not (is_told or follows_a_question or is_bookkeeping):  # each will have told of it
            self.steps.append(Planned(fate, around))


def _moves_on(suggested: Suggested, around: Surroundings) -> bool:
    """Whether the player lets a suggestion stand as their answer, and writes of something else."""
    beat, words = suggested.completes, around.next_words
    if not (beat and isinstance(beat.asked, Question) and around.after):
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
