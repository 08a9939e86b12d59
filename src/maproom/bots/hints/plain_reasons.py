"""What can be said for an action in any game, where its bot gives no reason."""

from functools import cached_property
from typing import Any

from maproom.bots.hints.deeds import AS_SUGGESTED, Deed
from maproom.engine.decisions import Go, Move, Pick
from maproom.engine.scene import Scene, Stack, ZoneScene
from maproom.engine.state import State
from maproom.engine.view import View
from maproom.engine.wording import counted, percent


class PlainReasons:
    """It states facts that the seat can check, and never guesses at the bot's motives."""

    def __init__(self, view: View[Any], after: State, bot: str) -> None:
        self._view, self._after, self._bot = view, after, bot
        self._zones = view.game.board().zones

    def reason(self, deed: Deed) -> str:
        answer, required = deed.action.answer, self._view.required
        if isinstance(answer, Go):
            return self._for_move(deed, answer)
        if deed.note == AS_SUGGESTED:
            return deed.note
        if len(deed.zones) == 1 and (chance := self._chances.get(deed.zones[0])):
            return f"The attacker's chance in {self._zones[deed.zones[0]].name} is {chance}"
        if deed.note:
            return deed.note
        moving = (each.id for each in required if isinstance(each.form, Move))
        if isinstance(answer, Pick) and deed.action.decision in moving:
            return "It sees no more moves worth making"
        return f"The {self._bot} bot would do this in your place"

    def _for_move(self, deed: Deed, go: Go) -> str:
        zone = self._zones[go.to]
        if deed.attacks:
            if chance := self._chances.get(go.to):
                return f"Attack {zone.name}: {chance} to win"
            return f"Attack {zone.name}" + (": it is empty" * (not self._stacks_in(go.to)))
        if near := sum(self._rivals_in(each) for each in zone.neighbours):
            return f"Strengthen {zone.name}: {counted(near, 'rival piece')} next to it"
        return f"Bring forces to {zone.name}"

    @cached_property
    def _chances(self) -> dict[str, str]:
        forecasts = self._view.game.forecasts(self._after, self._view.seat)
        return {each.zone: percent(each.attacker_wins) for each in forecasts}

    @cached_property
    def _scene(self) -> Scene:
        return self._view.scene()

    @cached_property
    def _rivals(self) -> set[str]:
        seats = self._view.game.scenario.seats
        own = next(seat.side for seat in seats if seat.id == self._view.seat)
        return {nation.id for nation in self._scene.nations if nation.side not in ("", own)}

    def _rivals_in(self, zone: str) -> int:
        return sum(stack.count for stack in self._stacks_in(zone) if stack.nation in self._rivals)

    def _stacks_in(self, zone: str) -> tuple[Stack, ...]:
        return self._scene.zones.get(zone, ZoneScene()).stacks
