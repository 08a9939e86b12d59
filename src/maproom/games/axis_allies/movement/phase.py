"""The two movement phases."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Cautions, Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.axis_allies.combat.raids import raid_orders
from maproom.games.axis_allies.economy.home_guard import empty_capitals
from maproom.games.axis_allies.movement import review
from maproom.games.axis_allies.movement.airborne import drop_orders
from maproom.games.axis_allies.movement.decks import Airspace
from maproom.games.axis_allies.movement.frontiers import is_combat_move
from maproom.games.axis_allies.movement.planning import move_prompt, plan_moves, ready_units
from maproom.games.axis_allies.politics.declarations import declaration_orders, open_declarations
from maproom.games.axis_allies.politics.passage import passage_orders
from maproom.games.axis_allies.war import War
from maproom.systems.zone_war.cautions import Capital, stranded

COMBAT_HINT = "Choose a zone to attack, or a stack to send. Other moves come after the battles."
DECLARING_HINT = (
    "Choose a zone to attack, or a stack to send. To start a war, first declare it under Orders."
)
NONCOMBAT_HINT = "Move units that have not fought. Aircraft left in the air fly home by themselves."


class MoveUnits(Step, tag="aa.move"):
    def ask(self, war: War) -> Iterable[Prompt]:
        if is_combat_move(war):
            hint = DECLARING_HINT if _may_declare(war) else COMBAT_HINT
            ask = war.ask(war.active, "move", "Send units to attack", "AA-combat-move", hint)
            # Dice are never rolled just because the last unit has moved: it could not be undone.
            ask.always_ask = bool(war.state.tracks)
            attacks = any(track.attack for track in war.state.tracks)
            label = "Fight the battles" if attacks else "No attacks"
            check, capital = review.warning, Capital.after_attacks
        else:
            ask = war.ask(war.active, "move", "Move other units", "AA-noncombat", NONCOMBAT_HINT)
            label, check, capital = "Done moving", _stranded, Capital.after_moves
        prompt = move_prompt(war, ask, ready_units(war), partial(plan_moves, war))
        checks = partial(check, war), partial(empty_capitals, war, capital)
        yield prompt.button(Option("end", label), partial(self._end, war), *checks)

    def _end(self, war: War) -> None:
        war.end(self)
        if is_combat_move(war):
            review.set_battles(war)

    def allow(self, war: War, seat: str) -> Iterable[Prompt]:
        if seat != war.active:
            return
        if is_combat_move(war):
            yield from declaration_orders(war)
            yield from raid_orders(war)
            yield from drop_orders(war)
        yield from passage_orders(war)
        yield from war.hooks.orders.gather(war, seat)


def _stranded(war: War) -> Cautions:
    doomed = Airspace(war).stranded()
    return stranded(counted(doomed, "aircraft", "aircraft")) if doomed else ()


def _may_declare(war: War) -> bool:
    return not war.state.tracks and bool(open_declarations(war, war.active))
