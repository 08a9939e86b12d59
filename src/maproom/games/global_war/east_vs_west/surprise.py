"""The surprise with which Pluto and Unthinkable begin."""

from maproom.engine.state import Record
from maproom.games.global_war.china.factions import RIVALS
from maproom.games.global_war.combat.profile import Profile, Setting
from maproom.games.global_war.east_vs_west.sequel import Sequel
from maproom.games.global_war.east_vs_west.terms import in_play
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.war import War
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

SECTION = {"comintern": "EVW-2.4", "allies": "EVW-3.4"}
TACTICAL = "attackers are +1, and defenders lose first strike"
TOTAL = "attackers are +1; defenders are -1, lose first strike and cannot scramble"


class Surprised(Record, tag="evw.surprised"):
    date: int = 0
    by: str = ""
    """The side that has the advantage."""
    total: bool = False


@RULES.turn_begins
def roll_for_surprise(war: War) -> None:
    if war.state.date != war.state.read(Sequel).since or war.leader != war.powers[0]:
        return
    for surprise in filter(None, (each.surprise for each in in_play(war))):
        roll = war.roll(6, at=surprise.total_from, high=True, label="Surprise", nation=war.leader)
        record = war.state.edit(Surprised)
        record.date, record.by, record.total = war.state.date, surprise.side, bool(roll.hits)
        degree, effect = ("Total", TOTAL) if roll.hits else ("Tactical", TACTICAL)
        text = f"{degree} surprise for the {war.game.scenario.sides[surprise.side]}."
        rule = f"{SECTION[surprise.side]}.{1 + roll.hits}"
        war.log(f"{text} This round, {effect}.", rule, kind="news", rolls=(roll,))


def _strikes(war: War, surprised: Surprised, attacker: str) -> bool:
    in_time = surprised.date == war.state.date
    return in_time and attacker not in RIVALS and war.relations.side(attacker) == surprised.by


def _is_victim(war: War, surprised: Surprised, nation: str) -> bool:
    """The USSR surprises anyone but the Chinese. The West surprises only the USSR."""
    if surprised.by == "allies":
        return war.relations.master(nation) == "ussr"
    return bool(nation) and nation not in RIVALS


@RULES.profile
def the_advantage(war: War, setting: Setting, unit: Unit, profile: Profile) -> None:
    surprised = war.state.read(Surprised)
    if not setting.zone or not _strikes(war, surprised, setting.attacker):
        return
    if profile.attacking:
        foes = [each.nation for each in war.hostile(setting.zone, setting.attacker)]
        if any(_is_victim(war, surprised, foe) for foe in foes or [war.owner(setting.zone)]):
            profile.stacked["surprise"] = 1, 1
    elif _is_victim(war, surprised, unit.nation):
        profile.first_strike = False
        if surprised.total and war.relations.side(unit.nation):
            profile.stacked["surprise"] = -1, -1


@RULES.no_scramble
def caught_on_the_ground(war: War, zone: str, unit: Unit) -> bool:
    surprised = war.state.read(Surprised)
    striking = surprised.total and _strikes(war, surprised, war.leader)
    return striking and _is_victim(war, surprised, unit.nation)
