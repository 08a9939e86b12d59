"""The panel of atomic programmes, with each major's chance of surrender."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Overlay, Page, Row, Section
from maproom.engine.wording import counted, listed
from maproom.games.global_war.east_vs_west.atomic import elements, ultimatum
from maproom.games.global_war.east_vs_west.atomic.values import (
    ELEMENTS,
    PLANT,
    REACTOR,
    RESEARCH,
    URANIUM,
    bombs_of,
    is_early,
    is_live,
    values,
)
from maproom.games.global_war.economy.income import income_of
from maproom.games.global_war.economy.product import cost_of
from maproom.games.global_war.going_nuclear.pages import PANEL, SITES, panel, site_map
from maproom.games.global_war.going_nuclear.theatre import installed
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.war import War

RULES = Hooks()

CITED = {RESEARCH: "EVW-9.1.1b", PLANT: "EVW-9.1.3b", REACTOR: "EVW-9.1.2b", URANIUM: "EVW-9.1.4"}
SALVOES = (1, 2, 3)


def _element(war: War, nation: str, kind: str) -> Row:
    found = elements.held(war, nation, kind)
    places = [
        war.place(zone) + (f" ({each.damage} damage)" if each.damage else "")
        for zone, each in found
    ]
    usable = any(not (each.damage and elements.must_be_whole(war, kind)) for _, each in found)
    cells = ELEMENTS[kind], listed(places) if found else _remedy(war, nation, kind)
    return Row(cells, zone=found[0][0] if found else "", rule=CITED[kind], done=usable)


def _remedy(war: War, nation: str, kind: str) -> str:
    if kind == URANIUM:
        return f"Take {listed((war.place(zone) for zone, _ in installed(war, [kind])), 'or')}"
    price = sum(cost_of(war, nation, kind, war.data.facilities[kind].cost))
    if kind == RESEARCH and (captured := elements.captured_research(war, nation)):
        zone, _ = captured[0]
        return f"Pay {price} IPP to move what it captured in {war.place(zone)}"
    return f"Buy it for {price} IPP"


def _outlook(war: War, nation: str) -> str:
    if (bar := elements.bomb_bar(war, nation)) is None:
        return f"It can buy more at {values(war).bomb_price} IPP, to drop a turn later."
    missing = elements.lacking(war, nation)
    if URANIUM in missing:
        return bar.reason
    turns = len(missing) + 1 if is_early(war) else 1
    return f"{bar.reason} It could buy a bomb in {counted(turns, 'turn')}."


def _section(war: War, nation: str, title: str) -> Section:
    text = f"{counted(bombs_of(war, nation), 'bomb')} in stock. {_outlook(war, nation)}"
    rows = tuple(_element(war, nation, kind) for kind in ELEMENTS)
    return Section(title, text, rows=rows, rule="EVW-9.1")


def _chances(war: War) -> Section:
    rows = tuple(
        Row(
            (
                war.name(nation),
                str(income_of(war, nation)),
                str(ultimatum.markers_at_home(war, nation)),
                *(f"{ultimatum.chance(war, nation, bombs):.0%}" for bombs in SALVOES),
            ),
            nation,
        )
        for nation in war.majors
        if war.map.home(nation)
    )
    columns = "", "Income", "Radiation", *(counted(bombs, "bomb") for bombs in SALVOES)
    text = "If that many more bombs fall on its home country this turn."
    return Section("Chance of surrender", text, columns, rows, rule="EVW-9.1.7.1")


@RULES.pages
def programmes(war: War) -> Linked[Page]:
    if is_live(war):
        yield PANEL, lambda: panel(war, partial(_section, war), _chances(war))


@RULES.overlays
def sites(war: War) -> Linked[Overlay]:
    if is_live(war):
        yield SITES, partial(site_map, war, (URANIUM, PLANT, RESEARCH, REACTOR))


@RULES.nation_page
def its_programme(war: War, nation: str) -> Iterable[Section]:
    if is_live(war) and nation in war.relations.majors:
        yield _section(war, nation, "Atomic programme")
