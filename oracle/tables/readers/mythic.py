"""The Mythic GME app's custom tables."""

from oracle.tables.model import Reading, die_of
from oracle.tables.readers import keys, markup, records
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.records import Record
from oracle.text import counted


def is_table(record: Record) -> bool:
    return any("result" in records.record(entry) for entry in records.items(record.get("entries")))


def read(table: Record, reading: Reading) -> Draft:
    name = records.text(table.get("displayName") or table.get("name"))
    listed = [records.record(entry) for entry in table["entries"]]
    enabled = [entry for entry in listed if not records.is_set(entry.get("disabled"))]
    if skipped := len(listed) - len(enabled):
        reading.note(0, f'skipped {counted(skipped, "disabled row")} of "{name}"')
    weighted = any((records.number(entry.get("weight")) or 1) > 1 for entry in enabled)
    entries = [
        Entry(
            records.text(entry.get("weight")) if weighted else records.key(entry.get("range")),
            markup.plain(records.text(entry.get("result"))),
        )
        for entry in enabled
    ]
    return Draft(
        name,
        entries,
        "" if weighted else _die(table, listed),
        numbers="weights" if weighted else "ranges",
        description=records.text(table.get("description")),
    )


def _die(table: Record, entries: list[Record]) -> str:
    """The app picks evenly between the two ends, so 2 to 12 is not 2d6."""
    spans = [span for entry in entries for span in keys.spans(records.key(entry.get("range")))]
    if not spans:
        return ""
    low, high = records.number(table.get("rangeStart")), records.number(table.get("rangeEnd"))
    low = min(spans)[0] if low is None else low
    high = max(top for _, top in spans) if high is None else high
    return die_of(high - low + 1) + (f"{low - 1:+}" if low != 1 else "")
