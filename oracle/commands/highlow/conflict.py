"""Setting a conflict up, passing turns, and the ways out of it."""

import re

from oracle.campaign.events import Kind, Tag
from oracle.campaign.members import PEOPLE, Member, setting
from oracle.campaign.names import choose, matches
from oracle.campaign.state import SCENE, Clock
from oracle.commands import completing
from oracle.commands.acting import take_turn
from oracle.commands.arguments import (
    ABOUT,
    NAME_AND_ITEMS,
    NOTHING,
    OPTIONAL_TEXT,
    ROLL_IT,
    SOMEONE,
    About,
    Listing,
    Misuse,
    items_of,
    plain,
    words,
)
from oracle.commands.cast import introduced
from oracle.commands.declaring import Outcome, Play, Untold, command
from oracle.rules import clocks
from oracle.rules.highlow import conflict
from oracle.text import listed
from oracle.views import overview
from oracle.views.lines import line, quiet, strong
from oracle.views.sheets import card_of

TITLE = "Conflict"

_ZONES = completing.name_then(completing.cast(Kind.ZONE), names=completing.cast(*PEOPLE))
_FOE_OPTION = re.compile(r"(mook|tough|clock)(?: ([0-9]{1,3}))?|side (.+)")


@command("/conflict [TITLE]", OPTIONAL_TEXT, "/conflict Brawl on the towpath")
def begin(play: Play, title: str) -> Outcome:
    """Start a conflict, or show the one under way.

    Your characters join it, with any foes already in the scene. ? rolls a setting for it, with
    zones and conditions.
    """
    campaign = play.campaign
    if title == ROLL_IT:
        ground = play.roller.roll(play.library.get("conflict/ground"))
        yield from conflict.begin(campaign, ground.part("title"))
        zones = ([*map(str.strip, zone.split("=", 1))] for zone in items_of(ground.part("zones")))
        yield Untold(conflict.zone(name, aspects) for name, *aspects in zones)
        scene = campaign.backdrops[SCENE]
        yield scene.tag(scene.adding("condition", *items_of(ground.part("conditions"))))
    elif title or not campaign.conflict:
        yield from conflict.begin(campaign, title)
    yield overview.conflict_rows


@command(
    "/foe [NAME: ASPECT; tough [N]; side SIDE]",
    NAME_AND_ITEMS,
    "/foe Bargeman: Slow to Turn",
    "/foe The Bailiff: Knows the Law; tough 3",
    "/foe ? tough",
)
def foe(play: Play, given: Listing) -> Outcome:
    """Add an enemy, or roll one.

    One success takes out a mook. `tough` gives a foe a clock, of 4 segments unless you say;
    `tough 0` gives none, for a foe who takes conditions instead.
    """
    campaign, (given, options) = play.campaign, given.without(_FOE_OPTION)
    tough = next((found for found in options if found[1] in ("tough", "clock")), None)
    side = next((plain(found[3]) for found in options if found[3]), "")
    member, changes = introduced(play, Kind.FOE, given, "tough" if tough else "mook")
    if tough:
        changes.append(setting("rank", "tough"))
    if side or campaign.conflict:
        changes.append(setting("side", side or member.one("side") or conflict.FOES))
    yield Tag(Kind.FOE, member.name, tuple(changes))
    size = int(tough[2] or clocks.USUAL_SIZE) if tough else 0
    if size and not conflict.clock_of(campaign, member):
        yield Untold(clocks.made(campaign, Clock(member.name, size=size, foe=member.name)))
    if campaign.named(member.name):
        yield card_of(member.name)


@command("/side NAME: SIDE", ABOUT, "/side Bram: heroes")
def side(play: Play, who: About) -> Outcome:
    """Put somebody on a side: heroes, foes, or a third party that you name."""
    conflict.under_way(play.campaign)
    conflict.check_person(who.member)
    yield who.member.tag(setting("side", plain(who.text)))
    yield overview.conflict_rows


@command("/zone NAME[: ASPECT; ASPECT]", NAME_AND_ITEMS, "/zone Lock gate: One Plank Wide")
def zone(play: Play, given: Listing) -> Outcome:
    """Add a zone, which lasts until the conflict ends."""
    if not given.name:
        raise Misuse("A zone needs a name.")
    aspects = [play.roller.text("aspect/place") if i == ROLL_IT else i for i in given.items if i]
    yield conflict.zone(given.name, aspects)


@command("/move [NAME:] ZONE", words(_ZONES, required=True), "/move gate")
def move(play: Play, text: str) -> Outcome:
    """Move to a zone. It does not use up a turn."""
    campaign, given = play.campaign, Listing.of(text)
    conflict.under_way(campaign)
    named = [(each.name, each) for each in campaign.zones.values()]
    if given.tail is None and " " in text and not matches(plain(text), named):
        given = Listing(*re.split(r" (?:to )?", text, maxsplit=1))  # "Ines to the gate"
    names = items_of(given.head) if given.tail else [""]
    where = choose(plain(given.tail or text), named, "zone", "Add one with /zone NAME.")
    for name in names:
        member = (None if name else conflict.holds_turn(campaign)) or campaign.member(name)
        conflict.check_person(member)
        yield member.tag(setting("zone", where.name), *conflict.joining(member))


@command("/turn [NAME]", words(completing.one_of(completing.cast(*PEOPLE))), "/turn Ines")
def turn(play: Play, name: str) -> Outcome:
    """Pass the turn to somebody, or see who has yet to act.

    It is optional: whoever acts takes the turn.
    """
    campaign = play.campaign
    conflict.under_way(campaign)
    if name:
        member = campaign.member(plain(name))
        yield from take_turn(play, member, passed=True)
        yield line("It is ", strong(member.name), "'s turn.")
    yield overview.whose_turn


@command("/concede [NAME]", SOMEONE, "/concede")
def concede(play: Play, member: Member) -> Outcome:
    """Give up the conflict on your own terms, and earn a token."""
    yield conflict.concede(play.campaign, member)
    yield overview.whose_turn


@command("/end", NOTHING, "/end")
def end(play: Play, _: None) -> Outcome:
    """End the conflict. The living return to play, with their conditions."""
    fallen = [m.name for m in conflict.fighters(play.campaign) if m.alive and not m.active]
    back = f" {listed(fallen)} can be part of the story again." if fallen else ""
    yield Untold(conflict.end(play.campaign))
    yield line(strong("The conflict is over."), quiet(back))
