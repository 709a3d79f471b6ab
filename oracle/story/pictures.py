"""The pictures that a journal refers to. Nothing is read but images in its folder or its vault."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from oracle.story.model import Image
from oracle.story.options import Report
from oracle.text import printable, shortened

LARGEST = 25 * 1024 * 1024
NEARBY = 2  # how many folders deep a picture is looked for, outside a vault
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

    def __init__(self, warn: Report) -> None:
        self._warn = warn
        self._asked: dict[tuple[Path, str], Image | None] = {}
        self._images: dict[Path, Image] = {}
        self._files: dict[Path, list[Path]] = {}  # by the folder that they are in or below

    @property
    def images(self) -> tuple[Image, ...]:
        return tuple(self._images.values())

    def find(self, journal: Path, address: str) -> Image | None:
        if (journal, address) not in self._asked:
            self._asked[journal, address] = None
            try:
                self._asked[journal, address] = self._image(self._located(journal, address))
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

    def _located(self, journal: Path, address: str) -> Path:
        if _ADDRESS.match(address):
            raise _UnusableError("it is not a local file. Save a copy beside the journal.")
        folder, name = journal.parent.resolve(), unquote(address)
        vault = next((f for f in (folder, *folder.parents) if (f / ".obsidian").is_dir()), None)
        root = vault or folder
        try:
            path = folder / name
            if not path.exists():
                # Obsidian gives only as much of an attachment's path as tells it from others.
                ending = Path(name.lstrip("/")).parts
                files = self._files_below(root, None if vault else NEARBY)
                path = next((file for file in files if file.parts[-len(ending) :] == ending), path)
            if not (path := path.resolve()).is_relative_to(root):
                raise _UnusableError("it is outside the journal's folder. Copy it there.")
            if path.is_file():
                return path
        except (OSError, ValueError, RuntimeError):
            pass  # too long a name, a null in it, or a loop of links
        raise _UnusableError("there is no such file. Check its path from the journal's folder.")

    def _files_below(self, root: Path, depth: int | None) -> list[Path]:
        """The shallowest first."""
        if root not in self._files:
            files = []
            for folder, below, names in os.walk(root):
                deepest = len(Path(folder).relative_to(root).parts) == depth
                below[:] = [] if deepest else [name for name in below if name[0] != "."]
                files += [Path(folder, name) for name in names]
            self._files[root] = sorted(files, key=lambda file: (len(file.parts), file))
        return self._files[root]


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST:
            raise _UnusableError("it is over 25 MB, which is the limit. Save a smaller copy.")
        return path.read_bytes()
    except OSError as error:
        raise _UnusableError("it could not be read. Check its permissions.") from error
