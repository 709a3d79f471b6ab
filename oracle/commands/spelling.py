"""Names in the player's own words: completing one, and noticing a slip."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from oracle.campaign.events import Action, Consequence, Event, Prose, Question
from oracle.campaign.state import Campaign
from oracle.commands.declaring import Choice
from oracle.commands.turn import Turn
from oracle.journal.private import without_comments
from oracle.journal.tags import TAG
from oracle.text import folded
from oracle.views.lines import Line, hint

SHORTEST = 4  # letters. Any shorter word is one letter from another
SHORTEST_OPENING = 6  # for a sentence's first word, whose capital says nothing
MOST_CHECKED = 40  # words of one entry
MOST_HINTS = 2  # for one spelling, after which it is taken to be meant

_WORD = rf"(?<![\w-])[^\W\d_a-z][^\W\d_]{{{SHORTEST - 1},30}}(?![\w-])"
_BEING_TYPED = r"(?<![\w'’+-])[^\W\d_][\w'’-]*$"


def slips(turn: Turn, typed: str) -> Iterator[Line]:
    """A hint for each word that is one slip away from a name in the cast. Nothing is changed."""
    campaign, members = turn.campaign, turn.campaign.cast.members
    text = TAG.sub("", without_comments("\n".join(_own_words(turn.pending.events))))
    for word in islice(dict.fromkeys(filter(str.istitle, re.findall(_WORD, text))), MOST_CHECKED):
        is_known = members.worded_in(word) or word not in typed
        alike = set() if is_known else members.one_slip_from(word)
        names = (member.name for member in reversed(members.worded_in(" ".join(alike))))
        parts = (part for name in names for part in re.findall(_WORD, name))
        meant = next((part for part in parts if folded(part) in alike), "")
        if (
            meant
            and _is_slip(turn, word, meant, text)
            and recent_uses(campaign, word) <= MOST_HINTS
        ):
            everywhere = "all " if text.count(word) > 1 else ""
            yield hint(f"Did you mean {meant}? /fix {everywhere}{word} > {meant}")


def _is_slip(turn: Turn, word: str, meant: str, text: str) -> bool:
    from oracle.gm.recognising import is_common

    reader = turn.knowledge().reader
    if any(is_common(reader.vocabulary, w) for w in reader.vocabulary.split(f"{word} {meant}")):
        return False
    is_a_name = re.search(rf"[\w,] {word}", text) or len(word) >= SHORTEST_OPENING
    is_a_name = is_a_name or (len(word) > SHORTEST and word[:3] == meant[:3])
    is_plural = folded(word)[:-1] == folded(meant) and reader.is_plural(f"The {word}")
    return bool(is_a_name) and not is_plural


def recent_uses(campaign: Campaign, word: str) -> int:
    passages = _own_words(event for _, event in campaign.timeline.story)
    return len([*filter(re.compile(rf"(?i)\b{re.escape(word)}\b").search, passages)])


def _own_words(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Prose | Consequence):
            yield event.markdown
        elif isinstance(event, Question | Action):
            yield event.text


def names_in_prose(turn: Turn, typed: str) -> Iterator[Choice]:
    """The latest named first: the word that is being typed, and the rest of its name."""
    found = re.search(_BEING_TYPED, typed[-60:])
    # An action's menu opens by itself, and must not at every word.
    if not found or (typed.startswith("@") and not (found[0][0].isupper() and found[0][1:])):
        return
    cast, fragment = turn.campaign.cast, found[0]
    for member in sorted(cast.members.likely(fragment), key=cast.mentions.last_entry, reverse=True):
        parts = member.name.split(" ")
        for number in (
            n for n, part in enumerate(parts) if folded(part).startswith(folded(fragment))
        ):
            rest = " ".join(parts[number:])
            for text in (parts[number], rest) if member.is_person else (rest,):
                yield Choice(text, len(fragment), member.one("role") or member.name)
