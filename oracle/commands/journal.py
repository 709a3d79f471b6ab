"""Commands about the journal itself, and about the program."""

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from oracle.campaign.state import VEIL
from oracle.commands import completing
from oracle.commands.arguments import NOTHING, TEXT, plain, words
from oracle.commands.declaring import Outcome, Play, Request, command
from oracle.journal.escapes import as_typed
from oracle.journal.headings import read_heading
from oracle.journal.reading import outline
from oracle.problems import Refusal
from oracle.text import counted, folded, shortened
from oracle.views import overview
from oracle.views.lines import Line, hint, line, quiet
from oracle.views.sheets import card

TITLE = "Journal"
MOST_FOUND = 20
MOST_SHOWN = 12


def _visible(text: str, *, hidden: str = "") -> Iterator[tuple[int, str]]:
    """The lines that rendered Markdown shows, with their numbers."""
    for block in outline(text)[1]:
        if block.kind != "comment":
            for number, written in enumerate(block.text.split("\n"), block.start + 1):
                if not written.startswith("```"):
                    yield number, written
        elif hidden and "hidden" in block.text.partition("\n")[0]:
            yield block.start + 1, hidden


def _entry(heading: str, text: str) -> Iterator[Line]:
    shown = [as_typed(words) for _, words in _visible(text, hidden=VEIL)]
    yield hint(heading)
    yield from (line("  ", shortened(words, 400), hang=4) for words in shown[:MOST_SHOWN])
    if len(shown) > MOST_SHOWN:
        yield hint(f"  and {counted(len(shown) - MOST_SHOWN, 'more line')}")


@command("/undo", NOTHING, "/undo")
def undo(play: Play, _: None) -> Outcome:
    """Take back the last entry, with all that it changed.

    It works many times over, and after a restart. The text is kept in a side file.
    """
    yield from _entry("Undone (/redo puts it back):", play.journal.undo())


@command("/redo", NOTHING, "/redo")
def redo(play: Play, _: None) -> Outcome:
    """Put back what was undone, or what an editor saved over."""
    text = play.journal.redo()
    yield from _entry("Restored:" if text else f"Wrote {play.journal.path} again.", text)


@command("/status [NAME]", words(completing.one_of(completing.cast())), "/status", "/status Ines")
def status(play: Play, name: str) -> Outcome:
    """Show the whole campaign, or one sheet."""
    campaign = play.campaign
    yield from card(campaign.member(plain(name)), campaign) if name else overview.status(campaign)


@command("/find TEXT", TEXT, "/find ferryman")
def find(play: Play, wanted: str) -> Outcome:
    """Search the journal, in any case and with or without accents."""
    needle, scene, total = folded(wanted), "", 0
    found: deque[tuple[str, str]] = deque(maxlen=MOST_FOUND)
    for number, written in _visible(play.journal.text()):
        if written[:1] == "#" and (heading := read_heading(written)) and heading.level == "scene":
            scene = f", {overview.scene_name(heading).partition(' ')[0]}"
        text = as_typed(written) if "\\" in written or "&#" in written else written
        if needle in folded(text) and needle in folded(text := play.campaign.veiled(text)):
            found.append((f"Line {number}{scene}: ", text.strip()))
            total += 1
    if total > MOST_FOUND:
        yield hint(f"The last {MOST_FOUND} of {total} lines:")
    for place, text in found:
        at = folded(text).find(needle)
        excerpt = ("..." + text[at - 40 :].partition(" ")[2]) if at > 80 else text
        yield line(quiet(place), shortened(excerpt, 160), hang=2)
    if not found:
        yield hint("Nothing in the journal matches that.")


def _at_terminal(play: Play, request: Request, instead: str) -> Request:
    if not play.at_terminal:
        raise Refusal(f"That needs a terminal. {instead}")
    return request


@command("/write", NOTHING, "/write")
def write(play: Play, _: None) -> Outcome:
    """Write many lines of prose as one entry. Ctrl-D saves them."""
    yield _at_terminal(play, Request.WRITE, "Give each paragraph as a line of its own.")


@command("/edit", NOTHING, "/edit")
def edit(play: Play, _: None) -> Outcome:
    """Open the journal in your editor. What you change there counts."""
    yield _at_terminal(play, Request.EDIT, f"Open {play.journal.path} in any editor.")


@command(
    "/export FILE [none|light|full] [force]",
    TEXT,
    "/export story.html",
    "/export story.epub none force",
)
def export(play: Play, typed: str) -> Outcome:
    """Save the story as .html, .epub, .pdf, .md or .txt.

    none leaves only your own words, light tells rolls as short sentences, and full adds dice and
    clocks. force replaces a file that is already there.
    """
    from oracle.story.export import Mechanics, Options, export

    name, flags = typed, list[str]()
    known = (*Mechanics, "force", "mechanics")
    while (last := name.rpartition(" "))[0] and last[2].lstrip("-").lower() in known:
        name, flags = last[0].strip(), [last[2].lstrip("-").lower(), *flags]
    if not play.journal.file.known:
        raise Refusal("There is no story yet. Write a line or ask a question first.")
    level = next((each for each in Mechanics if each in flags), Mechanics.light)
    path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 (Path's raises on ~nobody)
    options = Options(mechanics=level)
    yield from map(
        hint,
        export([play.journal.path], path, options, force="force" in flags, progress=play.progress),
    )
    yield line("The story is in ", str(path.absolute()))


@command("/quit", NOTHING, "/quit")
def quit_(_play: Play, _: None) -> Outcome:
    """Leave. Everything is already saved."""
    yield Request.QUIT
