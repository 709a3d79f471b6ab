"""What an export is asked for. Every launch imports this, so it stays light."""

from collections.abc import Callable
from enum import StrEnum

from oracle.records import record

Report = Callable[[str], None]  # hears a warning, or a step of a long export


class Mechanics(StrEnum):
    none = "none"
    prose = "prose"
    light = "light"
    full = "full"


@record
class Options:
    mechanics: Mechanics | None = None  # by default, as the front matter says, or else light
    sessions: str = ""  # by the journal's own numbers: "2", "2-4", "3-" or "1,4-5"
    scenes: str = ""
    cast: bool | None = None  # the pages at the back; by default, unless mechanics is none
    title: str = ""
    author: str = ""
    language: str = ""  # a tag such as "es" or "en-GB"
    copy_pictures: bool = False  # into a folder beside a Markdown file
