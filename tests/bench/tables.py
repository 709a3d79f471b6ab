"""How much 2,000 added tables of 50,000 rows slow the first prompt and a one-shot roll.

    python tests/bench/tables.py [PAIRS]

Each figure is the median ratio of paired runs, with and without the tables, taken in turn so that
both meet the same load. The prompt needs a pty, so this does not run on Windows.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pexpect

TABLES, ROWS = 2000, 25
ORACLE = [sys.executable, "-m", "oracle"]


def environment(home):
    return {**os.environ, "ORACLE_HOME": str(home), "ORACLE_JOURNALS": str(home / "journals")}


def run(home, *arguments):
    start = time.perf_counter()
    subprocess.run([*ORACLE, *arguments], env=environment(home), check=True, capture_output=True)
    return time.perf_counter() - start


def first_prompt(home):
    start = time.perf_counter()
    game = pexpect.spawn(ORACLE[0], [*ORACLE[1:], "play", "bench"], env=environment(home))
    game.expect(r">(?: |\x1b)")
    taken = time.perf_counter() - start
    game.close(force=True)
    return taken


def markdown(number):
    rows = "".join(f"| {row} | Result {row} of table {number} |\n" for row in range(1, ROWS + 1))
    return f"| d{ROWS} | Thing{number}x |\n|--|--|\n{rows}\n"


def home_with(folder, tables_a_file):
    """A home with the tables added, so many to a file, or with just one table if that is 0."""
    source, home = folder / f"source-{tables_a_file}", folder / f"home-{tables_a_file}"
    source.mkdir()
    step = tables_a_file or 1
    for first in range(0, TABLES if tables_a_file else 1, step):
        text = "".join(map(markdown, range(first, first + step)))
        (source / f"pack-{first}.md").write_text(text, encoding="utf-8")
    run(home, "tables", "add", str(source))
    run(home, "do", "bench", "It begins.")
    return home


MEASURES = {
    "first prompt": first_prompt,
    "roll on a built-in table": lambda home: run(home, "tables", "roll", "npc/role"),
    "roll on an added table, by a word": lambda home: run(home, "tables", "roll", "thing0x"),
    "one question": lambda home: run(home, "do", "bench", "Is it locked?"),
}


def main(pairs=21):
    with tempfile.TemporaryDirectory() as folder:
        usual = home_with(Path(folder), 0)
        for layout, tables_a_file in (("2,000 files", 1), ("one file", TABLES)):
            large = home_with(Path(folder), tables_a_file)
            for name, measure in MEASURES.items():
                times = [(measure(usual), measure(large)) for _ in range(pairs + 1)][1:]
                ratio = median(after / before for before, after in times)
                base = median(before for before, _ in times)
                print(f"{layout:12} {name:34} {ratio:.2f} times the usual {base * 1000:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
