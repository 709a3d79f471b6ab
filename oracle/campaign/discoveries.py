"""The events of mysteries and sites. Each is one labelled note of a few fields."""

from oracle.records import record


@record
class MysteryOpened:
    """Its suspects, its planted clues and its solution follow it."""

    name: str
    crime: str


@record
class Suspect:
    name: str
    tells: str
    motive: str


@record
class Planted:
    """A clue that waits to be found. It is always hidden."""

    source: str  # a suspect's name, or else where to look
    text: str
    meaning: str


@record
class Solution:
    """It is always hidden."""

    culprit: str
    truth: str


@record
class ClueFound:
    mystery: str
    number: int  # among those planted, from 1


@record
class Accused:
    mystery: str
    name: str


@record
class SiteBegun:
    place: str
    kind: str
    size: int
    roof: str  # indoors or outdoors


@record
class Area:
    place: str
    name: str
    beyond: str  # the area that leads to it, or nothing for the way in
    way: str
    aspect: str
    peril: str
    find: str


@record
class Returned:
    place: str
    area: str


MysteryEvent = MysteryOpened | Suspect | Planted | Solution | ClueFound | Accused
SiteEvent = SiteBegun | Area | Returned
Discovery = MysteryEvent | SiteEvent
Finding = ClueFound | Accused | Area | Returned  # the words that follow these are a table's
