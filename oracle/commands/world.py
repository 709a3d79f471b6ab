"""What the game master takes the world to be, whose names it uses, and what it keeps out."""

import re
from collections.abc import Iterator

from oracle.campaign.events import PremisePart, Stated
from oracle.campaign.names import choose, choose_word
from oracle.campaign.premise import UNSET
from oracle.commands import completing
from oracle.commands.arguments import words
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.gm.world import avoiding, cultures, facts
from oracle.problems import Refusal
from oracle.tables import needs
from oracle.text import did_you_mean, folded, listed, slug
from oracle.views import world as view
from oracle.views.lines import hint

TITLE = "Story"
TERMS = (*needs.TONES, *needs.LANDS)
REMOVE = "-"


def _items(text: str) -> list[str]:
    return [*filter(None, map(str.strip, re.split("[;,]", text)))]


def _report(turn: Turn) -> None:
    turn.report["world"] = view.as_json(turn.world)


@command(
    "/world [FACT; not FACT]",
    words(completing.one_of(completing.fixed(*TERMS))),
    "/world",
    "/world cold; not sea",
)
def world(turn: Turn, text: str) -> Steps:
    """Show or correct the tone and land that rolls are fitted to.

    They are read from /tone, /setting, /scale and /issue. The tones are light, wry, grim and epic.
    The lands are cold, desert, sea, forest, jungle, mountain, marsh, plains, city, village,
    underground and space. "none" forgets your corrections.
    """
    if folded(text) == UNSET:
        yield Stated(PremisePart.WORLD, UNSET)
    elif items := _items(text):
        corrected = facts.corrections(turn.campaign.premise)
        for item in items:
            for term, holds in _facts_in(turn, item):
                corrected[term] = holds
                if holds and term in facts.OPPOSITE and facts.OPPOSITE[term] in turn.world.tones:
                    corrected[facts.OPPOSITE[term]] = False
        yield Stated(PremisePart.WORLD, facts.as_text(corrected))
    _report(turn)
    yield from view.whole(turn.world)


def _facts_in(turn: Turn, item: str) -> list[tuple[str, bool]]:
    """A player may say "snowy" for cold."""
    vocabulary, removed = turn.world.vocabulary, item.startswith(REMOVE)
    mentions = (each for name in ("tone", "land") for each in vocabulary.mentions(name, item))
    if found := [(m.label, not (m.denied or removed)) for m in mentions if m.label in TERMS]:
        return found
    raise Refusal(
        f'"{item}" is not a tone or a land.{did_you_mean(item, TERMS)} '
        f"Choose from {listed(TERMS, 'or')}."
    )


def _cultures(turn: Turn) -> Iterator[tuple[str, str]]:
    return ((name, "") for name in cultures.available(turn.library))


@command(
    "/names [CULTURE; CULTURE]",
    words(completing.one_of(_cultures)),
    "/names",
    "/names norse; slavic",
)
def names(turn: Turn, text: str) -> Steps:
    """Show or choose the cultures that people and places are named from.

    Until you choose, the setting does, and "none" hands the choice back to it. /table name rolls
    a name.
    """
    offered = cultures.available(turn.library)
    if folded(text) == UNSET:
        yield Stated(PremisePart.NAMES, UNSET)
    elif items := _items(text):
        chosen = (name for item in items for name in _cultures_in(turn, item, offered))
        yield Stated(PremisePart.NAMES, ", ".join(dict.fromkeys(chosen)))
    _report(turn)
    yield view.names(turn.world)
    if not text:
        yield hint(f"To choose your own, name any of: {', '.join(offered)}.")


def _cultures_in(turn: Turn, item: str, offered: list[str]) -> list[str]:
    """By name, by a word such as "viking", or by the start of a name."""
    if all(word in offered for word in folded(item).split()):
        return folded(item).split()
    if slug(item) in offered:
        return [slug(item)]
    return cultures.named_in(turn.world.vocabulary, offered, item) or [
        choose_word(item, offered, "name culture", "/names lists them.")
    ]


@command(
    "/avoid [SUBJECT; SUBJECT]",
    words(),
    "/avoid spiders; harm to children",
    "/avoid -spiders",
    "/avoid",
)
def avoid(turn: Turn, text: str) -> Steps:
    """Keep subjects out of everything that is rolled.

    Any words will do. A - before one lets it back in, and "none" clears the list.
    """
    avoided = {folded(item): item for item in turn.world.avoided}
    for item in _items(text):
        if folded(item) == UNSET:
            avoided.clear()
        elif item.startswith(REMOVE):
            options = [(each, key) for key, each in avoided.items()]
            del avoided[choose(item[1:], options, "avoided subject", "/avoid lists them.")]
        elif slug(item):
            avoided.setdefault(folded(item), item)
        else:
            raise Refusal("Name the subject in words, as in: /avoid spiders")
    if (items := [*avoided.values()]) != turn.world.avoided:
        yield Stated(PremisePart.AVOID, "; ".join(items) or UNSET)
    _report(turn)
    yield from [*view.avoided(turn.world)] or [hint("Nothing is avoided.")]
    vocabulary = turn.world.vocabulary
    typed = [item for item in _items(text) if item in items]
    if literal := [f'"{item}"' for item in typed if not avoiding.subjects_of(item, vocabulary)]:
        yield hint(f"{listed(literal)} will be known by name alone, so add any other words for it.")
