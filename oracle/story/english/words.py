"""A line as a list of words, with contractions undone and the cast's names kept whole."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from oracle.story.english.lexicon import Form, lexicon
from oracle.text import capitalised, full_stop

_TOKEN = re.compile(
    r"""(\s*)("[^"]*"|“[^”]*”|(?:Mrs?|Ms|Dr|St)\.|\w+(?:[-'’:]\w+)*(?:(?<=s)['’])?|\.\.\.|\S)"""
)
_CONTRACTION = re.compile(
    r"(\w+)(n't|'m|'re|'ve|'ll|'d)|(it|he|she|there|that|who|what|where|how)('s)|(can)(not)"
)
_IN_FULL = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'s": "is"}
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall"}
LONGEST = 60  # words; the odds of misreading grow with each


class Unsafe(Exception):
    """This line has more than one reading, or none that the rules know."""


@dataclass(eq=False, slots=True)
class Someone:
    """Anybody or anything with a name."""

    name: str  # as it stands in the middle of a sentence: "the Collector"
    short: str = ""
    pronoun: str = ""  # he, she, they or it, if it is known
    plural: bool = False
    met: bool = False  # the reader knows the name, so the short one will do

    @property
    def called(self) -> str:
        return self.short if self.met and self.short else self.name

    def mention(self) -> str:
        name, self.met = self.called, True
        return name


class Case(Enum):
    SUBJECT = auto()
    OBJECT = auto()
    OWNER = auto()  # my
    OWNED = auto()  # mine
    SELF = auto()  # myself


@dataclass(eq=False, slots=True)
class Word:
    text: str
    key: str  # in lower case, and empty for a name or a quotation
    gap: str = " "
    who: Someone | None = None
    case: Case | None = None  # of somebody's name, or of a pronoun for the hero
    verb: str = ""  # the plain form, once the word is known to be a verb
    finite: Form | None = None  # set on a verb that carries a tense
    subject: "Word | None" = None

    @property
    def is_mark(self) -> bool:
        return bool(self.key) and not self.key[0].isalnum()

    @property
    def owns(self) -> bool:
        return self.text.endswith(("'s", "’s", "s'", "s’"))


END = Word("", ".")  # what lies beyond either end of a line


def word(text: str) -> Word:
    return Word(text, text.lower())


def name_of(who: Someone, case: Case | None = None) -> Word:
    """A mention that is worded later, when it is known whether a pronoun will do."""
    return Word("'s" if case is Case.OWNER else "", "", who=who, case=case)


def at(words: Sequence[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else END


def past_adverbs(words: Sequence[Word], index: int) -> int:
    """The index of the first word from here on that is not an adverb."""
    while lexicon().is_adverb(at(words, index).key):
        index += 1
    return index


class Names:
    """Finds people by any of the names that they go by."""

    def __init__(self) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], Someone]]] = {}

    def add(self, name: str, who: Someone) -> None:
        if pieces := [text for _, text in _TOKEN.findall(name)]:
            known = self._by_first_word.setdefault(unowned(pieces[0]).lower(), [])
            known.append((pieces, who))
            known.sort(key=lambda each: -len(each[0]))

    def within(self, text: str) -> list[Someone]:
        typed = [token for _, token in _TOKEN.findall(text)]
        found = (self.starting(typed, index)[1] for index in range(len(typed)))
        return [*dict.fromkeys(filter(None, found))]

    def starting(self, typed: Sequence[str], index: int) -> tuple[int, Someone | None]:
        """Whose name begins at this word, and its length in words."""
        first = typed[index]
        for pieces, who in self._by_first_word.get(unowned(first).lower(), ()):
            found = [*typed[index : index + len(pieces)]]
            found[-1] = unowned(found[-1])
            if [*map(str.lower, found)] != [*map(str.lower, pieces)]:
                continue
            # "Will" and "Hope" are names only with their capital, and never as the first word.
            common = len(pieces) == 1 and _is_common(first.lower())
            if not common or (first[0].isupper() and (index or not _is_grammar(first.lower()))):
                return len(pieces), who
        return 0, None


