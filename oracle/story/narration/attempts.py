"""The clause for an action, which claims no more of it than is known to have been done.

"Tries to" hints that nothing was, though the bell that brought no lifeboat was still rung.
"""

import re
from contextlib import suppress

from oracle.story.english.deeds import read_deed
from oracle.story.english.lexicon import lexicon
from oracle.story.english.words import Someone, Unsafe
from oracle.story.narration.narrator import Narrator

# Players write "bluff him that it is signed", which no book would.
_BLUFF = re.compile(r"\b([Bb]luffs? (?:him|her|them|the \w+|[A-Z]\w+(?: [A-Z]\w+)?)) that\b")


class Attempt:
    """Whatever makes one, or returns words, may raise `Unsafe`."""

    def __init__(self, who: Someone, text: str, narrator: Narrator) -> None:
        text = _BLUFF.sub(r"\1 into thinking that", text)
        self.text, self._narrator = text, narrator
        self.deed = read_deed(text, narrator.view)
        self.who = self.deed.subject or who

    def done(self) -> str:
        with suppress(Unsafe):  # its verbs cannot all be given a tense; after "to" they need none
            return self._say("does")
        is_a_feat = self.deed.is_single or self.deed.verb.verb in lexicon().goals
        return self._say("manages") if is_a_feat else self._set_out()

    def failed(self, *, is_told_on: bool) -> str:
        """`is_told_on` if later words may show that some of it was done."""
        deed = self.deed
        if deed.is_speech and not deed.says_try:
            return self.made()
        is_tried = deed.is_a_goal or not (is_told_on or deed.ends_by_trying)
        return self.tried() if is_tried and not deed.is_effort else self.begun()

    def tried(self) -> str:
        return self._say("tries")

    def begun(self) -> str:
        """Words that are true however it went. An effort, such as a search, is made regardless."""
        deed = self.deed
        if deed.is_effort or (deed.ends_by_trying and not deed.says_try):
            return self.made()
        return self.tried() if deed.says_try else self._set_out()

    def made(self) -> str:
        """As done, with no hint that it did any good."""
        with suppress(Unsafe):
            return self._say("does")
        return self._set_out()

    def _set_out(self) -> str:
        """Nobody decides to convince, or sets out to say a word."""
        deed, known = self.deed, lexicon()
        is_an_undertaking = deed.verb.verb in known.goals or deed.verb.verb in known.moving
        would_echo = any(each.key == "out" for each in deed.words[:3])  # "set out to lean out"
        return self._say("sets_out" if is_an_undertaking and not would_echo else "decides")

    def _say(self, phrase: str) -> str:
        return self._narrator.say(f"prose.{phrase}", who=self.who, deed=self.text)
