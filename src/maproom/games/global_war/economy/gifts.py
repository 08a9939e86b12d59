"""Units and facilities that a rule gives for nothing. They are placed with what was bought."""

from collections.abc import Collection, Iterable
from functools import partial

from maproom.games.global_war.economy.facilities import Orient, building_sites
from maproom.games.global_war.economy.product import Product
from maproom.games.global_war.economy.works import complete_unit
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import NO_LIMIT, Site

RULES = Hooks()

GIFT = "gift"


def give(war: War, nation: str, kind: str, count: int = 1, zones: Iterable[str] = ()) -> None:
    """Without `zones`, a unit enters anywhere at home and a facility wherever one may be built."""
    war.state.add_to_tray(nation, ":".join([GIFT, kind, *zones]), count)


@RULES.products
def gifts_to_place(war: War, nation: str) -> Iterable[Product]:
    for id in war.state.tray.get(nation, ()):
        if id.startswith(f"{GIFT}:"):
            _, kind, *zones = id.split(":")
            what = war.data.units.get(kind) or war.data.facilities[kind]
            yield Product(
                id,
                f"free {what.name}",
                what.icon,
                "",
                0,
                0,
                "GW-place",
                sites=partial(gift_sites, war, nation, kind, zones),
                place=partial(_place, war, nation, kind),
                nowhere="it can go only in the zones that are lit.",
            )


def gift_sites(war: War, nation: str, kind: str, zones: Collection[str]) -> list[Site]:
    if kind in war.data.facilities:
        return [s for s in building_sites(war, nation, kind) if not zones or s.zone in zones]
    home = [*war.map.home(nation), war.state.capitals.get(nation, "")]
    held = [zone for zone in war.held(nation) if zone in (zones or home)]
    return [Site(zone, f"{GIFT}:{zone}", NO_LIMIT) for zone in held or war.held(nation)]


def _place(war: War, nation: str, kind: str, site: Site) -> None:
    if kind in war.data.facilities:
        war.then(Orient(nation, kind, site.zone, 0))
    else:
        complete_unit(war, nation, kind, site.zone)
