"""The two movement phases."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Cautions, Option
from maproom.engine.prompts import Prompt
from maproom.games.global_war.economy.home_guard import empty_capitals
from maproom.games.global_war.hooks import Hooks
from maproom.games.global_war.marks import DONE, FOUGHT
from maproom.games.global_war.movement.land import militia_range
from maproom.games.global_war.movement.landing import airborne, doomed
from maproom.games.global_war.movement.legs import is_combat_move
from maproom.games.global_war.movement.planning import move_prompt, plan_moves
from maproom.games.global_war.phase_step import PhaseStep
from maproom.games.global_war.state import COMBAT
from maproom.games.global_war.war import War
from maproom.systems.zone_war.cautions import Capital, stranded
from maproom.systems.zone_war.plans import ATTACK
from maproom.systems.zone_war.units import Unit

RULES = Hooks()

COMBAT_HINT = "Choose a zone to attack, or a stack to send. Other moves come after the battles."
NON_COMBAT_HINT = (
    "Move units that have not fought. Aircraft left in the air fly home by themselves."
)


class MoveUnits(PhaseStep, tag="gw.move"):
    def ask(self, war: War) -> Iterable[Prompt]:
        if is_combat_move(war):
            ask = war.ask(war.leader, "move", "Send units to attack", "GW-combat-move", COMBAT_HINT)
            attacks = any(track.attack for track in war.state.tracks)
            # Dice are never rolled just because the last unit has moved: it could not be undone.
            ask.always_ask = attacks
            label = "Fight the battles" if attacks else "No attacks"
            aircraft, capital = _deckless, Capital.after_attacks
        else:
            ask = war.ask(war.leader, "move", "Move other units", "GW-non-combat", NON_COMBAT_HINT)
            label, aircraft, capital = "Done moving", _stranded, Capital.after_moves
        prompt = move_prompt(war, ask, ready_units(war), partial(plan_moves, war))
        checks = partial(aircraft, war), partial(empty_capitals, war, capital)
        yield prompt.button(Option("end", label), partial(war.end, self), *checks)


def ready_units(war: War) -> dict[str, list[Unit]]:
    """The units that can still be picked up in this phase."""
    ready: dict[str, list[Unit]] = {}
    for zone, unit in war.state.units_of(*war.movers):
        if is_ready(war, zone, unit):
            ready.setdefault(zone, []).append(unit)
    return ready


def is_ready(war: War, zone: str, unit: Unit) -> bool:
    return _can_move(war, zone, unit) and not war.hooks.stays.first(war, unit)


def _can_move(war: War, zone: str, unit: Unit) -> bool:
    if ATTACK in unit.did or DONE in unit.did:
        return False
    if unit.aboard:
        return True
    if "militia" in war.type(unit).traits and zone not in militia_range(war, unit.nation):
        return False
    kind = war.type(unit)
    return unit.left != 0 and (kind.move > 0 or "marker" in kind.traits)


def _stranded(war: War) -> Cautions:
    zones = war.zones_where(lambda unit: war.realm(unit) == "air")
    return _warn_of_loss(war, _aloft(war, zones))


def _deckless(war: War) -> Cautions:
    """A carrier may have sailed off since its aircraft were sent out."""
    seas = war.map.seas
    aloft = _aloft(war, war.zones_where(lambda unit: unit.start in seas))
    return _warn_of_loss(war, [(zone, plane) for zone, plane in aloft if plane.start in seas])


def _aloft(war: War, zones: list[str]) -> list[tuple[str, Unit]]:
    return [(zone, plane) for zone in zones for plane in airborne(war, zone, war.movers)]


def _warn_of_loss(war: War, aloft: list[tuple[str, Unit]]) -> Cautions:
    lost = doomed(war, aloft)
    return stranded(war.describe(lost)) if lost else ()


@RULES.at_end_of(COMBAT)
def rest_after_combat(war: War) -> None:
    """What moved or fought is done for the turn, but for aircraft, which must still land."""
    for zone, unit in war.state.units_of(*war.movers):
        if unit.left is not None or FOUGHT in unit.did:
            flies = war.realm(unit) == "air"
            war.state.put(zone, [unit.instead(ATTACK) if flies else unit.instead(ATTACK, DONE)])
