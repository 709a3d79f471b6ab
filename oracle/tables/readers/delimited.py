"""CSV, TSV and PSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter

from oracle.tables.model import Reading
from oracle.tables.readers import LARGEST_FILE, drafts, grid, headers, keys, markup, pasted
from oracle.tables.readers.layouts import Cells

_DELIMITERS = "\t|;,"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[ ,;]*\n')
_SAMPLE = 100_000


def read(text: str, reading: Reading) -> None:
    delimiter = reading.hints.delimiter or delimiter_of(text, sheet=True) or ","
    if announced := _SEPARATOR_LINE.match(text):
        text = text[announced.end() - 1 :]
    rows = _rows(text, delimiter)
    if swallowed := next((row for row in rows if _swallows_rows(row, delimiter)), None):
        remedy = 'Close it, or write a quote that belongs to the text twice: "".'
        reading.warn(swallowed.line, "a quote is never closed, so quotes are kept as text", remedy)
        rows = _rows(text, delimiter, quoted=False)
    rows = _with_commas_restored(rows, delimiter, reading)
    cleaned = [Cells([_cell(cell) for cell in row.cells], row.line) for row in rows]
    # The Mythic app's own files give only the top of each range.
    found = grid.read(cleaned, reading, tops=delimiter == "|")
    drafts.add(reading, found)


def delimiter_of(text: str, sheet: bool) -> str:
    """What divides the cells, if there are cells. A `sheet` has the suffix of a spreadsheet."""
    if announced := _SEPARATOR_LINE.match(text):
        return announced[1]
    sample = text[:_SAMPLE]
    if not sheet:  # the commas of "1, 2 Wolves" and "2,500 coins" divide no cells
        sample = re.sub(r"(?m)^([0-9]+)(?:, ?[0-9]+)+(?= \w[^,\n]*$)", r"\1", sample)
    tried = {
        d: [r.cells for r in _rows(sample, d) if any(r.cells)] for d in _DELIMITERS if d in sample
    }
    numbered = {d: sum(map(_is_numbered, rows)) / len(rows) for d, rows in tried.items() if rows}
    for delimiter, share in numbered.items():
        if share >= max(0.5, 0.8 * max(numbered.values())):
            return "" if not sheet and _has_wrapped_rows(tried[delimiter]) else delimiter
    if pasted.is_numbered(sample):
        return ""
    for delimiter, rows in tried.items():
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        if not widths:
            continue
        # People put a space after a comma in a sentence, and programs put none between cells.
        in_sentences = delimiter in ",;" and not re.search(rf'{delimiter}(?:[^ ]| *")', sample)
        alike = max(widths.values()) / len(rows)
        if sheet and (alike > 0.8 if in_sentences else widths.total() >= 0.5 * len(rows)):
            return delimiter
        if not in_sentences and alike >= 0.7 and len(rows) > 1:
            return delimiter
    quoted = re.search(r'^".*"$', sample, re.MULTILINE)
    return "\t" if sheet and (quoted or headers.is_label(sample.strip().partition("\n")[0])) else ""


def _rows(text: str, delimiter: str, *, quoted: bool = True) -> list[Cells]:
    csv.field_size_limit(LARGEST_FILE)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    lines, rows, start = text.split("\n"), [], 1
    for cells in reader:
        # In `"Halt!" he cries` the quotes are speech, and csv would drop them.
        source = lines[start - 1]
        speech = rf'(?:^|[{delimiter}]) *"[^"{delimiter}]+" *[^" {delimiter}]'
        if reader.line_num == start and '"' in source and re.search(speech, source):
            cells = source.split(delimiter)
        rows.append(Cells(cells, start))
        start = reader.line_num + 1
    return rows


def _is_numbered(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and bool(keys.spans(filled[0]) or grid.DATE.fullmatch(filled[0]))


def _has_wrapped_rows(rows: list[list[str]]) -> bool:
    """Whether this is more like a page of text with tabs in it than like a sheet."""
    return max(map(len, rows)) == 2 and any(len(cells) == 1 for cells in rows)


def _swallows_rows(row: Cells, delimiter: str) -> bool:
    inner_lines = [line for cell in row.cells for line in cell.split("\n")[1:]]
    return any(_is_numbered(line.split(delimiter)) for line in inner_lines)


def _with_commas_restored(rows: list[Cells], delimiter: str, reading: Reading) -> list[Cells]:
    """Rows that are wider than the rest had commas in their last cell, and no quotes."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if delimiter not in ",;" or not widths:
        return rows
    first = next(len(row.cells) for row in rows if len(row.cells) > 1)
    usual = first if widths[first] == max(widths.values()) or headers.has_header(rows) else 0
    restored = []
    for row in rows:
        if usual and any(row.cells[usual:]):
            last = f"{delimiter} ".join(filter(None, row.cells[usual - 1 :]))
            row = Cells([*row.cells[: usual - 1], last], row.line)
            reading.note(row.line, "this row has too many cells, so the last ones are joined")
        restored.append(row)
    return restored


def _cell(text: str) -> str:
    """Excel keeps 1-3 from becoming a date with ="1-3" or '1-3. After ### comes a description."""
    bare = text.strip().removeprefix("=").strip("\"'")
    return markup.plain(bare if keys.spans(bare) else text.replace(" ### ", ": "))
