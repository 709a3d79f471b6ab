"""A PDF, set by typst. The story goes to it as data, so no text can be taken for typst's markup."""

import json
import re
import tempfile
import unicodedata
from collections.abc import Callable
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.problems import Refusal
from oracle.story import model as m
from oracle.story.formats.drawing import emblem
from oracle.text import counted

if TYPE_CHECKING:
    from typst import Fonts

ACCENT, INK = "#7d2e20", "#26211c"
MOST_SCENES_LISTED = 120  # past which the contents list only chapters
MOST_NAMED = 12  # characters in a warning
LONGEST_WORD = 40
# Only ASCII, since in other scripts a break could part a letter from its accent.
_LONG_WORD = re.compile(f"[!-~]{{{LONGEST_WORD}}}(?=[!-~])")
_AS_X = bytes(ord("x") if ord("!") <= code <= ord("~") else 0 for code in range(256))
_IN_THE_BOOK_FONT = re.compile("[\n -\u017e–—‘’“”„…]")
_NO_FONT_HAS = "\U0010fffd"
_ONE_A_PAGE = b"""#set page(width: 2em, height: 2em, margin: 0pt)
#for character in json(bytes(sys.inputs.characters)) { page(character) }"""


def require_typst() -> None:
    if not find_spec("typst"):
        raise Refusal(
            "A PDF needs typst, which is not installed. In oracle's folder, run:"
            ' pip install ".[pdf]"\nOr export to .html, and print that from a browser.'
        )


def write(story: m.Story, warn: Callable[[str], None]) -> bytes:
    import typst

    fonts = typst.Fonts()
    with tempfile.TemporaryDirectory() as folder:  # all that typst is able to read
        drawable = {image.name for image in story.images if _placed(image, folder, warn)}
        book = json.dumps(_Data(story, drawable).book(), ensure_ascii=False)
        if missing := _undrawable(book, fonts):
            warn(_about(missing))
        template = Path(folder, "book.typ")
        template.write_bytes((files("oracle.story.formats") / template.name).read_bytes())
        try:
            return typst.compile(template, font_paths=fonts, sys_inputs={"story": book})
        except typst.TypstError as error:
            reason = f"typst could not set this story: {error.message}"
            raise Refusal(f"{reason}. Export to .html, and print that from a browser.") from error


def _placed(image: m.Image, folder: str, warn: Callable[[str], None]) -> bool:
    """Whether typst can draw a picture. One that is damaged inside would stop the whole book."""
    import typst

    Path(folder, image.name).write_bytes(image.data)
    trial = Path(folder, "trial.typ")
    trial.write_text(f'#image("{image.name}", width: 1cm, height: 1cm)', "utf-8")
    try:
        typst.compile(trial, ignore_system_fonts=True)
    except typst.TypstError:
        warn(f"{image.path}: warning: the picture was left out: it is damaged. Save it again.")
        return False
    return True


def _undrawable(text: str, fonts: "Fonts") -> list[str]:
    """typst draws a box and says nothing, so each character is compared with a known box."""
    import typst

    unusual = sorted(c for c in set(text) if not _IN_THE_BOOK_FONT.match(c))
    visible = [c for c in unusual if unicodedata.category(c) not in ("Cf", "Mn", "Me", "Zs")]
    if not visible:
        return []
    inputs = {"characters": json.dumps([_NO_FONT_HAS, *visible])}
    box, *drawn = typst.compile(_ONE_A_PAGE, font_paths=fonts, format="svg", sys_inputs=inputs)
    return [c for c, page in zip(visible, drawn, strict=True) if _glyphs(page) == _glyphs(box)]


def _glyphs(page: object) -> list[str]:
    return re.findall(r'href="#(g\w+)"', str(page))


def _about(missing: list[str]) -> str:
    named = ", ".join(f"{c} (U+{ord(c):04X})" for c in missing[:MOST_NAMED])
    more = ", ..." if len(missing) > MOST_NAMED else ""
    return (
        f"warning: no font here can draw {counted(len(missing), 'character')}, so the PDF shows a"
        f" box instead: {named}{more}. Install a font that has them, such as one of the Noto fonts."
    )


def _breakable(text: str) -> str:
    """With somewhere to break in any word that would run off the page."""
    has_one = b"x" * LONGEST_WORD in text.encode().translate(_AS_X)  # far quicker than the pattern
    return _LONG_WORD.sub("\\g<0>\u200b", text) if has_one else text


class _Data:
    """The story as the nested lists that book.typ reads: a kind first, then its fields."""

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
