"""The fixed sets of words that events are made of. `events.py` passes them on."""

from enum import StrEnum


class Call(StrEnum):
    HIGH = "high"
    LOW = "low"


class Answer(StrEnum):
    YES_AND = "Yes, and"
    YES = "Yes"
    YES_BUT = "Yes, but"
    NO_BUT = "No, but"
    NO = "No"
    NO_AND = "No, and"


class Kind(StrEnum):
    PC = "pc"
    NPC = "npc"
    FOE = "foe"
    PLACE = "place"
    FACTION = "faction"
    THING = "thing"
    ZONE = "zone"
    BACKDROP = "backdrop"  # the scene and the world, which carry aspects too


class Amendment(StrEnum):
    NUDGE = "nudge"
    REROLL = "reroll"
    SOFTEN = "soften"
    WORSEN = "worsen"


class ClockStyle(StrEnum):
    CLOCK = "Clock"
    TRACK = "Track"
    TIMER = "Timer"


class ClockTerm(StrEnum):
    AFTER = "after"
    RACES = "vs"
    FELLS = "for"
    WHEN_FULL = "when full"
    NAME_ONLY = "name only"
    GOAL = "goal"


class Subject(StrEnum):
    """Each has its own names, so a clock may be called after a foe."""

    CAST = "cast"
    CLOCK = "clock"
    THREAD = "thread"


class Offer(StrEnum):
    PERHAPS = "perhaps"
    BARGAIN = "bargain"
    NEXT_SCENE = "next scene"
    ADVENTURE = "adventure"
    ENDING = "ending"


class StrikeOutcome(StrEnum):
    FAILURE = "failure"
    COSTLY = "success at a cost"
    SUCCESS = "success"


class PremisePart(StrEnum):
    """What a player can state of the story as a whole. Each is a label in the journal."""

    GENRE = "genre"
    SETTING = "setting"
    SCALE = "scale"
    TONE = "tone"
    ISSUE = "issue"
    TRUTH = "truth"
    WORLD = "world facts"  # the player's corrections to what was read from the others
    NAMES = "names"
    AVOID = "avoid"
    PACE = "pace"
