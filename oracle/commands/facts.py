"""Telling the game master what it could not guess, and keeping numbers."""

from collections.abc import Iterator

from oracle.campaign.cast import SURROUNDINGS
from oracle.campaign.edits import assign
from oracle.campaign.events import Kind, TableResult
from oracle.campaign.facts import FACTS, OF_A_SCENE
from oracle.campaign.members import Member
from oracle.campaign.state import Campaign
from oracle.commands import completing, numbers
from oracle.commands.arguments import ROLL_IT, NameAndItems, items_of, name_and_items
from oracle.commands.declaring import Choice, command
from oracle.commands.turn import Steps, Turn
from oracle.gm import leads
from oracle.problems import Refusal
from oracle.rules import effects
from oracle.text import did_you_mean, shortened
from oracle.views import facts as view

TITLE = "Traits"
_CATEGORY_OF = {value: category for category, values in FACTS.items() for value in values}
_ALSO_CALLED = {
    "animal": "beast",
    "robot": "machine",
    "object": "thing",
    "human": "person",
    "hostile": "enemy",
    "friend": "friendly",
    "him": "he",
    "her": "she",
    "them": "they",
    "he/him": "he",
    "she/her": "she",
    "they/them": "they",
    "present": "here",
    "absent": "away",
    "gone": "away",
    "inside": "indoors",
    "outside": "outdoors",
    "crowded": "crowd",
}


def _choices(typed: str, turn: Turn) -> Iterator[Choice]:
    if ":" not in typed:
        yield from completing.one_of(numbers.names)(typed, turn)
    yield from completing.name_then(completing.fixed(*_CATEGORY_OF))(typed, turn)


@command(
    "/set [NAME:] FACT; NUMBER N",
    name_and_items(_choices, takes_faces=True),
    "/set Bram: ally; he",
    "/set hp 8/8; gold 45",
    "/set Bram: hp 6/6; hp -1d4",
    "/set Scene: alone; indoors",
    "/set Bram: ?",
    "/set",
)
def set_(turn: Turn, given: NameAndItems) -> Steps:
    """Keep numbers, or correct what the game master has guessed. Alone, it shows the guesses.

    Anybody is a person, beast, machine or thing; an ally, friendly, neutral, wary or an enemy;
    here or away; and he, she, they or it. The Scene is alone or a crowd, and indoors or outdoors.
    A ? rolls how somebody takes to you.

    Anybody, and the World, can have numbers. 8/8 gives one a maximum, a sign adds or takes away,
    and dice are rolled. `to -2` sets a negative, `max` refills and `none` removes.
    """
    cast = turn.campaign.cast
    if given.tail is None and (asked_for := [*numbers.shown(turn.campaign, given.name)]):
        yield from asked_for
        return
    name, items = _whose_and_what(turn.campaign, given)
    counted = {item: found for item in items if (found := numbers.read_item(item))}
    if not items:
        knowledge = turn.knowledge()
        member = cast.find(name) if name else cast.scene
        yield from (
            view.of_scene(knowledge) if member is cast.scene else view.of_member(knowledge, member)
        )
        return
    for item in items:
        if item not in counted:
            yield from _set(turn, name, item)
    yield from numbers.set_numbers(turn, name, [counted[item] for item in items if item in counted])


def _whose_and_what(campaign: Campaign, given: NameAndItems) -> tuple[str, list[str]]:
    """With no colon, the facts may follow a name, or stand alone, or be missing."""
    if given.tail is not None:
        return given.name, [item for item in given.items if item]
    first, *others = items_of(given.head) or [""]
    if parted := numbers.after_a_name(campaign, first):
        return parted[0], [parted[1], *filter(None, others)]
    if numbers.read_item(first) and not campaign.cast.named(first) and not _fact(first.split()[-1]):
        return "", [first, *filter(None, others)]
    name, _, last = first.rpartition(" ")
    if _fact(last) and (not name or campaign.cast.somebody(name)):
        return name, [last, *filter(None, others)]
    is_only_a_name = not others and (not first or campaign.cast.fitting(first))
    return (first, []) if is_only_a_name else ("", [first, *others])


def _fact(typed: str) -> str | None:
    word = _ALSO_CALLED.get(typed.lower(), typed.lower())
    return word if word in _CATEGORY_OF else None


def _set(turn: Turn, name: str, item: str) -> Steps:
    cast = turn.campaign.cast
    if item == ROLL_IT:
        yield from _first_meeting(turn, cast.find(name))
        return
    if not (fact := _fact(item)):
        nearest = did_you_mean(item, _CATEGORY_OF) or " /help set lists them."
        raise Refusal(
            f'"{shortened(item)}" is not a fact that can be set.{nearest} '
            "For a trait, use /aspect. A number needs a value, as in hp 8."
        )
    of_the_scene = _CATEGORY_OF[fact] in OF_A_SCENE
    member = cast.scene if of_the_scene and not name else cast.find(name)
    suits = member is cast.scene if of_the_scene else member.kind not in SURROUNDINGS
    if not suits:
        whose = "Scene" if of_the_scene else "NAME"
        raise Refusal(f'"{fact}" cannot be said of {member.name}. Try /set {whose}: {fact}')
    yield member.tag(assign(_CATEGORY_OF[fact], fact))


def _first_meeting(turn: Turn, member: Member) -> Steps:
    if member.kind not in (Kind.NPC, Kind.FOE, Kind.FACTION):
        raise Refusal("Say whose reaction to roll: /set NAME: ?")
    if not (idea := leads.reaction(turn.knowledge(), turn.roller, member)):
        raise Refusal(f"No reaction fits {member.name}. Choose one: /set {member.name}: wary")
    yield TableResult("Reaction", idea.text)
    if idea.effect:
        yield from effects.carried_out(turn.campaign, idea.effect)
