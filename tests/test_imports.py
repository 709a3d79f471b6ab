import ast
import re
import subprocess
import sys
from pathlib import Path

from importlinter.cli import lint_imports

from oracle import games
from oracle.rulesets import GAMES

ROOT = Path(__file__).parent.parent


def test_imports_keep_to_the_contracts_in_pyproject():
    assert lint_imports(config_filename=str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_asking_a_question_loads_neither_the_prompt_nor_the_exporter(shell):
    loaded = shell("do", "ferry", "Safe? =5", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "oracle.game" in loaded
    assert not [name for name in ("prompt_toolkit", "markdown_it", "typst") if name in loaded]


def test_the_first_prompt_waits_for_no_dice_no_table_and_no_game_master(hero):
    script = (
        "import sys, datetime; from oracle.terminal import repl, prompt;"
        f"game = repl.Game({str(hero.path)!r}); game.warnings(); repl.toolbar(game.campaign);"
        "repl.recap(game.campaign, game.journal.chronicle(), datetime.date.today());"
        "parts = 'oracle.gm', 'oracle.tables', 'oracle.dice';"
        "late = lambda: [name for name in sys.modules if name.startswith(parts)];"
        "assert not late(), late(); [*repl._getting_ready(game)]; assert late()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def shared_files():
    files = (ROOT / "oracle").rglob("*.py")
    return [f for f in files if "games" not in f.parts[-3:] and f.name != "rulesets.py"]


def test_no_shared_file_asks_which_game_is_being_played():
    names = {*GAMES, *GAMES.values()} - {"none"}  # which is also a plain word
    for file in shared_files():
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
        assert not names & texts, file
        assert not [text for text in texts if re.match(r"oracle\.games\.\w", text)], file


def test_reading_a_journal_loads_no_game():
    fixture = ROOT / "tests" / "fixtures" / "journals" / "format-1-allocation.md"
    script = (
        "import sys, pathlib; from oracle.journal.store import Journal;"
        f"assert Journal(pathlib.Path({str(fixture)!r})).campaign.pc;"
        "assert not [name for name in sys.modules if name.startswith('oracle.games')]"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_manuals_third_game_needs_only_a_folder_and_a_line(tmp_path, monkeypatch, new_game):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    (tmp_path / "coin").mkdir()
    (tmp_path / "coin" / "ruleset.py").write_text(re.findall("(?s)```python\n(.*?)```", page)[1])
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setitem(GAMES, "coin", "Coin Toss")
    play = new_game(rules="coin")
    play("/pc Ann", "/session", "Is it dark? =4", "/high Jump =2", "/status", "/help", "/twist")
    assert play("@ Jump").text in ("Heads", "Tails")
    play("/export story.md")
    assert play.status["rules"] == "coin"
    assert "HIGH/LOW" in play.refused("/edge")
