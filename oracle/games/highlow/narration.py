"""HIGH/LOW in the book: the moves of a conflict, and edge tokens."""

from collections.abc import Iterator
from contextlib import suppress

from oracle.campaign.edits import Stat
from oracle.campaign.events import Answer
from oracle.campaign.members import Member
from oracle.campaign.moves import Move, MoveKind
from oracle.games.highlow import edge
from oracle.journal.chronicle.wording import first_sentences
from oracle.story.english import fragments
from oracle.story.english.deeds import read_deed
from oracle.story.english.fragments import Shape
from oracle.story.english.pointing import HE_OR_SHE, keys_of, with_name
from oracle.story.english.sentences import is_fragment
from oracle.story.english.words import Someone, Unsafe
from oracle.story.games import GameNarration
from oracle.story.happenings import Beat
from oracle.story.model import Words
from oracle.story.narration.actions import is_blow_told
from oracle.story.narration.attempts import Attempt
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat
from oracle.story.remarks import Remarker
from oracle.story.typography import finished


class Narration(GameNarration):
    def knows(self, beat: Beat) -> bool:
        move = beat.move
        if not move or move.kind is MoveKind.STRIKE:
            return False
        return move.kind is MoveKind.DEFEND or bool(beat.answer and (move.target or move.detail))

    def remark(self, beat: Beat, remarker: Remarker) -> Words:
        move, who = _move(beat), remarker.actor(beat)
        foe, kind = remarker.who(beat.target, move.target), move.kind.name.lower()
        if not beat.answer:
            return remarker.told(remarker.say("highlow.light.defend", who), "")
        if move.kind is MoveKind.RESIST and move.target:
            lead = remarker.say("highlow.light.attack", foe, whom=who)
        elif move.kind is MoveKind.ATTACK:
            lead = remarker.say("highlow.light.attack", who, whom=foe)
        else:
            phrase = f"highlow.light.{kind}" + "_on" * bool(move.target)
            lead = remarker.say(phrase, who, whom=foe, what=move.detail)
            return remarker.told(lead, remarker.answer(beat))
        lead += f"{self.language.say('colon')} {move.detail}" * bool(move.detail)
        outcome = f"highlow.light.{kind}ed.{beat.answer.name.lower()}"
        return remarker.told(finished(lead), remarker.say(outcome, who))

    def narrate(self, planned: PlannedBeat, narrator: Narrator) -> list[str]:
        move = _move(planned.beat)
        if move.kind is MoveKind.DEFEND:
            who = narrator.actor(planned.beat)
            return (
                []
                if planned.around.after
                else [as_sentence(narrator.say("highlow.prose.defend", who=who))]
            )
        if move.kind in (MoveKind.ATTACK, MoveKind.RESIST):
            return _Exchange(planned, narrator).told()
        return _about_a_trait(planned, narrator)

    def small_print(self, beat: Beat) -> Iterator[str]:
        for amend in beat.amends:
            how = self.language.say(f"highlow.small.{amend.how}")
            if amend.turned:
                before, after = amend.turned
                yield self.language.say("highlow.small.turned", how=how, before=before, after=after)
            else:
                yield f"{how} {self.language.dice(amend.dice, amend.kept)}".rstrip()

    def number(self, member: Member, stat: Stat) -> str | None:
        if stat.name.lower() != "edge":
            return None
        count = edge.tokens(member)
        return self.language.say(f"highlow.small.token{'s' * (count != 1)}", count=count)


def _move(beat: Beat) -> Move:
    assert beat.move
    return beat.move


