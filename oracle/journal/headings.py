"""Front matter, and the headings that open a campaign, a session or a scene."""

import json
import re
import unicodedata

from oracle.campaign.events import Dated, Event, Flaw, GameNamed, Heading, PremisePart, Stated
from oracle.journal.escapes import IN_HEADING, escaped, unescaped
from oracle.journal.tags import TAG, tags_in

FORMAT = 1
LONGEST_FRONT_MATTER = 50_000  # characters
MOST_FIELDS = 500

_FIELD = re.compile(r"""["']?([\w-]+)["']? ?:(?:\s+(.*))?""")
_SESSION = r"session|sesi[oó]n|sessione|sess[aã]o|s[eé]ance|sitzung|sesja|sessie|сессия|セッション"
_SCENE = r"scene|escena|scena|cena|sc[eè]ne|szene|сцена|シーン"
_NUMBER = r"[0-9]{1,6}(?:[a-z]|\.[0-9]{1,3})?"
_HEADINGS = (
    ("scene", rf"(?i)#+ (?:S|(?:{_SCENE}) ?#?)({_NUMBER})\b(.*)"),
    ("scene", rf"#+ (T[0-9]{{1,3}}-S{_NUMBER})\b(.*)"),
    ("session", rf"(?i)[#=]+ ?(?:{_SESSION}) ?#?([0-9]{{1,6}})\b(.*)"),
    # Lonelog's shapes, in a language that is not listed above.
    ("scene", rf"### [^\W\d]+ ({_NUMBER}) (\*.*\*)"),
    ("session", r"## [^\W\d]+ ([0-9]{1,3})()"),
)
_DATE = re.compile(r"[*_][^\W\d]{1,20}: ?([0-9][^|*_]{0,40}).*[*_]|\[Date\] (.{1,40})")


def front_matter(lines: list[str]) -> tuple[dict[str, str], int]:
    """Its simple fields, and its length in lines. Importing PyYAML would slow every launch."""
    if not lines or lines[0].rstrip() != "---":
        return {}, 0
    fields: dict[str, str] = {}
    for number, line in enumerate(lines[1:MOST_FIELDS], 2):
        # Dots end YAML too, but after a blank line they are somebody's pause for thought.
        if line.rstrip() == "---" or (line.rstrip() == "..." and lines[number - 2].strip()):
            return (fields, number) if fields or number == 2 else ({}, 0)
        if line.startswith("```"):
            break
        if found := _FIELD.fullmatch(line.rstrip()):
            fields[found[1].lower()] = _scalar(found[2] or "")
    return {}, 0


def _scalar(text: str) -> str:
    if text.startswith('"'):
        try:
            return str(json.loads(text))
        except ValueError:
            return text.strip('"')
    if len(text) > 1 and text[0] == text[-1] == "'":
        return text[1:-1].replace("''", "'")
    return "" if text in (">", "|", ">-", "|-") else text.partition(" #")[0]


def front_events(fields: dict[str, str]) -> list[Event]:
    events: list[Event] = []
    if title := fields.get("title"):
        events.append(Heading("title", unescaped(unicodedata.normalize("NFC", title))))
    if game := fields.get("ruleset"):
        events.append(GameNamed(game))
    if genre := fields.get("genre"):
        events.append(Stated(PremisePart.GENRE, genre))
    if is_newer(fields):
        remedy = "It can be read, but not played. Upgrade oracle to go on with it."
        events.append(Flaw("a newer version of oracle wrote this journal", remedy, error=True))
    return [*events, *tags_in(fields.get("pcs", ""))]


def is_newer(fields: dict[str, str]) -> bool:
    version = re.match("[0-9]{1,9}", fields.get("oracle_format", ""))
    return version is not None and int(version[0]) > FORMAT


def read_heading(line: str) -> Heading | None:
    line = unicodedata.normalize("NFC", line.strip())
    for level, pattern in _HEADINGS:
        if found := re.fullmatch(pattern, line):
            title = TAG.sub("", found[2]) if "[" in line else found[2]
            title = title.rstrip("= ").lstrip(" :.-–—|")
            if len(title) > 1 and title[0] == title[-1] and title[0] in "*_":
                title = title[1:-1].strip()
            return Heading("scene" if level == "scene" else "session", unescaped(title), found[1])
    return Heading("title", unescaped(line[2:].strip())) if line.startswith("# ") else None


def read_date(line: str) -> Dated | None:
    found = _DATE.fullmatch(line.strip())
    return Dated((found[1] or found[2]).strip()) if found else None


def write_heading(heading: Heading) -> str:
    title = escaped(heading.title, IN_HEADING)
    if heading.level == "title":
        # A campaign called "Session 9" must not be read as a session.
        read = read_heading(f"# {title}")
        return f"# {title}" if read and not read.label else f"# &#{ord(title[0])};{title[1:]}"
    opening = "## Session " if heading.level == "session" else "### S"
    return f"{opening}{heading.label}{f' *{title}*' if title else ''}"


def write_front_matter(title: str, game: str, genre: str, mechanics: str = "") -> str:
    plain = re.fullmatch(r"[^\W\d_][\w ',.!?-]*[\w.!?]", title) and " " in title
    name = title if plain else json.dumps(escaped(title), ensure_ascii=False)
    fields = {"title": name, "ruleset": game, "genre": genre, "mechanics": mechanics}
    fields |= {"lonelog": "true", "oracle_format": str(FORMAT)}
    return "\n".join(["---", *(f"{k}: {v}" for k, v in fields.items() if v), "---"])
