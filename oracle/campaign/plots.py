"""Whose scheme each clock is, and how far each thread has come."""

from dataclasses import field, replace
from typing import TYPE_CHECKING

from oracle.campaign.clocks import Clock
from oracle.campaign.events import Flaw
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.plot_events import Narrated, Narrative, Outlined, Schemed, Stage, Staged
from oracle.campaign.rollback import RollbackLog
from oracle.campaign.threads import Thread
from oracle.records import mutable, record

if TYPE_CHECKING:
    from oracle.campaign.state import Campaign


@record
class Scheme:
    clock: Clock
    owner: Member
    drive: str
    scene: int  # in which it began, or was last heard of
    filled: float  # its clock, as it stood then
    news: tuple[str, ...] = ()


@record
class Course:
    stage: Stage = Stage.HOOK
    step: int = 0  # within the stage
    scene: int = 0  # in which it last moved
    outline: Outlined | None = None  # if it is an adventure
    latest: str = ""
    epilogue: str = ""


@mutable
class Plots:
    log: RollbackLog
    schemes: dict[int, Scheme] = field(default_factory=dict)  # by the id of the clock
    courses: dict[int, Course] = field(default_factory=dict)  # by the id of the thread
    offered: dict[str, Outlined] = field(default_factory=dict)  # by the name of the thread

    def course(self, thread: Thread) -> Course:
        return self.courses.get(thread.id) or Course()

    def hand_over(self, gone: Member, kept: Member) -> None:
        for scheme in [each for each in self.schemes.values() if each.owner is gone]:
            self.log.put(self.schemes, scheme.clock.id, replace(scheme, owner=kept))

    def live(self) -> list[Scheme]:
        return [each for each in self.schemes.values() if each.clock.running and each.owner.alive]


def schemed(campaign: "Campaign", event: Schemed) -> Flaw | None:
    clock, owner = campaign.clocks.named(event.clock), campaign.cast.named(event.owner)
    if not clock or not owner:
        return _missing(event.owner if clock else event.clock)
    scheme = Scheme(clock, owner, event.drive, campaign.timeline.scenes, clock.filled)
    campaign.log.put(campaign.plots.schemes, clock.id, scheme)
    return None


def outlined(campaign: "Campaign", event: Outlined) -> None:
    campaign.log.put(campaign.plots.offered, key(event.thread), event)


def staged(campaign: "Campaign", event: Staged) -> Flaw | None:
    plots = campaign.plots
    if not (thread := campaign.threads.named(event.thread)):
        return _missing(event.thread)
    course = plots.courses.get(thread.id)
    step = course.step + 1 if course and course.stage is event.stage else 0
    if not course:  # an adventure is taken up at its hook
        is_hook = event.stage is Stage.HOOK
        course = Course(outline=plots.offered.get(key(thread.name)) if is_hook else None)
    moved = replace(course, stage=event.stage, step=step, scene=campaign.timeline.scenes)
    campaign.log.put(plots.courses, thread.id, moved)
    return None


def narrated(campaign: "Campaign", event: Narrated) -> None:
    """The words stand in the story, even if what they were about has been edited away."""
    plots, timeline = campaign.plots, campaign.timeline
    if event.what is Narrative.MEANWHILE:
        clock = campaign.clocks.named(event.about)
        if clock and (scheme := plots.schemes.get(clock.id)):
            news = (*scheme.news, event.text)
            heard = replace(scheme, scene=timeline.scenes, filled=clock.filled, news=news)
            campaign.log.put(plots.schemes, clock.id, heard)
    elif thread := campaign.threads.named(event.about):
        course = plots.course(thread)
        if event.what is Narrative.EPILOGUE:
            course = replace(course, epilogue=event.text)
        else:
            course = replace(course, latest=event.text)
        campaign.log.put(plots.courses, thread.id, course)


def _missing(name: str) -> Flaw:
    return Flaw(f'there is no "{name}" yet', "Skipped. Give it a tag above this line.")
