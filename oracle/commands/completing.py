"""What an argument offers when Tab is pressed."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from oracle.campaign.cast import Cast
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.names import first_word, has_prefixes, search_key
from oracle.commands.declaring import Choice, Completer
from oracle.commands.turn import Turn
from oracle.records import record
from oracle.rules import clocks
from oracle.rules.traits import near

Option = tuple[str, str | Member]  # with its summary, or somebody to be summed up if they fit
Options = Callable[[Turn], Iterable[Option]]

FAR_ENOUGH = 100  # members of the cast whose traits are offered, latest first
_MODIFIER = re.compile(r'(?:^|\s)[-+]("[^"]*|[^\s"]*)$')


@record
class _Members:
    """Options that can be narrowed first, since a cast of thousands is searched at every key."""

    cast: Cast
    kinds: tuple[Kind, ...]

    def __iter__(self) -> Iterator[Option]:
        return self.like("")

    def like(self, typed: str) -> Iterator[Option]:
        members = self.cast.everyone(typed)
        return ((each.name, each) for each in members if not self.kinds or each.kind in self.kinds)


def offer(fragment: str, options: Iterable[Option]) -> Iterator[Choice]:
    fragment, clue = fragment.lstrip(), first_word(fragment)
    if isinstance(options, _Members):
        options = options.like(fragment)
    for text, about in options:
        if not fragment or (clue in search_key(text) and has_prefixes(fragment, text)):
            summary = about if isinstance(about, str) else _summary(about)
            yield Choice(re.sub(r"[:;]", r"\\\g<0>", text), len(fragment), summary)


def _summary(member: Member) -> str:
    return member.one("role") or next(iter(member.aspects), "")


def one_of(*sources: Options) -> Completer:
    """The last item of the line, from any of these."""

    def complete(typed: str, turn: Turn) -> Iterator[Choice]:
        fragment = re.split(r"(?<!\\)[:;]", typed)[-1]
        return (choice for source in sources for choice in offer(fragment, source(turn)))

    return complete


def fixed(*words: str) -> Options:
    return lambda _: ((word, "") for word in words)


def cast(*kinds: Kind) -> Options:
    return lambda turn: _Members(turn.campaign.cast, kinds)


def open_clocks(turn: Turn) -> Iterator[tuple[str, str]]:
    return ((clock.name, "clock") for clock in reversed(clocks.live(turn.campaign)))


def open_threads(turn: Turn) -> Iterator[tuple[str, str]]:
    return ((thread.name, "thread") for thread in reversed(turn.campaign.threads.open()))


def table_names(typed: str, turn: Turn) -> Iterator[Choice]:
    from oracle.tables import searching  # late, as the first prompt needs no table

    fragment = typed.rpartition(";")[2].lstrip()
    labels = searching.matching(turn.library, fragment)
    return (Choice(label.id, len(fragment), label.dice) for label in labels)


def name_then(items: Options | None = None, *, names: Options | None = None) -> Completer:
    """A name, and after its colon one of `items`. With none given, one of that member's traits."""

    def complete(typed: str, turn: Turn) -> Iterator[Choice]:
        name, colon, rest = typed.partition(":")
        if not colon:
            yield from offer(typed, (names or cast())(turn))
        name = name.strip() if colon else ""
        if not (member := turn.campaign.cast.somebody(name) if name else turn.campaign.pc):
            return
        own = items(turn) if items else ((trait, member.name) for trait in member.traits)
        yield from offer((rest if colon else typed).rpartition(";")[2], own)

    return complete


def modifiers(typed: str, turn: Turn) -> Iterator[Choice]:
    """After + or -, the traits in play: the character's and the scene's first."""
    if not (found := _MODIFIER.search(typed[-200:])):
        return
    campaign, fragment = turn.campaign, found[1]
    nearest = chain(near(campaign), islice(campaign.cast.everyone(), FAR_ENOUGH))
    clue = first_word(fragment)
    members = (member for member in nearest if clue in member.trait_search_key())
    options: Iterable[tuple[str, str]] = ((t, m.name) for m in members for t in m.traits)
    options = chain(options, ((issue, "issue") for issue in campaign.premise.issues))
    if "?" not in typed and (own := turn.rules.modifiers(campaign)) is not None:
        options = own
    for trait, whose in options:
        if fragment.strip('"') and not has_prefixes(fragment, trait):
            continue
        bare = trait.replace('"', "")
        yield Choice(f'"{bare}"' if " " in bare else bare, len(fragment), whose)


def or_modifiers(other: Completer) -> Completer:
    def complete(typed: str, turn: Turn) -> Iterable[Choice]:
        return (modifiers if _MODIFIER.search(typed[-200:]) else other)(typed, turn)

    return complete
