"""What a bare /scene proposes."""


def test_a_scene_that_was_passed_over_is_not_proposed_again(play):
    play("/pc Ines: Retired Smuggler", "/thread Who paid the ferryman?")
    proposed = []
    for day in range(25):
        play(f"/scene Day {day}")
        proposed += [each["text"] for each in play("/scene").report["suggestions"]]
    assert sum("ferryman" in title for title in proposed) >= 8
    assert len(set(proposed)) == len(proposed)
