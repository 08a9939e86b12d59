"""Land taken without a shot."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.scene import Row, Section
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.politics.conquest import adopt_facilities, hand_over
from maproom.games.global_war.politics.neutrals import control, dissolve
from maproom.games.global_war.statecraft.mobilization import alarm
from maproom.games.global_war.statecraft.treaties import NAZI_SOVIET, stands
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Entry

RULES = Hooks()

CLAIMS = {
    "germany": ("austria", "bohemia", "slovakia"),
    "italy": ("albania",),
    "ussr": ("estonia", "latvia", "lithuania", "bessarabia"),
}


@RULES.entry
def annexation(war: War, nation: str, zone: str) -> Entry | None:
    if zone not in CLAIMS.get(nation, ()) or not is_combat_move(war):
        return None
    if not _is_ripe(war, nation, zone):
        return None
    if nation == "germany" and war.used("annexation"):
        return None
    return Entry(False, "Annex", on_enter=partial(_annex, war, nation, zone))


def _is_ripe(war: War, nation: str, zone: str) -> bool:
    owner = war.owner(zone)
    untouched = owner == war.data.zones[zone].owner and not war.relations.at_war(nation, owner)
    return untouched and (nation != "ussr" or stands(war, NAZI_SOVIET))


@RULES.nation_page
def open_claims(war: War, nation: str) -> Iterable[Section]:
    zones = (zone for zone in CLAIMS.get(nation, ()) if _is_ripe(war, nation, zone))
    if rows := tuple(Row((war.place(zone),), zone=zone) for zone in zones):
        pace = ", one zone a turn" if nation == "germany" else ""
        text = f"Send a land unit in during combat movement{pace}."
        yield Section("It may annex", text, rows=rows, rule="GW-annexation")


def _annex(war: War, nation: str, zone: str) -> None:
    state, victim = war.state, war.owner(zone)
    hand_over(war, zone, nation)
    war.first_time(f"annexed:{zone}")
    war.use("annexation")
    text = f"{war.name(nation)} annexes {war.place(zone)}."
    war.log(text, "GW-annexation", kind="capture", nation=nation, zone=zone)
    garrison = [unit for unit in state.at(zone) if unit.nation == victim]
    if nation == "germany":
        state.change(zone, garrison, nation=nation, left=0)
        adopt_facilities(war, zone, nation)
        alarm(war, "annexation", f"Germany annexes {war.place(zone)}")
    else:
        state.remove(zone, garrison)
    if not state.zones_of(victim):
        state.disband(victim)
        dissolve(war, victim)
    elif zone == "bessarabia" and war.relations.is_neutral(victim) and "germany" in war.powers:
        control(war, victim, "germany", "GW-molotov-ribbentrop")
