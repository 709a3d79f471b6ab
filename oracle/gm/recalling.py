"""What has happened with somebody or something, in the story's own sentences."""

from collections.abc import Iterable, Iterator
from itertools import islice

from oracle.campaign.clocks import Clock
from oracle.campaign.effects import Cue, Cued
from oracle.campaign.events import Suggestion
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.register import UNREGISTERED, Named
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.gm.knowledge import MOST_PASSAGES, Knowledge
from oracle.gm.plot.beats import ROLES
from oracle.gm.reading import Known, Reader
from oracle.gm.recognising import Name, as_a_name, carries_on, is_common, telling_words
from oracle.journal.chronicle.index import Chronicle, Place
from oracle.journal.chronicle.moments import HEADINGS, STORY, Moment, Part
from oracle.journal.chronicle.wording import sentences
from oracle.records import record
from oracle.text import QUESTION_ENDINGS

OPENING, CLOSING = 4, 8  # passages shown from the two ends of a long history
MOST_CARRIED = 2  # sentences that a pronoun can add to one with a name
LOOKED_AHEAD = 4  # moments between one passage and the next

_RECORDED_AS = {Member: Part.MEMBER, Clock: Part.CLOCK, Thread: Part.THREAD}

Passage = dict[tuple[Place, int], str]  # sentences, by their moment and their number in it
Excerpt = tuple[Place, Moment]


@record
class History:
    opening: list[Excerpt]
    closing: list[Excerpt]  # empty unless something has been left out before it
    first: Place | None
    last: Place | None

    def tells_of(self, name: str) -> bool:
        """Whether any of it but a question has this as a name."""
        told = (moment.text for _, moment in (*self.opening, *self.closing))
        return any(as_a_name(name, text) for text in told if not text.endswith(QUESTION_ENDINGS))


