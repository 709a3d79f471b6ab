"""Wording a planned passage, and what is printed when a thing cannot be turned."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from oracle.campaign.discoveries import Suspect
from oracle.campaign.events import Verdict
from oracle.campaign.members import Standing
from oracle.story.composing import Gap, Piece
from oracle.story.context import Context
from oracle.story.english import fragments, pointing
from oracle.story.english.lexicon import article
from oracle.story.english.retelling import content, retells
from oracle.story.english.words import Someone, Unsafe
from oracle.story.happenings import (
    Affliction,
    Beat,
    ConflictEdge,
    Entrance,
    Fate,
    Happening,
    Offstage,
    Renaming,
    Suggested,
    Tidings,
    Writing,
    text_of,
)
from oracle.story.model import Remark
from oracle.story.narration.accounts import shares_of
from oracle.story.narration.actions import narrated_action
from oracle.story.narration.as_typed import told_as_typed
from oracle.story.narration.findings import narrated_finding, narrated_news, narrated_suspect
from oracle.story.narration.introductions import Introductions
from oracle.story.narration.narrator import Narrator, as_sentence
from oracle.story.narration.questions import narrated_question
from oracle.story.paragraphs import as_written
from oracle.story.plan import RETOLD_AT_LENGTH, Planned, PlannedBeat, Surroundings, planned
from oracle.story.remarks import Remarker, fate_phrase

FULL_PARAGRAPH = 230  # characters, past which a new beat begins another, except in a conflict


class PassageNarration:
    def __init__(self, context: Context) -> None:
        self._context, self._narrator = context, Narrator(context)
        self._introductions = Introductions(context, self._narrator)
        self._remarker = Remarker(context)
        self._fall_words = frozenset(context.language.say("reads_as.fall").split())
        self._is_adrift = False  # something was left out, which a "he" or an "it" may mean

    def passage(self, happenings: Sequence[Happening]) -> Iterator[Piece]:
        happenings = as_written(happenings)
        self._introductions.begin(happenings)
        view, length = self._narrator.view, 0
        view.forget()
        self._is_adrift = False
        for step in planned(happenings, shares_of(happenings, self._narrator), self._fall_words):
            if isinstance(step, PlannedBeat) and _begins_paragraph(step, length):
                view.forget()
                length = 0
                yield Gap()
            for piece in self._pieces(step):
                is_consequence = isinstance(piece, Writing) and piece.sort != "prose"
                if isinstance(piece, str) or is_consequence:
                    length += len(piece.markdown if isinstance(piece, Writing) else str(piece))
                else:
                    length = 0
                if not isinstance(piece, str):
                    view.forget()
                yield piece

    def _pieces(self, step: PlannedBeat | Planned) -> list[Piece]:
        happening = step.happening if isinstance(step, Planned) else step.beat
        if self._is_adrift and _leans_on_the_last(happening):
            return []
        pieces: list[Piece] = []
        if isinstance(step, Planned):
            pieces += self._introductions.before(happening)
            with suppress(Unsafe):
                pieces.extend(self._other(happening, step.around))  # keeping what came before
        elif not self._introductions.is_too_soon(step.beat, step.around):
            if not step.is_retold:
                pieces += self._introductions.before(happening)
            pieces += self._beat(step)
            if pieces and step.beat.is_question and step.around.after and not step.is_taken_up:
                pieces.append(Gap())  # their next words may be about another roll
        if pieces or _brings_somebody_on(happening, step.around):
            self._is_adrift = not pieces
        return pieces

    def _beat(self, step: PlannedBeat) -> Sequence[Piece]:
        beat, narrator = step.beat, self._narrator
        narrator.turn_to(beat.hero, step.around, beat.text)
        if step.suggested and not narrator.can_retell(step.suggested):
            step.suggested = None
        try:
            if beat.is_question and beat.text.strip("?! "):
                return narrated_question(step, narrator)
            if beat.text:
                told = self._context.games.of(beat).narrate(step, narrator)
                return narrated_action(step, narrator) if told is None else told
        except Unsafe:
            narrator.view.forget()
            if typed := told_as_typed(step, narrator):
                return [*typed, *self._by_itself(step.suggested)]
            is_another_games = isinstance(beat.outcome, Verdict) and not narrator.answer(beat)
            if (
                is_another_games
                and not step.around.after
                and (words := self._remarker.remark(beat))
            ):
                return [Remark(words), *narrator.suggestion(step.suggested)]
            return []
        return self._by_itself(step.suggested)

    def _by_itself(self, suggested: Suggested | None) -> list[str]:
        """Away from its roll, "it gives way" would be about whatever came last."""
        if not suggested or pointing.opens_by_pointing(suggested.text):
            return []
        return self._narrator.suggestion(suggested)

    def _other(self, each: Happening, around: Surroundings) -> Iterator[Piece]:
        narrator = self._narrator
        if isinstance(each, Writing):
            yield each
            return
        narrator.turn_to(each.hero if isinstance(each, Suggested | Tidings) else None, around)
        match each:
            case Suggested():
                yield from self._by_itself(each) if around.before else narrator.suggestion(each)
            case Entrance(member):
                self._introductions.enter(member, around)
            case Fate(member, standing) if standing is not Standing.ACTIVE:
                yield as_sentence(
                    narrator.say(fate_phrase("prose", standing), who=narrator.who(member))
                )
            case Affliction(member, condition):
                yield as_sentence(self._affliction(narrator.who(member), condition.lower()))
            case Renaming():
                yield from self._renaming(each, around)
            case ConflictEdge():
                yield Gap()
            case Tidings(found=Suspect() as suspect, block=card) if card:
                if retells(around.next_words, suspect.tells, RETOLD_AT_LENGTH):
                    return
                try:
                    yield from narrated_suspect(suspect, narrator)
                except Unsafe:
                    yield card
            case Tidings(found=str(text)) if text:
                if not _is_told_at_length(text, around):
                    yield from narrated_finding(text, narrator)
            case Tidings(block=block) if block:
                yield block
            case Tidings(prose=text) if text and not retells(around.next_words, text, 0.5):
                is_late = around.follows_a_paragraph or (around.before and each.is_an_ending)
                if around.soon or not is_late:  # or else theirs is the better last word
                    yield from narrated_news(text, narrator)

    def _affliction(self, who: Someone, condition: str) -> str:
        if fragments.is_state(condition):
            return self._narrator.say("prose.left", who=who, state=condition)
        if not fragments.is_injury(condition):
            raise Unsafe
        return self._narrator.say(
            "prose.left_with", who=who, hurt=f"{article(condition)} {condition}"
        )

    def _renaming(self, renaming: Renaming, around: Surroundings) -> Iterator[str]:
        narrator, who = self._narrator, self._narrator.who(renaming.member)
        old = Someone(who.name, plural=who.plural)
        self._context.naming.call(renaming.member, renaming.new)
        near = f"{around.before.markdown if around.before else ''} {around.next_words}"
        if not content(renaming.new) & content(near) and not narrator.view.pronoun_for(who):
            yield as_sentence(narrator.say("prose.renamed", who=old, new=who))


def _is_told_at_length(found: str, around: Surroundings) -> bool:
    later = around.later
    return later.is_wordy and retells(later.next_words, found, RETOLD_AT_LENGTH)


def _brings_somebody_on(happening: Happening, around: Surroundings) -> bool:
    """Whether it may be where a later "he" or "it" comes from."""
    if isinstance(happening, Offstage):
        return not around.before
    if isinstance(happening, Tidings):
        return bool(happening.prose)
    if isinstance(happening, Beat):
        return bool(happening.lead) or pointing.may_bring_somebody_on(happening.text)
    return isinstance(happening, Suggested) and pointing.may_bring_somebody_on(happening.text)


def _leans_on_the_last(happening: Happening) -> bool:
    if isinstance(happening, Beat):
        asks_of_it = happening.text.lower().startswith(("does it ", "did it ", "can it "))
        return not happening.move and (asks_of_it or pointing.means_somebody(happening.text))
    text = happening.prose if isinstance(happening, Tidings) else text_of(happening)
    return not isinstance(happening, Writing) and pointing.opens_by_pointing(text)


def _begins_paragraph(step: PlannedBeat, length: int) -> bool:
    around = step.around
    leads_into_prose = around.before and around.after and not around.is_answered
    return bool(leads_into_prose) or length > FULL_PARAGRAPH * (3 if step.beat.in_conflict else 1)
