"""Units that are improved where they stand."""

from collections.abc import Iterable
from functools import partial

from maproom.games.global_war.economy.product import (
    Product,
    is_on_sale,
    open_sites,
)
from maproom.games.global_war.economy.units import may_buy
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()

UPGRADES_A_TURN = 2
UPGRADES = (("infantry", ("militia",), 2), ("motorized", ("infantry", "colonial-infantry"), 1))


@RULES.products
def upgrades_for_sale(war: War, nation: str) -> Iterable[Product]:
    for kind, bases, price in UPGRADES:
        yield Product(
            f"upgrade-to-{kind}",
            f"{bases[0]} upgraded to {war.data.units[kind].name}",
            kind,
            "Upgrades",
            price,
            UPGRADES_A_TURN if is_on_sale(war, nation, kind, may_buy(war, nation, kind)) else 0,
            "GW-upgrade",
            "Needs no factory",
            sites=partial(_upgradable, war, nation, kind, bases),
            place=partial(_upgrade, war, nation, kind, bases),
            nowhere=f"it needs your {bases[0]} in a zone that is in supply.",
        )


def _upgradable(war: War, nation: str, kind: str, bases: tuple[str, ...]) -> list[Site]:
    sites = [
        Site(zone, f"upgrade-to-{kind}:{zone}", count)
        for zone in war.state.supplied
        if zone not in war.map.seas
        and (count := sum(u.nation == nation and u.kind in bases for u in war.state.at(zone)))
    ]
    return open_sites(war, nation, f"upgrade-to-{kind}", sites)


def _upgrade(war: War, nation: str, kind: str, bases: tuple[str, ...], where: Site) -> None:
    units = [u for u in war.state.at(where.zone) if u.nation == nation and u.kind in bases]
    war.state.change(where.zone, [min(units, key=lambda unit: len(unit.marks))], kind=kind)
