"""Threads, and notes to yourself."""

from oracle.campaign.events import CardNote, Note, ThreadTag
from oracle.campaign.names import WHOLE_WORDS, ambiguous, matches
from oracle.campaign.register import by_name
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.arguments import OPTIONAL_TEXT, NameAndItems, plain, words
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.views.lines import hint
from oracle.views.status import thread_rows

TITLE = "Story"


@command(
    "/note [NAME:] TEXT",
    words(completing.name_then(completing.fixed()), required=True),
    "/note Ask about the second key next time",
    "/note Bram: Lied about the boat",
)
def note(turn: Turn, text: str) -> Steps:
    """Write a note to yourself or on somebody's card. It stays out of the story."""
    given, cast = NameAndItems.of(text), turn.campaign.cast
    # Only whole words, or "Plan: ..." would be a note on the Planter.
    named = by_name(cast.members.likely(given.name)) if given.tail and given.name else []
    fits = matches(given.name, named, WHOLE_WORDS)
    if given.tail and len(fits) == 1:
        yield CardNote(fits[0][1].name, given.tail)
        yield hint(f"Noted on the card of {fits[0][1].name}.")
        return
    yield Note("note", text)
    unsure = f", but on no card. {ambiguous(given.name, [name for name, _ in fits])}"
    yield hint(f"Noted{unsure if fits else '.'}")


@command("/thread [TEXT]", OPTIONAL_TEXT, "/thread Who paid the ferryman?", "/thread")
def thread(turn: Turn, text: str) -> Steps:
    """Open a thread of the plot, or list the open ones."""
    if text:
        yield ThreadTag(plain(text))
    else:
        yield from [*thread_rows(turn.campaign)] or [hint("No threads are open.")]


@command(
    "/close THREAD",
    words(completing.one_of(completing.open_threads, completing.open_clocks), required=True),
    "/close ferryman",
)
def close(turn: Turn, typed: str) -> Steps:
    """Close a thread, or put away a clock that no longer matters."""
    return closing(turn.campaign, plain(typed))


def can_close(campaign: Campaign, name: str) -> bool:
    things = [*campaign.threads.open(), *campaign.clocks.running()]
    return bool(matches(name, [(thing.name, thing) for thing in things]))


def closing(campaign: Campaign, name: str) -> Steps:
    open_ones = matches(name, [(thread.name, thread) for thread in campaign.threads.open()])
    if not open_ones and can_close(campaign, name):
        yield clocks.closed(clocks.find(campaign, name))
        return
    if not open_ones and (over := matches(name, [(c.name, c) for c in campaign.clocks.in_sight()])):
        raise Refusal(f'The clock "{over[0][0]}" is over, and needs no closing.')
    found = open_ones[0][1] if len(open_ones) == 1 else campaign.threads.find(name)
    if not found.open:
        raise Refusal(f'"{found.name}" is already closed. /thread opens it again.')
    yield ThreadTag(found.name, open=False)
