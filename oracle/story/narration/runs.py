"""Several rolls that the player writes up together. Only the one that they begin with leads in.

Told in full, the last roll would stand between the first and its account, and seem to own it.
A question can come between a pronoun and its owner in the same way.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

from oracle.campaign.events import Question
from oracle.journal.chronicle import wording
from oracle.story.english.pointing import first_key, keys_of, points_back
from oracle.story.english.retelling import content, is_short_answer
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.happenings import Beat, Happening, Suggested, Tidings, Writing
from oracle.story.narration.narrator import YESES, Narrator
from oracle.story.plan import OPENING, WORDY, WRITTEN_UP_TOGETHER, is_longer


def without_interruptions(happenings: Sequence[Happening], narrator: Narrator) -> list[Happening]:
    """Less the rolls that are left to an account."""
    stretches = [[*group] for _, group in groupby(happenings, lambda h: isinstance(h, Writing))]
    dropped: set[int] = set()
    for before, stretch in pairwise(stretches):
        if isinstance(last := before[-1], Writing):
            dropped.update(map(id, _stealing_a_pronoun(last, stretch)))
    for stretch, following in pairwise(stretches):
        rolls = [each for each in stretch if isinstance(each, Beat)][-WRITTEN_UP_TOGETHER - 1 :]
        if len(rolls) < 2 or any(map(_is_a_find, stretch)):
            continue
        account = " ".join(each.markdown for each in following[:2] if isinstance(each, Writing))
        opening, *more = wording.first_sentences(account, 2) or [""]
        if more:
            dropped.update(map(id, _Run(rolls, account, opening, narrator).left_to_them()))
    return [
        each
        for each in happenings
        if id(each.completes if isinstance(each, Suggested) else each) not in dropped
    ]


def _stealing_a_pronoun(before: Writing, stretch: list[Happening]) -> list[Beat]:
    """A question would seem to own the "it" of the next action, which may be older than it."""
    match [each for each in stretch if isinstance(each, Beat)]:
        case [asked, deed, *_] if _is_question(asked) and not (_is_question(deed) or deed.move):
            struck = [content(each.target) for each in deed.bought if each.item == "damage"]
            if struck and points_back(deed.text) and not struck[0] & content(asked.text):
                return [asked]
            is_early = "it" in keys_of(deed.text)[:OPENING] and "it" not in keys_of(asked.text)
            if is_early and first_key("".join(wording.sentences(before.markdown)[-1:])) == "it":
                return [asked, deed]  # nobody can say which is meant
    return []


def _is_a_find(happening: Happening) -> bool:
    """A clue or an area comes between a roll and its account whatever is left out."""
    return isinstance(happening, Tidings) and bool(happening.found or happening.block)


def _is_question(roll: Beat) -> bool:
    return isinstance(roll.asked, Question)


class _Run:
    def __init__(self, rolls: list[Beat], account: str, opening: str, narrator: Narrator) -> None:
        self._rolls, self._account, self._narrator = rolls, account, narrator
        self._opening = opening
        self._is_wordy = is_longer(account, WORDY)
        hero = self._hero = narrator.who(rolls[0].hero) if rolls[0].hero else narrator.view.hero
        self._heros_name = content(hero.name)
        self._subject = first_key(self._opening)
        pronoun = narrator.view.pronoun_for(hero).lower() or hero.pronoun
        pronouns = (pronoun,) if pronoun else ("he", "she")
        self._opens_with_hero = self._subject in (*pronouns, *self._heros_name)

    def left_to_them(self) -> list[Beat]:
        lead = self._lead()
        if lead is None:
            return []
        earlier, later = self._rolls[:lead], self._rolls[lead + 1 :]
        if any(each.move or not (self._is_wordy or _is_question(each)) for each in later):
            return []  # a short account may well leave a deed out, and blows are told one by one
        if points_back(self._rolls[lead].text):
            return later
        told = (each for each in earlier if self._is_wordy or self._shared(self._account, each))
        return [*filter(_is_question, told), *later]

    def _lead(self) -> int | None:
        """Which roll the account begins with: by their words, or else the first, as is usual."""
        rolls = self._rolls
        deeds = [i for i, each in enumerate(rolls) if not _is_question(each)]
        places = deeds if self._opens_with_hero and deeds else [*range(len(rolls))]
        shared = {i: self._shared(self._opening, rolls[i]) for i in places}
        likeliest = max(places if self._is_wordy else reversed(places), key=shared.__getitem__)
        if shared[likeliest]:
            return likeliest
        if is_short_answer(self._opening):
            questions = [i for i in range(len(rolls)) if i not in deeds]
            return questions[0] if len(questions) == 1 else None
        if self._skips_a_success():
            return None
        if self._opens_with_hero:
            return places[0] if deeds or self._is_wordy else None  # they may have moved on
        if self._subject in ("he", "she", "his", "her"):
            named = [i for i in places if self._names_another(rolls[i])]
            return named[0] if named else None
        return 0

    def _skips_a_success(self) -> bool:
        """A terse player lets a deed that worked stand, and answers the question after it."""
        first = self._rolls[0]
        has_worked = not _is_question(first) and self._narrator.answer(first) in YESES
        return has_worked and not (self._is_wordy or tense_of(narration_of([self._opening])))

    def _names_another(self, roll: Beat) -> bool:
        people = self._narrator.view.names.within(f"{roll.text} {roll.lead}")
        return any(who is not self._hero for who in people)

    def _shared(self, words: str, roll: Beat) -> int:
        return len(content(words) & (content(f"{roll.text} {roll.lead}") - self._heros_name))
