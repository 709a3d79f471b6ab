"""Reading a drive: what is wanted, what sort of aim that is, and the plan for getting it."""

import re
from collections.abc import Collection

from oracle.records import record
from oracle.tables.library import Library
from oracle.text import capitalised, words

TELLING_WORDS = 4  # an aim's sort shows in its first few words, or its last


@record
class Aim:
    """Each part is empty if the drive does not say."""

    want: str = ""  # follows "wants"
    plan: str = ""  # follows "will"
    effort: str = ""  # follows "is"
    motive: str = ""  # follows the owner's name: all that comes before the plan
    sort: str = ""


def read(library: Library, drive: str) -> Aim:
    drive = drive.strip().rstrip(".!")
    want = _after(library, "want", drive)
    if not want or want.start():
        return Aim(motive=_as_motive(library, drive))
    plan, effort = (_after(library, part, drive) for part in ("plan", "effort"))
    wanted = _clause(library, drive[want.end() :])
    motive = drive[: plan.start()] if plan else drive
    return Aim(
        wanted,
        _clause(library, drive[plan.end() :]) if plan else "",
        _clause(library, drive[effort.end() :]) if effort else "",
        motive[:1].lower() + motive[1:],
        _sort(library, wanted),
    )


def as_drive(library: Library, typed: str, names: Collection[str]) -> str:
    """A player may type "seize the docks" or "the crown". `names` are words that keep a capital."""
    first, second = (*words(typed), "", "")[:2]
    if read(library, typed).want or first in _listed(library, "states"):
        return capitalised(typed)
    is_name = first in names
    is_thing = is_name or first in _listed(library, "things") or second in _listed(library, "links")
    frames = _listed(library, "of-a-thing" if is_thing else "of-a-deed")
    return " ".join([*frames[:1], typed if is_name else typed[:1].lower() + typed[1:]])


def _as_motive(library: Library, drive: str) -> str:
    """Most drives begin with a verb. One that does not is quoted whole."""
    first = "".join(words(drive)[:1])
    is_verb = first in _listed(library, "states") or first.endswith(_endings(library))
    if not drive or (is_verb and "?" not in drive and first not in _listed(library, "things")):
        return drive[:1].lower() + drive[1:]
    return " ".join([*_listed(library, "of-anything")[:1], f'"{drive}"'])


def _endings(library: Library) -> tuple[str, ...]:
    return tuple(_listed(library, "verb-endings"))


def _listed(library: Library, part: str) -> list[str]:
    rows = library.rows_of(f"words/aims/{part}")
    return [item.strip() for row in rows for item in row.text.split(",") if item.strip()]


def _after(library: Library, part: str, drive: str) -> re.Match[str] | None:
    """The earliest of the phrases that lead up to a part. It ends where the part begins."""

    def pattern(phrase: str) -> str:
        before, _, start = (re.escape(each.strip()) for each in phrase.partition("^"))
        follows = start.replace(r"\*", r"\w+") + r"\b"
        return rf"(?:^|[,;]? ){before} (?={follows})"

    phrases = _listed(library, part)
    return re.search("|".join(map(pattern, phrases)), drive, re.IGNORECASE) if phrases else None


def _clause(library: Library, text: str) -> str:
    joins = "|".join(map(re.escape, _listed(library, "joins")))
    plans = _after(library, "plan", text)
    text = text[: plans.start()] if plans and plans.start() else text
    return re.split(rf"[;:]|(?<=\w{{4}})\. |, (?:{joins})\b", text, maxsplit=1)[0].strip()


def _sort(library: Library, want: str) -> str:
    said, sorts = words(want), signs_of_sorts(library, "sorts")
    telling = (*said[:TELLING_WORDS], *said[-1:])
    return next((sort for word in telling for sort, signs in sorts if word in signs), "")


def signs_of_sorts(library: Library, table: str) -> list[tuple[str, set[str]]]:
    """Each row is `sort = sign, sign`."""
    rows = (row.text.partition("=") for row in library.rows_of(f"words/aims/{table}"))
    return [(sort.strip(), set(words(signs))) for sort, _, signs in rows]
