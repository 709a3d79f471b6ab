"""Mysteries whose answer is fixed at the start."""

from itertools import islice

from oracle.campaign.discoveries import Accused
from oracle.campaign.events import Consequence, Kind, ThreadTag
from oracle.campaign.facts import ALLY, PERSON
from oracle.campaign.members import Member
from oracle.campaign.mysteries import SEARCH, WITNESS, Mystery
from oracle.campaign.names import choose, matches
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.arguments import OPTIONAL_TEXT, ROLL_IT, plain, words
from oracle.commands.asking import unasked
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.gm import cards, generators, mysteries
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.listening import being
from oracle.gm.reading.model import LineReading
from oracle.gm.situation import FRESH_IN_MIND, of_a_line, of_the_plot
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.rules import clocks, clues
from oracle.tables.rolling import Roller
from oracle.text import capitalised, listed
from oracle.views import mysteries as view
from oracle.views.lines import bad, good, hint, line, quiet, strong

TITLE = "Mysteries and sites"
FEWEST, USUAL, MOST = 3, 4, 5  # suspects
_LEFT_TO_TELLS = ("look", "manner")  # a rolled limp would pass for evidence


def _suspects(turn: Turn) -> list[tuple[str, str]]:
    unsolved = turn.campaign.mysteries.unsolved()
    return [(clues.name_now(turn.campaign, s.name), "") for m in unsolved for s in m.suspects]


@command(
    "/mystery [WHAT HAPPENED]", OPTIONAL_TEXT, "/mystery Who stole the ferry's bell?", "/mystery"
)
def mystery(turn: Turn, typed: str) -> Steps:
    """Open a case whose answer is fixed and sealed. Alone, it lays out the open one, or rolls one.

    The suspects are your own cast first, but never anybody that you name in it. Search and talk
    to be offered clues, and end it with /accuse.
    """
    campaign, name = turn.campaign, capitalised(plain(typed))
    unsolved = campaign.mysteries.unsolved()
    meant = [each for _, each in matches(name, [(each.name, each) for each in unsolved])]
    if shown := meant if name else clues.pursued(campaign):
        for each in reversed(shown):
            yield line(quiet("Mystery: "), strong(each.name), hang=2)
            yield from view.case(campaign, each)
            yield view.what_is_left(campaign, each)
        yield hint(view.HOW_TO_SOLVE)
        return
    name = _rolled_case(turn) if name in ("", ROLL_IT) else name
    suspects = _line_up(turn, name)
    secret = turn.world.shape(Roller(turn.library, turn.chance))
    turn.record([ThreadTag(name), *mysteries.plotted(name, suspects, turn.roller, secret)])
    yield line(quiet("Mystery: "), strong(name), hang=2)
    yield from view.case(campaign, campaign.mysteries.all[-1])
    yield hint(view.HOW_TO_SOLVE)
    if not any(each.accused for each in campaign.mysteries.all):
        yield hint("Search and question with @, or take a /clue. When you are sure, /accuse NAME.")
    if mysteries.crime_in(turn.library, name) == "death":
        living = (m for m in _named_in(turn.knowledge(), name) if m.alive and m.kind is Kind.NPC)
        yield from (hint(f"If {m.name} is the victim, say so: /kill {m.name}") for m in living)


def _named_in(knowledge: Knowledge, text: str) -> list[Member]:
    members = knowledge.candidates(text)
    sightings = knowledge.reader.sightings(text, tuple(map(knowledge.known, members)))
    return [member for member in members if any(s.name == member.name for s in sightings)]


def _rolled_case(turn: Turn) -> str:
    if idea := deal(turn.roller, of_the_plot(turn.knowledge(), turn.chance), "mystery/cases"):
        return capitalised(idea.text)
    raise Refusal("Say what happened: /mystery Who stole the ferry's bell?")


def _line_up(turn: Turn, name: str) -> dict[str, str]:
    """Each suspect's name, and what they go by. Strangers make up the number."""
    cast = turn.campaign.cast
    members = _from_the_cast(turn.knowledge(), name)
    for _ in range(USUAL - len(members) if len(members) < FEWEST else 0):
        called, card = cards.stranger(turn.roller, cast, Kind.NPC, facts=[PERSON])
        stranger = Member(called, Kind.NPC)
        edits = generators.filling_in(stranger, card)
        turn.apply(
            stranger.tag(*(e for e in edits if getattr(e, "category", "") not in _LEFT_TO_TELLS))
        )
        members.append(cast.find(called))
    knowledge = turn.knowledge()
    short = {member.name: being(knowledge, member).words for member in members}
    return short if len({*short.values()}) == len(short) else {each: each for each in short}


