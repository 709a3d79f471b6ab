"""The verbs that write to a journal: play, do, new and tutorial."""

from enum import StrEnum
from typing import Annotated

import typer

from oracle.cli import sitting
from oracle.cli.options import JOURNAL, GenreOption, JournalName, Json, OwnDice, Plain, Seed, Tables
from oracle.cli.sitting import Settings
from oracle.problems import Refusal
from oracle.rulesets import GAMES, USUAL_GAME

_Game = StrEnum("_Game", {game: game for game in GAMES})  # type: ignore[misc]
RulesOption = Annotated[
    _Game | None, typer.Option("--rules", case_sensitive=False, help="Which game to play.")
]


def play(
    journal: Annotated[str | None, JOURNAL] = None,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
    own_dice: OwnDice = False,
) -> None:
    """Play a journal, or the last one played. Lines piped in are played in turn."""
    raise typer.Exit(sitting.play(journal, Settings(json, plain, own_dice, seed, tables or ())))


def do(
    journal: JournalName,
    line: Annotated[str, typer.Argument(help="What you would type in play.")],
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
    own_dice: OwnDice = False,
) -> None:
    """Play one line."""
    raise typer.Exit(sitting.do(journal, line, Settings(json, plain, own_dice, seed, tables or ())))


def new(
    journal: Annotated[str | None, JOURNAL] = None,
    rules: RulesOption = None,
    genre: GenreOption = None,
    title: Annotated[str, typer.Option(help="The story's title.")] = "",
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
    own_dice: OwnDice = False,
) -> None:
    """Begin a campaign. At a terminal, it offers a guided set-up."""
    from oracle import folders
    from oracle.game import Game
    from oracle.tables.library import Library
    from oracle.terminal import opening
    from oracle.terminal.screen import Screen

    genres = Library(tables or (), folders.journals()).genres
    genre = genre and genres.get(genre)

    def begun(name: str, rules: str, genre: str, mechanics: str = "") -> Game:
        path = opening.unused(name)
        game = Game(
            path,
            seed=seed,
            tables=tables or (),
            own_dice=own_dice,
            rules=rules or USUAL_GAME,
            genre=genre,
            title=title or opening.title_in(name, path),
            mechanics=mechanics,
        )
        game.journal.create()
        opening.remember(path)
        return game

    if Settings(json=json).interactive:
        from oracle.terminal.guide import guide

        guide(begun, journal or "", rules or "", genre or "", genres, plain=plain)
    elif not journal:
        raise Refusal("Give the campaign a name: oracle new NAME")
    elif json:
        game = begun(journal, rules or "", genre or "")
        Screen().json({"path": str(game.path), **game.status()})
    else:
        path = begun(journal, rules or "", genre or "").path
        Screen().say(f'Created the journal {path}\nPlay it with: oracle play "{path}"')


def tutorial(seed: Seed = None, plain: Plain = False) -> None:
    """Learn to play in five minutes, in a scratch journal."""
    if not Settings().interactive:
        raise Refusal("The tutorial needs a terminal. Run it with nothing piped in or out.")
    from oracle.terminal.tutorial import teach

    teach(seed=seed, plain=plain)
