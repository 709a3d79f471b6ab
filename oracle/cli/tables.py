"""oracle tables ..."""

from typing import Annotated

import typer

from oracle.cli.options import Count, GenreOption, Json, Seed, Tables, table_ids

app = typer.Typer(help="List, show, roll, add and check random tables.", no_args_is_help=True)


@app.command()
def roll(
    name: Annotated[list[str], typer.Argument(autocompletion=table_ids)],
    count: Count = 1,
    genre: GenreOption = None,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
) -> None:
    """Roll on a table, named by any words of its path."""
    from oracle.dice import Chance
    from oracle.tables.library import Library
    from oracle.tables.rolling import Roller
    from oracle.terminal.screen import Screen

    library = Library(tables or (), genre=genre or "")
    table, roller = library.search(" ".join(name)), Roller(library, Chance(seed))
    results = [roller.roll(table).text for _ in range(count)]
    if json:
        Screen().json(results)
    else:
        Screen().say("\n".join(results))
