"""What the built-in rows after an action must keep to, whatever their words."""

import pytest

from oracle.gm.dealing import EFFECT_MARK
from oracle.gm.suggestions import SHADES
from oracle.tables import needs
from oracle.tables.library import Library

KINDS = ("fight", "sneak", "talk", "search", "move", "make", "tend", "endure", "cast")


@pytest.fixture(scope="module", params=SHADES.values())
def rows(request):
    library = Library()
    ids = (f"twist/{request.param}", f"twist/{request.param}-in-play")
    return [row for table_id in ids for row in library.get(table_id).rows]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_action_has_25_rows_at_each_shade(rows, kind):
    own = [row for row in rows if kind in {term.split()[0] for term in needs.stated(row.needs)}]
    assert len(own) >= 25


def test_no_row_names_the_target_twice(rows):
    """With only a pronoun to go by, "he sees what he is guarding" could be two people."""
    said = (row.text.partition(EFFECT_MARK)[0] for row in rows)
    assert [words for words in said if words.count("<@target>") > 1] == []
