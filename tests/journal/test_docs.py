"""The page on the journal's format says what is really written and read."""

import re
from datetime import date
from pathlib import Path

import pytest

from oracle.campaign import events as e
from oracle.campaign.edits import Stat
from oracle.commands.registry import commands_of
from oracle.game import Game
from oracle.journal.notes import write_note
from oracle.journal.reading import scan
from oracle.journal.replay import Replay
from oracle.journal.writing import statement
from oracle.rulesets import GAMES

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("journal.md", "notation.md"))
OTHERS = (DOCS / "other-journals.md").read_text(encoding="utf-8")
TYPED, PROBLEM = re.findall(r"(?s)```text\n(.*?)\n```", PAGE)


def rows(heading):
    """The code in each cell of the first table under a heading."""
    table = re.search(rf"(?s)# {heading}\n.*?\|---\|\n(.*?)\n\n", PAGE + OTHERS)[1]
    cells = [row.split(" | ") for row in table.split("\n")]
    return [[re.findall("`(.*?)`", cell.replace("\\|", "|")) for cell in row] for row in cells]


def forms(*headings):
    return [form for heading in headings for row in rows(heading) for form in row[0]]


def test_the_example_is_what_its_lines_write_and_the_problem_is_real(new_game):
    play = new_game("crossing", title="The Crossing")
    play(*TYPED.split("\n"))
    written = play.path.read_text(encoding="utf-8").replace(str(date.today()), "2030-01-02")
    assert f"````markdown\n{written}````" in PAGE
    (problem,) = Replay("crossing.md", written.replace("0/4", "9/4")).problems()
    assert re.sub(r":\d+:", "", str(problem)) == re.sub(r":\d+:", "", PROBLEM)


@pytest.mark.parametrize("form", forms("Lines", "Tags", "Labelled notes"))
def test_each_written_form_is_written_just_so(form):
    journal = form if form[0] == "#" else f"```lonelog\n{form}\n```"
    assert " ".join(statement(event) for _, event in scan(journal)) == form


@pytest.mark.parametrize("form", forms("Comments", "Lonelog"))
def test_each_other_form_is_understood(form):
    journal = form if form[0] in "#<" else f"```lonelog\n{form}\n```"
    kinds = {type(event) for _, event in scan(journal)}
    assert kinds and e.Flaw not in kinds
    assert (e.Prose in kinds) == form.startswith("N (")


@pytest.mark.parametrize(("typed", "written"), rows("Your words stay words"))
def test_each_escape_is_as_shown(play, typed, written):
    play(*typed)
    assert f"\n{written[0]}\n" in play.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("rules", GAMES)
def test_every_label_and_category_that_commands_write_is_on_the_page(tmp_path, rules):
    game = Game(tmp_path / "game.md", seed=1, rules=rules)
    left_out = ("undo", "export", "kill")
    for name, command in [*commands_of(rules).items()] * 2:
        for line in () if name in left_out else command.examples:
            game.play(line)
    for _, event in scan(game.journal.text()):
        if note := write_note(event):
            label = re.match(r"\(([a-z ]*[a-z])", note)[1]
            assert re.search(rf"`\({label}[: ]", PAGE), event
        for edit in event.edits if isinstance(event, e.Tag) else ():
            name = edit.name if isinstance(edit, Stat) else edit.category
            assert not name or re.search(f"`{name}[` ]", PAGE), edit
