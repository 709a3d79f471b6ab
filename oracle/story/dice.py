"""What /roll wrote, in words: `Attack: d20[14]+str(2)=16 vs 13`."""

import re

from oracle.story.language import Language
from oracle.text import capitalised

_FACES = r"([0-9]*d[0-9%F(][^\s\[]*)\[([-0-9r+, ]+)\]"
_NAMED = r"([^\W\d][^-+*/(){}\[\]=]*)\((-?[0-9]+)\)"
_SAID_TWICE = r"^([^-+*/\[(]*[\[(](-?[0-9]+)[\])])=\2(?![0-9])"  # d20[14]=14
_OURS = rf"(?:(.+): )?([^:]*?(?:{_FACES}|{_NAMED})[^:]*?=-?[0-9]+(?: (?:vs|under|[<>]=?) [^:]+)?)"


def label_and_roll(working: str) -> tuple[str, str] | None:
    """None for a roll that somebody wrote in their own way."""
    if not (found := re.fullmatch(_OURS, working) if len(working) < 500 else None):
        return None
    label, roll = found[1], found[2]
    if not label and (alone := re.match(rf"{_NAMED}=", roll)):  # such as a progress track
        label = alone[1]
    elif not label and (words := re.match(r"([^\W\d][^\d(\[]*) (?=[0-9]*d[0-9%F])", roll)):
        label, roll = words[1], roll[words.end() :]
    return label or "", roll


def in_words(working: str, language: Language) -> str:
    """Attack: 14 on d20 + str 2 = 16 against 13."""
    is_clearer_as_it_is = re.search(r"\)d[0-9]", working)  # (2+1)d6
    if is_clearer_as_it_is or not label_and_roll(working):
        return working
    label, colon, roll = working.rpartition(": ")
    roll = re.sub(_SAID_TWICE, r"\1", roll)

    def spelled(found: re.Match[str]) -> str:
        if sign := found["sign"]:
            return f" {sign.replace('*', '×')} "
        faces = [face for face in found[2].split(", ") if not face.endswith("r")]
        return language.say("small.on", faces=language.listed(faces), dice=found[1])

    # The dice and their faces are matched too, so that no sign inside them is spaced.
    roll = re.sub(rf"{_FACES}|(?<=[0-9\])}}]) ?(?P<sign>[-+*/=])", spelled, roll)
    roll = re.sub(_NAMED, r"\1 \2", roll)
    roll = re.sub(" (vs|under) ", lambda sign: f" {language.say(f'small.{sign[1]}')} ", roll)
    return capitalised(f"{label}{colon}{roll}")
