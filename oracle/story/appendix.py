"""The pages at the back: who everybody turned out to be, and how each thread ended."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence

from oracle.campaign import facts
from oracle.campaign.events import Kind
from oracle.campaign.members import Member, Standing
from oracle.campaign.threads import Thread
from oracle.story import additions, chart
from oracle.story import model as m
from oracle.story.context import Context
from oracle.story.english.retelling import retells
from oracle.story.english.sentences import addresses_the_hero
from oracle.story.english.shifting import Person
from oracle.story.happenings import Beat, Fate, Renaming, Telling, ThreadCourse, Writing
from oracle.story.marks import public
from oracle.story.remarks import fate_phrase
from oracle.story.typography import finished, typeset
from oracle.text import capitalised

_SENTENCE = re.compile(r"[^.!?\n]+[.!?]")
LONGEST_QUOTED = 200  # characters


def back_pages(context: Context, parts: Sequence[m.Part]) -> list[m.Part]:
    return [*_BackPages(context, parts).pages()]


class _BackPages:
    def __init__(self, context: Context, parts: Sequence[m.Part]) -> None:
        self._context, self._parts = context, parts
        self._chronicle, self._language = context.chronicle, context.language
        # With no headings there is nowhere to point to.
        titled = [(index, part) for index, part in enumerate(parts) if part.title]
        self._part_of = {part.passage: index for index, part in reversed(titled)}
        self._chapter_starts = [index for index, part in titled if part.kind == "chapter"]
        self._falls: dict[int, tuple[Standing, int]] = {}
        self._former: dict[int, list[str]] = {}
        for index, passage in enumerate(self._chronicle.passages):
            for each in passage.happenings:
                if isinstance(each, Fate) and each.standing is not Standing.ACTIVE:
                    self._falls[each.member.id] = (each.standing, index)
                elif isinstance(each, Renaming):
                    self._former.setdefault(each.member.id, []).append(each.old)

    def pages(self) -> Iterator[m.Part]:
        campaign, say = self._chronicle.campaign, self._language.say
        met = sorted(filter(self._context.mentions.in_story, campaign.cast), key=self._order)
        for title in ("cast", "places", "things"):
            if entries := tuple(self._member(each) for each in met if _page_of(each) == title):
                yield m.Part("appendix", say(f"back.{title}"), entries)
        threads = [
            (thread, course)
            for thread in campaign.threads
            if (course := self._chronicle.threads.get(thread.id))
            and self._context.is_public(thread.name)
            and (course.closed is None or self._chronicle.passages[course.closed].told)
        ]
        if threads:
            yield m.Part("appendix", say("back.threads"), tuple(self._thread(*t) for t in threads))
        for game in self._context.games.all:
            yield from game.back_pages()
        for page in additions.BACK_PAGES:
            yield from page(Telling(campaign, self._language))
        lines = [
            chart.Lifeline(typeset(each.name), self._scenes(each))
            for each in met
            if each.kind is not Kind.PC
        ]
        lines += [self._lifeline(*each) for each in threads]
        if drawing := chart.drawn(lines, self._parts, say("back.chart_caption")):
            yield m.Part("appendix", say("back.chart"), (drawing,))

    def _order(self, member: Member) -> tuple[bool, int]:
        return member.kind is not Kind.PC, self._context.mentions.passages.get(member.id, [0])[0]

    def _scenes(self, member: Member) -> tuple[int, ...]:
        voice = self._context.voice
        if member is voice.narrator and voice.person is not Person.third:  # who is never named
            return tuple(n for n, part in enumerate(self._parts) if part.title and part.blocks)
        passages = self._context.mentions.passages.get(member.id, ())
        return tuple(self._part_of[index] for index in passages if index in self._part_of)

    def _member(self, member: Member) -> m.IndexEntry:
        """A rolled look or drive that the story never used is not what happened."""
        shown, say = self._context.shown, self._language.say
        details = [
            shown(member.all("role")),
            shown(member.all("description")),
            shown(member.aspects),
        ]
        details += [public(note) for note in member.notes if self._context.is_public(note)]
        if former := [name for name in self._former.get(member.id, ()) if name != member.name]:
            details.append(say("back.formerly", names=self._language.listed(former)))
        if (stance := facts.stated(member, facts.STANCE)) in (facts.ALLY, facts.ENEMY):
            details.append(say(f"back.{stance}"))
        text = " ".join(finished(capitalised(detail)) for detail in details if detail)
        about: m.Words = (typeset(text),) if text else ()
        standing, passage = self._falls.get(member.id, (Standing.ACTIVE, -1))
        scenes = self._scenes(member)
        if standing is not Standing.ACTIVE and (standing is not Standing.DEAD or not member.alive):
            about += (" " * bool(about), *self._at(fate_phrase("back", standing), passage))
            scenes = () if scenes == (self._part_of.get(passage),) else scenes  # as was just said
        where = (m.Whereabouts(scenes, chapters=self._chapters_of(scenes)),) if scenes else ()
        return m.IndexEntry(typeset(member.name), about, where)

    def _chapters_of(self, scenes: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
        """The first and last of each stretch of chapters, for somebody who is in many scenes."""
        starts = self._chapter_starts
        if len(scenes) <= m.MOST_SCENES_NAMED or len(starts) < 3 or scenes[0] < starts[0]:
            return ()
        numbers = sorted({bisect(starts, scene) - 1 for scene in scenes})
        firsts = [starts[number] for number in numbers if number - 1 not in numbers]
        lasts = [starts[number] for number in numbers if number + 1 not in numbers]
        return tuple(zip(firsts, lasts, strict=True))

    def _at(self, phrase: str, passage: int) -> m.Words:
        """A sentence that says where a thing happened, or one word if there is nowhere to say."""
        if passage not in self._part_of:
            return (self._language.say(f"{phrase}_somewhere"),)
        before, _, after = self._language.say(phrase).partition("{where}")
        return (before, m.Whereabouts((self._part_of[passage],), by_title=True), after)

    def _thread(self, thread: Thread, course: ThreadCourse) -> m.IndexEntry:
        opened = course.opened in self._part_of and course.opened != course.closed
        about = (*self._at("back.opened", course.opened), " ") if opened else ()
        if course.closed is None:
            return m.IndexEntry(
                typeset(thread.name), (*about, self._language.say("back.still_open"))
            )
        about += self._at("back.closed", course.closed)
        epilogue = self._chronicle.campaign.plots.course(thread).epilogue
        if epilogue and addresses_the_hero(epilogue, self._context.voice.person):
            epilogue = ""
        if ending := epilogue or self._ending(thread, course.closed, course.closed_after):
            about += (" ", m.Styled("em", (m.plain(self._context.parser.words(ending)),)))
        return m.IndexEntry(typeset(thread.name), about)

    def _ending(self, thread: Thread, passage: int, before: int) -> str:
        """The player's sentence that settles a thread, if one near its closing speaks of it.

        Failing that, a consequence that comes just before the closing will do.
        """
        happenings = self._chronicle.passages[passage].happenings
        near = [h.markdown for h in happenings[:before] if isinstance(h, Writing)][-1:]
        near += [h.markdown for h in happenings[before:] if isinstance(h, Writing)][:1]
        for text in near:
            for sentence in reversed([] if '"' in text else _SENTENCE.findall(text)):
                if len(sentence) < LONGEST_QUOTED and retells(sentence, thread.name, 0.5):
                    return str(sentence.strip())
        match [h for h in happenings[:before] if isinstance(h, Writing | Beat)][-1:]:
            case [Writing(text, "consequence")] if len(text) < LONGEST_QUOTED:
                return text
        return ""

    def _lifeline(self, thread: Thread, course: ThreadCourse) -> chart.Lifeline:
        last = len(self._chronicle.passages) if course.closed is None else course.closed
        parts = tuple(sorted(p for n, p in self._part_of.items() if course.opened <= n <= last))
        return chart.Lifeline(
            typeset(thread.name), parts, is_thread=True, is_open=course.closed is None
        )


def _page_of(member: Member) -> str:
    if member.is_person:
        return "cast"
    return "places" if member.kind in (Kind.PLACE, Kind.FACTION) else "things"
