"""What an argument offers when Tab is pressed."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from oracle.campaign.events import Kind
from oracle.campaign.names import has_prefixes
from oracle.campaign.state import Rules
from oracle.commands.declaring import Choice, Completer, Play
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.rules.allocation import sheet
from oracle.rules.traits import near

Options = Callable[[Play], Iterable[tuple[str, str]]]  # each with its summary

FAR_ENOUGH = 100  # members of the cast whose traits are offered, latest first
_MODIFIER = re.compile(r'(?:^|\s)[-+]("[^"]*|[^\s"]*)$')


def offer(fragment: str, options: Iterable[tuple[str, str]]) -> Iterator[Choice]:
    fragment = fragment.lstrip()
    for text, summary in options:
        if not fragment or has_prefixes(fragment, text):
            yield Choice(re.sub(r"[:;]", r"\\\g<0>", text), len(fragment), summary)


def one_of(*sources: Options) -> Completer:
    """The last item of the line, from any of these."""

    def complete(typed: str, play: Play) -> Iterator[Choice]:
        fragment = re.split(r"(?<!\\)[:;]", typed)[-1]
        return (choice for source in sources for choice in offer(fragment, source(play)))

    return complete


def fixed(*words: str) -> Options:
    return lambda _: ((word, "") for word in words)


def cast(*kinds: Kind) -> Options:
    return lambda play: (
        (member.name, member.one("role") or next(iter(member.aspects), ""))
        for member in play.campaign.everyone()
        if not kinds or member.kind in kinds
    )


def open_clocks(play: Play) -> Iterator[tuple[str, str]]:
    return ((clock.name, "clock") for clock in reversed(clocks.live(play.campaign)))


def open_threads(play: Play) -> Iterator[tuple[str, str]]:
    return ((thread.name, "thread") for thread in reversed(play.campaign.open_threads()))


def table_names(typed: str, play: Play) -> Iterator[Choice]:
    fragment = typed.rpartition(";")[2].lstrip()
    labels = play.library.matching(fragment)
    return (Choice(label.id, len(fragment), label.dice) for label in labels)


def name_then(items: Options | None = None, *, names: Options | None = None) -> Completer:
    """A name, and after its colon one of `items`. With none given, one of that member's traits."""

    def complete(typed: str, play: Play) -> Iterator[Choice]:
        name, colon, rest = typed.partition(":")
        if not colon:
            yield from offer(typed, (names or cast())(play))
        try:
            member = play.campaign.member(name.strip() if colon else "")
        except Refusal:
            return
        own = items(play) if items else ((trait, member.name) for trait in member.traits)
        yield from offer((rest if colon else typed).rpartition(";")[2], own)

    return complete


def modifiers(typed: str, play: Play) -> Iterator[Choice]:
    """After + or -, the traits in play: the character's and the scene's first."""
    if not (found := _MODIFIER.search(typed[-200:])):
        return
    campaign, fragment = play.campaign, found[1]
    members = chain(near(campaign), islice(campaign.everyone(), FAR_ENOUGH))
    options: Iterable[tuple[str, str]] = ((t, m.name) for m in members for t in m.traits)
    if campaign.rules is Rules.ALLOCATION and (pc := campaign.pc) and "?" not in typed:
        options = [(skill.name, "Skill") for skill in sheet.skills(pc)]
        options += [(s.name, f"{s.sign}Style, {s.marks} of 4") for s in sheet.styles(pc)]
    for trait, whose in options:
        if fragment.strip('"') and not has_prefixes(fragment, trait):
            continue
        bare = trait.replace('"', "")
        yield Choice(f'"{bare}"' if " " in bare else bare, len(fragment), whose)


def or_modifiers(other: Completer) -> Completer:
    def complete(typed: str, play: Play) -> Iterable[Choice]:
        return (modifiers if _MODIFIER.search(typed[-200:]) else other)(typed, play)

    return complete
