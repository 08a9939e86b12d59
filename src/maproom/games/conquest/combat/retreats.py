"""Leaving a battle: a retreat to an adjacent area, or a ReBase to friendly land in range."""

from collections.abc import Iterator
from functools import partial

from maproom.engine.decisions import Go, Move, Option, Route, Tally
from maproom.engine.errors import RefusedError
from maproom.engine.prompts import Ask, Prompt
from maproom.engine.state import Step
from maproom.games.conquest import pieces
from maproom.games.conquest.position import Block
from maproom.games.conquest.routes import FRIENDLY, HOSTILE, Path, Survey, border_key, room_bar
from maproom.games.conquest.theatre import Theatre

UNSUPPORTED, AIRCRAFT, VICTORS = "CNC-land-battle-2", "CNC-sea-battle-1", "CC-rebasing"
WITHDRAWALS = {
    UNSUPPORTED: (
        "Withdraw from",
        "Air and naval blocks cannot stay on land without ground troops.",
    ),
    AIRCRAFT: ("Fly home from", "Air Forces fight one round at sea, and must then ReBase."),
    VICTORS: (
        "ReBase from",
        "Your air and naval blocks may go to friendly land in range, for free.",
    ),
}


def exits(play: Theatre, block: Block, zone: str, retreat: bool = True) -> dict[str, Path]:
    """Where a block may go, by ReBasing or if allowed by retreat; the likeliest first."""
    survey = Survey(play, block.power)
    found = {} if play.is_ground(block) else _rebases(survey, block, zone)
    if retreat:
        found = {to: (zone, to) for to in _retreats(survey, block, zone)} | found
    home = block.route[0] if block.route else ""
    roomy = [to for to in found if not room_bar(play, block, to, play.force(survey.side, to))]
    roomy.sort(key=lambda to: (to != home, play.areas[to].sea, len(found[to])))
    return {to: found[to] for to in roomy}


def _rebases(survey: Survey, block: Block, zone: str) -> dict[str, Path]:
    play, turn = survey.play, survey.play.state.turn
    found = {to: paths[0] for to, paths in survey.ordinary(block.kind, zone).items()}
    if turn and turn.sneak and len(block.route) > 1:
        found[block.route[0]] = block.route[::-1]
    return {
        to: path
        for to, path in found.items()
        if not play.areas[to].sea and survey.ground(to) is FRIENDLY
    }


def _retreats(survey: Survey, block: Block, zone: str) -> Iterator[str]:
    play, atlas, battle = survey.play, survey.play.atlas, survey.play.state.battle
    unit, ground = play.values.units[block.kind], play.is_ground(block)
    if battle is None or not unit.land:
        return
    near = (atlas.by_land if ground else atlas.by_coast)[zone]
    if unit.sea:
        near += atlas.by_sea[zone]
    attacking = survey.side == battle.attacker
    for to, _ in near:
        only_raided = survey.ground(to) is HOSTILE and not attacking and to in play.turn.raids
        if not (survey.ground(to) is FRIENDLY or (only_raided and play.holds(survey.side, to))):
            continue
        barred = block.came_from not in ("", to) if attacking else to in battle.entries
        if barred or to in play.turn.battlefields:
            continue
        if ground and play.areas[to].sea and not play.force(survey.side, to):
            continue
        if not ground or battle.crossings.get(border_key(zone, to), 0) < atlas.limit(zone, to):
            yield to


def leave(play: Theatre, block: Block, path: Path, rule: str) -> None:
    zone, to, battle = path[0], path[-1], play.state.battle
    if battle and play.is_ground(block):
        key = border_key(zone, to)
        battle.crossings[key] = battle.crossings.get(key, 0) + 1
    play.take(zone, block)
    play.put(to, Block(block.power, block.kind, block.cv))
    text = f"{play.public_label(block)} withdraws to {play.name(to)}."
    play.log(text, rule, kind="move", nation=block.power, zone=to, path=path)


def destroy(play: Theatre, block: Block, zone: str, how: str, rule: str) -> None:
    play.take(zone, block)
    play.log(f"{play.public_label(block)} {how}.", rule, kind="loss", nation=block.power, zone=zone)


class Withdrawal(Step, tag="cnc.withdrawal"):
    """A side's air, naval and submarine blocks leave an area. `why` is the rule."""

    zone: str
    side: str
    why: str

    def _blocks(self, play: Theatre) -> list[Block]:
        force = play.force(self.side, self.zone)
        if self.why == AIRCRAFT:
            return [b for b in force if b.kind == "air-force" and b.slot and not b.waiting]
        return [block for block in force if not play.is_ground(block) and not block.escaped]

    def _exits(self, play: Theatre, block: Block) -> dict[str, Path]:
        return exits(play, block, self.zone, retreat=self.why == UNSUPPORTED)

    def ask(self, play: Theatre) -> Iterator[Prompt]:
        battle, forced = play.state.battle, self.why != VICTORS
        if forced and (battle is None or self.side in battle.standing_orders):
            return
        blocks = [block for block in self._blocks(play) if self._exits(play, block)]
        if not blocks:
            return
        verb, hint = WITHDRAWALS[self.why]
        title = f"{verb} {play.name(self.zone)}" + ("" if forced else "?")
        prompt = Ask(play.seat(self.side), "withdraw", title, self.why, hint, self.zone).move(
            Move({self.zone: pieces.items(play, blocks)}),
            partial(self._routes, play, blocks),
            partial(self._move, play, blocks),
        )
        if not forced:
            prompt.button(Option("stay", "Stay"), partial(play.end, self))
        yield prompt.button(Option("home", "Return to base"), partial(self._send_home, play))

    def _routes(
        self, play: Theatre, blocks: list[Block], _: str, counts: Tally
    ) -> dict[str, Route]:
        going: dict[str, list[Block]] = {}
        paths: dict[str, Path] = {}
        for block in pieces.chosen(blocks, counts):
            for to, path in self._exits(play, block).items():
                if not room_bar(play, block, to, going.setdefault(to, [])):
                    going[to].append(block)
                    paths.setdefault(to, path)
        return {to: Route(paths[to], pieces.tally(going[to])) for to in paths}

    def _move(self, play: Theatre, blocks: list[Block], go: Go) -> None:
        able = [block for block in blocks if go.to in self._exits(play, block)]
        left = sum(go.pieces.values())
        for block in pieces.chosen(able, go.pieces):
            if path := self._exits(play, block).get(go.to):
                leave(play, block, path, self.why)
                left -= 1
        if left:
            reason = "They need friendly land in range, with room and no battle."
            raise RefusedError(reason, "CNC-combat-7")

    def _send_home(self, play: Theatre) -> None:
        play.end(self)
        for block in self._blocks(play):
            if found := self._exits(play, block):
                leave(play, block, next(iter(found.values())), self.why)
            elif self.why != VICTORS:
                destroy(play, block, self.zone, "has nowhere to go, and is lost", "CC-retreats")

    def run(self, play: Theatre) -> None:
        if self.why != VICTORS:
            self._send_home(play)
