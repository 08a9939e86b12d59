"""Japan leaves China, and every other outsider must follow."""

from collections import Counter

from maproom.engine.state import Record
from maproom.games.global_war.china.factions import CCP, DADAO, JAPAN, KMT, RIVALS, is_outsider
from maproom.games.global_war.east_vs_west.far_east.civil_war import china, renew_civil_war
from maproom.games.global_war.east_vs_west.sequel import has_opened
from maproom.games.global_war.east_vs_west.settlements import cede, share_land, stop_sharing
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.neutrals import dissolve
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War

RULES = Hooks()

MANCHURIA = ("northern-manchuria", "eastern-manchuria", "western-manchuria")
NATIONALIST_SPOILS = ("hainan", "formosa", "rehe")
COMMUNIST_CHINA = "shensi"
SOVIET_GIFT = 3
PROTEGES = {"allies": KMT, "comintern": CCP}


class Evacuation(Record, tag="evw.evacuation"):
    leaving: tuple[str, ...] = ()
    """The outsiders that still have a turn in which to get out."""


def _protege(war: War, nation: str) -> str:
    faction = PROTEGES.get(war.relations.side(nation), "")
    return "" if faction in war.relations.gone else faction


@RULES.captor
def chinese_land_is_liberated(war: War, conqueror: str, zone: str, owner: str) -> str:
    if has_opened(war) and zone in china(war) and is_outsider(war, conqueror):
        faction = _protege(war, conqueror)
        if faction and not war.relations.at_war(conqueror, faction):
            return faction
    return owner


def japan_leaves_china(war: War) -> None:
    """Called while Japan's units are still on the board."""
    for zone in china(war):
        _settle(war, zone)
    if DADAO in war.relations.patrons:
        war.state.disband(DADAO)
        dissolve(war, DADAO)
    renew_civil_war(war)
    present = {unit.nation for zone in china(war) for unit in war.state.at(zone)}
    leaving = tuple(n for n in war.powers if n in present and n not in (JAPAN, *RIVALS))
    war.state.edit(Evacuation).leaving = leaving
    war.use("evw.evacuation-ordered")
    for nation in leaving:
        share_land(war, [(nation, faction) for faction in [_protege(war, nation)] if faction])
        text = f"{war.name(nation)} must take its units out of China in its next turn."
        war.log(text, "EVW-8.1.8", kind="news", nation=nation)


def _settle(war: War, zone: str) -> None:
    owner, units = war.owner(zone), war.state.at(zone)
    soviet = owner == "ussr" or any(u.nation == "ussr" and war.realm(u) == "land" for u in units)
    if zone in MANCHURIA and soviet:
        _bequeath(war, zone, CCP, {"infantry": SOVIET_GIFT}, "EVW-8.1.1b")
    elif owner == JAPAN and zone in (*MANCHURIA, *NATIONALIST_SPOILS):
        left = Counter(unit.kind for unit in units if unit.nation == JAPAN)
        arms = {"infantry": max(1, left["infantry"] // 2), "artillery": left["artillery"] // 2}
        heir, rule = (CCP, "EVW-8.1.1a") if zone in MANCHURIA else (KMT, "EVW-8.1.2")
        _bequeath(war, zone, heir, arms, rule)
    elif owner == DADAO or is_outsider(war, owner):
        communist = zone == COMMUNIST_CHINA or _protege(war, owner) == CCP
        _bequeath(war, zone, CCP if communist else KMT, {}, "EVW-8.1.4")


def _bequeath(war: War, zone: str, heir: str, arms: dict[str, int], rule: str) -> None:
    if heir in war.relations.gone:
        heir = RIVALS[heir]
    if heir in war.relations.gone or war.owner(zone) == RIVALS[heir]:
        return
    cede(war, zone, heir, rule)
    units = [
        unit for kind, count in arms.items() for unit in war.state.add(zone, kind, heir, count)
    ]
    if units:
        text = f"The {war.name(heir)} arms {war.describe(units)} in {war.place(zone)}."
        war.log(text, rule, kind="place", nation=heir, zone=zone)


@RULES.turn_ends
def stragglers_are_interned(war: War) -> None:
    leaving = war.state.read(Evacuation).leaving
    due = [nation for nation in leaving if nation in war.state.active]
    if not due or war.used("evw.evacuation-ordered"):
        return
    war.state.edit(Evacuation).leaving = tuple(n for n in leaving if n not in due)
    stop_sharing(war, lambda nation: nation in due, lambda nation: nation in RIVALS)
    for zone in china(war):
        late = [unit for unit in war.state.at(zone) if unit.nation in due]
        war.destroy(zone, late, "EVW-8.1.8", "for staying in China")


@RULES.at_start_of(COMBAT_MOVEMENT)
def stragglers_may_be_attacked(war: War) -> None:
    leaving, side = war.state.read(Evacuation).leaving, war.relations.side
    if leaving and war.leader in RIVALS:
        prey = [nation for nation in leaving if side(nation) != side(war.leader)]
        for zone in china(war):
            if found := [unit.nation for unit in war.state.at(zone) if unit.nation in prey]:
                war.open_incident(zone, *found)
