"""Ordering an atomic strike, and what the bomb does."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.global_war.air_war.raids import Payload
from maproom.games.global_war.air_war.targets import damage_facility, facility_aimed_at, target_id
from maproom.games.global_war.east_vs_west.atomic import ultimatum
from maproom.games.global_war.east_vs_west.atomic.values import add_bombs, bombs_of, is_live, values
from maproom.games.global_war.going_nuclear.sorties import ARMED, ORDER, Sorties
from maproom.games.global_war.going_nuclear.theatre import GlobalTheatre
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import RAID
from maproom.games.global_war.movement.missions import may_give_orders
from maproom.games.global_war.state import COMBAT_MOVEMENT
from maproom.games.global_war.war import War
from maproom.systems.going_nuclear.blast import announce
from maproom.systems.going_nuclear.casualties import attack_units
from maproom.systems.going_nuclear.radiation import FOR_GOOD, irradiate
from maproom.systems.going_nuclear.values import Dice
from maproom.systems.zone_war.plans import Plan
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

RULE = "EVW-9.1.5b"
MOVES = "evw.combat-moves"
HINT = "Pick strategic bombers, one to a bomb, and any escort. Do this before any other attack."


@RULES.arrived
def count_combat_moves(war: War, plan: Plan) -> None:
    if war.state.phase == COMBAT_MOVEMENT:
        war.use(MOVES)


def _bar(war: War, nation: str, zone: str) -> Bar | None:
    if war.relations.at_war(nation, war.owner(zone)):
        return None
    return Bar(f"A bomb falls only on enemy land, and {war.place(zone)} is not.", RULE)


@RULES.orders
def order_a_strike(war: War, nation: str) -> Iterable[Prompt]:
    bombs = bombs_of(war, nation)
    if not bombs or not may_give_orders(war, nation) or war.used(MOVES) > war.used(ORDER):
        return ()
    return Sorties(
        war,
        nation,
        RULE,
        HINT,
        bombs_at=lambda zone: bombs,
        draw=lambda zone, count: add_bombs(war, nation, -count),
        bar=partial(_bar, war, nation),
        prospect=partial(ultimatum.prospect, war),
    ).prompts()


@RULES.at_start_of(COMBAT_MOVEMENT)
def a_reminder(war: War) -> None:
    if any(order_a_strike(war, war.leader)):
        bombs = counted(bombs_of(war, war.leader), "atomic bomb")
        text = f"{war.name(war.leader)} has {bombs}. A strike must be its first combat move."
        war.log(text, "EVW-9.1.5.5", nation=war.leader)


@RULES.payloads
def a_bomb_that_always_falls(war: War, unit: Unit) -> Payload | None:
    if ARMED not in unit.did or not is_live(war):
        return None
    return Payload(lambda zone, bomber: Burst(zone, bomber.nation), "nothing")


class Burst(Step, tag="evw.burst"):
    zone: str
    nation: str

    def run(self, war: War) -> None:
        theatre, figures, zone = GlobalTheatre(war), values(war), self.zone
        announce(theatre, zone, self.nation, "EVW-9.1.5c")
        ultimatum.note_the_income(war, zone)
        if not _more_are_coming(war):
            war.then(ultimatum.SurrenderRolls(self.nation))
        war.then(Flatten(zone, self.nation))
        earlier = war.used(f"evw.bursts:{zone}")
        war.use(f"evw.bursts:{zone}")
        if earlier < figures.passes and (units := theatre.exposed(zone, self.nation)):
            rule = "EVW-9.1.5.2b" if earlier else "EVW-9.1.5.2a"
            attack_units(theatre, zone, self.nation, Dice(len(units), 12, figures.hits_on), rule)


def _more_are_coming(war: War) -> bool:
    flying = (unit for _, unit in war.state.units_of(*war.movers) if RAID in unit.did)
    falling = any(isinstance(step, Burst) for step in war.state.steps)
    return falling or any(ARMED in unit.did for unit in flying)


class Flatten(Step, tag="evw.flatten"):
    zone: str
    nation: str

    def ask(self, war: War) -> Iterable[Prompt]:
        types = war.data.facilities
        room = {target_id(f): types[f.kind].damage - f.damage for f in war.facilities(self.zone)}
        targets = [each for each in GlobalTheatre(war).structures(self.zone) if room[each.id] > 0]
        options = [
            Option(each.id, each.name, f"{room[each.id]} damage", icon=each.icon)
            for each in sorted(targets, key=lambda each: -room[each.id])
        ]
        if options:
            title = f"Which facility in {war.place(self.zone)} takes the full blast?"
            ask = war.ask(self.nation, "flatten", title, "EVW-9.1.5.3", zone=self.zone)
            yield ask.choose(options, partial(self._flatten, war, room))

    def _flatten(self, war: War, room: dict[str, int], aim: str) -> None:
        war.end(self)
        facility = facility_aimed_at(war, self.zone, aim)
        damage_facility(war, self.zone, facility, room[aim], "EVW-9.1.5.3")
        self.run(war)

    def run(self, war: War) -> None:
        irradiate(GlobalTheatre(war), self.zone, FOR_GOOD, "EVW-9.1.6")
