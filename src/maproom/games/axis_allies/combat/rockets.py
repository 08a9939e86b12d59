"""Rocket attacks, which come after the defender has scrambled."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.bombing import bomb
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.routes import Gate, explore
from maproom.systems.zone_war.units import Unit

RULE = "AA-rockets"
Targets = dict[str, tuple[str, Unit]]
"""Each facility in range with its zone, by id."""


class Rockets(Step, tag="aa.rockets"):
    def ask(self, war: War) -> Iterable[Prompt]:
        tech = next((tech for tech in war.techs(war.active) if tech.rockets), None)
        if tech is None or (war.rules.one_rocket and war.used("rockets")):
            return
        for zone, unit in war.state.units_of(*war.purses(war.active)):
            ready = unit.kind in tech.rockets and war.works(unit) and not war.is_sea(zone)
            loaded = ready and not war.used(f"rocket:{zone}")
            if loaded and (targets := _targets(war, zone, tech.rocket_range)):
                yield _aim(war, zone, (unit.kind, tech.rockets[unit.kind]), targets)
                return


def _aim(war: War, origin: str, load: tuple[str, int], targets: Targets) -> Prompt:
    options = []
    for key, (zone, target) in targets.items():
        label, icon = f"{war.label(target.kind)}, {war.place(zone)}", war.game.icons[target.kind]
        options.append(Option(key, label, f"{target.damage} damage so far", zone, icon))
    title = f"Fire a rocket from {war.place(origin)}"
    ask = war.ask(war.active, "rocket", title, RULE, zone=origin)
    prompt = ask.choose(options, partial(_launch, war, origin, load, targets))
    return prompt.button(Option("hold", "Hold fire"), partial(war.use, f"rocket:{origin}"))


def _targets(war: War, origin: str, reach: int) -> Targets:
    def gate(here: str, there: str) -> Gate:
        clear = war.is_sea(there) or war.stance(war.active, there).rockets
        return Gate.OPEN if clear else Gate.HALT

    return {
        str(unit.id): (zone, unit)
        for zone in explore(origin, reach, war.atlas.by_air, gate)
        for unit in war.hostile(zone, war.active)
        if war.kind(unit).damageable
        if not (war.rules.one_rocket_a_target and war.used(f"rocketed:{unit.id}"))
    }


def _launch(war: War, origin: str, load: tuple[str, int], targets: Targets, key: str) -> None:
    for count in "rockets", f"rocket:{origin}", f"rocketed:{key}":
        war.use(count)
    bomb(war, *targets[key], [load], RULE)
