"""The journal files that a book is made from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from oracle.campaign.events import Heading
from oracle.journal.finding import read_text
from oracle.journal.headings import front_matter
from oracle.journal.reading import scan
from oracle.problems import Refusal
from oracle.story import language
from oracle.story.language import Language

_HEADING_WORD = re.compile(r"^[#=]+ ?([^\W\d]+) ?#?\d", re.MULTILINE)
_LINK_DEFINITION = re.compile(r"^ {0,3}\[[^\^\[\]\n][^\[\]\n]*\]: +\S.*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Source:
    path: Path
    text: str
    fields: dict[str, str]  # of its front matter

    def first(self, level: str) -> Heading | None:
        headings = (event for _, event in scan(self.text) if isinstance(event, Heading))
        return next((heading for heading in headings if heading.level == level), None)

    def link_definitions(self) -> Iterator[str]:
        return (found[0] for found in _LINK_DEFINITION.finditer(self.text))


def read_sources(paths: Sequence[Path]) -> list[Source]:
    if not paths:
        raise Refusal("There is nothing to export. Name at least one journal.")
    sources: dict[Path, Source] = {}
    for path in _in_order([Path(path) for path in paths]):
        text = read_text(path)
        if "\0" in text[:1000] and "\ufffd" in text[:1000]:
            raise Refusal(f"{path} is not a text file. Give a journal, which is Markdown.")
        fields, _ = front_matter(text[:100_000].split("\n"))
        sources.setdefault(path.resolve(), Source(path, text, fields))
    return list(sources.values())


def _in_order(paths: list[Path]) -> list[Path]:
    """As given, except that a shell's wildcard puts session-10 before session-2."""

    def by_number(path: Path) -> list[str]:
        return [piece.zfill(20) for piece in re.findall(r"\d+", str(path))]

    names = [str(path) for path in paths]
    one_series = len({re.sub(r"\d+", "0", name) for name in names}) == 1
    return sorted(paths, key=by_number) if one_series and names == sorted(names) else paths


def chapter_titles(sources: Sequence[Source]) -> dict[Path, str]:
    """Among several files, one with no sessions is a chapter, named if the files' titles differ."""
    if len(sources) == 1:
        return {}
    titles = {s.path: title.title if (title := s.first("title")) else "" for s in sources}
    differ = len(set(titles.values()) - {""}) > 1
    return {s.path: titles[s.path] if differ else "" for s in sources if not s.first("session")}


def field(sources: Sequence[Source], *names: str) -> str:
    values = (source.fields.get(name, "") for source in sources for name in names)
    return next(filter(None, values), "")


def language_of(sources: Sequence[Source]) -> Language:
    words = (found[1] for source in sources for found in _HEADING_WORD.finditer(source.text))
    return language.from_tag(field(sources, "lang", "language")) or language.guessed(words)


def heading_word(line: str) -> str:
    """What a numbered heading counts: "Session", "Escena", "Day"."""
    found = _HEADING_WORD.match(line.strip())
    return found[1] if found else ""