class _Exchange:
    """An attack, made or resisted. The words suit a quarrel as well as a fight."""

    def __init__(self, planned: PlannedBeat, narrator: Narrator) -> None:
        self._planned, self._narrator = planned, narrator
        beat = planned.beat
        self._how, self._attacks = _move(beat).detail, _move(beat).kind is MoveKind.ATTACK
        self._who = narrator.actor(beat)
        self._foe = narrator.who(beat.target) if beat.target else None
        self._kind = "attack" if self._attacks else "resist"
        self._answer = beat.answer or Answer.NO
        self._lands = (self._answer in YESES) == self._attacks
        self._says_it_landed = False  # the lead does, as "I trip him" does and "I swing" does not

    def told(self) -> list[str]:
        planned, narrator = self._planned, self._narrator
        around = planned.around
        striker = self._who if self._attacks else self._foe
        suggestion, is_bare = self._suggestion(), not (self._how or planned.suggested)
        if planned.fells and is_bare:
            narrator.last_foe = planned.beat.target
            return [as_sentence(self._say("attack_fells" + "_at_last" * planned.was_told))]
        if not (suggestion or planned.fells):
            is_passed_over = around.soon and not planned.is_taken_up  # as they tell the rest
            changes_nothing = (is_passed_over or (is_bare and planned.was_told)) and not self._lands
            is_told = is_blow_told(around, striker, self._how, narrator)
            if (changes_nothing or is_told) and not self._hides_a_change_of_foe():
                return []
        self._name_the_foe()
        lead = self._lead()
        narrator.last_foe = planned.beat.target
        if (around.after or self._says_it_landed) and not (suggestion or planned.fells):
            return [as_sentence(lead)]
        if suggestion and planned.fells and self._foe:  # the blow comes before the fall
            blow = [] if is_fragment(suggestion) else [narrator.retold(suggestion)]
            fall = narrator.say("prose.taken_out", who=self._foe)
            return [*map(as_sentence, (lead, *blow, fall))]
        if suggestion and self._is_told_by(suggestion):
            return narrator.joined(lead, narrator.and_, narrator.retold(suggestion, may_hang=True))
        ending = "ends" if planned.fells else self._answer.name.lower()
        if suggestion:
            ending = "yes" if self._answer in YESES else "no"
        if not (self._foe or self._attacks or self._lands):  # "it" would seem to be the effort
            ending = "alone"
        joiner = narrator.and_ if self._lands else narrator.but
        told = narrator.joined(lead, joiner, self._say(f"{self._kind}_{ending}"))
        return [*told, *narrator.suggestion(planned.suggested)]

    def _hides_a_change_of_foe(self) -> bool:
        """Whether the player's next "him" would seem to be the foe of the last exchange."""
        planned, words = self._planned, self._planned.around.next_words
        foes = (planned.previous.target if planned.previous else None, self._narrator.last_foe)
        is_the_same = all(foe in (None, planned.beat.target) for foe in foes)
        if is_the_same or (planned.around.before and not self._attacks):
            return False
        opening = "".join(first_sentences(words, 1))
        keys = keys_of(opening)[: None if self._attacks else 1]  # a foe who strikes is the subject
        has_a_pronoun = any(key in HE_OR_SHE for key in keys)
        return has_a_pronoun and not self._narrator.view.names.within(opening)

    def _name_the_foe(self) -> None:
        """The move said who "he" was. The book must too, unless it has only just told of him."""
        planned, view = self._planned, self._narrator.view
        previous, target = planned.previous, planned.beat.target
        is_the_last = self._narrator.last_foe in (None, target) and not planned.around.before
        is_at_hand = is_the_last and previous and previous.target is target
        if self._foe and not is_at_hand:
            is_i = view.pronoun_for(self._who) or self._narrator.rolls_say_i
            pronoun = None if is_i else self._who.pronoun
            with suppress(Unsafe):
                self._how = with_name(self._how, self._foe, view.names, heros_pronoun=pronoun)

    def _suggestion(self) -> str:
        """With "the blow" for an "it" that our lead gives nothing to mean."""
        language = self._narrator.language
        text = self._planned.suggested.text if self._planned.suggested else ""
        subject, verb, *_ = *keys_of(text), "", ""
        if subject == "it" and verb in language.say("reads_as.blow").split():
            return language.say("highlow.prose.the_blow") + text[len(subject) :]
        return text

    def _is_told_by(self, suggestion: str) -> bool:
        """Many of a fight's suggestions tell the blow as well as what came of it."""
        by_the_foe = (
            bool(self._foe) and self._foe in self._narrator.view.names.within(suggestion)[:1]
        )
        hurts = by_the_foe and self._answer not in YESES and " you" in suggestion
        is_the_blow = suggestion.startswith(self._narrator.language.say("highlow.prose.the_blow"))
        return hurts or is_the_blow or ", but " in suggestion or ", and " in suggestion

    def _say(self, phrase: str, **slots: str) -> str:
        return self._narrator.say(
            f"highlow.prose.{phrase}", who=self._who, foe=self._foe or Someone("it"), **slots
        )

    def _lead(self) -> str:
        """In the player's own words where they can be turned, and in ours where there are none."""
        narrator, how = self._narrator, self._how
        shape = fragments.shape_of(how, narrator.view) if how else None
        if not self._foe:
            if shape is Shape.CLAUSE:
                return narrator.retold(how)
            if shape is not Shape.THING:
                raise Unsafe
            return self._say("faces", how=how)
        with suppress(Unsafe):
            if shape is Shape.CLAUSE:
                return self._in_their_words()
            if shape is Shape.ACTION:
                striker = self._who if self._attacks else self._foe
                return self._as_a_blow(Attempt(striker, how, narrator))
            if shape:  # its "his" is clear enough after the name of a foe who strikes
                how = how if self._attacks else _move(self._planned.beat).detail
                return self._say(f"{self._kind}_{shape.name.lower()}", how=how)
        self._says_it_landed = False
        if how and self._planned.around.soon and not self._hides_a_change_of_foe():
            raise Unsafe  # our words for a blow would pass a taunt off as one
        return self._say(self._kind + "_again" * self._planned.was_told)

    def _as_a_blow(self, attempt: Attempt) -> str:
        if self._lands:
            self._says_it_landed = attempt.deed.is_felt
            return attempt.done()
        is_made = attempt.deed.is_blow or attempt.deed.is_effort or attempt.deed.is_speech
        return attempt.made() if is_made else attempt.tried()

    def _in_their_words(self) -> str:
        """The player wrote it before the roll, so a blow in it may not have landed."""
        narrator, how, lands = self._narrator, self._how, self._lands
        try:
            deed = read_deed(how, narrator.view)
        except Unsafe:
            if self._attacks and not lands:
                raise
            return narrator.retold(how)
        if not self._attacks and deed.subject is self._who:
            raise Unsafe  # it tells the defence, and our ending needs the attack to answer
        self._says_it_landed = lands and deed.is_felt
        if lands or not deed.subject or deed.is_effort or deed.is_blow:
            return narrator.retold(how)
        return self._as_a_blow(Attempt(deed.subject, how, narrator))


def _about_a_trait(planned: PlannedBeat, narrator: Narrator) -> list[str]:
    beat = planned.beat
    move, who = _move(beat), narrator.actor(beat)
    if planned.around.after and not planned.suggested:
        return []
    trait, kind = move.detail.lower(), move.kind.name.lower()
    outcome = "yes" if beat.answer in YESES else "no"
    is_own = not move.target
    on_somebody = is_own or bool(beat.target and beat.target.is_person)
    if on_somebody and fragments.is_state(trait):
        form = "own_state" if is_own else "state"
    else:
        form = "thing" if fragments.is_thing(trait) and (is_own or not on_somebody) else "plain"
    if form == "plain" and planned.around.soon:
        return []  # "an advantage" is the game's word, and the player will have a better
    whom = narrator.who(beat.target) if beat.target else who
    clause = narrator.say(f"highlow.prose.{kind}_{form}_{outcome}", who=who, whom=whom, trait=trait)
    return narrator.completed(clause, planned)
