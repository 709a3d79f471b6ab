"""Reading a question or an action with the scene in mind."""

from dataclasses import replace
from itertools import islice, takewhile

from oracle.campaign.changes import move_in
from oracle.campaign.events import Action, Kind, Question
from oracle.campaign.members import Member
from oracle.campaign.moves import Move, MoveKind
from oracle.gm.knowledge import Knowledge
from oracle.gm.reading.model import Being, Known, LineReading
from oracle.gm.reading.targets import AIMED_AT_BEINGS
from oracle.gm.referents import Referents

FRESH_ACTIONS = 6
_WAYS = {MoveKind.ATTACK: "strike", MoveKind.STRIKE: "strike"}
_WAYS |= {MoveKind.RESIST: "defend", MoveKind.DEFEND: "defend"}


def read(knowledge: Knowledge, asked: Question | Action | None) -> LineReading:
    """A target is `known` only if it is one of the cast."""
    if not asked:
        return LineReading()
    campaign, reader = knowledge.campaign, knowledge.reader
    actor = campaign.cast.named(asked.actor) if isinstance(asked, Action) else None
    me = actor or campaign.pc
    referents, my_name = Referents(knowledge, asked.text, me), me.name if me else ""
    cast = referents.cast
    if isinstance(asked, Question):
        reading = _of_question(knowledge, asked.text, referents, my_name)
    elif (move := move_in(campaign, asked)) and (campaign.conflict or move.target):
        reading = _of_move(knowledge, move, cast)
    else:
        reading = reader.action(asked.text, cast, my_name)
    if reading.target and reading.target.guessed:
        in_a_fight = reading.kind == "fight" or bool(campaign.conflict)
        is_me = reading.kind not in AIMED_AT_BEINGS and referents.is_mine(reading.target)
        target = None if is_me else referents.settled(reading.target, in_a_fight=in_a_fight)
        reading = replace(reading, target=target)
    if actor and actor is not campaign.pc and not reading.actor:
        reading = replace(reading, actor=being(knowledge, actor))
    return replace(
        reading,
        target=_checked(knowledge, reading.target),
        actor=_checked(knowledge, reading.actor),
    )


def being(knowledge: Knowledge, member: Member) -> Being:
    who = knowledge.reader.being(knowledge.known(member))
    # "Cave Troll" is no Cave, so a foe whose name would be cut keeps all of it.
    is_cut = member.kind is Kind.FOE and not who.words.endswith(member.name.split(" ")[-1])
    return replace(who, words=member.name) if is_cut else who


def is_a_quarrel(knowledge: Knowledge) -> bool:
    """Whether the conflict's latest move that was either words or blows was words."""
    campaign, timeline = knowledge.campaign, knowledge.campaign.timeline
    since = max(timeline.scene_began, timeline.peace_began)
    lately = takewhile(lambda told: told[0] > since, reversed(timeline.story))
    for action in islice((each for _, each in lately if isinstance(each, Action)), FRESH_ACTIONS):
        move = move_in(campaign, action)
        kind = knowledge.reader.action(move.detail, []).kind if move else ""
        if kind in ("talk", "fight"):
            return kind == "talk"
    return False


def as_data(reading: LineReading) -> dict[str, str | None]:
    target = reading.target
    return {
        "kind": reading.kind or None,
        "target": target.name if target and target.known else None,
    }


def _checked(knowledge: Knowledge, named: Being | None) -> Being | None:
    if not named or not named.known:
        return named
    if not (member := knowledge.campaign.cast.named(named.name)):
        # A stranger was handed to the reader already worded, and needs no second "the".
        return replace(named, words=named.name, known=False)
    return replace(named, words=being(knowledge, member).words)


def _of_question(knowledge: Knowledge, text: str, referents: Referents, me: str) -> LineReading:
    """In a story told in the third person, "Has she got the key?" may be about the player."""
    reading = knowledge.reader.question(text, referents.cast, me)
    who = reading.target
    if not who or not who.guessed or who.pronoun != referents.my_pronoun:
        return reading
    if referents.is_mine(who):
        return knowledge.reader.question(text, referents.cast, me, who.pronoun or "")
    return reading if reading.kind in ("deed", "mind") else replace(reading, target=None)


def _of_move(knowledge: Knowledge, move: Move, cast: list[Known]) -> LineReading:
    member = knowledge.campaign.cast.named(move.target) if move.target else None
    target = being(knowledge, member) if member and member.is_person else None
    if move.kind not in _WAYS:
        return LineReading(target=target)
    how = knowledge.reader.action(move.detail, cast)
    # A conflict may be one of words, and an attack in it a threat or a lie.
    if (
        move.kind is MoveKind.ATTACK
        and how.kind in ("fight", "talk", "cast")
        and how.way != "defend"
    ):
        return LineReading(how.kind, how.way or "", target=target)
    is_words = how.kind == "talk" or (how.kind != "fight" and is_a_quarrel(knowledge))
    if move.kind is MoveKind.RESIST and is_words:
        return LineReading("endure", "nerve", target=target)
    if move.kind is MoveKind.ATTACK and is_words:
        return LineReading("talk", target=target)
    return LineReading("fight", _WAYS[move.kind], target=target)
