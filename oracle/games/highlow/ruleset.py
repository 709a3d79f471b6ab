"""Where HIGH/LOW joins the rest of the program."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from oracle.campaign.edits import Edit, Stat
from oracle.campaign.events import Event, Kind, Offer, Suggestion, Tag
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.campaign.state import Campaign
from oracle.games.highlow import edge, views
from oracle.games.highlow.topics import TOPICS
from oracle.rules.ladder import DicePool
from oracle.rulesets import Ruleset
from oracle.text import counted
from oracle.views.lines import Line, drawing, hint, labelled

if TYPE_CHECKING:
    from oracle.commands.arguments import TextAndTraits
    from oracle.commands.turn import Steps, Turn
    from oracle.tables.rolling import Roller


class Rules(Ruleset):
    pitch = "one die and a few phrases; the easiest start"
    commands = ("bargain_commands", "edge_commands", "conflict_commands", "fighting_commands")
    topics = TOPICS
    action_help = "is an action; add +help or -hindrance"
    on_its_sheet = ("edge",)

    def act(self, turn: Turn, action: TextAndTraits, actor: Member | None) -> Steps:
        from oracle.games.highlow import acting  # late, so that showing a sheet loads no command

        return acting.act(turn, action, actor)

    def act_on_a_call(self, turn: Turn, action: TextAndTraits, actor: Member | None) -> Steps:
        return self.act(turn, action, actor)

    def spend_on_roll(
        self, campaign: Campaign, actor: Member | None, pool: DicePool
    ) -> tuple[DicePool, list[Tag]]:
        return edge.with_tokens(campaign, actor, pool)

    def after_roll(self, campaign: Campaign) -> Iterable[Line]:
        return views.hint_after_roll(campaign)

    def after_taking(self, campaign: Campaign, suggestion: Suggestion) -> Iterable[Event]:
        if suggestion.offer is Offer.BARGAIN:
            yield edge.earn(campaign.cast.find(""))

    def after_taken_out(self, member: Member) -> Iterable[Line]:
        if member.kind is Kind.PC and edge.tokens(member) > 0:
            yield hint(f"/edge soften {member.name} avoids it.")

    def new_session(self, campaign: Campaign) -> Iterable[Event]:
        return edge.new_session(campaign)

    def new_character(
        self, roller: Roller, pc: Member, *, is_new: bool, rolled: bool
    ) -> list[Edit]:
        return [edge.full_supply()] if is_new else []

    def tell_number(self, campaign: Campaign, member: Member, stat: Stat) -> Iterable[Line]:
        if key(stat.name) == "edge":
            yield views.tokens_left(member.name, edge.tokens(member))

    def sheet(self, campaign: Campaign, member: Member) -> Iterable[Line]:
        if member.kind is Kind.PC:
            count = edge.tokens(member)
            yield labelled("Edge", drawing(f"{views.drawn(count)} ".lstrip()), str(count))

    def in_brief(self, member: Member) -> list[str]:
        return [counted(edge.tokens(member), "edge token")] if member.kind is Kind.PC else []

    def in_toolbar(self, pc: Member, name: str) -> str:
        return f"{name} ◆ {edge.tokens(pc)}" if pc.active else super().in_toolbar(pc, name)

    def tips(self, campaign: Campaign) -> Iterable[tuple[str, str]]:
        if campaign.conflict:
            yield "/attack FOE", "rolls to take them out; /foe adds an enemy"
            yield "/resist", "rolls against what an enemy does; /turn passes the turn"
            yield "/end", "finishes the conflict; /concede gives it up"
        if campaign.pc:
            yield "/edge", "lists what a token could do for your luck"
        if campaign.pc and not campaign.conflict:
            yield "/conflict", "starts a fight, a chase or a quarrel, in turns"

    def member_data(self, member: Member) -> dict[str, object]:
        return {"edge": edge.tokens(member)}
