"""Chapters, scenes, ranges and the pages at the back."""

import re

import pytest

from oracle.problems import Refusal
from oracle.story.export import Mechanics, Options, markdown

GAME = (
    "### S1 *The landing*",
    "Fog. [PC:Ines|Smuggler] [N:Brand|Sour] [Thread:The debt|Open]",
    "### S2",
    "Rain.",
    "## Session 2: Downriver",
    "### S3 *The weir*",
    "Sun. [N:Mab|Kind] [L:Weir|Loud] [Thread:The debt|Closed] [Thread:The key|Open]",
    "## Session 3",
)


def headings(story):
    return re.findall(r"(?m)^#+ .*", story)


def test_sessions_are_chapters_and_scenes_are_sections(told):
    assert headings(told(*GAME)) == [
        "## Chapter One: The debt",
        "### The landing",
        "### Scene 2",
        "## Chapter Two: Downriver",
        "### The weir",
    ]


def test_one_session_needs_no_chapter(told):
    assert headings(told(*GAME[:4])) == ["## The landing", "## Scene 2"]


@pytest.mark.parametrize(
    ("choice", "weather"),
    [
        ({"sessions": "1"}, ["Fog", "Rain"]),
        ({"sessions": "2-"}, ["Sun"]),
        ({"scenes": "2-3"}, ["Rain", "Sun"]),
        ({"scenes": "1,3"}, ["Fog", "Sun"]),
        ({"sessions": "1", "scenes": "2-"}, ["Rain"]),
    ],
)
def test_a_range_chooses_what_is_told(told, choice, weather):
    assert re.findall("Fog|Rain|Sun", told(*GAME, **choice)) == weather


def test_chosen_scenes_keep_their_chapters(told):
    assert headings(told(*GAME, scenes="2-3"))[::2] == [
        "## Chapter One",
        "## Chapter Two: Downriver",
    ]


def test_the_back_pages_of_a_range_spoil_nothing_later(told):
    story = told(*GAME, sessions="1", cast=True)
    assert "The debt" in story
    assert "Mab" not in story


@pytest.mark.parametrize(
    ("typed", "remedy"), [("9", "sessions 1 to 3"), ("3-1", "as 1-3"), ("last", "Try 2")]
)
def test_a_bad_range_is_refused_with_a_remedy(told, typed, remedy):
    with pytest.raises(Refusal, match=remedy):
        told(*GAME, sessions=typed)


def test_several_files_make_one_book_in_the_order_of_their_numbers(journal):
    paths = [
        journal(f"## Session {n}", "Fog. [N:Brand|Sour]", name=f"part-{n}.md", top="# Eels\n")
        for n in (1, 10, 2)
    ]
    story = markdown(paths, Options(cast=False))
    assert headings(story) == ["# Eels", "## Chapter One", "## Chapter Two", "## Chapter Ten"]
    assert story.count("Enter") == 1


def test_files_without_sessions_are_a_chapter_each(journal):
    paths = [journal("Fog.", name=f"{title}.md", top=f"# {title}\n") for title in ("Out", "Home")]
    story = markdown(paths, Options(title="Eels"))
    assert headings(story) == ["# Eels", "## Chapter One: Out", "## Chapter Two: Home"]


def test_a_journal_in_spanish_gets_a_book_in_spanish(journal):
    path = journal("## Sesión 1\n*Fecha: 2026-03-01*", "Niebla.", "## Sesión 2", "Sol.", top="")
    assert "## Capítulo 1\n\n*1 de marzo de 2026*" in markdown([path], Options(Mechanics.full))


@pytest.mark.parametrize(
    "text",
    [
        "# Diary\n\nFog.\n\n## Day 1\n\n> 4+3, *a hit*\n\n## Day 2\n\n## Day 3\n\nSun.\n",
        "# Diary\n\n## Out\n\n### Dawn\n\nFog.\n\n## In\n\n| a | b |\n| --- | --: |\n| 1 | 2 |\n",
    ],
)
def test_a_free_form_journal_exports_whole(journal, text):
    assert markdown([journal(top=text)]) == text


def test_a_journal_with_no_title_takes_its_files_name(journal):
    assert markdown([journal("Fog.", name="eel-island.md", top="")]) == "# Eel island\n\nFog.\n"


@pytest.mark.parametrize(("sessions", "count"), [("1", 0), ("2", 1), ("", 1)])
def test_a_problem_is_warned_of_if_the_range_reaches_it(journal, sessions, count):
    unclosed = "```lonelog\n[N:Brand|Sour\n```"
    path = journal("Fog.", "## Session 2", unclosed, "## Session 3", "Sun.")
    warnings = []
    markdown([path], Options(sessions=sessions), warn=warnings.append)
    assert sum("may affect the story" in warning for warning in warnings) == count
