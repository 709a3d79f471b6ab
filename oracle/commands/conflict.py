"""Conflicts in HIGH/LOW."""

import re
from dataclasses import replace

from oracle.campaign.events import Action, Kind, Tag
from oracle.campaign.members import Member, Standing, setting
from oracle.campaign.names import choose, matches
from oracle.campaign.state import SCENE, Clock, Rules
from oracle.commands import completing
from oracle.commands.acting import actor_for, high_low_action, take_turn
from oracle.commands.arguments import (
    ABOUT,
    NAME_AND_ITEMS,
    NOTHING,
    OPTIONAL_TEXT,
    PEOPLE,
    ROLL_IT,
    SOMEONE,
    About,
    Deed,
    Listing,
    Misuse,
    about,
    action,
    items_of,
    plain,
    words,
)
from oracle.commands.asking import high_low, pool_for
from oracle.commands.cast import introduced
from oracle.commands.declaring import Outcome, Play, Untold, command
from oracle.problems import Refusal
from oracle.rules import clocks, traits
from oracle.rules.highlow import conflict
from oracle.text import listed
from oracle.views import overview
from oracle.views.lines import hint, line, quiet, strong
from oracle.views.sheets import card

TITLE = "Conflict"
GAME = Rules.HIGHLOW

_FIGHTERS = completing.one_of(completing.cast(Kind.FOE, Kind.NPC))
_ZONES = completing.name_then(completing.cast(Kind.ZONE), names=completing.cast(*PEOPLE))
_FOE_OPTION = re.compile(r"(mook|tough|clock)(?: ([0-9]{1,3}))?|side (.+)")


@command("/conflict [TITLE]", OPTIONAL_TEXT, "/conflict Brawl on the towpath", game=GAME)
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
    game=GAME,
)
def foe(play: Play, given: Listing) -> Outcome:
    """Add an enemy, or roll one.

    One success takes out a mook. `tough` gives a foe a clock, of 4 segments unless you say;
    `tough 0` gives none, for a foe who takes conditions instead.
    """
    campaign, items = play.campaign, re.split(r"(?<!\\);", given.tail or "")
    if given.tail is None and _FOE_OPTION.fullmatch(rest := given.head.lstrip("? ")):
        given, items = Listing("", None), [rest]
    options = [found for item in items if (found := _FOE_OPTION.fullmatch(item.strip()))]
    tough = next((found for found in options if found[1] in ("tough", "clock")), None)
    aspects = ";".join(item for item in items if not _FOE_OPTION.fullmatch(item.strip()))
    member, changes = introduced(
        play, Kind.FOE, replace(given, tail=aspects), "tough" if tough else "mook"
    )
    changes += [setting("rank", "tough")] * bool(tough)
    sides = [setting("side", plain(found[3])) for found in options if found[3]]
    changes += sides or conflict.joining(replace(member, kind=Kind.FOE)) * bool(campaign.conflict)
    yield Tag(Kind.FOE, member.name, tuple(changes))
    if (
        tough
        and (size := int(tough[2] or clocks.USUAL_SIZE))
        and not conflict.clock_of(campaign, member)
    ):
        yield Untold(clocks.made(campaign, Clock(member.name, size=size, foe=member.name)))
    if campaign.named(member.name):
        yield lambda after: card(after.member(member.name), after)


@command("/side NAME: SIDE", ABOUT, "/side Bram: heroes", game=GAME)
def side(play: Play, who: About) -> Outcome:
    """Put somebody on a side: heroes, foes, or a third party that you name."""
    conflict.under_way(play.campaign)
    conflict.check_person(who.member)
    yield who.member.tag(setting("side", plain(who.text)))
    yield overview.conflict_rows


