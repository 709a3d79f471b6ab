"""The forms of words that a row can ask for. The rules are those of regular English."""

import re

from oracle.text import capitalised

ARTICLE = "\ue000"  # stands for a/an until the next word is known
ENDING = "\ue002"  # stands for <s?> until the number before it is known

_IRREGULAR_PLURALS = {
    **{"child": "children", "foot": "feet", "goose": "geese", "louse": "lice", "man": "men"},
    **{"mouse": "mice", "ox": "oxen", "person": "people", "tooth": "teeth", "woman": "women"},
    **{word: word for word in ("deer", "fish", "folk", "moose", "sheep")},
}
_LAST_WORD = re.compile(r"[^\W\d_]{1,40}(?=\W{0,9}$)")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_SMALL_WORD = re.compile(f"a{ARTICLE}?|an|and|at|but|by|for|from|in|of|on|or|the|to|with")
_SOUNDS_LIKE_A_VOWEL = (
    r"(?i:hour|honest|hono|heir|8|1[18](?:\d{3})*(?!\d))|[AEFHILMNORSX](?:[A-Z]{1,2})?\b"
    r"|(?i:(?!eu|ewe|on(?:c?e)\b|u[bkrstv][aeiou]|uni(?![mnd])|unan)[aeiouàáâäèéêíîóôöúü])"
)


def plural(phrase: str) -> str:
    """Of its last word: grey wolves."""
    return _LAST_WORD.sub(lambda word: _plural(word[0]), phrase, count=1)


def plural_of_first(phrase: str) -> str:
    """Of its first word: cups of tea."""
    return _FIRST_WORD.sub(lambda word: _plural(word[0]), phrase, count=1)


def past(phrase: str) -> str:
    """Of its first word: hurried home."""
    return _FIRST_WORD.sub(lambda word: _past(word[0]), phrase, count=1)


def each_capitalised(phrase: str) -> str:
    return re.sub(r"(?<![\w'’\ue000-\ue002])\w", lambda letter: letter[0].upper(), phrase)


def with_articles(text: str) -> str:
    """Settle each a/an by the sound of the word after it, and each <s?> by the number before."""
    if ENDING in text:
        text = _with_endings(text)
    if ARTICLE not in text:
        return text

    def ending(mark: re.Match[str]) -> str:
        return "n" if re.match(_SOUNDS_LIKE_A_VOWEL, mark[1]) else ""

    return re.sub(rf"{ARTICLE}(?=\W{{0,4}}(\w{{0,20}}))", ending, text)


def _with_endings(text: str) -> str:
    *before, last = text.split(ENDING)
    settled, number = [], ""
    for part in before:
        number = [number, *re.findall(r"[0-9]+(?:[.,][0-9]+)*", part)][-1]
        settled.append(part if number == "1" else f"{part}s")
    return "".join(settled) + last


def title_case(text: str) -> str:
    titled = (w if _SMALL_WORD.fullmatch(w) else capitalised(w) for w in text.split(" "))
    return capitalised(" ".join(titled))


def _plural(word: str) -> str:
    if irregular := _IRREGULAR_PLURALS.get(word.lower()):
        return word[0] + irregular[1:]
    if re.search("(?i)(?:[sxz]|[cs]h)$", word):
        return word + "es"
    if re.search("(?i)(?:[aeo]lf|eaf|oaf|arf|thief|knife|wife)$", word):
        return word.removesuffix("e")[:-1] + "ves"
    return word[:-1] + "ies" if re.search("(?i)[^aeiou]y$", word) else word + "s"


def _past(word: str) -> str:
    if re.search("(?i)[^aeiou]y$", word):
        return word[:-1] + "ied"
    if re.fullmatch("(?i)[^aeiou]+[aeiou][bdgmnprt]", word):
        return word + word[-1] + "ed"
    return word.removesuffix("e") + "ed"
