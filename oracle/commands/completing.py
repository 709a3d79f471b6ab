"""What an argument offers when Tab is pressed."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.names import first_word, has_prefixes, spelt
from oracle.campaign.state import Rules
from oracle.commands.declaring import Choice, Completer, Play
from oracle.rules import clocks
from oracle.rules.allocation import sheet
from oracle.rules.traits import near

Option = tuple[str, str | Member]  # with its summary, or somebody to be summed up if they fit
Options = Callable[[Play], Iterable[Option]]

FAR_ENOUGH = 100  # members of the cast whose traits are offered, latest first
_MODIFIER = re.compile(r'(?:^|\s)[-+]("[^"]*|[^\s"]*)$')


def offer(fragment: str, options: Iterable[Option]) -> Iterator[Choice]:
    fragment, clue = fragment.lstrip(), first_word(fragment)
    for text, about in options:
        if not fragment or (clue in spelt(text) and has_prefixes(fragment, text)):
            summary = about if isinstance(about, str) else _summary(about)
            yield Choice(re.sub(r"[:;]", r"\\\g<0>", text), len(fragment), summary)


def _summary(member: Member) -> str:
    return member.one("role") or next(iter(member.aspects), "")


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
        (member.name, member)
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
        name = name.strip() if colon else ""
        if not (member := play.campaign.somebody(name) if name else play.campaign.pc):
            return
        own = items(play) if items else ((trait, member.name) for trait in member.traits)
        yield from offer((rest if colon else typed).rpartition(";")[2], own)

    return complete


def modifiers(typed: str, play: Play) -> Iterator[Choice]:
    """After + or -, the traits in play: the character's and the scene's first."""
    if not (found := _MODIFIER.search(typed[-200:])):
        return
    campaign, fragment = play.campaign, found[1]
    nearest = chain(near(campaign), islice(campaign.everyone(), FAR_ENOUGH))
    clue = first_word(fragment)
    members = (member for member in nearest if clue in member.spelt_traits())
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
