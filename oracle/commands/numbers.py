"""The items of /set that are numbers: `hp 8/8`, `hp -1d8`, `momentum to -2`, `supply d8`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from oracle import dice
from oracle.campaign.edits import NUMBER, Edit, Loss, Stat
from oracle.campaign.events import Verdict
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.numbers import COUNT, read_stat, write_stat
from oracle.campaign.state import Campaign
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.rules import numbers
from oracle.text import shortened
from oracle.views import numbers as view
from oracle.views.lines import Line, Span, hint

_FULL, _REMOVED = ("max", "full"), "none"
_FIGURES = r"[0-9({]|d[0-9%]"
_ITEM = (
    rf"(?i)(?P<name>[^\W\d].*?)"
    rf"(?:(?: to | ?= ?)(?P<outright>[-+−]?(?:{_FIGURES}).*)"
    rf"|(?: (?=[-+−])|(?=[-+−](?:{_FIGURES})))(?P<sign>[-+−]) ?(?P<step>.+)"
    rf"| (?:to )?[x×]?(?P<plain>(?:{_FIGURES}).*|(?:{'|'.join(_FULL)}|{_REMOVED})))"
)


class NumberItem(NamedTuple):
    name: str
    sign: str  # empty for a value outright
    amount: str


def read_item(typed: str) -> NumberItem | None:
    if count := re.fullmatch(r"[x×] ?([-+−]?[0-9].*)", typed):
        typed = f"{COUNT} {count[1]}"
    if not (found := re.fullmatch(_ITEM, typed)):
        return None
    amount = found["outright"] or found["step"] or found["plain"]
    return NumberItem(found["name"].rstrip(": "), found["sign"] or "", amount)


def after_a_name(campaign: Campaign, typed: str) -> tuple[str, str] | None:
    """`Goblin 2 hp -3` as a whole name and an item, so that the 2 is not taken for a value."""
    for gap in reversed([*re.finditer(" ", typed[:200])]):
        name, item = typed[: gap.start()], typed[gap.end() :]
        if name[-1].isdecimal() and campaign.cast.named(name) and read_item(item):
            return name, item
    return None


def _keeper(campaign: Campaign, name: str) -> Member:
    """Whose numbers are meant. With no character yet, they are the world's."""
    member = campaign.cast.find(name) if name else campaign.pc or campaign.cast.world
    if member is campaign.cast.scene:
        raise Refusal("A scene keeps no numbers. Give it to the world: /set World: NAME 3")
    return member


def _parted(campaign: Campaign, item: NumberItem) -> tuple[Member, NumberItem]:
    """With no colon, `Orc hp -3` is the orc's, and `iron rations 3` is yours."""
    own = _keeper(campaign, "")
    for gap in () if key(item.name) in own.stats else re.finditer(" ", item.name):
        whose, name = item.name[: gap.start()].removesuffix("'s"), item.name[gap.end() :]
        other = campaign.cast.somebody(whose)
        if other and (key(name) in other.stats or key(whose) == key(other.name)):
            return _keeper(campaign, other.name), item._replace(name=name)
    world = campaign.cast.world
    is_the_worlds = key(item.name) in world.stats and key(item.name) not in own.stats
    return world if is_the_worlds else own, item


def set_numbers(turn: Turn, name: str, items: Sequence[NumberItem]) -> Steps:
    campaign = turn.campaign
    owned = [(_keeper(campaign, name), item) if name else _parted(campaign, item) for item in items]
    for _, run in groupby(owned, lambda each: each[0].name):
        members, theirs = zip(*run, strict=True)
        yield from _set(turn, members[0], theirs)


def _set(turn: Turn, member: Member, items: Sequence[NumberItem]) -> Steps:
    edits, told = worked_out(turn, member, items)
    turn.apply(member.tag(*edits))
    yield view.changes(member, told)
    for stat in (edit for edit in edits if isinstance(edit, Stat)):
        yield from view.if_fallen(member, stat)
    for name, _, die in [item for item in items if _is_a_die(item)][:1]:
        yield hint(f"/roll {name} rolls it. For a number rolled now: /set {name} 1{die}")


