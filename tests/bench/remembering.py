"""What looking back costs in a very long journal: python tests/bench/remembering.py FOLDER

The folder is one that long_game.py has filled, with the sizes 1000 and 100000. Times are CPU times.
It needs Linux.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from oracle.game import Game
from oracle.journal.replay import Replay

MEMORY = {"VmRSS": "in use afterwards", "VmHWM": "at its peak"}
SET_UP = ("/npc Will Quaile: Wary", "Will it hold? =5", "I owe Will a lantern.")
MISSPELT = ("/status Qaile", "/who Misspeltt Quaile", "/tick Misspelt", "I owe Quaille a lantern.")


def spent(work, *arguments) -> float:
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def report(what: str, ours: float, theirs: float, bound: float | None, unit: str = "ms") -> None:
    verdict = "" if bound is None else f"{'within' if ours / theirs <= bound else 'OVER'} {bound}"
    print(f"  {what:<34}{ours:8.1f} /{theirs:8.1f} {unit:<4}{ours / theirs:6.3f} {verdict}")


def opened(path: Path) -> Game:
    game = Game(path, seed=1)
    for line in SET_UP:
        game.play(line)
    return game


def memory(path: Path, line: str) -> dict[str, float]:
    """Of a new process, after one line."""
    script = (
        "import sys, oracle.cli; from oracle.game import Game; game = Game(sys.argv[1]); "
        "game.play(sys.argv[2]); print(open('/proc/self/status').read())"
    )
    status = subprocess.check_output([sys.executable, "-c", script, path, line], text=True)
    return {name: int(re.search(rf"{name}:\s+(\d+)", status)[1]) / 1024 for name in MEMORY}


def measure(small: Path, large: Path) -> None:
    opening = median(spent(Replay, "", large.read_text("utf-8")) for _ in range(3))
    long, short = opened(large), opened(small)
    print("At 100,000 entries / opening the journal")
    report("the first /find", spent(long.play, "/find no such words"), opening, None)
    oldest = [member.name for member in long.campaign.cast][1]
    for line in ("/who Ines", f"/who {oldest}", "Who is Will?", "/find lantern", "/find e",
                 "/find no such words", "/read S3"):  # fmt: skip
        report(line, median(spent(long.play, line) for _ in range(5)), opening, 0.1)

    print("At 100,000 entries / at 1,000")
    for line in (*MISSPELT, "/recap"):
        pairs = [(spent(long.play, line), spent(short.play, line)) for _ in range(15)]
        report(line, *map(median, zip(*pairs, strict=True)), 2)

    print("What the index adds to the program's memory / its memory without")
    before, after = memory(large, "/status Ines"), memory(large, "/find no such words")
    for what in before:
        report(MEMORY[what], after[what] - before[what], before[what], 0.25, "MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ORACLE_HOME"] = scratch
        made = (Path(sys.argv[1]) / f"{size}.md" for size in (1_000, 100_000))
        measure(*(Path(shutil.copy(path, scratch)) for path in made))
