"""The campaign as plain data, for JSON. Keys may be added here, but never changed."""

from dataclasses import asdict

from oracle.campaign.members import DETAILS, Member
from oracle.campaign.state import SCENE, WORLD, Campaign, Clock, LatestRoll, Rules, Visibility
from oracle.rules.allocation import harm, sheet
from oracle.rules.highlow import conflict

Data = dict[str, object]


def status(campaign: Campaign) -> Data:
    return {
        "title": campaign.title,
        "rules": campaign.rules.value,
        "sessions": campaign.sessions,
        "scenes": campaign.scenes,
        "cast": [member(each, campaign.rules) for each in campaign.cast.values()],
        "clocks": [_clock(clock) for clock in campaign.clocks.values()],
        "threads": [{"name": t.name, "open": t.open} for t in campaign.threads.values()],
        **{label: campaign.premise.get(label) for label in ("genre", "setting", "scale", "tone")},
        "issues": campaign.issues,
        "truths": campaign.truths,
        "world": campaign.backdrops[WORLD].traits,
        "scene": {
            "title": campaign.scene.title if campaign.scene else None,
            "aspects": campaign.backdrops[SCENE].aspects,
            "conditions": campaign.backdrops[SCENE].conditions,
        },
        "playing": campaign.pc.name if campaign.pc else None,
        "conflict": _conflict(campaign),
        "points": campaign.points.left if campaign.points else 0,
    }


def member(one: Member, rules: Rules) -> Data:
    data: Data = {
        "name": one.name,
        "kind": one.kind.value,
        "aspects": one.aspects,
        "gear": one.gear,
        "conditions": one.conditions,
        "edge": one.edge if rules is Rules.HIGHLOW else 0,
        "state": one.standing.value,
    }
    details = ("concept", "trouble", *DETAILS, "side", "zone")
    data |= {detail: one.one(detail) for detail in details if one.one(detail)}
    if rules is Rules.ALLOCATION:
        data |= {
            "pools": {n: {"left": p.left, "size": p.size} for n, p in sheet.pools(one).items()},
            "defense": sheet.defense(one),
            "boost": one.number("boost"),
            "incoming": harm.incoming(one),
            "styles": [asdict(style) for style in sheet.styles(one)],
            "skills": [asdict(skill) for skill in sheet.skills(one)],
        }
    return data


def _clock(clock: Clock) -> Data:
    if clock.visibility is Visibility.VISIBLE:
        return {"name": clock.name, "filled": clock.filled, "size": clock.size}
    return {"name": clock.name, "filled": None, "size": None}


def _conflict(campaign: Campaign) -> Data | None:
    if not campaign.conflict:
        return None
    return {
        "title": campaign.conflict.title,
        "round": campaign.conflict.round,
        "yet_to_act": [each.name for each in conflict.yet_to_act(campaign)],
        "zones": [{"name": z.name, "aspects": z.traits} for z in campaign.zones.values()],
    }


def roll(latest: LatestRoll) -> Data:
    made = latest.roll
    return {
        "call": made.call.value,
        "dice": list(made.dice),
        "kept": made.kept,
        "answer": made.answer.value,
    }
