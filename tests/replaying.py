"""Transcripts: each typed line after `> `, followed by what the screen shows."""

import os
import re

from oracle.game import Game

# With this set, a test rewrites its expected file. Read the difference before committing it.
REWRITING = bool(os.environ.get("REWRITE"))


def typed_lines(transcript):
    return re.findall(r"^> (.*)", transcript, re.MULTILINE)


def played(lines, path, *, restarting=False, **options):
    game, shown = Game(path, seed=1, **options), []
    if not path.exists():
        game.journal.create()
    for line in lines:
        game = Game(path, seed=1) if restarting else game
        shown += [f"> {line}", *(each.text(plain=False).rstrip() for each in _words(game, line))]
    return "".join(f"{each}\n" for each in shown)


def _words(game, line):
    return [each for each in game.play(line).lines if not each.flourish]


def assert_holds(file, text):
    if REWRITING:
        file.write_text(text, encoding="utf-8", newline="\n")
    assert text == file.read_text(encoding="utf-8")
