"""Things that have an identity, and the names that they answer to."""

from collections.abc import Iterator
from dataclasses import field
from typing import Generic, TypeVar

from oracle.campaign.names import first_word, key, name_words, search_key
from oracle.campaign.rollback import RollbackLog
from oracle.records import mutable
from oracle.text import folded, words

MOST_FORMER = 20  # old names that answer to a prefix. Older ones still answer in full
MOST_OF_A_WORD = 20  # the latest things that one word can stand for
LONGEST_WORD = 30
UNREGISTERED = -1


@mutable
class Named:
    """Whatever refers to one of these does so by its id, which outlasts any renaming."""

    name: str
    id: int = field(default=UNREGISTERED, kw_only=True)
    former: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.former)


T = TypeVar("T", bound=Named)


@mutable
class Register(Generic[T]):
    log: RollbackLog
    _things: list[T] = field(default_factory=list)
    _by_name: dict[str, T] = field(default_factory=dict)  # old names too
    _merged: dict[int, int] = field(default_factory=dict)  # by id: the one that it became
    _by_word: dict[str, list[T]] = field(default_factory=dict, compare=False)
    # Keys of names, by the first letter of each word. One that was taken back may linger.
    _by_initial: dict[str, list[str]] = field(default_factory=dict, compare=False)
    _letters: set[str] = field(default_factory=set, compare=False)  # of all those words

    def __iter__(self) -> Iterator[T]:
        return (thing for thing in self._things if thing.id not in self._merged)

    def __len__(self) -> int:
        return len(self._things)

    def __getitem__(self, identity: int) -> T:
        while identity in self._merged:
            identity = self._merged[identity]
        return self._things[identity]

    def named(self, name: str) -> T | None:
        return self._by_name.get(key(name))

    def is_taken(self, name: str) -> bool:
        """Whether it is something's name now. An old name is free for a renaming."""
        thing = self.named(name)
        return thing is not None and key(thing.name) == key(name)

    def likely(self, typed: str) -> list[T]:
        """Whatever a part of a name could mean, oldest first."""
        clue = first_word(typed)
        names = self._by_initial.get(clue.strip()[0], ()) if clue else self._by_name
        found = (self._by_name.get(name) for name in names if clue in search_key(name))
        things = {thing.id: thing for thing in found if thing}
        return [things[identity] for identity in sorted(things)]

    def worded_in(self, text: str) -> list[T]:
        """Whatever shares a word of any of its names with a text, oldest first."""
        shared = name_words(text) & self._by_word.keys()
        ids = {self[t.id].id for word in shared for t in self._by_word[word][-MOST_OF_A_WORD:]}
        return [self._things[identity] for identity in sorted(ids)]

    def one_slip_from(self, word: str) -> set[str]:
        """The words of names that differ from it by one letter, or by two that are swapped."""
        word = folded(word)[:LONGEST_WORD]
        halves = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
        slips = {a + b[1:] for a, b in halves} | {a + b[1:2] + b[:1] + b[2:] for a, b in halves}
        slips |= {a + c + b[n:] for a, b in halves for c in self._letters for n in (0, 1)}
        return {slip for slip in slips if self._by_word.get(slip)} - {word}

    def add(self, thing: T) -> T:
        """The name is now this thing's, whatever had it before."""
        thing.id = len(self._things)
        self.log.append(self._things, thing)
        self._index(thing)
        return thing

    def rename(self, old: str, new: str) -> T | None:
        """A name that is taken changes nothing."""
        thing = self.named(old)
        if not thing or (self.is_taken(new) and self.named(new) is not thing):
            return None
        self.log.keep(thing)
        thing.former, thing.name = (*thing.former[-MOST_FORMER:], thing.name), new
        self._index(thing)
        return thing

    def merge(self, gone: T, kept: T) -> None:
        """The one that is kept answers to the id and the names of both."""
        self.log.put(self._merged, gone.id, kept.id)
        self.log.keep(kept)
        kept.former = (*kept.former, *gone.former, gone.name)[-MOST_FORMER:]
        for name in [name for name, thing in self._by_name.items() if thing is gone]:
            self.log.put(self._by_name, name, kept)

    def _index(self, thing: T) -> None:
        if (name := key(thing.name)) not in self._by_name:
            for word in words(thing.name):
                self._by_initial.setdefault(word[0], []).append(name)
        self.log.put(self._by_name, name, thing)
        for word in name_words(thing.name):
            self.log.append(self._by_word.setdefault(word, []), thing)
            self._letters.update(word)


def by_name(things: "list[T] | Register[T]") -> list[tuple[str, T]]:
    """Each thing under each of its names, as `choose` and `matches` take them."""
    return [(name, thing) for thing in things for name in thing.names]


K = TypeVar("K")


def keep_if(wanted: bool, group: dict[K, T], identity: K, thing: T) -> None:
    if wanted:
        group[identity] = thing
    else:
        group.pop(identity, None)
