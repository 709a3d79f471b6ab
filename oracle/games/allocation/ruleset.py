"""Where Allocation joins the rest of the program."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from oracle.campaign.edits import Edit, Stat
from oracle.campaign.events import Attempt, Event, Kind, Spent, Strike
from oracle.campaign.members import Member
from oracle.campaign.state import Campaign
from oracle.commands.acting import enemies_do_not_roll
from oracle.commands.arguments import TextAndTraits
from oracle.commands.asking import offer_clue, unasked
from oracle.commands.turn import Steps, Turn
from oracle.games.allocation import actions, harm, ideas, prompts, sheet, views
from oracle.games.allocation.prices import PRICES
from oracle.games.allocation.topics import TOPICS
from oracle.problems import Refusal
from oracle.rulesets import Ruleset, SheetStep
from oracle.tables.rolling import Roller
from oracle.views.lines import Line, hint, labelled

_NUMBERS = ("defense", "boost", "incoming", sheet.PLAIN_POOL, *sheet.POOLS)
_SHEET_STEPS = (
    SheetStep("How tough are you? (Your own: health 6; armor 7; shields 7)", "/sheet", ideas.pools),
    SheetStep("How do you behave? (Your own: +Calm; +Bold; -Vain; -Rash)", "/style", ideas.styles),
    SheetStep("What are you good at? (Your own: four, with ; between)", "/skill", ideas.skills),
)


class Rules(Ruleset):
    pitch = "a d20 buys what happens; deadlier"
    commands = ("sheet_commands", "spending_commands", "enemy_commands")
    topics = TOPICS
    action_help = "is an action; add +Skill +Style"
    on_its_sheet = ("edge", *_NUMBERS, "styles", "skills", "practised")
    droppable = ("skills", "styles")

    def act(self, turn: Turn, action: TextAndTraits, actor: Member | None) -> Steps:
        if actor and actor.kind is Kind.FOE:
            raise enemies_do_not_roll(actor, "/strike")
        typed = [*action.helps, *action.hindrances]
        if typed and not actor:
            raise Refusal("Skills and Styles need a character. Roll one with /pc.")
        yield from super().act(turn, action, actor)
        yield from actions.attempt(actor, typed, turn.chance)
        if turn.campaign.rolls.points_left < PRICES["costly"].cost:
            yield from unasked(turn, lambda: [offer_clue(turn, succeeded=False)])
        yield from views.next_steps(turn.campaign)
        yield prompts.ADVANCE

    def act_on_a_call(self, turn: Turn, action: TextAndTraits, actor: Member | None) -> Steps:
        raise Refusal("In Allocation an action rolls a d20: start it with @. A question ends in ?")

    def least(self, number: str) -> int | None:
        return 0 if number in _NUMBERS else None

    def new_character(
        self, roller: Roller, pc: Member, *, is_new: bool, rolled: bool
    ) -> list[Edit]:
        return ideas.rest_of_sheet(roller, pc) if rolled else []

    def after_new_character(self, pc: Member) -> Iterable[Line]:
        yield hint("/sheet, /style and /skill fill in the sheet, or /sheet ? rolls it.")

    def sheet_steps(self) -> Sequence[SheetStep]:
        return _SHEET_STEPS

    def modifiers(self, campaign: Campaign) -> Iterable[tuple[str, str]] | None:
        if not (pc := campaign.pc):
            return None
        skills = [(skill.name, "Skill") for skill in sheet.skills(pc)]
        return skills + [(s.name, f"{s.sign}Style, {s.marks} of 4") for s in sheet.styles(pc)]

    def modifier_names(self, members: Sequence[Member]) -> list[str]:
        skills = [skill.name for member in members for skill in sheet.skills(member)]
        return skills + [style.name for member in members for style in sheet.styles(member)]

    def tell(self, campaign: Campaign, event: Event) -> Iterable[Line]:
        match event:
            case Attempt():
                yield views.attempted(event)
            case Spent():
                yield views.spent(event, campaign)
            case Strike():
                yield views.struck(event)

    def tell_number(self, campaign: Campaign, member: Member, stat: Stat) -> Iterable[Line]:
        return views.number_changed(campaign, member, stat)

    def sheet(self, campaign: Campaign, member: Member) -> Iterable[Line]:
        return (*views.sheet_rows(member), *views.choices(campaign, member))

    def in_brief(self, member: Member) -> list[str]:
        return views.pools_in_brief(member) if member.alive else []

    def in_toolbar(self, pc: Member, name: str) -> str:
        return " ".join([f"{name}:", *(views.pools_in_brief(pc) if pc.alive else ["dead"])])

    def unfinished(self, campaign: Campaign) -> Iterable[Line]:
        if left := campaign.rolls.points_left:
            yield labelled("Points", f"{left} left to /spend")
        for pc in campaign.cast.pcs:
            yield from views.choices(campaign, pc)

    def tips(self, campaign: Campaign) -> Iterable[tuple[str, str]]:
        if any(harm.incoming(pc) for pc in campaign.cast.pcs):
            yield "/absorb POOL", "takes the hit that is waiting"
        if any(actions.due(pc) for pc in campaign.cast.pcs):
            yield "/advance", "trades a full Style for a new one"
        yield "/spend", "buys what happens with the points of your roll"
        yield "/strike", "rolls an enemy's attack; /foe adds an enemy"
        if campaign.pc:
            yield "/sheet", "shows your pools, Styles and Skills"

    def member_data(self, member: Member) -> dict[str, object]:
        return {
            "pools": {n: {"left": p.left, "size": p.size} for n, p in sheet.pools(member).items()},
            "defense": sheet.defense(member),
            "boost": member.number("boost"),
            "incoming": harm.incoming(member),
            "styles": [asdict(style) for style in sheet.styles(member)],
            "skills": [asdict(skill) for skill in sheet.skills(member)],
        }

    def points(self, campaign: Campaign) -> int | None:
        return campaign.rolls.points_left
