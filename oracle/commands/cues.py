"""Taking a suggestion that sets the plot moving."""

from dataclasses import replace

from oracle.campaign.edits import ASPECT, Swap
from oracle.campaign.effects import Cue, Cued
from oracle.campaign.events import Consequence, Offer, Suggestion, Taken
from oracle.campaign.plot_events import Narrated, Narrative, Stage
from oracle.commands import adventures, schemes
from oracle.commands.scenes import begin_scene
from oracle.commands.turn import Steps, Turn
from oracle.gm.plot import beats, leaving_off
from oracle.problems import Refusal
from oracle.text import capitalised, full_stop


def taken(turn: Turn, offer: Suggestion, cue: Cue, reference: int | str) -> Steps:
    campaign, told = turn.campaign, capitalised(full_stop(offer.text))
    match cue.what:
        case Cued.ADVENTURE:
            outline = adventures.outline_of(turn, cue.who)
            yield from begin_scene(turn, beats.beat_of(Stage.HOOK, outline.part("hook")).title)
            yield Taken(reference)
            yield from adventures.begin(turn, outline)
        case Cued.ADVANCE:
            yield from _advance(turn, offer, cue, reference)
        case Cued.SCHEME:
            yield from (Taken(reference), Consequence(told))
            yield from schemes.set_going(turn, campaign.cast.find(cue.who), cue.detail)
        case Cued.END:
            yield from (Taken(reference), Narrated(Narrative.EPILOGUE, cue.who, told))
        case Cued.CHANGE:
            pc = campaign.cast.find("")
            if pc.category_of(cue.who) is None:
                raise Refusal(f"{pc.name} no longer has {cue.who}. Use /aspect {cue.detail}")
            yield from (Taken(reference), pc.tag(Swap(ASPECT, cue.who, cue.detail)))


def _advance(turn: Turn, offer: Suggestion, cue: Cue, reference: int | str) -> Steps:
    thread = turn.campaign.threads.named(cue.who)
    knowledge = turn.knowledge()
    beat = beats.next_beat(knowledge, turn.roller, thread) if thread and thread.open else None
    if not thread or not beat:
        raise Refusal(f'"{cue.who}" is over. /scene proposes something else.')
    if cue.detail and not beat.outlined:
        beat = replace(beat, title=offer.text, text=cue.detail)
    if beat.outlined and (opening := leaving_off.after_a_failure(knowledge, turn.roller, thread)):
        beat = replace(beat, text=f"{opening} {beat.text}")
    if offer.offer is Offer.NEXT_SCENE:
        yield from begin_scene(turn, beat.title)
    yield Taken(reference)
    yield from adventures.advance(turn, thread, beat)
