"""Partisans as players see them."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Link, Marker, Page, Row, Section
from maproom.engine.wording import counted
from maproom.games.global_war.east_vs_west.partisans.bands import PARTISAN, bands, partisans_are_on
from maproom.games.global_war.east_vs_west.partisans.generation import levies, rolled_zones
from maproom.games.global_war.east_vs_west.partisans.impact import cuts_the_line, is_uncontested
from maproom.games.global_war.east_vs_west.partisans.values import values
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.war import War

RULES = Hooks()

LESSON = (
    "Partisans stop supply and trains unless each faces one infantry unit, and a zone with no "
    "garrison pays nothing. In combat movement, Orders lets you attack them, or turn two of your "
    "own into a militia that attacks its zone."
)


def _harm(war: War, zone: str) -> str:
    if is_uncontested(war, zone):
        return "no income, supply or trains"
    return "no supply or trains" if cuts_the_line(war, zone, war.owner(zone)) else "held in check"


@RULES.markers
def partisans_on_the_map(war: War) -> Iterable[tuple[str, Marker]]:
    for zone, here in bands(war).items():
        for nation, count in here.items():
            label = f"{war.count(PARTISAN, count)} of {war.name(nation)}: {_harm(war, zone)}"
            yield zone, Marker(PARTISAN, label, nation, str(count))


@RULES.pages
def partisan_page(war: War) -> Linked[Page]:
    if partisans_are_on(war):
        yield Link("partisans", "Partisans"), partial(_page, war)


def _page(war: War) -> Page:
    rows = tuple(
        Row((war.place(zone), f"{war.name(nation)}: {count}", _harm(war, zone)), nation, zone)
        for zone, here in bands(war).items()
        for nation, count in here.items()
    )
    present = Section("On the map", LESSON, ("Zone", "Partisans", "Effect"), rows, rule="EVW-10.4")
    sources = []
    for nation in (nation for turn in war.state.order for nation in turn):
        free, zones = sum(levy.size for levy in levies(war, nation)), rolled_zones(war, nation)
        if free or zones:
            where = f"{counted(len(zones), 'roll')}: {', '.join(map(war.place, zones))}"
            sources.append(Row((war.name(nation), str(free), where if zones else "None"), nation))
    text = f"New ones appear as a nation's turn ends. A roll needs {values(war).rise_on} or more."
    columns = ("Nation", "Without a roll", "Rolled for")
    return Page(
        "Partisans",
        (present, Section("Each turn", text, columns, tuple(sources), rule="EVW-10.0a")),
    )
