import pytest

FOUR = "d4: 1 Ash; 2 Birch; 3 Cedar; 4 Elm"


@pytest.mark.parametrize(
    "text",
    [
        "| d4 | Tree |\n|--|--|\n|1|Ash|\n|2|Birch|\n|3|Cedar|\n|4|Elm|",
        "d4 | Tree\n--|--\n1|*Ash*\n2|[Birch](#b)\n3|[[Trees|Cedar]]\n4|<b>Elm</b><br>",
        "|||\n|-|-|\n|**d4**|**Tree**|\n|**1**|Ash|\n|**2**|Birch|\n|**3**|Cedar|\n|**4**|Elm|",
        "|Tree||||\n|-|-|-|-|\n|1|Ash|3|Cedar|\n|2|Birch|4|Elm|",
        "|Tree||||\n|-|-|-|-|\n|1|Ash|2|Birch|\n|3|Cedar|4|Elm|",
        "|Tree|\n|-|\n|1|Ash|3|Cedar|\n|2|Birch|4|Elm|",
        "|1|2|3|4|\n|-|-|-|-|\n|Ash|Birch|Cedar|Elm|",
        "|Tree||||\n|-|-|-|-|\n|1|2|3|4|\n|Ash|Birch|Cedar|Elm|",
        "|d4|1|2|3|4|\n|-|-|-|-|-|\n|Tree|Ash|Birch|Cedar|Elm|",
        "|1|Ash|\n|-|-|\n|2|Birch|\n|3|Cedar|\n|4|Elm|",
        "|Tree|\n|-|\n|Ash|\n|Birch|\n|Cedar|\n|Elm|",
        "> [!note]\n> |d4|Tree|\n> |-|-|\n> |1|Ash|\n> |2|Birch|\n> |3|Cedar|\n> |4|Elm|",
        "## Trees\n- Ash\n- Birch\n- Cedar\n- Elm\n\n## Links\n- [A](http://a.org)\n- [B](http://b.org)",
        "## Trees\nRoll d4:\n\n1. Ash\n2. Birch\n3. Cedar\n4. Elm",
        "## Trees\n\n1 Ash\n2 Birch\n3 Cedar\n4 Elm",
        "---\ntags:\n  - a\n  - b\n---\n- Ash\n- Birch\n- Cedar\n- Elm",
    ],
)
def test_every_layout_gives_the_same_table(shown, text):
    assert shown(text, "t.md") == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "|d2|1|2|\n|-|-|-|\n|1|A|B|\n|2|C|D|",
        "|d2|d2|Result|\n|-|-|-|\n|1|1|A|\n||2|B|\n|2|1|C|\n||2|D|",
        "|dice: 1d2;1d2|Result|\n|-|-|\n|1;1|A|\n|1;2|B|\n|2;1|C|\n|2;2|D|",
    ],
)
def test_two_dice_give_the_tens_and_the_units(shown, text):
    assert shown(text, "t.md") == "d2*10+d2: 11 A; 12 B; 21 C; 22 D"


@pytest.mark.parametrize(
    "text",
    [
        "# Road\n- 1-3: Mud\n- 4: Inn",
        "# Road\n1-3. Mud\n4. Inn",
        "# Road\n\n1-3 Mud\n\n4 Inn",
        "# Road\n\n|1-3|4|\n|-|-|\n|Mud|Inn|",
    ],
)
def test_ranges_count_in_a_list_too(shown, text):
    assert shown(text, "t.md") == "d4: 1-3 Mud; 4 Inn"


def test_tables_side_by_side_with_their_own_dice_stay_apart(read):
    text = "|d2|Tree|d3|Bird|\n|-|-|-|-|\n|1|Ash|1|Owl|\n|2|Elm|2|Jay|\n|||3|Rook|"
    assert [(t.name, len(t.rows)) for t in read(text, "t.md").tables] == [("Tree", 2), ("Bird", 3)]


def test_a_table_is_named_by_its_block_id_its_header_or_its_heading(read):
    table = "|d2|{}|\n|-|-|\n|1|A|\n|2|B|\n".format
    text = f"# Woods\n{table('X')}\n^trees\n\n{table('Bird')}\n{table('Result')}\n{table('Bird')}"
    ids = [found.id for found in read(text, "t.md").tables]
    assert ids == ["t/trees", "t/bird", "t/woods", "t/bird-2"]


def linking(target, block):
    return f"|dice: 1d1|X|\n|-|-|\n|1|`dice: [[{target}]]` and `dice: 2d1`|\n^{block}\n\n"


def test_a_nested_roll_finds_its_note_anywhere_in_the_vault(shelved):
    roller = shelved(
        {
            "a/Road.md": linking("Wild Beasts#^big", "main") + "- decoy\n- decoy\n^big",
            "b/Wild Beasts.md": "|dice: 1d1|X|\n|-|-|\n|1|a bear|\n^big",
        }
    )
    assert roller.text("a/road/main") == "a bear and 2"


def test_a_renamed_note_still_rolls_its_own_tables(shelved):
    roller = shelved({"copy.md": linking("Old Name#^big", "main") + "- a bear\n- a bear\n^big"})
    assert roller.text("copy/main") == "a bear and 2"


def test_roll_twice_gives_two_other_rows(shelved):
    roller = shelved({"t.md": "|d3|X|\n|-|-|\n|1|A|\n|2|B|\n|3|Roll twice on this table.|"})
    assert roller.roll(roller.library.get("t"), 3).text in ("A; B", "B; A")


def test_our_own_marks_in_a_foreign_row_are_plain_words(shelved):
    roller = shelved({"t.md": "|d1|X|\n|-|-|\n|1|a/an <npc> \\| C:\\\\x|"})
    assert roller.text("t") == "a/an <npc> | C:\\x"


def test_a_note_with_no_table_has_none(read):
    assert not read("# Diary\n\nWe left.\n\nIt rained.\n\n- [ ] buy\n- [x] sell\n", "t.md").tables
