"""The journal files that a book is made from."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from oracle.campaign.events import Heading, Prose
from oracle.journal.finding import read_text
from oracle.journal.headings import front_events
from oracle.journal.reading import Located, Reader, outline
from oracle.problems import Refusal
from oracle.story import language
from oracle.story.language import Language
from oracle.story.marks import public
from oracle.story.options import Report
from oracle.text import listed, printable, shortened

_HEADING_WORD = re.compile(r"^[#=]+ ?([^\W\d]+) ?#?\d", re.MULTILINE)
SAMPLE = 20_000  # characters from which a language is guessed

Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    fields: dict[str, str]  # of its front matter
    events: list[Located]
    fences: list[range]  # the lines of each

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def is_iron_vault(self) -> bool:
        return "`iv-" in self.text or "`iron-vault-mechanics" in self.text

    def first(self, level: str) -> Heading | None:
        headings = (event for _, event in self.events if isinstance(event, Heading))
        return next((heading for heading in headings if heading.level == level), None)

    def is_fenced(self, line: int) -> bool:
        before = bisect(self.fences, line, key=lambda fence: fence.start)
        return bool(before) and line in self.fences[before - 1]


def _source(path: Path, text: str) -> Source:
    fields, blocks = outline(text)
    source = Source(path, text, fields, [(0, event) for event in front_events(fields)], [])
    reader = Reader()
    for block in blocks:
        source.events.extend(reader.events(block))
        if block.kind == "fence":
            source.fences.append(range(block.start, block.start + block.text.count("\n") + 1))
    return source


def read_sources(paths: Sequence[Path]) -> list[Source]:
    if not paths:
        raise Refusal("There is nothing to export. Name at least one journal.")
    sources: dict[Path, Source] = {}
    for path in _in_order([Path(path) for path in paths]):
        text = read_text(path)
        if "\0" in text[:1000] and "\ufffd" in text[:1000]:
            raise Refusal(f"{path} is not a text file. Give a journal, which is Markdown.")
        sources.setdefault(path.resolve(), _source(path, text))
    if len(sources) > 1:
        _make_chapters([*sources.values()])
    return list(sources.values())


def _in_order(paths: list[Path]) -> list[Path]:
    """As given, except that a shell's wildcard puts session-10 before session-2."""

    def by_number(path: Path) -> list[str]:
        return [piece.zfill(20) for piece in re.findall(r"\d+", str(path))]

    names = [str(path) for path in paths]
    one_series = len({re.sub(r"\d+", "0", name) for name in names}) == 1
    return sorted(paths, key=by_number) if one_series and names == sorted(names) else paths


def _make_chapters(sources: Sequence[Source]) -> None:
    """Among several files, one with no sessions is a chapter, named if the files' titles differ."""
    titles = [title.title if (title := source.first("title")) else "" for source in sources]
    differ = len(set(titles) - {""}) > 1
    for source, name in zip(sources, titles, strict=True):
        if not source.first("session"):
            source.events.insert(0, (0, Heading("session", name if differ else "")))


def field(sources: Sequence[Source], *names: str) -> str:
    values = (source.fields.get(name, "") for source in sources for name in names)
    return public(next(filter(None, values), ""))


def setting(
    sources: Sequence[Source], name: str, choices: type[Choice], warn: Report
) -> Choice | None:
    """A field of the front matter that must be one of a few words."""
    written = field(sources, name).strip().lower()
    if written and written not in choices.__members__:
        known = listed([*choices.__members__], "or")
        warn(f'warning: "{name}: {printable(shortened(written))}" was passed over. Give {known}.')
    return choices.__members__.get(written)


def language_of(sources: Sequence[Source]) -> Language:
    words = (found[1] for source in sources for found in _HEADING_WORD.finditer(source.text))
    prose = (event.markdown for _, event in sources[0].events if isinstance(event, Prose))
    sample = "".join(islice(prose, 50))[:SAMPLE]
    return language.from_tag(field(sources, "lang", "language")) or language.guessed(words, sample)


def heading_word(line: str) -> str:
    """What a numbered heading counts: "Session", "Escena", "Day"."""
    found = _HEADING_WORD.match(line.strip())
    return found[1] if found else ""
