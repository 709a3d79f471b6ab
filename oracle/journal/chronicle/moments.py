"""Events as moments: what each says in plain words, with no notation and no secrets."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from oracle.campaign import edits
from oracle.campaign import events as e
from oracle.campaign.cards import CardTurned, DeckTag
from oracle.campaign.plot_events import Narrated, Narrative, Staged
from oracle.journal.chronicle import members
from oracle.journal.chronicle.wording import linked, plain
from oracle.journal.private import without_comments
from oracle.text import capitalised

_TURNING_POINTS = (*edits.TRAITS, edits.STATUS, "stance")


class Part(IntEnum):
    """What part a moment plays."""

    SESSION = auto()
    SCENE = auto()
    PROSE = auto()
    ASKED = auto()  # a question or an action, with its answer
    OUTCOME = auto()
    RESULT = auto()  # of a table, or of a roll that follows no question
    MEMBER = auto()  # a change to somebody's traits or standing
    CLOCK = auto()
    THREAD = auto()
    DETAIL = auto()  # notes, the premise, and the rest of a card
    ASIDE = auto()  # bookkeeping, and suggestions, which only /undo shows


HEADINGS = (Part.SESSION, Part.SCENE)
STORY = (Part.PROSE, Part.ASKED, Part.OUTCOME, Part.RESULT)


class Moment(NamedTuple):
    part: Part
    text: str
    about: tuple[str, ...] = ()  # the names in its notation, and its links
    answer: str = ""
    label: str = ""  # a heading's number, or who acts
    entry: int = 0  # counted from 1


def moments_of(entries: Iterable[tuple[int, Iterable[e.Event]]]) -> list[Moment]:
    """The moments of these numbered entries. An answer joins its question."""
    moments: list[Moment] = []
    asked = None  # the place of the question that a roll, or an amendment, would answer
    for number, events in entries:
        for event in _without_restatement([*events]):
            if (answer := _answer(event)) is not None:
                if asked is not None and (isinstance(event, e.Amend) or not moments[asked].answer):
                    moments[asked] = moments[asked]._replace(answer=answer)
                elif answer:
                    asked = None
                    moments.append(Moment(Part.RESULT, _on_its_own(event, answer), entry=number))
            elif moment := _moment(event):
                if moment.part is Part.ASKED or moment.part in HEADINGS:
                    asked = len(moments) if moment.part is Part.ASKED else None
                moments.append(Moment(*moment[:-1], number))
    return moments


def _without_restatement(events: list[e.Event]) -> list[e.Event]:
    """The tags that follow a new name are there for other tools, and are no news."""
    match events:
        case [e.Renamed() | e.Merged(), e.Tag() | e.ClockTag()]:
            return events[:1]
        case [e.Renamed(e.Subject.THREAD), e.ThreadTag(open=False), e.ThreadTag()]:
            return events[:1]
    return events


def _answer(event: e.Event) -> str | None:
    if isinstance(event, e.Roll | e.Amend):
        return event.answer.value
    if isinstance(event, e.Verdict):
        return _words(event.text)
    if isinstance(event, e.Strike):
        harm = f"{event.damage} damage" if event.damage else "stopped by Defense"
        return "A miss" if event.outcome is e.StrikeOutcome.FAILURE else f"A hit, {harm}"
    if isinstance(event, e.Attempt):
        return f"{event.points} to spend"
    return None


def _on_its_own(event: e.Event, answer: str) -> str:
    if isinstance(event, e.Verdict) and (label := event.working.rpartition(": ")[0]):
        return f"{_words(label)}: {answer}"
    return f"The answer becomes: {answer}" if isinstance(event, e.Amend) else f"Rolled: {answer}"


def _words(text: str) -> str:
    return without_comments(text).strip()


def _moment(event: e.Event) -> Moment | None:
    match event:
        case e.Prose(markdown) | e.Consequence(markdown):
            part = Part.PROSE if isinstance(event, e.Prose) else Part.OUTCOME
            return Moment(part, text, linked(markdown)) if (text := plain(markdown)) else None
        case e.Question(text):
            return Moment(Part.ASKED, _spoken(text), linked(text))
        case e.Action(text, actor):
            about = (*linked(text), actor) if actor else linked(text)
            return Moment(Part.ASKED, _spoken(text), about, label=actor)
        case e.Suggestion(offer, _, text):
            return Moment(Part.ASIDE, f"{offer.capitalize()}: {text}")
        case e.Heading("session" | "scene" as level, title, label):
            return Moment(Part[level.upper()], _words(title), label=label)
        case e.TableResult(_, text):
            return Moment(Part.RESULT, capitalised(_words(text)))
        case CardTurned(code, name, _, meaning):
            return Moment(
                Part.RESULT, capitalised(": ".join(filter(None, (name or code, meaning))))
            )
        case e.Tag():
            return _member(event)
        case e.ClockTag(name, filled, size, ended=ended):
            progress = "closed" if ended else f"{filled} of {size}" if size else filled
            return Moment(Part.CLOCK, f"{name}: {progress}" if progress else name, (name,))
        case e.ThreadTag(name, is_open):
            state = {True: "Thread opened", False: "Thread closed", None: "Thread"}[is_open]
            return Moment(Part.THREAD, f"{state}: {name}", (name,))
    return _about_the_game(event)


def _spoken(text: str) -> str:
    return plain(text) if "[[" in text else _words(text)


def _about_the_game(event: e.Event) -> Moment | None:
    match event:
        case e.Renamed(subject, old, new):
            part = Part.MEMBER if subject is e.Subject.CAST else Part[subject.name]
            return Moment(part, f"{old} is now {new}.", (old, new))
        case e.Merged(gone, kept):
            return Moment(Part.MEMBER, f"{gone} turns out to be {kept}.", (gone, kept))
        case e.Note(label, text):
            part = Part.DETAIL if label == "note" else Part.ASIDE
            return Moment(part, f"{label.capitalize()}: {_words(text)}")
        case Narrated(what, about, text):
            label = "Meanwhile: " if what is Narrative.MEANWHILE else ""
            return Moment(Part.OUTCOME, label + capitalised(_words(text)), (about,))
        case Staged(thread, stage):
            return Moment(Part.ASIDE, f"{thread}: {stage}")
        case e.CardNote(name, text):
            return Moment(Part.DETAIL, f"Note on {name}: {_words(text)}")
        case e.Stated(what, text):
            return Moment(Part.DETAIL, f"{what.capitalize()}: {_words(text)}")
        case e.ConflictNamed(title):
            return Moment(Part.RESULT, f"A conflict begins: {_words(title)}")
        case e.Spent(purchases):
            bought = ", ".join(dict.fromkeys(map(_bought, purchases)))
            return Moment(Part.RESULT, capitalised(f"{bought or 'nothing is bought'}."))
    return Moment(Part.ASIDE, text) if (text := _bookkeeping(event)) else None


def _bought(purchase: e.Purchase) -> str:
    if purchase.item == "damage":
        return f"{purchase.cost} damage to {purchase.target}"
    outcomes = {"success": "a success", "costly": "a success at a cost"}
    return outcomes.get(purchase.item) or f"{purchase.item} {purchase.target}".strip()


def _bookkeeping(event: e.Event) -> str:
    match event:
        case e.Combat(begins=False):
            return "The conflict ends."
        case DeckTag(name, shuffled=True):
            return f"Shuffled {name}"
        case e.Round(number):
            return f"Round {number}"
        case e.TurnTaken(name):
            return f"{name}'s turn"
        case e.Playing(name):
            return f"Playing {name}"
        case e.Suggesting(on):
            return f"Suggestions {'on' if on else 'off'}"
    return ""


def _member(tag: e.Tag) -> Moment:
    told = {edit.category for edit in tag.edits if not isinstance(edit, edits.Stat)}
    part = Part.DETAIL if told or not tag.edits else Part.ASIDE
    part = part if told.isdisjoint(_TURNING_POINTS) else Part.MEMBER
    return Moment(part, members.in_words(tag), (tag.name,))
