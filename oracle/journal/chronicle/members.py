"""A tag in plain words: a sentence for a turn in somebody's story, and a list for a card."""

from collections.abc import Sequence

from oracle.campaign import edits, facts
from oracle.campaign.edits import Assign, Edit, Gain, Loss, Stat, Swap
from oracle.campaign.events import Tag
from oracle.campaign.members import STANDINGS, Standing
from oracle.campaign.numbers import amount
from oracle.text import full_stop, listed

LONGEST_SENTENCE = 3  # changes
_NOUNS = (facts.ALLY, facts.ENEMY)
_RECOVERY = {edits.assign(edits.SIDE), edits.assign(edits.STATUS, Standing.ACTIVE.value)}
STANDS = {
    Standing.ACTIVE: "is back in play",
    Standing.TAKEN_OUT: "is taken out",
    Standing.CONCEDED: "has conceded",
    Standing.DEAD: "is dead",
}


def in_words(tag: Tag) -> str:
    """Sides and zones come and go with every fight, so they are told only when nothing else is."""
    if _RECOVERY.issubset(tag.edits):
        return f"{tag.name} comes out of the fight beaten, but alive."
    made = [each for each in tag.edits if not _is_a_position(each)] or tag.edits
    said = [_predicate(each) for each in made]
    if tag.name and 0 < len(said) <= LONGEST_SENTENCE and all(said):
        return full_stop(f"{tag.name} {listed(said)}")
    return ": ".join(filter(None, (tag.name, "; ".join(map(_item, made)))))


def _is_a_position(edit: Edit) -> bool:
    return isinstance(edit, Assign) and edit.category in (edits.SIDE, edits.ZONE)


def _quoted(traits: Sequence[str]) -> str:
    return listed([f'"{trait}"' for trait in traits])


def _predicate(edit: Edit) -> str:
    """Nothing, for what only a card would say."""
    match edit:
        case Gain(category, value) if category in edits.TRAITS:
            return f'gains "{value}"'
        case Loss(category, value) if category in edits.TRAITS:
            return f'loses "{value}"'
        case Swap(category, old, new) if category in edits.TRAITS:
            return f'goes from "{old}" to "{new}"'
        case Assign(edits.STATUS, (word,)):
            standing = STANDINGS.get(word.lower())
            return STANDS[standing] if standing else f"is {word}"
        case Assign(facts.STANCE, (stance,)) if stance in facts.FACTS[facts.STANCE]:
            return f"is now {'an ' * (stance in _NOUNS)}{stance}"
        case Assign(edits.CONCEPT, (concept,)):
            return f'becomes "{concept}"'
        case Assign(edits.TROUBLE, (trouble,)):
            return f'is troubled by "{trouble}"'
        case Assign(edits.CONDITION | edits.SCENE_CONDITION as category, held):
            passing = "passing " * (category == edits.SCENE_CONDITION)
            return f"now has {_quoted(held)}" if held else f"has no {passing}conditions left"
        case Assign(edits.GEAR | edits.SCENE_GEAR as category, held):
            nothing = "has no gear left" if category == edits.GEAR else "leaves the scene's gear"
            return f"is carrying {listed(held)}" if held else nothing
    return ""


def _item(edit: Edit) -> str:
    match edit:
        case Gain(_, value):
            return value
        case Loss(_, value):
            return f"no longer {value}"
        case Swap(_, old, new):
            return f"{new}, in place of {old}"
        case Stat(name, value, _, relative):
            return f"{name} {value:+}" if relative else f"{name} {amount(edit)}"
    if not edit.values:
        return f"no {edit.category.replace('-', ' ')}"
    values = ", ".join(edit.values)
    if edit.category in edits.ALL_GEAR:
        return f"carrying {values}"
    speaks_for_itself = (*edits.TRAITS, *edits.DETAILS, *facts.FACTS, edits.STATUS)
    label = "" if edit.category in speaks_for_itself else edit.category.replace("-", " ")
    return f"{label} {values}".strip()
