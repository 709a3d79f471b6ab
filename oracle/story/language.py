"""The few words that a book adds to a journal, in the journal's own language."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any

from oracle.problems import Refusal
from oracle.text import shortened

_TAG = re.compile(r"([a-zA-Z]{2,3})(?:[-_]([a-zA-Z]{2}))?")


@dataclass(frozen=True, slots=True)
class Language:
    code: str = "en"
    region: str = ""

    @property
    def tag(self) -> str:
        return f"{self.code}-{self.region}" if self.region else self.code

    def say(self, phrase: str, *values: object) -> str:
        return str(self._phrases[phrase]).format(*values)

    def chapter(self, number: int) -> str:
        spelled = self._phrases.get("numbers", "").split()
        return self.say("chapter", spelled[number - 1] if 0 < number <= len(spelled) else number)

    def day(self, written: str) -> str:
        """An ISO date in words. Any other stays as it was written."""
        try:
            day = date.fromisoformat(written)
        except ValueError:
            return written
        return self.say("date", day.day, self.say("months").split()[day.month - 1], day.year)

    @property
    def _phrases(self) -> dict[str, str]:
        return dict(_phrasebook().get(self.code) or _phrasebook()["en"])


@cache
def _phrasebook() -> dict[str, Any]:
    return tomllib.loads((files("oracle.story") / "phrases.toml").read_text("utf-8"))


def from_tag(tag: str) -> Language | None:
    found = _TAG.fullmatch(tag.strip())
    return Language(found[1].lower(), (found[2] or "").upper()) if found else None


def chosen(tag: str) -> Language:
    if language := from_tag(tag):
        return language
    raise Refusal(f'"{shortened(tag)}" is not a language tag. Give one such as en, es or pt-BR.')


def guessed(heading_words: Iterable[str]) -> Language:
    """The language in which a journal says "session" and "scene"."""
    for word in heading_words:
        for code, phrases in _phrasebook().items():
            if word.lower() in phrases["headings"].split():
                return Language(code)
    return Language()


def is_heading_word(word: str) -> bool:
    known = (phrases["headings"].split() for phrases in _phrasebook().values())
    return word.lower() in ("", "s", "t") or any(word.lower() in words for words in known)
