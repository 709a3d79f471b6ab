"""Foundry VTT's RollTable, as exported or as a pack's source, up to version 13."""

from oracle.tables import template
from oracle.tables.model import Reading
from oracle.tables.readers import keys, markup, records
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.records import Record
from oracle.text import slug


def is_table(record: Record) -> bool:
    results = records.items(record.get("results"))
    if "name" in record and results and all(isinstance(result, str) for result in results):
        return True
    return any({"range", "weight"} & records.record(result).keys() for result in results)


def read(table: Record, reading: Reading) -> Draft:
    results = [r if isinstance(r, dict) else {"text": r} for r in table["results"]]
    name = records.text(table.get("name"))
    # Foundry rolls on the ranges. Weights only serve to work them out, and are often stale.
    entries = [Entry(records.key(result.get("range")), _text(result)) for result in results]
    ranged = any(entry.key for entry in entries)
    if not ranged:
        entries = [Entry(records.text(result.get("weight")), _text(result)) for result in results]
    elif unranged := [entry.text for entry in entries if not keys.spans(entry.key)]:
        reading.note(0, f'"{template.readable(unranged[0])}" has no range, so it is never rolled')
    return Draft(
        name,
        entries,
        records.text(table.get("formula")),
        numbers="ranges" if ranged else "weights",
        description=template.readable(markup.plain(records.text(table.get("description")))),
        stacks=True,
    )


def _text(result: Record) -> str:
    name, description, text = (
        markup.plain(records.text(result.get(key))) for key in ("name", "description", "text")
    )
    places = (result.get(key) for key in ("documentUuid", "documentCollection", "collection"))
    title = template.readable(name or text)
    if slug(title) and any("table" in records.text(place).lower() for place in places):
        return template.reference(slug(title), title)
    return ": ".join(dict.fromkeys(filter(None, (name, description or text))))
