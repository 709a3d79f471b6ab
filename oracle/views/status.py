"""The campaign at a glance."""

from collections.abc import Iterator

from oracle.campaign import events as e
from oracle.campaign.events import Kind
from oracle.campaign.names import MOST_LISTED
from oracle.campaign.state import Campaign
from oracle.rulesets import rules_of
from oracle.text import capitalised, counted
from oracle.views import numbers
from oracle.views.clocks import clock_rows
from oracle.views.conflict import conflict_rows
from oracle.views.lines import (
    Line,
    labelled,
    labelled_rows,
    line,
    quiet,
    strong,
)
from oracle.views.plots import with_stage
from oracle.views.sheets import in_brief

_GROUPS = {
    Kind.NPC: "People",
    Kind.FOE: "Foes",
    Kind.FACTION: "Factions",
    Kind.PLACE: "Places",
    Kind.THING: "Things",
}


def scene_number(label: str) -> str:
    return f"S{label}" if label[:1].isdigit() else label


def scene_name(heading: e.Heading) -> str:
    return f"{scene_number(heading.label)} {heading.title}".strip()


def title_row(campaign: Campaign) -> Line:
    facts = [
        rules_of(campaign).title,
        campaign.premise.genre,
        counted(campaign.timeline.sessions, "session"),
    ]
    facts.append(counted(campaign.timeline.scenes, "scene"))
    return line(
        strong(campaign.premise.title or "Untitled"),
        quiet(f"  {', '.join(filter(None, facts))}"),
        hang=2,
    )


def thread_rows(campaign: Campaign) -> Iterator[Line]:
    return labelled_rows(
        "Threads", [[with_stage(campaign, thread)] for thread in campaign.threads.open()]
    )


def playing_rows(campaign: Campaign) -> Iterator[Line]:
    return labelled_rows("Playing", [[in_brief(campaign, pc)] for pc in campaign.cast.pcs])


def what_is_open(campaign: Campaign) -> Iterator[Line]:
    yield from playing_rows(campaign)
    yield from numbers.rows_of_the_table(campaign)
    yield from clock_rows(campaign)
    yield from thread_rows(campaign)
    yield from conflict_rows(campaign)
    yield from rules_of(campaign).unfinished(campaign)


def status_rows(campaign: Campaign) -> Iterator[Line]:
    yield title_row(campaign)
    for part, text in campaign.premise.stated.items():
        if part is not e.PremisePart.GENRE:
            yield labelled(capitalised(part), text)
    yield from labelled_rows("Issues", [[issue] for issue in campaign.premise.issues])
    yield from labelled_rows(
        "World", [[t] for t in campaign.cast.world.traits + campaign.premise.truths]
    )
    scene = [scene_name(campaign.timeline.scene)] if campaign.timeline.scene else []
    traits = "; ".join(campaign.cast.scene.traits)
    yield from labelled_rows("Scene", [[text] for text in (*scene, traits) if text])
    yield from cast_rows(campaign)
    yield from what_is_open(campaign)


def cast_rows(campaign: Campaign) -> Iterator[Line]:
    cast = campaign.cast.mentions.latest_first()[::-1]
    for kind, label in _GROUPS.items():
        members = [member for member in cast if member.kind is kind]
        names = [in_brief(campaign, member) for member in members[-3 * MOST_LISTED :]]
        if names:
            earlier = len(members) - len(names)
            yield labelled(
                label, "; ".join(names), quiet(f"; and {earlier} more" if earlier else "")
            )
