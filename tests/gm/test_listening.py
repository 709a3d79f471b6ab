"""What the game master knows, and that it never says what it knows to be false."""

import re

import pytest

from oracle.game import Game

ROLLS = (
    "@ Climb the wall",
    "@ Search the room",
    "@ Sneak past",
    "@ Bake a cake",
    "@ Swim across",
    "@ Cast a spell of light",
    "@ Bind the wound",
    "@ Frobnicate",
    "Is it locked?",
    "Is it raining?",
    "Is there a way out?",
    "Do I find anything?",
    "Is it a trap?!",
)


def offered(play, lines, seeds=6):
    """Every suggestion for these lines, at each shade, over several seeds."""
    texts = []
    for seed in range(seeds):
        game = Game(play.path, seed=seed)
        for line in (f"{line} ={face}" for line in lines for face in (1, 3, 4, 6)):
            texts += [
                f"{s['text']} {s['effect']}" for s in game.play(line).json().get("suggestions", [])
            ]
            game.play("/undo")
    assert len(texts) >= len(lines) * seeds * 3
    return "\n".join(texts)


@pytest.fixture
def hero(hero):
    hero("/suggest on")
    return hero


@pytest.mark.parametrize(
    ("lines", "fact", "value"),
    [
        (["/npc Duke: Old Bloodhound"], "sort", "beast"),
        (["/npc Duke", "My dog Duke sniffs the air."], "sort", "beast"),
        (["/npc Duke: Maintenance Drone"], "sort", "machine"),
        (["/npc Duke: Elderly, Opinionated Mule"], "sort", "beast"),
        (["/npc Duke: Ship Computer, Polite to a Fault"], "sort", "machine"),
        (["/npc Duke: Never Trusted a Computer"], "sort", "person"),
        (["/npc Duke: Afraid of Dogs"], "sort", "person"),
        (["/npc Duke: Old Bloodhound", "/set Duke: machine"], "sort", "machine"),
        (["/thing Duke: Rusty"], "sort", "thing"),
        (["/foe Duke"], "stance", "enemy"),
        (["/npc Duke"], "stance", None),
        (["/foe Duke", "/set Duke wary"], "stance", "wary"),
        (["/npc Duke: My Brother"], "pronoun", "he"),
        (["/npc Duke: Tall", "/set Duke: they; ally"], "pronoun", "they"),
        (["/npc Duke"], "here", True),
        (["/npc Duke", "/scene Later"], "here", False),
        (["/npc Duke: My Cousin, Far Away on Mars", "Duke laughs."], "here", False),
        (["/npc Duke: My Cousin, Far Away on Mars", "Duke walks in."], "here", True),
        (["/npc Duke: My Cousin, Far Away on Mars", "/set Duke: here"], "here", True),
        (["/npc Duke", "/scene Later", "I get Duke on the radio.", "Duke laughs."], "here", False),
        (["/npc Duke", "/scene Later", "Duke sits down.", "Duke is on the phone."], "here", True),
        (["/npc Duke", "/scene Later", "Duke's handwriting is poor."], "here", False),
        (["/npc Duke", "/scene Later", "Duke's boots creak."], "here", True),
        (["/npc Duke", "/scene Later", "I think about Duke."], "here", False),
        (["/npc Duke", "Duke nods. Then Duke walks off."], "here", False),
        (["/npc Duke", "/set Duke: away", "/scene Later", "Duke laughs."], "here", False),
        (["/npc Duke", "/set Duke: away", "/scene Later", "/set Duke: here"], "here", True),
        (["/npc Duke", "/set Duke: here", "/scene Later"], "here", False),
        (["/npc Duke", "/condition Duke: Wet (scene)", "/scene Later"], "here", False),
    ],
)
def test_facts_are_guessed_and_corrected(hero, lines, fact, value):
    hero(*lines)
    assert hero.member("Duke")[fact] == value


def test_a_rolled_name_brings_its_pronoun(play):
    play(*["/npc"] * 12)
    assert {"he", "she"} <= {member["pronoun"] for member in play.status["cast"]}


@pytest.mark.parametrize(
    "line", ["/set Bram: purple", "/set Bram: crowd", "/set Scene: ally", "/set Nobody: ally"]
)
def test_a_fact_that_makes_no_sense_is_refused(hero, line):
    hero("/npc Bram")
    assert "/" in hero.refused(line)


def test_the_scenes_facts_are_shown_and_end_with_it(hero):
    assert "alone, indoors" in hero("/scene Somewhere", "/set alone; indoors", "/set").text
    assert "alone" not in hero("/scene Elsewhere", "/set").text.split("\n")[0]


