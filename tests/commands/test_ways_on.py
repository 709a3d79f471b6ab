"""A line that is a fair guess, or a list that is cut short, says where to go from there."""


def test_who_alone_lists_the_cast(play):
    assert "/npc" in play("/who").text
    shown = play("/pc Ines", "/npc Bram", "/place The Quay", "/who").text
    assert all(name in shown for name in ("Ines", "Bram", "The Quay"))


def test_sheet_names_what_shows_your_character(hero):
    assert "/who me" in hero.refused("/sheet")
    assert "Retired Smuggler" in hero("/who me").text


def test_a_longer_recap_is_read(hero):
    assert "/read session 1" in hero.refused("/recap all")


def test_help_says_which_suggestion_is_waiting(hero):
    (offer,) = hero("/scene").report["suggestions"]
    assert offer["text"][:20] in hero("/help").text


def test_the_changes_that_a_recap_leaves_out_are_in_the_wrap(hero):
    threads = [f"Carry the salt to the {nth} lock" for nth in ("first", "next", "third", "last")]
    hero("/scene The quay", "The tide turns.")
    for thread in threads:
        hero(f"/thread {thread}", f"/close {thread}")
    assert "more in /wrap" in hero("/recap").text
    shown = " ".join(hero("/wrap").text.split())
    assert all(thread in shown for thread in threads)
