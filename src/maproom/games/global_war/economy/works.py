"""Ships and facilities that take more than one turn."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.games.global_war.economy.plants import output
from maproom.games.global_war.economy.product import Product, cost_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.state import Facility, Work
from maproom.games.global_war.tables import FacilityType, UnitType
from maproom.games.global_war.war import War

RULES = Hooks()


def type_of(war: War, work: Work) -> UnitType | FacilityType:
    return war.data.units.get(work.kind) or war.data.facilities[work.kind]


def lay_down(
    war: War,
    nation: str,
    kind: str,
    zone: str,
    unpaid: int,
    seas: tuple[str, ...] = (),
    facing: str = "",
) -> Work:
    work = Work(war.state.new_id(), kind, nation, zone, unpaid, seas, facing)
    war.state.works.append(work)
    return work


def revise(war: War, work: Work, revised: Work) -> None:
    war.state.works[:] = [revised if each.id == work.id else each for each in war.state.works]


@RULES.products
def next_instalments(war: War, nation: str) -> Iterable[Product]:
    for work in war.state.works:
        if work.nation == nation and work.unpaid and not _is_halted(war, work):
            kind = type_of(war, work)
            cost = cost_of(war, nation, work.kind, kind.cost)
            later = work.unpaid - 1
            yield Product(
                f"continue:{work.id}",
                f"work on the {kind.name} in {war.place(work.zone)}",
                kind.icon,
                "Under way",
                cost[-min(work.unpaid, len(cost))],
                1,
                "GW-stages",
                f"{later} more to pay after this" if later else "Finished this turn",
                work.zone,
                pay=partial(_pay_instalment, war, work),
            )


def _is_halted(war: War, work: Work) -> bool:
    """Damage stops a work, and a ship waits while its shipyard is shut."""
    if work.kind not in war.data.units:
        return bool(work.damage)
    yards = war.fitted(work.zone, "shipyard")
    return bool(yards) and not any(output(war, work.zone, yard) for yard in yards)


def _pay_instalment(war: War, work: Work, count: int) -> None:
    revise(war, work, replace(work, unpaid=work.unpaid - count))


def finish(war: War, work: Work) -> None:
    war.state.works.remove(work)
    name, at_sea = type_of(war, work).name, work.kind in war.data.units
    zone = min(work.seas, key=lambda sea: war.blocked(sea, work.nation)) if at_sea else work.zone
    verb = "launches" if at_sea else "finishes"
    text = f"{war.name(work.nation)} {verb} its {name} in {war.place(zone)}."
    war.log(text, "GW-stages", kind="place", nation=work.nation, zone=zone)
    if at_sea:
        complete_unit(war, work.nation, work.kind, zone)
    else:
        war.refit(zone, None, Facility(work.id, work.kind, work.nation, work.seas, work.facing))
        war.hooks.completed.run(war, work.nation, work.kind, zone)


def complete_unit(war: War, nation: str, kind: str, zone: str) -> None:
    war.state.add(zone, kind, nation)
    war.hooks.completed.run(war, nation, kind, zone)
