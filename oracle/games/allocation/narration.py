"""Allocation in the book: what points were spent on, enemies' strikes, and sheets as they grew."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from oracle.campaign import events as e
from oracle.campaign.edits import Stat
from oracle.campaign.members import Member
from oracle.campaign.moves import read_move
from oracle.games.allocation import sheet
from oracle.games.allocation.harm import AT_A_COST
from oracle.games.allocation.prices import BOOSTS
from oracle.story import model as m
from oracle.story.games import GameNarration
from oracle.story.happenings import Beat
from oracle.story.language import Language
from oracle.story.narration.actions import narrated_action
from oracle.story.narration.attempts import Attempt
from oracle.story.narration.narrator import Narrator, as_sentence
from oracle.story.plan import PlannedBeat
from oracle.story.remarks import Remarker
from oracle.story.typography import finished, typeset
from oracle.text import capitalised

_MANNERS = ("quiet", "careful", "impressive", "precise", "decisive")


@dataclass(slots=True)
class _Growth:
    """A sheet as it stood when it was first rolled with."""

    member: Member
    styles: list[sheet.Style]
    skills: list[sheet.Skill]


class Narration(GameNarration):
    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self._sheets: dict[int, _Growth] = {}
        self._in_play: set[int] = set()

    def _say(self, phrase: str, **values: object) -> str:
        return self.language.say(f"allocation.{phrase}", **values)

    def knows(self, beat: Beat) -> bool:
        return isinstance(beat.outcome, e.Attempt | e.Strike)

    def answer(self, beat: Beat) -> e.Answer:
        items = _items(beat)
        if "costly" in items:
            return e.Answer.YES_BUT
        return e.Answer.YES if "success" in items else e.Answer.NO

    def remark(self, beat: Beat, remarker: Remarker) -> m.Words:
        who, items = remarker.actor(beat), _items(beat)
        if isinstance(beat.outcome, e.Strike):
            move = beat.move or read_move(beat.text, is_cast=bool)
            whom = remarker.who(beat.target, move.target if move else beat.text)
            lead = remarker.say("allocation.light.strikes", who, whom=whom)
            return remarker.told(
                lead, remarker.clause(f"allocation.light.{_blow(beat.outcome)}", who)
            )
        if _is_undecided(beat):
            tried = remarker.attempt(beat).removesuffix(self.language.say("colon"))
            return remarker.told(finished(tried))
        won = self.answer(beat) is not e.Answer.NO
        outcome = self._say(f"light.{self.answer(beat).name.lower()}")
        if manners := [self._say(f"item.{item}") for item in items if item in _MANNERS]:
            phrase = "light.and_so" if won else "light.even_so"
            outcome = self._say(phrase, outcome=outcome, manners=self.language.listed(manners))
        lead = remarker.attempt(beat)
        told = remarker.told(lead, f"{outcome if lead.endswith(':') else capitalised(outcome)}.")
        return (*told, *(typeset(f" {sentence}") for sentence in self._besides(beat, remarker)))

    def _besides(self, beat: Beat, remarker: Remarker) -> Iterator[str]:
        """What the points did to people, apart from the outcome."""
        who, items, listed = remarker.actor(beat), _items(beat), self.language.listed
        if struck := [remarker.called(name) for name in _struck(beat)]:
            yield self._say("light.damage", whom=listed(struck))
        if not who.name:
            return
        if pools := [self._say(f"item.{pool}") for pool in sheet.POOLS if pool in items]:
            yield remarker.say("allocation.light.recovers", who, pools=listed(pools))
        if items.keys() & BOOSTS:
            yield remarker.say("allocation.light.braces", who)

    def narrate(self, planned: PlannedBeat, narrator: Narrator) -> list[str]:
        beat, who = planned.beat, narrator.actor(planned.beat)
        if _is_undecided(beat):
            return [
                as_sentence(
                    Attempt(who, beat.text, narrator).failed(is_told_on=bool(planned.around.soon))
                )
            ]
        if not isinstance(beat.outcome, e.Strike):
            manner = next((item for item in _items(beat) if item in _MANNERS), "")
            has_words = self.language.knows(f"allocation.prose.{manner}")
            return narrated_action(
                planned, narrator, self._say(f"prose.{manner}") if has_words else ""
            )
        if planned.around.after and not planned.suggested:
            return []
        whom = narrator.who(beat.target) if beat.target else narrator.view.hero
        lead = narrator.say(
            "allocation.prose.strikes" + "_again" * planned.was_told, who=who, whom=whom
        )
        blow = _blow(beat.outcome)
        joiner = narrator.and_ if beat.outcome.damage else narrator.but
        outcome = narrator.say(
            f"allocation.prose.{blow.removesuffix('_at_a_cost') if planned.suggested else blow}"
        )
        return [*narrator.joined(lead, joiner, outcome), *narrator.suggestion(planned.suggested)]

    def small_print(self, beat: Beat) -> Iterator[str]:
        match beat.outcome:
            case e.Attempt(die, points, skill, skill_bonus, style, style_bonus):
                bonuses = ((skill, skill_bonus), (style, style_bonus))
                added = "".join(f", {name} {bonus:+}" for name, bonus in bonuses if name)
                yield self._say(
                    f"small.point{'s' * (points != 1)}", roll=f"{die}{added}", count=points
                )
                spent = [
                    self._say("small.on", cost=cost, item=self._item(item))
                    for item, cost in _items(beat).items()
                ]
                yield self._say("small.spent", items=self.language.listed(spent)) if spent else ""
            case e.Strike(die, _, damage):
                yield self._say("small.rolled", roll=die)
                yield self._say("small.damage", count=damage) if damage else ""

    def _item(self, item: str) -> str:
        return self._say(f"item.{item}") if self.language.knows(f"allocation.item.{item}") else item

    def number(self, member: Member, stat: Stat) -> str | None:
        return "" if stat.name == "Incoming" else None  # which is told as a hit

    def member_changed(self, member: Member) -> None:
        if member.kind is e.Kind.PC and member.id not in self._in_play and member.has_any("styles"):
            styles = sheet.styles(member)
            if any(style.marks for style in styles) or member.has_any("practised"):
                self._in_play.add(member.id)
            if member.id not in self._in_play or member.id not in self._sheets:
                self._sheets[member.id] = _Growth(member, styles, sheet.skills(member))

    def back_pages(self) -> Iterator[m.Part]:
        if entries := tuple(entry for each in self._sheets.values() for entry in self._sheet(each)):
            yield m.Part("appendix", self._say("back.sheets"), entries)

    def _sheet(self, then: _Growth) -> Iterator[m.PageBlock]:
        member, listed = then.member, self.language.listed
        styles, skills = sheet.styles(member), sheet.skills(member)
        pools = [
            f"{capitalised(self._item(p.name))} {p.size}" for p in sheet.pools(member).values()
        ]
        yield m.IndexEntry(
            typeset(member.name), (typeset(f"{', '.join(pools)}."),) if pools else ()
        )
        was, now = ([style.name for style in each] for each in (then.styles, styles))
        began = {skill.name: skill.bonus for skill in then.skills}
        lines = {
            "styles": [f"{style.name} ({style.sign.replace('-', '−')})" for style in styles],
            "skills": [skill.written for skill in skills],
            "outgrew": [name for name in was if name not in now],
            "became": [name for name in now if name not in was],
            "learnt": [skill.name for skill in skills if skill.name not in began],
            "improved": [s.name for s in skills if s.bonus > began.get(s.name, s.bonus)],
        }
        said = (
            self._say(f"back.{line}", items=listed(items)) for line, items in lines.items() if items
        )
        yield m.ItemList(tuple((m.Paragraph((typeset(line),)),) for line in said))


def _items(beat: Beat) -> Counter[str]:
    """What was bought, with the points spent on each."""
    costs: Counter[str] = Counter()
    for purchase in beat.bought:
        costs[purchase.item] += purchase.cost
    return costs


def _is_undecided(beat: Beat) -> bool:
    """Points that could have bought a success, and were never spent, are no failure."""
    outcome = beat.outcome
    return isinstance(outcome, e.Attempt) and not beat.bought and outcome.points >= AT_A_COST


def _struck(beat: Beat) -> list[str]:
    return [*dict.fromkeys(p.target for p in beat.damage if p.target)]


def _blow(strike: e.Strike) -> str:
    if strike.outcome is e.StrikeOutcome.FAILURE:
        return "misses"
    blow = "hits" if strike.damage else "harmless"
    return f"{blow}_at_a_cost" if strike.outcome is e.StrikeOutcome.COSTLY else blow
