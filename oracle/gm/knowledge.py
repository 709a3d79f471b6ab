"""What the game master knows of the cast and the scene: what was stated, or else a guess."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice

from oracle.campaign import facts
from oracle.campaign.edits import SIDE
from oracle.campaign.events import Action, Consequence, Kind, Prose, Question
from oracle.campaign.members import Member
from oracle.campaign.state import Campaign
from oracle.gm.reading import Reader
from oracle.gm.reading.model import Known
from oracle.gm.reading.presence import Sighting
from oracle.gm.whereabouts import LastShown, Passage, track
from oracle.journal.escapes import as_typed
from oracle.journal.private import without_comments
from oracle.tables.library import Library

MOST_IN_SCENE = 40  # members; a player who never starts a scene has left the rest behind
MOST_PASSAGES = 60  # of a scene, for the same reason
IN_SIGHT = 6  # passages, after which somebody who has not been named may have been left behind
MOST_OF_A_PASSAGE = 4000  # characters, from its end


@lru_cache(maxsize=4)
def reader_of(library: Library) -> Reader:
    return Reader(library)


class Knowledge:
    """It is worked out when first asked for, so make another once the campaign has changed."""

    def __init__(self, campaign: Campaign, library: Library) -> None:
        self.campaign, self.library = campaign, library
        self.reader = reader_of(library)

    def sort(self, member: Member) -> str | None:
        if known := facts.stated(member, facts.SORT):
            return known
        if not member.is_person:
            return facts.THING if member.kind is Kind.THING else None
        described = [*member.all("role"), *member.aspects]
        # A rolled beast's card would have said so, and "My Faithful Hound" does not make you one.
        if member.kind is Kind.PC or (member.rolled and member.has_any("role")):
            return facts.PERSON
        guess = self._sort_in_prose(member) or self.reader.sort(member.name, described)
        return guess or (None if member.kind is Kind.FOE else facts.PERSON)

    def stance(self, member: Member) -> str | None:
        if known := facts.stated(member, facts.STANCE):
            return known
        if member.kind in (Kind.FOE, Kind.PC):
            return facts.ENEMY if member.kind is Kind.FOE else facts.ALLY
        if member.rolled or member.kind not in (Kind.NPC, Kind.FACTION):
            return None  # a rolled aspect speaks of its bearer's life, and not of you
        return self.reader.stance([*member.all("role"), *member.aspects])

    def pronoun(self, member: Member) -> str | None:
        if known := facts.stated(member, facts.PRONOUN):
            return known
        if member.rolled or not member.is_person:
            return None
        return self.reader.pronoun(member.name, member.aspects)

    def known(self, member: Member) -> Known:
        return Known(member.name, self.sort(member), self.pronoun(member))

    def is_here(self, member: Member) -> bool:
        if not member.alive or facts.stated(member, facts.PRESENCE) == facts.AWAY:
            return False
        return member is self.campaign.pc or member.id in self.last_seen

    def here(self) -> list[Member]:
        """Everyone but the current character, the latest named first."""
        members = (self.campaign.cast.members[identity] for identity in self._latest_first)
        present = (m for m in members if m is not self.campaign.pc and self.is_here(m))
        return [*islice(present, MOST_IN_SCENE)]

    def is_out_of_reach(self, member: Member) -> bool:
        """Whether they are set away, or far off by their card, and so cannot walk into a scene."""
        if presence := facts.stated(member, facts.PRESENCE):
            return presence == facts.AWAY
        return self._is_far(member) and not self.is_here(member)

    def takes_part(self, member: Member) -> bool:
        """Whether they are surely at hand, and not just written down or named a while ago."""
        said_so = facts.stated(member, facts.PRESENCE) == facts.HERE
        fights = member.has_any(SIDE) or (member.kind is Kind.FOE and bool(self.campaign.conflict))
        return said_so or fights or member.id in self._in_sight

    def has_been_in_story(self, member: Member) -> bool:
        """A card that was rolled and never used has not."""
        if not member.rolled or member.kind is Kind.FOE:
            return True
        return member.id in self._named_lately

    @cached_property
    def scene(self) -> frozenset[str]:
        """Alone or crowd, indoors or outdoors, and perhaps a land."""
        cast, heading = self.campaign.cast, self.campaign.timeline.scene
        title = heading.title if heading else ""
        places = [m for m in cast.members.worded_in(title) if m.kind is Kind.PLACE]
        aspects = [trait for member in (*places[-1:], cast.scene) for trait in member.traits]
        told = [each for each in self.passages if not each.is_question]
        guessed = set(self.reader.scene(title, aspects, [each.text for each in told]))
        lately = self.reader.scene(title, aspects, [each.text for each in told[-IN_SIGHT:]])
        # People wander in and out without starting a scene.
        guessed -= {*facts.OF_A_SCENE[facts.ROOF]} - lately
        if facts.ALONE in guessed and not self._is_alone_after_all(told):
            guessed.remove(facts.ALONE)
        for category, values in facts.OF_A_SCENE.items():
            if known := facts.stated(cast.scene, category):
                guessed = guessed - {*values} | {known}
        return frozenset(guessed)

    def _is_alone_after_all(self, told: list[Passage]) -> bool:
        """Whether the words that say so come after the last that name any company."""
        company = [m for m in self.here() if self.takes_part(m) and self.sort(m) == facts.PERSON]
        if not company:
            return True
        since = [each.text for each in told if each.entry > self.last_seen[company[0].id]]
        return facts.ALONE in self.reader.scene("", (), since)

    @cached_property
    def passages(self) -> list[Passage]:
        """Of this scene, oldest first."""
        return [*islice(self._own_words(self.campaign.timeline.scene_began), MOST_PASSAGES)][::-1]

    def last_words(self, count: int) -> list[Passage]:
        """Oldest first, and from the scene before if need be."""
        return [*islice(self._own_words(), count)][::-1]

    def _own_words(self, since: int = 0) -> Iterator[Passage]:
        """Latest first. A suggestion that was taken is the game master's words."""
        timeline = self.campaign.timeline
        for entry, event in reversed(timeline.story):
            if entry < since:
                return
            if isinstance(event, Question | Action):
                yield Passage(entry, event.text[-MOST_OF_A_PASSAGE:], isinstance(event, Question))
            elif isinstance(event, Prose | Consequence) and entry not in timeline.taken_at:
                text = without_comments(event.markdown)[-MOST_OF_A_PASSAGE:]
                yield Passage(entry, as_typed(text), False)

    @cached_property
    def last_seen(self) -> dict[int, int]:
        """By id, the latest entry of this scene that shows somebody to be in it."""
        timeline, seen = self.campaign.timeline, dict[int, int]()
        # A scene's own entry only tidies up after the scene before.
        first = timeline.scene_began + 1 if timeline.scene else 0
        for member, entry in self.campaign.cast.mentions.each_since(first):
            if entry not in timeline.taken_at:
                seen.setdefault(member.id, entry)
            if len(seen) >= MOST_IN_SCENE:
                break
        for identity, (passage, is_present) in self._whereabouts.items():
            if is_present:
                seen[identity] = max(passage.entry, seen.get(identity, 0))
            elif passage.entry >= seen.get(identity, 0):
                seen.pop(identity, None)
        members = self.campaign.cast.members
        return {i: entry for i, entry in seen.items() if not self._is_elsewhere(members[i])}

    def _is_elsewhere(self, member: Member) -> bool:
        said_here = facts.stated(member, facts.PRESENCE) == facts.HERE
        return not said_here and member.id not in self._whereabouts and self._is_far(member)

    def _is_far(self, member: Member) -> bool:
        """A rolled aspect may speak of anybody's absence, and a foe has come to fight."""
        return member.kind is Kind.NPC and not member.rolled and self.reader.is_far(member.aspects)

    @cached_property
    def _latest_first(self) -> list[int]:
        return sorted(self.last_seen, key=lambda identity: -self.last_seen[identity])

    @cached_property
    def _in_sight(self) -> set[int]:
        """A question shows nobody to be anywhere, and nor does a card, unless it is a foe's."""
        since = self.passages[-IN_SIGHT].entry if len(self.passages) > IN_SIGHT else 0
        members = self.campaign.cast.members
        foes = {
            i for i, at in self.last_seen.items() if at >= since and members[i].kind is Kind.FOE
        }
        return foes | {
            identity
            for identity, (passage, is_present) in self._whereabouts.items()
            if is_present and passage.entry >= since and not passage.is_question
        }

    @cached_property
    def _whereabouts(self) -> dict[int, LastShown]:
        timeline = self.campaign.timeline
        title = Passage(timeline.scene_began, timeline.scene.title if timeline.scene else "", False)
        return track(
            (passage, member.id, sighting.whereabouts, self._is_far(member))
            for passage in (title, *self.passages)
            for member, sighting in self._sightings(passage.text)
        )

    @cached_property
    def _named_lately(self) -> dict[int, str | None]:
        """By id, all that the remembered story names, with any sort that it gives them."""
        named: dict[int, str | None] = {}
        heading = self.campaign.timeline.scene
        for text in (heading.title if heading else "", *(p.text for p in self._own_words())):
            for member, sighting in self._sightings(text):
                named[member.id] = named.get(member.id) or sighting.sort
        return named

    def _sort_in_prose(self, member: Member) -> str | None:
        word = self.reader.short_name(member.name)
        texts = (p.text for p in self._remembered if word in p.text)
        for text in islice(reversed([*texts]), 3):  # people say what something is early on
            for named, sighting in self._sightings(text):
                if named is member and sighting.sort:
                    return sighting.sort
        return None

    @cached_property
    def _remembered(self) -> list[Passage]:
        return [*self._own_words()]

    def story(self) -> list[str]:
        """All of the player's own words that are remembered, latest first."""
        return [passage.text for passage in self._remembered]

    def candidates(self, text: str) -> list[Member]:
        """Whoever shares a word with a text, the latest named first."""
        mentions = self.campaign.cast.mentions
        members = self.campaign.cast.members.worded_in(text)
        return sorted(members, key=mentions.last_entry, reverse=True)[:MOST_IN_SCENE]

    def named_in(self, text: str) -> list[Member]:
        return [member for member, _ in self._sightings(text)]

    def _sightings(self, text: str) -> Iterator[tuple[Member, Sighting]]:
        members = {member.name: member for member in self.candidates(text)}
        if members:
            cast = tuple(Known(name, _plain_sort(member)) for name, member in members.items())
            yield from ((members[each.name], each) for each in self.reader.sightings(text, cast))


def _plain_sort(member: Member) -> str | None:
    return None if member.is_person else facts.THING
