"""Commands that reach outside the game: the page, the book and the door."""

import os
from collections.abc import Container
from pathlib import Path

from oracle.commands.arguments import NOTHING, TEXT
from oracle.commands.declaring import command
from oracle.commands.turn import Request, Steps, Turn
from oracle.problems import Refusal
from oracle.views.lines import hint, line

TITLE = "Journal"


@command("/write", NOTHING, "/write")
def write(turn: Turn, _: None) -> Steps:
    """Write many lines of prose as one entry. Ctrl-D saves them."""
    if not turn.at_terminal:
        raise Refusal("That needs a terminal. Give each paragraph as a line of its own.")
    yield Request.WRITE


@command(
    "/export FILE [prose|none|light|full] [force]",
    TEXT,
    "/export story.html prose",
    "/export story.epub none force",
)
def export(turn: Turn, typed: str) -> Steps:
    """Save the story as .html, .epub, .pdf, .md or .txt.

    prose narrates the game in your own person and tense, for a friend to read. none leaves only
    your own words, light tells rolls as short asides, and full adds dice and clocks. force
    replaces a file that is already there.
    """
    from oracle.story.export import Mechanics, Options, export

    name, flags = _name_and_flags(typed, (*Mechanics, "force", "mechanics"))
    if not turn.journal.file.known:
        raise Refusal("There is no story yet. Write a line or ask a question first.")
    level = next((each for each in Mechanics if each in flags), None)
    path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 (Path's raises on ~nobody)
    options = Options(mechanics=level)
    yield from map(
        hint,
        export([turn.journal.path], path, options, force="force" in flags, progress=turn.progress),
    )
    yield line("The story is in ", str(path.absolute()))


def _name_and_flags(typed: str, known: Container[str]) -> tuple[str, set[str]]:
    """A file's name may have spaces, so the flags are taken off the end, with or without dashes."""
    name, flags = typed, set[str]()
    while True:
        before, _, last = name.rpartition(" ")
        flag = last.lstrip("-").lower()
        if not before or flag not in known:
            return name, flags
        name = before.strip()
        flags.add(flag)


@command("/quit", NOTHING, "/quit")
def quit_(_turn: Turn, _: None) -> Steps:
    """Leave. Everything is already saved."""
    yield Request.QUIT
