"""Picking the story up again."""

from oracle.commands.arguments import OPTIONAL_TEXT
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.views.recap import recap

TITLE = "Story"


@command("/recap", OPTIONAL_TEXT, "/recap")
def recap_(turn: Turn, typed: str) -> Steps:
    """Show the last session, scene by scene, and where the story was left."""
    if typed:
        raise Refusal("/recap alone shows the last session. For another, use /read session 1")
    yield from recap(turn.campaign, turn.journal.chronicle(), turn.today)
