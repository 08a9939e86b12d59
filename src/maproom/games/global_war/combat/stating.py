"""The statement of a battle on the board, planned or under way."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.profile import Approach, Setting, profile_of
from maproom.games.global_war.marks import (
    ASSAULT,
    CARRYING,
    DROPPED,
    FOUGHT,
    GROUNDED,
    LANDING,
    PATROL,
)
from maproom.games.global_war.movement.land import guarding
from maproom.games.global_war.state import Facility
from maproom.games.global_war.tables import FacilityType
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import (
    Aim,
    Combatant,
    Shot,
    Side,
    Statement,
    engaged,
    order_of_loss,
)
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

CITY_FLAK = 3
AT_THE_FORT = Aim(only=("fort",))
AT_THE_CARRIERS = Aim(only=("carrier",), first=("air",))


class Array(NamedTuple):
    """Both sides drawn up: each unit stands at the same place as its combatant."""

    setting: Setting
    statement: Statement
    attackers: list[Unit]
    defenders: list[Unit]

    def side(self, attacking: bool, exchange: int) -> tuple[list[Unit], list[Combatant]]:
        """Those of one side that are engaged in an exchange."""
        units = self.attackers if attacking else self.defenders
        fighters = (self.statement.attacker if attacking else self.statement.defender).units
        places = engaged(fighters, exchange)
        return [units[place] for place in places], [fighters[place] for place in places]


def attackers_in(war: War, zone: str) -> list[Unit]:
    return [unit for unit in war.state.at(zone) if ATTACK in unit.did]


def defenders_in(war: War, zone: str, attacker: str) -> list[Unit]:
    """Rockets, grounded aircraft and, on land, seaplanes only await the result."""
    ashore = zone not in war.map.seas
    return [
        unit
        for unit in war.hostile(zone, attacker)
        if war.type(unit).group != "rocket" and GROUNDED not in unit.did
        if not (ashore and "seaplane" in war.type(unit).traits)
    ]


def draw_up(war: War, zone: str, attackers: list[Unit] | None = None) -> Array:
    """The battle in a zone, by the units sent there or by any others that have a `came_from`."""
    attackers = attackers_in(war, zone) if attackers is None else attackers
    battle = war.state.battle
    nation = attackers[0].nation if attackers else battle.attacker if battle else war.leader
    setting = setting_of(war, zone, nation)
    defenders = defenders_in(war, zone, nation)
    forts = _forts_crossed(war, zone, attackers)
    cover = Approach(fort=max((_kind(war, fort).cover for fort in forts), default=0))
    hunters = _hunters(war, attackers) if setting.sea else {}
    attack = _rank(
        (unit, _attacker(war, setting, unit, attackers, bool(defenders), hunters.get(unit.id, 0)))
        for unit in attackers
    )
    defence = _rank((unit, combatant_of(war, setting, unit, False, cover)) for unit in defenders)
    settled = battle.shore_fire if battle and battle.zone == zone else ()
    shore_fire = [
        edges.shore_shot(kind, war.data.units[kind], fortified=bool(guarding(war, zone, sea)))
        for sea, kind in settled or [(at, s.kind) for at, s in bombarding(war, zone, attackers)]
    ]
    statement = Statement(
        Side(tuple(attack.values()), tuple(shore_fire) if defenders else ()),
        Side(tuple(defence.values()), _defensive_fire(war, setting, forts, attackers, defenders)),
        edges.exchange_limit(setting),
    )
    for rule in war.hooks.statement:
        statement = rule(war, setting, statement)
    return Array(setting, statement, list(attack), list(defence))


def _rank(fighters: Iterable[tuple[Unit, Combatant]]) -> dict[Unit, Combatant]:
    return dict(sorted(fighters, key=lambda pair: order_of_loss(pair[1])))


def setting_of(war: War, zone: str, attacker: str) -> Setting:
    printed = war.data.zones[zone]
    terrain = tuple((name, war.data.terrain[name]) for name in printed.terrain)
    surrounded = printed.city and is_surrounded(war, zone)
    return Setting(zone, attacker, printed.sea, terrain, printed.city, surrounded)


def is_surrounded(war: War, city: str) -> bool:
    owner, neighbours = war.owner(city), war.map.by_land[city]
    if not neighbours or not all(war.relations.at_war(owner, war.owner(z)) for z in neighbours):
        return False
    cut = set(war.hooks.cuts_supply.gather(war, owner))
    open_port = any(set(port.seas) - cut for port in war.working(city, "port"))
    return not open_port and not war.working(city, "airbase")


def _kind(war: War, facility: Facility) -> FacilityType:
    return war.data.facilities[facility.kind]


def _forts_facing(war: War, zone: str, unit: Unit) -> list[Facility]:
    """Paratroops come down behind a border fort, but not behind one that faces every way."""
    if war.realm(unit) != "land" or not unit.came_from:
        return []
    return guarding(war, zone, "" if DROPPED in unit.did else unit.came_from)


def _forts_crossed(war: War, zone: str, attackers: list[Unit]) -> list[Facility]:
    if not war.working(zone, "fort"):
        return []
    return list(dict.fromkeys(f for unit in attackers for f in _forts_facing(war, zone, unit)))


def _hunters(war: War, attackers: list[Unit]) -> dict[int, int]:
    patrols = [PATROL in unit.marks for unit in attackers]
    hunts = edges.hunting(patrols, ("destroyer" in war.type(unit).traits for unit in attackers))
    return {unit.id: skill for unit, skill in zip(attackers, hunts, strict=True)}


def _attacker(
    war: War, setting: Setting, unit: Unit, others: list[Unit], opposed: bool, hunts: int
) -> Combatant:
    zone, approach = setting.zone, Approach()
    if war.realm(unit) == "land":
        forts = [_kind(war, fort) for fort in _forts_facing(war, zone, unit)]
        dropped = DROPPED in unit.did
        rough = None if dropped else war.data.approaches.get(zone, {}).get(unit.came_from)
        approach = Approach(
            river=unit.came_from in war.map.rivers[zone],
            terrain=((rough, war.data.terrain[rough]),) if rough else (),
            fort=max((fort.cover for fort in forts), default=0),
            double_loss=any("double-loss" in fort.traits for fort in forts),
            landing=LANDING in unit.did,
            dropped=dropped,
        )
    fighter = combatant_of(war, setting, unit, True, approach)
    if CARRYING in unit.did:
        passengers = sum(other.aboard == unit.id for other in others)
        tags = frozenset({"air", "carrier"})
        return replace(fighter, tags=tags, value=0, high=True, leaves=True, passengers=passengers)
    if fighter.joins and not (opposed and unit.aboard and ASSAULT not in unit.did):
        return replace(fighter, joins=False)
    return replace(fighter, aim=replace(fighter.aim, hunts=hunts)) if hunts else fighter


def combatant_of(
    war: War, setting: Setting, unit: Unit, attacking: bool, approach: Approach
) -> Combatant:
    kind = war.type(unit)
    profile = profile_of(unit.kind, kind, attacking, setting, approach)
    profile.damage = unit.damage
    if ASSAULT in unit.did and "marine" in kind.traits:
        profile.bonuses["attack transport"] = 1, 1
    war.hooks.profile.run(war, setting, unit, profile)
    return profile.combatant()


def landing_seas(attackers: list[Unit]) -> list[str]:
    return list(dict.fromkeys(unit.came_from for unit in attackers if LANDING in unit.did))


def bombarding(war: War, zone: str, attackers: list[Unit]) -> list[tuple[str, Unit]]:
    """The best ships offshore that have not fought, at most one for each landing unit."""
    ships = []
    for sea in landing_seas(attackers):
        force = war.relations.force(attackers[0].nation)
        idle = [
            unit
            for unit in war.state.at(sea)
            if unit.nation in force and war.type(unit).shore and not war.is_absent(unit)
            if ATTACK not in unit.did and (FOUGHT not in unit.did or f"shelled:{zone}" in unit.did)
        ]
        idle.sort(key=lambda ship: -war.type(ship).shore)
        troops = sum(LANDING in unit.did and unit.came_from == sea for unit in attackers)
        ships += [(sea, ship) for ship in idle[:troops]]
    return ships


def _defensive_fire(
    war: War, setting: Setting, forts: list[Facility], attackers: list[Unit], defenders: list[Unit]
) -> tuple[Shot, ...]:
    """A fort fires only if it is manned."""
    kinds = [(fort.kind, _kind(war, fort)) for fort in forts if defenders]
    shots = [Shot(name, kind.fire, kind.shots, AT_THE_FORT) for name, kind in kinds]
    carriers = sum(CARRYING in unit.did for unit in attackers)
    if setting.city and carriers:
        shots.append(Shot("flak", CITY_FLAK, carriers, AT_THE_CARRIERS))
    return tuple(shots)
