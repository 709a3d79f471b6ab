"""Offering and beginning adventures, and moving a thread through its stages."""

from collections.abc import Iterator
from dataclasses import replace

from oracle.campaign import facts
from oracle.campaign.edits import assign
from oracle.campaign.effects import Cue, Cued
from oracle.campaign.events import Hidden, Kind, Offer, ThreadTag
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.plot_events import Narrated, Narrative, Outlined, Stage, Staged
from oracle.campaign.threads import Thread
from oracle.commands import completing, schemes
from oracle.commands.arguments import ROLL_IT, words
from oracle.commands.declaring import command
from oracle.commands.offering import offered
from oracle.commands.turn import Steps, Turn
from oracle.gm import cards, generators
from oracle.gm.dealing import Idea
from oracle.gm.plot import adventures, beats
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.tables.inflection import title_case
from oracle.text import capitalised
from oracle.views.lines import hint, line, quiet, strong

TITLE = "Story"
_STANCES = {beats.PATRON: facts.FRIENDLY, beats.OPPONENT: facts.ENEMY}


def _kinds(turn: Turn) -> Iterator[tuple[str, str]]:
    return ((kind, "") for kind in adventures.kinds(turn.library))


@command("/adventure [KIND]", words(completing.one_of(_kinds)), "/adventure", "/adventure heist")
def adventure(turn: Turn, kind: str) -> Steps:
    """Have an adventure offered, cast from your own people first.

    /take opens its thread, its opponent's scheme and its first scene, and /scene then proposes
    each next step. Tab lists the kinds, such as rescue, heist, hunt, escort and siege.
    """
    schemes.check_room(turn)
    outline = adventures.outline(turn.knowledge(), turn.roller, kind.removeprefix(ROLL_IT))
    is_first = not turn.campaign.plots.offered
    turn.apply(Hidden(outline))
    idea = Idea(_pitch(outline), Cue(Cued.ADVENTURE, outline.thread))
    yield from offered(turn, [idea], Offer.ADVENTURE)
    if role := outline.part(f"{beats.PATRON}-role"):
        yield hint(f"New to the story: {outline.part(beats.PATRON)}, {role}.")
    if is_first:
        yield hint("/adventure offers another.")


def outline_of(turn: Turn, name: str) -> Outlined:
    """Of an adventure that was offered, if it can still be begun."""
    campaign = turn.campaign
    outline = campaign.plots.offered.get(key(name))
    if not outline or campaign.threads.named(name) or beats.lost(campaign, outline):
        raise Refusal("The story has moved on since that was offered. /adventure offers another.")
    return outline


def begin(turn: Turn, outline: Outlined) -> Steps:
    """Its first scene has just begun."""
    campaign = turn.campaign
    hook = beats.beat_of(Stage.HOOK, outline.part("hook"))
    turn.record([ThreadTag(outline.thread), Staged(outline.thread, Stage.HOOK)])
    turn.apply(Narrated(Narrative.DEVELOPMENT, outline.thread, _pitch(outline)))  # already read
    yield Narrated(Narrative.DEVELOPMENT, outline.thread, hook.text)
    for role in beats.ROLES:
        yield from _enter(turn, outline, role)
    _note_its_place(turn, outline, _pitch(outline), hook.title, hook.text)
    yield line(quiet("Thread opened: "), outline.thread, hang=2)
    if opponent := beats.player_of(campaign, outline, beats.OPPONENT):
        yield from schemes.set_going(turn, opponent, outline.part("drive"), outline.part("clock"))
    courses = campaign.plots.courses.values()
    if not any(each.outline and each.stage is not Stage.HOOK for each in courses):
        yield hint("Play the scene. When it is over, /scene proposes the next.")


def _pitch(outline: Outlined) -> str:
    return capitalised(outline.part("pitch"))


def _note_its_place(turn: Turn, outline: Outlined, *shown: str) -> None:
    """It joins the cast only once the player has read of it."""
    place = title_case(outline.part("place"))
    if place and not turn.campaign.cast.named(place) and key(place) in key(" ".join(shown)):
        turn.apply(Member(place, Kind.PLACE).tag())


def _enter(turn: Turn, outline: Outlined, role: str) -> Steps:
    """A stranger gets a card. Their drive is their part in the story, so none is rolled."""
    name = outline.part(role)
    if not name or turn.campaign.cast.named(name):
        return
    member = Member(name, Kind.NPC)
    stated = {
        "role": outline.part(f"{role}-role"),
        facts.PRONOUN: outline.part(f"{role}-pronoun"),
        facts.STANCE: _STANCES.get(role, ""),
    }
    edits = [assign(category, value) for category, value in stated.items() if value]
    for edit in (*edits, assign(facts.SORT, facts.PERSON)):
        member.apply(edit)
    card = cards.card_for(turn.roller, Kind.NPC, member)
    card = replace(card, parts=tuple(part for part in card.parts if part[0] != cards.DRIVE))
    turn.apply(member.tag(*edits, *generators.filling_in(member, card)))
    if made := turn.campaign.cast.named(name):
        about = "; ".join(filter(None, (made.one("role"), made.one("look"))))
        yield line(strong(name), quiet(f"  {about}"), hang=2)


def advance(turn: Turn, thread: Thread, beat: beats.Beat) -> Steps:
    yield Staged(thread.name, beat.stage)
    yield Narrated(Narrative.DEVELOPMENT, thread.name, beat.text)
    if outline := turn.campaign.plots.course(thread).outline:
        _note_its_place(turn, outline, beat.title, beat.text)
    yield from _once_played(turn, thread, beat.stage)


def end_its_scheme(turn: Turn, thread: Thread) -> Steps:
    outline = turn.campaign.plots.course(thread).outline
    if outline and (scheme := beats.scheme_of(turn.campaign, outline)) and scheme.clock.running:
        yield clocks.closed(scheme.clock)


def _once_played(turn: Turn, thread: Thread, stage: Stage) -> Steps:
    if stage is Stage.AFTERMATH:
        yield from end_its_scheme(turn, thread)
        yield hint(f"When it is over, /close {thread.name} offers an epilogue.")


def tick(turn: Turn, thread: Thread, stages: int) -> Steps:
    """The player says where the thread is. What happens there is only offered."""
    course = turn.campaign.plots.course(thread)
    at = beats.STAGES.index(course.stage)
    stage = beats.STAGES[min(max(at + stages, 0), len(beats.STAGES) - 1)]
    if stage is course.stage:
        remedy = "/close ends it." if stages > 0 else "/tick moves it on."
        raise Refusal(f'"{thread.name}" is at its {stage} already. {remedy}')
    yield Staged(thread.name, stage)
    if stages > 0 and turn.campaign.offers.automatic:
        beat = beats.beat_at(turn.knowledge(), turn.roller, thread, stage)
        yield from offered(turn, [Idea(beat.text)] if beat else [])
    yield from _once_played(turn, thread, stage)
