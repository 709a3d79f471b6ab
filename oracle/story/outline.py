"""Arranging a journal's parts as a book's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from oracle.story.context import Context
from oracle.story.happenings import Passage
from oracle.story.language import Language, is_heading_word
from oracle.story.model import PageBlock, PageBlocks, Part, Subheading, plain, short_title
from oracle.story.typography import typeset
from oracle.text import capitalised

LONGEST_BORROWED = 45  # characters of a thread's name that can be a chapter's title


def headed(passage: Passage, title: str, language: Language) -> Part:
    """A passage's part, with nothing in it yet."""
    if not (heading := passage.heading):
        return Part("opening")
    is_chapter = heading.level == "session"
    counts_its_own = not is_heading_word(passage.heading_word)  # "Day 3"
    if counts_its_own:
        label = f"{passage.heading_word} {heading.label}"
    elif is_chapter:
        label = language.chapter(passage.number)
    else:
        label = language.say("scene", number=heading.label)
    return Part(
        "chapter" if is_chapter else "scene",
        title or label,
        label=label if title and (is_chapter or counts_its_own) else "",
        named=bool(title) or counts_its_own,
        date=language.day(typeset(passage.date)) if is_chapter else "",
        number=passage.number,
    )


def arranged(parts: Sequence[Part], context: Context) -> tuple[list[Part], str]:
    """The book's parts, and its subtitle: the title of a chapter that is the only one."""
    parts = list(_not_empty(parts))
    if not any(part.kind == "scene" for part in parts):
        parts = list(_by_own_headings(parts))
    chapters = [index for index, part in enumerate(parts) if part.kind == "chapter"]
    subtitle = ""
    if len(chapters) == 1:
        only = parts[chapters[0]]
        subtitle = only.title if only.named else ""
        parts[chapters[0]] = Part("opening", blocks=only.blocks, passage=only.passage)
    else:
        for start, end in pairwise([*chapters, len(parts)]):
            if not parts[start].named and (title := _borrowed(parts[start:end], context)):
                parts[start] = replace(parts[start], title=title, label=parts[start].title)
    return [part for part in parts if part.title or part.blocks], subtitle


def opened_with(blocks: PageBlocks, parts: list[Part]) -> list[Part]:
    if blocks and parts and parts[0].kind == "opening":
        return [replace(parts[0], blocks=blocks + parts[0].blocks), *parts[1:]]
    return [Part("opening", blocks=blocks), *parts] if blocks else parts


def _borrowed(chapter: Sequence[Part], context: Context) -> str:
    """A title for a chapter that has none: a thread that opens in it, or its longest scene's."""
    passages, chronicle = {part.passage for part in chapter}, context.chronicle
    for thread in chronicle.campaign.threads:
        course, name = chronicle.threads.get(thread.id), thread.name
        opens_here = course and course.opened in passages
        if opens_here and len(name) <= LONGEST_BORROWED and context.is_public(name):
            return typeset(capitalised(name))
    scenes = [part for part in chapter if part.kind == "scene" and part.named]
    # The first scene's title would be printed twice running.
    longest = max(scenes[1:] or scenes, key=lambda scene: len(scene.blocks), default=None)
    return short_title(longest.title) if longest else ""


def _not_empty(parts: Sequence[Part]) -> Iterator[Part]:
    """Sessions in which nothing is told make no chapter, unless the player named them."""
    for part, following in pairwise([*parts, Part("appendix")]):
        if part.blocks or part.named or "scene" in (part.kind, following.kind):
            yield part


def _by_own_headings(parts: Sequence[Part]) -> Iterator[Part]:
    """A free-form journal has no scenes, so its own highest headings divide it."""
    headings = [b.rank for part in parts for b in part.blocks if isinstance(b, Subheading)]
    ranks = sorted(set(headings))
    chaptered = any(part.kind == "chapter" for part in parts)
    has_chapters = not chaptered and len(ranks) > 1 and headings.count(ranks[0]) > 1
    chapter, scene = Part("chapter", named=True), Part("scene", named=True)
    divisions = (chapter, scene) if has_chapters else (scene,)
    kinds = dict(zip(ranks, divisions, strict=False))
    for part in parts:
        current = part
        blocks: list[PageBlock] = []
        for block in part.blocks:
            if isinstance(block, Subheading) and block.rank in kinds and _title(block):
                yield replace(current, blocks=tuple(blocks))
                current, blocks = replace(kinds[block.rank], title=_title(block)), []
            else:
                blocks.append(block)
        yield replace(current, blocks=tuple(blocks))


def _title(heading: Subheading) -> str:
    return " ".join(plain(heading.words).split())
