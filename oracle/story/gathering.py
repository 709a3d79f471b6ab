"""From journals to happenings: one pass over their events."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from oracle.campaign import events as e
from oracle.campaign.changes import Change, ClockChanged, MemberChanged, ThreadChanged, applied
from oracle.campaign.discoveries import Finding
from oracle.campaign.members import Standing
from oracle.story import additions, evidence
from oracle.story.games import Games
from oracle.story.happenings import (
    Chronicle,
    ConflictEdge,
    Fate,
    Happening,
    Passage,
    Renaming,
    Telling,
    Tidings,
    Writing,
    WritingSort,
)
from oracle.story.language import Language
from oracle.story.ledger import Ledger
from oracle.story.marks import as_asked, is_fence, is_remark_on_tags, public, unmarked
from oracle.story.options import Report
from oracle.story.rolls import Beats
from oracle.story.selection import Selection
from oracle.story.sources import Source, field, heading_word
from oracle.story.taking import Takings
from oracle.text import counted

_CLOCK_CHEER = re.compile(r"(?i)\s*\[(?:clock|track):[^\]]*\] *=> *\w+!?\s*")  # "=> Done!"
# Other games' logs keep score among their consequences: "+1 momentum (4)", "Health -1 (3)".
_SCORE = re.compile(
    r"(?m)(?:^|(?<=[.!?]) )(?:[-+]\d+ [^\W\d][\w ]{0,20}?|[^\W\d]{1,20} [-+]\d+) \([-+]?\d+\)\.?$"
    r"| \([-+]\d+ [^\W\d]{1,20}\)$"
)
_WITHIN_AN_AMENDMENT = (e.Tag, e.ClockTag, e.Note, e.Stakes, e.TurnTaken)


class Gatherer:
    def __init__(self, selection: Selection, language: Language, games: Games) -> None:
        self._chronicle = Chronicle()
        self._campaign, self._selection = self._chronicle.campaign, selection
        self._ledger = Ledger(self._chronicle, language, games)
        self._telling = Telling(self._campaign, language)
        self._previous: e.Event | None = None
        self._takings = Takings()
        self._amending = False
        self._prose_line, self._file_title = -1, ""

    def gather(self, sources: Sequence[Source], warn: Report, progress: Report) -> Chronicle:
        """Nothing after the range is folded, so that the back of the book spoils nothing."""
        total, done, shown = sum(len(source.events) for source in sources), 0, -1
        headings_left = self._selection.headings_needed(sources)
        for source in sources:
            self._open(Passage(source, told=self._selection.wanted))
            self._file_title, errors = "", 0
            for index, event in source.events:
                if isinstance(event, e.Heading) and event.level != "title":
                    if (headings_left := headings_left - 1) < 0:
                        break
                elif isinstance(event, e.Flaw):
                    errors += event.error or event.message.endswith("inside this comment")
                self._hear(event, source, index)
                if (tenths := 10 * done // total) > shown:
                    progress(f"Reading the journal: {(shown := tenths) * 10}%")
                done += 1
            if errors:
                problems = counted(errors, "problem")
                warn(f"{source.path}: warning: {problems} may affect the story. Run oracle check.")
            if headings_left < 0:
                break
        return self._chronicle

    def _open(self, passage: Passage) -> None:
        self._chronicle.passages.append(passage)
        self._passage, self._beats = passage, Beats(self._campaign, passage.happenings)

    def _hear(self, event: e.Event, source: Source, index: int) -> None:
        if not isinstance(event, _WITHIN_AN_AMENDMENT):
            self._amending = isinstance(event, e.Amend)
        change = applied(self._campaign, event)
        self._read(event, source, index)
        if change and not isinstance(event, e.Hidden):
            self._changed(event, change, index)
        if tell := additions.EVENTS.get(type(event)):
            self._add(tell(event, self._telling))
        self._previous = event

    def _read(self, event: e.Event, source: Source, index: int) -> None:
        match event:
            case e.Prose(markdown):
                self._prose(markdown, source, index)
            case e.Question() | e.Action():
                self._ledger.story_moved()
                self._beats.ask(as_asked(event, source.lines[index], self._hero_name))
            case e.Verdict(text):
                self._beats.settle(replace(event, text=public(text)))
            case e.Roll() | e.Attempt() | e.Strike():
                self._beats.settle(event)
            case e.Consequence(markdown) if not _CLOCK_CHEER.fullmatch(source.lines[index]):
                self._consequence(unmarked(markdown, self._hero_name))
            case e.TableResult(text=text):
                self._beats.table(replace(event, text=public(text)))
            case e.Suggestion():
                self._takings.offer(event, self._beats.completed_by_a_suggestion())
            case e.Taken():
                self._takings.take(event)
            case e.Amend():
                self._beats.amend(event)
            case e.Spent():
                self._beats.spend(event)
            case e.Stated(e.PremisePart.TRUTH, text):
                self._write(public(text), "truth")
            case e.Combat(begins):
                if not begins:
                    self._beats.unsay_recoveries()
                self._add([ConflictEdge()])
            case e.Renamed(e.Subject.CAST, old, new) if member := self._campaign.cast.named(new):
                self._add([Renaming(member, old, new)])
            case e.Dated(date):
                self._passage.date = date
            case e.Heading("title", title):
                self._titled(title, source)
            case e.Heading():
                number = self._selection.reach(event)
                word = heading_word(source.lines[index]) if event.label else ""
                self._open(Passage(source, event, word, number, self._selection.wanted))

    def _changed(self, event: e.Event, change: Change, index: int) -> None:
        match event, change:
            case e.Tag() as tag, MemberChanged() as changed:
                if index == self._prose_line:
                    place = len(self._chronicle.passages) - 1
                    self._chronicle.named_by_tag.add((changed.member.id, place))
                happenings = [*self._ledger.member(tag, changed)]
                if index or not self._passage.source.fields:  # else it is in the front matter
                    self._add(happenings)
            case _, ClockChanged() as changed:
                if changed.clock.goal and self._passage.source.is_iron_vault:
                    changed = replace(changed, was_full=True)  # there, only a roll wins a goal
                self._add(self._ledger.clock(changed))
            case _, ThreadChanged() as changed:
                self._add(self._ledger.thread(changed))

    def _add(self, happenings: Iterable[Happening]) -> None:
        for each in happenings:
            if isinstance(each, Tidings):
                each.hero = self._campaign.pc
            if self._amending and isinstance(each, Fate) and each.standing is Standing.ACTIVE:
                self._beats.unsay_fall(each)
            else:
                self._passage.happenings.append(each)

    @property
    def _hero_name(self) -> str:
        hero = self._campaign.pc
        return hero.name if hero else ""

    def _write(self, markdown: str, sort: WritingSort) -> None:
        if markdown.strip():
            self._passage.happenings.append(Writing(markdown, sort, self._campaign.pc))
            self._ledger.story_moved()
            self._beats.moved_on()

    def _prose(self, markdown: str, source: Source, index: int) -> None:
        if is_fence(markdown):
            self._write(markdown, "prose")
            return
        text = unmarked(markdown, self._hero_name)
        in_brackets = text.lstrip().startswith("(") and text.rstrip().endswith(")")
        if in_brackets and (source.is_fenced(index) or is_remark_on_tags(markdown)):
            self._add([Tidings(small=text.strip()[1:-1])])  # a note, not the story
        else:
            self._write(text, "prose")
            self._prose_line = index

    def _consequence(self, markdown: str) -> None:
        if isinstance(self._previous, e.Taken):
            beat, so_far = self._beats.completed_by_a_suggestion(), self._passage.happenings
            taken = self._takings.suggested(markdown, beat, so_far)
            self._add([replace(taken, hero=self._campaign.pc)])
        elif isinstance(self._previous, Finding):
            self._add([evidence.found(markdown)])
        elif "(" in markdown:
            self._write(_SCORE.sub("", markdown).strip(), "consequence")
            self._add(Tidings(small=score.strip()) for score in _SCORE.findall(markdown))
        else:
            self._write(markdown, "consequence")

    def _titled(self, title: str, source: Source) -> None:
        self._chronicle.title = self._chronicle.title or title
        self._file_title = self._file_title or title
        # The first title wins, but in someone else's journal a second is still their text.
        if unmarked(title) != unmarked(self._file_title) and not field([source], "oracle_format"):
            self._write(unmarked(f"# {title}"), "prose")
