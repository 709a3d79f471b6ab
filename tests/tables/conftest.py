import pytest

from oracle.dice import Chance
from oracle.tables import checking, readers
from oracle.tables.library import Library
from oracle.tables.model import Hints
from oracle.tables.rolling import Roller
from oracle.tables.template import readable


@pytest.fixture
def read():
    """Read text or bytes as the file of that name, and check it as `tables show` does."""

    def run(content, name="t.txt", **hints):
        data = content if isinstance(content, bytes) else content.encode()
        reading = readers.read_bytes(data, name, "t", Hints(**hints))
        library = Library()
        library.previewed = {table.id: table for table in reading.tables}
        checking.check(reading, library)
        return reading

    return run


@pytest.fixture
def shown(read):
    """A file's tables, each on a line as `die: low-high text; ...`. It must have no flaws."""

    def row_as_text(row):
        roll = row.low if row.low == row.high else f"{row.low}-{row.high}"
        return f"{roll} {readable(row.text)}"

    def run(content, name="t.txt", *, flawed=False, **hints):
        reading = read(content, name, **hints)
        assert bool(reading.problems) == flawed, reading.problems
        return "\n".join(f"{t.dice}: {'; '.join(map(row_as_text, t.rows))}" for t in reading.tables)

    return run


@pytest.fixture
def shelved(tmp_path):
    """A seeded roller whose library has these files, by name, on its first shelf."""

    def run(files, genre=""):
        for name, text in files.items():
            path = tmp_path / "shelf" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return Roller(Library([tmp_path / "shelf"], genre=genre), Chance(1))

    return run
