"""Which passages name whom. Somebody whom none names was never in the story."""

import re
from collections import Counter
from collections.abc import Iterator

from oracle.campaign.events import Kind
from oracle.campaign.members import Member
from oracle.story.english.lexicon import lexicon
from oracle.story.happenings import Beat, Chronicle, Fate, Happening, Passage, text_of

_AS_SPACES = bytes(code if chr(code).isalnum() or code > 127 else 32 for code in range(256))
_MARKS = "‘’“”«»„…–—¿¡"
_UNSPACED = re.compile("[\u0590-\u08ff\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")


def spaced(text: str) -> str:
    """Words with one space on either side of each, so that `in` finds only whole ones."""
    if not text.isascii():
        for mark in _MARKS:
            text = text.replace(mark, " ")
    words = text.encode(errors="replace").translate(_AS_SPACES).decode().split()
    return f" {' '.join(words)} "


def without_article(name: str) -> str:
    return name[4:] if name[:4].lower() == "the " else name


def renamed(text: str, old: str, new: str) -> str:
    """Where a name stands whole: "Al" is not in "Always"."""
    if old not in text or _UNSPACED.search(old):
        return text.replace(old, new)
    return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text)


class Mentions:
    def __init__(self, chronicle: Chronicle) -> None:
        members = [*chronicle.campaign.cast]
        self._aliases = {member.id: [*_whole_names(member)] for member in members}
        parts = {member.id: {*_parts_of_name(member)} for member in members}
        uses = Counter(alias for aliases in parts.values() for alias in aliases)
        self.shared = {alias.strip() for alias, count in uses.items() if count > 1}
        whole = {alias for aliases in self._aliases.values() for alias in aliases}
        by_last_word: dict[str, list[tuple[str, int]]] = {}
        for identity, aliases in self._aliases.items():
            # "Eelmouth" is not short for "Old Eelmouth" if it is a place itself.
            aliases += [a for a in parts[identity] if uses[a] == 1 and a.lower() not in whole]
            for alias in aliases:
                last = alias.lower().split()[-1] if alias[0] == " " else ""
                by_last_word.setdefault(last, []).append((alias, identity))
        self.passages: dict[int, list[int]] = {}  # by a member's id, the indexes of those told
        for index, passage in enumerate(chronicle.passages):
            if passage.told and members:
                named = _named_in(passage, by_last_word, index, chronicle.first_tagged)
                for identity in named.union(_involved(passage)):
                    self.passages.setdefault(identity, []).append(index)
        for identity, index in chronicle.named_by_tag:
            if chronicle.passages[index].told and identity in self._aliases:
                self.passages[identity] = sorted({*self.passages.get(identity, ()), index})

    def in_story(self, member: Member) -> bool:
        return member.kind is Kind.PC or member.id in self.passages

    def names(self, text: str, member: Member) -> bool:
        words = spaced(text)
        lower = words.lower()
        return any(alias in words or alias in lower for alias in self._aliases.get(member.id, ()))

    def involves(self, happening: Happening, member: Member) -> bool:
        return member.id in _cast_of(happening) or self.names(text_of(happening), member)


def _whole_names(member: Member) -> Iterator[str]:
    """An alias in lower case fits any capitals, and one with capitals needs them."""
    for name in member.names:
        alias = spaced(without_article(name))
        if _UNSPACED.search(name):
            yield name  # which may stand inside a longer word
        elif len(alias.split()) == 1 and not lexicon().is_proper(alias.strip()):
            yield from (alias, f" the{alias.lower()}")  # "Hope", or "the guard"
        elif alias.strip():
            yield alias.lower()


def _parts_of_name(member: Member) -> Iterator[str]:
    if not member.is_person and member.kind is not Kind.PLACE:
        return
    for name in member.names:
        pieces = spaced(without_article(name)).split()
        if len(pieces) > 1:
            known = lexicon()
            is_personal = member.is_person and not name.startswith("The ") and len(pieces) < 4
            for piece in pieces:
                key = piece.lower()
                if known.is_proper(piece) or (
                    is_personal and piece.istitle() and key in known.forms
                ):
                    yield f" {piece} "
            if known.singular(pieces[-1].lower()) in known.counted:
                yield f" the {pieces[-1].lower()} "
    for role in member.all("role"):
        if member.is_person and (pieces := spaced(role.lower()).split()) and len(pieces) < 3:
            yield from (f" the {' '.join(pieces)} ", f" the {pieces[-1]} ")


def _named_in(
    passage: Passage,
    by_last_word: dict[str, list[tuple[str, int]]],
    index: int,
    first_tagged: dict[int, int],
) -> set[int]:
    title = passage.heading.title if passage.heading else ""
    words = spaced("\n".join((title, *map(text_of, passage.happenings))))
    lower = words.lower()
    named = set()
    for last in by_last_word.keys() & {"", *lower.split()}:
        for alias, identity in by_last_word[last]:
            # Before they were made, "the ferryman" was some other ferryman.
            too_soon = alias.startswith(" the ") and index < first_tagged.get(identity, 0)
            if not too_soon and (alias in words or alias in lower):
                named.add(identity)
    return named


def _involved(passage: Passage) -> Iterator[int]:
    for happening in passage.happenings:
        yield from _cast_of(happening)


def _cast_of(happening: Happening) -> list[int]:
    if isinstance(happening, Beat):
        return [member.id for member in (happening.actor, happening.target) if member]
    return [happening.member.id] if isinstance(happening, Fate) else []
