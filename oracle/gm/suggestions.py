"""What the game master suggests: after a roll, in a fight, and when asked for a twist."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from oracle.campaign.changes import move_in
from oracle.campaign.events import Action, Answer, Offer, Question, Suggestion
from oracle.campaign.members import Member
from oracle.campaign.moves import MoveKind
from oracle.campaign.rolls import LatestRoll
from oracle.gm import situation as situations
from oracle.gm.dealing import EFFECT_MARK, Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.listening import being, is_a_quarrel
from oracle.gm.reading.model import LineReading
from oracle.gm.situation import Situation
from oracle.problems import Refusal
from oracle.rules import clocks
from oracle.rules.ladder import LEAST_SUCCESS, rank_now, rank_of, succeeded
from oracle.tables import needs
from oracle.tables.model import Row
from oracle.tables.rolling import Roller
from oracle.text import capitalised

# By rank: a worsening, a silver lining, a cost and a bonus.
SHADES = {1: "worse", 3: "lining", 4: "cost", 6: "bonus"}
NOTHING_FITS = "No row of the tables fits here. /spark gives words to think with."
MOST_CLOCKS = 12  # that a roll is compared with


def numbered(ideas: Iterable[Idea | None], offer: Offer = Offer.PERHAPS) -> list[Suggestion]:
    return [
        Suggestion(offer, number, idea.text, idea.effect)
        for number, idea in enumerate(filter(None, ideas), 1)
    ]


def after_roll(
    knowledge: Knowledge, roller: Roller, latest: LatestRoll, reading: LineReading
) -> list[Idea | None]:
    """What a "but" or an "and" might be, and the tick of any clock that the roll bears on."""
    return [shade_of(knowledge, roller, latest, reading), _tick(knowledge, roller, latest, reading)]


def shade_of(
    knowledge: Knowledge, roller: Roller, latest: LatestRoll, reading: LineReading
) -> Idea | None:
    roll, asked = latest.roll, latest.asked
    move = move_in(knowledge.campaign, asked) if isinstance(asked, Action) else None
    hurts = bool(move and move.kind is MoveKind.RESIST and knowledge.campaign.conflict)
    hurts = hurts and not succeeded(latest)
    if not hurts and rank_now(latest) not in SHADES:
        return None
    situation = situations.of_a_line(
        knowledge, roller.chance, reading, roll.helps + roll.hindrances
    )
    if hurts:
        is_softened = SHADES.get(rank_now(latest)) == "lining"
        return deal(roller, situation, "fight/graze" if is_softened else "fight/harm")
    if isinstance(asked, Question):
        return _of_an_answer(roller, situation, latest)
    return deal(roller, situation, *action_tables(situation, SHADES[rank_now(latest)]))


def action_tables(situation: Situation, shade: str) -> list[str]:
    fighting = "conflict" in situation.facts and "foe" in situation.slots
    own = [f"fight/{shade}"] if fighting else []
    return [*own, f"twist/{shade}", f"twist/{shade}-in-play"]


def _of_an_answer(roller: Roller, situation: Situation, latest: LatestRoll) -> Idea | None:
    """Rows complete the answer's own words. Only those that need nothing go by how good it is."""
    answer = latest.roll.answer
    situation.facts.add("yes" if answer in (Answer.YES_AND, Answer.YES_BUT) else "no")
    literal, felt = SHADES[rank_of(answer, feared=False)], SHADES[rank_now(latest)]
    if latest.feared:
        situation.facts.add("feared")
    if idea := deal(roller, situation, *answer_tables(literal), wanted=_is_exact, only_fresh=True):
        return idea
    if not latest.feared:
        return deal(roller, situation, *answer_tables(literal))
    return deal(
        roller, situation, *answer_tables(literal), wanted=lambda row: bool(row.needs)
    ) or deal(roller, situation, *answer_tables(felt), wanted=lambda row: not row.needs)


def _is_exact(row: Row) -> bool:
    """A vaguer row may wait until these are used up: an answer is too short to hide a misfit."""
    return any(needs.rank_of(term) is needs.Rank.WAY for term in needs.stated(row.needs))


