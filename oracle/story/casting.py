"""Who enters the story, when, and under which name."""

from oracle.campaign.events import Kind
from oracle.story.english.lexicon import lexicon
from oracle.story.happenings import (
    Beat,
    Chronicle,
    Entrance,
    Happening,
    Offstage,
    Renaming,
    Suggested,
    Tidings,
    Writing,
)
from oracle.story.mentions import Mentions, renamed, spaced, without_article
from oracle.story.naming import Naming


def place_entrances(chronicle: Chronicle, mentions: Mentions) -> None:
    """Leave out those who were never in the story, and hold the rest until they are."""
    late: dict[int, list[Entrance]] = {}
    for index, passage in enumerate(chronicle.passages):
        kept: list[Happening] = []
        for each in passage.happenings:
            if isinstance(each, Entrance) and each.member.kind is not Kind.PC:
                first = mentions.passages.get(each.member.id, [-1])[0]
                if first > index and passage.told:
                    late.setdefault(first, []).append(each)
                elif first >= 0:
                    kept.append(each)
                    continue
                if each.is_new and each.member.is_person:
                    kept.append(Offstage())
            elif not _is_about_an_outsider(each, mentions):
                kept.append(each)
        for entrance in late.pop(index, ()):
            places = (n for n, each in enumerate(kept) if mentions.involves(each, entrance.member))
            kept.insert(next(places, 0), entrance)
        passage.happenings = kept


def _is_about_an_outsider(happening: Happening, mentions: Mentions) -> bool:
    if not (isinstance(happening, Tidings) and (member := happening.about)):
        return False
    is_backdrop = member.id < 0  # the scene, or a zone
    return not (is_backdrop or mentions.in_story(member))


def settle_names(chronicle: Chronicle, naming: Naming) -> None:
    """A name that the player never used was only rolled, and the book never heard of it."""
    earlier: list[Happening] = []
    revealed: set[int] = set()
    for passage in chronicle.passages:
        kept: list[Happening] = []
        for each in passage.happenings:
            if isinstance(each, Renaming) and not _was_used(each, earlier):
                for suggested in earlier:
                    if isinstance(suggested, Suggested):
                        suggested.text = renamed(suggested.text, each.old, each.new)
                continue
            if isinstance(each, Renaming) and passage.told and each.member.id not in revealed:
                revealed.add(each.member.id)
                naming.call(each.member, each.old)
            kept.append(each)
            earlier.append(each)
        passage.happenings = kept


def _was_used(renaming: Renaming, earlier: list[Happening]) -> bool:
    whole = spaced(without_article(renaming.old))
    lost = [
        f" {word} "
        for word in whole.split()
        if lexicon().is_proper(word) and word not in renaming.new
    ]
    for each in reversed(earlier):
        if isinstance(each, Entrance) and each.member is renaming.member and each.is_new:
            break
        if isinstance(each, Writing) or (isinstance(each, Beat) and not each.move):
            words = spaced(each.markdown if isinstance(each, Writing) else each.text)
            if whole.lower() in words.lower() or any(word in words for word in lost):
                return True
    return False
