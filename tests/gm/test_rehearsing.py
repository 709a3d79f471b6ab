"""Getting ready for the first roll changes nothing about it."""

from oracle.game import Game


def test_a_seeded_game_is_the_same_whether_or_not_it_got_ready(tmp_path):
    replies = []
    for name in ("ready", "unready"):
        game = Game(tmp_path / f"{name}.md", seed=3)
        if name == "ready":
            assert [*game.getting_ready()]
            assert not game.path.exists()
        replies.append(game.play("@ Sneak past the guard =4").json()["suggestions"])
    assert replies[0] == replies[1]


def test_a_broken_table_is_still_reported_by_the_roll(tmp_path):
    (tmp_path / "twist.yaml").write_text("cost: [unclosed\n", encoding="utf-8")
    game = Game(tmp_path / "game.md")
    assert [*game.getting_ready()]
    assert "twist.yaml" in game.play("@ Climb the wall =4").json()["text"]
