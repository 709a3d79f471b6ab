"""Opening a journal and playing it, once the command line has been read. Each gives a status."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from oracle.encoding import argument
from oracle.records import record


@record
class Settings:
    json: bool = False
    plain: bool = False
    own_dice: bool = False
    seed: int | None = None
    tables: Sequence[Path] = ()

    @property
    def interactive(self) -> bool:
        return not self.json and bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def play(journal: str | None, settings: Settings) -> int:
    from oracle.game import Game
    from oracle.terminal import opening

    path = opening.chosen(journal, confirm=settings.interactive)
    game = Game(path, seed=settings.seed, tables=settings.tables, own_dice=settings.own_dice)
    opening.remember(path)
    if settings.interactive:
        from oracle.terminal.repl import Repl

        Repl(game, plain=settings.plain).run()
        return 0
    from oracle.terminal.piped import play_lines, standard_input

    return 0 if play_lines(game, standard_input(), json=settings.json, plain=settings.plain) else 1


def do(journal: str, line: str, settings: Settings) -> int:
    gc.disable()  # one line is over before any garbage could matter
    from oracle.game import Game
    from oracle.terminal import opening
    from oracle.terminal.piped import play_lines

    path = opening.chosen(journal, confirm=settings.interactive)
    game = Game(path, seed=settings.seed, tables=settings.tables, own_dice=settings.own_dice)
    return 0 if play_lines(game, [argument(line)], json=settings.json, plain=settings.plain) else 1
