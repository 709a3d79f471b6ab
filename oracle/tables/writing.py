"""Tables as our YAML, written so that they read back the same and are pleasant to edit."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from oracle.tables.model import Row, Table, key_of
from oracle.tables.readers.core.shapes import NEVER
from oracle.tables.readers.native import FORMAT, WEIGHT

_NEEDS_NO_QUOTES = re.compile(r"[^\W_].*(?<!:)|<.*(?<!:)")


def as_yaml(tables: Sequence[Table], file_id: str) -> str:
    """The text of a file for tables whose ids begin with `file_id`."""
    lines = [f"format: {FORMAT}"]
    for table in tables:
        if table.id == file_id:
            lines += _table(table)
        else:
            key = _scalar(table.id.removeprefix(f"{file_id}/"))
            lines += ["", f"{key}:", *(f"  {line}" for line in _table(table))]
    return "\n".join(lines) + "\n"


def _table(table: Table) -> Iterator[str]:
    settings = {
        "name": table.name,
        "description": table.description,
        "source": table.source,
        "licence": table.licence,
        "dice": "" if table.dealt else table.dice,
        "overlaps": "all" if table.stacks else "",
    }
    yield from (f"{key}: {_scalar(value)}" for key, value in settings.items() if value)
    lists = {"columns": table.columns, "include": table.include, "facts": table.facts}
    for key, values in lists.items():
        if values:
            yield f"{key}: [{', '.join(map(_quoted, values))}]"
    if table.parts:
        yield "parts:"
        yield from (f"  {_scalar(label)}: {_scalar(text)}" for label, text in table.parts)
    if general := [row for row in table.rows if not row.needs]:
        yield "rows:"
        yield from (f"  {line}" for line in _rows(table, general))
    if conditioned := [row for row in table.rows if row.needs]:
        yield "when:"
        for needs, rows in groupby(conditioned, key=lambda row: row.needs):
            yield f"  {_scalar(', '.join(needs))}:"
            yield from (f"    {line}" for line in _rows(table, list(rows)))


def _rows(table: Table, rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        if table.dealt:  # a row such as "3x rope" must not turn into a weight
            yield f"- {_scalar(f'1x {row.text}' if WEIGHT.fullmatch(row.text) else row.text)}"
        elif row.low is None or row.high is None:
            yield f"{NEVER}: {_scalar(row.text)}"
        else:
            yield f"{key_of(row.low, row.high)}: {_scalar(row.text)}"


def _scalar(text: str) -> str:
    bare = _NEEDS_NO_QUOTES.fullmatch(text) and text.isprintable() and not re.search(": | #", text)
    return text if bare else _quoted(text)


def _quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
