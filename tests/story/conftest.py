from pathlib import Path

import pytest

from oracle.game import Game
from oracle.journal.writing import entry, opening
from oracle.story.export import Mechanics, Options, markdown


@pytest.fixture
def journal(tmp_path):
    """Write a journal. An entry is a list of events, or text as it stands in the file."""

    def write(*entries, name="ferry.md", top=None):
        top = opening("The Ferry", "HIGH/LOW", "", "2026-03-01") if top is None else top
        texts = [each if isinstance(each, str) else entry(each) for each in entries]
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(top + "".join(f"\n{text}\n" for text in texts), "utf-8")
        return path

    return write


@pytest.fixture
def told(journal):
    """The Markdown story of some entries, less its title and, unless asked, its cast."""

    def tell(*entries, mechanics="light", cast=False, **options):
        story = markdown([journal(*entries)], Options(Mechanics(mechanics), cast=cast, **options))
        return story.removeprefix("# The Ferry\n").strip()

    return tell


@pytest.fixture
def played():
    """The story of some lines, from its first scene on."""

    def play(*lines, rules="highlow", mechanics="prose", cast=False):
        game = Game(Path("ferry.md"), seed=1, rules=rules)
        for line in ("/pc Ines Varga: Smuggler; Proud", "/scene Ashore", *lines):
            assert game.play(line).ok, line
        story = markdown([game.path], Options(Mechanics(mechanics), cast=cast))
        return story.partition("## Ashore")[2].strip()

    return play


@pytest.fixture
def narrated(journal):
    def narrate(notation, top="# Eels\n"):
        path = journal(f"```lonelog\n{notation}\n```", top=top)
        return markdown([path], Options(Mechanics.prose, cast=False)).partition("\n")[2].strip()

    return narrate
