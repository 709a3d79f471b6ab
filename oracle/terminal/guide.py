"""The guided set-up of `oracle new`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle

from oracle.campaign.events import Edit, Kind, Note, Stat, Tag
from oracle.campaign.members import STARTING_EDGE, Member
from oracle.campaign.names import matches
from oracle.campaign.state import Rules
from oracle.commands.declaring import Outcome, Play
from oracle.commands.story import begin_scene
from oracle.dice import Chance
from oracle.game import Game
from oracle.gm import generators
from oracle.tables.model import GENRES
from oracle.tables.rolling import Roller
from oracle.terminal import opening
from oracle.terminal.keyboard import Keyboard
from oracle.terminal.repl import Repl, keyboard_for
from oracle.terminal.screen import Screen
from oracle.text import capitalised
from oracle.views.allocation import sheet_rows
from oracle.views.lines import Line, accent, hint, line, strong
from oracle.views.sheets import card

AGAIN, SKIP = "?", "-"
_GAMES = {
    "highlow": "one die and a few phrases; the easiest start",
    "allocation": "a d20 buys what happens; deadlier",
}
_STEPS = {
    "setting": "What is the world like?",
    "tone": "How should it feel?",
    "issue": "What is going wrong there?",
}
_SHEET_STEPS = {
    "How tough are you? (Your own: health 6; armor 7; shields 7)": "/sheet",
    "How do you behave? (Your own: +Calm; +Bold; -Vain; -Rash)": "/style",
    "What are you good at? (Your own: four, with ; between)": "/skill",
}


def guide(
    begun: Callable[[str, str, str], Game], name: str, rules: str, genre: str, *, plain: bool
) -> None:
    """`begun` makes the journal from a name, a game and a genre."""
    screen = Screen(plain=plain, indent=2)
    keyboard = keyboard_for(screen)
    try:
        name = name or keyboard.answer("What is the story called?") or opening.FIRST_JOURNAL
        opening.unused(name)
        guided = keyboard.answer("Set up the story together, in a minute? [Y/n]")[:1] not in (
            "n",
            "N",
            SKIP,
        )
        if guided and not rules:
            screen.show(line(accent(f"{game:<12}"), about) for game, about in _GAMES.items())
            rules = _one_of(keyboard, screen, "Game", [*_GAMES], ["highlow"])
        if guided and not genre:
            screen.show([line(accent("  ".join(GENRES)))])
            first = Chance().pick(range(len(GENRES)))
            genre = _one_of(keyboard, screen, "Genre", GENRES, GENRES[first:] + GENRES[:first])
    except (KeyboardInterrupt, EOFError):
        screen.say("Nothing was created.")
        return
    repl = Repl(begun(name, rules, genre), plain=plain)
    with suppress(KeyboardInterrupt, EOFError):  # each step is saved, so the rest can be left
        if guided:
            _set_up(repl)
    repl.show(line())
    repl.run(welcome=True)


def _one_of(
    keyboard: Keyboard, screen: Screen, what: str, options: Sequence[str], offers: Sequence[str]
) -> str:
    offered = cycle(offers)
    while True:
        offer = next(offered)
        typed = keyboard.answer(f"{what} (Enter for {offer}, {SKIP} to skip):") or offer
        fits = matches(typed.replace("/", "").replace("-", ""), [(o, o) for o in options])
        if typed == SKIP or len(fits) == 1:
            return fits[0][0] if fits else ""
        if typed != AGAIN:
            screen.show([hint(f"Choose from {', '.join(options)}.")])


def _set_up(repl: Repl) -> None:
    repl.show(line(), hint(f"Enter takes a suggestion, {AGAIN} rolls another, {SKIP} skips."))
    repl.show(hint("Or type your own words."))
    for label, question in _STEPS.items():
        _step(repl, question, f"/{label}", partial(_premise, label))
    _step(repl, "Who are you? (Your own: Name: concept; trouble)", "/pc", partial(_hero, repl.game))
    if (pc := repl.game.campaign.pc) and not pc.stats:  # the player's own, in Allocation
        for part, (question, command) in enumerate(_SHEET_STEPS.items()):
            _step(repl, question, command, partial(_sheet_part, pc, part))
    _step(repl, "Where does it begin?", "/scene", _first_scene)


Offer = tuple[list[Line], Callable[[Play], Outcome]]


def _step(repl: Repl, question: str, command: str, roll: Callable[[Roller], Offer]) -> None:
    roller, typed = repl.game.context().roller, AGAIN
    repl.show(line(), line(strong(question)))
    while typed == AGAIN:
        dealt_before = len(roller.dealt)
        lines, accept = roll(roller)
        repl.show(*lines)
        typed = repl.keyboard.answer(">")

    def accepted(play: Play) -> Outcome:
        play.roller.dealt += roller.dealt[dealt_before:]
        return accept(play)

    if not typed and not (reply := repl.game.run(accepted)).ok:
        repl.show(*reply.lines)
    elif typed and typed != SKIP and not repl.turn(f"{command} {typed}").ok:
        _step(repl, question, command, roll)


def _premise(label: str, roller: Roller) -> Offer:
    text = capitalised(roller.text(f"opening/{label}"))
    return [line(text)], lambda _: iter([Note(label, text)])


def _first_scene(roller: Roller) -> Offer:
    title = roller.text("opening/scene")
    return [line(title)], lambda play: begin_scene(play.campaign, title)


def _sheet_part(pc: Member, part: int, roller: Roller) -> Offer:
    blank = Member(pc.name, pc.kind)
    *pools, styles, skills = generators.allocation_sheet(roller, blank)
    changes = [pools, [styles], [skills]][part]
    for change in changes:
        blank.apply(change)
    return [*sheet_rows(blank)], lambda _: iter([pc.tag(*changes)])


def _hero(game: Game, roller: Roller) -> Offer:
    name, result = generators.stranger(roller, game.campaign, "pc")
    hero = Member(name, Kind.PC)
    changes: list[Edit | Stat] = [*generators.changes(result)]
    if game.campaign.rules is Rules.ALLOCATION:
        changes += generators.allocation_sheet(roller, hero)
    else:
        changes.append(Stat("Edge", STARTING_EDGE))
    for change in changes:
        hero.apply(change)
    return [*card(hero, game.campaign)], lambda _: iter([Tag(Kind.PC, name, tuple(changes))])
