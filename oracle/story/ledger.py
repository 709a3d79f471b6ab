"""Changes to the cast, the clocks and the threads, and what a reader is told of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from oracle.campaign import events as e
from oracle.campaign.fold import fold
from oracle.campaign.members import PEOPLE, Member, Standing
from oracle.campaign.state import Campaign, Clock, Visibility
from oracle.story import working
from oracle.story.language import Language
from oracle.story.model import Dial, Remark, Span, Words
from oracle.story.typography import finished, typeset

_FATES = {
    Standing.TAKEN_OUT: "is taken out",
    Standing.CONCEDED: "concedes",
    Standing.DEAD: "dies",
    Standing.ACTIVE: "is back",
}


@dataclass(frozen=True, slots=True)
class Fate(Remark):
    """Somebody falls, or gets up again. What follows may take it back."""

    who: str = ""
    rises: bool = False


def shown(campaign: Campaign, traits: list[str]) -> str:
    """Traits in a line, less any that would give away a hidden clock."""
    traits = [trait.rstrip(".") for trait in traits if campaign.veiled(trait) == trait]
    return ("; " if any("," in trait for trait in traits) else ", ").join(traits)


class Ledger:
    """Keeps a campaign up to date, and remarks on what changes."""

    def __init__(self, language: Language) -> None:
        self.campaign = Campaign()
        self._language = language
        self._introduced: set[int] = set()  # by identity, which outlasts a renaming

    def enter(self, event: e.Event) -> list[Remark]:
        match event:
            case e.Tag():
                return list(self._tag(event))
            case e.Counter():
                return list(self._counter(event))
            case e.Thread():
                return list(self._thread(event))
        fold(self.campaign, event)
        match event:
            case e.ClockRule(name, "name only"):
                return [Remark(note=f"{name}: a clock is ticking")]
            case e.Renamed("cast", old, new) if self.campaign.named(new):
                return [Remark((typeset(f"{old} is now known as {finished(new)}"),))]
            case e.TableResult():
                return [Remark(note=working.of_table(event))]
        return []

    def _member(self, tag: e.Tag) -> Member | None:
        if tag.kind in (e.Kind.ZONE, e.Kind.BACKDROP):
            group = self.campaign.zones if tag.kind is e.Kind.ZONE else self.campaign.backdrops
            return group.get(tag.name.casefold())
        return self.campaign.named(tag.name) if tag.name else self.campaign.pc

    def _tag(self, tag: e.Tag) -> Iterator[Remark]:
        known = self._member(tag)
        traits, standing = (known.traits, known.standing) if known else ([], Standing.ACTIVE)
        fold(self.campaign, tag)
        if not (member := self._member(tag)):
            return
        if id(member) not in self._introduced and _is_worth_introducing(member):
            self._introduced.add(id(member))
            traits = [*traits, *member.aspects]
            yield Remark(self._introduction(member, enters=not known and member.kind in PEOPLE))
        if member.standing is not standing:
            words = (typeset(f"{member.name} {_FATES[member.standing]}."),)
            yield Fate(words, who=member.name, rises=member.active)
        if note := working.of_changes(member, tag, traits):
            yield Remark(note=note)

    def _introduction(self, member: Member, *, enters: bool) -> Words:
        role, aspects = (shown(self.campaign, t) for t in (member.all("role"), member.aspects))
        about = f", {role}" * bool(role) + f": {aspects}" * bool(aspects)
        words = (Span("name", (typeset(member.name),)), typeset(finished(about) or "."))
        return (self._language.say("enter", ""), *words) if enters else words

    def _counter(self, counter: e.Counter) -> Iterator[Remark]:
        known = self.campaign.clock_named(counter.name)
        visible = known and known.visibility is Visibility.VISIBLE
        was_full, dial = (known.full, _dial(known)) if known and visible else (False, None)
        fold(self.campaign, counter)
        clock = self.campaign.clock_named(counter.name)
        if not clock or clock.visibility is not Visibility.VISIBLE or _dial(clock) == dial:
            return
        if clock.full and not was_full and not clock.foe:  # a foe's fall is told by itself
            phrase = "achieved" if clock.goal else "fills"
            yield Remark((typeset(self._language.say(phrase, clock.name)),))
        yield Remark(note=f"{clock.name} {clock.filled}/{clock.size}", dial=_dial(clock))

    def _thread(self, thread: e.Thread) -> Iterator[Remark]:
        key = self.campaign.current("thread", thread.name)
        was_open = self.campaign.threads[key].open if key in self.campaign.threads else None
        fold(self.campaign, thread)
        if (now := self.campaign.threads[key]).open != was_open:
            yield Remark(note=f"Thread {'opened' if now.open else 'closed'}: {now.name}")


def _is_worth_introducing(member: Member) -> bool:
    if member.kind in (e.Kind.ZONE, e.Kind.BACKDROP):
        return False
    return member.kind is e.Kind.FOE or bool(member.aspects or member.all("role"))


def _dial(clock: Clock) -> Dial:
    return Dial(clock.filled, clock.size)
