"""What a typed line means, and how it can be completed."""

import re
from collections.abc import Iterator
from itertools import islice

from oracle.campaign.events import Call, Consequence, Prose
from oracle.campaign.members import PEOPLE
from oracle.campaign.state import Rules
from oracle.commands import asking, completing
from oracle.commands.acting import act
from oracle.commands.arguments import Deed, Misuse, deed, plain, split_faces
from oracle.commands.declaring import Choice, Command, Outcome, Play
from oracle.commands.registry import commands_of
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.text import did_you_mean, shortened

LONGEST_LINE = 100_000
MOST_CHOICES = 100

_SHORT_FOR = {"h": "high", "l": "low", "q": "quit", "exit": "quit", "?": "help", "": "help"}
_CALL_FIRST = re.compile(r"(?i)/(h|l)(?:igh|ow)? +(?=[/@])")
_ACTOR = re.compile(r"@\(((?:[^()]|\([^()]*\)){1,300})\)")


def outcome(play: Play, line: str) -> Outcome:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A line can be at most {LONGEST_LINE:,} characters. Split it into several.")
    line = line.strip()
    if "\n" in line or line.startswith("\\"):
        return prose(line.removeprefix("\\"))
    if called := _CALL_FIRST.match(line):
        play.call, line = Call.HIGH if called[1] in "hH" else Call.LOW, line[called.end() :]
    if line.startswith("/"):
        return _command(play, line)
    if line.startswith("=>"):
        return _consequence(line[2:].strip())
    text, faces = split_faces(line)
    if line.startswith("@"):
        play.chance.give(faces)
        actor = _ACTOR.match(text)
        name, text = (plain(actor[1]), text[actor.end() :]) if actor else ("", text[1:])
        return act(play, deed(text, play.campaign), name)
    asked = deed(text.removeprefix("?"), play.campaign)
    if line.startswith("?"):
        play.chance.give(faces)
        ending = "" if not asked.text or asked.text.endswith(("?", "?!")) else "?"
        return asking.yes_or_no(play, Deed(asked.text + ending, asked.helps, asked.hindrances))
    if asked.text.endswith(("?", "?!")):
        play.chance.give(faces)
        return asking.question(play, asked)
    return prose(line)


def prose(text: str) -> Outcome:
    if text := text.replace("\r\n", "\n").strip():
        yield Prose(as_markdown(text))


def _consequence(text: str) -> Outcome:
    if not text:
        raise Refusal("Say what happens after the arrow: => The rope holds.")
    yield Consequence(as_markdown(text))


def _named(play: Play, line: str) -> tuple[Command | None, str]:
    """The command that a line starts with, and the rest of it."""
    first, rest = (*re.split(r"\s+", line[1:], maxsplit=1), "")[:2]
    second, after = (*re.split(r"\s+", rest, maxsplit=1), "")[:2]
    first = _SHORT_FOR.get(first.lower(), first.lower())
    if found := play.commands.get(f"{first} {second.lower()}"):
        return found, after
    return play.commands.get(first), rest


def _command(play: Play, line: str) -> Outcome:
    found, text = _named(play, line)
    if not found:
        raise _unknown(play, line.split()[0].lower())
    if found.argument.takes_faces:
        text, faces = split_faces(text)
        play.chance.give(faces)
    try:
        yield from found.handler(play, found.argument.parse(text, play.campaign))
    except Misuse as misuse:
        raise Refusal(f"{misuse} Use {found.usage}\nFor example: {found.examples[0]}") from None


def _unknown(play: Play, typed: str) -> Refusal:
    for rules in Rules:
        if typed[1:] in commands_of(rules):
            return Refusal(
                f"{typed} belongs to {rules.shown}, and this journal plays "
                f"{play.campaign.rules.shown}. /help lists its commands."
            )
    nearest = did_you_mean(typed[1:], (f"/{name}" for name in reversed([*play.commands])))
    remedy = nearest or " /help lists them, and a \\ before it makes it prose."
    return Refusal(f"There is no command {shortened(typed)}.{remedy}")


def completions(play: Play, typed: str) -> list[Choice]:
    """What could replace the end of a line."""
    veiled = play.campaign.veiled
    fresh = {
        c.text: c for c in islice(_choices(play, typed), MOST_CHOICES) if veiled(c.text) == c.text
    }
    return [choice._replace(summary=veiled(choice.summary)) for choice in fresh.values()]


def _choices(play: Play, typed: str) -> Iterator[Choice]:
    if called := _CALL_FIRST.match(typed):
        typed = typed[called.end() :]
    if typed.startswith("/"):
        for name, each in play.commands.items():
            if name.startswith(typed[1:].lower()) and (" " in name) == (" " in typed):
                yield Choice(f"/{name}", len(typed), each.summary)
        found, text = _named(play, typed)
        if found and len(typed) > len(found.name) + 1:
            yield from found.argument.complete(text, play)
    elif opened := re.fullmatch(r"@\(([^()]*)", typed):
        names = completing.offer(opened[1], completing.cast(*PEOPLE)(play))
        yield from (choice._replace(text=f"{choice.text}) ") for choice in names)
    elif typed.startswith("@") or "?" in typed:
        yield from completing.modifiers(typed, play)
