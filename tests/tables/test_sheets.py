"""CSV, TSV and PSV."""

import pytest

ROAD = "d6: 1-2 Wolves; 3-5 Mud, deep; 6 An inn"


@pytest.mark.parametrize("name", ["t.csv", "t.txt"])
@pytest.mark.parametrize(
    "text",
    [
        '1-2,Wolves\n3-5,"Mud, deep"\n6,An inn',
        "1-2,Wolves\n3-5,Mud, deep\n6,An inn",
        "Roll;Result\r\n1–2;Wolves\r\n3–5;Mud, deep\r\n6;An inn\r\n",
        "sep=;\n1-2;Wolves\n3-5;Mud, deep\n6;An inn",
        "d6\tRoad\n1-2\tWolves\n3-5\tMud, deep\n6\tAn inn",
        " 1-2 | Wolves \n 3-5 | Mud, deep \n 6   | An inn ",
        'Road,,\n,,\nd6,Result,\n1-2,Wolves,\n,,\n3-5,"Mud, deep",\n6,An inn,',
        ',Roll,Result\n,1-2,Wolves\n,3-5,"Mud, deep"\n,6,An inn',
        'Result,Roll\nWolves,1-2\n"Mud, deep",3-5\nAn inn,6',
        'Min,Max,Result\n1,2,Wolves\n3,5,"Mud, deep"\n6,6,An inn',
        '1,2,Wolves\n3,5,"Mud, deep"\n6,,An inn',
        'Weight,Result\n2,Wolves\n3,"Mud, deep"\n1,An inn',
        'Result,Weight\nWolves,2\n"Mud, deep",3\nAn inn,1\nTotal,6',
        'id,name,weight\n1,Wolves,2\n2,"Mud, deep",3\n3,An inn,1',
        'Wolves,2\n"Mud, deep",3\nAn inn,1',
        'sep=\\\n1-2\\Wolves\n3-5\\"Mud, deep"\n6\\An inn',
        'sep=^\n1-2^Wolves\n3-5^"Mud, deep"\n6^An inn',
        "2|Wolves\n5|Mud, deep\n6|An inn",
        '="1-2",Wolves\n="3-5","Mud, deep"\n6.0,An inn',
        '1-2,3-5,6\nWolves,"Mud, deep",An inn',
        'Roll,Result\n1-2,Wolves\nRoll,Result\n3-5,"Mud, deep"\n6,An inn',
        '1-2,<b>Wolves</b>\n3-5,"Mud,\ndeep"\n6,[An inn](https://example.org)',
    ],
)
def test_every_way_of_saving_gives_the_same_table(shown, text, name):
    assert shown(text, name) == ROAD


