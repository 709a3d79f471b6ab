"""From journals to a story: what happened, who was in it, its wording, and the pages around it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from oracle.campaign import events as e
from oracle.journal.escapes import unescaped
from oracle.story import casting, language, outline
from oracle.story import model as m
from oracle.story.appendix import back_pages
from oracle.story.asides import Asides
from oracle.story.composing import Piece, composed
from oracle.story.context import Context
from oracle.story.games import Games
from oracle.story.gathering import Gatherer
from oracle.story.happenings import Happening, Writing
from oracle.story.marks import picture_address, unmarked
from oracle.story.mentions import Mentions
from oracle.story.naming import Naming
from oracle.story.options import Mechanics, Options, Report
from oracle.story.paragraphs import as_written
from oracle.story.pictures import Album
from oracle.story.premise import premise
from oracle.story.prose import ProseParser
from oracle.story.selection import Selection
from oracle.story.sources import Source, field, language_of, setting
from oracle.story.typography import typeset
from oracle.story.viewpoints import voice_of
from oracle.text import capitalised

Wording = Callable[[Sequence[Happening]], Iterable[Piece]]


def tell(sources: Sequence[Source], options: Options, warn: Report, progress: Report) -> m.Story:
    album = Album(warn)
    parsers = {source.path: _parser(source, album) for source in sources}
    context = _context(sources, options, parsers[sources[0].path], warn, progress)
    mechanics = _mechanics(sources, options, context, warn)
    told = [*_parts(context, _wording(mechanics, context), parsers)]
    dates = [part.date for part in told if part.date] if mechanics == Mechanics.full else []
    parts, subtitle = outline.arranged(
        [part if dates else replace(part, date="") for part in told], context
    )
    if not parts:
        warn("warning: there is no story to tell yet.")
    parts = outline.opened_with(premise(context, names_heroes=mechanics == Mechanics.prose), parts)
    if options.cast or (options.cast is None and mechanics != Mechanics.none):
        parts += back_pages(context, parts)
    name = capitalised(re.sub(r"[-_]+", " ", sources[0].path.stem)).strip()
    title = typeset(options.title).strip() or _title(context.chronicle.title, context.parser)
    cover = _cover(sources, album)
    return m.Story(
        title or typeset(name) or context.language.say("untitled"),
        context.language,
        tuple(parts),
        subtitle or typeset(field(sources, "subtitle")),
        typeset(options.author or unescaped(field(sources, "author", "player"))).strip(),
        " – ".join(dict.fromkeys(dates[:1] + dates[-1:])),
        album.images,
        cover,
    )


def _parser(source: Source, album: Album) -> ProseParser:
    written = (event for _, event in source.events if isinstance(event, e.Prose | e.Consequence))
    linking = [unmarked(event.markdown) for event in written if "[" in event.markdown]
    return ProseParser(linking, partial(album.find, source.path))


def _context(
    sources: Sequence[Source], options: Options, parser: ProseParser, warn: Report, progress: Report
) -> Context:
    spoken = language.chosen(options.language) if options.language else language_of(sources)
    games = Games(spoken)
    chronicle = Gatherer(Selection(options), spoken, games).gather(sources, warn, progress)
    voice, mentions = voice_of(chronicle, sources, warn), Mentions(chronicle)
    naming = Naming(chronicle, mentions, english=spoken.code == "en" and voice.is_english)
    casting.settle_names(chronicle, naming)
    casting.place_entrances(chronicle, mentions)
    return Context(chronicle, spoken, games, voice, mentions, naming, parser)


def _mechanics(
    sources: Sequence[Source], options: Options, context: Context, warn: Report
) -> Mechanics:
    wanted = options.mechanics or setting(sources, "mechanics", Mechanics, warn) or Mechanics.light
    if wanted != Mechanics.prose or context.is_english:
        return wanted
    if options.mechanics:
        warn("warning: only English can be told as prose, so the mechanics are light.")
    return Mechanics.light


def _wording(mechanics: Mechanics, context: Context) -> Wording:
    if mechanics == Mechanics.none:
        return lambda happenings: (h for h in as_written(happenings) if isinstance(h, Writing))
    if mechanics == Mechanics.prose:
        from oracle.story.narration.passages import PassageNarration  # no other level needs it

        return PassageNarration(context).passage
    return Asides(context, full=mechanics == Mechanics.full).passage


def _parts(
    context: Context, wording: Wording, parsers: dict[Path, ProseParser]
) -> Iterator[m.Part]:
    chapter = None  # one that was passed over, in case a scene of it is wanted
    for index, passage in enumerate(context.chronicle.passages):
        context.parser = parsers[passage.source.path]
        title = _title(passage.heading.title, context.parser) if passage.heading else ""
        part = outline.headed(passage, title, context.language)
        if not passage.told:
            chapter = part if part.kind == "chapter" else chapter
            continue
        if chapter and part.kind == "scene":
            yield chapter
        chapter = None
        yield replace(
            part, blocks=composed(wording(passage.happenings), context.parser), passage=index
        )


def _title(written: str, parser: ProseParser) -> str:
    return " ".join(m.plain(parser.words(unmarked(written))).split())


def _cover(sources: Sequence[Source], album: Album) -> m.Image | None:
    for source in sources:
        if written := field([source], "cover"):
            return album.find(source.path, picture_address(written))
    return None
