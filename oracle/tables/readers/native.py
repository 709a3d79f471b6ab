"""Our own YAML format."""

import re
from dataclasses import dataclass, replace

from oracle.tables import needs
from oracle.tables.model import Reading, Row, Table, die_of, id_of, name_from
from oracle.tables.readers.core import keys, nodes, odds, shapes
from oracle.tables.readers.core.file import TableFile
from oracle.tables.readers.core.nodes import Node
from oracle.tables.readers.core.odds import DraftRow
from oracle.tables.readers.core.shapes import CREDITS, FIELDS, NEVER, SETTINGS
from oracle.text import did_you_mean, shortened

NAME = "yaml"
FORMAT = "1"
WEIGHT = re.compile(r"([0-9]{1,7})x (.+)", re.DOTALL)


def recognises(file: TableFile) -> bool:
    return file.syntax == "yaml"


def read(file: TableFile) -> list[Table]:
    reading = file.reading
    tables = _Tables(reading, file.text.split("\n"), {})
    for root in nodes.documents(file.text, reading):
        if root.children:
            tables.node(root, Table(reading.file_id, "", "", (), path=reading.path, line=root.line))
    return list(tables.by_id.values())


@dataclass(frozen=True, slots=True)
class _Tables:
    reading: Reading
    lines: list[str]
    by_id: dict[str, Table]

    def node(self, node: Node, blank: Table) -> None:
        """Read a table or a group of them. `blank` has the id and the credits handed down."""
        named = replace(blank, name=name_from(blank.id))
        if shapes.is_long_form(node):
            inner = [part for pair in node.pairs() if shapes.has_rows(pair[1]) for part in pair]
            own = [part for pair in node.pairs() if not shapes.has_rows(pair[1]) for part in pair]
            self.keep(self.long_form(named, self.fields(replace(node, children=own))))
            self.group(replace(node, children=inner), blank)
        elif node.kind == "list" or shapes.is_by_card(node):
            self.keep(self.with_rows(named, node))
        elif shapes.is_ranges(node):  # with perhaps a name or a die among them
            fields = {key.text: value for key, value in node.pairs() if key.text in SETTINGS}
            rows = [part for pair in node.pairs() if pair[0].text not in fields for part in pair]
            self.keep(self.long_form(named, fields | {"rows": replace(node, children=rows)}))
        else:
            self.group(node, blank)

    def keep(self, table: Table | None) -> None:
        if table and table.id in self.by_id:
            message = f'"{table.id}" is defined twice, and this one is left out'
            self.reading.fail(table.line, message, "Rename one, or move its rows to the other.")
        elif table:
            self.by_id[table.id] = table

    def group(self, node: Node, blank: Table) -> None:
        texts = {k.text: v for k, v in node.pairs() if v.kind == "text" and k.text in SETTINGS}
        if not self.is_our_format(texts):
            return
        blank = self.credited(blank, texts)
        seen = set()
        for key, value in node.pairs():
            path = id_of(key.text)
            if path in seen:
                message = f'duplicate key "{shortened(key.text)}"; the first is used'
                self.reading.fail(key.line, message, "Merge the two, or rename one.")
            elif value.children and path:
                seen.add(path)
                self.node(value, replace(blank, id=f"{blank.id}/{path}", line=key.line))
            elif key.text not in ("format", *CREDITS):
                message = f'"{shortened(key.text)}" is not a table, so it is left out'
                remedy = 'Give a table a name and, below it, rows that begin with "- ".'
                if key.text in SETTINGS:
                    remedy = 'Put the rows that it belongs to under "rows:".'
                elif value.text.isdecimal():
                    remedy = f"For a weight, write: - {value.text}x {shortened(key.text)}"
                self.reading.warn(key.line, message, remedy, self.source(key))

    def is_our_format(self, fields: dict[str, Node]) -> bool:
        stated = fields.get("format")
        if stated and stated.text != FORMAT:
            message = f"this is table format {shortened(stated.text)}, and only {FORMAT} is known"
            self.reading.fail(stated.line, message, "Upgrade oracle.")
        return not stated or stated.text == FORMAT

    def credited(self, table: Table, fields: dict[str, Node]) -> Table:
        given = {key: self.row(fields[key]) for key in CREDITS if key in fields}
        return replace(
            table,
            description=given.get("description", table.description),
            source=given.get("source", table.source),
            licence=given.get("licence", given.get("license", table.licence)),
        )

    def fields(self, node: Node) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for key, value in node.pairs():
            name = key.text.lower()
            if name in fields:
                message = f'duplicate key "{name}"; the first is used'
                self.reading.fail(key.line, message, "Merge the two.", self.source(key))
            elif name in FIELDS:
                fields[name] = value
            else:
                remedy = did_you_mean(name, FIELDS).strip() or f"Use {', '.join(FIELDS[:7])}."
                message = f'a table has no key "{shortened(name)}", so it is left out'
                self.reading.warn(key.line, message, remedy, self.source(key))
        return fields

    def long_form(self, blank: Table, fields: dict[str, Node]) -> Table | None:
        if not self.is_our_format(fields):
            return None
        parts = fields["parts"].pairs() if "parts" in fields else []
        table = replace(
            self.credited(blank, fields),
            name=self.row(fields["name"]) if "name" in fields else blank.name,
            columns=self.texts(fields.get("columns")),
            include=self.texts(fields.get("include")),
            parts=tuple((key.text, text) for key, value in parts for text in self.texts(value)),
            facts=needs.split(",".join(self.texts(fields.get("facts")))),
            stacks=self.texts(fields.get("overlaps")) == ("all",),
        )
        conditioned = self.conditioned(fields["when"]) if "when" in fields else []
        has_rows = "rows" in fields and (fields["rows"].children or not conditioned)
        if not has_rows and (table.parts or table.include or conditioned):
            return self.with_conditioned(replace(table, dealt=True), conditioned)
        die = ""
        if stated := fields.get("dice"):
            die = odds.checked_die(keys.notation(stated.text), stated.line, self.reading)
        made = self.with_rows(table, fields.get("rows"), die)
        return made and self.with_conditioned(made, conditioned)

    def conditioned(self, node: Node) -> list[Row]:
        """The rows under `when`, not yet numbered. The same needs may head several lists."""
        remedy = 'Under "when:" write needs, such as "sneak, indoors:", and rows below them.'
        if node.kind != "map":
            self.reading.fail(node.line, '"when" states no needs', remedy, self.source(node))
        rows = []
        for key, value in node.pairs():
            stated = needs.split(key.text)
            if not stated or value.kind != "list":
                message = f'"{shortened(key.text)}" is not needs with a list of rows below them'
                self.reading.fail(key.line, message, remedy, self.source(key))
                continue
            texts = ((self.unweighted(item), item.line) for item in value.children)
            rows += [Row(None, None, text, line, stated) for text, line in texts if text]
        return rows

    def unweighted(self, item: Node) -> str:
        text = self.listed(item)
        if (mark := WEIGHT.fullmatch(text)) and int(mark[1]) != 1:
            message = 'a row under "when" takes its weight from its needs, so this one is not used'
            remedy = 'Remove it, or put "1x " before a row that really begins so.'
            self.reading.warn(item.line, message, remedy, self.source(item))
        return mark[2] if mark else text

    def with_conditioned(self, table: Table, conditioned: list[Row]) -> Table:
        if not conditioned:
            return table
        if table.parts or not table.dealt:
            message = f'"{table.id}" is not a plain list, so its rows under "when" are left out'
            remedy = "Take away its ranges, weights, die or parts, or move them to another table."
            self.reading.fail(conditioned[0].line, message, remedy)
            return table
        numbered = enumerate(conditioned, len(table.rows) + 1)
        rows = (*table.rows, *(Row(n, n, row.text, row.line, row.needs) for n, row in numbered))
        return replace(table, rows=rows, dice=die_of(len(rows)))

    def with_rows(self, table: Table, node: Node | None, die: str = "") -> Table | None:
        items = node.children if node else []
        if node and node.kind == "map" and shapes.is_by_card(node):
            keyed = [(f"{k.text}: {self.row(v)}", 1, k.line) for k, v in node.pairs()]
            return odds.by_weight(replace(table, dealt=True), keyed, self.reading)
        if node and node.kind == "map":
            return self.ranged(table, node.pairs(), die)
        if items and all(map(shapes.is_ranges, items)):
            return self.ranged(table, [pair for item in items for pair in item.pairs()], die)
        entries = [DraftRow("", text, item.line) for item in items if (text := self.listed(item))]
        if not entries:
            self.reading.fail(table.line, f'"{table.id}" has no rows', 'Begin each with "- ".')
            return None
        marks = [WEIGHT.fullmatch(entry.text) for entry in entries]
        weighted = [
            (mark[2], int(mark[1]), entry.line) if mark else (entry.text, 1, entry.line)
            for mark, entry in zip(marks, entries, strict=True)
        ]
        if die and not any(marks):
            return odds.listed(table, entries, die, self.reading)
        dealt = not die and all(weight == 1 for _, weight, _ in weighted)
        made = odds.by_weight(replace(table, dealt=dealt), weighted, self.reading)
        return made and replace(made, dice=die or made.dice)

    def ranged(self, table: Table, pairs: list[tuple[Node, Node]], die: str) -> Table | None:
        entries, seen = [], set()
        for key, value in pairs:
            if key.text == NEVER:
                entries += [DraftRow("", text, value.line) for text in self.texts(value)]
            elif not keys.spans(key.text):
                odds.not_a_roll(key.text, key.line, self.reading)
            else:
                if key.text in seen and not table.stacks:
                    message = f'duplicate key "{key.text}"; the first is used'
                    self.reading.warn(key.line, message, "Renumber one.", self.source(key))
                seen.add(key.text)
                entries.append(DraftRow(key.text, self.row(value), key.line))
        return odds.ranged(table, entries, die, self.reading)

    def texts(self, node: Node | None) -> tuple[str, ...]:
        items = [] if node is None else node.children if node.kind == "list" else [node]
        return tuple(filter(None, map(self.row, items)))

    def listed(self, item: Node) -> str:
        if not (text := self.row(item)) and item.kind == "text":
            remedy = "Give it some words, in quotes if they begin with #."
            self.reading.warn(item.line, "an empty row is left out", remedy, self.source(item))
        return text

    def row(self, node: Node) -> str:
        """A row as the player meant it, even where YAML sees a mapping or a comment."""
        (first, left), (last, right) = node.start, node.end
        text = node.text
        if node.kind != "text":
            one_pair = node.bare and len(node.children) == 2 and not node.children[1].children
            if not one_pair and (first != last or not all(child.bare for child in node.children)):
                remedy = (
                    "Write each row as one line of text, or use include: to add a table's rows."
                )
                self.reading.fail(node.line, "this row is not text", remedy, self.source(node))
                return ""
            lines = self.lines[first : last + 1]
            text = " ".join([*lines[:-1], lines[-1][:right]])[left:]
        # A comment has a space after its #, and "Room #3" has none.
        rest = "".join(self.lines[last : last + 1])[right : right + 1000] if node.bare else ""
        if lost := re.match(r"( +#[^\s#].*?)(?: +# .*)?$", rest):
            text += lost[1]
            self.reading.note(
                last + 1, f'"{shortened(lost[1].strip())}" is read as part of the row'
            )
        elif re.match(r" # \d", rest):
            remedy = "Put the row in quotes, or two spaces before a comment."
            self.reading.warn(last + 1, "this row ends at its #", remedy, self.lines[last])
        return " ".join(text.split())

    def source(self, node: Node) -> str:
        return "".join(self.lines[node.start[0] : node.line])
