"""A passage at `light` or `full`: the player's words, with the game in asides between them."""

from collections.abc import Iterator, Sequence

from oracle.campaign import events as e
from oracle.campaign.members import Member
from oracle.story import dice
from oracle.story.composing import Piece
from oracle.story.context import Context
from oracle.story.english.words import Someone
from oracle.story.happenings import (
    Beat,
    Entrance,
    Fate,
    Happening,
    Offstage,
    Renaming,
    Suggested,
    Tidings,
    Writing,
)
from oracle.story.model import Inline, Remark, Styled, Words
from oracle.story.plan import is_retold, surroundings
from oracle.story.remarks import Remarker, fate_phrase
from oracle.story.typography import finished, typeset
from oracle.text import capitalised


class Asides:
    def __init__(self, context: Context, *, full: bool) -> None:
        self._context, self._full = context, full
        self._language, self._naming = context.language, context.naming
        self._remarker = Remarker(context)

    def passage(self, happenings: Sequence[Happening]) -> Iterator[Piece]:
        arriving: list[Member] = []  # those with no card enter together
        for each, around in zip(happenings, surroundings(happenings), strict=True):
            if isinstance(each, Entrance) and each.is_new and not self._card(each):
                arriving.append(each.member)
                continue
            is_silent = isinstance(each, Tidings) and not (each.light or each.block or self._full)
            if is_silent or isinstance(each, Offstage):
                continue
            if arriving:
                yield Remark(self._entering(arriving, "."))
                arriving = []
            if isinstance(each, Writing):
                yield each
            elif isinstance(each, Tidings) and each.block:
                yield each.block
            elif isinstance(each, Suggested) and not self._full and is_retold(each, around):
                continue
            elif (remark := self._remark(each)).words or remark.note:
                yield remark
        if arriving:
            yield Remark(self._entering(arriving, "."))

    def _remark(self, happening: Happening) -> Remark:
        remarker = self._remarker
        match happening:
            case Beat():
                small = self._small("; ".join(self._working(happening))) if self._full else ""
                return Remark(remarker.remark(happening), small)
            case Suggested(text):
                return Remark(self._context.parser.words(self._naming.shortened(text)))
            case Entrance(member, _, is_new):
                about = typeset(finished(self._card(happening)) or ".")
                enters = is_new and member.is_person
                return Remark(
                    self._entering([member], about) if enters else (self._name(member), about)
                )
            case Fate(member, standing):
                fate = remarker.say(fate_phrase("light", standing), remarker.who(member))
                return Remark(remarker.told(fate))
            case Renaming(member, old, new):
                self._naming.call(member, new)
                renamed = self._language.say("light.renamed", old=old, new=new)
                return Remark(remarker.told(finished(renamed)))
            case Tidings():
                return self._tidings(happening)
        return Remark()

    def _tidings(self, tidings: Tidings) -> Remark:
        words = self._remarker.told(tidings.light) if self._context.is_public(tidings.light) else ()
        whose = capitalised(f"{self._naming.of(tidings.about).called}: ") if tidings.about else ""
        small = self._small(whose + tidings.small)
        return Remark(words, small, tidings.dial if small else None)

    def _small(self, text: str) -> str:
        return typeset(text) if self._full and self._context.is_public(text) else ""

    def _working(self, beat: Beat) -> Iterator[str]:
        language = self._language
        match beat.outcome:
            case e.Verdict(_, working) if working:
                yield dice.in_words(working, language)
            case e.Roll() as roll:
                yield language.say(
                    f"small.called_{roll.call}", dice=language.dice(roll.dice, roll.kept)
                )
                for how in ("helps", "hindrances", "shrugged"):
                    if traits := getattr(roll, how):
                        yield language.say(f"small.{how}", traits=language.listed(traits))
        for game in self._context.games.all:
            yield from filter(None, game.small_print(beat))

    def _card(self, entrance: Entrance) -> str:
        """What follows the name: ", ferryman: Sour"."""
        role = self._context.shown(entrance.member.all("role"))
        aspects = self._context.shown(entrance.aspects)
        return (f", {role}" if role else "") + (
            f"{self._language.say('colon')} {aspects}" if aspects else ""
        )

    def _entering(self, members: list[Member], about: str) -> Words:
        several = len(members) > 1 or self._naming.of(members[0]).plural
        phrase = self._remarker.say("light.enter", Someone("{who}", plural=several))
        before, _, after = phrase.partition("{who}")
        words: list[Inline] = [before, self._name(members[0])]
        for member in members[1:]:
            joiner = f" {self._language.say('and')} " if member is members[-1] else ", "
            words += (joiner, self._name(member))
        return (*filter(None, words), after + about)

    def _name(self, member: Member) -> Styled:
        """In full, as the story knows them so far."""
        who = self._naming.of(member)
        who.met = True
        is_final = who.name.lower().endswith(member.name.lower())
        return Styled("name", (typeset(member.name if is_final else who.name),))
