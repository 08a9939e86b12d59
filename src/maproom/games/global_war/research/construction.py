"""Improved Construction: ships and facilities are cheaper, or are finished a turn sooner."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from msgspec import structs

from maproom.engine.state import Step
from maproom.games.global_war.economy.facilities import facilities_for_sale
from maproom.games.global_war.economy.product import Product, cost_of, one_off_each_stage
from maproom.games.global_war.economy.units import units_for_sale
from maproom.games.global_war.economy.works import finish, revise
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.trays import Site

RULES = Hooks()


@RULES.cost
def cheaper_stages(war: War, nation: str, kind: str, cost: tuple[int, ...]) -> tuple[int, ...]:
    if war.game.realms.get(kind, "sea") != "sea" or not war.has(nation, "construction"):
        return cost
    return one_off_each_stage(cost)


@RULES.products
def merged_stages(war: War, nation: str) -> Iterable[Product]:
    """Hurried work forgoes the discount, and pays now what its later stages would save."""
    if not war.has(nation, "construction"):
        return
    for usual in (*units_for_sale(war, nation), *facilities_for_sale(war, nation)):
        kind = war.data.units.get(usual.id) or war.data.facilities.get(usual.id)
        if kind and len(kind.cost) > 1:
            first, second, *later = cost_of(war, nation, usual.id, kind.cost)
            yield replace(
                usual,
                id=f"hurried:{usual.id}",
                label=f"{usual.label}, hurried",
                price=first + second + len(kind.cost),
                detail=f"Two stages at once, then {later[0]}" if later else "Finished this turn",
                place=partial(_begin, war, nation, usual),
            )


def _begin(war: War, nation: str, usual: Product, site: Site) -> None:
    war.then(Hurry(nation, usual.id))
    usual.place(site)


class Hurry(Step, tag="gw.hurry"):
    nation: str
    kind: str

    def run(self, war: War) -> None:
        fresh = (w for w in reversed(war.state.works) if not war.used(f"hurried:{w.id}"))
        work = next(w for w in fresh if (w.nation, w.kind) == (self.nation, self.kind))
        war.use(f"hurried:{work.id}")
        hurried = structs.replace(work, unpaid=work.unpaid - 1)
        revise(war, work, hurried)
        if not hurried.unpaid:
            finish(war, hurried)
