"""A parse in progress: what has been read so far, and so what may come next."""

from dataclasses import field
from enum import Enum, auto

from oracle.records import mutable
from oracle.story.english.words import END, Unsafe, Word


class After(Enum):
    """What the last word was, and so what may come next."""

    OPENER = auto()  # a clause
    JOINER = auto()  # "and" or a comma: more of the same, or a clause
    SUBJECT = auto()  # its verb
    NOUN = auto()  # which may be a subject
    MODIFIER = auto()  # a determiner or preposition: a noun
    HELPER = auto()  # "to" or "can": a plain verb
    VERB = auto()  # its object


class Clause(Enum):
    """How sure it is that a clause has begun."""

    SURE = auto()
    LIKELY = auto()  # a noun phrase straight after another: "the road the map shows"
    POSSIBLE = auto()


@mutable
class Parse:
    words: list[Word]
    exactly: bool
    after: After = After.OPENER
    waiting: list[Clause] = field(default_factory=lambda: [Clause.SURE])  # with no verb yet
    head: Word = field(default_factory=lambda: END)  # the noun or pronoun just passed
    tensed: list[Word] = field(default_factory=list)
    last_verb: Word | None = None
    bare: bool = False  # a plain verb after a noun has no tense: "see the guard leave"
    guessed: bool = False

    @property
    def needs_verb(self) -> bool:
        return Clause.SURE in self.waiting

    def doubt(self) -> None:
        if self.exactly:
            raise Unsafe

    def open(self, clause: Clause) -> None:
        if self.waiting and self.waiting[-1] is Clause.POSSIBLE:
            self.waiting.pop()
        self.waiting.append(clause)
