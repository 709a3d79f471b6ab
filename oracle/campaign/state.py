"""Where a campaign stands now, subject by subject."""

from collections.abc import Iterator
from dataclasses import field

from oracle.campaign.cast import Cast
from oracle.campaign.clocks import Clocks
from oracle.campaign.conflict import Conflict
from oracle.campaign.habits import Habits
from oracle.campaign.members import Member
from oracle.campaign.mentions import Mentions
from oracle.campaign.mysteries import Mysteries
from oracle.campaign.offers import Offers
from oracle.campaign.plots import Plots
from oracle.campaign.premise import Premise
from oracle.campaign.register import Register
from oracle.campaign.rollback import RollbackLog
from oracle.campaign.rolls import Rolls
from oracle.campaign.sites import Sites
from oracle.campaign.tables import TablesInPlay
from oracle.campaign.threads import Threads
from oracle.campaign.timeline import Timeline
from oracle.records import mutable


@mutable
class Campaign:
    premise: Premise = field(default_factory=Premise)
    timeline: Timeline = field(default_factory=Timeline)
    rolls: Rolls = field(default_factory=Rolls)
    offers: Offers = field(default_factory=Offers)
    habits: Habits = field(default_factory=Habits)
    conflict: Conflict | None = None
    log: RollbackLog = field(default_factory=RollbackLog)
    cast: Cast = field(init=False)
    clocks: Clocks = field(init=False)
    threads: Threads = field(init=False)
    plots: Plots = field(init=False)
    tables: TablesInPlay = field(init=False)
    mysteries: Mysteries = field(init=False)
    sites: Sites = field(init=False)

    def __post_init__(self) -> None:
        log = self.log
        self.cast = Cast(log, Register(log), Mentions(log))
        self.clocks = Clocks(log, Register(log))
        self.threads = Threads(log, Register(log))
        self.plots = Plots(log)
        self.tables = TablesInPlay(log)
        self.mysteries = Mysteries(log)
        self.sites = Sites(log, self.cast)

    def mark(self) -> int:
        """A point that `rewind` can come back to, once. Each part listed here is saved whole."""
        small = (self.premise, self.timeline, self.rolls, self.offers, self.habits)
        return self.log.mark((self, *small, self.cast, self.clocks, self.threads))

    def rewind(self, mark: int) -> None:
        self.log.rewind(mark)

    @property
    def pc(self) -> Member | None:
        """The current character."""
        return self.cast.pc

    def in_scene(self) -> Iterator[Member]:
        """Whoever the notation has named since the scene began, latest first."""
        return self.cast.mentions.since(self.timeline.scene_began)
