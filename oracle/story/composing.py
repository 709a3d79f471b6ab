"""Setting the player's words and ours together, as paragraphs."""

import re
from collections.abc import Iterable, Iterator

from oracle.story import model as m
from oracle.story.happenings import Writing
from oracle.story.marks import is_fence
from oracle.story.prose import ProseParser
from oracle.story.typography import typeset

SHORT_LEAD = 200  # characters of narration that may open the player's next paragraph

# With no quotation marks, only a name or "PC" shows that a line is dialogue.
_SPEECH = re.compile(
    r"""(?:N|NPC|PC) ?\(([^()\n]{1,80})\): *(?=\S)|PC: *(?=\S)|(?:N|NPC): *(?=["“«'‘—\[])"""
)
_CLOSES_SPEECH = re.compile(r"""["”»'’.!?…]\W*$""")
_DOCUMENT = re.compile(r"(?ms)^ *\\---+ *\n(.*?)\n? *---+\\ *$")


class Gap:
    """What follows does not run on from what came before."""


class Thought(str):
    """Words left as they were typed, in italics, where they need not be in the book's voice."""

    __slots__ = ()


Piece = Writing | str | m.Remark | m.PageBlock | Gap  # a string is a sentence of ours


def composed(pieces: Iterable[Piece], parser: ProseParser) -> m.PageBlocks:
    page = _Page(parser)
    for piece in pieces:
        page.add(piece)
    return page.finished()


class _Page:
    def __init__(self, parser: ProseParser) -> None:
        self._parser = parser
        self._blocks: list[m.PageBlock] = []
        self._prose: list[Writing] = []  # parsed together, since a list may span paragraphs
        self._remarks: list[m.Remark] = []
        self._run: list[m.Inline] = []  # a paragraph of narration and consequences
        self._ends_with_ours = False

    def add(self, piece: Piece) -> None:
        if isinstance(piece, Writing) and piece.sort == "prose":
            self._end_remarks()
            self._prose.append(piece)
            return
        self._end_prose()
        if isinstance(piece, m.Remark):
            self._end_run()
            self._remarks.append(piece)
            return
        self._end_remarks()
        if isinstance(piece, Thought):
            self._extend((m.Styled("em", (typeset(piece),)),), ours=True)
        elif isinstance(piece, str):
            self._extend((typeset(piece),), ours=True)
        elif isinstance(piece, Writing):
            self._consequence(piece)
        else:
            self._end_run()
            self._blocks += [] if isinstance(piece, Gap) else [piece]

    def finished(self) -> m.PageBlocks:
        self.add(Gap())
        while self._blocks and isinstance(self._blocks[-1], m.Pause):  # the next heading is one
            self._blocks.pop()
        return tuple(self._blocks)

    @property
    def _length(self) -> int:
        return len(m.plain(self._run))

    def _extend(self, words: m.Words, *, ours: bool) -> None:
        self._run += (" ", *words) if self._run else words
        self._ends_with_ours = ours

    def _end_run(self) -> None:
        if self._run:
            self._blocks.append(m.Paragraph(tuple(self._run)))
            self._run, self._ends_with_ours = [], False

    def _end_remarks(self) -> None:
        if self._remarks:
            self._blocks.append(m.Aside(tuple(self._remarks)))
            self._remarks = []

    def _consequence(self, writing: Writing) -> None:
        is_markdown = writing.sort == "consequence"
        words = (
            self._parser.words(writing.markdown) if is_markdown else (typeset(writing.markdown),)
        )
        text = m.plain(words)
        if not (self._ends_with_ours and text[:1].isupper()):
            self._end_run()
        if any(words):
            self._extend((*words, ".") if text[-1:].isalnum() else words, ours=False)
        if '"' in writing.markdown or "“" in text:  # narration does not run on from a speech
            self._end_run()

    def _end_prose(self) -> None:
        if not self._prose:
            return
        blocks, self._prose = [*_prose_blocks(self._prose, self._parser)], []
        match blocks:
            case [m.Paragraph((str(first), *_) as words), *rest] if (
                self._ends_with_ours and first[:1].isupper() and not _has_break(words)
            ) and self._length < SHORT_LEAD:
                self._extend(words, ours=False)
                blocks = rest
        self._end_run()
        self._blocks += blocks


def _has_break(words: m.Words) -> bool:
    return m.Styled("break") in words


def _prose_blocks(writings: list[Writing], parser: ProseParser) -> Iterator[m.PageBlock]:
    hero = writings[0].hero.name if writings[0].hero else ""
    paragraphs = [each.markdown for each in writings]
    if not any("---\\" in text for text in paragraphs) or any(map(is_fence, paragraphs)):
        yield from _with_speeches(paragraphs, hero, parser)
        return
    for number, text in enumerate(_DOCUMENT.split("\n\n".join(paragraphs))):
        blocks = tuple(_with_speeches(text.strip("\n").split("\n\n"), hero, parser))
        yield from (m.Quote(blocks, "document"),) if number % 2 and blocks else blocks


def _with_speeches(paragraphs: list[str], hero: str, parser: ProseParser) -> Iterator[m.PageBlock]:
    waiting: list[str] = []
    for paragraph in paragraphs:
        may_hold_speech = ":" in paragraph and not is_fence(paragraph)
        for text in _speeches_apart(paragraph) if may_hold_speech else [paragraph]:
            if said := _SPEECH.match(text):
                yield from parser.blocks(waiting)
                waiting, speaker = [], said[1] or (hero if text.startswith("PC") else "")
                words = parser.words(text[said.end() :].replace("\n", " "))
                yield m.Speech(m.plain(parser.words(speaker)), words)
            elif text.strip():
                waiting.append(text)
    yield from parser.blocks(waiting)


def _speeches_apart(paragraph: str) -> Iterator[str]:
    """A paragraph's lines, with each speech by itself. A speech may run over several lines."""
    run: list[str] = []
    for line in paragraph.split("\n"):
        speech_over = run and _SPEECH.match(run[0]) and _CLOSES_SPEECH.search(run[-1][-9:])
        if run and (speech_over or _SPEECH.match(line)):
            yield "\n".join(run)
            run = []
        run.append(line)
    yield "\n".join(run)