@pytest.mark.parametrize("rules", ["highlow", "allocation"])
@pytest.mark.parametrize(
    ("line", "kind", "target"),
    [
        ("@ Talk Bram round", "talk", "Bram Oyelaran"),
        ("@ Stab him", "fight", "Bram Oyelaran"),
        ("Does Bram suspect?", "mind", "Bram Oyelaran"),
        ("What does Bram do?", "deed", "Bram Oyelaran"),
        ("Is the bridge down?", "fact", None),
        ("@ Ανεβαίνω τον τοίχο", None, None),
    ],
)
def test_a_reply_says_how_its_line_was_read(new_game, rules, line, kind, target):
    reply = new_game(rules=rules)("/npc Bram Oyelaran", line)
    assert reply.json()["reading"] == {"kind": kind, "target": target}


def test_nothing_far_away_is_named_after_a_roll(hero):
    hero("/npc Yeva: Tall", "/faction Lockmen: Proud", "/place Weir: Loud", "/thread Find Ziggy")
    hero("Yeva waits at the Weir, among Lockmen.", "/npc Bram: My Brother", "/scene Upriver")
    hero("/npc Odo: Short", "/set Odo: away", "Odo is on my mind, and I think about Yeva.")
    assert not re.findall("Yeva|Lockmen|Weir|Ziggy|Bram|Odo", offered(hero, ROLLS))


def test_nobody_is_about_when_you_are_alone(hero):
    hero("/scene The cave", "/set Scene: alone")
    company = (
        r"\b(?:crowd|onlookers?|bystanders?|passers?-by|everyone|everybody|audience|witness\w*)\b"
    )
    assert not re.findall(company, offered(hero, ROLLS, seeds=12))


def test_a_beast_never_speaks(hero):
    hero("/npc Duke: Old Bloodhound", "/set Duke: ally", "Duke pads beside me.")
    lines = ["@ Calm Duke", "@ Order Duke to stay", "Does Duke help?", "Does Duke know the way?"]
    speech = r"Duke (?:says|tells|asks|explains|promises|agrees|admits|shouts|laughs|demands)"
    assert not re.findall(speech, offered(hero, [*lines, *ROLLS[:4]]))


def test_the_target_is_named_briefly_and_effects_fall_on_them_in_full(hero):
    hero("/npc Parvaneh Sabbagh: Tall")
    texts = offered(hero, ["@ Convince Parvaneh to help"], seeds=20).split("\n")
    assert sum("Parvaneh" in text for text in texts) > len(texts) / 2
    assert not [t for t in texts if "Sabbagh" in t and not re.search(r"Parvaneh Sabbagh: ", t)]


def test_a_card_that_was_never_used_stays_out_of_twists(hero):
    hero("/faction", "/scene Later")
    name = hero.status["cast"][-1]["name"].removeprefix("The ")
    assert not [n for n in range(40) if name in hero("/twist").text]
    hero(f"I go to see the {name}.")
    assert [n for n in range(60) if name in hero("/twist").text]


def test_a_roll_that_bears_on_a_clock_proposes_its_tick(hero):
    hero("/clock The Guards Wake 4", "/clock Mend the Boat 4 goal")
    ticks = {
        "@ Sneak past the guards =2": ["tick The Guards Wake"],
        "@ Sneak past the guards =5": [],
        "@ Patch the boat =5": ["tick Mend the Boat"],
        "@ Bake a cake =2": [],
    }
    for line, effects in ticks.items():
        assert [each["effect"] for each in hero(line).json().get("suggestions", [])] == effects


def test_a_first_meeting_rolls_a_stance(hero):
    assert "Bram" in hero("/npc Bram", "How does Bram react?").json()["lead"]
    assert hero.member("Bram")["stance"]
    hero("/npc Yeva", "/set Yeva: ?")
    assert hero.member("Yeva")["stance"]


def test_a_foe_tries_something_and_a_failed_resistance_hurts(hero):
    assert "Thug" in hero("/conflict", "/foe Thug", "/turn Thug").json()["suggestions"][0]["text"]
    assert hero("/resist =2").json()["suggestions"][0]["effect"].startswith("condition Ines: ")


def test_a_misread_roll_can_be_read_again(hero):
    assert "no roll" in hero.refused("/twist talk")
    reply = hero("/npc Bram", "@ Frobnicate Bram =4", "/twist talk").json()
    assert (reply["reading"]["kind"], len(reply["suggestions"])) == ("talk", 3)


def test_a_replaced_table_replaces_every_row_of_its_shade(hero, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "twist.yaml").write_text("cost: [cela prend du temps]\n")
    assert "cela prend" in hero("@ Climb the wall =4").text


def test_a_blow_struck_in_plain_words_says_how_to_make_it_count(hero):
    assert "/out Thug" in hero("/conflict", "/foe Thug", "@ Punch the thug =5").text
