"""What a character can do on their turn in a conflict, and on an enemy's."""

from dataclasses import replace

from oracle.campaign.edits import ALL_CONDITIONS, ASPECT, CONDITION, ZONE
from oracle.campaign.effects import Drop, Give
from oracle.campaign.events import Action, Call, Kind
from oracle.campaign.members import Member
from oracle.campaign.moves import Move, MoveKind
from oracle.campaign.names import choose, matches
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.acting import actor_for
from oracle.commands.arguments import (
    NameAndItems,
    TextAndTraits,
    action,
    member_and_text,
    plain,
    words,
)
from oracle.commands.asking import high_low
from oracle.commands.declaring import command
from oracle.commands.turn import Steps, Turn
from oracle.games.highlow import acting, conflict
from oracle.problems import Refusal
from oracle.rules import sides
from oracle.views.conflict import whose_turn
from oracle.views.lines import hint

LONGEST_NAME = 6  # words

TITLE = "Fighting"

_FIGHTERS = completing.one_of(completing.cast(Kind.FOE, Kind.NPC))


def _is_fighter(campaign: Campaign, typed: str) -> bool:
    return bool(matches(typed, [(m.name, m) for m in sides.fighters(campaign)]))


def _who_and_how(campaign: Campaign, text: str) -> tuple[list[Member], str]:
    """`Ines: Bailiff` names two people. `Bailiff: with an oar` names one, and says how."""
    conflict.under_way(campaign)
    given = NameAndItems.of(text)
    if given.tail is None:
        known = _is_fighter(campaign, given.name)
        return ([campaign.cast.find(given.name)], "") if known else ([], given.name)
    first, rest = campaign.cast.find(given.name), plain(given.tail)
    return (
        ([first, campaign.cast.find(rest)], "") if _is_fighter(campaign, rest) else ([first], rest)
    )


def _with_colon(campaign: Campaign, text: str) -> str:
    """`Bailiff with an oar` means `Bailiff: with an oar`."""
    words = text.split(" ", LONGEST_NAME)
    if ":" in text or _is_fighter(campaign, text):
        return text
    for end in range(len(words) - 1, 0, -1):
        if (foe := campaign.cast.named(" ".join(words[:end]))) and foe.kind is Kind.FOE:
            return f"{' '.join(words[:end])}: {' '.join(words[end:])}"
    return text


def _called(turn: Turn, typed: TextAndTraits) -> TextAndTraits:
    """A last word of high or low makes the call: /attack barge low."""
    rest, _, last = typed.text.rpartition(" ")
    if last not in tuple(Call) or (rest and not _is_fighter(turn.campaign, rest)):
        return typed
    turn.call = Call(last)
    return replace(typed, text=rest)


def _actor(turn: Turn, name: str = "") -> Member:
    conflict.under_way(turn.campaign)
    actor = actor_for(turn.campaign, name) or turn.campaign.cast.find("")
    acting.check_rolls(turn.campaign, actor)
    return actor


@command("/attack [NAME:] FOE [+HELP -HINDRANCE]", action(_FIGHTERS), "/attack barge +slow")
def attack(turn: Turn, typed: TextAndTraits) -> Steps:
    """Roll to attack. A success takes out a mook, or ticks a tougher foe's clock.

    To make the call up front, add it after the name: /attack barge low.
    """
    campaign, typed = turn.campaign, _called(turn, typed)
    named, how = _who_and_how(campaign, _with_colon(campaign, typed.text))
    if how and all(member.kind is Kind.PC for member in named):  # the target is not yet fighting
        named, how = [*named, campaign.cast.find(how)], ""
    actor = _actor(turn, named[0].name if len(named) == 2 else "")
    target = named[-1] if named else conflict.only_enemy(campaign, actor)
    if target is actor:
        raise Refusal(f"{actor.name} cannot attack themselves. If a foe attacks, use /resist.")
    yield from conflict.enlisted(target)
    if conflict.across_zones(actor, target):
        yield hint(f"Note: {target.name} is in another zone, {target.one(ZONE)}.")
    stakes = conflict.attack_stakes(campaign, target)
    text = Move(MoveKind.ATTACK, target.name, how).words
    yield from acting.act(turn, replace(typed, text=text), actor, stakes)
    if not stakes:
        yield hint(f"A success earns a /condition on {target.name}, or /out {target.name}.")


