"""Pieces of a journal, for the `narrated` fixture."""

# Enough to make a sentence of the player's a whole paragraph.
LONG = " The wind has dropped, and the gulls sit along the rail like a jury." * 3


def then(prose):
    return f"\n```\n\n{prose}\n\n```lonelog\n"
