"""Correcting what has been written: a word, a paragraph or a title."""

import re
from typing import TYPE_CHECKING

from oracle.campaign.events import Heading
from oracle.campaign.secrets import redacted
from oracle.commands.arguments import OPTIONAL_TEXT, TEXT, Misuse
from oracle.commands.declaring import command
from oracle.commands.turn import Conversation, Request, Steps, Turn
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.text import counted, shortened
from oracle.views.lines import Line, hint, line, quiet

if TYPE_CHECKING:
    from oracle.game import Game
    from oracle.journal.revisions.stretches import Stretch
    from oracle.terminal.keyboard import Keyboard
    from oracle.terminal.screen import Screen

TITLE = "Journal"
MOST_SHOWN = 5

_PART = r"(?i)(?:(?P<session>session) ?|s|scene ?|(?=t\d+-s))((?:t\d+-s)?\d{1,6}(?:[a-z]|\.\d+)?)"


def part_named(typed: str) -> Heading | None:
    """`S3`, `scene 3` or `session 2`."""
    if not (found := re.fullmatch(_PART, typed.strip())):
        return None
    return Heading("session" if found["session"] else "scene", label=found[2])


def scene_or_session(typed: str) -> Heading:
    """Where nothing else could be meant, a bare number is a scene's."""
    if part := part_named(f"S{typed}" if typed.isdecimal() else typed):
        return part
    raise Misuse("Give a scene or a session, or nothing.")


def old_and_new(typed: str) -> tuple[str, str] | None:
    """An arrow with spaces round it wins, so that the words may hold one without."""
    for arrow in (r"(?:^| )(?:[-=]?>|→)(?: |$)", r"(?<!\\)(?:[-=]?>|→)"):
        if len(halves := re.split(arrow, typed, maxsplit=1)) == 2:
            old, new = (half.strip().replace("\\>", ">") for half in halves)
            return (old, new) if old else None
    return None


def _with_words(turn: Turn, words: str) -> "Stretch":
    from oracle.journal.revisions import searching, stretches

    return stretches.enough_for(turn.journal, lambda text: searching.is_written(text, words))


def _shown(turn: Turn, heading: str, words: str) -> Line:
    return line(quiet(heading), shortened(redacted(turn.campaign, words), 400), hang=2)


@command(
    "/fix [all] [OLD > NEW]",
    OPTIONAL_TEXT,
    "/fix celar > cellar",
    "/fix all Ilinka > Ilinca",
)
def fix(turn: Turn, typed: str) -> Steps:
    """Correct the latest place in your own words, or all of them.

    Alone, it puts your last prose back at the prompt. It never changes a roll or the game.
    """
    from oracle.journal.revisions import fixing, stretches

    if not typed and turn.at_terminal:
        old = fixing.last_prose(stretches.enough_for(turn.journal, fixing.last_prose).text)
        yield hint("Change it and press Enter. Ctrl-C leaves it as it was.")
        yield Conversation(lambda *terminal: _retype(old, *terminal))
        return
    if not (halves := old_and_new(typed)):
        raise Misuse("Give the old words and the new ones.")
    old, new = halves
    first, _, rest = old.partition(" ")
    everywhere = first.lower() == "all" and bool(rest) and not new.lower().startswith("all ")
    old = rest.strip() if everywhere else re.sub(r"^\\(?=all )", "", old)
    stretch = stretches.whole(turn.journal) if everywhere else _with_words(turn, old)
    revision = fixing.fix(stretch.text, old, new, everywhere=everywhere)
    turn.journal.revise(stretch.placed(revision.changes), as_markdown(f"/fix {typed}"))
    if everywhere:
        yield hint(f"Fixed in {counted(revision.places, 'place')}:")
    for words in revision.excerpts[-MOST_SHOWN:]:
        yield _shown(turn, "  " if everywhere else "Fixed: ", words)
    if everywhere and new:
        yield from _if_in_the_cast(turn, old, new)


def _if_in_the_cast(turn: Turn, old: str, new: str) -> Steps:
    for _, member in turn.campaign.cast.fitting(old)[:1]:
        if old in member.name.split() or old == member.name:
            rename = f"/rename {member.name}: {member.name.replace(old, new)}"
            yield hint(f"The cast still has that name. To change it: {rename}")


def _retype(old: str, game: "Game", keyboard: "Keyboard", screen: "Screen") -> str:
    from oracle.journal.revisions import fixing, stretches

    def save(turn: Turn) -> Steps:
        stretch = stretches.enough_for(turn.journal, fixing.last_prose)
        changes = stretch.placed(fixing.retype(stretch.text, old, new).changes)
        turn.journal.revise(changes, as_markdown(f"/fix {shortened(new)}"))
        yield hint("Fixed.")

    new = keyboard.line(old).strip()
    keyboard.drafts.update(typing="")
    is_a_command = new.startswith("/") and not old.startswith("/")  # so a change of mind
    if new in ("", old.strip()) or is_a_command:
        screen.show([hint("Left as it was.")])
        return "" if new == old.strip() else new
    reply = game.run(save)
    for warning in reply.warnings:
        screen.warn(warning)
    screen.show(reply.lines)
    return ""


@command("/cut WORDS", TEXT, "/cut the stairs creak")
def cut(turn: Turn, words: str) -> Steps:
    """Remove the latest prose, question or action with these words, and its roll.

    What it changed in the game stands. To take that back too, /undo it instead.
    """
    from oracle.journal.revisions import cutting

    stretch = _with_words(turn, words)
    found = cutting.cut(stretch.text, words)
    turn.journal.revise(
        stretch.placed(found.changes), as_markdown(f"/cut {shortened(found.words)}")
    )
    yield _shown(turn, "Cut, with its roll: " if found.had_roll else "Cut: ", found.words)
    stands = found.left_changes or found.had_roll
    yield hint(f"{'What it changed in the game stands. ' if stands else ''}/undo puts it back.")


def retitle(turn: Turn, part: Heading, title: str) -> Steps:
    from oracle.journal.revisions import retitling, stretches

    stretch = stretches.enough_for(turn.journal, lambda text: retitling.locate(text, part))
    revision = retitling.retitle(stretch.text, Heading(part.level, title, part.label))
    name = f"{part.level.title()} {part.label}"
    turn.journal.revise(stretch.placed(revision.changes), as_markdown(f"/rename {name}: {title}"))
    yield _shown(turn, f"{name} is now called ", title)


@command("/edit [S3]", OPTIONAL_TEXT, "/edit", "/edit S3")
def edit(turn: Turn, typed: str) -> Steps:
    """Open the journal in your editor, at a scene or at the end. What you change there counts."""
    from oracle.journal.revisions import retitling

    text, part = turn.journal.text(), scene_or_session(typed) if typed else None
    if not turn.journal.file.exists:
        raise Refusal("There is nothing to edit yet. Write a line first.")
    number = 1 + (retitling.locate(text, part)[1] if part else text.rstrip().count("\n"))
    if not turn.at_terminal:
        raise Refusal(f"That needs a terminal. Open {turn.journal.path} at line {number}.")
    turn.report["line"] = number
    yield Request.EDIT
