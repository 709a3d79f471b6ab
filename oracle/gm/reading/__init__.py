"""Reading the player's own words: what a line tries or asks, and what can be guessed from it.

Every word of English is in the tables under words/. What is unsure is left empty.
"""

from collections.abc import Callable, Sequence

from oracle.gm.reading import (
    actions,
    guesses,
    names,
    presence,
    pronouns,
    questions,
    scenes,
    threads,
)
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.model import Being, Known, LineReading, Thing
from oracle.gm.reading.presence import Sighting, Whereabouts
from oracle.gm.reading.vocabulary import Vocabulary
from oracle.tables.library import Library

__all__ = ["Being", "Known", "LineReading", "Reader", "Sighting", "Thing", "Whereabouts"]


class Reader:
    """Keep one for a game: it loads each table once, when a line first needs it.

    A `cast` has the most recently named first. `me` is the name of the character who is
    playing, who reads as "I" and so is never the target or the actor.
    """

    def __init__(self, library: Library) -> None:
        self._vocabulary = Vocabulary(library)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._vocabulary

    def action(self, text: str, cast: Sequence[Known] = (), me: str = "") -> LineReading:
        return actions.read_action(Line(self._vocabulary, text, cast, me))

    def question(
        self, text: str, cast: Sequence[Known] = (), me: str = "", mine: str = ""
    ) -> LineReading:
        """`mine` is a pronoun that stands for `me` in this line."""
        return questions.read_question(Line(self._vocabulary, text, cast, me, mine))

    def sort(self, name: str, aspects: Sequence[str] = ()) -> str | None:
        return guesses.guess_sort(self._vocabulary, name, aspects)

    def stance(self, aspects: Sequence[str]) -> str | None:
        return guesses.guess_stance(self._vocabulary, aspects)

    def pronoun(self, name: str, texts: Sequence[str] = ()) -> str | None:
        """`texts` are aspects, or single sentences that name them."""
        return guesses.guess_pronoun(self._vocabulary, name, texts)

    def pronoun_of_the_hero(self, passages: Sequence[str], name: str) -> str | None:
        return pronouns.of_the_hero(self._vocabulary, passages, name)

    def unnamed(self, pronoun: str, sort: str | None) -> Being:
        """Somebody known only by a pronoun. Text with their words in it must be `inflected`."""
        words = self._vocabulary.say(pronoun) + pronouns.MARK
        return Being(words, words, False, sort, None, pronoun, guessed=True)

    def inflected(self, text: str) -> str:
        return pronouns.inflected(self._vocabulary, text)

    def is_far(self, aspects: Sequence[str]) -> bool:
        return guesses.is_far(self._vocabulary, aspects)

    def scene(
        self, title: str, aspects: Sequence[str] = (), passages: Sequence[str] = ()
    ) -> frozenset[str]:
        return scenes.scene_facts(self._vocabulary, title, aspects, passages)

    def strangers(self, passage: str, cast: Sequence[Known] = (), me: str = "") -> list[Being]:
        return scenes.strangers(self._vocabulary, passage, cast, me)

    def people_in(self, text: str, story: Callable[[], list[str]]) -> list[str]:
        return scenes.people_in(self._vocabulary, text, story)

    def sightings(self, passage: str, cast: tuple[Known, ...]) -> list[Sighting]:
        return presence.sightings(self._vocabulary, passage, cast)

    def being(self, member: Known) -> Being:
        return Line(self._vocabulary, "").member(member)

    def thread(self, name: str) -> str | None:
        return threads.thread_kind(self._vocabulary, name)

    def bears_on(self, text: str, reading: LineReading, clock: str) -> bool:
        return threads.bears_on(self._vocabulary, text, reading, clock)

    def short_name(self, name: str) -> str:
        return names.short_name(self._vocabulary, name)

    def is_plural(self, name: str) -> bool:
        return names.is_plural(self._vocabulary, name)

    def is_several(self, name: str) -> bool:
        """Also true of "one of the wolves", which a stranger is called for "the wolves"."""
        return self.is_plural(name) or name.startswith(self._vocabulary.say("one-of"))

    def addresses_you(self, text: str) -> bool:
        return any(word.has("YOU") for word in self._vocabulary.split(text))
