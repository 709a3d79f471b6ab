"""Remembering somebody or something, by /who or by a plain question. Nothing here writes."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from oracle.campaign.members import Member
from oracle.campaign.names import WHOLE_WORDS, ambiguous, matches
from oracle.campaign.register import Named, by_name
from oracle.campaign.secrets import redacted
from oracle.campaign.state import Campaign
from oracle.commands import completing
from oracle.commands.arguments import plain, words
from oracle.commands.declaring import command
from oracle.commands.spelling import recent_uses
from oracle.commands.turn import Steps, Turn
from oracle.problems import Refusal
from oracle.text import did_you_mean, shortened
from oracle.views.lines import hint
from oracle.views.status import cast_rows, playing_rows

if TYPE_CHECKING:
    from oracle.gm.recalling import History

TITLE = "Journal"

_ANYTHING = completing.one_of(completing.cast(), completing.open_threads, completing.open_clocks)


@command("/who [NAME] [all]", words(_ANYTHING), "/who Ines", "/who Ines all")
def who(turn: Turn, typed: str) -> Steps:
    """Remember somebody: their card, your notes, and what the story says of them.

    It works for a place, a faction, a thing, a thread or a clock too, and so does the plain
    question "Who is Ines?". A long history shows its start and its end, unless you add `all`.
    Alone, it lists the cast.
    """
    campaign, name = turn.campaign, plain(typed)
    if not name:
        return _everybody(campaign)
    whole = name.lower().endswith(" all") and not _named(campaign, name)
    name = re.sub(r"(?i)^is |^\[\[|\]\]$", "", name[: -len(" all")].strip() if whole else name)
    subjects = _named(campaign, name) or _fitting(turn, name := name.rstrip("?"))
    subject = subjects[0] if subjects else Named(name)
    history = _history(turn, subject, whole=whole)
    if not subjects and not history.opening and (offered := _only_offered(turn, name)):
        return offered
    if not subjects:
        _check_written_of(campaign, name, history)
    return _remembered(turn, subject, history, whole=whole)


def _everybody(campaign: Campaign) -> Steps:
    rows = [*playing_rows(campaign), *cast_rows(campaign)]
    yield from rows
    yield hint(
        "/who NAME tells of one." if rows else "There is nobody yet. /pc and /npc add people."
    )


def _named(campaign: Campaign, name: str) -> list[Named]:
    """A foe and its clock may have one name."""
    clock = campaign.clocks.named(name)
    found = (campaign.cast.named(name), campaign.threads.named(name))
    return [*filter(None, (*found, clock if clock and not clock.hidden else None))]


def _if_me(turn: Turn, typed: str) -> Member | None:
    """The current character, for "me" or "am I"."""
    said = turn.knowledge().reader.vocabulary.split(typed)
    is_me = said and said[-1].has("ME") and all(word.has("ME", "BE") for word in said)
    return turn.campaign.pc if is_me else None


def _fitting(turn: Turn, typed: str) -> list[Named]:
    campaign = turn.campaign
    if member := _if_me(turn, typed) or campaign.cast.somebody(typed):
        return [member]
    threads, clocks = campaign.threads.register, campaign.clocks.register
    others: list[Named] = [*threads.likely(typed)]
    others += (c for c in clocks.likely(typed) if not c.hidden and clocks.named(c.name) is c)
    fits: Sequence[tuple[str, Named]] = campaign.cast.fitting(typed)
    fits = fits or matches(typed, by_name(others))
    if len(fits) > 1:
        raise ambiguous(typed, [name for name, _ in fits])
    return [subject for _, subject in fits]


def _check_written_of(campaign: Campaign, typed: str, history: "History") -> None:
    """A name with no card may be a slip for one that has."""
    near: list[Named] = [*campaign.cast.resembling(typed), *campaign.threads.open()]
    near += campaign.clocks.running()
    meant = did_you_mean(typed, (each.name for each in near))
    nobody = f'There is no one called "{shortened(typed)}".'
    if meant and (campaign.cast.members.one_slip_from(typed) or not recent_uses(campaign, typed)):
        raise Refusal(nobody + meant)
    if not history.opening or redacted(campaign, typed) != typed:
        raise Refusal(f"{nobody} /status lists the cast.")


def _history(turn: Turn, subject: Named, *, whole: bool = False) -> "History":
    from oracle.gm.recalling import Recall

    recall = Recall(turn.campaign, turn.knowledge().reader, turn.journal.chronicle(), subject)
    return recall.history(whole=whole)


def _remembered(turn: Turn, subject: Named, history: "History", *, whole: bool = False) -> Steps:
    from oracle.commands.paging import paged
    from oracle.views.dossier import dossier

    lines = dossier(turn.campaign, turn.journal.chronicle(), subject, history)
    yield from paged(turn, lines) if whole else lines


def _only_offered(turn: Turn, name: str) -> Steps | None:
    """For a name in a suggestion that can still be taken."""
    from oracle.gm.recalling import offer_naming
    from oracle.views.dossier import only_offered

    if not (found := offer_naming(turn.campaign, turn.knowledge().reader, name)):
        return None
    written, offer = found
    is_current = offer in turn.campaign.offers.current.values()
    which = written.split()[0] if not is_current else offer.number if offer.number > 1 else ""
    return only_offered(written, offer, f"/take {which}".strip())


def answered_from_memory(turn: Turn, question: str) -> Steps | None:
    """What "Who is Ines?" gets, unless it is a question for the oracle."""
    from oracle.gm.recognising import asked_about, telling_words

    campaign, vocabulary = turn.campaign, turn.knowledge().reader.vocabulary
    if not (asked := asked_about(vocabulary, question)):
        return None
    name, may_be_a_person = asked
    if may_be_a_person and (pc := _if_me(turn, name)):
        return _remembered(turn, pc, _history(turn, pc))
    if not (subjects := _named(campaign, name)) and (name := telling_words(vocabulary, name)):
        fits = matches(name, by_name(campaign.cast.members.likely(name)), WHOLE_WORDS)
        if len(fits) > 1 and may_be_a_person:
            raise ambiguous(name, [each for each, _ in fits])
        if not fits:
            return _with_no_card(turn, name, question)
        subjects = [member for _, member in fits if len(fits) == 1]
    is_person = any(isinstance(each, Member) and each.is_person for each in subjects)
    if not subjects or (is_person and not may_be_a_person):
        return None
    return _remembered(turn, subjects[0], _history(turn, subjects[0]))


def _with_no_card(turn: Turn, name: str, question: str) -> Steps | None:
    """A name that the story has told of. One that has only been asked about is still open."""
    from oracle.gm.recalling import proper_name

    written = proper_name(turn.knowledge(), name, question)
    if not written or redacted(turn.campaign, written) != written:
        return None
    history = _history(turn, subject := Named(written))
    if history.tells_of(written):
        return _remembered(turn, subject, history)
    return _only_offered(turn, written)
