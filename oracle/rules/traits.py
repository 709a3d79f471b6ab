"""Finding, giving and taking away aspects, gear and conditions."""

from collections.abc import Iterable, Iterator

from oracle.campaign.events import Edit, Stat, Tag
from oracle.campaign.members import PEOPLE, TRAITS, Member, Standing, setting
from oracle.campaign.names import WHOLE_WORDS, ambiguous, choose, first_word, key, matches
from oracle.campaign.state import SCENE, WORLD, Campaign

SCENE_LONG = ("scene-gear", "scene-condition")


def near(campaign: Campaign, actor: Member | None = None) -> list[Member]:
    """Whatever is in the scene: the actor and the scene itself first."""
    first = [actor or campaign.pc, campaign.backdrops[SCENE], *campaign.zones.values()]
    rest = [*campaign.in_scene(), *campaign.pcs.values(), campaign.backdrops[WORLD]]
    return [*{id(member): member for member in first + rest if member}.values()]


def in_play(typed: str, campaign: Campaign, actor: Member | None) -> str:
    """The trait that whole words mean, in the scene or else anywhere, or the words as typed."""
    clue = first_word(typed)

    def among(members: Iterable[Member]) -> list[str]:
        traits = {key(t): t for m in members if clue in m.spelt_traits() for t in m.traits}
        return [name for name, _ in matches(typed, [(t, t) for t in traits.values()], WHOLE_WORDS)]

    fits = among(near(campaign, actor)) or among(campaign.everyone())
    if len(fits) > 1:
        raise ambiguous(typed, fits)
    return fits[0] if fits else typed


def held(member: Member, typed: str, *also: str) -> tuple[str, str]:
    """The category and the full words of one of a member's traits, or of what else they have."""
    categories = (*TRAITS, *also)
    named = [(value, (c, value)) for c in categories for value in member.all(c)]
    return choose(typed, named, f"trait of {member.name}'s called", f"See /status {member.name}.")


def changed(member: Member, category: str, old: str, new: str) -> Tag:
    if not category:
        return member.tag(member.removing("", old), member.adding("", new))
    return member.tag(setting(category, *(new if v == old else v for v in member.all(category))))


def standing(member: Member, now: Standing, *changes: Edit | Stat) -> Tag:
    return member.tag(*changes, setting("status", now.value))


def end_of_scene(campaign: Campaign) -> Iterator[Tag]:
    """The scene's own traits go with it, and so does whatever was to last only that long."""
    scene = campaign.backdrops[SCENE]
    changes = [Edit("remove", "", (aspect,)) for aspect in scene.all("")]
    changes += [setting(category) for category, held in scene.values.items() if category and held]
    if changes:
        yield scene.tag(*changes)
    holders = [member for category in SCENE_LONG for member in campaign.holding(category)]
    settings = [*campaign.zones.values(), *campaign.backdrops.values()]
    for member in {id(member): member for member in holders + settings}.values():
        if member is not scene and (over := [c for c in SCENE_LONG if member.values.get(c)]):
            yield member.tag(*map(setting, over))


def is_person(member: Member) -> bool:
    return member.kind in PEOPLE
