"""Moving a bomb and flying it to its target, and carpet bombing."""

from collections.abc import Iterable

from maproom.engine.errors import Bar
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.games.axis_allies.combat.bombing import flying
from maproom.games.axis_allies.combat.raids import mission_prompts
from maproom.games.axis_allies.combat.stating import defenders_in
from maproom.games.axis_allies.going_nuclear.theatre import B29, AxisTheatre, is_strategic
from maproom.games.axis_allies.hooks import Hooks, Payload
from maproom.games.axis_allies.movement.air import invaded
from maproom.games.axis_allies.movement.frontiers import attack_bar, is_combat_move
from maproom.games.axis_allies.war import War
from maproom.systems.going_nuclear import blast
from maproom.systems.going_nuclear.casualties import carpet_bomb
from maproom.systems.going_nuclear.values import BOMB
from maproom.systems.zone_war.plans import Leg, Plan, Plans
from maproom.systems.zone_war.units import Unit

RULES = Hooks()
ATOMIC, CARPET = "atomic-strike", "carpet-bombing"


def _bombs(war: War, zone: str) -> list[Unit]:
    return [u for u in war.own(zone) if u.kind == BOMB and not u.aboard and u.left is None]


@RULES.plans
def bombs_go_by_air(war: War, origin: str, units: list[Unit], plans: Plans) -> None:
    bombs = [unit for unit in _bombs(war, origin) if unit in units]
    for to, plan in plans.items() if bombs and not is_combat_move(war) else ():
        for leg in list(plan.legs):
            plane, waiting = leg.units[0], [bomb for bomb in bombs if bomb not in plan.units]
            carries = is_strategic(war.kind(plane)) and plane.left is None
            if carries and waiting and not war.is_sea(to):
                plan.legs.append(Leg(waiting[: len(leg.units)], leg.path, 0, "GN-2.5b"))


def _target_bar(war: War, zone: str) -> Bar | None:
    if war.is_sea(zone):
        return Bar("A bomb falls only on land.", "GN-3.1a")
    friends = war.friends(war.active)
    allies = any(u.nation in friends and war.domain(u) == "land" for u in war.state.at(zone))
    troops = allies or invaded(war, zone)
    refusal = blast.target_bar(AxisTheatre(war), war.active, zone, troops=troops)
    return Bar(refusal.reason, refusal.rule) if refusal else attack_bar(war, war.active, zone)


@RULES.orders
def order_a_strike(war: War, nation: str) -> Iterable[Prompt]:
    if not is_combat_move(war) or not AxisTheatre(war).bombs(nation):
        return ()

    def is_armed(zone: str, unit: Unit) -> bool:
        return is_strategic(war.kind(unit)) and bool(_bombs(war, zone))

    def load(origin: str, plan: Plan) -> None:
        bombs = _bombs(war, origin)
        flight = plan.legs[0]._replace(units=plan.legs[0].units[: len(bombs)])
        plan.legs[:] = [flight]
        loaded = bombs[: len(flight.units)]
        plan.entry = plan.entry._replace(on_enter=lambda: war.state.remove(origin, loaded))

    hint = "Pick a strategic bomber that stands with a bomb. It must survive the AA guns."
    ask = war.ask(nation, ATOMIC, "Order an atomic strike", "GN-3.1a", hint)
    return mission_prompts(war, ask, is_armed, lambda _, zone: _target_bar(war, zone), False, load)


@RULES.closed
def troops_keep_out(war: War, unit: Unit, zone: str) -> Bar | None:
    reason = f"Your atomic bomb is to fall on {war.place(zone)}."
    return Bar(reason, "GN-3.1b") if flying(war, zone, ATOMIC) else None


@RULES.orders
def order_carpet_bombing(war: War, nation: str) -> Iterable[Prompt]:
    if not is_combat_move(war) or not war.game.is_on(CARPET):
        return ()

    def bar(bomber: Unit, zone: str) -> Bar | None:
        if war.is_sea(zone) or not defenders_in(war, zone, nation):
            return Bar("Carpet bombing needs enemy forces on land.", "GN40-7.3a")
        return attack_bar(war, nation, zone)

    hint = "Pick strategic bombers and any escort. They strike once, and join no other battle."
    ask = war.ask(nation, CARPET, "Order carpet bombing", "GN40-7.3a", hint)
    return mission_prompts(
        war, ask, lambda _, u: is_strategic(war.kind(u)), bar, war.rules.interception
    )


class Carpet(Step, tag="aa.gn.carpet"):
    zone: str
    bombers: int
    heavy: bool

    def run(self, war: War) -> None:
        carpet_bomb(AxisTheatre(war), self.zone, war.active, self.bombers, heavy=self.heavy)


@RULES.payloads
def payloads(war: War) -> dict[str, Payload]:
    def detonate(zone: str, bombers: list[Unit]) -> list[Step]:
        return [blast.Detonate(zone, bomber.nation) for bomber in bombers]

    def carpet(zone: str, bombers: list[Unit]) -> list[Step]:
        heavy = sum(unit.kind == B29 or war.kind(unit).dice > 1 for unit in bombers)
        waves = (heavy, True), (len(bombers) - heavy, False)
        return [Carpet(zone, count, is_heavy) for count, is_heavy in waves if count]

    return {
        ATOMIC: Payload(detonate, AxisTheatre(war).values.intercepted),
        CARPET: Payload(carpet, True),
    }
