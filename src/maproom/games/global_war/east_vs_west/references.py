"""Whether the continuations and objectives name only things that exist."""

from typing import TYPE_CHECKING

from maproom.games.global_war.east_vs_west.objectives import Aim
from maproom.games.global_war.east_vs_west.terms import Start, Terms
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.references import check_known
from maproom.games.global_war.seats import SIDES

if TYPE_CHECKING:
    from maproom.games.global_war.game import GlobalWar

RULES = Hooks()


@RULES.tables_read
def continuations_are_sound(game: "GlobalWar") -> None:
    terms, data, key = game.table("east_vs_west", Terms), game.data, "east_vs_west"
    check_known(key, "nation", terms.captive_nations + terms.garrisoned_nations, data.nations)
    priced = [kind for kind, unit in data.units.items() if unit.cost and unit.realm != "sea"]
    check_known(f"{key}.german_units", "unit for sale", terms.german_units, priced)
    check_known(
        "start.opens", "continuation", game.table("start", Start).opens, terms.continuations
    )
    for name, zones in terms.regions.items():
        check_known(f"{key}.regions.{name}", "zone", zones, data.zones)
    seated = [name for name, nation in data.nations.items() if nation.seat]
    for name, each in terms.continuations.items():
        at = f"{key}.continuations.{name}"
        check_known(f"{at}.order", "power", each.order, seated)
        holders = (nation for hold in each.needs for nation in hold.by)
        check_known(at, "nation", (*each.wary, *holders), data.nations)
        check_known(at, "zone", (zone for hold in each.needs for zone in hold.zones), data.zones)
        sides = [each.surprise.side] if each.surprise else []
        check_known(f"{at}.surprise", "side", sides, ("allies", "comintern"))
        for victory in each.victories:
            regions = *victory.holds, *victory.frees, *victory.clears
            check_known(at, "region", regions, (*terms.regions, "europe", "asia"))
            check_known(at, "side", (victory.side, *victory.clears.values()), SIDES)
            check_known(at, "nation", victory.beaten, data.nations)


@RULES.tables_read
def objectives_are_sound(game: "GlobalWar") -> None:
    for name, aim in game.table("aims", dict[str, Aim]).items():
        key = f"aims.{name}"
        check_known(key, "nation", [aim.nation], game.data.nations)
        check_known(key, "zone", (*aim.own, *aim.side_owns, *aim.where), game.data.zones)
        check_known(key, "technology", aim.technologies, game.tables["technologies"])
    for name, zones in game.table("lebensraum", dict[str, tuple[str, ...]]).items():
        check_known(f"lebensraum.{name}", "zone", zones, game.data.zones)
