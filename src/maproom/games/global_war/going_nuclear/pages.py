"""The panel of atomic programmes, and their sites on the map."""

from collections.abc import Callable, Iterable
from functools import partial

from maproom.engine.scene import Link, Overlay, Page, Section
from maproom.engine.tints import AMBER, BLUE, GREEN, PURPLE, RED
from maproom.games.global_war.going_nuclear.theatre import installed, majors_of
from maproom.games.global_war.hooks import Hooks, Linked
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear import programme, radiation, report
from maproom.systems.going_nuclear.theatre import theatre_of
from maproom.systems.going_nuclear.values import MINE, PLANT, REACTOR, RESEARCH

RULES = Hooks()

PANEL = Link("atomic", "Atomic programmes")
SITES = Link("atomic-sites", "Atomic sites")
LEGEND = {
    "Uranium": AMBER,
    "Heavy water": BLUE,
    "Research": PURPLE,
    "Reactor": RED,
    "Radiation": GREEN,
}


def panel(war: War, section: Callable[[str, str], Section], *more: Section) -> Page:
    """The programme of the nation whose turn it is comes first."""
    majors = sorted(majors_of(war), key=lambda nation: nation != war.leader)
    first, *others = [section(nation, war.name(nation)) for nation in majors]
    return Page(PANEL.title, (first, *more, *others))


def site_map(war: War, kinds: tuple[str, ...]) -> Overlay:
    """`kinds` are the facilities, in the legend's order."""
    colours = zip(kinds, LEGEND.values(), strict=False)
    tints = {zone: colour for kind, colour in colours for zone, _ in installed(war, [kind])}
    for zone in war.state.read(radiation.Radiation).until:
        if radiation.markers_in(war.state, zone, war.state.date):
            tints[zone] = LEGEND["Radiation"]
    return Overlay(tints, legend=LEGEND)


@RULES.pages
def programmes(war: War) -> Linked[Page]:
    if not programme.has_lapsed(theatre := theatre_of(war)):
        yield PANEL, partial(panel, war, partial(report.section, theatre))


@RULES.overlays
def sites(war: War) -> Linked[Overlay]:
    if not programme.has_lapsed(theatre_of(war)):
        yield SITES, partial(site_map, war, (MINE, PLANT, RESEARCH, REACTOR))


@RULES.nation_page
def its_programme(war: War, nation: str) -> Iterable[Section]:
    if nation in war.relations.majors and not programme.has_lapsed(theatre := theatre_of(war)):
        yield report.section(theatre, war.relations.head(nation), "Atomic programme")
