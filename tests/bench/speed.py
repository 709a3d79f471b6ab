"""How long the player waits, beside jrnl and a bare prompt: python tests/bench/speed.py

Every figure is the median ratio of paired runs, taken in turn. It needs Unix, pexpect and jrnl.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

import pexpect

SIZES = (1_000, 10_000, 100_000)
ORACLE = [sys.executable, "-c", "from oracle.cli import main; main()"]  # as its script does
BARE_PROMPT = [sys.executable, "-c", "import prompt_toolkit; prompt_toolkit.prompt('> ')"]
JRNL_CONFIG = """\
journals: {default: unused}
colors: {body: none, date: none, tags: none, title: none}
encrypt: false
timeformat: '%Y-%m-%d %H:%M'
"""
ASKS_FOR_CURSOR, CURSOR = "\x1b[6n", "\x1b[20;1R"
READY = "\x1b[?2004h"  # each new prompt turns on bracketed paste
DRAWN = "\x1b[?25h"  # and shows the cursor when it is drawn
SET_UP = ("/npc Zebulon Quaile: Wary", "/clock Quicksand Rising 9999", "/thread Zinc for Quentin")
COMMANDS = (
    "The ferry is late again.",
    "/high Is it open?",
    "/high Force the hatch +boathook -drizzle",
    "/tick quicks",
    "/aspect zebu: Owes Favour {}",
    "/npc Stranger {}: ?",
    "/scene The landing",
    "/twist",
    "/recap",
    "/status",
    "/status Misspelt",
    "/rename zebu: Zebulon Quaile {}",
    "/conflict\n/end",
)
# These have more to read in a longer journal, and so take longer there.
SEARCHES = (
    *("/undo\n/redo", "/find lantern", "/find the ferry", "/who zebu", "/read S3", "/wrap"),
    *("/adventure", "/explore Pit {}", "/set gold {}", "/note zebu: Owes {}"),
    "I lost the celar key.\n/fix celar > cellar",
)
COMPLETIONS = {  # what is typed before Tab, and what is then offered
    "/bar": "gain",
    "/status zebu": "Quaile",
    "/tick quicks": "Rising",
    "/close zin": "Quentin",
    "@ Row +boat": "hook",
}

Measure = Callable[[], float]


def compare(what: str, ours: Measure, theirs: Measure, pairs: int, unit: str = "ms") -> None:
    ours(), theirs()  # to fill the caches of bytecode and tables
    runs = []
    for number in range(pairs):
        runs.append((ours(), theirs()) if number % 2 else (theirs(), ours())[::-1])
    ratios = sorted(a / b for a, b in runs)
    first, second = map(median, zip(*runs, strict=True))
    spread = f"({ratios[pairs // 4]:.2f} to {ratios[-1 - pairs // 4]:.2f})"
    print(f"  {what:<44}{first:8.1f} /{second:8.1f} {unit:<4}{median(ratios):5.2f} {spread}")


def run(command: list[str]) -> tuple[float, float]:
    """Milliseconds, and peak memory in MiB."""
    began = time.perf_counter()
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)  # fmt: skip
    _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        sys.exit(f"This failed: {' '.join(command)}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return (time.perf_counter() - began) * 1000, peak


class Bench:
    def __init__(self, made: Path, scratch: Path, jrnl: str) -> None:
        self._made, self._scratch, self._jrnl = made, scratch, jrnl
        self._numbers = count(1)

    def journal(self, size: int, suffix: str = ".md") -> str:
        """One copy, alone in its folder. To copy over it would be to time a stale save."""
        name = f"{size}{suffix}"
        if not (copy := self._scratch / name / name).exists():
            copy.parent.mkdir()
            shutil.copy(self._made / name, copy)
        return str(copy)

    def do(self, size: int, figure: int) -> float:
        return run([*ORACLE, "do", self.journal(size), "/high Is it open?"])[figure]

    def cold(self, measure: Measure) -> float:
        """As on a new machine, or after an edit far up the journal."""
        shutil.rmtree(Path(os.environ["ORACLE_HOME"], "cache", "journals"))
        return measure()

    def add(self, size: int, figure: int) -> float:
        config = self._scratch / "jrnl.yaml"
        if not config.exists():
            config.write_text(JRNL_CONFIG)
        journal = ["--config-override", "journals.default", self.journal(size, ".txt")]
        return run([self._jrnl, "--config-file", str(config), *journal, "Is it open?"])[figure]

    @contextmanager
    def repl(self, size: int) -> Iterator["Terminal"]:
        terminal = Terminal([*ORACLE, "play", self.journal(size)])
        for line in SET_UP:
            terminal.enter(line)
        yield terminal
        terminal.close()

    def launch(self, size: int | None) -> float:
        terminal = Terminal([*ORACLE, "play", self.journal(size)] if size else BARE_PROMPT)
        terminal.close()
        return terminal.launch

    def first_undo(self, size: int) -> float:
        with self.repl(size) as terminal:
            return terminal.enter("/undo")

    def opening(self, size: int) -> float:
        """Only the reading of the whole journal, without the launch."""
        timed = "t = time.perf_counter(); Game(sys.argv[1]); print(time.perf_counter() - t)"
        script = f"import sys, time; from oracle.game import Game; {timed}"
        seconds = subprocess.check_output([sys.executable, "-c", script, self.journal(size)])
        return float(seconds) * 1000

    def command(self, terminal: "Terminal", line: str) -> float:
        return sum(map(terminal.enter, line.format(next(self._numbers)).split("\n")))


class Terminal:
    """A program at a real terminal. Times run from a key press until the screen has answered."""

    def __init__(self, command: list[str]) -> None:
        began = time.perf_counter()
        self._child = pexpect.spawn(command[0], command[1:], encoding="utf-8", dimensions=(40, 100))
        self._child.delaybeforesend = self._child.delayafterread = None
        self._until(READY, DRAWN)
        self.launch = (time.perf_counter() - began) * 1000

    def _until(self, *awaited: str) -> None:
        for text in awaited:
            while self._child.expect_exact([text, ASKS_FOR_CURSOR]):
                self._child.send(CURSOR)

    def _settle(self) -> None:
        """Typing sets off a completion for each key, which must be over before the clock starts."""
        while self._child.expect_exact([pexpect.TIMEOUT, ASKS_FOR_CURSOR], timeout=0.15):
            self._child.send(CURSOR)
        self._child.expect(r"(?s).*")

    def _press(self, typed: str, key: str, *awaited: str) -> float:
        self._child.send(typed)
        self._settle()
        began = time.perf_counter()
        self._child.send(key)
        self._until(*awaited)
        return (time.perf_counter() - began) * 1000

    def enter(self, line: str) -> float:
        return self._press(line, "\r", READY, DRAWN)

    def complete(self, typed: str, offered: str) -> float:
        """The line arrives with its Tab, because the menu would otherwise be open already."""
        taken = self._press("", f"{typed}\t", offered)
        self._child.send("\x15")
        return taken

    def close(self) -> None:
        self._child.close(force=True)


def measure(bench: Bench, pairs: int) -> None:
    small, middle, large = SIZES
    print('oracle do JOURNAL "/high Is it open?" / jrnl adding an entry')
    for size in SIZES:
        ours, theirs = partial(bench.do, size, 0), partial(bench.add, size, 0)
        compare(f"{size:,} entries", ours, theirs, pairs)
        compare("  cold, with no checkpoint", partial(bench.cold, ours), theirs, pairs)
    ours, theirs = partial(bench.do, large, 1), partial(bench.add, large, 1)
    compare(f"peak memory at {large:,}", ours, theirs, 3, "MiB")
    compare("  cold", partial(bench.cold, ours), theirs, 3, "MiB")

    print("Launch to the first prompt / a bare prompt_toolkit prompt")
    ours, theirs = partial(bench.launch, small), partial(bench.launch, None)
    compare(f"{small:,} entries", ours, theirs, pairs)
    compare("  cold", partial(bench.cold, ours), theirs, pairs)

    print("/undo in the REPL / opening the journal")
    ours, theirs = partial(bench.first_undo, middle), partial(bench.opening, middle)
    compare(f"{middle:,} entries", ours, partial(bench.cold, theirs), 5)

    print(f"In the REPL, {large:,} entries / {small:,}")
    with bench.repl(large) as long, bench.repl(small) as short:
        for line in (*COMMANDS, *SEARCHES):
            ours, theirs = (partial(bench.command, each, line) for each in (long, short))
            compare(line.format("N").replace("\n", ", "), ours, theirs, pairs)
        for typed, offered in COMPLETIONS.items():
            ours, theirs = (partial(each.complete, typed, offered) for each in (long, short))
            compare(f"{typed}<Tab>", ours, theirs, pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jrnl", default=shutil.which("jrnl"), help="its path, if not on PATH")
    parser.add_argument("--pairs", type=int, default=15)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the journals for next time")
    options = parser.parse_args()
    if not options.jrnl:
        parser.error("Install jrnl, or give its path with --jrnl.")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        # Every program runs from compiled bytecode, as an installed one does, in private folders.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        private = ("PYTHONPYCACHEPREFIX", "ORACLE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        os.environ.update({name: str(scratch / name) for name in private}, TERM="xterm")
        made = options.keep or scratch / "made"
        if not (made / f"{SIZES[-1]}.md").exists():
            print("Playing the journals, which takes a few minutes.")
            player = Path(__file__).with_name("long_game.py")
            subprocess.run([sys.executable, player, made, *map(str, SIZES)], check=True)
        measure(Bench(made, scratch, options.jrnl), options.pairs)


if __name__ == "__main__":
    main()
