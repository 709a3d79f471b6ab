"""/help, drawn from the declarations."""

from collections.abc import Iterator

from oracle.commands import completing, essentials, near_misses
from oracle.commands.arguments import words
from oracle.commands.declaring import Command, command
from oracle.commands.topics import TOPICS
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.text import did_you_mean
from oracle.views.lines import Line, accent, hint, labelled, line, quiet, strong

TITLE = "Journal"

EVERYTHING = "all"


def _topics(turn: Turn) -> dict[str, str]:
    return {**TOPICS, **turn.rules.topics}


def _subjects(turn: Turn) -> Iterator[tuple[str, str]]:
    yield EVERYTHING, "every command"
    yield from ((name, "how it works") for name in _topics(turn))
    yield from ((name, each.summary) for name, each in turn.commands.items())


def _index(turn: Turn) -> Iterator[Line]:
    yield from essentials.kinds_of_line(turn.rules)
    groups: dict[str, list[str]] = {}
    for name, each in turn.commands.items():
        if " " not in name:
            groups.setdefault(each.group, []).append(f"/{name}")
    yield from (labelled(group, " ".join(names)) for group, names in groups.items())
    yield labelled("Topics", " ".join(_topics(turn)))
    yield hint("/help COMMAND gives examples, /help TOPIC a rule. Tab completes.")


def _page(each: Command) -> Iterator[Line]:
    yield line(strong(each.usage), hang=2)
    yield line(f"{each.summary} {each.details}".strip().replace("`", ""))
    yield from (line(quiet("  e.g. "), accent(example), hang=7) for example in each.examples)


@command(
    "/help [all or COMMAND or TOPIC]",
    words(completing.one_of(_subjects)),
    "/help",
    "/help all",
    "/help clock",
)
def help_(turn: Turn, subject: str) -> Steps:
    """Show what matters most and what applies now, list every command, or explain one."""
    subject, topics = " ".join(subject.lower().lstrip("/").split()), _topics(turn)
    if not subject:
        yield from essentials.first_screen(turn.campaign, turn.rules)
        return
    if subject in (EVERYTHING, "commands"):
        yield from _index(turn)
        return
    if subject not in topics and subject not in turn.commands:
        subject = near_misses.label_of(turn, "synonyms", subject) or subject
    if subject not in topics and subject not in turn.commands:
        nearest = did_you_mean(subject, [*topics, *turn.commands])
        remedy = nearest or " /help all lists what there is."
        raise Refusal(f'There is no help on "{subject[:60]}" in this game.{remedy}')
    if subject in topics:
        yield from (line(" ".join(part.split())) for part in topics[subject].split("\n\n"))
    else:
        yield from _page(turn.commands[subject])
    for name, each in turn.commands.items():
        if name.startswith(f"{subject} "):
            yield line(accent(f"/{name:<13}"), each.summary, hang=14)
