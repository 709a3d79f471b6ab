"""Everybody and everywhere in a campaign, and which of them a player means."""

from collections.abc import Iterator
from dataclasses import field
from itertools import islice

from oracle.campaign import edits
from oracle.campaign.events import CardNote, Flaw, Kind, Tag
from oracle.campaign.members import PEOPLE, Member
from oracle.campaign.mentions import Mentions
from oracle.campaign.names import choose, key, matches
from oracle.campaign.numbers import USUAL_POOL, read_stat
from oracle.campaign.register import Register, by_name, keep_if
from oracle.campaign.rollback import RollbackLog
from oracle.problems import Refusal
from oracle.records import mutable
from oracle.text import words

SCENE, WORLD = "scene", "world"
PASSING = (edits.SIDE, edits.ZONE, *edits.SCENE_LONG)  # what a scene or a conflict ends
FEW = 15
SURROUNDINGS = (Kind.ZONE, Kind.BACKDROP)


def _backdrops() -> dict[str, Member]:
    return {name: Member(name.title(), Kind.BACKDROP) for name in (SCENE, WORLD)}


@mutable
class Cast:
    log: RollbackLog
    members: Register[Member]
    mentions: Mentions
    playing: str = ""
    backdrops: dict[str, Member] = field(default_factory=_backdrops)
    zones: dict[str, Member] = field(default_factory=dict)
    # The few that matter now, so that no command has to look through years of play.
    _pcs: dict[int, Member] = field(default_factory=dict)
    _holders: dict[tuple[str, int], Member] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Member]:
        return iter(self.members)

    @property
    def pcs(self) -> list[Member]:
        return list(self._pcs.values())

    @property
    def pc(self) -> Member | None:
        """The current character."""
        chosen = self.members.named(self.playing) if self.playing else None
        if chosen and chosen.kind is Kind.PC:
            return chosen
        return next(iter(self._pcs.values()), None)

    @property
    def scene(self) -> Member:
        return self.backdrops[SCENE]

    @property
    def world(self) -> Member:
        return self.backdrops[WORLD]

    def named(self, name: str) -> Member | None:
        """The member with exactly this name, now or formerly."""
        return self.members.named(name)

    def holding(self, category: str) -> list[Member]:
        """Those who have something in one of the PASSING categories."""
        return [member for (held, _), member in self._holders.items() if held == category]

    def everyone(self, typed: str = "") -> Iterator[Member]:
        """All that carries traits, nearest to the action first. Part of a name rules most out."""
        if pc := self.pc:
            yield pc
        yield self.scene
        yield from self.zones.values()
        members = self.mentions.latest_first(self.members.likely(typed) if typed else None)
        yield from (member for member in members if member is not pc)
        yield from (member for name, member in self.backdrops.items() if name != SCENE)

    def find(self, typed: str) -> Member:
        """Who a player means, or a refusal. With no name, that is the current character."""
        if not typed:
            if pc := self.pc:
                return pc
            raise Refusal("That needs a character. Make one with /pc NAME, or /pc to roll one.")
        if found := self.somebody(typed):
            return found
        named = self.fitting(typed)[::-1] or by_name(self.resembling(typed))
        return choose(typed, named, "one called", "Add them with /npc, /pc or /place.")

    def resembling(self, typed: str) -> list[Member]:
        """Whom a misspelt name might mean. They are few, however large the cast."""
        slips = (slip for word in words(typed)[:3] for slip in self.members.one_slip_from(word))
        alike = self.members.worded_in(" ".join((typed, *slips)))[-FEW:]
        alike += self.members.likely(typed[:3])[-FEW:]
        near = [*self.pcs, *islice(self.mentions.since(), FEW)]
        return [*self.backdrops.values(), *self.zones.values(), *near, *alike]

    def somebody(self, typed: str) -> Member | None:
        """The one member that a name fits, with no time spent on what else was meant."""
        if exact := self.named(typed):
            return exact
        fits = self.fitting(typed)
        if len(fits) == 1:
            return fits[0][1]
        # Your own first name means you, unless it is somebody else's first name too.
        first_named = [member for name, member in fits if words(name)[:1] == words(typed)]
        return self.pc if first_named == [self.pc] else None

    def fitting(self, typed: str) -> list[tuple[str, Member]]:
        """The closest fits to part of a name, each with the name that fits."""
        likely = [*self.members.likely(typed), *self.backdrops.values(), *self.zones.values()]
        return matches(typed, by_name(likely))

    def meant(self, tag: Tag) -> Tag:
        """A tag that leaves out whose numbers it has, with the owner filled in.

        [Inv:Torch|×3] is the current character's, or the world's until there is one.
        [PC:HP 6] is theirs too, although [PC:Agent 47] is somebody.
        """
        if tag.kind is Kind.BACKDROP and not tag.name:
            return (self.pc or self.world).tag(*tag.edits)
        if tag.kind is Kind.PC and tag.name[-1:].isdecimal() and not self.named(tag.name):
            pc, stat = self.pc, read_stat(tag.name)
            if pc and stat and key(stat.name) in (USUAL_POOL, *pc.stats):
                return pc.tag(stat, *tag.edits)
        return tag

    def tagged(self, tag: Tag) -> Member | None:
        """Whom a tag is about, if they are known yet."""
        if tag.kind in SURROUNDINGS:
            return self._surroundings(tag.kind).get(key(tag.name))
        return self.members.named(tag.name) if tag.name else self.pc

    def _surroundings(self, kind: Kind) -> dict[str, Member]:
        return self.zones if kind is Kind.ZONE else self.backdrops

    def apply(self, tag: Tag, entry: int) -> Member | Flaw:
        member = self.tagged(tag) or self._add(tag, entry)
        if not member:
            remedy = "Write [PC:Name|...]."
            return Flaw("this tag has no name, and there is no character yet", remedy)
        if tag.kind is not member.kind and _is_namesake(member, tag):
            what = "somebody" if member.is_person else f"a {member.kind}"
            remedy = "The tag was skipped. Give one of the two another name."
            return Flaw(f'"{member.name}" is already the name of {what}', remedy)
        self.log.keep(member)
        for edit in tag.edits:
            member.apply(edit)
        if tag.kind not in SURROUNDINGS:
            self._file(member, tag, entry)
        return member

    def _add(self, tag: Tag, entry: int) -> Member | None:
        member = Member(tag.name, tag.kind, first_entry=entry)
        if tag.kind in SURROUNDINGS:
            return self._surroundings(tag.kind).setdefault(key(tag.name), member)
        return self.members.add(member) if tag.name else None

    def _file(self, member: Member, tag: Tag, entry: int) -> None:
        if tag.kind is not Kind.NPC:  # people write [N:...] for anybody
            member.kind = tag.kind
            keep_if(tag.kind is Kind.PC, self._pcs, member.id, member)
        self.mentions.add(member, entry)
        if not all(isinstance(edit, edits.Stat) for edit in tag.edits):
            for category in PASSING:
                keep_if(member.has_any(category), self._holders, (category, member.id), member)

    def note_rolled(self, entry: int) -> None:
        """Rows were dealt in this entry, so whoever it brought in was rolled."""
        identity = len(self.members) - 1
        while identity >= 0 and (member := self.members[identity]).first_entry == entry:
            self.log.keep(member)
            member.rolled = True
            identity -= 1

    def note(self, note: CardNote) -> Flaw | None:
        if not (member := self.named(note.name)):
            remedy = "Skipped. Bring them in above this line."
            return Flaw(f'there is no one called "{note.name}" yet', remedy)
        self.log.keep(member)
        member.notes += (note.text,)
        return None

    def rename(self, old: str, new: str, entry: int) -> None:
        if member := self.members.rename(old, new):
            self.mentions.add(member, entry)

    def merge(self, gone: Member, kept: Member, entry: int) -> None:
        self.members.merge(gone, kept)
        kept.notes += gone.notes
        kept.first_entry = min(kept.first_entry, gone.first_entry)
        kept.rolled &= gone.rolled
        self.mentions.forget(gone)
        self.mentions.add(kept, entry)
        self._pcs.pop(gone.id, None)
        for category in PASSING:
            self._holders.pop((category, gone.id), None)


def _is_namesake(member: Member, tag: Tag) -> bool:
    """Whether a tag means another sort of thing altogether, such as a town named like its hero."""
    if tag.kind is Kind.NPC:
        return False
    if member.kind is Kind.NPC and tag.kind is not Kind.PLACE:  # [N:...] may have been a guess
        return False
    return member.is_person != (tag.kind in PEOPLE)
