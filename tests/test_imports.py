from pathlib import Path

from importlinter.cli import lint_imports

ROOT = Path(__file__).parent.parent


def test_imports_keep_to_the_contracts_in_pyproject():
    assert lint_imports(config_filename=str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_asking_a_question_loads_neither_the_prompt_nor_the_exporter(shell):
    loaded = shell("do", "ferry", "Safe? =5", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "oracle.game" in loaded
    assert not [name for name in ("prompt_toolkit", "markdown_it", "typst") if name in loaded]
