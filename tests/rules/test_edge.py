import pytest


def tokens(play, name="Ines"):
    return play.member(name)["edge"]


def test_a_session_sets_every_character_to_two_tokens(hero):
    hero("/pc Tomas", "/edge truth It is raining", "/edge earn Tomas: a fine speech")
    assert (tokens(hero), tokens(hero, "Tomas")) == (1, 3)
    hero("/session")
    assert (tokens(hero), tokens(hero, "Tomas")) == (2, 2)


@pytest.mark.parametrize(
    ("roll", "dice", "answer"),
    [
        ("/high =3", [4], "Yes, but"),
        ("/low + =5,4", [5, 3], "Yes, but"),
        ("/high - =2,5", [3, 5], "No, but"),
        ("/high Is it a trap?! =3", [4], "No, but"),
    ],
)
def test_a_nudge_turns_one_die_one_step(hero, roll, dice, answer):
    amended = hero(roll, "/edge nudge").roll
    assert (amended["dice"], amended["answer"], tokens(hero)) == (dice, answer, 1)


def test_the_best_answer_cannot_be_nudged(hero):
    hero("/low =1")
    assert "already the best" in hero.refused("/edge nudge")


def test_tied_worst_dice_take_two_tokens(hero):
    assert "/edge" not in hero("/high - =3,3").text
    first = hero("/edge nudge")
    assert first.roll["answer"] == "No, but"
    assert "another token" in first.text
    assert hero("/edge nudge").roll["answer"] == "Yes, but"


def test_a_reroll_keeps_the_call_and_the_pool_and_stands(hero):
    hero("/low - =2,3")
    assert "takes 2 dice" in hero.refused("/edge reroll =6")
    roll = hero("/edge reroll =1,6").roll
    assert roll == {"call": "low", "dice": [1, 6], "kept": 6, "answer": "No, and"}


@pytest.mark.parametrize(
    ("roll", "answer"),
    [("Open? =4", "Yes"), ("Open? =1", "No"), ("A trap?! =4", "No"), ("A trap?! =1", "Yes")],
)
def test_softening_drops_the_complication(hero, roll, answer):
    assert hero(roll, "/edge soften").roll["answer"] == answer


@pytest.mark.parametrize("face", [2, 3, 5, 6])
def test_nothing_else_softens(hero, face):
    hero(f"/high ={face}")
    assert "can be softened" in hero.refused("/edge soften")


def test_a_token_avoids_being_taken_out(hero):
    hero("/conflict Brawl", "/out", "/edge soften")
    assert (hero.member("Ines")["state"], tokens(hero)) == ("active", 1)


@pytest.mark.parametrize("closer", ["/scene Later", "/session"])
def test_a_scene_or_session_closes_the_roll(hero, closer):
    hero("/high =3", closer)
    assert "no roll to amend" in hero.refused("/edge nudge")


def test_prose_and_plain_dice_leave_the_roll_open(hero):
    assert hero("/high =3", "I wait.", "/roll d20", "/edge nudge").roll["answer"] == "Yes, but"


def test_the_helper_pays_and_adds_one_die_once(hero):
    hero("/pc Tomas: Rope Maker", "/edge help Tomas: rope")
    assert (tokens(hero), tokens(hero, "Tomas")) == (2, 1)
    assert len(hero("@(Tomas) Wait").roll["dice"]) == 1
    assert len(hero("@ Climb").roll["dice"]) == 2
    assert len(hero("@ Climb").roll["dice"]) == 1


def test_nobody_helps_their_own_roll_and_only_characters_pay(hero):
    hero("/npc Bram: Strong Arms")
    assert "own roll" in hero.refused("/edge help Ines: smuggler")
    assert "Only player characters" in hero.refused("/edge help Bram: strong")


def test_a_shrugged_trait_hinders_nothing_on_the_next_roll_only(hero):
    hero("/edge shrug remembered")
    reply = hero("@ Pass the gate -remembered")
    assert len(reply.roll["dice"]) == 1
    assert "Too Well Remembered shrugged off" in reply.text
    assert len(hero("@ Pass the next -remembered").roll["dice"]) == 2


def test_only_your_own_trait_can_be_shrugged(hero):
    hero("/npc Bram: Suspicious")
    assert "no trait of Ines's" in hero.refused("/edge shrug suspicious")


def test_gear_bought_with_a_token_lasts_until_the_next_scene(hero):
    hero("/edge gear Lamp Oil")
    assert hero.member("Ines")["gear"] == ["Tarred Boathook", "Lamp Oil"]
    hero("/scene Later")
    assert hero.member("Ines")["gear"] == ["Tarred Boathook"]


def test_a_truth_is_recorded(hero):
    hero("/edge truth One thing: the gate is unlocked")
    assert (hero.status["truths"], tokens(hero)) == (["One thing: the gate is unlocked"], 1)


def test_worsening_earns_one_token_keeps_that_die_and_closes_the_roll(hero):
    roll = hero("/high + =5,4", "/edge worsen 3").roll
    assert (roll["kept"], roll["answer"], tokens(hero)) == (2, "No", 3)
    assert "cannot be changed" in hero.refused("/edge nudge")
    assert "cannot be changed" in hero.refused("/edge worsen 1")


@pytest.mark.parametrize(("face", "steps"), [(1, 1), (3, 3), (3, 0), (3, -1)])
def test_a_worsening_must_be_possible_and_worse(hero, face, steps):
    hero(f"/high ={face}")
    assert "worse" in hero.refused(f"/edge worsen {steps}")


def test_a_bargain_earns_a_token_only_when_taken(hero):
    hero("/bargain")
    assert tokens(hero) == 2
    hero("/take")
    assert tokens(hero) == 3
    assert "no suggestion" in hero.refused("/take")


def test_with_no_tokens_nothing_is_hinted_offered_or_spent(hero):
    hero("/edge truth One", "/edge truth Two")
    assert "/edge" not in hero("/high =3").text
    assert "nudge" not in hero("/edge").text
    assert "no edge tokens" in hero.refused("/edge nudge")


def test_edge_alone_says_what_each_spend_would_give(hero):
    text = " ".join(hero("/high =4", "/edge").text.split())
    assert '/edge nudge makes it "Yes" /edge soften makes it "Yes"' in text
    assert "rolls again: 33% to do better" in text
    assert '/edge worsen 3 earns a token for "No, and"' in text


def test_tokens_need_a_character(play):
    play("/high =3")
    assert "/pc" in play.refused("/edge nudge")
