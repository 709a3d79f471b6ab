"""The guided set-up of `oracle new`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle

from oracle.campaign.edits import ASPECT, CONCEPT, GEAR, TROUBLE
from oracle.campaign.events import PremisePart
from oracle.campaign.members import Member
from oracle.campaign.names import matches
from oracle.dice import Chance
from oracle.game import Game
from oracle.rulesets import GAMES, USUAL_GAME, rules_of, ruleset
from oracle.story.options import Mechanics
from oracle.tables.genres import Genres
from oracle.tables.rolling import Roller
from oracle.terminal import opening, proposals
from oracle.terminal.keyboard import Keyboard
from oracle.terminal.proposals import Proposal
from oracle.terminal.repl import Repl, keyboard_for
from oracle.terminal.screen import Screen
from oracle.text import listed
from oracle.views.lines import accent, hint, line, strong

AGAIN, SKIP = "?", "-"
_STEPS = {
    PremisePart.SETTING: "What is the world like?",
    PremisePart.TONE: "How should it feel?",
    PremisePart.ISSUE: "What is going wrong there?",
}
# A part, how many of it there should then be, the question, and the command for an own answer.
_TRAIT_STEPS = (
    (CONCEPT, 1, "What are you, in a phrase?", "/pc {}:"),
    (TROUBLE, 1, "What keeps getting you into trouble?", "/pc {}:"),
    (ASPECT, 1, "What else is true of you, for better and worse?", "/aspect {}:"),
    (ASPECT, 2, "And one thing more?", "/aspect {}:"),
    (GEAR, 1, "What do you carry?", "/gear {}:"),
)


def guide(
    begun: Callable[[str, str, str, str], Game],
    name: str,
    rules: str,
    genre: str,
    genres: Genres,
    *,
    plain: bool,
) -> None:
    """`begun` makes the journal from a name, a game, a genre and how its book is told."""
    screen = Screen(plain=plain, indent=2)
    keyboard = keyboard_for(screen)
    try:
        name = name or keyboard.answer("What is the story called?") or opening.FIRST_JOURNAL
        opening.unused(name)
        answer = keyboard.answer("Set up the story together, in a minute? [Y/n]")
        guided = answer[:1].lower() not in ("n", SKIP)
        if guided and not rules:
            screen.show(line(accent(f"{game:<12}"), ruleset(game).pitch) for game in GAMES)
            rules = _one_of(keyboard, screen, "Game", [*GAMES], [USUAL_GAME])
        if guided and not genre:
            names = genres.names()
            screen.show([line(accent("  ".join(names)))])
            first = Chance().pick(range(len(names)))
            offers = names[first:] + names[:first]
            genre = _one_of(keyboard, screen, "Genre", names, offers, genres.meant)
    except (KeyboardInterrupt, EOFError):
        screen.say("Nothing was created.")
        return
    repl = Repl(begun(name, rules, genre, Mechanics.prose if guided else ""), plain=plain)
    with suppress(KeyboardInterrupt, EOFError):  # each step is saved, so the rest can be left
        if guided:
            _set_up(repl)
            repl.show(line(), hint("/export story.epub makes it a book, with rolls told as prose."))
    repl.show(line())
    repl.run(welcome=True)


def _one_of(
    keyboard: Keyboard,
    screen: Screen,
    what: str,
    options: Sequence[str],
    offers: Sequence[str],
    meant: Callable[[str], str] = str,
) -> str:
    offered, spellings = cycle(offers), [(option.replace("-", ""), option) for option in options]
    while True:
        offer = next(offered)
        typed = keyboard.answer(f"{what} (Enter for {offer}, {SKIP} to skip):") or offer
        fits = matches(typed.replace("/", "").replace("-", ""), spellings)
        if typed == SKIP or len(fits) == 1:
            return fits[0][1] if fits else ""
        if (option := meant(typed)) in options:
            screen.show([hint(f"The tables of {option} will serve.")])
            return option
        if typed != AGAIN:
            screen.show([hint(f"Choose from {', '.join(options)}.")])


def _set_up(repl: Repl) -> None:
    game = repl.game
    repl.show(line(), hint(f"Pick by number, or Enter for the first. {AGAIN} rolls three more,"))
    repl.show(hint(f"{SKIP} skips. Or type your own words."))
    for label, question in _STEPS.items():
        _step(repl, question, f"/{label}", partial(proposals.premise, label))
    question = "Who are you? (Your own: Name: concept; trouble)"
    _step(repl, question, "/pc", partial(proposals.hero, game))
    if pc := game.campaign.pc:
        _finish_character(repl, pc)
    _step(repl, "Where does it begin?", "/scene", proposals.first_scene)
    repl.show(line(), line(strong("Something to do, if you want it")))
    repl.turn("/adventure")


def _finish_character(repl: Repl, pc: Member) -> None:
    """Whatever one who was typed in still lacks."""
    for part, wanted, question, command in _TRAIT_STEPS:
        if len(pc.all(part)) < wanted:
            _step(repl, question, command.format(pc.name), partial(proposals.trait, pc, part))
    if not pc.stats:
        for step in rules_of(repl.game.campaign).sheet_steps():
            propose = partial(proposals.sheet_part, repl.game, pc, step)
            _step(repl, step.question, step.command, propose)


def _step(repl: Repl, question: str, command: str, propose: Callable[[Roller], Proposal]) -> None:
    roller, typed = repl.game.turn().roller, AGAIN
    repl.show(line(), line(strong(question)))
    while typed == AGAIN or typed.isdecimal():
        if typed == AGAIN:
            choices = proposals.several(roller, propose)
            repl.show(*proposals.numbered(choices.values()))
        else:
            repl.show(hint(f"Choose {listed([*choices], 'or')}."))
        typed = repl.keyboard.answer(">") or "1"
        if typed in choices:
            repl.show(*repl.game.run(choices[typed].taken).lines)
            return
    if typed != SKIP and not repl.turn(f"{command} {typed}").ok:
        _step(repl, question, command, propose)
