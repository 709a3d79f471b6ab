"""Adding events up. Nothing here rolls, reads a table or applies a rule of any game."""

from collections.abc import Callable
from typing import Any, get_args

from oracle.campaign import discoveries as d
from oracle.campaign import events as e
from oracle.campaign import plot_events, plots
from oracle.campaign.cards import CardTurned, DeckTag
from oracle.campaign.cast import SURROUNDINGS
from oracle.campaign.conflict import Conflict
from oracle.campaign.events import Event, Flaw
from oracle.campaign.moves import NamedMove
from oracle.campaign.state import Campaign
from oracle.text import unlinked


def fold(campaign: Campaign, event: Event) -> Flaw | None:
    """Apply one event, and say what was wrong with it."""
    return _FOLDS[type(event)](campaign, event)


def _told(campaign: Campaign, event: Event) -> None:
    timeline = campaign.timeline
    timeline.story.append((timeline.entries, event))


def _asked(campaign: Campaign, event: e.Question | e.Action) -> None:
    campaign.rolls.asked = event
    if campaign.conflict and isinstance(event, e.Action):
        campaign.conflict.turn_used = True
    _told(campaign, event)


def _answered(campaign: Campaign, event: Event) -> None:
    campaign.rolls.asked = None
    _told(campaign, event)


def _roll(campaign: Campaign, roll: e.Roll) -> None:
    campaign.rolls.roll(roll)
    _told(campaign, roll)


def _amend(campaign: Campaign, amend: e.Amend) -> Flaw | None:
    if not (flaw := campaign.rolls.amend(amend)):
        campaign.habits.amends |= amend.how is not e.Amendment.WORSEN
        _told(campaign, amend)
    return flaw


def _attempt(campaign: Campaign, attempt: e.Attempt) -> None:
    campaign.rolls.attempt(attempt)
    _told(campaign, attempt)


def _spent(campaign: Campaign, spent: e.Spent) -> None:
    if campaign.rolls.points:
        campaign.rolls.spend(spent)
        campaign.habits.spends = True
        _told(campaign, spent)


def _strike(campaign: Campaign, strike: e.Strike) -> None:
    campaign.rolls.points = None
    _answered(campaign, strike)


def _heading(campaign: Campaign, heading: e.Heading) -> None:
    if "[[" in heading.title:
        heading = e.Heading(heading.level, unlinked(heading.title), heading.label)
    if heading.level == "title":
        campaign.premise.title = campaign.premise.title or heading.title
    else:
        campaign.timeline.begin(heading)
        campaign.rolls.close()


def _dated(campaign: Campaign, dated: e.Dated) -> None:
    campaign.timeline.date = dated.date


def _playing(campaign: Campaign, playing: e.Playing) -> None:
    campaign.cast.playing = playing.name


def _suggesting(campaign: Campaign, suggesting: e.Suggesting) -> None:
    campaign.offers.automatic = suggesting.on


def _suggested(campaign: Campaign, suggestion: e.Suggestion) -> None:
    timeline = campaign.timeline
    is_unasked = timeline.scene_began == timeline.entries
    campaign.offers.add(suggestion, 0 if is_unasked else timeline.entries)


def _taken(campaign: Campaign, taken: e.Taken) -> None:
    campaign.offers.take(taken.which)
    campaign.habits.takes = True
    campaign.timeline.taken_at.append(campaign.timeline.entries)


def _drawn(campaign: Campaign, drawn: e.Drawn) -> None:
    campaign.tables.deal(drawn, campaign.timeline.entries)
    campaign.cast.note_rolled(campaign.timeline.entries)


def _tag(campaign: Campaign, tag: e.Tag) -> Flaw | None:
    tag = campaign.cast.meant(tag)
    conflict = campaign.conflict if tag.kind not in SURROUNDINGS else None
    known = campaign.cast.tagged(tag) if conflict else None
    was_active = not known or known.active
    member = campaign.cast.apply(tag, campaign.timeline.entries)
    if isinstance(member, Flaw):
        return member
    if conflict:
        conflict.involve(member, was_active=was_active)
    return None


