"""Remakes the README's pictures from the real program: python -m tests.pictures

It needs the `test` and `pdf` extras, and pdftoppm.
"""

import os
import subprocess
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from oracle.journal.finding import examples
from oracle.story.export import Mechanics, Options, export
from tests.terminal.emulator import Terminal

DOCS = Path(__file__).parent.parent / "docs"
SEED, PAGE = 8, 5
COLUMNS, ROWS, CELL, LINE, MARGIN = 80, 26, 8.4, 18, 14
PAPER, INK = "#1d2026", "#d8dce3"
COLOURS = {"red": "#f07f7f", "green": "#8fd18a", "cyan": "#6fc9d8", "brightblack": "#858c99"}
DIM = "\x1b[2m", "\x1b[90m"  # the emulator has no faint text, so grey stands in for it

CAMPAIGN = next(path for path in examples() if path.stem == "salt-bell")
UP_TO = "### S14"  # the picture plays that scene again
SHOWN = [
    ("/scene The great sluice", ""),
    ("Corvin stood on the gate in his nightshirt, and his men were sawing.", ""),
    ("@ Creep along the wall to the sluice unseen +mudflats", "h"),
    ("/take", ""),
    ("What does Corvin say?", ""),
]


def play(folder):
    journal = folder / CAMPAIGN.name
    journal.write_text(CAMPAIGN.read_text("utf-8").partition(UP_TO)[0], encoding="utf-8")
    terminal = Terminal(["play", journal, "--seed", SEED], COLUMNS, ROWS, rewriting=DIM)
    terminal.at().press("\x0c").until(lambda: terminal.screen.cursor.y == 0)
    for line, call in SHOWN:
        terminal.enter(line, "high or low?" if call else ">")
        if call:
            terminal.press(call).at()
    terminal.sees("Lead:").at().until(lambda: "Wenna" in terminal.screen.display[-1])
    (DOCS / "play.svg").write_text(drawn(terminal.screen), encoding="utf-8")
    terminal.leave()


def drawn(screen):
    rows = [y for y in range(ROWS) if screen.display[y].strip()]
    width, height = COLUMNS * CELL + 2 * MARGIN, len(rows) * LINE + 2 * MARGIN
    shapes = [f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>']
    for number, y in enumerate(rows):
        cells = [(x, screen.buffer[y][x]) for x in range(COLUMNS)]
        for _, run in groupby(cells, lambda cell: cell[1]._replace(data="")):
            shapes += shapes_of(list(run), MARGIN + number * LINE)
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>'
    return "\n".join([opening, *shapes, "</svg>\n"])


def shapes_of(run, top):
    first, look = run[0]
    left, text = MARGIN + first * CELL, "".join(cell.data for _, cell in run)
    colour = COLOURS.get(look.fg, INK)
    if look.reverse:
        size = f'width="{len(run) * CELL:.1f}" height="{LINE}"'
        yield f'<rect x="{left:.1f}" y="{top}" {size} fill="{colour}"/>'
    if words := text.rstrip():
        style = f'fill="{PAPER if look.reverse else colour}"' + ' font-weight="bold"' * look.bold
        place = f'x="{left:.1f}" y="{top + 14}" textLength="{len(words) * CELL:.1f}"'
        yield f'<text {place} {style} xml:space="preserve">{escape(words)}</text>'


def page(folder):
    export([CAMPAIGN], folder / "book.pdf", Options(Mechanics.prose))
    pages = ["-f", str(PAGE), "-singlefile", "-r", "96", "-png"]
    subprocess.run(["pdftoppm", *pages, folder / "book.pdf", DOCS / "page"], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ORACLE_HOME"] = scratch
        play(Path(scratch))
        page(Path(scratch))
