"""What the technologies do to movement and to land battles."""

from msgspec.structs import replace

from maproom.games.global_war.combat import edges
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.odds.global_war.statement import Statement
from maproom.systems.zone_war.units import Unit

RULES = Hooks()


@RULES.movement
def long_range(war: War, unit: Unit, zone: str, moves: int) -> int:
    return moves + (war.realm(unit) == "air" and war.has(unit.nation, "long-range"))


@RULES.profile
def doctrines(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    if "dropped" in profile.tags and war.has(unit.nation, "airborne"):
        profile.tags.discard("fort")
    if "landing" in profile.tags and war.has(unit.nation, "amphibious"):
        edges.amphibious_doctrine(profile)


@RULES.statement
def drops_avoid_flak(war: War, setting: Setting, statement: Statement) -> Statement:
    if not setting.city or not war.has(setting.attacker, "airborne"):
        return statement
    fire = tuple(shot for shot in statement.defender.covering if shot.source != "flak")
    return replace(statement, defender=replace(statement.defender, covering=fire))


@RULES.researched
def airborne_become_elite(war: War, nation: str, technology: str) -> None:
    if technology == "airborne":
        for zone, unit in war.state.units_of(*war.relations.force(nation)):
            if unit.kind == "airborne":
                war.state.change(zone, [unit], kind="elite-airborne")


@RULES.on_sale
def only_elite_airborne_are_raised(war: War, nation: str, kind: str, usually: bool) -> bool:
    return usually and not (kind == "airborne" and war.has(nation, "airborne"))
