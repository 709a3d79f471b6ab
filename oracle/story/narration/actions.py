"""An action and its outcome, as narration."""

from oracle.campaign.events import Answer, Verdict
from oracle.story.english.deeds import Deed, is_whole_sentence
from oracle.story.english.lexicon import lexicon
from oracle.story.english.pointing import first_key, has_an_unowned, keys_of, may_bring_somebody_on
from oracle.story.english.retelling import content, retells, stem
from oracle.story.english.sentences import is_about_the_doing, may_tell_outcome
from oracle.story.english.shifting import PRONOUN_FORMS, Person
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Someone, Unsafe
from oracle.story.narration.attempts import Attempt
from oracle.story.narration.narrator import YESES, Narrator, as_sentence
from oracle.story.narration.openings import BRIEF
from oracle.story.plan import PlannedBeat, Surroundings, is_longer

FORETOLD = 0.75  # the share of an action's words that show the player to have just written it


def narrated_action(planned: PlannedBeat, narrator: Narrator, flourish: str = "") -> list[str]:
    """`flourish` is a few words on how well a success was done."""
    beat, around = planned.beat, planned.around
    answer = narrator.answer(beat)
    if not answer and isinstance(beat.outcome, Verdict):
        raise Unsafe  # another game's outcome, which may be good or bad
    if planned.is_retold:
        return []
    if around.before and retells(around.before.markdown[-200:], beat.text, FORETOLD):
        if not answer or around.after:
            return []
        phrase = "prose.works" if answer in YESES else "prose.does_not_work"
        return narrator.completed(narrator.say(phrase), planned)
    if answer in YESES and is_whole_sentence(beat.text, narrator.view):
        view = narrator.view
        is_in_voice = (
            view.person is Person.first and tense_of(narration_of([beat.text])) is view.tense
        )
        return narrator.completed(beat.text if is_in_voice else narrator.retold(beat.text), planned)
    if _would_seem_the_heros(beat.text, narrator):
        raise Unsafe
    narrator.follow_on(beat.text, around)
    attempt = Attempt(narrator.actor(beat), beat.text, narrator)
    if planned.suggested and "it" in keys_of(planned.suggested.text)[:3]:
        planned.suggested = None  # "it works so well that" is about the roll
    if planned.suggested:
        return _with_suggestion(attempt, planned.suggested.text, planned, narrator)
    if answer and answer not in YESES:
        return _failure(attempt, answer, around, narrator)
    goes_on = answer and (around.after or (around.soon and answer is Answer.YES_BUT))
    if goes_on and (_may_be_gainsaid(attempt.deed, planned) or _may_be_anothers(attempt, around)):
        return [as_sentence(attempt.begun())]
    says_how = any(lexicon().is_adverb(key) or key == "without" for key in keys_of(beat.text))
    is_apt = not (around.after or says_how or beat.damage)
    if flourish and is_apt and flourish != narrator.last_flourish:
        narrator.last_flourish = flourish
        return [as_sentence(f"{flourish}, {attempt.done()}")]  # at the end, it might go astray
    return [as_sentence(attempt.done())]


def _would_seem_the_heros(action: str, narrator: Narrator) -> bool:
    """As another's key would in "Ines steals her key", from a player who would have said "my"."""
    view = narrator.view
    is_told_of = narrator.rolls_say_i and not view.pronoun_for(view.hero)
    return is_told_of and has_an_unowned(view.hero.pronoun, action, view.names)


def _may_be_gainsaid(deed: Deed, planned: PlannedBeat) -> bool:
    """The player may take back half of a success: a wight that is smashed comes on howling."""
    if planned.around.is_wordy and deed.verb.verb in lexicon().swaying:
        return True  # a paragraph often has them refuse before they give way
    beat, previous = planned.beat, planned.previous
    answers_a_blow = bool(previous and previous.move)
    is_a_fight = beat.in_conflict or answers_a_blow or bool(beat.damage)
    is_compound = not deed.is_single or "and" in keys_of(beat.text)
    says_when = " on the next " in beat.text
    says_how_far = not (lexicon().numbers | lexicon().limiting).isdisjoint(keys_of(beat.text))
    is_cut_down = says_how_far and beat.answer is Answer.YES_BUT  # "One day. Not two."
    return deed.names_outcome or says_when or is_cut_down or (is_a_fight and is_compound)


