"""The campaign as plain data, for JSON. Keys may be added here, but never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oracle.campaign.clocks import Clock, Visibility
from oracle.campaign.edits import CONCEPT, DETAILS, SIDE, TROUBLE, ZONE
from oracle.campaign.effects import write_effect
from oracle.campaign.events import Kind, PremisePart, Suggestion
from oracle.campaign.members import Member
from oracle.campaign.rolls import LatestRoll
from oracle.campaign.state import Campaign
from oracle.rules import sides
from oracle.rulesets import Ruleset, rules_of
from oracle.views import mysteries, sites

if TYPE_CHECKING:
    from oracle.gm.knowledge import Knowledge
    from oracle.tables.library import Library

Data = dict[str, object]

_ONE_EACH = (PremisePart.GENRE, PremisePart.SETTING, PremisePart.SCALE, PremisePart.TONE)


def status(campaign: Campaign, library: Library) -> Data:
    from oracle.gm.knowledge import Knowledge  # late: a reply has no use for it

    knowledge = Knowledge(campaign, library)
    rules, stated = rules_of(campaign), campaign.premise.stated
    return {
        "title": campaign.premise.title,
        "rules": rules.id,
        "sessions": campaign.timeline.sessions,
        "scenes": campaign.timeline.scenes,
        "cast": [member(each, rules, knowledge) for each in campaign.cast],
        "clocks": [
            _clock(clock) | {"owner": _owner(campaign, clock)}
            for clock in campaign.clocks.in_sight()
        ],
        "threads": [
            {"name": t.name, "open": t.open, "stage": campaign.plots.course(t).stage.value}
            for t in campaign.threads
        ],
        **{part.value: stated.get(part) for part in _ONE_EACH},
        "issues": list(campaign.premise.issues),
        "truths": list(campaign.premise.truths),
        "world": campaign.cast.world.traits,
        "numbers": _numbers(campaign.cast.world),
        "decks": [{"name": d.name, "left": d.left} for d in campaign.tables.decks.values()],
        "scene": {
            "title": campaign.timeline.scene.title if campaign.timeline.scene else None,
            "aspects": campaign.cast.scene.aspects,
            "conditions": campaign.cast.scene.conditions,
        },
        "mysteries": mysteries.as_data(campaign),
        "playing": campaign.pc.name if campaign.pc else None,
        "conflict": _conflict(campaign),
        "points": campaign.rolls.points_left,
    }


def member(one: Member, rules: Ruleset, knowledge: Knowledge) -> Data:
    data: Data = {
        "name": one.name,
        "kind": one.kind.value,
        "aspects": one.aspects,
        "gear": one.gear,
        "conditions": one.conditions,
        "edge": 0,
        "state": one.standing.value,
        "notes": list(one.notes),
        "sort": knowledge.sort(one),
        "stance": knowledge.stance(one),
        "pronoun": knowledge.pronoun(one),
        "here": knowledge.is_here(one),
    }
    details = (CONCEPT, TROUBLE, *DETAILS, SIDE, ZONE)
    data |= {detail: one.one(detail) for detail in details if one.one(detail)}
    if one.kind is Kind.PLACE:
        data |= sites.as_data(knowledge.campaign, one)
    of_the_game = rules.member_data(one)
    numbers = {name: each for name, each in _numbers(one).items() if name not in of_the_game}
    return data | {"numbers": numbers} | of_the_game


def _numbers(one: Member) -> Data:
    numbers: Data = {}
    for stat in one.stats.values():
        die = {"die": f"d{stat.value}"} if stat.is_die else {}
        numbers[stat.name.lower()] = {"value": stat.value, "max": stat.size, **die}
    return numbers


def _owner(campaign: Campaign, clock: Clock) -> str | None:
    scheme = campaign.plots.schemes.get(clock.id)
    return scheme.owner.name if scheme else None


def _clock(clock: Clock) -> Data:
    if clock.visibility is Visibility.VISIBLE:
        left = {"left": clock.shown} if clock.counts_down else {}
        return {"name": clock.name, "filled": clock.filled, "size": clock.size, **left}
    return {"name": clock.name, "filled": None, "size": None}


def _conflict(campaign: Campaign) -> Data | None:
    if not campaign.conflict:
        return None
    return {
        "title": campaign.conflict.title,
        "round": campaign.conflict.round,
        "yet_to_act": [each.name for each in sides.yet_to_act(campaign)],
        "zones": [{"name": z.name, "aspects": z.traits} for z in campaign.cast.zones.values()],
    }


def roll(latest: LatestRoll) -> Data:
    made = latest.roll
    return {
        "call": made.call.value,
        "dice": list(made.dice),
        "kept": made.kept,
        "answer": made.answer.value,
    }


def suggestion(offered: Suggestion) -> Data:
    effect = write_effect(offered.effect) if offered.effect else None
    return {"number": offered.number, "text": offered.text, "effect": effect}
