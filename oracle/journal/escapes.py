"""Keeping a player's text as text. Each escape is used only where it is needed, and undoes exactly.

Notation uses numeric entities, which survive other people's parsers. Prose uses Markdown's
backslash, so that it renders as it was typed.
"""

import re
import unicodedata

TAG_LABELS = "PC|NPC|N|L|F|E|P|R|Thread|Clock|Track|Timer|Inv|Wealth|Unit|Force|Room"
_TAG_START = rf"\[(?=#?(?i:{TAG_LABELS})\s*[:|])"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]"
_ALWAYS = rf"{_CONTROL}|\n|&(?=#)|^\s|\s\Z"

_ENTITY = re.compile(r"&#(?:([0-9]{1,7})|[xX]([0-9a-fA-F]{1,6}));")
IN_TEXT = re.compile(_ALWAYS)
IN_MARKDOWN = re.compile(rf"{_CONTROL}|\n")  # which reads entities for itself
IN_NOTE = re.compile(rf"{_ALWAYS}|(?<=--)>|\|")
IN_LINE = re.compile(
    rf"{_ALWAYS}|{_TAG_START}|(?<=[-=])>|→|(?:(?<=\bd)|(?<=\btbl)|(?<=\bgen)):|\?(?=\s*\()"
)
IN_HEADING = re.compile(rf"{_ALWAYS}|{_TAG_START}|<|[#\\]\Z|^[*_]|[*_]\Z")
_IN_QUOTES = re.compile(rf'{_ALWAYS}|["|\[\]>→]')
_NEEDS_QUOTES = re.compile(rf"{_IN_QUOTES.pattern}|[^\S ]|  |^[-+#−]|[:()]")
_NOT_AN_ASPECT = re.compile(r"(?i),|\d$|^none$")

# Where a backslash goes: before what would be read as structure or notation, or as HTML.
_LINE_START = (
    r"#|[-=_*][-=_* \t]{2,}$|[-=][-= \t]*$|---|===|`{3}|~{3}|\[[^\]\n]{1,999}\]:|\[/?(?i:combat)\]"
    r"|[@?]|[-=]>|\([^\W\d][\w ]{0,30}:|\*[^\W\d]{1,20}:"
)
_BEFORE = r"(?:[ \t>]{0,40}(?:[-+*]|\d{1,9}[.)])[ \t]){0,3}[ \t>]{0,40}"
_STRUCTURE = re.compile(
    rf"^(?P<lead>{_BEFORE}(?=\\*+(?:{_LINE_START}))|[ \t]*(?:d|tbl|gen)(?=\\*+:)"
    r"|[ \t]*(?:S|Rd)\d\S{0,8} (?=\\*+[*@?]))"
    r"|(?P<code>(?<!`)`[^`\n]{1,999}`(?!`))|(?<!\\)(?=\\*+(?:<[A-Za-z/!?]|&#))",
    re.MULTILINE,
)


def escaped(text: str, where: re.Pattern[str] = IN_TEXT) -> str:
    return where.sub(lambda found: f"&#{ord(found[0])};", text)


def unescaped(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        code = int(entity[1]) if entity[1] else int(entity[2], 16)
        return chr(code) if code < 0x110000 else entity[0]

    return _ENTITY.sub(character, text) if "&#" in text else text


def quoted(value: str, *, name: bool = False, always: bool = False) -> str:
    """A name or a value in a tag. A name may hold commas and end in a number."""
    if not unicodedata.is_normalized("NFC", value):  # or reading would compose it
        return f'"{escaped(value, re.compile(_IN_QUOTES.pattern + "|[^ -~]"))}"'
    if always or _NEEDS_QUOTES.search(value) or (not name and _NOT_AN_ASPECT.search(value)):
        return f'"{escaped(value, _IN_QUOTES)}"'
    return value


def unquoted(value: str) -> str:
    value = unicodedata.normalize("NFC", value.strip())
    if len(value) > 1 and value[0] == value[-1] == '"' and '"' not in value[1:-1]:
        return unescaped(value[1:-1])
    return unescaped(" ".join(value.split()))


def as_markdown(typed: str) -> str:
    """Prose that keeps its emphasis, lists and tags, but cannot change the file's structure."""
    marked = _STRUCTURE.sub(lambda found: found["code"] or f"{found[0]}\\", typed)
    return re.sub(_CONTROL, lambda found: escaped(found[0]), marked)


def as_typed(markdown: str) -> str:
    """Prose as it is shown at the terminal."""
    plain = re.sub(r"(?<!\\)&#\d+;", lambda entity: unescaped(entity[0]), markdown)
    cuts = [found.end() for found in _STRUCTURE.finditer(plain) if not found["code"]]
    cuts = [cut for cut in cuts if plain[cut] == "\\"]
    return "".join(plain[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, None], strict=True))
