"""Which format a file is in. Its content decides, and its suffix only breaks ties."""

import re
import unicodedata
from dataclasses import replace
from pathlib import PurePath

from oracle import encoding
from oracle.tables.model import Reading
from oracle.tables.readers import MARKDOWN_SUFFIXES, SHEET_SUFFIXES, YAML_SUFFIXES

_NOT_TEXT = {
    b"%PDF": ("a PDF", "Copy the table out of it, and paste that into: oracle tables add -"),
    b"PK\3\4": ("a workbook or an archive", "Save the sheet as CSV, or unpack the archive."),
    b"\xd0\xcf\x11\xe0": ("an Office document", "Save it as CSV or as text."),
    b"{\\rtf": ("rich text", "Save it as plain text."),
}
_ODD_SPACE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\xa0\u2000-\u200a\u2028\u2029\u202f]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u200b\u2060\ufeff\ufffe\uffff\ue000\ue001]")
_FENCED = re.compile(r"(\s*)```[\w ]*(\n(?:(?!```).*\n)*+)```\s*")
_JSON = re.compile(r'\s*(?:(?://.*|/\*.*\*/)\s*){0,20}(?:\{\s*["}/]|\[\s*["{\]])')
_PACK_SOURCE = re.compile(r"^(?:results|entries):[ \t]*$|^[ \t]*oracle_type:", re.MULTILINE)
_PIPE_TABLE = re.compile(
    r"^[> ]*+\|? *+:?-++:? *+\|[ :|-]*$|^[ \t]*tbl:|^\^[\w-]+ *$", re.MULTILINE
)
_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_BULLET = re.compile(r"^(?:[-*+]|\d+[.)]) ", re.MULTILINE)
_YAML_BLOCK = re.compile(
    r"^[^\s#][^:\n]*: *(?:\[|(?:#.*)?\n(?: *(?:#.*)?\n){0,9}[ -])", re.MULTILINE
)
_YAML_LINE = re.compile(r"^[ \t]*(?:- |[\[{])|:(?:\s|$)", re.MULTILINE)


def text_of(data: bytes, reading: Reading) -> str:
    """The file's text, less what nobody can see. Nothing if it is not text."""
    for start, (kind, remedy) in _NOT_TEXT.items():
        if data.startswith(start):
            reading.fail(0, f"this is {kind}, not text", remedy)
            return ""
    chosen = reading.hints.encoding or encoding.encoding_of(data)
    try:
        text = encoding.decode(data, chosen).rstrip("\0").replace("\r", "\n")
    except (LookupError, ValueError):
        reading.fail(0, f'"{chosen}" is not an encoding', "Try --encoding cp1251, or the like.")
        return ""
    if len(re.findall("[\0-\x08]", text[:4000])) > len(text[:4000]) / 20:
        reading.fail(0, "this is not a text file", "Save the table as text, CSV, JSON or YAML.")
        return ""
    if chosen == "cp1252" and not reading.hints.encoding:
        reading.note(0, "it is not UTF-8, so it is read as Windows-1252; --encoding changes that")
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        remedy = "Save it as UTF-8, or name its encoding with --encoding."
        reading.warn(line, "some characters could not be read", remedy)
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    fenced = _FENCED.fullmatch(text)  # as it is copied from a chat or a forum
    return fenced[1] + fenced[2] if fenced else text


def read(text: str, reading: Reading) -> None:
    """Fill in the reading. Each reader is imported only when a file needs it."""
    suffix = PurePath(reading.path).suffix.lower().lstrip(".")
    reading.format = reading.hints.format or _format_of(text, suffix, reading)
    if reading.format == "json" or (reading.format == "yaml" and _is_pack_source(text)):
        from oracle.tables.readers import packs

        packs.read(text, reading, ours=suffix in YAML_SUFFIXES)
    elif reading.format == "yaml":
        from oracle.tables.readers import native

        native.read(text, reading)
    elif reading.format == "markdown":
        from oracle.tables.readers import markdown

        markdown.read(text, reading)
    else:
        from oracle.tables.readers import delimited, pasted

        (delimited if reading.format == "csv" else pasted).read(text, reading)


def _format_of(text: str, suffix: str, reading: Reading) -> str:
    from oracle.tables.readers import delimited

    if suffix in YAML_SUFFIXES and _YAML_LINE.search(text):
        return "json" if _JSON.match(text) and _is_json(text) else "yaml"
    if _JSON.match(text) or (suffix == "json" and text.lstrip().startswith(("{", "["))):
        return "json"
    if _PIPE_TABLE.search(text):
        return "markdown"
    if suffix not in MARKDOWN_SUFFIXES and _YAML_BLOCK.search(text) and _is_yaml(text, reading):
        return "yaml"
    if suffix in MARKDOWN_SUFFIXES or (_HEADING.match(text.lstrip()) and _BULLET.search(text)):
        return "markdown"
    sheet = suffix in SHEET_SUFFIXES
    return "csv" if reading.hints.delimiter or delimited.delimiter_of(text, sheet) else "text"


def _is_pack_source(text: str) -> bool:
    return bool(_PACK_SOURCE.search(text) and re.search(r"\b(?:range|oracle_type):", text))


def _is_json(text: str) -> bool:
    import json

    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _is_yaml(text: str, reading: Reading) -> bool:
    from oracle.tables.readers import native

    trial = replace(reading, tables=[], problems=[], notes=[])
    native.read(text, trial)
    return _is_pack_source(text) or bool(trial.tables and not trial.errors)
