"""Whether the continuations and objectives name only things that exist."""

from maproom.games.global_war.east_vs_west.objectives import aims, lebensraum_groups
from maproom.games.global_war.east_vs_west.terms import start_of, terms
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_names
from maproom.games.global_war.research.stages import technologies
from maproom.games.global_war.seats import SIDES
from maproom.games.global_war.war import War

RULES = Hooks()


@RULES.tables_read
def continuations_are_sound(war: War) -> None:
    table, data, key = terms(war), war.data, "east_vs_west"
    check_names(key, "nation", table.captive_nations + table.garrisoned_nations, data.nations)
    priced = [kind for kind, unit in data.units.items() if unit.cost and unit.realm != "sea"]
    check_names(f"{key}.german_units", "unit for sale", table.german_units, priced)
    check_names("start.opens", "continuation", start_of(war).opens, table.continuations)
    for name, zones in table.regions.items():
        check_names(f"{key}.regions.{name}", "zone", zones, data.zones)
    seated = [name for name, nation in data.nations.items() if nation.seat]
    for name, each in table.continuations.items():
        at = f"{key}.continuations.{name}"
        check_names(f"{at}.order", "power", each.order, seated)
        holders = (nation for hold in each.needs for nation in hold.by)
        check_names(at, "nation", (*each.wary, *holders), data.nations)
        check_names(at, "zone", (zone for hold in each.needs for zone in hold.zones), data.zones)
        sides = [each.surprise.side] if each.surprise else []
        check_names(f"{at}.surprise", "side", sides, ("allies", "comintern"))
        for victory in each.victories:
            regions = *victory.holds, *victory.frees, *victory.clears
            check_names(at, "region", regions, (*table.regions, "europe", "asia"))
            check_names(at, "side", (victory.side, *victory.clears.values()), SIDES)
            check_names(at, "nation", victory.beaten, data.nations)


@RULES.tables_read
def objectives_are_sound(war: War) -> None:
    for name, aim in aims(war).items():
        key = f"aims.{name}"
        check_names(key, "nation", [aim.nation], war.data.nations)
        check_names(key, "zone", (*aim.own, *aim.side_owns, *aim.where), war.data.zones)
        check_names(key, "technology", aim.technologies, technologies(war))
    for name, zones in lebensraum_groups(war).items():
        check_names(f"lebensraum.{name}", "zone", zones, war.data.zones)
