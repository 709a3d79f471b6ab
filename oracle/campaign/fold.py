"""Adding events up. Nothing here rolls, reads a table or applies a rule of either game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from oracle.campaign import counting, renaming
from oracle.campaign import events as e
from oracle.campaign.events import Event, Flaw, Kind
from oracle.campaign.members import Member, Standing
from oracle.campaign.names import key
from oracle.campaign.state import (
    PASSING,
    Campaign,
    Conflict,
    LatestRoll,
    Points,
    Rules,
    Thread,
    keep_if,
)


def fold(campaign: Campaign, event: Event) -> Flaw | None:
    """Apply one event, and say what was wrong with it."""
    return _FOLDS[type(event)](campaign, event)


def _told(campaign: Campaign, event: Event) -> None:
    campaign.story.append(event)


def _asked(campaign: Campaign, event: e.Question | e.Action) -> None:
    campaign.asked = event
    campaign.story.append(event)
    if campaign.conflict and isinstance(event, e.Action):
        campaign.conflict.turn_used = True


def _answered(campaign: Campaign, event: Event) -> None:
    campaign.asked = None
    campaign.story.append(event)


def _roll(campaign: Campaign, roll: e.Roll) -> None:
    campaign.latest, campaign.last_call = LatestRoll(roll, campaign.asked), roll.call
    _answered(campaign, roll)


def _amend(campaign: Campaign, amend: e.Amend) -> Flaw | None:
    if not (latest := campaign.latest):
        return Flaw("this amends a roll, but there is none before it", "Skipped. Remove the line.")
    dice, kept = list(amend.dice or latest.roll.dice), amend.kept or latest.roll.kept
    if amend.turned and not amend.dice:
        before, kept = amend.turned
        dice[dice.index(before) if before in dice else 0] = kept
    roll = replace(latest.roll, dice=tuple(dice), kept=kept, answer=amend.answer)
    campaign.latest = replace(latest, roll=roll, closed=amend.how == "worsen")
    campaign.story.append(amend)
    return None


def _attempt(campaign: Campaign, attempt: e.Attempt) -> None:
    actor = campaign.asked.actor if isinstance(campaign.asked, e.Action) else ""
    campaign.points = Points(attempt, actor, attempt.points)
    _answered(campaign, attempt)


def _spent(campaign: Campaign, spent: e.Spent) -> None:
    if campaign.points:
        campaign.points.left = spent.left
        campaign.points.bought += spent.purchases
        campaign.story.append(spent)


def _strike(campaign: Campaign, strike: e.Strike) -> None:
    campaign.points = None
    _answered(campaign, strike)


def _heading(campaign: Campaign, heading: e.Heading) -> None:
    if heading.level == "title":
        campaign.title = campaign.title or heading.title
        return
    if heading.level == "session":
        campaign.sessions += 1
        campaign.date = ""
    else:
        campaign.scenes += 1
        campaign.scene, campaign.scene_began = heading, campaign.entries
    highest = campaign.last_number.get(heading.level, 0)
    number = int(heading.label) if heading.label.isdecimal() else 0
    campaign.last_number[heading.level] = max(highest, number)
    campaign.asked = campaign.latest = campaign.points = None


def _note(campaign: Campaign, note: e.Note) -> None:
    label, text, conflict = note.label, note.text, campaign.conflict
    match label:
        case "game":
            campaign.rules = Rules.ALLOCATION if "allocation" in text.lower() else Rules.HIGHLOW
        case "genre" | "setting" | "scale" | "tone":
            campaign.premise[label] = text
        case "issue":
            campaign.issues.append(text)
        case "truth":
            campaign.truths.append(text)
        case "date":
            campaign.date = text
        case "playing":
            campaign.playing = text
        case "suggestions":
            campaign.suggesting = text.lower() != "off"
        case "taken":
            campaign.suggestions = {n: s for n, s in campaign.suggestions.items() if str(n) != text}
            for suggestion in [s for s in campaign.passed_over if s.text == text]:
                campaign.passed_over.remove(suggestion)
        case "on success" if campaign.latest:
            campaign.latest = replace(campaign.latest, stakes=text)
        case "conflict" if conflict:
            conflict.title = text
        case "turn" if conflict:
            conflict.turn, conflict.turn_used = text, False
            conflict.acted.append(text)


def _tag(campaign: Campaign, tag: e.Tag) -> Flaw | None:
    if tag.kind in (Kind.ZONE, Kind.BACKDROP):
        group = campaign.zones if tag.kind is Kind.ZONE else campaign.backdrops
        setting = group.setdefault(key(tag.name), Member(tag.name, tag.kind))
        for change in tag.changes:
            setting.apply(change)
        return None
    member = (campaign.named(tag.name) or Member(tag.name, tag.kind)) if tag.name else campaign.pc
    if not member:
        return Flaw("this tag has no name, and there is no character yet", "Write [PC:Name|...].")
    if tag.kind is not Kind.NPC:  # people write [N:...] for anybody
        member.kind = tag.kind
    campaign.mention(member)
    for change in tag.changes:
        member.apply(change)
    for category in PASSING:
        if (held := member.values.get(category)) is not None:
            keep_if(bool(held), campaign.holders[category], key(member.name), member)
    if campaign.conflict and member.standing is Standing.CONCEDED:
        campaign.conflict.conceded.append(member.name)
    return None


def _thread(campaign: Campaign, event: e.Thread) -> None:
    name = campaign.current("thread", event.name)
    thread = campaign.threads.setdefault(name, Thread(event.name))
    if event.open is not None:
        thread.open = event.open
    keep_if(thread.open, campaign.unresolved, name, thread)


def _combat(campaign: Campaign, combat: e.Combat) -> None:
    campaign.conflict = Conflict() if combat.begins else None
    if not combat.begins:
        campaign.zones, campaign.peace_began = {}, campaign.entries


def _round(campaign: Campaign, event: e.Round) -> None:
    if campaign.conflict:
        campaign.conflict.round, campaign.conflict.acted = event.number, []


def _suggestion(campaign: Campaign, suggestion: e.Suggestion) -> None:
    if suggestion.number == 1:
        campaign.passed_over += campaign.suggestions.values()
        campaign.suggestions = {}
    campaign.suggestions[suggestion.number] = suggestion


def _drawn(campaign: Campaign, drawn: e.Drawn) -> None:
    for card in drawn.cards:
        campaign.drawn[card] = campaign.entries


def _table(campaign: Campaign, table: e.TableDefined) -> None:
    campaign.tables[key(table.name)] = table


def _hidden(campaign: Campaign, hidden: e.Hidden) -> Flaw | None:
    if isinstance(hidden.event, e.Counter):
        return counting.count(campaign, hidden.event, hidden=True)
    return fold(campaign, hidden.event)


# A table, because `match` would try the classes one by one for every line of the journal.
_FOLDS: dict[type, Callable[[Campaign, Any], Flaw | None]] = {
    e.Prose: _told,
    e.Consequence: _told,
    e.Question: _asked,
    e.Action: _asked,
    e.Verdict: _answered,
    e.TableResult: _answered,
    e.Roll: _roll,
    e.Amend: _amend,
    e.Attempt: _attempt,
    e.Spent: _spent,
    e.Strike: _strike,
    e.Heading: _heading,
    e.Note: _note,
    e.Tag: _tag,
    e.Thread: _thread,
    e.Counter: counting.count,
    e.ClockRule: counting.link,
    e.Renamed: renaming.rename,
    e.Combat: _combat,
    e.Round: _round,
    e.Suggestion: _suggestion,
    e.Drawn: _drawn,
    e.TableDefined: _table,
    e.Hidden: _hidden,
    Flaw: lambda _, flaw: flaw,
}
