"""Making and ticking clocks."""

import re
from dataclasses import replace

from oracle.campaign.names import key, matches
from oracle.campaign.state import Campaign, Clock, Visibility
from oracle.commands import completing
from oracle.commands.arguments import (
    NAME_AND_ITEMS,
    ROLL_IT,
    Listing,
    Misuse,
    items_of,
    plain,
    whole_number,
    words,
)
from oracle.commands.declaring import Argument, Outcome, Play, command
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.views import overview
from oracle.views.lines import hint

TITLE = "Clocks"
MOST_PHASES = 12

_FLAG = r"hidden|name[- ]only|visible|goal"
_LINK = r"after|vs\.?|versus"
_OPTIONS = re.compile(
    rf"(?i)(?P<size>[-+]?[0-9]+(?: |$))?(?P<early>(?:(?:{_FLAG})(?: |$))*)"
    rf"(?:(?P<link>{_LINK}) (?P<other>.+?)(?P<late>(?: (?:{_FLAG}))*))?"
)
_WHEN_FULL = re.compile(r"(?i)^(?:when (?:it )?(?:fills|full|is full)|fills):?,? ")
_AMOUNT = re.compile(r"(?:^|: ?| )([-+−]?[0-9]++)$")
_CLOCKS = completing.one_of(completing.open_clocks)


def _name_and_options(text: str, campaign: Campaign) -> tuple[str, str]:
    """Without a colon, the name ends where the rest of the words all read as options."""
    given = Listing.of(text)
    if given.tail is not None:
        return given.name, given.tail
    name, parts = given.name, given.name.split(" ")
    for cut in range(max(len(parts) - 30, 1), len(parts)) if not campaign.clock_named(name) else ():
        found = _OPTIONS.fullmatch(rest := " ".join(parts[cut:]))
        known = [(clock.name, clock) for clock in (campaign.clocks | campaign.hidden).values()]
        if found and (found["size"] or not found["link"] or matches(found["other"], known)):
            return " ".join(parts[:cut]).strip(), rest
    return name, ""


def _with_options(clock: Clock, text: str, campaign: Campaign) -> Clock:
    found = _OPTIONS.fullmatch(text)
    if not found:
        if re.match(r"[-+]?\d", text) and " " not in text:
            raise Misuse("A clock's size must be a whole number.")
        return replace(clock, when_full=_WHEN_FULL.sub("", text))
    if found["size"]:
        size = whole_number(found["size"], "A clock's size")
        clock = replace(clock, size=size, filled=min(clock.filled, size))
    if found["link"]:
        other = clocks.find(campaign, found["other"]).name
        after = found["link"].lower() == "after"
        clock = replace(clock, after=other) if after else replace(clock, rival=other)
    for flag in re.findall(_FLAG, f"{found['early']}{found['late'] or ''}".lower()):
        seen = clock.visibility if flag == "goal" else Visibility(flag.replace("-", " "))
        clock = replace(clock, visibility=seen, goal=clock.goal or flag == "goal")
    return clock


@command(
    "/clock [NAME] [SIZE] [after|vs CLOCK] [hidden|name only] [goal][; WHEN IT FILLS]",
    words(completing.one_of(completing.fixed())),
    "/clock Flood 4; The cellars go under",
    "/clock Landslip 6 after Flood",
    "/clock Sandbags 6 vs Landslip",
    "/clock ? hidden",
)
def clock(play: Play, text: str) -> Outcome:
    """Make a clock, of 4 segments unless you say. Alone, it lists them.

    `after` locks it until another fills, and `vs` races another. `hidden` keeps it out of sight
    and `name only` hides its progress. `goal` tells suggestions that filling it is good news.
    ? rolls one; a rolled hidden clock is a real surprise, and answers to /tick hidden.
    """
    campaign = play.campaign
    if not text:
        yield from [*overview.clock_rows(campaign)] or [hint("No clocks are running.")]
        return
    first, *others = re.split(r"(?<!\\);| => | (?=when (?:it )?(?:fills|full)\b)", text)
    name, options = _name_and_options(first.strip(), campaign)
    if not name or (name.isdigit() and not options):
        raise Misuse("A clock needs a name.")
    old = campaign.clock_named(name)
    made = _rolled(play) if name == ROLL_IT else old if old and old.running else Clock(name)
    for option in filter(None, (options, *map(plain, others))):
        made = _with_options(made, option, campaign)
    if old and old.running and made == old:
        raise Refusal(f"The clock {old.name} is already running. Use /tick, or another name.")
    if old and made.visibility is Visibility.HIDDEN and key(old.name) not in campaign.hidden:
        raise Refusal(f"{old.name} has been seen, so it cannot be hidden. Use another name.")
    yield from clocks.made(campaign, made)


def _rolled(play: Play) -> Clock:
    table = play.library.get("world/clock")
    for _ in range(50):
        result = play.roller.roll(table)
        name, size = result.part("name") or result.text, result.part("size")
        if not play.campaign.clock_named(name):
            segments = int(size) if size.isdecimal() and len(size) < 9 else clocks.USUAL_SIZE
            return Clock(name, size=segments, when_full=result.part("fills"))
    raise Refusal("Every clock in the table is in use. Name one yourself: /clock NAME 4")


def _ticks(text: str, campaign: Campaign) -> list[tuple[Clock, int]]:
    ticks = []
    for item in filter(None, items_of(text)):
        # A name that ends in a number is tried whole first.
        found = not campaign.clock_named(item) and _AMOUNT.search(item)
        name, segments = (item[: found.start()], found[1]) if found else (item, "1")
        ticks.append((_meant(name.strip(), campaign), whole_number(segments, "A tick")))
    return ticks or [(_meant("", campaign), 1)]


def _meant(name: str, campaign: Campaign) -> Clock:
    if key(name) == "hidden" and not campaign.clock_named(name) and campaign.hidden:
        return next(reversed(campaign.hidden.values()))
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
def tick(play: Play, ticks: list[tuple[Clock, int]]) -> Outcome:
    """Fill or empty a clock's segments.

    Racing clocks that fill in one command tie. A full clock announces what it was counting to.
    """
    yield from clocks.ticked(play.campaign, ticks)
    yield overview.if_decided


@command("/reveal [CLOCK]", words(), "/reveal")
def reveal(play: Play, name: str) -> Outcome:
    """Show a hidden or name-only clock. With no name, it shows them all."""
    campaign = play.campaign
    chosen = (
        [_meant(plain(name), campaign)]
        if name
        else [*campaign.clocks.values(), *campaign.hidden.values()]
    )
    unseen = [clock for clock in chosen if clock.visibility is not Visibility.VISIBLE]
    if not unseen:
        raise Refusal("There is nothing to reveal. /clock lists the clocks in sight.")
    for each in unseen:
        yield clocks.written(replace(each, visibility=Visibility.VISIBLE))
        if each.when_full:
            yield hint(f"When it fills: {each.when_full}")


@command(
    "/project NAME[: PHASES]",
    NAME_AND_ITEMS,
    "/project Raise the wreck: 2",
    "/project New boat: keel; planks; rigging",
)
def project(play: Play, given: Listing) -> Outcome:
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
    yield from clocks.project(play.campaign, [f"{name} ({phase})" for phase in phases] or [name])
