"""How far the story has got: entries, scenes and sessions, and its last few moments."""

from collections import deque
from dataclasses import field

from oracle.campaign.events import Action, Event, Heading, Question
from oracle.records import mutable

REMEMBERED = 400  # moments, or about five evenings


@mutable
class Timeline:
    entries: int = 0
    sessions: int = 0
    scenes: int = 0
    date: str = ""  # of this session
    scene: Heading | None = None
    scene_began: int = 0  # an entry's number
    peace_began: int = 0  # the entry that ended the last conflict
    # Each with the number of its entry.
    story: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=REMEMBERED))
    # The entries in which a suggestion was taken, whose words are not the player's.
    taken_at: deque[int] = field(default_factory=lambda: deque(maxlen=REMEMBERED // 4))
    _highest: dict[str, int] = field(default_factory=dict)  # number of a session, and of a scene

    def next_heading(self, *, session: bool, title: str = "") -> Heading:
        if session:
            number = max(self.sessions, self._highest.get("session", 0)) + 1
            return Heading("session", title, str(number))
        return Heading("scene", title, str(max(self.scenes, self._highest.get("scene", 0)) + 1))

    def last_asked(self) -> Question | Action | None:
        events = (event for _, event in reversed(self.story))
        return next((event for event in events if isinstance(event, Question | Action)), None)

    def begin(self, heading: Heading) -> None:
        if heading.level == "session":
            self.sessions += 1
            self.date = ""
        else:
            self.scenes += 1
            self.scene, self.scene_began = heading, self.entries
        number = int(heading.label) if heading.label.isdecimal() else 0
        self._highest[heading.level] = max(self._highest.get(heading.level, 0), number)