def _from_the_cast(knowledge: Knowledge, name: str) -> list[Member]:
    """The latest in the story first, and allies only to make up the number."""
    cast = knowledge.campaign.cast
    wronged = {member.name for member in _named_in(knowledge, name)}
    living = (each for each in cast.mentions.since() if each.kind is Kind.NPC and each.alive)
    people = [
        member
        for member in islice(living, FRESH_IN_MIND)
        if member.name not in wronged and not knowledge.is_out_of_reach(member)
        if knowledge.sort(member) == PERSON and not knowledge.reader.is_plural(member.name)
    ]
    people.sort(key=lambda m: (knowledge.stance(m) == ALLY, not knowledge.has_been_in_story(m)))
    others = sum(knowledge.stance(member) != ALLY for member in people)
    return people[: max(FEWEST, min(MOST, others))]


def _unsolved(campaign: Campaign) -> list[Mystery]:
    if unsolved := clues.pursued(campaign) or campaign.mysteries.unsolved():
        return unsolved
    raise Refusal("No mystery is open. Start one with /mystery WHAT HAPPENED, or /mystery alone.")


def _suspect(campaign: Campaign, typed: str) -> tuple[Mystery, str]:
    """The latest case in which they are suspected, and their name in it."""
    named: dict[str, tuple[Mystery, str]] = {}
    for each in (*_unsolved(campaign), *campaign.mysteries.unsolved()):
        for suspect in each.suspects:
            named.setdefault(clues.name_now(campaign, suspect.name), (each, suspect.name))
    remedy = f"The suspects are {listed([*named])}."
    if not typed:
        raise Refusal(f"Say whom: /accuse NAME. {remedy}")
    return choose(plain(typed), named.items(), "suspect called", remedy)


@command("/clue [SUSPECT]", words(completing.one_of(_suspects)), "/clue")
def clue(turn: Turn, typed: str) -> Steps:
    """Find the next clue with no roll, or learn what one suspect is hiding."""
    campaign = turn.campaign
    if typed:
        case, name = _suspect(campaign, typed)
        number = next((n for n, each in case.left.items() if each.source == name), None)
    else:
        unsolved = _unsolved(campaign)
        case = next((each for each in unsolved if each.left), unsolved[0])
        number = _in_turn(case)
    if not number:
        nothing = f"{clues.name_now(campaign, name)} has nothing more to hide. " if typed else ""
        raise Refusal(nothing + view.what_is_left(campaign, case).text())
    yield from clues.found(case, number)
    yield view.what_is_left(campaign, case)


def _in_turn(case: Mystery) -> int | None:
    """Evidence and secrets by turns, so that neither comes all in a row."""
    wants_evidence = len(case.found) % 2 == 0
    due = (n for n, c in case.left.items() if (c.source in (SEARCH, WITNESS)) == wants_evidence)
    return next(due, min(case.left, default=None))


@command("/accuse NAME", words(completing.one_of(_suspects)), "/accuse Bram")
def accuse(turn: Turn, typed: str) -> Steps:
    """Name the culprit. Right or wrong, you learn the truth and what each clue meant."""
    campaign = turn.campaign
    case, name = _suspect(campaign, typed)
    assert case.solution  # or it would not be unsolved
    turn.report["correct"] = correct = name == case.solution.culprit
    turn.apply(Accused(case.name, name))
    now = clues.name_now(campaign, name)
    yield line(good("You are right.") if correct else bad(f"{now} is innocent."))
    yield Consequence(as_markdown(case.solution.truth))
    yield from view.explained(case)
    if (thread := campaign.threads.named(case.name)) and thread.open:
        yield ThreadTag(thread.name, open=False)
    if not clues.pursued(campaign):
        its_own = map(campaign.clocks.named, mysteries.clocks_of_a_case(turn.library))
        yield from (clocks.closed(clock) for clock in its_own if clock and clock.running)
    yield from unasked(turn, lambda: [_aftermath(turn, name, correct=correct)])


def _aftermath(turn: Turn, name: str, *, correct: bool) -> Idea | None:
    knowledge, member = turn.knowledge(), turn.campaign.cast.named(name)
    if not member or not member.active:
        return None
    situation = of_a_line(knowledge, turn.chance, LineReading(target=being(knowledge, member)))
    return deal(turn.roller, situation, "mystery/unmasked" if correct else "mystery/wronged")
