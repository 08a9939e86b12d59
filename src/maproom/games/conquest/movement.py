"""The Movement phase: each command moves one block."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from maproom.engine.decisions import Go, Move, Option, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.engine.wording import counted
from maproom.games.conquest import aggression, partisans, pieces, waste
from maproom.games.conquest.disbanding import disbanding
from maproom.games.conquest.forecast import guessing
from maproom.games.conquest.position import Block
from maproom.games.conquest.routes import FRIENDLY, Path, Planner, Survey
from maproom.games.conquest.technology import atomic_strike
from maproom.games.conquest.theatre import Theatre
from maproom.games.conquest.values import SOVIETS


def movers(play: Theatre, zone: str) -> list[Block]:
    """The active faction's blocks in an area that have yet to move; ground blocks first."""
    blocks = play.force(play.turn.faction, zone)
    mobile = [block for block in blocks if not block.route and block.kind != "fortress"]
    return sorted(mobile, key=lambda block: (not play.is_ground(block), -block.cv))


class Movement(Step, tag="cnc.movement"):
    def ask(self, play: Theatre) -> Iterator[Prompt]:
        turn, faction = play.turn, play.turn.faction
        occupied = filter(play.state.blocks.__contains__, play.areas) if turn.commands else ()
        sources = {zone: pieces.items(play, b) for zone in occupied if (b := movers(play, zone))}
        title = f"Move: {counted(turn.commands, 'command')} left"
        rule, hint = self._advice(play)
        prompt = Ask(faction, "move", title, rule, hint, always_ask=True).move(
            Move(sources), partial(self._routes, play), partial(self._move, play)
        )
        wasted = partial(waste.after_movement, play, can_move=bool(sources))
        yield prompt.button(Option("end", "End movement"), partial(play.end, self), wasted)

    def _advice(self, play: Theatre) -> tuple[str, str]:
        if play.state.phase == "Winter":
            if play.turn.faction == SOVIETS:
                return "CNC-winter-3", "In Winter you move and fight only inside Russia."
            return "CNC-winter-2", "In Winter, blocks only redeploy to home territory or bases."
        if play.turn.emergency:
            return "CNC-emergency-1", "Your card is for another season: a few moves, and no attack."
        turn, hint = play.turn, "Pick blocks in an area, then where they go: one command each. "
        if turn.faction == SOVIETS and play.state.partisans:
            hint += "Arm partisans under Orders; unused commands recruit more."
        elif not turn.begun and not play.belligerent(turn.faction):
            hint += "To attack a rival's own land, first declare war under Orders."
        else:
            hint += "Battles are fought when you end movement."
        return "CC-movement", hint

    def allow(self, play: Theatre, seat: str) -> Iterator[Prompt]:
        turn = play.turn
        if seat != turn.faction:
            return
        if play.state.phase != "Winter":
            if not turn.begun and not turn.emergency:
                yield from aggression.declarations(play, seat)
            yield from atomic_strike(play, seat)
            if turn.commands:
                yield from partisans.risings(play, seat)
        yield from guessing(play, seat)
        yield from disbanding(play, seat)

    def _routes(self, play: Theatre, origin: str, counts: Tally) -> dict[str, Route]:
        blocks = pieces.chosen(movers(play, origin), counts)
        surveys = {block.power: Survey(play, block.power) for block in blocks}
        near = {to for block in blocks for to in surveys[block.power].ways(block.kind, origin)}
        routes = {}
        for to in filter(near.__contains__, play.areas):
            planner, going = Planner(play, surveys), list[tuple[Block, Path]]()
            for block in blocks:
                if len(going) == play.turn.commands:
                    break
                if path := planner.admit(block, origin, to)[0]:
                    going.append((block, path))
            if going:
                leader, path = going[0]
                attack = surveys[leader.power].ground(to) is not FRIENDLY
                tally = pieces.tally(block for block, _ in going)
                confirm = aggression.warning(play, leader.power, to)
                note = self._note(play, leader, path, attack)
                routes[to] = Route(path, tally, attack, note, confirm)
        return routes

    def _note(self, play: Theatre, leader: Block, path: Path, attack: bool) -> str:
        if not play.is_ground(leader):
            return ""
        if play.areas[path[-1]].sea:
            return "At sea a ground block is a convoy: it cannot fire, and a hit costs it 2 CV."
        if attack and play.areas[path[-2]].sea:
            return "A landing: only Marines fire this turn, unless you have AmphTracks."
        return ""

    def _move(self, play: Theatre, go: Go) -> None:
        turn, blocks = play.turn, pieces.chosen(movers(play, go.origin), go.pieces)
        if len(blocks) > turn.commands:
            reason = f"Each block takes a command, and you have {turn.commands} left."
            raise RefusedError(reason, "CNC-emergency-1" if turn.emergency else "CC-command")
        planner, going = Planner(play), list[tuple[Block, Path]]()
        for block in blocks:
            way = planner.admit(block, go.origin, go.to)
            if way[0] is None:
                raise way[1].refusal()
            going.append((block, way[0]))
        leader, path = going[0]
        attack = planner.survey(leader.power).ground(go.to) is not FRIENDLY
        landing = attack and play.is_ground(leader) and play.areas[path[-2]].sea
        turn.commands -= len(going)
        turn.begun, turn.crossings = True, planner.crossings
        moved = f"{counted(len(going), 'block')} from {play.name(go.origin)} to {play.name(go.to)}"
        text = f"{play.name(turn.faction)} moves {moved}."
        play.log(text, "CC-movement", kind="move", nation=leader.power, zone=go.to, path=path)
        if landing:
            deed = f"makes a landing in {play.name(go.to)}"
            play.confide(turn.faction, deed, "CNC-convoy-3", zone=go.to)
        for block, path in going:
            aggression.enter(play, block.power, go.to, play.is_ground(block))
            play.take(go.origin, block)
            play.put(go.to, replace(block, route=path, exposed=False, escaped=False))
