"""Markdown tables and lists: Obsidian's Dice Roller, Iron Vault, and published rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from oracle.tables import template
from oracle.tables.model import Reading
from oracle.tables.readers import datasworn, drafts, grid, keys, lonelog, markup, numbered, pasted
from oracle.tables.readers.drafts import Draft, Entry
from oracle.tables.readers.layouts import Cells
from oracle.tables.readers.own_links import with_own_links
from oracle.tables.readers.runs import is_die_title
from oracle.text import slug

_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:[\w-]+:.*\n)(?:.*\n){0,200}?)---[ \t]*(?:\n|\Z)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)\s*$")
_RULER = re.compile(r"[ :|]*-[ :|-]*")
_CELL = re.compile(r"(?:\\.|`dice[^`]{0,300}`|\[\[[^\[\]]{0,300}\]\]|[^|])*+")
_LINK_OR_TASK = re.compile(r"\]\(https?:|^\[[ xX]\] |^\[[^\]]*\]\(#[^)]*\)$")
_ORACLE_LINK = re.compile(r"(?:datasworn:)?[\w.]*oracle_rollable:|id:\w+/oracles/")


@dataclass(frozen=True, slots=True)
class _Block:
    node: SyntaxTreeNode
    lines: list[str]  # as written, less quote marks and the block id
    line: int
    title: str  # the heading over it, or the line that leads into it
    id: str


def read(text: str, reading: Reading) -> None:
    found = list(lonelog.read(text))
    if lonelog.is_journal(text):  # whose lists are the story's, not tables
        drafts.add(reading, [replace(draft, id=slug(draft.name)) for draft in found])
        return
    about: dict[str, str] = {}
    if front := _FRONT_MATTER.match(text):
        fields = re.findall(r"^([\w-]+): *(.*)", front[1], re.MULTILINE)
        about = {key.lower(): value.strip("\"' ") for key, value in fields}
        text = "\n" * front[0].count("\n") + text[front.end() :]
    for block in _blocks(text, about.get("name") or about.get("title", "")):
        tables = _tables(block, reading)
        if tables and block.id:
            tables[0] = replace(tables[0], name=block.id, id=slug(block.id))
        found += tables
    found = with_own_links(found, text, reading)
    credited = (
        replace(
            draft,
            description=draft.description or about.get("description", ""),
            source=about.get("source") or about.get("author", ""),
            licence=about.get("licence") or about.get("license", ""),
        )
        for draft in found
    )
    drafts.add(reading, list(credited))


def _blocks(text: str, heading: str) -> Iterator[_Block]:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
    lines = [re.sub(r"^(?: {0,3}> ?)+", "", line) for line in text.split("\n")]
    nodes = list(_flattened(SyntaxTreeNode(parser.parse(text))))
    lead_in, held = "", None
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        start, end = node.map or (0, 0)
        start, held = start if held is None else held, None
        # Pasted rows with blank lines between them are each a paragraph, so these go together.
        if _is_prose(node) and _is_prose(following):
            held = start
            continue
        own = "\n".join(lines[start:end]).rstrip().split("\n")
        if node.type == "heading":
            heading, lead_in = markup.words(node.children[0].content), ""
            continue
        below = lines[following.map[0]] if following and following.map else ""
        marked = _BLOCK_ID.search(own[-1][-200:]) or _BLOCK_ID.match(below.strip())
        own[-1] = own[-1].removesuffix(marked[0]) if marked else own[-1]
        yield _Block(node, own, start + 1, lead_in or heading, marked[1] if marked else "")
        last = own[-1].strip() if node.type == "paragraph" else ""
        is_title = is_die_title(last) or re.fullmatch(r"\*\*[^*]{1,80}\*\*:?", last)
        lead_in = markup.words(last) if is_title else ""
        if lead_in and not keys.without_die(lead_in):
            lead_in = f"{keys.without_die(heading)} ({keys.die_in(lead_in)})"


def _is_prose(node: SyntaxTreeNode | None) -> bool:
    if node is None or node.type != "paragraph":
        return False
    return not re.search(r"^[|^]", node.children[0].content, re.MULTILINE)


def _flattened(parent: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    for node in parent.children:
        yield from _flattened(node) if node.type == "blockquote" else [node]


def _tables(block: _Block, reading: Reading) -> list[Draft]:
    kind = block.node.type
    piped = sum(line.lstrip().startswith("|") for line in block.lines)
    if kind == "table" or (piped > 1 and kind != "fence"):
        return _table(block, reading)
    ranged = any(re.match(r"\s*(?:[-*+] )?\**\d+ ?[-–—] ?\d", line) for line in block.lines)
    if kind.endswith("_list"):
        return (ranged and _pasted(block, reading)) or _lists(block, reading)
    return _pasted(block, reading)


def _table(block: _Block, reading: Reading) -> list[Draft]:
    # The parser would drop, in silence, any cell that the header has no column for.
    rows = [
        Cells([_plain(cell) for cell in _cells(line.strip().removeprefix("|"))], number)
        for number, line in enumerate(block.lines, block.line)
        if "|" in line and not _RULER.fullmatch(line.strip())
    ]
    headed = bool(rows) and any(rows[0].cells) and any(map(_RULER.fullmatch, block.lines[:3]))
    bold_header = len(block.lines) > 3 and all(
        cell.strip().startswith("**") for cell in _cells(block.lines[2].strip().strip("|"))
    )
    return grid.read(rows, reading, block.title, headed=headed or bold_header)


def _cells(line: str) -> Iterator[str]:
    position = 0
    while position <= len(line) and (cell := _CELL.match(line, position)):
        yield cell[0]
        position = cell.end() + 1


def _plain(text: str) -> str:
    def linker(words: str, address: str) -> str | None:
        path = datasworn.path_of(address)
        return template.reference(path, words) if path and _ORACLE_LINK.match(address) else None

    return markup.plain(text.strip(), markdown=True, linker=linker)


def _pasted(block: _Block, reading: Reading) -> list[Draft]:
    text = "\n".join("" if line.startswith(("```", "~~~")) else line for line in block.lines)
    if "tbl:" in text:
        return []
    lines = pasted.lines_of(text, block.line)
    found = numbered.read(lines, reading, _plain) or pasted.titled_lists(lines, reading)
    name, die = keys.without_die(block.title), keys.die_in(block.title)
    return [replace(draft, name=draft.name or name, dice=draft.dice or die) for draft in found]


def _lists(block: _Block, reading: Reading) -> list[Draft]:
    items = block.node.children
    texts = [_own_text(item) for item in items]
    if 2 * sum(bool(_LINK_OR_TASK.search(text)) for text in texts) > len(texts):
        reading.note(block.line, "skipped a list of links or tasks")
        return []
    inner = [[child for child in item.children if child.type.endswith("_list")] for item in items]
    if all(len(lists) == 1 and len(lists[0].children) > 1 for lists in inner):
        pairs = zip(inner, texts, strict=True)
        return [_list(lists[0], markup.words(title), block.line) for lists, title in pairs]
    return [_list(block.node, block.title, block.line)] if len(items) > 1 else []


def _list(node: SyntaxTreeNode, title: str, line: int) -> Draft:
    items = node.children
    numbers = [item.info for item in items]
    if len(set(numbers)) < len(numbers) or numbers == [str(n + 1) for n in range(len(items))]:
        numbers = [""] * len(items)
    entries = [
        Entry(number, _plain(_whole_text(item)), item.map[0] + 1 if item.map else line)
        for number, item in zip(numbers, items, strict=True)
    ]
    entries = [entry for entry in entries if entry.text]
    die = keys.die_in(title)
    return Draft(keys.without_die(title), entries, die, numbers="ranges", line=line)


def _own_text(item: SyntaxTreeNode) -> str:
    paragraphs = (child.children[0].content for child in item.children if child.type == "paragraph")
    return " ".join(paragraphs)


def _whole_text(item: SyntaxTreeNode) -> str:
    """An item's words, followed by those of the items below it."""
    lists = (child for child in item.children if child.type.endswith("_list"))
    details = "; ".join(_whole_text(inner) for each in lists for inner in each.children)
    own = re.sub(r"\s\^[\w-]+$", "", _own_text(item))
    return f"{own} ({details})" if details else own
