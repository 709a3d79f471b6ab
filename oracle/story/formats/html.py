"""One web page that needs nothing else: no script, no font and no other file."""

from base64 import b64encode
from html import escape

from oracle.story.formats.xhtml import (
    Markup,
    contents,
    element,
    language_of,
    stylesheet,
    title_page,
)
from oracle.story.model import Image, Story

LONG_CONTENTS = 40  # lines, past which the contents start folded


def write(story: Story) -> str:
    markup = Markup(story, _embedded, "#part-{}".format)
    lines = (
        "<!DOCTYPE html>",
        f"<html {language_of(story)}>",
        "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="generator" content="oracle">',
        f'<meta name="author" content="{escape(story.author)}">' if story.author else "",
        element("title", story.title),
        f"<style>\n{stylesheet('book.css')}{stylesheet('page.css')}</style>",
        "</head>",
        "<body>",
        _switch(story) if story.has_mechanics else "",
        f'<p class="cover"><img src="{_embedded(story.cover)}" alt=""></p>' if story.cover else "",
        title_page(story),
        _contents(story),
        "<main>",
        *(markup.part(part, index) for index, part in enumerate(story.parts)),
        "</main>",
        "</body>",
        "</html>\n",
    )
    return "\n".join(filter(None, lines))


def _embedded(image: Image) -> str:
    return f"data:{image.media_type};base64,{b64encode(image.data).decode()}"


def _switch(story: Story) -> str:
    """The stylesheet does the hiding, so that it works in a mail program's preview too."""
    words = escape(story.language.say("mechanics"), quote=False)
    label = f'<label for="mechanics">{words}</label>'
    return f'<input type="checkbox" role="switch" id="mechanics" checked>{label}'


def _contents(story: Story) -> str:
    count = sum(bool(part.title) for part in story.parts)
    if not count:
        return ""
    links = contents(story, lambda index: f"#part-{index}")
    summary = element("summary", story.language.say("contents"))
    state = " open" if count <= LONG_CONTENTS else ""
    return f'<nav class="contents"><details{state}>{summary}<ol>\n{links}\n</ol></details></nav>'
