"""The order that sends bombers out with atomic bombs, under either set of atomic rules."""

from collections.abc import Callable
from dataclasses import dataclass

from maproom.engine.decisions import Go, warn
from maproom.engine.errors import Bar, RefusedError
from maproom.engine.prompts import Prompt
from maproom.engine.wording import counted
from maproom.games.global_war.air_war.bombing import is_escort, plan_raids
from maproom.games.global_war.marks import RAID
from maproom.games.global_war.movement.legs import carry_out
from maproom.games.global_war.movement.missions import doing, kinds_that, ready_of
from maproom.games.global_war.movement.planning import move_prompt
from maproom.games.global_war.war import War
from maproom.systems.zone_war.plans import Plan, Plans
from maproom.systems.zone_war.units import Unit

ORDER = "atomic-strike"
ARMED = "atomic"
"""The deed of a bomber that has set out with a bomb."""


def is_strategic(war: War, unit: Unit) -> bool:
    return "strategic" in war.type(unit).traits


def bombs_bound_for(war: War, zone: str) -> int:
    return sum(ARMED in unit.did for unit in doing(war, zone, RAID))


@dataclass
class Sorties:
    war: War
    nation: str
    rule: str
    hint: str
    bombs_at: Callable[[str], int]
    """How many bombs there are for the bombers based in a zone."""
    draw: Callable[[str, int], object]
    """Take that many from the zone, or from the stock."""
    bar: Callable[[str], Bar | None]
    """What forbids a target."""
    prospect: Callable[[str, int], str] = lambda zone, bombs: ""
    """What this many more bombs on a zone may bring about."""

    def prompts(self) -> list[Prompt]:
        war, force = self.war, self.war.relations.force(self.nation)
        planes = ready_of(war, kinds_that(war, lambda kind: kind.traits & {"strategic", "fighter"}))
        armed = {
            zone: [
                unit
                for unit in units
                if unit.nation in force and (is_escort(war, unit) or self.bombs_at(zone))
            ]
            for zone, units in planes.items()
        }
        ready = {z: units for z, units in armed.items() if any(is_strategic(war, u) for u in units)}
        if not ready:
            return []
        ask = war.ask(self.nation, ORDER, "Drop an atomic bomb", self.rule, self.hint)
        prompt = move_prompt(war, ask, ready, self._plan, self._take_off)
        fly, routes = prompt.handle, prompt.router
        assert routes is not None

        def checked(go: Go) -> None:
            if go.to in war.data.zones and (bar := self.bar(go.to)):
                raise bar.refusal()
            if go.to not in routes(go.origin, go.pieces):
                reason = "No bomber picked can fly there with a bomb, and still land afterwards."
                raise RefusedError(reason, self.rule)
            fly(go)

        prompt.handle = checked
        return [prompt]

    def _plan(self, origin: str, units: list[Unit]) -> Plans:
        war = self.war
        bombers = [unit for unit in units if is_strategic(war, unit)][: self.bombs_at(origin)]
        flight = [*bombers, *(unit for unit in units if is_escort(war, unit))]
        plans = plan_raids(
            war,
            origin,
            flight,
            deeds=(ARMED,),
            is_target=lambda war, nation, zone: not self.bar(zone),
            rule=self.rule,
        )
        strikes = {to: plan for to, plan in plans.items() if self._bombs_in(plan)}
        for to, plan in strikes.items():
            bombs = counted(self._bombs_in(plan), "atomic bomb")
            prospect = self.prospect(to, self._bombs_in(plan))
            plan.note = f"{bombs}. {prospect}".strip()
            question = f"Drop {bombs} on {war.place(to)}? {prospect}".strip()
            warning = warn("Atomic strikes", question)
            plan.entry = plan.entry._replace(note=plan.note, confirm=warning)
        return strikes

    def _bombs_in(self, plan: Plan) -> int:
        return sum(len(leg.units) for leg in plan.legs if ARMED in leg.deeds)

    def _take_off(self, plan: Plan) -> None:
        self.draw(plan.path[0], self._bombs_in(plan))
        self.war.use(ORDER)
        carry_out(self.war, plan)
