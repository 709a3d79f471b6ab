"""oracle tables ..."""

from typing import TYPE_CHECKING, Annotated

import typer

from oracle.cli import table_files
from oracle.cli.options import Count, GenreOption, Json, Plain, Seed, Tables, table_ids
from oracle.cli.table_files import Delimiter, Dice, Encoding, Format, Header, Numbers
from oracle.problems import Refusal
from oracle.text import counted

if TYPE_CHECKING:
    from oracle.tables.library import Library
    from oracle.tables.model import Table
    from oracle.terminal.screen import Screen

app = typer.Typer(help="List, show, roll, add and check random tables.", no_args_is_help=True)

Name = Annotated[list[str], typer.Argument(metavar="NAME...", autocompletion=table_ids)]
When = Annotated[str, typer.Option(help='Terms that hold, such as "move climb, outdoors".')]


@app.command("list")
def list_(
    words: Annotated[list[str] | None, typer.Argument(help="Words of a table's path.")] = None,
    genre: GenreOption = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """List the tables of every genre, or those that match."""
    from oracle.tables.library import VOCABULARY
    from oracle.tables.searching import matching
    from oracle.views.tables import listing

    library, screen = _library(tables, genre), _screen(plain)
    labels = library.labels_in_genre() if genre else library.labels()
    if VOCABULARY not in " ".join(words or ()):
        labels = [label for label in labels if not library.is_vocabulary(label.id)]
    if words:
        labels = matching(library, " ".join(words), labels)
    _report_broken_files(library, screen)
    if json:
        screen.json([label._asdict() for label in labels])
    elif labels:
        screen.show(listing(labels))
    else:
        raise Refusal("No table matches. Try fewer words.")


@app.command("show")
def show(
    name: Annotated[list[str], typer.Argument(metavar="NAME_OR_FILE", autocompletion=table_ids)],
    genre: GenreOption = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
    file_format: Format = None,
    numbers: Numbers = None,
    header: Header = None,
    delimiter: Delimiter = "",
    dice: Dice = "",
    encoding: Encoding = "",
) -> None:
    """Show a table's rows, or all that is understood of a file, a folder or - (a paste)."""
    from oracle.tables import checking
    from oracle.views.lines import line
    from oracle.views.tables import as_json, preview

    library, screen = _library(tables, genre), _screen(plain)
    readings = []
    if table_files.are_files(name, library):
        hints = table_files.hints_from(file_format, encoding, delimiter, header, numbers, dice)
        readings = table_files.read(name, hints, library)
        found = [table for reading in readings for table in reading.tables]
    else:
        found = [_searched(name, library, screen)]
    if json and found:
        screen.json([as_json(table) for table in found])
    elif found:
        screen.show([each for table in found for each in (line(), *preview(table))][1:])
    for reading in readings:
        checking.check(reading, library)
        table_files.report(reading, screen)
    if not found:
        raise typer.Exit(1)


@app.command("roll")
def roll(
    name: Name,
    count: Count = 1,
    when: When = "",
    genre: GenreOption = None,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """Roll on a table, named by any words of its path. End with =42 to give your own roll."""
    from oracle.dice import Chance, read_faces
    from oracle.tables import terms
    from oracle.tables.rolling import Roller

    faces = read_faces(name.pop()[1:]) if len(name) > 1 and name[-1][:1] == "=" else []
    library, screen = _library(tables, genre), _screen(plain)
    table, roller = _searched(name, library, screen), Roller(library, Chance(seed))
    roller.facts = terms.as_facts(when, library)
    total = _own_total(table, faces) if faces else None
    try:
        results = [roller.roll(table, total).text for _ in range(count)]
    finally:
        _report_broken_files(library, screen)
    if json:
        screen.json(results)
    else:
        screen.say("\n".join(results))


@app.command("add")
def add(
    sources: Annotated[list[str], typer.Argument(metavar="FILE_OR_FOLDER")],
    name: Annotated[str, typer.Option(help="What to call it, in place of the file's name.")] = "",
    force: Annotated[bool, typer.Option("--force", help="Replace what has that name.")] = False,
    source: Annotated[str, typer.Option(help="Where the tables come from.")] = "",
    licence: Annotated[str, typer.Option("--licence", "--license", help="Their licence.")] = "",
    genre: GenreOption = None,
    json: Json = False,
    plain: Plain = False,
    file_format: Format = None,
    numbers: Numbers = None,
    header: Header = None,
    delimiter: Delimiter = "",
    dice: Dice = "",
    encoding: Encoding = "",
) -> None:
    """Copy the tables of a file, a folder or - (a paste) into your library."""
    from oracle import folders
    from oracle.tables import checking, importing
    from oracle.tables.shelf import Shelf

    library, screen = _library(None, genre), _screen(plain)
    hints = table_files.hints_from(file_format, encoding, delimiter, header, numbers, dice)
    found = table_files.read(sources, hints, library, name)
    readings = [*importing.apart([importing.in_genre(each, library.genre) for each in found])]
    table_files.preview(readings, library)  # under the ids that they will have
    mine, built_in = Shelf(folders.user_tables()), Shelf(folders.built_in_tables())
    added, failed = [], False
    for reading in readings:
        checking.check(reading, library)
        table_files.report(reading, screen)
        try:
            if reading.errors:
                raise Refusal(f"{reading.path} was not added.")
            target = importing.add(reading, mine, force=force, source=source, licence=licence)
        except Refusal as refusal:
            screen.warn(str(refusal))
            failed = True
            continue
        added += [{"id": t.id, "name": t.name, "dice": t.dice} for t in reading.tables]
        if not json:
            tally = counted(len(reading.tables), "table")
            screen.say(f'Added {tally} as "{reading.file_id}", in {target}')
        if hidden := [table.id for table in reading.tables if built_in.find(table.id)]:
            screen.warn(f"While that file is there, it replaces the built-in {', '.join(hidden)}.")
    Shelf(mine.root).labels()  # so that the next roll does not have to build the index
    if json:
        screen.json(added)
    if failed:
        raise typer.Exit(1)


@app.command("check")
def check(
    sources: Annotated[list[str] | None, typer.Argument(metavar="[FILE_OR_FOLDER]")] = None,
    genre: GenreOption = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """Look for gaps, overlaps, unknown references and loops. With no file, in every table."""
    from dataclasses import asdict

    from oracle.tables import checking
    from oracle.tables.model import NO_HINTS

    library, screen = _library(tables, genre), _screen(plain)
    shelves = [str(shelf.root) for shelf in library.shelves if shelf.root.exists()]
    readings = table_files.read(sources or shelves, NO_HINTS, library, required=bool(sources))
    for reading in readings:
        checking.check(reading, library)
    problems = [problem for reading in readings for problem in reading.problems]
    if json:
        screen.json([asdict(problem) for problem in problems])
    else:
        tally = counted(sum(len(reading.tables) for reading in readings), "table")
        verdict = counted(len(problems), "problem") if problems else "no problems"
        screen.say("\n".join([*map(str, problems), f"Checked {tally}: {verdict}."]))
    if problems:
        raise typer.Exit(1)


def _own_total(table: "Table", faces: list[int]) -> int:
    """One number is the total. Several are the faces of the table's dice, as in play."""
    from oracle.dice import Chance, parse

    if len(faces) == 1:
        return faces[0]
    chance = Chance(faces=faces)
    total = parse(table.dice).roll(chance).total
    chance.finish()
    return total


def _library(tables: Tables, genre: GenreOption) -> "Library":
    from oracle.tables.library import Library

    return Library(tables or (), genre=genre or "")


def _screen(plain: bool) -> "Screen":
    from oracle.terminal.screen import Screen

    return Screen(plain=plain)


def _searched(name: list[str], library: "Library", screen: "Screen") -> "Table":
    from oracle.tables.checking import ranges
    from oracle.tables.searching import search

    try:
        table = search(library, " ".join(name))
    finally:
        _report_broken_files(library, screen)
    if flaw := next(ranges(table), None):
        screen.warn(str(flaw))
    return table


def _report_broken_files(library: "Library", screen: "Screen") -> None:
    for problem in library.new_problems():
        screen.warn(str(problem))
