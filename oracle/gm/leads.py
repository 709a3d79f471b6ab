"""Answers to open questions, each in its question's own form."""

from dataclasses import replace

from oracle.campaign import facts
from oracle.campaign.members import Member
from oracle.gm import generators
from oracle.gm import situation as situations
from oracle.gm.dealing import Idea, deal
from oracle.gm.knowledge import Knowledge
from oracle.gm.listening import being
from oracle.gm.reading.alternatives import alternatives
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import LineReading
from oracle.gm.reading.open_questions import SEVERAL
from oracle.tables.rolling import Roller

_FROM_THE_CAMPAIGN = ("who", "where", "next")
# So that /table weather and /table name each still mean one table.
_TABLES = {"weather": "sky", "name": "called", "": "what"}


def lead(knowledge: Knowledge, roller: Roller, reading: LineReading) -> Idea:
    """Its effect, if any, is part of the answer: how somebody takes to you."""
    if SEVERAL in reading.details and reading.target and reading.target.sort == facts.PERSON:
        reading = replace(reading, target=None)  # the rows for nobody in particular say "they"
    target = reading.target
    member = knowledge.campaign.cast.named(target.name) if target and target.known else None
    reacts = (reading.kind, reading.way) == ("deed", "react")
    just_met = member if reacts and member and _is_just_met(knowledge, member) else None
    if just_met and (idea := reaction(knowledge, roller, just_met)):
        return idea
    situation = situations.of_a_line(knowledge, roller.chance, reading)
    situation.facts.add("open")
    if reading.kind in _FROM_THE_CAMPAIGN:
        situations.add_the_plot(situation, besides=target.name if target else "")
    idea = deal(roller, situation, f"question/{_TABLES.get(reading.kind, reading.kind)}")
    if not idea and reading.kind in ("deed", "name", "weather", "next", "what", ""):
        situation.facts.add("what other")
        idea = deal(roller, situation, "question/what")
    return Idea(idea.text if idea else ", ".join(generators.sparks(roller)))


def either_or(knowledge: Knowledge, roller: Roller, question: str) -> Idea | None:
    """One of the question's own alternatives, at even odds, if it offers any."""
    vocabulary = knowledge.reader.vocabulary
    if not any(word.has("OR") for word in vocabulary.split(question)):
        return None
    named = [knowledge.known(member) for member in knowledge.candidates(question)]
    offered = alternatives(Line(vocabulary, question, named))
    return Idea(roller.chance.pick(offered)) if offered else None


def _is_just_met(knowledge: Knowledge, member: Member) -> bool:
    return member.active and knowledge.is_here(member) and not knowledge.stance(member)


def reaction(knowledge: Knowledge, roller: Roller, member: Member) -> Idea | None:
    who = being(knowledge, member)
    situation = situations.of_a_line(knowledge, roller.chance, LineReading(target=who))
    situation.facts -= {f"target {stance}" for stance in facts.OF_ANYBODY[facts.STANCE]}
    idea = deal(roller, situation, "event/reaction")
    return idea and Idea(f"{who.words} {idea.text}", idea.effect)
