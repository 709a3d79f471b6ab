"""Dealing a row that suits a situation, and parting its words from its effect."""

from collections.abc import Callable
from dataclasses import replace

from oracle import folders
from oracle.campaign.effects import (
    Drop,
    Effect,
    Give,
    OpenThread,
    Stance,
    StartClock,
    Tick,
    read_effect,
)
from oracle.gm.reading.pronouns import MARK
from oracle.gm.situation import Situation
from oracle.records import record
from oracle.tables.model import Row, Table
from oracle.tables.rolling import Roller
from oracle.text import capitalised

EFFECT_MARK = " => "
# These stand in for a player's own marks, so that a name cannot start or split an effect.
_GUARDED = {"=>": "\ue00b", ": ": "\ue00c"}
_NOBODY = "\ue00d"  # with no character, a row is still dealt, but its effect on them is left out

RowTest = Callable[[Row], bool]


@record
class Idea:
    text: str
    effect: Effect | None = None


def deal(
    roller: Roller,
    situation: Situation,
    *table_ids: str,
    wanted: RowTest = lambda _: True,
    only_fresh: bool = False,
) -> Idea | None:
    """Nothing, if no row fits. Tables that the player has replaced are tried on their own first."""
    fill_slots(roller, situation)
    roller.slots = {"pc": _NOBODY, **roller.slots}

    def fits(row: Row) -> bool:
        return wanted(row) and _reads_well(row, situation)

    replaced = [each for each in table_ids if _is_replaced(roller.library.find(each))]
    for deck in filter(None, (replaced, table_ids)):
        if result := roller.deal(
            *deck, wanted=fits, facts=situation.facts, strict=["land"], only_fresh=only_fresh
        ):
            return _idea(result.text, situation)
    return None


def fill_slots(roller: Roller, situation: Situation) -> None:
    roller.slots = {slot: _guarded(words) for slot, words in situation.slots.items()}


def without_effect(rolled: str) -> str:
    text, _, effect = rolled.rpartition(EFFECT_MARK)
    return _restored(text if text and read_effect(effect) else rolled)


def _is_replaced(table: Table | None) -> bool:
    return bool(
        table and not table.include and not table.path.startswith(str(folders.built_in_tables()))
    )


def _reads_well(row: Row, situation: Situation) -> bool:
    words = row.text.partition(EFFECT_MARK)[0]
    if "pc" not in situation.slots and "<@pc>" in words:
        return False
    if "other" in situation.facts and (
        "<@pc>" in row.text or situation.knowledge.reader.addresses_you(words)
    ):
        return False
    if not _names_whom_it_opens(row, situation):
        return False
    # Nobody says "one of the wolves's jaws".
    phrases = (
        slot for slot, said in situation.slots.items() if said[:1].islower() and said.endswith("s")
    )
    return not any(f"<@{slot}>'s" in words for slot in phrases)


def _names_whom_it_opens(row: Row, situation: Situation) -> bool:
    """A clock or a thread outlasts the line, so "he" is no name for it."""
    effect = row.text.partition(EFFECT_MARK)[2]
    unnamed = (slot for slot, said in situation.slots.items() if said.endswith(MARK))
    return not effect.startswith(("clock", "thread")) or not any(
        f"<@{slot}" in effect for slot in unnamed
    )


def _idea(rolled: str, situation: Situation) -> Idea:
    text, _, tail = rolled.partition(EFFECT_MARK)
    effect = None if _NOBODY in tail else read_effect(tail)
    text = situation.knowledge.reader.inflected(_restored(text))
    return Idea(text, _on_the_cast(effect, situation) if effect else None)


def _on_the_cast(effect: Effect, situation: Situation) -> Effect | None:
    """An effect names the cast in full, and cannot fall on anybody else."""
    match effect:
        case Tick(clock):
            return replace(effect, clock=_restored(clock))
        case StartClock(name) | OpenThread(name):
            return replace(effect, name=capitalised(_restored(name)))
    words = _restored(effect.who)
    who = situation.whom.get(words, words)
    if who is None:
        return None
    if isinstance(effect, Give | Drop):
        return replace(effect, who=who, trait=_restored(effect.trait))
    is_known = isinstance(effect, Stance) and f"target {effect.stance}" in situation.facts
    return None if is_known else replace(effect, who=who)


def _guarded(words: str) -> str:
    for mark, stand_in in _GUARDED.items():
        words = words.replace(mark, stand_in)
    return words


def _restored(words: str) -> str:
    for mark, stand_in in _GUARDED.items():
        words = words.replace(stand_in, mark)
    return words
