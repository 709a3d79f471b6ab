"""What a mapping in our own YAML is: ranges, cards, a table written out, or a group of tables."""

from oracle.tables.cards import are_card_keys
from oracle.tables.readers.core import keys
from oracle.tables.readers.core.nodes import Node

NEVER = "never"  # the key of rows that are listed but not rolled
CREDITS = ("description", "source", "licence", "license")
SETTINGS = ("name", "dice", "format", "overlaps", *CREDITS)
FIELDS = ("rows", "when", "parts", "include", "columns", "facts", *SETTINGS)


def is_ranges(node: Node) -> bool:
    """Most keys are enough, so that one mistyped range is reported as just that."""
    pairs = node.pairs()
    numbered = [key for key, value in pairs if keys.spans(key.text) and not value.children]
    return bool(numbered) and 2 * len(numbered) >= sum(
        key.text not in (NEVER, *SETTINGS) for key, _ in pairs
    )


def is_by_card(node: Node) -> bool:
    pairs = node.pairs()
    return all(v.kind == "text" for _, v in pairs) and are_card_keys([k.text for k, _ in pairs])


def _has_only_conditions(node: Node) -> bool:
    """Beside other tables, or holding rows of its own, `when` is just a table of that name."""
    fields = {key.text.lower(): value for key, value in node.pairs()}
    if "when" not in fields or not fields.keys() <= set(FIELDS):
        return False
    tables_beside = any(fields[name].children for name in fields.keys() & SETTINGS)
    conditions = fields["when"]
    is_table = conditions.kind != "map" or is_ranges(conditions) or is_long_form(conditions)
    return not tables_beside and not is_table


def has_rows(node: Node) -> bool:
    """Whether it is plainly a table, even where it stands among another table's keys."""
    return any(key.text == "rows" and value.children for key, value in node.pairs())


def is_long_form(node: Node) -> bool:
    """Whether it has rows, parts, include or when that are not themselves tables so named."""
    return _has_only_conditions(node) or any(
        (key.text.lower() in ("rows", "include") or (key.text == "parts" and value.kind == "map"))
        and not any(inner.text == "rows" for inner, _ in value.pairs())
        for key, value in node.pairs()
    )
