"""The beings and things that the words of a line stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from oracle.gm.reading.model import Being, Known, Thing
from oracle.gm.reading.names import is_plural, mark_names, short_name
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.gm.reading.words import PRONOUNS, STANCES, Word, word_at

MOST_MODIFIERS = 3
STILL_IN_MIND = 3  # how far down the cast "it" or "they" may reach
LONGEST_OBJECT = 32  # characters
CATEGORIES = (
    *("door", "container", "document", "vehicle", "device"),
    *("body", "place", "water", "weapon", "food"),
)


class Line:
    """A line's words, read with the cast in mind. `me` names the character who is playing.

    If `mine` is "he" or "she", that pronoun means them too.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        text: str,
        cast: Sequence[Known] = (),
        me: str = "",
        mine: str = "",
    ) -> None:
        self.vocabulary = vocabulary
        self.words = vocabulary.split(text)
        self.others = [member for member in cast if member.name != me]
        mark_names(vocabulary, self.words, [*self.others, Known(me)] if me else self.others)
        for word in self.words:
            if word.member and word.member.name == me:
                word.member, word.noun = None, None
                word.tags = frozenset(
                    {"OWNER", "MY"} if word.has("OWNER") else {"I", "ME", "PRONOUN"}
                )
        for place, word in enumerate(self.words):
            if mine and word.has(mine.upper()) and word.has("PRONOUN"):
                owns = word.has("DET") and self[place + 1].describes
                word.tags = frozenset({"DET", "MY"} if owns else {"I", "ME", "PRONOUN"})

        self._titled = len(self.words) > 3 and all(
            word.capital for word in self.words if word.key.isalpha()
        )
        for before, word in pairwise(self.words):
            unknown = word.capital and word.describes and not (word.noun or word.member)
            if unknown and not self._titled and not before.has("DET", "PREP", "BREAK"):
                word.tags |= {"WHO", "PERSON"}  # most likely a name that the cast lacks

    def __getitem__(self, place: int) -> Word:
        return word_at(self.words, place)

    def __len__(self) -> int:
        return len(self.words)

    def beings(self, start: int, end: int, *, definite: bool = False) -> Iterator[Being]:
        """Those spoken of between two places, in order."""
        for place in range(start, end):
            if definite and self[self._opening(place) - 1].has("SOME"):
                continue
            if being := self.being_at(place, end):
                yield being

    def being_at(self, place: int, end: int) -> Being | None:
        """Whom a word stands for, in a phrase that goes no further than `end`."""
        word = self[place]
        if word.member and self._owns_somebody(place, end):
            return None
        if word.member:
            return None if word.member.sort == "thing" else self.member(word.member)
        if word.has("HE", "SHE") and word.has("PRONOUN"):
            return self._he_or_she("he" if word.has("HE") else "she", place)
        if word.noun and word.noun.sort and self._is_head(place, end):
            return self._described(self._opening(place), place)
        return None

    def member(self, member: Known, pronoun: str | None = None) -> Being:
        words = short_name(self.vocabulary, member.name)
        if is_plural(self.vocabulary, member.name):
            words = self.vocabulary.say("one-of", words)
        return Being(member.name, words, True, member.sort, None, member.pronoun or pronoun)

    def stranger(self, place: int) -> Being | None:
        """Somebody with a name that is not in the cast, where only a being could stand."""
        end = place
        while self[end].capital and (self[end].describes or self[end].has("OWNER")):
            end += 1
        if end == place or self._titled or self[end - 1].noun or self[end - 1].member:
            return None
        is_verb = self.vocabulary.phrases("actions/verbs").at(self.words[:1], 0)
        if end == 1 and (is_verb or (self[1].describes and self[2].describes)):
            return None  # "Spare drive coil here?" has its capital only by coming first
        name = " ".join(_bare(word) for word in self.words[place:end])
        return None if name.isupper() else Being(name, name)

    def it_or_they(self, place: int) -> Being | None:
        """These are as often things, so the caller must know that a being is meant."""
        if not self[place].has("IT", "THEY"):
            return None
        if earlier := next(self._antecedents(place), None):
            return earlier
        if any(word.has("THING") for word in self.words[:place]):
            return None
        for member in self.others[:STILL_IN_MIND]:
            plural = is_plural(self.vocabulary, member.name)
            if not (is_it := self[place].has("IT")):
                fits = member.pronoun == "they" or (plural and member.sort != "thing")
            else:
                fits = member.pronoun == "it" or member.sort in ("beast", "machine")
                fits = fits and not plural and member.pronoun in (None, "it")
            if fits:
                return (
                    replace(self.member(member, "it"), guessed=True)
                    if is_it
                    else self.member(member)
                )
        return None

    def thing(self, start: int, end: int, idiom: Sequence[int] = ()) -> Thing | None:
        """The noun phrase that begins here, if it surely is one. `idiom` words are not things."""
        first = start
        while first < end and self[first].has("DET", "OWNER"):
            first += 1
        if first < end and self[first].describes:  # perhaps "the old guard's keys"
            owners = (p for p in range(first, min(end, first + 3)) if self[p].has("OWNER"))
            owner = next(owners, None)
            if owner and all(self[p].describes for p in range(first, owner)):
                first = owner + 1
        last = first
        while last < end and self[last].describes:
            last += 1
        nouns = [place for place in range(first, last) if self[place].noun]
        if nouns and self[nouns[-1] + 1].has("PARTICIPLE", "AFTER"):
            last = nouns[-1] + 1
        head = self[last - 1]
        if not 0 < last - first <= MOST_MODIFIERS or head.has("WHO", "ABSTRACT", "AFTER"):
            return None
        if head.member:
            name = head.member.name
            if head.noun and not name.lower().startswith(self.vocabulary.say("definite")):
                name = self.vocabulary.say("definite", name)
            return Thing(short_name(self.vocabulary, name), is_plural(self.vocabulary, name))
        if not head.noun:
            plain = all(w.has("PARTICIPLE", "EPITHET") for w in self.words[first : last - 1])
            doubtful = last - 1 in idiom or head.has("PARTICIPLE", "EPITHET") or not plain
            if doubtful or first == start or self[start].has("SOME", "PRONOUN"):
                return None
        if self[last].has("OF") and not head.noun:
            return None
        kept = [w.text for w in self.words[first:last] if not w.has("VAGUE")]
        if first == 0 or self._titled:
            kept = [text.lower() for text in kept]
        words = self._owned(start, first, " ".join(kept))
        if not kept or len(words) > LONGEST_OBJECT:
            return None
        if head.noun:
            return Thing(words, head.noun.plural, head.noun.among(CATEGORIES))
        return Thing(words, self.vocabulary.looks_plural(head.key))

    def _owned(self, start: int, first: int, words: str) -> str:
        """A noun with whatever should stand for the words between `start` and `first`."""
        owner = self[first - 1]
        if first > start and owner.has("MY"):
            return self.vocabulary.say("yours", words)
        if first > start and owner.has("OWNER") and owner.member:
            name = short_name(self.vocabulary, owner.member.name)
            if not is_plural(self.vocabulary, name):
                return self.vocabulary.say("owned", name) + f" {words}"
        return self.vocabulary.say("definite", words)

    def _owns_somebody(self, place: int, end: int) -> bool:
        """True of "the Professor" in "the Professor's daughter"."""
        while self[place + 1].member is self[place].member:
            place += 1
        return self[place].has("OWNER") and place + 1 < end and self[place + 1].has("WHO")

    def _is_head(self, place: int, end: int) -> bool:
        """False of "guard" in "the guard tower" and in "to guard the door"."""
        word, after = self[place], self[place + 1]
        if word.has("OWNER") or (word.has("TITLE") and word.capital and after.capital):
            return not after.member
        if place + 1 < end and (after.member or (after.noun and after.describes)):
            return False
        if self[self._opening(place) - 1].has("DET", "OWNER"):
            return not after.has("DET") or not self[place - 1].noun or place + 1 == end
        plural = bool(word.noun and word.noun.plural)
        return not after.has("DET", "PRONOUN") and (plural or not self[place - 1].has(*_VERB_NEXT))

    def _opening(self, head: int) -> int:
        """Where the words that describe a noun begin."""
        first = head
        while head - first < MOST_MODIFIERS and self[first - 1].describes:
            first -= 1
        return first if self[first - 1].has("DET", "OWNER") else head

    def _described(self, first: int, place: int) -> Being:
        head, say = self[place], self.vocabulary.say
        assert head.noun
        modifiers = [w for w in self.words[first:place] if not w.has("VAGUE")]
        words = " ".join(map(_bare, [*(modifiers if len(modifiers) == 1 else ()), head]))
        if first == 0 or (self._titled and self[0].text.isupper()):
            words = words.lower()
        mine = self[first - 1].has("MY")
        words = say("yours" if mine else "definite", words)
        is_bare = head.capital and not self[first - 1].has("DET", "OWNER")
        if head.has("TITLE") and self[place + 1].capital and self[place + 1].describes:
            named = self.stranger(place + 1)
            words = f"{head.text} {named.words if named else _bare(self[place + 1])}"
        elif is_bare and (head.has("TITLE") or head.noun.among(PRONOUNS)) and first:
            words = _bare(head)  # "Dad"
        several = head.noun.plural or "group" in head.noun.label
        if several:
            words = say("one-of", words)
        stance = head.noun.among(STANCES)
        if mine and not stance and head.noun.sort != "person":
            stance = "ally"
        return Being(words, words, False, head.noun.sort, stance, head.noun.among(PRONOUNS))

    def _he_or_she(self, pronoun: str, place: int) -> Being:
        for earlier in self._antecedents(place):
            if earlier.words.startswith(self.vocabulary.say("one-of")):
                continue  # "push through the crowd and grab him"
            could_be = not earlier.pronoun and earlier.sort in ("person", None)
            if earlier.pronoun == pronoun or could_be:
                return replace(earlier, pronoun=pronoun)
        for member in self.others:
            if member is self[0].member:
                continue  # "Bram talks her round" is not about Bram
            could_be = not member.pronoun and member.sort in ("person", None)
            if member.pronoun == pronoun or (
                could_be and not is_plural(self.vocabulary, member.name)
            ):
                return replace(self.member(member, pronoun), guessed=True)
        return Being(pronoun, pronoun, False, "person", None, pronoun, guessed=True)

    def _antecedents(self, place: int) -> Iterator[Being]:
        """Those named before a pronoun, other than the subject: "Run at the guard and hit him"."""
        for earlier in range(place - 1, 0, -1):
            word = self[earlier]
            subject = word.member is self[0].member if word.member else self[0].has("DET")
            if not subject and not word.has("PRONOUN") and (being := self.being_at(earlier, place)):
                yield being


_VERB_NEXT = ("TO", "I", "JOINER", "AUX", "BREAK", "PRONOUN")


def _bare(word: Word) -> str:
    """As typed, less a possessive ending."""
    return word.text[: len(word.key)] if word.has("OWNER") else word.text
