"""The syntax of a row: plain words, with references in angle brackets."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from oracle import dice
from oracle.problems import Refusal
from oracle.records import record
from oracle.tables import inflection
from oracle.text import capitalised

DEEPEST = 50
AGAIN = "again"  # <again> rolls on the same table, for a different row
ANY = "any"  # <2x table.any> may give the same row twice
PLURAL_ENDING = "<s?>"  # an s, unless the last number before it is 1
NOTHING = "<|>"  # makes a row that is empty, or keeps a space at its end
WORDS = "@"  # a slot that is never filled, so a reference to it says its own words
_SILENTLY = "silently"


@record
class Reference:
    """<table>, <table.column>, <table.cap>, <table as name>, <table ?? words>, <2x table>."""

    target: str
    modifiers: tuple[str, ...] = ()
    binding: str = ""
    fallback: str | None = None  # what to say if there is no such table
    times: int = 1


@record
class InlineDice:
    notation: str


@record
class Alternatives:
    options: tuple["Template", ...]


Piece = str | Reference | InlineDice | Alternatives
Template = tuple[Piece, ...]

_TOKEN = re.compile(r"\\[<>|/\\]|[<>|]|\b[Aa]/[Aa]n(?= )")
_DICE = re.compile(r"(?i)(?=.*d[\d%f])[\d(d][-+*/x×() \d%!dfkhl]{1,199}")
_NAME = r"[^\W_][\w-]*"
_REFERENCE = re.compile(
    rf"(?:(?P<times>[1-9][0-9]?)x )?(?P<target>@?{_NAME}(?:/{_NAME})*)(?P<modifiers>(?:\.{_NAME})*)"
    rf"(?: as (?P<binding>{_NAME}))?(?: \?\? ?(?P<fallback>.*))?",
    re.DOTALL,
)
_SAVING = re.compile(rf"({_NAME}) := ?(.*)", re.DOTALL)
_SLOT = re.compile(rf"\\.|<@({_NAME})(?:\.{_NAME})*(?: as {_NAME})?>")
_NO_SLOTS: frozenset[str] = frozenset()


@lru_cache(maxsize=4096)
def parse(text: str) -> Template:
    """Brackets that hold nothing we know, or never close, are ordinary text."""
    open_brackets: list[list[list[Piece]]] = [[[]]]  # for each: its options, each a list of pieces
    position = 0
    for token in _TOKEN.finditer(text):
        options = open_brackets[-1]
        options[-1].append(text[position : token.start()])
        position, mark, nested = token.end(), token[0], len(open_brackets) > 1
        if mark == "<" and len(open_brackets) <= DEEPEST and text[position : position + 1] != " ":
            open_brackets.append([[]])
        elif mark == ">" and nested:
            open_brackets.pop()
            open_brackets[-1][-1] += _bracket(options)
        elif mark == "|" and nested:
            options.append([])
        else:
            options[-1].append(mark[0] + inflection.ARTICLE if mark[0] in "Aa" else mark[-1])
    open_brackets[-1][-1].append(text[position:])
    while len(open_brackets) > 1:
        first, *others = open_brackets.pop()
        open_brackets[-1][-1] += ["<", *first, *(p for other in others for p in ("|", *other))]
    return _merged(open_brackets[0][0])


def _bracket(options: list[list[Piece]]) -> list[Piece]:
    if len(options) > 1:
        return [Alternatives(tuple(_merged(option) for option in options))]
    match _merged(options[0]):
        case (str(inside),) if _DICE.fullmatch(inside):
            return [InlineDice(inside)]
        case (str(inside),) if found := _REFERENCE.fullmatch(inside):
            modifiers = tuple(found["modifiers"].lower().split(".")[1:])
            target, binding = found["target"].lower(), (found["binding"] or "").lower()
            times = int(found["times"] or 1)
            return [Reference(target, modifiers, binding, found["fallback"], times)]
        case ("s?",):
            return [inflection.ENDING]
        case (str(start), *rest) if saving := _saving(start, rest):
            return [saving]
    return ["<", *options[0], ">"]


def _saving(start: str, rest: list[Piece]) -> Reference | None:
    """<name := words> and <name := <table>> give a name to a result without saying it."""
    if not (found := _SAVING.fullmatch(start)):
        return None
    name = found[1].lower()
    match found[2], rest:
        case words, []:
            return Reference(WORDS, (_SILENTLY,), name, words)
        case "", [Reference() as roll] if not FORMS.keys() & roll.modifiers:
            modifiers = (*roll.modifiers, _SILENTLY)
            return Reference(roll.target, modifiers, name, roll.fallback, roll.times)
    return None


def _merged(pieces: list[Piece]) -> Template:
    merged: list[Piece] = []
    run: list[str] = []
    for piece in [*pieces, None]:
        if isinstance(piece, str):
            run.append(piece)
            continue
        merged += [p for p in ("".join(run), piece) if p]
        run = []
    return tuple(merged)


def walk(template: Template) -> Iterator[Piece]:
    """Every piece, including those inside alternatives."""
    for piece in template:
        yield piece
        if isinstance(piece, Alternatives):
            for option in piece.options:
                yield from walk(option)


def references(text: str) -> list[Reference]:
    return [p for p in walk(parse(text)) if isinstance(p, Reference)] if "<" in text else []


def slots(text: str) -> frozenset[str]:
    """The slots that have no words to fall back on. A deck asks of every row, so none is parsed."""
    if "<@" not in text:
        return _NO_SLOTS
    return frozenset(name.lower() for name in _SLOT.findall(text) if name)


def literal(text: str) -> str:
    """Somebody's words, made safe to put in a row."""
    return re.sub(r"[<\\|]|(?<=\b[Aa])/(?=[Aa]n )", r"\\\g<0>", text)


