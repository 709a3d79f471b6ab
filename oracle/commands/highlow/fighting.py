"""What a character can do on their turn in a conflict, and on an enemy's."""

from dataclasses import replace

from oracle.campaign.events import Action, Call, Kind
from oracle.campaign.members import Member
from oracle.campaign.names import choose, matches
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.acting import actor_for, high_low_action, take_turn
from oracle.commands.arguments import (
    Deed,
    Listing,
    about,
    action,
    plain,
    words,
)
from oracle.commands.asking import high_low, pool_for
from oracle.commands.declaring import Outcome, Play, command
from oracle.problems import Refusal
from oracle.rules.highlow import conflict
from oracle.views import overview
from oracle.views.lines import hint

TITLE = "Fighting"

_FIGHTERS = completing.one_of(completing.cast(Kind.FOE, Kind.NPC))


def _is_fighter(campaign: Campaign, typed: str) -> bool:
    return bool(matches(typed, [(m.name, m) for m in conflict.fighters(campaign)]))


def _who_and_how(campaign: Campaign, text: str) -> tuple[list[Member], str]:
    """`Ines: Bailiff` names two people. `Bailiff: with an oar` names one, and says how."""
    conflict.under_way(campaign)
    given = Listing.of(text)
    if given.tail is None:
        known = _is_fighter(campaign, given.name)
        return ([campaign.member(given.name)], "") if known else ([], given.name)
    first, rest = campaign.member(given.name), plain(given.tail)
    return ([first, campaign.member(rest)], "") if _is_fighter(campaign, rest) else ([first], rest)


def _called(play: Play, deed: Deed) -> Deed:
    """A last word of high or low makes the call: /attack barge low."""
    rest, _, last = deed.text.rpartition(" ")
    if last not in tuple(Call) or (rest and not _is_fighter(play.campaign, rest)):
        return deed
    play.call = Call(last)
    return replace(deed, text=rest)


def _actor(play: Play, name: str = "") -> Member:
    conflict.under_way(play.campaign)
    return actor_for(play, name) or play.campaign.member("")


@command("/attack [NAME:] FOE [+HELP -HINDRANCE]", action(_FIGHTERS), "/attack barge +slow")
def attack(play: Play, deed: Deed) -> Outcome:
    """Roll to attack. A success takes out a mook, or ticks a tougher foe's clock.

    To make the call up front, add it after the name: /attack barge low.
    """
    campaign, deed = play.campaign, _called(play, deed)
    named, how = _who_and_how(campaign, deed.text)
    if how and all(member.kind is Kind.PC for member in named):  # the target is not yet fighting
        named, how = [*named, campaign.member(how)], ""
    actor = _actor(play, named[0].name if len(named) == 2 else "")
    target = named[-1] if named else conflict.only_enemy(campaign, actor)
    if target is actor:
        raise Refusal(f"{actor.name} cannot attack themselves. If a foe attacks, use /resist.")
    yield from conflict.enlisted(target)
    if conflict.across_zones(actor, target):
        yield hint(f"Note: {target.name} is in another zone, {target.one('zone')}.")
    stakes = conflict.attack_stakes(campaign, target)
    text = f"Attack {target.name}: {how}" if how else f"Attack {target.name}"
    yield from high_low_action(play, replace(deed, text=text), actor, stakes)
    if not stakes:
        yield hint(f"A success earns a /condition on {target.name}, or /out {target.name}.")


def _aimed(play: Play, deed: Deed) -> tuple[Member, Member, str]:
    """Who acts, whose condition it is (their own, unless somebody is named), and its words."""
    actor, whom = _actor(play), about(deed.text, play.campaign)
    return actor, actor if Listing.of(deed.text).tail is None else whom.member, plain(whom.text)


def _on(member: Member, actor: Member) -> str:
    return "" if member is actor else f" ({member.name})"


@command(
    "/advantage [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then(completing.fixed())),
    "/advantage Bailiff: Off Balance",
)
def advantage(play: Play, deed: Deed) -> Outcome:
    """Roll to give a condition to yourself, to somebody else or to the Scene."""
    actor, whose, trait = _aimed(play, deed)
    if whose.category_of(trait) is not None:
        raise Refusal(f"{whose.name} already has {trait}. Use it with +, or name another.")
    deed = replace(deed, text=f"Create an advantage: {trait}{_on(whose, actor)}")
    yield from high_low_action(play, deed, actor, f"condition {whose.name}: {trait}")


@command(
    "/overcome [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then()),
    "/overcome wrist",
)
def overcome(play: Play, deed: Deed) -> Outcome:
    """Roll to remove a disadvantage."""
    actor, whose, typed = _aimed(play, deed)
    named, remedy = [(c, c) for c in whose.conditions], f"See /status {whose.name}."
    trait = choose(typed, named, f"condition of {whose.name}'s called", remedy)
    deed = replace(deed, text=f"Overcome {trait}{_on(whose, actor)}")
    yield from high_low_action(play, deed, actor, f"drop {whose.name}: {trait}")


@command("/defend [NAME]", words(completing.one_of(completing.cast(Kind.PC))), "/defend")
def defend(play: Play, name: str) -> Outcome:
    """Take a Defensive Stance: one more die to resist, until you next act."""
    actor = _actor(play, plain(name))
    yield from take_turn(play, actor)
    yield Action("Take a defensive stance", actor.name)
    yield actor.tag(actor.adding("condition", conflict.STANCE))
    yield overview.whose_turn


@command(
    "/resist [FOE:] [WHAT] [+HELP -HINDRANCE]",
    action(_FIGHTERS),
    "/resist Bailiff: a swinging chain",
)
def resist(play: Play, deed: Deed) -> Outcome:
    """Roll to avoid what an enemy does on their turn. Enemies never roll.

    If it is another of your characters who is attacked, name them: /resist Bailiff: Tomas
    """
    campaign, deed = play.campaign, _called(play, deed)
    named, how = _who_and_how(campaign, deed.text)
    actor = next((m for m in named if m.kind is Kind.PC), None) or campaign.member("")
    conflict.check_able(actor)
    enemy = next((m for m in (*named, conflict.holds_turn(campaign)) if m is not actor), None)
    if enemy:
        yield from take_turn(play, enemy)
    what = ": ".join(filter(None, [enemy.name if enemy else "", how]))
    stance = [] if actor.category_of(conflict.STANCE) is None else [conflict.STANCE]
    asked = Action(f"Resist {what}".strip(), actor.name)
    yield from high_low(play, asked, pool_for(play, deed, actor, stance), actor)
    yield overview.whose_turn
