"""Cards in words, for the book and for the screen."""

from collections.abc import Iterable

from oracle.campaign import cards
from oracle.campaign.cards import CardTurned
from oracle.story.happenings import Happening, Telling, Tidings
from oracle.story.language import Language
from oracle.story.model import Aside, Remark
from oracle.story.typography import typeset
from oracle.text import capitalised, full_stop


def _with_cards(language: Language) -> Language:
    if not language.knows("cards.of"):
        language.add_phrases("oracle.tables.cards")
    return language


def name_of(code: str, language: Language) -> str:
    """Queen of Spades; The Tower, reversed."""
    say, plain = _with_cards(language).say, cards.upright(code)
    if parts := cards.rank_and_suit(plain):
        rank = say("cards.ranks").split()[(*cards.RANKS, "Pg", "Kn").index(parts[0])]
        name = say("cards.of", rank=rank, suit=say(f"cards.{parts[1]}"))
    elif plain in cards.MAJORS:
        name = say("cards.majors").split(", ")[cards.MAJORS.index(plain)].strip()
    else:
        name = say(f"cards.{plain}")
    return name if plain == code else say("cards.reversed", card=name)


def told(card: CardTurned, telling: Telling) -> Iterable[Happening]:
    language = _with_cards(telling.language)
    name = name_of(card.code, language) if card.code else card.name
    label = capitalised(card.label) or language.say("cards.drawn")
    said = full_stop(f"{label}{language.say('colon')} {name}")
    if not card.meaning:
        yield Tidings(light=said)
        return
    # What the player writes next answers the prompt, so even prose keeps it.
    prompt = typeset(f"{said} {full_stop(capitalised(card.meaning))}")
    yield Tidings(block=Aside((Remark((prompt,)),)))
