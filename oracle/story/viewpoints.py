"""The person and tense of a book: from the front matter, or else from the player's own words."""

from collections.abc import Sequence
from itertools import pairwise

from oracle.campaign.members import Member
from oracle.records import record
from oracle.story.english import voice
from oracle.story.english.lexicon import lexicon
from oracle.story.english.shifting import Person, Tense
from oracle.story.happenings import Beat, Chronicle, Happening, Writing
from oracle.story.marks import is_fence
from oracle.story.options import Report
from oracle.story.sources import Source, setting

AT_LENGTH = 180  # characters in the average account of a roll, from which the player tells it all


@record
class Voice:
    person: Person | None  # None if nothing shows it
    tense: Tense
    consequence_tense: Tense  # many who write in the past note what happens in the present
    narrator: Member | None  # who "I" is, when there are several characters
    is_english: bool
    rolls_person: Person | None  # many who write of Ines ask "Do I?"
    asks_in_the_present: bool
    writes_at_length: bool  # after a roll, as a rule


def voice_of(chronicle: Chronicle, sources: Sequence[Source], warn: Report) -> Voice:
    happenings = [each for passage in chronicle.passages for each in passage.happenings]
    writings = [h for h in happenings if isinstance(h, Writing) and not is_fence(h.markdown)]
    prose = voice.narration_of(w.markdown for w in writings if w.sort == "prose")
    consequences = voice.narration_of(w.markdown for w in writings if w.sort == "consequence")
    asked = voice.narration_of(h.text for h in happenings if isinstance(h, Beat) and not h.move)
    heroes = chronicle.campaign.cast.pcs
    narrator = min(heroes, key=lambda hero: sum(map(prose.count, _name(hero))), default=None)
    names = [_name(hero) for hero in heroes]
    person = setting(sources, "person", Person, warn)
    for words in (prose, consequences, asked):
        person = person or voice.person_of(words, names)
    tense = setting(sources, "tense", Tense, warn)
    main = tense or voice.tense_of(prose) or voice.tense_of(consequences) or voice.tense_of(asked)
    main = main or Tense.present
    is_a_habit = 4 * sum(w.sort == "consequence" for w in writings) >= len(writings)
    after_rolls = tense or (voice.tense_of(consequences) if is_a_habit else None) or main
    questions = [h.text for h in happenings if isinstance(h, Beat) and h.text.endswith("?")]
    rolls = voice.person_of(asked, names), voice.asks_in_the_present(questions)
    is_english = voice.is_english(prose + consequences + asked)
    return Voice(person, main, after_rolls, narrator, is_english, *rolls, _is_wordy(happenings))


def _is_wordy(happenings: Sequence[Happening]) -> bool:
    told = (each for each in happenings if isinstance(each, Beat | Writing))
    lengths = [
        len(account.markdown)
        for roll, account in pairwise(told)
        if isinstance(account, Writing) and isinstance(roll, Beat)
    ]
    return len(lengths) > 1 and sum(lengths) > AT_LENGTH * len(lengths)


def _name(hero: Member) -> list[str]:
    words = hero.name.split()
    return [*filter(lexicon().is_proper, words)] or words[-1:]
