"""A checkpoint only ever saves time: whatever happens, the result is that of a whole reading."""

import os
import pickle
import random
import subprocess
import sys
from io import BytesIO

import pytest

from oracle.game import Game
from oracle.journal import checkpoint, document, replay
from oracle.journal.checkpoint import Checkpoint
from oracle.journal.replay import Replay
from oracle.rulesets import GAMES
from tests.reliability.support import EVENING, in_place, posix_only
from tests.reliability.test_random_play import SET_UP, examples

FILLING = "The river goes by. " * (document.LONG // 18)
BY_HAND = (
    *("```", "````", "```lonelog", "~~~", "%%", "%% aside %%", "<!--", "-->", "", "\t", "---"),
    *("[N:Mole|Shy]", "[Clock:Flood 9/4]", "# Another title", "## Session 9", "*Date: 2001-01-01*"),
    *("### S9 *Brawl* [COMBAT]", "### S10 *Calm*", "<<<<<<< HEAD"),
)


@pytest.fixture(autouse=True)
def used(monkeypatch):
    """Checkpoints come every few lines. This lists whether each reading found one."""
    monkeypatch.setattr(replay, "TAIL", 15)
    monkeypatch.setattr(replay, "WORTH_SAVING", 4)
    found, load = [], Checkpoint.load

    def watched(self, text):
        found.append(bool(result := load(self, text)))
        return result

    monkeypatch.setattr(Checkpoint, "load", watched)
    return found


def assert_as_if_read_whole(game):
    ours, whole = game.journal._document.replay, Replay(str(game.path), game.journal.text())
    for part in ("campaign", "starts", "fixed", "length", "missing", "newer"):
        assert getattr(ours, part) == getattr(whole, part), part
    assert ours.problems() == whole.problems()


def made_long(play, *lines):
    play("/pc Ines: ?", f"\\{FILLING}", *lines)
    Game(play.path)
    return play.path


def edited(text, chance):
    lines = text.split("\n")
    at = max(len(lines) - 1 - int(chance.expovariate(1 / 25)), 0)
    lines[at : at + chance.randint(0, 1)] = chance.choices(BY_HAND, k=chance.randint(0, 2))
    return "\n".join(lines)


def undone_without_a_checkpoint(path, folder, monkeypatch):
    folder.mkdir()
    for each in path.parent.glob(f"*{path.name}*"):
        (folder / each.name).write_bytes(each.read_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(document, "LONG", 2**40)
        twin = Game(folder / path.name)
        twin.play("/undo")
    return twin.path.read_bytes()


@pytest.mark.parametrize("seed", range(6))
def test_random_play_and_hand_edits(seed, new_game, used, tmp_path, monkeypatch):
    chance, rules = random.Random(seed), [*GAMES][seed % len(GAMES)]
    opening = [*["Fog."] * 20, "/npc Bram", "/clock Flood 4", *SET_UP[rules]]
    path = made_long(new_game(rules=rules), *opening)
    lines = [*examples(rules), "/fix all Bram > Brom", "/redo"]
    for step in range(40):
        game = Game(path, seed=seed)
        assert_as_if_read_whole(game)
        if chance.random() < 0.3:
            expected = undone_without_a_checkpoint(path, tmp_path / f"twin{step}", monkeypatch)
            game.play("/undo")
            assert path.read_bytes() == expected
        for line in chance.choices(lines, k=4) + ["/undo"] * chance.choice((0, 0, 0, 6)):
            game.play(line)
        assert_as_if_read_whole(game)
        if step > 15 and chance.random() < 0.5:
            in_place(path, edited(game.journal.text(), chance))
    assert sum(used) > 10 and not all(used)


@pytest.mark.parametrize("seed", range(2))
def test_a_revision_near_the_end_gives_what_a_whole_reading_would(seed, play, used):
    chance, path = random.Random(seed), made_long(play, *EVENING)
    lines = ("The celar.", "/fix celar > cellar", "/cut the cel", "/scene Mist", "/undo", "/redo")
    shortcuts = 0
    for _ in range(15):
        for line in chance.choices((*lines, "Is the celar dry? =4", "/npc Bram: ?"), k=8):
            readings, reply = len(used), play.game.play(line)
            shortcuts += reply.ok and line[:4] in ("/fix", "/cut") and len(used) == readings
            assert_as_if_read_whole(play.game)
        in_place(path, edited(play.game.journal.text(), chance))
    assert shortcuts


def test_a_fight_whose_last_scene_is_undone_still_ends_with_the_next(play):
    path = made_long(play, *EVENING)
    for heading in ("### S9 *Brawl* [COMBAT]", "### S10 *Calm*"):
        in_place(path, f"{play.game.journal.text()}\n{heading}\n")
        play("/status")
    play("/undo")
    assert play.game.campaign.conflict
    play("/redo")
    assert not play.game.campaign.conflict


@pytest.mark.parametrize("mark", ["````", "%%"])
def test_a_late_line_can_close_what_was_left_open_far_above(play, mark):
    path = made_long(play)
    in_place(path, f"{play.game.journal.text()}\n{mark}\nPrivate\n\nMore.\n")
    play(*EVENING)
    assert Game(path).campaign.timeline.entries > len(EVENING)
    in_place(path, f"{play.game.journal.text()}\n{mark}\n")
    assert Game(path).campaign.timeline.entries < len(EVENING)


def test_an_edit_that_keeps_the_files_size_and_time_is_read(play, used):
    path = made_long(play, *EVENING)
    assert Game(path).campaign.cast.named("Ines") and used[-1]
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"PC:Ines", b"PC:Inez"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert Game(path).campaign.cast.named("Inez")


def test_a_problem_is_given_under_the_name_by_which_the_journal_was_opened(play, used):
    path = made_long(play, "\\[Clock:Tide 1/4]", *EVENING)
    in_place(path, play.game.journal.text().replace("Tide 1/4", "Tide 9/4"))
    Game(path)
    assert [each.path for each in Game(path.name).journal.problems()] == [path.name] and used[-1]


def test_a_damaged_one_is_passed_over_and_made_again(play, used):
    path, chance = made_long(play, *EVENING), random.Random(1)
    (saved,) = checkpoint.folder().iterdir()
    whole = saved.read_bytes()
    for at in (0, 3, 20, *chance.sample(range(len(whole)), 15)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            saved.write_bytes(damaged)
            for is_used in (False, True):
                assert_as_if_read_whole(Game(path))
                assert used[-1] == is_used


def test_other_code_does_not_use_it(play, used, monkeypatch):
    path = made_long(play, *EVENING)
    monkeypatch.setattr(checkpoint, "_code", lambda: "the next version")
    Game(path)
    assert not used[-1]


def test_the_seal_covers_all_the_code_that_reads():
    script = (
        "import sys; from oracle.journal import checkpoint, replay;"
        "from oracle.journal.ironvault import inline, mechanics;"
        "used = {m.__file__ for name, m in sys.modules.items() if name.startswith('oracle')};"
        "assert used <= {path for path, *_ in checkpoint._stamps()}"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("thing", [print, random.Random, Game, checkpoint.folder])
def test_it_can_hold_nothing_but_a_campaign(thing):
    with pytest.raises(pickle.UnpicklingError):
        checkpoint._Unpickler(BytesIO(pickle.dumps(thing))).load()


def test_play_goes_on_where_none_can_be_written(play):
    checkpoint.folder().parent.mkdir(parents=True)
    checkpoint.folder().write_text("in the way")
    game = Game(made_long(play, *EVENING))
    assert not game.warnings()
    assert_as_if_read_whole(game)


def test_the_oldest_make_room(new_game, monkeypatch):
    first = Checkpoint(made_long(new_game("first"), *EVENING).resolve()).path
    monkeypatch.setattr(checkpoint, "LARGEST_FOLDER", first.stat().st_size * 3 // 2)
    second = Checkpoint(made_long(new_game("second"), *EVENING).resolve()).path
    assert [*checkpoint.folder().iterdir()] == [second]


@posix_only
def test_only_its_owner_can_read_it(play):
    saved = Checkpoint(made_long(play, *EVENING).resolve()).path
    assert not saved.stat().st_mode & 0o077
