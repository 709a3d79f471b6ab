"""The first sentence of a player's account: which roll it takes up, and whether it needs it."""

from collections.abc import Sequence

from oracle.journal.chronicle import wording
from oracle.story.english import pointing
from oracle.story.english.answers import echoes, is_a_reply, is_asked_openly
from oracle.story.english.lexicon import lexicon
from oracle.story.english.retelling import NEAR, content, is_short_answer, retells
from oracle.story.english.shifting import PRONOUN_FORMS
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Someone
from oracle.story.happenings import Beat
from oracle.story.narration.narrator import YESES, Narrator
from oracle.story.plan import RETOLD, RETOLD_LOOSELY, is_longer

BRIEF = 14  # words, in which a sentence has little room to explain itself
EARLY = 4  # words, in which a pronoun means something before the sentence
_PERSONS = {form: each for each in ("he", "she") for form in PRONOUN_FORMS[each]}


def says_it_early(text: str) -> bool:
    return "it" in pointing.keys_of(text)[:EARLY]


class Opening:
    def __init__(self, account: str, rolls: Sequence[Beat], narrator: Narrator) -> None:
        self._account, self._rolls, self._narrator = account, rolls, narrator
        self.text = "".join(wording.first_sentences(account, 1))
        hero = self._hero = narrator.who(rolls[0].hero) if rolls[0].hero else narrator.view.hero
        self._heros_name = content(hero.name)
        self._subject = pointing.first_key(self.text)
        pronoun = narrator.view.pronoun_for(hero).lower() or hero.pronoun
        self._heros_pronoun = pronoun
        pronouns = (pronoun,) if pronoun else ("he", "she")
        self._is_of_the_hero = self._subject in (*pronouns, *self._heros_name)
        self._is_of_another = self._subject in _PERSONS and not self._is_of_the_hero

    def likeliest(self, *, is_wordy: bool) -> int | None:
        """Which of several rolls it takes up: by their words, or else the first, as is usual."""
        rolls = self._rolls
        if len(answered := self._answered_in_short()) == 1:
            return answered[0]
        deeds = [i for i, each in enumerate(rolls) if not each.is_question]
        places = deeds if self._is_of_the_hero and deeds else [*range(len(rolls))]
        shared = {i: self.shared(self.text, rolls[i]) for i in places}
        likeliest = max(places if is_wordy else reversed(places), key=shared.__getitem__)
        if shared[likeliest]:
            return likeliest
        if is_short_answer(self.text) or (not is_wordy and self._skips_a_success()):
            return None
        if self._is_of_the_hero:
            return places[0] if deeds or is_wordy else None  # they may have moved on
        if self._subject in _PERSONS:
            pronoun = _PERSONS[self._subject]
            return next((i for i in places if self._first_meant(pronoun, rolls[i])), None)
        is_all = not is_wordy and len(wording.first_sentences(self._account, 2)) < 2
        return len(rolls) - 1 if is_all else 0

    def is_surely_of(self, index: int) -> bool:
        """Whether it can be about no other roll, as it must be to answer a question."""
        roll, others = self._rolls[index], [*self._rolls[:index], *self._rolls[index + 1 :]]
        if self._answered_in_short() == [index]:
            return True
        if any(self.shared(self.text, each) for each in others):
            return False
        if self.shared(self.text.partition(",")[0] if index else self.text, roll):
            return True
        if self._is_of_another:
            return not any(map(_has_somebody, others))
        return index == 0 and (
            self._has_failed(roll)  # which nobody passes over
            or all(self.shared(self._account, each) for each in others)
            or (is_asked_openly(roll.text) and self._has_no_verb())
        )

    def needs(self, roll: Beat, before: str) -> bool:
        """Whether a reader who had seen only the words before would stumble on it.

        A success gives the paragraph away, and so must be needed more than a failure or a question.
        """
        is_open = is_asked_openly(roll.text)
        if is_short_answer(self.text) or (not is_open and is_a_reply(self.text)):
            return True
        if roll.move or self.text[:1] in '"“':
            return False
        if is_open:
            return self._subject in ("it", "they") and len(self._rolls) == 1
        leans = self._is_of_another or self._subject in ("it", "they")
        before, is_brief = before[-NEAR // 2 :], not is_longer(self.text, BRIEF)
        near = f"{before} {self._account}"
        if roll.is_question:
            leans = leans or says_it_early(self.text)
            return leans and (is_brief or not retells(near, roll.text, RETOLD))
        if self._has_failed(roll):
            leans = leans or (is_brief and self._is_of_the_hero and roll is self._rolls[0])
            return leans and not retells(near, roll.text, RETOLD)
        if self._is_of_another and self._people(roll.text) & self._people(before):
            return False
        return leans and not retells(near, roll.text, RETOLD_LOOSELY)

    def rivals(self) -> set[int]:
        """The rolls with somebody whom its "he" or "her" could mean, if there are two such."""
        said = {_PERSONS.get(key, "") for key in pointing.keys_of(self.text)[:EARLY]} - {""}
        pronoun = min(said - {self._heros_pronoun}, default="")
        found: dict[int, object] = {}
        latest: object = "somebody from before"
        for index, roll in enumerate(self._rolls if pronoun else ()):
            if meant := self._first_meant(pronoun, roll):
                found[index] = latest = latest if meant == pronoun else meant
        return {*found} if len({*found.values()}) > 1 else set()

    def shared(self, words: str, roll: Beat) -> int:
        return len(content(words) & (content(f"{roll.text} {roll.lead}") - self._heros_name))

    def _answered_in_short(self) -> list[int]:
        """The questions that "He would not" could answer, by its verb and by their dice."""
        if not is_short_answer(self.text):
            return []
        answers = map(self._narrator.answer, self._rolls)
        return [
            index
            for index, (roll, answer) in enumerate(zip(self._rolls, answers, strict=True))
            if answer and roll.is_question and echoes(self.text, roll.text, yes=answer in YESES)
        ]

    def _skips_a_success(self) -> bool:
        """A terse player lets a deed that worked stand, and answers the question after it."""
        first = self._rolls[0]
        has_worked = not first.is_question and self._narrator.answer(first) in YESES
        return has_worked and self._has_no_verb()

    def _has_no_verb(self) -> bool:
        return not tense_of(narration_of([self.text]))

    def _has_failed(self, roll: Beat) -> bool:
        return not (roll.is_question or roll.move or self._narrator.answer(roll) in YESES)

    def _first_meant(self, pronoun: str, roll: Beat) -> Someone | str:
        """Whom in a roll it could mean: one of the cast, a word for a person, or itself."""
        words = f"{roll.text} {roll.lead}"
        for who in self._narrator.view.names.within(words):
            if who is not self._hero and who.pronoun in ("", pronoun):
                return who
        keys = pointing.keys_of(words)
        if stranger := next((key for key in keys if key in lexicon().beings), ""):
            return stranger
        return pronoun if pronoun in map(_PERSONS.get, keys) else ""

    def _people(self, text: str) -> set[Someone]:
        return {*self._narrator.view.names.within(text)} - {self._hero}


def _has_somebody(roll: Beat) -> bool:
    words = f"{roll.text} {roll.lead}"
    return pointing.means_somebody(words) or pointing.may_bring_somebody_on(words)
