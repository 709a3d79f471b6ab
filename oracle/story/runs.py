"""Several rolls that the player writes up together, at length, and in the order that they came.

Told in full, the last roll would stand between the first and its account, and seem to own it.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

from oracle.campaign.events import Question
from oracle.journal.chronicle import wording
from oracle.story.english.answers import is_a_reply
from oracle.story.english.pointing import (
    keys_of,
    may_bring_somebody_on,
    means_somebody,
    opens_by_pointing,
    points_back,
)
from oracle.story.english.retelling import content, is_short_answer
from oracle.story.happenings import Beat, Happening, Suggested, Tidings, Writing
from oracle.story.plan import WORDY, WRITTEN_UP_TOGETHER

ROOM_FOR_TWO = 15  # words, in which more than one roll may be told


def without_interruptions(happenings: Sequence[Happening], pronoun: str) -> list[Happening]:
    """Less the rolls after the one that an account begins with. `pronoun` is the hero's."""
    stretches = [[*group] for _, group in groupby(happenings, lambda h: isinstance(h, Writing))]
    dropped: set[int] = set()
    for stretch, following in pairwise(stretches):
        rolls = [each for each in stretch if isinstance(each, Beat)][-WRITTEN_UP_TOGETHER - 1 :]
        account = " ".join(each.markdown for each in following[:2] if isinstance(each, Writing))
        if len(rolls) > 1 and len(account.split()) > ROOM_FOR_TWO and _is_plain_run(stretch):
            dropped.update(map(id, _interrupting(rolls, account, pronoun)))
    return [
        each
        for each in happenings
        if id(each.completes if isinstance(each, Suggested) else each) not in dropped
    ]


def _is_plain_run(stretch: list[Happening]) -> bool:
    """Blows are told one by one, and a clue would come between a roll and its account anyway."""
    return not any(
        (isinstance(each, Tidings) and (each.found or each.block))
        or (isinstance(each, Beat) and each.move)
        for each in stretch
    )


def _interrupting(rolls: list[Beat], account: str, pronoun: str) -> list[Beat]:
    opening, last = wording.sentences(account)[0], rolls[-1]
    if is_short_answer(opening):
        return []
    is_wordy = len(account.split()) > WORDY
    for index in reversed(range(len(rolls))):
        if _takes_up(opening, rolls[index]):
            later = rolls[index + 1 :]
            has_a_deed = any(not isinstance(each.asked, Question) for each in later)
            return [] if has_a_deed and not is_wordy else later
    first = "".join(keys_of(opening)[:1])
    leans = opens_by_pointing(opening) and first != pronoun
    may_mean_its_person = leans and means_somebody(first) and may_bring_somebody_on(last.text)
    if may_mean_its_person or not is_wordy:
        return []
    if _takes_up(account, last):
        return [last]
    may_need_it = is_a_reply(opening) or (leans and not points_back(last.text))
    return [last] if isinstance(last.asked, Question) and not may_need_it else []


def _takes_up(words: str, roll: Beat) -> bool:
    hero = content(roll.hero.name if roll.hero else "")
    return not content(words).isdisjoint(content(f"{roll.text} {roll.lead}") - hero)
