"""Leaving a battle: submarines that dive, and the attacker's retreat."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Counts, Option, Tally
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.asking import fight_to_the_end, routine, spokesman
from maproom.games.axis_allies.combat.stating import attackers_in, defenders_in
from maproom.games.axis_allies.deeds import BOUND, DIVED, DROPPED, FOUGHT, LANDED
from maproom.games.axis_allies.movement.frontiers import is_enemy_land
from maproom.games.axis_allies.movement.sea import blockers
from maproom.games.axis_allies.show.pieces import items_for
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.stacks import Stacks, pick_up, stack_up, tally
from maproom.systems.zone_war.units import Unit

FIGHT_ON, BREAK_OFF = "fight-on", "break-off"


class Submerge(Step, tag="aa.submerge"):
    attacking: bool

    def ask(self, war: War) -> Iterable[Prompt]:
        zone = war.battle.zone
        ours, theirs = attackers_in(war, zone), defenders_in(war, zone, war.active)
        if not self.attacking:
            ours, theirs = theirs, ours
        boats = [unit for unit in ours if war.kind(unit).submarine]
        if not theirs or any(war.kind(unit).destroyer for unit in theirs):
            return
        only_aircraft = all(war.domain(unit) == "air" for unit in theirs)
        if only_aircraft and war.rules.air_needs_destroyer and not self.attacking:
            return  # Neither can hit the other, so there is nothing to decide.
        if seat := spokesman(war, boats):
            stacks = stack_up(boats)
            items = items_for(war, zone, stacks)
            hint = "Those that submerge leave the battle. With none chosen, all fight on."
            ask = war.ask(seat, "submerge", "Submerge submarines?", "AA-submarines", hint, zone)
            dive = partial(self._dive, war, stacks)
            order = routine(war, "submerge", boats, all=tally(stacks, boats), none={})
            prompt = ask.counts(Counts(items, submit="Go on"), dive).routine(order)
            fight_to_the_end(war, prompt, partial(dive, {}))
            yield prompt.button(Option("all", "Submerge all"), partial(dive, tally(stacks, boats)))

    def _dive(self, war: War, stacks: Stacks, counts: Tally) -> None:
        war.end(self)
        if boats := pick_up(stacks, counts):
            zone, nation = war.battle.zone, boats[0].nation
            war.forget(zone, boats, ATTACK)
            war.state.note(zone, boats, DIVED, FOUGHT)
            text = f"{war.name(nation)} submerge {war.describe(boats)}."
            war.log(text, "AA-submarines", nation=nation, zone=zone)


class PressOn(Step, tag="aa.press-on"):
    """All that can retreat do so together. Troops from the sea or the air fight on."""

    def ask(self, war: War) -> Iterable[Prompt]:
        zone = war.battle.zone
        attackers = attackers_in(war, zone)
        if not spokesman(war, attackers):
            return
        planes = [unit for unit in attackers if war.domain(unit) == "air"]
        free = [u for u in attackers if u not in planes and not {LANDED, DROPPED} & {*u.did}]
        entries = dict.fromkeys(unit.came_from for unit in free)
        ways = [to for to in entries if _is_refuge(war, zone, to)]
        all_go = len(free) + len(planes) == len(attackers)
        note = "" if all_go else "Troops from the sea or the air fight on"
        options = [Option(f"retreat:{to}", f"Retreat to {war.place(to)}", note, to) for to in ways]
        if planes and not ways:
            options.append(Option(BREAK_OFF, "Break off with the aircraft", note))
        if options:
            title = f"Fight on in {war.place(zone)}?"
            hint = "Fight one more round, or leave the battle."
            ask = war.ask(war.active, "press-on", title, "AA-retreat", hint, zone)
            choose = partial(self._choose, war, planes, free)
            prompt = ask.choose([Option(FIGHT_ON, "Fight on"), *options], choose, usual=FIGHT_ON)
            yield fight_to_the_end(war, prompt, partial(choose, FIGHT_ON))

    def _choose(self, war: War, planes: list[Unit], free: list[Unit], choice: str) -> None:
        war.end(self)
        if choice == FIGHT_ON:
            return
        zone, to = war.battle.zone, choice.removeprefix("retreat:")
        going = planes if choice == BREAK_OFF else planes + free
        war.forget(zone, going, ATTACK)
        war.state.note(zone, going, FOUGHT)
        text = f"{war.name(war.active)} withdraw {war.describe(going)} from {war.place(zone)}"
        if choice == BREAK_OFF:
            war.log(f"{text}.", "AA-retreat", nation=war.active, zone=zone)
            return
        text += f" to {war.place(to)}."
        war.log(text, "AA-retreat", kind="move", nation=war.active, zone=to, path=(zone, to))
        call_off_landings(war, zone)
        ids = {unit.id for unit in free}
        war.state.move(zone, to, [unit for unit in war.state.at(zone) if unit.id in ids])


def _is_refuge(war: War, zone: str, to: str) -> bool:
    if not to or war.is_sea(to) != war.is_sea(zone):
        return False
    if war.is_sea(to):
        return not blockers(war, war.active, to) and not war.used(f"fought:{to}")
    return not is_enemy_land(war, war.active, to)


def call_off_landings(war: War, sea: str) -> None:
    if troops := war.landing_from(sea):
        war.forget(sea, troops, BOUND)
        text = f"The landing from {war.place(sea)} is off, with {war.describe(troops)} aboard."
        war.log(text, "AA-assault", nation=war.active, zone=sea)
