"""Moments of the story, shown again."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from oracle.campaign.clocks import UNNAMED_SECRET
from oracle.campaign.events import Hidden
from oracle.campaign.secrets import redacted
from oracle.campaign.state import Campaign
from oracle.journal.chronicle.moments import HEADINGS, STORY, Moment, Part, moments_of
from oracle.journal.chronicle.wording import sentences
from oracle.journal.reading import scan
from oracle.text import folded, full_stop, shortened
from oracle.views.lines import Line, Span, accent, line, quiet, strong
from oracle.views.status import scene_number

LONGEST = 600  # characters of a sentence
MOST_OF_ONE = 4  # sentences that are found in one passage

Excerpt = tuple[Moment | None, Moment]  # the scene, and a moment cut down to what matters


def number_of(heading: Moment) -> str:
    if heading.part is Part.SESSION:
        return f"Session {heading.label}"
    return scene_number(heading.label)


def without_secrets(campaign: Campaign, moment: Moment) -> Moment | None:
    """A clock may have been hidden since it was written of."""
    text = redacted(campaign, moment.text)
    if text == moment.text:
        return moment
    return None if moment.part is Part.CLOCK else moment._replace(text=text)


def words_of(moment: Moment) -> str:
    """With who acts, and the answer, but for a heading without its number."""
    if moment.part is not Part.ASKED:
        return moment.text
    asked = ": ".join(filter(None, (moment.label, moment.text)))
    return f"{full_stop(asked)} {full_stop(moment.answer)}" if moment.answer else asked


def spans(moment: Moment) -> list[Span]:
    if moment.part in HEADINGS:
        return [strong(f"{number_of(moment)} {moment.text}".strip())]
    if moment.part is Part.ASKED and moment.answer:
        answer = full_stop(moment.answer)
        return [Span(words_of(moment).removesuffix(answer)), accent(answer)]
    return [(Span if moment.part in STORY else quiet)(words_of(moment))]


def under_scenes(campaign: Campaign, excerpts: Iterable[Excerpt]) -> Iterator[Line]:
    above = None
    for heading, moment in excerpts:
        if heading and heading != above and (shown := without_secrets(campaign, heading)):
            yield line(*spans(shown), hang=2)
        above = heading
        if moment.part not in HEADINGS and (shown := without_secrets(campaign, moment)):
            yield line("  ", *spans(shown), hang=4)


def as_a_story(campaign: Campaign, moments: Iterable[Moment]) -> Iterator[Line]:
    """Paragraphs, each after a blank line. An outcome stays with its roll."""
    before = None
    for each in moments:
        if each.part not in (*HEADINGS, *STORY) or not (moment := without_secrets(campaign, each)):
            continue
        if before and not (before is Part.ASKED and moment.part in (Part.OUTCOME, Part.RESULT)):
            yield line()
        before = moment.part
        if moment.part is Part.PROSE:
            yield from map(line, moment.text.split("\n"))
        else:
            yield line(*spans(moment), hang=2)


def found_in(campaign: Campaign, moment: Moment, wanted: str) -> Moment | None:
    """Cut down to the whole sentences that hold the words, if they may be seen."""
    if not (shown := without_secrets(campaign, moment)):
        return None
    needle, told = folded(wanted), sentences(shown.text)
    if needle not in folded(shown.text.replace(UNNAMED_SECRET, "")):
        behind_it = folded(" ".join((moment.answer, *moment.about)))
        is_behind_it = shown is moment and needle in behind_it
        return moment._replace(text=shortened(moment.text, LONGEST)) if is_behind_it else None
    if moment.part not in (Part.PROSE, Part.OUTCOME):
        return shown._replace(text=_around(needle, shown.text))
    pairs = [" ".join(pair) for pair in pairwise(told)]
    holding = [each for each in told if needle in folded(each)]
    holding = holding or [each for each in pairs if needle in folded(each)] or [" ".join(told)]
    return shown._replace(text=" ".join(_around(needle, each) for each in holding[:MOST_OF_ONE]))


def _around(needle: str, sentence: str) -> str:
    """Whole, unless it is longer than anybody's sentence."""
    start = folded(sentence).find(needle) - LONGEST // 2 if len(sentence) > LONGEST else 0
    return shortened(f"...{sentence[start:]}" if start > 0 else sentence, LONGEST)


def in_plain_words(campaign: Campaign, entries: str) -> Iterator[str]:
    """What some text of a journal says, a line at a time."""
    events = [event for _, event in scan(entries)]
    moments = (without_secrets(campaign, each) for each in moments_of([(0, events)]))
    told = ["".join(span.text for span in spans(moment)) for moment in moments if moment]
    yield from (row for text in told for row in text.split("\n") if row.strip())
    if any(isinstance(event, Hidden) for event in events):
        yield "(something out of sight)"
    elif not told and entries.strip():
        yield "(a private comment)" if "%%" in entries else "(nothing that shows in the story)"
