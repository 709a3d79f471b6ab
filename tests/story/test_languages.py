"""The book's own words, in each language."""

import re
from pathlib import Path

import pytest

from oracle.problems import Refusal
from oracle.rulesets import game_modules
from oracle.story.export import Mechanics, Options, export, markdown
from oracle.story.language import SHIPPED
from oracle.story.phrasebook import read_toml

# These need English grammar, or have a default that suits any language.
ONLY_IN_ENGLISH = re.compile(r"(?:\w+\.)?(?:prose|reads_as)\.|numbers|colon|light\.(?:dare|tries)")


def slots(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from slots(value, f"{prefix}{name}.")
        elif not ONLY_IN_ENGLISH.match(prefix + name):
            yield prefix + name, set(re.findall(r"\{\w+\}", str(value)))


def phrases(code):
    games = (read_toml(game.__package__, "phrases.toml") for game in game_modules("narration"))
    tables = (read_toml("oracle.story.phrases", f"{code}.toml"), *(g.get(code, {}) for g in games))
    return dict(pair for table in tables for pair in slots(table))


@pytest.mark.parametrize("code", SHIPPED[1:])
def test_every_language_has_every_phrase_with_its_slots(code):
    assert phrases(code) == phrases("en")


def test_a_conflict_and_allocation_are_told_in_the_books_language(told):
    story = told(
        "[PC:Ines] [N:Brand]",
        "[COMBAT]\n@(Ines) Attack Brand\nd: High d6=5 -> Yes",
        "@(Ines) Remar\nd: d20=12 -> 12 points\n(spend: success 10; 2 left)",
        language="es",
    )
    assert story == "> Ines ataca a Brand. **El ataque acierta.**\n>\n> Ines: Remar: **un éxito.**"


def test_a_player_can_add_a_language(journal, monkeypatch, tmp_path):
    monkeypatch.setenv("ORACLE_HOME", str(tmp_path))
    (tmp_path / "phrases").mkdir()
    (own := tmp_path / "phrases/nl.toml").write_text('[answer]\nno = "Nee."')
    path, options = journal("? Is er een boot?\nd: High d6=2 -> No"), Options(language="nl")
    assert "**Nee.**" in markdown([path], options)
    own.write_text("[answer")
    with pytest.raises(Refusal, match=r"nl\.toml could not be read"):
        markdown([path], options)


@pytest.mark.parametrize(
    ("prose", "tag", "root"),
    [
        ("Fog.", "ar", 'lang="ar" dir="rtl"'),
        ("הערפל יורד על הנהר.", "", 'lang="he" dir="rtl"'),
        ("Magla.", "sr-latn", 'lang="sr-Latn"'),
        ("Fog.", "az_Arab-IR", 'lang="az-Arab-IR" dir="rtl"'),
    ],
)
def test_a_page_has_its_languages_tag_and_direction(journal, prose, tag, root):
    export([journal(prose)], page := Path("book.html"), Options(Mechanics.light, language=tag))
    assert f"<html {root}>" in page.read_text("utf-8")


def test_a_players_phrase_stays_text_on_a_web_page(journal, monkeypatch, tmp_path):
    monkeypatch.setenv("ORACLE_HOME", str(tmp_path))
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases/en.toml").write_text('mechanics = "Dice & <clocks>"')
    export([journal("? Is it in? -> No")], page := Path("book.html"))
    assert "Dice &amp; &lt;clocks&gt;" in page.read_text("utf-8")
