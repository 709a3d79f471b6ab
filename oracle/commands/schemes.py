"""Setting a scheme going, and saying how fast the world moves."""

from oracle.campaign.clocks import Clock
from oracle.campaign.edits import assign
from oracle.campaign.events import Kind, PremisePart, Stated
from oracle.campaign.members import Member
from oracle.campaign.names import choose_word
from oracle.campaign.plot_events import Schemed
from oracle.commands import completing
from oracle.commands.arguments import ROLL_IT, NameAndItems, words
from oracle.commands.declaring import command
from oracle.commands.offering import offered
from oracle.commands.turn import Steps, Turn
from oracle.gm.cards import DRIVE
from oracle.gm.plot import aims, pacing, schemes
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.text import words as words_in
from oracle.views import plots as view
from oracle.views.lines import hint, line

TITLE = "Story"
_PACES = (pacing.OFF, *pacing.PACES)


@command(
    "/scheme [NAME[: AIM]]",
    words(completing.name_then(completing.fixed())),
    "/scheme Bram: Take over the ferry",
    "/scheme",
)
def scheme(turn: Turn, text: str) -> Steps:
    """Set somebody's drive going, as a clock that moves by itself between scenes.

    With no aim it is the drive on their card, or a rolled one. /tick CLOCK -1 sets it back, and
    /close ends it. Alone, it lists the schemes and proposes another.
    """
    campaign, given = turn.campaign, NameAndItems.of(text)
    if given.name in ("", ROLL_IT):
        yield from view.scheme_rows(campaign)
        yield from offered(turn, [idea := schemes.proposal(turn.knowledge(), turn.roller)])
        if not idea and not campaign.plots.live():
            yield hint("Nobody in the story has a scheme. Give one with /scheme NAME: AIM")
        return
    aim = "" if given.tail in (None, ROLL_IT) else given.tail
    if aim and not campaign.cast.fitting(given.name):
        are_several = turn.knowledge().reader.is_plural(given.name)
        yield Member(given.name, Kind.FACTION if are_several else Kind.NPC).tag()
    names = {word for each in campaign.cast.members.worded_in(aim) for word in words_in(each.name)}
    drive = aims.as_drive(turn.library, aim, names - {"the"}) if aim else ""
    yield from set_going(turn, campaign.cast.find(given.name), drive)


def set_going(turn: Turn, owner: Member, drive: str = "", name: str = "") -> Steps:
    campaign, knowledge = turn.campaign, turn.knowledge()
    _check(turn, owner)
    drive = drive or owner.one(DRIVE) or schemes.drive_for(knowledge, turn.roller, owner)
    if not owner.has_any(DRIVE):
        turn.apply(owner.tag(assign(DRIVE, drive)))
    name = name or schemes.name_for(knowledge, turn.roller, owner)
    if (namesake := campaign.clocks.named(name)) and namesake.running:
        raise Refusal(f"A clock is already called {name}. /rename it, or /close it.")
    is_first = not campaign.plots.schemes
    turn.record([*clocks.made(campaign, Clock(name)), Schemed(name, owner.name, drive)])
    yield from view.scheme(campaign, campaign.plots.schemes[clocks.find(campaign, name).id])
    if not pacing.pace_of(campaign):
        yield hint("/pace or /suggest is off, so only /tick will move it.")
    elif is_first:
        yield hint(f"It moves between scenes. /tick {name} -1 sets it back.")


def _check(turn: Turn, owner: Member) -> None:
    campaign = turn.campaign
    if owner.kind is Kind.PC:
        raise Refusal(f"{owner.name} is yours to play. For a plan of your own, use /thread.")
    if owner.kind in (Kind.BACKDROP, Kind.ZONE, Kind.PLACE):
        raise Refusal("Only somebody, or a faction, can scheme. For other dangers, use /clock.")
    if not owner.alive:
        raise Refusal(f"{owner.name} is dead. Give the scheme to somebody else.")
    if running := schemes.scheme_of(campaign, owner):
        raise Refusal(f"{owner.name} has a scheme already. /close {running.clock.name} ends it.")
    check_room(turn)


def check_room(turn: Turn) -> None:
    if len(turn.campaign.plots.live()) >= pacing.MOST_SCHEMES:
        raise Refusal(f"At most {pacing.MOST_SCHEMES} schemes can run at once. /close one first.")


@command(
    "/pace [off|calm|steady|wild]",
    words(completing.one_of(completing.fixed(*_PACES))),
    "/pace calm",
)
def pace(turn: Turn, typed: str) -> Steps:
    """Say how often the world moves or interrupts unasked. It starts at steady."""
    if typed:
        yield Stated(PremisePart.PACE, choose_word(typed, _PACES, "pace"))
    name = pacing.name_of(turn.campaign)
    yield line(f"The pace is {name}.")
    if name == pacing.OFF:
        yield hint("Nothing will move or be offered between scenes. /tick still moves a scheme.")
    elif not turn.campaign.offers.automatic:
        yield hint("Nothing will move until /suggest on.")
