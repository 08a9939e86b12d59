"""Defenders that join a battle, or meet a raid, from their bases."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from maproom.engine.decisions import Counts, Item, Limit, Option, Pick, Routine, Share, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.global_war.air_war.values import values
from maproom.games.global_war.combat.stating import attackers_in, defenders_in
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import (
    DIVED,
    FOUGHT,
    GROUNDED,
    HARBOUR_RAID,
    IDLE,
    PATROL,
    RAID,
    SCRAMBLED,
)
from maproom.games.global_war.movement.missions import doing, has_radar
from maproom.games.global_war.routines import INTERCEPTION, SCRAMBLES
from maproom.games.global_war.sea_war.berths import berth_of
from maproom.games.global_war.show.pieces import item_for
from maproom.games.global_war.state import Battle
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.stacks import stack_up
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "GW-scramble"
SPENT = frozenset({FOUGHT, GROUNDED, DIVED, SCRAMBLED})


class Reserve(NamedTuple):
    """The units that one base could send."""

    base: str
    zone: str
    """Where they stand."""
    units: list[Unit]
    most: int


def reserves(war: War, zone: str, attacker: str, *, raid: bool = False) -> list[Reserve]:
    """Who could come to a zone. Against a raid that is fighters alone, the zone's own too."""
    foes, found = war.foes(zone, attacker), []

    def fresh(at: str) -> list[Unit]:
        return [u for u in war.state.at(at) if u.nation in foes and SPENT.isdisjoint(u.did)]

    if raid and (local := _with(war, fresh(zone), "fighter")):
        found.append(Reserve(war.place(zone), zone, local, len(local)))
    if war.used(f"surprised:{zone}"):
        return found
    afloat = fresh(zone) if zone in war.map.seas else []
    for near in war.map.by_air[zone]:
        for base, at, units in _bases(war, zone, near, fresh(near), afloat):
            free = [u for u in units if not war.hooks.no_scramble.first(war, zone, u)]
            name = f"{base} in {war.place(near)}"
            most = min(len(free), values(war).scramble - war.used(f"scrambled:{name}"))
            if free and has_radar(war, free[0]) and near not in war.map.seas:
                most = len(free)
            if most > 0:
                found.append(Reserve(name, at, free, most))
    return found


def _with(war: War, units: list[Unit], trait: str) -> list[Unit]:
    return [unit for unit in units if trait in war.type(unit).traits]


def _bases(
    war: War, zone: str, near: str, there: list[Unit], afloat: list[Unit]
) -> Iterable[tuple[str, str, list[Unit]]]:
    if near in war.map.seas:
        carriers = [u for u in _with(war, there, "heavy") if war.type(u).deck and not u.marks]
        if any(has_radar(war, carrier) for carrier in carriers):
            force = war.relations.force(carriers[0].nation)
            wing = [u for u in there if u.nation in force and PATROL not in u.marks]
            yield "Heavy carrier", near, _with(war, wing, "fighter")
        return
    if war.working(near, "airbase"):
        yield "Airbase", near, _with(war, there, "fighter")
    if zone not in war.map.seas:
        return
    if war.opens_on(near, "seaplane-base", zone):
        yield "Seaplane base", near, _with(war, there, "seaplane")
    docked = [u for u in afloat if berth_of(war, u) == near and IDLE not in u.marks]
    for name, trait, group in (
        ("Harbour", "harbour", "ship"),
        ("Submarine base", "submarine-base", "submarine"),
    ):
        if docked and war.opens_on(near, trait, zone):
            yield name, zone, [unit for unit in docked if war.type(unit).group == group]


def call_up(war: War, zone: str, attacker: str, *, raid: bool) -> list[Step]:
    """One question for each seat that could send something. Unplayed nations send all."""
    found = reserves(war, zone, attacker, raid=raid)
    seats = dict.fromkeys(war.seat(unit.nation) for each in found for unit in each.units)
    return [Scramble(zone, attacker, seat, raid) for seat in seats]


