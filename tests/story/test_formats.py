"""Each format, read back by something other than its writer."""

import html
import re
import shutil
import struct
import subprocess
import sys
import zipfile
import zlib
from importlib.util import find_spec
from itertools import cycle
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from oracle.campaign import events as e
from oracle.campaign.edits import Gain
from oracle.journal.escapes import as_markdown
from oracle.problems import Refusal
from oracle.story.export import Mechanics, Options, export

EPUBCHECK = Path("/usr/bin/epubcheck")
HOSTILE = '<script>alert(1)</script> #read("x") & $5 ]]> \x1b[2J\x00\uffff end'
ROLL = e.Roll(e.Call.HIGH, (6,), 6, e.Answer.YES_AND)
EVERYTHING = (
    "### S1 *The landing*",
    "Fog, **thick** and ~~grey~~ `white`,  \non [the river](https://example.org/?a=1&b=2).",
    'N (Brand): "Two coins." [N:Brand|Sour] [Thread:The debt|Open]',
    [e.Question("Is it in?"), ROLL, e.ClockTag("Flood", 1, 4), e.ClockTag("War", 40, 100)],
    "> 1. Rope\n>    - tarred\n> 2.",
    "| Fare | |\n|:-:|--:|\n| Cart | 4 |",
    "---",
    "```map\n~~ # ~~\n```",
    "![A chart](chart.png)",
    "#### Later ![](chart.png)",
    "> [!note] ==Mind==\n> - [x] the weir[^1]\n\n[^1]: It is *loud*.",
    "### S1b *Brand again* [N:Mab|Kind]",
    "Mab nods.",
    "## Session 2: Downriver",
    [e.Heading("scene", HOSTILE, "2")],
    [e.Prose(as_markdown(HOSTILE))],
    [e.Question(HOSTILE), ROLL, e.Tag(e.Kind.NPC, HOSTILE, (Gain("", HOSTILE),))],
    "[Run](javascript:alert(1)) <img src=x onerror=alert(1)>",
)

needs_typst = pytest.mark.skipif(not find_spec("typst"), reason="typst is not installed")
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")


def png(pixels=b"\0\x80"):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        map(chunk, (header, b"IDAT" + zlib.compress(pixels), b"IEND"))
    )


def markup_of(path):
    if path.suffix == ".epub":
        with zipfile.ZipFile(path) as book:
            return "".join(book.read(name).decode() for name in book.namelist() if "text-" in name)
    text = path.read_text("utf-8")
    return MarkdownIt("commonmark").enable("table").render(text) if path.suffix == ".md" else text


def text_of(path):
    if path.suffix == ".pdf":
        return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    if path.suffix == ".txt":
        return path.read_text("utf-8")
    return html.unescape(re.sub(r"(?s)<head>.*?</head>|<[^>]*>", " ", markup_of(path)))


@pytest.fixture
def book(journal, tmp_path):
    def write(suffix):
        (tmp_path / "chart.png").write_bytes(png())
        output = tmp_path / f"book{suffix}"
        options = Options(Mechanics.full, title=f"Eels {HOSTILE}", author="A & B")
        export([journal(*EVERYTHING)], output, options)
        return output

    return write


WORDS = st.text("abcxyzéñжλ", min_size=1, max_size=8).map("w{}".format)
SHAPES = st.sampled_from(
    [
        *("{} ", "{}, ", "{}.\n", "{}\n\n", "*{}* ", "**{}** ", "`{}` ", '"{}" ', "({}) ", "{}--"),
        *(
            "<{}> ",
            "[{}] ",
            "[[{}]] ",
            "{} & ",
            "{} | ",
            "{}\\ ",
            "{} [N:Mab|Kind] ",
            "<!-- {} --> ",
            "=={}== ",
            "\n- [ ] {} ",
            "\n> [!note] {} ",
            "\nPC: {} ",
        ),
        *("\n- {} ", "\n1. {} ", "\n> {} ", "\n# {} ", "\n    {} ", "\n``` {} ", "\n---\n{} "),
        *('\nN: "{}"\n', "\n? {} ", "\n=> {} ", "\n[{}]: x\n", "\n(note: {})\n"),
    ]
)


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.tuples(WORDS, SHAPES), min_size=1, max_size=8), min_size=1, max_size=4),
    st.sampled_from(Mechanics),
)
def test_every_word_of_prose_reaches_each_text_format_in_order(journal, entries, mechanics):
    typed = ["".join(shape.format(word) for word, shape in pieces).strip() for pieces in entries]
    beats = cycle(([e.Question("Is it in?"), ROLL], [e.Action("Row out", "Ines"), ROLL]))
    outcome = [e.Consequence("Splash.")]
    path = journal(
        *(x for t in typed for x in (next(beats), [e.Prose(as_markdown(t))], next(beats), outcome))
    )
    for suffix in (".md", ".txt", ".html", ".epub"):
        export([path], output := Path(f"book{suffix}"), Options(mechanics), force=True)
        found = re.findall(r"\bw[abcxyzéñжλ]+\b", text_of(output).replace("_", " "))
        assert found == [word for pieces in entries for word, _ in pieces]
        assert text_of(output).count("Splash.") == len(entries)


