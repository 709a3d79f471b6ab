"""A story, ready to be set in any format. All of its text is plain, and none of it is markup."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from oracle.records import record
from oracle.story.language import Language

Style = Literal["em", "strong", "strike", "mark", "code", "link", "break", "name", "outcome"]
MOST_SCENES_NAMED = 6  # past which a run of scenes is given by its first and last


@record
class Image:
    path: Path
    name: str  # what it is called inside the book
    media_type: str
    data: bytes


@record
class Picture:
    image: Image
    alt: str
    width: int | None = None  # in pixels


@record
class Styled:
    style: Style
    content: "Words" = ()
    href: str = ""


@record
class Footnote:
    words: "Words"


@record
class Whereabouts:
    """Links to parts of the story, or their page numbers."""

    parts: tuple[int, ...]  # indexes into `Story.parts`, in order
    by_title: bool = False  # it is part of a sentence, so a number alone will not do
    chapters: tuple[tuple[int, int], ...] = ()  # stretches, where the scenes' titles are too many

    def runs(self) -> Iterator[tuple[int, int]]:
        """The first and last of each stretch."""
        start = 0
        for end, part in enumerate(self.parts, 1):
            goes_on = end < len(self.parts) and self.parts[end] == part + 1
            if not (goes_on and len(self.parts) > MOST_SCENES_NAMED):
                yield self.parts[start], part
                start = end


Inline = str | Styled | Picture | Footnote | Whereabouts
Words = tuple[Inline, ...]


@record
class Paragraph:
    words: Words


@record
class Speech:
    speaker: str  # empty when the journal does not say
    words: Words


@record
class Subheading:
    rank: int  # as in Markdown, 1 to 6
    words: Words


@record
class Quote:
    blocks: "PageBlocks"
    kind: Literal["quote", "callout", "document", "premise"] = "quote"


@record
class ItemList:
    items: "tuple[PageBlocks, ...]"
    start: int | None = None  # None for bullets
    tasks: bool = False  # each item begins with a box, so it needs no bullet


@record
class Verbatim:
    text: str
    label: str = ""


@record
class TextTable:
    rows: tuple[tuple[Words, ...], ...]  # the first is the header
    aligns: tuple[str, ...]  # left, center or right


@record
class Pause:
    """A break within a scene."""


@record
class Dial:
    filled: int
    size: int


@record
class Remark:
    """One thing that happened at the table: told in words, in small print, or both."""

    words: Words = ()
    note: str = ""
    dial: Dial | None = None


@record
class Aside:
    """A run of remarks, set apart from the prose."""

    remarks: tuple[Remark, ...]


@record
class IndexEntry:
    """Somebody or something, in the pages at the back."""

    name: str
    about: Words = ()
    where: Words = ()  # in small print


@record
class Drawing:
    """A picture of ours. Its `svg` draws in `currentColor`, with every text in it escaped."""

    svg: str
    text: str  # the same in characters, for Markdown and plain text
    caption: str = ""


_WrittenBlock = Paragraph | Speech | Subheading | Quote | ItemList | Verbatim | TextTable | Pause
PageBlock = _WrittenBlock | Aside | IndexEntry | Drawing
PageBlocks = tuple[PageBlock, ...]


@record
class Part:
    """A heading and what follows it, up to the next heading."""

    kind: Literal["opening", "chapter", "scene", "appendix"]
    title: str = ""
    blocks: PageBlocks = ()
    label: str = ""  # "Chapter 2", above a chapter that has a title of its own
    named: bool = False  # the title is the player's, not just a number
    date: str = ""
    number: int = 0
    passage: int = -1  # which stretch of the journal it tells

    @property
    def heading(self) -> str:
        return f"{self.label}: {self.title}" if self.label else self.title


@record
class Story:
    title: str
    language: Language
    parts: tuple[Part, ...]
    subtitle: str = ""
    author: str = ""
    dates: str = ""
    images: tuple[Image, ...] = ()
    cover: Image | None = None

    @property
    def chaptered(self) -> bool:
        return any(part.kind == "chapter" for part in self.parts)

    @property
    def has_mechanics(self) -> bool:
        return any(isinstance(block, Aside) for part in self.parts for block in part.blocks)

    def link_text(self, part: int) -> str:
        return short_title(self.parts[part].title) or self.title


def short_title(title: str) -> str:
    """A scene's title less its time of day: "The great sluice, at dusk"."""
    head = title.partition(", ")[0]
    return head if " " in head else title


def plain(words: Iterable[Inline]) -> str:
    return "".join(map(_plain, words))


def _plain(word: Inline) -> str:
    match word:
        case str():
            return word
        case Styled("break"):
            return "\n"
        case Styled(_, content):
            return plain(content)
        case Picture(_, alt):
            return alt
    return ""
