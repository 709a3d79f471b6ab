"""What a bare /help shows: the ten things that matter, and what applies just now."""

from collections.abc import Iterable, Iterator
from itertools import islice

from oracle.campaign.plot_events import Stage
from oracle.campaign.state import Campaign
from oracle.rulesets import Ruleset
from oracle.text import shortened
from oracle.views.lines import Line, accent, hint, line, strong

Tip = tuple[str, str]  # what to type, and what it does

MOST_TIPS = 6  # which leaves room on 24 rows for the prompt and the toolbar
COLUMN = 19
LONGEST_OFFER = 49  # characters, which is the rest of one row

_COMMANDS = (
    ("/take", "accepts a suggestion; or write => and your own outcome"),
    ("/scene", "proposes the next scene; /scene TITLE starts your own"),
    ("/npc", "invents somebody; /npc NAME adds your own"),
    ("/adventure", "offers something to do; /twist stirs things up"),
    ("/who NAME", "remembers somebody; /recap, the story so far"),
    ("/undo", "takes back a line; /fix OLD > NEW corrects a word"),
    ("/export story.pdf", "makes a book. Every line is saved; /quit leaves"),
)


def first_screen(campaign: Campaign, rules: Ruleset) -> Iterator[Line]:
    yield from _rows([*_lines(rules), *_COMMANDS])
    yield line()
    yield line(strong("Just now"))
    yield from _rows(islice(_tips(campaign, rules), MOST_TIPS))
    yield hint("/help all lists everything, /help COMMAND explains one. Tab completes.")


def kinds_of_line(rules: Ruleset) -> Iterator[Line]:
    return _rows([*_lines(rules), ("=> It gives way.", "is what comes of a roll")])


def _lines(rules: Ruleset) -> Iterator[Tip]:
    yield "Just write.", "is the story"
    yield "Is it locked?", "asks the oracle (end with ?! if you fear a yes)"
    yield "@ Force the door", rules.action_help


def _rows(tips: Iterable[Tip]) -> Iterator[Line]:
    return (line(accent(f"{typed:<{COLUMN}}"), does, hang=COLUMN) for typed, does in tips)


def _tips(campaign: Campaign, rules: Ruleset) -> Iterator[Tip]:
    """The most pressing first. A game's first tips outrank the plot, and its others do not."""
    if not campaign.pc or not campaign.pc.alive:
        yield "/pc", "rolls somebody to play; /pc NAME makes your own"
    if waiting := next(iter(campaign.offers.current.values()), None):
        yield f"/take {waiting.number}", f"accepts: {shortened(waiting.text, LONGEST_OFFER)}"
    own, plot = [*rules.tips(campaign)], [*_plot_tips(campaign)]
    urgent = 3 if campaign.conflict else 1
    yield from (*own[:urgent], *plot, *own[urgent:])
    if any(campaign.clocks.running()):
        yield "/tick CLOCK", "moves a clock on; /clock lists them"
    yield "What happens next?", "gives three things that might"


def _plot_tips(campaign: Campaign) -> Iterator[Tip]:
    if mysteries := campaign.mysteries.unsolved():
        if mysteries[0].left:
            yield "/clue", "finds the next clue; so does a search with @"
        yield "/accuse NAME", "ends the mystery; /mystery lays out what you know"
    if (site := campaign.sites.latest()) and not site.explored:
        yield "/explore", "goes further into the site"
    courses = [campaign.plots.course(thread) for thread in campaign.threads.open()]
    if any(course.stage is Stage.AFTERMATH for course in courses):
        yield "/close THREAD", "ends what has run its course, with an epilogue"
    elif any(course.outline for course in courses):
        yield "/scene", "proposes the adventure's next step"