def _may_be_anothers(attempt: Attempt, around: Surroundings) -> bool:
    """The roll is the hero's, but somebody else may be said to do it: "She straps him up"."""
    subject, pronoun = first_key(around.next_words), attempt.who.pronoun
    is_another = subject in ("he", "she") and pronoun in ("he", "she") and subject != pronoun
    is_in_it = not set(PRONOUN_FORMS.get(subject, ())).isdisjoint(keys_of(attempt.text))
    has_a_name = any(each.who for each in attempt.deed.words)
    return is_another and not (is_in_it or has_a_name or may_bring_somebody_on(attempt.text))


def _failure(
    attempt: Attempt, answer: Answer, around: Surroundings, narrator: Narrator
) -> list[str]:
    """It needs a verdict only where nobody gives one, and "tried" would leave it in doubt."""
    deed, clause = attempt.deed, attempt.failed(is_told_on=bool(around.soon))
    is_left_to_them = around.later.is_wordy or not (deed.is_effort or deed.is_speech)
    if around.after or (around.soon and is_left_to_them):
        return [as_sentence(clause)]
    joiner = narrator.and_ if answer is Answer.NO_AND else narrator.but
    ending = narrator.say(f"prose.{answer.name.lower()}", who=attempt.who)
    return narrator.joined(clause, joiner, ending, attempt.who)


def _with_suggestion(
    attempt: Attempt, suggestion: str, planned: PlannedBeat, narrator: Narrator
) -> list[str]:
    """Many suggestions tell the outcome themselves, which is then not told a second time."""
    answer = narrator.answer(planned.beat)
    if is_about_the_doing(suggestion) and retells(suggestion, attempt.text, 1):
        return narrator.suggestion(planned.suggested)
    if not answer or answer in YESES:
        if _says_how_it_went(suggestion, attempt.text):
            return [as_sentence(attempt.begun()), *narrator.suggestion(planned.suggested)]
        return narrator.completed(attempt.done(), planned, attempt.who)
    clause = attempt.failed(is_told_on=True)
    if answer is Answer.NO_BUT and not may_tell_outcome(suggestion):
        clause = f"{clause}, {narrator.say('prose.in_vain')}"
        if not is_about_the_doing(suggestion):  # "but" would not suit "you fall short"
            return narrator.completed(clause, planned, attempt.who)
    return [as_sentence(clause), *narrator.suggestion(planned.suggested)]


def _says_how_it_went(suggestion: str, action: str) -> bool:
    subject, verb, *_ = *keys_of(suggestion), "", ""
    says_it_again = stem(verb) in content(action)  # "you catch up, too winded to speak"
    return subject == "you" and (says_it_again or ", but " in suggestion)


def is_blow_told(
    around: Surroundings, striker: Someone | None, how: str, narrator: Narrator
) -> bool:
    """Whether the player's next words tell of a blow, so that it needs no lead from us."""
    if not around.after:
        return False
    words, view = around.next_words.lstrip(), narrator.view
    if is_longer(words, BRIEF):
        return True
    if how:
        is_set_up = around.before and retells(around.before.markdown[-200:], how, 0)
        return bool(is_set_up) or retells(words, how, 0.5)
    if around.before or words[0] in '"“':
        return True
    is_narrator = bool(striker and view.pronoun_for(striker))
    openings = (
        ("i", "my", "you", "your") if is_narrator else ("he", "she", "it", "they", "his", "her")
    )
    first = words.split()[0].partition("'")[0].lower()
    return first in openings or striker in view.names.within(words)[:1]