def _aimed(turn: Turn, typed: TextAndTraits) -> tuple[Member, Member, str]:
    """Who acts, whose condition it is (their own, unless somebody is named), and its words."""
    actor, whom = _actor(turn), member_and_text(typed.text, turn.campaign)
    return (
        actor,
        actor if NameAndItems.of(typed.text).tail is None else whom.member,
        plain(whom.text),
    )


def _as_move(
    typed: TextAndTraits, kind: MoveKind, actor: Member, whose: Member, trait: str
) -> TextAndTraits:
    return replace(typed, text=Move(kind, "" if whose is actor else whose.name, trait).words)


@command(
    "/advantage [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then(completing.fixed())),
    "/advantage Bailiff: Off Balance",
)
def advantage(turn: Turn, typed: TextAndTraits) -> Steps:
    """Roll to give a condition to yourself, to somebody else or to the Scene."""
    actor, whose, trait = _aimed(turn, typed)
    if whose.category_of(trait) is not None:
        raise Refusal(f"{whose.name} already has {trait}. Use it with +, or name another.")
    typed = _as_move(typed, MoveKind.ADVANTAGE, actor, whose, trait)
    yield from acting.act(turn, typed, actor, Give(whose.name, trait))


@command(
    "/overcome [NAME:] CONDITION [+HELP -HINDRANCE]",
    action(completing.name_then()),
    "/overcome wrist",
)
def overcome(turn: Turn, typed: TextAndTraits) -> Steps:
    """Roll to remove a disadvantage."""
    actor, whose, wanted = _aimed(turn, typed)
    # People's aspects are who they are, but a place's can be got the better of.
    categories = ALL_CONDITIONS if whose.is_person else (*ALL_CONDITIONS, ASPECT)
    named = [(trait, (c, trait)) for c in categories for trait in whose.all(c)]
    remedy = f"See /status {whose.name}."
    category, trait = choose(wanted, named, f"condition of {whose.name}'s called", remedy)
    typed = _as_move(typed, MoveKind.OVERCOME, actor, whose, trait)
    yield from acting.act(turn, typed, actor, Drop(whose.name, trait, category))


@command("/defend [NAME]", words(completing.one_of(completing.cast(Kind.PC))), "/defend")
def defend(turn: Turn, name: str) -> Steps:
    """Take a Defensive Stance: one more die to resist, until you next act."""
    actor = _actor(turn, plain(name))
    yield from acting.take_turn(turn.campaign, actor)
    yield Action(Move(MoveKind.DEFEND).words, actor.name)
    yield actor.tag(*actor.adding(CONDITION, conflict.STANCE))
    yield from whose_turn(turn.campaign)


@command(
    "/resist [FOE:] [WHAT] [+HELP -HINDRANCE]",
    action(_FIGHTERS),
    "/resist Bailiff: a swinging chain",
)
def resist(turn: Turn, typed: TextAndTraits) -> Steps:
    """Roll to avoid what an enemy does on their turn. Enemies never roll.

    If it is another of your characters who is attacked, name them: /resist Bailiff: Tomas
    """
    campaign, typed = turn.campaign, _called(turn, typed)
    named, how = _who_and_how(campaign, _with_colon(campaign, typed.text))
    actor = next((m for m in named if m.kind is Kind.PC), None) or campaign.cast.find("")
    conflict.check_able(actor)
    enemy = _attacker(campaign, actor, named)
    if enemy:
        yield from acting.take_turn(campaign, enemy)
    if actor.category_of(conflict.STANCE) is not None:
        typed = replace(typed, helps=(*typed.helps, conflict.STANCE))
    asked = Action(Move(MoveKind.RESIST, enemy.name if enemy else "", how).words, actor.name)
    yield from high_low(turn, asked, typed, actor)
    yield from whose_turn(turn.campaign)


def _attacker(campaign: Campaign, defender: Member, named: list[Member]) -> Member | None:
    """Whoever is named, or has been given the turn, or else the only one that it could be."""
    for member in (*named, sides.holds_turn(campaign)):
        if member and member is not defender:
            return member
    enemies = conflict.opponents_left(campaign, defender)
    waiting = [enemy for enemy in enemies if not sides.has_acted(campaign, enemy)]
    return next((each[0] for each in (enemies, waiting) if len(each) == 1), None)