class Scramble(Step, tag="gw.scramble"):
    zone: str
    attacker: str
    seat: str
    raid: bool = False

    def ask(self, war: War) -> Iterable[Prompt]:
        found = self._reserves(war)
        if not found or not self.seat:
            return
        place = war.place(self.zone)
        enemy = war.describe(u for u in war.state.at(self.zone) if self._is_coming(u))
        if self.raid:
            id, rule = INTERCEPTION.id, "GW-dogfight"
            title = f"{place} is raided. Intercept?"
        else:
            id, rule = SCRAMBLES.id, RULE
            title = f"{place} is attacked. Scramble?"
        hint = f"The enemy has {enemy}. Those that go fight no other battle this turn."
        ask = war.ask(found[0].units[0].nation, id, title, rule, hint, self.zone)
        form = _form(war, found)
        stake = sum(war.type(u).price for each in found for u in _best(war, each)[: each.most])
        routine = Routine(
            id, stake, {"all": Share(form.suggested), "none": Pick("none")}, self._elsewhere(war)
        )
        prompt = ask.counts(form, partial(self._choose, war, found)).routine(routine)
        yield prompt.button(Option("none", "Send none"), partial(war.end, self))

    def run(self, war: War) -> None:
        if found := self._reserves(war):
            self._send(war, found, _form(war, found).suggested)

    def _elsewhere(self, war: War) -> tuple[str, ...]:
        """The other battles, or raids, that this seat could send something to."""
        zones = war.zones_where(self._is_coming)
        return tuple(z for z in zones if z != self.zone and replace(self, zone=z)._reserves(war))

    def _is_coming(self, unit: Unit) -> bool:
        if self.raid:
            return RAID in unit.did or HARBOUR_RAID in unit.did
        return ATTACK in unit.did

    def _reserves(self, war: War) -> list[Reserve]:
        found = []
        for each in reserves(war, self.zone, self.attacker, raid=self.raid):
            if own := [unit for unit in each.units if war.seat(unit.nation) == self.seat]:
                found.append(each._replace(units=own, most=min(len(own), each.most)))
        return found

    def _choose(self, war: War, found: list[Reserve], counts: Tally) -> None:
        war.end(self)
        self._send(war, found, counts)

    def _send(self, war: War, found: list[Reserve], counts: Tally) -> None:
        for place, each in enumerate(found):
            stacks = stack_up(each.units).items()
            going = [u for id, stack in stacks for u in stack[: counts.get(f"{id}:{place}", 0)]]
            if not going:
                continue
            war.use(f"scrambled:{each.base}", len(going))
            sent = [replace(unit.having(SCRAMBLED), start=each.zone) for unit in going]
            war.state.move(each.zone, self.zone, sent)
            nation, what = going[0].nation, war.describe(going)
            text = f"{war.name(nation)} scrambles {what} to {war.place(self.zone)}."
            war.log(text, RULE, kind="move", nation=nation, zone=self.zone)


def _best(war: War, reserve: Reserve) -> list[Unit]:
    return sorted(reserve.units, key=lambda unit: -war.type(unit).defence)


def _form(war: War, found: list[Reserve]) -> Counts:
    items: list[Item] = []
    limits, suggested = [], {}
    for place, each in enumerate(found):
        stacks = {f"{id}:{place}": stack for id, stack in stack_up(_best(war, each)).items()}
        room = each.most
        for id, stack in stacks.items():
            item = item_for(war, each.zone, id, stack)
            items.append(replace(item, group=each.base, zone=each.zone, aside=False))
            if going := min(room, len(stack)):
                suggested[id], room = going, room - going
        limits.append(Limit(each.base, dict.fromkeys(stacks, 1), each.most, shown=False))
    return Counts(tuple(items), tuple(limits), suggested, "Send them")


def return_to_base(war: War, zone: str) -> None:
    """Aircraft stay on the ground after that, and share the fate of their base."""
    for unit in doing(war, zone, SCRAMBLED):
        rest = FOUGHT if unit.start in war.map.seas else GROUNDED
        war.state.move(zone, unit.start or zone, [unit.instead(SCRAMBLED, rest)])


@RULES.battle_begins
def offer_scrambles(war: War, battle: Battle) -> None:
    if defenders_in(war, battle.zone, battle.attacker):
        war.then(*call_up(war, battle.zone, battle.attacker, raid=False))


@RULES.battle_ends
def scramblers_return(war: War, battle: Battle, won: bool) -> None:
    return_to_base(war, battle.zone)


@RULES.forecast_notes
def warn_of_scrambles(war: War, zone: str) -> Iterable[str]:
    battle = war.state.battle
    if not (battle and battle.zone == zone and battle.defenders):
        found = reserves(war, zone, attackers_in(war, zone)[0].nation)
        if units := [unit for each in found for unit in each.units[: each.most]]:
            yield f"Not counted: {war.describe(units)} that may scramble."