class Recall:
    """A `subject` that is only `Named` is in the story but on no card."""

    def __init__(
        self, campaign: Campaign, reader: Reader, chronicle: Chronicle, subject: Named
    ) -> None:
        self._cast, self._chronicle = campaign.cast, chronicle
        self._vocabulary = reader.vocabulary
        self._subject = subject
        in_parts = isinstance(subject, Member)
        self._names = [Name(self._vocabulary, name, in_parts=in_parts) for name in subject.names]
        self._keys = {*map(key, subject.names)}
        self._is_person = (
            subject.is_person if isinstance(subject, Member) else type(subject) is Named
        )

    def history(self, *, whole: bool = False) -> History:
        start = [*islice(self._passages(), None if whole else OPENING + CLOSING + 2)]
        end = []
        if not whole and len(start) > OPENING + CLOSING + 1:
            start, end = start[:OPENING], [*islice(self._passages(latest_first=True), CLOSING)]
        opening, closing = self._joined(start), self._joined(end)
        places = [place for place, _ in (*opening, *closing)]
        if isinstance(subject := self._subject, Member) and subject.id != UNREGISTERED:
            places += filter(None, [self._chronicle.of_entry(subject.first_entry)])  # their card
        return History(opening, closing, min(places, default=None), max(places, default=None))

    def _joined(self, passages: Iterable[Passage]) -> list[Excerpt]:
        """Sentences that were together are together again."""
        found = {at: sentence for passage in passages for at, sentence in passage.items()}
        excerpts: list[Excerpt] = []
        for (place, number), sentence in sorted(found.items()):
            before = f"{excerpts.pop()[1].text} " if (place, number - 1) in found else ""
            excerpts.append((place, self._chronicle[place]._replace(text=before + sentence)))
        return excerpts

    def _passages(self, *, latest_first: bool = False) -> Iterator[Passage]:
        clues = [clue for name in self._names for clue in name.clues]
        for place in self._chronicle.naming(clues, self._subject.names, latest_first=latest_first):
            moment = self._chronicle[place]
            if moment.part in (*STORY, *HEADINGS):
                yield from [*self._in_story(place, moment)][:: -1 if latest_first else 1]
            elif self._is_their_record(moment):
                yield {(place, 0): moment.text}

    def _is_their_record(self, moment: Moment) -> bool:
        subject = self._subject
        is_card = isinstance(subject, Member) and moment.entry == subject.first_entry
        is_record = not is_card and moment.part is _RECORDED_AS.get(type(subject))
        return is_record and self._is_about(moment)

    def _is_about(self, moment: Moment) -> bool:
        return not self._keys.isdisjoint(map(key, moment.about))

    def _in_story(self, place: Place, moment: Moment) -> Iterator[Passage]:
        if not moment.about and not any(name.may_be_in(moment.text) for name in self._names):
            return
        told = _sentences(moment)
        acts = moment.part is Part.ASKED and key(moment.label) in self._keys
        # What the game master tells of a thread or a scheme seldom has its name in it.
        is_news = type(self._subject) in (Thread, Clock) and self._is_about(moment)
        links = [about.partition("|") for about in moment.about if "|" in about]
        aliases = [words for target, _, words in links if self._is_named(target, moment)]
        for number, sentence in enumerate(told):
            is_theirs = acts or is_news or any(alias in sentence for alias in aliases)
            if is_theirs or self._is_named(sentence, moment):
                yield {(place, number): sentence} | self._sequel(place, number, told)

    def _is_named(self, sentence: str, moment: Moment) -> bool:
        others = [m for m in self._cast.members.worded_in(sentence) if m is not self._subject]
        rivals = [Known(name) for member in others for name in member.names]
        # Before they came in, a name that they share with somebody already there was not theirs.
        is_early = isinstance(self._subject, Member) and moment.entry < self._subject.first_entry
        elders = [Known(m.name) for m in others if is_early and m.first_entry <= moment.entry]
        return any(name.is_in(sentence, elders, rivals) for name in self._names)

    def _sequel(self, place: Place, number: int, told: list[str]) -> Passage:
        """What came of a roll, or the sentences that go on with "she" or "he"."""
        later = [((place, n), told[n]) for n in range(number + 1, len(told))[:MOST_CARRIED]]
        if len(later) < MOST_CARRIED and (following := self._next_in_story(place)):
            moment = self._chronicle[following]
            more = [((following, n), each) for n, each in enumerate(_sentences(moment))]
            is_answer = moment.part in (Part.OUTCOME, Part.RESULT)
            if self._chronicle[place].part is Part.ASKED and is_answer:
                return dict(more[: MOST_CARRIED + 1])
            later += more
        sequel: Passage = {}
        for at, sentence in later[:MOST_CARRIED] if self._is_person else ():
            if not carries_on(self._vocabulary, sentence):
                break
            sequel[at] = sentence
        return sequel

    def _next_in_story(self, place: Place) -> Place | None:
        for following in islice(self._chronicle.after(place), LOOKED_AHEAD):
            if (part := self._chronicle[following].part) in (*HEADINGS, *STORY):
                return following if part in STORY else None
        return None


def _sentences(moment: Moment) -> list[str]:
    return sentences(moment.text) if moment.part in (Part.PROSE, Part.OUTCOME) else [moment.text]


def proper_name(knowledge: Knowledge, name: str, question: str) -> str:
    """With the capitals that the question gives it, or that it has been given lately."""
    if written := as_a_name(name, question):
        return written
    vocabulary = knowledge.reader.vocabulary
    if any(is_common(vocabulary, word) for word in vocabulary.split(name)):
        return ""  # which may only have begun a sentence
    own, offers = knowledge.last_words(MOST_PASSAGES), knowledge.campaign.offers.current.values()
    texts = [each.text for each in own] + [each.text for each in offers]
    return next(filter(None, (as_a_name(name, text) for text in texts)), "")


def offer_naming(campaign: Campaign, reader: Reader, typed: str) -> tuple[str, Suggestion] | None:
    """The latest suggestion that has this name and has not been taken, and how it writes it."""
    offers, name = campaign.offers, telling_words(reader.vocabulary, typed)
    for offer in (*offers.current.values(), *reversed(offers.passed_over)):
        if written := as_a_name(name, " - ".join([offer.text, *_strangers_in(campaign, offer)])):
            return written, offer
    return None


def _strangers_in(campaign: Campaign, offer: Suggestion) -> list[str]:
    """The full names of those whom an adventure's offer calls by their first."""
    if not isinstance(cue := offer.effect, Cue) or cue.what is not Cued.ADVENTURE:
        return []
    outline = campaign.plots.offered.get(key(cue.who))
    names = (outline.part(role) for role in ROLES) if outline else ()
    return [name for name in names if name and name.split()[0] in offer.text]
