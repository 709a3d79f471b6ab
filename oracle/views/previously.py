"""The last session, scene by scene, with who was met and what changed."""

from collections.abc import Iterator
from itertools import islice

from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.campaign.secrets import redacted
from oracle.campaign.state import Campaign
from oracle.journal.chronicle.index import Chronicle
from oracle.journal.chronicle.members import STANDS
from oracle.journal.chronicle.moments import STORY, Moment, Part
from oracle.journal.chronicle.wording import sentences
from oracle.views.fitting import NARROW, clipped
from oracle.views.lines import Line, labelled, line, quiet, strong
from oracle.views.passages import number_of, without_secrets, words_of

FURTHEST_BACK = 800  # moments, for a player who begins no sessions
LABEL = 11  # columns
ROW = NARROW - LABEL
TWO_ROWS = 2 * ROW - 12  # with room for the words to wrap


def last_session(campaign: Campaign, chronicle: Chronicle) -> list[Moment]:
    """The latest in which anything was told, from its heading, and all that has come since."""
    moments, has_story = [], False
    for each in islice(chronicle.latest_first(), FURTHEST_BACK):
        if moment := without_secrets(campaign, each):
            moments.append(moment)
        has_story = has_story or each.part in STORY
        if has_story and each.part is Part.SESSION:
            break
    return moments[::-1]


def scenes_of(session: list[Moment]) -> list[list[Moment]]:
    """Each from its heading. The first has none if the session began in the middle of it."""
    scenes: list[list[Moment]] = []
    for moment in session:
        if moment.part is Part.SCENE or (not scenes and moment.part in STORY):
            scenes.append([])
        if moment.part is Part.SCENE or moment.part in STORY:
            scenes[-1].append(moment)
    return scenes


def scene_row(scene: list[Moment], gist: str, *, room: int) -> Line:
    """Its title, and as much of its gist as there is `room` for."""
    label, title = (number_of(scene[0]), scene[0].text) if scene[0].part is Part.SCENE else ("", "")
    title = clipped(title, min(room, ROW))
    room -= len(title) + 2
    gist = clipped(gist, room) if room > ROW / 3 else ""
    return labelled(label, strong(title), ": " if title and gist else "", gist)


def gist_of(campaign: Campaign, scene: list[Moment]) -> str:
    """The last sentence that names somebody else, or failing that the last outcome."""
    told = [each for each in reversed(scene) if each.part in (Part.PROSE, Part.OUTCOME)]
    # News of a scheme comes from elsewhere.
    told = [each for each in told if not any(map(campaign.clocks.named, each.about))] or told
    told.sort(key=lambda moment: moment.part is not Part.OUTCOME)
    fallback = words_of(scene[-1]) if scene[-1].part in STORY else ""
    best = ""
    for moment in told:
        for sentence in reversed(sentences(moment.text[-4000:])[-8:]):
            if _names_somebody(campaign, sentence):
                return sentence
            best = best or sentence
    return best or fallback


def _names_somebody(campaign: Campaign, sentence: str) -> bool:
    names = " ".join(word for word in sentence.split() if word[0].isupper() and len(word) > 3)
    named = campaign.cast.members.worded_in(names)
    return any(member.is_person and member.kind is not Kind.PC for member in named)


def last_words(session: list[Moment], count: int) -> Iterator[Line]:
    """Where the story stopped: the end of each of its last few moments."""
    told = [moment for moment in session if moment.part in STORY][-count:]
    for number, moment in enumerate(told):
        text = words_of(moment)
        if moment.part is not Part.ASKED:
            ending = sentences(text[-4 * TWO_ROWS :]) or [""]
            while len(ending) > 1 and len(" ".join(ending)) > TWO_ROWS:
                del ending[0]
            text = " ".join(ending)
        yield labelled("" if number else "Last", clipped(text, TWO_ROWS))


def met(campaign: Campaign, session: list[Moment]) -> Iterator[Line]:
    began = session[0].entry if session else 0
    new = [
        m for m in _members(campaign, session) if m.first_entry >= began and m.kind is not Kind.PC
    ]
    names = [member.name for member in sorted(new, key=lambda member: not member.is_person)]
    if names:
        yield in_a_row("Met", names, ROW)


def changes(campaign: Campaign, session: list[Moment], *, in_full: bool = False) -> Iterator[Line]:
    """The fallen, full clocks and closed threads first, and then what became of whom."""
    out = (member for member in _members(campaign, session) if not member.active)
    fallen = [f"{member.name} {STANDS[member.standing]}" for member in out]
    clocks = filter(None, map(campaign.clocks.named, _names(session, Part.CLOCK)))
    full = [
        f"{clock.name} filled" for clock in clocks if clock.full and not (clock.hidden or clock.foe)
    ]
    threads = filter(None, map(campaign.threads.named, _names(session, Part.THREAD)))
    closed = [f'"{thread.name}" is closed' for thread in threads if not thread.open]
    latest = {}
    for moment in (each for each in session if each.part is Part.MEMBER):
        member = campaign.cast.named(moment.about[0])
        if member and member.active and member.first_entry < moment.entry:
            latest[member.id] = moment.text.rstrip(".")
    if told := [*dict.fromkeys((*fallen, *full, *closed, *reversed(latest.values())))]:
        told = [redacted(campaign, each) for each in told]
        in_brief = in_a_row("Changed", told, TWO_ROWS, "/wrap")
        yield labelled("Changed", "; ".join(told)) if in_full else in_brief


def _names(session: list[Moment], *parts: Part) -> list[str]:
    return [*dict.fromkeys(name for m in session if m.part in parts for name in m.about)]


def _members(campaign: Campaign, session: list[Moment]) -> list[Member]:
    named = map(campaign.cast.named, _names(session, Part.MEMBER, Part.DETAIL))
    return [*{member.id: member for member in named if member}.values()]


def in_a_row(label: str, items: list[str], room: int, rest_in: str = "/status") -> Line:
    """As many as fit, a count of the rest, and the command that shows those."""
    widest = len(f"; 99 more in {rest_in}")
    shown = [clipped(items[0], room - widest * (len(items) > 1))]
    for item in items[1:20]:
        is_last = len(shown) + 1 == len(items)
        if len("; ".join([*shown, item])) > room - (0 if is_last else widest):
            break
        shown.append(item)
    more = f"; {len(items) - len(shown)} more in {rest_in}" if items[len(shown) :] else ""
    return labelled(label, "; ".join(shown), quiet(more))


def heading_row(session: list[Moment]) -> Line:
    if not session or session[0].part is not Part.SESSION:
        return line(quiet("Previously"))
    title = f": {session[0].text}" if session[0].text else ""
    return line(quiet(clipped(f"Previously, in session {session[0].label}{title}", NARROW)))
