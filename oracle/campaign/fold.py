"""Adding events up. Nothing here rolls, reads a table or applies a rule of either game."""

from dataclasses import replace
from typing import Any, TypeVar

from oracle.campaign import events as e
from oracle.campaign.events import Event, Flaw, Kind
from oracle.campaign.members import MOST_KEPT_IN_ORDER, Member, Standing
from oracle.campaign.names import key
from oracle.campaign.state import (
    PASSING,
    Campaign,
    Clock,
    Conflict,
    LatestRoll,
    Points,
    Rules,
    Thread,
    Visibility,
)

MOST_FORMER = 20  # names that answer to a prefix. Older ones still answer in full

Named = TypeVar("Named", Member, Clock, Thread)


def fold(campaign: Campaign, event: Event, *, hidden: bool = False) -> Flaw | None:
    """Apply one event. The commonest come first, because this runs for every line."""
    match event:
        case e.Prose() | e.Consequence():
            campaign.story.append(event)
        case e.Tag():
            return _tag(campaign, event)
        case e.Roll():
            campaign.latest, campaign.last_call = LatestRoll(event, campaign.asked), event.call
            _answered(campaign, event)
        case e.Question() | e.Action():
            campaign.asked = event
            campaign.story.append(event)
            if campaign.conflict and isinstance(event, e.Action):
                campaign.conflict.turn_used = True
        case e.Suggestion():
            if event.number == 1:
                campaign.suggestions = {}
            campaign.suggestions[event.number] = event
        case e.Drawn():
            campaign.drawn.update(dict.fromkeys(event.cards, campaign.entries))
        case e.Counter():
            flaw = _counter(campaign, event, hidden)
            if clock := campaign.clocks.get(campaign.current("clock", event.name)):
                _listed(campaign.ticking, clock, wanted=clock.running)
            return flaw
        case e.Heading():
            _heading(campaign, event)
        case e.Note():
            _note(campaign, event.label, event.text)
        case e.Amend():
            return _amend(campaign, event)
        case e.Verdict() | e.TableResult():
            _answered(campaign, event)
        case e.Thread(name, is_open):
            thread = campaign.threads.setdefault(campaign.current("thread", name), Thread(name))
            thread.open = thread.open if is_open is None else is_open
            _listed(campaign.unresolved, thread, wanted=thread.open)
        case e.Attempt():
            actor = campaign.asked.actor if isinstance(campaign.asked, e.Action) else ""
            campaign.points = Points(event, actor, event.points)
            _answered(campaign, event)
        case e.Spent() if campaign.points:
            campaign.points.left = event.left
            campaign.points.bought += event.purchases
            campaign.story.append(event)
        case e.Strike():
            campaign.points = None
            _answered(campaign, event)
        case e.Hidden(secret):
            return fold(campaign, secret, hidden=True)
        case e.ClockRule():
            return _clock_rule(campaign, event)
        case e.Renamed():
            _rename(campaign, event)
        case e.Combat(begins):
            campaign.conflict = Conflict() if begins else None
            if not begins:
                campaign.zones, campaign.peace_began = {}, campaign.entries
        case e.Round(number) if campaign.conflict:
            campaign.conflict.round, campaign.conflict.acted = number, []
        case e.TableDefined():
            campaign.tables[key(event.name)] = event
        case Flaw():
            return event
    return None


def _answered(campaign: Campaign, event: Event) -> None:
    campaign.asked = None
    campaign.story.append(event)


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


def _note(campaign: Campaign, label: str, text: str) -> None:
    conflict = campaign.conflict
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
        case "on success" if campaign.latest:
            campaign.latest = replace(campaign.latest, stakes=text)
        case "conflict" if conflict:
            conflict.title = text
        case "turn" if conflict:
            conflict.turn, conflict.turn_used = text, False
            conflict.acted.append(text)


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


def _tag(campaign: Campaign, tag: e.Tag) -> Flaw | None:
    if tag.kind in (Kind.ZONE, Kind.BACKDROP):
        group = campaign.zones if tag.kind is Kind.ZONE else campaign.backdrops
        member = group.setdefault(key(tag.name), Member(tag.name, tag.kind))
    elif name := tag.name or (campaign.pc.name if campaign.pc else ""):
        member = _mention(campaign, name, tag.kind)
    else:
        return Flaw("this tag has no name, and there is no character yet", "Write [PC:Name|...].")
    for change in tag.changes:
        member.apply(change)
    if tag.kind not in (Kind.ZONE, Kind.BACKDROP):
        for category in (each for each in PASSING if each in member.values):
            holders = campaign.holders.setdefault(category, {})
            _listed(holders, member, wanted=bool(member.values[category]))
    if campaign.conflict and member.standing is Standing.CONCEDED:
        campaign.conflict.conceded.append(member.name)
    return None


