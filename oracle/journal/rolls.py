"""The `d:` line: ours, which carry state, and other games', which are only told."""

import re

from oracle.campaign.events import (
    Amend,
    Amendment,
    Answer,
    Attempt,
    Call,
    Event,
    Roll,
    Strike,
    StrikeOutcome,
    Verdict,
)
from oracle.journal.escapes import IN_LINE, escaped, quoted, unescaped, unquoted
from oracle.journal.fields import split
from oracle.text import words

_FACES = r"[0-9]{1,3}(?:, ?[0-9]{1,3})*+"
_ROLL = re.compile(
    r"(?i)(high|low)(?: \+\[([^\[\]]*)\])?(?: -\[([^\[\]]*)\])?(?: shrugged\[([^\[\]]*)\])?"
    rf" [0-9]{{0,4}}d6(?:k([hl])1?)?(?:\[({_FACES})\])? ?= ?([0-9]{{1,3}})"
)
_AMEND = re.compile(
    r"(?i)edge (nudge|reroll|soften|worsen)(?: ([1-6]) to ([1-6]))?"
    rf"(?: \(dice ({_FACES}); kept ([0-9]{{1,3}})\))?"
)
_ATTEMPT = re.compile(
    r"d20=([0-9]{1,2})(?: \+([0-9]{1,9}) skill\[([^\[\]]+)\])?"
    r"(?: ([-+][0-9]{1,9}) style\[([^\[\]]+)\])?"
)
_POINTS = re.compile(r"([0-9]{1,9}) points?")
_STRIKE = r"Strike d20=([0-9]{1,2})"
_HARM = r"(failure|success|success at a cost), ([0-9]{1,9}) damage"
_DICE_AFTER = r"\(([0-9]{0,3}d[0-9F%][^()]{0,40}|[0-9]{1,3}(?:[,+] ?[0-9]{1,3})*+)\)$"
_OUTCOME_AFTER = r"(?<=[0-9])[,:]? (S|F|(?i:(?:\w+ )?(?:success|fail|failure|hit|miss)))$"
_ANSWERS = {words(answer): answer for answer in Answer}
_CODES = {"Y": "Yes", "N": "No", "Ya": "Yes, and", "Yb": "Yes, but", "Na": "No, and"}
_CODES |= {"Nb": "No, but", "Yx": "Exceptional yes", "Nx": "Exceptional no"}
_CODES |= {"S": "Success", "F": "Failure"}


def read_roll(working: str, verdict: str) -> Event:
    verdict = _CODES.get(verdict, verdict)
    answer = _ANSWERS.get(words(verdict[:40]))
    if answer and (found := _ROLL.fullmatch(working)):
        call, kept = Call(found[1].lower()), int(found[7])
        helps, hindrances, shrugged = map(_names, found.group(2, 3, 4))
        hindered = bool(found[5]) and found[5].lower() != call[0]
        dice = _faces(found[6]) or (kept,)
        return Roll(call, dice, kept, answer, helps, hindrances, shrugged, hindered)
    if answer and (found := _AMEND.fullmatch(working)):
        turned: tuple[int, int] | tuple[()] = (int(found[2]), int(found[3])) if found[2] else ()
        return Amend(
            Amendment(found[1].lower()), answer, turned, _faces(found[4]), int(found[5] or 0)
        )
    if (points := _POINTS.fullmatch(verdict)) and (found := _ATTEMPT.fullmatch(working)):
        die, skill_bonus, skill, style_bonus, style = found.groups("")
        skill_part = unquoted(skill), int(skill_bonus or 0)
        return Attempt(
            int(die), int(points[1]), *skill_part, unquoted(style), int(style_bonus or 0)
        )
    if (harm := re.fullmatch(_HARM, verdict)) and (found := re.fullmatch(_STRIKE, working)):
        return Strike(int(found[1]), StrikeOutcome(harm[1]), int(harm[2]))
    return _another_games(working, verdict)


def _another_games(working: str, verdict: str) -> Verdict:
    """The dice may follow the outcome, "Nb (3)", or the outcome the dice, "5≥4 S"."""
    if found := re.search(_DICE_AFTER, verdict):
        outcome = verdict[: found.start()].strip()
        if "d" in found[1] or outcome in _CODES or words(outcome[:40]) in _ANSWERS:
            working, verdict = f"{working} {found[1]}".strip(), outcome
    elif not verdict and working[-1:].isalpha() and (found := re.search(_OUTCOME_AFTER, working)):
        working, verdict = working[: found.start()], found[1]
    return Verdict(unescaped(_CODES.get(verdict, verdict)), unescaped(working))


def _names(listed: str | None) -> tuple[str, ...]:
    return tuple(unquoted(name) for name in split(listed or "", ",") if name)


def _faces(listed: str | None) -> tuple[int, ...]:
    return tuple(map(int, listed.split(","))) if listed else ()


def write_roll(event: Roll | Amend | Attempt | Strike | Verdict) -> str:
    match event:
        case Roll():
            lists = {"+": event.helps, "-": event.hindrances, "shrugged": event.shrugged}
            parts = [event.call.title(), *(_list(mark, n) for mark, n in lists.items() if n)]
            keep = "h" if (event.call is Call.HIGH) != event.hindered else "l"
            dice = f"{len(event.dice)}d6k{keep}1{list(event.dice)}" if event.dice[1:] else "d6"
            return f"d: {' '.join(parts)} {dice}={event.kept} -> {_trailing(event.answer)}"
        case Amend(how, answer, turned, faces, kept):
            step = " {} to {}".format(*turned) if turned else ""
            after = f" (dice {', '.join(map(str, faces))}; kept {kept})" if faces else ""
            return f"d: Edge {how}{step}{after} -> {_trailing(answer)}"
        case Attempt():
            skill = _list(f" +{event.skill_bonus} skill", (event.skill,)) if event.skill else ""
            style = _list(f" {event.style_bonus:+} style", (event.style,)) if event.style else ""
            return f"d: d20={event.die}{skill}{style} -> {event.points} points"
        case Strike(die, outcome, damage):
            return f"d: Strike d20={die} -> {outcome}, {damage} damage"
    halves = {"d:": event.working, "->": event.text}
    return " ".join(f"{mark} {escaped(text, IN_LINE)}" for mark, text in halves.items() if text)


def _list(mark: str, names: tuple[str, ...]) -> str:
    # A colon is escaped too, or ["N: x"] and "d: x" could be taken for notation.
    return f"{mark}[{', '.join(quoted(name).replace(':', '&#58;') for name in names)}]"


def _trailing(answer: Answer) -> str:
    return f"{answer}..." if "," in answer else answer
