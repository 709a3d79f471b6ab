"""Changes to whole lines in the middle of a journal, and finding their place after a hand edit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from oracle.records import record

CONTEXT = 3  # lines


@record
class Splice:
    line: int  # the index of the first line that is replaced
    old: str  # whole lines, with their ends
    new: str
    above: str = ""  # the lines just before it
    exact: bytes | None = None  # `new` as it once stood in the file, if encoding it would differ

    @property
    def growth(self) -> int:
        return self.new.count("\n") - self.old.count("\n")

    def reversed(self) -> "Splice":
        return Splice(self.line, self.new, self.old, self.above)


def lines_of(text: str) -> list[str]:
    """With their ends. Unlike `str.splitlines`, only a line feed ends one."""
    *whole, last = text.split("\n")
    return [*(f"{line}\n" for line in whole), *filter(None, [last])]


def applied(text: str, splices: Sequence[Splice]) -> str:
    lines = lines_of(text)
    for splice in reversed(splices):
        lines[splice.line : splice.line + len(lines_of(splice.old))] = [splice.new]
    return "".join(lines)


def way_back(text: str, splices: Sequence[Splice], first: int) -> Iterator[Splice]:
    """What takes these back, once they have been applied. The text is from line `first` on."""
    lines, shift, end = lines_of(text), 0, first
    for splice in splices:
        above = "".join(lines[max(splice.line - CONTEXT, end) - first : splice.line - first])
        yield Splice(splice.line + shift, splice.new, splice.old, above)
        shift += splice.growth
        end = splice.line + len(lines_of(splice.old))


def moved(line: int, splices: Sequence[Splice]) -> int:
    """Where the place before this line is afterwards."""
    return line + sum(max(s.growth, s.line - line) for s in splices if s.line < line)


def relocated(text: str, splices: Sequence[Splice]) -> list[Splice]:
    """Those that still apply to a text that has been edited, at their new lines."""
    lines, found, shift, end = lines_of(text), [], 0, 0
    for splice in splices:
        line = _place(text, lines, splice, splice.line + shift)
        if line is not None and line >= end:
            found.append(replace(splice, line=line, exact=None))
            shift, end = line - splice.line, line + len(lines_of(splice.old))
    return found


def _place(text: str, lines: list[str], splice: Splice, expected: int) -> int | None:
    def holds(line: int, wanted: str) -> bool:
        return line >= 0 and "".join(lines[line : line + len(lines_of(wanted))]) == wanted

    wanted, above = splice.above + splice.old, splice.above.count("\n")
    if not holds(expected - above, wanted) and wanted not in text:
        return expected if splice.old and holds(expected, splice.old) else None
    start = expected - above
    distances = range(max(len(lines), start) + 1)
    for line in chain.from_iterable((start - far, start + far) for far in distances):
        if 0 <= line <= len(lines) and holds(line, wanted):
            is_done = splice.new.startswith(splice.old) and holds(line + above, splice.new)
            return None if is_done else line + above
    return None
