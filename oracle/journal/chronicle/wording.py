"""From a journal's Markdown to plain words, and from those to sentences.

Patterns do it, because a Markdown parser would take many times longer than opening the journal.
"""

import re
from collections.abc import Iterator
from itertools import islice

from oracle.campaign.events import Tag, ThreadTag
from oracle.journal.escapes import as_typed
from oracle.journal.private import without_comments
from oracle.journal.tags import TAG, tags_in

LONGEST_SPEECH = 300  # characters that are kept together for being inside quotation marks

_MARKUP = re.compile(r"[\[*_<`~#>\\&%]")
_WIKILINK = r"(!?)\[\[([^\[\]|#]*+)(?:#[^\[\]|]*+)?(?:\|([^\[\]]*+))?\]\]"
_LINK = r"!?\[([^\[\]]*+)\]\([^()\s]*+\)"
_EMPHASIS = r"(?<![\w\\*])(\*{1,3}+|_{1,3}+|~~)(?=\S)([^*_~\n]{1,999}+)(?<=[^\s\\])\1(?!\w)"
_FURNITURE = r"(?m)(?<!\\)<!--(?s:.*?)(?:-->|\Z)|^ {0,3}(?:(?:```|~~~).*|#{1,6} |> )"
_ENDING = r"""[.!?…](?<![.!?…].)[.!?…]*+["”’')»]*+\s++|[。！？][。！？]*+[」』]*+"""


def plain(markdown: str) -> str:
    """Without private comments, tags or marks of emphasis."""
    if not _MARKUP.search(markdown):
        return markdown.strip()
    text = re.sub(_FURNITURE, "", without_comments(markdown))
    if "[" in text:
        text = re.sub(_WIKILINK, _link_words, TAG.sub(_tag_words, text))
        text = re.sub(_LINK, r"\1", text)
    return as_typed(re.sub(_EMPHASIS, r"\2", text)).strip()


def linked(markdown: str) -> tuple[str, ...]:
    """Its [[links]], each as `target|words`."""
    if "[[" not in markdown:
        return ()
    links = re.finditer(_WIKILINK, without_comments(markdown))
    return tuple(f"{link[2].rpartition('/')[2]}|{_link_words(link)}" for link in links)


def _link_words(link: re.Match[str]) -> str:
    return "" if link[1] else link[3] or link[2].rpartition("/")[2]


def _tag_words(tag: re.Match[str]) -> str:
    """A tag that stands in a sentence is its name, and one that trails after is nothing."""
    event = next(tags_in(tag[0]), None)
    before = tag.string[max(tag.start() - 20, 0) : tag.start()].rstrip(" \"”'’")[-1:]
    after = tag.string[tag.end() : tag.end() + 20].lstrip(" ")[:1]
    in_a_sentence = before not in ".!?]\n" or after.islower() or after in tuple(",'’")
    return event.name if isinstance(event, Tag | ThreadTag) and in_a_sentence else ""


def sentences(text: str) -> list[str]:
    """Where in doubt, two stay together: half a sentence is the worse mistake."""
    return [*_each_sentence(text)]


def first_sentences(text: str, count: int) -> list[str]:
    return [*islice(_each_sentence(text), count)]


def _each_sentence(text: str) -> Iterator[str]:
    text, start = " ".join(text.split()), 0
    for ending in re.finditer(_ENDING, text):
        sentence = text[start : ending.end()].rstrip()
        if not text[ending.end() : ending.end() + 1].islower() and _is_whole(sentence):
            yield sentence
            start = ending.end()
    if text[start:]:
        yield text[start:]


def _is_whole(sentence: str) -> bool:
    if len(sentence) > LONGEST_SPEECH:
        return True
    in_speech = sentence.count('"') % 2 or sentence.count("“") > sentence.count("”")
    speaker_follows = re.search('[?!]["”]$', sentence[-2:])
    # An initial or a shortened title: "J.", "Mr.", "Sgt."
    shortened = re.search(r"\b[A-Z][b-df-hj-np-tv-xz]{0,3}\.$", sentence[-6:])
    return not (in_speech or speaker_follows or shortened)
