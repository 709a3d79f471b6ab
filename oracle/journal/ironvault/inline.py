"""Inline mechanics, which are code within a paragraph: `iv-meter:Health|5|4`."""

import re
from collections.abc import Callable, Iterator

from oracle.campaign.events import Prose
from oracle.journal.ironvault.kdl import Node, nodes_in
from oracle.journal.ironvault.mechanics import events_of, plain
from oracle.journal.private import without_comments
from oracle.journal.reading import Located

# Other code is matched too, so that its closing mark is not taken for an opening one.
_CODE = re.compile(
    r"^[ >]*+```+ ?iron-vault-mechanics *\n(?P<block>(?:(?![ >]*+```).*\n)*+)[ >]*+```+"
    r"|``.{1,999}?``|(?<!\\)`(?:iv-(?P<kind>[a-z-]++):(?P<parts>[^`\n]*+)|[^`\n]++)`",
    re.MULTILINE,
)
_GAP = "\0"  # where a piece of code stood
# Each kind of code: the node that says the same in a block, and the names of its parts in order.
_FORMS = {
    "move": ("roll", "move stat-name action stat adds vs1 vs2"),
    "action-roll": ("roll", "stat-name action stat adds vs1 vs2"),
    "progress": ("progress-roll", "move name score vs1 vs2"),
    "noroll": ("move", "name"),
    "reroll": ("reroll", "die old new stat-name stat adds vs1 vs2 action"),
    "burn": ("burn", "from to"),
    "oracle": ("oracle", "name roll result id"),
    "dice": ("dice-expr", "expr result"),
    "meter": ("meter", "name from to"),
    "initiative": ("position", "label from to"),
    "track-create": ("track", "name"),
    "track-advance": ("track", "name path from to"),
    "track-complete": ("track", "name"),
    "track-reopen": ("track", "name"),
    "clock-create": ("clock", "name"),
    "clock-advance": ("clock", "name path from to segments out-of"),
    "clock-resolve": ("clock", "name"),
    "entity-create": ("entity", "type name"),
    "ooc": ("ooc", ""),
}
_STATUSES = {"create": "added", "complete": "completed", "resolve": "resolved"}
_STATUSES["reopen"] = "reopened"
# The part that a sentence may be using as one of its words.
_SPOKEN = {"oracle": "result", "dice": "result", "entity-create": "name"}
_SPOKEN |= {"track-create": "name", "clock-create": "name"}


def read_paragraph(
    start: int, text: str, read_words: Callable[[int, str], list[Located]]
) -> list[Located]:
    """The paragraph stays whole. Mechanics that open it come before it, and the rest after."""
    text = without_comments(text).replace(_GAP, "")
    nodes: list[Node] = []
    pieces: list[str] = []
    line, at, first_words = start, 0, None
    for found in _CODE.finditer(text):
        if not found["kind"] and found["block"] is None:
            continue
        before = text[at : found.start()]
        line, at = line + before.count("\n"), found.end()
        if first_words is None and any(map(str.isalnum, before)):
            first_words = len(nodes)
        if found["kind"]:
            new = [*_nodes(found["kind"], found["parts"], line)]
            pieces += (before, _spoken(found, new[0]) or _GAP)
        else:  # a block in a quotation or a callout
            new = nodes_in(re.sub(r"(?m)^[ >]+", "", found["block"]), line + 1)
            pieces += (before, _GAP)
        nodes += new
        line += found[0].count("\n")
    words = _closed_up("".join((*pieces, text[at:])))
    prose = read_words(start, words) if words else []
    if not nodes or first_words == 0:
        return [*prose, *events_of(nodes)]
    if first_words is None or not any(isinstance(event, Prose) for _, event in prose):
        return [*events_of(nodes), *prose]
    return [*events_of(nodes[:first_words]), *prose, *events_of(nodes[first_words:])]


def _nodes(kind: str, written: str, line: int) -> Iterator[Node]:
    name, names = _FORMS.get(kind, (f"iv-{kind}", ""))
    parts = re.split(r"\\?\|(?![^\[\]]{0,300}\]\])", written)  # in a table, a bar is escaped
    if kind == "progress" and len(parts) > 1 and parts[1].isdecimal() and not _has_dice(parts[2:]):
        parts.insert(0, "")  # early versions left out the move
    node = Node(name, line, [] if names else [written])
    node.properties = dict(zip(names.split(), parts, strict=False))
    if status := _STATUSES.get(kind.partition("-")[2]):
        node.properties["status"] = status
    yield node
    for part in parts:
        if burn := re.fullmatch("burn=(.*):(.*)", part):
            yield Node("burn", line, [*burn.groups()])


def _has_dice(parts: list[str]) -> bool:
    return len(parts) > 2 and parts[2].isdecimal()


def _spoken(found: re.Match[str], node: Node) -> str:
    """Its name or result, if the sentence around it would have a hole without it."""
    text, (start, end) = found.string, found.span()
    before = text[max(start - 20, 0) : start].rstrip(" *_")[-1:]
    after = text[end : end + 20].lstrip(" *_")[:1]
    goes_on = after.islower() or after in tuple(",.;'’!?")
    is_needed = goes_on or (before.isalpha() and after in ("", "\n"))
    return plain(node.properties.get(_SPOKEN.get(found["kind"], ""), "")) if is_needed else ""


def _closed_up(text: str) -> str:
    """With no gap where code stood, and no line that held nothing else."""
    lines = []
    for line in text.split("\n"):
        if _GAP not in line:
            lines.append(line)
        elif any(map(str.isalnum, line)):
            first, *rest = re.sub(rf"(?<=[,.!?]) *{_GAP} *[,.](?!\S)", _GAP, line).split(_GAP)
            pieces = [first.rstrip(), *filter(None, map(str.strip, rest))]
            spaced = (p if re.match(r"[,.;:!?](?!\S)", p) else f" {p}" for p in pieces[1:])
            lines.append(pieces[0] + "".join(spaced) if pieces[0] else "".join(spaced).lstrip())
    return "\n".join(lines)
