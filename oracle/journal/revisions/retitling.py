"""Finding a scene or a session by its number, and giving it another title."""

import re
from dataclasses import replace

from oracle.campaign.events import Heading
from oracle.journal import private
from oracle.journal.blocks import Block
from oracle.journal.escapes import IN_HEADING, escaped
from oracle.journal.reading import Reader
from oracle.journal.revisions.passages import Revision, latest_first, read_passage, splice_for
from oracle.journal.splices import lines_of
from oracle.journal.tags import TAG
from oracle.problems import Refusal


def locate(text: str, wanted: Heading) -> tuple[Block, int]:
    """Its block and the index of its line. Of two with one number, the later."""
    number = wanted.label.lower()
    for block in latest_first(text):
        if number not in block.text.lower():
            continue
        for line, event in Reader().events(block):
            match event:
                case Heading(wanted.level, label=label) if label.lower() == number:
                    return block, line
    raise Refusal(f"There is no {wanted.level} {wanted.label}.")


def retitle(text: str, heading: Heading) -> Revision:
    block, _ = locate(text, heading)
    number = re.search(rf"(?i){re.escape(heading.label)}", block.text)
    if not number or block.kind != "heading":
        raise Refusal(f"That {heading.level} has no heading of its own. Use /fix or /edit.")
    rest = block.text[number.end() :]
    kept = [found[0] for found in re.finditer(rf"{private.INLINE}|{TAG.pattern}|=++ *$", rest)]
    revised = " ".join(
        [block.text[: number.end()], f"*{escaped(heading.title, IN_HEADING)}*", *kept]
    )
    if revised == block.text:
        raise Refusal("It already has that title.")
    if read_passage(revised) != replace(read_passage(block.text), words=(heading.title,)):
        raise Refusal("That would change more than the title, so nothing was changed. Use /edit.")
    return Revision([splice_for(lines_of(text), block, revised)])
