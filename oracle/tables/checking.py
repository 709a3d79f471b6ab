"""Flaws in tables that were read: in their ranges, their needs, and what they refer to."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from oracle import dice
from oracle.problems import Problem, Refusal
from oracle.tables import template, terms
from oracle.tables.library import Library
from oracle.tables.model import OPEN, SLOTS, STAT, Reading, Table, key_of
from oracle.tables.readers.markup import leftovers
from oracle.tables.template import Alternatives, InlineDice, Reference, Template
from oracle.text import did_you_mean

MOST_HINTS = 20  # finding the nearest name is slow in a large library


def check(reading: Reading, library: Library) -> None:
    """Add to a reading what is wrong with its tables. The library must hold them."""
    leftovers.report(reading)
    # A name given with "as" can be used by any table that the row goes on to roll.
    texts = (text for table in reading.tables for text, _ in _texts(table))
    bound = {reference.binding for text in texts for reference in template.references(text)}
    for table in reading.tables:
        reading.problems += ranges(table)
        _references(table, library, reading, bound | {template.AGAIN, template.WORDS})
        terms.check(table, library, reading)
    for table in _endless(reading.tables, library):
        message = f'"{table.id}" is in a loop with no way out: every row leads round again'
        reading.fail(
            table.line, message, "Give one of the tables a row that refers to none of them."
        )
    reading.problems.sort(key=lambda problem: problem.line)


def ranges(table: Table) -> Iterator[Problem]:
    """Gaps, overlaps, and rows that the die cannot reach."""
    rows = sorted(
        (row.low, row.high, row.line)
        for row in table.rows
        if row.low is not None and row.high is not None
    )
    if table.dealt or not rows:
        return
    totals = dice.parse(table.dice).totals()

    def rolls(low: int, high: int) -> str:
        """Those from low to high that the die can show."""
        found = totals[bisect_left(totals, low) : bisect_right(totals, high)]
        return key_of(found[0], found[-1]) if found else ""

    def problem(line: int, message: str, remedy: str) -> Problem:
        return Problem(table.path, line or table.line, f'"{table.id}" {message}', remedy)

    gap_remedy = "A roll there is made again. Widen a range, or change the die."
    reached = -OPEN - 1
    for low, high, line in rows:
        if gap := rolls(reached + 1, low - 1):
            yield problem(line, f"has a gap: no row for {gap} on {table.dice}", gap_remedy)
        if not table.stacks and (shared := rolls(low, min(reached, high))):
            remedy = "The first row is used. Change one of the ranges."
            yield problem(line, f"has an overlap: two rows for {shared}", remedy)
        closed = OPEN not in (-low, high)
        is_beyond = not rolls(low, high) or (closed and (low < totals[0] or high > totals[-1]))
        if is_beyond and STAT not in table.dice:
            message = f"has a row for {key_of(low, high)}, which does not fit {table.dice}"
            yield problem(line, message, "Only your own total can reach it. Change it, or the die.")
        reached = max(reached, high)
    if (gap := rolls(reached + 1, OPEN)) and "!" not in table.dice:
        yield problem(rows[-1][2], f"has a gap: no row for {gap} on {table.dice}", gap_remedy)


def _texts(table: Table) -> list[tuple[str, int]]:
    parts = [(text, table.line) for _, text in table.parts]
    return parts or [(row.text, row.line) for row in table.rows if row.low is not None]


def _references(table: Table, library: Library, reading: Reading, bound: set[str]) -> None:
    try:
        if table.include:
            library.deck(table)
    except Refusal as refusal:
        reading.fail(table.line, "unknown reference in include", str(refusal))
    if table.include and not table.dealt:
        message = f'"{table.id}" has ranges, weights or a die, so its include is not used'
        reading.warn(table.line, message, "Make it a plain list, or refer to <the-table> in a row.")
    marked = [(text, line) for text, line in _texts(table) if "<" in text]
    for text, line in marked:
        for piece in template.walk(template.parse(text)):
            if isinstance(piece, InlineDice):
                try:
                    dice.parse(piece.notation)
                except Refusal as refusal:
                    reading.fail(line, f"<{piece.notation}> cannot be rolled", str(refusal), text)
            elif isinstance(piece, Reference) and piece.target not in bound:
                _reference(piece, table, library, reading, (text, line))


def _reference(
    reference: Reference, table: Table, library: Library, reading: Reading, row: tuple[str, int]
) -> None:
    target, (text, line) = reference.target, row
    if target.startswith("@"):
        if target[1:] not in SLOTS:
            remedy = f"The slots are {', '.join('@' + slot for slot in SLOTS)}."
            reading.fail(line, f"unknown slot <{target}>", remedy, text)
    elif other := library.resolve(target, table):
        for column in reference.modifiers:
            if column not in template.MODIFIERS and not other.label_of(column):
                known = ", ".join([*other.columns, *dict(other.parts), *template.FORMS])
                reading.fail(line, f'"{other.id}" has no column "{column}"', f"Use {known}.", text)
    elif reference.fallback is not None:
        reading.note(line, f'there is no table "{target}" yet, so its name stands in for a roll')
    else:
        ids = (label.id for label in library.labels()) if len(reading.problems) < MOST_HINTS else ()
        remedy = f"Correct it, or write \\< for a plain bracket.{did_you_mean(target, ids)}"
        reading.fail(line, f"unknown reference <{target}>", remedy, text)


def _endless(tables: Sequence[Table], library: Library) -> list[Table]:
    """Those that can never finish. A table can if any row of it needs only tables that can."""
    known = {table.id: table for table in tables}
    targets: dict[tuple[str, str], str] = {}
    users: dict[str, set[str]] = {}
    pending = list(tables)
    for table in pending:
        for name, other in _referred_to(table, library):
            targets[table.id, name] = other.id
            users.setdefault(other.id, set()).add(table.id)
            if other.id not in known:
                known[other.id] = other
                pending.append(other)
    endless = set(known)

    def ends(pieces: Template, owner: str) -> bool:
        return all(
            any(ends(option, owner) for option in piece.options)
            if isinstance(piece, Alternatives)
            else not isinstance(piece, Reference)
            or targets.get((owner, piece.target)) not in endless
            for piece in pieces
        )

    while pending:
        table = pending.pop()
        ways = [ends(template.parse(text), table.id) for text, _ in _texts(table)]
        # A table that includes its own id takes in the one that it replaces.
        ways += [
            targets.get((table.id, name)) not in endless - {table.id} for name in table.include
        ]
        if table.id in endless and (all(ways) if table.parts else any(ways)):
            endless.remove(table.id)
            pending += (known[user] for user in users.get(table.id, ()) if user in endless)
    return [table for table in tables if table.id in endless]


def _referred_to(table: Table, library: Library) -> Iterator[tuple[str, Table]]:
    references = [r for text, _ in _texts(table) for r in template.references(text)]
    names = {r.target for r in references if r.target[0] != "@"} - {r.binding for r in references}
    for name in {*names, *table.include}:
        if other := table if name == template.AGAIN else library.resolve(name, table):
            yield name, other
