"""Which file a journal's name means, and reading it."""

import os
from pathlib import Path

from oracle import folders
from oracle.encoding import argument, decode
from oracle.problems import Refusal
from oracle.text import did_you_mean, folded, nearest, slug

LARGEST = 200 * 1024 * 1024
EXPORT_MARK = "<!-- A story exported by oracle. The journal is a different file. -->"
PLAIN_EXPORT_MARK = "(A story exported by oracle. The journal is a different file.)"
SUFFIXES = (".md", ".markdown", ".txt")
_OTHER_FORMATS = (".html", ".htm", ".epub", ".pdf")


def in_folder() -> list[Path]:
    """The journals in the journals folder, most recently played first."""
    paths = [p for p in folders.journals().glob("*.md") if p.is_file() and p.name[0] != "."]
    journals = [path for path in paths if path.name != "README.md" and not is_export(path)]
    return sorted(journals, key=lambda path: -path.stat().st_mtime)


def is_export(path: Path) -> bool:
    if path.suffix.lower() in _OTHER_FORMATS:
        return True
    try:
        with path.open("rb") as file:
            head = file.read(2000)
            file.seek(max(path.stat().st_size - 2000, 0))
            lines = decode(head + b"\n" + file.read(), "utf-8").split("\n")
            return any(line.strip() in (EXPORT_MARK, PLAIN_EXPORT_MARK) for line in lines)
    except OSError:
        return False


def locate(name: str) -> Path:
    """A path, or a name in the journals folder. The file need not exist yet."""
    if not name.strip() or "\0" in name:
        raise Refusal("A journal needs a name, such as salt-ledger.")
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    has_suffix = path.suffix.lower() in (*SUFFIXES, *_OTHER_FORMATS)
    has_folder = len(path.parts) > 1 or name.startswith(("./", f".{os.sep}"))
    if _is_file(path) and (has_suffix or has_folder):
        return path
    if has_folder and (has_suffix or path.is_absolute() or _is_folder(path.parent)):
        return path if has_suffix else path.with_name(f"{path.name}.md")
    stem, suffix = (name[: -len(path.suffix)], path.suffix) if has_suffix else (name, ".md")
    safe = folders.safe_name(argument(stem))
    if argument(stem) != stem:  # the locale cannot spell it, but the disk can hold it
        safe = os.fsdecode(safe.encode())
    chosen = folders.journals() / f"{safe}{suffix}"
    if chosen.exists():
        return chosen
    same = [p for p in in_folder() if (slug(p.stem) or p.stem) == (slug(stem) or folded(stem))]
    return same[0] if len(same) == 1 else chosen


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False


def _is_folder(path: Path) -> bool:
    return len(path.name.encode(errors="replace")) < 255 and path.is_dir()


def examples() -> list[Path]:
    return sorted(path for path in folders.examples().glob("*.md") if path.name != "README.md")


def example(name: str, path: Path) -> Path | None:
    """The example that a name or a path means, unless the player has a journal of that name."""
    for each in examples():
        by_name = name in (each.stem, f"examples/{each.stem}") and not path.exists()
        if by_name or os.path.realpath(path) == os.path.realpath(each):
            return each
    return None


def existing(name: str) -> Path:
    path = locate(name)
    if found := example(name, path) or (path.exists() and path):
        return found
    hint = did_you_mean(path.stem, (other.stem for other in in_folder()))
    raise Refusal(f"There is no journal at {path}.{hint or ' See your journals with: oracle list'}")


def near_miss(path: Path) -> Path | None:
    others = {other.stem: other for other in in_folder()}
    name = nearest(path.stem, others)
    return others[name] if name else None


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal(f"{path} is not a file. Give a journal's name, or its path.")
        if path.stat().st_size > LARGEST:
            raise Refusal(f"{path} is over 200 MB, which is the limit. Split it into two journals.")
        if is_export(path):
            raise Refusal(f"{path} is an exported story. Give the journal that it came from.")
        return path.read_bytes()
    except OSError as error:
        reason = folders.reason(error)
        raise Refusal(f"Could not read {path}: {reason}. Check its permissions.") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
