"""What the game master takes to be so, for the player to correct."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from oracle.campaign import facts
from oracle.campaign.members import Member
from oracle.views.lines import Line, hint, labelled, labelled_rows, line, quiet, strong

if TYPE_CHECKING:
    from oracle.gm.knowledge import Knowledge

_SAID = {
    facts.SORT: "{name} is a {fact}.",
    facts.PRONOUN: '{name} is "{fact}".',
    facts.COMPANY: "The scene: {fact}.",
    facts.ROOF: "The scene: {fact}.",
}
_STANCES = {facts.ALLY: "an ally", facts.ENEMY: "an enemy"}


def changed(member: Member, category: str) -> Line:
    fact = member.one(category)
    return line(
        _SAID.get(category, "{name} is {fact}.").format(
            name=member.name, fact=_STANCES.get(fact, fact)
        )
    )


def _words(knowledge: Knowledge, member: Member) -> list[str]:
    found = (knowledge.sort(member), knowledge.stance(member), knowledge.pronoun(member))
    return [fact for fact in found if fact]


def of_member(knowledge: Knowledge, member: Member) -> Iterator[Line]:
    where = facts.HERE if knowledge.is_here(member) else "not here"
    yield line(strong(member.name), f": {', '.join([*_words(knowledge, member), where])}", hang=2)
    yield hint(f"/set {member.name}: FACT corrects it.")


def of_scene(knowledge: Knowledge) -> Iterator[Line]:
    yield labelled("Scene", ", ".join(sorted(knowledge.scene)) or quiet("nothing is known"))
    here = [(member, ", ".join(_words(knowledge, member))) for member in knowledge.here()[::-1]]
    yield from labelled_rows("Here", [[m.name, quiet(f"  {words}")] for m, words in here])
    yield hint("/set NAME: FACT or /set Scene: FACT corrects a guess. /help set lists the facts.")
