"""Undo and redo: of entries, of revisions, and of what an editor saved over."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from oracle.encoding import decode
from oracle.journal import merging, splices
from oracle.journal.document import Document
from oracle.journal.merging import Lost
from oracle.journal.missing import squeezed
from oracle.journal.splices import Splice
from oracle.journal.undo_log import Did, Step
from oracle.problems import Refusal


def undo(document: Document) -> str:
    """Take back the last revision or entry. Returns what it was."""
    document.check_writable()
    if document.log.has_revisions() and (found := _revision_on_top(document)):
        return _reverse(document, *found, Did.UNDO_REVISION)
    file, replay = document.file, document.replay
    if file.empty or not replay.starts or (document.is_blank and not document.added):
        raise Refusal("There is nothing to undo.")
    length = replay.starts[-1]
    if length and not document.text_from(length - 1).partition("\n")[0].strip():
        length -= 1  # its blank line goes with it
    entry = document.bytes_from(length)
    place = _place(file.data[: len(file.data) - len(entry)], file.encoding, len(replay.starts) - 1)
    step = Step(Did.UNDO, decode(entry, file.encoding), place, entry, file.saved_as)
    with document.log.keeping(step):
        document.cut(length)
    return step.text


def redo(document: Document) -> str:
    """Put back whatever left last. Returns what it was."""
    document.check_writable()
    stacks, lost = document.log.stacks(), document.recovery.latest
    for step in reversed(stacks.undone):
        if lost and step.position < lost[0].undo_log_size:
            break
        if step.way_back and (changes := _applicable(document, step)):
            return _reverse(document, step, changes, Did.REDO_REVISION)
        if not step.way_back and not _is_back(document, step):
            return _append(document, step)
    if lost:
        return _merge(document, lost)
    place = _end(document)
    for step in reversed(stacks.unmarked):
        if step.place == place:
            return _append(document, step)
    log = document.log
    older = f" Whatever was undone earlier is kept in {log.path}." if log.size() else ""
    raise Refusal(f"There is nothing to redo here.{older}")


def revise(document: Document, changes: Sequence[Splice], label: str) -> None:
    """Rewrite lines as one step. The `label` is what undo and redo will call it."""
    document.check_writable()
    _rewrite(document, changes, Step(Did.REVISE, label))


def offer_overwritten_revisions(document: Document) -> int:
    """A stale save can take revisions away too. They are marked as undone, and counted."""
    count = 0
    for step in reversed(document.log.stacks().revisions if document.log.has_revisions() else ()):
        again = [each.reversed() for each in step.way_back]
        if step.did is Did.MERGE or _applicable(document, step):
            break
        if again := splices.relocated(document.file.text(), again):
            document.log.note(
                Step(Did.UNDO_REVISION, step.text, way_back=(*again,), of=step.position)
            )
            count += 1
    return count


def _revision_on_top(document: Document) -> tuple[Step, Sequence[Splice]] | None:
    stacks = document.log.stacks()
    for step in reversed(stacks.revisions):
        # Every entry since must have been undone. If there were none, hand edits do not matter.
        if step.position < stacks.last_entry and step.place != _end(document):
            return None
        if changes := _applicable(document, step):
            return step, changes
    return None


def _applicable(document: Document, step: Step) -> Sequence[Splice]:
    checksum = zlib.crc32(document.file.data)
    if checksum in step.checksums:
        return step.way_back if checksum == step.checksums[-1] else ()
    return splices.relocated(document.file.text(), step.way_back)


def _reverse(document: Document, step: Step, changes: Sequence[Splice], did: Did) -> str:
    _rewrite(document, changes, Step(did, step.text, of=step.position))
    return step.text


def _merge(document: Document, lost: list[Lost]) -> str:
    file = document.file
    changes, rest = merging.put_back(
        file.text(), document.recovery.lost, save=lost[0].save, closing=document.replay.missing
    )
    text = "".join(each.text for each in lost)
    if not file.known:  # deleted while oracle was not running
        document.append(b"", b"")
    _rewrite(document, changes, Step(Did.MERGE, text), rest)
    return text


def _rewrite(
    document: Document, changes: Sequence[Splice], step: Step, still_lost: list[Lost] | None = None
) -> None:
    file = document.file
    data, way_back = file.spliced(changes, document.replay.length)
    checksums = zlib.crc32(file.data), zlib.crc32(data)
    with document.becoming(data, changes[0].line if changes else 0):
        place = _place(data, file.encoding, len(document.replay.starts))
        step = replace(step, place=place, way_back=way_back, checksums=checksums)
        with document.log.keeping(step):
            file.rewrite(data)
    document.recovery.rewritten(changes, still_lost)


def _append(document: Document, step: Step) -> str:
    """The journal may have been converted since the entry left it."""
    file = document.file
    entry = step.data if step.saved_as == file.saved_as else file.encoded(step.text)
    document.append(b"" if file.empty else document.repair(), entry)
    document.log.note(Step(Did.REDO, of=step.position))
    return step.text


def _is_back(document: Document, step: Step) -> bool:
    """An editor's old buffer may have restored it, or a kill may have kept it from leaving."""
    since = document.replay.starts[_entries_at(step.place) :]
    if document.file.empty or not since:
        return False
    return squeezed(step.text) in squeezed(document.text_from(since[0]))


def _end(document: Document) -> str:
    file = document.file
    return _place(file.data, file.encoding, 0 if file.empty else len(document.replay.starts))


def _place(data: bytes | bytearray, encoding: str, entries: int) -> str:
    """A name for the end of a journal, which survives a re-save and edits further up."""
    ending = squeezed(decode(data[-4096:], encoding))
    return f"{entries}:{zlib.crc32(ending[-200:].encode()):08x}"


def _entries_at(place: str) -> int:
    count = place.partition(":")[0]
    return int(count) if count.isdecimal() else 0
