"""Japan's surprise attack, its destroyer transports and its home defence."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.phase import pending_battles
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.combat.stating import attackers_in, landing_seas
from maproom.games.global_war.economy.works import lay_down
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import HARBOUR_RAID
from maproom.games.global_war.powers.once import is_in_force, is_spent, spend
from maproom.games.global_war.state import COMBAT, COMBAT_MOVEMENT, PRODUCTION
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Statement
from maproom.systems.zone_war.plans import Leg
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

SHADOW_FLEET = (0, 1, 1)
"""The payments still due on each light carrier that war with the USA brings."""


@RULES.war_declared
def japan_goes_to_war(war: War, nation: str, target: str) -> None:
    relations = war.relations
    in_time = war.leader == "japan" and war.state.phase in (PRODUCTION, COMBAT_MOVEMENT)
    ally = target in relations.majors and relations.side(target) == "allies"
    if nation == "japan" and ally and in_time and not is_spent(war, "surprise-attack"):
        spend(war, nation, "surprise-attack", "Japan strikes without warning.")
    if {nation, target} == {"japan", "usa"}:
        homes = [zone for zone in war.map.home("japan") if war.owns("japan", zone)]
        yards = [(zone, yard) for zone in homes for yard in war.working(zone, "shipyard")]
        for (zone, yard), unpaid in zip(yards * len(SHADOW_FLEET), SHADOW_FLEET, strict=False):
            lay_down(war, "japan", "light-carrier", zone, unpaid, yard.seas)
            text = f"A merchant hull in {war.place(zone)} is being made a light carrier."
            war.log(text, "GW-japan", nation="japan", zone=zone)


@RULES.movement
def japanese_speed(war: War, unit: Unit, zone: str, moves: int) -> int:
    if unit.nation != "japan" or zone not in war.map.seas:
        return moves
    laden = "destroyer" in war.type(unit).traits and bool(war.state.cargo(zone, unit))
    return moves + is_in_force(war, "surprise-attack") - laden


@RULES.holds
def destroyers_carry_marines(war: War, ship: Unit, cargo: list[Unit]) -> bool:
    destroyer = ship.nation == "japan" and "destroyer" in war.type(ship).traits
    if not destroyer or [unit.kind for unit in cargo] != ["marines"]:
        return False
    return ship.left != 0 or cargo[0].aboard == ship.id


@RULES.moved
def a_marine_slows_a_destroyer_under_way(war: War, leg: Leg) -> None:
    """One that has not yet moved loses its move in `japanese_speed`."""
    sea = leg.path[-1]
    for ship in war.state.at(sea):
        if ship.id in leg.aboard and ship.left and "destroyer" in war.type(ship).traits:
            war.state.change(sea, [ship], left=ship.left - 1)


@RULES.at_start_of(COMBAT)
def choose_the_target(war: War) -> None:
    if is_in_force(war, "surprise-attack"):
        war.then(AimSurprise())


class AimSurprise(Step, tag="gw.aim-surprise"):
    def ask(self, war: War) -> Iterable[Prompt]:
        majors = war.relations.majors
        options = [
            Option(zone, war.place(zone), zone=zone)
            for zone in pending_battles(war)
            if any(unit.nation in majors for unit in war.hostile(zone, "japan"))
        ]
        raids = (z for z, unit in war.state.units_of("japan") if HARBOUR_RAID in unit.did)
        options += [
            Option(zone, war.place(zone), "The harbour raid", zone)
            for zone in dict.fromkeys(raids)
            if all(option.id != zone for option in options)
        ]
        if options:
            hint = (
                "Your aircraft strike first there, and the defenders are -1 in the first exchange."
            )
            title = "Where does the surprise fall?"
            ask = war.ask("japan", "surprise", title, "GW-surprise-attack", hint)
            yield ask.choose(options, partial(self._aim, war))

    def _aim(self, war: War, zone: str) -> None:
        """A landing and its sea count as one target."""
        war.end(self)
        shores = [z for z in war.map.coast[zone] if zone in landing_seas(attackers_in(war, z))]
        for target in zone, *shores[:1], *landing_seas(attackers_in(war, zone))[:1]:
            war.use(f"surprised:{target}")


@RULES.profile
def japanese_edge(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if setting.attacker == "japan" and war.used(f"surprised:{setting.zone}"):
        edges.surprise(profile)
    if unit.nation == "japan" and setting.zone in war.map.home("japan"):
        edges.home_defence(profile)


@RULES.statement
def surprise_lifts_the_city_limit(war: War, setting: Setting, statement: Statement) -> Statement:
    if not (setting.city and war.used(f"surprised:{setting.zone}")):
        return statement
    return replace(statement, limit=edges.exchange_limit(setting, surprised=True))