@command(
    "/zone NAME[: ASPECT; ASPECT]", NAME_AND_ITEMS, "/zone Lock gate: One Plank Wide", game=GAME
)
def zone(play: Play, given: Listing) -> Outcome:
    """Add a zone, which lasts until the conflict ends."""
    if not given.name:
        raise Misuse("A zone needs a name.")
    aspects = [play.roller.text("aspect/place") if i == ROLL_IT else i for i in given.items if i]
    yield conflict.zone(given.name, aspects)


@command("/move [NAME:] ZONE", words(_ZONES, required=True), "/move gate", game=GAME)
def move(play: Play, text: str) -> Outcome:
    """Move to a zone. It does not use up a turn."""
    campaign, given = play.campaign, Listing.of(text)
    conflict.under_way(campaign)
    names = items_of(given.head) if given.tail else [""]
    named = [(each.name, each) for each in campaign.zones.values()]
    where = choose(plain(given.tail or text), named, "zone", "Add one with /zone NAME.")
    for name in names:
        member = (
            campaign.member(name) if name else conflict.holds_turn(campaign) or campaign.member("")
        )
        conflict.check_person(member)
        yield member.tag(setting("zone", where.name), *conflict.joining(member))


@command(
    "/turn [NAME]", words(completing.one_of(completing.cast(*PEOPLE))), "/turn Ines", game=GAME
)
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


@command(
    "/attack [NAME:] FOE [+HELP -HINDRANCE]", action(_FIGHTERS), "/attack barge +slow", game=GAME
)
def attack(play: Play, deed: Deed) -> Outcome:
    """Roll to attack. A success takes out a mook, or ticks a tougher foe's clock.

    To make the call up front, put /high or /low first: /low /attack barge.
    """
    campaign, given = play.campaign, Listing.of(deed.text)
    conflict.under_way(campaign)
    first = campaign.member(given.name) if given.name else None
    # "Ines: Bailiff" names the attacker, and "Bailiff: with an oar" says how.
    by_name = first and given.tail and (first.kind is Kind.PC or _is_fighter(play, given.tail))
    actor = actor_for(play, given.name if by_name else "") or campaign.member("")
    target = (
        campaign.member(plain(given.tail or ""))
        if by_name
        else first or conflict.only_enemy(campaign, actor)
    )
    if target is actor:
        raise Refusal(f"{actor.name} cannot attack themselves. If a foe attacks, use /resist.")
    yield from conflict.enlisted(target)
    if conflict.across_zones(actor, target):
        yield hint(f"Note: {target.name} is in another zone, {target.one('zone')}.")
    stakes = conflict.attack_stakes(campaign, target)
    how = f": {plain(given.tail)}" if given.tail and not by_name else ""
    yield from high_low_action(
        play, replace(deed, text=f"Attack {target.name}{how}"), actor, stakes
    )
    if not stakes:
        yield hint(f"A success earns a /condition on {target.name}, or /out {target.name}.")


def _is_fighter(play: Play, typed: str) -> bool:
    return bool(matches(typed, [(m.name, m) for m in conflict.fighters(play.campaign)]))


def _aimed(play: Play, deed: Deed) -> tuple[Member, About]:
    conflict.under_way(play.campaign)
    actor = actor_for(play) or play.campaign.member("")
    whom = about(deed.text, play.campaign)
    return actor, replace(whom, member=actor) if Listing.of(deed.text).tail is None else whom


@command(
    "/advantage [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then(completing.fixed())),
    "/advantage Bailiff: Off Balance",
    game=GAME,
)
def advantage(play: Play, deed: Deed) -> Outcome:
    """Roll to give a condition to yourself, to somebody else or to the Scene."""
    actor, whom = _aimed(play, deed)
    name, trait = whom.member.name, plain(whom.text)
    if whom.member.category_of(trait) is not None:
        raise Refusal(f"{name} already has {trait}. Use it with +, or name another advantage.")
    text = f"Create an advantage: {trait}{f' ({name})' * (whom.member is not actor)}"
    yield from high_low_action(play, replace(deed, text=text), actor, f"condition {name}: {trait}")


