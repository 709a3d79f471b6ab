"""Whatever is written is read back as it was."""

from contextlib import suppress
from typing import get_args

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from oracle.campaign import events as e
from oracle.campaign import plot_events as plot
from oracle.campaign.cards import CODES, CardTurned, DeckTag
from oracle.campaign.discoveries import Discovery
from oracle.campaign.edits import Assign, Gain, Loss, Stat, Swap
from oracle.campaign.effects import (
    Clue,
    Cue,
    Cued,
    Drop,
    Give,
    OpenThread,
    Stance,
    StartClock,
    TakeOut,
    Tick,
)
from oracle.campaign.events import Kind
from oracle.journal import writing
from oracle.journal.escapes import as_markdown, as_typed
from oracle.journal.finding import PLAIN_EXPORT_MARK
from oracle.journal.reading import scan
from oracle.journal.replay import Replay
from oracle.journal.tags import TAG
from oracle.journal.writing import entry, opening
from oracle.rulesets import game_of
from oracle.text import unlinked
from tests.awkward import text

OPENING = opening("The Long Portage", "HIGH/LOW", "", "2030-01-02")
one_of, just, pick = st.one_of, st.just, st.sampled_from
maybe_text = just("") | text
number, face, answer = st.integers(0, 999), st.integers(1, 6), pick(e.Answer)


def tuples(item, least=0):
    return st.lists(item, min_size=least, max_size=3).map(tuple)


@st.composite
def rolls(draw):
    dice = draw(tuples(face, 1))
    traits = (draw(tuples(text)) for _ in range(3))
    hindered = len(dice) > 1 and draw(st.booleans())
    return e.Roll(draw(pick(e.Call)), dice, draw(pick(dice)), draw(answer), *traits, hindered)


signed, flag = st.integers(-999, 999), st.booleans()
category = pick(["gear", "scene-condition", "drive"])
any_category = just("") | category
edits = one_of(
    st.builds(Gain, any_category, text),
    st.builds(Loss, any_category, text),
    st.builds(Swap, any_category, text, text),
    st.builds(Assign, category, tuples(text)),
    st.builds(Stat, pick(["Edge", "Momentum"]), signed, st.none() | number, flag),
    st.builds(Stat, just("count"), signed, relative=flag),
    st.builds(Stat, just("Supply"), number, is_die=just(True)),
    st.builds(Gain, just(""), pick(["dead", "Fled"])),
)
styles, flags = pick(e.ClockStyle), {"ended": flag, "fresh": flag}
clock_tags = one_of(
    st.builds(e.ClockTag, text, number | pick([0.25, 7.5]), number, styles, **flags),
    st.builds(e.ClockTag, text, number, st.none(), just(e.ClockStyle.TIMER), **flags),
    st.builds(e.ClockTag, text, signed, st.none(), styles, just(True), **flags),
    st.builds(e.ClockTag, text, st.none(), st.none(), styles, **flags),
)
clock_rules = st.builds(e.ClockRule, text, pick(e.ClockTerm), maybe_text)
name = text.filter(lambda typed: typed == typed.strip() and "\n" not in typed)
effects = one_of(
    st.builds(Cue, pick(Cued), name, just("") | name),
    st.builds(Stance, name, pick(["ally", "wary"])),
    *(st.builds(effect, name, flag) for effect in (Tick, TakeOut)),
    *(st.builds(effect, name) for effect in (StartClock, OpenThread)),
    st.builds(Give, name, name, pick(["", "condition", "scene-condition", "gear", "scene-gear"])),
    st.builds(Drop, name, name, pick(["", "condition", "scene-condition"])),
)
effects |= st.builds(Clue, name, st.none() | effects)
how, turned = pick(e.Amendment), just(()) | st.tuples(face, face)
purchases = st.builds(e.Purchase, pick(["success", "damage"]), number, maybe_text)
codes = pick(sorted(CODES))
WRITTEN = {
    e.Heading: st.builds(e.Heading, pick(["session", "scene"]), maybe_text, number.map(str)),
    e.Question: st.builds(e.Question, text),
    e.Action: st.builds(e.Action, maybe_text, maybe_text),
    e.Note: st.builds(e.Note, pick(["note", "race"]), text),
    e.CardNote: st.builds(e.CardNote, text, text),
    e.GameNamed: st.builds(e.GameNamed, text),
    e.Stated: st.builds(e.Stated, pick(e.PremisePart), text),
    e.Playing: st.builds(e.Playing, text),
    e.Roll: rolls(),
    e.Amend: st.builds(e.Amend, how, answer, turned)
    | st.builds(e.Amend, how, answer, turned, tuples(face, 1), face),
    e.Stakes: st.builds(e.Stakes, effects),
    e.Verdict: st.builds(e.Verdict, just(""), pick(["2d6[4, 2]+1=7", "d66=41", "4dF[+, -]=0"])),
    e.TableResult: st.builds(e.TableResult, text, text, pick(["", "d6=3", "2d6=11"])),
    e.Attempt: st.builds(e.Attempt, st.integers(1, 20), number)
    | st.builds(e.Attempt, st.integers(1, 20), number, text, number, text, st.integers(-9, 9)),
    e.Spent: st.builds(e.Spent, tuples(purchases), number),
    e.Strike: st.builds(e.Strike, face, pick(e.StrikeOutcome), number),
    e.Tag: st.builds(e.Tag, pick(Kind), text, tuples(edits)),
    CardTurned: st.builds(CardTurned, codes, maybe_text, maybe_text, maybe_text)
    | st.builds(
        CardTurned, just(""), text.filter(lambda t: t not in CODES), maybe_text, maybe_text
    ),
    DeckTag: st.builds(
        DeckTag, text, st.none() | number, tuples(codes | text), tuples(codes), flag
    ),
    e.ClockTag: clock_tags,
    e.ClockRule: clock_rules,
    e.ThreadTag: st.builds(e.ThreadTag, text, st.none() | flag),
    plot.Schemed: st.builds(plot.Schemed, text, text, text),
    plot.Staged: st.builds(plot.Staged, text, pick(plot.Stage)),
    plot.Outlined: st.builds(plot.Outlined, text, tuples(st.tuples(text, text))),
    plot.Narrated: st.builds(plot.Narrated, pick(plot.Narrative), text, text),
    e.Renamed: st.builds(e.Renamed, pick(e.Subject), text, text),
    e.Merged: st.builds(e.Merged, text, text),
    e.Combat: st.builds(e.Combat, flag),
    e.ConflictNamed: st.builds(e.ConflictNamed, text),
    e.Round: st.builds(e.Round, number),
    e.TurnTaken: st.builds(e.TurnTaken, text),
    e.Suggestion: st.builds(e.Suggestion, pick(e.Offer), number, text, st.none() | effects),
    e.Taken: st.builds(e.Taken, number | text.filter(lambda typed: not typed.isdecimal())),
    e.Suggesting: st.builds(e.Suggesting, flag),
    e.Drawn: st.builds(e.Drawn, tuples(pick(["twist/cost 4", "npc/role 12"]), 1)),
    **{
        kind: st.builds(
            kind, *(number if f in ("number", "size") else maybe_text for f in kind.__match_args__)
        )
        for kind in get_args(Discovery)
    },
    e.Hidden: st.builds(e.Hidden, clock_tags | clock_rules),
}
MARKDOWN = {e.Prose, e.Consequence}
AFTER_A_SESSION = {e.Dated}
ONLY_READ = {e.TableDefined, e.Flaw}


