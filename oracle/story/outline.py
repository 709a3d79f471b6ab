"""Arranging a journal's parts as a book's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from oracle.story.model import Block, Part, Subheading, plain


def arranged(parts: Sequence[Part]) -> tuple[list[Part], str]:
    """The book's parts, and its subtitle: the title of a chapter that is the only one."""
    parts = list(_not_empty(parts))
    if not any(part.kind == "scene" for part in parts):
        parts = list(_by_own_headings(parts))
    chapters = [part for part in parts if part.kind == "chapter"]
    subtitle = ""
    if len(chapters) == 1:
        subtitle = chapters[0].title if chapters[0].named else ""
        parts = [Part("opening", blocks=p.blocks) if p.kind == "chapter" else p for p in parts]
    return [part for part in parts if part.title or part.blocks], subtitle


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
    divisions = (Part("chapter", named=True), Part("scene", named=True))[not has_chapters :]
    kinds = dict(zip(ranks, divisions, strict=False))
    for part in parts:
        current = part
        blocks: list[Block] = []
        for block in part.blocks:
            if isinstance(block, Subheading) and block.rank in kinds and _title(block):
                yield replace(current, blocks=tuple(blocks))
                current, blocks = replace(kinds[block.rank], title=_title(block)), []
            else:
                blocks.append(block)
        yield replace(current, blocks=tuple(blocks))


def _title(heading: Subheading) -> str:
    return " ".join(plain(heading.words).split())
