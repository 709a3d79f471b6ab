"""The index of who is named where."""

from collections.abc import Iterable, Iterator
from dataclasses import field
from itertools import takewhile

from oracle.campaign.members import Member
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable


@mutable
class Mentions:
    """Each mention of a member in the notation, in order, with the number of its entry."""

    log: RollbackLog
    _members: list[Member] = field(default_factory=list)
    _entries: list[int] = field(default_factory=list)
    _latest: dict[int, int] = field(default_factory=dict)  # by id: a place in those two lists

    def add(self, member: Member, entry: int) -> None:
        self.log.put(self._latest, member.id, len(self._members))
        self.log.append(self._members, member)
        self.log.append(self._entries, entry)

    def forget(self, member: Member) -> None:
        self.log.remove(self._latest, member.id)

    def last_entry(self, member: Member) -> int:
        return self._entries[self._latest[member.id]]

    def since(self, entry: int = 0) -> Iterator[Member]:
        """Whoever is named in that entry or after it, latest first. Quick for the first few."""
        for place in range(len(self._members) - 1, -1, -1):
            if self._entries[place] < entry:
                return
            if self._latest.get(self._members[place].id) == place:
                yield self._members[place]

    def each_since(self, entry: int) -> Iterator[tuple[Member, int]]:
        """Every mention in that entry or after it, latest first."""
        mentions = zip(reversed(self._members), reversed(self._entries), strict=True)
        recent = takewhile(lambda mention: mention[1] >= entry, mentions)
        return (mention for mention in recent if mention[0].id in self._latest)

    def latest_first(self, among: Iterable[Member] | None = None) -> list[Member]:
        """These, or else the whole cast."""
        places = self._latest.values() if among is None else (self._latest[m.id] for m in among)
        return [self._members[place] for place in sorted(places, reverse=True)]
