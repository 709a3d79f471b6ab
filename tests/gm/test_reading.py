"""Reading actions and questions, and guessing facts from the player's words."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle.gm.reading import Being, Known, LineReading, Reader, Thing
from oracle.tables.library import Library

CAST = [
    Known("Bram", "person", "he"),
    Known("Parvaneh Sabbagh", "person", "she"),
    Known("Duke", "beast"),
    Known("Necromancer"),
    Known("Will"),
    Known("Captain Reyes", "person"),
    Known("The Lock-keepers"),
    Known("Mark"),
]
READER = Reader(Library())


def misread(file, read):
    """The labelled lines that are read otherwise, with how they are read."""
    wrong = {}
    for line in Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            text, *label = map(str.strip, line.split("|"))
            reading = read(text, CAST, "Wren")
            found = [
                " ".join(filter(None, ["open" * reading.open, reading.kind, reading.way])) or "-",
                reading.target.name if reading.target else "-",
                reading.object.words if reading.object else "-",
            ]
            if found[: len(label)] != label:
                wrong[line] = found
    return wrong


def test_the_labelled_actions():
    assert misread("actions.txt", READER.action) == {}


def test_the_labelled_questions():
    assert misread("questions.txt", READER.question) == {}


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Ask Parvaneh", Being("Parvaneh Sabbagh", "Parvaneh", True, "person", None, "she")),
        ("Bribe the lock-keepers", Being("The Lock-keepers", "one of the Lock-keepers", True)),
        ("Ask Will what he saw", Being("Will", "Will", True)),
        ("Trip a bandit", Being("the bandit", "the bandit", False, "person", "enemy")),
        ("Calm my horse", Being("your horse", "your horse", False, "beast", "ally")),
        ("Hail the ferryman", Being("the ferryman", "the ferryman", False, "person", None, "he")),
    ],
)
def test_a_target_comes_with_what_is_known_of_it(text, target):
    assert READER.action(text, CAST).target == target


def test_a_pronoun_is_the_latest_member_that_it_fits():
    cast = [Known("Duke", "beast"), Known("Ilse", "person", "she"), Known("Oren"), Known("Bram")]
    assert READER.action("Punch him", cast).target.name == "Oren"
    assert READER.action("Punch her", cast).target.name == "Ilse"
    assert READER.action("Punch her", cast[:1]).target.words == "she"


def test_an_object_has_a_number_and_a_class():
    assert READER.action("Read the ledgers").object == Thing("the ledgers", True, "document")
    assert READER.action("Fix our boat").object == Thing("your boat", False, "vehicle")


@pytest.mark.parametrize(
    ("text", "actor"),
    [
        ("Bram talks her round", "Bram"),
        ("The old guard tries to grab me", "the old guard"),
        ("Wren climbs the wall", None),
        ("Bram and I climb the wall", None),
        ("Mark the door", None),
    ],
)
def test_the_actor_is_another_who_is_the_subject(text, actor):
    found = READER.action(text, CAST, "Wren").actor
    assert (found and found.name) == actor


@pytest.mark.parametrize("text", ["", "?!", "stab " * 20_000, "x" * 100_000, "扉を開ける"], ids=len)
def test_what_cannot_be_read_is_unsure(text):
    assert READER.action(text, CAST) == READER.question(text, CAST) == LineReading()


SCRAPS = "is the not Bram's her I to of and what , . there guard pick lock my as ' Will - İ 3 Dr"


@given(st.lists(st.sampled_from(SCRAPS.split()), max_size=9).map(" ".join) | st.text(max_size=20))
def test_any_words_at_all_can_be_read(text):
    cast = [*CAST, Known(text)]
    for reading in READER.action(text, cast, "Mark"), READER.question(text, cast):
        assert reading.kind or not reading.way
        READER.bears_on(text, reading, text)
    READER.sort(text, [text]), READER.stance([text]), READER.pronoun(text, [text])
    READER.scene(text, [text], [text]), READER.strangers(text, cast), READER.thread(text)
    assert bool(READER.short_name(text)) == bool(text)


def test_a_players_words_add_to_ours_and_come_first(tmp_path):
    (tmp_path / "mine/words").mkdir(parents=True)
    (tmp_path / "mine/words/actions.yaml").write_text(
        "verbs:\n  include: words/actions/verbs\n  rows:\n"
        "    - move climb = escalar, trepar\n    - talk charm = dance\n    - fight = acuchillé\n",
        encoding="utf-8",
    )
    reader = Reader(Library([tmp_path / "mine"]))
    texts = ["Escalar la pared", "Dance with Bram", "Swim the moat"]
    assert [reader.action(text).way for text in texts] == ["climb", "charm", "swim"]
    assert reader.action("Acuchillé al guardia").kind == "fight"


@pytest.mark.parametrize(
    ("name", "aspects", "sort"),
    [
        ("Duke", ["Old Bloodhound"], "beast"),
        ("Old Bloodhound", [], "beast"),
        ("K-7", ["Maintenance Drone"], "machine"),
        ("Ilse", ["Afraid of Dogs"], None),
        ("Ilse", ["Hates Dogs", "Raised by Wolves", "Strong as an Ox"], None),
        ("Ilse", ["Dog Trainer"], "person"),
        ("Ilse", ["Wolf of the Docks"], None),
        ("Fox", ["Retired Burglar"], "person"),
        ("Amelia Crow", [], None),
        ("Captain Hawk", [], "person"),
        ("Ilse", ["Lone Wolf", "Black Sheep", "Night Owl"], None),
        ("Ilse", ["Eyes Like a Hawk", "Has a Pet Rat"], None),
    ],
)
def test_sort(name, aspects, sort):
    assert READER.sort(name, aspects) == sort


@pytest.mark.parametrize(
    ("aspects", "stance"),
    [
        (["My Sister"], "ally"),
        (["Sworn to Kill Me"], "enemy"),
        (["My Sister", "Wants Me Dead"], "enemy"),
        (["Owes Me a Favour"], "friendly"),
        (["Doesn't Trust Me"], "wary"),
        (["Killed My Brother"], "enemy"),
        (["My Sister's Landlord"], None),
        (["Reformed Bandit", "Hunted by Assassins", "Glass Jaw"], None),
    ],
)
def test_stance(aspects, stance):
    assert READER.stance(aspects) == stance


@pytest.mark.parametrize(
    ("name", "texts", "pronoun"),
    [
        ("Oren", ["Oren shakes his head."], "he"),
        ("Oren", ["Oren takes her hand."], None),
        ("Oren", ["Oren watches the widow steady herself."], None),
        ("Oren", ["My Sister"], "she"),
        ("Mrs Ottley", [], "she"),
        ("Captain Reyes", [], None),
    ],
)
def test_pronoun(name, texts, pronoun):
    assert READER.pronoun(name, texts) == pronoun


@pytest.mark.parametrize(
    ("title", "passages", "facts"),
    [
        ("The Crowded Tavern", [], "crowd indoors"),
        ("The Crowded Tavern", ["By midnight the room is empty."], "alone indoors"),
        ("The Crowded Tavern", ["I step outside.", "There is no crowd."], "outdoors"),
        ("Into the Caves", ["I am alone."], "alone indoors underground"),
        ("Into the Caves", ["I am alone.", "A miner comes limping up."], "indoors underground"),
        ("The Road to the Palace", ["I am not alone."], "outdoors"),
        ("Dawn", ["We ride into the forest. I think of the crowd in the inn."], "outdoors forest"),
        ("Dawn", ['"Meet me in the cellar," she says. The bottle is empty.'], ""),
        ("Dawn", ["No one is here."], "alone"),
        ("The Cellar Door", [], ""),
    ],
)
def test_scene_facts(title, passages, facts):
    assert READER.scene(title, [], passages) == set(facts.split())


def test_prose_brings_in_strangers_the_latest_first():
    passage = "Bram waves. A ferryman steps out, thin as a heron, with two dogs. I see no guards."
    names = [being.name for being in READER.strangers(passage, CAST)]
    assert names == ["one of the dogs", "the ferryman"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Who burned the mill", "puzzle"),
        ("Find out why the bells stopped", "puzzle"),
        ("The Mystery of the Wet Stair", "puzzle"),
        ("Find my brother", "goal"),
        ("Rescue the miller", "goal"),
        ("The Salt Road", None),
    ],
)
def test_thread(name, kind):
    assert READER.thread(name) == kind


@pytest.mark.parametrize(
    ("text", "clock", "bears"),
    [
        ("Sneak across the yard", "Alarm", True),
        ("Sneak across the yard", "The Guards Wake", True),
        ("Sneak across the yard", "The River Rises", False),
        ("Patch the leaking hull", "Hull Breach", True),
        ("Douse the flames", "The Fire Spreads", True),
        ("Get the cake into the oven", "The Duke Gets Home", False),
    ],
)
def test_a_line_bears_on_a_clock(text, clock, bears):
    assert READER.bears_on(text, READER.action(text), clock) == bears


@pytest.mark.parametrize(
    ("name", "short", "plural"),
    [
        ("Parvaneh Sabbagh", "Parvaneh", False),
        ("Old Matyas", "Old Matyas", False),
        ("Captain Reyes", "Captain Reyes", False),
        ("The Bailiff", "the Bailiff", False),
        ("The Lock-keepers", "the Lock-keepers", True),
        ("Necromancer", "the Necromancer", False),
        ("Dock Rats", "the Dock Rats", True),
        ("Silas", "Silas", False),
        ("Duke", "Duke", False),
        ("Amelia Crow", "Amelia", False),
        ("Commissioner Brandt", "Commissioner Brandt", False),
        ("Giles Warden", "Giles Warden", False),
        ("Ansa the Red", "Ansa", False),
        ("The Sisters of Mercy", "the Sisters of Mercy", True),
        ("Unit 7", "Unit 7", False),
    ],
)
def test_names(name, short, plural):
    assert (READER.short_name(name), READER.is_plural(name)) == (short, plural)


def test_words_that_address_the_player():
    assert READER.addresses_you("it costs your last coin") and READER.addresses_you("you're seen")
    assert not READER.addresses_you("a young guard looks up")


def test_every_kind_and_way_in_the_words_is_one_that_a_row_may_need():
    library = Library()
    terms = {""}
    for row in library.get("words/terms").rows:
        kind, _, ways = row.text.partition(":")
        terms |= {kind, *(f"{kind} {way.strip()}" for way in ways.split(","))}
    for name in (
        "actions/verbs",
        "actions/manners",
        "actions/cues",
        "questions/open",
        "questions/forms",
        "questions/states",
        "questions/verbs",
    ):
        for row in library.get(f"words/{name}").rows:
            label = row.text.partition("=")[0].removeprefix("maybe").removeprefix("always")
            assert label.strip() in terms, name
