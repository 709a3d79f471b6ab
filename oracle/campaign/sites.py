"""Sites: places that are explored an area at a time."""

from collections.abc import Iterator
from dataclasses import field

from oracle.campaign import discoveries as d
from oracle.campaign.cast import Cast
from oracle.campaign.events import Flaw
from oracle.campaign.members import Member
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable


@mutable
class Site:
    place: int  # its id in the cast, which outlasts a new name
    kind: str
    size: int
    roof: str
    areas: list[d.Area] = field(default_factory=list)  # those found, in order
    at: str = ""  # the area last entered
    entered: int = 0  # in this entry

    @property
    def explored(self) -> bool:
        return len(self.areas) >= self.size

    @property
    def heart(self) -> d.Area | None:
        return self.areas[-1] if self.areas and self.explored else None

    def area(self, name: str) -> d.Area | None:
        return next((area for area in self.areas if area.name == name), None)

    def beyond(self, name: str) -> list[d.Area]:
        """The areas that one leads on to. No name gives the way in."""
        return [area for area in self.areas if area.beyond == name]

    def branches(self, start: str = "", stem: str = "") -> Iterator[tuple[str, d.Area]]:
        """Each area under the one that leads to it, with the lines that join them."""
        onward = self.beyond(start)
        for area in onward:
            joint, below = ("└─ ", "   ") if area is onward[-1] else ("├─ ", "│  ")
            yield (stem + joint if start else ""), area
            yield from self.branches(area.name, stem + below if start else "")


@mutable
class Sites:
    log: RollbackLog
    cast: Cast
    _by_place: dict[int, Site] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Site]:
        return iter(self._by_place.values())

    def of(self, place: Member) -> Site | None:
        site = self._by_place.get(place.id)
        return site if site and self.place_of(site) is place else None

    def place_of(self, site: Site) -> Member:
        return self.cast.members[site.place]

    def latest(self) -> Site | None:
        return max(self, key=lambda site: site.entered, default=None)

    def apply(self, event: d.SiteEvent, entry: int) -> Flaw | None:
        place = self.cast.named(event.place)
        if place and isinstance(event, d.SiteBegun):
            begun = Site(place.id, event.kind, event.size, event.roof)
            self.log.put(self._by_place, place.id, begun)
            return None
        if not place or not (site := self.of(place)):
            return Flaw("this belongs to a site that was never begun", "Skipped. Remove it.")
        if isinstance(event, d.Area) and not _joins_on(site, event):
            remedy = "Skipped. It needs a name of its own, and an earlier area that leads to it."
            return Flaw("this area has no place on the map", remedy)
        self.log.keep(site)
        site.entered = entry
        if isinstance(event, d.Area):
            site.areas.append(event)
            site.at = event.name
        elif isinstance(event, d.Returned) and site.area(event.area):
            site.at = event.area
        return None


def _joins_on(site: Site, area: d.Area) -> bool:
    is_reached = not area.beyond or bool(site.area(area.beyond))
    return bool(area.name) and is_reached and not site.area(area.name)