def test_columns_keep_their_names_and_short_rows_their_places(read):
    (table,) = read("d3,Name,Job,Town\n1,Ana,,Rye\n2,Bo\n3,Cy,Smith,Ely", "t.csv").tables
    assert table.columns == ("Name", "Job", "Town")
    assert [row.text for row in table.rows] == ["Ana | | Rye", "Bo", "Cy | Smith | Ely"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Item,Cost\nRope,5\nLamp,2", "d2: 1 Rope | 5; 2 Lamp | 2"),
        ("1,10,gold\n2,20,silver\n3,50,copper", "d3: 1 10 | gold; 2 20 | silver; 3 50 | copper"),
        ("1,Rope,2,long\n2,Lamp,9,dim", "d2: 1 Rope | 2 | long; 2 Lamp | 9 | dim"),
        ("Cost,Item\n50,Rope\n7,Lamp", "d2: 1 50 | Rope; 2 7 | Lamp"),
        ("Worth,Item,Roll\n40,Rope,1-3\n9,Lamp,4", "d4: 1-3 40 | Rope; 4 9 | Lamp"),
        ("Weight,Item,d4\n40,Rope,1-3\n9,Lamp,4", "d4: 1-3 40 | Rope; 4 9 | Lamp"),
        ("Name,Odds,Kinds\nAsh,3,a;b\nElm,1,c;d", "d4: 1-3 Ash | a;b; 4 Elm | c;d"),
        ("Prix,Objet,Jet\n40,Rope,1-3\n9,Lamp,4", "d4: 1-3 40 | Rope; 4 9 | Lamp"),
        ("d4,Depth,Foe\n1-3,1-5,Rat\n4,6-9,Eel", "d4: 1-3 1-5 | Rat; 4 6-9 | Eel"),
        ("Ana,Smith\nBo,Guard", "d2: 1 Ana | Smith; 2 Bo | Guard"),
        ("Result\nAsh\nElm", "d2: 1 Ash; 2 Elm"),
        ('"Mud, deep"\nAsh', "d2: 1 Mud, deep; 2 Ash"),
        ("Mud, deep\nAsh\nElm", "d3: 1 Mud, deep; 2 Ash; 3 Elm"),
        ('1,"Halt!" he cries\n2,A 6" nail', 'd2: 1 "Halt!" he cries; 2 A 6" nail'),
        ("Weight,Result\n0.25,Ash\n0.75,Elm", "d100: 1-25 Ash; 26-100 Elm"),
        ("Weight,Result\n1,Ash\n2,Elm\n3,Oak", "d6: 1 Ash; 2-3 Elm; 4-6 Oak"),
        ("30%,Ash\n10%,Elm\n60%,Oak", "d100: 1-30 Ash; 31-40 Elm; 41-100 Oak"),
        ("1,Ash\n2,Elm\nBirds,\n1,Owl\n2,Jay", "d2: 1 Ash; 2 Elm\nd2: 1 Owl; 2 Jay"),
        ("1,Ash\n2,Elm\n\n1,Owl\n2,Jay", "d2: 1 Ash; 2 Elm\nd2: 1 Owl; 2 Jay"),
    ],
)
def test_other_columns_are_not_taken_for_rolls(shown, text, expected):
    assert shown(text, "t.csv") == expected


def test_numbers_that_could_mean_anything_name_the_option_that_settles_it(read, shown):
    text = "1,Ash\n3,Elm\n7,Oak"
    assert "--numbers" in read(text, "t.csv").errors[0].remedy
    assert shown(text, "t.csv", numbers="tops") == "d7: 1 Ash; 2-3 Elm; 4-7 Oak"
    assert shown(text, "t.csv", numbers="weights") == "d11: 1 Ash; 2-4 Elm; 5-11 Oak"


def test_a_doubtful_header_is_a_stated_assumption(read, shown):
    text = "Tree,Bird\nAsh,Owl\nElm,Jay"
    assert "--header" in read(text, "t.csv").notes[0][1]
    assert shown(text, "t.csv", header=True) == "d2: 1 Ash | Owl; 2 Elm | Jay"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Roll,Result\n02-Jan,Wolves\n05-Mar,Mud\n6,Inn", 2, "made into a date"),
        ("1,Ash\n2,Elm\nx3,Oak\n4,Yew", 3, "is not a roll"),
        ("l,Ash\n2,Elm\n3,Oak\n4,Yew", 1, "is not a roll"),
        ("99999999999|Ash\n2|Elm\n4|Oak", 1, "is not a roll"),
        ('1,Ash\n2,"Elm\n3,Oak', 2, "never closed"),
    ],
)
def test_a_damaged_row_is_never_dropped_in_silence(read, text, line, words):
    assert any(p.line == line and words in p.message for p in read(text, "t.csv").problems)


@pytest.mark.parametrize(
    ("text", "table"),
    [
        ("1,Winter\n2,Spring\n3,Summer", "d3: 1 Winter; 2 Spring; 3 Summer"),
        ("1-2,Dusk\n3-4,Fog\n5-6,Total darkness", "d6: 1-2 Dusk; 3-4 Fog; 5-6 Total darkness"),
        ("1-2,None\n3-4,Partial\n5-6,Total", "d6: 1-2 None; 3-4 Partial; 5-6 Total"),
        ("Weight,Result\n2,Bat\n2,Rat\n4,Summoner", "d8: 1-2 Bat; 3-4 Rat; 5-8 Summoner"),
        ("Weight,Result\n2,Bat\n2,Rat\n4,Total weight:", "d4: 1-2 Bat; 3-4 Rat"),
    ],
)
def test_a_last_row_is_skipped_only_if_it_is_the_total_of_the_weights(shown, text, table):
    assert shown(text, "t.csv") == table
