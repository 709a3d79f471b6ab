"""Any dice, for any game."""

import re
from collections.abc import Iterator

from oracle import dice
from oracle.campaign.events import Question, Verdict
from oracle.campaign.members import Member
from oracle.commands import completing, numbers
from oracle.commands.arguments import Misuse, NameAndItems, escaped_items, words
from oracle.commands.declaring import Choice, command
from oracle.commands.turn import Steps, Turn
from oracle.rules.numbers import named_in
from oracle.views import dice as view
from oracle.views.lines import hint

TITLE = "Chance"

# "Damage 2d6" needs no colon.
_WORDS_THEN_DICE = (
    r"(?i)((?:(?!(?:vs|versus|under|x|d[0-9]+|df) )[^\W\d][\w'’]* )+)([0-9]*d[0-9%].*)"
)
_DICE_THEN_WORDS = r"(.+?) *(?://|#| for ) *(.+)"


def _choices(typed: str, turn: Turn) -> Iterator[Choice]:
    fragment = re.split(r"[-+*/(){},:;<>=]|\b(?:vs|under) ", typed)[-1]
    yield from completing.offer(fragment, numbers.names(turn))
    for choice in completing.offer(fragment, completing.open_clocks(turn)):
        is_plain = re.fullmatch(r"[^\W\d][^\W\d ]*(?: [^\W\d]+)*", choice.text)
        yield choice if is_plain else choice._replace(text=f'"{choice.text}"')


_DICE = words(_choices, takes_faces=True)


@command(
    "/roll [LABEL:] DICE [vs TARGET]",
    _DICE,
    "/roll 2d6+1",
    "/roll Attack: d20+2 vs 13; Damage: d8",
    "/roll d6+1 vs 2d10",
    "/roll 5d10>=7",
)
def roll(turn: Turn, typed: str) -> Steps:
    """Roll any dice: d20, 2d6+1, 4d6kh3, 2d20kl1, d66, d%, 4dF, 3d6!, with sums and brackets.

    The name of a number from /set, or of a clock, stands for its value. `vs` a number must be met,
    `vs` dice must be exceeded one by one, and `under` is for low rolls. `>=7` counts successes.
    A label that is a question is answered yes or no.
    """
    for label, thrown in _rolls(turn, typed):
        if label.endswith("?"):
            turn.record([Question(label), Verdict(_outcome(label, thrown), thrown.working)])
        else:
            turn.apply(Verdict(_outcome(label, thrown), written(label, thrown)))
        yield view.told(label, thrown)


@command("/aside DICE", _DICE, "/aside 3d6")
def aside(turn: Turn, typed: str) -> Steps:
    """Roll as /roll does, and write nothing in the journal."""
    turn.chance.afresh()
    yield from (view.told(*each) for each in _rolls(turn, re.sub("^/?roll ", "", typed)))
    yield hint("Not written down.")


def _rolls(turn: Turn, typed: str) -> Iterator[tuple[str, dice.Outcome]]:
    if not (items := [item for item in escaped_items(typed) if item]):
        raise Misuse("Say which dice.")
    for item in items:
        label, notation = _labelled(item)
        parsed = dice.parse(notation, named_in(turn.campaign, _roller(turn, label)))
        yield label, throw(turn, parsed)


def _outcome(label: str, thrown: dice.Outcome) -> str:
    """In the words that other people's logs use, which the book knows how to retell."""
    if not thrown.targets:
        return view.total(thrown) if thrown.rolled.counts_successes else ""
    if len(thrown.targets) == 1:
        return view.verdict(label, thrown).text
    if thrown.beats == len(thrown.targets):
        return "Full success"
    return "Partial success" if thrown.beats else "Failure"


def _labelled(item: str) -> tuple[str, str]:
    if question := re.fullmatch(r'([^"]+\?):? +(.+)', item):
        return question[1], question[2]
    given = NameAndItems.of(item)
    if given.tail is not None and given.head.count('"') % 2 == 0:
        if not given.tail:
            raise Misuse("Say which dice.")
        return given.name, given.tail
    if found := re.fullmatch(_WORDS_THEN_DICE, item):
        return found[1].strip(), found[2]
    found = re.fullmatch(_DICE_THEN_WORDS, item)
    return (found[2], found[1]) if found and re.search("[dD][0-9%F]", found[1]) else ("", item)


def _roller(turn: Turn, label: str) -> Member | None:
    """Whoever the label begins with, as in `Orc bites`."""
    said = label.split()[:6]
    starts = (" ".join(said[:length]) for length in range(len(said), 0, -1))
    named = (turn.campaign.cast.named(re.sub("['’]s$", "", start)) for start in starts)
    return next(filter(None, named), None) or (
        turn.campaign.cast.somebody(label) if label else None
    )


def throw(turn: Turn, parsed: dice.Dice) -> dice.Outcome:
    """Roll, and put the numbers in the reply for scripts."""
    turn.report.pop("beats", None)
    thrown = dice.outcome_of(parsed, turn.chance)
    turn.report |= view.as_data(thrown)
    return thrown


def written(label: str, thrown: dice.Outcome) -> str:
    return f"{label}: {thrown.working}" if label else thrown.working
