"""What comes of a full clock or a closed thread, and how it may change the hero."""

from collections.abc import Iterator

from oracle.campaign.clocks import Clock
from oracle.campaign.edits import ASPECT
from oracle.campaign.effects import Cue, Cued, Give
from oracle.campaign.threads import Thread
from oracle.gm import situation as situations
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot import aims, beats
from oracle.gm.plot.casting import called, in_the_story, is_hostile, is_somebody
from oracle.gm.situation import Situation
from oracle.tables.rolling import Roller
from oracle.text import words

ROOM_FOR_ASPECTS = 2  # besides a concept and a trouble


def landings(knowledge: Knowledge, roller: Roller, clock: Clock) -> list[Idea | None]:
    """Two things that a full clock might mean. Its name may say what sort of thing it is."""
    situation = situations.of_the_scene(knowledge, roller.chance)
    situation.slots["goal" if clock.goal else "clock"] = clock.name
    perils = [] if clock.goal else aims.signs_of_sorts(roller.library, "perils")
    named = [sort for sort, signs in perils if signs.intersection(words(clock.name))]
    if named:
        situation.facts.add(f"peril {named[0]}")
    ideas = (deal(roller, situation, "plot/landing") for _ in range(2))
    return [*dict.fromkeys(ideas)]


def epilogues(knowledge: Knowledge, roller: Roller, thread: Thread) -> Iterator[Idea]:
    """One for a good end and one for a bad, as only the player knows which it was."""
    campaign = knowledge.campaign
    outline = campaign.plots.course(thread).outline
    situation = beats.situation_of(knowledge, roller, thread)
    for end in ("won", "lost"):
        text = beats.as_things_are(knowledge, outline, outline.part(end)) if outline else ""
        if not text and (dealt := deal(roller, situation, f"plot/{end}")):
            text = dealt.text
        if text:
            yield Idea(text, Cue(Cued.END, thread.name))


def growth(knowledge: Knowledge, roller: Roller, thread: Thread | None = None) -> Idea | None:
    """A new aspect, in place of an old one once there is no room for another."""
    pc = knowledge.campaign.pc
    if not pc or not pc.alive:
        return None
    outline = knowledge.campaign.plots.course(thread).outline if thread else None
    lesson = beats.as_things_are(knowledge, outline, outline.part("lesson")) if outline else ""
    situation = Situation(knowledge, roller.chance)
    if not lesson:
        lesson = _lesson(knowledge, roller, thread)
    if not lesson or pc.category_of(lesson) is not None:
        return None
    own = pc.all(ASPECT)
    situation.slots["aspect"] = lesson
    idea = deal(roller, situation, "plot/growth")
    if len(own) < ROOM_FOR_ASPECTS:
        return idea and Idea(idea.text, Give(pc.name, lesson, ASPECT))
    return idea and Idea(idea.text, Cue(Cued.CHANGE, _to_give_up(knowledge, roller, own), lesson))


def _to_give_up(knowledge: Knowledge, roller: Roller, aspects: list[str]) -> str:
    """Any but the one that the player last chose to keep."""
    offers = knowledge.campaign.offers
    effects = (each.effect for each in (*offers.passed_over, *offers.current.values()))
    kept = [cue.who for cue in effects if isinstance(cue, Cue) and cue.what is Cued.CHANGE]
    return roller.chance.pick([each for each in aspects if each not in kept[-1:]])


def _lesson(knowledge: Knowledge, roller: Roller, thread: Thread | None) -> str:
    situation = Situation(knowledge, roller.chance)
    if thread and (kind := knowledge.reader.thread(thread.name)):
        situation.facts.add(f"thread {kind}")
    people = knowledge.candidates(thread.name) if thread else [*in_the_story(knowledge)]
    if person := next((m for m in people if m.alive and is_somebody(knowledge, m)), None):
        situation.slots["npc"] = called(knowledge, person)
        situation.facts |= {"npc enemy"} if is_hostile(knowledge, person) else set()
    named = deal(roller, situation, "plot/lesson", wanted=lambda row: "<@" in row.text)
    idea = named or deal(roller, situation, "plot/lesson")
    return idea.text if idea else ""
