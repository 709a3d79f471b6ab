"""The verbs that need no journal: npc, aspect and roll."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from oracle.cli.options import Count, GenreOption, Json, Plain, Seed, Tables

if TYPE_CHECKING:
    from oracle.campaign.members import Member
    from oracle.tables.rolling import Roller

T = TypeVar("T")


def _rolled(
    roll: "Callable[[Roller], T]",
    identity: Callable[[T], str],
    count: int,
    genre: str | None,
    seed: int | None,
    tables: Tables,
) -> list[T]:
    from oracle.dice import Chance
    from oracle.gm.generators import distinct
    from oracle.tables.library import Library
    from oracle.tables.rolling import Roller
    from oracle.terminal.screen import Screen

    roller = Roller(Library(tables or (), genre=genre or ""), Chance(seed))
    results = list(distinct(count, lambda: roll(roller), identity))
    for problem in roller.library.new_problems():
        Screen().warn(str(problem))
    if len(results) < count:
        Screen().warn(f"The tables ran out after {len(results)} different results.")
    return results


def npc(
    name: Annotated[str, typer.Argument(help="Their name, if you have one.")] = "",
    count: Count = 1,
    genre: GenreOption = None,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """Invent somebody."""
    from oracle.campaign.state import Campaign
    from oracle.gm.generators import person
    from oracle.terminal.screen import Screen
    from oracle.views.lines import line
    from oracle.views.sheets import card

    people = _rolled(person, lambda member: member.name, count, genre, seed, tables)
    for member in people:
        member.name = name or member.name
    if json:
        Screen().json(_as_data(people, tables))
    else:
        cards = [each for member in people for each in (line(), *card(member, Campaign()))]
        Screen(plain=plain).show(cards[1:])


def _as_data(people: "list[Member]", tables: Tables) -> object:
    from oracle.campaign.state import Campaign
    from oracle.gm.knowledge import Knowledge
    from oracle.rulesets import USUAL_GAME, ruleset
    from oracle.tables.library import Library
    from oracle.views import data

    knowledge = Knowledge(Campaign(), Library(tables or ()))
    return [data.member(member, ruleset(USUAL_GAME), knowledge) for member in people]


def aspect(
    kind: Annotated[
        str, typer.Argument(help="person, concept, trouble, place, object, faction, region, scene.")
    ] = "",
    named_kind: Annotated[str, typer.Option("--kind", help="The same as KIND.")] = "",
    count: Count = 1,
    genre: GenreOption = None,
    seed: Seed = None,
    tables: Tables = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """Invent an aspect."""
    from oracle.gm import generators
    from oracle.terminal.screen import Screen

    aspects = _rolled(
        lambda roller: generators.aspect(roller, kind or named_kind),
        str,
        count,
        genre,
        seed,
        tables,
    )
    if json:
        Screen().json(aspects)
    else:
        Screen(plain=plain).say("\n".join(aspects))


def roll(
    dice: Annotated[list[str], typer.Argument(help="Such as d20, 2d6+1, 4d6kh3, d66 or 4dF.")],
    count: Count = 1,
    seed: Seed = None,
    json: Json = False,
    plain: Plain = False,
) -> None:
    """Roll dice. A trailing =5,4 gives the faces of your own."""
    import re

    from oracle.dice import Chance, Named, outcome_of, parse, read_faces
    from oracle.problems import Refusal
    from oracle.terminal.screen import Screen
    from oracle.views import dice as view
    from oracle.views.lines import plain_text

    def no_names(name: str, _: str) -> Named:
        raise Refusal(f'"{name}" is not dice notation. Only /roll, in a game, knows its numbers.')

    typed = " ".join(dice)
    notation, *own = re.split(" =" if " =" in typed else "(?<![<>=])=(?!=)", typed, maxsplit=1)
    handful, chance = parse(notation, no_names), Chance(seed, read_faces(*own) if own else ())
    rolls = [outcome_of(handful, chance) for _ in range(count)]
    chance.finish()
    if json:
        Screen().json([{**view.as_data(each), "working": each.rolled.working} for each in rolls])
    else:
        Screen(plain=plain).say(plain_text(view.told("", each) for each in rolls))
