"""An Obsidian note links to its own tables by its name, which a renamed copy no longer has."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

from oracle.tables import template
from oracle.tables.model import Reading
from oracle.tables.readers.drafts import Draft
from oracle.text import slug

_MOST_FILES = 20_000


def with_own_links(found: list[Draft], text: str, reading: Reading) -> list[Draft]:
    """Links are the note's own if they lead only to its blocks, and no other note has the name."""
    own = {draft.id for draft in found if draft.id}
    notes: dict[str, bool] = {}
    for draft in found:
        for reference in (r for entry in draft.entries for r in template.references(entry.text)):
            note, _, block = reference.target.partition("/")
            notes[note] = notes.get(note, True) and block in own and block != draft.id
    heading = re.search(r"^# (.+)", text, re.MULTILINE)
    names = {reading.file_id.rpartition("/")[2], slug(heading[1]) if heading else ""}
    if strangers := {note for note, is_own in notes.items() if is_own} - names:
        for note in sorted(strangers - _notes_in_vault(reading)):
            reading.note(0, f'links to the missing note "{note}" are taken to mean this one')
            names.add(note)

    def local(link: re.Match[str]) -> str:
        return link[1] if link[2] in names and link[3] in own else link[0]

    link = re.compile(r"(<(?:\d+x )?)([\w-]+)/(?=([\w-]+)[. ])")
    return [
        replace(draft, entries=[e._replace(text=link.sub(local, e.text)) for e in draft.entries])
        for draft in found
    ]


def _notes_in_vault(reading: Reading) -> set[str]:
    """The vault is the folder from which this file's id starts."""
    vault = Path(reading.path).absolute().parents[: reading.file_id.count("/") + 1][-1]
    try:
        paths = list(islice(vault.rglob("*"), _MOST_FILES))
    except OSError:
        return set()
    return {slug(path.stem) for path in paths if path.suffix == ".md"}
