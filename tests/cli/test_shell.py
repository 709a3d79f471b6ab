import json
import shutil

import pytest
from typer.testing import CliRunner

from oracle import folders
from oracle.cli import verbs


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_piped_lines_give_one_object_each_and_a_refusal_sets_the_status(shell, tmp_path):
    done = shell("play", "ferry", "--json", stdin="The rope holds.\n\n/low Long? + =5,4\n/nope\n")
    first, second, third = objects(done)
    assert "Created the journal" in first["text"]
    assert second["roll"] == {"call": "low", "dice": [5, 4], "kept": 4, "answer": "No, but"}
    assert (first["ok"], third["ok"], done.returncode) == (True, False, 1)
    assert (tmp_path / "journals" / "ferry.md").exists()


def test_a_refusal_goes_to_standard_error_and_creates_nothing(shell, tmp_path):
    done = shell("do", "ferry", "/roll d0")
    assert (done.returncode, done.stdout) == (1, "")
    assert "cannot be rolled" in done.stderr
    assert not list(tmp_path.glob("journals/*.md"))


def test_a_line_may_start_with_a_dash(shell, tmp_path):
    assert shell("do", "ferry", "- Hello, she said.").returncode == 0
    assert "- Hello, she said." in (tmp_path / "journals" / "ferry.md").read_text()


def test_with_no_name_the_last_journal_is_resumed(shell, tmp_path):
    shell("play", tmp_path / "elsewhere.md", stdin="One.\n")
    assert "elsewhere.md" in shell(stdin="Two.\n").stderr
    assert "Two." in (tmp_path / "elsewhere.md").read_text()


def test_new_records_the_game_and_never_replaces_a_journal(shell):
    shell("new", "ferry", "--rules", "allocation", "--genre", "noir", "--title", "Salt: a tale")
    assert "already exists" in shell("new", "ferry").stderr
    (status,) = objects(shell("status", "ferry", "--json"))
    expected = {"title": "Salt: a tale", "rules": "allocation", "sessions": 1, "scenes": 0}
    assert status.items() >= (expected | {"cast": [], "clocks": [], "threads": []}).items()


def test_list_leaves_out_exports_and_a_mistyped_name_gets_the_nearest(shell, tmp_path):
    shell("do", "night-ferry", "One.")
    shell("export", "night-ferry", "-o", tmp_path / "journals" / "story.md")
    assert [each["name"] for each in objects(shell("list", "--json"))[0]] == ["night-ferry"]
    assert "Did you mean night-ferry?" in shell("status", "night-fery").stderr


def test_check_warns_of_a_wrong_verdict_and_fails_on_an_error(shell, hero):
    hero("/high =2", "/clock Flood")
    hero.path.write_text(hero.path.read_text().replace("-> No", "-> Yes"))
    done = shell("check", hero.path)
    assert (done.returncode, '2 on a high call is "No"' in done.stdout) == (0, True)
    hero.path.write_text(hero.path.read_text().replace("0/4", "7/4"))
    assert shell("check", hero.path).returncode == 1


@pytest.mark.parametrize("verb", ["npc", "aspect"])
def test_generated_results_are_distinct_and_a_seed_repeats_them(shell, verb):
    first, again = (shell(verb, "-n", 300, "--genre", "noir", "--seed", 4, "--json") for _ in "12")
    (results,) = objects(first)
    assert first.stdout == again.stdout
    assert len({each["name"] if verb == "npc" else each for each in results}) == 300


def test_roll_needs_no_journal(shell):
    assert shell("roll", "2d6", "+", "1", "=3,4").stdout == "2d6[3, 4]+1 = 8\n"


def test_playing_an_example_works_on_a_copy(shell, tmp_path):
    example = next(path for path in folders.examples().glob("*.md") if path.stem != "README")
    kept = shutil.copy(example, tmp_path / "kept")
    for name in (example.stem, example):
        assert shell("play", name, stdin="One more line.\n").returncode == 0
    assert example.read_bytes() == kept.read_bytes()
    assert (tmp_path / "journals" / example.name).read_text().count("One more line.") == 2


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("oracle play ni", "night-ferry"), ("oracle tables roll noir/npc/r", "noir/npc/role")],
)
def test_the_shell_completes_journals_and_tables(shell, typed, offered):
    shell("new", "night-ferry")
    words = {"COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert shell(env={"_ORACLE_COMPLETE": "complete_bash", **words}).stdout.split() == [offered]


@pytest.mark.parametrize("verb", [*verbs._VERBS, "tables roll", "tables rol", "npcs"])
@pytest.mark.parametrize("ending", ["--help", "--nonsense"])
def test_a_verb_that_is_loaded_alone_answers_as_it_does_among_the_rest(verb, ending):
    words = [*verb.split(), ending]
    alone, together = (CliRunner().invoke(verbs.app_for(w), words) for w in (words, ()))
    assert alone.output or verb == "roll"
    assert (alone.exit_code, alone.output) == (together.exit_code, together.output)
