"""What the book calls each of the cast, learnt from what the player calls them."""

import re
from collections import Counter
from itertools import islice

from oracle.campaign.events import Kind
from oracle.campaign.facts import PRONOUN, stated
from oracle.campaign.members import Member
from oracle.campaign.moves import MoveKind
from oracle.story.english import pronouns
from oracle.story.english.lexicon import lexicon
from oracle.story.english.words import Names, Someone
from oracle.story.happenings import Beat, Chronicle, Happening, Writing
from oracle.story.mentions import Mentions, renamed, spaced, without_article

MOST_PASSAGES, MOST_ACTIONS = 8, 60  # that are read to learn about one person
_SINGULAR_PRONOUNS = ("he", "she", "it")
_SEVERAL = re.compile(
    r"[^aeiousy]s$|....men$"
)  # "Mercs" and "Oarsmen", but not "Silas" or "Carmen"
_OWNED = re.compile(r"(.+['’]s) (\w+)")  # "Augie's Driver"
_NUMBERED = re.compile(r"(\D+) ([1-9])")  # "Outlaw 2"
_ARTICLES = frozenset({"the", "The", "a", "A", "an", "An"})
_LEND_NAMES = (Kind.FACTION, Kind.PLACE)


class Naming:
    def __init__(self, chronicle: Chronicle, mentions: Mentions, *, english: bool) -> None:
        self._chronicle, self._mentions, self._english = chronicle, mentions, english
        self._someones: dict[int, Someone] = {}
        self.names = Names()
        for member in filter(mentions.in_story, chronicle.campaign.cast):
            self.of(member)

    def of(self, member: Member) -> Someone:
        if member.id < 0:  # the scene, or a zone
            return Someone(member.name)
        if member.id not in self._someones:
            who = self._someones[member.id] = self._learnt(member)
            for name in (*member.names, who.name, who.short, *self._own_words(member)):
                self.names.add(name, who)
        return self._someones[member.id]

    def call(self, member: Member, name: str) -> None:
        """Use this name from now on: one that the story later changes, or the one it changes to."""
        who = self.of(member)
        now = (
            self._learnt(member)
            if name == member.name
            else Someone(self._in_a_sentence(name, member))
        )
        who.name, who.short, who.met = now.name, now.short, False

    def shortened(self, text: str) -> str:
        """A table's words, which may name somebody in full."""
        for who in self.names.within(text):
            text = renamed(text, who.name, who.mention())
        return text

    def _own_words(self, member: Member) -> list[str]:
        """The words of a person's name that can mean nobody else."""
        if not member.is_person or member.name.startswith("The "):
            return []
        proper = filter(lexicon().is_proper, member.name.split())
        return [word for word in proper if word not in self._mentions.shared]

    def _learnt(self, member: Member) -> Someone:
        indexes = self._mentions.passages.get(member.id, [])[:MOST_PASSAGES]
        happenings = [each for i in indexes for each in self._chronicle.passages[i].happenings]
        pieces = without_article(member.name).lower().split() or [""]
        first, last = pieces[0], pieces[-1]
        texts = (each.markdown for each in happenings if isinstance(each, Writing))
        written = [text for text in texts if first in text.lower() or last in text.lower()]
        words = spaced("\n".join(written))
        if not self._english:
            return Someone(member.name, self._most_used(member, words))
        in_rolls = _rolls_with(last, happenings) if member.kind is Kind.FOE else ""
        name = self._in_a_sentence(member.name, member, words + in_rolls)
        who, actions = Someone(name, plural=_is_plural(name)), _actions_of(member, happenings)
        if member.is_person and not name.startswith("the "):
            used = words + spaced("\n".join(actions))
            who.short = self._most_used(member, used) or self._given_name(member)
        if member.is_person:
            pronoun = (
                stated(member, PRONOUN) or pronouns.by_title(who.short) or pronouns.by_title(name)
            )
            pronoun = pronoun or pronouns.by_use(name, written, actions)
            pronoun = pronoun or _in_fights(member, happenings)
            who.pronoun = pronoun if pronoun in _SINGULAR_PRONOUNS else ""
        return who

    def _in_a_sentence(self, name: str, member: Member, words: str = "") -> str:
        """With "the", if it is a kind of thing more than a name: "the Collector"."""
        bare = without_article(name)
        if not self._english or not bare.strip():
            return name
        if bare != name:
            return f"the {bare}"
        if owned := _OWNED.fullmatch(name):
            if typed := _as_typed(name, words):
                return typed  # "the miller's son"
            is_a_kind = lexicon().singular(owned[2].lower()) in lexicon().beings
            return f"{owned[1]} {owned[2].lower()}" if is_a_kind and name not in words else name
        if member.kind is Kind.FOE and (numbered := _NUMBERED.fullmatch(name)):
            kind = self._in_a_sentence(numbered[1], member, words)
            nth = lexicon().ordinals[int(numbered[2]) - 1]
            return f"the {nth} {kind[4:]}" if kind.startswith("the ") else name
        if member.kind is Kind.PC or re.search(r"\d|['’]s", name):
            return name
        lower, is_foe = words.lower(), member.kind is Kind.FOE
        if typed := _as_typed(name, words):
            return typed
        head = name.lower().rpartition(" ")[2]
        if is_foe and 2 * lower.count(f" the {head} ") > lower.count(f" {head} "):
            return self._as_a_kind(name, words)
        if is_foe and _ends_with_a_name(name, words):
            return name
        is_used_as_a_noun = is_foe and " " not in name and name != head and f" {head} " in words
        is_a_gang = is_foe and _SEVERAL.search(head) and self._lends_its_name(name.split()[0])
        first, space, _ = name.lower().partition(" ")  # "Cursed Beadle", unless they say "Beadle"
        is_described = is_foe and space and first.endswith("ed") and f" {head} " not in lower
        is_a_label = is_a_gang or (is_described and first in lexicon().forms)
        is_a_kind = is_used_as_a_noun or is_a_label or _is_a_kind(name, is_foe=is_foe)
        if f" {name} " in words or not is_a_kind:
            return name
        return self._as_a_kind(name, words) if is_foe or " " not in name else f"the {name}"

    def _as_a_kind(self, name: str, words: str) -> str:
        """A label loses its capitals, unless some word of it may be a name."""
        known, pieces = lexicon(), name.split()

        def is_common(piece: str) -> bool:
            key = piece.lower()
            uses, lower_uses = words.count(f" {piece} "), words.count(f" {key} ")
            is_a_word = known.is_listed(key) or key in known.titles or _is_made_of_words(key)
            is_known = lower_uses > 0 or is_a_word or known.describes(key)
            return piece.istitle() and uses <= lower_uses and is_known

        is_a_label = all(map(is_common, pieces)) or (len(pieces) == 1 and f" {name} " not in words)
        return f"the {name.lower() if is_a_label else name}"

    def _lends_its_name(self, piece: str) -> bool:
        """Whether it names a faction or a place, as in "Halcyon Contractors"."""
        others = (each for each in self._chronicle.campaign.cast if each.kind in _LEND_NAMES)
        return lexicon().is_proper(piece) and any(piece in each.name.split() for each in others)

    def _most_used(self, member: Member, words: str) -> str:
        """The part of a name that the player uses most, with any title: "Miss Fontenot"."""
        known, pieces = lexicon(), member.name.split()
        if not member.is_person or len(pieces) not in (2, 3):
            return ""
        in_full = words.count(spaced(member.name))
        words = f". {words.replace(spaced(member.name), ' ')}"
        if len(pieces) == 3 and f" {(untitled := ' '.join(pieces[1:]))} " in words:
            return untitled  # "Mei Lin", for Dr Mei Lin
        used: Counter[str] = Counter()
        for piece in pieces:
            key = piece.lower()
            is_word = key in known.titles or key in known.beings or known.is_modifier(key)
            if piece.istitle() and not is_word and piece not in self._mentions.shared:
                for stretch in words.split(f" {piece} ")[:-1]:
                    before = stretch.rpartition(" ")[2]
                    is_title = before.istitle() and before.lower() in known.titles
                    if is_title or not known.is_proper(before):  # not "Tom Ashe", for Mrs Ashe
                        used[f"{before} {piece}" if is_title else piece] += 1
        if len(pieces) == 2 and pieces[0].lower() in known.titles and used.total() <= in_full:
            return ""
        return used.most_common(1)[0][0] if used else ""

    def _given_name(self, member: Member) -> str:
        first, *rest = member.name.split() or [""]
        if len(rest) == 2 and first.lower() in lexicon().titles and rest[0].istitle():
            surname = rest[1]  # "Captain Rex Calloway" is too much to say every time
            return f"{first} {surname}" if surname in self._own_words(member) else ""
        if not rest or first not in self._own_words(member):
            return ""
        if rest[0] in ("the", "of"):  # "Gregor the Flayer"
            return first
        may_describe = member.kind is Kind.FOE and not member.has_any("role")
        is_surname = len(rest) < 3 and not lexicon().is_noun(lexicon().singular(rest[-1].lower()))
        return first if is_surname and not may_describe else ""


