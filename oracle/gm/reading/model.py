"""What the reader is told of the cast, and what it makes of a line."""

from oracle.records import record


@record
class Known:
    """Somebody or something that a line may name."""

    name: str
    sort: str | None = None
    pronoun: str | None = None


@record
class Being:
    """Somebody that a line speaks of."""

    name: str  # as the cast has it, or else the same as `words`
    words: str  # short, definite and singular: "Parvaneh", "the guard", "one of the wolves"
    known: bool = False  # `name` is one of those given as the cast
    sort: str | None = None
    stance: str | None = None  # only what the noun implies: a bandit is an enemy
    pronoun: str | None = None
    guessed: bool = False  # the line has only the pronoun, and this is its likeliest meaning


@record
class Thing:
    """What a line acts on or asks about."""

    words: str  # definite, and in the second person: "the wall", "your sword"
    plural: bool = False
    category: str | None = None  # door, container, document…


@record
class Echo:
    """A yes-or-no question in parts, as it would be said back to the player."""

    form: str  # one of the "asked" terms: is, does, has and so on
    subject: str = ""  # "the wine". All three are empty if the words might come out garbled
    rest: str = ""  # "poisoned"
    claim: str = ""  # "the wine is poisoned"


@record
class LineReading:
    """Whatever is empty is unsure."""

    kind: str = ""
    way: str = ""
    open: bool = False  # a question that yes or no does not answer
    target: Being | None = None
    object: Thing | None = None
    actor: Being | None = None
    echo: Echo | None = None
    details: frozenset[str] = frozenset()  # what else an action shows: thrown, remote, aboard…
