"""Datasworn packages, versions 0.0.10 to 0.2: Ironsworn, Starforged and their kin."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from oracle.tables import template
from oracle.tables.model import COLUMN_MARK, Reading, id_of
from oracle.tables.readers import drafts, keys, markup, records
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.records import Record
from oracle.text import capitalised, slug

_TEXTS = ("text", "text2", "text3")
_PLACEHOLDER = re.compile(r"\{\{(\w{1,20})[:>]([^{}]{1,300})\}\}")
_STRUCTURE = ("contents", "collections", "options", "table")


def is_table(record: Record) -> bool:
    return "oracle_type" in record and isinstance(record.get("rows"), list)


def path_of(identifier: str) -> str:
    """`oracle_rollable:starforged/core/action` as one of our ids."""
    return id_of(identifier.rpartition(":")[2].replace(".", "/"))


def read(
    package: Record, tables: Sequence[tuple[tuple[str, ...], Record]], reading: Reading
) -> list[Draft]:
    name = "" if is_table(package) else records.text(package.get("_id"))
    paths = [
        path_of(records.text(table.get("_id")))
        or path_of("/".join([name, *(step for step in place if step not in _STRUCTURE)]))
        for place, table in tables
    ]
    columns = {path: _columns(table) for path, (_, table) in zip(paths, tables, strict=True)}
    # A file that is named after its package need not say so twice in every id.
    own_name = reading.file_id.rpartition("/")[2] + "/"
    return [
        Draft(
            records.text(table.get("name")) or _name_from(path),
            [_entry(records.record(row), path, columns, reading) for row in table["rows"]],
            keys.notation(records.text(table.get("dice"))) or "1d100",
            numbers="ranges",
            columns=columns[path],
            id=path.removeprefix(own_name),
            description=markup.words(records.text(table.get("summary"))),
            source=_source(records.record(table.get("_source")) or package),
            licence=records.text(
                records.record(table.get("_source")).get("license") or package.get("license")
            ),
        )
        for path, (_, table) in zip(paths, tables, strict=True)
    ]


def _name_from(path: str) -> str:
    """A truth's table has no name of its own: `truths/exodus/1` is "Exodus 1"."""
    return capitalised(" ".join(path.split("/")[-2:]).replace("-", " "))


def _source(credit: Record) -> str:
    authors = [
        records.record(author).get("name") for author in records.items(credit.get("authors"))
    ]
    details = [credit.get("title"), *authors, credit.get("url")]
    return ", ".join(filter(None, map(records.text, details)))


def _columns(table: Record) -> tuple[str, ...]:
    labels = records.record(table.get("column_labels"))
    rows = [records.record(row) for row in table["rows"]]
    width = max((n for n, key in enumerate(_TEXTS, 1) if any(r.get(key) for r in rows)), default=1)
    return tuple(records.text(labels.get(key)) or key for key in _TEXTS[:width] if width > 1)


def _entry(row: Record, path: str, columns: dict[str, tuple[str, ...]], reading: Reading) -> Entry:
    bounds = records.record(row.get("roll")) or row
    templates = records.record(row.get("template"))
    cells = [
        _filled(records.text(templates.get(key)) or records.text(row.get(key)), columns)
        for key in _TEXTS
    ]
    if not templates:
        cells[0] = _with_rolls(row, path, reading) or cells[0]
    while cells and not cells[-1]:
        cells.pop()
    key = records.key([bounds.get("min"), bounds.get("max")])
    return Entry(key, COLUMN_MARK.join(cells).strip())


def _filled(text: str, columns: dict[str, tuple[str, ...]]) -> str:
    """Text in which each {{text>id}} is rolled. Any other placeholder is just named."""

    def as_link(found: re.Match[str]) -> str:
        path = _moved(path_of(found[2]), columns)
        words = capitalised(path.rpartition("/")[2].replace("-", " "))
        if found[1] not in _TEXTS or not path:
            return words
        label = "".join(columns.get(path, ())[_TEXTS.index(found[1]) :][:1])
        return f"[{words}](roll:{path}{'.' + slug(label) if slug(label) else ''})"

    def linker(words: str, address: str) -> str | None:
        return template.reference(address[5:], words) if address.startswith("roll:") else None

    return markup.plain(_PLACEHOLDER.sub(as_link, text), markdown=True, linker=linker)


def _moved(path: str, known: Collection[str]) -> str:
    """Starforged 0.0.10 asks for `factions/legacy`, and keeps it at `factions/name/legacy`."""
    if path in known:
        return path
    folder, _, name = path.rpartition("/")
    below = [k for k in known if k.startswith(f"{folder}/") and k.endswith(f"/{name}")]
    return below[0] if len(below) == 1 else path


def _with_rolls(row: Record, path: str, reading: Reading) -> str:
    """The row with the further rolls that it makes. Those not marked `auto` are the player's."""
    rolls: Counter[str] = Counter()
    modifiers = {}
    for roll in map(records.record, records.items(row.get("oracle_rolls"))):
        if records.is_set(roll.get("auto")):
            target = path_of(records.text(roll.get("oracle"))) or path
            rolls[target] += records.number(roll.get("number_of_rolls")) or 1
            modifiers[target] = f".{template.ANY}" if roll.get("duplicates") == "keep" else ""
            if die := records.text(roll.get("dice")):
                reading.note(0, f"{path} asks for {die} on {target}, which keeps its own die")
    if not rolls:
        return ""

    def reference(target: str, words: str) -> str:
        name = template.AGAIN if target == path else target
        return template.reference(name + modifiers[target], words, rolls.pop(target))

    def linker(words: str, address: str) -> str | None:
        return reference(path_of(address), words) if path_of(address) in rolls else None

    text = markup.plain(records.text(row.get("text")), markdown=True, linker=linker)
    if list(rolls) == [path] and drafts.rolling_again(text) != text:
        return reference(path, text)
    further = [reference(t, "roll again" if t == path else _name_from(t)) for t in list(rolls)]
    return f"{text} ({'; '.join(further)})" if further else text
