"""Actions, rolled by whichever rules the journal is played with."""

from oracle.campaign.events import Action, Kind
from oracle.campaign.members import Member
from oracle.campaign.state import Rules
from oracle.commands.arguments import Deed
from oracle.commands.asking import high_low, pool_for
from oracle.commands.declaring import Outcome, Play, Request
from oracle.problems import Refusal
from oracle.rules.allocation import actions
from oracle.rules.highlow import conflict
from oracle.rules.traits import is_person
from oracle.views import allocation, overview
from oracle.views.lines import hint


def actor_for(play: Play, name: str = "") -> Member | None:
    """Whoever is named, or has been given the turn, or else the current character."""
    campaign = play.campaign
    holder = conflict.holds_turn(campaign)
    actor = (
        campaign.member(name)
        if name
        else holder
        if holder and holder.kind is not Kind.FOE
        else campaign.pc
    )
    if actor and not is_person(actor):
        raise Refusal(f"{actor.name} is not somebody who can act. Name a character.")
    if (
        actor
        and actor.kind is Kind.FOE
        and (campaign.conflict or campaign.rules is Rules.ALLOCATION)
    ):
        verb = "/resist" if campaign.rules is Rules.HIGHLOW else "/strike"
        raise Refusal(f"Enemies do not roll actions. When one attacks, use {verb} {actor.name}.")
    return actor


def act(play: Play, deed: Deed, name: str = "") -> Outcome:
    actor = actor_for(play, name)
    if play.campaign.rules is Rules.HIGHLOW:
        yield from high_low_action(play, deed, actor)
        return
    typed = [*deed.helps, *deed.hindrances]
    if typed and not actor:
        raise Refusal("Skills and Styles need a character. Roll one with /pc.")
    yield Action(deed.text, actor.name if actor else "")
    yield from actions.attempt(actor, typed, play.chance)
    yield allocation.next_steps
    yield Request.ADVANCE


def take_turn(play: Play, member: Member, *, passed: bool = False) -> Outcome:
    """To act is to take the turn, unless it has already been passed to them."""
    campaign = play.campaign
    if not campaign.conflict or (conflict.holds_turn(campaign) is member and not passed):
        return
    if conflict.is_out_of_turn(campaign, member):
        yield hint(f"Note: {member.name} has already acted this round, and others have not.")
    yield from conflict.turn(campaign, member)


def high_low_action(play: Play, deed: Deed, actor: Member | None, stakes: str = "") -> Outcome:
    if actor:
        conflict.check_able(actor)
        yield from take_turn(play, actor)
        yield from conflict.stance_dropped(actor)
    asked = Action(deed.text, actor.name if actor else "") if deed.text or actor else None
    yield from high_low(play, asked, pool_for(play, deed, actor), actor, stakes)
    yield overview.whose_turn
