"""Who enters the book, under which name, and what its last pages say of them."""

import re
from pathlib import Path

import pytest

from oracle.game import Game
from oracle.story.export import Mechanics, Options, markdown

GAME = (
    "### S1 *The landing, at dawn*",
    "[PC:Ines|Smuggler] [Thread:Pay Brand|Open]",
    '[N:Brand Holt|role:ferryman|Sour|drive:"Wants a mill"]',
    "[N:Mab|Kind]",
    "I hail the ferryman.",
    "### S2 *The weir*",
    "Mab waves. [Thread:The key|Open]",
    "### S3 *The far bank*",
    "At last I pay Brand. [N:Brand Holt|status:dead] [Thread:Pay Brand|Closed]",
)


def play(*lines, rules="highlow"):
    game = Game(Path("ferry.md"), seed=3, rules=rules, genre="fantasy")
    for line in lines:
        assert game.play(line).ok
    return game


@pytest.mark.parametrize("mechanics", ["prose", "light", "full"])
def test_only_the_card_that_was_kept_is_told(mechanics):
    game = play("/npc")
    (first,) = game.status()["cast"]
    for part in ("role", "name", "aspect"):
        game.play(f"/reroll {part}")
    (kept,) = game.status()["cast"]
    game.play(f"/high Does {kept['name']} wave? =5")
    story = markdown([game.path], Options(Mechanics(mechanics)))
    (dropped,) = set(first["aspects"]) - set(kept["aspects"])
    assert kept["role"].replace("'", "’") in story
    assert not any(gone in story for gone in (first["name"], first["role"], dropped, "known as"))


def test_a_name_that_the_story_used_is_seen_to_change(told):
    story = told(
        "[N:The Stranger|Tall]", "The Stranger nods.", '(renamed: "The Stranger" to "Mab")'
    )
    assert re.search(r"(?is)Enter \*\*the Stranger.*The Stranger is now known as Mab", story)


def test_somebody_who_is_never_named_was_never_in_the_story(told):
    assert told("[N:The Guild|type:faction|Rich]", "Fog.", cast=True) == "Fog."


def test_an_entrance_waits_until_it_is_needed(told):
    assert "## The weir\n\n> Enter **Mab**: Kind.\n\nMab waves." in told(*GAME)


def test_those_with_no_card_enter_together(told):
    story = told("[F:Rat] [F:Eel] [F:Crow]", "A Rat, an Eel and a Crow.")
    assert story.startswith("> Enter **Rat**, **Eel** and **Crow**.")


def test_people_go_by_what_the_player_calls_them(told):
    story = told("[N:Brand Holt|Sour]", "Mr Holt spits.", "@(Brand Holt) Row across -> Yes")
    assert "Can Mr Holt row across?" in story


def test_several_take_a_plural_verb(told):
    assert told("[N:The Sidesmen|status:taken out]") == "> The Sidesmen are taken out."


def test_the_premise_opens_the_book_at_every_level(told):
    for mechanics in Mechanics:
        story = told(
            "Fog.", "(setting: A drowned shire)", "(issue: The River Rises)", mechanics=mechanics
        )
        assert story == "> *A drowned shire.*\n>\n> The River Rises\n\nFog."


def test_an_entry_says_what_became_of_somebody_and_where_they_are(told):
    assert (
        "- **Brand Holt**: Ferryman. Sour. Died in [The far bank](#the-far-bank).\\\n"
        "  [The landing](#the-landing-at-dawn) · [The far bank](#the-far-bank)\n"
    ) in told(*GAME, cast=True)


def test_a_thread_says_how_it_ended(told):
    story = re.sub(r"\[|\]\(.*?\)", "", told(*GAME, cast=True))
    assert "Opened in The landing. Settled in The far bank. *At last I pay Brand.*" in story
    assert "**The key**: Opened in The weir. Still open." in story


def test_the_chart_marks_the_scenes_that_name_each_one(told):
    chart = told(*GAME, cast=True).partition("## The Shape of the Story\n\n")[2].split("\n")[:5]
    assert chart == [
        "                1  2  3",
        "    Brand Holt  ●─────●",
        "    Mab            ●",
        "    Pay Brand   ━━━━━━┫",
        "    The key        ━━━▶",
    ]


def test_an_allocation_sheet_shows_its_growth(told):
    story = told(
        '[PC:Ines|Health 5/5|styles:"Calm (+) 0/4","Rash (-) 0/4"|skills:Rowing]',
        '[PC:Ines|styles:"Calm (+) 1/4","Rash (-) 0/4"]',
        '[PC:Ines|styles:"Cold (-) 0/4","Rash (-) 0/4"|skills:"Rowing +1",Lying]',
        cast=True,
    )
    growth = ("No longer Calm.", "Became Cold.", "Learnt Lying.", "Grew better at Rowing.")
    assert all(line in story for line in ("Skills: Rowing +1 and Lying.", *growth))


def test_a_note_on_a_card_says_who_they_turned_out_to_be():
    game = play("/npc Mab: Kind", "Mab waves.", "/note Mab: my sister %% or is she %%")
    assert "- **Mab**: Kind. My sister.\n" in markdown([game.path])


def test_a_thread_ends_with_the_consequence_that_closed_it():
    game = play("/thread Who cut the rope?", "=> It was Mab.", "/close rope")
    assert "**Who cut the rope?** Settled. *It was Mab.*" in markdown([game.path])


def test_somebody_in_many_scenes_is_found_by_chapter(told):
    entries = ["[N:Mab|Kind]"]
    for number, title in enumerate(("Ebb", "Slack", "Flood", "Calm", "Storm"), 1):
        entries.append(f"## Session {number}: {title}")
        words = "Fog." if title == "Calm" else "Mab waves."
        entries += [f"### S{number}{half} *Part {half}*\n\n{words}" for half in "12"]
    cast = told(*entries, cast=True).partition("## Cast")[2]
    assert "[Ebb] – [Flood] · [Storm]" in re.sub(r"\(#.*?\)", "", cast)


def test_a_place_is_not_found_by_the_name_of_another(told):
    story = told("[L:Eelmouth] [L:Old Eelmouth]", "I row to Eelmouth.", cast=True)
    assert "**Eelmouth**" in story
    assert "Old Eelmouth" not in story


def test_a_new_name_replaces_a_rolled_one_only_where_it_stands_whole(told):
    taken = "(perhaps 1: Al is at the Almshouse.)\n(taken: 1)\n=> Al is at the Almshouse."
    story = told("[N:Al|Sour]", f"```lonelog\n{taken}\n```", "[N:Al → Brand]")
    assert "Brand is at the Almshouse." in story
