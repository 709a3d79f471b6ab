"""Our own YAML format.

It is read as nodes and never constructed, so `No`, `010` and `1:30` stay text, duplicate keys
are seen, and every row knows its line.
"""

import re
from dataclasses import replace

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from oracle.problems import Problem
from oracle.tables.model import Reading, Row, Table, die_of, weighted_rows
from oracle.text import capitalised, slug

_BODY = {"rows", "parts", "include"}
_CREDITS = ("source", "licence", "description")
_RANGE = re.compile(r"(-?\d{1,9})(?:\s*[-–]\s*(-?\d{1,9}))?")
_WEIGHT = re.compile(r"(\d{1,6})x (.+)", re.DOTALL)


def read(text: str, path: str, file_id: str) -> Reading:
    reading = Reading()
    try:
        root = yaml.compose(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        reading.problems.append(Problem(path, 0, str(error), "Quote the row.", error=True))
        return reading
    if root:
        _node(root, file_id, path, reading)
    return reading


def _node(node: Node, table_id: str, path: str, reading: Reading) -> None:
    name = capitalised(table_id.rpartition("/")[2].replace("-", " "))
    blank = Table(table_id, name, "", (), path=path, line=node.start_mark.line + 1)
    if isinstance(node, SequenceNode) or _is_ranges(node):
        reading.tables.append(_with_rows(blank, node))
    elif isinstance(node, MappingNode):
        fields = {key.value: value for key, value in node.value}
        if _BODY & fields.keys():
            reading.tables.append(_long_form(blank, fields))
            return
        for key, value in node.value:
            _node(value, f"{table_id}/{slug(key.value)}", path, reading)


def _is_ranges(node: Node) -> bool:
    return isinstance(node, MappingNode) and all(_RANGE.fullmatch(k.value) for k, _ in node.value)


def _texts(node: Node | None) -> tuple[str, ...]:
    if isinstance(node, ScalarNode):
        return (node.value,)
    return tuple(item.value for item in node.value) if node else ()


def _long_form(table: Table, fields: dict[str, Node]) -> Table:
    table = _with_rows(table, fields["rows"]) if "rows" in fields else replace(table, dealt=True)
    if "dice" in fields:
        table = replace(table, dice=fields["dice"].value, dealt=False)
    parts = fields["parts"].value if "parts" in fields else []
    return replace(
        table,
        name=fields["name"].value if "name" in fields else table.name,
        columns=_texts(fields.get("columns")),
        include=_texts(fields.get("include")),
        parts=tuple((key.value, text) for key, value in parts for text in _texts(value)),
        **{key: fields[key].value for key in _CREDITS if key in fields},
    )


def _with_rows(table: Table, node: Node) -> Table:
    if isinstance(node, SequenceNode):
        entries = []
        for item in node.value:
            weight = _WEIGHT.fullmatch(item.value)
            text = weight[2] if weight else item.value
            entries.append((text, int(weight[1]) if weight else 1, item.start_mark.line + 1))
        die, rows = weighted_rows(entries)
        return replace(table, dice=die, rows=rows, dealt=all(w == 1 for _, w, _ in entries))
    ranged = []
    for key, value in node.value:
        if found := _RANGE.fullmatch(key.value):
            low, high = (100 if n == "00" else int(n) for n in (found[1], found[2] or found[1]))
            ranged.append(Row(low, high, value.value, key.start_mark.line + 1))
    return replace(table, dice=die_of(max(r.high or 0 for r in ranged)), rows=tuple(ranged))
