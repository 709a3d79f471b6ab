"""An action and its outcome, as narration."""

from contextlib import suppress

from oracle.campaign.events import Answer, Verdict
from oracle.records import record
from oracle.story.english.deeds import Deed, is_whole_sentence, read_deed
from oracle.story.english.lexicon import lexicon
from oracle.story.english.pointing import keys_of
from oracle.story.english.retelling import content, retells, stem
from oracle.story.english.sentences import is_about_the_doing, may_tell_outcome
from oracle.story.english.words import Someone, Unsafe
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.plan import PlannedBeat, Surroundings

FORETOLD = 0.75  # the share of an action's words that show the player to have just written it


def narrated_action(planned: PlannedBeat, narrator: Narrator, flourish: str = "") -> list[str]:
    """`flourish` is a few words on how well a success was done."""
    beat, around = planned.beat, planned.around
    answer = narrator.answer(beat)
    if not answer and isinstance(beat.outcome, Verdict):
        raise Unsafe  # another game's outcome, which may be good or bad
    left_to_player = bool(around.after) and not planned.suggested
    if planned.is_retold:
        return []
    if around.before and retells(around.before.markdown[-200:], beat.text, FORETOLD):
        if not answer or left_to_player:
            return []
        phrase = "prose.works" if answer in YESES else "prose.does_not_work"
        return narrator.completed(narrator.say(phrase), planned)
    if answer in YESES and is_whole_sentence(beat.text, narrator.view):
        return narrator.completed(narrator.retold(beat.text), planned)
    deed = read_deed(beat.text, narrator.view)
    who = deed.subject or narrator.actor(beat)
    attempt = _Attempt(who, beat.text, answer, deed.is_effort, deed.is_blow)
    if planned.suggested:
        return _with_suggestion(attempt, planned.suggested.text, planned, narrator)
    if left_to_player and answer in YESES and not deed.is_effort:
        # Their words may take back half of it: a wight that is smashed to pieces comes on howling.
        if answer is Answer.YES_BUT:
            return [as_sentence(done_or_tried(who, beat.text, narrator, is_done=False))]
        if (deed.is_several and not deed.ends_by_trying) or deed.names_outcome:
            return [as_sentence(narrator.say("prose.sets_out", who=who, deed=beat.text))]
    return _by_itself(attempt, around, narrator, flourish)


@record
class _Attempt:
    who: Someone
    text: str
    answer: Answer | None  # None if it needed no roll
    is_effort: bool
    is_blow: bool

    @property
    def succeeds(self) -> bool:
        return self.answer in YESES or not self.answer


def _with_suggestion(
    attempt: _Attempt, suggestion: str, planned: PlannedBeat, narrator: Narrator
) -> list[str]:
    """Many suggestions tell the outcome themselves, which is then not told a second time."""
    who, text = attempt.who, attempt.text
    if is_about_the_doing(suggestion) and retells(suggestion, text, 1):
        return narrator.suggestion(planned.suggested)
    if _is_outcome_told(attempt, suggestion, planned.around):
        tried = done_or_tried(who, text, narrator, is_done=False, is_effort=attempt.is_effort)
        return [as_sentence(tried), *narrator.suggestion(planned.suggested)]
    if attempt.succeeds:
        return narrator.completed(done_or_tried(who, text, narrator, is_done=True), planned, who)
    phrase = "prose.fails"
    if attempt.is_effort:
        phrase = "prose.does_in_vain"
    elif _may_be_partly_done(read_deed(text, narrator.view)):
        phrase = "prose.sets_out_in_vain"
    failed = narrator.say(phrase, who=who, deed=text)
    if is_about_the_doing(suggestion):  # "but" would not suit "you fall short"
        return [as_sentence(failed), *narrator.suggestion(planned.suggested)]
    return narrator.completed(failed, planned, who)


def _is_outcome_told(attempt: _Attempt, suggestion: str, around: Surroundings) -> bool:
    """If so, only the trying is ours to tell: the van that failed may have run for a mile."""
    if not attempt.succeeds:
        return attempt.answer is Answer.NO_AND or may_tell_outcome(suggestion) or bool(around.after)
    subject, verb, *_ = *keys_of(suggestion), "", ""
    says_it_again = stem(verb) in content(attempt.text)  # "you catch up, too winded to speak"
    return subject == "you" and (says_it_again or ", but " in suggestion)


def _by_itself(
    attempt: _Attempt, around: Surroundings, narrator: Narrator, flourish: str
) -> list[str]:
    answer = attempt.answer
    clause = done_or_tried(
        attempt.who, attempt.text, narrator, is_done=attempt.succeeds, is_effort=attempt.is_effort
    )
    says_how = any(map(lexicon().is_adverb, keys_of(attempt.text)))
    if flourish and attempt.succeeds and not (around.after or says_how):
        clause = f"{flourish}, {clause}"  # at the end, it might go with the wrong verb
    if not answer or around.after:  # any ending of ours might be at odds with the player's
        return [as_sentence(clause)]
    if attempt.is_effort and answer in (Answer.YES, Answer.YES_BUT):
        phrase = f"prose.{'blow' if attempt.is_blow else 'effort'}_{answer.name.lower()}"
        if narrator.language.knows(phrase):
            return narrator.joined(clause, narrator.and_, narrator.say(phrase))
    if answer is Answer.YES:
        return [as_sentence(clause)]
    joiner = narrator.and_ if answer in (Answer.YES_AND, Answer.NO_AND) else narrator.but
    ending = narrator.say(f"prose.{answer.name.lower()}", who=attempt.who)
    return narrator.joined(clause, joiner, ending, attempt.who)


def done_or_tried(
    who: Someone, text: str, narrator: Narrator, *, is_done: bool, is_effort: bool = False
) -> str:
    """An effort, such as a search, is made even if it fails."""
    deed = read_deed(text, narrator.view)
    if is_done or is_effort or (deed.ends_by_trying and not deed.says_try):
        with suppress(Unsafe):  # its verbs cannot all be given a tense; after "to" they need none
            return narrator.say("prose.does", who=who, deed=text)
    undone = "prose.sets_out" if _may_be_partly_done(deed) else "prose.tries"
    return narrator.say("prose.manages" if is_done else undone, who=who, deed=text)


def _may_be_partly_done(deed: Deed) -> bool:
    """If so, "tries to" may be false: she does wake him, and only her bluff fails."""
    return not deed.says_try and bool(deed.subject or not deed.is_single)


def is_blow_told(
    around: Surroundings, striker: Someone | None, how: str, narrator: Narrator
) -> bool:
    """Whether the player's next words tell of a blow, so that it needs no lead from us."""
    if not around.after:
        return False
    words, view = around.next_words.lstrip(), narrator.view
    if how:
        return retells(words, how, 0.5)
    if around.is_wordy or words[0] in '"“':
        return True
    is_narrator = bool(striker and view.pronoun_for(striker))
    openings = (
        ("i", "my", "you", "your") if is_narrator else ("he", "she", "it", "they", "his", "her")
    )
    first = words.split()[0].partition("'")[0].lower()
    return first in openings or striker in view.names.within(words)[:1]