@pytest.mark.parametrize(
    "suffix",
    [".md", ".txt", ".html", ".epub", pytest.param(".pdf", marks=[needs_typst, needs_poppler])],
)
def test_a_players_text_stays_harmless_text(book, suffix):
    output = book(suffix)
    text = " ".join(text_of(output).split())
    assert "<script>alert(1)</script> #read(“x”) & $5" in text
    assert not re.search("[\x00\x1b\uffff]", text)
    if suffix in (".md", ".html", ".epub"):
        assert not re.search("<script|<img src=x|href=.javascript", markup_of(output))


def test_the_web_page_needs_nothing_else(book):
    page = book(".html").read_text("utf-8")
    assert {source[:22] for source in re.findall('src="(.*?)"', page)} == {"data:image/png;base64,"}
    assert not re.search(r"<link|url\(|@import", page)
    assert set(re.findall('href="#(.*?)"', page)) == set(
        re.findall('id="((?:part|note|mark)-.*?)"', page)
    )


def test_the_switch_is_there_only_with_mechanics_to_hide(journal):
    for mechanics in Mechanics:
        export([journal("Fog.", [ROLL])], page := Path(f"{mechanics}.html"), Options(mechanics))
        assert ("<input" in page.read_text("utf-8")) == (mechanics in ("light", "full"))


def test_an_epub_is_well_formed_and_names_its_author(book):
    with zipfile.ZipFile(book(".epub")) as epub:
        first = epub.infolist()[0]
        names = [name for name in epub.namelist() if name.endswith(("ml", "opf", "svg"))]
        trees = {name: ElementTree.fromstring(epub.read(name)) for name in names}
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    assert trees["book/package.opf"].findtext(".//{*}creator") == "A & B"


@pytest.mark.skipif(not (EPUBCHECK.exists() and shutil.which("java")), reason="no epubcheck")
def test_an_epub_is_clean_under_epubcheck(book):
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", EPUBCHECK, "--failonwarnings"]
    done = subprocess.run([*command, book(".epub")], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@needs_typst
@needs_poppler
def test_a_pdf_is_a5_with_contents_running_heads_and_page_numbers(journal):
    export([journal("Fog. " * 1500, "## Session 2", "Sun.")], output := Path("book.pdf"))
    title, contents, first, second, third = (p.split() for p in text_of(output).split("\f")[:5])
    assert re.search(r"419\.5\d* x 595\.2", subprocess.getoutput(f"pdfinfo {output}"))
    assert title[:2] == ["The", "Ferry"]
    assert re.search(r"Chapter One\W+3 Chapter Two", " ".join(contents))
    assert (first[-1], second[-1], third[-1]) == ("3", "4", "5")
    assert "".join(second).lower().startswith("theferry")
    assert "".join(third).lower().startswith("chapterone")


@needs_typst
def test_characters_that_no_font_draws_are_named(journal):
    (warning,) = export([journal("Жук, λόγος and \U0010abcd.")], Path("book.pdf"))
    assert "1 character," in warning
    assert "U+10ABCD" in warning


@needs_typst
def test_a_damaged_picture_does_not_stop_a_pdf(journal):
    Path("chart.png").write_bytes(png(pixels=b""))
    (warning,) = export([journal("![A chart](chart.png)")], Path("book.pdf"))
    assert "damaged" in warning


def test_without_typst_a_pdf_says_how_to_get_it(journal, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(Refusal, match=r"pip install .*\[pdf\]"):
        export([journal("Fog.")], Path("book.pdf"))


@pytest.mark.parametrize("link", ["![](art/a%20b.png)", "![](<art/a b.png>)", "![[a b.png|200]]"])
def test_a_picture_below_the_journal_is_embedded(journal, link):
    Path("art").mkdir()
    Path("art/a b.png").write_bytes(png())
    assert export([journal(link)], Path("book.epub")) == []
    with zipfile.ZipFile("book.epub") as epub:
        assert epub.read("book/picture-1.png") == png()
    export([journal(link)], Path("out/book.md"))
    assert "![](../art/a%20b.png)" in Path("out/book.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("gone.png", "no such file"),
        ("a%00b.png", "no such file"),
        ("../outside.png", "outside"),
        ("link.png", "outside"),
        ("words.png", "not a whole PNG"),
        ("https://example.org/a.png", "not a local file"),
    ],
)
def test_any_other_picture_is_left_out_with_a_warning(journal, address, reason):
    path = journal(f"![A chart]({address})", name="game/ferry.md")
    Path("outside.png").write_bytes(png())
    Path("game/link.png").symlink_to("../outside.png")
    Path("game/words.png").write_text("private")
    (warning,) = export([path], page := Path("book.html"))
    assert reason in warning
    assert "<img" not in page.read_text("utf-8")
    assert "A chart" in text_of(page)


@needs_typst
@needs_poppler
def test_a_long_word_stays_on_a_pdfs_page_in_a_paragraph_with_curly_quotes(journal):
    export([journal(f"It's the cipher: {'7' * 150}")], output := Path("book.pdf"))
    assert text_of(output).count("7") == 150
