"""Working out how a file was saved.

Statistical detectors guess wrong on short files, and people use only a few encodings:
a byte order mark settles it, then UTF-16, UTF-8 and cp1252 are tried in turn.
"""

import codecs
import os
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What an interrupted write leaves of a common UTF-8 character.
_CUT_CHARACTER = (
    rb"(?:[\xc2-\xc5\xce-\xd1\xe2\xf0]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})"
    rb"(?=\r?\n|\Z)"
)


def length_of_mark(data: bytes | bytearray) -> int:
    return next((len(mark) for mark, _ in _MARKS if data.startswith(mark)), 0)


def encoding_of(data: bytes | bytearray) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(head) / 4 > head.count(b"\0\0"):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        text = re.sub(_CUT_CHARACTER, b"", data).decode("utf-8", "replace")
        broken = text.count("\ufffd")
        whole = len(text) - len(text.encode("ascii", "ignore")) - broken
        if broken > whole:
            return "cp1252"
    return "utf-8"


def decode(data: bytes | bytearray, encoding: str = "") -> str:
    """The text of a file, with no byte order mark and every line ended by a line feed."""
    text = data.decode(encoding or encoding_of(data), "replace").removeprefix("\ufeff")
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


def argument(text: str) -> str:
    """An argument or a file name that the locale could not decode, read again."""
    return decode(os.fsencode(text)) if any("\udc80" <= c <= "\udcff" for c in text) else text
