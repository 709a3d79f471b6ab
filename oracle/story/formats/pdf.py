"""A PDF, set by typst. The story goes to it as data, so no text can be taken for typst's markup."""

import json
import re
import tempfile
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.problems import Refusal
from oracle.story import model as m
from oracle.story.formats.pdf_data import BookData
from oracle.story.options import Report
from oracle.story.phrasebook import shipped_file
from oracle.text import counted

if TYPE_CHECKING:
    from typst import Fonts

MOST_NAMED = 12  # characters in a warning
_NOT_IN_THE_BOOK_FONT = re.compile("[^\n -\u017e–—‘’“”„…]")
_NO_FONT_HAS = "\U0010fffd"
_ONE_A_PAGE = b"""#set page(width: 2em, height: 2em, margin: 0pt)
#for character in json(bytes(sys.inputs.characters)) { page(character) }"""


def require_typst() -> None:
    if not find_spec("typst"):
        raise Refusal(
            "A PDF needs typst, which is not installed. In oracle's folder, run:"
            ' pip install ".[pdf]"\nOr export to .html, and print that from a browser.'
        )


def write(story: m.Story, warn: Report) -> bytes:
    import typst

    fonts = typst.Fonts()
    with tempfile.TemporaryDirectory() as folder:  # all that typst is able to read
        drawable = {image.name for image in story.images if _placed(image, folder, warn)}
        book = json.dumps(BookData(story, drawable).book(), ensure_ascii=False)
        if missing := _undrawable(book, fonts):
            warn(_about(missing))
        template = Path(folder, "book.typ")
        template.write_bytes(shipped_file("oracle.story.formats", template.name).read_bytes())
        try:
            return typst.compile(template, font_paths=fonts, sys_inputs={"story": book})
        except typst.TypstError as error:
            reason = f"typst could not set this story: {error.message}"
            raise Refusal(f"{reason}. Export to .html, and print that from a browser.") from error


def _placed(image: m.Image, folder: str, warn: Report) -> bool:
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

    unusual = sorted(set(_NOT_IN_THE_BOOK_FONT.findall(text)))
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
