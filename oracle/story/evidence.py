"""Suspects, clues and areas. A reader needs every word, so they are retold whole or set apart."""

from collections.abc import Iterator

from oracle.campaign.discoveries import Suspect
from oracle.journal.escapes import as_typed
from oracle.story.happenings import Telling, Tidings
from oracle.story.model import Paragraph, Quote
from oracle.story.typography import finished, typeset
from oracle.text import capitalised


def set_apart(text: str) -> Quote:
    return Quote((Paragraph((typeset(text),)),))


def found(markdown: str) -> Tidings:
    text = as_typed(markdown)
    return Tidings(block=set_apart(text), found=text)


def suspect(event: Suspect, _: Telling) -> Iterator[Tidings]:
    motive = finished(capitalised(event.motive))
    card = as_typed(f"{event.name}: {finished(event.tells)} {motive}")
    yield Tidings(block=set_apart(card), found=event)
