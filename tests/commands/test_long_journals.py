"""The short cuts that a long journal takes must give what reading all of it gives."""

import random

import pytest

from oracle.game import Game
from oracle.journal.chronicle import index
from oracle.journal.revisions import stretches

WORDS = ["lantern", "lanterns", "ant", "rope", "can't", "the", "ferry", "Émile", "Bram's", "鐘楼"]
LOOKS = [
    *(f"/find {words}" for words in ("lantern", "ant", "e", "the ferry", "n't", ".", "鐘", "wick")),
    *(
        "/find emile all",
        "/find eel 7",
        "/who Bram all",
        "/who Émile",
        "/who Rope",
        "/read S2",
        "/read S20",
    ),
]


def written(play):
    chance = random.Random(1)
    play("/npc Bram: Slow")
    for number in range(20):
        play(f"/scene Eel {number}", f"Is eel {number} late? =3")
        play(*(f"{' '.join(chance.choices(WORDS, k=4))}." for _ in range(3)))
    return play


@pytest.mark.parametrize(
    "change",
    [
        [],
        ["/fix eel 19 > wick"],
        ["/fix eel 1 > wick"],
        ["/cut eel 2"],
        ["/undo"] * 50 + ["A wick."] * 60,
        ["A wick."] * 20 + ["/cut wick"],
    ],
)
def test_the_concordance_finds_what_every_page_would(hero, monkeypatch, change):
    def looks(game):
        return [game.play(line).text for line in LOOKS]

    monkeypatch.setattr(index, "PAGE", 4)
    looks(written(hero).game)
    hero(*change, "The end.")
    with_it = looks(hero.game)
    monkeypatch.setattr(index, "RECENT", 1000)
    assert with_it == looks(Game(hero.path))


def test_a_recent_revision_leaves_the_old_pages_read(hero, monkeypatch):
    monkeypatch.setattr(index, "PAGE", 4)
    written(hero)("/find rope", "/fix eel 19 > wick")
    read, real = [], index._read
    monkeypatch.setattr(index, "_read", lambda *page: read.append(page) or real(*page))
    assert "Is wick late?" in hero("/find wick").text
    assert len(read) <= index.RECENT


@pytest.mark.parametrize("entries", [1, 4, 5])
@pytest.mark.parametrize(
    "line",
    ["/fix eel 19 > pike", "/fix eel 1 > pike", "/cut eel 19", "/cut eel 3", "/rename S20: Pike"],
)
def test_a_revision_is_the_same_from_the_end_alone(hero, tmp_path, monkeypatch, entries, line):
    (twin := tmp_path / "twin.md").write_bytes(before := written(hero).path.read_bytes())
    assert Game(twin).play(line).ok
    monkeypatch.setattr(stretches, "RECENT", entries)
    hero(line)
    assert hero.path.read_bytes() == twin.read_bytes()
    hero("/undo")
    assert hero.path.read_bytes() == before
