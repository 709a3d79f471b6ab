"""Where things live, and how a whole file is put there safely."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from oracle.problems import Refusal

_PACKAGE = Path(__file__).parent
_WINDOWS_DEVICE = r"(?i)(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$)\b"
_UNSAFE = r"""[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"'/\\|?*]+"""
_LONGEST_NAME = 150  # bytes, leaving room for a side file's suffix


def _shipped(installed: str, in_checkout: str) -> Path:
    folder = _PACKAGE / installed
    return folder if folder.is_dir() else _PACKAGE.parent / in_checkout


def built_in_tables() -> Path:
    return _shipped("_tables", "tables")


def examples() -> Path:
    return _shipped("_examples", "journals/examples")


def home() -> Path:
    """The user's tables, settings and history."""
    if chosen := os.environ.get("ORACLE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("oracle", appauthor=False)


def user_tables() -> Path:
    return home() / "tables"


def journals() -> Path:
    if chosen := os.environ.get("ORACLE_JOURNALS"):
        return Path(chosen).expanduser()
    if Path("journals").is_dir():
        return Path("journals")
    import platformdirs

    return platformdirs.user_documents_path() / "Oracle journals"


def safe_name(name: str) -> str:
    """A file name that means the same on Linux, macOS and Windows."""
    safe = re.sub(_UNSAFE, "-", name).encode()[:_LONGEST_NAME].decode(errors="ignore")
    safe = re.sub(r"\s*-[-\s]*", "-", safe).strip("-. ") or "untitled"
    return f"_{safe}" if re.match(_WINDOWS_DEVICE, safe) else safe


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def flush(descriptor: int) -> None:
    """Wait until the disk has it. On macOS, fsync stops at the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some network drives cannot
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that nobody ever sees half of it."""
    draft = path.parent / f".{path.name[:100]}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                flush(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(
            f"Could not write {path}: {reason(error)}. Free some space or choose another folder."
        ) from error
