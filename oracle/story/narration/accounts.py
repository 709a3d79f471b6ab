"""What the player's account of some rolls leaves for the narrator to say of each.

Players often roll several times and then write it all up. Told in full, the last roll would stand
between the first and its account, and seem to own it. So only the one that they begin with leads
in, and a long account gets no lead at all unless it opens with something that needs one.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from oracle.campaign.events import Answer, Question
from oracle.journal.chronicle import wording
from oracle.story.english import pointing
from oracle.story.english.answers import echoes, is_a_reply, is_asked_openly
from oracle.story.english.retelling import content, is_short_answer, retells
from oracle.story.english.shifting import PRONOUN_FORMS
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.happenings import Beat, Happening, Tidings, Writing
from oracle.story.narration.narrator import YESES, Narrator
from oracle.story.plan import WORDY, WRITTEN_UP_TOGETHER, Share, is_longer

# The shares of a roll's words that show it to have been told.
RETOLD, RETOLD_LOOSELY, RETOLD_IN_PART = 0.6, 0.5, 0.35
OPENING = 4  # words, in which a pronoun means something before the paragraph
AT_LENGTH = 35  # words in a scene's average account, from which the player tells it all
_PERSONS = {form: each for each in ("he", "she") for form in PRONOUN_FORMS[each]}


def shares_of(happenings: Sequence[Happening], narrator: Narrator) -> dict[int, Share]:
    """By each roll's `id`. One that is missing is ours."""
    stretches = [[*group] for _, group in groupby(happenings, lambda h: isinstance(h, Writing))]
    runs = [
        (stretch, _words(before[-1:]), _words(after[:2]))
        for before, stretch, after in zip(
            [[], *stretches], stretches, [*stretches[1:], []], strict=False
        )
        if any(isinstance(each, Beat) for each in stretch)
    ]
    lengths = [len(account.split()) for *_, account in runs if account]
    writes_at_length = len(lengths) > 1 and sum(lengths) > AT_LENGTH * len(lengths)
    shares: dict[int, Share] = {}
    for stretch, before, text in runs:
        if text:
            is_wordy = is_longer(text, WORDY // 2 if writes_at_length else WORDY)
            account = _Account(stretch, before, text, narrator, is_wordy=is_wordy)
            shares.update((id(roll), share) for roll, share in account.shares())
        elif writes_at_length and not any(map(_is_a_find, stretch)):
            last = [each for each in stretch if isinstance(each, Beat)]
            if len(last) <= WRITTEN_UP_TOGETHER:  # which their next scene will open with
                shares.update((id(roll), Share.THEIRS) for roll in last)
        if before:
            shares.update((id(roll), Share.THEIRS) for roll in _stealing_a_pronoun(before, stretch))
    return shares


def _words(happenings: list[Happening]) -> str:
    return " ".join(each.markdown for each in happenings if isinstance(each, Writing))


def _stealing_a_pronoun(before: str, stretch: list[Happening]) -> list[Beat]:
    """A question would seem to own the "it" of the next action, which may be older than it."""
    match [each for each in stretch if isinstance(each, Beat)]:
        case [asked, deed, *_] if _is_question(asked) and not (_is_question(deed) or deed.move):
            struck = [content(each.target) for each in deed.bought if each.item == "damage"]
            if struck and pointing.points_back(deed.text) and not struck[0] & content(asked.text):
                return [asked]
            says_it = "it" in pointing.keys_of(deed.text)[:OPENING]
            if says_it and "it" not in pointing.keys_of(asked.text):
                last = "".join(wording.sentences(before)[-1:])
                return [asked, deed] if pointing.first_key(last) == "it" else []  # either one's
    return []


def _is_a_find(happening: Happening) -> bool:
    return isinstance(happening, Tidings) and bool(happening.found or happening.block)


def _is_question(roll: Beat) -> bool:
    return isinstance(roll.asked, Question)


def _has_somebody(roll: Beat) -> bool:
    words = f"{roll.text} {roll.lead}"
    return pointing.means_somebody(words) or pointing.may_bring_somebody_on(words)


class _Account:
    def __init__(
        self,
        stretch: list[Happening],
        before: str,
        text: str,
        narrator: Narrator,
        *,
        is_wordy: bool,
    ) -> None:
        rolls = [each for each in stretch if isinstance(each, Beat)][-WRITTEN_UP_TOGETHER - 1 :]
        self._rolls, self._before, self._text, self._narrator = rolls, before, text, narrator
        self._opening, *more = wording.first_sentences(text, 2) or [""]
        self._is_wordy = is_wordy
        self._may_tell_several = bool(more) or self._is_wordy
        hero = self._hero = narrator.who(rolls[0].hero) if rolls[0].hero else narrator.view.hero
        self._heros_name = content(hero.name)
        self._says_it = "it" in pointing.keys_of(self._opening)[:OPENING]
        self._subject = pointing.first_key(self._opening)
        pronoun = narrator.view.pronoun_for(hero).lower() or hero.pronoun
        self._heros_pronouns = (pronoun,) if pronoun else ("he", "she")
        self._opens_with_hero = self._subject in (*self._heros_pronouns, *self._heros_name)
        # A clue or an area comes between a roll and its account whatever is left out.
        last_find = max((i for i, each in enumerate(stretch) if _is_a_find(each)), default=0)
        self._within_reach = sum(isinstance(each, Beat) for each in stretch[last_find:])

    def shares(self) -> Iterator[tuple[Beat, Share]]:
        """From the last roll back, since one is kept if a later one of ours may lean on it."""
        rolls, lead = self._rolls, self._lead()
        is_sure = lead is not None and self._is_sure(lead)
        is_leant_on = False
        for index in reversed(range(len(rolls))):
            roll = rolls[index]
            if index < len(rolls) - self._within_reach:
                share = Share.RETOLD if self._says_again(roll) else Share.OURS
            elif is_leant_on:
                share = Share.OURS
            elif index == lead:
                share = self._of_the_lead(roll, is_sure=is_sure)
            else:
                share = self._of_another(index, lead if is_sure or self._says_it else None)
            if share not in (Share.THEIRS, Share.RETOLD):
                is_leant_on = pointing.points_back(roll.text)
            yield roll, share

    def _of_the_lead(self, roll: Beat, *, is_sure: bool) -> Share:
        if self._is_wordy:
            leans = roll is not self._rolls[0] and pointing.points_back(roll.text)
            may_lead = (is_sure or not _is_question(roll)) and not leans
            return Share.LEADS if may_lead and self._needs(roll) else Share.THEIRS
        if self._says_again(roll):
            return Share.RETOLD if is_sure else Share.THEIRS
        return Share.LEADS if is_sure else Share.OURS

    def _of_another(self, index: int, lead: int | None) -> Share:
        roll, rolls = self._rolls[index], self._rolls
        if self._is_wordy or self._says_again(roll):
            return Share.THEIRS
        if not _is_question(roll):
            return Share.OURS  # a short account may well leave a deed out
        is_in_the_way = lead is not None and index > lead and all(map(_is_question, rolls[index:]))
        is_left = (is_in_the_way and self._may_tell_several) or self._shared(self._text, roll)
        return Share.THEIRS if is_left else Share.OURS

    def _says_again(self, roll: Beat) -> bool:
        """What opens with "He" or "It" needs the roll before it, unless it is all said again."""
        if roll.move:
            return False  # blows are told one by one
        is_loose = _is_question(roll) and not pointing.opens_by_pointing(self._text)
        has_a_but = roll.answer in (Answer.YES_BUT, Answer.NO_BUT)  # which may undo a plain answer
        if is_loose and has_a_but and roll is not self._rolls[-1]:
            return retells(self._text, roll.text, 0)
        return retells(self._text, roll.text, RETOLD_LOOSELY if is_loose else RETOLD)

    def _needs(self, roll: Beat) -> bool:
        """Whether a reader who had not seen the roll would stumble on the account's first words."""
        opening = self._opening
        if is_short_answer(opening) or (_is_question(roll) and is_a_reply(opening)):
            return True
        if opening[:1] in '"“' or retells(opening, roll.text, RETOLD):
            return False
        if self._tells_only_what_came_of(roll):
            return True
        keys = pointing.keys_of(opening)[:OPENING]
        if {"it", "they", "them"}.intersection(keys[: 3 if self._opens_with_hero else 2]):
            return True
        is_anothers = any(_PERSONS.get(key, "") not in ("", *self._heros_pronouns) for key in keys)
        return is_anothers and self._brings_somebody_on(roll)

    def _tells_only_what_came_of(self, roll: Beat) -> bool:
        """A failure is often answered and never told. Nor does telling it give anything away."""
        is_told = self._opens_with_hero or retells(self._text, roll.text, RETOLD_IN_PART)
        return self._has_failed(roll) and roll is self._rolls[0] and not is_told

    def _has_failed(self, roll: Beat) -> bool:
        return not (_is_question(roll) or roll.move or self._narrator.answer(roll) in YESES)

    def _brings_somebody_on(self, roll: Beat) -> bool:
        """Somebody of whom the player was not just writing."""
        names, last = self._narrator.view.names, " ".join(wording.sentences(self._before)[-2:])
        if named := [who for who in names.within(roll.text) if who is not self._hero]:
            return named[0] not in names.within(last)
        is_a_lead = pointing.first_key(roll.text) == "who"
        return is_a_lead or (not roll.move and pointing.may_bring_somebody_on(roll.text))

    def _lead(self) -> int | None:
        """Which roll the account begins with: by their words, or else the first, as is usual."""
        rolls = self._rolls
        if len(rolls) == 1:
            return 0
        if len(answered := self._answered_in_short()) == 1:
            return answered[0]
        deeds = [i for i, each in enumerate(rolls) if not _is_question(each)]
        places = deeds if self._opens_with_hero and deeds else [*range(len(rolls))]
        shared = {i: self._shared(self._opening, rolls[i]) for i in places}
        likeliest = max(places if self._is_wordy else reversed(places), key=shared.__getitem__)
        if shared[likeliest]:
            return likeliest
        if is_short_answer(self._opening) or self._skips_a_success():
            return None
        if self._opens_with_hero:
            return places[0] if deeds or self._is_wordy else None  # they may have moved on
        if self._subject in _PERSONS:
            return next((i for i in places if self._names_another(rolls[i])), None)
        return 0 if self._may_tell_several else len(rolls) - 1

    def _is_sure(self, lead: int) -> bool:
        """Whether the opening can be about no other roll, as it must be to answer a question."""
        rolls, roll = self._rolls, self._rolls[lead]
        if len(rolls) == 1 or self._answered_in_short() == [lead]:
            return True
        others = [each for each in rolls if each is not roll]
        if any(self._shared(self._opening, each) for each in others):
            return False
        if self._shared(self._opening.partition(",")[0] if lead else self._opening, roll):
            return True
        if self._subject in _PERSONS and not self._opens_with_hero:
            return not any(map(_has_somebody, others))
        if lead == 0 and self._has_failed(roll):
            return True  # which nobody passes over
        others_come_later = all(self._shared(self._text, each) for each in others)
        is_a_phrase = not tense_of(narration_of([self._opening]))
        return lead == 0 and (others_come_later or (is_a_phrase and is_asked_openly(roll.text)))

    def _answered_in_short(self) -> list[int]:
        """The questions that "He would not" could answer, by its verb and by their dice."""
        if not is_short_answer(self._opening):
            return []
        answers = map(self._narrator.answer, self._rolls)
        return [
            index
            for index, (roll, answer) in enumerate(zip(self._rolls, answers, strict=True))
            if answer and _is_question(roll) and echoes(self._opening, roll.text, answer in YESES)
        ]

    def _skips_a_success(self) -> bool:
        """A terse player lets a deed that worked stand, and answers the question after it."""
        first = self._rolls[0]
        has_worked = not _is_question(first) and self._narrator.answer(first) in YESES
        return has_worked and not (self._is_wordy or tense_of(narration_of([self._opening])))

    def _names_another(self, roll: Beat) -> bool:
        people = self._narrator.view.names.within(f"{roll.text} {roll.lead}")
        is_named = any(who is not self._hero for who in people)
        is_meant = _PERSONS[self._subject] in map(_PERSONS.get, pointing.keys_of(roll.text))
        return is_meant or (is_named and any(self._may_be_meant(who.pronoun) for who in people))

    def _may_be_meant(self, pronoun: str) -> bool:
        return pronoun in ("", _PERSONS[self._subject])

    def _shared(self, words: str, roll: Beat) -> int:
        return len(content(words) & (content(f"{roll.text} {roll.lead}") - self._heros_name))