def _mention(campaign: Campaign, name: str, kind: Kind) -> Member:
    now = campaign.current("cast", name)
    member = campaign.recent.pop(now, None) or Member(name, kind)
    campaign.cast[now] = campaign.recent[now] = member
    member.seen = campaign.entries
    if kind is not Kind.NPC:  # people write [N:...] for anybody
        member.kind = kind
    if member.kind is Kind.PC:
        campaign.pcs[now] = member
    else:
        campaign.pcs.pop(now, None)
    return member


def _counter(campaign: Campaign, counter: e.Counter, hidden: bool) -> Flaw | None:
    now, filled = campaign.current("clock", counter.name), counter.filled
    clock = campaign.clock_named(counter.name)
    if counter.size == 0:
        return Flaw(f'"{counter.name}" has no segments', "Skipped. Give it 1 or more.", error=True)
    if not clock:
        if filled is None:
            return None
        if counter.size is None and counter.label != "Timer":
            remedy = "Skipped. Give its size first, as in [Clock:Name 0/4]."
            return Flaw(f'"{counter.name}" has not been given a size', remedy)
        clock = Clock(counter.name, size=1, label=counter.label, goal=counter.label == "Track")
        clock.visibility = Visibility.HIDDEN
        campaign.hidden[now] = clock
    clock.ended = counter.ended or (clock.ended and filled is None)
    if filled is None:
        return None
    if not hidden:
        _show(campaign, clock, Visibility.VISIBLE)
    if clock.label == "Timer" and counter.size is None:
        left = filled + clock.size - clock.filled if counter.relative else filled
        clock.size = max(clock.size, left)
        filled = clock.size - left
    else:
        clock.size = counter.size or clock.size
        filled += clock.filled if counter.relative else 0
    clock.filled = min(max(filled, 0), clock.size)
    if filled == clock.filled or counter.relative:
        return None
    return Flaw(
        f'the clock "{clock.name}" has {clock.size} segments, but {filled} are filled',
        f"Read as {clock.filled}/{clock.size}. Change either number to fix it.",
        error=True,
    )


def _show(campaign: Campaign, clock: Clock, visibility: Visibility) -> None:
    campaign.hidden.pop(key(clock.name), None)
    campaign.clocks[key(clock.name)], clock.visibility = clock, visibility


def _clock_rule(campaign: Campaign, rule: e.ClockRule) -> Flaw | None:
    clock, other = campaign.clock_named(rule.name), campaign.clock_named(rule.detail)
    if not clock or (rule.rule in ("after", "vs") and not other):
        missing = rule.detail if clock else rule.name
        return Flaw(
            f'there is no clock "{missing}" yet', "Skipped. Make the clock above this line."
        )
    match rule.rule:
        case "after":
            clock.after = rule.detail
        case "vs" if other:
            clock.rival, other.rival = other.name, clock.name
        case "for":
            clock.foe, clock.goal = rule.detail, True
        case "when full":
            clock.when_full = rule.detail
        case "goal":
            clock.goal = True
        case "name only":
            _show(campaign, clock, Visibility.NAME_ONLY)
            _listed(campaign.ticking, clock, wanted=clock.running)
    return None


def _rename(campaign: Campaign, renamed: e.Renamed) -> None:
    old, new = campaign.current(renamed.what, renamed.old), key(renamed.new)
    groups = _groups(campaign, renamed.what)
    thing = next((group[old] for group in groups if old in group), None)
    if not thing or (new != old and any(new in group for group in groups)):
        return
    thing.former = (*thing.former[-MOST_FORMER:], thing.name)
    thing.name = renamed.new
    campaign.aliases[renamed.what, old] = thing
    campaign.aliases.pop((renamed.what, new), None)
    for group in groups:
        if old in group:
            _rekey(group, old, new)
    if isinstance(thing, Member):
        _mention(campaign, thing.name, thing.kind)


def _groups(campaign: Campaign, what: str) -> list[dict[str, Any]]:
    """Everywhere that such a thing is kept by its name."""
    if what == "cast":
        return [campaign.cast, campaign.recent, campaign.pcs, *campaign.holders.values()]
    if what == "clock":
        return [campaign.clocks, campaign.hidden, campaign.ticking]
    return [campaign.threads, campaign.unresolved]


def _rekey(group: dict[str, Named], old: str, new: str) -> None:
    if len(group) > MOST_KEPT_IN_ORDER:
        group[new] = group.pop(old)
        return
    in_order = [(new if name == old else name, thing) for name, thing in group.items()]
    group.clear()
    group.update(in_order)


def _listed(group: dict[str, Named], thing: Named, *, wanted: bool) -> None:
    if wanted:
        group[key(thing.name)] = thing
    else:
        group.pop(key(thing.name), None)