def answer_tables(shade: str) -> tuple[str, str]:
    return f"answer/{shade}", f"answer/{shade}-in-play"


def _tick(
    knowledge: Knowledge, roller: Roller, latest: LatestRoll, reading: LineReading
) -> Idea | None:
    """A danger gains from any trouble, and a goal from a success."""
    campaign, rank = knowledge.campaign, rank_now(latest)
    if not latest.asked or (isinstance(latest.asked, Question) and not latest.feared):
        return None
    for clock in reversed(campaign.clocks.running()[-MOST_CLOCKS:]):
        gains = succeeded(latest) and not latest.feared if clock.goal else rank <= LEAST_SUCCESS
        if (
            gains
            and clocks.is_free(campaign, clock)
            and knowledge.reader.bears_on(latest.asked.text, reading, clock.name)
        ):
            situation = situations.of_the_scene(knowledge, roller.chance)
            situation.slots["goal" if clock.goal else "clock"] = clock.name
            return deal(roller, situation, "twist/tick")
    return None


def at_a_cost(knowledge: Knowledge, roller: Roller, reading: LineReading) -> Idea | None:
    situation = situations.of_a_line(knowledge, roller.chance, reading)
    return deal(roller, situation, *action_tables(situation, SHADES[LEAST_SUCCESS]))


def foe_tries(knowledge: Knowledge, roller: Roller, foe: Member) -> Idea | None:
    situation = _facing(knowledge, roller, foe)
    argues = "foe person" in situation.facts and is_a_quarrel(knowledge)
    return deal(roller, situation, "fight/retort" if argues else "fight/attempt")


def enemy_cost(knowledge: Knowledge, roller: Roller, foe: Member) -> Idea | None:
    return deal(roller, _facing(knowledge, roller, foe), "fight/enemy-cost")


def _facing(knowledge: Knowledge, roller: Roller, foe: Member) -> Situation:
    reading = LineReading("fight", target=being(knowledge, foe))
    return situations.of_a_line(knowledge, roller.chance, reading)


def of_the_plot(
    knowledge: Knowledge,
    roller: Roller,
    general: str,
    in_play: str = "",
    *,
    named: bool | None = None,
) -> Idea | None:
    """A row that names something of the campaign's, or else a general one. Mostly the first."""
    situation = situations.of_the_plot(knowledge, roller.chance)
    if named is None:
        named = roller.chance.pick(situations.MOSTLY)
    if named and (idea := deal(roller, situation, in_play or general, wanted=_names_something)):
        return idea
    vague = deal(roller, situation, general, in_play, wanted=lambda row: not _names_something(row))
    return vague or deal(roller, situation, general, in_play)


def _names_something(row: Row) -> bool:
    return "<@" in row.text.partition(EFFECT_MARK)[0]


def asked_for(ideas: Iterable[Idea | None], offer: Offer = Offer.PERHAPS) -> list[Suggestion]:
    if suggestions := numbered(ideas, offer):
        return suggestions
    raise Refusal(NOTHING_FITS)


def interruption(knowledge: Knowledge, roller: Roller) -> Idea | None:
    return of_the_plot(knowledge, roller, "world/event", "event/interruption-in-play")


def next_scene(knowledge: Knowledge, roller: Roller) -> Idea | None:
    idea = of_the_plot(knowledge, roller, "world/scene", "scene/next-in-play")
    return idea and replace(idea, text=capitalised(idea.text))


def bargain(knowledge: Knowledge, roller: Roller) -> Idea | None:
    return of_the_plot(knowledge, roller, "bargain/offer", "bargain/offer-in-play")


def twists(knowledge: Knowledge, roller: Roller, first: Idea | None) -> Iterator[Idea | None]:
    """Three: `first` if there is one, a turn from the genre, and the rest from the campaign."""
    turns = ("twist/turn", "twist/turn-in-play")
    yield first or of_the_plot(knowledge, roller, *turns, named=True)
    yield of_the_plot(knowledge, roller, *turns, named=False)
    yield of_the_plot(knowledge, roller, *turns, named=True)
