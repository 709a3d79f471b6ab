"""The game master's own words in the book: a Meanwhile, a step in a thread, an epilogue."""

from collections.abc import Iterable

from oracle.campaign.plot_events import Narrated, Narrative
from oracle.story.happenings import Happening, Telling, Tidings


def narrated(event: Narrated, telling: Telling) -> Iterable[Happening]:
    text = event.text
    if event.what is Narrative.MEANWHILE:
        text = telling.language.say("light.meanwhile", text=_in_a_sentence(text, telling))
    yield Tidings(light=text, prose=text, is_an_ending=event.what is Narrative.EPILOGUE)


def _in_a_sentence(text: str, telling: Telling) -> str:
    first = text.partition(" ")[0].removesuffix("'s")
    is_name = first != "The" and telling.campaign.cast.members.worded_in(first)
    return text if is_name else text[:1].lower() + text[1:]
