"""What players try when they want to correct a word, and have not yet met /fix or /cut."""

import re

from oracle.commands.near_misses import label_of
from oracle.commands.turn import Turn
from oracle.problems import Refusal
from oracle.text import shortened

_SUBSTITUTION = r"(?!s/he [^/]*/[^/]*$):?%?/?s/([^/]+)/([^/]*)(?:/([gi]{0,2}))?"


def check_not_a_substitution(line: str) -> None:
    """s/old/new/, as in sed, vim and chat programs."""
    if "s/" in line[:5] and (found := re.fullmatch(_SUBSTITUTION, line)):
        everywhere = "all " if "g" in (found[3] or "") else ""
        raise Refusal(
            f"To correct your words: /fix {everywhere}{shortened(found[1])} > {shortened(found[2])}"
            "\nA \\ before the line makes it prose."
        )


def pointer(turn: Turn, name: str, typed: str) -> str:
    """A line to follow the refusal of a command, if a revision was probably meant."""
    if not (revision := label_of(turn, "revisions", name)):
        return ""
    from oracle.journal.revisions.searching import is_written
    from oracle.journal.revisions.stretches import recent

    old, new = (typed, "") if revision == "cut" else _halves(typed)
    if not (old and is_written(recent(turn.journal).text, old)):
        if name in turn.commands:
            return ""
        old, new = "WORDS" if revision == "cut" else "OLD", ""
    if revision == "cut":
        return f"To remove a passage from the story: /cut {shortened(old)}"
    return f"To correct your own words: /fix {shortened(old)} > {shortened(new) or 'NEW'}"


def _halves(typed: str) -> tuple[str, str]:
    for between in (r"[-=]?>|→", ":", " (?:to|with|into) ", " "):
        if len(halves := re.split(between, typed, maxsplit=1)) == 2:
            return halves[0].strip(), halves[1].strip()
    return typed, ""
