"""From events to the text of one entry."""

from collections.abc import Iterable
from itertools import groupby

from oracle.campaign import events as e
from oracle.campaign.events import Event
from oracle.campaign.state import Rules
from oracle.journal.blocks import JOINER
from oracle.journal.escapes import IN_LINE, IN_MARKDOWN, escaped, quoted
from oracle.journal.headings import write_front_matter, write_heading
from oracle.journal.notes import write_note
from oracle.journal.rolls import write_roll
from oracle.journal.tags import write_tag

_IN_TABLE_NAME = rf"{IN_LINE}|(?<![^\W\d])d(?=[0-9F%])"  # or "Loot d6" would be a name and dice
_FRAMES = {"fence": "```lonelog\n{}\n```", "hidden": "<!-- hidden\n{}\n-->", "bare": "{}"}


def opening(title: str, rules: Rules, genre: str, date: str) -> str:
    """A new journal. The game is noted in the body too, in case the front matter is lost."""
    notes = [e.Note("game", rules.shown)]
    if genre:
        notes.append(e.Note("genre", genre))
    top = f"{write_front_matter(title, rules.shown, genre)}\n{entry([e.Heading('title', title)])}"
    session = entry([e.Heading("session", label="1"), e.Note("date", date)])
    return f"{top}\n\n{entry(notes)}\n\n{session}\n"


def entry(events: Iterable[Event]) -> str:
    return "\n".join(
        _FRAMES[frame].format("\n".join(map(statement, run)))
        for frame, run in groupby(events, _frame)
    )


def _frame(event: Event) -> str:
    match event:
        case e.Heading() | e.Prose() | e.Drawn() | e.Note("date"):
            return "bare"
        case e.Hidden():
            return "hidden"
    return "fence"


def statement(event: Event) -> str:
    match event:
        case e.Prose(markdown):
            return "\n".join(line if line.strip() else JOINER for line in markdown.split("\n"))
        case e.Heading():
            return write_heading(event)
        case e.Note("date", date):
            return f"*Date: {date}*"
        case e.Question(text):
            return f"? {escaped(text, IN_LINE)}"
        case e.Action(text, actor):
            who = f"({quoted(actor, name=True).replace(':', '&#58;')})" if actor else ""
            return f"@{who} {escaped(text, IN_LINE)}".rstrip()
        case e.Consequence(markdown):
            return f"=> {escaped(markdown, IN_MARKDOWN)}"
        case e.Roll() | e.Amend() | e.Attempt() | e.Strike() | e.Verdict():
            return write_roll(event)
        case e.TableResult(name, text, roll):
            head = f"tbl: {escaped(name, _IN_TABLE_NAME)} {roll}".rstrip()
            return f"{head} -> {escaped(text, IN_LINE)}"
        case e.Tag() | e.Counter() | e.Thread():
            return write_tag(event)
        case e.Note() | e.Suggestion() | e.ClockRule() | e.Renamed() | e.Spent():
            return write_note(event)
        case e.Combat(begins):
            return "[COMBAT]" if begins else "[/COMBAT]"
        case e.Round(number):
            return f"Rd{number}"
        case e.Drawn(cards):
            return f"<!-- drawn: {', '.join(cards)} -->"
        case e.Hidden(secret):
            return statement(secret)
    raise TypeError(f"{event} is read, but never written")
