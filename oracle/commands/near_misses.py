"""Lines that are nearly commands: a forgotten slash, or another program's word for ours."""

import re
from collections.abc import Iterator

from oracle.campaign.names import has_words
from oracle.commands.registry import everyday
from oracle.commands.turn import Turn
from oracle.views.lines import Line, hint

LONGEST = 80  # characters. A longer line is a sentence

_DICE = r"[0-9]*d[0-9%F][-+*0-9dkhlF!% ]*(?:vs *[0-9]+ *)?(?:=[-0-9, ]+)?"


def label_of(turn: Turn, table: str, word: str) -> str:
    """What a table of words/commands says of a word, or nothing."""
    rows = (row.text.rpartition("=") for row in turn.library.rows_of(f"words/commands/{table}"))
    labels = (label for label, _, words in rows if word in map(str.strip, words.split(",")))
    return next(labels, "").strip()


def respelt(turn: Turn, line: str) -> str:
    """A line that starts with a slash, in our own spelling: /whois, /d20, /take2, / undo."""
    name, _, rest = line[1:].strip().partition(" ")
    if everyday(name.lower()) or name.lower() in turn.commands:
        return f"/{line[1:].lstrip()}"
    if synonym := label_of(turn, "synonyms", name.lower()):
        return f"/{synonym} {rest}".rstrip()
    if re.fullmatch(_DICE, name):
        return f"/roll {line[1:]}"
    if (joined := re.fullmatch(r"([a-z]+)([0-9].*)", name)) and joined[1] in turn.commands:
        return f"/{joined[1]} {joined[2]} {rest}".rstrip()
    return line


def plainly_meant(turn: Turn, line: str) -> str:
    """The command that a line with no slash can only be, or nothing."""
    if len(line) > LONGEST:
        return ""
    name, _, rest = line.partition(" ")
    is_help = name == "help" and (rest == "all" or rest in turn.commands)
    if is_help or (not rest and "alone" in label_of(turn, "bare", name)):
        return f"/{line}"
    if re.fullmatch(rf"(?:roll +)?{_DICE}", line):
        return f"/roll {line.removeprefix('roll').strip()}"
    for length in (1, 2):
        *asking, who = line.split(" ", length)
        if _is_a_name(turn, who) and label_of(turn, "bare", " ".join(asking)) == "asking":
            return f"/who {who}"
    return ""


def _is_a_name(turn: Turn, text: str) -> bool:
    members = turn.campaign.cast.members.worded_in(text)
    return text[-1:].isalnum() and any(has_words(text, member.name) for member in members)


def taken_as(meant: str) -> Line:
    return hint(f"Taken as {meant}. A \\ before a line keeps it as prose.")


def missing_slash(turn: Turn, line: str) -> Iterator[Line]:
    """For a line that has been kept as prose, and looks like a command."""
    if len(line) > LONGEST or not line[-1:].isalnum():
        return
    name, _, rest = line.partition(" ")
    meant = plainly_meant(turn, name.lower() + line[len(name) :])
    is_command = name in turn.commands and (
        not rest or rest.isdigit() or "noun" in label_of(turn, "bare", name)
    )
    if meant or is_command:
        yield hint(f"Kept as prose. If you meant {meant or f'/{line}'}, /undo this line first.")
