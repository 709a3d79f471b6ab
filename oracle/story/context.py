"""What is known of the whole book by the time that any of it is worded."""

from oracle.campaign.secrets import redacted
from oracle.records import mutable
from oracle.story.games import Games
from oracle.story.happenings import Chronicle
from oracle.story.language import Language
from oracle.story.mentions import Mentions
from oracle.story.naming import Naming
from oracle.story.prose import ProseParser
from oracle.story.viewpoints import Voice


@mutable
class Context:
    chronicle: Chronicle
    language: Language
    games: Games
    voice: Voice
    mentions: Mentions
    naming: Naming
    parser: ProseParser  # of the journal that is being told

    @property
    def is_english(self) -> bool:
        return self.language.code == "en" and self.voice.is_english

    def is_public(self, text: str) -> bool:
        """Whether it gives away no hidden clock."""
        return redacted(self.chronicle.campaign, text) == text

    def shown(self, traits: list[str]) -> str:
        traits = [trait.rstrip(".") for trait in traits if self.is_public(trait)]
        return ("; " if any("," in trait for trait in traits) else ", ").join(traits)