def worked_out(
    turn: Turn, member: Member, items: Sequence[NumberItem]
) -> tuple[list[Edit], list[list[Span]]]:
    """The edits, and each in words. Any dice are written at once."""
    edits: list[Edit] = []
    told: list[list[Span]] = []
    draft = replace(member, stats=dict(member.stats))  # so that each item sees those before it
    for item in items:
        old = draft.stats.get(key(item.name))
        edit, remarks = _edit(turn, draft, old, item)
        draft.apply(edit)
        edits.append(edit)
        told.append(view.change(old, draft.stats.get(key(item.name)), remarks))
    return edits, told


def _is_a_die(item: NumberItem) -> bool:
    return not item.sign and bool(re.fullmatch("[dD][0-9]{1,3}", item.amount))


def _edit(turn: Turn, member: Member, old: Stat | None, item: NumberItem) -> tuple[Edit, list[str]]:
    """The change, and what to say of how it came about."""
    if re.match(r"[0-9]+ [^\W\d]{2}", item.amount):
        raise Refusal("A number's name has no digits, and ; parts two: /set first slots 2; hp 8")
    name, word = old.name if old else _new_name(item.name), item.amount.lower()
    if _is_a_die(item):
        return Stat(name, int(word[1:]), is_die=True), []
    if not old and (item.sign or word in (*_FULL, _REMOVED)):
        raise _unknown(member, item)
    if word == _REMOVED:
        return Loss(NUMBER, name), []
    if old and word in _FULL:
        if old.size is None:
            raise Refusal(f"{name} has no maximum. Give it one: /set {name} {old.value}/10")
        return Stat(name, old.size, old.size), []
    notation, size = _with_size(item.amount)
    rolled = dice.parse(notation, numbers.named_in(turn.campaign, member)).roll(turn.chance)
    remarks = []
    if "[" in rolled.working:
        turn.apply(Verdict("", f"{name}: {dice.with_total(rolled)}"))
        remarks.append(f"{rolled.working} = {rolled.total}")
    amount = rolled.total if item.sign in ("", "+") else -rolled.total
    was = old or Stat(name, 0)
    least = turn.rules.least(key(name))
    new = numbers.changed(was, amount, size, relative=bool(item.sign), least=least)
    if new.value == new.size and new.value < amount + was.value * bool(item.sign):
        remarks.append("its maximum")
    return new, remarks


def _with_size(amount: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.+?) ?/ ?([0-9]+)", amount)
    is_division = found and re.search("[dD][0-9%]", found[1])
    return (found[1], int(found[2][:10])) if found and not is_division else (amount, None)


def _new_name(name: str) -> str:
    trial = Stat(name, 1)
    if read_stat(write_stat(trial)) != trial or re.search(r"[|\[\]>→%&]", name):
        raise Refusal(
            f'"{shortened(name)}" cannot be the name of a number. '
            "Use up to 40 letters and spaces, as in /set spell slots 2"
        )
    return name


def _unknown(member: Member, item: NumberItem) -> Refusal:
    start = f"to {item.sign}{item.amount}" if item.sign and item.amount.isdecimal() else "2"
    nearest = numbers.meant_instead(item.name, [stat.name for stat in member.stats.values()])
    return Refusal(
        f'{member.name} has no number called "{shortened(item.name)}".{nearest} '
        f"To start one: /set {member.name}: {item.name} {start.removeprefix('to +')}"
    )


def shown(campaign: Campaign, name: str) -> Iterator[Line]:
    """A number that was named with no value, if there is one."""
    member, item = _parted(campaign, NumberItem(name, "", ""))
    if stat := member.stats.get(key(item.name)):
        yield view.changes(member, [view.change(None, stat, [])])


def names(turn: Turn) -> Iterator[tuple[str, str]]:
    """For completion."""
    for member in filter(None, (turn.campaign.pc, turn.campaign.cast.world)):
        yield from ((stat.name, view.value(stat)) for stat in member.stats.values())
