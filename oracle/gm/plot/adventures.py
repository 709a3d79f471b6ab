"""Casting an adventure and writing out its outline."""

import re
from collections.abc import Iterator

from oracle.campaign import facts
from oracle.campaign.members import Member
from oracle.campaign.names import choose_word
from oracle.campaign.plot_events import Outlined
from oracle.gm import cards
from oracle.gm.dealing import without_effect
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot.beats import OPPONENT, PATRON, ROLES, WARD, is_busy
from oracle.gm.plot.casting import called, in_the_story, is_against_you, is_hostile, is_somebody
from oracle.gm.plot.schemes import scheme_of
from oracle.problems import Refusal
from oracle.tables.library import Library
from oracle.tables.model import Row
from oracle.tables.results import Result
from oracle.tables.rolling import Roller
from oracle.text import capitalised

FRAMES = "adventure/frames"
TRIES = 30
_NEEDED = ("thread", "pitch", "hook", "climax")


def kinds(library: Library) -> list[str]:
    return sorted({_kind(row.text) for row in library.rows_of(FRAMES)})


def _kind(frame: str) -> str:
    return frame.partition("/")[0]


def outline(knowledge: Knowledge, roller: Roller, typed: str = "") -> Outlined:
    campaign = knowledge.campaign
    kind = choose_word(typed, kinds(roller.library), "kind of adventure") if typed else ""
    for _ in range(TRIES):
        frame = roller.deal(FRAMES, wanted=lambda row: kind in ("", _kind(row.text)))
        if not frame:
            break
        people = dict(_cast(knowledge, roller))
        roller.slots = {role: people[f"{role}-called"] for role in ROLES}
        story = roller.deal(f"adventure/{frame.text}", strict=["land"])
        if not story or not _is_usable(roller, story):
            continue
        thread, clock = (capitalised(story.part(label)) for label in ("thread", "clock"))
        is_running = (old := campaign.clocks.named(clock)) and old.running
        if not campaign.threads.named(thread) and not is_running:
            parts = dict(_parts(story, people))
            if campaign.cast.named(people[OPPONENT]) and (job := parts.pop(f"{OPPONENT}-role", "")):
                parts["pitch"] = _without_job(parts["pitch"], job)
            return Outlined(thread, (("kind", _kind(frame.text)), *parts.items()))
    raise Refusal("No such adventure suits this story. Try another kind, or see /avoid.")


def _is_usable(roller: Roller, story: Result) -> bool:
    """A generator's parts are not rows, so nothing has yet kept avoided subjects out of them."""
    allowed = all(roller.allowed(Row(0, 0, text)) for _, text in story.parts)
    return allowed and all(map(story.part, _NEEDED))


def _parts(story: Result, people: dict[str, str]) -> Iterator[tuple[str, str]]:
    has_ward = bool(story.part(f"{WARD}-role"))
    yield from ((k, v) for k, v in people.items() if v and (has_ward or not k.startswith(WARD)))
    for label, text in story.parts:
        if text and label != "thread":
            yield label, capitalised(text) if label == "clock" else without_effect(text)


def _without_job(pitch: str, job: str) -> str:
    """One of the cast has a card, which "Bram, a baron's steward," would contradict."""
    aside = rf" \w+ {re.escape(job)}"
    return re.sub(rf",{aside},|(?<=,){aside}(?= )", "", pitch)


def _cast(knowledge: Knowledge, roller: Roller) -> Iterator[tuple[str, str]]:
    """The campaign's own people first. Whoever is to be lost or guarded is always new."""
    campaign = knowledge.campaign
    people = [m for m in in_the_story(knowledge) if is_somebody(knowledge, m)]
    free = [m for m in people if not is_busy(campaign, m)]
    enemies = [m for m in free if is_hostile(knowledge, m)]
    against = [m for m in free if is_against_you(knowledge, m)]
    others = [m for m in free if m not in enemies and knowledge.stance(m) != "wary"]
    friends = [m for m in others if knowledge.stance(m) in (facts.ALLY, facts.FRIENDLY)]
    options: dict[str, list[Member]] = {
        PATRON: friends or others,
        OPPONENT: [m for m in enemies or against if not scheme_of(campaign, m)],
        WARD: [],
    }
    taken: set[str] = set()
    for role in ROLES:
        if options[role]:
            member = roller.chance.pick(options[role])
            name, short = member.name, called(knowledge, member)
        else:
            name, short, pronoun = _stranger(knowledge, roller, taken)
            yield f"{role}-pronoun", pronoun
            if role == PATRON:  # the story says what the others are
                yield f"{role}-role", roller.text("npc/role", {facts.PERSON, pronoun or "they"})
        taken.add(short)
        yield from ((role, name), (f"{role}-called", short))


def _stranger(knowledge: Knowledge, roller: Roller, taken: set[str]) -> tuple[str, str, str]:
    for _ in range(TRIES):
        name, card = cards.stranger(
            roller, knowledge.campaign.cast, "npc", cards.NAME, {facts.PERSON}
        )
        if (short := knowledge.reader.short_name(name)) not in taken:
            break
    pronouns = [each for each in facts.OF_ANYBODY[facts.PRONOUN] if each in card.facts]
    return name, short, pronouns[0] if len(pronouns) == 1 else ""
