"""Prompts pasted one to a line, each after its card, suit or rank: `Q: a visitor`."""

import re

from oracle.tables import template
from oracle.tables.cards import are_card_keys
from oracle.tables.model import Table, name_from, weighted_rows
from oracle.tables.readers.core.file import TableFile

NAME = "cards"
MOST_LINES = 200

_LINE = re.compile(r"(?:[-*] )?(.{1,40}?)(?: ?[:.)|=]| [-–—]|\t)\s+(\S.*)")


def _rows(file: TableFile) -> list[tuple[str, str, int]]:
    """Each key, its text and its line, or nothing unless all but a title have that shape."""
    numbered = enumerate(file.text.split("\n", MOST_LINES), 1)
    lines = [(_LINE.fullmatch(text.strip()), number) for number, text in numbered if text.strip()]
    lines = lines[1:] if lines and not lines[0][0] else lines
    rows = [(found[1], found[2], number) for found, number in lines if found]
    return rows if len(rows) == len(lines) else []


def recognises(file: TableFile) -> bool:
    """Without numbers among them, they are read well enough as a plain list."""
    keys = [key for key, _, _ in _rows(file)]
    return any(key[0].isdecimal() for key in keys) and are_card_keys(keys)


def read(file: TableFile) -> list[Table]:
    reading = file.reading
    texts = [(template.literal(f"{key}: {text}"), 1, line) for key, text, line in _rows(file)]
    name = name_from(reading.file_id)
    return [Table(reading.file_id, name, *weighted_rows(texts), dealt=True, path=reading.path)]
