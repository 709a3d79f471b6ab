"""The game master's own sentences, as narration: a clue, an area, a suspect or a Meanwhile."""

from collections.abc import Iterator
from contextlib import suppress

from oracle.campaign.discoveries import Suspect
from oracle.journal.chronicle.wording import sentences
from oracle.story.composing import Gap, Piece
from oracle.story.english.fragments import is_predicate
from oracle.story.english.pointing import keys_of
from oracle.story.english.sentences import addresses_the_hero, fragment, predicate
from oracle.story.english.shifting import Tense
from oracle.story.english.words import Someone, Unsafe, joined
from oracle.story.evidence import set_apart
from oracle.story.narration.narrator import Narrator, as_sentence


def narrated_finding(text: str, narrator: Narrator) -> list[Piece]:
    """What cannot all take the book's tense is set apart, in the book's person if possible."""
    view = narrator.view
    view.forget()
    with suppress(Unsafe):
        return [Gap(), *[as_sentence(narrator.retold(each)) for each in sentences(text)], Gap()]
    view.tense = Tense.present
    with suppress(Unsafe):
        text = " ".join(_in_person(each, narrator) for each in sentences(text))
    return [set_apart(text)]


def _in_person(sentence: str, narrator: Narrator) -> str:
    narrator.view.forget()
    if not addresses_the_hero(sentence, narrator.view.person):
        return sentence
    return as_sentence(joined(fragment(sentence, narrator.view)))


def narrated_suspect(suspect: Suspect, narrator: Narrator) -> list[Piece]:
    """Each part of the card is a verb and what follows it. Raises `Unsafe` if one is not."""
    view, parts = narrator.view, [suspect.motive, *suspect.tells.split("; ")]
    who = next(iter(view.names.within(suspect.name)), None) or Someone(suspect.name)
    if who.plural or view.pronoun_for(who) or not all(map(is_predicate, parts)):
        raise Unsafe
    try:
        parts = [predicate(each, view) for each in parts]
    except Unsafe:
        view.tense = Tense.present  # which they are written in
    view.forget()
    opening = f"{narrator.say('prose.suspect', who=who)}, {narrator.and_} {parts[0]}"
    habits = f"{who.pronoun or who.mention()} {narrator.language.listed(parts[1:])}"
    view.forget()
    return [Gap(), as_sentence(opening), as_sentence(habits), Gap()]


def narrated_news(text: str, narrator: Narrator) -> Iterator[str]:
    """As far as the first sentence that cannot be turned, on which the rest may lean."""
    if "it" in keys_of(text)[:3]:
        return  # an ending's "it" is its thread, which the reader has not been shown
    for each in sentences(text):
        if not narrator.is_about_the_game(each):
            yield as_sentence(narrator.retold(each))
