"""What a reader is to be shown. Every launch imports this, so it stays light."""

import re
from dataclasses import dataclass
from enum import StrEnum

from oracle.problems import Refusal
from oracle.text import shortened

_SPAN = re.compile(r"[sS]?([0-9]{1,9})?(?:(-|–|\.\.)[sS]?([0-9]{1,9})?)?")
_ENDLESS = 10**9


class Mechanics(StrEnum):
    none = "none"
    light = "light"
    full = "full"


@dataclass(frozen=True, slots=True)
class Options:
    mechanics: Mechanics = Mechanics.light
    sessions: str = ""  # by the journal's own numbers: "2", "2-4", "3-" or "1,4-5"
    scenes: str = ""
    cast: bool | None = None  # the pages at the back; by default, unless mechanics is none
    title: str = ""
    author: str = ""
    language: str = ""  # a tag such as "es" or "en-GB"


def spans(typed: str, what: str) -> tuple[range, ...]:
    """The numbers that a choice of sessions or scenes covers. No choice gives no spans."""
    chosen = []
    for part in typed.replace(" ", "").split(",") if typed else ():
        found = _SPAN.fullmatch(part)
        if not found or not (found[1] or found[3]):
            raise Refusal(f'"{shortened(typed)}" is not a range of {what}. Try 2, 2-4, 3- or 1,4.')
        first = int(found[1] or 0)
        last = int(found[3] or _ENDLESS) if found[2] else first
        if last < first:
            raise Refusal(f"The range of {what} runs backwards. Write it as {last}-{first}.")
        chosen.append(range(first, last + 1))
    return tuple(chosen)
