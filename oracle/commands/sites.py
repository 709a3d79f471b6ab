"""Exploring a place, an area at a time."""

from oracle.campaign.discoveries import Area, Returned
from oracle.campaign.edits import ASPECT, Edit, Gain, Loss, assign
from oracle.campaign.events import Consequence, Kind, Tag
from oracle.campaign.facts import ALONE, COMPANY, CROWD, ROOF
from oracle.campaign.members import Member
from oracle.campaign.names import ambiguous, choose_word, matches
from oracle.campaign.register import by_name
from oracle.campaign.sites import Site
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.arguments import ROLL_IT, NameAndItems, name_and_items
from oracle.commands.asking import unasked
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.gm import delving
from oracle.gm.dealing import Idea, deal
from oracle.gm.situation import in_a_sentence, of_the_plot
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.text import capitalised
from oracle.views import sites as view
from oracle.views.lines import hint, line, quiet

TITLE = "Mysteries and sites"


def _areas(turn: Turn) -> list[tuple[str, str]]:
    site = turn.campaign.sites.latest()
    return [(area.name, area.aspect) for area in site.areas] if site else []


@command(
    "/explore [PLACE[: KIND]]",
    name_and_items(completing.one_of(completing.cast(Kind.PLACE), _areas)),
    "/explore The Old Mill",
    "/explore",
    "/explore Gull's Rest: wreck",
)
def explore(turn: Turn, given: NameAndItems) -> Steps:
    """Go on to the next area of a site, which has a peril or a find. The last is its heart.

    Alone, it goes on with the site that you are in, or rolls one. A site is a tomb, cave, house,
    wreck, works, wilds or streets. Name an area to go back to it. /who PLACE draws the map.
    """
    campaign, typed = turn.campaign, "" if given.name == ROLL_IT else given.name
    kind = _kind(turn, given.tail) if given.tail else ""
    wants_a_new_one = not typed and bool(kind or given.name)
    place = None if wants_a_new_one else _place(campaign, typed)
    if not place and not kind and (known := _known_area(campaign, typed)):
        yield from _go_back(turn, *known)
        return
    if not place:
        if not typed or typed.lower() in delving.kinds(turn.library):
            kind = kind or typed.lower() or delving.any_kind(turn.roller)
            typed = delving.title(turn.roller, campaign, kind)
        turn.apply(Tag(Kind.PLACE, capitalised(typed)))
        place = campaign.cast.find(typed)
    if not campaign.sites.of(place):
        yield from _begin(turn, place, kind)
    site = campaign.sites.of(place)
    assert site
    if site.explored:
        yield from view.mapped(site)
        yield hint("There is no more of it. /explore AREA goes back, and /explore NAME elsewhere.")
    else:
        yield from _go_on(turn, place, site)


def _kind(turn: Turn, typed: str) -> str:
    kinds = delving.kinds(turn.library)
    return delving.kind_in(turn.library, typed) or choose_word(typed, kinds, "kind of site")


def _place(campaign: Campaign, typed: str) -> Member | None:
    """Nothing, for a new one."""
    if not typed:
        return _at_hand(campaign)
    if (named := campaign.cast.named(typed)) and named.kind is not Kind.PLACE:
        raise Refusal(f"{named.name} is not a place. Give the place a name of its own.")
    places = [each for each in campaign.cast.members.likely(typed) if each.kind is Kind.PLACE]
    fits = matches(typed, by_name(places))
    if len(fits) > 1:
        raise ambiguous(typed, [name for name, _ in fits])
    return fits[0][1] if fits else None


def _at_hand(campaign: Campaign) -> Member | None:
    """The site of this scene, or a place that the scene has named, or a site left unfinished."""
    sites, timeline = campaign.sites, campaign.timeline
    latest = sites.latest()
    if latest and latest.entered >= timeline.scene_began:
        return sites.place_of(latest)
    title = timeline.scene.title if timeline.scene else ""
    for member in (*campaign.cast.members.worded_in(title), *campaign.in_scene()):
        if member.kind is Kind.PLACE:
            return member
    return sites.place_of(latest) if latest and not latest.explored else None


def _known_area(campaign: Campaign, typed: str) -> tuple[Site, Area] | None:
    site = campaign.sites.latest()
    if not site or not typed:
        return None
    fits = matches(typed, [(f"the {area.name}", area) for area in site.areas])
    if len(fits) > 1:
        raise ambiguous(typed, [area.name for _, area in fits])
    return (site, fits[0][1]) if fits else None


def _begin(turn: Turn, place: Member, kind: str) -> Steps:
    described = (place.name, place.one("description"), *place.aspects)
    known = kind or delving.kind_in(turn.library, *described)
    kind = known or delving.any_kind(turn.roller)
    turn.apply(delving.begun(turn.roller, place, kind))
    if not known:
        yield hint(f"Taken to be: {kind}. If not, /undo and /explore {place.name}: KIND")


def _go_on(turn: Turn, place: Member, site: Site) -> Steps:
    has_gone_back = bool(site.areas) and site.at != site.areas[-1].name
    area, told = delving.next_area(turn.roller, place, site, onward=has_gone_back)
    turn.apply(area)
    yield from _arrive(turn, place, site, area, told)
    if area is site.heart:
        yield from view.mapped(site)
    elif not any(each.areas[1:] for each in turn.campaign.sites):
        yield hint(f"/explore goes further in, and /who {place.name} draws the map.")
    if area is site.heart or (area.find and len(site.areas) > 1):
        yield from unasked(turn, lambda: [_tie(turn, place, is_heart=area is site.heart)])


def _go_back(turn: Turn, site: Site, area: Area) -> Steps:
    place = turn.campaign.sites.place_of(site)
    turn.apply(Returned(place.name, area.name))
    yield from _arrive(turn, place, site, area, delving.going_back(turn.roller, area.name))
    yield hint(f"When you first came: {area.peril} {area.find}".replace("  ", " ").strip())


def _arrive(turn: Turn, place: Member, site: Site, area: Area, told: str) -> Steps:
    yield view.heading(place, site, area)
    yield Consequence(as_markdown(told))
    turn.apply(turn.campaign.cast.scene.tag(*_scene_of(turn, site, area)))
    if area.aspect:
        yield line(quiet("Scene: "), area.aspect, hang=2)


def _scene_of(turn: Turn, site: Site, area: Area) -> list[Edit]:
    """The area's aspect takes the place of the last one's, and any crowd is left behind."""
    campaign, knowledge = turn.campaign, turn.knowledge()
    scene = campaign.cast.scene
    of_areas = {each.aspect for known in campaign.sites for each in known.areas} - {area.aspect}
    edits: list[Edit] = [Loss(ASPECT, old) for old in scene.all(ASPECT) if old in of_areas]
    edits += [Gain(ASPECT, area.aspect)] if area.aspect else []
    if CROWD in knowledge.scene and site.kind != "streets":
        has_company = any(m.is_person and knowledge.takes_part(m) for m in knowledge.here())
        edits.append(assign(COMPANY) if has_company else assign(COMPANY, ALONE))
    return [*edits, assign(ROOF, site.roof)]


def _tie(turn: Turn, place: Member, *, is_heart: bool) -> Idea | None:
    """What this site has to do with the rest of the story."""
    situation = of_the_plot(turn.knowledge(), turn.chance)
    situation.slots["place"] = in_a_sentence(place.name)
    if any(m.name == situation.slots.get("thread") for m in turn.campaign.mysteries.all):
        del situation.slots["thread"]  # its answer is fixed already
    return deal(turn.roller, situation, "explore/revelations" if is_heart else "explore/ties")