@command(
    "/overcome [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then()),
    "/overcome wrist",
    game=GAME,
)
def overcome(play: Play, deed: Deed) -> Outcome:
    """Roll to remove a disadvantage."""
    actor, whom = _aimed(play, deed)
    name, named = whom.member.name, [(c, c) for c in whom.member.conditions]
    trait = choose(plain(whom.text), named, f"condition of {name}'s called", f"See /status {name}.")
    text = f"Overcome {trait}{f' ({name})' * (whom.member is not actor)}"
    yield from high_low_action(play, replace(deed, text=text), actor, f"drop {name}: {trait}")


@command("/defend [NAME]", words(completing.one_of(completing.cast(Kind.PC))), "/defend", game=GAME)
def defend(play: Play, name: str) -> Outcome:
    """Take a Defensive Stance: one more die to resist, until you next act."""
    conflict.under_way(play.campaign)
    actor = actor_for(play, plain(name)) or play.campaign.member("")
    yield from take_turn(play, actor)
    yield Action("Take a defensive stance", actor.name)
    yield actor.tag(actor.adding("condition", conflict.STANCE))
    yield overview.whose_turn


@command(
    "/resist [FOE:] [WHAT] [+HELP -HINDRANCE]",
    action(_FIGHTERS),
    "/resist Bailiff: a swinging chain",
    game=GAME,
)
def resist(play: Play, deed: Deed) -> Outcome:
    """Roll to avoid what an enemy does on their turn. Enemies never roll.

    If it is another of your characters who is attacked, name them: /resist Bailiff: Tomas
    """
    campaign, given = play.campaign, Listing.of(deed.text)
    conflict.under_way(campaign)
    first = campaign.member(given.name) if given.tail or _is_fighter(play, given.name) else None
    how = plain(given.tail or "") if first else plain(deed.text)
    named = [first] if first else []
    if first and _is_fighter(play, how):
        named, how = [first, campaign.member(how)], ""
    actor = next((m for m in named if m.kind is Kind.PC), None) or campaign.member("")
    conflict.check_able(actor)
    enemy = next((m for m in (*named, conflict.holds_turn(campaign)) if m is not actor), None)
    if enemy:
        yield from take_turn(play, enemy)
    what = filter(None, [enemy.name if enemy else "", how])
    stance = [conflict.STANCE] * (actor.category_of(conflict.STANCE) is not None)
    asked = Action(f"Resist {': '.join(what)}".strip(), actor.name)
    yield from high_low(play, asked, pool_for(play, deed, actor, stance), actor)
    yield overview.whose_turn


@command("/out [NAME]", SOMEONE, "/out Bailiff", game=GAME)
def out(_: Play, member: Member) -> Outcome:
    """Take somebody out of the fight. It does not kill them."""
    conflict.check_person(member)
    if not member.alive:
        raise Refusal(f"{member.name} is dead. /back {member.name} undoes that.")
    yield traits.standing(member, Standing.TAKEN_OUT)
    if member.kind is Kind.PC and member.edge > 0:
        yield hint(f"/edge soften {member.name} avoids it.")
    yield overview.whose_turn


@command("/concede [NAME]", SOMEONE, "/concede", game=GAME)
def concede(play: Play, member: Member) -> Outcome:
    """Give up the conflict on your own terms, and earn a token."""
    yield conflict.concede(play.campaign, member)
    yield overview.whose_turn


@command("/end", NOTHING, "/end", game=GAME)
def end(play: Play, _: None) -> Outcome:
    """End the conflict. The living return to play, with their conditions."""
    fallen = [m.name for m in conflict.fighters(play.campaign) if m.alive and not m.active]
    back = f" {listed(fallen)} can be part of the story again." if fallen else ""
    yield Untold(conflict.end(play.campaign))
    yield line(strong("The conflict is over."), quiet(back))
