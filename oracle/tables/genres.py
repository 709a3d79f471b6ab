"""Genres are folders of tables. One with a genre.toml is listed, and may build on another."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from oracle.problems import Problem, Refusal
from oracle.records import record
from oracle.tables import cache
from oracle.tables.model import COMMON
from oracle.tables.shelf import Shelf
from oracle.text import did_you_mean, listed, words

BUILDS_ON, ALSO_CALLED = "builds-on", "also-called"
LONGEST_NAME = 3  # words, of one that is looked for in a longer description
_REMEDY = f'Write one line, such as: {BUILDS_ON} = "fantasy"'


@record
class Settings:
    builds_on: str = ""
    also_called: tuple[str, ...] = ()


class Genres:
    """Those on a library's shelves."""

    def __init__(self, shelves: Callable[[], Sequence[Shelf]]) -> None:
        self._shelves = shelves
        self._files: dict[str, Path | None] = {}
        self._lineages: dict[str, tuple[str, ...]] = {}
        self._read: dict[str, Settings] = {}
        self._problems: list[Problem] = []

    def refresh(self) -> None:
        self._files.clear()
        self._lineages.clear()
        self._read.clear()

    def new_problems(self) -> list[Problem]:
        problems, self._problems = self._problems, []
        return list(dict.fromkeys(problems))

    def names(self) -> list[str]:
        """The ones to offer."""
        return sorted(filter(self.is_declared, self._folders()))

    def is_declared(self, name: str) -> bool:
        return self._file(name) is not None

    def find(self, typed: str) -> str:
        """The folder that a player means by `Sci-Fi`, or nothing. It need not be declared."""
        return next((name for name in self._folders() if _spelt(name) == _spelt(typed)), "")

    def meant(self, stated: str) -> str:
        """As `find`, but "dark fantasy" is fantasy, and "gothic science fiction" has two names.

        Of those, it is the narrower, or else one that is given by its own name, or else the first.
        """
        if not stated or (found := self.find(stated)):
            return stated and found
        said, lengths = words(stated[:200]), range(LONGEST_NAME, 0, -1)
        runs = ["".join(said[at : at + length]) for at in range(len(said)) for length in lengths]
        own, others = {_spelt(name): name for name in self.names()}, self._other_names()
        named = [names[run] for names in (own, others) for run in runs if run in names]
        return max(named, key=lambda name: len(self.lineage(name)), default="")

    def get(self, typed: str) -> str:
        if found := self.find(typed) or self._other_names().get(_spelt(typed)):
            return found
        raise Refusal(
            f'There is no genre "{typed}".{did_you_mean(typed, self.names())} '
            f"Choose {listed(self.names(), 'or')}, or name a folder of your own tables."
        )

    def lineage(self, name: str) -> tuple[str, ...]:
        """The genre, then the one that it builds on, and so on."""
        if name not in self._lineages:
            line, genre = [], name
            while genre and genre not in line:
                line.append(genre)
                genre = self._parent(genre)
            self._lineages[name] = tuple(line)
        return self._lineages[name]

    def _folders(self) -> list[str]:
        return list(dict.fromkeys(name for shelf in self._shelves() for name in shelf.folders()))

    def _file(self, name: str) -> Path | None:
        if name not in self._files:
            files = (shelf.genre_file(name) for shelf in self._shelves())
            self._files[name] = next(filter(None, files), None)
        return self._files[name]

    def _other_names(self) -> dict[str, str]:
        names = self.names()
        return {_spelt(other): name for name in names for other in self._settings(name).also_called}

    def _settings(self, name: str) -> Settings:
        if name not in self._read:
            file = self._file(name)
            try:
                self._read[name] = _settings_in(file) if file else Settings()
            except (OSError, ValueError) as error:
                message = f"this cannot be read: {error}"
                self._problems.append(Problem(str(file), 0, message, _REMEDY, error=True))
                self._read[name] = Settings()
        return self._read[name]

    def _parent(self, name: str) -> str:
        stated = self._settings(name).builds_on
        parent = self.find(stated) if stated else ""
        if stated not in ("", COMMON) and not parent:
            message = f'it builds on "{stated}", and there is no such genre'
            remedy = f"Choose {listed(self.names(), 'or')}."
            self._problems.append(Problem(str(self._file(name)), 0, message, remedy, error=True))
        return parent


def _spelt(name: str) -> str:
    return "".join(words(name))


def _settings_in(file: Path) -> Settings:
    key = f"genre {file}\n{cache.stamp_of(file.stat())}"
    if saved := cache.load(key):
        return Settings(json.loads(saved[BUILDS_ON]), tuple(json.loads(saved[ALSO_CALLED])))
    import tomllib  # slower than a whole roll, hence the cache

    settings = tomllib.loads(file.read_text("utf-8-sig"))
    parent, others = settings.pop(BUILDS_ON, ""), settings.pop(ALSO_CALLED, [])
    are_names = isinstance(others, list) and all(isinstance(n, str) for n in (parent, *others))
    if settings or not are_names:
        raise ValueError(
            f"its settings are {BUILDS_ON}, which names one genre, and {ALSO_CALLED}, a list"
        )
    cache.save(key, {BUILDS_ON: json.dumps(parent), ALSO_CALLED: json.dumps(others)})
    return Settings(parent, tuple(others))
