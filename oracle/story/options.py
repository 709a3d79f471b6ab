"""What a reader is to be shown. Every launch imports this, so it stays light."""

from enum import StrEnum

from oracle.records import record


class Mechanics(StrEnum):
    none = "none"
    light = "light"
    full = "full"


@record
class Options:
    mechanics: Mechanics = Mechanics.light
    sessions: str = ""  # by the journal's own numbers: "2", "2-4", "3-" or "1,4-5"
    scenes: str = ""
    cast: bool | None = None  # the pages at the back; by default, unless mechanics is none
    title: str = ""
    author: str = ""
    language: str = ""  # a tag such as "es" or "en-GB"