def _rolls_with(word: str, happenings: list[Happening]) -> str:
    """Not moves, which give a foe's label and never its article."""
    texts = (each.text for each in happenings if isinstance(each, Beat) and not each.move)
    return spaced("\n".join(text for text in texts if word in text.lower()))


def _as_typed(name: str, words: str) -> str:
    """With "the", if the player mostly gives it an article; and otherwise empty."""
    uses = {each: words.count(spaced(each)) for each in (name.lower(), name)}
    with_one = sum(words.count(f" {the}{spaced(each)}") for each in uses for the in ("the", "The"))
    with_one += words.count(f" a{spaced(name.lower())}")  # but not "a Mr Crale"
    is_usual = with_one and 2 * with_one >= sum(uses.values())
    return f"the {max(uses, key=uses.__getitem__)}" if is_usual else ""


def _ends_with_a_name(name: str, words: str) -> bool:
    """As Big Anders does, if the player writes "Anders" with no article."""
    *rest, last = name.split()
    if not lexicon().is_proper(last) or _is_made_of_words(last.lower()):
        return False
    befores = [stretch.split()[-len(rest) - 1 :] for stretch in words.split(f" {last} ")[:-1]]
    return bool(befores) and all(_ARTICLES.isdisjoint(each) for each in befores)


