"""Lost capitals, and nations that fall. France has its own fate, in statecraft.vichy."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from maproom.engine.decisions import Zones
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.economy.supply import supply_of
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.politics.neutrals import control, dissolve, has_nothing_left
from maproom.games.global_war.references import check_names
from maproom.games.global_war.war import War

SEIZED_ON = 8


class Fall(Struct, frozen=True, forbid_unknown_fields=True):
    keys: tuple[str, ...] = ()
    """It surrenders if enemies own all of these at the end of its turn."""
    refuges: tuple[str, ...] = ()
    """Where its capital may go: these zones, or with "home" or "any" any such that it owns."""


RULES = Hooks()
falls = RULES.table("surrender", dict[str, Fall])


def fall_of(war: War, nation: str) -> Fall:
    return falls(war).get(nation, Fall())


def enemies_own(war: War, nation: str, zones: Iterable[str]) -> bool:
    side = war.relations.side
    return all(side(war.owner(zone)) not in (side(nation), "") for zone in zones)


@RULES.turn_ends
def nations_fall(war: War) -> None:
    for nation in war.state.active:
        keys = fall_of(war, nation).keys
        if keys and enemies_own(war, nation, keys):
            surrender(war, nation, war.owner(keys[0]))
    if "kmt" in war.powers and not war.state.zones_of("kmt"):
        surrender(war, "kmt", war.leader)
    for minor in war.relations.patrons:
        if has_nothing_left(war, minor):
            dissolve(war, minor)


def surrender(war: War, nation: str, conqueror: str, rule: str = "GW-surrender") -> None:
    state, relations = war.state, war.relations
    war.log(f"{war.name(nation)} surrenders.", rule, kind="news", nation=nation)
    war.hooks.surrendered.run(war, nation)
    state.disband(nation)
    _seize_hulls(war, nation, conqueror)
    state.cash[nation] = 0
    state.tray.pop(nation, None)
    state.offers[:] = [o for o in state.offers if war.seat(nation) not in (o.sender, o.to)]
    clients = [minor for minor, patron in state.politics.patrons if patron == nation]
    dissolve(war, nation)
    forces = (tuple(n for n in force if n != nation) for force in state.politics.forces)
    war.set_politics(forces=tuple(filter(None, forces)))
    side = relations.side(nation)
    partners = [n for n in war.majors if relations.side(n) == side]
    if partners:
        for minor in clients:
            control(war, minor, partners[0], rule)


def _seize_hulls(war: War, nation: str, conqueror: str) -> None:
    works = [work for work in war.state.works if work.nation == nation]
    war.state.works[:] = [work for work in war.state.works if work not in works]
    for hull in (work for work in works if work.kind in war.data.units):
        roll = war.roll(12, at=SEIZED_ON, high=True, label="Seizure", nation=conqueror)
        fate = f"is seized by {war.name(conqueror)}" if roll.hits else "is wrecked on the slips"
        text = f"The unfinished {war.data.units[hull.kind].name} {fate}."
        war.log(text, "GW-surrender", kind="dice", zone=hull.zone, rolls=(roll,))
        if roll.hits:
            war.state.works.append(replace(hull, nation=conqueror))


@RULES.captured
def treasury_is_lost(war: War, conqueror: str, zone: str, loser: str) -> None:
    for nation in war.majors:
        cash = war.state.cash.get(nation, 0)
        is_its_capital = war.state.capitals.get(nation) == zone
        if cash and is_its_capital and loser in war.relations.force(nation):
            war.state.cash[nation] = 0
            plundered = zone == "paris" and "france-fell" not in war.state.happened
            if plundered and conqueror in war.state.cash:
                war.state.cash[conqueror] += cash
            taker = f" to {war.name(conqueror)}" if plundered else ""
            text = f"{war.name(nation)} loses its treasury of {cash} IPP{taker}."
            war.log(text, "GW-capital", kind="news", nation=nation, zone=zone)


@RULES.turn_begins
def governments_move(war: War) -> None:
    for nation in war.state.active:
        original = war.data.nations[nation].capital
        if fall_of(war, nation).refuges:
            if war.owns(nation, original):
                war.state.capitals[nation] = original
            elif not war.owns(nation, war.state.capitals[nation]):
                war.then(MoveCapital(nation))


class MoveCapital(Step, tag="gw.move-capital"):
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        refuges = fall_of(war, self.nation).refuges
        owned = war.state.zones_of(*war.relations.force(self.nation))
        if "home" in refuges:
            home = war.map.home(self.nation)
            refuges = tuple(zone for zone in home if war.data.zones[zone].value)
        zones = [zone for zone in owned if zone in refuges or "any" in refuges]
        if zones:
            zones.sort(key=lambda zone: -war.value(zone))
            title = f"{war.name(self.nation)}: choose a new capital"
            ask = war.ask(self.nation, "capital", title, "GW-capital")
            yield ask.zones(Zones(tuple(zones)), partial(self._move, war))

    def _move(self, war: War, zones: tuple[str, ...]) -> None:
        war.end(self)
        war.state.capitals[self.nation] = zones[0]
        war.state.supplied = tuple(supply_of(war, war.leader))
        text = f"{war.name(self.nation)} moves its capital to {war.place(zones[0])}."
        war.log(text, "GW-capital", kind="news", nation=self.nation, zone=zones[0])


@RULES.tables_read
def names_exist(war: War) -> None:
    for nation, fall in falls(war).items():
        check_names("surrender", "nation", [nation], war.data.nations)
        zones = [*fall.keys, *(each for each in fall.refuges if each not in ("home", "any"))]
        check_names(f"surrender.{nation}", "zone", zones, war.data.zones)
