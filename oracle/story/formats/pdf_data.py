"""The story as the nested lists that book.typ reads: a kind first, then its fields."""

import re

from oracle.story import model as m
from oracle.story.formats.drawing import emblem

ACCENT, INK = "#7d2e20", "#26211c"
MOST_SCENES_LISTED = 120  # past which the contents list only chapters
LONGEST_WORD = 40
# Only ASCII, since in other scripts a break could part a letter from its accent.
_LONG_WORD = re.compile(f"[!-~]{{{LONGEST_WORD}}}(?=[!-~])")
_AS_X = bytes(ord("x") if ord("!") <= code <= ord("~") else 0 for code in range(256))


def _breakable(text: str) -> str:
    """With somewhere to break in any word that would run off the page."""
    has_one = b"x" * LONGEST_WORD in text.encode().translate(_AS_X)  # far quicker than the pattern
    return _LONG_WORD.sub("\\g<0>\u200b", text) if has_one else text


class BookData:
    def __init__(self, story: m.Story, drawable: set[str]) -> None:
        self._story, self._drawable = story, drawable

    def book(self) -> dict[str, object]:
        story = self._story
        scenes = sum(part.kind == "scene" for part in story.parts)
        return {
            "title": story.title,
            "subtitle": story.subtitle,
            "author": story.author,
            "dates": story.dates,
            "cover": story.cover.name if story.cover and story.cover.name in self._drawable else "",
            "language": story.language.code,
            "rtl": story.language.right_to_left,
            "contents": story.language.say("contents"),
            "emblem": emblem(ACCENT),
            "accent": ACCENT,
            "chaptered": story.chaptered,
            "depth": 2 if scenes <= MOST_SCENES_LISTED else 1,
            "parts": [*map(self._part, story.parts)],
        }

    def _part(self, part: m.Part) -> dict[str, object]:
        names = {"title": part.title, "label": part.label, "heading": part.heading}
        return {"kind": part.kind, **names, "date": part.date, "blocks": self._blocks(part.blocks)}

    def _blocks(self, blocks: m.PageBlocks) -> list[object]:
        return [*map(self._block, blocks)]

    def _block(self, block: m.PageBlock) -> list[object]:
        match block:
            case m.Paragraph((m.Picture(image, alt, width),)) if image.name in self._drawable:
                return ["figure", image.name, [alt, width]]
            case m.Paragraph((m.Styled("strong", words),)):  # stays with what it introduces
                return ["subheading", self._words(words)]
            case m.Paragraph(words):
                return ["paragraph", self._words(words)]
            case m.Speech(speaker, words):
                cue = (m.Styled("name", (f"{speaker}:",)), " ") if speaker else ()
                return ["speech", self._words((*cue, *words))]
            case m.Aside(remarks):
                return ["aside", [*map(self._remark, remarks)]]
            case m.Subheading(_, words):
                return ["subheading", self._words(words)]
            case m.Quote(blocks, kind):
                return [kind, self._blocks(blocks)]
            case m.ItemList(items, start, tasks):
                return ["tasks" if tasks else "list", [*map(self._blocks, items)], start]
            case m.IndexEntry(name, about, where):
                return ["entry", name, [self._words(about), self._words(where)]]
            case m.Drawing(svg, _, caption):
                return ["drawing", svg.replace("currentColor", INK), caption]
            case m.Verbatim(text):
                return ["verbatim", text, max(map(len, text.split("\n")))]
            case m.TextTable(rows, aligns):
                return ["table", [[*map(self._words, row)] for row in rows], aligns]
        return ["pause"]

    def _remark(self, remark: m.Remark) -> list[object]:
        dial = remark.dial and [remark.dial.filled, remark.dial.size]
        return [self._words(remark.words), remark.note, dial]

    def _words(self, words: m.Words) -> list[object]:
        return [*map(self._word, words)]

    def _word(self, word: m.Inline) -> object:
        match word:
            case str():
                return _breakable(word)
            case m.Picture(image, alt, width):
                return (
                    ["picture", image.name, [alt, width]] if image.name in self._drawable else alt
                )
            case m.Footnote(words):
                return ["footnote", self._words(words), ""]
            case m.Whereabouts():
                title = self._story.link_text(word.parts[0]) if word.by_title else ""
                return ["pages", [*word.runs()], title]
        return [word.style, self._words(word.content), word.href]
