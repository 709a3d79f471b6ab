"""An export harms nothing."""

import os
from pathlib import Path

import pytest

from oracle.problems import Refusal
from oracle.story.export import export, markdown


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("which", ["ferry.md", "other.md"])
def test_no_journal_is_written_over_even_by_force(journal, link, which):
    path, _ = journal("Fog.", top=""), journal("Sun.", name="other.md")
    before = Path(which).read_bytes()
    link(which, "book.html")
    for output in (which, "book.html"):
        with pytest.raises(Refusal, match="is a journal"):
            export([path], Path(output), force=True)
    assert Path(which).read_bytes() == before


def test_another_file_is_replaced_only_by_force(journal):
    (output := Path("list.txt")).write_text("eggs")
    with pytest.raises(Refusal, match="--force"):
        export([journal("Fog.")], output)
    assert output.read_text() == "eggs"
    export([journal("Fog.")], output, force=True)
    assert "Fog." in output.read_text("utf-8")


@pytest.mark.parametrize("name", ["journals/book.md", "book.txt"])
def test_an_export_is_never_taken_for_a_journal(journal, name):
    for _ in range(2):
        export([journal("### S1", "Fog — é. " * 999)], Path(name), force=True)
    with pytest.raises(Refusal, match="exported story"):
        markdown([Path(name)])


def test_a_failed_write_leaves_the_old_file_and_no_other(journal, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = journal("Fog.")
    Path("book.html").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Refusal, match="no space"):
        export([path], Path("book.html"), force=True)
    assert Path("book.html").read_text() == "old"
    assert sorted(p.name for p in Path().iterdir()) == ["book.html", "ferry.md"]


@pytest.mark.parametrize(
    "name", ["book.docx", "book", "folder.md", "ferry.md/a.md", "x" * 999 + ".md"]
)
def test_an_impossible_name_is_refused(journal, name):
    Path("folder.md").mkdir()
    with pytest.raises(Refusal):
        export([journal("Fog.")], Path(name), force=True)


def test_only_a_long_export_shows_progress(journal):
    steps = []
    export([journal("Fog.")], Path("short.html"), progress=steps.append)
    assert steps == []
    export([journal(*["Fog. " * 500] * 100)], Path("long.html"), progress=steps.append)
    assert "Reading the journal: 50%" in steps
    assert steps[-1] == "Writing the HTML"
