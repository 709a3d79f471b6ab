"""Dice, tables, and the absent game master's moves."""

import re

from oracle import dice
from oracle.campaign.events import Call, Consequence, Kind, Note, TableResult, Verdict
from oracle.campaign.names import key
from oracle.campaign.state import Campaign, Rules
from oracle.commands import completing
from oracle.commands.acting import act
from oracle.commands.arguments import (
    NOTHING,
    OPTIONAL_TEXT,
    Deed,
    Misuse,
    action,
    items_of,
    whole_number,
)
from oracle.commands.asking import pool_for, yes_or_no
from oracle.commands.declaring import Argument, Choice, Outcome, Play, command
from oracle.commands.story import begin_scene
from oracle.gm import generators, suggestions
from oracle.problems import Refusal
from oracle.rules import effects
from oracle.rules.highlow import edge
from oracle.rules.ladder import HELP, HINDRANCE, rank_of
from oracle.tables.model import Table
from oracle.text import capitalised, full_stop, listed
from oracle.views import rolls
from oracle.views.lines import hint, line, quiet, strong

TITLE = "Chance"
MOST_AT_ONCE = 100

_OWN_LISTS = {"npcs": Kind.NPC, "places": Kind.PLACE, "factions": Kind.FACTION, "foes": Kind.FOE}
_OWN = (*_OWN_LISTS, "threads", "clocks")
_TIMES = re.compile(r"(?i) (?:[x×]|-n ?)([0-9]{1,9})$")


def _called(play: Play, call: Call, what: Deed) -> Outcome:
    play.call = call
    if not what.text or what.text.endswith(("?", "?!")):
        return yes_or_no(play, what)
    if play.campaign.rules is Rules.ALLOCATION:
        raise Refusal("In Allocation an action rolls a d20: start it with @. A question ends in ?")
    return act(play, what)


@command("/high [TEXT]", action(), "/high Is the gate manned?", "/high Vault the rail +rope")
def high(play: Play, what: Deed) -> Outcome:
    """Ask or act, calling high."""
    return _called(play, Call.HIGH, what)


@command("/low [TEXT]", action(), "/low Has anyone seen me?! -")
def low(play: Play, what: Deed) -> Outcome:
    """Ask or act, calling low."""
    return _called(play, Call.LOW, what)


@command("/odds [+HELP -HINDRANCE]", action(), "/odds + +", "/odds -2")
def odds(play: Play, what: Deed) -> Outcome:
    """Show the exact chance of each answer for a pool. +2 or -2 stands for that many."""

    def spread(typed: tuple[str, ...], blank: str) -> tuple[str, ...]:
        counts = [int(word) if word.isdecimal() and len(word) < 5 else None for word in typed]
        pairs = zip(typed, counts, strict=True)
        return tuple(w for word, n in pairs for w in ([word] if n is None else [blank] * n))

    helps = what.helps + ((what.text,) if what.text.isdecimal() else ())
    counted = Deed("", spread(helps, HELP), spread(what.hindrances, HINDRANCE))
    pool, _ = edge.with_tokens(play.campaign, play.campaign.pc, pool_for(play, counted, None))
    yield from rolls.odds(pool)


@command("/roll DICE", Argument(lambda text, _: text, takes_faces=True), "/roll 2d6+1", "/roll d66")
def roll(play: Play, notation: str) -> Outcome:
    """Roll any dice: d20, 2d6+1, 4d6kh3, 2d20kl1, d66, d%, 4dF, 3d6!, with sums and brackets."""
    if not notation:
        raise Misuse("Say which dice.")
    rolled = dice.parse(notation).roll(play.chance)
    yield Verdict("", f"{rolled.working}={rolled.total}")
    yield line(quiet(f"{rolled.working} = "), strong(str(rolled.total)), hang=2)


def _table_choices(typed: str, play: Play) -> list[Choice]:
    own = completing.offer(typed.rpartition(";")[2], ((name, "this campaign's") for name in _OWN))
    return [*own, *completing.table_names(typed, play)]


