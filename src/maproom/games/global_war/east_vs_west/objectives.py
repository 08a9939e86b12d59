"""The 54 objectives, which take the place of the base game's points."""

from collections.abc import Callable, Iterable

from maproom.games.global_war.china.factions import CCP, KMT, is_outsider
from maproom.games.global_war.east_vs_west.far_east.civil_war import china
from maproom.games.global_war.economy.income import income_of, west_doubles_the_ussr
from maproom.games.global_war.hooks import Hooks, Objective
from maproom.games.global_war.tables import Count, Row, UnitType
from maproom.games.global_war.war import War


class Aim(Row, frozen=True):
    nation: str
    text: str
    rule: str = "EVW-objectives-house"
    own: tuple[str, ...] = ()
    least: Count = 0
    """How many of `own`, or of the Lebensraum groups, are enough."""
    side_owns: tuple[str, ...] = ()
    technologies: tuple[str, ...] = ()
    test: str = ""
    """The name of a further condition, from `TESTS`. It may read `where`."""
    where: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.test and self.test not in TESTS:
            raise ValueError(f"test must be one of {', '.join(TESTS)}")


RULES = Hooks()
aims = RULES.table("aims", dict[str, Aim])
lebensraum_groups = RULES.table("lebensraum", dict[str, tuple[str, ...]])

JAPANESE_INCOME = 50
PACIFIC_BASES = 3


def lebensraum(war: War) -> Iterable[tuple[str, ...]]:
    return lebensraum_groups(war).values()


def points_on_offer(war: War, side: str) -> int:
    return sum(war.relations.side(aim.nation) == side for aim in aims(war).values())


def is_met(war: War, aim: Aim) -> bool:
    owned = sum(war.owns(aim.nation, zone) for zone in aim.own)
    return (
        (not aim.own or owned >= (aim.least or len(aim.own)))
        and all(_is_friendly(war, aim, war.owner(zone)) for zone in aim.side_owns)
        and all(war.has(aim.nation, technology) for technology in aim.technologies)
        and (not aim.test or TESTS[aim.test](war, aim))
    )


@RULES.objectives
def the_54_objectives(war: War, nation: str) -> Iterable[Objective]:
    """An Italy that has turned Allied scores nothing."""
    if nation != "italy" or war.relations.side(nation) == "axis":
        for aim in aims(war).values():
            if aim.nation == nation:
                yield Objective(aim.text, 1, is_met(war, aim), aim.rule, next(iter(aim.own), ""))


@RULES.captured
def remember_invasions(war: War, conqueror: str, zone: str, loser: str) -> None:
    printed = war.data.zones[zone]
    invaded = printed.home and war.relations.side(conqueror) != "allies"
    if invaded and printed.owner in ("usa", "britain"):
        war.first_time(f"evw.invaded:{printed.owner}")


def _is_friendly(war: War, aim: Aim, nation: str) -> bool:
    return war.relations.side(nation) == war.relations.side(aim.nation)


def _is_rival(war: War, aim: Aim, nation: str) -> bool:
    standing = nation not in war.relations.gone and bool(war.relations.side(nation))
    return standing and not _is_friendly(war, aim, nation)


def _owners(war: War, zones: Iterable[str], wanted: Callable[[UnitType], bool]) -> list[str]:
    """The nation of each such unit in these zones."""
    return [u.nation for zone in zones for u in war.state.at(zone) if wanted(war.type(u))]


def _troops(war: War, zones: Iterable[str]) -> list[str]:
    """Partisans, which cannot move, are not troops."""
    return _owners(war, zones, lambda kind: kind.realm == "land" and kind.move > 0)


def _capital_ships(war: War, oceans: str) -> list[str]:
    seas = (zone for zone in war.state.units if zone in war.map.seas and zone[0] in oceans)
    return _owners(war, seas, lambda kind: "capital" in kind.traits)


def _originals(war: War, nation: str) -> list[str]:
    return [zone for zone, printed in war.data.zones.items() if printed.owner == nation]


def _never_invaded(war: War, aim: Aim) -> bool:
    return f"evw.invaded:{aim.nation}" not in war.state.happened


