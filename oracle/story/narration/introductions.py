"""Introducing somebody just before the story first names them, unless the player does it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.story.context import Context
from oracle.story.english.lexicon import article
from oracle.story.english.pointing import means_somebody, opens_by_pointing
from oracle.story.english.retelling import content
from oracle.story.english.words import Unsafe
from oracle.story.happenings import Beat, Happening, Suggested, Writing, text_of
from oracle.story.narration.narrator import Narrator, as_sentence
from oracle.story.plan import Surroundings

TERSE = 60  # words in a passage, below which the player has described nobody in it
_ABOUT_ANYBODY = re.compile(r"\b(?:you|the[mi]|they)")  # a card does not know whom it will meet


class Introductions:
    def __init__(self, context: Context, narrator: Narrator) -> None:
        self._mentions, self._narrator = context.mentions, narrator
        self._strangers: dict[int, Member] = {}  # who have entered, but not been named yet
        self._just_entered: Member | None = None
        self._written = ""

    def begin(self, happenings: Sequence[Happening]) -> None:
        self._written = " ".join(h.markdown for h in happenings if isinstance(h, Writing))
        self._strangers = {n: m for n, m in self._strangers.items() if m.kind is Kind.PC}

    def enter(self, member: Member, around: Surroundings) -> None:
        if around.before and self._mentions.names(around.before.markdown, member):
            self._narrator.who(member).met = True
        else:
            self._strangers[member.id] = member
            self._just_entered = member if member.is_person and not around.before else None

    def is_too_soon(self, beat: Beat, around: Surroundings) -> bool:
        """Whether a beat would name somebody whom the player is just about to bring on."""
        return around.is_wordy and any(
            member.kind is not Kind.PC
            and self._mentions.involves(beat, member)
            and self._mentions.names(around.next_words, member)
            for member in self._strangers.values()
        )

    def before(self, happening: Happening) -> Iterator[str]:
        if not self._strangers or not isinstance(happening, Beat | Writing | Suggested):
            return
        just_entered, self._just_entered = self._just_entered, None
        # The "she" of a roll means one who has just entered, and must not seem to mean another.
        text = text_of(happening)
        leans = opens_by_pointing(text) if isinstance(happening, Writing) else means_somebody(text)
        meant = just_entered if leans and isinstance(happening, Beat) else None
        for member in [*self._strangers.values()]:
            if member is meant or self._mentions.involves(happening, member):
                del self._strangers[member.id]
                is_in_the_way = leans and member is not meant
                if not (member.kind is Kind.PC or is_in_the_way or self._is_described(member)):
                    self._narrator.turn_to(happening.hero, Surroundings())
                    with suppress(Unsafe):
                        yield as_sentence(self._introduction(member))
                self._narrator.who(member).met |= isinstance(happening, Writing)

    def _is_described(self, member: Member) -> bool:
        written = self._written
        if not self._mentions.names(written, member):
            return False
        return len(written.split()) >= TERSE or bool(content(member.one("role")) & content(written))

    def _introduction(self, member: Member) -> str:
        """From a rolled card, whose parts have known shapes. An aspect may be any words at all."""
        narrator, who = self._narrator, self._narrator.who(member)
        role, manner = member.one("role"), member.one("manner")
        what = role or member.one("description")
        if not what[:1].islower() or who.plural or content(what) <= content(member.name):
            raise Unsafe
        if not what.startswith(("a ", "an ", "the ")):
            if not (role and member.is_person):
                raise Unsafe
            what = f"{article(what)} {what}"
        if manner and not _ABOUT_ANYBODY.search(manner) and len(what.split()) < 4:
            with suppress(Unsafe):
                return narrator.say("prose.is", who=who, what=f"{what} who {manner}")
        return narrator.say("prose.is", who=who, what=what)
