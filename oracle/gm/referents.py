"""Whom a line could mean, and whether "he", "she" or "it" surely means one of them."""

from dataclasses import replace
from functools import cached_property

from oracle.campaign import facts
from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.gm.knowledge import Knowledge
from oracle.gm.reading.model import Being, Known

FRESH_PASSAGES = 4  # in which somebody can still be "he" or "she"
CLOSE_PASSAGES = 2  # in which a second such person makes that doubtful
TELLING_PASSAGES = 12  # that show which person the story is told in


class Referents:
    def __init__(self, knowledge: Knowledge, text: str, me: Member | None) -> None:
        self._knowledge, self._text, self._me = knowledge, text, me
        self._fresh = [each for each in knowledge.last_words(FRESH_PASSAGES) if each.text != text]

    @property
    def cast(self) -> list[Known]:
        """Those in the scene or lately spoken of, latest first, and any that the line names."""
        return [*self._last_named]

    def settled(self, guess: Being, *, in_a_fight: bool) -> Being:
        """Whoever the pronoun must mean. Otherwise it is said back, which cannot be wrong."""
        pronoun = guess.pronoun or ""
        fitting = [each for each in self._last_named if self._could_be(each, pronoun)]
        close = [each for each in fitting if self._last_named[each] >= self._close_since]
        newest = [each for each in close if self._last_named[each] > self._last_passage]
        foes = [each for each in fitting if in_a_fight and self._is_a_foe(each)]
        likely = newest or (foes if len(foes) == 1 else close or fitting)
        if len(likely) == 1 and self._is_sure(likely[0], pronoun):
            return replace(self._knowledge.reader.being(likely[0]), pronoun=pronoun)
        sorts = {each.sort or facts.PERSON for each in likely}
        if pronoun == "it":
            sort = sorts.pop() if len(sorts) == 1 and close else None
        else:
            sort = facts.PERSON if sorts <= {facts.PERSON} else None
        return self._knowledge.reader.unnamed(pronoun, sort)

    def is_mine(self, guess: Being) -> bool:
        """Whether the story calls the player's character so, and nobody else just now."""
        pronoun, last = guess.pronoun or "", self._last_passage
        rivals = (each for each, at in self._last_named.items() if at >= last)
        return pronoun == self.my_pronoun and not any(self._could_be(e, pronoun) for e in rivals)

    @cached_property
    def my_pronoun(self) -> str | None:
        """Only if the story is told in the third person."""
        if not self._me:
            return None
        told = [each.text for each in self._knowledge.last_words(TELLING_PASSAGES)]
        return self._knowledge.reader.pronoun_of_the_hero([*told, self._text], self._me.name)

    def _could_be(self, who: Known, pronoun: str) -> bool:
        if who.sort == facts.THING or self._knowledge.reader.is_several(who.name):
            return False
        if who.pronoun:
            return who.pronoun == pronoun
        return pronoun != "it" or who.sort != facts.PERSON

    def _is_a_foe(self, who: Known) -> bool:
        member = self._knowledge.campaign.cast.named(who.name)
        return bool(member and member.active and self._knowledge.stance(member) == facts.ENEMY)

    def _is_sure(self, who: Known, pronoun: str) -> bool:
        """ "It" is mostly a thing, and "he" a person, so neither is readily taken for an animal."""
        member = self._knowledge.campaign.cast.named(who.name)
        if not member or not self._knowledge.is_here(member):
            return False
        is_usual = who.pronoun == pronoun or (pronoun != "it" and who.sort == facts.PERSON)
        just_named = self._last_named[who] >= self._last_passage
        return self._is_a_foe(who) or is_usual or (just_named and pronoun == "it")

    @property
    def _last_passage(self) -> int:
        return self._fresh[-1].entry if self._fresh else 0

    @property
    def _close_since(self) -> int:
        return self._fresh[-CLOSE_PASSAGES:][0].entry if self._fresh else 0

    @cached_property
    def _last_named(self) -> dict[Known, int]:
        knowledge, me = self._knowledge, self._me
        named_at = {member.id: -1 for member in knowledge.candidates(self._text)}
        for passage in self._fresh:  # even one who was only spoken of can be "he"
            named_at |= {member.id: passage.entry for member in knowledge.named_in(passage.text)}
        for member in knowledge.here():
            named_at[member.id] = max(named_at.get(member.id, 0), knowledge.last_seen[member.id])
        members = knowledge.campaign.cast.members
        dated = {
            knowledge.known(members[identity]): entry
            for identity, entry in named_at.items()
            if members[identity] is not me
            if members[identity].is_person or members[identity].kind is Kind.THING
        }
        cast = [*dated]
        for name in knowledge.reader.people_in(self._text, knowledge.story):
            if not knowledge.candidates(name):
                dated[Known(name, facts.PERSON)] = -1
        for passage in self._fresh:
            for each in knowledge.reader.strangers(passage.text, cast, me.name if me else ""):
                is_known = each.sort is None and Known(each.name, facts.PERSON) in dated
                sort = facts.PERSON if is_known else each.sort
                dated[Known(each.name, sort, each.pronoun)] = passage.entry
        return dict(sorted(dated.items(), key=lambda pair: -pair[1]))