@command(
    "/table NAME [xN][; NAME]",
    Argument(lambda text, _: text, _table_choices, takes_faces=True),
    "/table rumour",
    "/table weather; loot x2",
    "/table threads",
)
def table(play: Play, typed: str) -> Outcome:
    """Roll on a table, named by any words of its path.

    A trailing =42 is your own roll. npcs, places, factions, foes, threads and clocks draw from
    this campaign's own.
    """
    if not (names := [name for name in items_of(typed) if name]):
        raise Misuse("Say which table. Tab lists them.")
    for name in names:
        times = _TIMES.search(name)
        count, name = (int(times[1]), name[: times.start()]) if times else (1, name)
        if not 1 <= count * len(names) <= MOST_AT_ONCE:
            raise Refusal(f"Roll 1 to {MOST_AT_ONCE} at once. For more: oracle tables roll -n")
        own = key(name).removeprefix("my ").removeprefix("campaign ")
        for _ in range(count):
            if own in _OWN and not play.library.find(own):
                yield _from_campaign(play, own)
            else:
                yield _from_table(play, play.library.search(name), alone=count * len(names) == 1)


def _own_list(campaign: Campaign, name: str) -> list[str]:
    if name in _OWN_LISTS:
        return [m.name for m in campaign.cast.values() if m.kind is _OWN_LISTS[name] and m.alive]
    things = campaign.open_threads() if name == "threads" else campaign.running_clocks()
    return [thing.name for thing in things]


def _from_campaign(play: Play, name: str) -> TableResult:
    if not (rows := _own_list(play.campaign, name)):
        raise Refusal(f"This campaign has no {name} in play. Add some first: /{name[:-1]}")
    (face,) = play.chance.roll(1, range(1, len(rows) + 1))
    return TableResult(
        "NPCs" if name == "npcs" else name.title(), rows[face - 1], f"d{len(rows)}={face}"
    )


def _from_table(play: Play, found: Table, *, alone: bool) -> TableResult:
    chance, total = play.chance, None
    if (
        chance.faces
        and not found.parts
        and not chance.asking
        and (len(chance.faces) == 1 or not alone)
    ):
        total = chance.faces.pop(0)
    elif (chance.faces or (chance.asking and not found.dealt)) and not found.parts:
        total = dice.parse(found.dice).roll(chance).total
    play.roller.slots = suggestions.slots(play.campaign, play.roller.chance)
    result = play.roller.roll(found, total, suggestions.fitting(play.roller))
    text = result.text.partition(suggestions.EFFECT_MARK)[0] if found.dealt else result.text
    return TableResult(
        found.name, text, f"{found.dice}={result.total}" if result.total is not None else ""
    )


@command("/spark", NOTHING, "/spark")
def spark(play: Play, _: None) -> Outcome:
    """Draw an action, a theme, a descriptor and a focus, to set you thinking."""
    yield TableResult("Sparks", ", ".join(generators.sparks(play.roller)))


@command("/event", NOTHING, "/event")
def event(play: Play, _: None) -> Outcome:
    """Suggest something that interrupts."""
    yield suggestions.interruption(play.campaign, play.roller)


@command("/twist", NOTHING, "/twist")
def twist(play: Play, _: None) -> Outcome:
    """Suggest three twists, from this campaign's own people, clocks and threads."""
    latest = play.campaign.latest
    rank = rank_of(latest.roll.answer, feared=latest.feared) if latest else None
    yield from suggestions.twists(play.campaign, play.roller, rank)


@command(
    "/bargain [TEXT]", OPTIONAL_TEXT, "/bargain", "/bargain I lose the map", game=Rules.HIGHLOW
)
def bargain(play: Play, text: str) -> Outcome:
    """Be offered an edge token for a complication, or name your own."""
    pc = play.campaign.member("")
    if text:
        yield from (Consequence(text), Note("edge", "a bargain"), edge.earn(pc))
    else:
        yield suggestions.bargain(play.campaign, play.roller)


@command("/take [N]", OPTIONAL_TEXT, "/take")
def take(play: Play, typed: str) -> Outcome:
    """Accept a suggestion. It enters the story, and its effect is applied."""
    campaign, offers = play.campaign, play.campaign.suggestions
    if not offers:
        raise Refusal("There is no suggestion to take. /twist gives three.")
    number = whole_number(typed, "A suggestion's number") if typed else min(offers)
    if not (offer := offers.get(number)):
        raise Refusal(f"There is no suggestion {number}. Take {listed([*map(str, offers)], 'or')}.")
    taken = Note("taken", str(number))
    if offer.label == suggestions.NEXT_SCENE:
        yield from (*begin_scene(campaign, offer.text), taken)
    else:
        yield from (taken, Consequence(capitalised(full_stop(offer.text))))
    if offer.label == suggestions.BARGAIN and campaign.rules is Rules.HIGHLOW:
        yield edge.earn(campaign.member(""))
    try:
        yield from list(effects.applied(campaign, offer.effect)) if offer.effect else ()
    except Refusal as refusal:  # the story has moved on since it was offered
        yield hint(f"Its effect was left out: {refusal}")
