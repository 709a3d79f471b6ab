"""The maps of sites, at the back of the book."""

from collections.abc import Iterator
from html import escape

from oracle.campaign.discoveries import Area
from oracle.campaign.sites import Site
from oracle.story.figures import framed
from oracle.story.happenings import Telling
from oracle.story.model import Drawing, Part
from oracle.story.typography import typeset

_COLUMN, _ROW, _BOX_WIDTH, _BOX_HEIGHT = 180, 56, 164, 30


def pages(telling: Telling) -> Iterator[Part]:
    sites = telling.campaign.sites
    for site in sites:
        if len(site.areas) > 1:
            name = typeset(sites.place_of(site).name)
            text = "\n".join(stem + area.name for stem, area in site.branches())
            yield Part("appendix", name, (Drawing(_svg(site, name), text),))


def _laid_out(site: Site) -> dict[str, tuple[int, int]]:
    """The middle of each area. The way in is at the top, and each fork takes a new column."""
    middles: dict[str, tuple[int, int]] = {}
    x = -_COLUMN // 2
    for _, area in site.branches():
        if not area.beyond or area is not site.beyond(area.beyond)[0]:
            x += _COLUMN
        middles[area.name] = x, middles[area.beyond][1] + _ROW if area.beyond else _ROW // 2
    return middles


def _svg(site: Site, name: str) -> str:
    middles = _laid_out(site)
    width = max(x for x, _ in middles.values()) + _COLUMN // 2
    height = max(y for _, y in middles.values()) + _ROW // 2
    shapes = (shape for area in site.areas for shape in _area(site, area, middles))
    return framed(shapes, width, height, name)


def _area(site: Site, area: Area, middles: dict[str, tuple[int, int]]) -> Iterator[str]:
    x, y = middles[area.name]
    top, outline = y - _BOX_HEIGHT // 2, 'fill="none" stroke="currentColor"'
    if area.beyond:
        from_x, from_y = middles[area.beyond]
        bottom = from_y + _BOX_HEIGHT // 2
        yield f'<path d="M{from_x} {bottom}V{(bottom + top) // 2}H{x}V{top}" {outline}/>'
    yield (
        f'<rect x="{x - _BOX_WIDTH // 2}" y="{top}" width="{_BOX_WIDTH}" height="{_BOX_HEIGHT}"'
        f' rx="4" {outline} stroke-width="{3 if area is site.heart else 1}"/>'
    )
    yield f'<text x="{x}" y="{y + 5}" text-anchor="middle">{escape(typeset(area.name))}</text>'
