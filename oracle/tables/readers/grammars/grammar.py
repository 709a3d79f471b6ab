"""The tables of one grammar as they are gathered, and the pieces that their rows are made of."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from oracle import dice
from oracle.tables import template
from oracle.tables.model import COMMON, GENRES, Reading, Table, name_from
from oracle.tables.readers.core import drafts
from oracle.tables.readers.core.drafts import Draft
from oracle.tables.readers.core.odds import DraftRow, Numbers
from oracle.tables.readers.markup.plain import without_entities
from oracle.text import shortened

DEEPEST = 20  # brackets within brackets
_MOST_REPEATS = 12  # an alternative is weighted by repeating it, while that stays readable
_NEEDS_CARE = re.compile(r"[&<>|/\\]|[^\S ]")
_REFERENCE = re.compile(r"<([\w-]+(?:\.[\w-]+)*)( \?\? [^<>]*)?>")


class Option(NamedTuple):
    text: str  # in the syntax of `template`
    weight: float = 1
    line: int = 0


@dataclass(slots=True)
class Grammar:
    reading: Reading
    line: int = 0  # where in the file the work has reached
    main: str = ""  # the list that the file's own name rolls
    _ids: dict[object, str] = field(default_factory=dict)
    _taken: dict[str, int] = field(default_factory=dict)
    _lists: list[Draft] = field(default_factory=list)
    _helpers: list[Draft] = field(default_factory=list)
    _warned: set[tuple[int, str]] = field(default_factory=set)

    def id_of(self, thing: object, name: str) -> str:
        """An id that is this thing's alone, and means nothing else between angle brackets."""
        if thing not in self._ids:
            wanted = drafts.short_id(name) or "list"
            is_reserved = wanted in (*GENRES, COMMON, template.AGAIN)
            if is_reserved or template.parse(f"<{wanted}>") != (template.Reference(wanted),):
                wanted += "-list"
            self._ids[thing] = drafts.claim(wanted, self._taken)
        return self._ids[thing]

    def has_id(self, wanted: str) -> bool:
        return wanted in self._taken

    def add(self, list_id: str, options: Sequence[Option], *, dealt: bool = False) -> None:
        self._lists.append(_draft(list_id, options, dealt))

    def tables(self) -> list[Table]:
        main = [replace(d, id="", name="", main=True) for d in self._lists if d.id == self.main]
        others = [draft for draft in self._lists if draft.id != self.main]
        return drafts.tables([*main, *others, *self._helpers], self.reading)

    def one_of(self, options: Sequence[Option]) -> str:
        weighted = zip(options, _whole_weights(options), strict=True)
        texts = [(option.text, weight) for option, weight in weighted if weight]
        if len(texts) < 2:
            return texts[0][0] if texts else ""
        if sum(weight for _, weight in texts) > max(_MOST_REPEATS, len(texts)):
            return self.rolled(options, "choice")
        choices = "|".join(text for text, weight in texts for _ in range(weight))
        return f"<{template.NOTHING}{choices}>" if choices[0] == " " else f"<{choices}>"

    def rolled(self, options: Sequence[Option], name: str) -> str:
        """A roll on a table that the file has no name for, made once however often it is used."""
        key = tuple((option.text, option.weight) for option in options)
        if key not in self._ids:
            placed = [option._replace(line=option.line or self.line) for option in options]
            self._helpers.append(_draft(self.id_of(key, name), placed, dealt=False))
        return f"<{self._ids[key]}>"

    def modified(self, text: str, modifiers: Sequence[str]) -> str:
        if not modifiers or not text:
            return text
        roll = text if _REFERENCE.fullmatch(text) else self.rolled([Option(text)], "phrase")
        found = _REFERENCE.fullmatch(roll)
        assert found, "a helper table's id is always a plain reference"
        return f"<{'.'.join([found[1], *modifiers])}{found[2] or ''}>"

    def saved(self, name: str, text: str) -> str:
        """A piece that says nothing, and lets <name> repeat what the text came to."""
        is_words = text == text.strip() and all(isinstance(p, str) for p in template.parse(text))
        is_plain_roll = re.fullmatch(r"<[\w-]+>", text) and template.references(text)
        if not (is_words or is_plain_roll):
            text = self.rolled([Option(text)], f"saved {name}")
        return f"<{name} := {text}>"

    def warn(self, message: str, remedy: str) -> None:
        if (self.line, message) not in self._warned:
            self._warned.add((self.line, message))
            self.reading.warn(self.line, message, remedy)

    def script(self, code: str) -> str:
        """Report code that is not run. It stays in the row, so a roll shows what is missing."""
        shown = shortened(" ".join(code.split()), 50)
        self.warn(
            f"skipped the script {shown}", "Nothing in a file is run. Put words in its place."
        )
        return words(shown)


def words(text: str) -> str:
    """Plain words, made safe for any place in a row. Spaces at either end are kept."""
    if not _NEEDS_CARE.search(text):
        return text
    return template.literal(re.sub(r"\s+", " ", without_entities(text))).replace(">", r"\>")


def _draft(list_id: str, options: Sequence[Option], dealt: bool) -> Draft:
    """Its rows are rolled afresh each time, as the other tools roll them, unless it is `dealt`."""
    weights = _whole_weights(options)
    dealt = dealt and set(weights) == {1}
    rows = [
        DraftRow("" if dealt else str(weight), _as_row(option.text), option.line)
        for option, weight in zip(options, weights, strict=True)
    ]
    return Draft(name_from(list_id), rows, numbers=Numbers.WEIGHTS, id=list_id, line=rows[0].line)


def _as_row(text: str) -> str:
    """A row cannot be empty, or have a space at either end, so those are marked."""
    text = re.sub("  +", " ", text)
    before = template.NOTHING if text[:1] in ("", " ") else ""
    return before + text + (template.NOTHING if text[-1:] == " " else "")


def _whole_weights(options: Sequence[Option]) -> list[int]:
    """The same odds in the smallest whole numbers, or as near as one die can come."""
    weights = [round(option.weight * 360_000) for option in options]  # thirds too are exact
    unit = math.gcd(*weights) or 1
    spare = max(dice.MOST_FACES - len(weights), 1)
    scale = max(unit, sum(weights) / spare)
    return [max(round(weight / scale), 1) if weight else 0 for weight in weights]
