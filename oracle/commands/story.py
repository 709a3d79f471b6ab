"""Scenes, sessions, threads and the premise."""

from oracle.campaign.events import Heading, Kind, Note, Thread
from oracle.campaign.names import matches
from oracle.campaign.state import Campaign, Rules
from oracle.commands import completing
from oracle.commands.arguments import NOTHING, OPTIONAL_TEXT, ROLL_IT, TEXT, Misuse, plain, words
from oracle.commands.declaring import Command, Outcome, Play, Untold, command
from oracle.dice import D6
from oracle.gm import suggestions
from oracle.problems import Refusal
from oracle.rules import clocks, traits
from oracle.rules.highlow import edge
from oracle.tables.model import GENRES
from oracle.text import did_you_mean
from oracle.views import overview
from oracle.views.lines import hint, line, quiet

TITLE = "Story"


def begin_scene(campaign: Campaign, title: str) -> Outcome:
    number = max(campaign.scenes, campaign.last_number.get("scene", 0)) + 1
    yield Heading("scene", title, str(number))
    for tag in traits.end_of_scene(campaign):
        yield Untold([tag]) if tag.kind is Kind.BACKDROP else tag
    if campaign.conflict:
        yield hint("A conflict is still under way. /end finishes it.")


@command(
    "/scene [?] [TITLE]",
    words(takes_faces=True),
    "/scene The ferry, before dawn",
    "/scene",
    "/scene ? A quiet word with the harbourmaster",
)
def scene(play: Play, title: str) -> Outcome:
    """Start a scene, or have one proposed.

    With no title, one is proposed for you to /take. With ? before the title, a die tests your
    plan: on 4 to 6 it goes as expected, on 2 or 3 it is altered, and on 1 it is interrupted.
    """
    campaign, planned = play.campaign, title.removeprefix(ROLL_IT).strip()
    if not planned:
        yield suggestions.next_scene(campaign, play.roller)
        return
    tested = title.startswith(f"{ROLL_IT} ")
    yield from begin_scene(campaign, planned if tested else title)
    if tested:
        (die,) = play.chance.roll(1, D6)
        verdict = "as expected" if die > 3 else "altered" if die > 1 else "interrupted"
        yield Note("scene test", f"d6={die}, {verdict}")
        yield line(quiet(f"Rolled {die}: "), f"the scene is {verdict}.")
        if verdict == "altered":
            yield suggestions.suggest(campaign, play.roller, "scene/altered")
        elif verdict == "interrupted":
            yield suggestions.interruption(campaign, play.roller)


@command("/session [TITLE]", OPTIONAL_TEXT, "/session")
def session(play: Play, title: str) -> Outcome:
    """Start a new play session, which is a chapter of the story.

    In HIGH/LOW, every character's edge tokens go back to two.
    """
    campaign = play.campaign
    number = max(campaign.sessions, campaign.last_number.get("session", 0)) + 1
    yield Heading("session", title, str(number))
    yield Note("date", play.today.isoformat())
    if campaign.rules is Rules.HIGHLOW:
        yield from edge.new_session(campaign)


@command("/note TEXT", TEXT, "/note Ask about the second key next time")
def note(_: Play, text: str) -> Outcome:
    """Write a note to yourself, which stays out of the story."""
    yield Note("note", text)
    yield hint("Noted.")


@command("/thread [TEXT]", OPTIONAL_TEXT, "/thread Who paid the ferryman?", "/thread")
def thread(play: Play, text: str) -> Outcome:
    """Open a thread of the plot, or list the open ones."""
    if text:
        yield Thread(plain(text))
    else:
        yield from [*overview.thread_rows(play.campaign)] or [hint("No threads are open.")]


@command(
    "/close THREAD",
    words(completing.one_of(completing.open_threads, completing.open_clocks), required=True),
    "/close ferryman",
)
def close(play: Play, typed: str) -> Outcome:
    """Close a thread, or put away a clock that no longer matters."""
    campaign, name = play.campaign, plain(typed)
    open_ones = matches(name, [(thread.name, thread) for thread in campaign.open_threads()])
    if not open_ones and matches(name, [(c.name, c) for c in campaign.running_clocks()]):
        yield clocks.closed(clocks.find(campaign, name))
        return
    found = open_ones[0][1] if len(open_ones) == 1 else campaign.thread(name)
    if not found.open:
        raise Refusal(f'"{found.name}" is already closed. /thread opens it again.')
    yield Thread(found.name, open=False)


@command("/genre GENRE", words(completing.one_of(completing.fixed(*GENRES))), "/genre noir")
def genre(_: Play, typed: str) -> Outcome:
    """Choose which genre's tables are rolled on.

    Any word may be recorded, but only fantasy, scifi, noir, horror, wasteland and modern have
    tables of their own.
    """
    if not typed:
        raise Misuse(f"The genres with tables are {', '.join(GENRES)}.")
    known = typed.lower().replace("-", "") in GENRES
    yield Note("genre", typed.lower().replace("-", "") if known else typed)
    if not known:
        yield hint(
            f"That has no tables, so the common ones will serve.{did_you_mean(typed, GENRES)}"
        )


def _premise(label: str, summary: str, example: str) -> Command:
    def record(play: Play, text: str) -> Outcome:
        yield Note(label, play.roller.text(f"opening/{label}") if text == ROLL_IT else text)

    record.__doc__ = f"{summary}\n\nA ? in place of the words rolls them."
    return command(f"/{label} TEXT", TEXT, f"/{label} {example}", f"/{label} ?")(record)


setting = _premise("setting", "Say what the world is like.", "A river port under curfew")
scale = _premise("scale", "Say how personal or epic the story is.", "One street, one winter")
tone = _premise("tone", "Say how the story should feel.", "Wry, with real stakes")
issue = _premise("issue", "Add a pressure that drives the story.", "The River Is Rising")


@command("/suggest on|off", words(completing.one_of(completing.fixed("on", "off"))), "/suggest off")
def suggest(_: Play, choice: str) -> Outcome:
    """Turn the suggestion after a "but" or an "and" on or off."""
    if choice.lower() not in ("on", "off"):
        raise Misuse("Say on or off.")
    yield Note("suggestions", choice.lower())
    yield hint(f"Automatic suggestions are {choice.lower()}. /twist works either way.")


@command("/recap", NOTHING, "/recap")
def recap(play: Play, _: None) -> Outcome:
    """Show where the story was left."""
    yield from overview.recap(play.campaign, play.today)
