"""Making and ticking clocks."""

import re
from dataclasses import replace

from oracle.campaign.clocks import Clock, Visibility
from oracle.campaign.names import choose, key, matches
from oracle.campaign.register import by_name
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.commands import adventures, completing
from oracle.commands.arguments import (
    NAME_AND_ITEMS,
    ROLL_IT,
    Misuse,
    NameAndItems,
    items_of,
    plain,
    whole_number,
    words,
)
from oracle.commands.clock_options import name_and_options, with_option
from oracle.commands.declaring import Argument, command
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.views import clocks as view
from oracle.views.conflict import if_decided
from oracle.views.lines import hint

TITLE = "Clocks"
MOST_PHASES = 12

_AMOUNT = re.compile(r"(?:^|(?<![0-9]):|: | )([-+−]?(?:[0-9]*+[¼½¾]|(?:[0-9]*+[./])?[0-9]++))$")
_QUARTERS = str.maketrans({"¼": ".25", "½": ".5", "¾": ".75", "−": "-"})
_CLOCKS = completing.one_of(completing.open_clocks, completing.open_threads)


@command(
    "/clock [NAME] [SIZE] [after|vs CLOCK] [hidden|name only] [goal][; WHEN IT FILLS]",
    words(completing.one_of(completing.fixed())),
    "/clock Flood 4; The cellars go under",
    "/clock Landslip 6 after Flood",
    "/clock Sandbags 6 vs Landslip",
    "/clock ? hidden",
)
def clock(turn: Turn, text: str) -> Steps:
    """Make a clock, of 4 segments unless you say. Alone, it lists them.

    `after` locks it until another fills, and `vs` races another. `hidden` keeps it out of sight
    and `name only` hides its progress. `goal` tells suggestions that filling it is good news.
    ? rolls one; a rolled hidden clock is a real surprise, and answers to /tick hidden.
    After the size, `timer` makes it count down, and `track` makes it a progress track.
    """
    campaign = turn.campaign
    if not text:
        yield from [*view.clock_rows(campaign)] or [hint("No clocks are running.")]
        return
    name, options = name_and_options(text, campaign)
    old = campaign.clocks.named(name)
    made = _rolled(turn) if name == ROLL_IT else old if old and old.running else Clock(name)
    for option in options:
        made = with_option(made, option, campaign)
    if old and old.running and made == old:
        raise Refusal(f"The clock {old.shown_name} is already running. Use /tick, or another name.")
    if old and made.hidden and not old.hidden:
        raise Refusal(f"{old.name} has been seen, so it cannot be hidden. Use another name.")
    turn.record(clocks.made(campaign, made))
    yield view.as_it_stands(campaign, clocks.find(campaign, made.name))
    if name == ROLL_IT and made.when_full and made.visibility is Visibility.VISIBLE:
        yield view.threat(made)


def _rolled(turn: Turn) -> Clock:
    table = turn.library.get("world/clock")
    for _ in range(50):
        result = turn.roller.roll(table)
        name, size = result.part("name") or result.text, result.part("size")
        if not turn.campaign.clocks.named(name):
            segments = int(size) if size.isdecimal() and len(size) < 9 else clocks.USUAL_SIZE
            return Clock(name, size=segments, when_full=result.part("fills"))
    raise Refusal("Every clock in the table is in use. Name one yourself: /clock NAME 4")


def _ticks(text: str, campaign: Campaign) -> list[tuple[Clock | Thread, float]]:
    ticks = []
    for item in filter(None, items_of(text)):
        # A name that ends in a number is tried whole first.
        is_unknown = not (campaign.clocks.named(item) or campaign.threads.named(item))
        found = is_unknown and _AMOUNT.search(item)
        name, segments = (item[: found.start()], found[1]) if found else (item, "1")
        name = name.strip()
        ticked, amount = _thread(name, campaign) or _meant(name, campaign), _segments(segments)
        if isinstance(ticked, Thread) and (amount % 1 or not amount):
            raise Misuse("A thread moves by whole stages, such as 1 or -1.")
        ticks.append((ticked, amount))
    return ticks or [(_meant("", campaign), 1)]


