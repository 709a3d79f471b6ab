"""What the journal shows that the player knows how to do, and so needs no more hints about."""

from oracle.records import mutable


@mutable
class Habits:
    amends: bool = False  # a roll, to make it better
    spends: bool = False  # a roll's points
    takes: bool = False  # a suggestion
