"""A story, ready to be set in any format. All of its text is plain, and none of it is markup."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from oracle.story.language import Language

Style = Literal["em", "strong", "strike", "code", "link", "break", "name", "outcome"]


@dataclass(frozen=True, slots=True)
class Image:
    path: Path
    name: str  # what it is called inside the book
    media_type: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Picture:
    image: Image
    alt: str


@dataclass(frozen=True, slots=True)
class Span:
    style: Style
    content: "Words" = ()
    href: str = ""


Words = tuple[str | Span | Picture, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Words


@dataclass(frozen=True, slots=True)
class Speech:
    speaker: str  # empty when the journal does not say
    words: Words


@dataclass(frozen=True, slots=True)
class Subheading:
    rank: int  # as in Markdown, 1 to 6
    words: Words


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class Listing:
    items: "tuple[Blocks, ...]"
    start: int | None = None  # None for bullets


@dataclass(frozen=True, slots=True)
class Verbatim:
    text: str
    label: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[Words, ...], ...]  # the first is the header
    aligns: tuple[str, ...]  # left, center or right


@dataclass(frozen=True, slots=True)
class Pause:
    """A break within a scene."""


@dataclass(frozen=True, slots=True)
class Dial:
    filled: int
    size: int


@dataclass(frozen=True, slots=True)
class Remark:
    """One thing that happened at the table: told in words, in small print, or both."""

    words: Words = ()
    note: str = ""
    dial: Dial | None = None


@dataclass(frozen=True, slots=True)
class Aside:
    """A run of remarks, set apart from the prose."""

    remarks: tuple[Remark, ...]


Block = Paragraph | Speech | Subheading | Quote | Listing | Verbatim | Table | Pause | Aside
Blocks = tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the cast list."""

    name: str
    about: str


@dataclass(frozen=True, slots=True)
class Part:
    """A heading and what follows it, up to the next heading."""

    kind: Literal["opening", "chapter", "scene", "appendix"]
    title: str = ""
    blocks: Blocks = ()
    label: str = ""  # "Chapter 2", above a chapter that has a title of its own
    named: bool = False  # the title is the player's, not just a number
    date: str = ""
    entries: tuple[Entry, ...] = ()

    @property
    def heading(self) -> str:
        return f"{self.label}: {self.title}" if self.label else self.title


@dataclass(frozen=True, slots=True)
class Story:
    title: str
    language: Language
    parts: tuple[Part, ...]
    subtitle: str = ""
    author: str = ""
    dates: str = ""
    images: tuple[Image, ...] = ()

    @property
    def chaptered(self) -> bool:
        return any(part.kind == "chapter" for part in self.parts)

    @property
    def has_mechanics(self) -> bool:
        return any(isinstance(block, Aside) for part in self.parts for block in part.blocks)


def plain(words: Iterable[str | Span | Picture]) -> str:
    return "".join(map(_plain, words))


def _plain(word: str | Span | Picture) -> str:
    match word:
        case Span("break"):
            return "\n"
        case Span(_, content):
            return plain(content)
        case Picture(_, alt):
            return alt
    return word
