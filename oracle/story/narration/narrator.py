"""The narrator, who knows the book's person and tense, who was last named, and what it has said."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from oracle.campaign import events as e
from oracle.campaign.members import Member
from oracle.story.context import Context
from oracle.story.english import pointing, sentences
from oracle.story.english.lexicon import lexicon
from oracle.story.english.retelling import content, is_vague
from oracle.story.english.shifting import PRONOUN_FORMS, Person, Tense, Viewpoint
from oracle.story.english.voice import narration_of, tense_of
from oracle.story.english.words import Someone, Unsafe, joined, split
from oracle.story.happenings import Beat, Suggested
from oracle.story.plan import PlannedBeat, Surroundings
from oracle.story.typography import finished
from oracle.text import capitalised

YESES = (e.Answer.YES_AND, e.Answer.YES, e.Answer.YES_BUT)
_NOT_PLAIN = re.compile(r'["\\*_]|&#')  # a quotation, or Markdown
RECENT = 20  # words, within which a pronoun looks for its owner
LONGEST_JOINED = 130  # characters, past which two clauses are two sentences


class Narrator:
    """Whatever returns words may raise `Unsafe`."""

    def __init__(self, context: Context) -> None:
        self._context, self.language = context, context.language
        voice, naming = context.voice, context.naming
        alone = len(context.chronicle.campaign.cast.pcs) < 2
        person = voice.person or (Person.first if alone else Person.third)
        narrator = naming.of(voice.narrator) if voice.narrator else None
        self.view = Viewpoint(person, voice.tense, narrator or Someone(""), narrator, naming.names)
        self.and_, self.but = self.language.say("prose.and"), self.language.say("prose.but")
        self.last_foe: Member | None = None  # of the last blow that we told
        self.player_is_wordy = voice.writes_at_length
        self.last_flourish = ""
        self._uses: Counter[str] = Counter()
        self._reads_as = {
            words: answer
            for answer in e.Answer
            for words in self.language.wordings(f"reads_as.{answer.name.lower()}")
        }

    def turn_to(self, hero: Member | None, around: Surroundings, typed: str = "") -> None:
        """A sentence takes the tense of a consequence that it leads into, or of an epilogue."""
        voice = self._context.voice
        self.view.hero = self.who(hero) if hero else self.view.hero
        self.view.tense = voice.tense
        if around.is_answered and voice.consequence_tense is not voice.tense:
            own = tense_of(narration_of([around.after[0].markdown]))
            self.view.tense = own or voice.consequence_tense
        elif around.after and typed.endswith("?") and not voice.asks_in_the_present:
            texts = (typed, around.after[0].markdown)
            if all(tense_of(narration_of([text])) is Tense.present for text in texts):
                self.view.tense = Tense.present

    def follow_on(self, action: str, around: Surroundings) -> None:
        """Keep the "She" of an action, if the player's last words could not make it another."""
        view, hero = self.view, self.view.hero
        if around.before and pointing.keys_of(action)[:1] == [hero.pronoun]:
            with suppress(Unsafe):
                words = split(" ".join(around.before.markdown.split()[-RECENT:]), view.names)
                others = [each.who for each in words if each.who not in (None, hero)]
                is_clear = all(who and who.pronoun not in ("", hero.pronoun) for who in others)
                is_anybody = any(each.key in lexicon().beings for each in words)
                if is_clear and not is_anybody:
                    view.latest = hero

    @property
    def looks_back(self) -> bool:
        """A player who asks in the present means something earlier by "Did he?"."""
        return self.view.tense is Tense.past and self._context.voice.asks_in_the_present

    @property
    def rolls_say_i(self) -> bool:
        """If so, a roll's "her" is never the hero, whatever person the book is in."""
        return self._context.voice.rolls_person is Person.first

    def who(self, member: Member) -> Someone:
        return self._context.naming.of(member)

    def actor(self, beat: Beat) -> Someone:
        name = beat.asked.actor if isinstance(beat.asked, e.Action) else ""
        if beat.actor or not name:
            return self.who(beat.actor) if beat.actor else self.view.hero
        if " > " in name:  # one helps another
            raise Unsafe
        return Someone(name)

    def answer(self, beat: Beat) -> e.Answer | None:
        if isinstance(beat.outcome, e.Verdict):
            # A move's row may go on: "Weak hit. You manage it, at a price."
            return self._reads_as.get(re.split("[.…!:]", beat.outcome.text.lower())[0].strip())
        return self._context.games.of(beat).answer(beat)

    def could_mean_the_hero(self, typed: str) -> bool:
        """Whether the player's "she" would seem to be the hero, whom we have only just named."""
        view, keys = self.view, pointing.keys_of(typed)
        hero = view.hero
        if self._context.voice.rolls_person is Person.third:
            return False  # it is she, as it was when they typed it
        alike = [who for who in view.last_named if who.pronoun in (hero.pronoun, "")]
        if not hero.pronoun or view.pronoun_for(hero) or alike[:1] != [hero]:
            return False
        is_named = "i" in keys or "me" in keys or "my" in keys or hero in view.names.within(typed)
        return not is_named and not set(PRONOUN_FORMS[hero.pronoun]).isdisjoint(keys)

    def say(self, phrase: str, **slots: Someone | str) -> str:
        """A clause from the phrase files, with no capital and no full stop."""
        wordings: Sequence[str] = self.language.wordings(phrase)
        echoes = [f"[{verb}]" for verb in content(str(slots.get("deed", "")))]  # "set out to set"
        wordings = [each for each in wordings if not any(map(each.count, echoes))] or wordings
        wording = wordings[self._uses[phrase] % len(wordings)]
        self._uses[phrase] += 1
        return joined(sentences.from_pattern(wording, slots, self.view))

    def retold(self, text: str, *, may_hang: bool = False) -> str:
        """A table's clause. One that quotes a card would read as scaffolding.

        `may_hang` allows one that needs another clause before it: "only for today".
        """
        if _NOT_PLAIN.search(text) or not self._context.is_public(text):
            raise Unsafe
        retell = (
            sentences.fragment if may_hang and sentences.is_fragment(text) else sentences.clause
        )
        return joined(retell(text, self.view))

    def can_retell(self, suggested: Suggested) -> bool:
        view, first = self.view, suggested.text.partition(" ")[0].removesuffix("'s")
        if (
            suggested.opens_with_name
            and lexicon().is_proper(first)
            and not view.names.within(first)
        ):
            view.names.add(first, Someone(first))
        text = suggested.text
        return self.is_story(text) and self.can_word(text, lambda: self.retold(text, may_hang=True))

    def is_story(self, row: str) -> bool:
        """Whether a table's words tell of the story, and not of the game or of what to invent."""
        return not (is_vague(row) or self.is_about_the_game(row))

    def is_about_the_game(self, row: str) -> bool:
        return any(each in row.lower() for each in self.language.wordings("reads_as.rules"))

    def can_word(self, text: str, wording: Callable[[], object]) -> bool:
        """Try some wording of a text, and leave no trace: the reader will not have seen it."""
        view = self.view
        met = {who: who.met for who in (view.hero, *view.names.within(text))}
        latest, last_named = view.latest, view.last_named
        view.forget()
        try:
            return bool(wording())
        except Unsafe:
            return False
        finally:
            view.latest, view.last_named = latest, last_named
            for who, was_met in met.items():
                who.met = was_met

    def suggestion(self, suggested: Suggested | None) -> list[str]:
        """One that was taken, as a sentence by itself. What cannot be turned is left out."""
        if suggested and self.is_story(suggested.text):
            with suppress(Unsafe):
                return [as_sentence(self.retold(suggested.text))]
        return []

    def completed(
        self, clause: str, planned: PlannedBeat, doer: Someone | None = None
    ) -> list[str]:
        """A clause, with the "but" or "and" that was taken for it."""
        if not planned.suggested:
            return [as_sentence(clause)]
        text = planned.suggested.text
        has_but = self.answer(planned.beat) in (e.Answer.YES_BUT, e.Answer.NO_BUT)
        joiner, second = self.but if has_but else self.and_, self.retold(text, may_hang=True)
        if sentences.is_fragment(text):
            return [as_sentence(f"{clause}, {joiner} {second}")]
        # "I talk him round, but he agrees, at a price" would set the outcome against itself.
        is_deed = isinstance(planned.beat.asked, e.Action)
        if is_deed and sentences.may_tell_outcome(text):
            return [as_sentence(clause), as_sentence(second)]
        # "She is lying, but Mab has her reasons" would make two people of one.
        is_renamed = pointing.means_somebody(clause) and self._opens_with_another(second)
        if ", but " in text or (is_renamed and not has_but):
            return [as_sentence(clause), as_sentence(second)]
        if is_renamed:
            return [as_sentence(clause), as_sentence(f"{joiner} {second}")]
        # "I climb it, but I reach the top" would be nonsense, and "and" never is.
        is_done = is_deed and self.answer(planned.beat) in YESES
        joiner = self.and_ if is_done and sentences.is_about_the_doing(text) else joiner
        is_the_heros = doer is self.view.hero and text.lower().startswith("you ")
        return self.joined(clause, joiner, second, doer if is_the_heros else None)

    def _opens_with_another(self, clause: str) -> bool:
        opening = split(" ".join(clause.split()[:2]), self.view.names)
        return pointing.has_stranger(opening) or opening[0].who not in (None, self.view.hero)

    def joined(
        self, first: str, joiner: str, second: str, doer: Someone | None = None
    ) -> list[str]:
        is_compound = any(f", {word} " in f"{first} {second}" for word in (self.and_, self.but))
        if is_compound or ": " in first or len(first) + len(second) > LONGEST_JOINED:
            second = second if joiner == self.and_ else f"{joiner} {second}"
            return [as_sentence(first), as_sentence(second)]
        return [
            as_sentence(f"{first}, {joiner} {sentences.elided(first, second, self.view, doer)}")
        ]


def as_sentence(clause: str) -> str:
    return finished(capitalised(clause))
