"""Pieces of a journal, for the `narrated` fixture."""


def then(prose):
    return f"\n```\n\n{prose}\n\n```lonelog\n"
