"""The labelled notes of the plot, each a list of items: (stage: "Find the ferryman"; turn)."""

from collections.abc import Callable
from functools import partial

from oracle.campaign.events import Event, Note
from oracle.campaign.plot_events import (
    Narrated,
    Narrative,
    Outlined,
    PlotEvent,
    Schemed,
    Stage,
    Staged,
)
from oracle.journal.escapes import quoted, unescaped, unquoted
from oracle.journal.fields import split

LABELS = ("scheme", "stage", "outline", *Narrative)
_quoted: Callable[[str], str] = partial(quoted, always=True)


def label_and_text(event: PlotEvent) -> tuple[str, str]:
    match event:
        case Staged(thread, stage):
            return "stage", f"{_quoted(thread)}; {stage}"
        case Schemed(clock, owner, drive):
            label, items = "scheme", [clock, owner, drive]
        case Outlined(thread, parts):
            label, items = "outline", [thread, *(item for part in parts for item in part)]
        case Narrated(what, about, text):
            label, items = what, [about, text]
    return label, "; ".join(map(_quoted, items))


def read(label: str, text: str) -> Event:
    """These labels are ordinary words, so in any other shape it is somebody's own note."""
    items = [unquoted(item) for item in split(text, ";")] if text.startswith('"') else []
    match label, items:
        case "scheme", [clock, owner, drive]:
            return Schemed(clock, owner, drive)
        case "stage", [thread, stage] if stage in tuple(Stage):
            return Staged(thread, Stage(stage))
        case "outline", [thread, *rest] if len(rest) % 2 == 0:
            return Outlined(thread, tuple(zip(rest[::2], rest[1::2], strict=True)))
        case _, [about, words] if label in tuple(Narrative):
            return Narrated(Narrative(label), about, words)
    return Note(label, unescaped(text))