def _renamed(campaign: Campaign, renamed: e.Renamed) -> None:
    if renamed.subject is e.Subject.CAST:
        campaign.cast.rename(renamed.old, renamed.new, campaign.timeline.entries)
    elif renamed.subject is e.Subject.CLOCK:
        campaign.clocks.register.rename(renamed.old, renamed.new)
    else:
        campaign.threads.register.rename(renamed.old, renamed.new)


def _merged(campaign: Campaign, merged: e.Merged) -> Flaw | None:
    gone, kept = map(campaign.cast.named, (merged.gone, merged.kept))
    if not gone or not kept or gone is kept:
        return Flaw("this needs two of the cast", "Skipped. Bring them in above this line.")
    campaign.cast.merge(gone, kept, campaign.timeline.entries)
    campaign.plots.hand_over(gone, kept)
    if campaign.conflict:
        campaign.conflict.hand_over(gone, kept)
    return None


def _combat(campaign: Campaign, combat: e.Combat) -> None:
    campaign.conflict = Conflict() if combat.begins else None
    if not combat.begins:
        campaign.cast.zones = {}
        campaign.timeline.peace_began = campaign.timeline.entries


def _conflict_named(campaign: Campaign, named: e.ConflictNamed) -> None:
    if campaign.conflict:
        campaign.conflict.title = named.title


def _round(campaign: Campaign, event: e.Round) -> None:
    if campaign.conflict:
        campaign.conflict.round, campaign.conflict.acted = event.number, set()


def _turn(campaign: Campaign, turn: e.TurnTaken) -> None:
    if campaign.conflict:
        campaign.conflict.give_turn(campaign.cast.named(turn.name))


def _discovered(campaign: Campaign, event: d.Discovery) -> Flaw | None:
    timeline = campaign.timeline
    if isinstance(event, d.Finding):
        timeline.taken_at.append(timeline.entries)
    if isinstance(event, d.SiteEvent):
        return campaign.sites.apply(event, timeline.entries)
    return campaign.mysteries.apply(event)


def _hidden(campaign: Campaign, hidden: e.Hidden) -> Flaw | None:
    if isinstance(hidden.event, e.ClockTag):
        return campaign.clocks.count(hidden.event, hidden=True)
    return fold(campaign, hidden.event)


# A table, because `match` would try the classes one by one for every line of the journal.
_FOLDS: dict[type, Callable[[Campaign, Any], Flaw | None]] = {
    e.Prose: _told,
    e.Consequence: _told,
    e.Question: _asked,
    e.Action: _asked,
    NamedMove: _asked,
    e.Verdict: _answered,
    e.TableResult: _answered,
    CardTurned: _answered,
    DeckTag: lambda campaign, deck: campaign.tables.count(deck),
    e.Roll: _roll,
    e.Amend: _amend,
    e.Stakes: lambda campaign, stakes: campaign.rolls.stake(stakes),
    e.Attempt: _attempt,
    e.Spent: _spent,
    e.Strike: _strike,
    e.Heading: _heading,
    e.Note: lambda _campaign, _note: None,
    e.CardNote: lambda campaign, note: campaign.cast.note(note),
    e.GameNamed: lambda campaign, game: campaign.premise.games.append(game.name),
    e.Stated: lambda campaign, stated: campaign.premise.state(stated),
    e.Dated: _dated,
    e.Playing: _playing,
    e.Tag: _tag,
    e.ThreadTag: lambda campaign, tag: campaign.threads.apply(tag),
    e.ClockTag: lambda campaign, tag: campaign.clocks.count(tag),
    e.ClockRule: lambda campaign, rule: campaign.clocks.link(rule),
    plot_events.Schemed: plots.schemed,
    plot_events.Staged: plots.staged,
    plot_events.Outlined: plots.outlined,
    plot_events.Narrated: plots.narrated,
    e.Renamed: _renamed,
    e.Merged: _merged,
    e.Combat: _combat,
    e.ConflictNamed: _conflict_named,
    e.Round: _round,
    e.TurnTaken: _turn,
    e.Suggestion: _suggested,
    e.Taken: _taken,
    e.Suggesting: _suggesting,
    e.Drawn: _drawn,
    e.TableDefined: lambda campaign, table: campaign.tables.define(table),
    **dict.fromkeys(get_args(d.Discovery), _discovered),
    e.Hidden: _hidden,
    Flaw: lambda _campaign, flaw: flaw,
}
