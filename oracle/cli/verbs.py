"""The shell's verbs, and the options that may come before one."""

from collections.abc import Sequence
from copy import copy
from importlib import import_module
from typing import Annotated

import typer

from oracle import __version__
from oracle.cli.options import Json, OwnDice, Plain, Seed, Tables

# In the order of --help, each with the module and the name that it has there.
_VERBS = {
    "play": ("playing", "play"),
    "new": ("playing", "new"),
    "tutorial": ("playing", "tutorial"),
    "do": ("playing", "do"),
    "export": ("export", "export"),
    "status": ("reading", "status"),
    "list": ("reading", "list_journals"),
    "check": ("reading", "check"),
    "npc": ("generating", "npc"),
    "aspect": ("generating", "aspect"),
    "roll": ("generating", "roll"),
    "tables": ("tables", "app"),
}
# A line or a sum may start with a minus, and then an h in it must not be taken for -h.
_DASHES_ARE_TEXT = {"ignore_unknown_options": True, "help_option_names": ["--help"]}


def app_for(words: Sequence[str] = ()) -> typer.Typer:
    """With only the verb that the words begin with, if any: typer is slow to study each one."""
    app = typer.Typer(
        help="A solo-play oracle and story journal. With no command, it resumes your last game.",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_oracle)
    for verb in [word for word in words[:1] if word in _VERBS] or _VERBS:
        module, name = _VERBS[verb]
        found = getattr(import_module(f"oracle.cli.{module}"), name)
        if isinstance(found, typer.Typer):
            app.add_typer(_narrowed(found, words[1:2]), name=verb)
        else:
            settings = _DASHES_ARE_TEXT if verb in ("do", "roll") else None
            app.command(verb, context_settings=settings)(found)
    return app


def _narrowed(group: typer.Typer, named: Sequence[str]) -> typer.Typer:
    every, group = group.registered_commands, copy(group)
    group.registered_commands = [each for each in every if each.name in named] or every
    return group


def _oracle(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
    own_dice: OwnDice = False,
) -> None:
    if version:
        print(f"oracle {__version__}")
        raise typer.Exit
    if not context.invoked_subcommand:
        from oracle.cli import playing

        playing.play(None, seed, tables, json, plain, own_dice)
