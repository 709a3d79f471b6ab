"""Learning whether somebody is "he" or "she". A wrong guess would falsify every sentence."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from oracle.story.english.lexicon import lexicon
from oracle.story.english.voice import narration_of

LEAST_VOTES, LEAST_SHARE = 4, 0.8  # good evidence is worth two votes
_PRONOUN_OF = {"he": "he", "his": "he", "himself": "he", "she": "she", "herself": "she"}
_STOPS = (".", "!", "?")


def by_title(name: str) -> str:
    title, _, rest = name.lower().partition(" ")
    return lexicon().pronoun_of_title.get(title.rstrip("."), [""])[0] if rest else ""


def by_use(name: str, texts: Iterable[str], actions: Iterable[str] = ()) -> str:
    """The pronoun that keeps following a name that leads a sentence.

    `actions` are that person's own, so one that opens with "She" is good evidence. A pronoun
    later in it is poorer, since an action often has a victim: "Ruth kicks his knee".
    """
    own = set(name.split())
    votes = Counter(2 * [vote for text in texts for vote in _following(narration_of([text]), own)])
    for action in actions:
        words = narration_of([action])
        votes.update(2 * [words[0].lower()] if words[0].lower() in ("he", "she") else [])
        votes.update(_following(words, own))
    pronoun, most = votes.most_common(1)[0] if votes else ("", 0)
    return pronoun if most >= LEAST_VOTES and most >= LEAST_SHARE * votes.total() else ""


def _following(words: list[str], own: Collection[str]) -> Iterator[str]:
    known = lexicon()
    for start, first in enumerate(words):
        if first not in own or (start and words[start - 1] not in _STOPS):
            continue
        stops = 0
        for index in range(start + 1, len(words)):
            word = words[index]
            if pronoun := _pronoun_at(words, index):
                yield pronoun
                break
            stops += word in _STOPS
            leads_again = word in own and words[index - 1] in _STOPS
            is_another = word not in own and (known.is_proper(word) or word in known.beings)
            if stops > 1 or leads_again or is_another or word in ("him", "her"):
                break


def _pronoun_at(words: list[str], index: int) -> str:
    """A "her" counts before a noun, since alone it is somebody else: "Rex keeps her close"."""
    known, key = lexicon(), words[index].lower()
    if key != "her":
        return _PRONOUN_OF.get(key, "")
    after = words[index + 1]  # there is always a full stop
    is_owned = after.islower() and not (after in known.function_words or known.is_adverb(after))
    is_plainly_a_noun = (
        known.is_noun(known.singular(after)) or words[index - 1] in known.prepositions
    )
    return "she" if is_owned and is_plainly_a_noun else ""
