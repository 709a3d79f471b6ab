"""Each file that the manual names is written, and each command must print what it shows."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from oracle.cli.verbs import app_for

DOCS = Path(__file__).parent.parent.parent / "docs"
FILE = re.compile(r"^`([^`\n]+)`:\n\n(`{3,})\w+\n(.*?)^\2$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ oracle (.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)


@pytest.mark.parametrize(
    "page", ["tables.md", "rows.md", "importing-tables.md", "table-formats.md"]
)
def test_every_example_prints_what_the_page_shows(page):
    text = (DOCS / page).read_text("utf-8")
    for name, _, content in FILE.findall(text):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")
    examples = COMMAND.findall(text)
    assert examples
    for command, expected in examples:
        assert CliRunner().invoke(app_for(), shlex.split(command)).stdout == expected, command
