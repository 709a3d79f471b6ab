"""Finding the table that a player means, by any words of its path or name."""

from collections.abc import Sequence
from itertools import takewhile

from oracle.problems import Refusal
from oracle.tables.library import VOCABULARY, Library
from oracle.tables.model import Label, Table, id_of
from oracle.tables.precedence import has_precedence
from oracle.text import did_you_mean, words

MOST_CHOICES = 12
SHORTHAND = {"name": "name/person", "names": "name/person"}


def matching(library: Library, query: str, among: Sequence[Label] = ()) -> list[Label]:
    """Tables whose path or name holds a word beginning with each word of the query."""
    typed = words(query)

    def fits(label: Label) -> bool:
        path = f"{label.id} {label.name}"
        if path.isascii() and not all(start in path.lower().replace("'", "") for start in typed):
            return False  # most are ruled out without being split into words
        known = words(path)
        return all(any(word.startswith(start) for word in known) for start in typed)

    if among:
        return [*filter(fits, among)]
    return [*filter(fits, library.labels_in_genre())] or [
        label
        for label in filter(fits, library.labels())
        if VOCABULARY in typed or not library.is_vocabulary(label.id)
    ]


def nearer(library: Library, query: str, found: Table) -> list[Label]:
    """Tables kept with this game that the query also fits, though a farther one fits better."""
    if found in library.from_journal:
        return []
    shelves = library.shelves_of_this_game
    closer = takewhile(lambda shelf: shelf.find(found.id) is not found, shelves)
    labels = [label for shelf in closer for label in shelf.labels()]
    return matching(library, query, labels) if labels else []


def search(library: Library, query: str) -> Table:
    """The one table that a player means, or a refusal that lists the choices."""
    query = query.rpartition("oracle_rollable:")[2]  # how Datasworn begins an id
    table = library.find(id_of(query))
    if table and ("/" in query or not _gives_way(library, table.id)):
        return table
    typed, matches = words(query), matching(library, query)
    if any_is_players := any(library.is_players(label.id) for label in matches):
        matches = [label for label in matches if not _gives_way(library, label.id)]
    elif table:
        return table
    so_named = [label for label in matches if words(label.name) == typed]
    # A table of the player's keeps its short name, whatever is built in beside it.
    if len(own := [label for label in so_named if library.is_players(label.id)]) == 1:
        return library.get(own[0].id)
    best = so_named or _closest(matches, typed)
    if id_of(query) in SHORTHAND and not (any_is_players and len(best) == 1) and not own:
        return library.get(SHORTHAND[id_of(query)])
    if len(best) != 1:
        raise _several(query, best) if best else _none(library, query)
    return library.get(best[0].id)


def _gives_way(library: Library, table_id: str) -> bool:
    return not (library.is_players(table_id) or has_precedence(library.without_genre(table_id)))


def _closest(matches: list[Label], typed: tuple[str, ...]) -> list[Label]:
    """Those that end in all of the words, or else in the last, or else that hold each whole."""
    return (
        [m for m in matches if words(m.id)[-len(typed) :] == typed]
        or [m for m in matches if typed[-1:] in (words(m.id)[-1:], words(m.name))]
        or [m for m in matches if set(typed) <= set(words(f"{m.id} {m.name}"))]
        or matches
    )


def _none(library: Library, query: str) -> Refusal:
    hint = did_you_mean(query, (label.id for label in library.labels_in_genre()))
    return Refusal(f'No table matches "{query}".{hint} See them all: oracle tables list')


def _several(query: str, labels: Sequence[Label]) -> Refusal:
    choices = [f"  {label.id}" for label in labels[:MOST_CHOICES]]
    if len(labels) > MOST_CHOICES:
        choices.append(f"  and {len(labels) - MOST_CHOICES} more")
    return Refusal("\n".join([f'Several tables match "{query}". Add a word:', *choices]))