def _mare_nostrum(war: War, aim: Aim) -> bool:
    ships = _owners(war, aim.where, lambda kind: kind.group == "ship")
    return ships.count(aim.nation) > sum(_is_rival(war, aim, nation) for nation in ships)


def _japan_is_secure(war: War, aim: Aim) -> bool:
    ships = _capital_ships(war, "pi")
    own, allied = ships.count(aim.nation), sum(war.relations.side(n) == "allies" for n in ships)
    bases = sum(war.owns(aim.nation, zone) for zone in aim.where)
    return bases >= PACIFIC_BASES or own >= max(1, 2 * allied)


def _monroe(war: War, aim: Aim) -> bool:
    troops = _troops(war, war.map.group("americas"))
    return _never_invaded(war, aim) and not any(_is_rival(war, aim, nation) for nation in troops)


def _fascism_is_contained(war: War, aim: Aim) -> bool:
    fascists = [nation for nation in ("germany", "italy") if _is_rival(war, aim, nation)]
    return all(war.data.zones[z].owner == war.owner(z) for z in war.state.zones_of(*fascists))


def _rules_the_pacific(war: War, aim: Aim) -> bool:
    ships = _capital_ships(war, "p")
    axis = sum(war.data.nations[n].side == "axis" and _is_rival(war, aim, n) for n in ships)
    return sum(_is_friendly(war, aim, nation) for nation in ships) > axis


def _leads_in_science(war: War, aim: Aim) -> bool:
    def known(nation: str) -> int:
        return sum(war.has(nation, each) for each in war.state.research.get(nation, ()))

    rivals = (known(nation) for nation in war.powers if _is_rival(war, aim, nation))
    return known(aim.nation) > max(rivals, default=0)


def _south_pacific_is_secure(war: War, aim: Aim) -> bool:
    troops = _troops(war, war.map.group("australia") | war.map.group("new-zealand"))
    ships = _owners(war, aim.where, lambda kind: kind.group in ("ship", "submarine"))
    return war.relations.enemies(aim.nation).isdisjoint(troops + ships)


def _no_foreigners_in_china(war: War, aim: Aim) -> bool:
    continental = (zone for zone in war.map.group("china") if zone != "hainan")
    return not any(is_outsider(war, nation) for nation in _troops(war, continental))


def _armies_in_china(war: War, nation: str) -> int:
    return _troops(war, [*china(war), "hong-kong"]).count(nation)


def _madrid_is_red(war: War, aim: Aim) -> bool:
    republic = war.owner("madrid") == "republican-spain"
    return war.owns(aim.nation, "madrid") or (republic and "spain-won:ussr" in war.state.happened)


TESTS: dict[str, Callable[[War, Aim], bool]] = {
    "lebensraum": lambda war, aim: (
        sum(war.owns(aim.nation, *group) for group in lebensraum(war)) >= aim.least
    ),
    "side-owns-one": lambda war, aim: any(_is_friendly(war, aim, war.owner(z)) for z in aim.where),
    "no-rival-owns": lambda war, aim: not any(_is_rival(war, aim, war.owner(z)) for z in aim.where),
    "mare-nostrum": _mare_nostrum,
    "colonialism": lambda war, aim: income_of(war, aim.nation) > JAPANESE_INCOME,
    "japan-is-secure": _japan_is_secure,
    "monroe": _monroe,
    "fascism-is-contained": _fascism_is_contained,
    "communism-is-contained": lambda war, aim: west_doubles_the_ussr(war),
    "rules-the-pacific": _rules_the_pacific,
    "whole": lambda war, aim: war.owns(aim.nation, *_originals(war, aim.nation)),
    "whole-in-value": lambda war, aim: war.owns(
        aim.nation, *(zone for zone in _originals(war, aim.nation) if war.data.zones[zone].value)
    ),
    "leads-in-science": _leads_in_science,
    "never-invaded": _never_invaded,
    "south-pacific-is-secure": _south_pacific_is_secure,
    "no-foreigners-in-china": _no_foreigners_in_china,
    "no-communists": lambda war, aim: _armies_in_china(war, CCP) == 0,
    "outnumbers-the-kmt": lambda war, aim: _armies_in_china(war, CCP) > _armies_in_china(war, KMT),
    "madrid-is-red": _madrid_is_red,
}