def reference(target: str, words: str, times: int = 1) -> str:
    """A reference to another table, which says `words` if that table is missing."""
    count = f"{min(times, 99)}x " if times > 1 else ""
    fallback = literal(words).replace(">", r"\>")
    return f"<{count}{target} ?? {fallback}>"


def inline_dice(notation: str) -> str:
    """Dice to be rolled in a row, or nothing if they are not dice that a row can hold."""
    notation = re.sub("[−–—]", "-", notation)
    try:
        dice.parse(notation)
    except Refusal:
        return ""
    return f"<{notation}>" if _DICE.fullmatch(notation) else ""


def cells(text: str, most: int) -> list[str]:
    """A row's columns. A bar inside brackets belongs to the brackets."""
    found: list[str] = []
    start = depth = 0
    for token in re.finditer(r"\\.|<(?! )|>|(?<= )\|(?= |$)|^\|(?= )", text):
        if token[0] == "|" and not depth and len(found) < most - 1:
            found.append(text[start : token.start()].strip())
            start = token.end()
        depth = max(0, depth + (token[0] == "<") - (token[0] == ">"))
    return [*found, text[start:].strip()]


def readable(text: str, shape: str = "{}") -> str:
    """A row as it is shown in a listing: a reference that has words of its own shows them."""
    text = re.sub(r"(?<!\\)<[^<>?\\]+ \?\? ?((?:\\.|[^<>\\])+)>", shape.format(r"\1"), text)
    return re.sub(r"\\([<>|/\\])", r"\1", text)


# The later names are odd so as not to hide a column, which may well be called "plural".
FORMS: dict[str, Callable[[str], str]] = {
    "cap": capitalised,
    "title": inflection.title_case,
    "lower": str.lower,
    "each-cap": inflection.each_capitalised,
    "to-upper": str.upper,
    "to-plural": inflection.plural,
    "first-to-plural": inflection.plural_of_first,
    "to-past": inflection.past,
    _SILENTLY: lambda _: "",
}
MODIFIERS = {*FORMS, ANY}  # any other names a column


def too_deep(table: str) -> Refusal:
    return Refusal(
        f'"{table}" is reached through more than {DEEPEST} references, which is the limit. '
        "Look for tables that refer to each other: oracle tables check."
    )
