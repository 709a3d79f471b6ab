"""An Allocation sheet, read from and written to a member's tag."""

import re
from collections.abc import Iterable, Mapping, Sequence

from oracle.campaign.edits import Edit, Stat, assign
from oracle.campaign.events import Tag
from oracle.campaign.members import Member
from oracle.campaign.names import key
from oracle.problems import Refusal
from oracle.records import record

POOLS = ("health", "armor", "shields")
PLAIN_POOL = "hp"
POINTS = 20
STYLES = 4
BOXES = 4
STARTING_DEFENSE = 1

_STYLE = re.compile(r"(?s)(.*?) ?\(([-+])\)(?: ([0-9]{1,3})/4)?")
_SKILL = re.compile(r"(?s)(.*?)(?: \+ ?([0-9]{1,3}))?")


@record
class Style:
    name: str
    positive: bool
    marks: int = 0

    @property
    def sign(self) -> str:
        return "+" if self.positive else "-"

    @property
    def full(self) -> bool:
        return self.marks >= BOXES


@record
class Skill:
    name: str
    bonus: int = 0  # from upgrades

    @property
    def written(self) -> str:
        return f"{self.name} +{self.bonus}" if self.bonus else self.name


@record
class Pool:
    name: str
    left: int
    size: int

    @property
    def title(self) -> str:
        return "HP" if self.name == PLAIN_POOL else self.name.title()

    def at(self, left: int) -> Stat:
        return Stat(self.title, min(max(left, 0), self.size), self.size)


def pools(member: Member) -> dict[str, Pool]:
    stats = {name: member.stats[name] for name in POOLS if name in member.stats}
    if not stats and PLAIN_POOL in member.stats:
        stats = {PLAIN_POOL: member.stats[PLAIN_POOL]}
    return {
        name: Pool(name, max(stat.value, 0), stat.value if stat.size is None else stat.size)
        for name, stat in stats.items()
    }


def pools_needed(member: Member) -> dict[str, Pool]:
    if held := pools(member):
        return held
    raise Refusal(
        f"{member.name} has no pools yet. Try /sheet {member.name}: health 6; armor 7; shields 7 "
        f"or /foe {member.name}: hp 6"
    )


def defense(member: Member) -> int:
    return member.number("defense", STARTING_DEFENSE)


def defense_now(member: Member) -> int:
    return defense(member) + member.number("boost")


def styles(member: Member) -> list[Style]:
    found = filter(None, map(_STYLE.fullmatch, member.all("styles")))
    return [Style(f[1], f[2] == "+", min(int(f[3] or 0), BOXES)) for f in found]


def skills(member: Member) -> list[Skill]:
    return [read_skill(text) for text in member.all("skills")]


def read_skill(text: str) -> Skill:
    found = _SKILL.fullmatch(text)
    return Skill(found[1], int(found[2] or 0)) if found else Skill(text)


def with_styles(held: Iterable[Style]) -> Edit:
    return assign("styles", *(f"{s.name} ({s.sign}) {s.marks}/{BOXES}" for s in held))


def with_skills(held: Iterable[Skill]) -> Edit:
    return assign("skills", *(skill.written for skill in held))


def allocated(member: Member, sizes: Mapping[str, int]) -> list[Stat]:
    """Twenty points over three pools. Damage already taken stays taken."""
    total = sum(sizes.values())
    if total != POINTS or any(size < 0 for size in sizes.values()):
        raise Refusal(
            f"Health, Armor and Shields must each be 0 or more and total {POINTS}, "
            f"and these make {total}. Try: health 6; armor 7; shields 7"
        )
    marked = {name: pool.size - pool.left for name, pool in pools(member).items()}
    sized = [Pool(name, 0, sizes.get(name, 0)) for name in POOLS]
    return [pool.at(pool.size - marked.get(pool.name, 0)) for pool in sized]


def styled(member: Member, new: Sequence[Style]) -> Tag:
    """A whole set of four replaces the old. Fewer are added to it."""
    if len({key(style.name) for style in new}) < len(new):
        raise Refusal("Each Style needs a name of its own. Change the one that is repeated.")
    marks = {key(style.name): style.marks for style in styles(member)}
    held = {key(style.name): style for style in styles(member) if len(new) < STYLES}
    held |= {key(s.name): Style(s.name, s.positive, marks.get(key(s.name), 0)) for s in new}
    if len(held) > STYLES:
        raise Refusal(f"A character has {STYLES} Styles. To replace them, give all four at once.")
    return member.tag(with_styles(held.values()))


def skilled(member: Member, new: Sequence[Skill]) -> Edit:
    held = {key(skill.name): skill for skill in skills(member)}
    held |= {key(skill.name): skill for skill in new if skill.bonus or key(skill.name) not in held}
    return with_skills(held.values())
