import re
from pathlib import Path

import pytest

from tests.replaying import assert_holds, played, typed_lines

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))
each_transcript = pytest.mark.parametrize("file", TRANSCRIPTS, ids=lambda file: file.stem)


def journal_of(file, folder, lines, **options):
    path = folder / f"{file.stem}.md"
    rules = "allocation" if file.stem.startswith("allocation") else "highlow"
    screen = played(lines, path, rules=rules, **options)
    return screen, re.sub(r"Date: [\d-]+", "Date: 2026-01-01", path.read_text(encoding="utf-8"))


@each_transcript
def test_a_transcript_gives_its_screen_and_its_journal(file, tmp_path):
    screen, journal = journal_of(file, tmp_path, typed_lines(file.read_text(encoding="utf-8")))
    assert_holds(file, screen)
    assert_holds(file.with_suffix(".md"), journal)


@each_transcript
@pytest.mark.parametrize("rolled", [False, True], ids=["given dice", "seeded dice and tables"])
def test_restarting_after_every_line_gives_the_same_journal(file, tmp_path, rolled):
    lines = typed_lines(file.read_text(encoding="utf-8"))
    if rolled:
        lines = [re.sub(r" =[\d,]+$", "", line) for line in lines if line != "/suggest off"]
    straight = journal_of(file, tmp_path / "straight", lines)
    assert journal_of(file, tmp_path / "restarted", lines, restarting=True) == straight
