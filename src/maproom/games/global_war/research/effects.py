"""What the technologies do to movement and to land battles."""

from msgspec.structs import replace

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
    # Double losses that outlast the first exchange are a fort's doing, not the beach's.
    on_the_beach = {"landing", "infantry"} <= profile.tags and not profile.double[1]
    if on_the_beach and war.has(unit.nation, "amphibious"):
        profile.double = 0, 0


@RULES.statement
def drops_avoid_flak(war: War, setting: Setting, statement: Statement) -> Statement:
    if not setting.city or not war.has(setting.attacker, "airborne"):
        return statement
    fire = tuple(shot for shot in statement.defender.covering if shot.source != "flak")
    return replace(statement, defender=replace(statement.defender, covering=fire))
