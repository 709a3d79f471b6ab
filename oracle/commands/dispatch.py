"""What a typed line means, and how it can be completed."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from oracle.campaign.events import Call, Consequence, Prose
from oracle.campaign.members import PEOPLE
from oracle.commands import asking, completing, near_misses, revision_hints, spelling
from oracle.commands.acting import act
from oracle.commands.arguments import Misuse, TextAndTraits, plain, text_and_traits
from oracle.commands.declaring import Choice, Command
from oracle.commands.reacting import reactions
from oracle.commands.registry import commands_of, everyday
from oracle.commands.trailing import split_faces
from oracle.commands.turn import Steps, Turn
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.rulesets import GAMES
from oracle.text import QUESTION_ENDINGS, did_you_mean, shortened
from oracle.views.telling import tell

LONGEST_LINE = 100_000
MOST_CHOICES = 100

_SHORT_FOR = {"h": "high", "l": "low", "q": "quit", "exit": "quit", "?": "help", "": "help"}
_CALL_FIRST = re.compile(r"(?i)/(h|l)(?:igh|ow)? +(?=[/@])")
_ACTOR = re.compile(r"@\(((?:[^()]|\([^()]*\)){1,300})\)")


def steps(turn: Turn, line: str) -> Steps:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line can be at most {LONGEST_LINE:,} characters. Split it into several.")
    line = line.strip()
    yield from _meant(turn, line)
    yield from reactions(turn)
    yield from spelling.slips(turn, line)


def _meant(turn: Turn, line: str) -> Steps:
    if "\n" in line or line.startswith("\\"):
        return prose(line.removeprefix("\\"))
    if called := _CALL_FIRST.match(line):
        turn.call, line = Call.HIGH if called[1] in "hH" else Call.LOW, line[called.end() :]
    revision_hints.check_not_a_substitution(line)
    if line.startswith("/"):
        return _with_pointer(turn, near_misses.respelt(turn, line))
    # In a script, a bare line is always prose: nobody is there to see a wrong guess.
    if turn.at_terminal and (meant := near_misses.plainly_meant(turn, line)):
        return chain([near_misses.taken_as(meant)], _with_pointer(turn, meant))
    if line.startswith("=>"):
        return _consequence(turn, line[2:].strip())
    if as_typed := turn.rules.as_notation(line):
        return as_typed
    text, faces = split_faces(line)
    if line.startswith("@"):
        turn.chance.give(faces)
        actor = _ACTOR.match(text)
        name, text = (plain(actor[1]), text[actor.end() :]) if actor else ("", text[1:])
        return act(turn, text_and_traits(text, turn.campaign), name)
    asked = text_and_traits(text.removeprefix("?"), turn.campaign)
    if line.startswith("?"):
        turn.chance.give(faces)
        ending = "" if not asked.text or asked.text.endswith(QUESTION_ENDINGS) else "?"
        return asking.yes_or_no(
            turn, TextAndTraits(asked.text + ending, asked.helps, asked.hindrances)
        )
    if asked.text.endswith(QUESTION_ENDINGS):
        turn.chance.give(faces)
        from oracle.commands.remembering import answered_from_memory  # late: it is large

        remembered = None if faces else answered_from_memory(turn, text)
        return remembered or asking.question(turn, asked)
    return chain(prose(line), near_misses.missing_slash(turn, line))


def prose(text: str) -> Steps:
    if text := text.replace("\r\n", "\n").strip():
        yield Prose(as_markdown(text))


def _consequence(turn: Turn, text: str) -> Steps:
    if not text:
        raise Refusal("Say what happens after the arrow: => The rope holds.")
    # The player has just typed it, so only a flaw in one of its tags needs a word.
    event = Consequence(as_markdown(text))
    if change := turn.apply(event):
        yield from tell(turn.campaign, event, change)


def _named(turn: Turn, line: str) -> tuple[Command | None, str]:
    """The command that a line starts with, and the rest of it."""
    first, rest = (*re.split(r"\s+", line[1:], maxsplit=1), "")[:2]
    second, after = (*re.split(r"\s+", rest, maxsplit=1), "")[:2]
    first = _SHORT_FOR.get(first.lower(), first.lower())
    if found := everyday(first):
        return found, rest
    if found := turn.commands.get(f"{first} {second.lower()}"):
        return found, after
    return turn.commands.get(first), rest


def _with_pointer(turn: Turn, line: str) -> Steps:
    try:
        yield from _command(turn, line)
    except Refusal as refusal:
        name, _, typed = line[1:].partition(" ")
        if pointer := revision_hints.pointer(turn, name.lower(), typed.strip()):
            raise Refusal(f"{refusal}\n{pointer}") from None
        raise


def _command(turn: Turn, line: str) -> Steps:
    found, text = _named(turn, line)
    if not found:
        raise _unknown(turn, line.split()[0].lower())
    if found.argument.takes_faces:
        text, faces = split_faces(text)
        turn.chance.give(faces)
    try:
        yield from found.handler(turn, found.argument.parse(text, turn.campaign))
    except Misuse as misuse:
        raise Refusal(f"{misuse} Use {found.usage}\nFor example: {found.examples[0]}") from None


def _unknown(turn: Turn, typed: str) -> Refusal:
    if advice := near_misses.label_of(turn, "advice", typed[1:]):
        return Refusal(f"There is no command {typed} here. {advice}")
    for game, title in GAMES.items():
        if typed[1:] in commands_of(game):
            return Refusal(
                f"{typed} belongs to {title}, and this journal plays {turn.rules.title}. "
                "/help all lists its commands."
            )
    nearest = did_you_mean(typed[1:], (f"/{name}" for name in reversed([*turn.commands])))
    remedy = nearest or " /help all lists them, and a \\ before it makes it prose."
    return Refusal(f"There is no command {shortened(typed)}.{remedy}")


def completions(turn: Turn, typed: str) -> list[Choice]:
    """What could replace the end of a line."""
    return [*{c.text: c for c in islice(_choices(turn, typed), MOST_CHOICES)}.values()]


def _choices(turn: Turn, typed: str) -> Iterator[Choice]:
    if called := _CALL_FIRST.match(typed):
        typed = typed[called.end() :]
    if typed.startswith("/"):
        for name, each in turn.commands.items():
            if name.startswith(typed[1:].lower()) and (" " in name) == (" " in typed):
                yield Choice(f"/{name}", len(typed), each.summary)
        found, text = _named(turn, typed)
        if found and len(typed) > len(found.name) + 1:
            yield from found.argument.complete(text, turn)
    elif opened := re.fullmatch(r"@\(([^()]*)", typed):
        names = completing.offer(opened[1], completing.cast(*PEOPLE)(turn))
        yield from (choice._replace(text=f"{choice.text}) ") for choice in names)
    else:
        if typed.startswith("@") or "?" in typed:
            yield from completing.modifiers(typed, turn)
        yield from spelling.names_in_prose(turn, typed)