def unowned(text: str) -> str:
    return text[:-2] if text.endswith(("'s", "’s")) else text


def _is_grammar(key: str) -> bool:
    return key in lexicon().function_words or key in ("will", "may", "can")


def _is_common(key: str) -> bool:
    known = lexicon()
    return _is_grammar(key) or key in known.forms or key in known.counted or known.is_adjective(key)


def split(text: str, names: Names) -> list[Word]:
    """The first word loses its capital, unless it may be a name."""
    tokens = _TOKEN.findall(text.strip())
    if not tokens or len(tokens) > LONGEST:
        raise Unsafe
    typed = [token for _, token in tokens]
    words: list[Word] = []
    index = 0
    while index < len(tokens):
        gap, token = tokens[index] if index else (" ", typed[0])
        length, who = names.starting(typed, index)
        if index and token.islower() and _counts(typed[index - 1].lower()):
            length, who = 0, None  # "two kobold pikemen" are not yet the Kobold Pikemen
        if who and length == 1 and _is_the_common_noun(typed, index):
            length, who = 0, None
        if who:
            written = "".join(map("".join, tokens[index : index + length])).strip()
            is_lazy = written.islower() and who.name[0].isupper() and " " not in written
            words.append(Word(capitalised(written) if is_lazy else written, "", gap, who))
        elif token.isalpha() and token.islower() and token not in ("i", "cannot"):
            words.append(Word(token, token, gap))  # as nearly all are
        else:
            words += _words(token, gap, first=not index, after=typed[index + 1 :])
        index += length or 1
    return words


def _is_the_common_noun(typed: Sequence[str], index: int) -> bool:
    """As in "the same spiral brand", though somebody is called Brand."""
    earlier = [each.lower() for each in typed[max(index - 3, 0) : index]]
    ends_the_phrase = lexicon().prepositions | lexicon().conjunctions
    while any(each in ends_the_phrase for each in earlier):
        del earlier[0]
    has_an_article = not {"the", "a", "an", "this", "my", "his", "its"}.isdisjoint(earlier)
    return typed[index].islower() and has_an_article


def _counts(key: str) -> bool:
    return key in lexicon().numbers or key in lexicon().quantifiers


def _words(token: str, gap: str, *, first: bool, after: list[str]) -> list[Word]:
    key = token.lower().replace("’", "'")
    if ("'" in key or key == "cannot") and (found := _CONTRACTION.fullmatch(key)):
        head, tail = filter(None, found.groups())
        verb = next((each for each in after if not lexicon().is_adverb(each)), "")
        if tail == "'d" or head == "ai" or (tail == "'s" and _is_perfect(verb)):
            raise Unsafe  # had or would? is or has?
        head = "I" if head == "i" else _BEFORE_NOT.get(head, head)
        return [Word(head, head.lower(), gap), word(_IN_FULL.get(tail, tail))]
    if key == "i":
        return [Word("I", key, gap)]
    if len(token) > 1 and token[0] in '"“':
        return [Word(token, "", gap)]
    if token[0].isupper():
        is_name = not first or (
            key.rstrip(".") in lexicon().titles and "".join(after[:1]).istitle()
        )
        return [Word(token, "" if is_name else key, gap)]
    return [Word(token, key, gap)]


def _is_perfect(token: str) -> bool:
    return lexicon().is_participle(token) and not lexicon().is_adjective(token)


def lowered(first: Word) -> Word:
    """A line's first word, as it would stand in the middle of a sentence."""
    if first.key and first.key != "i":
        first.text = first.text[0].lower() + first.text[1:]
    return first


def joined(words: Iterable[Word]) -> str:
    text = ""
    opens = False
    for each in (each for each in words if each.text):
        text += each.gap + (capitalised(each.text) if opens and each.gap else each.text)
        opens = each.text in (".", "!", "?")
    text = text.strip()
    return re.sub(r"\bcan not\b(?! only)", "cannot", text)


def sentence(words: Iterable[Word]) -> str:
    return full_stop(capitalised(joined(words)))
