import json
from pathlib import Path

import pytest

JOURNAL = """# Eels

## Session 1

Fog. [N:Brand|Sour]

```lonelog
? Is the ferry in?
d: High d6=6 -> Yes, and...
```

## Session 2

Sun. ![](gone.png)
"""


@pytest.fixture(autouse=True)
def eels(private_folders):
    Path("journals").mkdir()
    Path("journals/eels.md").write_text(JOURNAL)


def test_without_a_file_it_prints_a_story_with_no_fences_tags_or_dice(shell):
    done = shell("export", "eels")
    assert done.returncode == 0
    assert "Is the ferry in? **Yes, and…**" in done.stdout
    assert not any(mark in done.stdout for mark in ("```", "[N:", "d6", "<!--", "gone.png"))
    assert "gone.png" in done.stderr


def test_options_shape_the_story(shell):
    options = "--mechanics", "none", "--sessions", "1", "--title", "Fog", "--author", "Me"
    assert shell("export", "eels", *options).stdout == "# Fog\n\n*Me*\n\nFog.\n"


def test_a_file_is_replaced_only_with_force(shell):
    first = shell("export", "eels", "-o", "eels.epub", "--json")
    assert json.loads(first.stdout)["output"] == "eels.epub"
    refused = shell("export", "eels", "-o", "eels.epub")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--force" in refused.stderr
    assert shell("export", "eels", "-o", "eels.epub", "--force").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [(["eel"], "Did you mean eels?"), (["eels", "--language", "elvish"], "such as en")],
)
def test_bad_input_gets_a_remedy(shell, arguments, remedy):
    done = shell("export", *arguments)
    assert done.returncode == 1
    assert remedy in done.stderr