def _thread(name: str, campaign: Campaign) -> Thread | None:
    """A running clock that fits the name comes first, unless it is a thread's whole name."""
    threads = by_name(campaign.threads.open())
    if not name or campaign.clocks.named(name) or not matches(name, threads):
        return None
    fits_a_clock = matches(name, by_name(campaign.clocks.running()))
    if fits_a_clock and not campaign.threads.named(name):
        return None
    return choose(name, threads, "thread", "/thread lists them.")


def _segments(typed: str) -> float:
    number, _, parts = typed.translate(_QUARTERS).partition("/")
    if number.lstrip("+-").isdecimal() and not parts:
        return whole_number(number, "A tick")
    if (
        len(typed) > 9
        or not number.strip("+-")
        or parts not in ("", "2", "4")
        or float(number) * 4 % 1
    ):
        raise Misuse("A tick is whole segments or quarters, such as 2, 0.5 or 1/4.")
    return float(number) / int(parts or 1)


def _meant(name: str, campaign: Campaign) -> Clock:
    if key(name) == "hidden" and not campaign.clocks.named(name) and campaign.clocks.secret():
        return campaign.clocks.secret()[-1]
    if name:
        return clocks.find(campaign, name)
    if len(running := clocks.live(campaign)) != 1:
        raise Misuse("Say which clock.")
    return running[0]


@command(
    "/tick CLOCK [N or -N][; CLOCK N]",
    Argument(_ticks, _CLOCKS),
    "/tick flood",
    "/tick flood -1",
)
def tick(turn: Turn, ticks: list[tuple[Clock | Thread, float]]) -> Steps:
    """Fill or empty a clock's segments, or move a thread on a stage.

    A progress track can take quarters, such as 1/4 or 0.5, and a timer counts down.
    Racing clocks that fill in one command tie. A full clock announces what it was counting to.
    A thread goes through hook, trouble, turn, climax and aftermath.
    """
    yield from clocks.ticked(turn.campaign, [(c, n) for c, n in ticks if isinstance(c, Clock)])
    for thread, stages in ticks:
        if isinstance(thread, Thread):
            yield from adventures.tick(turn, thread, int(stages))
    yield from if_decided(turn.campaign)


@command("/reveal [CLOCK]", words(), "/reveal")
def reveal(turn: Turn, name: str) -> Steps:
    """Show a hidden or name-only clock. With no name, it shows them all."""
    campaign = turn.campaign
    everything = [*campaign.clocks.in_sight(), *campaign.clocks.secret()]
    chosen = [_meant(plain(name), campaign)] if name else everything
    unseen = [clock for clock in chosen if clock.visibility is not Visibility.VISIBLE]
    if not unseen:
        raise Refusal("There is nothing to reveal. /clock lists the clocks in sight.")
    for each in unseen:
        yield clocks.written(replace(each, visibility=Visibility.VISIBLE))
        if each.when_full:
            yield view.threat(each)


@command(
    "/project NAME[: PHASES]",
    NAME_AND_ITEMS,
    "/project Raise the wreck: 2",
    "/project New boat: keel; planks; rigging",
)
def project(turn: Turn, given: NameAndItems) -> Steps:
    """Start a long-term project: a chain of 8-segment clocks.

    Give how many phases it has, or name them. /tick with the project's name ticks the current one.
    """
    name, phases = given.name, [item for item in given.items if item]
    if given.tail is None and (found := re.fullmatch(r"(.+) ([0-9]+)", name)):
        name, phases = found[1], [found[2]]
    if not name:
        raise Misuse("A project needs a name.")
    if len(phases) == 1 and phases[0].lstrip("-").isdigit():
        count = whole_number(phases[0], "The number of phases")
        if not 1 <= count <= MOST_PHASES:
            raise Misuse(f"A project has 1 to {MOST_PHASES} phases, of 8 segments each.")
        phases = [f"phase {number}" for number in range(1, count + 1) if count > 1]
    names = [f"{name} ({phase})" for phase in phases] or [name]
    turn.record(clocks.project(turn.campaign, names))
    yield from (view.as_it_stands(turn.campaign, clocks.find(turn.campaign, n)) for n in names)
