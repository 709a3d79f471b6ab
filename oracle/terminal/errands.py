"""What a command can ask of the terminal. Each errand may end in another line to play."""

import os
import re
import sys

from oracle.commands.declaring import Request
from oracle.game import Game
from oracle.gm import generators
from oracle.rules.allocation import actions
from oracle.terminal.keyboard import Keyboard
from oracle.terminal.screen import Screen
from oracle.text import listed
from oracle.views import allocation
from oracle.views.lines import hint

# A command, an action, a question or a sentence, rather than the name of a Style or a Skill.
_A_LINE_OF_PLAY = re.compile(r"^[/@\\]|^=>|\S[.?!]\W*$|(?:\S+ ){5}")


def run(request: Request | None, game: Game, keyboard: Keyboard, screen: Screen) -> str:
    match request:
        case Request.WRITE:
            ending = "a line with only a full stop" if screen.plain else "Ctrl-D"
            screen.show([hint(f"Write freely, and finish with {ending}.")])
            return f"\\{text}" if (text := keyboard.paragraphs().strip()) else ""
        case Request.EDIT:
            return _edit(game, screen)
        case Request.SPEND:
            return f"/spend {order}" if (order := _order(game, keyboard, screen)) else ""
        case Request.ADVANCE:
            return _advance(game, keyboard, screen)
    return ""


def _edit(game: Game, screen: Screen) -> str:
    import shlex
    import shutil
    import subprocess

    windows = sys.platform == "win32"
    usual = "notepad" if windows else "nano" if shutil.which("nano") else "vi"
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or usual
    if not game.path.exists():
        screen.say("There is nothing to edit yet. Write a line first.")
        return ""
    try:
        command = [word.strip('"') for word in shlex.split(editor, posix=not windows)]
        subprocess.run([*command, game.path.absolute()], check=False)
    except (OSError, ValueError):
        screen.say(f"Could not run {editor}. Set EDITOR, or open {game.path} yourself.")
        return ""
    # What was deleted on purpose is not to be offered back as lost.
    game.journal.forget_sitting()
    return "/recap"


def _order(game: Game, keyboard: Keyboard, screen: Screen) -> str:
    if screen.plain:
        screen.show(allocation.price_list(game.campaign))
        return keyboard.answer("Buy (Enter for nothing):")
    from oracle.terminal.picker import pick

    return pick(game.campaign)


class _Interrupted(Exception):
    """The player put the question off, or went on with a line of play, which is its message."""


def _advance(game: Game, keyboard: Keyboard, screen: Screen) -> str:
    pc = actions.advancing(game.campaign)
    full = actions.due(pc) if pc else None
    if not pc or not full:
        return ""
    styles, skills = generators.advancements(game.context().roller, pc, full)

    def ask(question: str, ideas: list[str]) -> str:
        if ideas[1:]:
            offer = f"Perhaps {listed(ideas, 'or')}. Enter takes the first; - puts it off."
            screen.show([hint(offer)])
        typed = keyboard.answer(question)
        if typed == "-" or _A_LINE_OF_PLAY.search(typed):
            raise _Interrupted("" if typed == "-" else typed)
        return (typed or ideas[0]).replace(";", "\\;")

    try:
        style, skill = ask(f"New {'negative' if full.positive else 'positive'} Style:", styles), ""
        if not full.positive:
            skill = ask("New Skill:", skills)
        elif (used := actions.upgradable(pc)) and ask(f"Add 1 to {used.name}? [Y/n]", ["y"])[
            0
        ] in "nN":
            skill = "none"
    except _Interrupted as interrupted:
        screen.show([hint("Put off until your next action. /advance asks again.")])
        return str(interrupted)
    name = full.name.replace(":", "\\:")
    return f"/advance {name}: {style}; {skill}"
