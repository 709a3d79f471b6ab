"""The answers that an either-or question offers: "Is it a man or a woman?"."""

from oracle.gm.reading.echo import turned
from oracle.gm.reading.mentions import Line
from oracle.gm.reading.questions import opening
from oracle.gm.reading.subjects import subject_end
from oracle.gm.reading.words import Word

LONGEST_BARE = 3  # words in each alternative of a question with no verb


def alternatives(line: Line) -> tuple[str, ...]:
    """Each as the game master would say it. None, unless exactly one of them must be so."""
    start = opening(line)
    ors = [place for place in range(start, len(line)) if line[place].has("OR")]
    if not ors:
        return ()
    end = next(p for p in range(ors[-1], len(line) + 1) if line[p].has("BREAK", "ASIDE"))
    if any(line[p].has("ASIDE") for p in range(start + 1, ors[0])):
        return ()
    if line[start].has("ASKING"):  # "Who wins, Bram or Ilinca?"
        pause = next((p for p in range(start, ors[0]) if line[p].has("BREAK")), end)
        return _said(line, _parts(line, pause + 1, end))
    if not line[start].has("AUX", "BE"):
        parts = _parts(line, start, end)
        is_bare = all(len(part) <= LONGEST_BARE for part in parts) and not line[start].has(
            "PRONOUN"
        )
        return _said(line, parts, first=True) if is_bare and not _widens(line, start, end) else ()
    if line[ors[-1] + 1].has("AUX", "BE") and _has_a_subject(line, ors[-1] + 2):
        return _of_clauses(line, start, ors[-1], end)
    rest = subject_end(line, start + 1)
    if _widens(line, start, end):
        return ()
    if rest == ors[0]:  # "Does Bram or Ilinca win?"
        last = subject_end(line, ors[-1] + 1)
        return _said(line, _parts(line, start + 1, last))
    first, *others = _parts(line, rest, end) or [[]]
    if others and _ends_in_its_match(line[start], first, others[0]):
        first = first[-1:]
    return _said(line, [first, *others])


def _ends_in_its_match(verb: Word, first: list[Word], second: list[Word]) -> bool:
    """Whether one word answers to one, as in "made of wood or iron" and "go north or south"."""
    if len(first) < 2 or len(second) > 1 or not first[-1].describes:
        return False
    if verb.has("BE"):
        return not first[-2].has("DET", "OWNER")
    return first[-1].has("AFTER") and second[0].has("AFTER")


def _widens(line: Line, start: int, end: int) -> bool:
    """True of "Is there any food or water?", which would be glad of either."""
    return bool(line.vocabulary.phrases("questions/or").everywhere(line.words[start:end]))


def _has_a_subject(line: Line, place: int) -> bool:
    return line[place].has("DET", "PRONOUN", "OWNER", "WHO") or line[place].capital


def _of_clauses(line: Line, start: int, joint: int, end: int) -> tuple[str, ...]:
    """Two statements, for a question such as "Is he lying, or does he believe it?"."""
    first = [word for word in line.words[start:joint] if not word.has("BREAK")]
    if line[end - 1].has("NOT"):
        return ()
    return _statement(line, start, start + len(first)), _statement(line, joint + 1, end)


def _statement(line: Line, start: int, end: int) -> str:
    rest = min(subject_end(line, start + 1), end)
    labels = line.vocabulary.labels
    verb = labels("grammar/openings").get(line[start].key, (line[start].key,))[-1]
    if line[start + 1].has("I"):
        verb = labels("grammar/agreement").get(verb, (verb,))[0]
    subject, said = line.words[start + 1 : rest], line.words[rest:end]
    return " ".join(filter(None, [turned(line, subject), verb, turned(line, said)]))


def _parts(line: Line, start: int, end: int) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in line.words[start:end]:
        if word.has("OR", "BREAK"):
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def _said(line: Line, parts: list[list[Word]], *, first: bool = False) -> tuple[str, ...]:
    said = [turned(line, part) for part in parts]
    if first and said and not parts[0][0].member and not parts[-1][0].capital:
        said[0] = said[0].lower()  # its capital came only from being first
    return tuple(said) if len(said) > 1 else ()