def read_back(events):
    """They go between other entries, which must come to no harm."""
    journal = f"{OPENING}\n{entry(events)}\n\nAfterwards.\n"
    journal = journal.encode("utf-8").decode("utf-8")
    *read, last = [event for line, event in scan(journal) if line > OPENING.count("\n")]
    assert last == e.Prose("Afterwards.")
    assert len(Replay("", journal).starts) == len(Replay("", OPENING).starts) + 2
    return read


def test_every_kind_of_event_is_covered():
    assert {*WRITTEN, *MARKDOWN, *AFTER_A_SESSION, *ONLY_READ} == {*get_args(e.Event)}


@settings(max_examples=500)
@given(st.lists(one_of(*WRITTEN.values()), min_size=1, max_size=4))
def test_every_event_is_read_back_as_it_was_written(events):
    assert read_back(events) == events
    assert [writing.read_back(event) for event in events] == [[event] for event in events]


# Whatever the types allow, however little sense it makes.
st.register_type_strategy(e.Hidden, WRITTEN[e.Hidden])
st.register_type_strategy(e.Drawn, WRITTEN[e.Drawn])


@settings(max_examples=600)
@given(one_of(*map(st.from_type, [*WRITTEN, *ONLY_READ])))
@example(e.Tag(Kind.PC, "Ann", (Assign("", ("Bold",)),)))
@example(e.Note("genre", "noir"))
@example(e.ClockTag("Thaw", 3))
def test_the_writer_refuses_whatever_would_be_read_back_otherwise(event):
    with suppress(writing.Unwritable):
        writing.read_back(event)
        assert read_back([event]) == [event]


@settings(max_examples=600)
@given(text.map(str.strip).filter(bool))
@example("one\n\n\ntwo\n# three\n<<<<<<< four")
@example("`&#65;` and \\\x1b")
@example("a\n\xa0\xa0(game: Allocation)")
@example(">>>>>>> # both a marker and a heading")
@example(PLAIN_EXPORT_MARK)
def test_prose_stays_prose_and_shows_as_it_was_typed(typed):
    assume(typed.count("%%") < 2)  # a private comment on its own is kept, but is no event
    assume(not TAG.search(typed))
    read = read_back([e.Prose(as_markdown(typed))])
    assert all(isinstance(event, e.Prose) for event in read)
    assert as_typed(as_markdown(typed)) == typed
    shown = as_typed("\n".join(event.markdown for event in read))
    assert [*filter(str.strip, shown.split("\n"))] == [*filter(str.strip, typed.split("\n"))]


@settings(max_examples=300)
@given(text.map(str.strip).filter(lambda typed: typed and "\n" not in typed))
@example("half a [N:tag")
def test_a_consequence_shows_as_it_was_typed(typed):
    assume(not TAG.search(typed))
    (read,) = read_back([e.Consequence(as_markdown(typed))])
    assert isinstance(read, e.Consequence)
    assert as_typed(read.markdown) == typed


@settings(max_examples=200)
@given(text.map(str.strip).filter(bool))
def test_a_title_survives_with_or_without_the_front_matter(title):
    whole = opening(title, "Allocation", "noir", "2030-01-02")
    for journal in (whole, whole.partition("\n---\n")[2]):
        campaign = Replay("", journal.encode().decode()).campaign
        assert (campaign.premise.title, campaign.timeline.sessions) == (unlinked(title), 1)
        assert (game_of(campaign), campaign.premise.genre) == ("allocation", "noir")


def test_ordinary_words_are_not_escaped():
    prose = "She said: *no* - twice (and meant it), for 5 < 6 & so on.\n- a list\n> a quotation"
    assert as_markdown(prose) == prose
    tag = e.Tag(Kind.NPC, "Éamon O'Dea", (Gain("", "Well-read & Wary"),))
    assert entry([tag]) == "```lonelog\n[N:Éamon O'Dea|Well-read & Wary]\n```"
