"""The shell's verbs. Each imports what it needs when it runs, so that all of them start fast."""

import io
import os
import sys
from typing import Annotated

import typer

from oracle import __version__
from oracle.cli import tables
from oracle.problems import Refusal
from oracle.text import printable

app = typer.Typer(
    help="A solo-play oracle and story journal. With no command, it resumes your last game.",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(tables.app, name="tables")


@app.callback(invoke_without_command=True)
def _oracle(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        print(f"oracle {__version__}")
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="oracle")
    except Refusal as refusal:
        print(printable(str(refusal)), file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        # Whatever is still buffered would fail again, noisily, when Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print(printable(f"oracle: {error}"), file=sys.stderr)
        sys.exit(1)
