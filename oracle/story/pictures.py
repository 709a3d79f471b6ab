"""The pictures that a journal refers to. Nothing is read but images in or below its folder."""

import glob
import re
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from urllib.parse import unquote

from oracle.story.model import Image
from oracle.text import printable, shortened

LARGEST = 25 * 1024 * 1024
_KINDS = {
    "png": re.compile(rb"\x89PNG\r\n\x1a\n....IHDR.*IEND", re.DOTALL),
    "jpeg": re.compile(rb"\xff\xd8\xff(?>.*?\xff\xda).*\xff\xd9", re.DOTALL),
    "gif": re.compile(rb"GIF8[79]a.{7}.*\x00;", re.DOTALL),
    "webp": re.compile(rb"RIFF....WEBPVP8", re.DOTALL),
}
_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")


class _UnusableError(Exception):
    """The message says why, and what would mend it."""


class Album:
    """Each picture is read once, and each that cannot be used is warned of once."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._asked: dict[tuple[Path, str], Image | None] = {}
        self._images: dict[Path, Image] = {}

    @property
    def images(self) -> tuple[Image, ...]:
        return tuple(self._images.values())

    def find(self, journal: Path, address: str) -> Image | None:
        if (journal, address) not in self._asked:
            self._asked[journal, address] = None
            try:
                self._asked[journal, address] = self._image(_located(journal, address))
            except _UnusableError as why:
                name = printable(shortened(unquote(address)))
                self._warn(f'{journal}: warning: the picture "{name}" was left out: {why}')
        return self._asked[journal, address]

    def _image(self, path: Path) -> Image:
        if path not in self._images:
            data = _read(path)
            kind = next((kind for kind, shape in _KINDS.items() if shape.match(data)), None)
            if not kind:
                raise _UnusableError("it is not a whole PNG, JPEG, GIF or WebP. Save it as one.")
            name = f"picture-{len(self._images) + 1}.{kind}"
            self._images[path] = Image(path, name, f"image/{kind}", data)
        return self._images[path]


def _located(journal: Path, address: str) -> Path:
    if _ADDRESS.match(address):
        raise _UnusableError("it is not a local file. Save a copy beside the journal.")
    folder, name = journal.parent.resolve(), unquote(address)
    try:
        path = (folder / name).resolve()
        if not path.exists() and Path(name).name == name:
            # Obsidian names an attachment without its folder.
            below = (sorted(folder.glob(f"{'*/' * depth}{glob.escape(name)}")) for depth in (1, 2))
            path = next(chain.from_iterable(below), path).resolve()
        if not path.is_relative_to(folder):
            raise _UnusableError("it is outside the journal's folder. Copy it there.")
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):  # too long a name, a null in it, a loop of links
        pass
    raise _UnusableError("there is no such file. Check its path from the journal's folder.")


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST:
            raise _UnusableError("it is over 25 MB, which is the limit. Save a smaller copy.")
        return path.read_bytes()
    except OSError as error:
        raise _UnusableError("it could not be read. Check its permissions.") from error
