"""The two movement phases."""

from collections.abc import Iterable
from functools import partial

from maproom.engine.decisions import Option
from maproom.engine.prompts import Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.axis_allies.combat.raids import raid_orders
from maproom.games.axis_allies.movement import review
from maproom.games.axis_allies.movement.airborne import drop_orders
from maproom.games.axis_allies.movement.decks import Airspace
from maproom.games.axis_allies.movement.frontiers import is_combat_move
from maproom.games.axis_allies.movement.planning import move_prompt, plan_moves, ready_units
from maproom.games.axis_allies.politics.declarations import declaration_orders, passage_orders
from maproom.games.axis_allies.war import War

COMBAT_HINT = "Click a stack, then a red zone to attack it. Other moves come after the battles."
NONCOMBAT_HINT = "Move units that have not fought. Aircraft left in the air fly home by themselves."


class MoveUnits(Step, tag="aa.move"):
    def ask(self, war: War) -> Iterable[Prompt]:
        if is_combat_move(war):
            ask = war.ask(war.active, "move", "Send units to attack", "AA-combat-move", COMBAT_HINT)
            # Dice are never rolled just because the last unit has moved: it could not be undone.
            ask.always_ask = bool(war.state.tracks)
            attacks = any(track.attack for track in war.state.tracks)
            label = "Fight the battles" if attacks else "No attacks"
            end = Option("end", label, confirm=review.warning(war))
        else:
            ask = war.ask(war.active, "move", "Move other units", "AA-noncombat", NONCOMBAT_HINT)
            doomed = Airspace(war).stranded()
            lost = f"With nowhere to land, you will lose {counted(doomed, 'aircraft', 'aircraft')}."
            end = Option("end", "Done moving", confirm=lost if doomed else "")
        prompt = move_prompt(war, ask, ready_units(war), partial(plan_moves, war))
        yield prompt.button(end, partial(self._end, war))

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
        for rule in war.hooks.orders:
            yield from rule(war, seat)
