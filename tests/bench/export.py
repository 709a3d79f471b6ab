"""Export, beside pandoc and typst: python tests/bench/export.py [PAIRS]

Every figure is the median ratio of paired runs of whole processes. It needs pandoc, typst and Unix.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from oracle.campaign import events as e
from oracle.campaign.edits import Gain
from oracle.journal.writing import entry, opening

ENTRIES = 10_000
WORDS = 100_000
VOCABULARY = (
    "the a of and to in I it was that she he we not with on at from under behind lantern rope "
    "ferry bell winter stair cellar river smoke letter stranger orchard window listened waited "
    "climbed remembered followed whispered narrow cold patient broken quietly again almost can't"
)
NOUNS = "lantern rope ferry bell stair cellar river letter stranger orchard window"
# Whole English, so that `prose` has its real work to do.
QUESTIONS = (
    "Is there a {} behind the {}?",
    "Does the {} still lead to the {} that I remember?",
    "Has anyone moved the {} from the {}?",
    "Is the {} under the {} broken?",
)
ACTIONS = (
    "Climb past the {} to the {}",
    "Search the {} for my {}",
    "Drag the {} before the {} falls",
)
TYPESET = "import sys, typst; typst.compile(sys.argv[1], output=sys.argv[2])"


def sentence(chance: random.Random) -> str:
    words = chance.choices(VOCABULARY.split(), k=chance.randint(6, 16))
    if chance.random() < 0.15:
        words[2] = f"*{words[2]}*"
    text = " ".join(words)
    return text[0].upper() + text[1:]


def stranger(chance: random.Random) -> str:
    syllables = ("bra", "ko", "mel", "tor", "vi", "sha", "dun", "ek")
    return " ".join("".join(chance.choices(syllables, k=3)).title() for _ in range(2))


def filled(chance: random.Random, patterns: Sequence[str]) -> str:
    return chance.choice(patterns).format(*chance.sample(NOUNS.split(), 2))


def play(chance: random.Random) -> Iterator[list[e.Event]]:
    """An endless game, of which half is prose."""
    cast = [stranger(chance)]
    yield [e.Tag(e.Kind.PC, "Ines", (Gain("", "Smuggler"),))]
    for number in range(1, sys.maxsize):
        kind, face = chance.random(), chance.randint(1, 6)
        roll = e.Roll(e.Call.HIGH, (face,), face, list(e.Answer)[6 - face])
        if number % 250 == 0:
            yield [e.Heading("session", label=str(number // 250 + 1))]
        elif number % 25 == 1:
            yield [e.Heading("scene", "The ferry in winter", str(number // 25 + 1))]
        elif kind < 0.5:
            yield [e.Prose(" ".join(f"{sentence(chance)}." for _ in range(chance.randint(1, 5))))]
        elif kind < 0.7:
            yield [e.Question(filled(chance, QUESTIONS)), roll]
        elif kind < 0.8:
            yield [e.Action(filled(chance, ACTIONS), "Ines"), roll]
        elif kind < 0.92:
            yield [e.Consequence(f"{sentence(chance)}, says {chance.choice(cast[-5:])}.")]
        elif kind < 0.95:
            cast.append(stranger(chance))
            yield [e.Tag(e.Kind.NPC, cast[-1], (Gain("", "Patient"),))]
        else:
            yield [e.ClockTag(f"Flood {number // 100}", face, 6)]


def write_journal(path: Path, entries: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.write(opening("The Long Winter", "HIGH/LOW", "", "2026-01-01"))
        for _, events in zip(range(entries), play(random.Random(1)), strict=False):
            file.write(f"\n{entry(events)}\n")
    return path


def oracle(journal: Path, output: Path, mechanics: str = "light") -> list[str | Path]:
    options = ("-o", output, "--force", "--mechanics", mechanics)
    return [sys.executable, "-m", "oracle", "export", journal, *options]


def run(command: Sequence[str | Path]) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {command}")
    megabyte = 1024**2 if sys.platform == "darwin" else 1024
    return time.perf_counter() - start, usage.ru_maxrss / megabyte


def compare(name: str, ours: Sequence[str | Path], other: Sequence[str | Path], pairs: int) -> None:
    run(ours)  # to fill the cache of bytecode
    runs = [(run(ours), run(other)) for _ in range(pairs)]
    cells = []
    for index, unit in enumerate(("s", "MB")):
        ratios = [mine[index] / theirs[index] for mine, theirs in runs]
        mine, theirs = (median(pair[side][index] for pair in runs) for side in (0, 1))
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        cells.append(f"{median(ratios):.2f} ({spread}; {mine:.1f} / {theirs:.1f} {unit})")
    print(f"{name:<34} time {cells[0]:<38} memory {cells[1]}", flush=True)


def as_typst(markdown: str) -> str:
    """The exported story, set as plainly as typst can on the same page."""
    lines = ['#set page(paper: "a5", numbering: "1")', "#set par(justify: true)"]
    for line in markdown.replace("**", "\0").replace("*", "_").replace("\0", "*").split("\n"):
        if not line.startswith("<!--"):
            lines.append(line.replace("#", "=").removeprefix(">").lstrip())
    return "\n".join(lines)


def main(pairs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # From compiled bytecode, as an installed program runs.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        journal = write_journal(folder / "long.md", ENTRIES)
        print(f"{ENTRIES:,} entries, {journal.stat().st_size / 1e6:.1f} MB")
        for suffix, mechanics in (("html", "light"), ("html", "prose"), ("epub", "light")):
            for reader in ("markdown", "commonmark_x"):
                theirs = folder / f"pandoc.{suffix}"
                pandoc = ["pandoc", "-f", reader, "-s", "--toc", journal, "-o", theirs]
                ours = oracle(journal, folder / f"long.{suffix}", mechanics)
                compare(f"{suffix} {mechanics} / pandoc {reader}", ours, pandoc, pairs)

        run(oracle(journal, story := folder / "story.md"))
        entries = ENTRIES * WORDS // len(story.read_text("utf-8").split())
        run(oracle(novel := write_journal(folder / "novel.md", entries), story))
        text = story.read_text("utf-8")
        (source := folder / "novel.typ").write_text(as_typst(text), "utf-8")
        print(f"{len(text.split()):,} words")
        typst = [sys.executable, "-c", TYPESET, source, folder / "typst.pdf"]
        compare("pdf / typst", oracle(novel, folder / "novel.pdf"), typst, pairs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
