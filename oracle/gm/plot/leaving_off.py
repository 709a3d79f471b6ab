"""How a scene is ending, which a step that was planned beforehand knows nothing of."""

from collections.abc import Iterator
from itertools import islice, takewhile

from oracle.campaign.events import Action, Amend, Attempt, Consequence, Event, Prose, Question, Roll
from oracle.campaign.state import Campaign
from oracle.campaign.threads import Thread
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.plot import beats
from oracle.gm.situation import Situation
from oracle.journal.chronicle.wording import plain, sentences
from oracle.rules.ladder import LEAST_SUCCESS, rank_of
from oracle.tables.rolling import Roller
from oracle.text import capitalised, full_stop

POOR_DIE = 7  # of 20
LAST_SENTENCES = 3


def failures(events: list[Event]) -> list[bool]:
    """Whether each action among these went badly, as its roll stands now."""
    failed: dict[int, bool] = {}
    action = None
    for place, event in enumerate(events):
        if isinstance(event, Action | Question):
            action = place if isinstance(event, Action) else None
        elif isinstance(event, Attempt):
            failed[place] = event.die <= POOR_DIE
        elif isinstance(event, Roll) and action != place - 1:
            action = None
        elif isinstance(event, Roll | Amend) and action is not None:
            failed[action] = rank_of(event.answer, feared=False) < LEAST_SUCCESS
    return [*failed.values()]


def after_a_failure(knowledge: Knowledge, roller: Roller, thread: Thread) -> str:
    """A sentence to open the next step with, if the last thing tried in this scene went badly."""
    if failures([*_backwards(knowledge.campaign)][::-1])[-1:] != [True]:
        return ""
    idea = deal(roller, beats.situation_of(knowledge, roller, thread), "plot/regardless")
    return capitalised(full_stop(idea.text)) if idea else ""


def way_out(knowledge: Knowledge, roller: Roller) -> Idea | None:
    """The scene that has to come first, for somebody who has been caught or is on the run."""
    vocabulary = knowledge.reader.vocabulary
    for sentence in islice(_last_sentences(knowledge.campaign), LAST_SENTENCES):
        words = vocabulary.split(sentence)
        for _, match in reversed(vocabulary.phrases("scenes/plights").everywhere(words)):
            if match.label == ("free",) or any(word.has("NOT", "if") for word in words):
                return None
            idea = deal(roller, Situation(knowledge, roller.chance), f"plot/{match.label[0]}")
            return idea and Idea(capitalised(idea.text))
    return None


def _last_sentences(campaign: Campaign) -> Iterator[str]:
    """Latest first, since the player last acted."""
    for event in takewhile(lambda each: not isinstance(each, Action), _backwards(campaign)):
        if isinstance(event, Prose | Consequence):
            yield from reversed(sentences(plain(event.markdown)))


def _backwards(campaign: Campaign) -> Iterator[Event]:
    timeline = campaign.timeline
    told = takewhile(lambda each: each[0] >= timeline.scene_began, reversed(timeline.story))
    return (event for _, event in told)