def _is_a_kind(name: str, *, is_foe: bool) -> bool:
    known, pieces = lexicon(), name.partition(" of ")[0].split() or [name]
    head = pieces[-1].lower()
    if len(pieces) > 1 and pieces[0].lower() in known.titles:
        return False
    if not is_foe:
        return known.singular(head) in known.beings and not any(map(known.is_proper, pieces))
    has_no_given_name = all(
        known.describes(each) or known.is_noun(each) for each in map(str.lower, pieces[:-1])
    )
    is_busy = known.is_ing(pieces[0].lower()) and known.is_plural(head)  # "Welding Mites"
    is_word = known.is_listed(head) or head in known.titles or is_busy
    is_common = _SEVERAL.search(head) or (len(pieces) > 1 and is_word)
    is_a_label = has_no_given_name and (is_common or _is_made_of_words(head))
    return bool(is_a_label) or known.singular(head) in known.counted


def _is_made_of_words(word: str) -> bool:
    """True of "dockers", "netman" and "mudhound", though no list has them, but not of "gregor"."""
    known, one = lexicon(), word.removesuffix("s")
    stems = {one[:-1], one[:-2], one[:-3], f"{one[:-3]}y"}
    if one.endswith("er") and any(stem in known.forms or known.is_noun(stem) for stem in stems):
        return True
    halves = (
        (word[:at].removesuffix("s"), known.singular(word[at:])) for at in range(3, len(word))
    )
    return word.endswith("sman") or any(
        being in known.beings and (known.is_noun(first) or first in known.forms)
        for first, being in halves
    )


def _is_plural(name: str) -> bool:
    """Many names end in s, so only one with "the", a number or an owner is taken for several."""
    known, pieces = lexicon(), name.lower().partition(" of ")[0].split()
    if len(pieces) < 2:
        return False
    first, last, counts = pieces[0], pieces[-1], known.numbers - {"one", "half"}
    if first == "the":
        return known.is_plural(last) or last in counts or last.endswith("men")
    return (first in counts or bool(_OWNED.fullmatch(name))) and known.is_plural(last)


def _actions_of(member: Member, happenings: list[Happening]) -> list[str]:
    beats = (h for h in happenings if isinstance(h, Beat) and h.actor is member and not h.move)
    return [beat.text for beat in islice(beats, MOST_ACTIONS)]


def _in_fights(member: Member, happenings: list[Happening]) -> str:
    """A foe's pronoun, from "/resist Gregor: he lunges"."""
    moves = (h.move for h in happenings if isinstance(h, Beat) and h.target is member)
    details = (move.detail for move in moves if move and move.kind is MoveKind.RESIST)
    found = {detail.lower().partition(" ")[0] for detail in details} & {*_SINGULAR_PRONOUNS}
    return found.pop() if len(found) == 1 else ""
