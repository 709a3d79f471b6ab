"""A conflict that is under way."""

from dataclasses import field, replace

from oracle.campaign.members import Member, Standing
from oracle.records import mutable


@mutable
class Conflict:
    """Members are held by id."""

    title: str = ""
    round: int = 1
    turn: int | None = None
    turn_used: bool = False
    acted: set[int] = field(default_factory=set)  # in this round
    involved: set[int] = field(default_factory=set)  # anybody whom it has changed
    fallen: set[int] = field(default_factory=set)  # who went out during it
    conceded: set[int] = field(default_factory=set)  # at any time, even if they came back

    def copy(self) -> "Conflict":
        sets = ("acted", "involved", "fallen", "conceded")
        return replace(self, **{name: getattr(self, name).copy() for name in sets})

    def give_turn(self, member: Member | None) -> None:
        self.turn, self.turn_used = member.id if member else None, False
        if member:
            self.acted.add(member.id)

    def hand_over(self, gone: Member, kept: Member) -> None:
        for group in (self.acted, self.involved, self.fallen, self.conceded):
            if gone.id in group:
                group.remove(gone.id)
                group.add(kept.id)

    def involve(self, member: Member, *, was_active: bool) -> None:
        self.involved.add(member.id)
        if was_active and not member.active:
            self.fallen.add(member.id)
        if member.standing is Standing.CONCEDED:
            self.conceded.add(member.id)
