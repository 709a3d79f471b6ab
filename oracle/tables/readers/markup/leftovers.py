"""Other tools' markup that is still in a row, and would be shown as if it were words."""

import re

from oracle.tables import template
from oracle.tables.model import Reading
from oracle.text import counted, shortened

_MARKUP = {
    "Tracery": r"(?<![\w#])#[^\W\d][\w.-]*\w#",
    "Perchance": r"\{[^{}|]{0,99}\|[^{}]{0,200}\}|\{(?:\d+-\d+|[aAs]|import:[\w-]+)\}"
    r"|\[[^\[\]]{0,40}\w\.(?:select[A-Z]|\w+(?:Case|Form)\b)[^\[\]]{0,99}\]",
    "Dice Roller": r"\bdice[-+\w]{0,5}: ?\S{0,40}(?:\[|#|\d?d\d)\S*",
    "Foundry or a wiki": r"\[\[[^\n]{1,99}?\]\]|@[A-Z]\w+\[[^\]]{1,99}\]",
    "a template": r"\{\{[^{}]{1,99}\}\}|\$\{[^{}]{1,99}\}|\{@\w+ [^{}]{1,99}\}|\[[@#!][\w ]{1,99}\]"
    r"|<%.{1,99}?%>",
    "a web page": r"</[a-z]{1,10}>|<[a-z]{1,10} [\w-]+=\S+|\]\((?:\w+:|[^()\s]+\.md)[^()]{0,99}\)",
}
_ANY = "|".join(f"({pattern})" for pattern in _MARKUP.values())
_SIGN = re.compile(r"[#{\[\]<]|dice")


def report(reading: Reading) -> None:
    """One warning for each kind of markup in each table, at the first row that holds it."""
    # A reader has already named the scripts that it skipped.
    reported = {problem.line for problem in reading.problems if problem.line}
    for table in reading.tables:
        found: dict[str, list[tuple[int, str]]] = {}
        for row in table.rows:
            if row.line in reported or not _SIGN.search(row.text):
                continue
            if markup := re.search(_ANY, template.readable(row.text)):
                tool = list(_MARKUP)[(markup.lastindex or 1) - 1]
                found.setdefault(tool, []).append((row.line, markup[0]))
        for tool, ((line, markup_text), *others) in found.items():
            more = f", as in {counted(len(others), 'more row')}" if others else ""
            message = f'"{table.id}" still holds {shortened(markup_text, 40)}, from {tool}{more}'
            reading.warn(
                line, message, "It is shown as written. Put words or a <roll> in its place."
            )
