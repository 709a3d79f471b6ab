"""Games of Allocation, ready for a roll."""

import pytest


@pytest.fixture
def pc(new_game):
    play = new_game(rules="allocation")
    play("/suggest off", "/pc Ines", "/sheet Ines: health 6; armor 7; shields 7")
    play("/style +Patient; +Nimble; -Surly; -Showy", "/skill Rowing; Knots; Lying; Brawling")
    play("/foe Bailiff: hp 6; defense 2")
    return play


@pytest.fixture
def outnumbered(new_game):
    play = new_game(rules="allocation")
    play("/pc Ines", "/sheet health 6; armor 7; shields 7", "/style +A; +B; -Surly; -D")
    play("/foe Reeve: hp 5; defense 2", "/foe Hound: hp 5; defense 1")
    return play
