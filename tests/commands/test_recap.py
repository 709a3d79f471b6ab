"""Coming back to a story, and what is in view while playing it."""

import textwrap

from oracle.commands.in_view import in_view
from oracle.views.toolbar import toolbar, trait_rows


def test_the_recap_is_of_the_last_session_in_which_anything_happened(hero):
    hero("/npc Odo", "/thread Who paid?", "/clock Flood 2", "/scene Before", "Long ago.")
    hero("/session Thaw", "/scene The quay", "/npc Ilinca", "Ilinca took my ring. It rained.")
    hero("/scene The weir", "/kill Odo", "/close paid", "/tick Flood 2", "I swam.", "/session")
    told = hero("/recap").text.split("\n")
    assert told[1:7] == [
        "Previously, in session 2: Thaw",
        "S2: The quay: Ilinca took my ring.",
        "S3: The weir",
        "Last: I swam.",
        "Met: Ilinca",
        'Changed: Odo is dead; Flood filled; "Who paid?" is closed',
    ]


def test_the_recap_of_a_crowded_session_fits_one_screen(hero):
    long = "and a great deal more besides " * 4
    for n in range(15):
        hero(f"/scene Place {n} {long}", f"/npc Person {n} {long}", f"/thread Matter {n} {long}")
        hero(f"/clock Peril {n} of many 9", f"/condition Hurt {n} badly", f"It went on {long * 3}.")
    hero("/tick Peril 3 of many 8", "/pc Tomas", "/conflict Brawl", "/foe Bosun")
    rows = [each.text(plain=False) for each in hero("/recap").lines]
    assert sum(len(textwrap.wrap(row, 77, subsequent_indent=" " * 11)) for row in rows) <= 20
    assert next(row for row in rows if "Clocks" in row).split()[1:3] == ["Peril", "3"]


def test_the_toolbar_puts_the_nearest_to_full_first_and_gives_nothing_away(hero):
    hero("/clock Far 8", "/clock Near 6", "/clock Locked 1 after Far", "/clock Half 4")
    hero("/clock Veiled 2 name only", "/clock Secret 2 hidden")
    hero("/tick Near 5", "/tick Half 2", "/tick Veiled", "/tick Secret")
    cells = ["Near 5/6", "Half 2/4", "Far 0/8", "Veiled ?", "Locked 0/1"]
    assert toolbar(hero.game.campaign)[2:] == cells


def test_traits_are_in_view_only_while_a_roll_is_typed(hero):
    hero("/npc Odo: Deaf", "/scene The weir", "/aspect Scene: Slippery", "/condition Soaked")
    campaign = hero.game.campaign
    own = ["Soaked", "Retired Smuggler", "Too Well Remembered", "Reads Any Current"]
    assert in_view(campaign, "@ Wade") == [*own, "Tarred Boathook", "Slippery"]
    assert in_view(campaign, "@ Creep past Odo")[-2:] == ["Deaf", "Slippery"]
    assert in_view(campaign, "/attack Odo") and in_view(campaign, "Is it deep? +")
    assert not in_view(campaign, "I wade.") and not in_view(campaign, "/npc Bram")


def test_traits_that_do_not_fit_two_rows_are_counted():
    rows = trait_rows([f"Trait {n} of a good many words" for n in range(30)], 80)
    assert len(rows) == 2 and max(map(len, rows)) < 80
    assert rows[1].endswith(f"; {30 - ''.join(rows).count('Trait')} more")


def test_a_scenes_gist_is_not_the_news_from_elsewhere(hero):
    hero("/npc Odo", "/scheme Odo: Wants the ferry", "/scene The quay", "I mend the net.")
    hero("/tick Odo", "/scene Home", "I sleep.")
    assert "The quay: I mend the net." in hero("/recap").text
