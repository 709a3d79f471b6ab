"""A very long campaign, really played, and the same words as a jrnl journal.

python tests/bench/long_game.py FOLDER SIZE...
"""

import os
import random
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from oracle.campaign.state import Campaign
from oracle.game import Game

VOCABULARY = (
    "the a of and to in I it was that she he we not with on at from under behind lantern rope "
    "ferry bell winter stair cellar river smoke letter stranger orchard window listened waited "
    "climbed remembered followed whispered narrow cold patient broken quietly again almost can’t"
)
WORDS = VOCABULARY.split()
SYLLABLES = [start + end for start in "bdfgklmnprstv" for end in ("a", "en", "il", "or", "us")]


def sentence(chance: random.Random, most: int = 16) -> str:
    return " ".join(chance.choices(WORDS, k=chance.randint(most // 3, most))).capitalize()


def name(chance: random.Random) -> str:
    return " ".join("".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(2))


def solving(campaign: Campaign, chance: random.Random) -> list[str]:
    if not (cases := campaign.mysteries.unsolved()):
        return [f"/mystery Who took the {name(chance)}?"]
    return ["/clue", "/clue", f"/accuse {chance.choice(cases[-1].suspects).name}"]


def beat(campaign: Campaign, chance: random.Random) -> list[str]:
    """Two lines in five are prose, and two are rolls. The rest keep the cast and the plot going."""
    clocks, threads = campaign.clocks.running(), campaign.threads.open()
    somebody = chance.choice([*islice(campaign.cast.mentions.since(), 10)][::-1]).name
    prose = " ".join(f"{sentence(chance)}." for _ in range(chance.randint(1, 4)))
    foe = name(chance)
    fight = [f"/conflict {sentence(chance, 5)}", f"/foe {foe}: Slow", f"/attack {foe}", "/end"]
    weighted = [
        (40, [f"\\{prose}"]),
        (20, [f"/{chance.choice(('high', 'low'))} {sentence(chance, 10)}?"]),
        (14, [f"@ {sentence(chance, 8)}{chance.choice(('', ' +boathook', ' -dark'))}"]),
        (7, [f"=> {sentence(chance)}."]),
        (4, [f"/scene {sentence(chance, 6)}"]),
        (4, [f"/tick {chance.choice(clocks).name}" if clocks else "/spark"]),
        (1, [f"/clock {name(chance)} 4" if len(clocks) < 6 else "/twist"]),
        (2, [f"/close {threads[0].name}" if threads[5:] else f"/thread Find {name(chance)}"]),
        (2, [f"/npc {name(chance)}: ?"]),
        (1, [f"/place {name(chance)}: ?"]),
        (1, [f"/aspect {somebody}: ?"]),
        (1, ["/edge nudge"]),
        (1, [f"/note {chance.choice(('', f'{somebody}: '))}{sentence(chance, 8)}"]),
        (1, [f"/set Ines: hp {chance.randint(1, 8)}/8; gold {chance.randint(0, 99)}"]),
        (0.3, [f"/scheme {somebody}"]),
        (0.2, ["/adventure", "/take"]),
        (0.2, [f"/explore {name(chance)}", "/explore", "/explore", "/explore"]),
        (0.2, solving(campaign, chance)),
        (0.4, fight),
        (0.4, ["/session"]),
        (0.1, [f"/rename {somebody}: {name(chance)}"] if somebody != "Ines" else []),
    ]
    return chance.choices([lines for _, lines in weighted], [weight for weight, _ in weighted])[0]


def lines(game: Game) -> Iterator[str]:
    chance = random.Random(1)
    yield "/pc Ines: Retired Smuggler; Too Well Remembered; Reads Any Current"
    yield "/gear Boathook"
    while True:
        yield from beat(game.campaign, chance)


def write(folder: Path, sizes: list[int]) -> None:
    os.fsync = lambda _: None  # only while the journals are being made
    game, began, diary = Game(folder / "playing.md", seed=1), datetime(2001, 1, 1), []
    for typed in lines(game):
        if (reply := game.play(typed)).ok:
            when = began + timedelta(minutes=len(diary))
            diary.append(f"[{when:%Y-%m-%d %H:%M}] {typed} {' '.join(reply.text.split())}\n")
        if len(diary) == sizes[0]:
            size = sizes.pop(0)
            (folder / f"{size}.md").write_bytes(game.path.read_bytes())
            (folder / f"{size}.txt").write_text("\n".join(diary), encoding="utf-8")
        if not sizes:
            game.path.unlink()
            return


if __name__ == "__main__":
    write(Path(sys.argv[1]), sorted(map(int, sys.argv[2:])))
