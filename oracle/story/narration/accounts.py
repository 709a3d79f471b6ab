"""What the player's account of some rolls leaves for the narrator to say of each.

Players often roll several times and then write it all up. Told in full, the last roll would stand
between the first and its account, and seem to own it. So only the one that they begin with leads
in, and a long account gets no lead at all unless it opens with something that needs one.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from oracle.campaign.events import Answer
from oracle.journal.chronicle import wording
from oracle.story.english import pointing
from oracle.story.english.retelling import content, retells
from oracle.story.happenings import Beat, Happening, Tidings, Writing
from oracle.story.narration.narrator import Narrator
from oracle.story.narration.openings import Opening, says_it_early
from oracle.story.plan import RETOLD, RETOLD_LOOSELY, WORDY, WRITTEN_UP_TOGETHER, Share, is_longer

A_TELLING = 7  # words, which are about the fewest in which a player tells of a roll


class _Run(NamedTuple):
    """Rolls with no words of the player's between them."""

    before: str
    rolls: list[Beat]
    account: str
    cut_off: int  # how many have a clue or an area between them and the account


def shares_of(happenings: Sequence[Happening], narrator: Narrator) -> dict[int, Share]:
    """By each roll's `id`. One that is missing is ours."""
    runs = [*_runs(happenings)]
    writes_at_length = narrator.player_is_wordy
    writes_up = writes_at_length or sum(bool(run.account) for run in runs) > 1
    shares: dict[int, Share] = {}
    for run in runs:
        left = _stealing_a_pronoun(run)
        if run.account:
            is_wordy = is_longer(run.account, WORDY // 2 if writes_at_length else WORDY)
            shares.update(_Account(run, narrator, is_wordy=is_wordy).shares())
        elif writes_up and not run.cut_off and len(run.rolls) <= WRITTEN_UP_TOGETHER:
            # They will open their next scene with it.
            left += [each for each in run.rolls if writes_at_length or _is_last_lead(each, run)]
        shares.update((id(roll), Share.THEIRS) for roll in left)
    return shares


def _runs(happenings: Sequence[Happening]) -> Iterator[_Run]:
    groups = groupby(happenings, lambda each: isinstance(each, Writing))
    stretches: list[list[Happening]] = [[], *([*group] for _, group in groups), []]
    for before, stretch, after in zip(stretches, stretches[1:], stretches[2:], strict=False):
        rolls: list[Beat] = []
        cut_off = 0
        for each in stretch:
            if isinstance(each, Beat):
                rolls.append(each)
            elif isinstance(each, Tidings) and (each.found or each.block):
                cut_off = len(rolls)
        if rolls:
            yield _Run(_words(before[-1:]), rolls, _words(after[:2]), cut_off)


def _words(happenings: list[Happening]) -> str:
    return " ".join([each.markdown for each in happenings if isinstance(each, Writing)])


def _is_last_lead(roll: Beat, run: _Run) -> bool:
    return bool(roll.lead) and roll is run.rolls[-1]


def _stealing_a_pronoun(run: _Run) -> list[Beat]:
    """A question would seem to own the "it" of the next action, which may be older than it."""
    match run.rolls:
        case [asked, deed, *_] if run.before and asked.is_question and not deed.is_question:
            struck = [content(each.target) for each in deed.damage]
            if struck and pointing.points_back(deed.text) and not struck[0] & content(asked.text):
                return [asked]
            is_another = "it" not in pointing.keys_of(asked.text)
            if is_another and not deed.move and says_it_early(deed.text):
                last = "".join(wording.sentences(run.before)[-1:])
                return [asked, deed] if pointing.first_key(last) == "it" else []  # either one's
    return []


class _Account:
    def __init__(self, run: _Run, narrator: Narrator, *, is_wordy: bool) -> None:
        self._run, self._text, self._is_wordy = run, run.account, is_wordy
        self._rolls = run.rolls[-WRITTEN_UP_TOGETHER * (2 if is_wordy else 1) - 1 :]
        self._opening = Opening(run.account, self._rolls, narrator)

    def shares(self) -> Iterator[tuple[int, Share]]:
        """From the last roll back, since one is kept if a later one of ours may lean on it."""
        rolls, opening = self._rolls, self._opening
        lead = opening.likeliest(is_wordy=self._is_wordy) if len(rolls) > 1 else 0
        is_sure = len(rolls) == 1 or (lead is not None and opening.is_surely_of(lead))
        cut_off = self._run.cut_off - (len(self._run.rolls) - len(rolls))
        rivals = opening.rivals() if len(rolls) > 1 else set()
        if all(rolls[index].move for index in rivals):
            rivals = set()  # a blow names its foe if need be
        owner = lead if is_sure and lead is not None else -1
        last_told = ""
        for index, roll in reversed([*enumerate(rolls)]):
            if index < cut_off:
                share = Share.RETOLD if self._says_again(roll) else Share.OURS
            elif index in rivals and index > owner:
                share = Share.THEIRS  # it might take the account's "he" from its owner
            elif last_told and pointing.points_back(last_told):
                share = Share.OURS
            elif index == lead:
                share = self._of_the_lead(roll, is_sure=is_sure)
            else:
                follows = lead is not None and index > lead
                is_in_the_way = follows and (is_sure or says_it_early(opening.text))
                share = self._of_another(index, is_in_the_way=is_in_the_way)
            if share in (Share.OURS, Share.LEADS):
                last_told = roll.text
            yield id(roll), share

    def _of_the_lead(self, roll: Beat, *, is_sure: bool) -> Share:
        if self._is_wordy:
            leans = roll is not self._rolls[0] and pointing.points_back(roll.text)
            may_lead = (is_sure or not roll.is_question) and not leans
            is_needed = may_lead and self._opening.needs(roll, self._run.before)
            return Share.LEADS if is_needed else Share.THEIRS
        if self._says_again(roll):
            return Share.RETOLD if is_sure else Share.THEIRS
        if is_sure:
            return Share.LEADS
        is_theirs = roll.is_question and (roll.lead or self._tells_each())
        return Share.THEIRS if is_theirs else Share.OURS

    def _of_another(self, index: int, *, is_in_the_way: bool) -> Share:
        roll = self._rolls[index]
        if self._is_wordy or self._says_again(roll) or (not roll.move and self._tells_each()):
            return Share.THEIRS
        if not roll.is_question:
            return Share.OURS  # a short account may well leave a deed out
        is_in_the_way = is_in_the_way and all(each.is_question for each in self._rolls[index:])
        may_tell_it = (roll.lead or is_in_the_way) and self._has_sentences(2)
        return Share.THEIRS if may_tell_it or self._opening.shared(self._text, roll) else Share.OURS

    def _tells_each(self) -> bool:
        count = len(self._rolls)
        return is_longer(self._text, A_TELLING * count) and self._has_sentences(count + 1)

    def _has_sentences(self, count: int) -> bool:
        return len(wording.first_sentences(self._text, count)) == count

    def _says_again(self, roll: Beat) -> bool:
        """What opens with "He" or "It" needs the roll before it, unless it is all said again."""
        if roll.move:
            return False  # blows are told one by one
        is_loose = roll.is_question and not pointing.opens_by_pointing(self._text)
        has_a_but = roll.answer in (Answer.YES_BUT, Answer.NO_BUT)  # which may undo a plain answer
        if is_loose and has_a_but and roll is not self._rolls[-1]:
            return retells(self._text, roll.text, 0)
        return retells(self._text, roll.text, RETOLD_LOOSELY if is_loose else RETOLD)
