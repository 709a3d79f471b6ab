"""What the tests of Allocation share."""


def left(play, name="Ines"):
    return {pool: state["left"] for pool, state in play.member(name)["pools"].items()}
