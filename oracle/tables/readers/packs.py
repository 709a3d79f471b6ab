"""JSON and YAML written by other programs, each known by the shape of its tables."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from oracle.tables.model import Reading
from oracle.tables.readers import datasworn, drafts, foundry, grid, headers, markup, mythic, records
from oracle.tables.readers.layouts import Cells
from oracle.tables.readers.records import Record

_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*[\]}}])", re.DOTALL)
_SPACE = re.compile(r"\s*")


def read(text: str, reading: Reading, *, ours: bool) -> None:
    """`ours` says that the file is named as our YAML, of which JSON is one spelling."""
    from_json = reading.format == "json"
    documents = _json(text, reading) if from_json else _yaml(text, reading)
    objects = list(_records(documents))
    if tables := [(path, record) for path, record in objects if datasworn.is_table(record)]:
        reading.format = "Datasworn"
        drafts.add(reading, datasworn.read(objects[0][1], tables, reading))
        return
    for name, reader in (("Foundry VTT", foundry), ("Mythic GME", mythic)):
        if found := [record for _, record in objects if reader.is_table(record)]:
            reading.format = name
            drafts.add(reading, [reader.read(record, reading) for record in found])
            return
    if from_json and documents and (rows := _as_sheet(documents[0])):
        drafts.add(reading, grid.read(rows, reading, headed=True))
    elif documents:
        from oracle.tables.readers import native

        if from_json and not (ours and "\\ud" not in text):
            text = json.dumps(documents[0], ensure_ascii=False)
        trial = reading if ours else replace(reading, tables=[], problems=[], notes=[])
        native.read(text, trial)
        # Any program's settings hold some list or other, so all of a stranger has to make sense.
        if not trial.problems:
            reading.tables = trial.tables


def _as_sheet(document: object) -> list[Cells]:
    """A list of objects such as {"roll": "1-3", "result": "Wolves"}, with its keys as a header."""
    rows = [records.record(item) for item in records.items(document)]
    labels = list(dict.fromkeys(label for row in rows for label in row))[: grid.WIDEST]
    if not (all(rows) and any(label and headers.GENERIC.fullmatch(label) for label in labels)):
        return []
    cells = [labels, *([records.key(row.get(label)) for label in labels] for row in rows)]
    return [Cells([markup.plain(records.text(cell)) for cell in row], 0) for row in cells]


def _yaml(text: str, reading: Reading) -> list[Any]:
    from oracle.tables.readers import nodes

    return [root.data() for root in nodes.documents(text, reading)]


def _json(text: str, reading: Reading) -> list[Any]:
    try:
        try:
            return list(_values(text))
        except json.JSONDecodeError:
            # Files edited by hand gain comments and trailing commas.
            tidied = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
            return list(_values(_LAST_COMMA.sub(lambda found: found[1] or "", tidied)))
    except json.JSONDecodeError as error:
        excerpt = error.doc[error.pos - min(error.colno - 1, 60) :][:120].partition("\n")[0]
        message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
        reading.fail(error.lineno, message, "Correct it, or export the file again.", excerpt)
    except RecursionError:
        reading.fail(0, "this JSON nests past the limit", "Export the file again.")
    return []


def _values(text: str) -> Iterator[Any]:
    """One value, or one a line as in a Foundry .db pack. Numbers stay text, as in our YAML."""
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        value, position = decoder.raw_decode(text, space.end())
        yield value


def _records(documents: list[Any]) -> Iterator[tuple[tuple[str, ...], Record]]:
    """Every object, outermost first, with the keys that lead to it."""
    pending: list[tuple[tuple[str, ...], Any]] = [((), value) for value in reversed(documents)]
    while pending:
        path, value = pending.pop()
        if isinstance(value, dict):
            yield path, value
        if isinstance(value, dict | list) and len(path) < 50:
            items = value.items() if isinstance(value, dict) else enumerate(value)
            inner = [((*path, str(k)), v) for k, v in items if isinstance(v, dict | list)]
            pending += reversed(inner)
