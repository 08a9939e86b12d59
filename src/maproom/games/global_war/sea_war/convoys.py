"""Convoy lines, those who raid them and those who guard them."""

from maproom.engine.state import Record
from maproom.engine.wording import capitalised
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DIVED, DOCKED, FOUGHT, PATROL, RAIDING
from maproom.games.global_war.movement.missions import has_radar
from maproom.games.global_war.sea_war.standing_orders import ALWAYS, NEVER, standing_order
from maproom.games.global_war.sea_war.values import values
from maproom.games.global_war.state import NON_COMBAT_MOVEMENT, PLACEMENT
from maproom.games.global_war.tables import Convoy
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-convoy-raiding"
ESCORT_RULE = "GW-escorts"
DIE = 6
BUSY = frozenset({FOUGHT, DIVED, "raided"})


class Losses(Record, tag="gw.convoy-losses"):
    sunk: dict[str, int] = {}
    """The IPP that each line has lost since its owner's last Placement."""


def is_open(war: War, line: Convoy) -> bool:
    relations = war.relations
    cut = any(relations.at_war(line.nation, war.owner(end)) for end in line.ends)
    return not cut and line.nation not in relations.gone


def room_on(war: War, name: str) -> int:
    """What a line can still lose."""
    line = war.data.convoys[name]
    return line.cap - war.state.read(Losses).sunk.get(name, 0) if is_open(war, line) else 0


def escorts_in(war: War, sea: str, nation: str) -> list[Unit]:
    friends, kinds = war.relations.friends(nation), values(war).escorts
    return [
        unit
        for unit in war.state.at(sea)
        if unit.kind in kinds and unit.nation in friends and not war.is_absent(unit)
    ]


def patrols_in(war: War, sea: str, nation: str) -> list[Unit]:
    friends = war.relations.friends(nation)
    return [unit for unit in war.state.at(sea) if PATROL in unit.marks and unit.nation in friends]


def protection(war: War, sea: str, owner: str) -> int:
    """What a line's owner adds to his die there."""
    known = sum(war.has(owner, each) for each in ("asw", "long-range", "radar"))
    air_cover = values(war).patrol_cover * len(patrols_in(war, sea, owner))
    return len(escorts_in(war, sea, owner)) + air_cover + known


def can_raid(war: War, sea: str, unit: Unit) -> bool:
    if unit.kind not in values(war).raiders or not BUSY.isdisjoint(unit.did):
        return False
    if war.realm(unit) == "air":
        watched = any(PATROL in each.marks for each in war.hostile(sea, unit.nation))
        return PATROL in unit.marks and not watched
    return RAIDING in unit.marks if war.type(unit).group == "ship" else DOCKED not in unit.marks


def _bonus(war: War, raider: Unit, raiders: list[Unit]) -> int:
    boats = [unit for unit in raiders if war.type(unit).group == "submarine"]
    pack = raider in boats and len(boats) > 1 and war.has(raider.nation, "submarines")
    return values(war).raiders[raider.kind] + pack + has_radar(war, raider)


@RULES.at_end_of(NON_COMBAT_MOVEMENT)
def raid_the_convoys(war: War) -> None:
    movers = war.movers
    for name, line in war.data.convoys.items():
        hunters = [nation for nation in movers if war.relations.at_war(nation, line.nation)]
        for sea in line.seas:
            raiders = [u for u in war.state.at(sea) if u.nation in hunters if can_raid(war, sea, u)]
            if raiders and _dares(war, raiders[0].nation, sea, line.nation):
                _raid(war, name, sea, raiders)


def _dares(war: War, nation: str, sea: str, owner: str) -> bool:
    order = standing_order(war, nation, "convoys")
    return order == ALWAYS or (order != NEVER and not escorts_in(war, sea, owner))


def _raid(war: War, name: str, sea: str, raiders: list[Unit]) -> None:
    """Raiders hold their fire once there is nothing more to sink."""
    line, cash = war.data.convoys[name], war.state.cash
    owner, cover, struck = line.nation, protection(war, sea, line.nation), []
    for raider in raiders:
        if (room := min(room_on(war, name), cash.get(owner, 0))) <= 0:
            break
        bonus = _bonus(war, raider, raiders)
        attack = war.roll(DIE, label=f"Raider +{bonus}", nation=raider.nation)
        defence = war.roll(DIE, label=f"Convoy +{cover}", nation=owner)
        loss = max(0, min(room, attack.total + bonus - defence.total - cover))
        sunk = war.state.edit(Losses).sunk
        cash[owner], sunk[name] = cash[owner] - loss, sunk.get(name, 0) + loss
        cost = f"{loss} IPP" if loss else "nothing"
        text = (
            f"{war.name(raider.nation)} raids the {line.name} convoys with "
            f"{war.describe([raider])}: {war.name(owner)} loses {cost}."
        )
        war.log(text, RULE, kind="dice", nation=raider.nation, zone=sea, rolls=(attack, defence))
        struck.append(raider)
    escorts_fire(war, sea, owner, struck)
    war.state.note(sea, struck, "raided")


def escorts_fire(war: War, sea: str, owner: str, raiders: list[Unit]) -> None:
    """At the submarines and aircraft that have attacked a nation's shipping. They do not reply."""
    targets = [unit for unit in raiders if war.type(unit).group != "ship"]
    if not targets:
        return
    targets.sort(key=lambda unit: war.type(unit).price)
    boats = [unit for unit in targets if war.type(unit).group == "submarine"]
    rolls = [
        war.d12(each.nation, capitalised(war.type(each).name), war.type(each).defence)
        for each in escorts_in(war, sea, owner)
    ]
    hits, lost = sum(roll.hits for roll in rolls), []
    if boats and war.has(owner, "asw"):
        rolls.append(war.d12(owner, "ASW", values(war).asw_fire, len(boats)))
        lost = boats[: rolls[-1].hits]
    if rolls:
        text = f"The escorts in {war.place(sea)} fire back."
        war.log(text, ESCORT_RULE, kind="dice", nation=owner, zone=sea, rolls=tuple(rolls))
        lost += [unit for unit in targets if unit not in lost][:hits]
        war.destroy(sea, lost, ESCORT_RULE, "to the escorts")


@RULES.at_start_of(PLACEMENT)
def new_convoys_sail(war: War) -> None:
    for name in list(war.state.read(Losses).sunk):
        if war.data.convoys[name].nation in war.state.active:
            del war.state.edit(Losses).sunk[name]
